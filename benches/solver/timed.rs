//! Running a process and learning what it cost.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

pub struct Timed {
    /// User and system seconds.
    pub cpu: f64,
    pub wall: f64,
    /// With the mapped tables.
    pub peak_megabytes: f64,
    pub output: String,
}

/// Input and output are files, so that this process takes no core while the other runs.
#[allow(clippy::zombie_processes, reason = "wait4 reaps the child, and tells what it used")]
pub fn time(command: &mut Command, input: &str) -> Timed {
    let folder = tempfile::tempdir().unwrap();
    let [input_path, output_path] = ["input", "output"].map(|name| folder.path().join(name));
    fs::write(&input_path, input).unwrap();
    command.stdin(File::open(&input_path).unwrap()).stdout(File::create(&output_path).unwrap());
    let started = Instant::now();
    let child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut status = 0;
    // SAFETY: all zeroes are a valid `rusage`, and both pointers are to live locals.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert!(libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) > 0);
        usage
    };
    let (wall, output) = (started.elapsed().as_secs_f64(), fs::read_to_string(output_path).unwrap());
    assert_eq!(status, 0, "{command:?} failed: {:?}", output.lines().last());
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let peak_bytes = usage.ru_maxrss as f64 * if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Timed {
        cpu: seconds(usage.ru_utime) + seconds(usage.ru_stime),
        wall,
        peak_megabytes: peak_bytes / 1e6,
        output,
    }
}
