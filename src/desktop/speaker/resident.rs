//! A program that is slow to start, and so stays for the session.
//!
//! It takes a line, works on the sound file that `CUBESIGHT_WAV` names, and answers with a line. It ends on
//! any failure, and at the end of its input.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::job::{Job, ScratchWav, Unheard, Wait, scratch_wav};
use crate::words::Message;

/// What it may take to load, on a slow disk and beside a virus scanner.
const LOADING: Duration = Duration::from_secs(30);

/// Puts a program's last words into a message.
pub type Complaining = Box<dyn Fn(String) -> Message + Send>;

pub struct Resident {
    job: Job,
    requests: Sender<String>,
    replies: Receiver<()>,
    has_answered: bool,
    complaining: Complaining,
    wav: ScratchWav,
}

impl Resident {
    pub fn start(mut command: Command, complaining: Complaining) -> Result<Resident, Unheard> {
        let wav = scratch_wav()?;
        let mut job = Job::start(command.env("CUBESIGHT_WAV", &wav.0), Stdio::piped(), Stdio::piped())?;
        let (mut input, output) = job.pipes().expect("both were asked for");
        let ((requests, asked), (answered, replies)) = (mpsc::channel::<String>(), mpsc::channel());
        // On a thread, so that a program that neither reads nor writes blocks nobody.
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n');
            asked.iter().try_for_each(|request| {
                input.write_all(format!("{request}\n").as_bytes()).ok()?;
                lines.next()?.ok()?;
                answered.send(()).ok()
            })
        });
        Ok(Resident { job, requests, replies, has_answered: false, complaining, wav })
    }

    pub fn wav(&self) -> &Path {
        &self.wav.0
    }

    /// Waits for the answer to one line. After an error it is of no more use.
    pub fn ask(&mut self, line: &str, length: Duration, wait: Wait) -> Result<(), Unheard> {
        // If it has ended, that shows below.
        let _ = self.requests.send(line.to_owned());
        let length = if self.has_answered { length } else { length + LOADING };
        match self.job.wait_unless(|| self.replies.try_recv().is_ok(), length, wait)? {
            Some(ended) => Err(Unheard::because((self.complaining)(ended.complaint()))),
            None => {
                self.has_answered = true;
                Ok(())
            }
        }
    }
}
