//! A plan in words. The guide says it an item at a time, and [`read_out`] all at once.

use super::instructions::{self, Style};
use super::plan::{Action, Plan};
use crate::cube::{Move, Paint, Scheme};
use crate::words::{Message, message};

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
    explained: Vec<ToldOnce>,
}

impl Narrator {
    pub fn new(style: Style) -> Narrator {
        Narrator { style, explained: Vec::new() }
    }

    /// All that is said for item `at`, which for this person is `moves` on a cube held as in `held`.
    pub fn tell(
        &mut self,
        plan: &Plan,
        at: usize,
        moves: &[Move],
        held: Scheme,
        paint: &Paint,
    ) -> Vec<Message> {
        let (item, is_plain) = (&plan.items()[at], self.style == Style::Plain);
        let passage = &plan.passages()[item.passage];
        let mut said = Vec::new();
        if !passage.stage.is_empty() && self.is_new(ToldOnce::Stage(passage.stage.clone())) {
            said.push(
                message!("stage-opening", stage = passage.stage).then(is_plain.then_some(&passage.goal)),
            );
        }
        // A reason speaks of the cube as it is held for the turns, so it waits for a change of grip.
        let turns_follow = plan.items().get(at + 1).is_some_and(|next| next.passage == item.passage);
        let is_due = matches!(item.action, Action::Turn(_)) || !turns_follow;
        let reason = passage.explanation();
        if is_plain
            && is_due
            && !reason.is_empty()
            && self.is_new(ToldOnce::Reason(item.passage, reason.clone()))
        {
            said.push(reason);
        }
        said.push(instructions::instruction(moves, held, paint, self.style));
        said.extend(match instructions::lone_turn(moves) {
            _ if !is_plain => None,
            Some(turn) => self.is_new(ToldOnce::motion_of(turn)).then(|| instructions::motion(turn)),
            // Colours are no help to someone who can't see them.
            None => Some(instructions::regrip_motion(moves)),
        });
        said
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

/// The whole plan by ear, a sentence or two at a time.
pub fn read_out(plan: &Plan, paint: &Paint, style: Style) -> Vec<Message> {
    if plan.turns_from(0).is_empty() {
        return vec![if plan.solves() { message!("already-solved") } else { message!("read-out-pattern") }];
    }
    let mut narrator = Narrator::new(style);
    let mut said = vec![instructions::grip(plan.cube_at(0).scheme(), paint)];
    let mut items = plan.items().iter().enumerate().peekable();
    for (number, passage) in plan.passages().iter().enumerate() {
        if passage.is_finished_stage() && style == Style::Plain {
            said.push(message!("stage-done-already", stage = passage.stage));
        }
        while let Some((at, item)) = items.next_if(|(_, item)| item.passage == number) {
            // A change of grip is worth saying only if it changes something, and a turn follows.
            let is_regrip = matches!(item.action, Action::Regrip(_));
            if is_regrip && (item.grip_after(item.grip) == item.grip || plan.turns_from(at).is_empty()) {
                continue;
            }
            let held = plan.cube_at(at).scheme().held(item.grip);
            said.extend(narrator.tell(plan, at, &item.written, held, paint));
        }
    }
    said.push(match (plan.solves(), style) {
        (false, _) => message!("read-out-pattern"),
        (true, Style::Plain) => message!("read-out-solved"),
        (true, Style::Terse) => message!("read-out-solved-terse"),
    });
    said
}
