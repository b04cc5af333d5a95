//! A cube that has no solution yet: what is stored, so that its owner can go on later.

use super::bookmark::Setup;
use crate::cube::{Colour, Paint, Stickers};
use crate::store::FormatError;
use crate::store::draft::{StoredDraft, StoredFace, StoredLook, StoredPin};
use crate::vision::assemble::Pin;
use crate::vision::detect::{Joint, Look, Sample, Sighting};
use crate::words::message;

/// More than a scan keeps, and than a picture shows of one cube.
const MOST_LOOKS: usize = 64;
const MOST_FACES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub stickers: Stickers<Option<Colour>>,
    pub paint: Paint,
    /// What a scan has measured, while it is under way. They hold no pictures.
    pub looks: Vec<Look>,
    pub pins: Vec<Pin>,
    pub setup: Option<Setup>,
}

impl Draft {
    pub fn of(stickers: Stickers<Option<Colour>>, paint: Paint) -> Draft {
        Draft { stickers, paint, looks: Vec::new(), pins: Vec::new(), setup: None }
    }

    /// Of a scan that is still open. It keeps no more than can be read back.
    pub fn with_looks(self, looks: &[Look]) -> Draft {
        let cubes = looks.iter().map(Look::main_cube);
        let mut looks: Vec<Look> =
            cubes.filter(|look| (1..=MOST_FACES).contains(&look.faces.len())).collect();
        looks.drain(..looks.len().saturating_sub(MOST_LOOKS));
        Draft { looks, ..self }
    }

    pub fn decode(text: &str) -> Result<Draft, FormatError> {
        Draft::restore(StoredDraft::decode(text)?)
            .ok_or_else(|| FormatError::Damaged(message!("damage-parts-unfit")))
    }

    fn restore(stored: StoredDraft) -> Option<Draft> {
        let colours: Vec<_> = stored.colours.chars().map(Colour::from_letter).collect();
        let looks: Vec<Look> = stored.looks.iter().map(restore_look).collect::<Option<_>>()?;
        let pin = |&StoredPin { look, face, sticker, colour }| {
            looks.get(look)?.faces.get(face)?.samples.get(sticker)?;
            Some(Pin { look, face, sticker, colour: Colour::from_letter(colour)? })
        };
        Some(Draft {
            stickers: Stickers(colours.try_into().ok()?),
            paint: (&stored.paint).into(),
            pins: stored.corrections.iter().map(pin).collect::<Option<_>>()?,
            looks: Some(looks).filter(|looks| looks.len() <= MOST_LOOKS)?,
            setup: stored.setup.map_or(Some(None), |stored| Setup::restore(stored).map(Some))?,
        })
    }

    pub fn encode(&self) -> Vec<u8> {
        let pin =
            |&Pin { look, face, sticker, colour }| StoredPin { look, face, sticker, colour: colour.letter() };
        let stored = StoredDraft {
            colours: self.stickers.0.iter().map(|colour| colour.map_or('?', Colour::letter)).collect(),
            paint: (&self.paint).into(),
            looks: self.looks.iter().map(store_look).collect(),
            corrections: self.pins.iter().map(pin).collect(),
            setup: self.setup.clone().map(Setup::stored),
        };
        stored.encode()
    }
}

fn store_look(look: &Look) -> StoredLook {
    let face = |face: &Sighting| StoredFace {
        corners: face.corners,
        stickers: face
            .samples
            .map(|Sample { rgb: [r, g, b], spread, glare, hidden }| [r, g, b, spread, glare, hidden]),
        confidence: face.confidence,
    };
    StoredLook {
        size: look.size,
        faces: look.faces.iter().map(face).collect(),
        joints: look.joints.iter().map(|joint| [joint.faces, joint.sides]).collect(),
        is_backlit: look.is_backlit,
    }
}

/// `None` for one that no camera could have given.
fn restore_look(stored: &StoredLook) -> Option<Look> {
    let face = |face: &StoredFace| {
        let sample = |[r, g, b, spread, glare, hidden]: [f32; 6]| {
            let [r, g, b, spread] = [r, g, b, spread].map(|level| level.clamp(0.0, 255.0));
            Sample { rgb: [r, g, b], spread, glare: glare.clamp(0.0, 1.0), hidden: hidden.clamp(0.0, 1.0) }
        };
        Sighting {
            corners: face.corners,
            samples: face.stickers.map(sample),
            confidence: face.confidence.clamp(0.0, 1.0),
        }
    };
    let count = Some(stored.faces.len()).filter(|count| (1..=MOST_FACES).contains(count))?;
    let joint = |&[faces, sides]: &[[usize; 2]; 2]| {
        let is_sound = faces[0] != faces[1] && (0..2).all(|k| faces[k] < count && sides[k] < 4);
        is_sound.then_some(Joint { faces, sides })
    };
    Some(Look {
        size: stored.size,
        faces: stored.faces.iter().map(face).collect(),
        joints: stored.joints.iter().map(joint).collect::<Option<_>>()?,
        no_face: None,
        is_backlit: stored.is_backlit,
    })
}
