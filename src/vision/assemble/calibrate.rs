//! Learning a profile from one cube, solved or scrambled.

use std::array;

use super::assign::Assignment;
use super::colouring::standard;
use super::group::Gathering;
use super::reading::{Reading, Verdict};
use super::{Options, Pin, assemble, assemble_with};
use crate::cube::Colour;
use crate::store::profile::check_names;
use crate::vision::colour::{Prior, Profile, Tone};
use crate::vision::detect::{Look, SightingId};
use crate::words::message;
use crate::words::{Failure, Kind};

/// A cube's scheme is believed if this many stickers differ from their centres. Guessed.
const SCRAMBLED_ENOUGH: usize = 24;

/// The slack of a profile whose colours have only been named, and may be any at all. Guessed.
const NAMED_SLACK: f32 = 1.5;

/// Derived: more than any distance in chroma, so that a usual name always gets its own role.
const OTHER_ROLE: f32 = 100.0;

/// The cube's colours under this camera and light.
///
/// `names` are what the owner calls the colours, in the order in which their centres were first shown.
/// Failures of kind `MissingFace` and `Doubtful` may be mended by more pictures.
pub fn calibrate(looks: &[Look], names: Option<[String; 6]>) -> Result<Profile, Failure> {
    let reading = match names {
        Some(names) => read_named(looks, &check_names(&names)?)?,
        None => assemble(looks, &Options::default()),
    };
    let found = match &reading.verdict {
        // A twisted corner or a doubt about how faces are turned takes nothing from the colours.
        Verdict::Ok(found) | Verdict::Impossible(found) => found,
        Verdict::Ambiguous(cubes) => &cubes[0],
        Verdict::Doubtful { .. } | Verdict::Missing { .. } => {
            return Err(reading.failure().expect("these verdicts are failures"));
        }
    };
    // The faces of a solved cube say nothing of which lies where, and those of a lightly turned one little.
    let changes = (0..54).filter(|&at| found.painted[at] != found.painted[at / 9 * 9 + 4]).count();
    let is_told = matches!(reading.verdict, Verdict::Ok(_)) && changes >= SCRAMBLED_ENOUGH;
    Ok(Profile { scheme: is_told.then(|| standard(found.painted.scheme())), ..reading.profile })
}

/// Reads the cube with each centre taken at its owner's word.
fn read_named(looks: &[Look], names: &[String; 6]) -> Result<Reading, Failure> {
    let plain = Options::default();
    let gathering = Gathering::new(looks, &plain, &Prior::candidates(&plain.profile));
    let mut failure = None;
    for mut choice in gathering.choices() {
        // A face counts as shown once it is a picture's main one.
        let shown = |group: &[super::selection::Member]| {
            group.iter().map(|member| (member.id.face > 0, member.index)).min()
        };
        choice.groups.sort_by_key(|group| shown(group));
        let centres: [[f32; 3]; 6] =
            array::from_fn(|face| gathering.view(choice.groups[face][0].index).stickers[4].rgb);
        let roles = roles(names, &centres);
        let mut profile = Profile { slack: NAMED_SLACK, ..Profile::default() };
        let mut pinned = Vec::new();
        let level =
            |rgbs: &[[f32; 3]]| rgbs.iter().map(|rgb| rgb[0].max(rgb[1]).max(rgb[2])).sum::<f32>() + 1.0;
        let gain = level(&profile.clusters.each_ref().map(|cluster| cluster.rgb)) / level(&centres);
        for (face, role) in roles.into_iter().enumerate() {
            if names[face] != role.name() {
                let cluster = &mut profile.clusters[role as usize];
                cluster.name = names[face].clone();
                cluster.rgb = centres[face].map(|level| gain * level);
            }
            let SightingId { look, face } = choice.groups[face][0].id;
            pinned.push(Pin { look, face, sticker: 4, colour: role });
        }
        let prior = Prior::new(profile.clone(), 0.0);
        let reading = assemble_with(looks, &Options { profile, pinned, ..Options::default() }, &[prior]);
        match reading.failure().filter(|failure| failure.kind != Kind::Ambiguous) {
            None => return check_usual_names(reading),
            Some(found) => failure = failure.or(Some(found)),
        }
    }
    Err(failure.unwrap_or_else(|| {
        let seen = gathering.likeliest().len().min(5);
        let message = message!("calibrate-faces-missing", seen, colour = names[seen]);
        Failure::new(Kind::MissingFace, message)
    }))
}

/// The role of each name: its own, or else the one left over whose usual colour is nearest.
fn roles(names: &[String; 6], centres: &[[f32; 3]; 6]) -> [Colour; 6] {
    let usual = Profile::default();
    let cost = |face: usize, role: Colour| {
        let [_, red, yellow] = Tone::of(centres[face]).minus(Tone::of(usual.cluster(role).rgb));
        [if names[face] == role.name() { 0.0 } else { OTHER_ROLE + red.hypot(yellow) }]
    };
    let best =
        Assignment::new(array::from_fn::<_, 6, _>(|face| Colour::ALL.map(|role| cost(face, role)))).best;
    best.map(|(role, _)| Colour::ALL[usize::from(role)])
}

/// Refuses names that were given in another order than the faces were shown in, which would make
/// every later instruction wrong.
fn check_usual_names(reading: Reading) -> Result<Reading, Failure> {
    match reading.profile.exchanged_names() {
        None => Ok(reading),
        Some((a, b)) => {
            let message = message!("calibrate-names-exchanged", one = a, other = b);
            Err(Failure::new(Kind::Input, message))
        }
    }
}
