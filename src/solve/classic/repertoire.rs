//! A pupil's own sequences, each checked by replaying it.

use std::ptr;

use super::macros::{self, Job, Macro};
use super::view::turns_of;
use crate::cube::{Face, Grip, Moves};
use crate::solve::Method;
use crate::solve::explain::Explanation;
use crate::words::{Failure, Joiner, Kind, Message, message};

/// Several times the longest that anyone learns.
const MOST_MOVES: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Repertoire(Vec<(&'static Macro, Moves)>);

/// What a job cares of a place: two places of one kind are as good as each other.
fn kind_of(place: u8, job: Job) -> u8 {
    const ANYWHERE: u8 = 54;
    const ON_TOP: u8 = 55;
    let (face, cell) = (Face::of_sticker(place.into()), place % 9);
    let is_corner = cell % 2 == 0 && cell != 4;
    let is_in_top_layer = cell != 4 && (face == Face::U || face != Face::D && cell < 3);
    match job {
        _ if !is_in_top_layer => place,
        Job::Exact => place,
        Job::TopCorners if is_corner => place,
        Job::TopCross if is_corner => ANYWHERE,
        _ if face == Face::U => ON_TOP,
        _ => ANYWHERE,
    }
}

/// `moves` with the turns of the top before and after that make them do the macro's job, if any do.
fn fitted(moves: &Moves, sequence: &Macro) -> Option<Moves> {
    let outcome = |destinations: [u8; 54]| destinations.map(|place| kind_of(place, sequence.job));
    let between = |before, after| -> Moves {
        Option::into_iter(before).chain(moves.iter().copied()).chain(after).collect()
    };
    let mut tries =
        turns_of(Face::U).flat_map(|before| turns_of(Face::U).map(move |after| between(before, after)));
    tries.find(|moves| outcome(macros::destinations(moves)) == outcome(*sequence.destinations()))
}

impl Repertoire {
    /// Has `moves` stand in for the method's macro of this name or nickname.
    pub fn replace(&mut self, method: Method, name: &str, mut moves: Moves) -> Result<(), Failure> {
        let refusal = |message| Failure::new(Kind::Input, message);
        let key = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let known_as = |spelling: fn(&Macro) -> &str| {
            macros::of(method).find(|it| !name.is_empty() && key(spelling(it)) == key(name))
        };
        let sequence = known_as(|it| it.name)
            .or_else(|| known_as(|it| it.name.trim_end_matches("-perm")))
            .or_else(|| known_as(|it| it.nickname))
            .ok_or_else(|| refusal(message!("own-unknown", name, method = method.name())))?;

        if moves.len() > MOST_MOVES {
            return Err(Failure::new(Kind::Limit, message!("own-too-long", name, most = MOST_MOVES)));
        }
        moves.extend(Grip::after_moves(&moves).inverse().rotations().iter().copied());
        let Some(whole) = fitted(&moves, sequence) else {
            return Err(refusal(message!("own-wrong", name = sequence.title()).then(effect(moves, method))));
        };
        // CFOP turns the top to suit whatever sequence it has. The others say how to hold the cube for theirs.
        self.0.push((sequence, if method == Method::Cfop { moves } else { whole.merged() }));
        Ok(())
    }

    pub(super) fn own(&self, sequence: &Macro) -> Option<&Moves> {
        self.0.iter().rfind(|(known, _)| ptr::eq(*known, sequence)).map(|(_, moves)| moves)
    }

    pub fn moves<'a>(&'a self, sequence: &'a Macro) -> &'a Moves {
        self.own(sequence).unwrap_or(sequence.moves())
    }

    pub fn beats(&self, sequence: &Macro) -> Vec<Moves> {
        self.own(sequence).map_or_else(|| sequence.beats(), |own| macros::beats_of(own))
    }
}

fn effect(moves: Moves, method: Method) -> Message {
    match macros::of(method).find(|other| fitted(&moves, other).is_some()) {
        Some(other) => message!("own-is-for", other = other.title()),
        None => Joiner::Lines
            .join([message!("own-does")].into_iter().chain(Explanation::of(moves).effect_lines())),
    }
}
