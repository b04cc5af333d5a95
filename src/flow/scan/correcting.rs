//! The net of a scan, and correcting one of its stickers by hand.

use std::array;

use super::Scan;
use crate::assemble::Verdict;
use crate::cube::{Colour, Face, Scheme, Stickers};
use crate::flow::Effect;
use crate::guide::scene::{Key, Net};
use crate::mend;

/// A sticker is marked in the net from this doubt on.
const DOUBT_MARKED: f32 = 0.35;
/// The column and row of each face in the net.
const NET_PLACES: [[usize; 2]; 6] = [[1, 0], [2, 1], [1, 1], [1, 2], [0, 1], [3, 1]];

/// A sticker of the net: its colour, its doubt, and the sighting and cell that it was read from.
type Entry = Option<(Colour, f32, (usize, usize), usize)>;

fn place_in_net(sticker: usize) -> [usize; 2] {
    let [column, row] = NET_PLACES[sticker / 9];
    [3 * column + sticker % 3, 3 * row + sticker % 9 / 3]
}

impl Scan {
    /// Faces lie as they were shown, at their centre's usual place, until a whole cube turns them.
    fn entries(&self) -> Stickers<Entry> {
        let mut entries = Stickers([None; 54]);
        let whole = self.cube().or(self.reading.guess.as_ref());
        for (index, face) in self.reading.faces.iter().enumerate() {
            let sighting = face.sightings[0];
            let placed = whole.and_then(|found| {
                Some((found, found.placements.iter().find(|place| (place.look, place.face) == sighting)?))
            });
            let usual = Scheme::USUAL.face(face.colours[4]).unwrap_or(Face::ALL[index]);
            let free = [usual].into_iter().chain(Face::ALL).find(|place| entries[place.centre()].is_none());
            for cell in 0..9 {
                let (sticker, colour) = match placed {
                    Some((found, place)) => {
                        (found.sticker(place, cell), found.painted[found.sticker(place, cell)])
                    }
                    None => (free.unwrap_or(usual) as usize * 9 + cell, face.colours[cell]),
                };
                entries[sticker] = Some((colour, face.doubt[cell], sighting, cell));
            }
        }
        entries
    }

    pub(super) fn net(&self) -> Net {
        let entries = self.entries();
        let stickers = entries.map(|entry| entry.map(|(colour, ..)| colour));
        let with_centre =
            |centre: Colour| Face::ALL.into_iter().find(|face| stickers[face.centre()] == Some(centre));
        let wanted = match &self.reading.verdict {
            Verdict::Missing { centres } if centres.len() == 1 => {
                Face::ALL.into_iter().find(|face| stickers[face.centre()].is_none())
            }
            Verdict::Doubtful { faces, .. } => with_centre(self.reading.faces[faces[0]].colours[4]),
            _ => None,
        };
        let marked = match &self.reading.verdict {
            Verdict::Impossible(found) => {
                mend::diagnose(&found.painted, &self.paint(), &found.suspects).marked
            }
            Verdict::Doubtful { .. } => (0..54)
                .filter(|&sticker| entries[sticker].is_some_and(|entry| entry.1 >= DOUBT_MARKED))
                .collect(),
            _ => Vec::new(),
        };
        Net { stickers, marked, wanted, cursor: self.cursor }
    }

    pub(super) fn begin_correcting(&mut self) {
        let entries = self.entries();
        let doubts: [f32; 54] = array::from_fn(|sticker| entries[sticker].map_or(-1.0, |entry| entry.1));
        self.cursor = (0..54)
            .filter(|&sticker| entries[sticker].is_some())
            .max_by(|&a, &b| doubts[a].total_cmp(&doubts[b]));
        self.say_sticker();
    }

    pub(super) fn correct(&mut self, key: Key) {
        let Some(cursor) = self.cursor else { return };
        let entries = self.entries();
        let [x, y] = place_in_net(cursor).map(|at| at as isize);
        // The nearest known sticker that way, so that gaps in the net are jumped.
        let towards = |dx: isize, dy: isize| {
            let offset = |sticker| place_in_net(sticker).map(|at| at as isize);
            let along = |sticker| (offset(sticker)[0] - x) * dx + (offset(sticker)[1] - y) * dy;
            let across = |sticker| ((offset(sticker)[0] - x) * dy + (offset(sticker)[1] - y) * dx).abs();
            let ahead = (0..54).filter(|&sticker| entries[sticker].is_some() && along(sticker) > 0);
            ahead.min_by_key(|&sticker| (across(sticker), along(sticker))).or(Some(cursor))
        };
        match key {
            Key::Left => self.cursor = towards(-1, 0),
            Key::Right => self.cursor = towards(1, 0),
            Key::Up => self.cursor = towards(0, -1),
            Key::Down => self.cursor = towards(0, 1),
            Key::Char(letter) => {
                let colour = Colour::from_letter(letter.to_ascii_uppercase());
                let Some((colour, (_, _, sighting, cell))) = colour.zip(entries[cursor]) else { return };
                self.takes.pin(sighting, cell, colour);
                self.cursor = None;
                return self.reread(&format!("Now {}.", self.paint().name(colour)));
            }
            Key::Enter | Key::Escape | Key::Backspace | Key::Quit => {
                self.cursor = None;
                return self.respond(String::new());
            }
        }
        self.say_sticker();
    }

    fn say_sticker(&mut self) {
        if let Some(sticker) = self.cursor {
            self.effects.push(Effect::Hush);
            self.say(self.sticker_in_words(sticker));
        }
    }

    pub(super) fn sticker_in_words(&self, sticker: usize) -> String {
        const CELLS: [&str; 9] = [
            "top left",
            "top",
            "top right",
            "left",
            "centre",
            "right",
            "bottom left",
            "bottom",
            "bottom right",
        ];
        let (entries, paint) = (self.entries(), self.paint());
        let name = |sticker: usize| entries[sticker].map_or("unknown", |(colour, ..)| paint.name(colour));
        let face = name(Face::of_sticker(sticker).centre());
        format!("The {} sticker of the {face} face is {}.", CELLS[sticker % 9], name(sticker))
    }
}
