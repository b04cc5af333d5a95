//! What may happen to the cube between two frames, and how rare each thing is, in nats.

use std::array;
use std::sync::LazyLock;

use super::story::Story;
use crate::cube::{Face, Layers, Move, Moves, Painted, geometry};

/// A quarter turn with no plan; one that is expected; any other, when some are. Tuned on the recordings.
const ANY_TURN: f32 = 9.8;
const EXPECTED_TURN: f32 = 3.0;
const UNEXPECTED_TURN: f32 = 13.0;

/// What comes on top of its face turns: for a wide turn, a slice, and a regrip that was too quick to follow.
/// Tuned on the recordings.
const WIDE: f32 = 3.8;
const SLICE: f32 = -2.0;
const REGRIP: f32 = 10.0;

/// The quarter turns that a plan leads one to expect, each with the cube on which it is due. All are in the
/// home grip. With none, every turn is as likely as any other.
#[derive(Clone, Debug, Default)]
pub struct Expected(pub Vec<(Painted, Move)>);

impl Expected {
    /// What each face turn on the axes of a story's pose costs, by [`Move::index`].
    pub(super) fn costs(&self, story: &Story, mirrored: bool) -> [f32; 18] {
        let mut costs = [if self.0.is_empty() { ANY_TURN } else { UNEXPECTED_TURN }; 18];
        for &(_, due) in self.0.iter().filter(|(due_on, _)| *due_on == story.cube) {
            let home_name = home_names(story, mirrored);
            if let Some(turn) = Move::FACE_TURNS.into_iter().find(|&turn| home_name(turn) == due) {
                costs[turn.index()] = EXPECTED_TURN;
            }
        }
        costs
    }
}

/// A quarter turn of any layers, on the axes of the pose.
pub struct Step {
    /// For each place, the sticker that comes to it.
    pub sources: [u8; 54],
    /// What it does to the pieces.
    pub face_turns: Moves,
    pub extra_cost: f32,
}

pub static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let step = |turn: Move| Step {
        sources: *geometry::destinations(turn.inverse()),
        face_turns: Moves::from(vec![turn]).as_face_turns(),
        extra_cost: match turn.layers() {
            Layers::Outer => 0.0,
            Layers::Wide => WIDE,
            Layers::Slice => SLICE,
            Layers::Whole => REGRIP,
        },
    };
    Move::all().filter(|turn| turn.quarters() != 2).map(step).collect()
});

/// Gives a face turn on the axes of a story's pose its name in the home grip.
pub fn home_names(story: &Story, mirrored: bool) -> impl Fn(Move) -> Move + use<> {
    let (home, seen) = (story.cube.scheme(), story.seen.scheme());
    let faces: [Face; 6] = array::from_fn(|i| home.face(seen.0[i]).expect("a story keeps its centres"));
    move |turn| {
        let named = Move::turn(faces[turn.face() as usize], turn.quarters());
        if mirrored { named.inverse() } else { named }
    }
}
