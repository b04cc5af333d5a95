//! What a lesson shows and says: the cards that explain, and the hints.

use super::{Hint, Lesson};
use crate::cube::{Colour, Face, Facelets, Grip, Layers, Move, Moves, Painted, Piece};
use crate::session::instructions::{self, Style};
use crate::session::plan::Passage;
use crate::session::rig;
use crate::session::scene::Turn;
use crate::solve::Stage;
use crate::solve::classic::{self, Macro, macros};
use crate::words::{Joiner, Message, message};

/// More pieces than these are not named one by one.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug)]
pub(super) enum Card {
    Centres,
    Edges,
    Corners,
    Goal,
    /// How to recognise what there is to do.
    Case,
    Sequence(&'static Macro),
    /// A drill's scramble.
    SetUp(Moves),
    End,
}

pub(super) struct Page {
    pub headline: Message,
    pub detail: Message,
    pub picture: Turn,
}

/// A sequence to be said in one go, a beat at a time.
fn rhythm(beats: &[Moves]) -> Message {
    let beat = |beat: &Moves| {
        message!("learn-beat", turns = Joiner::Commas.join(beat.iter().copied().map(instructions::beat)))
    };
    Joiner::Sentences.join(beats.iter().map(beat))
}

/// The grips with the same face on top, the present one first.
fn spins() -> impl Iterator<Item = Grip> {
    Grip::all().filter(|grip| grip.place_of(Face::U) == Face::U)
}

impl Lesson {
    /// `cube` with only these stickers and the centres in colour.
    fn picture(&self, cube: Painted, coloured: impl Fn(usize) -> bool) -> Turn {
        let stage = self.way.stage_names.get(self.attempt.stage).map(|name| {
            let (number, count) = (self.attempt.stage + 1, self.way.stage_names.len());
            message!("stage-heading", number, count, name = Stage::title_of(name))
        });
        Turn {
            cube,
            shown: Vec::new(),
            highlighted: Vec::new(),
            greyed: (0..54).filter(|&sticker| sticker % 9 != 4 && !coloured(sticker)).collect(),
            moves: Vec::new(),
            done: 0,
            stage: stage.unwrap_or_default(),
            is_planned: true,
            is_slow: false,
        }
    }

    fn playing(&self, cube: Painted, moves: &[Move]) -> Turn {
        Turn { shown: moves.to_vec(), moves: moves.to_vec(), ..self.picture(cube, |_| true) }
    }

    /// The pupil's cube with the step's pieces and the first one's slot marked, in the one of `grips` that shows
    /// most of them. Only they and finished work are in colour.
    fn case(&self, step: &Passage, grips: impl Iterator<Item = Grip>) -> Turn {
        let marked = |cube: &Painted| {
            let home = |colours: &Vec<Colour>| {
                Piece::at(
                    &colours.iter().filter_map(|&colour| cube.scheme().face(colour)).collect::<Vec<_>>(),
                )
            };
            let slots = step.pieces.iter().filter_map(home).flat_map(|slot| slot.stickers().iter().copied());
            step.stickers_on(cube).into_iter().chain(slots).collect::<Vec<_>>()
        };
        let held = self.cube.held(self.grip);
        let cube = held.held(rig::showing(&marked(&held), grips));
        let first = cube.scheme().face(self.way.first).unwrap_or(Face::D);
        let finished =
            self.attempt.stage.checked_sub(1).map(|stage| classic::goal(self.school.method, stage, first));
        let coloured = [step.stickers_on(&cube), finished.unwrap_or_default()].concat();
        // A whole layer in outline would hide the pattern that tells its case.
        let highlighted = if step.pieces.len() > 4 { Vec::new() } else { marked(&cube) };
        Turn { highlighted, ..self.picture(cube, |sticker| coloured.contains(&sticker)) }
    }

    fn pieces(&self, step: &Passage) -> Message {
        let named = Joiner::And.join(
            step.pieces.iter().map(|colours| message!("learn-the-piece", piece = self.paint.piece(colours))),
        );
        match step.pieces.len() {
            count @ 1..=MOST_NAMED => message!("learn-find", pieces = named, count),
            _ => message!("learn-find-many"),
        }
    }

    fn sequence_of(&self, step: &Passage) -> Option<&'static Macro> {
        macros::named(self.school.method, step.macro_name?)
    }

    pub(super) fn page(&self) -> Page {
        let held = self.cube.held(self.grip);
        let (grip, whole) = (instructions::grip(held.scheme(), &self.paint), self.picture(held, |_| true));
        let page = |headline, detail, picture| Page { headline, detail, picture };
        if let Some(typed) = &self.typed {
            let picture = Turn {
                cube: held.after(typed),
                moves: typed.clone(),
                done: typed.len(),
                is_planned: false,
                ..whole
            };
            return page(message!("learn-type"), grip.then(message!("learn-type-how")), picture);
        }
        if let Some(request) = &self.request {
            return page(request.clone(), message!("coach-lost").then(message!("coach-stop-turning")), whole);
        }
        let (Some(step), false) = (self.way.step(), self.is_closing()) else {
            let headline =
                if self.is_drill { message!("learn-drill-done") } else { message!("learn-solved") };
            return page(headline, Message::NOTHING, whole);
        };
        if let Some(card) = self.cards.front() {
            return self.card(card, step);
        }
        let (moves, sequence) =
            (self.moves_due(), self.sequence_of(step).filter(|_| self.way.at == self.way.items().start));
        match (self.hint, &self.astray) {
            (Hint::Moves, Some(astray)) => {
                let count = astray.way_back.as_ref().map_or(0, Vec::len);
                page(
                    message!("learn-way-back", count).then(grip),
                    self.in_words(&moves, None),
                    self.playing(held, &moves),
                )
            }
            (_, Some(astray)) if astray.is_told => {
                page(step.goal.clone(), message!("learn-broken-detail"), whole)
            }
            (Hint::None, _) | (_, Some(_)) => {
                page(step.goal.clone(), message!("learn-try", is_watched = self.gaze.is_some()), whole)
            }
            (Hint::Piece, _) => page(self.pieces(step), step.goal.clone(), self.case(step, spins())),
            (Hint::Sequence, _) => {
                let means = match self.sequence_of(step) {
                    Some(sequence) => message!("learn-use", name = sequence.title()),
                    None => message!("learn-no-sequence", count = moves.length()),
                };
                page(step.reason.clone(), grip.then(means), self.case(step, [Grip::AS_IS].into_iter()))
            }
            (Hint::Moves, _) => {
                let name = sequence.map(|sequence| message!("learn-use", name = sequence.title()));
                let picture = Turn { highlighted: step.stickers_on(&held), ..self.playing(held, &moves) };
                let highlighted = if step.pieces.len() > 4 { Vec::new() } else { picture.highlighted };
                page(grip.then(name), self.in_words(&moves, sequence), Turn { highlighted, ..picture })
            }
        }
    }

    fn in_words(&self, moves: &Moves, sequence: Option<&Macro>) -> Message {
        match (&moves[..], sequence) {
            ([turn], _) if turn.layers() != Layers::Whole => instructions::instruction(
                moves,
                self.cube.held(self.grip).scheme(),
                &self.paint,
                Style::Plain,
            ),
            (_, Some(sequence)) => rhythm(&self.school.repertoire.beats(sequence)),
            (_, None) => rhythm(&macros::beats_of(moves)),
        }
    }

    fn card(&self, card: &Card, step: &Passage) -> Page {
        let held = self.cube.held(self.grip);
        let of_size = |size: usize| {
            let stickers: Vec<usize> =
                Piece::all().map(Piece::stickers).filter(|it| it.len() == size).flatten().copied().collect();
            Turn { stage: Message::NOTHING, ..self.picture(held, |sticker| stickers.contains(&sticker)) }
        };
        let solved = held.scheme().paint(&Facelets::SOLVED);
        let (headline, detail, picture) = match card {
            Card::Centres => (message!("learn-centres"), message!("learn-centres-more"), of_size(1)),
            Card::Edges => (message!("learn-edges"), message!("learn-edges-more"), of_size(2)),
            Card::Corners => (message!("learn-corners"), message!("learn-corners-more"), of_size(3)),
            Card::Goal => {
                let (solved, goal) = self.goal();
                let regrip = goal_grip(
                    self.school.method,
                    self.attempt.stage,
                    held.scheme().face(self.way.first).unwrap_or(Face::D),
                );
                let shown: Vec<usize> =
                    goal.iter().map(|&sticker| regrip.destinations()[sticker].into()).collect();
                let detail = message!("learn-goal", is_turned = regrip.place_of(Face::U) != Face::U);
                (
                    step.goal.clone(),
                    detail,
                    self.picture(solved.held(regrip), |sticker| shown.contains(&sticker)),
                )
            }
            Card::Case => {
                let stage = format!("{}-{}", self.school.method.name(), self.attempt.stage + 1);
                let face = held.scheme().face(self.way.first).unwrap_or(Face::D);
                let [first, last] =
                    [face, face.opposite()].map(|face| self.paint.name(held.scheme().colour(face)));
                (self.pieces(step), message!("stage-how", stage, first, last), self.case(step, spins()))
            }
            Card::Sequence(sequence) => {
                let (moves, beats) =
                    (self.school.repertoire.moves(sequence), self.school.repertoire.beats(sequence));
                let detail =
                    message!(sequence.purpose).then(rhythm(&beats)).then(message!("learn-only-watch"));
                (
                    message!("learn-sequence", name = sequence.title()),
                    detail,
                    self.playing(solved.after(&moves.inverse()), moves),
                )
            }
            Card::SetUp(scramble) => {
                let solved = self.cube.scheme().paint(&Facelets::SOLVED);
                let detail = instructions::grip(solved.scheme(), &self.paint)
                    .then(rhythm(&macros::beats_of(scramble)));
                (message!("learn-drill", scramble), detail, self.playing(solved, scramble))
            }
            Card::End => unreachable!("the end is shown with no step"),
        };
        Page { headline, detail, picture }
    }
}

/// The regrip in which a picture shows most of what a stage adds to the goals before it.
pub(super) fn goal_grip(method: crate::solve::Method, stage: usize, first: Face) -> Grip {
    let earlier = stage.checked_sub(1).map(|stage| classic::goal(method, stage, first)).unwrap_or_default();
    let mut added = classic::goal(method, stage, first);
    added.retain(|sticker| !earlier.contains(sticker));
    let upside_down = Grip::all().filter(|grip| grip.place_of(Face::D) == Face::U);
    rig::showing(&added, spins().chain(upside_down))
}
