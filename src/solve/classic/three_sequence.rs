//! Three sequences with set-up turns, and the one quarter turn that they lack.
//!
//! Each use is: hold, set up, sequence, undo the set-up. `docs/methods/three-sequence.md` has the
//! rules in words.

use std::sync::LazyLock;

use super::Macro;
use super::course::{Course, Set, StageGoal, rules};
use super::hands::Hands;
use super::macros::three_sequence::*;
use super::set_ups::SetUps;
use super::view::{HeldCube, piece_of};
use crate::cube::{Grip, Move, Piece};

pub static COURSE: Course = Course {
    beam: 12,
    mends_alignment: false,
    stage_rules: &[
        rules(None, "parity", "three-sequence-goal-parity", StageGoal::EvenCorners, quarter_turn, 0),
        rules(
            None,
            "corners",
            "three-sequence-goal-corners",
            StageGoal::Solved(Set::Corners),
            cycle_corners,
            9,
        ),
        rules(
            None,
            "edges placed",
            "three-sequence-goal-edges-placed",
            StageGoal::Placed(Set::Edges),
            cycle_edges,
            1,
        ),
        rules(
            None,
            "edges oriented",
            "three-sequence-goal-edges-oriented",
            StageGoal::Solved(Set::Edges),
            flip_edges,
            7,
        ),
    ],
};

/// The positions of three stickers, each to be sent where the next one is.
type SetUpMacro = [u8; 3];

/// A sequence that set-up turns can aim at any `N` pieces of a kind.
struct Tool<const N: usize> {
    sequence: &'static Macro,
    set_ups: LazyLock<SetUps<N>>,
    why_set_up: &'static str,
    why_undo: &'static str,
}

static CORNER_CYCLE: Tool<3> = Tool {
    sequence: &K,
    set_ups: LazyLock::new(|| SetUps::new(cycles_of(&K))),
    why_set_up: "three-sequence-set-up-bring",
    why_undo: "three-sequence-undo-set-up",
};

static EDGE_CYCLE: Tool<3> = Tool {
    sequence: &S1,
    set_ups: LazyLock::new(|| SetUps::new(cycles_of(&S1))),
    why_set_up: "three-sequence-set-up-bring",
    why_undo: "three-sequence-undo-set-up-takes",
};

static EDGE_FLIP: Tool<2> = Tool {
    sequence: &S3,
    set_ups: LazyLock::new(|| {
        let pairs = moved_by(&S3).flat_map(|one| moved_by(&S3).map(move |other| [one, other]));
        SetUps::new(pairs.filter(|&[one, other]| piece_of(one.into()) != piece_of(other.into())))
    }),
    why_set_up: "three-sequence-set-up-bring-top-front",
    why_undo: "three-sequence-undo-set-up-takes-back",
};

impl<const N: usize> Tool<N> {
    /// Hold, set up, sequence, undo the set-up.
    fn used_on(&self, positions: [u8; N], hands: &Hands, reason: &'static str) -> Hands {
        let pieces = positions.map(|at| piece_of(hands.view.sticker_at(at.into())));
        let (regrip, turns) = self.set_ups.aim(positions);
        hands
            .regripped(regrip)
            .turn(&turns, self.why_set_up, &pieces)
            .apply(self.sequence, reason, &pieces)
            .turn(&turns.inverse(), self.why_undo, &pieces)
    }

    /// Uses the tool on each of the choices that have the shortest set-up.
    fn used_on_easiest(
        &self,
        choices: impl Iterator<Item = [u8; N]> + Clone,
        hands: &Hands,
        reason: &'static str,
    ) -> Vec<Hands> {
        let least = choices.clone().map(|choice| self.set_ups.length(choice)).min();
        let easiest = choices.filter(|&choice| Some(self.set_ups.length(choice)) == least);
        easiest.map(|choice| self.used_on(choice, hands, reason)).collect()
    }
}

fn moved_by(sequence: &'static Macro) -> impl Iterator<Item = u8> + Clone {
    (0..54).filter(|&at| sequence.destinations()[usize::from(at)] != at)
}

fn cycles_of(sequence: &'static Macro) -> impl Iterator<Item = SetUpMacro> + Clone {
    let next = |at: u8| sequence.destinations()[usize::from(at)];
    moved_by(sequence).map(move |at| [at, next(at), next(next(at))])
}

fn quarter_turn(hands: &Hands, misplaced: &[Piece]) -> Vec<Hands> {
    let reason = "three-sequence-corners-make-an";
    let quarters = Move::FACE_TURNS.into_iter().filter(|turn| turn.quarters() != 2);
    quarters.map(|turn| hands.clone().turn(&[turn], reason, misplaced)).collect()
}

fn cycle_corners(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let view = &hands.view;
    let is_finished = |view: HeldCube| Piece::all().all(|piece| view.is_solved(piece));
    let mut grips = Grip::all().map(|grip| hands.regripped(grip));
    if let Some(held) = grips.find(|held| is_finished(held.tried(&held.view, &S2))) {
        return vec![held.apply(&S2, "three-sequence-own-case", unsolved)];
    }
    let misplaced: Vec<Piece> = unsolved.iter().copied().filter(|&corner| !view.is_placed(corner)).collect();
    if misplaced.is_empty() {
        return stir_twisted_corners(hands, unsolved);
    }
    let homes = view.grip().destinations();
    let mut ways = Vec::new();
    for corner in next_in_line(hands, &misplaced) {
        let start = position(view, corner);
        let home = homes[corner.stickers()[0]];
        let ousted = view.sticker_at(home.into());
        if view.home(piece_of(ousted)) != view.slot(corner) {
            let reason = "three-sequence-solve-cycle";
            ways.push(CORNER_CYCLE.used_on([start, home, homes[ousted]], hands, reason));
            continue;
        }
        let thirds = unsolved.iter().filter(|&&third| third != corner && third != piece_of(ousted));
        let cycles = thirds.flat_map(|&third| positions(view, third)).map(|third| [start, home, third]);
        let reason = "three-sequence-solve-are-exchanged";
        ways.extend(CORNER_CYCLE.used_on_easiest(cycles, hands, reason));
    }
    ways
}

/// K twists no corner in its slot, so twisted corners have to leave and come back.
fn stir_twisted_corners(hands: &Hands, twisted: &[Piece]) -> Vec<Hands> {
    let view = &hands.view;
    let (one, other) = (twisted[0], twisted[1]);
    let thirds: Vec<Piece> = match twisted {
        [_, _] => (0..8).map(Piece::Corner).filter(|corner| !twisted.contains(corner)).collect(),
        _ => twisted[2..].to_vec(),
    };
    let cycles = thirds.iter().flat_map(|&third| cycles_through(view, [one, other, third]));
    let reason = "three-sequence-cycle-twisted-they";
    CORNER_CYCLE.used_on_easiest(cycles, hands, reason)
}

fn cycle_edges(hands: &Hands, unplaced: &[Piece]) -> Vec<Hands> {
    let view = &hands.view;
    let in_home_of = |edge| view.piece_at(view.home(edge));
    let mut ways = Vec::new();
    for edge in next_in_line(hands, unplaced) {
        let ousted = in_home_of(edge);
        let (thirds, reason) = match in_home_of(ousted) {
            third if third != edge => (vec![third], "three-sequence-place-cycle"),
            _ => (
                unplaced.iter().copied().filter(|&third| third != edge && third != ousted).collect(),
                "three-sequence-place-are-exchanged",
            ),
        };
        let cycles = thirds.iter().flat_map(|&third| cycles_through(view, [edge, ousted, third]));
        ways.extend(EDGE_CYCLE.used_on_easiest(cycles, hands, reason));
    }
    ways
}

fn flip_edges(hands: &Hands, flipped: &[Piece]) -> Vec<Hands> {
    // Pairs can go in any order, so it is enough to choose a partner for one edge.
    let edge = next_in_line(hands, flipped)[0];
    let flip = |&partner: &Piece| {
        let pair = [edge, partner].map(|edge| position(&hands.view, edge));
        EDGE_FLIP.used_on(pair, hands, "three-sequence-flip")
    };
    flipped.iter().filter(|&&partner| partner != edge).map(flip).collect()
}

/// The pieces to choose from: those of the first colour while any is left.
fn next_in_line(hands: &Hands, pieces: &[Piece]) -> Vec<Piece> {
    let has_first = |piece: &Piece| piece.faces().any(|colour| Some(colour) == hands.first);
    let preferred: Vec<Piece> = pieces.iter().copied().filter(has_first).collect();
    if preferred.is_empty() { pieces.to_vec() } else { preferred }
}

fn positions(view: &HeldCube, piece: Piece) -> impl Iterator<Item = u8> + Clone {
    piece.stickers().iter().map(|&sticker| view.position(sticker) as u8)
}

fn position(view: &HeldCube, piece: Piece) -> u8 {
    view.position(piece.stickers()[0]) as u8
}

/// The cycles of three pieces, however they turn on the way.
fn cycles_through(
    view: &HeldCube,
    [one, two, three]: [Piece; 3],
) -> impl Iterator<Item = SetUpMacro> + Clone {
    let start = position(view, one);
    positions(view, two)
        .flat_map(move |second| positions(view, three).map(move |third| [start, second, third]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_set_up_turns_reach_any_three_corners_and_two_any_pair_of_edges() {
        assert_eq!(CORNER_CYCLE.set_ups.extent(), (24 * 21 * 18, 3));
        assert_eq!(EDGE_FLIP.set_ups.extent(), (24 * 22, 2));
    }

    #[test]
    fn three_set_up_turns_reach_any_three_edges_if_flips_are_ignored() {
        let view = HeldCube::of(&crate::cube::Cube::SOLVED);
        let trios =
            (0..12 * 12 * 12u16).map(|n| [n / 144, n / 12 % 12, n % 12].map(|i| Piece::Edge(i as u8)));
        let shortest = |trio| cycles_through(&view, trio).map(|cycle| EDGE_CYCLE.set_ups.length(cycle)).min();
        let longest = trios.filter(|[a, b, c]| a != b && b != c && a != c).filter_map(shortest).max();
        assert_eq!(longest, Some(3));
    }
}
