//! The one journey: scan, then solve and guide, or follow.

use std::time::Duration;

use super::bookmark::Bookmark;
use super::calibrating::Calibrating;
use super::coach::{CameraRole, Coach, Watching};
use super::follow::Follower;
use super::guide::{Guide, Manner};
use super::scan::{Scan, ScanSettings, Scanned};
use super::scene::{Body, Key, KeyHint, Mood, Net, Scene};
use super::solving::{Solved, SolverChoice, Task};
use super::{Effect, Event, Milestone};
use crate::cube::{Paint, Painted};
use crate::solve::{Solution, SolveError};
use crate::vision::detect::Look;
use crate::words::{Message, message};

/// What is to happen once the cube is known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    pub solver: SolverChoice,
    /// How the person is led through the solution. `None` ends with the solution.
    pub guide: Option<Manner>,
    pub camera: CameraRole,
    /// To write the person's own turns down instead of solving, with whether they are there to press keys.
    pub follow: Option<bool>,
}

enum Leg {
    Scanning(Box<Scan>),
    Calibrating(Box<Calibrating>),
    Solving(Box<Known>),
    Guiding(Box<Coach>),
    Following(Box<Follower>),
    Over,
}

/// A cube that waits for its solution.
struct Known {
    cube: Painted,
    paint: Paint,
    watching: Watching,
    /// Whether the person holds it just so.
    is_in_hand: bool,
}

pub struct Session {
    leg: Leg,
    wishes: Wishes,
    has_quit: bool,
}

impl Session {
    /// Begins with a scan, to which `known` are looks from before, such as photos.
    pub fn scanning(settings: ScanSettings, known: Vec<Look>, wishes: Wishes) -> Session {
        Session { leg: Leg::Scanning(Box::new(Scan::new(settings, known))), wishes, has_quit: false }
    }

    /// Asks for six faces to calibrate by, under these names if the owner has given any.
    pub fn calibrating(names: Option<[String; 6]>, known: &[Look]) -> Session {
        let leg = Leg::Calibrating(Box::new(Calibrating::new(names, known)));
        Session { leg, wishes: Wishes::default(), has_quit: false }
    }

    /// Begins with a cube that has been read already.
    pub fn solving(cube: Painted, paint: Paint, watching: Watching, wishes: Wishes) -> Session {
        let known = Known { cube, paint, watching, is_in_hand: false };
        Session { leg: Leg::Solving(Box::new(known)), wishes, has_quit: false }
    }

    /// Begins with a plan, or in the middle of one.
    pub fn guiding(place: Bookmark, manner: Manner, camera: CameraRole, watching: Watching) -> Session {
        let coach = Coach::new(Guide::new(place, manner, false), camera, watching);
        Session { leg: Leg::Guiding(Box::new(coach)), wishes: Wishes::default(), has_quit: false }
    }

    /// Goes on from a stored place, after checking that the cube is still there.
    pub fn resuming(place: Bookmark, manner: Manner, camera: CameraRole, watching: Watching) -> Session {
        let coach = Coach::resuming(Guide::new(place, manner, false), camera, watching);
        Session { leg: Leg::Guiding(Box::new(coach)), wishes: Wishes::default(), has_quit: false }
    }

    /// Begins with a known cube, whose turns are written down.
    pub fn following(cube: Painted, paint: Paint, watching: &Watching, attended: bool) -> Session {
        let follower = Follower::new(cube, paint, watching, attended);
        Session { leg: Leg::Following(Box::new(follower)), wishes: Wishes::default(), has_quit: false }
    }

    /// `now` counts from any fixed moment and never goes back.
    pub fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.has_quit |= matches!(event, Event::Key(Key::Quit));
        match (&mut self.leg, event) {
            (Leg::Scanning(scan), event) => {
                let mut effects = scan.step(now, event);
                if scan.is_over() {
                    let scanned = scan.result();
                    self.leg = match (Known::of(&scanned), self.wishes.follow) {
                        (Some(known), Some(attended)) if known.cube.cube().is_some() && !self.has_quit => {
                            Leg::Following(Box::new(Follower::new(
                                known.cube,
                                known.paint,
                                &known.watching,
                                attended,
                            )))
                        }
                        (Some(known), None) => Leg::Solving(known),
                        _ => Leg::Over,
                    };
                    effects.push(Effect::Reached(Milestone::Scanned(Box::new(scanned))));
                    effects.extend(self.ask_for_solution());
                }
                effects
            }
            (Leg::Solving(_), Event::Begin) => self.ask_for_solution().into_iter().collect(),
            (Leg::Solving(_), Event::Key(key @ (Key::Enter | Key::Quit | Key::Char('q')))) => {
                self.has_quit |= key != Key::Enter;
                vec![Effect::Hurry]
            }
            (Leg::Solving(_), Event::Solved(Solved::Solution(solution))) => self.go_on_with(solution, now),
            (Leg::Calibrating(calibrating), event) if !calibrating.is_over() => calibrating.step(now, event),
            (Leg::Guiding(coach), event) => coach.step(now, event),
            (Leg::Following(follower), event) => follower.step(now, event),
            (Leg::Calibrating(_) | Leg::Solving(_) | Leg::Over, _) => Vec::new(),
        }
    }

    /// Ends the session instead if no turns can solve the cube.
    fn ask_for_solution(&mut self) -> Option<Effect> {
        let Leg::Solving(known) = &self.leg else { return None };
        let Some(cube) = known.cube.cube() else {
            self.leg = Leg::Over;
            return None;
        };
        Some(Effect::Solve(Task::Solve { cube, held: known.cube.scheme(), choice: self.wishes.solver }))
    }

    fn go_on_with(&mut self, solution: Result<Solution, SolveError>, now: Duration) -> Vec<Effect> {
        let mut opening = Vec::new();
        let leg = std::mem::replace(&mut self.leg, Leg::Over);
        if let (Leg::Solving(known), Ok(solution), Some(manner)) = (leg, &solution, self.wishes.guide)
            && !self.has_quit
        {
            let place = Bookmark::of_solution(known.cube, solution, known.paint);
            let mut coach =
                Coach::new(Guide::new(place, manner, known.is_in_hand), self.wishes.camera, known.watching);
            opening = coach.step(now, Event::Begin);
            self.leg = Leg::Guiding(Box::new(coach));
        }
        let solved = Milestone::Solved(solution, self.guide().is_some());
        [Effect::Reached(solved)].into_iter().chain(opening).collect()
    }

    /// `None` while there is nothing to look at.
    pub fn scene(&self) -> Option<Scene> {
        match &self.leg {
            Leg::Scanning(scan) => scan.takes_frames().then(|| scan.scene()),
            Leg::Solving(known) if self.wishes.guide.is_some() && self.wishes.solver.may_take_long() => {
                Some(known.scene())
            }
            Leg::Calibrating(calibrating) => Some(calibrating.scene()),
            Leg::Guiding(coach) => Some(coach.scene()),
            Leg::Following(follower) => Some(follower.scene()),
            Leg::Solving(_) | Leg::Over => None,
        }
    }

    pub fn is_over(&self) -> bool {
        match &self.leg {
            Leg::Over => true,
            Leg::Calibrating(calibrating) => calibrating.is_over(),
            Leg::Guiding(coach) => coach.guide().ending().is_some(),
            Leg::Following(follower) => follower.is_over(),
            Leg::Scanning(_) | Leg::Solving(_) => false,
        }
    }

    pub fn is_following(&self) -> bool {
        matches!(self.leg, Leg::Following(_))
    }

    /// Whether the person has asked to leave the program, not just one of its parts.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether the camera should be on.
    pub fn wants_frames(&self) -> bool {
        match &self.leg {
            Leg::Scanning(scan) => scan.wants_frames(),
            // A camera takes seconds to start again.
            Leg::Solving(_) => self.wishes.guide.is_some() && self.wishes.camera == CameraRole::Watches,
            Leg::Guiding(coach) => coach.wants_frames(),
            Leg::Calibrating(_) | Leg::Following(_) => true,
            Leg::Over => false,
        }
    }

    /// The guide, from when it has begun.
    pub fn guide(&self) -> Option<&Guide> {
        match &self.leg {
            Leg::Guiding(coach) => Some(coach.guide()),
            _ => None,
        }
    }
}

impl Known {
    fn of(scanned: &Scanned) -> Option<Box<Known>> {
        let (found, profile) = (scanned.cube()?, &scanned.reading.profile);
        Some(Box::new(Known {
            cube: found.painted.held(scanned.grip.unwrap_or_default()),
            paint: profile.paint(),
            watching: Watching { profile: profile.clone(), mirrored: Some(found.mirrored) },
            is_in_hand: scanned.grip.is_some(),
        }))
    }

    fn scene(&self) -> Scene {
        Scene {
            headline: message!("solving"),
            detail: Message::NOTHING,
            mood: Mood::Plain,
            body: Body::Scan(Net {
                stickers: self.cube.map(Some),
                marked: Vec::new(),
                wanted: None,
                cursor: None,
            }),
            marks: Vec::new(),
            keys: vec![KeyHint::new(message!("key-enter"), message!("job-take-best")), KeyHint::quit()],
            paint: self.paint.clone(),
        }
    }
}
