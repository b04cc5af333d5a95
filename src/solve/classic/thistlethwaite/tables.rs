//! The exact distance to the next group, for every case of each phase.
//!
//! [`Pieces`] counts flips and twists for a chain that gives up F and B quarter turns first, then R
//! and L. Everything here is in that frame; the parent module turns the cube to fit.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::cube::{Face, Move, Pieces};

/// Part of what tells two cases of a phase apart. Cubes with one key still share one after any turn
/// of the phase.
type CosetKey = fn(&Pieces) -> u64;

/// Each phase's two keys. Together they are at their solved values exactly in the next group.
const KEYS: [[CosetKey; 2]; 4] = [
    [|cube| pack(cube.flips), |_| 0],
    [|cube| pack(cube.twists), |cube| pack(cube.edges.map(|edge| u8::from(edge >= 8)))],
    [corner_coset, |cube| pack(cube.edges.map(slice_of))],
    [|cube| pack(cube.corners), |cube| pack(cube.edges)],
];

/// The axes in the order in which they lose their quarter turns.
const AXES: [Face; 3] = [Face::F, Face::R, Face::U];

const UNKNOWN: u8 = u8::MAX;

fn pack<const N: usize>(digits: [u8; N]) -> u64 {
    digits.iter().fold(0, |packed, &digit| packed << 4 | u64::from(digit))
}

/// Which of the three middle slices an edge slot lies in.
pub fn slice_of(edge: u8) -> u8 {
    if edge >= 8 { 2 } else { edge % 2 }
}

/// The same for corner arrangements that half turns would take equally long to solve.
///
/// The half-turn group is not normal, so this relabels the pieces by each of its 96 arrangements.
fn corner_coset(cube: &Pieces) -> u64 {
    static BY_HALF_TURNS: LazyLock<Vec<Pieces>> = LazyLock::new(|| reach(KEYS[3][0], &turns(3)).0);
    let relabelled = |by: &Pieces| pack(cube.corners.map(|corner| by.corners[usize::from(corner)]));
    BY_HALF_TURNS.iter().map(relabelled).min().expect("the solved cube is among them")
}

/// The turns of the group in which a phase starts. Phases count from 0.
fn turns(phase: usize) -> Vec<Move> {
    let is_barred = |turn: &Move| AXES[..phase].iter().any(|face| face.axis() == turn.face().axis());
    Move::FACE_TURNS.into_iter().filter(|turn| turn.quarters() == 2 || !is_barred(turn)).collect()
}

/// Whether a cube that has finished the phases before this one has finished this one too.
pub fn is_finished(phase: usize, cube: &Pieces) -> bool {
    KEYS[phase].iter().all(|key| key(cube) == key(&Pieces::SOLVED))
}

/// A key's values, numbered from 0 for the solved cube, and what each turn does to them.
struct Numbering {
    key: CosetKey,
    numbers: HashMap<u64, u16>,
    after: Vec<Vec<u16>>,
}

/// One cube for each value of the key that the turns reach, and the values' numbering.
fn reach(key: CosetKey, turns: &[Move]) -> (Vec<Pieces>, Numbering) {
    let mut cubes = vec![Pieces::SOLVED];
    let mut numbers = HashMap::from([(key(&Pieces::SOLVED), 0)]);
    let mut after = Vec::new();
    while let Some(&cube) = cubes.get(after.len()) {
        let number_after = |&turn: &Move| {
            let next = cube.then(Pieces::of_turn(turn));
            *numbers.entry(key(&next)).or_insert_with(|| {
                cubes.push(next);
                (cubes.len() - 1) as u16
            })
        };
        after.push(turns.iter().map(number_after).collect());
    }
    (cubes, Numbering { key, numbers, after })
}

/// Breadth first from the solved case, over all pairs of a row and a column.
fn distances(rows: &[Vec<u16>], columns: &[Vec<u16>]) -> Vec<u8> {
    let width = columns.len();
    let mut distances = vec![UNKNOWN; rows.len() * width];
    distances[0] = 0;
    let mut layer: Vec<(u16, u16)> = vec![(0, 0)];
    let mut unknown = distances.len() - 1;
    let mut depth = 0;
    while unknown > 0 {
        assert!(!layer.is_empty(), "the two keys of a phase are independent");
        depth += 1;
        let mut next_layer = Vec::new();
        for (row, column) in layer {
            let (row_after, column_after) = (&rows[usize::from(row)], &columns[usize::from(column)]);
            for turn in 0..row_after.len() {
                let next = (row_after[turn], column_after[turn]);
                let distance = &mut distances[usize::from(next.0) * width + usize::from(next.1)];
                if *distance == UNKNOWN {
                    *distance = depth;
                    next_layer.push(next);
                }
            }
        }
        unknown -= next_layer.len();
        layer = next_layer;
    }
    distances
}

type Case = [usize; 2];

pub struct GroupPhase {
    turns: Vec<Move>,
    numberings: [Numbering; 2],
    distances: Vec<u8>,
}

impl GroupPhase {
    /// The tables of a phase, counted from 0, made on first use.
    pub fn get(phase: usize) -> &'static GroupPhase {
        static PHASES: [OnceLock<GroupPhase>; 4] = [const { OnceLock::new() }; 4];
        PHASES[phase].get_or_init(|| GroupPhase::build(phase))
    }

    fn build(phase: usize) -> GroupPhase {
        let turns = turns(phase);
        let numberings = KEYS[phase].map(|key| reach(key, &turns).1);
        let distances = distances(&numberings[0].after, &numberings[1].after);
        GroupPhase { turns, numberings, distances }
    }

    /// The fewest turns that finish this phase, for a cube that has finished the earlier ones.
    pub fn distance(&self, cube: &Pieces) -> usize {
        self.distance_of(self.case(cube)).into()
    }

    /// Up to `limit` of the shortest ways to finish the phase.
    pub fn shortest_ways(&self, cube: &Pieces, limit: usize) -> Vec<Vec<Move>> {
        let mut ways = Vec::new();
        self.descend(self.case(cube), &mut Vec::new(), &mut ways, limit);
        ways
    }

    /// How many cases lie at each distance.
    #[cfg(test)]
    pub fn depth_counts(&self) -> Vec<usize> {
        let at_depth = |depth| self.distances.iter().filter(|&&distance| distance == depth).count();
        (0..=*self.distances.iter().max().unwrap()).map(at_depth).collect()
    }

    fn case(&self, cube: &Pieces) -> Case {
        self.numberings.each_ref().map(|it| it.numbers[&(it.key)(cube)].into())
    }

    fn distance_of(&self, [row, column]: Case) -> u8 {
        self.distances[row * self.numberings[1].after.len() + column]
    }

    fn descend(&self, case: Case, way: &mut Vec<Move>, ways: &mut Vec<Vec<Move>>, limit: usize) {
        let distance = self.distance_of(case);
        if distance == 0 {
            return ways.push(way.clone());
        }
        for (i, &turn) in self.turns.iter().enumerate() {
            // Opposite faces commute, so one order of them is enough.
            let repeats = way
                .last()
                .is_some_and(|last| last.face().axis() == turn.face().axis() && last.face() > turn.face());
            let next = [0, 1].map(|k| self.numberings[k].after[case[k]][i].into());
            if ways.len() < limit && !repeats && self.distance_of(next) < distance {
                way.push(turn);
                self.descend(next, way, ways, limit);
                way.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_have_the_published_sizes_and_depths() {
        let expected: [(usize, &[usize]); 4] = [
            (2_048, &[1, 2, 25, 202, 620, 900, 285, 13]),
            (1_082_565, &[1, 2, 17, 134, 1065, 8190, 54694, 267576, 560568, 187204, 3114]),
            (29_400, &[1, 2, 9, 36, 124, 530, 1806, 3732, 5158, 7070, 7218, 3202, 488, 24]),
            (
                663_552,
                &[
                    1, 6, 27, 120, 519, 1932, 6484, 20310, 55034, 113892, 178495, 179196, 89728, 16176, 1488,
                    144,
                ],
            ),
        ];
        for (phase, (size, depths)) in expected.into_iter().enumerate() {
            assert_eq!(GroupPhase::get(phase).distances.len(), size);
            assert_eq!(GroupPhase::get(phase).depth_counts(), depths);
        }
    }
}
