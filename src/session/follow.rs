//! Writing down the turns that a person makes, with no plan.

use std::time::Duration;

use image::RgbImage;

use super::pursuit::Pursuit;
use super::scene::{Body, Key, KeyHint, Mood, Scene, Turn};
use super::watch::Side;
use super::{Chime, Effect, Event, Happening, Milestone, Watching};
use crate::cube::{Move, Moves, Paint, Painted};
use crate::vision::track::{self, Story};
use crate::words::{Failure, Kind, Message, ToMessage, message};

/// A turn is reported once it is this old. By then few are revised.
const BEFORE_REPORTING: Duration = Duration::from_millis(500);

/// A person who is there is finished when their cube has been solved for this long.
const SOLVED_FOR: Duration = Duration::from_secs(2);

/// A glimpse that is lost is not worth a word.
const SAY_AFTER: Duration = Duration::from_secs(1);

/// All that was seen.
#[derive(Clone, Debug)]
pub struct Followed {
    /// Quarter turns, in the grip of the starting cube.
    pub turns: Vec<track::Turn>,
    /// As they leave it.
    pub cube: Painted,
    pub paint: Paint,
    /// Why the cube may be another. With none, it is sure.
    pub faults: Vec<Failure>,
}

pub fn written(turns: &[track::Turn]) -> Moves {
    joined(&turns.iter().map(|turn| turn.turn).collect::<Vec<_>>())
}

/// These turns as they would be written: two quarters that follow each other are a half turn.
pub fn joined(turns: &[Move]) -> Moves {
    let join = |run: &[Move]| Moves::from(run.to_vec()).merged().to_vec();
    turns.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(2)).flat_map(join).collect()
}

pub struct Follower {
    pursuit: Pursuit,
    paint: Paint,
    /// Whether someone can press keys, and show another side.
    attended: bool,
    /// The time of the last turn that was reported.
    reported_to: Option<Duration>,
    /// Whether the person has asked to finish, and been asked for another side.
    is_finishing: bool,
    /// Since when the screen has said something else than the voice last did.
    unsaid: Option<Duration>,
    said: Message,
    is_over: bool,
}

impl Follower {
    pub fn new(cube: Painted, paint: Paint, watching: &Watching, attended: bool) -> Follower {
        Follower {
            pursuit: Pursuit::new(Pursuit::tracker(cube, watching)),
            paint,
            attended,
            reported_to: None,
            is_finishing: false,
            unsaid: None,
            said: Message::NOTHING,
            is_over: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        match event {
            Event::Frame(frame) => self.see(now, &frame),
            Event::Key(Key::Enter) if !self.is_finishing && !self.pursuit.is_last_turn_clear() => {
                self.is_finishing = true;
                self.said = Side::Any.request();
                vec![Effect::Say(self.said.clone())]
            }
            Event::Tick { speaking: false } if self.attended => self.tell(now),
            Event::Key(Key::Enter | Key::Escape | Key::Char('q') | Key::Quit) | Event::NoMoreFrames => {
                self.finish(now)
            }
            _ => Vec::new(),
        }
    }

    /// Says what the screen says, once that has lasted.
    fn tell(&mut self, now: Duration) -> Vec<Effect> {
        let (headline, _) = self.headline();
        self.unsaid = (headline != self.said).then(|| self.unsaid.unwrap_or(now));
        if self.unsaid.is_none_or(|since| now < since + SAY_AFTER) {
            return Vec::new();
        }
        self.said = headline.clone();
        vec![Effect::Say(headline)]
    }

    fn see(&mut self, now: Duration, frame: &RgbImage) -> Vec<Effect> {
        self.pursuit.see(now, frame);
        let best = self.pursuit.best().best();
        let is_solved = best.cube.is_plain()
            && best.trail.latest_first().next().is_some_and(|last| now > last.at + SOLVED_FOR);
        if (self.is_finishing || self.attended && is_solved) && self.faults(now).is_empty() {
            return [Effect::Chime(Chime::Solved)].into_iter().chain(self.finish(now)).collect();
        }
        match self.pursuit.is_lost() {
            true => Vec::new(),
            false => self.report(best.clone(), now.saturating_sub(BEFORE_REPORTING)),
        }
    }

    /// The story's turns up to this time that are later than any reported.
    fn report(&mut self, story: Story, until: Duration) -> Vec<Effect> {
        let is_new = |turn: &track::Turn| Some(turn.at) > self.reported_to;
        let new: Vec<_> =
            story.trail.latest_first().skip_while(|turn| turn.at > until).take_while(is_new).collect();
        self.reported_to = new.first().map(|turn| turn.at).or(self.reported_to);
        let report = |turn: &track::Turn| {
            Effect::Report(Happening::Turn { turn: turn.turn.to_string(), made_at: turn.at })
        };
        new.iter().rev().map(report).collect()
    }

    fn faults(&self, now: Duration) -> Vec<Failure> {
        self.pursuit.doubt(now).map(|words| Failure::new(Kind::Doubtful, words)).into_iter().collect()
    }

    fn finish(&mut self, now: Duration) -> Vec<Effect> {
        self.is_over = true;
        let story = self.pursuit.story().clone();
        let followed = Followed {
            turns: story.trail.turns(),
            cube: story.cube,
            paint: self.paint.clone(),
            faults: self.faults(now),
        };
        let mut effects = self.report(story, now);
        effects.push(Effect::Reached(Milestone::Followed(Box::new(followed))));
        effects
    }

    fn headline(&self) -> (Message, Mood) {
        match () {
            _ if self.pursuit.best().sight().is_none() => (message!("coach-out-of-sight"), Mood::Plain),
            _ if self.pursuit.is_lost() => (message!("coach-lost"), Mood::Warning),
            _ if self.is_finishing => (Side::Any.request(), Mood::Plain),
            _ => (message!("follow-go-ahead"), Mood::Plain),
        }
    }

    pub fn scene(&self) -> Scene {
        let ((headline, mood), story) = (self.headline(), self.pursuit.story());
        let moves = written(&story.trail.turns()).to_vec();
        let turn = Turn {
            cube: story.cube,
            shown: Vec::new(),
            highlighted: Vec::new(),
            greyed: Vec::new(),
            done: moves.len(),
            moves,
            stage: Message::NOTHING,
            is_planned: false,
            is_slow: false,
        };
        Scene {
            headline,
            detail: self.is_finishing.then(|| message!("follow-why-another-side")).to_message(),
            mood,
            body: Body::Turn(turn),
            marks: self.pursuit.marks(),
            keys: vec![KeyHint::finish(), KeyHint::quit()],
            paint: self.paint.clone(),
        }
    }
}
