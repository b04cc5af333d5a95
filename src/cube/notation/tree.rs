//! Moves with their repeats and brackets, not yet written out.

use crate::cube::{Move, Moves};

/// A part of a sequence. `len` is its number of moves when written out, and saturates.
pub(super) struct Node<'a> {
    pub len: usize,
    shape: Shape<'a>,
}

enum Shape<'a> {
    Turn(Move),
    Macro(&'a [Move]),
    Sequence(Vec<Node<'a>>),
    /// Backwards for a negative count.
    Repeat(Box<Node<'a>>, i64),
    Commutator(Box<[Node<'a>; 2]>),
    Conjugate(Box<[Node<'a>; 2]>),
}

impl<'a> Node<'a> {
    /// `None` stands for a turn by a whole circle, which moves nothing.
    pub fn turn(turn: Option<Move>) -> Node<'a> {
        turn.map_or(Node::of_macro(&[]), |turn| Node { len: 1, shape: Shape::Turn(turn) })
    }

    pub fn of_macro(moves: &'a [Move]) -> Node<'a> {
        Node { len: moves.len(), shape: Shape::Macro(moves) }
    }

    pub fn sequence(parts: Vec<Node<'a>>) -> Node<'a> {
        let len = parts.iter().fold(0, |sum: usize, part| sum.saturating_add(part.len));
        Node { len, shape: Shape::Sequence(parts) }
    }

    pub fn repeated(self, count: i64) -> Node<'a> {
        let times = usize::try_from(count.unsigned_abs()).unwrap_or(usize::MAX);
        Node { len: self.len.saturating_mul(times), shape: Shape::Repeat(Box::new(self), count) }
    }

    /// A B A' B'.
    pub fn commutator(a: Node<'a>, b: Node<'a>) -> Node<'a> {
        let len = a.len.saturating_add(b.len).saturating_mul(2);
        Node { len, shape: Shape::Commutator(Box::new([a, b])) }
    }

    /// A B A'.
    pub fn conjugate(a: Node<'a>, b: Node<'a>) -> Node<'a> {
        Node { len: a.len.saturating_mul(2).saturating_add(b.len), shape: Shape::Conjugate(Box::new([a, b])) }
    }

    pub fn moves(&self) -> Moves {
        let mut moves = Vec::with_capacity(self.len);
        self.write(false, &mut moves);
        moves.into()
    }

    /// Visits each node once: what comes again is copied from what has been written.
    fn write(&self, inverted: bool, moves: &mut Vec<Move>) {
        if self.len == 0 {
            return;
        }
        let start = moves.len();
        let undo = |moves: &mut Vec<Move>, from: usize, len: usize| {
            (from..from + len).rev().for_each(|i| moves.push(moves[i].inverse()));
        };
        match &self.shape {
            Shape::Turn(turn) => moves.push(if inverted { turn.inverse() } else { *turn }),
            Shape::Macro(turns) if inverted => moves.extend(turns.iter().rev().map(|turn| turn.inverse())),
            Shape::Macro(turns) => moves.extend_from_slice(turns),
            Shape::Sequence(parts) if inverted => parts.iter().rev().for_each(|part| part.write(true, moves)),
            Shape::Sequence(parts) => parts.iter().for_each(|part| part.write(false, moves)),
            Shape::Repeat(part, count) => {
                part.write(inverted != (*count < 0), moves);
                (1..count.unsigned_abs()).for_each(|_| moves.extend_from_within(start..start + part.len));
            }
            Shape::Commutator(parts) => {
                let [a, b] = &**parts;
                let (first, second) = if inverted { (b, a) } else { (a, b) };
                first.write(false, moves);
                second.write(false, moves);
                undo(moves, start, first.len);
                undo(moves, start + first.len, second.len);
            }
            Shape::Conjugate(parts) => {
                let [setup, body] = &**parts;
                setup.write(false, moves);
                body.write(inverted, moves);
                undo(moves, start, setup.len);
            }
        }
    }
}
