//! The one journey: from the start screen through a scan, a check and a cure to the guide, to following, or to the timer.

mod known;
mod learning;
mod legs;

use std::time::Duration;

use self::known::Known;
use super::bookmark::{Bookmark, Setup};
use super::calibrating::Calibrating;
use super::coach::{CameraRole, Coach, Watching};
use super::curing::Curing;
use super::draft::Draft;
use super::follow::Follower;
use super::guide::{Guide, Manner};
use super::instructions::Style;
use super::lesson::{Break, Lesson, School};
use super::painting::Painting;
use super::scan::{Scan, ScanSettings, Scanned};
use super::scene::{Key, KeyHint, Scene};
use super::solving::SolverChoice;
use super::start::{Start, Unfinished};
use super::timer::{Practising, Stage, Timer};
use super::{Effect, Event};
use crate::cube::{Colour, Paint, Painted, Stickers};
use crate::vision::detect::Look;
use crate::words::{Message, message};

const ANOTHER_CUBE: Key = Key::Char('a');

/// What is to happen once the cube is known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    pub solver: SolverChoice,
    /// How the person is led through the solution. `None` ends with the solution.
    pub guide: Option<Manner>,
    pub camera: CameraRole,
    /// To write the person's own turns down instead of solving, with whether they are there to press keys.
    pub follow: Option<bool>,
    /// Whether the end offers to scan another cube.
    pub offers_another: bool,
    /// Whether the cube is learnt on, rather than solved.
    pub learns: bool,
}

/// Where a front end with a start screen of its own joins the journey.
#[derive(Clone, Debug)]
pub enum WayIn {
    Camera,
    /// With the stickers that are known.
    Paint(Stickers<Option<Colour>>, Paint),
    /// A whole cube, to be looked over first.
    Check(Painted, Paint),
    /// A plan that the person has been given.
    Plan(Box<Bookmark>),
    CarryOn(Unfinished),
    /// A whole cube that needs no looking over.
    Known(Painted, Paint),
    /// The case that the pupil misses most.
    Drill,
    Timer(Box<Practising>),
}

enum Leg {
    Entering(Box<WayIn>),
    Starting(Box<Start>),
    Scanning(Box<Scan>),
    Calibrating(Box<Calibrating>),
    Painting(Box<Painting>),
    Curing(Box<Curing>),
    Solving(Box<Known>),
    Guiding(Box<Coach>),
    Learning(Box<Lesson>),
    Following(Box<Follower>),
    Timing(Box<Timer>),
    Over,
}

pub struct Session {
    leg: Leg,
    /// Those for any cube, and those for this one, which may be an earlier one's.
    usual: Wishes,
    wishes: Wishes,
    /// For every scan. If they ask for a review, an impossible cube is cured too, and each step is kept.
    scanning: ScanSettings,
    /// How this cube looks, to a person and to the camera.
    paint: Paint,
    watching: Watching,
    /// The last that was sent to be stored.
    draft: Option<Draft>,
    school: School,
    /// The lesson that waits while its cube is read again.
    paused: Option<Box<Lesson>>,
    has_start_screen: bool,
    has_quit: bool,
    now: Duration,
    effects: Vec<Effect>,
}

impl Session {
    fn new(leg: Leg, scanning: ScanSettings, wishes: Wishes) -> Session {
        Session {
            leg,
            usual: wishes,
            wishes,
            paint: scanning.options.profile.paint(),
            watching: scanning.watching(),
            scanning,
            draft: None,
            school: School::default(),
            paused: None,
            has_start_screen: false,
            has_quit: false,
            now: Duration::ZERO,
            effects: Vec::new(),
        }
    }

    /// The same, with who would be learning what.
    #[must_use]
    pub fn at(self, school: School) -> Session {
        Session { school, ..self }
    }

    /// One that has nothing to do.
    pub fn over() -> Session {
        Session::new(Leg::Over, ScanSettings::default(), Wishes::default())
    }

    /// Begins at the start screen, and returns to it.
    pub fn starting(settings: ScanSettings, wishes: Wishes) -> Session {
        Session { has_start_screen: true, ..Session::new(Leg::Starting(Box::default()), settings, wishes) }
    }

    pub fn entering(way: WayIn, settings: ScanSettings, wishes: Wishes) -> Session {
        Session::new(Leg::Entering(Box::new(way)), settings, wishes)
    }

    /// Begins with a scan, to which `known` are looks from before, such as photos.
    pub fn scanning(settings: ScanSettings, known: Vec<Look>, wishes: Wishes) -> Session {
        Session::new(Leg::Scanning(Box::new(Scan::new(settings.clone(), known))), settings, wishes)
    }

    /// Asks for six faces to calibrate by, under these names if the owner has given any.
    pub fn calibrating(names: Option<[String; 6]>, known: &[Look]) -> Session {
        let leg = Leg::Calibrating(Box::new(Calibrating::new(names, known)));
        Session::new(leg, ScanSettings::default(), Wishes::default())
    }

    /// Begins with a cube that has been read already.
    pub fn solving(cube: Painted, paint: Paint, watching: Watching, wishes: Wishes) -> Session {
        let leg = Leg::Solving(Box::new(Known::in_any_grip(cube)));
        Session { paint, watching, ..Session::new(leg, ScanSettings::default(), wishes) }
    }

    /// Begins with a plan.
    pub fn guiding(place: Bookmark, manner: Manner, camera: CameraRole, watching: Watching) -> Session {
        Session::coaching(
            Coach::new(Guide::new(place, manner, false), camera, watching.clone()),
            camera,
            watching,
        )
    }

    /// Goes on from a stored place, after checking that the cube is still there.
    pub fn resuming(place: Bookmark, manner: Manner, camera: CameraRole, watching: Watching) -> Session {
        Session::coaching(
            Coach::resuming(Guide::new(place, manner, false), camera, watching.clone()),
            camera,
            watching,
        )
    }

    fn coaching(coach: Coach, camera: CameraRole, watching: Watching) -> Session {
        let wishes = Wishes { camera, ..Wishes::default() };
        Session { watching, ..Session::new(Leg::Guiding(Box::new(coach)), ScanSettings::default(), wishes) }
    }

    /// Begins with a known cube, whose turns are written down.
    pub fn following(cube: Painted, paint: Paint, watching: &Watching, attended: bool) -> Session {
        let follower = Follower::new(cube, paint, watching, attended);
        Session::new(Leg::Following(Box::new(follower)), ScanSettings::default(), Wishes::default())
    }

    /// `now` counts from any fixed moment and never goes back.
    pub fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        // Only the timer cares how long a key is down.
        let event = match (event, self.timer()) {
            (Event::Key(Key::Hold), None) => Event::Key(Key::Char(' ')),
            (Event::Key(Key::Release), None) => return Vec::new(),
            (event, _) => event,
        };
        let key = if let Event::Key(key) = event { Some(key) } else { None };
        self.has_quit |= key == Some(Key::Quit) || self.has_start_screen && key == Some(Key::Char('q'));
        match key {
            Some(Key::Escape) if self.has_way_back() => self.return_to_start(Message::NOTHING),
            Some(ANOTHER_CUBE) if self.offers_another() => self.take_up_another(),
            _ => self.pass_on(event),
        }
        // A lesson says nothing of most turns.
        if self.scanning.reviews && (!self.effects.is_empty() || matches!(self.leg, Leg::Learning(_))) {
            self.keep_draft();
        }
        std::mem::take(&mut self.effects)
    }

    fn has_way_back(&self) -> bool {
        self.has_start_screen
            && match &self.leg {
                Leg::Scanning(scan) => !scan.is_correcting(),
                Leg::Learning(lesson) => !lesson.is_typing(),
                Leg::Timing(timer) => !timer.is_in_attempt(),
                Leg::Starting(_) | Leg::Solving(_) | Leg::Over => false,
                _ => true,
            }
    }

    fn offers_another(&self) -> bool {
        self.wishes.offers_another
            && (self.guide().is_some_and(Guide::is_closing)
                || matches!(&self.leg, Leg::Learning(lesson) if lesson.is_closing()))
    }

    fn keep_draft(&mut self) {
        let draft = match &self.leg {
            // Until the cube has been read again, the lesson's is the one to keep.
            Leg::Scanning(_) | Leg::Painting(_) if self.paused.is_some() => return,
            Leg::Scanning(scan) => scan.draft(),
            Leg::Learning(lesson) => {
                lesson.unfinished().map(|cube| Draft::of(cube.map(Some), self.paint.clone()))
            }
            Leg::Painting(painting) => {
                Some(Draft::of(painting.stickers(), self.paint.clone())).filter(|_| painting.is_begun())
            }
            Leg::Curing(curing) => Some(Draft::of(curing.cube().map(Some), self.paint.clone())),
            Leg::Solving(known) => Some(Draft::of(known.cube.map(Some), self.paint.clone())),
            _ => return,
        };
        if draft != self.draft {
            self.draft.clone_from(&draft);
            self.effects.push(draft.map_or(Effect::Mark(None), |draft| Effect::Draft(Box::new(draft))));
        }
    }

    /// `None` while there is nothing to look at.
    pub fn scene(&self) -> Option<Scene> {
        let mut scene = match &self.leg {
            Leg::Starting(start) => start.scene(),
            Leg::Scanning(scan) if scan.takes_frames() => scan.scene(),
            Leg::Calibrating(calibrating) => calibrating.scene(),
            Leg::Painting(painting) => painting.scene(),
            Leg::Curing(curing) => curing.scene(),
            Leg::Solving(known) if self.wishes.guide.is_some() && self.wishes.solver.may_take_long() => {
                known.scene(&self.paint)
            }
            Leg::Guiding(coach) => coach.scene(),
            Leg::Learning(lesson) => lesson.scene(),
            Leg::Following(follower) => follower.scene(),
            Leg::Timing(timer) => timer.scene(),
            Leg::Entering(_) | Leg::Scanning(_) | Leg::Solving(_) | Leg::Over => return None,
        };
        if self.offers_another() {
            scene.detail = scene.detail.then(message!("another-cube"));
            scene.keys.insert(0, KeyHint::of(ANOTHER_CUBE, message!("job-another-cube")));
        }
        if self.has_way_back() {
            scene.keys.push(KeyHint::of(Key::Escape, message!("job-start-screen")));
        }
        Some(scene)
    }

    pub fn is_over(&self) -> bool {
        match &self.leg {
            Leg::Over => true,
            Leg::Calibrating(calibrating) => calibrating.is_over(),
            Leg::Guiding(coach) => coach.guide().ending().is_some(),
            Leg::Learning(lesson) => matches!(lesson.ending(), Some(Break::Finished | Break::Stopped)),
            Leg::Following(follower) => follower.is_over(),
            Leg::Timing(timer) => timer.stage() == Stage::Over,
            Leg::Entering(_)
            | Leg::Starting(_)
            | Leg::Scanning(_)
            | Leg::Painting(_)
            | Leg::Curing(_)
            | Leg::Solving(_) => false,
        }
    }

    /// Whether what it says is a guide's or a lesson's, which a script is told too.
    pub fn is_leading(&self) -> bool {
        matches!(self.leg, Leg::Guiding(_) | Leg::Learning(_))
    }

    pub fn is_following(&self) -> bool {
        matches!(self.leg, Leg::Following(_))
    }

    /// If it has, a camera that fails ends nothing.
    pub fn has_start_screen(&self) -> bool {
        self.has_start_screen
    }

    /// Whether the person has asked to leave the program, not just one of its parts.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether the camera should be on.
    pub fn wants_frames(&self) -> bool {
        match &self.leg {
            Leg::Scanning(scan) => scan.wants_frames(),
            Leg::Curing(curing) => curing.wants_frames(),
            // A camera takes seconds to start again.
            Leg::Solving(_) => self.wishes.guide.is_some() && self.wishes.camera == CameraRole::Watches,
            Leg::Guiding(coach) => coach.wants_frames(),
            Leg::Learning(lesson) => lesson.wants_frames(),
            Leg::Timing(timer) => timer.wants_frames(),
            Leg::Calibrating(_) | Leg::Following(_) => true,
            Leg::Entering(_) | Leg::Starting(_) | Leg::Painting(_) | Leg::Over => false,
        }
    }

    /// What the scan under way has found so far.
    pub fn scan_so_far(&self) -> Option<Scanned> {
        match &self.leg {
            Leg::Scanning(scan) => Some(scan.result()),
            _ => None,
        }
    }

    /// For every cube that has no solution yet.
    pub fn choose_solver(&mut self, solver: SolverChoice) {
        (self.usual.solver, self.wishes.solver) = (solver, solver);
    }

    /// The guide, from when it has begun.
    pub fn guide(&self) -> Option<&Guide> {
        match &self.leg {
            Leg::Guiding(coach) => Some(coach.guide()),
            _ => None,
        }
    }

    pub fn timer(&self) -> Option<&Timer> {
        match &self.leg {
            Leg::Timing(timer) => Some(timer),
            _ => None,
        }
    }

    /// What is to be restored when the person carries on. The devices are the front end's to fill in.
    pub fn setup(&self) -> Setup {
        let manner = self.guide().map(Guide::manner).or(self.wishes.guide).unwrap_or_default();
        Setup {
            terse: manner.style == Style::Terse,
            by_macro: manner.by_macro,
            pace: manner.pace.wait(),
            watches: self.wishes.camera == CameraRole::Watches,
            mirrored: self.watching.mirrored,
            lesson: self.wishes.learns.then(|| (self.school.method, self.school.pupil.clone())),
            ..Setup::default()
        }
    }
}
