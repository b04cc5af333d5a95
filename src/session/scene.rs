//! What a session wants shown, and the keys that answer it. The window and the terminal both draw this.

use super::Facing;
use crate::cube::{Colour, Face, Grip, Move, Paint, Painted, Stickers};
use crate::vision::detect::Sighting;
use crate::words::{Message, ToMessage, message};

/// One screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The one thing to do now, such as "Show the blue face".
    pub headline: Message,
    /// A sentence or two under it. May be empty.
    pub detail: Message,
    pub mood: Mood,
    pub body: Body,
    /// Faces found in the camera's picture, to be drawn on it.
    pub marks: Vec<FaceMark>,
    /// The keys that work now.
    pub keys: Vec<KeyHint>,
    pub paint: Paint,
}

/// A key that works now. The window draws it as a button.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub key: Message,
    /// What it does.
    pub job: Message,
    /// What a click on it presses. `None` if it stands for several keys.
    pub press: Option<Key>,
}

impl KeyHint {
    pub fn of(key: Key, job: Message) -> KeyHint {
        KeyHint { key: key.to_message(), job, press: Some(key) }
    }

    /// For several keys at once, such as the arrows.
    pub fn new(keys: impl ToMessage, job: Message) -> KeyHint {
        KeyHint { key: keys.to_message(), job, press: None }
    }

    pub fn finish() -> KeyHint {
        KeyHint::of(Key::Enter, message!("job-finish"))
    }

    pub fn repeat() -> KeyHint {
        KeyHint::of(Key::Char('r'), message!("job-repeat"))
    }

    pub fn quit() -> KeyHint {
        KeyHint::of(Key::Char('q'), message!("job-quit"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Plain,
    Good,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    /// The camera's picture, large, beside the net.
    Scan(Net),
    /// The net, large, to be checked or painted. It has no mirrored picture beside it.
    Sheet(Net),
    /// A 3D cube, with the camera's picture beside it if there is one.
    Turn(Turn),
    Cure(Cure),
    Menu(Menu),
    Stopwatch(Stopwatch),
}

/// The timer's clock, with what is round it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stopwatch {
    /// Such as `12.3`, `14.34+`, `DNF`, or the seconds that are left to inspect.
    pub reading: String,
    pub dial: Dial,
    /// As the scramble leaves it, while it is to be scrambled.
    pub cube: Option<Painted>,
    pub record: Record,
    pub is_watched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Stopped,
    /// The key is down, but not yet for long enough.
    Held,
    /// Letting go, or the first turn, starts the clock.
    Armed,
    Inspecting,
    Running,
}

/// How a person's solves have gone. A message may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub figures: Vec<Figure>,
    pub latest: Message,
    /// What the camera saw of the last solve.
    pub splits: Vec<Figure>,
    pub moves: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub name: Message,
    pub value: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub choices: Vec<Choice>,
    /// The one that Enter takes.
    pub selected: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub key: Key,
    pub title: Message,
    /// May be empty.
    pub note: Message,
}

/// A repair by hand, on the cube as it is held.
#[derive(Clone, Debug, PartialEq)]
pub struct Cure {
    pub before: Painted,
    pub after: Painted,
    /// The stickers of the pieces to be moved.
    pub marked: Vec<usize>,
}

impl Cure {
    /// If a corner is to be twisted, whether that is clockwise.
    pub fn is_twist_clockwise(&self) -> Option<bool> {
        // A corner's stickers are listed clockwise.
        let &[first, second, _] = &self.marked[..] else { return None };
        Some(self.after[second] == self.before[first])
    }
}

/// What a scan still lacks, and how to bring it before the camera.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Way {
    pub centres: Vec<Colour>,
    /// Of the whole cube, as its holder sees it.
    pub rotation: Option<Move>,
    pub facing: Facing,
}

impl Way {
    /// `rotation` is the one for a camera that faces the person.
    pub fn new(centres: Vec<Colour>, rotation: Option<Move>, facing: Facing) -> Way {
        let rotation = if facing == Facing::Away { rotation.map(Move::inverse) } else { rotation };
        Way { centres, rotation, facing }
    }

    /// The stickers that the rotation brings before the camera.
    pub fn coming(&self) -> Vec<usize> {
        let seen = if self.facing == Facing::Away { Face::F } else { Face::B };
        let face = self.rotation.map(|rotation| Grip::after_moves(&[rotation]).face_at(seen));
        (0..54).filter(|&sticker| Some(Face::of_sticker(sticker)) == face).collect()
    }
}

/// The unfolded cube as far as it is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub stickers: Stickers<Option<Colour>>,
    /// Stickers that are in doubt or at fault.
    pub marked: Vec<usize>,
    /// The face that is asked for.
    pub wanted: Option<Face>,
    /// The sticker that is being corrected.
    pub cursor: Option<usize>,
    pub way: Option<Way>,
}

impl Net {
    pub fn of(stickers: Stickers<Option<Colour>>) -> Net {
        Net { stickers, marked: Vec::new(), wanted: None, cursor: None, way: None }
    }
}

/// One moment of a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// The cube as it is held, before `shown`.
    pub cube: Painted,
    /// The moves to animate, one after the other and over and over. None shows the cube at rest.
    pub shown: Vec<Move>,
    /// Stickers of `cube` on the pieces that the step is about.
    pub highlighted: Vec<usize>,
    /// Stickers of `cube` whose colour is beside the point.
    pub greyed: Vec<usize>,
    /// All moves of the solution, and how many of them are done.
    pub moves: Vec<Move>,
    pub done: usize,
    /// Such as "Stage 2 of 8: top edges solved". May be empty.
    pub stage: Message,
    /// Otherwise the moves are the person's own, and more may come.
    pub is_planned: bool,
    /// Whether the person has asked to go slower.
    pub is_slow: bool,
}

impl Turn {
    /// The cube as it is drawn.
    pub fn stickers(&self) -> Stickers<Option<Colour>> {
        Stickers::from_fn(|sticker| Some(self.cube[sticker]).filter(|_| !self.greyed.contains(&sticker)))
    }
}

/// A face in the camera's picture as it was taken, before any mirroring for display.
#[derive(Clone, Debug, PartialEq)]
pub struct FaceMark {
    /// As shares of the picture's width and height, clockwise from the first sticker.
    pub corners: [[f32; 2]; 4],
    pub colours: [Option<Colour>; 9],
    /// How near the face is to being taken, 0 to 1.
    pub steadiness: f32,
    /// The next move as a path across this face, with the head at its end. Points are on the face's
    /// own grid: (0, 0) is its first corner and (3, 0) its second. Empty for no arrow.
    pub arrow: Vec<[f32; 2]>,
}

impl FaceMark {
    /// `size` is the picture's.
    pub fn of(face: &Sighting, size: [u32; 2], colours: [Option<Colour>; 9], steadiness: f32) -> FaceMark {
        let corners = face.corners.map(|[x, y]| [x / size[0] as f32, y / size[1] as f32]);
        FaceMark { corners, colours, steadiness, arrow: Vec::new() }
    }
}

/// A key press, from the window or the terminal, or a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Letters are in lower case; the space bar is `' '`.
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Backspace,
    Escape,
    /// The space bar has gone down, on a keyboard that will tell of its `Release`.
    Hold,
    Release,
    /// A click on this sticker of the net.
    Sticker(usize),
    /// Ctrl-C, or the window was closed.
    Quit,
}

impl Key {
    /// A Russian keyboard has no Latin letters, so each of its own counts as the one on the same key.
    pub fn of_letter(letter: char) -> Key {
        const SAME_KEYS: [&str; 2] = ["йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"];
        let letter = letter.to_lowercase().next().unwrap_or(letter);
        let mut pairs = SAME_KEYS[0].chars().zip(SAME_KEYS[1].chars());
        Key::Char(pairs.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin))
    }

    /// The one that gives a sticker this colour.
    pub fn of_colour(colour: Colour) -> Key {
        Key::Char(colour.letter().to_ascii_lowercase())
    }

    pub fn colour(self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| Key::of_colour(colour) == self)
    }
    /// Whether it goes on to the next move.
    pub fn is_next(self) -> bool {
        matches!(self, Key::Char(' ' | 'n') | Key::Right | Key::Enter)
    }
}

impl Choice {
    pub fn in_words(&self) -> Message {
        message!("menu-choice", key = self.key, title = self.title).then(&self.note)
    }
}

impl ToMessage for Key {
    fn to_message(&self) -> Message {
        match *self {
            Key::Char(' ') | Key::Hold | Key::Release => message!("key-space"),
            Key::Char(letter) => Message::text(letter.to_uppercase()),
            Key::Left => Message::text('←'),
            Key::Right => Message::text('→'),
            Key::Up => Message::text('↑'),
            Key::Down => Message::text('↓'),
            Key::Enter => message!("key-enter"),
            Key::Backspace => message!("key-backspace"),
            Key::Escape | Key::Quit => message!("key-escape"),
            Key::Sticker(_) => message!("key-click"),
        }
    }
}
