//! Moves with their repeats and brackets, not yet written out.

use crate::cube::{Move, Moves};

/// A part of a sequence. `len` is its number of moves when written out, and saturates.
pub(super) struct Term<'a> {
    pub len: usize,
    shape: PartKind<'a>,
}

enum PartKind<'a> {
    Turn(Move),
    Macro(&'a [Move]),
    Sequence(Vec<Term<'a>>),
    /// Backwards for a negative count.
    Repeat(Box<Term<'a>>, i64),
    Commutator(Box<[Term<'a>; 2]>),
    Conjugate(Box<[Term<'a>; 2]>),
}

impl<'a> Term<'a> {
    /// `None` stands for a turn by a whole circle, which moves nothing.
    pub fn turn(turn: Option<Move>) -> Term<'a> {
        turn.map_or(Term::of_macro(&[]), |turn| Term { len: 1, shape: PartKind::Turn(turn) })
    }

    pub fn of_macro(moves: &'a [Move]) -> Term<'a> {
        Term { len: moves.len(), shape: PartKind::Macro(moves) }
    }

    pub fn sequence(parts: Vec<Term<'a>>) -> Term<'a> {
        let len = parts.iter().fold(0, |sum: usize, part| sum.saturating_add(part.len));
        Term { len, shape: PartKind::Sequence(parts) }
    }

    pub fn repeated(self, count: i64) -> Term<'a> {
        let times = usize::try_from(count.unsigned_abs()).unwrap_or(usize::MAX);
        Term { len: self.len.saturating_mul(times), shape: PartKind::Repeat(Box::new(self), count) }
    }

    /// A B A' B'.
    pub fn commutator(a: Term<'a>, b: Term<'a>) -> Term<'a> {
        let len = a.len.saturating_add(b.len).saturating_mul(2);
        Term { len, shape: PartKind::Commutator(Box::new([a, b])) }
    }

    /// A B A'.
    pub fn conjugate(a: Term<'a>, b: Term<'a>) -> Term<'a> {
        Term {
            len: a.len.saturating_mul(2).saturating_add(b.len),
            shape: PartKind::Conjugate(Box::new([a, b])),
        }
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
            PartKind::Turn(turn) => moves.push(if inverted { turn.inverse() } else { *turn }),
            PartKind::Macro(turns) if inverted => moves.extend(turns.iter().rev().map(|turn| turn.inverse())),
            PartKind::Macro(turns) => moves.extend_from_slice(turns),
            PartKind::Sequence(parts) if inverted => {
                parts.iter().rev().for_each(|part| part.write(true, moves))
            }
            PartKind::Sequence(parts) => parts.iter().for_each(|part| part.write(false, moves)),
            PartKind::Repeat(part, count) => {
                part.write(inverted != (*count < 0), moves);
                (1..count.unsigned_abs()).for_each(|_| moves.extend_from_within(start..start + part.len));
            }
            PartKind::Commutator(parts) => {
                let [a, b] = &**parts;
                let (first, second) = if inverted { (b, a) } else { (a, b) };
                first.write(false, moves);
                second.write(false, moves);
                undo(moves, start, first.len);
                undo(moves, start + first.len, second.len);
            }
            PartKind::Conjugate(parts) => {
                let [setup, body] = &**parts;
                setup.write(false, moves);
                body.write(inverted, moves);
                undo(moves, start, setup.len);
            }
        }
    }
}
