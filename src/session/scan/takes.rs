//! The views that a scan has taken: few enough to put together quickly, the newer over the older.

use std::sync::Arc;

use image::RgbImage;

use crate::cube::Colour;
use crate::vision::assemble::{self, Doubt, Misfit, Options, Pin, Reading, SeenFace, Verdict};
use crate::vision::colour;
use crate::vision::detect::{Look, SightingId};

/// Derived: three sightings are the fewest that outvote a bad one.
const TAKES_PER_FACE: usize = 3;
/// From this many takes on, each face keeps only its latest. Guessed.
const TAKES_KEPT: usize = 20;
/// How many takes are kept that contradict a whole cube: enough for a second one. Guessed.
const CONTRARY_TAKES: usize = 16;

#[derive(Clone, Debug)]
pub struct Take {
    pub number: usize,
    /// How many recordings had ended before it.
    pub recording: usize,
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
    recording: usize,
    /// How many of them made a whole cube, once a recording is read on beyond that.
    whole: Option<usize>,
}

impl Takes {
    pub fn new(options: Options, known: Vec<Look>) -> Takes {
        let next_number = known.len();
        let kept = known.into_iter().enumerate().map(|(number, look)| Take {
            number,
            recording: 0,
            look,
            picture: None,
            pins: options.pinned.iter().copied().filter(|pin| pin.look == number).collect(),
        });
        Takes { kept: kept.collect(), options, next_number, recording: 0, whole: None }
    }

    pub fn kept(&self) -> &[Take] {
        &self.kept
    }

    pub fn looks(&self) -> Vec<Look> {
        self.kept.iter().map(|take| take.look.clone()).collect()
    }

    pub fn pins(&self) -> Vec<Pin> {
        let numbered = self.kept.iter().enumerate();
        numbered.flat_map(|(look, take)| take.pins.iter().map(move |&pin| Pin { look, ..pin })).collect()
    }

    pub fn read(&self) -> Reading {
        assemble::assemble(&self.looks(), &Options { pinned: self.pins(), ..self.options.clone() })
    }

    /// From now on these takes stay, and later ones only test the cube that they make.
    pub fn hold_as_whole(&mut self) {
        self.whole.get_or_insert(self.kept.len());
    }

    /// Later takes are of the next recording.
    pub fn cut(&mut self) {
        self.recording += 1;
    }

    pub fn is_whole(&self) -> bool {
        self.whole.is_some()
    }

    /// Adds a look to those that gave `before`. Returns the new reading, and the centres of the faces that
    /// are out of date if the look shows that a layer has been turned.
    pub fn add(
        &mut self,
        look: Look,
        picture: Option<Arc<RgbImage>>,
        before: &Reading,
    ) -> (Reading, Vec<Colour>) {
        let centre = colour::label_face(&look.faces[0].samples, &before.profile)[4];
        let take =
            Take { number: self.next_number, recording: self.recording, look, picture, pins: Vec::new() };
        self.next_number += 1;
        if let Some(whole) = self.whole {
            return (self.test(take, whole, before), Vec::new());
        }
        let mut stale = self.surplus(before);
        // After a layer was turned in mid-scan, what is shown now is the truth.
        let same_centre = before.faces.iter().find(|face| face.colours[4] == centre);
        if let (Verdict::Doubtful { why: Doubt::Mismatch, .. }, Some(face)) = (&before.verdict, same_centre) {
            stale.extend(face.sightings.iter().map(|seen| seen.look));
        }
        self.remove(&stale);
        self.kept.push(take);
        let reading = self.prefer_newest(centre);
        self.drop_superseded(reading)
    }

    /// Keeps a take only if it contradicts the whole cube. One that agrees clears the earlier doubts about
    /// its face, which were a finger or a glint after all.
    fn test(&mut self, take: Take, whole: usize, before: &Reading) -> Reading {
        let mut alone = Takes { kept: self.kept[..whole].to_vec(), ..self.clone() };
        alone.kept.push(take.clone());
        let reading = alone.read();
        let count = self.kept.len();
        if !reading.misfits.is_empty() {
            self.kept.push(take);
            if count == whole + CONTRARY_TAKES {
                self.remove(&[whole]);
            }
            return self.read();
        }
        let is_cleared = |misfit: &&Misfit| {
            let centre = before.faces[misfit.face].colours[4];
            misfit.is_of_that_face
                && misfit.sighting.look >= whole
                && alone.newest_centre(&reading) == Some(centre)
        };
        self.remove(
            &before.misfits.iter().filter(is_cleared).map(|misfit| misfit.sighting.look).collect::<Vec<_>>(),
        );
        if self.kept.len() < count { self.read() } else { before.clone() }
    }

    /// Where two pictures of a face disagree, the cube in the hand is as the newer shows it.
    fn drop_superseded(&mut self, reading: Reading) -> (Reading, Vec<Colour>) {
        let (mut stale, mut has_changed) = (Vec::new(), false);
        for &Misfit { sighting, face, is_of_that_face } in &reading.misfits {
            let others =
                reading.faces[face].sightings.iter().filter(|&&seen| seen != sighting).map(|seen| seen.look);
            let is_older = |look: usize| look < sighting.look;
            if !others.clone().all(is_older) || !is_of_that_face && sighting.look + 1 < self.kept.len() {
                stale.push(sighting.look);
            } else if is_of_that_face && sighting.face == 0 {
                has_changed = true;
                stale.extend(others);
            }
        }
        stale.retain(|&look| self.kept[look].pins.is_empty());
        if stale.is_empty() {
            return (reading, Vec::new());
        }
        self.remove(&stale);
        let outdated = match &reading.verdict {
            Verdict::Doubtful { faces, why: Doubt::Turned } if has_changed => faces.as_slice(),
            _ => &[],
        };
        (self.read(), outdated.iter().map(|&face| reading.faces[face].colours[4]).collect())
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

    pub fn has_corrections(&self) -> bool {
        self.kept.iter().any(|take| !take.pins.is_empty())
    }

    /// The centre of the newest take's largest face.
    pub fn newest_centre(&self, reading: &Reading) -> Option<Colour> {
        let newest = SightingId::main_face(self.kept.len().checked_sub(1)?);
        reading.faces.iter().find(|face| face.sightings.contains(&newest)).map(|face| face.colours[4])
    }
}
