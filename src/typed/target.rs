//! A pattern to solve to, instead of the solved cube.

use super::{Given, read_cube, read_scramble};
use crate::cube::diagnosis::diagnose;
use crate::cube::{Cube, Facelets, Scheme};
use crate::solve::Method;
use crate::words::message;
use crate::words::{Failure, Kind};
use crate::words::{Joiner, Message};

const PATTERNS: [(&str, &str); 5] = [
    ("checkerboard", "U2 D2 R2 L2 F2 B2"),
    ("six-spots", "U D' R L' F B' U D'"),
    ("four-spots", "F2 B2 U D' R2 L2 U D'"),
    ("cube-in-a-cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
    ("superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"),
];

/// A solvable pattern.
#[derive(Clone, Debug)]
pub struct Target(Given);

impl Target {
    /// A pattern's name, a typed cube, or the moves that make it of a solved cube.
    pub fn read(text: &str) -> Result<Target, Failure> {
        let letters = |name: &str| name.to_lowercase().replace(['-', ' ', '_'], "");
        let named = PATTERNS.iter().find(|(name, _)| letters(name) == letters(text));
        let given = match named {
            Some((_, moves)) => Given::scrambled(moves.parse()?),
            None => read_cube(text, None).or_else(|failure| as_moves(text, failure))?,
        };
        if let Some(fault) = diagnose(&given.painted, &given.paint, &[]).faults.first() {
            return Err(Failure::new(Kind::Input, message!("target-unreachable", fault)));
        }
        let notes = match given.scramble {
            Some(_) => Vec::new(),
            None => given.notes.iter().map(|note| message!("target-note", note)).collect(),
        };
        Ok(Target(Given { notes, ..given }))
    }

    /// Sentences on how the pattern was read.
    pub fn notes(&self) -> &[Message] {
        &self.0.notes
    }

    /// The cube to start from if none is given: a solved one, in the pattern's colours if it has any.
    pub fn solved_cube(&self) -> Given {
        let scheme = if self.0.scramble.is_some() { Scheme::USUAL } else { self.0.painted.scheme() };
        let solved = Given::new(scheme.paint(&Facelets::SOLVED), self.0.paint.clone());
        Given { notes: vec![message!("target-from-solved")], ..solved }
    }

    /// The pattern on a cube whose centres stand as in `held`. One in colours follows its colours,
    /// and any other stands as it was typed.
    pub fn on(&self, held: Scheme) -> Result<Cube, Failure> {
        let Given { painted, stand_ins, scramble, .. } = &self.0;
        let regripped = match (stand_ins, scramble) {
            (None, None) => painted.scheme().regrip_to(held).map(|grip| painted.held(grip)),
            _ => Some(*painted),
        };
        regripped.and_then(|painted| painted.cube()).ok_or_else(|| {
            let message = message!(
                "target-other-centres",
                centres = painted.scheme().to_string(),
                held = held.to_string()
            );
            Failure::new(Kind::Input, message)
        })
    }
}

/// Face letters with one missing read as moves too, so a text that long needs a half turn in it.
fn as_moves(text: &str, as_cube: Failure) -> Result<Given, Failure> {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let may_be_moves = letters > 0 && (letters < 40 || text.contains('2'));
    let failure = match read_scramble(text, Method::default()) {
        Ok(given) if may_be_moves => return Ok(given),
        Err(failure) if may_be_moves => failure,
        _ => as_cube,
    };
    let names = Joiner::Or.join(PATTERNS.map(|(name, _)| name));
    Err(Failure::new(failure.kind, message!("target-unreadable", names, failure)))
}
