//! What the camera has of the cube in one frame, in the terms of its home grip.

use super::agreement::Agreement;
use super::beam::Candidate;
use super::evidence::Glimpse;
use super::pose::{Pose, Vector};
use super::steps::home_names;
use super::story::Story;
use crate::cube::{Face, Move, Painted};

pub struct Sight<'a> {
    /// On the frame as it was taken. Its faces are those of the pose's own axes.
    pub pose: &'a Pose,
    pub mirrored: bool,
    /// Every pose that was weighed, from which the judge is trained.
    #[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "only training reads it"))]
    pub candidates: &'a [Candidate],
    pub(super) story: &'a Story,
    pub(super) glimpses: &'a [Glimpse],
    pub(super) clarity: &'a [f32; 54],
}

impl Sight<'_> {
    /// Where a face of the home grip is on the pose's axes.
    fn place_of(&self, face: Face) -> Face {
        self.story.seen.scheme().face(self.story.cube[face.centre()]).expect("a story keeps its centres")
    }

    /// The way that a face of the home grip points, on the axes of a camera without a mirror.
    pub fn direction(&self, face: Face) -> Vector {
        let [x, y, z] = self.pose.rotation.normal(self.place_of(face));
        [if self.mirrored { -x } else { x }, y, z]
    }

    /// How large a face of the home grip looks beside one that is square on.
    pub fn exposure(&self, face: Face) -> f32 {
        self.pose.exposure(self.place_of(face))
    }

    /// What a turn of the home grip is on the pose's axes.
    pub fn as_seen(&self, turn: Move) -> Option<Move> {
        let home_name = home_names(self.story, self.mirrored);
        let clockwise = Move::FACE_TURNS
            .into_iter()
            .find(|&it| home_name(it) == Move::turn(turn.face(), turn.quarters()))?;
        Move::new(clockwise.face(), turn.layers(), clockwise.quarters().into())
    }

    /// A cube of the home grip, on the pose's axes.
    pub fn posed(&self, cube: &Painted) -> Painted {
        let held = cube.held(self.story.grip(self.mirrored));
        if self.mirrored { held.mirrored() } else { held }
    }

    /// How many stickers' worth of what is in plain sight differs between two cubes of the home grip.
    pub fn difference(&self, one: &Painted, other: &Painted) -> f32 {
        let (one, other) = (self.posed(one), self.posed(other));
        (0..54).filter(|&sticker| one[sticker] != other[sticker]).map(|sticker| self.clarity[sticker]).sum()
    }

    /// How the stickers of a face of the home grip bear out the best story.
    pub fn agreement(&self, face: Face) -> Agreement {
        let place = self.place_of(face);
        let on_face = self.glimpses.iter().filter(|glimpse| Face::of_sticker(glimpse.sticker) == place);
        Agreement::of(on_face, &self.story.seen)
    }
}
