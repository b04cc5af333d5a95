//! The net of a scan, and correcting one of its stickers by hand.

use std::array;

use super::Scan;
use crate::cube::diagnosis;
use crate::cube::net::place_of_sticker;
use crate::cube::{Colour, Face, Scheme, Stickers};
use crate::session::Effect;
use crate::session::scene::{Key, Net};
use crate::vision::assemble::Verdict;
use crate::vision::detect::SightingId;
use crate::words::{Message, message};

/// A sticker is marked in the net from this doubt on. Guessed.
const DOUBT_MARKED: f32 = 0.35;

/// A sticker of the net.
#[derive(Clone, Copy)]
struct NetSticker {
    colour: Colour,
    doubt: f32,
    /// The sighting that it was read from, and its place among those nine.
    sighting: SightingId,
    cell: usize,
}

impl Scan {
    /// Faces lie as they were shown, at their centre's usual place, until a whole cube turns them.
    fn entries(&self) -> Stickers<Option<NetSticker>> {
        let mut entries = Stickers([None; 54]);
        let whole = self.cube().or(self.reading.guess.as_ref());
        for (index, face) in self.reading.faces.iter().enumerate() {
            let sighting = face.sightings[0];
            let placed = whole.and_then(|found| {
                Some((found, found.placements.iter().find(|place| place.sighting() == sighting)?))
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
                entries[sticker] = Some(NetSticker { colour, doubt: face.doubt[cell], sighting, cell });
            }
        }
        entries
    }

    pub(super) fn net(&self) -> Net {
        let entries = self.entries();
        let stickers = entries.map(|entry| entry.map(|entry| entry.colour));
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
                diagnosis::diagnose(&found.painted, &self.paint(), &found.suspects).marked
            }
            Verdict::Doubtful { .. } => (0..54)
                .filter(|&sticker| entries[sticker].is_some_and(|entry| entry.doubt >= DOUBT_MARKED))
                .collect(),
            _ => Vec::new(),
        };
        Net { stickers, marked, wanted, cursor: self.cursor }
    }

    pub(super) fn begin_correcting(&mut self) {
        let entries = self.entries();
        let doubts: [f32; 54] = array::from_fn(|sticker| entries[sticker].map_or(-1.0, |entry| entry.doubt));
        self.cursor = (0..54)
            .filter(|&sticker| entries[sticker].is_some())
            .max_by(|&a, &b| doubts[a].total_cmp(&doubts[b]));
        self.say_sticker();
    }

    pub(super) fn correct(&mut self, key: Key) {
        let Some(cursor) = self.cursor else { return };
        let entries = self.entries();
        let [x, y] = place_of_sticker(cursor).map(|at| at as isize);
        // The nearest known sticker that way, so that gaps in the net are jumped.
        let towards = |dx: isize, dy: isize| {
            let offset = |sticker| place_of_sticker(sticker).map(|at| at as isize);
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
                let Some((colour, NetSticker { sighting, cell, .. })) = colour.zip(entries[cursor]) else {
                    return;
                };
                self.takes.pin(sighting, cell, colour);
                self.cursor = None;
                return self.reread(message!("scan-now", colour = self.paint().name(colour)));
            }
            Key::Enter | Key::Escape | Key::Backspace | Key::Quit => {
                self.cursor = None;
                return self.respond(Message::NOTHING);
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

    pub(super) fn sticker_in_words(&self, sticker: usize) -> Message {
        let (entries, paint) = (self.entries(), self.paint());
        let name = |sticker: usize| entries[sticker].map(|entry| paint.name(entry.colour));
        let face = name(Face::of_sticker(sticker).centre());
        let cell = message!("face-cell", cell = sticker % 9 + 1);
        message!("scan-sticker-is", cell, face, colour = name(sticker))
    }
}
