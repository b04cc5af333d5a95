//! The unfolded cube.

use super::Face;

/// The column and row of faces at which `face` lies.
pub const fn place_of_face(face: Face) -> [usize; 2] {
    [[1, 0], [2, 1], [1, 1], [1, 2], [0, 1], [3, 1]][face as usize]
}

/// The column and row of stickers at which `sticker` lies.
pub const fn place_of_sticker(sticker: usize) -> [usize; 2] {
    let [column, row] = place_of_face(Face::of_sticker(sticker));
    [3 * column + sticker % 3, 3 * row + sticker % 9 / 3]
}
