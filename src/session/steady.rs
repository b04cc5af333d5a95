//! From frames to views that several frames agree on.
//!
//! One frame is never believed: it may be blurred, cut off in transfer or caught in mid-turn.

use std::array;
use std::collections::VecDeque;
use std::time::Duration;

use crate::cube::turned_grid;
use crate::vision::detect::homography::distance;
use crate::vision::detect::{Look, Sample, Sighting};

/// Derived: three frames are the fewest whose median outvotes a bad one.
const FRAMES_NEEDED: usize = 3;
/// Well inside the half second for which a face must be enough. Guessed.
const TIME_NEEDED: Duration = Duration::from_millis(220);
/// A view that stays is offered again this often, in case a detail has changed. Guessed.
const OFFER_AGAIN: Duration = Duration::from_millis(600);
/// A face may go unseen in this many frames on end. Guessed.
const GAP_ALLOWED: usize = 4;
/// The frames whose median makes a view. Guessed.
const WINDOW: usize = 7;
/// Below this, a face may be half turned or no face at all. Guessed.
const CONFIDENCE_NEEDED: f32 = 0.5;
/// How far a corner of a cube that is held still may wander, in face widths. Guessed.
const WANDER: f32 = 0.17;

/// How far a face may move from frame to frame and still be the same, in face widths. Guessed.
const TWIN_REACH: f32 = 0.45;

/// How many stickers may differ between two sightings of one face, and between a view and a frame that goes
/// into its median. Guessed.
const UNLIKE_IN_ONE_FACE: usize = 1;
const UNLIKE_IN_MEDIAN: usize = 2;

/// The factors by which a camera's exposure may drift between two sightings. Guessed.
const LEAST_GAIN: f32 = 0.75;
const MOST_GAIN: f32 = 1.33;

/// Noise changes a channel by up to this many levels, and this share of the sticker's brightest. Guessed.
const NOISE: f32 = 5.0;
const NOISE_SHARE: f32 = 0.15;

/// A camera takes up to this long to find its exposure and white balance. Guessed.
const WARM_UP: Duration = Duration::from_millis(2500);

/// Meanwhile a face is not taken while a channel drifts by more than this share over the window. Guessed.
const DRIFT: f32 = 0.025;

/// A view that several frames agree on.
#[derive(Clone, Debug)]
pub struct Settled {
    pub look: Look,
    /// Whether it shows a face that the view before it did not.
    pub is_new: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Steady {
    /// Whether the cube must be at rest. Otherwise it may be turned over as it is seen.
    needs_rest: bool,
    frames: VecDeque<Look>,
    anchor: Option<Sighting>,
    first_frame_at: Option<Duration>,
    since: Duration,
    now: Duration,
    gap: usize,
    offered: Option<(Duration, Look)>,
}

impl Steady {
    pub fn at_rest() -> Steady {
        Steady { needs_rest: true, ..Steady::default() }
    }

    /// How near the view is to settling, 0 to 1.
    pub fn progress(&self) -> f32 {
        let by_frames = self.frames.len() as f32 / FRAMES_NEEDED as f32;
        by_frames.min(self.held_for().as_secs_f32() / TIME_NEEDED.as_secs_f32()).min(1.0)
    }

    pub fn held_for(&self) -> Duration {
        if self.frames.is_empty() { Duration::ZERO } else { self.now.saturating_sub(self.since) }
    }

    pub fn push(&mut self, now: Duration, look: &Look) -> Option<Settled> {
        let is_warming_up = now < *self.first_frame_at.get_or_insert(now) + WARM_UP;
        let look = look.keeping(|_, face| face.confidence >= CONFIDENCE_NEEDED).main_cube();
        if look.faces.is_empty() {
            self.gap += 1;
            if self.gap > GAP_ALLOWED {
                self.restart(None);
            }
            return None;
        }
        self.gap = 0;
        self.now = now;
        if !self.continues(&look) {
            self.restart(Some(look.faces[0].clone()));
        }
        if self.frames.len() == WINDOW {
            self.frames.pop_front();
        }
        self.frames.push_back(look);
        if self.progress() < 1.0 || is_warming_up && self.is_light_drifting() {
            return None;
        }
        let look = self.merged();
        let is_known =
            |face: &Sighting, before: &Look| before.faces.iter().any(|other| is_same_face(face, other));
        let is_new = self
            .offered
            .as_ref()
            .is_none_or(|(_, before)| !look.faces.iter().all(|face| is_known(face, before)));
        if !is_new && self.offered.as_ref().is_some_and(|&(at, _)| now < at + OFFER_AGAIN) {
            return None;
        }
        self.offered = Some((now, look.clone()));
        Some(Settled { look, is_new })
    }

    fn is_light_drifting(&self) -> bool {
        let total = |look: &Look, k: usize| {
            look.faces[0].samples.iter().map(|sample| sample.rgb[k] + 1.0).sum::<f32>()
        };
        let (first, last) = (&self.frames[0], &self.frames[self.frames.len() - 1]);
        !self.needs_rest && (0..3).any(|k| (total(last, k) / total(first, k)).ln().abs() > DRIFT)
    }

    fn restart(&mut self, anchor: Option<Sighting>) {
        self.frames.clear();
        self.anchor = anchor;
        self.since = self.now;
        self.offered = None;
    }

    fn continues(&self, look: &Look) -> bool {
        let (Some(last), Some(anchor)) = (self.frames.back(), &self.anchor) else { return false };
        // Faces at a slant come and go, so the largest that is still there decides.
        let kept =
            last.faces.iter().find_map(|face| Some(unlike_stickers(&face.samples, &twin(face, look)?)));
        let rests = |face: &Sighting| {
            face.corners
                .iter()
                .zip(anchor.corners)
                .all(|(&now, then)| distance(now, then) < WANDER * width(anchor))
        };
        kept.is_some_and(|unlike| unlike <= UNLIKE_IN_ONE_FACE)
            && (!self.needs_rest || look.faces.iter().any(rests))
    }

    /// The fullest of the last frames, with the faces that enough frames show, each as their median.
    fn merged(&self) -> Look {
        let twins = |face: &Sighting| -> Vec<[Sample; 9]> {
            let found = self.frames.iter().filter_map(|frame| twin(face, frame));
            found.filter(|twin| unlike_stickers(&face.samples, twin) <= UNLIKE_IN_MEDIAN).collect()
        };
        let recent = self.frames.iter().skip(self.frames.len() - FRAMES_NEEDED);
        let backed = recent.map(|frame| frame.keeping(|_, face| twins(face).len() >= FRAMES_NEEDED));
        let mut look = backed.max_by_key(|look| look.faces.len()).expect("a settled view has frames");
        if look.faces.is_empty() {
            look = self.frames[self.frames.len() - 2].clone();
        }
        for face in &mut look.faces {
            let twins = twins(face);
            face.samples = array::from_fn(|cell| median_sample(twins.iter().map(|samples| samples[cell])));
        }
        look
    }
}

pub fn centre(face: &Sighting) -> [f32; 2] {
    [0, 1].map(|axis| face.corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0)
}

/// The lengths of the top, right, bottom and left sides.
pub fn sides(face: &Sighting) -> [f32; 4] {
    array::from_fn(|side| distance(face.corners[side], face.corners[(side + 1) % 4]))
}

pub fn width(face: &Sighting) -> f32 {
    sides(face).iter().sum::<f32>() / 4.0
}

/// The samples of the face that `look` has in about the same place, turned to match.
fn twin(face: &Sighting, look: &Look) -> Option<[Sample; 9]> {
    let apart = |other: &&Sighting| distance(centre(face), centre(other));
    let other = look.faces.iter().min_by(|a, b| apart(a).total_cmp(&apart(b)))?;
    let mismatch = |turn: usize| -> f32 {
        (0..4).map(|k| distance(face.corners[(k + turn) % 4], other.corners[k])).sum()
    };
    let turn = (0..4).min_by(|&a, &b| mismatch(a).total_cmp(&mismatch(b)))?;
    (apart(&other) < TWIN_REACH * width(face)).then(|| turned_grid(other.samples, turn))
}

/// Whether two sightings from one camera, moments apart, show the same stickers at some rotation.
pub fn is_same_face(a: &Sighting, b: &Sighting) -> bool {
    (0..4).any(|turn| unlike_stickers(&a.samples, &turned_grid(b.samples, turn)) <= UNLIKE_IN_ONE_FACE)
}

/// How many stickers differ by more than noise and a drift in exposure explain. A centre counts twice.
fn unlike_stickers(a: &[Sample; 9], b: &[Sample; 9]) -> usize {
    let brightness = |sample: &Sample| sample.rgb.into_iter().fold(1.0, f32::max);
    let gain =
        median(a.iter().zip(b).map(|(a, b)| brightness(a) / brightness(b))).clamp(LEAST_GAIN, MOST_GAIN);
    let differs = |cell: usize| {
        let apart = (0..3).map(|k| (a[cell].rgb[k] - gain * b[cell].rgb[k]).abs()).fold(0.0, f32::max);
        apart > NOISE + NOISE_SHARE * brightness(&a[cell])
    };
    (0..9).chain([4]).filter(|&cell| differs(cell)).count()
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

fn median_sample(samples: impl Iterator<Item = Sample> + Clone) -> Sample {
    let of = |field: &dyn Fn(Sample) -> f32| median(samples.clone().map(field));
    Sample {
        rgb: array::from_fn(|channel| of(&|sample| sample.rgb[channel])),
        spread: of(&|sample| sample.spread),
        glare: of(&|sample| sample.glare),
        hidden: of(&|sample| sample.hidden),
    }
}
