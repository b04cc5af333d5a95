//! What may happen to the cube between two frames, and how rare each thing is, in nats.

use std::array;
use std::sync::LazyLock;
use std::time::Duration;

use super::story::Story;
use crate::cube::{Face, Layers, Move, Moves, Painted, geometry};

/// A quarter turn with no plan; one that is expected; any other, when some are. Tuned on the recordings.
const ANY_TURN: f32 = 12.2;
const EXPECTED_TURN: f32 = 3.0;
const UNEXPECTED_TURN: f32 = 13.0;

/// The same quarter turn again within so many seconds, which makes it a half turn. Guessed.
const SECOND_QUARTER: f32 = 8.0;
const WITHOUT_A_BREAK: f32 = 0.7;

/// What comes on top of its face turns: for a wide turn, a slice, and a regrip that was too quick to follow.
/// Tuned on the recordings.
const WIDE: f32 = 3.8;
const SLICE: f32 = -2.0;
const REGRIP: f32 = 7.3;

/// The quarter turns that a plan leads one to expect, each with the cube on which it is due. All are in the
/// home grip. With none, every turn is as likely as any other.
#[derive(Clone, Debug, Default)]
pub struct Expected(pub Vec<(Painted, Move)>);

impl Expected {
    /// What each face turn on the axes of a story's pose costs, by [`Move::index`].
    pub(super) fn costs(&self, story: &Story, mirrored: bool, now: Duration) -> [f32; 18] {
        let mut costs = [if self.0.is_empty() { ANY_TURN } else { UNEXPECTED_TURN }; 18];
        let last = story.trail.latest_first().next();
        let under_way = last.filter(|last| now.saturating_sub(last.at).as_secs_f32() < WITHOUT_A_BREAK);
        let off_plan = under_way.filter(|_| self.0.iter().all(|(due_on, _)| *due_on != story.cube));
        let due =
            self.0.iter().filter(|(due_on, _)| *due_on == story.cube).map(|&(_, due)| (due, EXPECTED_TURN));
        for (likely, cost) in off_plan.map(|last| (last.turn, SECOND_QUARTER)).into_iter().chain(due) {
            let home_name = home_names(story, mirrored);
            if let Some(turn) = Move::FACE_TURNS.into_iter().find(|&turn| home_name(turn) == likely) {
                costs[turn.index()] = cost;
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
    /// The face about which the whole cube turns, if it does.
    pub regrip_about: Option<Face>,
}

pub static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let step = |turn: Move| Step {
        sources: *geometry::destinations(turn.inverse()),
        face_turns: Moves::from(vec![turn]).as_face_turns(),
        regrip_about: (turn.layers() == Layers::Whole).then(|| turn.face()),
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
