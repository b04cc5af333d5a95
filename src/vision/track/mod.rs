//! Following a known cube through a film: where it lies, and what has been turned.
//!
//! Each frame, a `patch` round the cube gives every pixel its `evidence` for each colour, by the cube's
//! learnt `appearance` and against its `surroundings`. A few `candidates` for the `pose` are found by
//! climbing. The `judge` corrects their stickers' evidence from more `clues`, and a `beam` of stories is weighed
//! in all of them. Each of the `tracks` is a beam with the colours that it has learnt. While `finding` leaves the grip in doubt, several run side by side.
//! Without a plan to lean on, several trackers are `witnesses` of the same film.
//!
//! The recordings on which numbers were tuned are those that `docs/figures.md` names.

mod agreement;
mod appearance;
mod beam;
mod candidates;
mod climb;
mod clues;
mod evidence;
mod finding;
mod judge;
mod lanes;
mod patch;
mod places;
mod pose;
mod scenery;
mod sight;
#[cfg(target_feature = "simd128")]
mod simd128;
mod steps;
mod story;
mod surroundings;
#[cfg(test)]
mod tests;
mod tracks;
mod witnesses;

use std::time::Duration;

use fastrand::Rng;
use image::RgbImage;

pub use agreement::Agreement;

pub use places::load_finder;
pub use pose::Vector;
pub use sight::Sight;
pub use steps::Expected;
pub use story::{Story, Turn};
pub use witnesses::Witnesses;

use crate::cube::ranking::Ranking;
use crate::cube::{Colour, Painted};
use crate::vision::colour::Profile;
use appearance::{Appearance, Body};
use beam::Beam;

use patch::Patch;
use scenery::Scenery;
use surroundings::Surroundings;
use tracks::{Shared, Track};

/// The most tracks that run side by side, and how far behind the best one may fall. Tuned on the recordings.
const TRACKS: usize = 10;
const TRACK_REACH: f32 = 70.0;

/// The same while a colour has not been seen, since the lead may rest on orange taken for red. Guessed.
const REACH_WHILE_LEARNING: f32 = 250.0;

/// How many of them may start with the same grip. Tuned on the recordings.
const POSES_OF_A_GRIP: usize = 1;

/// After this many turns, and once it has seen every colour, the best track goes on alone. Tuned on the
/// recordings.
const TURNS_TO_CHOOSE: usize = 12;

/// After this many, its turns are named by its colours, so a new search keeps those. Guessed.
const TURNS_TO_KEEP: usize = 3;

/// The evidence from which the cube counts as found. Tuned on the recordings.
const FOUND: f32 = 14.0;

/// Below this evidence, for so many thirtieths of a second, the cube is sought elsewhere. Tuned on the recordings.
const FADED: f32 = 6.0;
const GONE: f32 = 10.0;

/// A find must also have this share of the evidence that the cube had before, of which the second share is
/// forgotten in each thirtieth of a second. Tuned on the recordings.
const FOUND_AGAIN: f32 = 0.8;
const FORGETTING: f32 = 0.008;

/// For so many thirtieths of a second, a find with less than this evidence may be bettered. Tuned on the
/// recordings.
const YOUNG: f32 = 30.0;
const FIRM: f32 = 35.0;

/// With less than this share of the evidence that it had of late, the pose may have slipped off the cube.
/// Guessed.
const SLIPPED: f32 = 0.55;

/// The evidence by which a find has to beat the track. Tuned on the recordings.
const CHALLENGE: f32 = 8.0;

/// Searches are this far apart, since one costs as much as ten frames.
const BETWEEN_SEARCHES: Duration = Duration::from_millis(300);

/// The share of the way to the present size that the usual size goes in each frame. Tuned on the recordings.
const SIZE_RATE: f32 = 0.027;

/// The surroundings are learnt from one frame in so many.
const FRAMES_A_LESSON: u32 = 3;

/// What has moved with good evidence for so many thirtieths of a second is no scenery. Guessed.
const LIVELY: f32 = 15.0;

/// The cube, once it has been found.
#[derive(Clone)]
struct Lock {
    /// The best first. There is always one.
    tracks: Vec<Track>,
    surroundings: Surroundings,
    /// The size that the cube has had of late.
    size: f32,
    /// What was known of it when it was found, and how many thirtieths of a second ago that was.
    origin: Vec<Story>,
    age: f32,
    /// How many turns had been made by then.
    turns_before: usize,
    /// The best story's evidence, as a quick running mean and a slow one.
    support: f32,
    usual_support: f32,
    /// The most that it has been of late.
    best_support: f32,
    /// For how many thirtieths of a second that has been too little.
    faded_for: f32,
    /// For how many it has had good evidence, since it was found or last lacked that.
    held_for: f32,
}

#[derive(Clone)]
pub struct Tracker {
    /// All that is known until the cube has been found.
    start: Story,
    /// What it may look like, with each body.
    appearances: [Appearance; 3],
    mirrored: Option<bool>,
    width: usize,
    lock: Option<Lock>,
    scenery: Option<Scenery>,
    /// Whether the detector helps to find the cube the first time.
    expects_a_corner: bool,
    /// Of the last half second, and of the last three.
    pub recent: Agreement,
    pub lasting: Agreement,
    last_frame: Option<Duration>,
    next_search: Duration,
    frames: u32,
    random: Rng,
}

impl Tracker {
    /// `cube` is in the home grip. `width` is how many stories are kept.
    pub fn new(cube: Painted, profile: &Profile, mirrored: Option<bool>, width: usize) -> Tracker {
        Tracker {
            start: Story::beginning_with(cube),
            appearances: Body::ALL.map(|body| Appearance::new(profile, body)),
            mirrored,
            width,
            lock: None,
            scenery: None,
            expects_a_corner: false,
            recent: Agreement::default(),
            lasting: Agreement::default(),
            last_frame: None,
            next_search: Duration::ZERO,
            frames: 0,
            random: Rng::with_seed(0),
        }
    }

    /// For a cube that may be put down, and must then not be seen in the room.
    #[must_use]
    pub fn minding_scenery(self) -> Tracker {
        Tracker { scenery: Some(Scenery::default()), ..self }
    }

    /// For a cube that is first shown with as many sides in view as possible.
    #[must_use]
    pub fn expecting_a_corner(self) -> Tracker {
        Tracker { expects_a_corner: true, ..self }
    }

    pub fn see(&mut self, now: Duration, frame: &RgbImage, expected: &Expected) {
        self.scenery.iter_mut().for_each(|scenery| scenery.see(now, frame));
        let since = self.last_frame.replace(now).map(|last| now.saturating_sub(last));
        let ticks = since.map_or(1.0, |time| (30.0 * time.as_secs_f32()).clamp(0.25, 15.0));
        if now >= self.next_search
            && self.lock.as_ref().is_none_or(|lock| lock.faded_for > GONE || lock.is_shaky())
        {
            self.next_search = now + BETWEEN_SEARCHES;
            self.search(frame);
        }
        let Some(lock) = &mut self.lock else { return };
        let pose = lock.tracks[0].beam.pose();
        if lock.held_for < LIVELY && self.scenery.as_mut().is_some_and(|it| it.holds(pose, frame)) {
            (lock.support, lock.held_for, lock.faded_for) = (0.0, 0.0, lock.faded_for + ticks);
            lock.best_support *= 1.0 - FORGETTING * ticks;
            return;
        }
        let patch = Patch::around(frame, pose.centre, lock.size);
        let surroundings = lock.surroundings.densities(&patch);
        let shared = Shared {
            patch: &patch,
            surroundings: &surroundings,
            size: lock.size,
            usual_support: lock.usual_support,
            at: now,
            ticks,
            expected,
            has_rivals: lock.tracks.len() > 1,
        };
        let found = lock.tracks[0].see(&shared, None, &mut self.random);
        for track in &mut lock.tracks[1..] {
            track.see(&shared, Some(&found), &mut self.random);
        }
        lock.thin_out();

        let best = &lock.tracks[0];
        let (seen, pose) = (&best.beam.best().seen, best.beam.pose());
        lock.support += (ticks / 8.0).min(1.0) * (best.support - lock.support);
        lock.usual_support += (ticks / 30.0) * (lock.support - lock.usual_support);
        lock.best_support = lock.support.max(lock.best_support * (1.0 - FORGETTING * ticks));
        lock.faded_for = if lock.support < FADED { lock.faded_for + ticks } else { 0.0 };
        let is_good = best.support > FADED.max(SLIPPED * lock.best_support);
        lock.held_for = if is_good { lock.held_for + ticks } else { 0.0 };
        let agreement = Agreement::of(best.glimpses.iter(), seen);
        self.recent.follow(agreement, ticks / 15.0);
        self.lasting.follow(agreement, ticks / 90.0);
        self.frames += 1;
        lock.age += ticks;
        if !best.glimpses.is_empty() {
            lock.size += (SIZE_RATE * ticks).min(1.0) * (pose.size - lock.size);
            if self.frames.is_multiple_of(FRAMES_A_LESSON) {
                lock.surroundings.learn(&patch, pose, &best.covering());
            }
        }
    }

    fn search(&mut self, frame: &RgbImage) {
        let mut faces = if self.expects_a_corner && self.lock.is_none() {
            places::corner_faces(frame)
        } else {
            Vec::new()
        };
        faces.extend(places::rough_faces(frame));
        let known = self.lock.as_ref().map(|lock| &lock.tracks[0]);
        let stories = match &self.lock {
            Some(lock) if lock.age < YOUNG => lock.origin.clone(),
            Some(lock) => lock.tracks[0].beam.stories.clone(),
            None => vec![self.start.clone()],
        };
        let is_settled = stories[0].trail.length() >= TURNS_TO_KEEP;
        let learnt = known.filter(|_| is_settled);
        let appearances =
            learnt.map_or(&self.appearances[..], |track| std::slice::from_ref(&track.appearance));
        let finds = finding::find(
            frame,
            faces,
            &stories[0],
            appearances,
            self.mirrored.or(learnt.map(|track| track.beam.mirrored)),
        );
        let needed = self
            .lock
            .as_ref()
            .map_or(FOUND, |lock| FOUND.max(lock.support + CHALLENGE).max(FOUND_AGAIN * lock.best_support));
        let Some(&finding::Find { pose, support, .. }) = finds.first().filter(|find| find.support > needed)
        else {
            return;
        };
        if self.scenery.as_mut().is_some_and(|scenery| scenery.holds(&pose, frame)) {
            return;
        }
        let mut tracks: Vec<Track> = Vec::new();
        for find in finds {
            let stories = stories.iter().map(|story| story.seen_in(find.grip, find.mirrored)).collect();
            let beam = Beam::new(stories, find.pose, find.mirrored, self.width);
            let track = Track::new(beam, find.appearance, find.standing, find.rarity);
            let alike = || tracks.iter().filter(|known| known.beam.best().seen == track.beam.best().seen);
            if tracks.len() < TRACKS
                && alike().count() < POSES_OF_A_GRIP
                && !alike().any(|known| is_twin(known, &track))
            {
                tracks.push(track);
            }
        }
        let surroundings = Surroundings::of(&Patch::around(frame, pose.centre, pose.size), &pose);
        let turns_before = stories[0].trail.length();
        self.lock = Some(Lock {
            tracks,
            surroundings,
            size: pose.size,
            turns_before,
            origin: stories,
            age: 0.0,
            support,
            usual_support: support,
            best_support: support,
            faded_for: 0.0,
            held_for: 0.0,
        });
    }

    pub fn best(&self) -> &Story {
        self.lock.as_ref().map_or(&self.start, |lock| lock.tracks[0].beam.best())
    }

    /// `None` while the cube is out of sight.
    pub fn sight(&self) -> Option<Sight<'_>> {
        let track = &self.lock.as_ref().filter(|lock| lock.support >= FADED)?.tracks[0];
        let (beam, glimpses) = (&track.beam, &track.glimpses);
        (!glimpses.is_empty()).then(|| Sight {
            pose: beam.pose(),
            mirrored: beam.mirrored,
            candidates: &track.candidates,
            story: beam.best(),
            glimpses,
            clarity: &track.clarity,
        })
    }

    /// Someone has said that the cube is this one. The other stories stay, in case they are wrong.
    pub fn take_word_that(&mut self, cube: Painted) {
        self.start.cube = cube;
        let Some(lock) = &mut self.lock else { return };
        lock.origin = vec![self.start.clone()];
        lock.tracks.iter_mut().for_each(|track| track.beam.prefer(cube));
    }

    /// The best story of those that count as rivals, in the leading track.
    pub fn rival(&self, is_rival: impl Fn(&Story) -> bool) -> Option<&Story> {
        self.lock.as_ref()?.tracks[0].beam.stories.iter().find(|story| is_rival(story))
    }

    /// By how many nats the best story leads all those that count as rivals.
    pub fn lead_over(&self, is_rival: impl Fn(&Story) -> bool) -> f32 {
        let Some(Lock { tracks, .. }) = &self.lock else { return 0.0 };
        let lead = |track: &Track| {
            let rival = track.beam.stories.iter().find(|story| is_rival(story))?;
            Some(tracks[0].rank() - track.rank() - rival.score)
        };
        tracks.iter().filter_map(lead).fold(f32::INFINITY, f32::min)
    }
}

impl Lock {
    /// Whether it may yet prove to be on a part of the cube, or on something else.
    fn is_shaky(&self) -> bool {
        self.age < YOUNG && self.best_support < FIRM || self.support < SLIPPED * self.best_support
    }

    fn thin_out(&mut self) {
        self.tracks.rank_by(|a, b| b.rank().total_cmp(&a.rank()));
        let best = &self.tracks[0];
        let knows_colours = Colour::ALL.into_iter().all(|colour| best.appearance.knows(colour));
        let reach = if knows_colours { TRACK_REACH } else { REACH_WHILE_LEARNING };
        let (least, standing) = (best.rank() - reach, best.standing);
        let turns = best.beam.best().trail.length().saturating_sub(self.turns_before);
        let has_chosen = knows_colours && turns >= TURNS_TO_CHOOSE;
        let mut kept: Vec<Track> = Vec::new();
        for mut track in self.tracks.drain(..) {
            if kept.is_empty()
                || !has_chosen && track.rank() > least && !kept.iter().any(|known| is_twin(known, &track))
            {
                track.standing -= standing;
                kept.push(track);
            }
        }
        self.tracks = kept;
    }
}

/// Whether two tracks have the same cube in the same place, the same way up.
fn is_twin(one: &Track, other: &Track) -> bool {
    let (a, b) = (one.beam.best(), other.beam.best());
    a.cube == b.cube && a.seen == b.seen && one.beam.pose().cost_of_moving_to(other.beam.pose(), 1.0) < 4.0
}
