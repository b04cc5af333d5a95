//! CFOP: a shortest cross, four pairs, and the last layer in two sequences.
//!
//! `docs/methods/cfop.md` has the rules in words.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::cfop_cases::{OLL, PLL};
use super::course::{Course, Set, StageGoal, UNDERNEATH, open_pairs, rules};
use super::hands::Hands;
use super::macros::{self, Macro};
use super::view::{HeldCube, Slot, turns_of};
use crate::cube::{Cube, EDGE_STICKERS, Face, Move, Moves, Piece};

/// How many equally short ways to one goal are offered to the beam.
const MOST_WAYS: usize = 4;

pub static COURSE: Course = Course {
    beam: 12,
    mends_alignment: true,
    stage_rules: &[
        rules(UNDERNEATH, "cross", "cfop-goal-cross", StageGoal::Solved(Set::FirstEdges), cross, 0),
        rules(UNDERNEATH, "first pair", "cfop-goal-first-pair", StageGoal::Pairs(1), pair, 0),
        rules(UNDERNEATH, "second pair", "cfop-goal-next-pair", StageGoal::Pairs(2), pair, 0),
        rules(UNDERNEATH, "third pair", "cfop-goal-next-pair", StageGoal::Pairs(3), pair, 0),
        rules(UNDERNEATH, "fourth pair", "cfop-goal-last-pair", StageGoal::Pairs(4), pair, 0),
        rules(UNDERNEATH, "OLL", "cfop-goal-oll", StageGoal::Oriented(Set::LastLayer), orient, 0),
        rules(UNDERNEATH, "PLL", "cfop-goal-pll", StageGoal::Solved(Set::LastLayer), permute, 0),
    ],
};

/// How far `N` stickers are from their places, by some sequences.
struct Distances<const N: usize> {
    /// Each with where it takes every sticker.
    sequences: Vec<(Moves, [u8; 54])>,
    turns: Vec<u8>,
}

/// A sticker's number among the 24 of its kind.
const RANKS: [usize; 54] = {
    let (mut ranks, mut sticker) = ([0; 54], 0);
    while sticker < 54 {
        ranks[sticker] = sticker / 9 * 4 + [0, 0, 1, 1, 0, 2, 2, 3, 3][sticker % 9];
        sticker += 1;
    }
    ranks
};

impl<const N: usize> Distances<N> {
    fn new(goal: [usize; N], sequences: impl Iterator<Item = Moves>) -> Self {
        let sequences: Vec<_> =
            sequences.map(|moves| (moves.clone(), macros::destinations(&moves))).collect();
        let undone: Vec<_> = sequences
            .iter()
            .map(|(moves, _)| (moves.len() as u8, macros::destinations(&moves.inverse())))
            .collect();
        let mut turns = vec![u8::MAX; 24_usize.pow(N as u32)];
        let mut queue = VecDeque::from([goal.map(|sticker| sticker as u8)]);
        turns[Self::index(queue[0])] = 0;
        while let Some(places) = queue.pop_front() {
            let here = turns[Self::index(places)];
            for (length, destinations) in &undone {
                let before = places.map(|place| destinations[usize::from(place)]);
                let known = &mut turns[Self::index(before)];
                if here + length < *known {
                    *known = here + length;
                    queue.push_back(before);
                }
            }
        }
        Distances { sequences, turns }
    }

    fn index(places: [u8; N]) -> usize {
        places.iter().fold(0, |index, &place| index * 24 + RANKS[usize::from(place)])
    }

    /// `None` if the sequences can't get there.
    fn of(&self, places: [u8; N]) -> Option<usize> {
        Some(self.turns[Self::index(places)]).filter(|&turns| turns != u8::MAX).map(usize::from)
    }

    /// A few of the shortest ways, each as its sequences.
    fn ways(&self, places: [u8; N]) -> Vec<Vec<&Moves>> {
        let Some(turns @ 1..) = self.of(places) else { return vec![Vec::new()] };
        let by = |(moves, destinations): &'_ (Moves, [u8; 54])| {
            let next = places.map(|place| destinations[usize::from(place)]);
            (self.of(next).map(|rest| rest + moves.len()) == Some(turns)).then_some(next)
        };
        let steps = self.sequences.iter().filter_map(|sequence| Some((&sequence.0, by(sequence)?)));
        let ways = steps.flat_map(|(moves, next)| {
            self.ways(next).into_iter().map(move |rest| [vec![moves], rest].concat())
        });
        ways.take(MOST_WAYS).collect()
    }
}

/// Where the stickers are that belong at these places, as the cube is held.
fn places_of<const N: usize>(view: &HeldCube, homes: [usize; N]) -> [u8; N] {
    let to_start = view.grip().inverse().destinations();
    homes.map(|home| view.position(to_start[home].into()) as u8)
}

fn joined(way: &[&Moves]) -> Moves {
    way.iter().flat_map(|moves| moves.iter().copied()).collect()
}

const CROSS_STICKERS: [usize; 4] =
    [EDGE_STICKERS[4][0], EDGE_STICKERS[5][0], EDGE_STICKERS[6][0], EDGE_STICKERS[7][0]];

static CROSS: LazyLock<Distances<4>> = LazyLock::new(|| {
    Distances::new(CROSS_STICKERS, Move::FACE_TURNS.into_iter().map(|turn| vec![turn].into()))
});

fn cross(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let make = |way: Vec<&Moves>| {
        let turns = joined(&way);
        let renamed = |held: &Hands| -> Moves {
            let regrip = hands.view.grip().inverse().then(held.view.grip());
            turns.iter().map(|&turn| regrip.rename(turn)).collect()
        };
        let rear_turns = |held: &Hands| renamed(held).iter().filter(|turn| turn.face() == Face::B).count();
        let held = hands.each_way_round().min_by_key(rear_turns).expect("there are four grips");
        let turns = renamed(&held);
        held.turn(&turns, "cfop-cross", unsolved)
    };
    CROSS.ways(places_of(&hands.view, CROSS_STICKERS)).into_iter().map(make).collect()
}

/// The corner's bottom sticker and the edge's front one, in the slot at the front right.
const PAIR_STICKERS: [usize; 2] = [29, 23];

/// Each spares the cross and the other three slots. The long ones are for cases that the short ones do slowly.
const TRIGGERS: [&str; 15] = [
    "U",
    "U'",
    "U2",
    "R U R'",
    "R U' R'",
    "R U2 R'",
    "F' U' F",
    "F' U F",
    "F' U2 F",
    "R' F R F'",
    "F R' F' R",
    "R2 U R2 U R2 U2 R2",
    "R' F' R U R U' R' F",
    "R U2 R U R' U R U2 R2",
    "R2 U2 F R2 F' U2 R' U R'",
];

static PAIR: LazyLock<Distances<2>> = LazyLock::new(|| {
    Distances::new(
        PAIR_STICKERS,
        TRIGGERS.into_iter().map(|moves| moves.parse().expect("this is standard notation")),
    )
});

fn pair(hands: &Hands, _unsolved: &[Piece]) -> Vec<Hands> {
    let open = open_pairs(&hands.view, hands.view.colour_at(Face::D));
    open.into_iter().flat_map(|pair| solve_pair(hands, pair)).collect()
}

/// The pair's pieces that lie in the slots of others.
fn trapped(view: &HeldCube, pair: [Piece; 2]) -> impl Iterator<Item = Piece> {
    pair.into_iter().filter(|&piece| !view.slot(piece).touches(Face::U) && !view.is_placed(piece))
}

fn solve_pair(hands: &Hands, pair: [Piece; 2]) -> Vec<Hands> {
    let Some(piece) = trapped(&hands.view, pair).next() else {
        let held = hands.with_home_at(pair[1], Slot::FR);
        let insert = |way: Vec<&Moves>| {
            // The last trigger puts the pair in, and a turn of the top before it brings the pair there.
            let is_last_trigger = |moves: &&Moves| moves.len() > 1;
            let joining = way[..way.len() - 1].iter().rposition(is_last_trigger).map_or(0, |at| at + 1);
            let ready = held.clone().turn(&joined(&way[..joining]), "cfop-join", &pair);
            ready.turn(&joined(&way[joining..]), "cfop-insert", &pair)
        };
        return PAIR.ways(places_of(&held.view, PAIR_STICKERS)).into_iter().map(insert).collect();
    };
    let held = hands.with_piece_at(piece, if piece == pair[0] { Slot::DFR } else { Slot::FR });
    let outs = turns_of(Face::U).flat_map(|turn| {
        PAIR.sequences[3..9]
            .iter()
            .map(move |(trigger, _)| turn.into_iter().chain(trigger.iter().copied()).collect::<Moves>())
    });
    let cost = |out: &Moves| {
        let after = held.seeing(held.view.after(out));
        let rest = PAIR.of(places_of(&after.with_home_at(pair[1], Slot::FR).view, PAIR_STICKERS));
        (trapped(&after.view, pair).count(), rest.unwrap_or(0) + out.len())
    };
    let out = outs.min_by_key(cost).expect("there are triggers");
    let other = if piece == pair[0] { pair[1] } else { pair[0] };
    solve_pair(&held.turn(&out, "cfop-take-out", &[piece, other]), pair)
}

/// The case's sequence, after the turn of the top that it needs. A cube that has just been picked up is simply held so.
fn apply_case(
    hands: &Hands,
    cases: &'static [Macro],
    reason: &'static str,
    is_done: impl Fn(&HeldCube) -> bool,
) -> Vec<Hands> {
    let layer: Vec<Piece> = Piece::all().filter(|&piece| hands.view.home(piece).touches(Face::U)).collect();
    let starts: Vec<Hands> = match hands.has_begun() {
        true => turns_of(Face::U)
            .map(|turn| hands.clone().turn(turn.as_slice(), "cfop-align-case", &layer))
            .collect(),
        false => hands.each_way_round().collect(),
    };
    let solve = |start: Hands| {
        let case = cases.iter().find(|case| is_done(&start.tried(&start.view, case)))?;
        Some(start.apply(case, reason, &layer))
    };
    starts.into_iter().filter_map(solve).collect()
}

fn orient(hands: &Hands, _unoriented: &[Piece]) -> Vec<Hands> {
    let last = hands.view.colour_at(Face::U);
    let stickers = 9 * last as usize..9 * last as usize + 9;
    apply_case(hands, &OLL, "cfop-oll", |view| stickers.clone().all(|sticker| view.position(sticker) < 9))
}

fn permute(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let solved = HeldCube::of(&Cube::SOLVED).carried(hands.view.grip().destinations());
    let last_turn = |view: &HeldCube| {
        let is_solved = |view: HeldCube| solved.each_way_round().any(|solved| solved == view);
        turns_of(Face::U).find(|turn| is_solved(view.after(turn.as_slice())))
    };
    match last_turn(&hands.view) {
        Some(turn) => vec![hands.clone().turn(turn.as_slice(), "cfop-align-layer", unsolved)],
        None => apply_case(hands, &PLL, "cfop-pll", |view| last_turn(view).is_some()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_trigger_spares_the_cross_and_the_other_slots() {
        let is_free = |piece: &Piece| {
            piece.faces().any(|face| face == Face::U)
                || piece.stickers().iter().any(|it| PAIR_STICKERS.contains(it))
        };
        for (moves, destinations) in &PAIR.sequences {
            let mut kept = Piece::all().filter(|piece| !is_free(piece)).flat_map(Piece::stickers);
            assert!(kept.all(|&sticker| usize::from(destinations[sticker]) == sticker), "{moves}");
        }
    }

    #[test]
    fn no_cross_takes_more_than_eight_turns() {
        let reached: Vec<_> = CROSS.turns.iter().filter(|&&turns| turns != u8::MAX).collect();
        assert_eq!((reached.len(), reached.iter().max()), (24 * 22 * 20 * 18, Some(&&8)));
    }
}
