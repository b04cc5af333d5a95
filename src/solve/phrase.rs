//! Words about a cube whose colours the solver doesn't know.

use crate::cube::{Face, Paint, Scheme};
use crate::words::{Message, ToMessage};

/// A message in which each colour is still a face: that of its centre, in the grip in which the
/// solution starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    /// Its entry in the catalogue. `None` says nothing.
    id: Option<&'static str>,
    variables: Vec<(&'static str, Part)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Colour(Face),
    /// By its colours, in the order in which they are said.
    Piece(Vec<Face>),
    /// A slot, by the faces that meet there as the cube is held.
    Place(Vec<Face>),
    Count(usize),
    Notation(&'static str),
}

impl Phrase {
    pub fn new(id: &'static str, variables: impl IntoIterator<Item = (&'static str, Part)>) -> Phrase {
        Phrase { id: Some(id), variables: variables.into_iter().collect() }
    }

    pub fn in_colours(&self, start: Scheme, paint: &Paint) -> Message {
        let coloured = |part: &Part| match part {
            Part::Colour(face) => paint.name(start.colour(*face)),
            Part::Piece(faces) => {
                paint.piece(&faces.iter().map(|&face| start.colour(face)).collect::<Vec<_>>())
            }
            Part::Place(faces) => crate::cube::names::place(faces),
            Part::Count(count) => count.to_message(),
            Part::Notation(text) => text.to_message(),
        };
        let variables = self.variables.iter().map(|(name, part)| (*name, coloured(part))).collect();
        self.id.map_or(Message::NOTHING, |id| Message::Entry { id, variables })
    }
}
