//! Playing a sound through whichever player the system has.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::job::{self, Unheard, Wait};
use super::sound::Sound;
use crate::desktop::interrupt::LastDuty;
use crate::desktop::programs;
use crate::words::message;

/// Programs and their options, best first. The file's name follows.
const PLAYERS: [(&str, &[&str]); 5] = [
    ("afplay", &[]),
    ("paplay", &[]),
    ("pw-play", &[]),
    ("aplay", &["-q"]),
    ("ffplay", &["-nodisp", "-autoexit", "-loglevel", "error"]),
];
const WINDOWS_PLAYER: &str = "(New-Object Media.SoundPlayer $env:CUBESIGHT_WAV).PlaySync()";

/// The players that are installed. One may be there without its sound server, so all are kept.
pub struct Players(Vec<(PathBuf, &'static [&'static str])>);

impl Players {
    pub fn find() -> Players {
        let windows: [(&str, &[&str]); 1] = [("powershell", &["-NoProfile", "-Command", WINDOWS_PLAYER])];
        let known = if cfg!(windows) { &windows[..] } else { &PLAYERS[..] };
        Players(known.iter().filter_map(|&(name, options)| Some((programs::find(name)?, options))).collect())
    }

    /// Plays through the first player that works, which is tried first from then on.
    pub fn play(&mut self, sound: &Sound, wait: Wait) -> Result<(), Unheard> {
        let file = scratch_wav()?;
        std::fs::write(&file.0, sound.to_wav())?;
        let mut complaint = None;
        for _ in 0..self.0.len() {
            let (program, options) = &self.0[0];
            let mut command = Command::new(program);
            command.args(*options);
            if cfg!(windows) {
                command.env("CUBESIGHT_WAV", &file.0);
            } else {
                command.arg(&file.0);
            }
            let ended = job::run(&mut command, "", sound.length(), wait)?;
            // ffplay ends well whatever happens, and is silent only if all went well.
            if ended.status.success() && (!program.ends_with(Path::new("ffplay")) || ended.stderr.is_empty())
            {
                return Ok(());
            }
            complaint.get_or_insert(ended.complaint());
            self.0.rotate_left(1);
        }
        Err(match complaint {
            Some(complaint) => no_sound_device(&complaint),
            None => Unheard::because(message!(
                "sound-no-player",
                install = programs::install_command("alsa-utils")
            )),
        })
    }
}

/// An empty file that is removed when dropped. It is closed, since Windows lets nobody else write an open one.
pub fn scratch_wav() -> std::io::Result<(tempfile::TempPath, LastDuty)> {
    let file = tempfile::Builder::new().prefix("cubesight-").suffix(".wav").tempfile()?.into_temp_path();
    let path = file.to_path_buf();
    Ok((file, LastDuty::new(move || _ = std::fs::remove_file(&path))))
}

pub fn no_sound_device(complaint: &str) -> Unheard {
    Unheard::because(message!("sound-no-device", complaint))
}
