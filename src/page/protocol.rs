//! What the page's TypeScript sends and receives.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::session::scene::Key;
use crate::words::Message;

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Input {
    /// What the browser has kept, by name. `epoch` is when the page's clock began, in milliseconds since 1970.
    Restore {
        files: BTreeMap<String, String>,
        epoch: u64,
    },
    /// The page's clock has stood still, so it seems to have begun later.
    Date {
        epoch: u64,
    },
    Tick {
        speaking: bool,
    },
    /// By the name that browsers give it.
    Key {
        key: String,
    },
    Sticker {
        sticker: usize,
    },
    /// Do what was put off until the screen had been sent.
    Work,
    Home,
    Scan,
    /// With the camera, from what the photos have shown.
    ScanOn,
    Paint,
    /// Begins a lesson on a cube that is yet to be scanned, or with `on_this_cube` on the one in hand.
    #[serde(rename_all = "camelCase")]
    Learn {
        on_this_cube: bool,
    },
    Drill,
    Timer,
    CarryOn {
        index: usize,
    },
    Watch {
        on: bool,
    },
    Calibrate {
        names: Option<[String; 6]>,
    },
    /// A file's, or with no name what was typed or pasted.
    Text {
        name: Option<String>,
        text: String,
    },
    Link {
        cube: Option<String>,
        moves: Option<String>,
    },
    BeginPictures {
        count: usize,
    },
    /// Why the browser could not decode one of them.
    Unreadable {
        message: String,
    },
    BeginVideo {
        name: String,
    },
    EndPictures,
    Answer {
        choice: Option<usize>,
    },
    LearnColours,
    Set {
        change: Change,
    },
    Save {
        file: Savable,
    },
    Share,
    ForgetColours,
    ForgetAll,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Language(String),
    Speaks(bool),
    Rate(u16),
    Method(String),
    Camera(String),
    Voice(String),
    Letters(bool),
    Lesson(String),
    Pupil(String),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Savable {
    Cube,
    Place,
    Profile,
    Settings,
    Lessons,
    Times,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Output {
    /// Only when it has changed.
    pub screen: Option<Value>,
    pub marks: Vec<Value>,
    pub deeds: Vec<Deed>,
    pub wants_frames: bool,
    pub has_work: bool,
    /// Keys that are pressed meanwhile would count as moves of a solution that nobody has seen.
    pub is_solving: bool,
}

/// What the page is to do, in order.
#[derive(Debug, Serialize)]
#[serde(tag = "do", content = "with", rename_all = "kebab-case")]
pub enum Deed {
    Hush,
    Say(Message),
    /// Hertz and seconds.
    Chime(&'static [(f32, f32)]),
    /// Show this beside the screen, and say it.
    Tell(Message),
    Warn(Message),
    /// The `cubesight` event, with what the command line would print.
    Report(Value),
    /// Keep this file, or with no text remove it.
    Store {
        name: String,
        text: Option<String>,
    },
    Download {
        name: &'static str,
        text: String,
    },
    /// The parameters of a link.
    Share(BTreeMap<&'static str, String>),
    /// The settings, and what there is to save.
    Standing(Value),
}

const NAMED_KEYS: [(Key, &str); 8] = [
    (Key::Left, "ArrowLeft"),
    (Key::Right, "ArrowRight"),
    (Key::Up, "ArrowUp"),
    (Key::Down, "ArrowDown"),
    (Key::Enter, "Enter"),
    (Key::Backspace, "Backspace"),
    (Key::Hold, "Hold"),
    (Key::Release, "Release"),
];

/// A page can't be quit, so it has no such key.
pub fn key_named(name: &str) -> Option<Key> {
    let named = NAMED_KEYS.into_iter().find(|&(_, known)| known == name).map(|(key, _)| key);
    let letter = || name.parse().ok().map(Key::of_letter).filter(|&key| key != Key::Char('q'));
    named.or_else(letter)
}

pub fn name_of(key: Key) -> Option<String> {
    match key {
        Key::Char(letter) => (letter != 'q').then(|| letter.to_string()),
        _ => NAMED_KEYS.into_iter().find(|&(known, _)| known == key).map(|(_, name)| name.to_owned()),
    }
}
