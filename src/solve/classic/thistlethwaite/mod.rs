//! Thistlethwaite's four phases through nested groups, each in the fewest turns.
//!
//! A phase usually has several shortest ways, and the cube can be held with its axes in six orders.
//! A beam chooses among those for a short total.

mod tables;

use crate::cube::{Cube, Face, Holding, Move, Moves, Piece, Pieces};
use crate::solve::{Phrase, Stage, Step};
use tables::Phase;

/// How many partial solutions are kept, and how many shortest ways each tries.
const BEAM: usize = 24;

const NAMES: [&str; 4] = ["edges oriented", "corners oriented", "half turns suffice", "half turns"];

/// The turns that generate G0 to G3.
pub const GENERATORS: [&str; 4] = ["L R F B U D", "L R F B U2 D2", "L R F2 B2 U2 D2", "L2 R2 F2 B2 U2 D2"];

/// From the published grip, in which U and D quarter turns go first, to the frame of the tables.
fn to_table_frame() -> Holding {
    Holding::with(Face::R, Face::U).expect("neighbours")
}

fn in_table_frame(cube: &Cube, holding: Holding) -> Pieces {
    *cube.after(holding.then(to_table_frame()).rotations()).pieces()
}

fn finished_phases(cube: &Pieces) -> usize {
    (0..4).take_while(|&phase| tables::is_finished(phase, cube)).count()
}

/// The number of the smallest group, G0 to G4, that holds this position.
#[cfg(feature = "cli")]
pub fn group_of_position(cube: &Cube) -> usize {
    finished_phases(&in_table_frame(cube, Holding::AS_IS))
}

/// The number of the smallest group whose turns cover these moves, named in their starting grip.
#[cfg(feature = "cli")]
pub fn group_of_moves(moves: &Moves) -> usize {
    let group = |turn: &Move| match (turn.quarters(), turn.face()) {
        (2, _) => 3,
        (_, Face::U | Face::D) => 0,
        (_, Face::F | Face::B) => 1,
        (_, Face::L | Face::R) => 2,
    };
    moves.as_face_turns().iter().map(group).min().unwrap_or(4)
}

/// A solution in the making, in the frame of the tables.
#[derive(Clone)]
struct Attempt {
    holding: Holding,
    cube: Pieces,
    phases: Vec<Vec<Move>>,
}

impl Attempt {
    fn after(&self, way: Vec<Move>) -> Attempt {
        let cube = after(&self.cube, &way);
        Attempt { holding: self.holding, cube, phases: self.phases.iter().cloned().chain([way]).collect() }
    }

    /// The length once the next phase is done too.
    fn outlook(&self) -> usize {
        let next = self.phases.len();
        let to_come = if next < 4 { Phase::get(next).distance(&self.cube) } else { 0 };
        self.phases.iter().map(Vec::len).sum::<usize>() + to_come
    }
}

fn after(cube: &Pieces, turns: &[Move]) -> Pieces {
    turns.iter().fold(*cube, |cube, &turn| cube.then(Pieces::of_turn(turn)))
}

pub(super) fn stages(cube: &Cube, top: Option<Face>) -> Vec<Stage> {
    let mut beam = beginnings(cube, top.filter(|_| !cube.is_solved()));
    for phase in 0..4 {
        let limit = if phase == 3 { 1 } else { BEAM };
        let go_on = |attempt: &Attempt| {
            let ways = Phase::get(phase).shortest_ways(&attempt.cube, limit);
            ways.into_iter().map(|way| attempt.after(way)).collect::<Vec<_>>()
        };
        beam = beam.iter().flat_map(go_on).collect();
        // Of equals, the one that asks for the least regripping.
        beam.sort_by_cached_key(|attempt| (attempt.outlook(), attempt.holding));
        beam.truncate(BEAM);
    }
    let Attempt { holding, phases, .. } = &beam[0];
    let mut before = in_table_frame(cube, *holding);
    let word = |(phase, way): (usize, &Vec<Move>)| {
        let stage = stage(phase, way, &before, *holding);
        before = after(&before, way);
        stage
    };
    phases.iter().enumerate().map(word).collect()
}

/// The easiest grip for each order of the axes. With the top given, those that keep the most phases.
fn beginnings(cube: &Cube, top: Option<Face>) -> Vec<Attempt> {
    let axes = |holding: Holding| [Face::U, Face::F].map(|place| holding.face_at(place).axis());
    let mut attempts: Vec<Attempt> = Vec::new();
    for holding in Holding::all().filter(|holding| top.is_none_or(|top| holding.face_at(Face::U) == top)) {
        if attempts.iter().all(|known| axes(known.holding) != axes(holding)) {
            attempts.push(Attempt { holding, cube: in_table_frame(cube, holding), phases: Vec::new() });
        }
    }
    if top.is_some() {
        let most = attempts.iter().map(|attempt| finished_phases(&attempt.cube)).max();
        attempts.retain(|attempt| Some(finished_phases(&attempt.cube)) == most);
        if most > Some(0) {
            // Someone who is part way through should not have to regrip to save a turn.
            attempts.truncate(1);
        }
    }
    attempts
}

fn stage(phase: usize, way: &[Move], before: &Pieces, holding: Holding) -> Stage {
    let regrip: &[Move] = if phase == 0 { holding.rotations() } else { &[] };
    let to_published = to_table_frame().inverse();
    let moves: Moves =
        regrip.iter().copied().chain(way.iter().map(|&turn| to_published.rename(turn))).collect();
    let frame = holding.then(to_table_frame());
    let pieces: Vec<Piece> = unfinished(phase, before).map(|piece| in_starting_grip(piece, frame)).collect();
    let reason = Phrase(reason(phase, &pieces, holding));
    let step = Step { moves, holding, reason, pieces, macro_name: None, looks_worse: false };
    let steps = if step.moves.is_empty() { vec![] } else { vec![step] };
    Stage::new(NAMES[phase], Phrase(goal(phase, holding)), steps)
}

/// The pieces that are visibly short of a phase's goal.
fn unfinished(phase: usize, cube: &Pieces) -> impl Iterator<Item = Piece> {
    // The two sets of four corners that half turns never mix.
    let tetrad = |corner: u8| (corner + corner / 4) % 2;
    let corners = (0..8u8).filter_map(move |slot| {
        let (corner, twist) = (cube.corners[usize::from(slot)], cube.twists[usize::from(slot)]);
        [false, twist != 0, tetrad(corner) != tetrad(slot), corner != slot][phase]
            .then_some(Piece::Corner(corner))
    });
    let edges = (0..12u8).filter_map(move |slot| {
        let (edge, flip) = (cube.edges[usize::from(slot)], cube.flips[usize::from(slot)]);
        let astray = tables::slice_of(edge) != tables::slice_of(slot);
        [flip != 0, astray && edge >= 8, astray, edge != slot][phase].then_some(Piece::Edge(edge))
    });
    corners.chain(edges)
}

fn in_starting_grip(piece: Piece, frame: Holding) -> Piece {
    super::view::piece_of(frame.inverse().destinations()[piece.stickers()[0]].into())
}

/// The colours of two opposite faces, for a [`Phrase`].
fn colours(place: Face, holding: Holding, joiner: &str) -> String {
    format!("{{{}}} {joiner} {{{}}}", holding.face_at(place), holding.face_at(place.opposite()))
}

fn goal(phase: usize, holding: Holding) -> String {
    let (sides, ends) = (colours(Face::L, holding, "or"), colours(Face::F, holding, "or"));
    let (aim, faces) = match phase {
        0 => (
            "Orient every edge, so that it can be solved without a quarter turn of the top or bottom.".into(),
            "the top and bottom faces make",
        ),
        1 => (
            format!("Make the left and right faces show only {sides}."),
            "the top, bottom, front and back faces make",
        ),
        2 => (
            format!("Make the front and back faces show only {ends}, in an order that half turns can solve."),
            "all faces make",
        ),
        _ => return "Solve the cube with half turns alone.".into(),
    };
    format!("{aim} After this, {faces} only half turns, which leaves {}.", GENERATORS[phase + 1])
}

fn reason(phase: usize, pieces: &[Piece], holding: Holding) -> String {
    let corners = pieces.iter().filter(|piece| matches!(piece, Piece::Corner(_))).count();
    let counted = [(corners, "corner"), (pieces.len() - corners, "edge")].map(|(count, kind)| match count {
        0 => None,
        1 => Some(format!("1 {kind}")),
        _ => Some(format!("{count} {kind}s")),
    });
    let counted = counted.into_iter().flatten().collect::<Vec<_>>().join(" and ");
    let task = match (phase, pieces) {
        (0, []) => return "In this grip no edge is flipped.".into(),
        (0, _) => format!("Orient the {counted} that are flipped in this grip"),
        (1, _) => {
            format!("Correct {counted} to gather {} on the left and right", colours(Face::L, holding, "and"))
        }
        (2, []) => "Reorder the corners so that half turns can solve them".into(),
        (2, _) => format!("Bring {counted} within reach of half turns"),
        _ => format!("Solve the last {counted}"),
    };
    format!("{task}, with the turns {}.", GENERATORS[phase])
}
