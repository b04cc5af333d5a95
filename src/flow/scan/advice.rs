//! What a scan asks for, and its hints on aiming and light. All of it must work by ear alone.

use std::collections::HashSet;
use std::time::Duration;

use crate::assemble::{Doubt, Found, Reading, Verdict};
use crate::cube::{Colour, Face, Holding, Paint};
use crate::flow::steady::{Steady, centre, width};
use crate::mend;
use crate::vision::{Look, Miss, Sample, Sighting};

/// A hint is shown once its cause has lasted this long, so that it doesn't flicker.
const SHOW_AFTER: Duration = Duration::from_millis(900);
const SAY_AFTER: Duration = Duration::from_millis(2000);
/// Between two faces there is no cube to be seen, and that is fine.
const ABSENT_AFTER: Duration = Duration::from_secs(5);
const SAY_AGAIN: Duration = Duration::from_secs(12);

const SPIN: &str = "Spin the cube a quarter turn, keeping its top on top.";
const TIP: &str = "Tip the cube so that its top points at the camera.";
const TURN_ROUND: &str = "Turn the cube round, so that the side facing you points at the camera.";

/// "red", "red and blue", "red, green and blue".
pub fn listed(colours: &[Colour], paint: &Paint) -> String {
    mend::listed(colours.iter().map(|&colour| paint.name(colour)), "and")
}

pub fn for_missing(centres: &[Colour], paint: &Paint) -> (String, String) {
    let by_centre = "A face goes by the colour of its centre.".to_owned();
    match centres.len() {
        6 => (
            "Show me any face of the cube.".to_owned(),
            "Hold it by its sides, about a forearm's length from the camera.".to_owned(),
        ),
        1 => (format!("Show the {} face.", listed(centres, paint)), by_centre),
        _ => (
            format!("Still missing: {}.", listed(centres, paint)),
            format!("Show them in any order. {by_centre}"),
        ),
    }
}

pub fn for_doubt(centre: Colour, why: &Doubt, paint: &Paint) -> (String, String) {
    let reason = match *why {
        Doubt::Alike(a, b) => {
            format!("It is hard to tell {} from {}. More light helps.", paint.name(a), paint.name(b))
        }
        Doubt::Mismatch | Doubt::Order => {
            "The faces don't fit together. If a layer was turned, show each again.".to_owned()
        }
        Doubt::Unclear => {
            "A sticker was hard to read. Keep your fingers off it, and tilt it out of any glare.".to_owned()
        }
    };
    (format!("Show the {} face again.", paint.name(centre)), reason)
}

/// Asks for the two neighbouring faces that best tell the candidates apart.
pub fn for_candidates(candidates: &[Found], paint: &Paint) -> (String, String) {
    let appearance = |found: &Found, [top, front]: [Colour; 2]| {
        let scheme = found.painted.scheme();
        let held = found.painted.held(Holding::with(scheme.face(top)?, scheme.face(front)?)?);
        Some([held.face(Face::U), held.face(Face::F)])
    };
    let distinct = |&pair: &[Colour; 2]| {
        candidates.iter().filter_map(|found| appearance(found, pair)).collect::<HashSet<_>>().len()
    };
    let pairs = Colour::ALL
        .into_iter()
        .flat_map(|a| Colour::ALL.into_iter().filter(move |&b| a < b).map(move |b| [a, b]));
    let pair = pairs.max_by_key(distinct).expect("there are pairs of colours");
    (
        format!("Show the {} faces together.", listed(&pair, paint)),
        "These six faces fit more than one cube. Point the edge between those two at the camera, or spin the cube slowly.".to_owned(),
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trouble {
    NoCube,
    Dark,
    OtherSize(u8),
    Far,
    /// The face is cut off; the cube should go this way, in the holder's terms.
    OffCentre(&'static str),
    Near,
    Glare,
    Covered,
    Moving,
}

impl Trouble {
    fn of(look: &Look, steady: &Steady) -> Option<Trouble> {
        let Some(face) = look.faces.first() else {
            return Some(match look.miss {
                Some(Miss::TooDark) => Trouble::Dark,
                Some(Miss::OtherSize(size)) => Trouble::OtherSize(size),
                _ => Trouble::NoCube,
            });
        };
        let any = |is_bad: fn(&Sample) -> bool| face.samples.iter().any(is_bad);
        let [picture_width, picture_height] = look.size.map(|pixels| pixels as f32);
        let share = width(face) / picture_width.min(picture_height);
        match way_in(face, [picture_width, picture_height]) {
            Some(_) if share > 0.8 => Some(Trouble::Near),
            Some(way) => Some(Trouble::OffCentre(way)),
            None if share < 0.14 => Some(Trouble::Far),
            None if !any(|sample| sample.rgb.iter().any(|&channel| channel > 45.0)) => Some(Trouble::Dark),
            None if any(|sample| sample.glare > 0.6) => Some(Trouble::Glare),
            None if any(|sample| sample.hidden > 0.6) => Some(Trouble::Covered),
            None => (steady.progress() < 1.0).then_some(Trouble::Moving),
        }
    }

    fn hint(self) -> String {
        match self {
            Trouble::NoCube => {
                "I can't see a face. Hold the cube straight in front of the camera, a forearm away.".into()
            }
            Trouble::Dark => "It is too dark. Turn on a light, or face one.".into(),
            Trouble::OtherSize(n) => format!("That looks like a {n} by {n} cube. I can only read a 3 by 3."),
            Trouble::Far => "Bring the cube closer to the camera.".into(),
            Trouble::OffCentre(way) => format!("Move the cube {way}."),
            Trouble::Near => "Move the cube away from the camera.".into(),
            Trouble::Glare => "There is glare. Tilt the cube a little.".into(),
            Trouble::Covered => "Keep your fingers off the face.".into(),
            Trouble::Moving => "Hold still.".into(),
        }
    }

    fn wait(self, usual: Duration) -> Duration {
        if self == Trouble::NoCube { ABSENT_AFTER } else { usual }
    }
}

/// The way to move a face that reaches out of the picture. The holder's left is the picture's right.
fn way_in(face: &Sighting, size: [f32; 2]) -> Option<&'static str> {
    let slack = 0.05 * width(face);
    let is_cut = |axis: usize| {
        face.corners.iter().any(|corner| corner[axis] < -slack || corner[axis] > size[axis] + slack)
    };
    let ways = [["to your left", "to your right"], ["down", "up"]];
    (0..2)
        .find(|&axis| is_cut(axis))
        .map(|axis| ways[axis][usize::from(centre(face)[axis] > size[axis] / 2.0)])
}

#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// What is amiss, and since when.
    trouble: Option<(Trouble, Duration)>,
    said: Option<(Trouble, Duration)>,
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
        let trouble = Trouble::of(look, steady);
        if trouble != self.trouble.map(|(known, _)| known) {
            self.trouble = trouble.map(|trouble| (trouble, now));
        }
        if !look.faces.is_empty() {
            self.face_seen_at = now;
        }
        trouble == Some(Trouble::Moving)
    }

    pub fn current(&self, now: Duration) -> Option<String> {
        let (trouble, since) = self.trouble?;
        (now >= since + trouble.wait(SHOW_AFTER)).then(|| trouble.hint())
    }

    pub fn take_due(&mut self, now: Duration) -> Option<String> {
        let (trouble, since) = self.trouble?;
        let is_recent = self.said.is_some_and(|(said, at)| said == trouble && now < at + SAY_AGAIN);
        if is_recent || now < since + trouble.wait(SAY_AFTER) {
            return None;
        }
        self.said = Some((trouble, now));
        Some(trouble.hint())
    }

    pub fn is_someone_there(&self, now: Duration) -> bool {
        now < self.face_seen_at + ABSENT_AFTER
    }

    /// How to turn the cube towards a face that is wanted, for someone who can't see its colours.
    ///
    /// Four spins show a ring of faces, a tip one of the other two, and the last is opposite that.
    pub fn way_on(&mut self, reading: &Reading, showing: Option<Colour>) -> Option<&'static str> {
        let known = reading.faces.len();
        self.repeats =
            if std::mem::replace(&mut self.faces_known, known) == known { self.repeats + 1 } else { 0 };
        let wanted = match &reading.verdict {
            Verdict::Missing { centres } => centres.clone(),
            // The first time, the reason matters more.
            Verdict::Doubtful { faces, .. } if self.repeats > 0 => vec![reading.faces[faces[0]].colours[4]],
            Verdict::Ambiguous(_) if self.repeats > 0 => return Some([SPIN, TIP][self.repeats / 2 % 2]),
            _ => return None,
        };
        let are_opposite = |a: Colour, b: Colour| (a as usize).abs_diff(b as usize) == 3;
        match (&wanted[..], showing?) {
            (_, shown) if wanted.contains(&shown) => None,
            (&[last], shown) if are_opposite(last, shown) && self.repeats.is_multiple_of(3) => {
                Some(TURN_ROUND)
            }
            (&[a, b], _) if are_opposite(a, b) && self.repeats == 0 => Some(TIP),
            _ if self.repeats % 4 == 3 => Some(TIP),
            _ => Some(SPIN),
        }
    }
}
