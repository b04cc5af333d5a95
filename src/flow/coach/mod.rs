//! The guide with a camera: it watches each turn, and scans again when the person is lost.

mod arrow;
mod belief;
mod following;
mod placing;
mod replan;
mod search;
mod sides;
mod trust;

use std::time::Duration;

use self::following::Following;
use self::search::{Finding, Search};
use super::guide::Guide;
use super::scan::{self, Scan};
use super::steady::{Steady, one_cube};
use super::view::{View, as_real};
use super::{Effect, Event, Flow, Happening};
use crate::assemble::Options;
use crate::colour::Profile;
use crate::cube::{Holding, Painted};
use crate::guide::scene::{Key, Scene, Tone};
use crate::vision::Look;

/// A request that gets no answer is made again after this long.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Debug, Default)]
pub struct Eyes {
    /// Whether turns are followed. Otherwise the camera serves "I'm lost" alone.
    pub watch: bool,
    pub profile: Profile,
    /// Whether the frames are mirror images. If unknown, the first clear view decides.
    pub mirrored: Option<bool>,
}

enum Mode {
    Guiding,
    Searching(Search),
    Scanning(Box<Scan>),
}

pub struct Coach {
    guide: Guide,
    eyes: Eyes,
    mode: Mode,
    steady: Steady,
    following: Following,
    /// The newest frame's faces, for drawing.
    newest: Look,
}

impl Coach {
    pub fn new(guide: Guide, eyes: Eyes) -> Coach {
        let following = Following::new(&guide);
        Coach {
            guide,
            eyes,
            mode: Mode::Guiding,
            steady: Steady::at_rest(),
            following,
            newest: Look::default(),
        }
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    fn view(&self, look: &Look) -> View {
        View::new(&as_real(look, self.eyes.mirrored == Some(true)), &self.eyes.profile)
    }

    fn begin_search(&mut self) {
        self.guide.move_on();
        self.guide.effects.push(Effect::Report(Happening::Lost));
        self.guide.remark("I have lost track of the cube. Stop turning its layers.", Tone::Warning);
        self.guide.remark(&sides::request(sides::ANY), Tone::Warning);
        self.steady = Steady::at_rest();
        let as_asked = *self.guide.plan().cube_at(self.guide.asked_to);
        self.mode = Mode::Searching(Search::around([self.following.cube(), as_asked]));
    }

    fn search(&mut self, look: &Look) {
        let view = self.view(look);
        let Mode::Searching(search) = &mut self.mode else { return };
        match search.see(look, view) {
            Finding::Found(cube, grip) => {
                self.guide.is_in_hand = true;
                self.go_on_from(cube, grip);
                self.following.trust.shake();
            }
            // The first view may be the one from before the request, with the answer on its way.
            Finding::NeedsAnotherSide if search.looks.len() == 1 => {}
            Finding::NeedsAnotherSide => self.guide.answer(sides::request(search.side_wanted)),
            Finding::NeedsScan => {
                let looks = std::mem::take(&mut search.looks);
                self.begin_scan(looks);
            }
        }
    }

    fn begin_scan(&mut self, looks: Vec<Look>) {
        let options =
            Options { mirror: self.eyes.mirrored, profile: self.eyes.profile.clone(), ..Options::default() };
        let mut scan = Scan::new(scan::Purpose::Solving, options, self.guide.manner.attended, looks);
        self.guide.move_on();
        self.guide.remark("Let's scan the cube as it is now.", Tone::Plain);
        self.guide.effects.extend(scan.step(self.guide.now, Event::Begin));
        self.mode = Mode::Scanning(Box::new(scan));
        self.end_scan_if_over();
    }

    fn end_scan_if_over(&mut self) {
        let Mode::Scanning(scan) = &self.mode else { return };
        if !scan.is_over() {
            return;
        }
        let Some(found) = scan.cube().filter(|found| found.painted.cube().is_some()) else {
            self.mode = Mode::Guiding;
            self.guide.answer("Back to the guide.".to_owned());
            return self.ask_again();
        };
        (self.eyes.mirrored, self.eyes.profile) = (Some(found.mirrored), scan.reading().profile.clone());
        let in_hand = found.painted.held(scan.grip().unwrap_or_default());
        let home = self.guide.plan().cube_at(0).scheme();
        let to_home = Holding::all().find(|&turn| in_hand.held(turn).scheme() == home).unwrap_or_default();
        self.guide.is_in_hand = scan.grip().is_some();
        self.go_on_from(in_hand.held(to_home), to_home.inverse());
    }

    /// Takes up the guide again with the cube, in the home grip, as it was found.
    fn go_on_from(&mut self, cube: Painted, grip: Holding) {
        (self.mode, self.steady) = (Mode::Guiding, Steady::at_rest());
        self.guide.move_on();
        if cube != *self.guide.plan().cube_at(self.guide.place.at) {
            let Some(replanned) = replan::replan(&self.guide.place, cube) else {
                self.guide.preface("These moves are not for that cube.", Tone::Warning);
                return self.ask_again();
            };
            self.guide.take_up(replanned.plan, 0);
        }
        self.guide.place.grip = grip;
        self.guide.linger = None;
        self.guide.preface("I have it again.", Tone::Plain);
        self.guide.state_grip();
        self.await_view();
    }

    /// Shows the next instruction, and leaves it to the first view to have it said.
    fn await_view(&mut self) {
        self.guide.skip_needless_regrips();
        self.following = Following::new(&self.guide);
        if self.eyes.watch && !self.guide.is_at_end() {
            self.guide.put_up(self.guide.natural_end());
        } else {
            self.guide.go_on();
        }
    }

    fn ask_again(&mut self) {
        self.steady = Steady::at_rest();
        if !self.guide.is_closing() {
            self.guide.go_on();
        }
    }

    fn saw(&mut self, look: Look) {
        let settled = self.steady.push(self.guide.now, &look);
        self.newest = look;
        match (&self.mode, settled) {
            (Mode::Searching(_), Some(settled)) if settled.is_new => self.search(&settled.look),
            (Mode::Guiding, settled) if self.eyes.watch && !self.guide.is_closing() => {
                if let Some(settled) = settled {
                    self.learn_mirroring(&settled.look);
                    self.following.see(self.view(&settled.look), &self.guide, &mut self.eyes.profile);
                }
                if self.following.is_lost(&self.steady, &self.guide) {
                    return self.begin_search();
                }
                self.following.consider(&self.steady, &mut self.guide);
            }
            _ => {}
        }
    }

    /// Decides once a view fits the cube one way round and clearly not the other.
    fn learn_mirroring(&mut self, look: &Look) {
        if self.eyes.mirrored.is_some() {
            return;
        }
        let [plain, mirrored] = [false, true].map(|mirrored| {
            let view = View::new(&as_real(look, mirrored), &self.eyes.profile);
            view.best_pose(&self.following.cube(), f32::INFINITY).map_or(f32::INFINITY, |(_, misfit)| misfit)
        });
        if plain.min(mirrored) < 4.0 && (plain - mirrored).abs() > 8.0 {
            self.eyes.mirrored = Some(mirrored < plain);
        }
    }

    /// Passes a key or the time to the guide, and believes what the guide makes of it.
    fn relay(&mut self, event: Event) {
        let before = self.guide.place.at;
        let effects = self.guide.step(self.guide.now, event);
        self.guide.effects.extend(effects);
        if self.guide.place.at != before {
            self.mode = Mode::Guiding;
            self.following.take_word_of(&self.guide);
        }
    }
}

impl Flow for Coach {
    fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.guide.now = now;
        match (&mut self.mode, event) {
            (_, Event::Key(Key::Quit)) => self.guide.stop(),
            (Mode::Guiding, Event::NoMoreFrames) => self.following.conclude(&mut self.guide),
            (_, Event::NoMoreFrames) => self.guide.stop(),
            (Mode::Scanning(scan), event) => {
                self.guide.effects.extend(scan.step(now, event));
                self.end_scan_if_over();
            }
            (_, Event::Key(Key::Char('l'))) => {
                self.guide.effects.push(Effect::Report(Happening::Lost));
                self.begin_scan(Vec::new());
            }
            (_, Event::Saw(look)) => self.saw(one_cube(&look)),
            (Mode::Searching(search), Event::Tick { speaking }) => {
                let patience = if search.looks.len() == 1 { PATIENCE / 3 } else { PATIENCE };
                if speaking {
                    self.guide.quiet_since = now;
                } else if now > self.guide.quiet_since + patience {
                    self.guide.answer(sides::request(search.side_wanted));
                }
            }
            (_, Event::Tick { speaking }) => {
                self.relay(Event::Tick { speaking });
                if self.eyes.watch && !self.guide.is_closing() {
                    self.following.prompt_if_idle(&mut self.guide);
                }
            }
            (_, Event::Begin) if self.eyes.watch => {
                self.guide.open();
                self.await_view();
            }
            (_, event @ (Event::Begin | Event::Key(_))) => self.relay(event),
        }
        self.guide.take_effects()
    }

    fn scene(&self) -> Scene {
        if let Mode::Scanning(scan) = &self.mode {
            return scan.scene();
        }
        let mut scene = self.guide.scene();
        scene.keys.insert(scene.keys.len() - 1, ("L", "I'm lost"));
        scene.marks = scan::marks(&self.newest, &self.eyes.profile, self.steady.progress());
        if let Mode::Searching(search) = &self.mode {
            (scene.headline, scene.detail) =
                (sides::request(search.side_wanted), "I have lost track of the cube.".to_owned());
        } else if self.steady.progress() >= 1.0 {
            self.following.draw_arrows(&mut scene.marks, &self.guide, self.eyes.mirrored == Some(true));
        }
        scene
    }

    fn is_over(&self) -> bool {
        self.guide.is_over()
    }

    fn wants_frames(&self) -> bool {
        self.eyes.watch || matches!(self.mode, Mode::Scanning(_))
    }
}
