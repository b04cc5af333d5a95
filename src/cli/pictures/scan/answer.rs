//! Printing and speaking what a scan has come to.

use crate::answer::{Conclusion, Open, ScanAnswer};
use crate::cli::output::{Output, Status};
use crate::cli::speech::SpeechOutput;
use crate::cube::Paint;
use crate::desktop::terminal::net;
use crate::words::{Failure, message};

impl ScanAnswer {
    /// `failures` stopped nothing. With `is_said`, nothing more is spoken.
    ///
    /// JSON waits for the speech, so that a missing voice is a fault in the one object. That is not
    /// done for files that leave the cube open, whose status the voice must not change.
    pub fn print_and_speak(
        &mut self,
        mut failures: Vec<Failure>,
        speech: SpeechOutput,
        is_said: bool,
        is_live: bool,
        output: &mut Output,
    ) -> Result<Status, Failure> {
        let speak = |answer: &ScanAnswer| {
            speech.finish(|style| if is_said { Vec::new() } else { answer.sentences(style) }).err()
        };
        if output.is_json() && (is_live || self.report().is_some()) {
            failures.extend(speak(self));
            self.add_faults(failures);
            return self.print(output);
        }
        let status = self.print(output)?;
        failures.extend(speak(self));
        failures.iter().for_each(|failure| output.note(failure));
        Ok(if failures.is_empty() { status } else { status.max(Status::Error) })
    }

    fn print(&self, output: &mut Output) -> Result<Status, Failure> {
        match &self.outcome {
            Conclusion::Cube(_, report) => report.print(output),
            Conclusion::Open(open) => open.print(self.paint(), output),
        }
    }
}

impl Open {
    fn print(&self, paint: &Paint, output: &mut Output) -> Result<Status, Failure> {
        if output.is_json() {
            output.json(&self.json())?;
            return output.flush().map(|()| Status::of_cause(&self.faults));
        }
        if !self.faces.is_empty() && !output.is_plain() {
            let net = net::text(&self.net, &[], paint, output.is_coloured());
            output.line(format_args!("{}\n\n{net}\n", message!("reading-so-far")))?;
        }
        let status = output.fail_with(&self.faults);
        self.notes.iter().for_each(|note| output.note(note));
        Ok(status)
    }
}
