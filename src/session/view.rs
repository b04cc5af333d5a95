//! One look as evidence about a cube that is known but for the way it is held.

use std::cell::RefCell;
use std::collections::HashMap;

use super::steady::sides;
use crate::cube::{Colour, Face, Grip, Painted, Stickers, geometry, mirrored_grid};
use crate::vision::assemble::fit::ViewCosts;
use crate::vision::colour::Profile;
use crate::vision::detect::{Joint, Look, Sample, Sighting};

/// A face this large beside the largest may as well be the one that is meant for the camera. Guessed.
const FACING_SHARE: f32 = 0.6;

/// The grip is known if every other aspect fits worse by more than this, in nats. Guessed.
const GRIP_MARGIN: f32 = 3.0;

/// The number of ways in which a camera can see a cube.
pub const ASPECTS: usize = 24;
/// A sticker's cost is capped, since it may be a finger. One that is plainly none costs this much more.
/// Guessed.
const NO_FINGER: f32 = 4.5;
/// A sticker is plainly not of a colour that costs more than this. Guessed, just below the cap.
const PLAINLY_NOT: f32 = 5.5;
/// A sticker can contradict a cube if less than this share of it is hidden or under glare. Guessed.
const SPOTLESS: f32 = 0.1;

/// The misfit of a view with no sticker misread: a base, and more for each face. Guessed.
const CLEAN_MISFIT: f32 = 2.5;
const CLEAN_MISFIT_PER_FACE: f32 = 2.0;

/// The same with a sticker or so misread on each face. Guessed.
const TOLERATED_MISFIT: f32 = 3.0;
const TOLERATED_MISFIT_PER_FACE: f32 = 4.0;

/// An *aspect* counts [`Grip::all`]: the grip that puts the look's first face in front, upright.
#[derive(Clone, Debug)]
pub struct View {
    /// The faces that are joined to the first, each with the regrip that puts it in front instead.
    faces: Vec<(usize, Grip)>,
    /// For each sticker of those faces, the cost in nats of each colour.
    costs: Vec<[f32; 6]>,
    samples: Vec<Sample>,
    /// Prices a whole labelling under one light, which is right but slow, so its answers are kept.
    exact: ViewCosts,
    priced: RefCell<HashMap<Vec<Colour>, f32>>,
    aspects: Vec<Grip>,
    /// For each aspect, the cube's sticker that each of `costs` would show.
    sources: Vec<Vec<usize>>,
    /// From an aspect to the grips of a person who is across from the camera.
    behind: Vec<Grip>,
}

impl View {
    /// `look` shows the cube the right way round; see [`unmirrored`]. It has a face.
    pub fn new(look: &Look, profile: &Profile) -> View {
        let mut faces = vec![(0, Grip::AS_IS)];
        for joint in &look.joints {
            let Some(first) = joint.faces.iter().position(|&face| face == 0) else { continue };
            let place = geometry::neighbour(Face::F, joint.sides[first]);
            let first_face_goes = geometry::neighbour(Face::F, joint.sides[1 - first]);
            let fits =
                |turn: &Grip| turn.place_of(place) == Face::F && turn.place_of(Face::F) == first_face_goes;
            faces.extend(Grip::all().find(fits).map(|turn| (joint.faces[1 - first], turn)));
        }
        let exact = ViewCosts::new(look, profile);
        let samples = faces.iter().flat_map(|&(face, _)| look.faces[face].samples).collect();
        let costs = faces.iter().flat_map(|&(face, _)| *exact.costs(face)).collect();
        let numbered = Stickers::from_fn(|sticker| sticker);
        let shown =
            |aspect| faces.iter().flat_map(move |&(_, turn)| numbered.held(aspect).held(turn).face(Face::F));
        let sources = Grip::all().map(|aspect| shown(aspect).collect()).collect();

        let area = |face: usize| {
            let [top, right, bottom, left] = sides(&look.faces[face]);
            (top + bottom) * (left + right)
        };
        let about_face = Grip::with(Face::U, Face::B).expect("the top and the back are neighbours");
        let facing = faces.iter().filter(|&&(face, _)| area(face) >= FACING_SHARE * area(0));
        let behind = facing.map(|&(_, turn)| turn.then(about_face)).collect();
        View {
            faces,
            costs,
            samples,
            exact,
            priced: RefCell::default(),
            aspects: Grip::all().collect(),
            sources,
            behind,
        }
    }

    /// How badly `cube` in this aspect explains the view, in nats. `None` once that passes `most`.
    pub fn misfit(&self, cube: &Painted, aspect: usize, most: f32) -> Option<f32> {
        // One wrong guess at the light misreads all stickers of a colour at once, so the quick
        // sum, which sifts out nearly all cubes, forgives the confusions that light causes.
        self.costs.iter().zip(&self.sources[aspect]).try_fold(0.0, |sum, (costs, &sticker)| {
            let colour = cube[sticker];
            Some(sum + costs[colour as usize].min(costs[lookalike(colour) as usize]))
                .filter(|&sum| sum <= most)
        })?;
        let price = || {
            self.exact.fit(cube, self.aspects[aspect], false) + self.contradictions(cube, aspect) * NO_FINGER
        };
        Some(*self.priced.borrow_mut().entry(self.shows(cube, aspect)).or_insert_with(price))
            .filter(|&sum| sum <= most)
    }

    /// How many stickers of the first face are plainly another colour than `cube` has, and no finger.
    fn contradictions(&self, cube: &Painted, aspect: usize) -> f32 {
        let contradicts = |&cell: &usize| {
            let (costs, sample) = (self.costs[cell], self.samples[cell]);
            let skin = costs[Colour::Red as usize].min(costs[Colour::Orange as usize]);
            costs[cube[self.sources[aspect][cell]] as usize].min(skin) > PLAINLY_NOT
                && sample.hidden + sample.glare < SPOTLESS
        };
        (0..9).filter(contradicts).count() as f32
    }

    /// Whether the first face is plainly none of `cube`'s. One odd sticker may be a logo or a reflection.
    pub fn rules_out(&self, cube: &Painted) -> bool {
        (0..ASPECTS).all(|aspect| self.contradictions(cube, aspect) > 1.0)
    }

    /// The aspect in which `cube` explains the view best, and its misfit, if that is at most `most`.
    pub fn best_aspect(&self, cube: &Painted, most: f32) -> Option<(usize, f32)> {
        let fits = (0..ASPECTS).filter_map(|aspect| Some((aspect, self.misfit(cube, aspect, most)?)));
        fits.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The grips that a person across from the camera may have when it sees this aspect, likeliest first.
    pub fn grips(&self, aspect: usize) -> impl Iterator<Item = Grip> {
        self.behind.iter().map(move |&turn| self.aspects[aspect].then(turn))
    }

    /// How a person across from the camera holds `cube`, if it fits in just one aspect.
    pub fn sure_grip(&self, cube: &Painted) -> Option<Grip> {
        let (aspect, misfit) = self.best_aspect(cube, self.tolerance())?;
        let fitting = (0..ASPECTS).filter(|&other| self.misfit(cube, other, misfit + GRIP_MARGIN).is_some());
        if fitting.count() == 1 { self.grips(aspect).next() } else { None }
    }

    /// Each face of the look that counts, with the grip that puts it in front, upright.
    pub fn faces(&self, aspect: usize) -> impl Iterator<Item = (usize, Grip)> {
        self.faces.iter().map(move |&(face, turn)| (face, self.aspects[aspect].then(turn)))
    }

    /// A bit for each face of the home grip that is in view.
    pub fn faces_shown(&self, aspect: usize) -> u8 {
        self.faces(aspect).fold(0, |faces, (_, grip)| faces | 1 << grip.face_at(Face::F) as u8)
    }

    /// What the view would show of `cube` in this aspect.
    pub fn shows(&self, cube: &Painted, aspect: usize) -> Vec<Colour> {
        self.sources[aspect].iter().map(|&sticker| cube[sticker]).collect()
    }

    /// Whether `cube` in this aspect accounts for every sticker in view.
    pub fn is_flawless(&self, cube: &Painted, aspect: usize) -> bool {
        self.misfit(cube, aspect, CLEAN_MISFIT + CLEAN_MISFIT_PER_FACE * self.faces.len() as f32).is_some()
    }

    /// A bit for each face of `cube` that is in view, if that cube accounts for every sticker.
    pub fn faces_borne_out(&self, cube: &Painted) -> Option<u8> {
        let (aspect, _) = self.best_aspect(cube, self.tolerance())?;
        self.is_flawless(cube, aspect).then(|| self.faces_shown(aspect))
    }

    /// The misfit that the true cube may have: a sticker or so a face is misread.
    pub fn tolerance(&self) -> f32 {
        TOLERATED_MISFIT + TOLERATED_MISFIT_PER_FACE * self.faces.len() as f32
    }
}

fn lookalike(colour: Colour) -> Colour {
    match colour {
        Colour::Red => Colour::Orange,
        Colour::Orange => Colour::Red,
        other => other,
    }
}

/// The look as a camera without a mirror would have had it.
pub fn unmirrored(look: &Look) -> Look {
    let face = |face: &Sighting| Sighting {
        corners: [1, 0, 3, 2].map(|k| [look.size[0] as f32 - face.corners[k][0], face.corners[k][1]]),
        samples: mirrored_grid(face.samples),
        ..face.clone()
    };
    let joint = |joint: &Joint| Joint { sides: joint.sides.map(|side| (4 - side) % 4), ..*joint };
    Look {
        faces: look.faces.iter().map(face).collect(),
        joints: look.joints.iter().map(joint).collect(),
        ..look.clone()
    }
}

/// The look as the camera should have had it.
pub fn as_real(look: &Look, mirrored: bool) -> Look {
    if mirrored { unmirrored(look) } else { look.clone() }
}
