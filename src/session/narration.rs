//! A plan in words. The guide says it an item at a time, and [`read_out`] all at once.

use std::ops::Range;

use super::captions;
use super::instructions::{self, Style};
use super::plan::{Action, Plan};
use crate::cube::{Grip, Move, Paint, Scheme};
use crate::words::{Message, message};

/// The voice says how far along it is at every so many moves. Guessed.
const MOVES_BETWEEN_COUNTS: usize = 5;

/// All that is said for one item.
pub struct Telling {
    /// The stage and the reason.
    pub before: Vec<Message>,
    pub instruction: Message,
    /// What helps with the instruction.
    pub aid: Vec<Message>,
}

impl Telling {
    pub fn sentences(self) -> impl Iterator<Item = Message> {
        self.before.into_iter().chain([self.instruction]).chain(self.aid)
    }
}

/// What needs saying only once.
#[derive(Clone, Debug, PartialEq)]
enum ToldOnce {
    Stage(Message),
    /// With its passage's number, as two steps may have one reason.
    Reason(usize, Message),
    /// What a direction means for turns about this axis, or with `None` what a half turn is.
    Motion(Option<usize>),
}

impl ToldOnce {
    fn motion_of(turn: Move) -> ToldOnce {
        ToldOnce::Motion((turn.quarters() != 2).then(|| turn.face().axis()))
    }
}

#[derive(Clone, Debug)]
pub struct Narrator {
    style: Style,
    /// Whether each turn is told in full, with its number.
    pub is_slow: bool,
    explained: Vec<ToldOnce>,
    /// How many moves there were said to be.
    total_told: usize,
}

impl Narrator {
    pub fn new(style: Style) -> Narrator {
        Narrator { style, is_slow: false, explained: Vec::new(), total_told: 0 }
    }

    /// All that is said for item `at`, which for this person is `moves` on a cube held as in `held`.
    pub fn tell(&mut self, plan: &Plan, at: usize, moves: &[Move], held: Scheme, paint: &Paint) -> Telling {
        let (item, is_plain) = (&plan.items()[at], self.style == Style::Plain);
        let passage = &plan.passages()[item.passage];
        let mut said = Vec::new();
        if !passage.stage.is_empty() && self.is_new(ToldOnce::Stage(passage.stage.clone())) {
            said.push(
                message!("stage-opening", stage = passage.stage).then(is_plain.then_some(&passage.goal)),
            );
        }
        let reason = passage.explanation();
        if is_plain
            && plan.is_reason_due(at)
            && !reason.is_empty()
            && self.is_new(ToldOnce::Reason(item.passage, reason.clone()))
        {
            said.push(reason);
        }
        let aid = match instructions::lone_turn(moves) {
            Some(turn) if self.is_slow => instructions::in_full(turn, held, paint),
            _ if !is_plain => Vec::new(),
            Some(turn) if self.is_new(ToldOnce::motion_of(turn)) => vec![instructions::motion(turn)],
            Some(_) => Vec::new(),
            // Colours are no help to someone who can't see them.
            None => vec![instructions::regrip_motion(moves)],
        };
        Telling { before: said, instruction: instructions::instruction(moves, held, paint, self.style), aid }
    }

    /// How far along these turns are among `all`, if it is time to say so: now and then, at the last, and
    /// when their number has changed.
    pub fn count(&mut self, turns: Range<usize>, all: usize) -> Option<Message> {
        if turns.is_empty() || all == 1 || self.style == Style::Terse && !self.is_slow {
            return None;
        }
        let is_news = std::mem::replace(&mut self.total_told, all) != all;
        let is_round = turns.end / MOVES_BETWEEN_COUNTS > turns.start / MOVES_BETWEEN_COUNTS;
        (self.is_slow || is_news || is_round || turns.end == all).then(|| count(turns, all))
    }

    pub fn has_introduced(&self, stage: &Message) -> bool {
        self.explained.contains(&ToldOnce::Stage(stage.clone()))
    }

    /// Has what the direction means for this turn said again.
    pub fn forget_motion(&mut self, turn: Move) {
        self.explained.retain(|explained| *explained != ToldOnce::motion_of(turn));
    }

    fn is_new(&mut self, told: ToldOnce) -> bool {
        let is_new = !self.explained.contains(&told);
        self.explained.extend(is_new.then_some(told));
        is_new
    }
}

/// Such as "Move 4 of 20."
pub fn count(turns: Range<usize>, all: usize) -> Message {
    message!("guide-count", count = captions::progress(turns, all))
}

/// The whole plan by ear, a sentence or two at a time.
pub fn read_out(plan: &Plan, paint: &Paint, style: Style) -> Vec<Message> {
    if plan.turns_left(0) == 0 {
        return vec![if plan.solves() { message!("already-solved") } else { message!("read-out-pattern") }];
    }
    let mut narrator = Narrator::new(style);
    let first_grip = if let Action::Regrip(grip) = plan.items()[0].action { grip } else { Grip::AS_IS };
    let mut said = vec![instructions::grip(plan.cube_at(0).scheme().held(first_grip), paint)];
    let mut items = plan.items().iter().enumerate().peekable();
    for (number, passage) in plan.passages().iter().enumerate() {
        if passage.is_finished_stage() && style == Style::Plain {
            said.push(message!("stage-done-already", stage = passage.stage));
        }
        while let Some((at, item)) = items.next_if(|(_, item)| item.passage == number) {
            // A change of grip is worth saying only if it changes something, and a turn follows.
            let is_regrip = matches!(item.action, Action::Regrip(_));
            if is_regrip && (at == 0 || item.grip_after(item.grip) == item.grip || plan.turns_left(at) == 0) {
                continue;
            }
            let held = plan.cube_at(at).scheme().held(item.grip);
            said.extend(narrator.tell(plan, at, &item.written, held, paint).sentences());
        }
    }
    said.push(match (plan.solves(), style) {
        (false, _) => message!("read-out-pattern"),
        (true, Style::Plain) => message!("read-out-solved"),
        (true, Style::Terse) => message!("read-out-solved-terse"),
    });
    said
}
