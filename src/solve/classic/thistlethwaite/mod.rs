//! Thistlethwaite's four phases through nested groups, each in the fewest turns.
//!
//! A phase usually has several shortest ways, and the cube can be held with its axes in six orders.
//! A beam chooses among those for a short total.

mod tables;

use crate::cube::ranking::Ranking;
use crate::cube::{Cube, Face, Grip, Move, Moves, Piece, Pieces};
use crate::solve::phrase::Part;
use crate::solve::{Phrase, Stage, Step};
use tables::GroupPhase;

/// How many partial solutions are kept, and how many shortest ways each tries.
const BEAM: usize = 24;

const NAMES: [&str; 4] = ["edges oriented", "corners oriented", "half turns suffice", "half turns"];

/// The turns that generate G0 to G3.
pub const GENERATORS: [&str; 4] = ["L R F B U D", "L R F B U2 D2", "L R F2 B2 U2 D2", "L2 R2 F2 B2 U2 D2"];

/// From the published grip, in which U and D quarter turns go first, to the frame of the tables.
fn to_table_frame() -> Grip {
    Grip::with(Face::R, Face::U).expect("neighbours")
}

fn in_table_frame(cube: &Cube, grip: Grip) -> Pieces {
    *cube.after(grip.then(to_table_frame()).rotations()).pieces()
}

fn finished_phases(cube: &Pieces) -> usize {
    (0..4).take_while(|&phase| tables::is_finished(phase, cube)).count()
}

/// The number of the smallest group, G0 to G4, that holds this position.
pub fn group_of_position(cube: &Cube) -> usize {
    finished_phases(&in_table_frame(cube, Grip::AS_IS))
}

/// The number of the smallest group whose turns cover these moves, named in their starting grip.
pub fn group_of_moves(moves: &Moves) -> usize {
    let group = |turn: &Move| match (turn.quarters(), turn.face()) {
        (2, _) => 3,
        (_, Face::U | Face::D) => 0,
        (_, Face::F | Face::B) => 1,
        (_, Face::L | Face::R) => 2,
    };
    moves.as_face_turns().iter().map(group).min().unwrap_or(4)
}

/// The stickers that a phase's goal speaks of, in the grip of its turns.
pub fn goal_stickers(phase: usize) -> Vec<usize> {
    let is_shown = |&sticker: &usize| match phase {
        0 => sticker % 9 % 2 == 1,
        1 => Face::of_sticker(sticker).axis() == Face::R.axis(),
        2 => Face::of_sticker(sticker).axis() != Face::U.axis(),
        _ => true,
    };
    (0..54).filter(is_shown).collect()
}

/// A solution in the making, in the frame of the tables.
#[derive(Clone)]
struct Trial {
    grip: Grip,
    cube: Pieces,
    phases: Vec<Vec<Move>>,
}

impl Trial {
    fn after(&self, way: Vec<Move>) -> Trial {
        let cube = after(&self.cube, &way);
        Trial { grip: self.grip, cube, phases: self.phases.iter().cloned().chain([way]).collect() }
    }

    /// The length once the next phase is done too.
    fn outlook(&self) -> usize {
        let next = self.phases.len();
        let to_come = if next < 4 { GroupPhase::get(next).distance(&self.cube) } else { 0 };
        self.phases.iter().map(Vec::len).sum::<usize>() + to_come
    }
}

fn after(cube: &Pieces, turns: &[Move]) -> Pieces {
    turns.iter().fold(*cube, |cube, &turn| cube.then(Pieces::of_turn(turn)))
}

pub(super) fn stages(cube: &Cube, top: Option<Face>) -> Vec<Stage> {
    let mut beam = beginnings(cube, if cube.is_solved() { None } else { top });
    for phase in 0..4 {
        let limit = if phase == 3 { 1 } else { BEAM };
        let go_on = |attempt: &Trial| {
            let ways = GroupPhase::get(phase).shortest_ways(&attempt.cube, limit);
            ways.into_iter().map(|way| attempt.after(way)).collect::<Vec<_>>()
        };
        beam = beam.iter().flat_map(go_on).collect();
        // Of equals, the one that asks for the least regripping.
        beam.rank_by_cached_key(|attempt| (attempt.outlook(), attempt.grip));
        beam.truncate(BEAM);
    }
    let Trial { grip, phases, .. } = &beam[0];
    let mut before = in_table_frame(cube, *grip);
    let word = |(phase, way): (usize, &Vec<Move>)| {
        let stage = stage(phase, way, &before, *grip);
        before = after(&before, way);
        stage
    };
    phases.iter().enumerate().map(word).collect()
}

/// The easiest grip for each order of the axes. With the top given, those that keep the most phases.
fn beginnings(cube: &Cube, top: Option<Face>) -> Vec<Trial> {
    let axes = |grip: Grip| [Face::U, Face::F].map(|place| grip.face_at(place).axis());
    let mut attempts: Vec<Trial> = Vec::new();
    for grip in Grip::all().filter(|grip| top.is_none_or(|top| grip.face_at(Face::U) == top)) {
        if attempts.iter().all(|known| axes(known.grip) != axes(grip)) {
            attempts.push(Trial { grip, cube: in_table_frame(cube, grip), phases: Vec::new() });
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

fn stage(phase: usize, way: &[Move], before: &Pieces, grip: Grip) -> Stage {
    let regrip: &[Move] = if phase == 0 { grip.rotations() } else { &[] };
    let to_published = to_table_frame().inverse();
    let moves: Moves =
        regrip.iter().copied().chain(way.iter().map(|&turn| to_published.rename(turn))).collect();
    let frame = grip.then(to_table_frame());
    let pieces: Vec<Piece> = unfinished(phase, before).map(|piece| in_starting_grip(piece, frame)).collect();
    let reason = reason(phase, &pieces, grip);
    let step = Step { moves, grip, reason, pieces, macro_name: None, looks_worse: false };
    let steps = if step.moves.is_empty() { vec![] } else { vec![step] };
    Stage::new(NAMES[phase], goal(phase, grip), steps)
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

fn in_starting_grip(piece: Piece, frame: Grip) -> Piece {
    super::view::piece_of(frame.inverse().destinations()[piece.stickers()[0]].into())
}

/// The colours of the two opposite faces that a phase is about.
fn colours(phase: usize, grip: Grip) -> [(&'static str, Part); 2] {
    let place = if phase == 1 { Face::L } else { Face::F };
    [("one", place), ("other", place.opposite())]
        .map(|(name, place)| (name, Part::Colour(grip.face_at(place))))
}

fn goal(phase: usize, grip: Grip) -> Phrase {
    let id =
        ["thistlethwaite-goal-1", "thistlethwaite-goal-2", "thistlethwaite-goal-3", "thistlethwaite-goal-4"];
    let turns = GENERATORS.get(phase + 1).map(|turns| ("turns", Part::Notation(turns)));
    Phrase::new(id[phase], colours(phase, grip).into_iter().chain(turns))
}

fn reason(phase: usize, pieces: &[Piece], grip: Grip) -> Phrase {
    let id = match (phase, pieces) {
        (0, []) => "thistlethwaite-none-flipped",
        (0, _) => "thistlethwaite-orient",
        (1, _) => "thistlethwaite-gather",
        (2, []) => "thistlethwaite-reorder",
        (2, _) => "thistlethwaite-within-reach",
        _ => "thistlethwaite-finish",
    };
    let corners = pieces.iter().filter(|piece| matches!(piece, Piece::Corner(_))).count();
    let counts = [("corners", Part::Count(corners)), ("edges", Part::Count(pieces.len() - corners))];
    let turns = ("turns", Part::Notation(GENERATORS[phase]));
    Phrase::new(id, counts.into_iter().chain(colours(phase, grip)).chain([turns]))
}
