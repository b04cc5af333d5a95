//! A cube that waits for its solution.

use crate::cube::{Paint, Painted};
use crate::session::scene::{Body, Key, KeyHint, Mood, Net, Scene};
use crate::words::{Message, message};

#[derive(Clone, Copy)]
pub struct Known {
    pub cube: Painted,
    /// Whether the person holds it just so.
    pub is_in_hand: bool,
    /// Whether it was stored, and so may have been turned since.
    pub is_stored: bool,
}

impl Known {
    pub fn in_any_grip(cube: Painted) -> Known {
        Known { cube, is_in_hand: false, is_stored: false }
    }

    pub fn scene(&self, paint: &Paint) -> Scene {
        Scene {
            headline: message!("solving"),
            detail: Message::NOTHING,
            mood: Mood::Plain,
            body: Body::Sheet(Net::of(self.cube.map(Some))),
            marks: Vec::new(),
            keys: vec![KeyHint::of(Key::Enter, message!("job-take-best")), KeyHint::quit()],
            paint: paint.clone(),
        }
    }
}
