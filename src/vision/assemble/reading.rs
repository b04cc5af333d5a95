//! What assembling hands on.

use std::array;

use super::Overruled;
use crate::cube::{Colour, Face, Grip, Paint, Painted, mirrored_grid, turned_grid};
use crate::vision::colour::Profile;
use crate::vision::detect::{Flaw, Look, SightingId};
use crate::words::{Failure, Joiner, Kind, Message, message};

/// Everything that the pictures say about the cube.
#[derive(Clone, Debug)]
pub struct Reading {
    pub verdict: Verdict,
    /// The distinct faces, at most six, in the order in which they were first seen.
    pub faces: Vec<SeenFace>,
    /// Sightings that match none of those faces.
    pub strays: Vec<SightingId>,
    /// Sightings that plainly contradict a cube which the others make.
    pub misfits: Vec<Misfit>,
    /// Those that do so too, but are of a second cube in the background.
    pub bystanders: Vec<Misfit>,
    /// Stickers that were seen once, and then looked somewhat like another colour than the cube has there.
    pub overruled: Vec<Overruled>,
    /// The likeliest cube, however doubtful. For drawing, never for solving.
    pub guess: Option<FoundCube>,
    /// The clusters refitted to this cube, under the given profile's names if it suits the cube.
    pub profile: Profile,
    pub suits_profile: bool,
    /// The roles played by colours that we don't know, whose names in `profile` are guesses.
    pub guessed: Vec<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    pub sighting: SightingId,
    /// The index in [`Reading::faces`] of the face that it is most like.
    pub face: usize,
    /// Whether it is that face but for one row, and so no face of another cube.
    pub is_of_that_face: bool,
}

/// One face of the cube.
#[derive(Clone, Debug, PartialEq)]
pub struct SeenFace {
    /// In the order of the looks.
    pub sightings: Vec<SightingId>,
    /// Row by row as the first sighting shows them.
    pub colours: [Colour; 9],
    /// For each of those, from 0 for certain to 1.
    pub doubt: [f32; 9],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Ok(FoundCube),
    /// Clearly read, and no turns can solve it.
    Impossible(FoundCube),
    /// Clearly read, and these are all the different solvable cubes that have such faces.
    Ambiguous(Vec<FoundCube>),
    /// The pictures show both of these.
    TwoCubes(Vec<FoundCube>),
    /// `faces` are indices into [`Reading::faces`]: at least one, the one to show again first.
    Doubtful {
        faces: Vec<usize>,
        why: Doubt,
    },
    /// Faces with these centres have not been seen.
    Missing {
        centres: Vec<Colour>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Another cube fits about as well, with some stickers of these two colours exchanged.
    Alike(Colour, Colour),
    /// A sticker is covered, or badly seen.
    Unclear,
    /// The other stickers leave another colour for this one than it plainly has.
    Overruled(Overruled),
    /// A face was seen with one row changed. `faces` are all that such a turn may have changed.
    Turned,
    /// A picture shows a face that this cube doesn't have.
    Stranger,
    /// The faces make a solvable cube only if some of them are mirror images.
    SomeMirrored,
    /// The light spoils the first of the faces.
    Light(Flaw),
    /// The faces make no cube: a layer was turned between pictures, or there are two cubes.
    Mismatch,
    /// The cube is impossible in the given order, and solvable in another.
    Order,
    /// An order was given, but the faces were shown neither one by one nor as the two corners that it names.
    NoOrder,
}

/// One cube that the pictures allow.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundCube {
    /// The real cube, held as the given order says, or else with white on top and green in front.
    pub painted: Painted,
    pub mirrored: bool,
    /// How much worse, in nats, the best other labelling of the stickers explains the pictures.
    pub margin: f32,
    pub placements: Vec<Placement>,
    /// The least certain stickers of `painted`, the least first.
    pub suspects: Vec<usize>,
    /// An order was given and did not fit.
    pub against_order: bool,
    /// The other solvable cubes that the pictures show, if they are mirror images after all.
    pub if_mirrored: Vec<FoundCube>,
    /// Whether they show another if only some of them are.
    pub has_part_mirrored_twin: bool,
}

/// Where a sighting lies on the cube: flipped if the pictures are mirrored, then turned clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub look: usize,
    pub face: usize,
    pub at: Face,
    pub quarters: usize,
}

impl Placement {
    pub fn sighting(&self) -> SightingId {
        SightingId { look: self.look, face: self.face }
    }
}

impl FoundCube {
    /// The cube in another grip, with its suspects.
    pub fn held(&self, grip: Grip) -> (Painted, Vec<usize>) {
        (
            self.painted.held(grip),
            self.suspects.iter().map(|&sticker| grip.destinations()[sticker].into()).collect(),
        )
    }

    /// The index in `painted` of sticker `sticker` of a sighting.
    pub fn sticker(&self, placement: &Placement, sticker: usize) -> usize {
        let laid = laid(array::from_fn(|i| i), self.mirrored, placement.quarters);
        9 * placement.at as usize + laid.iter().position(|&i| i == sticker).expect("a face has nine stickers")
    }
}

/// A face as it lies on the real cube.
pub fn laid<T: Copy>(grid: [T; 9], mirrored: bool, quarters: usize) -> [T; 9] {
    turned_grid(if mirrored { mirrored_grid(grid) } else { grid }, quarters)
}

impl Overruled {
    pub fn in_words(&self, paint: &Paint) -> Message {
        let [centre, looks, colour] =
            [self.centre, self.looks, self.taken_as].map(|colour| paint.name(colour));
        let cell = message!("face-cell", cell = self.cell + 1);
        message!("sticker-overruled", cell, centre, looks, colour)
    }
}

impl Reading {
    /// The cube, solvable or not, if it is certain.
    pub fn cube(&self) -> Option<&FoundCube> {
        match &self.verdict {
            Verdict::Ok(found) | Verdict::Impossible(found) => Some(found),
            _ => None,
        }
    }

    /// The cube, or the cubes among which it is, if the stickers were clearly read.
    pub fn cubes(&self) -> &[FoundCube] {
        match &self.verdict {
            Verdict::Ambiguous(candidates) => candidates,
            _ => self.cube().map(std::slice::from_ref).unwrap_or_default(),
        }
    }

    /// Whether the candidates differ in whether the pictures are mirror images.
    pub fn is_mirror_open(&self) -> bool {
        self.cubes().windows(2).any(|pair| pair[0].mirrored != pair[1].mirrored)
    }

    /// Makes candidates of the cubes that the pictures would show as mirror images, for a person to choose
    /// from. Returns whether there were any.
    pub fn offer_mirror_images(&mut self) -> bool {
        let has_any =
            self.cubes().iter().any(|found| found.painted.cube().is_some() && !found.if_mirrored.is_empty());
        if has_any {
            self.verdict = Verdict::Ambiguous(self.candidates());
        }
        has_any
    }

    /// Every cube that the pictures may show, mirror images included.
    pub fn candidates(&self) -> Vec<FoundCube> {
        let cubes = if let Verdict::TwoCubes(both) = &self.verdict { both } else { self.cubes() };
        let twins = cubes.first().into_iter().flat_map(|found| &found.if_mirrored);
        cubes
            .iter()
            .chain(twins)
            .map(|found| FoundCube { if_mirrored: Vec::new(), ..found.clone() })
            .collect()
    }

    /// Lets a reading under other assumptions settle a doubt about colours. Pictures that contradict each other
    /// are not excused so, and a sticker that is excused is still mentioned.
    pub(super) fn or_second_opinion(self, again: impl FnOnce() -> Option<Reading>) -> Reading {
        let is_open = match self.verdict {
            Verdict::Doubtful { why, .. } => !matches!(why, Doubt::Turned | Doubt::Stranger),
            Verdict::Missing { .. } => true,
            _ => false,
        };
        let is_settled = |again: &Reading| matches!(again.verdict, Verdict::Ok(_) | Verdict::Ambiguous(_));
        let Some(mut again) = is_open.then(again).flatten().filter(is_settled) else { return self };
        if let (Verdict::Doubtful { why: Doubt::Overruled(sticker), .. }, []) =
            (self.verdict, &again.overruled[..])
        {
            again.overruled.push(sticker);
        }
        again
    }

    /// Where a face was only ever seen burnt out or in the dark, that is the likelier cause of a doubt.
    pub(super) fn blame_the_light(&mut self, looks: &[Look]) {
        let Verdict::Doubtful {
            faces,
            why: why @ (Doubt::Mismatch | Doubt::Unclear | Doubt::Overruled(_) | Doubt::Alike(..)),
        } = &mut self.verdict
        else {
            return;
        };
        let flaw = |face: usize| {
            let flaws: Option<Vec<Flaw>> =
                self.faces[face].sightings.iter().map(|seen| looks[seen.look].flaw()).collect();
            Some((face, flaws?[0]))
        };
        let burnt = (0..self.faces.len()).filter_map(flaw).find(|&(_, flaw)| flaw == Flaw::Burnt);
        if let Some((face, flaw)) = flaw(faces[0]).or(burnt.filter(|_| *why == Doubt::Mismatch)) {
            faces.retain(|&other| other != face);
            faces.insert(0, face);
            *why = Doubt::Light(flaw);
        }
    }

    /// Why the pictures don't settle the cube, and what to do. `None` if they do.
    pub fn failure(&self) -> Option<Failure> {
        let paint = self.profile.paint();
        let faces_with = |centres: &[Colour]| {
            message!(
                "faces-with-centres",
                count = centres.len(),
                centres = paint.list(Joiner::And, centres.iter().copied())
            )
        };
        let (kind, message) = match &self.verdict {
            Verdict::Ok(_) | Verdict::Impossible(_) => return None,
            Verdict::Missing { .. } if self.faces.is_empty() => {
                (Kind::MissingFace, message!("reading-no-face"))
            }
            Verdict::Missing { centres } => (
                Kind::MissingFace,
                message!("reading-faces-missing", seen = self.faces.len(), faces = faces_with(centres)),
            ),
            Verdict::Ambiguous(_) if self.is_mirror_open() => {
                (Kind::Ambiguous, message!("reading-mirror-unknown"))
            }
            Verdict::Ambiguous(cubes) => {
                let message = message!("reading-ambiguous", count = cubes.len());
                let mirror = (!cubes[0].if_mirrored.is_empty()).then(|| message!("reading-fits-mirrored"));
                (Kind::Ambiguous, message.then(mirror))
            }
            Verdict::TwoCubes(_) => (Kind::Ambiguous, message!("reading-two-cubes")),
            Verdict::Doubtful { faces, why } => {
                let again =
                    faces_with(&faces.iter().take(2).map(|&i| self.faces[i].colours[4]).collect::<Vec<_>>());
                let message = match *why {
                    Doubt::Alike(a, b) => {
                        message!("reading-alike", one = paint.name(a), other = paint.name(b), again)
                    }
                    Doubt::Unclear => message!("reading-unclear", again),
                    Doubt::Mismatch => message!("reading-mismatch", again),
                    Doubt::Overruled(sticker) => {
                        sticker.in_words(&paint).then(message!("reading-overruled", again))
                    }
                    Doubt::Turned => {
                        message!("reading-turned", centre = paint.name(self.faces[faces[0]].colours[4]))
                    }
                    Doubt::Stranger => message!("reading-stranger"),
                    Doubt::SomeMirrored => message!("reading-some-mirrored"),
                    Doubt::Light(flaw) => {
                        message!("reading-poor-light", centre = paint.name(self.faces[faces[0]].colours[4]))
                            .then(flaw.remedy())
                    }
                    Doubt::Order => message!("reading-other-order"),
                    Doubt::NoOrder => message!("reading-no-order"),
                };
                (Kind::Doubtful, message)
            }
        };
        Some(Failure::new(kind, message))
    }
}
