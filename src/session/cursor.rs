//! Choosing a sticker of the net, and naming it.

use super::scene::{Key, KeyHint};
use crate::cube::net::place_of_sticker;
use crate::cube::{Colour, Face, Paint, Stickers};
use crate::words::{Joiner, Message, message};

/// Where an arrow or a click takes the cursor, among the stickers that can be chosen. Gaps in the net are
/// jumped. `None` for any other key.
pub fn moved(cursor: usize, key: Key, can_be_chosen: impl Fn(usize) -> bool) -> Option<usize> {
    let (dx, dy) = match key {
        Key::Left => (-1, 0),
        Key::Right => (1, 0),
        Key::Up => (0, -1),
        Key::Down => (0, 1),
        Key::Sticker(clicked) => return Some(clicked).filter(|&at| at < 54 && can_be_chosen(at)),
        _ => return None,
    };
    let offset = |sticker| {
        [0, 1].map(|k| place_of_sticker(sticker)[k] as isize - place_of_sticker(cursor)[k] as isize)
    };
    let along = |sticker| offset(sticker)[0] * dx + offset(sticker)[1] * dy;
    let across = |sticker| (offset(sticker)[0] * dy + offset(sticker)[1] * dx).abs();
    let ahead = (0..54).filter(|&sticker| can_be_chosen(sticker) && along(sticker) > 0);
    ahead.min_by_key(|&sticker| (across(sticker), along(sticker))).or(Some(cursor))
}

/// Such as "top left".
pub fn cell(sticker: usize) -> Message {
    message!("face-cell", cell = sticker % 9 + 1)
}

/// Where a sticker is, and its colour or that it has none yet.
pub fn in_words(sticker: usize, stickers: &Stickers<Option<Colour>>, paint: &Paint) -> Message {
    let name = |sticker: usize| stickers[sticker].map(|colour| paint.name(colour));
    let (cell, face) = (cell(sticker), name(Face::of_sticker(sticker).centre()));
    match name(sticker) {
        Some(colour) => message!("scan-sticker-is", cell, face, colour),
        None => message!("paint-sticker", cell, face),
    }
}

/// Which letter gives which colour, as an unusual one may have any.
pub fn colour_keys(paint: &Paint) -> Message {
    let key =
        |colour| message!("scan-key-for-answer", key = Key::of_colour(colour), answer = paint.name(colour));
    message!("scan-press", keys = Joiner::Commas.join(Colour::ALL.map(key)))
}

pub fn hints() -> [KeyHint; 2] {
    [
        KeyHint::new(message!("key-arrows"), message!("job-choose-sticker")),
        KeyHint::new("W Y R O G B", message!("job-its-colour")),
    ]
}
