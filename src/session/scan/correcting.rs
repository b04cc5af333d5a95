//! Correcting one of a scan's stickers by hand.

use super::Scan;
use super::showing::NetSticker;
use crate::cube::Face;
use crate::session::scene::Key;
use crate::session::{Effect, cursor};
use crate::words::{Message, message};

impl Scan {
    /// Begins at the sticker that was clicked, or else at the least certain one of the face that was shown last.
    pub(super) fn begin_correcting(&mut self, clicked: Option<usize>) {
        let (entries, stickers) = (self.entries(), self.net().stickers);
        let in_view = self.centre_in_view();
        let rank = |sticker: usize| {
            let centre = Face::of_sticker(sticker).centre();
            Some(((stickers[centre] == in_view, sticker != centre), entries[sticker]?.doubt, sticker))
        };
        let open =
            (0..54).filter(|&sticker| clicked.is_none_or(|clicked| clicked == sticker)).filter_map(rank);
        self.cursor =
            open.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, _, sticker)| sticker);
        self.say_sticker(cursor::colour_keys(&self.paint()));
    }

    pub(super) fn correct(&mut self, key: Key) {
        let (Some(at), entries) = (self.cursor, self.entries()) else { return };
        if let Some(moved) = cursor::moved(at, key, |sticker| entries[sticker].is_some()) {
            self.cursor = Some(moved);
            self.say_sticker(Message::NOTHING);
        } else if let Some((colour, NetSticker { sighting, cell, .. })) = key.colour().zip(entries[at]) {
            self.takes.pin(sighting, cell, colour);
            self.cursor = None;
            self.reread(message!("scan-now", colour = self.paint().name(colour)));
        } else if let Key::Enter | Key::Escape | Key::Backspace = key {
            self.cursor = None;
            self.respond(Message::NOTHING);
        }
    }

    fn say_sticker(&mut self, after: Message) {
        if let Some(sticker) = self.cursor {
            self.effects.push(Effect::Hush);
            self.say(cursor::in_words(sticker, &self.net().stickers, &self.paint()).then(after));
        }
    }
}
