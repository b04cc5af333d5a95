//! What a person should know of how a cube was read, or of the pictures that left it open.

use crate::answer::Evidence;
use crate::cube::{Colour, Paint};
use crate::session::scan::Scanned;
use crate::vision::assemble::{Doubt, FoundCube, Reading, SeenFace, Verdict};
use crate::vision::detect::{Flaw, NoFace, SightingId};
use crate::words::{Joiner, Message, message};

pub fn on_cube(
    found: &FoundCube,
    Scanned { reading, has_seen_second_cube, .. }: &Scanned,
    paint: &Paint,
) -> Vec<Message> {
    let scheme = found.painted.scheme();
    let opposite_white = scheme.face(Colour::White).map(|face| scheme.colour(face.opposite()));
    let [blue, white] = [Colour::Blue, Colour::White].map(|colour| paint.name(colour));
    let guesses = paint.list(Joiner::And, reading.guessed.iter().copied());
    let notes = [
        (found.mirrored, message!("reading-mirrored")),
        (
            opposite_white == Some(Colour::Blue) && reading.profile.unusual_colours() == 0,
            message!("reading-japanese", blue, white),
        ),
        (found.against_order, message!("reading-against-order")),
        (!found.if_mirrored.is_empty(), message!("reading-fits-mirrored")),
        (found.has_part_mirrored_twin, message!("reading-fits-part-mirrored")),
        (!reading.guessed.is_empty(), message!("reading-unusual-colours", guesses)),
        (*has_seen_second_cube || !reading.bystanders.is_empty(), message!("reading-second-cube")),
    ];
    let overruled = reading
        .overruled
        .iter()
        .map(|sticker| sticker.in_words(paint).then(message!("reading-check-sticker")));
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).chain(overruled).collect()
}

/// Which pictures were of no use, and which to take again.
pub fn on_pictures(evidence: &Evidence, reading: &Reading, paint: &Paint) -> Vec<Message> {
    let photos = |seen: &mut dyn Iterator<Item = SightingId>| -> Vec<&str> {
        let own = seen.filter(|seen| seen.face == 0).map(|seen| &evidence.exhibits[seen.look]);
        own.filter(|exhibit| !exhibit.is_frame).map(|exhibit| exhibit.name.as_str()).collect()
    };
    if let Verdict::TwoCubes(both) = &reading.verdict {
        let sources = |found: &FoundCube| {
            let mut sources: Vec<&str> =
                found.placements.iter().map(|placed| evidence.exhibits[placed.look].source()).collect();
            sources.dedup();
            Joiner::And.join(sources)
        };
        return vec![message!(
            "pictures-of-two-cubes",
            first = sources(&both[0]),
            second = sources(&both[1])
        )];
    }
    let mut notes: Vec<Message> =
        (0..evidence.exhibits.len()).filter_map(|look| on_picture(evidence, look, reading)).collect();
    let of_face = |face: &SeenFace| photos(&mut face.sightings.iter().copied());
    match &reading.verdict {
        Verdict::Missing { .. } => {
            for face in reading.faces.iter().filter(|face| of_face(face).len() > 1) {
                let (files, colour) = (Joiner::And.join(of_face(face)), paint.name(face.colours[4]));
                notes.push(message!("pictures-same-face", files, colour));
            }
            let flaws = evidence.exhibits.iter().filter_map(|exhibit| exhibit.look.flaw());
            notes.extend(flaws.max_by_key(|&flaw| flaw as u8).map(Flaw::remedy));
        }
        Verdict::Doubtful {
            why: Doubt::Turned | Doubt::Stranger | Doubt::SomeMirrored | Doubt::NoOrder,
            ..
        } => {}
        Verdict::Doubtful { faces, .. } => {
            let files = of_face(&reading.faces[faces[0]]);
            notes.extend(
                (!files.is_empty())
                    .then(|| message!("picture-to-take-again", files = Joiner::Or.join(&files))),
            );
        }
        _ => {}
    }
    notes.dedup();
    notes
}

fn on_picture(evidence: &Evidence, index: usize, reading: &Reading) -> Option<Message> {
    let (exhibit, main_face) = (&evidence.exhibits[index], SightingId::main_face(index));
    let name = if exhibit.is_frame { exhibit.source() } else { &exhibit.name };
    let is_stray = reading.strays.contains(&main_face);
    let is_contested =
        matches!(reading.verdict, Verdict::Doubtful { why: Doubt::Turned | Doubt::Stranger, .. });
    let is_misfit = is_contested && reading.misfits.iter().any(|misfit| misfit.sighting.look == index);
    let is_blamed = match &reading.verdict {
        Verdict::Doubtful { faces, why: Doubt::Light(_) } => {
            reading.faces[faces[0]].sightings.contains(&main_face)
        }
        verdict => matches!(verdict, Verdict::Missing { .. }),
    };
    match (
        exhibit.look.no_face,
        exhibit.look.flaw().filter(|_| is_blamed || is_stray || exhibit.look.faces.is_empty()),
    ) {
        (Some(NoFace::OtherSize(n)), _) => Some(message!("picture-other-size", name, n)),
        (Some(NoFace::CutOff(edge)), _) => Some(message!("picture-cut-off", name, edge)),
        (_, Some(Flaw::Dark)) => Some(message!("picture-too-dark", name)),
        (_, Some(Flaw::Burnt)) => Some(message!("picture-burnt", name)),
        _ if exhibit.look.faces.is_empty() => Some(message!("picture-no-face", name)),
        _ => (is_stray || is_misfit).then(|| message!("picture-stray", name)),
    }
}
