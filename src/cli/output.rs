//! Standard output for results, standard error for everything else, and the exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::desktop::terminal;
use crate::words::{Failure, Kind, Message, message};

/// How a command ended. A batch ends with the greatest status of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Ok = 0,
    Error = 1,
    Impossible = 3,
    Unsure = 4,
}

impl Status {
    /// A failing file or device outranks the doubt that follows from it.
    pub fn of_cause(faults: &[Failure]) -> Status {
        faults.iter().map(|fault| Status::from(fault.kind)).min().unwrap_or(Status::Error)
    }
}

impl From<Kind> for Status {
    fn from(kind: Kind) -> Status {
        match kind {
            Kind::Input | Kind::Io | Kind::Camera | Kind::Speech | Kind::Limit => Status::Error,
            Kind::Count | Kind::Centres | Kind::Piece | Kind::Twist | Kind::Flip | Kind::Parity => {
                Status::Impossible
            }
            Kind::MissingFace | Kind::Doubtful | Kind::Ambiguous => Status::Unsure,
        }
    }
}

/// Standard output, buffered. Styles are dropped where colour is unwanted, and a closed pipe is no error.
pub struct Output {
    json: bool,
    coloured: bool,
    stream: BufWriter<io::Stdout>,
    closed: bool,
    /// The time of the latest event.
    clock: Duration,
}

impl Output {
    pub fn new(json: bool) -> Output {
        let coloured = !json && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        Output { json, coloured, stream: BufWriter::new(io::stdout()), closed: false, clock: Duration::ZERO }
    }

    pub fn is_json(&self) -> bool {
        self.json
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

    /// Prints a value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        let written = serde_json::to_writer(&mut self.stream, value).map_err(io::Error::from);
        let written = written.and_then(|()| self.stream.write_all(b"\n"));
        self.check(written)
    }

    /// Prints an event as JSON at once, with its time.
    pub fn event(&mut self, event: &impl Serialize, at: Duration) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Timed<T> {
            #[serde(flatten)]
            event: T,
            at: f64,
        }
        self.clock = self.clock.max(at);
        self.json(&Timed { event, at: at.as_millis() as f64 / 1e3 })?;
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
        let status = match outcome.and_then(|status| Ok(self.flush().map(|()| status)?)) {
            Ok(status) => status,
            Err(error) => {
                let other =
                    |error: anyhow::Error| Failure::new(Kind::Io, Message::Text(format!("{error:#}")));
                self.fail_with(&[error.downcast::<Failure>().unwrap_or_else(other)])
            }
        };
        ExitCode::from(status as u8)
    }

    /// Reports faults that leave no result.
    pub fn fail_with(&mut self, faults: &[Failure]) -> Status {
        let status = Status::of_cause(faults);
        let answer = serde_json::json!({ "status": status, "faults": faults });
        if !self.json || self.json(&answer).and_then(|()| self.flush()).is_err() {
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
        if self.json {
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
