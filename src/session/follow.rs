//! Writing down the turns that a person makes, with no plan.

use std::time::Duration;

use image::RgbImage;

use super::continuity::Continuity;
use super::scene::{Body, Key, KeyHint, Mood, Scene, Turn};
use super::watch::{self, Side};
use super::{Chime, Effect, Event, Happening, Milestone, Watching};
use crate::cube::{Moves, Paint, Painted};
use crate::vision::track::{self, Story, Witnesses};
use crate::words::{Failure, Kind, Message, ToMessage, message};

/// The stories that each witness keeps. Tuned on the recordings.
const STORIES: usize = 150;

/// A turn is reported once it is this old. By then few are revised.
const BEFORE_REPORTING: Duration = Duration::from_millis(500);

/// The lead over every other cube that makes the last one sure, in nats. Tuned on the recordings.
const SURE_OF_THE_END: f32 = 5.0;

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

/// These turns as they would be written: two quarters that follow each other are a half turn.
pub fn written(turns: &[track::Turn]) -> Moves {
    let join = |run: &[track::Turn]| run.iter().map(|turn| turn.turn).collect::<Moves>().merged().to_vec();
    turns.chunk_by(|a, b| a.turn == b.turn).flat_map(|run| run.chunks(2)).flat_map(join).collect()
}

pub struct Follower {
    witnesses: Witnesses,
    continuity: Continuity,
    paint: Paint,
    /// Whether someone can press keys, and show another side.
    attended: bool,
    frame_size: [u32; 2],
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
        let witnesses = Witnesses::new(cube, &watching.profile, watching.mirrored, STORIES);
        let continuity = Continuity::default();
        Follower {
            witnesses,
            continuity,
            paint,
            attended,
            frame_size: [1; 2],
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
            Event::Key(Key::Enter) if !self.is_finishing && !self.is_last_turn_clear() => {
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
        self.frame_size = frame.dimensions().into();
        self.witnesses.see(now, frame);
        self.continuity.see(now, frame, self.witnesses.best());
        let best = self.witnesses.best().best();
        let is_solved = best.cube.is_plain()
            && best.trail.latest_first().next().is_some_and(|last| now > last.at + SOLVED_FOR);
        if (self.is_finishing || self.attended && is_solved) && self.faults(now).is_empty() {
            return [Effect::Chime(Chime::Solved)].into_iter().chain(self.finish(now)).collect();
        }
        match self.continuity.last_trusted() {
            Some(_) => Vec::new(),
            None => self.report(best.clone(), now.saturating_sub(BEFORE_REPORTING)),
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

    fn is_last_turn_clear(&self) -> bool {
        self.witnesses.lead() >= SURE_OF_THE_END
    }

    fn faults(&self, now: Duration) -> Vec<Failure> {
        let unclear = || (!self.is_last_turn_clear()).then(|| message!("follow-last-turn-unclear"));
        let doubt = self.continuity.doubt(now, self.witnesses.best()).or_else(unclear);
        doubt.map(|words| Failure::new(Kind::Doubtful, words)).into_iter().collect()
    }

    fn story(&self) -> &Story {
        self.continuity.last_trusted().unwrap_or(self.witnesses.best().best())
    }

    fn finish(&mut self, now: Duration) -> Vec<Effect> {
        self.is_over = true;
        let story = self.story().clone();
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
            _ if self.witnesses.best().sight().is_none() => (message!("coach-out-of-sight"), Mood::Plain),
            _ if self.continuity.last_trusted().is_some() => (message!("coach-lost"), Mood::Warning),
            _ if self.is_finishing => (Side::Any.request(), Mood::Plain),
            _ => (message!("follow-go-ahead"), Mood::Plain),
        }
    }

    pub fn scene(&self) -> Scene {
        let ((headline, mood), story, sight) = (self.headline(), self.story(), self.witnesses.best().sight());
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
            marks: sight.map(|sight| watch::marks(&sight, self.frame_size, None)).unwrap_or_default(),
            keys: vec![KeyHint::finish(), KeyHint::quit()],
            paint: self.paint.clone(),
        }
    }
}
