//! Running a program that makes sound, and stopping it in mid-word.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::desktop::interrupt::LastDuty;
use crate::words::{Failure, Kind, Message, ToMessage, message};

/// What a program may take to start, beyond the time of its sound. A natural voice loads in a second or two.
const PATIENCE: Duration = Duration::from_secs(10);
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
    /// The program did not end.
    Hung(Failure),
}

impl Unheard {
    pub fn because(message: Message) -> Unheard {
        Unheard::Failed(Failure::new(Kind::Speech, message))
    }
}

impl From<io::Error> for Unheard {
    fn from(error: io::Error) -> Unheard {
        Unheard::because(message!("speech-no-temporary-file", error))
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
        last.map_or(self.status.to_string(), |line| line.chars().take(200).collect())
    }
}

/// Runs `command` with `text` as its standard input, so that no text is ever read as an option.
/// `length` is the longest that its sound can be.
pub fn run(command: &mut Command, text: &str, length: Duration, wait: Wait) -> Result<Ended, Unheard> {
    // Files and not pipes: a program that doesn't read, or says too much, then blocks nobody.
    let (mut input, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    writeln!(input, "{text}")?;
    input.rewind()?;
    command.stdin(input).stdout(Stdio::null()).stderr(errors.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);

    let name = Path::new(command.get_program()).to_message();
    let mut child =
        command.spawn().map_err(|error| Unheard::because(message!("speech-unstartable", name, error)))?;
    // In a group of its own, it does not get the terminal's Ctrl-C.
    let leader = child.id();
    let _duty = LastDuty::new(move || end_group(leader));
    let (started, patience) = (Instant::now(), PATIENCE + length);
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Ended { status, stderr: end_of(&mut errors)? });
        }
        if !wait(POLL) {
            stop(child);
            return Err(Unheard::Interrupted);
        }
        if started.elapsed() > patience {
            stop(child);
            return Err(Unheard::Hung(Failure::new(
                Kind::Speech,
                message!("speech-hung", name, seconds = patience.as_secs()),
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
    end_group(child.id());
    let _ = child.kill();
    let _ = child.wait();
}

fn end_group(leader: u32) {
    #[cfg(unix)]
    // SAFETY: `killpg` takes no pointers. It is called only while `run` has the group's leader as its
    // child, so the number is still that group's.
    unsafe {
        libc::killpg(leader as libc::pid_t, libc::SIGKILL);
    }
    let _ = leader;
}
