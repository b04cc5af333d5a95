//! Each human method's macros, as data. Names are per method: both layer methods have a Y and a Z.

use std::array;
use std::sync::OnceLock;

use super::{beginner, cfop_cases};
use crate::cube::notation::{self, NotationError};
use crate::cube::{Move, Moves, geometry};
use crate::solve::Method;
use crate::words::{Message, ToMessage, message};

/// Moves that are written without brackets are learnt so many at a time.
const BEAT: usize = 4;

/// What any other sequence must do too, to stand in for a macro. Each spares the first two layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Move every sticker just so.
    Exact,
    /// Bring the same edge stickers to the top.
    TopCross,
    /// Bring the same stickers to the top.
    TopFace,
    /// That, and move the corners just so.
    TopCorners,
}

/// A named sequence of moves that a learner knows by heart.
#[derive(Debug)]
pub struct Macro {
    pub name: &'static str,
    /// Empty if it has none.
    pub nickname: &'static str,
    /// Brackets give its rhythm.
    pub notation: &'static str,
    pub job: Job,
    /// A shorter macro that it is made of.
    pub built_from: Option<&'static str>,
    /// The catalogue's entry on what the method uses it for.
    pub purpose: &'static str,
    parsed: OnceLock<(Moves, [u8; 54])>,
}

impl Macro {
    pub(super) const fn new(name: &'static str, notation: &'static str, purpose: &'static str) -> Macro {
        Macro {
            name,
            nickname: "",
            notation,
            job: Job::Exact,
            built_from: None,
            purpose,
            parsed: OnceLock::new(),
        }
    }

    pub(super) const fn called(mut self, nickname: &'static str) -> Macro {
        self.nickname = nickname;
        self
    }

    pub(super) const fn doing(mut self, job: Job) -> Macro {
        self.job = job;
        self
    }

    const fn built_from(mut self, name: &'static str) -> Macro {
        self.built_from = Some(name);
        self
    }

    /// Its name, with its nickname.
    pub fn title(&self) -> Message {
        match self.nickname {
            "" => self.name.to_message(),
            nickname => message!("sequence-title", name = self.name, nickname),
        }
    }

    /// Its moves in the groups in which they are learnt.
    pub fn beats(&self) -> Vec<Moves> {
        if !self.notation.contains('(') {
            return beats_of(self.moves());
        }
        let groups = self.notation.split(['(', ')']).filter(|group| !group.trim().is_empty());
        groups.map(|group| group.parse().expect("macros are in standard notation")).collect()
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
            let destinations = destinations(&moves);
            (moves, destinations)
        })
    }
}

/// Any moves in groups that can be said in a breath.
pub fn beats_of(moves: &[Move]) -> Vec<Moves> {
    moves.chunks(BEAT).map(|beat| beat.to_vec().into()).collect()
}

/// For each sticker, the place where these moves leave it.
pub(super) fn destinations(moves: &[Move]) -> [u8; 54] {
    let follow = |at: u8, &turn| geometry::destinations(turn)[usize::from(at)];
    array::from_fn(|sticker| moves.iter().fold(sticker as u8, follow))
}

/// The method's macros, then the combinations of them that have a name. None for a search.
pub fn of(method: Method) -> impl Iterator<Item = &'static Macro> + Clone {
    let (own, lists): (&[&Macro], [&[Macro]; 2]) = match method {
        Method::Beginner => (&beginner::SEQUENCES, [&[], &[]]),
        Method::Cfop => (&[], [&cfop_cases::OLL, &cfop_cases::PLL]),
        Method::EightStep => (&eight_step::OWN, [&eight_step::COMBINED, &[]]),
        Method::Kertesz => (&kertesz::OWN, [&kertesz::COMBINED, &[]]),
        Method::ThreeSequence => (&three_sequence::OWN, [&three_sequence::COMBINED, &[]]),
        Method::Thistlethwaite | Method::TwoPhase | Method::Optimal => (&[], [&[], &[]]),
    };
    own.iter().copied().chain(lists.into_iter().flatten())
}

pub fn named(method: Method, name: &str) -> Option<&'static Macro> {
    of(method).find(|it| it.name == name)
}

/// Reads moves among which the method's macros go by name.
pub fn parse(text: &str, method: Method) -> Result<Moves, NotationError> {
    let names: Vec<(&str, Moves)> = of(method).map(|it| (it.name, it.moves().clone())).collect();
    notation::parse_with(text, &names)
}

/// A module of statics for the macros that a method's rules use, and a list of those only explained.
macro_rules! table {
    ($method:ident {
        $($id:ident = $name:literal, $moves:literal, $purpose:literal $(, from $part:literal)?;)*
    } combined {
        $($other_name:literal, $other_moves:literal, $other_purpose:literal;)*
    }) => {
        pub(super) mod $method {
            use super::Macro;

            $(pub static $id: Macro = Macro::new($name, $moves, $purpose)$(.built_from($part))?;)*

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
    K = "K", "(U F2 U' F U F U' F2) B (F2 U F' U' F' U F2 U') B'", "three-sequence-macro-k", from "S2";
    S2 = "S2", "U F2 U' F U F U' F2", "three-sequence-macro-s2";
} combined {
    "S3-slice", "M' U' M' U' M' U' U' M U' M U' M U2", "three-sequence-macro-s3-slice";
    "S2-backwards", "F2 U F' U' F' U F2 U'", "three-sequence-macro-s2-backwards";
    "S2-thrice", "U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2", "three-sequence-macro-s2-thrice";
    "S2-five-times", "U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2 U F2 U' F U F U' F2",
        "three-sequence-macro-s2-five-times";
});
