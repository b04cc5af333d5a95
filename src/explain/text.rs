//! Explanations in words.

use super::{ALL_CUBES, Explanation, Gap, Grips, Reach};
use crate::cube::{Holding, Moves};
use crate::solve::classic::thistlethwaite::GENERATORS;

/// More moves than anyone reads.
const LONGEST_SHOWN: usize = 200;

impl Explanation {
    /// What moves where: a cycle a line, in notation and in words.
    pub fn effect_lines(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            self.cycles.iter().map(|it| format!("{it}  {}", it.sentence())).collect();
        if lines.is_empty() {
            lines.push("Every piece ends where it began.".to_owned());
        }
        if self.regrip != Holding::AS_IS {
            lines.push(format!("Then the whole cube is turned, as by {}.", self.regrip.rotations()));
        }
        lines
    }

    /// The order, inverse, parity and groups, each with its label.
    pub fn facts(&self) -> [(&'static str, String); 5] {
        let mut order = match self.order {
            1 => "1: a solved cube stays solved".to_owned(),
            order => format!("{order}: that many repeats restore the cube"),
        };
        if self.order_with_grip != self.order {
            order += &format!(", and {} restore the grip too", self.order_with_grip);
        }
        let parity = if self.is_odd {
            "odd, like one quarter turn: no mix of even sequences does this"
        } else {
            "even, like two quarter turns"
        };
        let group = |number: usize, last: &str| match GENERATORS.get(number) {
            Some(turns) => format!("G{number} = <{turns}>"),
            None => format!("G{number}: {last}"),
        };
        [
            ("Order", order),
            ("Inverse", moves(&self.moves.inverse())),
            ("Parity", parity.to_owned()),
            ("Group of the moves", group(self.group, "no turns")),
            ("Group of the position", group(self.position_group, "the solved cube")),
        ]
    }
}

/// A sequence, cut short if it is very long.
pub fn moves(moves: &Moves) -> String {
    match moves.len() {
        0 => "no moves".to_owned(),
        1..=LONGEST_SHOWN => moves.to_string(),
        all => {
            let shown = Moves::from(moves[..LONGEST_SHOWN].to_vec());
            format!("{shown} and {} more", grouped((all - LONGEST_SHOWN) as u128))
        }
    }
}

impl Reach {
    pub fn verdict(&self) -> String {
        let grips = if self.grips == Grips::All { "in all 24 grips" } else { "in one grip" };
        let share = match ALL_CUBES / self.cubes {
            1 => return format!("Enough. Used {grips}, this solves all {} cubes.", grouped(ALL_CUBES)),
            2 => "exactly half".to_owned(),
            index => format!("one in {}", grouped(index)),
        };
        format!("Not enough. Used {grips}, this solves {} of all cubes: {share}.", grouped(self.cubes))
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
    pub fn sentences(&self) -> String {
        match *self {
            Gap::Parity => "Every sequence is even, so no cube that is an odd number of quarter turns from solved \
                            can be finished, whatever set-up turns are made and undone. Add one quarter turn of \
                            any face that is not undone."
                .to_owned(),
            Gap::Places { kind, sets, slots, .. } if sets == slots => {
                format!("No {kind} ever leaves its slot. Add a sequence that cycles three {kind}s.")
            }
            Gap::Places { kind, sets, reached, of, .. } => {
                let why = if sets > 1 { format!(", and never cross between {sets} sets of slots") } else { String::new() };
                let (reached, of) = (grouped(reached), grouped(of));
                format!("The {kind}s reach {reached} of their {of} arrangements{why}. Add set-up turns or other {kind} cycles.")
            }
            Gap::Turns { kind, reached, of } => {
                let (verb, verbs) = if kind == "edge" { ("flipped", "flips") } else { ("twisted", "twists") };
                let lack = match reached {
                    1 => format!("No {kind} can be {verb} in its slot."),
                    _ => format!("The {kind}s can be {verb} in only {} of {} patterns.", grouped(reached), grouped(of)),
                };
                format!("{lack} Add a sequence that {verbs} two {kind}s, with set-up turns.")
            }
            Gap::Linked { factor } => format!(
                "The edges follow the corners: only one in {} of their combinations occurs. Add a sequence that \
                 moves one kind and spares the other.",
                grouped(factor)
            ),
        }
    }
}

/// A number with commas between the thousands.
fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
