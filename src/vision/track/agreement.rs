//! Whether the stickers bear the best story out.
//!
//! The best story is only the least bad. That it is wrong shows in plain stickers which contradict it.

use super::evidence::Glimpse;
use super::tracks::PLAIN;
use crate::cube::Painted;

/// A sticker counts from this weight on. Tuned on the recordings.
const WEIGHTY: f32 = 0.35;

/// A plain sticker contradicts a colour that is this many nats behind. Tuned on the recordings.
const CONTRADICTING: f32 = 2.5;

/// Plain stickers, in one frame or as a running mean.
#[derive(Clone, Copy, Debug, Default)]
pub struct Agreement {
    pub plain: f32,
    pub contradicting: f32,
}

impl Agreement {
    pub(super) fn of<'a>(glimpses: impl Iterator<Item = &'a Glimpse>, seen: &Painted) -> Agreement {
        let mut count = Agreement::default();
        for glimpse in glimpses.filter(|glimpse| glimpse.weight > WEIGHTY && glimpse.most_nats() > PLAIN) {
            count.plain += 1.0;
            count.contradicting += f32::from(glimpse.most_nats() - glimpse.nats_for(seen) > CONTRADICTING);
        }
        count
    }

    /// Moves this share of the way to `now`.
    pub fn follow(&mut self, now: Agreement, share: f32) {
        self.plain += share.min(1.0) * (now.plain - self.plain);
        self.contradicting += share.min(1.0) * (now.contradicting - self.contradicting);
    }

    /// The share of the plain stickers that contradict the story.
    pub fn discord(&self) -> f32 {
        self.contradicting / self.plain.max(1.0)
    }
}
