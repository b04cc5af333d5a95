//! What the parts of a cube are called.

use super::{Colour, Face, Move, Moves, Paint};
use crate::words::{Joiner, Message, ToMessage, message};

impl ToMessage for Face {
    fn to_message(&self) -> Message {
        message!("face", face = self.name())
    }
}

/// The usual name. The owner's is [`Paint::name`].
impl ToMessage for Colour {
    fn to_message(&self) -> Message {
        message!("colour", colour = self.name())
    }
}

impl ToMessage for Move {
    fn to_message(&self) -> Message {
        Message::text(self)
    }
}

impl ToMessage for Moves {
    fn to_message(&self) -> Message {
        Message::text(self)
    }
}

impl Paint {
    /// What the owner calls this colour.
    pub fn name(&self, colour: Colour) -> Message {
        colour_called(&self.names[colour as usize])
    }

    pub fn list(&self, joiner: Joiner, colours: impl IntoIterator<Item = Colour>) -> Message {
        joiner.join(colours.into_iter().map(|colour| self.name(colour)))
    }

    /// An edge or a corner by its colours.
    pub fn piece(&self, colours: &[Colour]) -> Message {
        let [first, second, third] = [0, 1, 2].map(|i| colours.get(i).map(|&colour| self.name(colour)));
        match third {
            Some(third) => message!("corner-by-colours", first, second, third),
            None => message!("edge-by-colours", first, second),
        }
    }
}

/// A name that an owner has given, before it is known which role its colour has.
pub fn colour_called(name: &str) -> Message {
    let usual = Colour::ALL.into_iter().find(|colour| colour.name() == name);
    usual.map_or_else(|| message!("own-colour", name), |colour| colour.to_message())
}

/// The slot in which these faces meet, such as "top front right".
pub fn place(faces: &[Face]) -> Message {
    let spoken_order = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
    let names: Vec<_> =
        spoken_order.into_iter().filter(|face| faces.contains(face)).map(Face::name).collect();
    message!("place", place = names.join("-"))
}

/// A colour and the side that it is on, such as "white on top".
pub fn colour_on(colour: Message, face: Face) -> Message {
    message!("colour-on-face", colour, face = face.name())
}
