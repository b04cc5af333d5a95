//! What the keys do to the timer, and which presses are slips.

use std::time::Duration;

use super::{KeySource, Stage, Timer, result};
use crate::session::Effect;
use crate::session::practice::log::Amendment;
use crate::session::practice::{Attempt, PLUS_TWO, Time, text};
use crate::session::scene::Key;
use crate::words::message;

pub const START: Key = Key::Char(' ');
pub const CANCEL: Key = Key::Backspace;
pub const GIVE_UP: Key = Key::Char('g');
pub const PENALTY: Key = Key::Char('2');
pub const DNF: Key = Key::Char('d');
pub const REMOVE: Key = Key::Char('u');
pub const NEW_SCRAMBLE: Key = Key::Char('n');
pub const INSPECTION: Key = Key::Char('i');
pub const CAMERA: Key = Key::Char('c');
pub const READ_OUT: Key = Key::Char('r');

/// How long the space bar is held before letting go starts the clock.
const HOLD: Duration = Duration::from_millis(300);

/// A terminal tells of a key that is held by repeating it, the first time after up to this long.
const REPEAT: Duration = Duration::from_millis(750);

/// An Enter this soon after the start is a key pressed twice.
const BOUNCE: Duration = Duration::from_secs(1);

/// Whoever slaps the keyboard to stop the clock hits other keys too, and whoever is used to typing lines ends a
/// letter with Enter.
const AFTERMATH: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Keyboard {
    held_since: Option<Duration>,
    last: Option<(Key, Duration)>,
    /// When a key other than Enter last stopped the clock.
    slapped: Option<Duration>,
}

impl Keyboard {
    /// If the space bar is down, whether letting go would start the clock.
    pub fn is_armed(&self, now: Duration) -> Option<bool> {
        self.held_since.map(|since| now >= since + HOLD)
    }
}

impl Timer {
    pub(super) fn press(&mut self, key: Key) {
        let (now, is_by_hand) = (self.now, self.practising.source == KeySource::Keyboard);
        let last = self.keyboard.last.replace((key, now)).filter(|_| is_by_hand);
        let follows = |within| last.filter(|&(_, at)| now < at + within).map(|(key, _)| key);
        let is_repeat = key == START && follows(REPEAT) == Some(START);
        let ends_a_line = key == Key::Enter && matches!(follows(AFTERMATH), Some(Key::Char('a'..='z')));
        let is_stray = is_by_hand && self.keyboard.slapped.is_some_and(|at| now < at + AFTERMATH);
        match (self.stage, key) {
            (_, Key::Quit) => self.stage = Stage::Over,
            (_, Key::Char('q') | Key::Escape) if is_stray => {}
            (stage, Key::Char('q')) if stage != Stage::Running => self.stage = Stage::Over,
            (Stage::Inspecting | Stage::Running, Key::Escape | CANCEL) => {
                self.keyboard.held_since = None;
                self.go_back_to_scrambling();
                self.tell(message!("timer-unfinished"));
            }
            (_, Key::Escape) => self.stage = Stage::Over,
            (_, Key::Release) => self.let_go(),
            // So the clock starts when the repeats end, which is when the key is let go.
            (Stage::Running, _) if is_repeat && !self.is_started_by_camera => self.started = now,
            _ if is_repeat || ends_a_line || is_stray => {}
            (Stage::Running, _) => self.stop_by(key),
            (Stage::Scrambling, START | Key::Enter | Key::Hold) if self.inspects => self.inspect(),
            (Stage::Scrambling | Stage::Inspecting, Key::Hold) => self.keyboard.held_since = Some(now),
            (Stage::Scrambling | Stage::Inspecting, START | Key::Enter) => self.start(now, false),
            (Stage::Waiting | Stage::Scrambling, _) => self.press_between_attempts(key),
            (Stage::Inspecting | Stage::Over, _) => {}
        }
    }

    fn let_go(&mut self) {
        let is_armed = self.keyboard.is_armed(self.now);
        self.keyboard.held_since = None;
        match (self.stage, is_armed) {
            (Stage::Scrambling | Stage::Inspecting, Some(true)) => self.start(self.now, false),
            (Stage::Scrambling | Stage::Inspecting, Some(false)) => self.news = message!("timer-hold-longer"),
            _ => {}
        }
    }

    fn stop_by(&mut self, key: Key) {
        let may_bounce = self.practising.source != KeySource::Script && key == Key::Enter;
        if may_bounce && self.now < self.started + BOUNCE {
            return self.tell(message!("timer-running"));
        }
        self.keyboard.slapped = (key != Key::Enter).then_some(self.now);
        self.stop(self.now, key == GIVE_UP);
    }

    fn press_between_attempts(&mut self, key: Key) {
        let has_scramble = self.stage == Stage::Scrambling;
        match (key, self.results.amendable().cloned()) {
            (PENALTY | Key::Char('+'), Some(old)) => {
                let penalty = if old.penalty > Time::ZERO && !old.gave_up { Time::ZERO } else { PLUS_TWO };
                self.replace(old.clone(), Attempt { gave_up: false, ..old.penalised(penalty) });
            }
            (DNF, Some(old)) => self.replace(old.clone(), Attempt { gave_up: !old.gave_up, ..old }),
            (REMOVE, Some(old)) => {
                self.tell(message!("timer-removed", result = text::notation(&old)));
                self.amend(Amendment::Remove(old));
            }
            (INSPECTION, _) => {
                self.inspects = !self.inspects;
                self.tell(message!("timer-inspection-switched", is_on = self.inspects));
                // The camera begins an inspection when it has checked the scramble.
                if has_scramble {
                    self.post_judge();
                }
            }
            (CAMERA, _) if self.watching.is_some() && has_scramble => {
                self.practising.watches = !self.practising.watches;
                self.tell(message!("timer-camera-switched", is_on = self.practising.watches));
                self.post_judge();
            }
            (NEW_SCRAMBLE, _) if has_scramble => {
                self.effects.push(Effect::Hush);
                self.ask_for_scramble();
            }
            (READ_OUT, _) if has_scramble => {
                self.effects.push(Effect::Hush);
                self.read_scramble_out();
            }
            _ => {}
        }
    }

    fn replace(&mut self, old: Attempt, new: Attempt) {
        self.tell(result(&new));
        self.amend(Amendment::Replace { old, new });
    }
}
