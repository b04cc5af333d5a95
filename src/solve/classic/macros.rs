//! Each human method's macros, as data. Names are per method: both layer methods have a Y and a Z.

use std::array;
use std::sync::OnceLock;

use crate::cube::{Moves, geometry};
#[cfg(any(feature = "cli", feature = "internals"))]
use crate::solve::Method;

/// A named sequence of moves that a learner knows by heart.
#[derive(Debug)]
pub struct Macro {
    pub name: &'static str,
    notation: &'static str,
    /// What the method uses it for, as a sentence.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only `explain` shows it"))]
    pub purpose: &'static str,
    parsed: OnceLock<(Moves, [u8; 54])>,
}

impl Macro {
    const fn new(name: &'static str, notation: &'static str, purpose: &'static str) -> Macro {
        Macro { name, notation, purpose, parsed: OnceLock::new() }
    }

    pub fn moves(&self) -> &Moves {
        &self.parsed().0
    }

    /// For each sticker, the place where the macro leaves it.
    pub(super) fn destinations(&self) -> &[u8; 54] {
        &self.parsed().1
    }

    fn parsed(&self) -> &(Moves, [u8; 54]) {
        self.parsed.get_or_init(|| {
            let moves: Moves = self.notation.parse().expect("macros are in standard notation");
            let follow = |at: u8, &turn| geometry::destinations(turn)[usize::from(at)];
            let destinations = array::from_fn(|sticker| moves.iter().fold(sticker as u8, follow));
            (moves, destinations)
        })
    }
}

/// The method's macros, then the combinations of them that have a name. None for a search.
#[cfg(any(feature = "cli", feature = "internals"))]
pub fn of(method: Method) -> impl Iterator<Item = &'static Macro> + Clone {
    let (own, combined): (&[&Macro], &[Macro]) = match method {
        Method::EightStep => (&eight_step::OWN, &eight_step::COMBINED),
        Method::Kertesz => (&kertesz::OWN, &kertesz::COMBINED),
        Method::ThreeSequence => (&three_sequence::OWN, &three_sequence::COMBINED),
        Method::Thistlethwaite | Method::TwoPhase | Method::Optimal => (&[], &[]),
    };
    own.iter().copied().chain(combined)
}

/// A module of statics for the macros that a method's rules use, and a list of those only explained.
macro_rules! table {
    ($method:ident {
        $($id:ident = $name:literal, $moves:literal, $purpose:literal;)*
    } combined {
        $($other_name:literal, $other_moves:literal, $other_purpose:literal;)*
    }) => {
        pub(super) mod $method {
            use super::Macro;

            $(pub static $id: Macro = Macro::new($name, $moves, $purpose);)*

            #[cfg(any(feature = "cli", feature = "internals"))]
            pub static OWN: [&Macro; [$($name),*].len()] = [$(&$id),*];
            #[cfg(any(feature = "cli", feature = "internals"))]
            pub static COMBINED: [Macro; [$($other_name),*].len()] =
                [$(Macro::new($other_name, $other_moves, $other_purpose)),*];
        }
    };
}

table!(eight_step {
    FLIP_TOP = "flip-top", "F R' D' R F2", "Flips the top front edge and keeps the other top edges.";
    DROP = "drop", "L D L'", "Takes the top front left corner down to the bottom layer.";
    LIFT_BACK = "lift-back", "B' D2 B",
        "Lifts the bottom front left corner to the top back right, with its left sticker up.";
    LIFT_RIGHT = "lift-right", "R D2 R'",
        "Lifts the bottom front left corner to the top back right, with its front sticker up.";
    MIDDLE = "middle", "L' D' F2 D2 F2 D2 F2 D2 D L", "Exchanges the bottom left edge with the front right one.";
    REINSERT = "reinsert", "F D' F' D' F D2 F' D F D F' D2",
        "Moves the bottom right edge to the front right, with its side sticker to the front.";
    SWAP = "swap", "R' D' R F D F' R' D R D2", "Exchanges the two bottom front corners.";
    TWIST = "twist", "R' D' R D' R' D2 R D2",
        "Twists every bottom corner but the front left one counterclockwise.";
    Z = "Z", "L' R F' L R' D2 L' R F' L R'", "Cycles the bottom edges from right to left to back.";
    Y = "Y", "F L B' L' B F' D B D' B'", "Cycles the bottom edges from right to back to left.";
} combined {
    "retwist", "B' D2 B R D2 R'", "Twists the top back right corner counterclockwise: lift-back, lift-right.";
    "lift-down", "R D2 R' B' D2 B R D2 R'",
        "Lifts a corner whose top colour faces down: lift-right, lift-back, lift-right.";
    "flip-middle", "L' D' F2 D2 F2 D2 F2 D2 D L D2 F D' F' D' F D2 F' D F D F' D2",
        "Flips the front right edge: middle, D2, reinsert.";
    "Z-then-Y", "L' R F' L R' D2 L' R F' L R' F L B' L' B F' D B D' B'",
        "Flips the bottom right and bottom back edges.";
    "Y-then-Z", "F L B' L' B F' D B D' B' L' R F' L R' D2 L' R F' L R'",
        "Flips the bottom right and bottom left edges.";
});

table!(kertesz {
    FLIP_TOP = "flip-top", "F' U L' U'", "Flips the top front edge and keeps the other top edges.";
    LIFT_RIGHT = "lift-right", "D F D' F'", "Lifts the bottom front right corner, with its right sticker up.";
    LIFT_FRONT = "lift-front", "D' R' D R", "Lifts the bottom front right corner, with its front sticker up.";
    X = "X", "R' F' U F U F' U' F R U2", "Exchanges the two top right corners, and the top front and left edges.";
    XR = "Xr", "L F U' F' U' F U F' L' U2",
        "Exchanges the two top left corners, and the top front and right edges: X in a mirror.";
    Y = "Y", "R F2 D F D' F2 R'", "Moves the bottom front edge into the middle layer, to the left.";
    YR = "Yr", "L' F2 D' F' D F2 L", "Moves the bottom front edge into the middle layer, to the right.";
    Z = "Z", "R' D R F D F'", "Twists the top front right corner clockwise and keeps the rest of the top.";
    Z_BACK = "Z'", "F D' F' R' D' R", "Twists the top front right corner counterclockwise, and undoes Z.";
} combined {
    "pair-A", "R' F' U F U F' U' F R U2 y2 L F U' F' U' F U F' L' U2 y2",
        "Cycles the top edges from front to back to left: X, y2, Xr, y2.";
    "pair-B", "L F U' F' U' F U F' L' U2 y2 R' F' U F U F' U' F R U2 y2",
        "Cycles the top edges from right to front to back: Xr, y2, X, y2.";
    "X-twice", "R' F' U F U F' U' F R U2 R' F' U F U F' U' F R U2", "Flips the top front and top left edges.";
    "twist-1", "R' D R F D F' U F D' F' R' D' R U'", "Twists the two top right corners: Z, U, Z', U'.";
    "twist-2", "R' D R F D F' U2 F D' F' R' D' R U2", "Twists two opposite top corners: Z, U2, Z', U2.";
    "twist-3", "R' D R F D F' U' F D' F' R' D' R U", "Twists the two top front corners: Z, U', Z', U.";
});

table!(three_sequence {
    S1 = "S1", "L R' F2 L' R U2", "Cycles three edges: top front to bottom front to top back.";
    S3 = "S3", "L R' F' L R' D' L R' B2 L' R D' L' R F' L' R U2", "Flips the top front and top back edges.";
    K = "K", "U F2 U' F U F U' F2 B F2 U F' U' F' U F2 U' B'",
        "Cycles three corners and nothing else: S2, B, S2 backwards, B'.";
} combined {
    "S2", "U F2 U' F U F U' F2", "Cycles five corners and three edges. The method uses it inside K.";
    "S3-slice", "M' U' M' U' M' U' U' M U' M U' M U2", "S3 with slice turns.";
    "S2-backwards", "F2 U F' U' F' U F2 U'", "Undoes S2, as 14 more rounds of S2 would.";
    "S2-thrice", "U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2", "Cycles five corners and no edge.";
    "S2-five-times",
        "U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2",
        "Cycles three edges and no corner.";
});
