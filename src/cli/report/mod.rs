//! Printing and speaking the answer about one cube.

mod lesson;
mod text;

use super::output::{Output, Status};
use super::solver_args::{search_in_view, warn_of_tables};
use super::speech::SpeechOutput;
pub use crate::answer::Report;
use crate::session::solving::SolverChoice;
use crate::words::Failure;

impl Report {
    /// As [`Report::solve_quietly`], but a long search shows its progress.
    pub fn solve(&mut self, choice: &SolverChoice, output: &mut Output) {
        match self.search(choice) {
            Some(search) => self.adopt(search_in_view(choice, search)),
            None => self.solve_mended(choice),
        }
        warn_of_tables(output);
    }

    pub fn print(&self, output: &mut Output) -> Result<Status, Failure> {
        if output.is_json() {
            output.json(self)?;
        } else {
            output.line(text::page(self, output))?;
        }
        output.flush()?;
        Ok(self.status())
    }

    /// Appends the answer as one line of a batch.
    pub fn write_line(&self, as_json: bool, lines: &mut Vec<u8>) -> Status {
        if as_json {
            // Neither a vector nor these types can fail.
            let _ = serde_json::to_writer(&mut *lines, self);
        } else {
            lines.extend_from_slice(text::line(self).as_bytes());
        }
        lines.push(b'\n');
        self.status()
    }

    /// Prints the answer and then speaks it, if that was asked for.
    ///
    /// JSON waits for the speech instead, so that a missing voice is a fault in the one object.
    pub fn print_and_speak(&mut self, speech: SpeechOutput, output: &mut Output) -> Result<Status, Failure> {
        if output.is_json() {
            let spoken = speech.finish(|style| self.sentences(style));
            self.faults.extend(spoken.err());
            return self.print(output);
        }
        let status = self.print(output)?;
        output.tell_failures(speech.finish(|style| self.sentences(style)).err().as_slice(), status)
    }
}
