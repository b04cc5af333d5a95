//! Learning a profile from one cube, solved or scrambled, whether or not it can be read.

use super::balance::Start;
use super::colouring::standard;
use super::reading::{Doubt, Reading, Verdict};
use super::selection::Selection;
use super::study::Study;
use super::unusual::{Naming, SOLVED_SLACK};
use super::verdict::Assessment;
use super::{Options, Pin, Sightings, assemble, shown};
use crate::store::profile::check_names;
use crate::vision::colour::{Labelling, Prior, Profile, quality};
use crate::vision::detect::{Look, SightingId};
use crate::words::{Failure, Kind, Message, message};

/// A cube's scheme is believed if this many stickers differ from their centres. Guessed.
const SCRAMBLED_ENOUGH: usize = 24;

/// Steps of fitting to stickers that make no cube. Guessed.
const STEPS: usize = 5;

#[derive(Clone, Debug)]
pub struct Calibration {
    pub profile: Profile,
    /// Whether the cube can be read with it, in the light in which it was learnt.
    pub is_readable: bool,
    /// That in words, with what stands in the way.
    pub verdict: Message,
    /// What the owner should know of the names.
    pub notes: Vec<Message>,
}

/// The cube's colours under this camera and light. It fails only for want of six faces.
///
/// `names` are what the owner calls the colours, in the order in which their centres were first shown.
pub fn calibrate(
    looks: &[Look],
    names: Option<[String; 6]>,
    mirror: Option<bool>,
) -> Result<Calibration, Failure> {
    let (names, options) =
        (names.as_ref().map(check_names).transpose()?, Options { mirror, ..Options::default() });
    let unaided = names.is_none().then(|| assemble(looks, &options));
    let mut profile = match unaided.as_ref().filter(|reading| !reading.cubes().is_empty()) {
        Some(reading) => learnt(reading),
        None => by_centres(looks, names.as_ref(), &options).ok_or_else(|| {
            let seen = shown::distinct_faces(looks).len().min(5);
            let missing = message!(
                "calibrate-faces-missing",
                seen,
                colour = names.as_ref().map(|names| crate::cube::names::colour_called(&names[seen]))
            );
            unaided.and_then(|reading| reading.failure()).unwrap_or(Failure::new(Kind::MissingFace, missing))
        })?,
    };
    profile.mirrored = profile.unusual_colours() > 0 && mirror.unwrap_or(profile.mirrored);
    let is_solved = Sightings::whole(looks).has_only_plain_faces();
    if is_solved {
        profile.slack = SOLVED_SLACK;
    }

    // A solved cube has no two colours side by side, so reading it would prove little.
    let reading = (!is_solved).then(|| assemble(looks, &Options { profile: profile.clone(), ..options }));
    let (paint, closest) = (profile.paint(), quality::too_close(&profile));
    let is_readable = reading.as_ref().map_or(closest.is_none(), |reading| !reading.cubes().is_empty());
    let too_close = |(a, b)| message!("calibrate-too-close", one = paint.name(a), other = paint.name(b));
    let verdict = match (closest, reading) {
        _ if is_readable => message!("calibrate-readable"),
        (Some(pair), _) => too_close(pair),
        (None, Some(Reading { verdict: Verdict::Doubtful { why: Doubt::Alike(a, b), .. }, .. })) => {
            too_close((a, b))
        }
        (None, reading) => {
            message!("calibrate-unreadable", why = reading.and_then(|reading| reading.failure()))
        }
    };
    let exchanged = profile.exchanged_names().filter(|_| names.is_some());
    let guessed =
        (names.is_none() && profile.unusual_colours() > 0).then(|| message!("calibrate-names-guessed"));
    let notes = exchanged
        .map(|(one, other)| message!("calibrate-names-exchanged", one, other))
        .into_iter()
        .chain(guessed);
    Ok(Calibration { is_readable, verdict, notes: notes.collect(), profile })
}

/// The profile that a reading teaches. A twisted corner or a doubt about how faces are turned takes nothing
/// from the colours.
pub fn learnt(reading: &Reading) -> Profile {
    // The faces of a solved cube say nothing of which lies where, and those of a lightly turned one little.
    let told = reading.cube().map(|found| found.painted).filter(|painted| {
        (0..54).filter(|&at| painted[at] != painted[at / 9 * 9 + 4]).count() >= SCRAMBLED_ENOUGH
    });
    Profile {
        scheme: told.map(|painted| standard(painted.scheme())),
        mirrored: reading.profile.unusual_colours() > 0 && reading.cube().is_some_and(|found| found.mirrored),
        ..reading.profile.clone()
    }
}

/// Takes each centre for its colour, and finds the other stickers by it. `None` without six faces.
fn by_centres(looks: &[Look], names: Option<&[String; 6]>, options: &Options) -> Option<Profile> {
    let sightings = Sightings::whole(looks);
    let gathering = sightings.gathering(options, &Prior::candidates(&options.profile));
    let groups = sightings.six_faces(&gathering)?;
    let Naming { profile, roles, .. } = Naming::new(gathering.centres(&groups), names, false);
    let pin = |face: usize| {
        let SightingId { look, face: index } = groups[face][0].id;
        Pin { look, face: index, sticker: 4, colour: roles[face] }
    };
    // The owner's word for five usual colours shows a mirror. Anything less does not.
    let is_telling = profile.unusual_colours() <= usize::from(names.is_some());
    let mirror = options.mirror.or((!is_telling).then_some(false));
    let options = Options { mirror, pinned: (0..6).map(pin).collect(), profile, ..Options::default() };
    let priors = [Prior::new(options.profile.clone(), 0.0)];
    let gathering = sightings.gathering(&options, &priors);
    let selection = Selection::new(&gathering, groups);
    let assessment = Assessment::new(Study::new(selection.clone(), looks, &options, &priors), &options);
    if assessment.is_sound() {
        return Some(learnt(&assessment.reading(&gathering)));
    }
    // The pieces don't help, but there are still nine stickers of each colour.
    let start = Start::best(&selection, &priors).swap_remove(0);
    let labelling =
        Labelling::new(start.model, &selection.observed_faces, selection.spread(&start.faces), STEPS);
    Some(labelling.model.profile(&selection.observed_faces, &labelling.colours))
}
