//! Each human method's macros, as data. Names are per method: both layer methods have a Y and a Z.

use std::array;
use std::sync::OnceLock;

use crate::cube::{Moves, geometry};
use crate::solve::Method;

/// A named sequence of moves that a learner knows by heart.
#[derive(Debug)]
pub struct Macro {
    pub name: &'static str,
    notation: &'static str,
    /// The catalogue's entry on what the method uses it for.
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

            pub static OWN: [&Macro; [$($name),*].len()] = [$(&$id),*];
            pub static COMBINED: [Macro; [$($other_name),*].len()] =
                [$(Macro::new($other_name, $other_moves, $other_purpose)),*];
        }
    };
}

table!(eight_step {
    FLIP_TOP = "flip-top", "F R' D' R F2", "eight-step-macro-flip-top";
    DROP = "drop", "L D L'", "eight-step-macro-drop";
    LIFT_BACK = "lift-back", "B' D2 B", "eight-step-macro-lift-back";
    LIFT_RIGHT = "lift-right", "R D2 R'", "eight-step-macro-lift-right";
    MIDDLE = "middle", "L' D' F2 D2 F2 D2 F2 D2 D L", "eight-step-macro-middle";
    REINSERT = "reinsert", "F D' F' D' F D2 F' D F D F' D2", "eight-step-macro-reinsert";
    SWAP = "swap", "R' D' R F D F' R' D R D2", "eight-step-macro-swap";
    TWIST = "twist", "R' D' R D' R' D2 R D2", "eight-step-macro-twist";
    Z = "Z", "L' R F' L R' D2 L' R F' L R'", "eight-step-macro-z";
    Y = "Y", "F L B' L' B F' D B D' B'", "eight-step-macro-y";
} combined {
    "retwist", "B' D2 B R D2 R'", "eight-step-macro-retwist";
    "lift-down", "R D2 R' B' D2 B R D2 R'", "eight-step-macro-lift-down";
    "flip-middle", "L' D' F2 D2 F2 D2 F2 D2 D L D2 F D' F' D' F D2 F' D F D F' D2", "eight-step-macro-flip-middle";
    "Z-then-Y", "L' R F' L R' D2 L' R F' L R' F L B' L' B F' D B D' B'", "eight-step-macro-z-then-y";
    "Y-then-Z", "F L B' L' B F' D B D' B' L' R F' L R' D2 L' R F' L R'", "eight-step-macro-y-then-z";
});

table!(kertesz {
    FLIP_TOP = "flip-top", "F' U L' U'", "kertesz-macro-flip-top";
    LIFT_RIGHT = "lift-right", "D F D' F'", "kertesz-macro-lift-right";
    LIFT_FRONT = "lift-front", "D' R' D R", "kertesz-macro-lift-front";
    X = "X", "R' F' U F U F' U' F R U2", "kertesz-macro-x";
    XR = "Xr", "L F U' F' U' F U F' L' U2", "kertesz-macro-xr";
    Y = "Y", "R F2 D F D' F2 R'", "kertesz-macro-y";
    YR = "Yr", "L' F2 D' F' D F2 L", "kertesz-macro-yr";
    Z = "Z", "R' D R F D F'", "kertesz-macro-z";
    Z_BACK = "Z'", "F D' F' R' D' R", "kertesz-macro-z-prime";
} combined {
    "pair-A", "R' F' U F U F' U' F R U2 y2 L F U' F' U' F U F' L' U2 y2", "kertesz-macro-pair-a";
    "pair-B", "L F U' F' U' F U F' L' U2 y2 R' F' U F U F' U' F R U2 y2", "kertesz-macro-pair-b";
    "X-twice", "R' F' U F U F' U' F R U2 R' F' U F U F' U' F R U2", "kertesz-macro-x-twice";
    "twist-1", "R' D R F D F' U F D' F' R' D' R U'", "kertesz-macro-twist-1";
    "twist-2", "R' D R F D F' U2 F D' F' R' D' R U2", "kertesz-macro-twist-2";
    "twist-3", "R' D R F D F' U' F D' F' R' D' R U", "kertesz-macro-twist-3";
});

table!(three_sequence {
    S1 = "S1", "L R' F2 L' R U2", "three-sequence-macro-s1";
    S3 = "S3", "L R' F' L R' D' L R' B2 L' R D' L' R F' L' R U2", "three-sequence-macro-s3";
    K = "K", "U F2 U' F U F U' F2 B F2 U F' U' F' U F2 U' B'", "three-sequence-macro-k";
} combined {
    "S2", "U F2 U' F U F U' F2", "three-sequence-macro-s2";
    "S3-slice", "M' U' M' U' M' U' U' M U' M U' M U2", "three-sequence-macro-s3-slice";
    "S2-backwards", "F2 U F' U' F' U F2 U'", "three-sequence-macro-s2-backwards";
    "S2-thrice", "U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2", "three-sequence-macro-s2-thrice";
    "S2-five-times", "U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2",
        "three-sequence-macro-s2-five-times";
});
