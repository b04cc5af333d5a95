//! Judging readings against the truth, and counting the outcomes.

use std::collections::BTreeMap;
use std::fmt;

use cubesight::internals::cube::{Face, Grip, Painted};
use cubesight::internals::vision::assemble::{Reading, Verdict};

use crate::scenes::is_same_face;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// The cube, or the cube among the candidates, or an impossible cube called so.
    Right,
    /// An impossible cube whose very faces also make a solvable one.
    Twin,
    Doubtful,
    Missing,
    /// An impossible cube called so, but with some stickers misread.
    OtherFault,
    /// Another cube, of which the pictures could be honest ones, with the warning that fits the case.
    WrongButWarned,
    /// A solvable cube called impossible.
    Slandered,
    /// A solvable cube offered that is not the true one.
    Wrong,
}

pub fn is_same_cube(a: &Painted, b: &Painted) -> bool {
    Grip::all().any(|grip| a.held(grip) == *b)
}

pub fn has_same_faces(a: &Painted, b: &Painted) -> bool {
    let is_on_b = |face| Face::ALL.into_iter().any(|other| is_same_face(face, b.face(other)));
    Face::ALL.into_iter().all(|face| is_on_b(a.face(face)))
}

pub fn judge(reading: &Reading, truth: &Painted) -> Outcome {
    let is_solvable = truth.cube().is_some();
    let offered = match &reading.verdict {
        Verdict::Doubtful { .. } | Verdict::TwoCubes(_) => return Outcome::Doubtful,
        Verdict::Missing { .. } => return Outcome::Missing,
        Verdict::Impossible(_) if is_solvable => return Outcome::Slandered,
        Verdict::Impossible(found) if has_same_faces(&found.painted, truth) => return Outcome::Right,
        Verdict::Impossible(_) => return Outcome::OtherFault,
        Verdict::Ok(found) => std::slice::from_ref(found),
        Verdict::Ambiguous(candidates) => candidates,
    };
    match () {
        () if offered.iter().any(|found| is_same_cube(&found.painted, truth)) => Outcome::Right,
        () if !is_solvable && has_same_faces(&offered[0].painted, truth) => Outcome::Twin,
        () => Outcome::Wrong,
    }
}

/// The names of the cases with each outcome.
#[derive(Default)]
pub struct Tally(BTreeMap<Outcome, Vec<String>>);

impl Tally {
    pub fn count(&self, outcome: Outcome) -> usize {
        self.0.get(&outcome).map_or(0, Vec::len)
    }

    /// Prints the counts, and requires this many right and none wrong.
    pub fn require(&self, title: &str, right: usize) {
        println!("{title}: {self}");
        assert_eq!(self.count(Outcome::Wrong) + self.count(Outcome::Slandered), 0, "{title}: {self}");
        assert!(self.count(Outcome::Right) >= right, "{title}: {self}");
    }
}

impl<Name: ToString> FromIterator<(Name, Outcome)> for Tally {
    fn from_iter<I: IntoIterator<Item = (Name, Outcome)>>(outcomes: I) -> Tally {
        let mut tally = Tally::default();
        outcomes
            .into_iter()
            .for_each(|(name, outcome)| tally.0.entry(outcome).or_default().push(name.to_string()));
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in all", self.0.values().map(Vec::len).sum::<usize>())?;
        self.0.iter().try_for_each(|(outcome, names)| match names.len() {
            count @ ..=8 if *outcome != Outcome::Right => {
                write!(f, ", {count} {outcome:?} ({})", names.join(" "))
            }
            count => write!(f, ", {count} {outcome:?}"),
        })
    }
}
