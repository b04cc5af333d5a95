//! What a person makes of a spoken sentence. This shares no code with the words of the program.

use cubesight::internals::cube::Colour;
use cubesight::{Face, Layers, Move};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Turn(Move),
    /// Make this turn if it undoes their last.
    Undo(Move),
    /// Press the space bar when they are ready.
    Ready,
    /// Turn the whole cube, so that these of its faces come to the top and the front.
    Regrip([Face; 2]),
    HoldByColour([Colour; 2]),
    /// Point one of these centres at the camera.
    Show(Vec<Colour>),
    ShowTogether([Colour; 2]),
    AnotherSide {
        same_way: bool,
    },
    Side(Face),
    /// Whether what they showed was known already.
    Puzzle(bool),
    Closer,
    HoldUp,
    LessGlare,
    Finish,
}

const FACES: [(&str, Face); 6] = [
    ("top", Face::U),
    ("right", Face::R),
    ("front", Face::F),
    ("bottom", Face::D),
    ("left", Face::L),
    ("rear", Face::B),
];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
}

fn colours(text: &str) -> Vec<Colour> {
    words(text).filter_map(|word| Colour::ALL.into_iter().find(|colour| colour.name() == word)).collect()
}

fn first_face(text: &str) -> Option<Face> {
    words(text).find_map(|word| FACES.iter().find(|(name, _)| *name == word)).map(|&(_, face)| face)
}

fn turn(deed: &str) -> Option<Move> {
    let layers = match () {
        _ if deed.starts_with("two layers") => Layers::Wide,
        _ if deed.starts_with("middle layer") => Layers::Slice,
        _ => Layers::Outer,
    };
    let face = first_face(deed)?;
    // Where a clockwise turn takes the stickers that they see.
    let (clockwise, other_way) = match face {
        Face::U | Face::B => ("to your left", "to your right"),
        Face::D | Face::F => ("to your right", "to your left"),
        Face::R => ("upwards", "downwards"),
        Face::L => ("downwards", "upwards"),
    };
    let ways = [(clockwise, 1), ("twice", 2), (other_way, -1)];
    Move::new(face, layers, ways.iter().find(|(way, _)| deed.contains(way))?.1)
}

/// The turn that they are told they made.
pub fn blamed_turn(said: &str) -> Option<Move> {
    turn(said.split_once("You turned the ")?.1.split('.').next()?)
}

/// The requests in what was said, in order.
pub fn understand(said: &str) -> Vec<Request> {
    let said = said.to_lowercase();
    let sentences = said.split(['.', '!']).map(str::trim).filter(|_| !said.contains("just watch"));
    let beats = |sentence: &str| sentence.split(", ").map(beat).collect::<Option<Vec<_>>>();
    sentences
        .flat_map(|sentence| beats(sentence).unwrap_or_else(|| Vec::from_iter(request(sentence))))
        .collect()
}

/// One turn of a sequence that is said in rhythm, such as "right up".
fn beat(words: &str) -> Option<Request> {
    let (name, way) = words.split_once(' ')?;
    let &(_, face) = FACES.iter().find(|(known, _)| *known == name)?;
    let ways = match face {
        Face::U | Face::B => ["left", "twice", "right"],
        Face::D | Face::F => ["right", "twice", "left"],
        Face::R => ["up", "twice", "down"],
        Face::L => ["down", "twice", "up"],
    };
    let quarters = ways.iter().position(|&known| known == way)? + 1;
    Move::new(face, Layers::Outer, quarters as i32).map(Request::Turn)
}

fn request(sentence: &str) -> Option<Request> {
    let has = |part: &str| sentence.contains(part);
    Some(match () {
        _ if sentence == "solved" || has("should now be solved") || has("already solved") => Request::Finish,
        _ if has("you have solved it") => Request::Finish,
        _ if has("press space to begin") => Request::Ready,
        _ if has("undo it: turn the ") => Request::Undo(turn(sentence.split_once("turn the ")?.1)?),
        _ if has("show me another side") => Request::AnotherSide { same_way: has("same way") },
        _ if has("show me its ") => Request::Side(first_face(sentence)?),
        _ if has("its right side points at the camera") || has("spin the cube slowly") => {
            Request::Regrip([Face::U, Face::L])
        }
        _ if has("its top points at the camera") => Request::Regrip([Face::F, Face::D]),
        _ if has("the side facing you points at the camera") => Request::Regrip([Face::U, Face::B]),
        _ if has("centre on top") => Request::HoldByColour(colours(sentence).try_into().ok()?),
        _ if has("faces together") => Request::ShowTogether(colours(sentence).try_into().ok()?),
        _ if has("still missing") || sentence.starts_with("show the") => Request::Show(colours(sentence)),
        _ if has("one already") => Request::Puzzle(true),
        _ if sentence.starts_with("got ") => Request::Puzzle(false),
        _ if has("hold it up to the camera") || has("straight in front of the camera") => Request::HoldUp,
        _ if has("closer") => Request::Closer,
        _ if has("there is glare") => Request::LessGlare,
        _ if has(" the top, and") || has("on top, and") => {
            let (top, front) = sentence.split_once(", and")?;
            Request::Regrip([first_face(top)?, first_face(front)?])
        }
        _ => Request::Turn(turn(sentence.strip_prefix("turn the ")?)?),
    })
}
