//! The cube as its holder sees it: where each piece is now, and where it belongs.
//!
//! A piece or a colour is named after its home in the grip in which the solution starts, and keeps
//! that name. A [`Slot`] or a place is named in the present grip.

use std::array;

use crate::cube::{Cube, Face, Grip, Layers, Move, Piece, geometry};

/// Room for one piece, known by the faces that meet there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    pub const UR: Slot = Slot::at(&[Face::U, Face::R]);
    pub const UF: Slot = Slot::at(&[Face::U, Face::F]);
    pub const UL: Slot = Slot::at(&[Face::U, Face::L]);
    pub const DF: Slot = Slot::at(&[Face::D, Face::F]);
    pub const DL: Slot = Slot::at(&[Face::D, Face::L]);
    pub const UB: Slot = Slot::at(&[Face::U, Face::B]);
    pub const FR: Slot = Slot::at(&[Face::F, Face::R]);
    pub const FL: Slot = Slot::at(&[Face::F, Face::L]);
    pub const URF: Slot = Slot::at(&[Face::U, Face::R, Face::F]);
    pub const UFL: Slot = Slot::at(&[Face::U, Face::F, Face::L]);
    pub const UBR: Slot = Slot::at(&[Face::U, Face::B, Face::R]);
    pub const DFR: Slot = Slot::at(&[Face::D, Face::F, Face::R]);
    pub const DLF: Slot = Slot::at(&[Face::D, Face::L, Face::F]);

    pub const fn at(faces: &[Face]) -> Slot {
        match faces {
            [] => Slot(0),
            [face, rest @ ..] => Slot(1 << *face as u8 | Slot::at(rest).0),
        }
    }

    fn among(faces: impl Iterator<Item = Face>) -> Slot {
        Slot(faces.fold(0, |set, face| set | 1 << face as u8))
    }

    pub fn touches(self, face: Face) -> bool {
        self.0 >> face as u8 & 1 == 1
    }

    pub fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| self.touches(face))
    }

    /// Its faces, apart from the top and the bottom.
    pub fn sides(self) -> impl Iterator<Item = Face> {
        [Face::F, Face::R, Face::B, Face::L].into_iter().filter(move |&side| self.touches(side))
    }
}

/// For each sticker, the place where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldCube([u8; 54]);

impl HeldCube {
    pub fn of(cube: &Cube) -> HeldCube {
        let pieces = cube.pieces();
        let mut places = array::from_fn(|sticker| sticker as u8);
        for slot in Piece::all() {
            let (piece, turned) = match slot {
                Piece::Corner(i) => (Piece::Corner(pieces.corners[i as usize]), pieces.twists[i as usize]),
                Piece::Edge(i) => (Piece::Edge(pieces.edges[i as usize]), pieces.flips[i as usize]),
            };
            for (&sticker, &place) in
                piece.stickers().iter().zip(slot.stickers().iter().cycle().skip(turned.into()))
            {
                places[sticker] = place as u8;
            }
        }
        HeldCube(places)
    }

    #[must_use]
    pub fn carried(&self, destinations: &[u8; 54]) -> HeldCube {
        HeldCube(array::from_fn(|sticker| destinations[self.position(sticker)]))
    }

    #[must_use]
    pub fn after(&self, turns: &[Move]) -> HeldCube {
        turns.iter().fold(*self, |view, &turn| view.carried(geometry::destinations(turn)))
    }

    /// The four grips that keep the top on top, the present one first.
    pub fn each_way_round(&self) -> impl Iterator<Item = HeldCube> + use<> {
        let view = *self;
        [0, 1, -1, 2]
            .into_iter()
            .map(move |quarters| view.after(Move::new(Face::U, Layers::Whole, quarters).as_slice()))
    }

    /// The turn of `face`, if any is needed, after which `wanted` holds. The caller knows that one does.
    pub fn turn_until(&self, face: Face, wanted: impl Fn(&HeldCube) -> bool) -> Option<Move> {
        let found = turns_of(face).find(|turn| wanted(&self.after(turn.as_slice())));
        found.expect("the rule asks for what a turn of this face can do")
    }

    /// The present grip, relative to the starting one.
    pub fn grip(&self) -> Grip {
        Grip::with(self.colour_at(Face::U), self.colour_at(Face::F)).expect("centres stay neighbours")
    }

    pub fn position(&self, sticker: usize) -> usize {
        self.0[sticker].into()
    }

    pub fn sticker_at(&self, position: usize) -> usize {
        self.0.iter().position(|&at| usize::from(at) == position).expect("every place has a sticker")
    }

    /// Where the centre of this colour is.
    pub fn place_of(&self, colour: Face) -> Face {
        Face::of_sticker(self.position(colour.centre()))
    }

    pub fn colour_at(&self, place: Face) -> Face {
        let found = Face::ALL.into_iter().find(|&colour| self.position(colour.centre()) == place.centre());
        found.expect("every face has a centre")
    }

    pub fn slot(&self, piece: Piece) -> Slot {
        Slot::among(piece.stickers().iter().map(|&sticker| Face::of_sticker(self.position(sticker))))
    }

    pub fn home(&self, piece: Piece) -> Slot {
        Slot::among(piece.faces().map(|colour| self.place_of(colour)))
    }

    pub fn piece_at(&self, slot: Slot) -> Piece {
        Piece::all().find(|&piece| self.slot(piece) == slot).expect("every slot has a piece")
    }

    /// The way that the piece shows one of its colours.
    pub fn facing(&self, piece: Piece, colour: Face) -> Face {
        let sticker = piece.stickers().iter().find(|&&sticker| Face::of_sticker(sticker) == colour);
        Face::of_sticker(self.position(*sticker.expect("the piece has this colour")))
    }

    /// Whether the piece is in its own slot, either way round.
    pub fn is_placed(&self, piece: Piece) -> bool {
        self.slot(piece) == self.home(piece)
    }

    pub fn is_solved(&self, piece: Piece) -> bool {
        // Two stickers settle a corner too.
        piece.stickers()[..2].iter().all(|&sticker| self.matches_centre(sticker))
    }

    /// Whether the piece shows this colour on that colour's face.
    pub fn is_oriented(&self, piece: Piece, colour: Face) -> bool {
        self.facing(piece, colour) == self.place_of(colour)
    }

    /// Whether the sticker lies on the face of its colour.
    pub fn matches_centre(&self, sticker: usize) -> bool {
        Face::of_sticker(self.position(sticker)) == self.place_of(Face::of_sticker(sticker))
    }

    /// For each sticker, the colour of the face that it lies on: the same in every grip.
    pub fn arrangement(&self) -> [Face; 54] {
        let colours = Face::ALL.map(|place| self.colour_at(place));
        self.0.map(|at| colours[usize::from(at) / 9])
    }
}

/// Leaving a face alone, and the three ways to turn it.
pub fn turns_of(face: Face) -> impl Iterator<Item = Option<Move>> + Clone {
    [None].into_iter().chain([1, 3, 2].map(|quarters| Some(Move::turn(face, quarters))))
}

/// The piece that a sticker belongs to.
pub fn piece_of(sticker: usize) -> Piece {
    Piece::all().find(|piece| piece.stickers().contains(&sticker)).expect("the sticker is no centre")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Moves;

    #[test]
    fn a_view_follows_turns_as_the_cube_does() {
        let turns: Moves = "R U2 F' L D B2 R'".parse().unwrap();
        let cube = Cube::random(1);
        assert_eq!(HeldCube::of(&cube).after(&turns), HeldCube::of(&cube.after(&turns)));
    }

    #[test]
    fn a_regrip_renames_slots_and_leaves_the_arrangement() {
        let view = HeldCube::of(&Cube::random(2));
        let turned = view.after(&"y".parse::<Moves>().unwrap());
        assert_eq!(turned.piece_at(Slot::UF), view.piece_at(Slot::UR));
        assert_eq!(turned.colour_at(Face::F), Face::R);
        assert_eq!(turned.arrangement(), view.arrangement());
    }
}
