//! What a scan asks for, and its hints on aiming and light. All of it must work by ear alone.

use std::collections::HashSet;
use std::time::Duration;

use crate::cube::{Colour, Face, Grip, Paint};
use crate::session::steady::{Steady, centre, width};
use crate::vision::assemble::{Doubt, FoundCube, Reading, Verdict};
use crate::vision::detect::{Look, NoFace, Sample, Sighting};
use crate::words::{Joiner, Message, message};

/// A hint is shown once its cause has lasted this long, so that it doesn't flicker.
const SHOW_AFTER: Duration = Duration::from_millis(900);
const SAY_AFTER: Duration = Duration::from_millis(2000);
/// Between two faces there is no cube to be seen, and that is fine.
const ABSENT_AFTER: Duration = Duration::from_secs(5);
const SAY_AGAIN: Duration = Duration::from_secs(12);

/// A face that is cut off is too near if wider than this share of the picture's shorter side, and a whole
/// one too far if narrower than the second. Guessed.
const TOO_NEAR: f32 = 0.8;
const TOO_FAR: f32 = 0.14;

/// A face is too dark if no channel of any sticker exceeds this level. Guessed.
const TOO_DARK: f32 = 45.0;

/// A hint is due once this share of a sticker is under glare, or hidden. Guessed.
const SPOILT: f32 = 0.6;

/// A face is cut off once a corner lies this share of its width outside the picture. Guessed.
const OVERHANG: f32 = 0.05;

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
        Doubt::Mismatch | Doubt::Order => {
            message!("scan-mismatch")
        }
        Doubt::Unclear => {
            message!("scan-unclear")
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hindrance {
    NoCube,
    Dark,
    OtherSize(u8),
    Far,
    /// The face is cut off; the cube should go this way, in the holder's terms.
    OffCentre(Way),
    Near,
    Glare,
    Covered,
    Moving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    Left,
    Right,
    Down,
    Up,
}

impl Hindrance {
    fn of(look: &Look, steady: &Steady) -> Option<Hindrance> {
        let Some(face) = look.faces.first() else {
            return Some(match look.no_face {
                Some(NoFace::TooDark) => Hindrance::Dark,
                Some(NoFace::OtherSize(size)) => Hindrance::OtherSize(size),
                _ => Hindrance::NoCube,
            });
        };
        let any = |is_bad: fn(&Sample) -> bool| face.samples.iter().any(is_bad);
        let [picture_width, picture_height] = look.size.map(|pixels| pixels as f32);
        let share = width(face) / picture_width.min(picture_height);
        match way_in(face, [picture_width, picture_height]) {
            Some(_) if share > TOO_NEAR => Some(Hindrance::Near),
            Some(way) => Some(Hindrance::OffCentre(way)),
            None if share < TOO_FAR => Some(Hindrance::Far),
            None if !any(|sample| sample.rgb.iter().any(|&channel| channel > TOO_DARK)) => {
                Some(Hindrance::Dark)
            }
            None if any(|sample| sample.glare > SPOILT) => Some(Hindrance::Glare),
            None if any(|sample| sample.hidden > SPOILT) => Some(Hindrance::Covered),
            None => (steady.progress() < 1.0).then_some(Hindrance::Moving),
        }
    }

    fn hint(self) -> Message {
        match self {
            Hindrance::NoCube => {
                message!("hint-no-face")
            }
            Hindrance::Dark => message!("hint-dark"),
            Hindrance::OtherSize(n) => message!("hint-other-size", n),
            Hindrance::Far => message!("hint-closer"),
            Hindrance::OffCentre(way) => {
                message!("scan-move-cube", way = ["left", "right", "down", "up"][way as usize])
            }
            Hindrance::Near => message!("hint-farther"),
            Hindrance::Glare => message!("hint-glare"),
            Hindrance::Covered => message!("hint-fingers"),
            Hindrance::Moving => message!("hint-hold-still"),
        }
    }

    fn wait(self, usual: Duration) -> Duration {
        if self == Hindrance::NoCube { ABSENT_AFTER } else { usual }
    }
}

/// The way to move a face that reaches out of the picture. The holder's left is the picture's right.
fn way_in(face: &Sighting, size: [f32; 2]) -> Option<Way> {
    let slack = OVERHANG * width(face);
    let is_cut = |axis: usize| {
        face.corners.iter().any(|corner| corner[axis] < -slack || corner[axis] > size[axis] + slack)
    };
    let ways = [[Way::Left, Way::Right], [Way::Down, Way::Up]];
    (0..2)
        .find(|&axis| is_cut(axis))
        .map(|axis| ways[axis][usize::from(centre(face)[axis] > size[axis] / 2.0)])
}

#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// What is amiss, and since when.
    hindrance: Option<(Hindrance, Duration)>,
    said: Option<(Hindrance, Duration)>,
    face_seen_at: Duration,
    /// How many requests on end have brought no new face.
    repeats: usize,
    faces_known: usize,
}

impl Hints {
    pub fn starting(now: Duration) -> Hints {
        Hints { face_seen_at: now, ..Hints::default() }
    }

    /// Returns whether a face is settling.
    pub fn see(&mut self, now: Duration, look: &Look, steady: &Steady) -> bool {
        let hindrance = Hindrance::of(look, steady);
        if hindrance != self.hindrance.map(|(known, _)| known) {
            self.hindrance = hindrance.map(|hindrance| (hindrance, now));
        }
        if !look.faces.is_empty() {
            self.face_seen_at = now;
        }
        hindrance == Some(Hindrance::Moving)
    }

    pub fn current(&self, now: Duration) -> Option<Message> {
        let (hindrance, since) = self.hindrance?;
        (now >= since + hindrance.wait(SHOW_AFTER)).then(|| hindrance.hint())
    }

    pub fn take_due(&mut self, now: Duration) -> Option<Message> {
        let (hindrance, since) = self.hindrance?;
        let is_recent = self.said.is_some_and(|(said, at)| said == hindrance && now < at + SAY_AGAIN);
        if is_recent || now < since + hindrance.wait(SAY_AFTER) {
            return None;
        }
        self.said = Some((hindrance, now));
        Some(hindrance.hint())
    }

    pub fn is_someone_there(&self, now: Duration) -> bool {
        now < self.face_seen_at + ABSENT_AFTER
    }

    /// How to turn the cube towards a face that is wanted, for someone who can't see its colours.
    ///
    /// Four spins show a ring of faces, a tip one of the other two, and the last is opposite that.
    pub fn way_on(&mut self, reading: &Reading, showing: Option<Colour>) -> Option<Message> {
        let spin = message!("scan-spin");
        let tip = message!("scan-tip");
        let known = reading.faces.len();
        self.repeats =
            if std::mem::replace(&mut self.faces_known, known) == known { self.repeats + 1 } else { 0 };
        let wanted = match &reading.verdict {
            Verdict::Missing { centres } => centres.clone(),
            // The first time, the reason matters more.
            Verdict::Doubtful { faces, .. } if self.repeats > 0 => vec![reading.faces[faces[0]].colours[4]],
            Verdict::Ambiguous(_) if self.repeats > 0 => {
                return Some(if self.repeats % 4 < 2 { spin } else { tip });
            }
            _ => return None,
        };
        let are_opposite = |a: Colour, b: Colour| (a as usize).abs_diff(b as usize) == 3;
        match (&wanted[..], showing?) {
            (_, shown) if wanted.contains(&shown) => None,
            (&[last], shown) if are_opposite(last, shown) && self.repeats.is_multiple_of(3) => {
                Some(message!("scan-turn-round"))
            }
            (&[a, b], _) if are_opposite(a, b) && self.repeats == 0 => Some(tip),
            _ if self.repeats % 4 == 3 => Some(tip),
            _ => Some(spin),
        }
    }
}
