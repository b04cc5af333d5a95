//! Watching a pupil who may turn whatever they like, and finding their cube again when it is lost.

use std::time::Duration;

use image::RgbImage;

use super::way::Way;
use crate::cube::{Grip, Paint, Painted};
use crate::session::bookmark::{Bookmark, Replanning};
use crate::session::scene::FaceMark;
use crate::session::steady::Steady;
use crate::session::view::{View, as_real};
use crate::session::watch::{self, Expectation, Finding, Recovery, Seat, Side, Watcher};
use crate::session::{Watching, scan};
use crate::vision::detect::{FaceTracker, Look};

pub(super) enum Seen {
    /// At rest, and in the home grip.
    Cube(Painted),
    /// It is lost, and this would help.
    Wants(Side),
    Found(Painted),
    NeedsScan,
}

pub(super) struct Gaze {
    watcher: Watcher,
    /// The method's way, which the pupil is likelier to take than any other.
    place: Bookmark,
    watching: Watching,
    search: Option<(Recovery, FaceTracker, Steady)>,
    newest: Look,
}

fn place_on(way: &Way, grip: Grip) -> Bookmark {
    Bookmark { at: way.at, grip, ..Bookmark::new(way.plan.clone(), Replanning::GivenMoves, Paint::default()) }
}

impl Gaze {
    pub fn new(cube: Painted, way: &Way, grip: Grip, watching: Watching, now: Duration) -> Gaze {
        let (watcher, place) = (Watcher::new(cube, grip, &watching, now), place_on(way, grip));
        Gaze { watcher, place, watching, search: None, newest: Look::default() }
    }

    pub fn expect(&mut self, way: &Way, grip: Grip) {
        self.place = place_on(way, grip);
    }

    /// The pupil has said that the cube is this one.
    pub fn take_word(&mut self, cube: Painted, now: Duration) {
        self.watcher = Watcher::new(cube, self.place.grip, &self.watching, now);
        self.search = None;
    }

    /// `known` is the cube as it was last seen at rest.
    pub fn see(&mut self, now: Duration, frame: &RgbImage, known: Painted) -> Option<Seen> {
        let Some((recovery, faces, steady)) = &mut self.search else {
            self.newest = Look { size: frame.dimensions().into(), ..Look::default() };
            let expected = Expectation {
                place: &self.place,
                asked_to: self.place.at,
                seat: Seat::AsSeen,
                doubts: 0,
                undo: None,
            };
            self.watcher.see(now, frame, &expected);
            if !self.watcher.is_baffled(now) {
                return self.watcher.settled(now).map(Seen::Cube);
            }
            self.search = Some((
                Recovery::around([known, self.watcher.cube()]),
                FaceTracker::default(),
                Steady::at_rest(),
            ));
            return Some(Seen::Wants(Side::Any));
        };
        self.newest = faces.look(frame).main_cube();
        let look = steady.push(now, &self.newest).filter(|settled| settled.is_new)?.look;
        let view = View::new(&as_real(&look, self.watching.mirrored == Some(true)), &self.watching.profile);
        match recovery.see(&look, view) {
            Finding::Found(cube, grip) => {
                self.watcher = Watcher::new(cube, grip.then(self.watcher.seat()), &self.watching, now).wary();
                self.search = None;
                Some(Seen::Found(cube))
            }
            Finding::NeedsAnotherSide => Some(Seen::Wants(recovery.side_wanted)),
            Finding::NeedsScan => Some(Seen::NeedsScan),
        }
    }

    pub fn marks(&self) -> Vec<FaceMark> {
        match (&self.search, self.watcher.sight()) {
            (Some((.., steady)), _) => scan::marks(&self.newest, &self.watching.profile, steady.progress()),
            (None, Some(sight)) => watch::marks(&sight, self.newest.size, None),
            (None, None) => Vec::new(),
        }
    }
}
