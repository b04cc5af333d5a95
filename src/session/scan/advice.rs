//! What a scan asks for. All of it must work by ear alone.

use std::collections::HashSet;

use crate::cube::{Colour, Face, Grip, Layers, Move, Paint};
use crate::session::Facing;
use crate::vision::assemble::{Doubt, FoundCube, Reading, Verdict};
use crate::words::{Joiner, Message, message};

pub fn for_missing(centres: &[Colour], paint: &Paint) -> (Message, Message) {
    let by_centre = message!("scan-by-centre");
    match centres.len() {
        6 => (message!("scan-show-any"), message!("scan-hold-by-sides")),
        1 => {
            (message!("scan-show-face", centre = paint.list(Joiner::And, centres.iter().copied())), by_centre)
        }
        _ => (
            message!("scan-still-missing", centres = paint.list(Joiner::And, centres.iter().copied())),
            message!("scan-any-order").then(by_centre),
        ),
    }
}

pub fn for_doubt(centre: Colour, why: &Doubt, paint: &Paint) -> (Message, Message) {
    let reason = match *why {
        Doubt::Alike(a, b) => {
            message!("scan-alike", one = paint.name(a), other = paint.name(b))
        }
        Doubt::Turned => message!("scan-turned"),
        Doubt::Overruled(sticker) => sticker.in_words(paint).then(message!("scan-overruled")),
        Doubt::Light(flaw) => flaw.remedy(),
        Doubt::Unclear => message!("scan-unclear"),
        Doubt::Mismatch | Doubt::Stranger | Doubt::SomeMirrored | Doubt::Order | Doubt::NoOrder => {
            message!("scan-mismatch")
        }
    };
    (message!("scan-show-again", centre = paint.name(centre)), reason)
}

/// Asks for the two neighbouring faces that best tell the candidates apart.
pub fn for_candidates(candidates: &[FoundCube], paint: &Paint) -> (Message, Message) {
    let appearance = |found: &FoundCube, [top, front]: [Colour; 2]| {
        let scheme = found.painted.scheme();
        let held = found.painted.held(Grip::with(scheme.face(top)?, scheme.face(front)?)?);
        Some([held.face(Face::U), held.face(Face::F)])
    };
    let distinct = |&pair: &[Colour; 2]| {
        candidates.iter().filter_map(|found| appearance(found, pair)).collect::<HashSet<_>>().len()
    };
    let pairs = Colour::ALL
        .into_iter()
        .flat_map(|a| Colour::ALL.into_iter().filter(move |&b| a < b).map(move |b| [a, b]));
    let pair = pairs.max_by_key(distinct).expect("there are pairs of colours");
    (message!("scan-show-together", centres = paint.list(Joiner::And, pair)), message!("scan-several-cubes"))
}

/// One of the rotations that [`Directions`] gives, by the side that it points at the camera.
pub fn for_rotation(rotation: Move, facing: Facing) -> Message {
    match Grip::after_moves(&[rotation]).face_at(Face::B) {
        Face::U => message!("scan-tip"),
        Face::F if facing == Facing::Away => message!("scan-turn-round-far"),
        Face::F => message!("scan-turn-round"),
        _ => message!("scan-spin"),
    }
}

#[derive(Clone, Debug, Default)]
pub struct Directions {
    /// How many requests on end have brought no new face.
    repeats: usize,
    faces_known: usize,
}

impl Directions {
    /// How to turn the cube towards a face that is wanted, for someone who can't see its colours.
    ///
    /// Four spins show a ring of faces, a tip one of the other two, and the last is opposite that.
    pub fn way_on(&mut self, reading: &Reading, showing: Option<Colour>) -> Option<Move> {
        let [spin, tip, turn_round] = [(Face::U, -1), (Face::R, 1), (Face::U, 2)]
            .map(|(face, quarters)| Move::new(face, Layers::Whole, quarters).expect("these turn something"));
        let known = reading.faces.len();
        self.repeats =
            if std::mem::replace(&mut self.faces_known, known) == known { self.repeats + 1 } else { 0 };
        let wanted = match &reading.verdict {
            Verdict::Missing { centres } => centres.clone(),
            // The first time, the reason matters more.
            Verdict::Doubtful { faces, .. } if self.repeats > 0 => vec![reading.faces[faces[0]].colours[4]],
            Verdict::Ambiguous(_) if self.repeats > 0 && !reading.is_mirror_open() => {
                return Some(if self.repeats % 4 < 2 { spin } else { tip });
            }
            _ => return None,
        };
        let are_opposite = |a: Colour, b: Colour| (a as usize).abs_diff(b as usize) == 3;
        match (&wanted[..], showing?) {
            (_, shown) if wanted.contains(&shown) => None,
            (&[last], shown) if are_opposite(last, shown) && self.repeats.is_multiple_of(3) => {
                Some(turn_round)
            }
            (&[a, b], _) if are_opposite(a, b) && self.repeats == 0 => Some(tip),
            _ if self.repeats % 4 == 3 => Some(tip),
            _ => Some(spin),
        }
    }
}
