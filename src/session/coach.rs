//! The guide with a camera: it has each turn watched, and scans again when the person is lost.

use std::time::Duration;

use image::RgbImage;

use super::curing::{Cured, Curing};
use super::guide::Guide;
use super::plan::Action;
use super::scan::{self, Scan, ScanSettings};
use super::scene::{Key, Scene};
use super::solving::Solved;
use super::steady::Steady;
use super::view::{View, as_real};
use super::watch::{self, Finding, Observation, PATIENCE, Recovery, Watcher};
use super::{Effect, Event, Happening};
use crate::cube::{Grip, Painted};
use crate::vision::assemble::Options;
use crate::vision::colour::Profile;
use crate::vision::detect::{FaceTracker, Look};
use crate::words::message;

/// People who are used to the keys press one after each move, within this time. Guessed.
const KEY_AFTER_A_MOVE: Duration = Duration::from_secs(2);

/// What a camera does while the person is guided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum CameraRole {
    #[default]
    Absent,
    /// It is off until the person says that they are lost.
    OnCall,
    Watches,
}

/// What is known of how the cube looks to the camera.
#[derive(Clone, Debug, Default)]
pub struct Watching {
    pub profile: Profile,
    /// Whether the frames are mirror images. If unknown, the cube's colours tell.
    pub mirrored: Option<bool>,
}

enum Activity {
    Guiding,
    Recovering(Recovery),
    Scanning(Box<Scan>),
    /// A corner can be twisted in mid-solve.
    Curing(Box<Curing>),
}

pub struct Coach {
    guide: Guide,
    camera: CameraRole,
    watching: Watching,
    activity: Activity,
    /// Whether the place is a stored one, which the cube may have left since.
    is_resumed: bool,
    /// These two serve the recovery, and the first also the check at the end.
    face_tracker: FaceTracker,
    steady: Steady,
    watcher: Watcher,
    /// The newest frame's size and, while recovering, its faces.
    newest: Look,
    now: Duration,
    /// The last cube of which the watcher was sure.
    last_known: Painted,
    /// When a face was last in view while recovering.
    saw_face_at: Duration,
    /// When the camera last saw a move made, right or wrong.
    saw_move_at: Option<Duration>,
    effects: Vec<Effect>,
}

impl Coach {
    pub fn new(guide: Guide, camera: CameraRole, watching: Watching) -> Coach {
        Coach {
            watcher: watcher_at(&guide, &watching, Duration::ZERO),
            is_resumed: false,
            saw_face_at: Duration::ZERO,
            saw_move_at: None,
            last_known: *guide.place().plan.cube_at(guide.place().at),
            guide,
            camera,
            watching,
            activity: Activity::Guiding,
            face_tracker: FaceTracker::default(),
            steady: Steady::at_rest(),
            newest: Look::default(),
            now: Duration::ZERO,
            effects: Vec::new(),
        }
    }

    /// Goes on from a stored place, once the camera or else the person has checked the cube.
    pub fn resuming(guide: Guide, camera: CameraRole, watching: Watching) -> Coach {
        Coach { is_resumed: true, ..Coach::new(guide, camera, watching) }
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    pub fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        self.guide.set_time(now);
        match (&mut self.activity, event) {
            (_, Event::Begin) => self.begin(),
            (Activity::Guiding, Event::NoMoreFrames) => self.guide.conclude(&self.watcher),
            (_, Event::Key(Key::Quit) | Event::NoMoreFrames) => self.guide.stop(),
            (Activity::Scanning(_), event) => self.scan(event),
            (Activity::Curing(_), event) => self.cure(event),
            (_, Event::Key(key)) => self.press(key),
            (_, Event::Frame(frame)) => self.see(&frame),
            (Activity::Recovering(recovery), Event::Tick { speaking }) => {
                let patience = if recovery.looks.len() == 1 { PATIENCE / 3 } else { PATIENCE };
                self.guide.remind(recovery.side_wanted.request(), patience, self.saw_face_at, speaking);
            }
            (Activity::Guiding, Event::Tick { speaking }) => {
                let is_unseen = self.is_watching() && self.watcher.sight().is_none();
                self.follow_guide(|guide| guide.tick(speaking, is_unseen));
                if self.is_watching() && !self.guide.awaits_plan() {
                    self.guide.prompt_if_idle(&self.watcher);
                }
            }
            (_, Event::Solved(Solved::Plan { ticket, replanned })) => {
                self.guide.receive_plan(ticket, replanned, &self.watcher)
            }
            (_, Event::Solved(Solved::Solution(_)) | Event::Answer(_) | Event::Surveyed(_)) => {}
            (_, Event::Cut | Event::Facing(_) | Event::Recalled(_) | Event::Scrambled(_)) => {}
        }

        self.effects.extend(self.guide.take_effects());
        std::mem::take(&mut self.effects)
    }

    fn begin(&mut self) {
        match (self.is_resumed, self.camera) {
            (false, camera) => self.guide.begin(camera == CameraRole::Watches),
            (true, CameraRole::Watches) => {
                self.guide.begin_by_looking();
                // The move that was on show may have been made before they left.
                self.begin_recovery(*self.guide.place().plan.cube_at(self.guide.place().at + 1));
            }
            (true, camera) => self.guide.begin_by_asking(camera == CameraRole::OnCall),
        }
        self.watcher = watcher_at(&self.guide, &self.watching, self.now);
    }

    fn press(&mut self, key: Key) {
        let is_lost = key == Key::Char('l') || key == Key::Char('n') && self.guide.is_asking_if_it_matches();
        let is_seen = self.is_watching()
            && matches!(self.activity, Activity::Guiding)
            && self.watcher.sight().is_some();
        if is_lost && self.camera != CameraRole::Absent {
            self.effects.push(Effect::Report(Happening::Lost));
            self.begin_scan(Vec::new());
        } else if key.is_next() && self.is_echo() {
            self.saw_move_at = None;
        } else if key.is_next() && is_seen && self.guide.is_asking_if_ready() {
            self.guide.set_off(&self.watcher);
        } else {
            self.follow_guide(|guide| guide.press(key));
        }
    }

    /// Whether a key for the next move would only repeat what the camera has just seen.
    fn is_echo(&self) -> bool {
        self.saw_move_at.is_some_and(|at| self.now < at + KEY_AFTER_A_MOVE)
    }

    fn is_watching(&self) -> bool {
        self.camera == CameraRole::Watches && !self.guide.is_closing()
    }

    /// Gives the guide a key or the time, and believes what it makes of that.
    fn follow_guide(&mut self, give: impl FnOnce(&mut Guide)) {
        give(&mut self.guide);
        let is_recovering = matches!(self.activity, Activity::Recovering(_));
        if self.guide.take_given_word() || is_recovering && !self.guide.is_put_off() {
            if is_recovering {
                self.activity = Activity::Guiding;
                self.watcher = watcher_at(&self.guide, &self.watching, self.now).wary();
            }
            self.watcher.take_word_of(self.guide.place(), self.now);
            self.saw_move_at = None;
        }
    }

    fn view(&self, look: &Look) -> View {
        View::new(&as_real(look, self.watching.mirrored == Some(true)), &self.watching.profile)
    }

    fn see(&mut self, frame: &RgbImage) {
        if let Activity::Recovering(_) = self.activity {
            self.newest = self.face_tracker.look(frame).main_cube();
            if !self.newest.faces.is_empty() {
                self.saw_face_at = self.now;
            }
            if let Some(settled) = self.steady.push(self.now, &self.newest).filter(|settled| settled.is_new) {
                self.recover(&settled.look);
            }
        } else if self.is_watching() {
            self.newest = Look { size: frame.dimensions().into(), ..Look::default() };
            self.watcher.see(self.now, frame, &self.guide.expectation());
            self.check_the_end(frame);
            if !self.guide.awaits_plan() {
                self.act_on_what_is_seen();
            }
        }
    }

    /// The tracker sees what it expects, and may take a wrong row for the next face. So a cube is called
    /// solved only if the scan's detector, which expects nothing, agrees. Nor is one blamed that it sees solved.
    fn check_the_end(&mut self, frame: &RgbImage) {
        let place = self.guide.place();
        if place.is_at_end() || self.watcher.sees_the_end_of(&place.plan) {
            let look = self.face_tracker.look(frame).main_cube();
            if !look.faces.is_empty() {
                self.watcher.take_second_opinion(&self.view(&look), place, self.now);
            }
        }
    }

    fn act_on_what_is_seen(&mut self) {
        let expected = self.guide.expectation();
        let was_at = expected.place.at;
        let Some(observation) = self.watcher.observe(self.now, &expected) else { return };
        if let Observation::Lost = observation {
            self.begin_recovery(*expected.place.plan.cube_at(expected.asked_to));
        } else if !matches!(observation, Observation::Unsure { .. }) {
            self.last_known = self.watcher.cube();
            self.watching.mirrored =
                self.watcher.sight().map(|sight| sight.mirrored).or(self.watching.mirrored);
        }
        self.guide.act_on(observation, &self.watcher);
        if self.guide.place().at > was_at
            || matches!(observation, Observation::Slipped(_) | Observation::Undone)
        {
            self.saw_move_at = Some(self.now);
        }
    }

    /// Looks for the cube near the last that was known, and near this one.
    fn begin_recovery(&mut self, as_asked: Painted) {
        self.activity = Activity::Recovering(Recovery::around([self.last_known, as_asked]));
        (self.steady, self.saw_face_at) = (Steady::at_rest(), self.now);
    }

    fn recover(&mut self, look: &Look) {
        let view = self.view(look);
        let Activity::Recovering(recovery) = &mut self.activity else { return };
        match recovery.see(look, view) {
            Finding::Found(cube, grip) => {
                let grip = grip.then(self.watcher.seat());
                self.watcher = Watcher::new(cube, grip, &self.watching, self.now).wary();
                self.go_on_from(cube, grip, true);
            }
            // The first view may be the one from before the request, with the answer on its way.
            Finding::NeedsAnotherSide if recovery.looks.len() == 1 => {}
            Finding::NeedsAnotherSide => self.guide.ask_for_view(recovery.side_wanted.request()),
            Finding::NeedsScan => {
                let looks = std::mem::take(&mut recovery.looks);
                self.begin_scan(looks);
            }
        }
    }

    fn begin_scan(&mut self, looks: Vec<Look>) {
        let settings = ScanSettings {
            options: Options {
                mirror: self.watching.mirrored,
                profile: self.watching.profile.clone(),
                ..Options::default()
            },
            takes_frames: true,
            attended: self.guide.manner().attended,
            keeps_grip: true,
            ..ScanSettings::default()
        };
        self.guide.answer(message!("coach-scan-again"));
        self.effects.extend(self.guide.take_effects());
        self.activity = Activity::Scanning(Box::new(Scan::new(settings, looks)));
        self.scan(Event::Begin);
    }

    fn scan(&mut self, event: Event) {
        let Activity::Scanning(scan) = &mut self.activity else { return };
        self.effects.extend(scan.step(self.now, event));
        let can_cure = scan.is_impossible() && self.guide.manner().attended;
        if !scan.is_over() && !can_cure {
            return;
        }
        let scanned = scan.result();
        let Some(found) = scanned.cube() else { return self.give_up_looking() };
        let watching = Watching { profile: scanned.reading.profile.clone(), mirrored: Some(found.mirrored) };
        let (cube, is_in_hand) =
            (found.painted.held(scanned.grip.unwrap_or_default()), scanned.grip.is_some());
        let paint = self.guide.place().paint.clone();
        if cube.cube().is_some() {
            self.watching = watching;
            self.go_on_with(cube, is_in_hand);
        } else if let Some(curing) = Curing::new(cube, paint, is_in_hand, Some(watching)).filter(|_| can_cure)
        {
            self.activity = Activity::Curing(Box::new(curing));
            self.cure(Event::Begin);
        } else if scan.is_over() {
            self.give_up_looking();
        }
    }

    fn cure(&mut self, event: Event) {
        let Activity::Curing(curing) = &mut self.activity else { return };
        self.effects.extend(curing.step(self.now, event));
        match curing.outcome() {
            Some(Cured::Solvable(cube, is_in_hand)) => self.go_on_with(cube, is_in_hand),
            Some(Cured::Unknown) => self.begin_scan(Vec::new()),
            Some(Cured::Abandoned) => self.guide.stop(),
            None => {}
        }
    }

    fn give_up_looking(&mut self) {
        self.activity = Activity::Guiding;
        self.watcher = watcher_at(&self.guide, &self.watching, self.now).wary();
        self.guide.give_up_looking();
    }

    /// Goes on with a cube that has been seen whole, as it is held.
    fn go_on_with(&mut self, held: Painted, is_in_hand: bool) {
        let to_home =
            held.scheme().regrip_to(self.guide.place().plan.cube_at(0).scheme()).unwrap_or_default();
        let (cube, grip) = (held.held(to_home), to_home.inverse().then(self.watcher.seat()));
        self.watcher = Watcher::new(cube, grip, &self.watching, self.now);
        self.go_on_from(cube, grip, is_in_hand);
    }

    fn go_on_from(&mut self, cube: Painted, grip: Grip, is_in_hand: bool) {
        self.activity = Activity::Guiding;
        self.last_known = cube;
        self.guide.go_on_from(cube, grip, is_in_hand, self.camera == CameraRole::Watches);
    }

    pub fn scene(&self) -> Scene {
        match &self.activity {
            Activity::Scanning(scan) => return scan.scene(),
            Activity::Curing(curing) => return curing.scene(),
            Activity::Guiding | Activity::Recovering(_) => {}
        }
        let mut scene = self.guide.scene(self.camera != CameraRole::Absent);
        if let Activity::Recovering(_) = self.activity {
            scene.marks = scan::marks(&self.newest, &self.watching.profile, self.steady.progress());
        } else if let Some(sight) = self.watcher.sight().filter(|_| self.is_watching()) {
            let place = self.guide.place();
            let turn = match self.guide.item_on_show().map(|item| item.action) {
                Some(Action::Turn(turn)) if self.watcher.cube() == *place.plan.cube_at(place.at) => {
                    Some(turn)
                }
                _ => None,
            };
            scene.marks = watch::marks(&sight, self.newest.size, turn);
        }
        scene
    }

    pub fn wants_frames(&self) -> bool {
        self.camera == CameraRole::Watches
            || matches!(self.activity, Activity::Scanning(_) | Activity::Curing(_))
    }
}

fn watcher_at(guide: &Guide, watching: &Watching, now: Duration) -> Watcher {
    let place = guide.place();
    Watcher::new(*place.plan.cube_at(place.at), place.grip, watching, now)
}
