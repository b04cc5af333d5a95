//! What follows each leg of the journey.

use super::{Known, Leg, Session, WayIn};
use crate::cube::{Colour, Stickers};
use crate::session::bookmark::Bookmark;
use crate::session::calibrating::Calibrating;
use crate::session::coach::{CameraRole, Coach, Watching};
use crate::session::curing::{Cured, Curing};
use crate::session::follow::Follower;
use crate::session::guide::Guide;
use crate::session::painting::Painting;
use crate::session::scan::{Scan, Scanned};
use crate::session::scene::Key;
use crate::session::solving::{Solved, SolverChoice, Task};
use crate::session::start::{Chosen, Start, Unfinished};
use crate::session::timer::{Practising, Timer};
use crate::session::{Effect, Event, Facing, Milestone};
use crate::solve::{Solution, SolveError};
use crate::vision::assemble::{self, Pin};
use crate::vision::detect::Look;
use crate::words::{Message, message};

impl Session {
    /// Gives an event to the present leg, and goes on to the next if that ends it.
    pub(super) fn pass_on(&mut self, event: Event) {
        match (&mut self.leg, event) {
            (Leg::Entering(way), Event::Begin) => match std::mem::replace(&mut **way, WayIn::Camera) {
                WayIn::Camera => self.scan(),
                WayIn::Drill => self.drill(),
                WayIn::Timer(practising) => self.time_solves(*practising),
                WayIn::Known(cube, paint) => {
                    self.paint = paint;
                    self.go_on_with(Known::in_any_grip(cube));
                }
                WayIn::Paint(stickers, paint) => {
                    self.paint = paint;
                    self.paint(stickers);
                }
                WayIn::Check(cube, paint) => {
                    self.paint = paint.clone();
                    self.hand_over(Painting::of_whole(cube, paint));
                }
                WayIn::Plan(place) => {
                    self.wishes.camera = self.wishes.camera.min(CameraRole::OnCall);
                    let guide = Guide::new(*place, self.wishes.guide.unwrap_or_default(), false);
                    let coach = Coach::new(guide, self.wishes.camera, self.watching.clone());
                    self.enter(Leg::Guiding(Box::new(coach)));
                }
                WayIn::CarryOn(left) => {
                    let mirrored = left.setup().and_then(|setup| setup.mirrored);
                    self.carry_on(left, Watching { mirrored, ..self.watching.clone() });
                }
            },
            (Leg::Starting(_), Event::Begin) => self.effects.push(Effect::Survey),
            (Leg::Starting(start), Event::Surveyed(survey)) => {
                self.effects.extend(start.take_stock(*survey, self.school.weakest().is_some()))
            }
            (Leg::Starting(start), Event::Key(key)) => match start.press(key, &mut self.effects) {
                Some(Chosen::Solve) => self.take_up_new_cube(Session::scan),
                Some(Chosen::Learn) => self.take_up_new_cube(|session| {
                    session.wishes.learns = true;
                    session.scan();
                }),
                Some(Chosen::Drill) => self.take_up_new_cube(Session::drill),
                Some(Chosen::Timer) => self.time_solves(Practising::default()),
                Some(Chosen::Paint) => self.take_up_new_cube(|session| session.paint(Stickers([None; 54]))),
                Some(Chosen::Calibrate) => {
                    self.enter(Leg::Calibrating(Box::new(Calibrating::new(None, &[]))))
                }
                Some(Chosen::CarryOn(index)) => {
                    let (left, watching) = start.unfinished(index);
                    self.effects.push(Effect::TakeUp(Some(index)));
                    self.carry_on(left, watching);
                }
                Some(Chosen::Quit) => self.end(),
                Some(Chosen::Camera | Chosen::Voice | Chosen::Language) | None => {}
            },
            (Leg::Scanning(scan), Event::Key(Key::Char('p'))) if scan.offers_painting() => {
                let stickers = scan.net().stickers;
                self.paint = scan.paint();
                self.paint(stickers);
            }
            (Leg::Scanning(scan), event) => {
                let is_left = matches!(event, Event::Key(Key::Char('q') | Key::Escape));
                self.effects.extend(scan.step(self.now, event));
                if scan.is_over() {
                    // Such a camera takes one of the hands that turn the cube.
                    if scan.facing() == Facing::Away {
                        self.wishes.camera = self.wishes.camera.min(CameraRole::OnCall);
                    }
                    let scanned = scan.result();
                    self.after_scan(scanned, is_left);
                }
            }
            (Leg::Calibrating(calibrating), event) if !calibrating.is_over() => {
                self.effects.extend(calibrating.step(self.now, event));
                if calibrating.is_over() && self.has_start_screen && !self.has_quit {
                    let looks = calibrating.shown().to_vec();
                    self.calibrate(&looks);
                }
            }
            (Leg::Painting(painting), Event::Begin) => self.effects.extend(painting.begin()),
            (Leg::Painting(painting), Event::Key(key)) => match (key, painting.cube()) {
                (Key::Char('q') | Key::Escape | Key::Quit, _) => self.end(),
                (Key::Char('s'), _) if self.paused.is_some() => self.scan(),
                // What has been painted stays, as an earlier cube.
                (Key::Char('s'), _) => self.take_up_another(),
                (Key::Enter, Some(cube)) => self.amend(Known::in_any_grip(cube)),
                _ => self.effects.extend(painting.press(key)),
            },
            (Leg::Curing(curing), event) => {
                self.effects.extend(curing.step(self.now, event));
                match curing.outcome() {
                    Some(Cured::Solvable(cube, is_in_hand)) => {
                        self.amend(Known { is_in_hand, ..Known::in_any_grip(cube) })
                    }
                    Some(Cured::Unknown) => self.enter_saying(message!("cure-rescan"), Session::scan),
                    Some(Cured::Abandoned) => self.end(),
                    None => {}
                }
            }
            (Leg::Solving(known), Event::Begin) => match known.cube.cube() {
                Some(cube) => self.effects.push(Effect::Solve(Task::Solve {
                    cube,
                    held: known.cube.scheme(),
                    choice: SolverChoice {
                        is_for_hands: self
                            .wishes
                            .guide
                            .is_some_and(|manner| manner.attended || self.wishes.solver.is_for_hands),
                        ..self.wishes.solver
                    },
                })),
                None => self.leg = Leg::Over,
            },
            (Leg::Solving(_), Event::Key(key @ (Key::Enter | Key::Quit | Key::Char('q')))) => {
                self.has_quit |= key != Key::Enter;
                self.effects.push(Effect::Hurry);
            }
            (Leg::Solving(known), Event::Solved(Solved::Solution(solution))) => {
                let known = **known;
                self.guide_through(solution, known);
            }
            (Leg::Guiding(coach), event) => {
                let was_closing = coach.guide().is_closing();
                self.effects.extend(coach.step(self.now, event));
                if coach.guide().ending().is_some() && self.has_start_screen && !self.has_quit {
                    self.return_to_start(Message::NOTHING);
                } else if !was_closing && self.offers_another() {
                    self.effects.push(Effect::Say(message!("another-cube")));
                }
            }
            (Leg::Learning(_), event) => self.pass_to_lesson(event),
            (Leg::Following(follower), event) => self.effects.extend(follower.step(self.now, event)),
            (Leg::Timing(timer), event) => self.effects.extend(timer.step(self.now, event)),
            _ => {}
        }
    }

    fn enter(&mut self, leg: Leg) {
        self.leg = leg;
        self.pass_on(Event::Begin);
    }

    /// Has these words come before the next leg's first, which would otherwise cut them short.
    pub(super) fn enter_saying(&mut self, words: Message, enter: fn(&mut Session)) {
        self.effects.extend([Effect::Hush, Effect::Say(words)]);
        let earlier = std::mem::take(&mut self.effects);
        enter(self);
        self.effects.retain(|effect| !matches!(effect, Effect::Hush));
        self.effects.splice(..0, earlier);
    }

    fn end(&mut self) {
        (self.leg, self.has_quit) = (Leg::Over, true);
    }

    pub(super) fn return_to_start(&mut self, news: Message) {
        self.effects.push(Effect::Hush);
        self.paused = None;
        self.enter(Leg::Starting(Box::new(Start::new(news))));
    }

    pub(super) fn take_up_new_cube(&mut self, begin: fn(&mut Session)) {
        (self.wishes, self.draft) = (self.usual, None);
        (self.paint, self.watching) = (self.scanning.options.profile.paint(), self.scanning.watching());
        self.effects.push(Effect::TakeUp(None));
        begin(self);
    }

    /// Scans a new cube, to be solved or learnt on as the last was.
    pub(super) fn take_up_another(&mut self) {
        let learns = self.wishes.learns;
        self.take_up_new_cube(|_| {});
        self.wishes.learns = learns;
        self.scan();
    }

    fn carry_on(&mut self, left: Unfinished, watching: Watching) {
        (self.wishes, self.watching) = (self.usual, watching);
        if let Some(setup) = left.setup() {
            self.wishes.guide = self.usual.guide.map(|manner| manner.with(setup));
            self.wishes.learns = setup.lesson.is_some();
            if let Some(lesson) = setup.lesson.clone() {
                (self.school.method, self.school.pupil) = lesson;
            }
            self.wishes.camera =
                if setup.watches { self.usual.camera } else { self.usual.camera.min(CameraRole::OnCall) };
        }
        match left {
            Unfinished::Guide(place) => {
                let guide = Guide::new(*place, self.wishes.guide.unwrap_or_default(), false);
                self.enter(Leg::Guiding(Box::new(Coach::resuming(
                    guide,
                    self.wishes.camera,
                    self.watching.clone(),
                ))));
            }
            Unfinished::Draft(draft) => {
                (self.paint, self.draft) = (draft.paint.clone(), Some(*draft.clone()));
                match draft.stickers.whole() {
                    _ if !draft.looks.is_empty() => self.scan_on(draft.looks, draft.pins),
                    Some(cube) => self.go_on_with(Known { is_stored: true, ..Known::in_any_grip(cube) }),
                    None => self.paint(draft.stickers),
                }
            }
        }
    }

    pub(super) fn scan(&mut self) {
        self.scan_on(Vec::new(), Vec::new());
    }

    fn scan_on(&mut self, looks: Vec<Look>, pinned: Vec<Pin>) {
        let mut settings = self.scanning.clone();
        let options = &mut settings.options;
        (options.profile, options.mirror, options.pinned) =
            (self.watching.profile.clone(), self.watching.mirrored, pinned);
        self.enter(Leg::Scanning(Box::new(Scan::new(settings, looks))));
    }

    pub(super) fn paint(&mut self, stickers: Stickers<Option<Colour>>) {
        self.hand_over(Painting::new(stickers, self.paint.clone()));
    }

    /// A camera that hasn't read a cube won't follow it either.
    fn hand_over(&mut self, painting: Painting) {
        self.wishes.camera = self.wishes.camera.min(CameraRole::OnCall);
        self.enter(Leg::Painting(Box::new(painting)));
    }

    fn time_solves(&mut self, practising: Practising) {
        let watching = (self.usual.camera != CameraRole::Absent).then(|| self.scanning.watching());
        let timer = Timer::new(practising, self.scanning.options.profile.paint(), watching);
        self.enter(Leg::Timing(Box::new(timer)));
    }

    fn calibrate(&mut self, looks: &[Look]) {
        match assemble::calibrate(looks, None, self.scanning.options.mirror) {
            Ok(calibration) => {
                self.scanning.options.profile = calibration.profile.clone();
                self.effects.push(Effect::Reached(Milestone::Calibrated(Box::new(calibration.profile))));
                self.return_to_start(calibration.verdict);
            }
            Err(failure) => self.return_to_start(failure.message),
        }
    }

    /// `is_left` is whether the person has broken the scan off.
    fn after_scan(&mut self, scanned: Scanned, is_left: bool) {
        let known = scanned.cube().map(|found| {
            let profile = scanned.reading.profile.clone();
            (self.paint, self.watching) =
                (profile.paint(), Watching { profile, mirrored: Some(found.mirrored) });
            Known {
                is_in_hand: scanned.grip.is_some(),
                ..Known::in_any_grip(found.painted.held(scanned.grip.unwrap_or_default()))
            }
        });
        if let Some(profile) = &scanned.to_remember {
            self.scanning.options.profile = profile.clone();
        }
        self.has_quit |= is_left && self.scanning.reviews;
        self.effects.push(Effect::Reached(Milestone::Scanned(Box::new(scanned))));
        match (known, self.wishes.follow) {
            (Some(known), Some(attended)) if known.cube.cube().is_some() && !self.has_quit => {
                self.leg = Leg::Following(Box::new(Follower::new(
                    known.cube,
                    self.paint.clone(),
                    &self.watching,
                    attended,
                )));
            }
            (Some(known), None) => self.go_on_with(known),
            _ => self.leg = Leg::Over,
        }
    }

    /// Goes on with a cube that is no longer just what a scan has read.
    fn amend(&mut self, known: Known) {
        self.effects.push(Effect::Reached(Milestone::Amended(known.cube, self.paint.clone())));
        self.go_on_with(known);
    }

    fn go_on_with(&mut self, known: Known) {
        if self.wishes.learns && known.cube.cube().is_some() && !self.has_quit {
            return self.learn_on(known);
        }
        if known.cube.cube().is_some() || !self.scanning.reviews || self.has_quit {
            return self.enter(Leg::Solving(Box::new(known)));
        }
        let watching = Some(self.watching.clone()).filter(|_| self.wishes.camera == CameraRole::Watches);
        match Curing::new(known.cube, self.paint.clone(), known.is_in_hand, watching) {
            Some(curing) => self.enter(Leg::Curing(Box::new(curing))),
            None => self.paint(known.cube.map(Some)),
        }
    }

    fn guide_through(&mut self, solution: Result<Solution, SolveError>, known: Known) {
        let coach = solution.as_ref().ok().zip(self.wishes.guide).filter(|_| !self.has_quit).map(
            |(solution, manner)| {
                let guide = Guide::new(
                    Bookmark::of_solution(known.cube, solution, self.paint.clone()),
                    manner,
                    known.is_in_hand,
                );
                let begin = if known.is_stored { Coach::resuming } else { Coach::new };
                begin(guide, self.wishes.camera, self.watching.clone())
            },
        );
        self.effects.push(Effect::Reached(Milestone::Solved(solution, coach.is_some())));
        self.enter(coach.map_or(Leg::Over, |coach| Leg::Guiding(Box::new(coach))));
    }
}
