//! Running a program that makes sound, and stopping it in mid-word.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::failure::{Failure, Kind, printable, printable_path};

/// No sentence of ours takes this long, even at the slowest rate.
const PATIENCE: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(4);

/// Sleeps for up to the given time, and tells whether the work is still wanted.
pub type Wait<'a> = &'a dyn Fn(Duration) -> bool;

/// For work that nothing interrupts.
pub fn uninterrupted(time: Duration) -> bool {
    std::thread::sleep(time);
    true
}

/// Why something was not heard.
#[derive(Debug)]
pub enum Unheard {
    Interrupted,
    Failed(Failure),
}

impl Unheard {
    pub fn because(message: impl Into<String>) -> Unheard {
        Unheard::Failed(Failure::new(Kind::Speech, message))
    }
}

impl From<io::Error> for Unheard {
    fn from(error: io::Error) -> Unheard {
        Unheard::because(format!("Speech needs a temporary file, and can't have one: {error}. Check TMPDIR."))
    }
}

/// How a program ended.
pub struct Ended {
    pub status: ExitStatus,
    pub stderr: String,
}

impl Ended {
    /// Its last words, or else its exit status.
    pub fn complaint(&self) -> String {
        let last = self.stderr.lines().map(str::trim).rfind(|line| !line.is_empty());
        last.map_or(self.status.to_string(), |line| printable(&line.chars().take(200).collect::<String>()))
    }
}

/// Runs `command` with `text` as its standard input, so that no text is ever read as an option.
pub fn run(command: &mut Command, text: &str, wait: Wait) -> Result<Ended, Unheard> {
    // Files and not pipes: a program that doesn't read, or says too much, then blocks nobody.
    let (mut input, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    writeln!(input, "{text}")?;
    input.rewind()?;
    command.stdin(input).stdout(Stdio::null()).stderr(errors.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);

    let name = printable_path(Path::new(command.get_program()));
    let mut child = command.spawn().map_err(|error| {
        Unheard::because(format!(
            "The program {name} can't be started: {error}. Check that it runs by itself."
        ))
    })?;
    let started = Instant::now();
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Ended { status, stderr: end_of(&mut errors)? });
        }
        if !wait(POLL) {
            stop(child);
            return Err(Unheard::Interrupted);
        }
        if started.elapsed() > PATIENCE {
            stop(child);
            return Err(Unheard::because(format!(
                "The program {name} did not finish one sentence in {} seconds. Check that it runs by itself.",
                PATIENCE.as_secs()
            )));
        }
    }
}

fn end_of(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(file.metadata()?.len().saturating_sub(8192)))?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Ends the program and, since it may be a script, all that it started.
fn stop(mut child: Child) {
    #[cfg(unix)]
    // SAFETY: `killpg` takes no pointers. The child leads its own group and has not been reaped, so
    // its number is still that group's.
    unsafe {
        libc::killpg(child.id() as libc::pid_t, libc::SIGKILL);
    }
    let _ = child.kill();
    let _ = child.wait();
}
