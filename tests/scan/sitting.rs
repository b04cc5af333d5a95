//! A live session with someone at the keys.

use std::sync::Arc;
use std::time::Duration;

use cubesight::Solver;
use cubesight::internals::cube::Painted;
use cubesight::internals::session::draft::Draft;
use cubesight::internals::session::scan::{ScanSettings, Scanned};
use cubesight::internals::session::scene::{Body, Key, Net};
use cubesight::internals::session::start::Unfinished;
use cubesight::internals::session::{Effect, Event, Milestone, Session, Wishes};
use cubesight::internals::vision::detect::Look;
use image::{Rgb, RgbImage};
use testkit::render::{self, Pose, Setting, Shot};

use crate::is_same_cube;

pub struct Sitting {
    pub session: Session,
    now: Duration,
    pub setting: Setting,
    pub scanned: Option<Scanned>,
    pub found: Option<Painted>,
    /// The faces that calibrating has ended with.
    pub shown: Vec<Look>,
    /// What a desktop would have stored of the cube in hand, and all that has been said.
    pub kept: Option<Unfinished>,
    pub said: String,
}

impl Sitting {
    pub fn new() -> Sitting {
        let settings =
            ScanSettings { takes_frames: true, attended: true, learns: true, ..ScanSettings::default() };
        Sitting::at(Session::scanning(settings, Vec::new(), Wishes::default()))
    }

    pub fn at(session: Session) -> Sitting {
        let setting = Setting::default();
        let mut sitting = Sitting {
            session,
            now: Duration::ZERO,
            setting,
            scanned: None,
            found: None,
            shown: Vec::new(),
            kept: None,
            said: String::new(),
        };
        sitting.step(Event::Begin);
        sitting
    }

    pub fn step(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.session.step(self.now, event);
        for effect in &effects {
            match effect {
                Effect::Reached(Milestone::Scanned(scanned)) => {
                    self.found = scanned.cube().map(|found| found.painted);
                    self.scanned = Some(*scanned.clone());
                }
                Effect::Reached(Milestone::Shown(looks)) => self.shown.clone_from(looks),
                Effect::Say(words) => self.said += &format!("{words}\n"),
                Effect::Mark(place) => self.kept = place.clone().map(Unfinished::Guide),
                Effect::Draft(draft) => {
                    let draft = Draft { setup: Some(self.session.setup()), ..*draft.clone() };
                    let stored = Draft::decode(std::str::from_utf8(&draft.encode()).unwrap()).unwrap();
                    self.kept = Some(Unfinished::Draft(Box::new(stored)));
                }
                Effect::Solve(task) => drop(self.step(Event::Solved(task.clone().run(Solver::new())))),
                _ => {}
            }
        }
        effects
    }

    pub fn frames(&mut self, image: RgbImage, count: usize) -> Vec<Effect> {
        let image = Arc::new(image);
        let mut frame = |_| {
            self.now += Duration::from_secs(1) / 30;
            [self.step(Event::Frame(Arc::clone(&image))), self.step(Event::Tick { speaking: false })].concat()
        };
        (0..count).flat_map(&mut frame).collect()
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.step(Event::Tick { speaking: false });
        }
    }

    pub fn put_the_cube_down(&mut self) {
        self.frames(RgbImage::from_pixel(160, 120, Rgb([120; 3])), 30);
    }

    pub fn show_at(&mut self, held: Painted, pose: Pose, frames: usize) -> Vec<Effect> {
        self.frames(render::draw(&Shot { pose, ..Shot::of(held) }, &self.setting).image, frames)
    }

    /// Shows the front face for half a second, after a second with no cube in view.
    pub fn show(&mut self, held: Painted) -> Vec<Effect> {
        self.put_the_cube_down();
        self.show_at(held, Pose::default(), 15)
    }

    pub fn press(&mut self, keys: &str) {
        keys.chars().for_each(|key| drop(self.step(Event::Key(Key::Char(key)))));
    }

    pub fn headline(&self) -> String {
        self.session.scene().unwrap().headline.to_string()
    }

    pub fn detail(&self) -> String {
        self.session.scene().unwrap().detail.to_string()
    }

    pub fn net(&self) -> Net {
        let (Body::Scan(net) | Body::Sheet(net)) = self.session.scene().unwrap().body else {
            panic!("no net is shown")
        };
        net
    }

    pub fn faces_known(&self) -> usize {
        self.net().stickers.0.iter().flatten().count() / 9
    }

    pub fn has_found(&self, cube: &Painted) -> bool {
        self.found.is_some_and(|found| is_same_cube(&found, cube))
    }
}
