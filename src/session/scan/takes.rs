//! The views that a scan has taken: few enough to put together quickly, the newer over the older.

use std::sync::Arc;

use image::RgbImage;

use crate::cube::Colour;
use crate::vision::assemble::{self, Doubt, Options, Pin, Reading, SeenFace, Verdict};
use crate::vision::colour;
use crate::vision::detect::{Look, SightingId};

/// Derived: three sightings are the fewest that outvote a bad one.
const TAKES_PER_FACE: usize = 3;
/// From this many takes on, each face keeps only its latest. Guessed.
const TAKES_KEPT: usize = 20;

#[derive(Clone, Debug)]
pub struct Take {
    pub number: usize,
    pub look: Look,
    /// The frame, if pictures are kept.
    pub picture: Option<Arc<RgbImage>>,
    /// Corrections by the person. Their `look` is filled in when the takes are read.
    pins: Vec<Pin>,
}

#[derive(Clone, Debug)]
pub struct Takes {
    options: Options,
    /// Oldest first. A reading's look indices count these.
    kept: Vec<Take>,
    next_number: usize,
}

impl Takes {
    pub fn new(options: Options, known: Vec<Look>) -> Takes {
        let next_number = known.len();
        let kept = known.into_iter().enumerate().map(|(number, look)| Take {
            number,
            look,
            picture: None,
            pins: Vec::new(),
        });
        Takes { options, kept: kept.collect(), next_number }
    }

    pub fn kept(&self) -> &[Take] {
        &self.kept
    }

    pub fn looks(&self) -> Vec<Look> {
        self.kept.iter().map(|take| take.look.clone()).collect()
    }

    pub fn read(&self) -> Reading {
        let pins = |(look, take): (usize, &Take)| {
            take.pins.iter().map(|&pin| Pin { look, ..pin }).collect::<Vec<_>>()
        };
        let pinned = self.kept.iter().enumerate().flat_map(pins).collect();
        assemble::assemble(&self.looks(), &Options { pinned, ..self.options.clone() })
    }

    /// Adds a look to those that gave `before`. Returns the new reading.
    pub fn add(&mut self, look: Look, picture: Option<Arc<RgbImage>>, before: &Reading) -> Reading {
        let centre = colour::label_face(&look.faces[0].samples, &before.profile)[4];
        let same_centre = before.faces.iter().find(|face| face.colours[4] == centre);
        let mut stale = self.surplus(before);
        // After a layer was turned in mid-scan, what is shown now is the truth.
        if let (Verdict::Doubtful { why: Doubt::Mismatch, .. }, Some(face)) = (&before.verdict, same_centre) {
            stale.extend(face.sightings.iter().map(|seen| seen.look));
        }
        self.remove(&stale);
        let number = self.next_number;
        self.next_number += 1;
        self.kept.push(Take { number, look, picture, pins: Vec::new() });
        self.prefer_newest(centre)
    }

    /// Reads the takes. If the newest contradicts an older one of its face, tries it in that one's place.
    fn prefer_newest(&mut self, centre: Colour) -> Reading {
        let reading = self.read();
        let is_stray = |reading: &Reading, takes: &Takes| {
            reading.strays.contains(&SightingId::main_face(takes.kept.len() - 1))
        };
        let older = reading.faces.iter().find(|face| face.colours[4] == centre);
        let is_open = matches!(
            reading.verdict,
            Verdict::Missing { .. } | Verdict::Doubtful { .. } | Verdict::Impossible(_)
        );
        let Some(older) = older else { return reading };
        if !is_open || !is_stray(&reading, self) {
            return reading;
        }
        let mut without = self.clone();
        without.forget(older);
        let retried = without.read();
        if without.kept.is_empty()
            || is_stray(&retried, &without)
            || retried.faces.len() < reading.faces.len()
        {
            return reading;
        }
        *self = without;
        retried
    }

    /// The takes that add nothing: those that fit no face, and the oldest of a face that has plenty.
    fn surplus(&self, reading: &Reading) -> Vec<usize> {
        let later_ones =
            |look: usize, face: &SeenFace| face.sightings.iter().filter(|seen| seen.look > look).count();
        let crowded = self.kept.len() >= TAKES_KEPT;
        let is_surplus = |&look: &usize| {
            let take = &self.kept[look];
            let enough = if crowded { 1 } else { TAKES_PER_FACE - 1 + take.look.joints.len() };
            let mut faces =
                reading.faces.iter().filter(|face| face.sightings.iter().any(|seen| seen.look == look));
            let is_recent = look + TAKES_PER_FACE > self.kept.len();
            take.pins.is_empty() && !is_recent && faces.all(|face| later_ones(look, face) >= enough)
        };
        (0..self.kept.len()).filter(is_surplus).collect()
    }

    fn remove(&mut self, looks: &[usize]) {
        let kept = std::mem::take(&mut self.kept).into_iter().enumerate();
        self.kept = kept.filter(|(look, _)| !looks.contains(look)).map(|(_, take)| take).collect();
    }

    pub fn forget(&mut self, face: &SeenFace) {
        self.remove(&face.sightings.iter().map(|seen| seen.look).collect::<Vec<_>>());
    }

    pub fn clear(&mut self) {
        self.kept.clear();
    }

    pub fn pin(&mut self, SightingId { look, face }: SightingId, sticker: usize, colour: Colour) {
        let pins = &mut self.kept[look].pins;
        pins.retain(|pin| (pin.face, pin.sticker) != (face, sticker));
        pins.push(Pin { look, face, sticker, colour });
    }

    /// The centre of the newest take's largest face.
    pub fn newest_centre(&self, reading: &Reading) -> Option<Colour> {
        let newest = SightingId::main_face(self.kept.len().checked_sub(1)?);
        reading.faces.iter().find(|face| face.sightings.contains(&newest)).map(|face| face.colours[4])
    }
}
