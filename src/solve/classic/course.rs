//! A human method as a list of stages, and the choice among the ways that their rules allow.
//!
//! A rule returns every way in which the method deals with one more piece. Each way makes progress,
//! so any choice solves the cube; a beam keeps the most promising few, to solve it in fewer turns.

use std::collections::HashSet;
use std::iter;
use std::rc::Rc;

use super::hands::{Deed, Hands};
use super::merge::Merger;
use super::repertoire::Repertoire;
use super::view::{HeldCube, turns_of};
use crate::cube::ranking::Ranking;
use crate::cube::{Cube, Face, Grip, Moves, Piece};
use crate::solve::phrase::Part;
use crate::solve::{Phrase, Stage, Step};

/// From a cube and the stage's unfinished pieces, the ways to go on.
pub type Rule = fn(&Hands, &[Piece]) -> Vec<Hands>;

/// Finished layers that are only turned aside count as no more than so many stages, so that one turn of the
/// last layer is not taken for one of the first.
const MOST_STAGES_ASKEW: usize = 3;

pub struct Course {
    /// How many partial solutions are kept. The time grows in proportion.
    pub beam: usize,
    /// Whether its first stage simply turns back a first layer that is finished but askew.
    pub mends_alignment: bool,
    pub stage_rules: &'static [StageRules],
}

/// One stage of a method.
pub struct StageRules {
    pub name: &'static str,
    /// The goal's entry in the catalogue, worded like a [`Deed`]'s reason.
    pub aim: &'static str,
    pub goal: StageGoal,
    /// Where the first layer is held, in a method that has one.
    pub first_face_at: Option<Face>,
    /// Followed once, if the goal is not met, before `rule`.
    pub opening: Option<Rule>,
    /// Followed until the goal is met.
    pub rule: Rule,
    /// Roughly the turns that one more unfinished piece costs, for comparing partial solutions.
    pub turns_per_piece: usize,
}

/// Where a stage holds the first layer.
pub const ON_TOP: Option<Face> = Some(Face::U);
pub const UNDERNEATH: Option<Face> = Some(Face::D);

/// A stage with no opening.
pub const fn rules(
    first_face_at: Option<Face>,
    name: &'static str,
    aim: &'static str,
    goal: StageGoal,
    rule: Rule,
    turns_per_piece: usize,
) -> StageRules {
    StageRules { name, aim, goal, first_face_at, opening: None, rule, turns_per_piece }
}

/// What a stage adds to the goals before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StageGoal {
    EvenCorners,
    Placed(Set),
    Solved(Set),
    /// Each shows the last colour on the last face.
    Oriented(Set),
    /// So many corners of the first layer are solved, each with the edge beside it in the middle layer.
    Pairs(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Set {
    FirstEdges,
    FirstCorners,
    MiddleEdges,
    LastCorners,
    LastEdges,
    LastLayer,
    Corners,
    Edges,
}

impl Set {
    fn holds(self, piece: Piece, first: Option<Face>) -> bool {
        let has = |colour: Option<Face>| piece.faces().any(|face| Some(face) == colour);
        let last = first.map(Face::opposite);
        match (self, piece) {
            (Set::Corners, Piece::Corner(_)) | (Set::Edges, Piece::Edge(_)) => true,
            (Set::FirstCorners, Piece::Corner(_)) | (Set::FirstEdges, Piece::Edge(_)) => has(first),
            (Set::LastCorners, Piece::Corner(_)) | (Set::LastEdges, Piece::Edge(_)) => has(last),
            (Set::LastLayer, _) => has(last),
            (Set::MiddleEdges, Piece::Edge(_)) => !has(first) && !has(last),
            _ => false,
        }
    }
}

impl StageGoal {
    fn unfinished(self, view: &HeldCube, first: Option<Face>) -> impl Iterator<Item = Piece> {
        let is_odd = self == StageGoal::EvenCorners && corner_cycles(view) % 2 == 1;
        let open_pairs = match (self, first) {
            (StageGoal::Pairs(count), Some(first)) => {
                Some(open_pairs(view, first)).filter(|open| open.len() + count > 4).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        Piece::all().filter(move |&piece| match self {
            StageGoal::Pairs(_) => open_pairs.as_flattened().contains(&piece),
            StageGoal::Oriented(set) => {
                set.holds(piece, first)
                    && first.is_some_and(|first| !view.is_oriented(piece, first.opposite()))
            }
            StageGoal::EvenCorners => is_odd && Set::Corners.holds(piece, first) && !view.is_placed(piece),
            StageGoal::Placed(set) => set.holds(piece, first) && !view.is_placed(piece),
            StageGoal::Solved(set) => set.holds(piece, first) && !view.is_solved(piece),
        })
    }

    /// Whether a picture of the goal shows this sticker of the solved cube.
    fn shows(self, piece: Piece, sticker: usize, first: Face) -> bool {
        match self {
            StageGoal::EvenCorners => Set::Corners.holds(piece, Some(first)),
            StageGoal::Placed(set) | StageGoal::Solved(set) => set.holds(piece, Some(first)),
            StageGoal::Oriented(set) => {
                set.holds(piece, Some(first)) && Face::of_sticker(sticker) == first.opposite()
            }
            StageGoal::Pairs(count) => pairs(first).take(count).flatten().any(|paired| paired == piece),
        }
    }

    fn is_met(self, hands: &Hands) -> bool {
        self.unfinished(&hands.view, hands.first).next().is_none()
    }
}

/// Each corner of the first layer, with its middle edge.
pub fn pairs(first: Face) -> impl Iterator<Item = [Piece; 2]> {
    let with_edge = move |corner: Piece| {
        let sides: Vec<Face> = corner.faces().filter(|&colour| colour != first).collect();
        Some([corner, Piece::at(&sides).filter(|_| sides.len() == 2)?])
    };
    (0..8).map(Piece::Corner).filter_map(with_edge)
}

pub fn open_pairs(view: &HeldCube, first: Face) -> Vec<[Piece; 2]> {
    pairs(first).filter(|pair| !pair.iter().all(|&piece| view.is_solved(piece))).collect()
}

/// How many cycles the corners make, counting a placed corner as one.
fn corner_cycles(view: &HeldCube) -> usize {
    let next = |corner: &Piece| Some(view.piece_at(view.home(*corner)));
    let is_least_of_cycle = |&corner: &Piece| {
        iter::successors(next(&corner), next).take_while(|&other| other != corner).all(|other| other > corner)
    };
    (0..8).map(Piece::Corner).filter(is_least_of_cycle).count()
}

impl Course {
    /// The stickers of the solved cube that the goals up to this stage's speak of.
    pub fn goal(&self, stage: usize, first: Face) -> Vec<usize> {
        let stickers =
            Piece::all().flat_map(|piece| piece.stickers().iter().map(move |&sticker| (piece, sticker)));
        let is_shown = |&(piece, sticker): &(Piece, usize)| {
            self.stage_rules[..=stage].iter().any(|rules| rules.goal.shows(piece, sticker, first))
        };
        stickers.filter(is_shown).map(|(_, sticker)| sticker).collect()
    }

    pub fn solve(&self, cube: &Cube, first_face: Option<Face>, repertoire: &Repertoire) -> Vec<Stage> {
        let (start, repertoire) = (HeldCube::of(cube), Rc::new(repertoire.clone()));
        let knowing = |hands: Hands| hands.knowing(Rc::clone(&repertoire));
        let mut beam: Vec<Hands> = self.beginnings(start, first_face).into_iter().map(knowing).collect();
        for stage in 0..self.stage_rules.len() {
            beam = self.teach(stage, beam);
        }
        self.stages(start, &beam[0])
    }

    /// The first layers worth trying: those that are furthest along, so that no finished work is undone.
    fn beginnings(&self, start: HeldCube, first_face: Option<Face>) -> Vec<Hands> {
        if first_face.is_some() || self.stage_rules[0].first_face_at.is_none() {
            return vec![Hands::new(start, first_face)];
        }
        let stages_met =
            |hands: &Hands| self.stage_rules.iter().take_while(|it| it.goal.is_met(hands)).count();
        let progress = |hands: &Hands| {
            let turns = hands.first.filter(|_| self.mends_alignment).into_iter().flat_map(turns_of);
            let askew = turns.map(|turn| stages_met(&hands.seeing(start.after(turn.as_slice())))).max();
            let met = stages_met(hands);
            (met.max(askew.unwrap_or(0).min(MOST_STAGES_ASKEW)), met)
        };
        let all = Face::ALL.map(|face| Hands::new(start, Some(face)));
        let most = all.iter().map(progress).max();
        all.into_iter().filter(|hands| Some(progress(hands)) == most).collect()
    }

    /// Takes each partial solution through one stage, and returns the best first.
    fn teach(&self, stage: usize, beam: Vec<Hands>) -> Vec<Hands> {
        let rules = &self.stage_rules[stage];
        let is_met = |hands: &Hands| rules.goal.is_met(hands);
        let begun = beam.into_iter().map(|hands| self.begin(stage, hands));
        let (mut finished, mut open): (Vec<_>, Vec<_>) = begun.partition(is_met);
        let mut opening = rules.opening;
        while !open.is_empty() {
            let rule = opening.take().unwrap_or(rules.rule);
            let ways = open.iter().flat_map(|hands| {
                rule(hands, &rules.goal.unfinished(&hands.view, hands.first).collect::<Vec<_>>())
            });
            let (done, going): (Vec<_>, Vec<_>) = ways.partition(is_met);
            finished.extend(done);
            open = self.most_promising(stage, going);
        }
        self.most_promising(stage, finished)
    }

    /// Takes the stage's grip, unless that would be a move for nothing.
    fn begin(&self, stage: usize, hands: Hands) -> Hands {
        let hands = hands.begin_stage(stage);
        let rules = &self.stage_rules[stage];
        let Some((first, place)) = hands.first.zip(rules.first_face_at) else { return hands };
        let now = hands.view.place_of(first);
        let is_solved = || Piece::all().all(|piece| hands.view.is_solved(piece));
        if now == place || (!hands.has_begun() && rules.goal.is_met(&hands)) || is_solved() {
            return hands;
        }
        let regrip = Grip::all().find(|regrip| regrip.place_of(now) == place);
        let held = hands.regripped(regrip.expect("any face can go anywhere"));
        if !hands.has_begun() {
            return held;
        }
        let last_layer = Piece::all().filter(|piece| piece.faces().any(|face| face == first.opposite()));
        held.remark("layers-turn-cube-over", &last_layer.collect::<Vec<_>>())
    }

    fn most_promising(&self, stage: usize, mut candidates: Vec<Hands>) -> Vec<Hands> {
        candidates.rank_by_cached_key(|hands| {
            let to_come = self.stage_rules[stage..]
                .iter()
                .filter(|rules| rules.turns_per_piece > 0)
                .map(|rules| rules.turns_per_piece * rules.goal.unfinished(&hands.view, hands.first).count());
            hands.length() + to_come.sum::<usize>()
        });
        let mut seen = HashSet::new();
        let is_new =
            |hands: &Hands| seen.insert((hands.first, hands.view.arrangement().map(|face| face as u8)));
        candidates.into_iter().filter(is_new).take(self.beam).collect()
    }

    /// Words the chosen solution.
    fn stages(&self, start: HeldCube, hands: &Hands) -> Vec<Stage> {
        let deeds = hands.deeds();
        let mut before = start;
        let word_stage = |(stage, rules): (usize, &StageRules)| {
            let mut merger = Merger::default();
            let mut seen = vec![before];
            let mut steps = Vec::new();
            for deed in deeds.iter().filter(|deed| deed.stage == stage) {
                let grip = deed.after.grip();
                let rotations = before.grip().inverse().then(grip).rotations();
                merger.add_rotations(rotations);
                merger.add_turns(&deed.turns, &deed.after);
                let places = deed.pieces.iter().map(|&piece| deed.after.slot(piece).faces().collect());
                steps.push(Step {
                    moves: rotations.iter().chain(&deed.turns).copied().collect::<Moves>(),
                    grip,
                    reason: phrase(deed.reason, &deed.pieces, places.collect(), hands.first),
                    pieces: deed.pieces.clone(),
                    macro_name: deed.macro_name,
                    looks_worse: self.looks_worse(deed, &seen, hands.first),
                });
                before = deed.after;
                seen.push(before);
            }
            Stage {
                name: rules.name,
                goal: phrase(rules.aim, &[], Vec::new(), hands.first),
                steps,
                moves: merger.moves(),
            }
        };
        self.stage_rules.iter().enumerate().map(word_stage).collect()
    }

    /// Whether the deed leaves any goal so far with more unfinished pieces than earlier in its stage.
    fn looks_worse(&self, deed: &Deed, earlier: &[HeldCube], first: Option<Face>) -> bool {
        let mut visible =
            self.stage_rules[..=deed.stage].iter().filter(|rules| rules.goal != StageGoal::EvenCorners);
        visible.any(|rules| {
            let left = |view: &HeldCube| rules.goal.unfinished(view, first).count();
            earlier.iter().any(|view| left(view) < left(&deed.after))
        })
    }
}

/// Gives a sentence its pieces and layers, each by its colours, and the places where the pieces end up.
fn phrase(id: &'static str, pieces: &[Piece], places: Vec<Vec<Face>>, first: Option<Face>) -> Phrase {
    let layers = first.into_iter().flat_map(|first| [("first", first), ("last", first.opposite())]);
    let by_colours = |piece: &Piece| {
        let mut colours: Vec<Face> = piece.faces().collect();
        // A learner knows a piece by its layer's colour, so that one leads.
        colours.rank_by_key(|colour| Some(colour.axis()) != first.map(Face::axis));
        Part::Piece(colours)
    };
    let pieces = ["piece1", "piece2", "piece3"].into_iter().zip(pieces.iter().map(by_colours));
    let places = ["place1", "place2", "place3"].into_iter().zip(places.into_iter().map(Part::Place));
    Phrase::new(id, layers.map(|(name, face)| (name, Part::Colour(face))).chain(pieces).chain(places))
}

#[cfg(test)]
impl Course {
    /// The most uses of its rule that a stage takes from here, whichever ways are chosen.
    ///
    /// Panics if a rule offers no way on, breaks an earlier goal for good, or goes on for ever.
    pub fn worst_rounds(&self, stage: usize, cube: &Cube) -> usize {
        fn follow(stage_rules: &[StageRules], rule: Rule, hands: &Hands, rounds: usize) -> usize {
            let rules = stage_rules.last().unwrap();
            if rules.goal.is_met(hands) {
                assert!(
                    stage_rules.iter().all(|earlier| earlier.goal.is_met(hands)),
                    "{} undoes work",
                    rules.name
                );
                return rounds;
            }
            assert!(rounds < 8, "{} loops", rules.name);
            let ways = rule(hands, &rules.goal.unfinished(&hands.view, hands.first).collect::<Vec<_>>());
            let worst = ways.iter().map(|way| follow(stage_rules, rules.rule, way, rounds + 1)).max();
            worst.unwrap_or_else(|| panic!("{} stalls", rules.name))
        }
        let rules = &self.stage_rules[stage];
        let hands = Hands::new(HeldCube::of(cube), rules.first_face_at);
        follow(&self.stage_rules[..=stage], rules.opening.unwrap_or(rules.rule), &hands, 0)
    }
}
