//! The 24 ways to hold a cube.

use std::array;
use std::sync::LazyLock;

use super::{Face, Layers, Move, Moves, geometry};

/// A change of grip: a rotation of the whole cube from some starting grip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grip(u8);

struct Regrip {
    rotations: Moves,
    destinations: [u8; 54],
}

/// Found breadth first, so that each has a shortest sequence of rotations.
static REGRIPS: LazyLock<Vec<Regrip>> = LazyLock::new(|| {
    let mut found = vec![Regrip { rotations: Moves::default(), destinations: array::from_fn(|i| i as u8) }];
    for from in 0..24 {
        for rotation in Move::all().filter(|turn| turn.layers() == Layers::Whole) {
            let step = geometry::destinations(rotation);
            let destinations = found[from].destinations.map(|at| step[usize::from(at)]);
            if found.iter().all(|known| known.destinations != destinations) {
                let rotations = found[from].rotations.iter().copied().chain([rotation]).collect();
                found.push(Regrip { rotations, destinations });
            }
        }
    }
    found
});

impl Grip {
    /// The starting grip.
    pub const AS_IS: Grip = Grip(0);

    pub fn all() -> impl Iterator<Item = Grip> + Clone {
        (0..24).map(Grip)
    }

    /// The grip that brings these two faces to the top and the front, if they are neighbours.
    pub fn with(top: Face, front: Face) -> Option<Grip> {
        Grip::all().find(|grip| grip.place_of(top) == Face::U && grip.place_of(front) == Face::F)
    }

    /// How the centres stand after these moves.
    pub fn after_moves(moves: &[Move]) -> Grip {
        let landing = |face: Face| {
            let follow = |at: usize, &turn: &Move| usize::from(geometry::destinations(turn)[at]);
            Face::of_sticker(moves.iter().fold(face.centre(), follow))
        };
        Grip::with(landing(Face::U), landing(Face::F)).expect("moves keep neighbours together").inverse()
    }

    /// Where the face that began as `face` is now.
    pub fn place_of(self, face: Face) -> Face {
        Face::of_sticker(self.destinations()[face.centre()].into())
    }

    /// Which face of the starting grip is now at `place`.
    pub fn face_at(self, place: Face) -> Face {
        Face::ALL.into_iter().find(|&face| self.place_of(face) == place).expect("a rotation is one to one")
    }

    /// This regrip followed by `next`.
    #[must_use]
    pub fn then(self, next: Grip) -> Grip {
        let source = |place| self.face_at(next.face_at(place));
        Grip::with(source(Face::U), source(Face::F)).expect("rotations keep neighbours together")
    }

    #[must_use]
    pub fn inverse(self) -> Grip {
        Grip::with(self.place_of(Face::U), self.place_of(Face::F))
            .expect("rotations keep neighbours together")
    }

    /// What a move named in the starting grip is called in this one.
    pub fn rename(self, turn: Move) -> Move {
        Move::new(self.place_of(turn.face()), turn.layers(), turn.quarters().into())
            .expect("a move turns something")
    }

    /// At most two rotations that lead here from the starting grip.
    pub fn rotations(self) -> &'static Moves {
        &REGRIPS[usize::from(self.0)].rotations
    }

    /// For each sticker, the place where the regrip leaves it.
    pub fn destinations(self) -> &'static [u8; 54] {
        &REGRIPS[usize::from(self.0)].destinations
    }
}

impl Moves {
    /// Face turns, named in the starting grip, that do the same to the pieces as these moves.
    pub(crate) fn as_face_turns(&self) -> Moves {
        let mut faces = Face::ALL;
        let mut turns = Vec::with_capacity(self.len());
        for &turn in self.iter() {
            let (face, quarters) = (turn.face(), turn.quarters());
            let far_side = Move::turn(faces[face.opposite() as usize], quarters);
            match turn.layers() {
                Layers::Outer => turns.push(Move::turn(faces[face as usize], quarters)),
                Layers::Wide => turns.push(far_side),
                Layers::Slice => turns.extend([Move::turn(faces[face as usize], 4 - quarters), far_side]),
                Layers::Whole => {}
            }
            let before = faces;
            for place in Face::ALL {
                faces[usize::from(geometry::destinations(turn)[place.centre()]) / 9] = before[place as usize];
            }
        }
        turns.into()
    }
}
