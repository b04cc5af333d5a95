//! Reading keys from the terminal on a thread of their own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::modes;
use crate::session::scene::Key;

/// How soon the thread notices that it should stop.
const PATIENCE: Duration = Duration::from_millis(50);

pub enum TerminalInput {
    Key(Key),
    Resized,
}

/// Reads from the controlling terminal, also when standard input is a pipe, until it is dropped.
pub struct KeyReader {
    stop: Arc<AtomicBool>,
    wants_releases: Arc<AtomicBool>,
    ended: Receiver<()>,
}

impl KeyReader {
    pub fn start(on_input: impl Fn(TerminalInput) + Send + 'static) -> KeyReader {
        let stop = Arc::new(AtomicBool::new(false));
        let wants_releases = Arc::new(AtomicBool::new(false));
        let (stopped, are_wanted) = (Arc::clone(&stop), Arc::clone(&wants_releases));
        let (end, ended) = mpsc::channel();
        thread::spawn(move || {
            let mut has_releases = None;
            while !stopped.load(Ordering::Relaxed) {
                has_releases =
                    has_releases.or_else(|| are_wanted.load(Ordering::Relaxed).then(modes::take_releases));
                match event::poll(PATIENCE).and_then(|ready| ready.then(event::read).transpose()) {
                    Ok(Some(Event::Key(pressed))) => key(pressed, has_releases == Some(true))
                        .into_iter()
                        .for_each(|key| on_input(TerminalInput::Key(key))),
                    Ok(Some(Event::Resize(..))) => on_input(TerminalInput::Resized),
                    Ok(_) => {}
                    Err(_) => {
                        // In raw mode Ctrl-C is a key, so without keys nothing could end the program.
                        on_input(TerminalInput::Key(Key::Quit));
                        break;
                    }
                }
            }
            drop(end);
        });
        KeyReader { stop, wants_releases, ended }
    }

    /// From now on the space bar is held and released, if the terminal can tell of that.
    pub fn ask_for_releases(&self) {
        self.wants_releases.store(true, Ordering::Relaxed);
    }
}

impl Drop for KeyReader {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        // No join: on a terminal that has hung up, crossterm's poll may never return.
        let _ = self.ended.recv_timeout(10 * PATIENCE);
    }
}

fn key(event: KeyEvent, has_releases: bool) -> Option<Key> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    Some(match event.code {
        KeyCode::Char(' ') if has_releases => match event.kind {
            KeyEventKind::Press => Key::Hold,
            KeyEventKind::Repeat => return None,
            KeyEventKind::Release => Key::Release,
        },
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char('c' | 'd') if control => Key::Quit,
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(letter) if !control => Key::of_letter(letter),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_c_quits_and_capitals_count_as_small_letters() {
        let press = |letter, modifiers| key(KeyEvent::new(KeyCode::Char(letter), modifiers), false);
        assert_eq!(press('c', KeyModifiers::CONTROL), Some(Key::Quit));
        assert_eq!(press('R', KeyModifiers::SHIFT), Some(Key::Char('r')));
        assert_eq!(press('r', KeyModifiers::CONTROL), None);
        assert_eq!(press('Й', KeyModifiers::SHIFT), Some(Key::Char('q')));
    }
}
