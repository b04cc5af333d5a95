//! Standard output for results, standard error for everything else, the same by ear, and the exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::talk::TalkArgs;
pub use crate::answer::Status;
use crate::answer::Timed;
use crate::desktop::speaker::Speaker;
use crate::desktop::terminal;
use crate::words::{Failure, Kind, Message, ToMessage, message};

/// Time enough for a voice or a sound device to turn out missing.
const TIME_TO_FAIL: Duration = Duration::from_millis(400);

/// Standard output, buffered. Styles are dropped where colour is unwanted, and a closed pipe is no error.
pub struct Output {
    talk: TalkArgs,
    plain: bool,
    speaks: bool,
    /// Started by the first sentence. A session and a solution have their own, which can record too.
    speaker: Option<Speaker>,
    has_speech_failed: bool,
    coloured: bool,
    stream: BufWriter<io::Stdout>,
    closed: bool,
    /// The time of the latest event.
    clock: Duration,
}

impl Output {
    pub fn new(talk: TalkArgs) -> Output {
        talk.settings_warning().into_iter().for_each(terminal::note);
        let (plain, speaks) = (talk.is_plain(), talk.speaks());
        let has_colours = AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        Output {
            coloured: has_colours && !talk.json && !plain,
            talk,
            plain,
            speaks,
            speaker: None,
            has_speech_failed: false,
            stream: BufWriter::new(io::stdout()),
            closed: false,
            clock: Duration::ZERO,
        }
    }

    pub fn talk(&self) -> &TalkArgs {
        &self.talk
    }

    /// For output that another program reads, which kept settings must not change.
    pub fn heed_only_flags(&mut self) {
        self.plain = self.talk.given_plain().unwrap_or(false);
        self.speaks = self.talk.given_speak().unwrap_or(false);
    }

    pub fn is_json(&self) -> bool {
        self.talk.json
    }

    pub fn speaks(&self) -> bool {
        self.speaks
    }

    /// Whether a screen reader is listening, which can make nothing of drawings.
    pub fn is_plain(&self) -> bool {
        self.plain
    }

    pub fn is_coloured(&self) -> bool {
        self.coloured
    }

    /// Whether the reader has gone, so that more work would be in vain.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Prints a line for people.
    pub fn line(&mut self, text: impl Display) -> Result<(), Failure> {
        let text = text.to_string();
        let written = if self.coloured {
            writeln!(self.stream, "{text}")
        } else {
            writeln!(self.stream, "{}", anstream::adapter::strip_str(&text))
        };
        self.check(written)
    }

    /// Prints a line for people, and says it.
    pub fn tell(&mut self, words: impl ToMessage) -> Result<(), Failure> {
        self.line(words.to_message())?;
        self.speak(words);
        Ok(())
    }

    /// Tells the user something that is no result, on standard error and aloud.
    pub fn prompt(&mut self, words: impl ToMessage) {
        self.note(words.to_message());
        self.speak(words);
    }

    /// Says something, if speech is wanted.
    pub fn speak(&mut self, words: impl ToMessage) {
        self.read_out(&[words.to_message()]);
    }

    /// Says these, with time for a move after each.
    pub fn read_out(&mut self, sentences: &[Message]) {
        if !self.speaks {
            return;
        }
        let is_first = self.speaker.is_none();
        let speaker = self.speaker.get_or_insert_with(|| Speaker::new(self.talk.voice(), true, None));
        speaker.read_out(sentences, self.talk.pause());
        // The command may next wait for a line, and its user must not sit in unexplained silence.
        if is_first && !self.talk.json {
            // A failure to write shows again in `finish`.
            let _ = self.stream.flush();
            speaker.wait_up_to(TIME_TO_FAIL);
            let _ = self.tell_of_silence();
        }
    }

    /// Stops speaking, as when the person has answered.
    pub fn hush(&mut self) -> Result<(), Failure> {
        self.speaker.iter().for_each(Speaker::interrupt);
        self.wait_for_speech()
    }

    /// Waits for the last word. If nothing can be heard, it says why.
    pub fn wait_for_speech(&mut self) -> Result<(), Failure> {
        self.flush()?;
        self.speaker.iter().for_each(Speaker::wait);
        self.tell_of_silence()
    }

    fn tell_of_silence(&mut self) -> Result<(), Failure> {
        let failure = self.speaker.as_ref().and_then(Speaker::take_failure);
        self.has_speech_failed |= failure.is_some();
        self.tell_failures(failure.as_slice(), Status::Ok).map(drop)
    }

    /// Prints a value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        let written = serde_json::to_writer(&mut self.stream, value).map_err(io::Error::from);
        let written = written.and_then(|()| self.stream.write_all(b"\n"));
        self.check(written)
    }

    /// Prints an event as JSON at once, with its time.
    pub fn event(&mut self, event: &impl Serialize, at: Duration) -> Result<(), Failure> {
        self.clock = self.clock.max(at);
        self.json(&Timed::new(event, at))?;
        self.flush()
    }

    /// Prints bytes as they are.
    pub fn raw(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let written = self.stream.write_all(bytes);
        self.check(written)
    }

    /// To be called before anything that takes time or waits for the user.
    pub fn flush(&mut self) -> Result<(), Failure> {
        let flushed = self.stream.flush();
        self.check(flushed)
    }

    /// Tells the user something that is no result, on standard error.
    pub fn note(&mut self, text: impl Display) {
        // Keeps the two streams in order on a terminal. A failure shows again in `finish`.
        let _ = self.flush();
        terminal::note(text);
    }

    /// Reports a command's failure, if it failed, and gives the exit code.
    pub fn finish(mut self, outcome: anyhow::Result<Status>) -> ExitCode {
        let status = match outcome.and_then(|status| Ok(self.wait_for_speech().map(|()| status)?)) {
            Ok(status) if self.has_speech_failed => status.max(Status::Error),
            Ok(status) => status,
            Err(error) => {
                let other =
                    |error: anyhow::Error| Failure::new(Kind::Io, Message::Text(format!("{error:#}")));
                let failure = error.downcast::<Failure>().unwrap_or_else(other);
                let status = self.fail_with(std::slice::from_ref(&failure));
                self.speak_last(failure);
                status
            }
        };
        ExitCode::from(status as u8)
    }

    /// Whether this can be heard is beside the point, after the failure that it tells of.
    fn speak_last(&mut self, failure: Failure) {
        if self.speaks && !self.is_json() {
            let speaker = self.speaker.take().unwrap_or_else(|| Speaker::new(self.talk.voice(), true, None));
            speaker.interrupt();
            speaker.say(failure);
            speaker.wait();
        }
    }

    /// Reports faults that leave no result.
    pub fn fail_with(&mut self, faults: &[Failure]) -> Status {
        let status = Status::of_cause(faults);
        let answer = serde_json::json!({ "status": status, "faults": faults });
        if !self.is_json() || self.json(&answer).and_then(|()| self.flush()).is_err() {
            for fault in faults {
                let (label, colour) = match Status::from(fault.kind) {
                    Status::Unsure => (message!("label-unsure"), AnsiColor::Yellow),
                    _ => (message!("label-error"), AnsiColor::Red),
                };
                let style = Style::new().bold().fg_color(Some(colour.into()));
                self.note(format_args!("{style}{label}{style:#} {fault}"));
            }
        }
        status
    }

    /// Tells of failures that stopped nothing, and counts them towards the exit code.
    pub fn tell_failures(&mut self, failures: &[Failure], status: Status) -> Result<Status, Failure> {
        if failures.is_empty() {
            return Ok(status);
        }
        if self.is_json() {
            let trouble =
                serde_json::json!({ "event": "trouble", "status": Status::Error, "faults": failures });
            self.event(&trouble, self.clock)?;
        } else {
            failures.iter().for_each(|failure| self.note(failure));
        }
        Ok(status.max(Status::Error))
    }

    fn check(&mut self, written: io::Result<()>) -> Result<(), Failure> {
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.closed = true;
                Ok(())
            }
            other => other.map_err(|error| Failure::new(Kind::Io, message!("output-failed", error))),
        }
    }
}
