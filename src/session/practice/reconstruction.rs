//! The turns of a solve as the camera saw them, and the stages that they fall into.

use super::{Attempt, Time, scramble};
use crate::cube::{Face, Move, Moves, Painted, Piece};
use crate::session::follow::joined;
use crate::store::practice::StoredReconstruction;

/// Those of solving layer by layer, as CFOP names them.
const STAGES: [&str; 4] = ["cross", "f2l", "oll", "pll"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reconstruction {
    /// Quarter turns in the grip of the scramble, each with the clock's reading.
    pub turns: Vec<(Move, Time)>,
    /// Whether they were followed without a doubt to a solved cube.
    pub is_sure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub stage: &'static str,
    pub time: Time,
    pub turns: usize,
}

impl Reconstruction {
    pub(super) fn of_stored(stored: StoredReconstruction) -> Option<Reconstruction> {
        let named = |name: &str| Move::FACE_TURNS.into_iter().find(|turn| turn.to_string() == name);
        let turns = stored.turns.iter().map(|(name, at)| Some((named(name)?, Time(*at))));
        Some(Reconstruction { turns: turns.collect::<Option<_>>()?, is_sure: stored.sure })
    }

    pub(super) fn stored(&self) -> StoredReconstruction {
        let turns = self.turns.iter().map(|(turn, at)| (turn.to_string(), at.0)).collect();
        StoredReconstruction { sure: self.is_sure, turns }
    }

    pub fn moves(&self) -> Moves {
        joined(&self.turns.iter().map(|&(turn, _)| turn).collect::<Vec<_>>())
    }
}

/// The stages that took any turns, whose times add up to the clock's. There are none unless the turns solve the cube.
pub fn splits(attempt: &Attempt) -> Vec<Split> {
    let split = || {
        let turns = &attempt.reconstruction.as_ref()?.turns;
        let start = scramble::made_by(&attempt.scramble.as_ref()?.parse().ok()?);
        Some(split(start, turns, attempt.on_the_clock()?))
    };
    split().unwrap_or_default()
}

fn split(start: Painted, turns: &[(Move, Time)], clock: Time) -> Vec<Split> {
    let mut cubes = vec![start];
    turns.iter().for_each(|&(turn, _)| cubes.push(cubes[cubes.len() - 1].after(&[turn])));
    if !cubes[turns.len()].is_plain() {
        return Vec::new();
    }
    // After how many turns each stage is first done. The last takes all that are left.
    let ends = |first: Face| {
        let end =
            |stage| cubes.iter().position(|cube| stages_done(cube, first) >= stage).unwrap_or(turns.len());
        [end(1), end(2), end(3), turns.len()]
    };
    let ends = Face::ALL.map(ends).into_iter().min_by_key(|ends| (ends[1], ends[0])).unwrap_or_default();
    let (mut made, mut began, mut splits) = (0, Time::ZERO, Vec::new());
    for (stage, end) in STAGES.into_iter().zip(ends) {
        if end > made {
            let ended = if end == turns.len() { clock } else { turns[end - 1].1.min(clock).max(began) };
            splits.push(Split { stage, time: ended - began, turns: end - made });
            (made, began) = (end, ended);
        }
    }
    splits
}

/// How many of the first three stages are done, for someone who begins with this face.
fn stages_done(cube: &Painted, first: Face) -> usize {
    let fits = |sticker: usize| cube[sticker] == cube[Face::of_sticker(sticker).centre()];
    let is_home = |piece: Piece| piece.stickers().iter().all(|&sticker| fits(sticker));
    let touches = |piece: &Piece, face| piece.faces().any(|own| own == face);
    let last = first.opposite();
    let done = [
        Piece::all().filter(|piece| piece.stickers().len() == 2 && touches(piece, first)).all(is_home),
        Piece::all().filter(|piece| !touches(piece, last)).all(is_home),
        cube.face(last).iter().all(|&colour| colour == cube[last.centre()]),
    ];
    done.into_iter().take_while(|&is_done| is_done).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Grip;

    const PAIR_SUNE_AND_T: [&str; 3] = ["R U R'", "R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"];

    /// A turn a second, with the clock stopped a second after the last.
    fn splits_of(solve: &str, grip: Grip, missed: usize) -> Vec<(&'static str, u32, usize)> {
        let solve: Moves = solve.parse::<Moves>().unwrap().iter().map(|&turn| grip.rename(turn)).collect();
        let turns: Vec<_> = solve.iter().zip(0..).map(|(&turn, at)| (turn, Time(1000 * at))).collect();
        let splits =
            split(scramble::made_by(&solve.inverse()), &turns[missed..], Time(1000 * solve.len() as u32));
        splits.iter().map(|split| (split.stage, split.time.0 / 1000, split.turns)).collect()
    }

    #[test]
    fn a_solve_is_split_whichever_colour_comes_first() {
        let solve = format!("L F2 D {}", PAIR_SUNE_AND_T.join(" "));
        for grip in Grip::all() {
            assert_eq!(
                splits_of(&solve, grip, 0),
                [("cross", 2, 3), ("f2l", 3, 3), ("oll", 7, 7), ("pll", 15, 14)]
            );
        }
    }

    #[test]
    fn a_skipped_stage_is_left_out_and_turns_that_do_not_solve_give_no_stages() {
        let solve = format!("L F2 D {}", PAIR_SUNE_AND_T[..2].join(" "));
        assert_eq!(splits_of(&solve, Grip::AS_IS, 0), [("cross", 2, 3), ("f2l", 3, 3), ("oll", 8, 7)]);
        assert_eq!(splits_of(&solve, Grip::AS_IS, 1), []);
    }
}
