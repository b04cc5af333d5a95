//! Moves and grips in plain words.
//!
//! The wording is what a speech recogniser told apart (`docs/speech.md`), so check a change there.
//! Sides and directions are always those of the person who holds the cube.

use crate::cube::{Face, Holding, Layers, Move, Paint, Scheme};
use crate::solve::Solution;

/// How much is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Whole sentences, for anyone
    #[default]
    Plain,
    /// A word or two, for people who know the notation
    Terse,
}

/// How to hold a cube whose centres stand as in `held`.
pub fn grip(held: Scheme, paint: &Paint) -> String {
    let [top, front] = top_and_front(held, paint);
    format!("Hold the cube with the {top} centre on top and the {front} centre facing you.")
}

/// The same, for someone who has that grip already.
pub fn same_grip(held: Scheme, paint: &Paint) -> String {
    let [top, front] = top_and_front(held, paint);
    format!("Keep holding it as it is, with the {top} centre on top and the {front} centre facing you.")
}

fn top_and_front(held: Scheme, paint: &Paint) -> [&str; 2] {
    [Face::U, Face::F].map(|face| paint.name(held.colour(face)))
}

/// The centres after `moves`.
pub fn held_after(held: Scheme, moves: &[Move]) -> Scheme {
    let holding = Holding::after_moves(moves);
    Scheme(Face::ALL.map(|place| held.colour(holding.face_at(place))))
}

/// The instruction for one move on a cube whose centres stand as in `held`.
pub fn instruction(turn: Move, held: Scheme, paint: &Paint, style: Style) -> String {
    match (turn.layers(), style) {
        (Layers::Whole, _) => regrip(&[turn], held, paint, style),
        (_, Style::Plain) => format!("Turn the {}.", deed(turn)),
        (_, Style::Terse) => sentence(&terse(turn)),
    }
}

/// Any number of rotations as one instruction, by the colours that they bring to the top and front.
pub fn regrip(rotations: &[Move], held: Scheme, paint: &Paint, style: Style) -> String {
    let [top, front] = top_and_front(held_after(held, rotations), paint);
    match style {
        Style::Plain => {
            format!("Turn the whole cube: the {top} centre on top and the {front} centre facing you.")
        }
        Style::Terse => sentence(&format!("{top} on top, {front} facing you")),
    }
}

/// A move as a thing done, to follow "Turn the" or "That was the".
pub fn deed(turn: Move) -> String {
    let (face, quarters) = as_described(turn);
    let layers = match turn.layers() {
        Layers::Outer => face_words(face),
        Layers::Wide => {
            let at = if matches!(face, Face::L | Face::R) { "on" } else { "at" };
            format!("two layers {at} the {}", side(face))
        }
        Layers::Slice => {
            format!("middle layer {} the {}", ["under", "beside", "behind"][face.axis()], face_words(face))
        }
        Layers::Whole => format!("whole cube like the {}", face_words(face)),
    };
    format!("{layers} {}", ["clockwise", "half a turn", "counterclockwise"][usize::from(quarters) - 1])
}

/// Notation names two slices after the left and bottom faces. Words use faces that can be seen.
fn as_described(turn: Move) -> (Face, u8) {
    match (turn.layers(), turn.face()) {
        (Layers::Slice, Face::L | Face::D) => (turn.face().opposite(), 4 - turn.quarters()),
        _ => (turn.face(), turn.quarters()),
    }
}

/// espeak-ng's "back" is heard as "Mac", and "back" also means undoing a turn.
fn side(face: Face) -> &'static str {
    if face == Face::B { "rear" } else { face.name() }
}

/// espeak-ng's "bottom face" is heard as "modern face".
fn face_words(face: Face) -> String {
    if face == Face::D { "face at the bottom".into() } else { format!("{} face", side(face)) }
}

/// The notation with a side for each letter: the letters sound alike, and "up" and "down" get lost.
fn terse(turn: Move) -> String {
    let face = if turn.face() == Face::B { "rear face" } else { side(turn.face()) };
    let layers = match turn.layers() {
        Layers::Slice => format!("{} slice", ["equator", "middle", "standing"][turn.face().axis()]),
        Layers::Wide => format!("wide {face}"),
        Layers::Outer | Layers::Whole => face.into(),
    };
    format!("{layers}{}", ["", ", half a turn", ", prime"][usize::from(turn.quarters()) - 1])
}

/// What a move does to the part of the cube that its holder sees, with no word of clocks or colours.
pub fn motion(turn: Move) -> String {
    if turn.layers() == Layers::Whole {
        return regrip_motion(&[turn]);
    }
    // As the top, right or front face sees it.
    let clockwise = (turn.quarters() == 1) == matches!(turn.face(), Face::U | Face::R | Face::F);
    let (part, ways) = [
        ("Its front row", ["to your left", "to your right"]),
        ("Its front column", ["up", "down"]),
        ("Its top row", ["to your right", "to your left"]),
    ][turn.face().axis()];
    match turn.quarters() {
        2 => "That is two quarter turns, either way.".into(),
        _ => format!("{part} goes {}.", ways[usize::from(!clockwise)]),
    }
}

/// A regrip by touch, for someone who can't see the colours.
pub fn regrip_motion(rotations: &[Move]) -> String {
    let holding = Holding::after_moves(rotations);
    let way = |place, stays, comes| match holding.face_at(place) {
        face if face == place => format!("the {} stays {stays}", side(face)),
        face => format!("the {} comes {comes}", face_words(face)),
    };
    sentence(&format!(
        "{}, and {}",
        way(Face::U, "on top", "to the top"),
        way(Face::F, "in front", "to the front")
    ))
}

/// What to add, once, the first time that this face gets a quarter turn: people turn the faces
/// that they can't see the wrong way.
pub fn direction_help(turn: Move) -> Option<String> {
    let viewpoint = match (turn.layers(), as_described(turn).0) {
        _ if turn.quarters() == 2 => return None,
        (Layers::Whole, _) => return None,
        (_, Face::B) => "behind",
        (_, Face::D) => "below",
        (_, Face::L) => "the left",
        (Layers::Slice, Face::U) => "above",
        (Layers::Slice, Face::R) => "the right",
        _ => return None,
    };
    Some(format!("That is as seen from {viewpoint}. {}", motion(turn)))
}

/// `text` with a capital at its start and a full stop at its end.
pub fn sentence(text: &str) -> String {
    let mut letters = text.trim().chars();
    let mut sentence: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    if !sentence.is_empty() && !sentence.ends_with(['.', '!', '?']) {
        sentence.push('.');
    }
    sentence
}

/// Everything that is said for a solution, a sentence or two at a time: the grip, each move, and
/// for a teaching method the goal of each stage and the reason for each step.
pub fn narration(solution: &Solution, start: Scheme, paint: &Paint, style: Style) -> Vec<String> {
    if solution.length() == 0 {
        return vec!["The cube is already solved.".into()];
    }
    let said = vec![grip(start, paint)];
    let mut narrator =
        Narrator { said, held: start, rotations: Vec::new(), explained: Vec::new(), paint, style };
    let stages = solution.stages();
    for (number, stage) in (1..).zip(stages) {
        if !solution.method().teaches() {
            narrator.moves(stage.moves());
            continue;
        }
        let title = format!("Stage {number} of {}: {}.", stages.len(), stage.name());
        if stage.moves().length() == 0 {
            narrator.aside(&format!("{title} That is done already"));
            narrator.moves(stage.moves());
            continue;
        }
        narrator.said.push(title);
        narrator.aside(&stage.goal.in_colours(start, paint));
        for step in &stage.steps {
            // A reason speaks of the cube as it is held for the step's turns.
            let regrip = step.moves.iter().take_while(|turn| turn.layers() == Layers::Whole).count();
            narrator.moves(&step.moves[..regrip]);
            if regrip < step.moves.len() {
                narrator.regrip();
            }
            narrator.aside(&step.reason.in_colours(start, paint));
            narrator.moves(&step.moves[regrip..]);
        }
    }
    narrator.said.push(match style {
        Style::Plain => "That was the last turn. The cube should now be solved.".into(),
        Style::Terse => "Done.".into(),
    });
    narrator.said
}

struct Narrator<'a> {
    said: Vec<String>,
    held: Scheme,
    /// Rotations wait here for the next turn, so that several in a row are said as one.
    rotations: Vec<Move>,
    /// The faces for which clockwise has been explained.
    explained: Vec<Face>,
    paint: &'a Paint,
    style: Style,
}

impl Narrator<'_> {
    /// Says something that the terse style leaves out.
    fn aside(&mut self, text: &str) {
        if self.style == Style::Plain && !text.is_empty() {
            self.said.push(sentence(text));
        }
    }

    fn moves(&mut self, moves: &[Move]) {
        for &turn in moves {
            if turn.layers() == Layers::Whole {
                self.rotations.push(turn);
                continue;
            }
            self.regrip();
            self.said.push(instruction(turn, self.held, self.paint, self.style));
            let (face, _) = as_described(turn);
            if let Some(help) = direction_help(turn).filter(|_| !self.explained.contains(&face)) {
                self.explained.push(face);
                self.aside(&help);
            }
            self.held = held_after(self.held, &[turn]);
        }
    }

    fn regrip(&mut self) {
        let rotations = std::mem::take(&mut self.rotations);
        if Holding::after_moves(&rotations) != Holding::AS_IS {
            self.said.push(regrip(&rotations, self.held, self.paint, self.style));
            self.aside(&regrip_motion(&rotations));
            self.held = held_after(self.held, &rotations);
        }
    }
}

#[cfg(test)]
mod tests;
