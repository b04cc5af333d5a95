//! A story: one guess at all that has happened to the cube.

use std::sync::Arc;
use std::time::Duration;

use crate::cube::{Grip, Move, Painted};

/// A quarter turn, named in the home grip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub turn: Move,
    pub at: Duration,
}

struct Link {
    turn: Turn,
    earlier: Trail,
}

/// A story's turns. Stories share the part on which they agree, so a thousand cost little more than one.
#[derive(Clone, Default)]
pub struct Trail {
    last: Option<Arc<Link>>,
    length: usize,
}

impl Trail {
    #[must_use]
    pub fn then(&self, turn: Turn) -> Trail {
        Trail { last: Some(Arc::new(Link { turn, earlier: self.clone() })), length: self.length + 1 }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn turns(&self) -> Vec<Turn> {
        let mut turns: Vec<Turn> = self.latest_first().collect();
        turns.reverse();
        turns
    }

    pub fn latest_first(&self) -> impl Iterator<Item = Turn> {
        std::iter::successors(self.last.as_deref(), |link| link.earlier.last.as_deref()).map(|link| link.turn)
    }
}

impl Drop for Trail {
    /// In a loop, since the turns of a long film would overflow the stack.
    fn drop(&mut self) {
        while let Some(mut link) = self.last.take().and_then(Arc::into_inner) {
            self.last = link.earlier.last.take();
        }
    }
}

#[derive(Clone)]
pub struct Story {
    /// The cube now, in the home grip.
    pub cube: Painted,
    pub trail: Trail,
    /// The same cube on the axes of its pose, and mirrored if the frames are.
    pub(super) seen: Painted,
    /// Which of the last frame's poses it had.
    pub(super) pose: usize,
    /// In nats, from 0 for the best story downwards.
    pub(super) score: f32,
    /// What its steps have cost, beyond those of the best story.
    pub(super) spent: f32,
}

impl Story {
    pub(super) fn beginning_with(cube: Painted) -> Story {
        Story { cube, trail: Trail::default(), seen: cube, pose: 0, score: 0.0, spent: 0.0 }
    }

    /// The grip in which it is seen.
    pub(super) fn grip(&self, mirrored: bool) -> Grip {
        let held = if mirrored { self.seen.mirrored() } else { self.seen };
        self.cube.scheme().regrip_to(held.scheme()).unwrap_or_default()
    }

    /// The same story, seen in another grip.
    pub(super) fn seen_in(&self, grip: Grip, mirrored: bool) -> Story {
        let held = self.cube.held(grip);
        Story { seen: if mirrored { held.mirrored() } else { held }, pose: 0, ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trail_of_a_million_turns_can_be_dropped_and_leaves_a_branch_whole() {
        let turn = Turn { turn: Move::FACE_TURNS[0], at: Duration::ZERO };
        let branch = Trail::default().then(turn).then(turn);
        drop((0..1_000_000).fold(branch.clone(), |trail, _| trail.then(turn)));
        assert_eq!(branch.latest_first().count(), 2);
    }
}
