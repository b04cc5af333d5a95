//! Scenes on standard error: a full screen that is redrawn in place, or plain lines.

mod keys;
mod lines;
mod modes;
pub mod net;
mod page;

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anstream::{AutoStream, ColorChoice};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use crate::session::scene::{Body, Choice, Key, Scene};
use crate::words::{Joiner, message};
use keys::{KeyReader, TerminalInput};
use page::Room;

pub use lines::{ask, note, status_line, wrapped};
pub use modes::{has_screen, is_attended};

/// The terminal while it shows scenes. It is put back as it was on drop, and on a panic.
///
/// Failures to write are ignored: a scan by ear or in the window can go on without a terminal.
pub struct Terminal {
    view: Arc<Mutex<Screen>>,
    keys: Option<KeyReader>,
}

impl Terminal {
    /// Takes the whole screen if standard error is a terminal that can do that, or else is plain.
    pub fn open(on_key: impl Fn(Key) + Send + 'static) -> Terminal {
        let terminal = Terminal::open_plain(on_key);
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        if terminal.has_keys() && io::stderr().is_terminal() && !is_dumb {
            modes::take_screen();
        }
        terminal
    }

    /// Appends a line whenever the words change, which suits screen readers and logs.
    pub fn open_plain(on_key: impl Fn(Key) + Send + 'static) -> Terminal {
        let view = Arc::<Mutex<Screen>>::default();
        let resized = Arc::clone(&view);
        let keys = (is_attended() && modes::take_keys()).then(|| {
            KeyReader::start(move |input| match input {
                TerminalInput::Key(key) => on_key(key),
                TerminalInput::Resized => lock(&resized).redraw(),
            })
        });
        Terminal { view, keys }
    }

    fn has_keys(&self) -> bool {
        self.keys.is_some()
    }

    /// So that the next is shown in full, as when the language has changed.
    pub fn forget_scene(&self) {
        lock(&self.view).scene = None;
    }

    pub fn show(&mut self, scene: &Scene) {
        let mut view = lock(&self.view);
        if view.scene.as_ref() == Some(scene) {
            return;
        }
        let before = view.scene.replace(scene.clone());
        if modes::has_screen() {
            if let (Body::Stopwatch(_), Some(keys)) = (&scene.body, &self.keys) {
                keys.ask_for_releases();
            }
            view.draw();
        } else {
            let _ = io::stderr().write_all(news(before.as_ref(), scene, self.has_keys()).as_bytes());
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.keys = None;
        modes::restore();
    }
}

fn lock(view: &Mutex<Screen>) -> MutexGuard<'_, Screen> {
    view.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the screen shows now.
#[derive(Default)]
struct Screen {
    scene: Option<Scene>,
    lines: Vec<String>,
}

impl Screen {
    fn redraw(&mut self) {
        self.lines.clear();
        if modes::has_screen() {
            self.draw();
        }
    }

    /// Writes the lines that differ, in one piece so that nothing flickers.
    fn draw(&mut self) {
        let Some(scene) = &self.scene else { return };
        let size = crossterm::terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or((80, 24));
        let coloured = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
        let mut lines = page::lines(scene, Room { columns: columns.into(), rows: rows.into(), coloured });
        lines.resize(rows.into(), String::new());
        let mut bytes = Vec::new();
        for (row, line) in (0..rows).zip(&lines) {
            if self.lines.get(usize::from(row)) != Some(line) {
                let _ = queue!(bytes, MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line));
            }
        }
        let _ = io::stderr().write_all(&bytes);
        self.lines = lines;
    }
}

/// The lines to append when `scene` follows `before`.
fn news(before: Option<&Scene>, scene: &Scene, has_keys: bool) -> String {
    let mut lines = Vec::new();
    let stage = page::stage(scene);
    if before.is_none_or(|before| page::stage(before) != stage) {
        lines.extend(stage.cloned());
    }
    // The same words twice are two turns if the solution has moved on.
    let same_headline = before
        .is_some_and(|before| before.headline == scene.headline && page::done(before) == page::done(scene));
    if !same_headline {
        lines.push(scene.headline.clone());
    }
    if before.is_none_or(|before| before.detail != scene.detail) {
        lines.push(scene.detail.clone());
    }
    if let Body::Menu(menu) = &scene.body {
        let was = before.and_then(|before| if let Body::Menu(was) = &before.body { Some(was) } else { None });
        let is_news = |&(i, choice): &(usize, &Choice)| {
            was.is_none_or(|was| !was.choices.contains(choice) || i == menu.selected && i != was.selected)
        };
        lines.extend(menu.choices.iter().enumerate().filter(is_news).map(|(_, choice)| choice.in_words()));
    }
    let moves = |scene: &Scene| {
        if let Body::Stopwatch(watch) = &scene.body { Some(watch.record.moves.clone()) } else { None }
    };
    lines.extend(moves(scene).filter(|_| before.and_then(moves) != moves(scene)));
    let is_new = |key| before.is_none_or(|before| !before.keys.contains(key));
    if has_keys && scene.keys.iter().any(is_new) {
        let new_keys = scene.keys.iter().filter(|key| is_new(key));
        let keys = Joiner::Commas.join(new_keys.map(|hint| format!("{} {}", hint.key, hint.job)));
        lines.push(message!("screen-keys", keys));
    }
    lines.iter().filter(|text| !text.is_empty()).map(|text| format!("{text}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::sample_scenes::{guiding, scanning, turn};
    use crate::words::Message;

    #[test]
    fn plain_lines_tell_only_what_is_new() {
        let first = scanning();
        let opening = "Show the blue face\nHold it still for a moment.\n";
        assert_eq!(news(None, &first, false), opening);
        assert_eq!(
            news(None, &first, true),
            format!("{opening}Keys: U undo, E correct a sticker, Q quit.\n")
        );
        assert_eq!(news(Some(&first), &Scene { marks: Vec::new(), ..scanning() }, true), "");
        assert_eq!(
            news(Some(&first), &Scene { detail: Message::text("Closer\u{7}."), ..scanning() }, true),
            "Closer\\u{7}.\n"
        );
    }

    #[test]
    fn the_same_turn_twice_is_told_twice() {
        let [first, second] = [0, 1].map(|done| guiding(turn("R R", done, 1)));
        assert!(news(Some(&first), &second, false).starts_with("Turn the right layer upwards.\n"));
    }
}
