//! Explanations in words.

use super::{ALL_CUBES, Explanation, Gap, Reach};
use crate::cube::{Grip, Moves};
use crate::solve::classic::thistlethwaite::GENERATORS;
use crate::words::{Message, ToMessage, message};

/// More moves than anyone reads.
const LONGEST_SHOWN: usize = 200;

impl Explanation {
    /// What moves where: a cycle a line, in notation and in words.
    pub fn effect_lines(&self) -> Vec<Message> {
        let line = |cycle: &super::Cycle| {
            message!("cycle-line", notation = cycle.to_string(), words = cycle.sentence())
        };
        let mut lines: Vec<Message> = self.cycles.iter().map(line).collect();
        if lines.is_empty() {
            lines.push(message!("explain-no-effect"));
        }
        if self.regrip != Grip::AS_IS {
            lines.push(message!("explain-regrip", rotations = self.regrip.rotations()));
        }
        lines
    }

    /// The order, inverse, parity and groups, each with its label.
    pub fn facts(&self) -> [(Message, Message); 5] {
        let (order, with_grip) = (self.order, self.order_with_grip);
        let mut order = message!("explain-order", order);
        if with_grip != self.order {
            order = message!("explain-order-with-grip", order, with_grip);
        }
        let parity = match self.is_odd {
            true => message!("explain-odd"),
            false => message!("explain-even"),
        };
        let group = |number: usize, last: Message| match GENERATORS.get(number) {
            Some(turns) => Message::Text(format!("G{number} = <{turns}>")),
            None => last,
        };
        [
            (message!("explain-order-label"), order),
            (message!("explain-inverse-label"), moves(&self.moves.inverse())),
            (message!("explain-parity-label"), parity),
            (message!("explain-group-label"), group(self.group, message!("explain-group-of-no-turns"))),
            (
                message!("explain-position-label"),
                group(self.position_group, message!("explain-group-of-solved")),
            ),
        ]
    }
}

/// A sequence, cut short if it is very long.
pub fn moves(moves: &Moves) -> Message {
    match moves.len() {
        0 => message!("explain-no-moves"),
        1..=LONGEST_SHOWN => moves.to_message(),
        all => {
            let shown = Moves::from(moves[..LONGEST_SHOWN].to_vec());
            message!("explain-more-moves", shown, more = grouped((all - LONGEST_SHOWN) as u128))
        }
    }
}

impl Reach {
    pub fn verdict(&self) -> Message {
        let (grips, cubes) = (self.grips as usize, grouped(self.cubes));
        match ALL_CUBES / self.cubes {
            1 => message!("reach-enough", grips, cubes),
            2 => message!("reach-half", grips, cubes),
            index => message!("reach-share", grips, cubes, index = grouped(index)),
        }
    }
}

impl Gap {
    /// A word for scripts.
    pub fn name(&self) -> String {
        match self {
            Gap::Parity => "parity".to_owned(),
            Gap::Places { kind, .. } => format!("{kind}-places"),
            Gap::Turns { kind, .. } => format!("{kind}-turns"),
            Gap::Linked { .. } => "linked".to_owned(),
        }
    }

    /// What is missing, and what would supply it.
    pub fn sentences(&self) -> Message {
        match *self {
            Gap::Parity => message!("gap-parity"),
            Gap::Places { kind, sets, slots, .. } if sets == slots => {
                message!("gap-no-places", kind)
            }
            Gap::Places { kind, sets, reached, of, .. } => {
                message!("gap-some-places", kind, sets, reached = grouped(reached), of = grouped(of))
            }
            Gap::Turns { kind, reached: 1, .. } => message!("gap-no-turns", kind),
            Gap::Turns { kind, reached, of } => {
                message!("gap-some-turns", kind, reached = grouped(reached), of = grouped(of))
            }
            Gap::Linked { factor } => message!("gap-linked", factor = grouped(factor)),
        }
    }
}

/// A number with the language's mark between the thousands.
fn grouped(number: u128) -> Message {
    match number {
        0..1000 => Message::text(number),
        _ => {
            message!("thousands", thousands = grouped(number / 1000), rest = format!("{:03}", number % 1000))
        }
    }
}
