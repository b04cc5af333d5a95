//! A solution laid out for guiding: what is done at each point, and the cube before it.
//!
//! Cubes and turns here are in the *home* grip, the one in which the plan starts, where each centre
//! stays put. A [`Grip`] says how the person holds that cube, so a change of grip renames the
//! instructions without touching the plan.

use crate::cube::{Colour, Grip, Layers, Move, Moves, Paint, Painted, Piece};
use crate::solve::Solution;
use crate::solve::classic::macros;
use crate::words::{Message, message};

/// Moves with one purpose, and what is said before them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    /// Named in the grip that the passages before this one leave.
    pub moves: Moves,
    /// Such as "Stage 2 of 8: top edges". Empty outside a teaching method.
    pub stage: Message,
    /// Counted from 0. It is not stored.
    pub stage_index: usize,
    pub goal: Message,
    pub reason: Message,
    pub macro_name: Option<&'static str>,
    /// Whether finished work begins to look broken here.
    pub looks_worse: bool,
    /// The pieces that it is about, each as its colours.
    pub pieces: Vec<Vec<Colour>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Named in the home grip.
    Turn(Move),
    Regrip(Grip),
}

/// One instruction.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub action: Action,
    /// As the solution has it: one turn, or a run of rotations.
    pub written: Moves,
    /// The grip in which `written` is named.
    pub grip: Grip,
    pub passage: usize,
}

impl Item {
    /// The grip that this leaves a person in who had `grip`. Slices and wide turns move centres too.
    pub fn grip_after(&self, grip: Grip) -> Grip {
        match self.action {
            Action::Regrip(wanted) => wanted,
            Action::Turn(turn) if turn.layers() == Layers::Outer => grip,
            Action::Turn(turn) => Grip::after_moves(&[turn]).then(grip),
        }
    }

    /// The same as plain face turns in the home grip.
    pub fn face_turns(&self) -> Moves {
        match self.action {
            Action::Turn(turn) => Moves::from(vec![turn]).as_face_turns(),
            Action::Regrip(_) => Moves::default(),
        }
    }

    /// What a person with `grip` has to do, in their own left and right.
    pub fn as_held(&self, grip: Grip) -> Moves {
        match self.action {
            Action::Turn(turn) => vec![grip.rename(turn)].into(),
            Action::Regrip(wanted) => grip.inverse().then(wanted).rotations().clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    passages: Vec<Passage>,
    items: Vec<Item>,
    /// The cube before each item, and after the last.
    cubes: Vec<Painted>,
    /// Likewise, how many items before it are turns.
    turns_before: Vec<usize>,
}

impl Plan {
    pub fn new(start: Painted, passages: Vec<Passage>) -> Plan {
        let (mut items, mut cubes) = (Vec::new(), vec![start]);
        let (mut cube, mut grip, mut turns, mut turns_before) = (start, Grip::AS_IS, 0, vec![0]);
        let is_rotation = |turn: &Move| turn.layers() == Layers::Whole;
        for (passage, Passage { moves, .. }) in passages.iter().enumerate() {
            for written in moves.chunk_by(|a, b| is_rotation(a) && is_rotation(b)) {
                let action = if is_rotation(&written[0]) {
                    Action::Regrip(grip.then(Grip::after_moves(written)))
                } else {
                    Action::Turn(grip.inverse().rename(written[0]))
                };
                let item = Item { action, written: written.to_vec().into(), grip, passage };
                cube = cube.after(&item.face_turns());
                grip = item.grip_after(grip);
                items.push(item);
                cubes.push(cube);
                turns += usize::from(matches!(action, Action::Turn(_)));
                turns_before.push(turns);
            }
        }
        Plan { passages, items, cubes, turns_before }
    }

    pub fn of_moves(start: Painted, moves: Moves) -> Plan {
        Plan::new(start, vec![Passage { moves, ..Passage::default() }])
    }

    pub fn of_solution(start: Painted, solution: &Solution, paint: &Paint) -> Plan {
        if !solution.method().teaches() {
            return Plan::of_moves(start, solution.moves());
        }
        let (scheme, stages) = (start.scheme(), solution.stages());
        let colours = |piece: &Piece| piece.faces().map(|face| scheme.colour(face)).collect();
        let build = |name| {
            let built = macros::named(solution.method(), name).filter(|it| it.built_from.is_some())?;
            let purpose = message!(built.purpose);
            Some(message!("sequence-built", name, purpose))
        };
        let mut passages = Vec::new();
        for (number, stage) in (1_usize..).zip(stages) {
            let heading = Passage {
                stage: message!("stage-heading", number, count = stages.len(), name = stage.title()),
                stage_index: number - 1,
                goal: stage.goal.in_colours(scheme, paint),
                ..Passage::default()
            };
            passages.extend(stage.steps.is_empty().then(|| heading.clone()));
            let mut was_worse = false;
            for step in &stage.steps {
                passages.push(Passage {
                    moves: step.moves.clone(),
                    reason: step.reason.in_colours(scheme, paint).then(step.macro_name.and_then(build)),
                    macro_name: step.macro_name,
                    looks_worse: step.looks_worse && !was_worse,
                    pieces: step.pieces.iter().map(colours).collect(),
                    ..heading.clone()
                });
                was_worse = step.looks_worse;
            }
        }
        Plan::new(start, passages)
    }

    /// A plan that leads from `cube` by `way_back` to where item `at` begins, and on from there.
    pub fn after_detour(&self, at: usize, cube: Painted, way_back: Moves) -> Plan {
        let mut passages = vec![Passage { moves: way_back, ..Passage::default() }];
        for run in self.items[at..].chunk_by(|a, b| a.passage == b.passage) {
            let regrip = if passages.len() == 1 { run[0].grip } else { Grip::AS_IS };
            let moves = regrip.rotations().iter().chain(run.iter().flat_map(|item| item.written.iter()));
            passages
                .push(Passage { moves: moves.copied().collect(), ..self.passages[run[0].passage].clone() });
        }
        Plan::new(cube, passages)
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn passages(&self) -> &[Passage] {
        &self.passages
    }

    pub fn passage_at(&self, at: usize) -> Option<&Passage> {
        self.items.get(at).map(|item| &self.passages[item.passage])
    }

    /// A reason speaks of the cube as it is held for the turns, so it waits for a change of grip.
    pub fn is_reason_due(&self, at: usize) -> bool {
        let item = &self.items[at];
        let turns_follow = self.items.get(at + 1).is_some_and(|next| next.passage == item.passage);
        matches!(item.action, Action::Turn(_)) || !turns_follow
    }

    /// The cube before item `at`; past the last item, the cube at the end.
    pub fn cube_at(&self, at: usize) -> &Painted {
        &self.cubes[at.min(self.items.len())]
    }

    pub fn last_cube(&self) -> &Painted {
        self.cube_at(self.items.len())
    }

    /// Whether the plan ends with a solved cube, as a person's own moves need not.
    pub fn solves(&self) -> bool {
        self.last_cube().is_plain()
    }

    /// The moves of these items, as the solution has them.
    pub fn written(&self, items: std::ops::Range<usize>) -> Moves {
        self.items[items].iter().flat_map(|item| item.written.iter().copied()).collect()
    }

    /// How many items from `at` on are turns, and no changes of grip.
    pub fn turns_left(&self, at: usize) -> usize {
        self.turns_before[self.items.len()] - self.turns_before[at]
    }

    /// The face turns from item `at` on, in the home grip.
    pub fn turns_from(&self, at: usize) -> Moves {
        self.items[at..].iter().flat_map(|item| item.face_turns().to_vec()).collect()
    }
}

impl Passage {
    /// Whether it only stands for a stage that needs no work.
    pub fn is_finished_stage(&self) -> bool {
        self.moves.is_empty() && self.reason.is_empty() && !self.stage.is_empty()
    }

    /// The reason, with all that a listener should know besides.
    pub fn explanation(&self) -> Message {
        let named = |name: &str| {
            message!(
                "sequence-called",
                name = spelt(name.trim_end_matches('\'')),
                prime = name.ends_with('\'')
            )
        };
        let warning = self.looks_worse.then(|| message!("looks-worse"));
        self.reason.clone().then(self.macro_name.map(named)).then(warning)
    }

    /// Where the passage's pieces are on `cube`.
    pub fn stickers_on(&self, cube: &Painted) -> Vec<usize> {
        let is_meant = |slot: &Piece| {
            let shows = |colour: Colour| slot.stickers().iter().any(|&sticker| cube[sticker] == colour);
            self.pieces
                .iter()
                .any(|colours| colours.len() == slot.stickers().len() && colours.iter().copied().all(shows))
        };
        Piece::all().filter(is_meant).flat_map(|slot| slot.stickers().iter().copied()).collect()
    }
}

/// Parts a name of two letters, which a voice would read as a word: "Yr" as "er".
fn spelt(name: &str) -> String {
    match name.chars().collect::<Vec<_>>()[..] {
        [first, second] if second.is_alphabetic() => format!("{first}-{second}"),
        _ => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Scheme};

    fn scrambled() -> Painted {
        Scheme::USUAL.paint(&Cube::random(5).facelets())
    }

    fn follow(plan: &Plan, mut grip: Grip) -> Painted {
        let mut held = plan.cube_at(0).held(grip);
        for (at, item) in plan.items().iter().enumerate() {
            held = held.after(&item.as_held(grip));
            grip = item.grip_after(grip);
            assert_eq!(held, plan.cube_at(at + 1).held(grip), "after item {at}");
        }
        held.held(grip.inverse())
    }

    #[test]
    fn instructions_lead_to_the_same_cube_from_any_grip() {
        let moves: Moves = "R M' u y x F2 S z' D' r2".parse().unwrap();
        let plan = Plan::of_moves(scrambled(), moves.clone());
        for grip in Grip::all() {
            assert_eq!(follow(&plan, grip), scrambled().after(&moves.as_face_turns()));
        }
    }

    #[test]
    fn a_detour_rejoins_the_plan_at_any_point() {
        let plan = Plan::of_moves(scrambled(), "R y M U x2 F'".parse().unwrap());
        let slip: Moves = "L2 D".parse().unwrap();
        for at in 0..=plan.items().len() {
            let detour = plan.after_detour(at, plan.cube_at(at).after(&slip), slip.inverse());
            assert_eq!(follow(&detour, Grip::AS_IS), follow(&plan, Grip::AS_IS), "from item {at}");
        }
    }

    #[test]
    fn a_macros_name_can_be_spoken() {
        for (name, spoken) in [("Yr", "Y-r"), ("Z'", "Z prime"), ("S1", "S1"), ("swap", "swap")] {
            let passage = Passage { macro_name: Some(name), ..Passage::default() };
            assert_eq!(passage.explanation().to_string(), format!("This is the sequence called {spoken}."));
        }
    }

    #[test]
    fn a_named_piece_is_found_wherever_it_has_gone() {
        let passage = Passage { pieces: vec![vec![Colour::White, Colour::Green]], ..Passage::default() };
        let cube = Scheme::USUAL.paint(&Cube::SOLVED.facelets()).after(&"F2".parse::<Moves>().unwrap());
        assert_eq!(passage.stickers_on(&cube), [28, 25]);
    }
}
