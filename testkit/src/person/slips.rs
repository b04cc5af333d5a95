//! The score of a person's wrong turns, and of what they were told about them.

use std::time::Duration;

use cubesight::internals::cube::{Colour, Grip, Painted};
use cubesight::{Face, Layers, Move};

use super::hearing;

/// A shorter pause between two turns is no rest.
const REST: Duration = Duration::from_millis(500);

#[derive(Clone, Debug)]
pub struct Slip {
    /// Whether, at rest, the camera's face looked unlike both before, and after the right turn.
    pub in_view: bool,
    /// When the cube next came to rest. Someone who was asked for two turns goes straight on to the second.
    pub settled: Duration,
    pub stopped: Option<Duration>,
    pub named: Option<Duration>,
    /// Whether the turn that was named is one that they made before they were stopped, or the sum of those.
    pub is_named_rightly: bool,
    /// The centre of the face, which a change of grip leaves alone, and the quarter turns.
    deed: (Colour, u8),
    before: Painted,
    is_opposite_face: bool,
}

#[derive(Debug, Default)]
pub struct Slips {
    pub all: Vec<Slip>,
    pub false_alarms: usize,
    /// For each slip since the last rest: its index, the cube before it, and the cube as it should be.
    unsettled: Vec<(usize, Painted, Painted)>,
    turned_at: Duration,
}

fn deed(cube: &Painted, turn: Move) -> (Colour, u8) {
    (cube.scheme().colour(turn.face()), turn.quarters())
}

impl Slips {
    /// `turn` has been made on `before`, in place of `asked` if that is given.
    pub fn turned(&mut self, now: Duration, before: Painted, turn: Move, asked: Option<Move>) {
        self.turned_at = now;
        for (_, earlier, meant) in &mut self.unsettled {
            *meant = meant.after(&[turn]);
            if turn.layers() == Layers::Whole {
                *earlier = earlier.after(&[turn]);
            }
        }
        if let Some(asked) = asked {
            self.unsettled.push((self.all.len(), before, before.after(&[asked])));
            self.add(now, before, turn, turn.face() == asked.face().opposite());
        }
        let shown = before.after(&[turn]).face(Face::B);
        for (index, earlier, meant) in &self.unsettled {
            let slip = &mut self.all[*index];
            (slip.settled, slip.in_view) =
                (now, shown != earlier.face(Face::B) && shown != meant.face(Face::B));
        }
    }

    /// A turn was under way when they were stopped, and is one more to be named.
    pub fn overrun(&mut self, now: Duration, before: Painted, turn: Move) {
        self.add(now, before, turn, false);
    }

    fn add(&mut self, settled: Duration, before: Painted, turn: Move, is_opposite_face: bool) {
        self.all.push(Slip {
            in_view: false,
            settled,
            stopped: None,
            named: None,
            is_named_rightly: false,
            deed: deed(&before, turn),
            before,
            is_opposite_face,
        });
    }

    pub fn pause(&mut self, now: Duration) {
        if now >= self.turned_at + REST {
            self.unsettled.clear();
        }
    }

    pub fn stop(&mut self, now: Duration) {
        self.unsettled.clear();
        self.all.iter_mut().for_each(|slip| _ = slip.stopped.get_or_insert(now));
    }

    pub fn name(&mut self, now: Duration) {
        self.false_alarms += usize::from(self.all.iter().all(|slip| slip.named.is_some()));
        self.all.iter_mut().for_each(|slip| _ = slip.named.get_or_insert(now));
    }

    pub fn hear(&mut self, now: Duration, words: &str, cube: &Painted) {
        if let Some(blamed) = hearing::blamed_turn(words) {
            let mut named: Vec<_> = self.all.iter_mut().filter(|slip| slip.named == Some(now)).collect();
            let is_sum =
                |before: Painted| Grip::all().any(|grip| before.held(grip).after(&[blamed]) == *cube);
            let is_right = named.iter().any(|slip| slip.deed == deed(cube, blamed) || is_sum(slip.before));
            named.iter_mut().for_each(|slip| slip.is_named_rightly = is_right);
        }
        let is_taken_back = words.contains("that undid");
        if is_taken_back {
            self.name(now);
        }
        if is_taken_back || words.contains("a move was skipped") {
            let named = self.all.iter_mut().filter(|slip| slip.named == Some(now));
            named.for_each(|slip| slip.is_named_rightly = true);
        }
        // By luck it was the move after the one asked for, and opposite faces may come in either order.
        if words.starts_with("Not quite done")
            && self.all.last().is_some_and(|slip| slip.is_opposite_face && slip.named.is_none())
        {
            self.unsettled.clear();
            self.all.pop();
        }
    }
}
