//! The timer by lines: Enter to start, Enter to stop.
//!
//! It works the same with a screen reader, over a pipe and on any terminal.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::{report, show_scramble};
use crate::cli::output::Output;
use crate::cli::scramble::spell_out;
use crate::cube::Paint;
use crate::desktop::files::practice::{self, PracticeFile};
use crate::session::practice::scramble;
use crate::session::scene::Key;
use crate::session::timer::{Practising, Recalled, Stage, Timer};
use crate::session::{Effect, Event, Happening};
use crate::store::text;
use crate::words::{Failure, Kind, Message, message};

/// Far longer than any answer.
const LONGEST_LINE: u64 = 4096;

/// The longest that an inspection's call is late.
const TICK: Duration = Duration::from_millis(50);

type Line = Result<Vec<u8>, Failure>;

pub fn run(store: &PracticeFile, practising: Practising, output: &mut Output) -> Result<(), Failure> {
    // A scramble in words begins with this.
    if !output.is_plain() && !output.is_json() {
        output.note(scramble::how_to(&Paint::default()));
    }
    let mut timer = Timer::new(practising, Paint::default(), None);
    let (began, lines) = (Instant::now(), read_lines());
    let mut due = VecDeque::from([Event::Begin]);
    loop {
        let (was, mut is_prompt_due) = (timer.stage(), false);
        while let Some(event) = due.pop_front() {
            is_prompt_due |= !matches!(event, Event::Tick { .. });
            let effects = timer.step(began.elapsed(), event);
            // The figures that follow a result say all that the timer would.
            let is_news = was == timer.stage() && !effects.iter().any(|it| matches!(it, Effect::Amend(_)));
            for effect in effects {
                due.extend(carry_out(effect, is_news, store, output)?);
            }
        }
        match timer.stage() {
            Stage::Over if was == Stage::Running && !timer.has_had_enough() => {
                prompt(output, message!("timer-unfinished"));
                return Ok(());
            }
            Stage::Over => return Ok(()),
            _ if !is_prompt_due => {}
            Stage::Running if was == Stage::Running => {}
            Stage::Running => prompt(output, message!("timer-go")),
            Stage::Inspecting => prompt(output, message!("timer-inspect").then(message!("timer-start"))),
            Stage::Waiting | Stage::Scrambling => {
                let start = if timer.inspects() {
                    message!("timer-begin-inspection")
                } else {
                    message!("timer-start")
                };
                prompt(output, start.then(timer.can_amend().then(|| message!("timer-amend"))));
            }
        }
        output.flush()?;
        due.push_back(match lines.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) => Event::Tick { speaking: false },
            Ok(line) if !output.is_closed() => {
                output.hush()?;
                Event::Key(key(&line?, timer.stage()))
            }
            _ => Event::Key(Key::Quit),
        });
    }
}

fn carry_out(
    effect: Effect,
    is_news: bool,
    store: &PracticeFile,
    output: &mut Output,
) -> Result<Option<Event>, Failure> {
    match effect {
        Effect::Recall => {
            return Ok(Some(Event::Recalled(Box::new(Recalled {
                attempts: Vec::new(),
                date: practice::date(),
            }))));
        }
        Effect::Scramble(cube) => return Ok(Some(Event::Scrambled(scramble::leading_to(&cube)))),
        Effect::Report(Happening::Scramble { moves, facelets }) => {
            show_scramble(&moves, &facelets, output)?;
            spell_out(&moves, output)?;
        }
        Effect::Amend(amendment) => {
            store.amend(&amendment)?;
            report(store, &amendment, None, output)?;
        }
        Effect::Say(words) if is_news => prompt(output, words),
        _ => {}
    }
    Ok(None)
}

fn prompt(output: &mut Output, text: Message) {
    if output.is_json() { output.speak(text) } else { output.prompt(text) }
}

/// On a thread of their own, so that the calls of an inspection need not wait for one.
fn read_lines() -> Receiver<Line> {
    let (sender, lines) = mpsc::sync_channel(0);
    let read = || {
        let mut line = Vec::new();
        match io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if (length as u64) < LONGEST_LINE => Some(Ok(line)),
            Ok(_) => Some(Err(Failure::new(Kind::Limit, message!("timer-line-too-long")))),
            Err(error) => Some(Err(Failure::new(Kind::Io, message!("timer-no-keyboard", error)))),
        }
    };
    std::thread::spawn(move || std::iter::from_fn(read).try_for_each(|line| sender.send(line)));
    lines
}

fn key(line: &[u8], stage: Stage) -> Key {
    let key = match &*text::decode(line).trim().to_lowercase() {
        "" => Key::Enter,
        "quit" => Key::Char('q'),
        "give up" | "dnf" => Key::Char('g'),
        "undo" => Key::Char('u'),
        "+2" => Key::Char('2'),
        other => Key::of_letter(other.parse().unwrap_or('?')),
    };
    match key {
        Key::Char('q') => Key::Quit,
        Key::Enter | Key::Char('g') => key,
        // Someone who slaps the keyboard to stop the clock hits other keys too.
        _ if stage == Stage::Running => Key::Enter,
        Key::Char('u' | '2' | 'd') => key,
        _ => Key::Char('?'),
    }
}
