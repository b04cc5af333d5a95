//! A 3D cube as tiles in space, and the moves that it plays, as JSON.

use serde_json::{Value, json};

use crate::cube::geometry::{self, Place};
use crate::cube::{Colour, Face, Move, Stickers};
use crate::session::instructions;
use crate::session::rig::{self, sum, vector};

/// An act for each move, with the cube as it is before that. With no move, there is one act at rest.
pub fn playing(stickers: Stickers<Option<Colour>>, marked: &[usize], moves: &[Move]) -> Vec<Value> {
    let is_marked = Stickers::from_fn(|sticker| marked.contains(&sticker));
    let act = |made: usize| {
        let (stickers, is_marked) = (stickers.after(&moves[..made]), is_marked.after(&moves[..made]));
        let tile = |sticker: usize| {
            let (place, axes) = (Place::of(sticker), geometry::axes(Face::of_sticker(sticker)));
            json!({
                "middle": sum([(1.0, vector(place.cubie)), (0.5, vector(place.normal))]),
                "normal": axes.normal,
                "right": axes.right,
                "down": axes.down,
                "colour": stickers[sticker].map(|colour| colour as usize),
                "isMarked": is_marked[sticker],
                "turns": moves.get(made).is_some_and(|&turn| place.moves_with(turn)),
            })
        };
        json!({ "tiles": (0..54).map(tile).collect::<Vec<_>>(), "turn": moves.get(made).copied().map(motion) })
    };
    (0..moves.len().max(1)).map(act).collect()
}

fn motion(turn: Move) -> Value {
    let axes = geometry::axes(turn.face());
    json!({
        "axes": [axes.normal, axes.right, axes.down],
        "heights": rig::turning_heights(turn),
        "angle": rig::angle(turn),
        "quarters": rig::heads(turn),
        "arrow": rig::arrow_path(turn),
        "label": instructions::label(turn),
    })
}
