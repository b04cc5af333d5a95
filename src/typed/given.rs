//! What reading a typed cube gives.

use crate::cube::{Colour, Facelets, Moves, Paint, Painted, Scheme};
use crate::words::message;
use crate::words::{Joiner, Message};

/// A cube as it was given, solvable or not, in the grip in which it was given.
#[derive(Clone, Debug)]
pub struct Given {
    pub painted: Painted,
    pub paint: Paint,
    /// Sentences on how the text was read.
    pub notes: Vec<Message>,
    /// The moves that made it of a solved cube, if it was given so.
    pub scramble: Option<Moves>,
    /// What was typed for each colour, if the text named no colours.
    pub(super) stand_ins: Option<StandIns>,
    /// The words that were typed for colours, where they are not those of the language in use.
    pub(super) foreign_words: [Option<String>; 6],
}

#[derive(Clone, Debug)]
pub(super) enum StandIns {
    FaceLetters,
    Symbols([String; 6]),
}

impl Given {
    pub fn new(painted: Painted, paint: Paint) -> Given {
        Given {
            painted,
            paint,
            notes: Vec::new(),
            scramble: None,
            stand_ins: None,
            foreign_words: Default::default(),
        }
    }

    /// The usual cube after these moves, held as they leave it.
    pub fn scrambled(moves: Moves) -> Given {
        let painted = Scheme::USUAL.paint(&Facelets::SOLVED).after(&moves);
        Given { scramble: Some(moves), ..Given::new(painted, Paint::default()) }
    }

    /// The same under its owner's names and shades, unless it came with its own.
    pub fn owned_by(self, owners: Paint) -> Given {
        Given { paint: if self.paint == Paint::default() { owners } else { self.paint.clone() }, ..self }
    }

    /// The colours as they were typed. A fault is told in those words, since the person must find them in their text.
    pub fn as_typed(&self) -> Paint {
        let mut paint = self.paint.clone();
        for (name, word) in paint.names.iter_mut().zip(&self.foreign_words) {
            word.iter().for_each(|word| name.clone_from(word));
        }
        paint
    }

    /// Which colours are assumed, if the text named none.
    pub fn legend(&self) -> Option<Message> {
        let pairs = match self.stand_ins.as_ref()? {
            StandIns::FaceLetters => message!("typed-usual-letters"),
            StandIns::Symbols(symbols) => {
                let used = symbols.iter().zip(Colour::ALL).filter(|(symbol, _)| !symbol.is_empty());
                Joiner::And.join(used.map(|(symbol, colour)| message!("typed-symbol-is", symbol, colour)))
            }
        };
        Some(message!("typed-legend", pairs))
    }
}
