//! Running a program that makes sound, and stopping it in mid-word.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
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
#[derive(Clone, Debug)]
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
    let mut input = tempfile::tempfile()?;
    writeln!(input, "{text}")?;
    input.rewind()?;
    let ended = Job::start(command, input.into(), Stdio::null())?.wait_unless(|| false, length, wait)?;
    Ok(ended.expect("nothing else ends the wait"))
}

/// A running program. Dropping this ends it and, since it may be a script, all that it started.
pub struct Job {
    child: Child,
    name: Message,
    errors: File,
    /// `None` once it has ended by itself.
    duty: Option<LastDuty>,
}

impl Job {
    pub fn start(command: &mut Command, input: Stdio, output: Stdio) -> Result<Job, Unheard> {
        let errors = tempfile::tempfile()?;
        command.stdin(input).stdout(output).stderr(errors.try_clone()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);

        let name = Path::new(command.get_program()).to_message();
        let child =
            command.spawn().map_err(|error| Unheard::because(message!("speech-unstartable", name, error)))?;
        // In a group of its own, it does not get the terminal's Ctrl-C.
        let leader = child.id();
        Ok(Job { child, name, errors, duty: Some(LastDuty::new(move || end_group(leader))) })
    }

    pub fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.child.stdin.take().zip(self.child.stdout.take())
    }

    /// Waits for its end. `None` if `is_done` comes first.
    pub fn wait_unless(
        &mut self,
        is_done: impl Fn() -> bool,
        length: Duration,
        wait: Wait,
    ) -> Result<Option<Ended>, Unheard> {
        let (started, patience) = (Instant::now(), PATIENCE + length);
        while !is_done() {
            if let Some(status) = self.child.try_wait()? {
                self.duty = None;
                return Ok(Some(Ended { status, stderr: end_of(&mut self.errors)? }));
            }
            if !wait(POLL) {
                return Err(Unheard::Interrupted);
            }
            if started.elapsed() > patience {
                let message = message!("speech-hung", name = self.name, seconds = patience.as_secs());
                return Err(Unheard::Hung(Failure::new(Kind::Speech, message)));
            }
        }
        Ok(None)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some(duty) = self.duty.take() {
            end_group(self.child.id());
            drop(duty);
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

pub type ScratchWav = (tempfile::TempPath, LastDuty);

/// An empty file that is removed when dropped. It is closed, since Windows lets nobody else write an open one.
pub fn scratch_wav() -> io::Result<ScratchWav> {
    let file = tempfile::Builder::new().prefix("cubesight-").suffix(".wav").tempfile()?.into_temp_path();
    let path = file.to_path_buf();
    Ok((file, LastDuty::new(move || _ = std::fs::remove_file(&path))))
}

fn end_of(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(file.metadata()?.len().saturating_sub(8192)))?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn end_group(leader: u32) {
    #[cfg(unix)]
    // SAFETY: `killpg` takes no pointers. It is called only while a `Job` has the group's leader as its
    // child, so the number is still that group's.
    unsafe {
        libc::killpg(leader as libc::pid_t, libc::SIGKILL);
    }
    let _ = leader;
}
