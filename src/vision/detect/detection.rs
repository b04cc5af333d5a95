//! Follows guesses until the verifier accepts or drops them, and keeps the faces that don't overlap.

use std::array;

use super::finder::FINDER;
use super::homography::{CENTRES, Homography, Point, distance};
use super::pyramid::Pyramid;
use super::verifier::{self, Appraisal};
use super::{Edge, Look, NoFace, Sample, Sighting, backlight, haze, neighbours, sample};
use crate::cube::ranking::Ranking;

/// The certainty from which a face is reported. Tuned on the test photos.
const SURE: f32 = 0.8;

/// The same for a face of one colour, in a photo that may show no cube: ruled paper and one sticker of a large
/// cube look much like that. Tuned on the test photos, a held-out one among them.
const SURE_IF_PLAIN: f32 = 0.92;

/// Such a face must also be a tenth of the picture wide, so that at most this many stickers span that. Guessed.
const ACROSS_PLAIN: f32 = 30.0;

/// The certainty from which a face is worth a second opinion, or being offered as a best guess. Tuned on
/// the test photos.
const POSSIBLE: f32 = 0.05;

/// A guess is dropped when the chance of any cube near it falls below this. Tuned on the test photos.
const HOPELESS: f32 = 0.08;

/// Once a face is found, only larger guesses and those of this promise are followed. Tuned on the test
/// photos.
const SECOND_CUBE: f32 = 0.5;

/// A guess has settled when no sticker moves by more than this share of its width. Tuned on the test
/// photos.
const SETTLED: f32 = 0.12;

/// The most corrections that one guess gets. Tuned on the test photos.
const STEPS: usize = 5;

/// The first sweeps reach down to stickers of which this many span the picture. The finder's own leeway
/// takes that to a face a tenth of the picture wide. Derived from that width.
const ACROSS: f32 = 24.0;

/// The same for the finer sweeps of a photo in which the first found nothing. Derived: three halves of an
/// octave finer.
const ACROSS_FINEST: f32 = 68.0;

/// Stickers narrower than this many pixels are not looked for. Tuned on the test photos.
const SMALLEST_STICKER: f32 = 5.0;

/// A picture whose brightest parts stay below this, out of 255, is called too dark. Guessed.
const DARK: u8 = 40;

/// A face is cut off once the middles of this many stickers lie outside the picture. Guessed.
const CUT_OFF_STICKERS: usize = 2;

/// A 2x2 cube is named only if it lies this many ninths of a face clear of the picture's edges. Guessed.
const EDGE_CLEARANCE: f32 = 0.1;

/// The finer sweeps stop at this share of the first ones' width. Derived: anything between 1/√2 and 1
/// leaves out just the sizes that were swept.
const NOT_SWEPT_YET: f32 = 0.9;

/// The sweeps reach up to stickers of which this many span the picture's shorter side. Guessed.
const ACROSS_COARSEST: f32 = 2.4;

/// A picture that is all face, or nearly, is tried as this many stickers wide. Guessed.
const CROP_SPANS: [f32; 2] = [3.0, 4.0];

/// How many guesses of one sweep are followed, in a live frame and in a photo. Guessed.
const QUICK_GUESSES: u32 = 6;
const THOROUGH_GUESSES: u32 = 40;

/// A face outranks a weak guess if its stickers are more than this share of the guess's. Tuned on the test
/// photos.
const OUTRANKS: f32 = 0.7;

/// A guess on a face is part of it, unless its stickers are this many times the face's. Tuned on the test
/// photos.
const PART_OF_A_FACE: f32 = 1.25;

/// Another cube can hold a face as its part if its ninths are this many times as wide. Tuned on the test
/// photos.
const LARGER_CUBE: f32 = 1.15;

/// A best guess of more certainty than this stands even against a cube of another size. Tuned on the test
/// photos.
const LIKELY: f32 = 0.5;

/// A cube of another size is named if its last correction was smaller than this. Tuned on the test photos.
const NEARLY_SETTLED: f32 = 2.0 * SETTLED;

/// Derived: it keeps the confidence of a mere best guess below one half.
const ONLY_A_GUESS: f32 = 0.5;

/// People seldom take a photo in mid-turn, so the chance that they did is raised to this power. Guessed.
const MID_TURN_POWER: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// For live frames, where another chance comes soon.
    Quick,
    /// For photos: more guesses, and each face is verified all four ways up.
    Thorough,
}

pub struct Detection<'a> {
    pyramid: &'a Pyramid<'a>,
    care: Care,
    /// 3x3 faces, sure or not, of which no two overlap.
    candidates: Vec<Appraisal>,
    /// Faces of cubes of other sizes.
    others: Vec<Appraisal>,
}

impl<'a> Detection<'a> {
    pub fn new(pyramid: &'a Pyramid<'a>, care: Care) -> Detection<'a> {
        Detection { pyramid, care, candidates: Vec::new(), others: Vec::new() }
    }

    pub fn thorough(pyramid: &'a Pyramid<'a>) -> Detection<'a> {
        let mut detection = Detection::new(pyramid, Care::Thorough);
        detection.sweep();
        if detection.faces().next().is_none() {
            // A crop that is all face, perhaps stretched, leaves the finder no outline to go by.
            let [width, height] = pyramid.size();
            let whole = |span: f32| {
                Homography::affine([width / 2.0, height / 2.0], [width / span, 0.0], [0.0, height / span])
            };
            CROP_SPANS
                .into_iter()
                .map(whole)
                .filter(Homography::is_plausible)
                .for_each(|grid| detection.follow(grid));
        }
        if detection.faces().next().is_none() {
            detection
                .sweep_between([width_of(pyramid, ACROSS_FINEST), width_of(pyramid, ACROSS) * NOT_SWEPT_YET]);
        }
        detection.add_neighbours();
        detection
    }

    /// Looks everywhere for faces from a tenth of the picture wide to all of it.
    pub fn sweep(&mut self) {
        self.sweep_between(usual_widths(self.pyramid));
    }

    fn sweep_between(&mut self, widths: [f32; 2]) {
        let mut allowance = if self.care == Care::Quick { QUICK_GUESSES } else { THOROUGH_GUESSES };
        for guess in FINDER.proposals(self.pyramid, widths) {
            let outranks = |face: &Appraisal| face.grid.sticker() > OUTRANKS * guess.grid.sticker();
            if guess.promise < SECOND_CUBE && self.faces().any(outranks) {
                continue;
            }
            if allowance > 0 && guess.grid.is_plausible() && !self.explains(&guess.grid) {
                self.follow(guess.grid);
                allowance -= 1;
            }
        }
    }

    /// Whether a guess is only a face already found, or a part of it.
    fn explains(&self, guess: &Homography) -> bool {
        self.faces().any(|face| {
            face.grid.contains(guess.centre()) && guess.sticker() < PART_OF_A_FACE * face.grid.sticker()
        })
    }

    /// Where a face touches the picture's edge, its last row may lie beyond that, and its first be the wall.
    fn look_past_the_edges(&mut self) {
        let rows_on = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]]
            .map(|way| Homography::affine(way, [1.0, 0.0], [0.0, 1.0]));
        let shifted = |face: &Appraisal| rows_on.map(|shift| face.grid.after(&shift));
        let whole = self.faces().filter(|face| self.cut_edge(&face.centres).is_none());
        let guesses: Vec<_> = whole
            .flat_map(shifted)
            .filter(|grid| self.cut_edge(&CENTRES.map(|at| grid.at(at))).is_some())
            .collect();
        guesses.into_iter().for_each(|guess| self.follow(guess));
    }

    /// Looks beyond the sides of each face found, where the cube's next faces would be.
    pub fn add_neighbours(&mut self) {
        self.look_past_the_edges();
        let mut done: Vec<Homography> = Vec::new();
        for _ in 0..3 {
            let Some(grid) = self.faces().map(|face| face.grid).find(|grid| !done.contains(grid)) else {
                break;
            };
            let known: Vec<Homography> = self.faces().map(|face| face.grid).collect();
            for guess in neighbours::guesses(&grid, &known) {
                if !self.explains(&guess) {
                    self.follow(guess);
                }
            }
            done.push(grid);
        }
    }

    fn follow(&mut self, guess: Homography) {
        self.follow_on(guess, 0.0);
    }

    /// Corrects a guess until it settles, and keeps what it leads to. `backing` is from earlier frames.
    pub fn follow_on(&mut self, guess: Homography, backing: f32) {
        let mut appraisal = verifier::appraise(self.pyramid, &guess);
        for _ in 1..STEPS {
            match &appraisal {
                Some(last) if 1.0 - last.kinds[0] < HOPELESS => return,
                Some(last) if last.moved > SETTLED => {
                    appraisal = verifier::appraise(self.pyramid, &last.grid)
                }
                _ => break,
            }
        }
        let Some(mut appraisal) = appraisal else { return };
        if self.care == Care::Thorough
            && (appraisal.certainty() > POSSIBLE || appraisal.other_size().is_some())
        {
            let Some(considered) = verifier::appraise_every_way_up(self.pyramid, &appraisal.grid) else {
                return;
            };
            appraisal = considered;
        }
        appraisal.backing = backing;
        if appraisal.other_size().is_some() {
            self.others.push(appraisal);
        } else if appraisal.certainty() > POSSIBLE {
            self.keep(appraisal);
        }
    }

    fn keep(&mut self, new: Appraisal) {
        let overlaps = |old: &Appraisal| overlap(&old.grid, &new.grid) || overlap(&new.grid, &old.grid);
        // A face that is surely cut off beats one that makes up its missing row from the wall.
        let rank = |face: &Appraisal| {
            (face.certainty() >= SURE && self.cut_edge(&face.centres).is_some(), face.certainty())
        };
        if self.candidates.iter().filter(|old| overlaps(old)).all(|old| rank(old) < rank(&new)) {
            self.candidates.retain(|old| !overlaps(old));
            self.candidates.push(new);
        }
    }

    /// The candidates that are not just a part of a larger cube.
    fn possible(&self) -> impl Iterator<Item = &Appraisal> {
        self.candidates.iter().filter(|face| {
            !self.others.iter().any(|other| {
                let is_larger = other.grid.sticker() > LARGER_CUBE * face.grid.sticker();
                let surer = other
                    .other_size()
                    .is_some_and(|(layers, chance)| layers > 3 && chance > face.certainty());
                is_larger && surer && other.grid.contains(face.grid.centre())
            })
        })
    }

    /// The faces that are sure.
    pub fn faces(&self) -> impl Iterator<Item = &Appraisal> {
        self.possible().filter(|face| face.certainty() >= SURE)
    }

    /// Those of them that need no promise of a cube being there.
    pub fn convincing_faces(&self) -> impl Iterator<Item = &Appraisal> {
        let stands_alone = |face: &Appraisal| {
            face.certainty() >= SURE_IF_PLAIN && face.grid.sticker() >= width_of(self.pyramid, ACROSS_PLAIN)
        };
        self.faces().filter(move |face| stands_alone(face) || !haze::is_plain(&self.measure(face)))
    }

    fn measure(&self, face: &Appraisal) -> [Sample; 9] {
        array::from_fn(|sticker| sample::measure(self.pyramid, face, sticker))
    }

    /// The best candidate, when no face is sure. An unlikely one gives way to a cube of another size.
    pub fn best_guess(&self) -> Option<&Appraisal> {
        let best = self.possible().max_by(|a, b| a.certainty().total_cmp(&b.certainty()))?;
        (best.certainty() < SURE && (best.certainty() > LIKELY || self.other_size().is_none()))
            .then_some(best)
    }

    /// The most prominent cube of another size, with its number of layers.
    fn other_size(&self) -> Option<(&Appraisal, u8)> {
        let weight =
            |other: &&Appraisal| other.other_size().map_or(0.0, |(_, chance)| chance * other.grid.sticker());
        let settled = self.others.iter().filter(|other| other.moved < NEARLY_SETTLED);
        let other = settled.max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
        Some((other, other.other_size()?.0))
    }

    /// Measures these faces and says how they meet.
    pub fn report<'v>(&self, faces: impl Iterator<Item = &'v Appraisal>) -> Look {
        let mut faces: Vec<Appraisal> =
            faces.filter(|face| self.cut_edge(&face.centres).is_none()).map(upright).collect();
        faces.rank_by(|a, b| b.grid.sticker().total_cmp(&a.grid.sticker()));
        let sighting = |face: &Appraisal| Sighting {
            corners: face.grid.corners(),
            samples: haze::cleared(self.measure(face), self.pyramid, &face.grid),
            confidence: self.confidence(face),
        };
        let sightings: Vec<Sighting> = faces.iter().map(sighting).collect();
        Look {
            size: self.pyramid.size().map(|side| side as u32),
            joints: neighbours::joints(&faces.iter().map(|face| face.grid).collect::<Vec<_>>()),
            no_face: faces.is_empty().then(|| self.no_face()),
            is_backlit: backlight::is_backlit(self.pyramid, sightings.first()),
            faces: sightings,
        }
    }

    /// The edge of the picture that takes too many of these stickers for their face to be read.
    fn cut_edge(&self, centres: &[Point; 9]) -> Option<Edge> {
        let beyond = |points: &[Point]| Edge::crossed(points, self.pyramid.size(), 0.0);
        let outside = centres.iter().filter(|&&centre| beyond(&[centre]).is_some()).count();
        beyond(centres).filter(|_| outside >= CUT_OFF_STICKERS)
    }

    fn confidence(&self, face: &Appraisal) -> f32 {
        let broken = if self.care == Care::Thorough { face.broken.powi(MID_TURN_POWER) } else { face.broken };
        let only_a_guess = if face.certainty() < SURE { ONLY_A_GUESS } else { 1.0 };
        face.certainty() * only_a_guess * (1.0 - broken)
    }

    fn no_face(&self) -> NoFace {
        let likely = self.possible().filter(|face| face.certainty() > LIKELY);
        if let Some(edge) = likely.filter_map(|face| self.cut_edge(&face.centres)).next() {
            return NoFace::CutOff(edge);
        }
        match self.other_size() {
            // What is left of a face that is cut off would pass for a smaller cube.
            Some((other, 2)) => {
                let touched = Edge::crossed(
                    &other.grid.corners(),
                    self.pyramid.size(),
                    -EDGE_CLEARANCE * other.grid.sticker(),
                );
                touched.map_or(NoFace::OtherSize(2), NoFace::CutOff)
            }
            Some((_, layers)) => NoFace::OtherSize(layers),
            None if self.pyramid.thumbnail().iter().all(|&level| level < DARK) => NoFace::TooDark,
            None => NoFace::NoCube,
        }
    }
}

/// The narrowest and the widest sticker of the first sweeps.
pub fn usual_widths(pyramid: &Pyramid) -> [f32; 2] {
    let [width, height] = pyramid.size();
    [width_of(pyramid, ACROSS), width.min(height) / ACROSS_COARSEST]
}

/// The width of a sticker of which this many span the picture.
fn width_of(pyramid: &Pyramid, across: f32) -> f32 {
    let [width, height] = pyramid.size();
    (width.max(height) / across).max(SMALLEST_STICKER)
}

/// Whether two or more of the second face's stickers lie on the first.
fn overlap(first: &Homography, second: &Homography) -> bool {
    CENTRES.iter().filter(|&&centre| first.contains(second.at(centre))).count() >= 2
}

/// The same face, counted from the corner nearest the top left.
fn upright(face: &Appraisal) -> Appraisal {
    let (corners, centre) = (face.grid.corners(), face.grid.centre());
    let lean =
        |k: &usize| (corners[*k][0] - centre[0] + corners[*k][1] - centre[1]) / distance(corners[*k], centre);
    face.turned((0..4).min_by(|a, b| lean(a).total_cmp(&lean(b))).unwrap_or(0))
}
