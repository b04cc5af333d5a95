//! The timer: a scramble, perhaps an inspection, the clock, and a result that can still be amended.
//!
//! A time lies between two moments, each marked by a hand or seen by the camera. The turns that the camera has
//! written down meanwhile are kept beside it, and have no say in it.

mod check;
mod judge;
mod keys;
mod results;
mod screen;

use std::time::Duration;

use self::judge::{Call, Judge};
use self::keys::Keyboard;
use self::results::Results;
use super::instructions::{self, Style};
use super::practice::log::Amendment;
use super::practice::{Attempt, Entrant, PLUS_TWO, Time, scramble, text};
use super::{Chime, Effect, Event, Happening, Watching};
use crate::cube::{Moves, Paint, Painted, seeded};
use crate::words::{Message, message};

/// As in competitions: the calls, and the times from which a start costs two seconds, and the attempt.
const CALLS: [Duration; 2] = [Duration::from_secs(8), Duration::from_secs(12)];
const INSPECTION: Duration = Duration::from_secs(15);
const TOO_LATE: Duration = Duration::from_secs(17);

/// Who practises, and how.
#[derive(Clone, Debug, Default)]
pub struct Practising {
    pub entrant: Entrant,
    pub seed: Option<u64>,
    /// The first scramble, if that is not to be random.
    pub scramble: Option<Moves>,
    /// After how many attempts it ends.
    pub count: Option<u64>,
    /// `None` does as the entrant's last attempt did.
    pub inspects: Option<bool>,
    pub watches: bool,
    pub source: KeySource,
    /// Whether a scramble is read out only when that is asked for.
    pub spares_ears: bool,
}

/// Where keys come from, and so which of them may be slips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeySource {
    #[default]
    Keyboard,
    /// A person who ends each with Enter.
    Lines,
    Script,
}

/// The answer to [`Effect::Recall`].
#[derive(Clone, Debug, Default)]
pub struct Recalled {
    /// Everyone's, oldest first.
    pub attempts: Vec<Attempt>,
    /// The time now, since 1970.
    pub date: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// For the stored results, or for a scramble.
    Waiting,
    Scrambling,
    Inspecting,
    Running,
    Over,
}

pub struct Timer {
    practising: Practising,
    stage: Stage,
    scramble: Moves,
    inspects: bool,
    inspected_from: Option<Duration>,
    calls_made: usize,
    started: Duration,
    /// Whether the camera may yet take the start back.
    is_started_by_camera: bool,
    /// `None` where there is no camera to switch on.
    watching: Option<Watching>,
    judge: Option<Judge>,
    keyboard: Keyboard,
    results: Results,
    attempts_made: u64,
    /// What came of the last thing that was done.
    news: Message,
    random: fastrand::Rng,
    /// The date at which the session's clock began.
    epoch: Duration,
    paint: Paint,
    now: Duration,
    effects: Vec<Effect>,
}

fn result(attempt: &Attempt) -> Message {
    match attempt.gave_up {
        true => message!("timer-dnf", time = attempt.time),
        false => message!("timer-result", outcome = text::outcome(attempt)),
    }
}

impl Timer {
    pub fn new(practising: Practising, paint: Paint, watching: Option<Watching>) -> Timer {
        Timer {
            stage: Stage::Waiting,
            scramble: Moves::default(),
            inspects: false,
            inspected_from: None,
            calls_made: 0,
            started: Duration::ZERO,
            is_started_by_camera: false,
            watching,
            judge: None,
            keyboard: Keyboard::default(),
            results: Results::default(),
            attempts_made: 0,
            news: Message::NOTHING,
            random: seeded(0),
            epoch: Duration::ZERO,
            paint,
            now: Duration::ZERO,
            effects: Vec::new(),
            practising,
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn inspects(&self) -> bool {
        self.inspects
    }

    /// Whether the last result can still be changed or removed.
    pub fn can_amend(&self) -> bool {
        self.results.amendable().is_some()
    }

    /// Whether all the attempts have been made that were asked for.
    pub fn has_had_enough(&self) -> bool {
        self.practising.count.is_some_and(|count| self.attempts_made >= count)
    }

    pub fn is_in_attempt(&self) -> bool {
        matches!(self.stage, Stage::Inspecting | Stage::Running)
    }

    pub fn wants_frames(&self) -> bool {
        self.practising.watches && self.watching.is_some() && self.stage != Stage::Over
    }

    pub fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Begin => self.effects.push(Effect::Recall),
            Event::Recalled(recalled) => self.begin(*recalled),
            Event::Scrambled(scramble) if self.stage == Stage::Waiting => self.take_scramble(scramble),
            Event::Key(key) => self.press(key),
            Event::Frame(frame) => {
                let call = self.judge.as_mut().and_then(|judge| judge.see(now, &frame));
                call.into_iter().for_each(|call| self.heed(call));
            }
            Event::NoMoreFrames => self.run_out_of_frames(),
            _ => {}
        }
        if self.stage == Stage::Inspecting {
            self.call_out();
        }
        std::mem::take(&mut self.effects)
    }

    fn begin(&mut self, Recalled { mut attempts, date }: Recalled) {
        attempts.retain(|attempt| self.practising.entrant.has_made(attempt));
        let as_before = attempts.last().is_some_and(|last| last.inspection.is_some());
        self.inspects = self.practising.inspects.unwrap_or(as_before);
        self.results = Results::new(attempts);
        self.epoch = date.saturating_sub(self.now);
        self.random = seeded(self.practising.seed.unwrap_or(date.as_nanos() as u64));
        self.ask_for_scramble();
    }

    fn ask_for_scramble(&mut self) {
        (self.stage, self.judge) = (Stage::Waiting, None);
        if self.has_had_enough() {
            self.stage = Stage::Over;
        } else if let Some(given) = self.practising.scramble.take() {
            self.take_scramble(given);
        } else {
            self.effects.push(Effect::Scramble(scramble::random_cube(&mut self.random)));
        }
    }

    fn take_scramble(&mut self, scramble: Moves) {
        self.scramble = scramble;
        self.go_back_to_scrambling();
        let facelets = self.cube().by_centres().map(|facelets| facelets.to_string()).unwrap_or_default();
        self.effects.push(Effect::Report(Happening::Scramble { moves: self.scramble.clone(), facelets }));
        if !self.practising.spares_ears {
            self.read_scramble_out();
        }
    }

    fn go_back_to_scrambling(&mut self) {
        (self.stage, self.inspected_from) = (Stage::Scrambling, None);
        self.post_judge();
    }

    fn post_judge(&mut self) {
        let watching = self.watching.clone().filter(|_| self.practising.watches);
        self.judge = watching.map(|watching| Judge::new(self.cube(), watching));
    }

    fn cube(&self) -> Painted {
        scramble::made_by(&self.scramble)
    }

    fn read_scramble_out(&mut self) {
        let moves = instructions::one_by_one(&self.scramble, &self.paint, Style::Plain);
        self.effects.extend([scramble::how_to(&self.paint)].into_iter().chain(moves).map(Effect::Say));
    }

    /// Shows and says it.
    fn tell(&mut self, news: Message) {
        self.effects.extend([Effect::Hush, Effect::Say(news.clone())]);
        self.news = news;
    }

    fn inspect(&mut self) {
        (self.stage, self.inspected_from, self.calls_made) = (Stage::Inspecting, Some(self.now), 0);
        self.news = Message::NOTHING;
        self.effects.extend([Effect::Hush, Effect::Say(message!("timer-inspect"))]);
    }

    fn inspected_until(&self, end: Duration) -> Option<Duration> {
        self.inspected_from.map(|from| end.saturating_sub(from))
    }

    /// Only the latest call is made, if time has jumped past both.
    fn call_out(&mut self) {
        let inspected = self.inspected_until(self.now).unwrap_or_default();
        let due = CALLS.iter().take_while(|&&call| call <= inspected).count();
        if due > self.calls_made {
            self.calls_made = due;
            self.tell(message!("timer-call", seconds = CALLS[due - 1].as_secs()));
            self.effects.insert(self.effects.len() - 1, Effect::Chime(Chime::Taken));
        }
    }

    fn start(&mut self, at: Duration, is_by_camera: bool) {
        (self.stage, self.started, self.is_started_by_camera) = (Stage::Running, at, is_by_camera);
        self.news = Message::NOTHING;
        self.judge.iter_mut().for_each(Judge::note_start);
        self.effects.extend([Effect::Hush, Effect::Report(Happening::Start { made_at: at })]);
    }

    fn stop(&mut self, at: Duration, gave_up: bool) {
        let inspected = self.inspected_until(self.started);
        let is_late = inspected.is_some_and(|time| (INSPECTION..TOO_LATE).contains(&time));
        let is_too_late = inspected.is_some_and(|time| time >= TOO_LATE);
        let clock = Time::from(at.saturating_sub(self.started));
        let attempt = Attempt {
            gave_up: gave_up || is_too_late,
            scramble: Some(self.scramble.to_string()),
            inspection: inspected.map(Time::from),
            reconstruction: self
                .judge
                .as_ref()
                .and_then(|judge| judge.reconstruction(self.started..at, self.now)),
            ..self.practising.entrant.attempt(self.epoch + at, Some(clock))
        };
        let attempt = attempt.penalised(if is_late { PLUS_TWO } else { Time::ZERO });
        let remark = match () {
            _ if is_late || is_too_late => Some(message!("timer-late", is_too_late)),
            _ => self.results.is_beaten_by(&attempt).then(|| message!("timer-best-yet")),
        };
        self.tell(result(&attempt).then(remark));
        self.amend(Amendment::Add(attempt));
        self.attempts_made += 1;
        self.ask_for_scramble();
    }

    fn amend(&mut self, amendment: Amendment) {
        self.results.amend(&amendment);
        self.effects.push(Effect::Amend(Box::new(amendment)));
    }

    fn heed(&mut self, call: Call) {
        let is_running = self.stage == Stage::Running;
        match call {
            Call::Scrambled => {
                self.effects.push(Effect::Report(Happening::Checked));
                if self.stage == Stage::Scrambling && self.inspects {
                    self.inspect();
                } else if self.stage == Stage::Scrambling {
                    self.effects.extend([Effect::Hush, Effect::Say(message!("timer-checked"))]);
                }
                self.effects.push(Effect::Chime(Chime::Taken));
            }
            Call::Turned(at) if !is_running => self.start(at, true),
            Call::TurnedUnseen if !is_running => {
                self.go_back_to_scrambling();
                self.tell(message!("timer-start-unseen"));
            }
            Call::Unturned if is_running && self.is_started_by_camera => {
                self.stage =
                    if self.inspected_from.is_some() { Stage::Inspecting } else { Stage::Scrambling };
            }
            Call::Solved(at) if is_running => self.stop_by_camera(at),
            _ => {}
        }
    }

    fn stop_by_camera(&mut self, at: Duration) {
        self.stop(at, false);
        self.effects.push(Effect::Chime(Chime::Solved));
    }

    /// A film may end sooner after its last turn than the judge would otherwise wait.
    fn run_out_of_frames(&mut self) {
        let solved =
            self.judge.as_ref().and_then(Judge::seems_solved_at).filter(|_| self.stage == Stage::Running);
        match solved {
            Some(at) => self.stop_by_camera(at),
            None if self.stage == Stage::Running => self.news = message!("timer-film-unsolved"),
            None if self.judge.as_ref().is_some_and(Judge::has_checked) => {
                self.news = message!("timer-film-unturned")
            }
            None => self.news = message!("timer-film-unscrambled"),
        }
        self.stage = Stage::Over;
    }

    /// What it has last had to tell.
    pub fn news(&self) -> &Message {
        &self.news
    }
}
