//! A cube in a learner's hands: what a rule may do to it, and the record of what was done.

use std::iter;
use std::rc::Rc;

use super::Macro;
use super::merge::Merger;
use super::repertoire::Repertoire;
use super::view::{HeldCube, Slot};
use crate::cube::{Face, Grip, Move, Piece};

/// One step as a rule made it. Wording it can wait, since most are thrown away.
#[derive(Debug)]
pub struct Deed {
    pub stage: usize,
    pub turns: Vec<Move>,
    pub macro_name: Option<&'static str>,
    /// An entry of the catalogue, in which `$piece1` to `$piece3` stand for the pieces, and `$first` and
    /// `$last` for the colours of the first and last layers.
    pub reason: &'static str,
    pub pieces: Vec<Piece>,
    pub after: HeldCube,
    previous: Option<Rc<Deed>>,
}

/// A solution in the making. A regrip costs nothing and is recorded only with the next deed.
#[derive(Clone, Debug)]
pub struct Hands {
    pub view: HeldCube,
    /// The colour to begin with, if there is one.
    pub first: Option<Face>,
    repertoire: Rc<Repertoire>,
    stage: usize,
    earlier_stages: usize,
    this_stage: Merger,
    last_deed: Option<Rc<Deed>>,
}

impl Hands {
    pub fn new(view: HeldCube, first: Option<Face>) -> Hands {
        let (repertoire, this_stage) = Default::default();
        Hands { view, first, repertoire, stage: 0, earlier_stages: 0, this_stage, last_deed: None }
    }

    pub fn knowing(self, repertoire: Rc<Repertoire>) -> Hands {
        Hands { repertoire, ..self }
    }

    /// `view` after a macro, made as these hands make it.
    pub fn tried(&self, view: &HeldCube, sequence: &Macro) -> HeldCube {
        match self.repertoire.own(sequence) {
            Some(own) => view.after(own),
            None => view.carried(sequence.destinations()),
        }
    }

    /// The turns so far, merged within each stage.
    pub fn length(&self) -> usize {
        self.earlier_stages + self.this_stage.count()
    }

    pub fn has_begun(&self) -> bool {
        self.last_deed.is_some()
    }

    pub fn deeds(&self) -> Vec<&Deed> {
        let latest_first = iter::successors(self.last_deed.as_deref(), |deed| deed.previous.as_deref());
        let mut deeds: Vec<_> = latest_first.collect();
        deeds.reverse();
        deeds
    }

    pub fn begin_stage(self, stage: usize) -> Hands {
        Hands { stage, earlier_stages: self.length(), this_stage: Merger::default(), ..self }
    }

    /// The way that a piece shows the colour of the centre at `place`.
    pub fn facing(&self, piece: Piece, place: Face) -> Face {
        self.view.facing(piece, self.view.colour_at(place))
    }

    pub fn regripped(&self, regrip: Grip) -> Hands {
        self.seeing(self.view.carried(regrip.destinations()))
    }

    /// The four grips that keep the top on top.
    pub fn each_way_round(&self) -> impl Iterator<Item = Hands> {
        self.view.each_way_round().map(|view| self.seeing(view))
    }

    /// Held with `piece` at `slot`, which is in the same layer.
    pub fn with_piece_at(&self, piece: Piece, slot: Slot) -> Hands {
        self.held_so(|view| view.slot(piece) == slot)
    }

    /// Held with the home of `piece` at `slot`, which is in the same layer.
    pub fn with_home_at(&self, piece: Piece, slot: Slot) -> Hands {
        self.held_so(|view| view.home(piece) == slot)
    }

    /// Turns a face, if need be, to bring `piece` to `slot`.
    pub fn bring(self, face: Face, piece: Piece, slot: Slot, reason: &'static str) -> Hands {
        let turn = self.view.turn_until(face, |view| view.slot(piece) == slot);
        self.turn(turn.as_slice(), reason, &[piece])
    }

    /// Makes set-up turns. No turns make no step.
    pub fn turn(self, turns: &[Move], reason: &'static str, pieces: &[Piece]) -> Hands {
        if turns.is_empty() {
            return self;
        }
        let after = self.view.after(turns);
        self.record(turns, None, after, reason, pieces)
    }

    pub fn apply(self, sequence: &'static Macro, reason: &'static str, pieces: &[Piece]) -> Hands {
        let (after, repertoire) = (self.tried(&self.view, sequence), Rc::clone(&self.repertoire));
        self.record(repertoire.moves(sequence), Some(sequence.name), after, reason, pieces)
    }

    /// Makes the latest regrip a step of its own.
    pub fn remark(self, reason: &'static str, pieces: &[Piece]) -> Hands {
        let after = self.view;
        self.record(&[], None, after, reason, pieces)
    }

    /// The same hands after a regrip that shows `view`.
    pub fn seeing(&self, view: HeldCube) -> Hands {
        Hands { view, ..self.clone() }
    }

    fn held_so(&self, wanted: impl Fn(&HeldCube) -> bool) -> Hands {
        self.seeing(self.view.each_way_round().find(wanted).expect("the rule names a slot in this layer"))
    }

    fn record(
        mut self,
        turns: &[Move],
        macro_name: Option<&'static str>,
        after: HeldCube,
        reason: &'static str,
        pieces: &[Piece],
    ) -> Hands {
        self.this_stage.add_turns(turns, &self.view);
        let (stage, turns, pieces, previous) = (self.stage, turns.to_vec(), pieces.to_vec(), self.last_deed);
        let deed = Deed { stage, turns, macro_name, reason, pieces, after, previous };
        Hands { view: after, last_deed: Some(Rc::new(deed)), ..self }
    }
}

/// A macro, and the cube as it is held just before it.
pub type Use = (HeldCube, &'static Macro);

/// Every way to finish with exactly `count` of these macros, each held any way round.
pub fn look_ahead(
    view: &HeldCube,
    macros: &[&'static Macro],
    count: usize,
    is_finished: &impl Fn(&HeldCube) -> bool,
) -> Vec<Vec<Use>> {
    if count == 0 {
        return if is_finished(view) { vec![vec![]] } else { vec![] };
    }
    let mut plans = Vec::new();
    for held in view.each_way_round() {
        for &sequence in macros {
            for mut plan in look_ahead(&held.carried(sequence.destinations()), macros, count - 1, is_finished)
            {
                plan.insert(0, (held, sequence));
                plans.push(plan);
            }
        }
    }
    plans
}
