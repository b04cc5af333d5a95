//! The one loop that feeds events to a flow and carries out its effects.

#[cfg(feature = "live")]
mod eye;

#[cfg(feature = "live")]
pub use eye::{Eye, Source};

use std::io::IsTerminal;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::devices::speaker::{Chime, Speaker};
use crate::failure::Failure;
use crate::flow::{Effect, Event, Flow, Happening, Sound};
use crate::guide::bookmark::Bookmark;
use crate::guide::scene::Key;
use crate::interrupt;
use crate::screen::terminal::{self, Terminal};
#[cfg(feature = "live")]
use crate::screen::window::{self, WindowLink};

/// The longest that a key or the clock goes unnoticed.
const TICK: Duration = Duration::from_millis(40);

/// Where a flow's scenes are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// For scripts.
    Nowhere,
    /// As lines on standard error, with no keys: for recordings.
    Log,
    /// As lines, with keys: for screen readers.
    Lines,
    Terminal,
    /// With lines beside it, or in the terminal if there is no display.
    Window,
}

pub struct Setup {
    pub showing: Showing,
    pub speaker: Option<Speaker>,
    pub chimes: bool,
}

/// The devices that flows are played on.
pub struct Stage {
    #[cfg(feature = "live")]
    pub eye: Eye,
    /// Whether the guide's place is stored for `--resume`.
    pub keeps_place: bool,
    /// Whether a person who has asked for no speech still hears the chimes.
    chimes: bool,
    /// Trouble that stopped nothing, such as a missing voice.
    pub troubles: Vec<Failure>,
    showing: Showing,
    #[cfg(feature = "live")]
    window: Option<WindowLink>,
    speaker: Option<Speaker>,
    keys: (Sender<Key>, Receiver<Key>),
    started: Instant,
    is_quitting: bool,
}

/// Runs `work` with a stage. Call it on the main thread, which a window needs for itself.
pub fn with_stage<T: Send>(
    Setup { showing, speaker, chimes }: Setup,
    work: impl FnOnce(Stage) -> T + Send,
) -> T {
    interrupt::watch();
    let stage = Stage {
        #[cfg(feature = "live")]
        eye: Eye::default(),
        keeps_place: false,
        chimes,
        troubles: Vec::new(),
        showing: if showing == Showing::Window { Showing::Terminal } else { showing },
        #[cfg(feature = "live")]
        window: None,
        speaker,
        keys: mpsc::channel(),
        started: Instant::now(),
        is_quitting: false,
    };
    #[cfg(feature = "live")]
    if showing == Showing::Window {
        return window::run(stage.key_sink(), move |window| {
            let showing = if window.is_some() { Showing::Window } else { Showing::Terminal };
            work(Stage { window, showing, ..stage })
        });
    }
    work(stage)
}

impl Stage {
    /// Whether someone can press keys and see a screen.
    pub fn is_attended(&self) -> bool {
        match self.showing {
            Showing::Nowhere | Showing::Log => false,
            Showing::Lines | Showing::Terminal => terminal::is_attended(),
            Showing::Window => true,
        }
    }

    /// Whether the words stay in the terminal once they have been shown.
    pub fn leaves_lines(&self) -> bool {
        !matches!(self.showing, Showing::Nowhere | Showing::Terminal) && std::io::stderr().is_terminal()
    }

    /// Whether the person has asked to leave the program, not just one flow.
    pub fn is_quitting(&self) -> bool {
        self.is_quitting
    }

    /// Whether frames and time come from a recording.
    pub fn is_replaying(&self) -> bool {
        #[cfg(feature = "live")]
        return self.eye.recorded_time().is_some();
        #[cfg(not(feature = "live"))]
        false
    }

    fn key_sink(&self) -> impl Fn(Key) + Send + 'static {
        let sender = self.keys.0.clone();
        // A key that comes after the stage has closed has nobody to go to.
        move |key| _ = sender.send(key)
    }

    fn open_terminal(&self) -> Option<Terminal> {
        match self.showing {
            Showing::Nowhere => None,
            Showing::Terminal => Some(Terminal::open(self.key_sink())),
            Showing::Log | Showing::Lines | Showing::Window => Some(Terminal::open_plain(self.key_sink())),
        }
    }

    fn now(&self) -> Duration {
        #[cfg(feature = "live")]
        if let Some(recorded) = self.eye.recorded_time() {
            return recorded;
        }
        self.started.elapsed()
    }

    /// Plays a flow to its end, or for at most `limit`. `report` returns whether anyone still listens.
    ///
    /// On an error the flow keeps what it has learnt.
    pub fn play(
        &mut self,
        flow: &mut impl Flow,
        limit: Option<Duration>,
        report: &mut dyn FnMut(Happening) -> Result<bool, Failure>,
    ) -> Result<(), Failure> {
        let (mut terminal, began) = (self.open_terminal(), Instant::now());
        let mut events = vec![Event::Begin];
        #[cfg(feature = "live")]
        events.extend(self.look(flow, true)?);
        loop {
            let mut is_busy = false;
            for event in events {
                if flow.is_over() {
                    break;
                }
                self.is_quitting |= matches!(event, Event::Key(Key::Quit));
                for effect in flow.step(self.now(), event) {
                    is_busy = true;
                    if !self.carry_out(effect, report)? {
                        return Ok(());
                    }
                }
            }
            self.show(flow, &mut terminal);
            if flow.is_over() || limit.is_some_and(|limit| began.elapsed() >= limit) {
                return Ok(());
            }
            events = self.wait(flow, if is_busy { Duration::ZERO } else { TICK })?;
        }
    }

    fn wait(&mut self, flow: &impl Flow, longest: Duration) -> Result<Vec<Event>, Failure> {
        let mut events = Vec::new();
        #[cfg(feature = "live")]
        events.extend(self.look(flow, false)?);
        // Waiting for a frame is waiting enough.
        let longest = if cfg!(feature = "live") && flow.wants_frames() { Duration::ZERO } else { longest };
        events.extend(
            self.keys.1.recv_timeout(longest).into_iter().chain(self.keys.1.try_iter()).map(Event::Key),
        );
        if interrupt::is_requested() {
            interrupt::clear();
            events.push(Event::Key(Key::Quit));
        }
        events.push(Event::Tick { speaking: self.speaker.as_ref().is_some_and(Speaker::is_busy) });
        Ok(events)
    }

    /// With `is_first`, waits until a camera that the flow can't do without has answered, so that
    /// nobody is asked to show a cube to a camera that isn't there.
    #[cfg(feature = "live")]
    fn look(&mut self, flow: &impl Flow, is_first: bool) -> Result<Option<Event>, Failure> {
        if !flow.wants_frames() {
            self.eye.close();
            return Ok(None);
        }
        loop {
            match self.eye.next(TICK) {
                Ok(None) if is_first && !self.eye.has_seen() && !interrupt::is_requested() => {}
                Ok(event) => return Ok(event),
                Err(failure) if !self.is_attended() || is_first && !self.eye.has_seen() => {
                    return Err(failure);
                }
                Err(failure) => {
                    self.speaker.iter().for_each(|speaker| speaker.say(&failure.message));
                    return Ok(None);
                }
            }
        }
    }

    fn carry_out(
        &mut self,
        effect: Effect,
        report: &mut dyn FnMut(Happening) -> Result<bool, Failure>,
    ) -> Result<bool, Failure> {
        let speaker = self.speaker.as_ref();
        match effect {
            Effect::Hush => speaker.into_iter().for_each(Speaker::interrupt),
            Effect::Say(text) => {
                speaker.into_iter().for_each(|speaker| speaker.say(&text));
                return report(Happening::Say { text });
            }
            Effect::Sound(sound) => self.chime(sound),
            Effect::Report(happening) => return report(happening),
            #[cfg(feature = "live")]
            Effect::KeepFrames(takes) => self.eye.keep_frames(&takes),
            Effect::Mark(place) if self.keeps_place => {
                if let Err(failure) = place.map_or_else(Bookmark::forget, |place| place.save()) {
                    self.troubles.push(failure);
                    self.keeps_place = false;
                }
            }
            Effect::Mark(_) => {}
        }
        Ok(true)
    }

    fn chime(&mut self, sound: Sound) {
        let chime = match sound {
            #[cfg(feature = "live")]
            Sound::Taken => Chime::Taken,
            #[cfg(feature = "live")]
            Sound::Wrong => Chime::Wrong,
            Sound::Solved => Chime::Solved,
        };
        if self.speaker.is_none() && self.chimes && self.is_attended() {
            self.speaker = Some(Speaker::chimes_only());
        }
        self.speaker.iter().for_each(|speaker| speaker.chime(chime));
    }

    fn show(&mut self, flow: &impl Flow, terminal: &mut Option<Terminal>) {
        self.troubles.extend(self.speaker.as_ref().and_then(Speaker::take_trouble));
        let attended = self.is_attended();
        let Some(terminal) = terminal else { return };
        let mut scene = flow.scene();
        if !attended {
            scene.keys.clear();
        }
        #[cfg(feature = "live")]
        self.eye.note_trouble(&mut scene);
        terminal.show(&scene);
        #[cfg(feature = "live")]
        if let Some(window) = &self.window {
            window.show(scene, self.eye.picture());
        }
    }

    /// Waits for the last word and writes the sound file. Returns all trouble that stopped nothing.
    pub fn finish(mut self) -> Vec<Failure> {
        #[cfg(feature = "live")]
        self.eye.close();
        interrupt::release();
        if let Some(speaker) = self.speaker.take() {
            if self.is_quitting {
                speaker.interrupt();
            }
            self.troubles.extend(speaker.finish().err());
        }
        self.troubles.dedup();
        self.troubles
    }

    #[cfg(feature = "live")]
    pub fn say(&self, sentences: impl IntoIterator<Item = String>) {
        if let Some(speaker) = &self.speaker {
            sentences.into_iter().for_each(|sentence| speaker.say(sentence));
        }
    }
}
