//! A scan's screen, with the net of what is known so far.

use super::{Scan, advice, marks};
use crate::cube::{Colour, Face, Scheme, Stickers};
use crate::session::cursor;
use crate::session::scene::{Body, Mood, Net, Scene, Way};
use crate::vision::assemble::Verdict;
use crate::vision::detect::SightingId;
use crate::words::message;

/// A sticker is marked in the net from this doubt on. Guessed.
const DOUBT_MARKED: f32 = 0.35;

/// A sticker of the net.
#[derive(Clone, Copy)]
pub(super) struct NetSticker {
    colour: Colour,
    pub doubt: f32,
    /// The sighting that it was read from, and its place among those nine.
    pub sighting: SightingId,
    pub cell: usize,
}

impl Scan {
    /// Faces lie as they were shown, at their centre's usual place, until a whole cube turns them.
    pub(super) fn entries(&self) -> Stickers<Option<NetSticker>> {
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

    pub fn net(&self) -> Net {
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
        let centres = match &self.reading.verdict {
            Verdict::Missing { centres } => centres.clone(),
            Verdict::Doubtful { faces, .. } => vec![self.reading.faces[faces[0]].colours[4]],
            _ => Vec::new(),
        };
        let marked = match &self.reading.verdict {
            // The piece that is easiest to repair is not the one that is most likely misread.
            Verdict::Impossible(found) if self.is_reviewing() => found.suspects.clone(),
            Verdict::Impossible(found) => {
                let back = self.repair_grip.unwrap_or_default().inverse().destinations();
                self.diagnosis(found).marked.into_iter().map(|sticker| back[sticker].into()).collect()
            }
            Verdict::Doubtful { .. } => (0..54)
                .filter(|&sticker| entries[sticker].is_some_and(|entry| entry.doubt >= DOUBT_MARKED))
                .collect(),
            _ => Vec::new(),
        };
        Net {
            stickers,
            marked,
            wanted,
            cursor: self.cursor,
            way: Some(Way::new(centres, self.rotation, self.facing())),
        }
    }

    pub fn scene(&self) -> Scene {
        let (net, is_sheet) = (self.net(), self.cursor.is_some() || self.is_reviewing());
        let (mut headline, mut detail) = self.request.clone();
        if let Some(rotation) = self.rotation {
            detail = detail.then(advice::for_rotation(rotation, self.facing()));
        }
        let mut mood = match self.reading.verdict {
            Verdict::Ok(_) => Mood::Good,
            Verdict::Impossible(_) if self.is_reviewing() => Mood::Plain,
            Verdict::Impossible(_) | Verdict::Doubtful { .. } => Mood::Warning,
            _ => Mood::Plain,
        };
        if let Some(question) = self.open_question().filter(|_| !self.reading.is_mirror_open()) {
            detail = message!("scan-or-answer", question = question.text, keys = question.keys());
        }
        if let Some(sticker) = self.cursor {
            headline = cursor::in_words(sticker, &net.stickers, &self.paint());
            (detail, mood) = (message!("scan-press-colour"), Mood::Plain);
        } else if self.cube().is_none()
            && let Some(hint) = self.eye.hints.current(self.now)
        {
            detail = std::mem::replace(&mut headline, hint);
            mood = Mood::Warning;
        }
        Scene {
            headline,
            detail,
            mood,
            body: if is_sheet { Body::Sheet(net) } else { Body::Scan(net) },
            marks: if is_sheet {
                Vec::new()
            } else {
                marks(&self.eye.newest, &self.reading.profile, self.eye.steady.progress())
            },
            keys: self.keys(),
            paint: self.paint(),
        }
    }
}
