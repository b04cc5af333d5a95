//! Playing a sound through whichever player the system has.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::job::{self, Unheard, Wait, scratch_wav};
use super::resident::Resident;
use super::sound::Sound;
use super::system;
use crate::desktop::programs;
use crate::words::{Message, message};

struct Player {
    name: &'static str,
    /// The file's name follows these.
    options: &'static [&'static str],
    /// Whether it always goes through a sound server, which lets others play at the same time.
    mixes: bool,
}

/// The best comes first.
const PLAYERS: [Player; 5] = [
    Player { name: "afplay", options: &[], mixes: true },
    Player { name: "paplay", options: &[], mixes: true },
    Player { name: "pw-play", options: &[], mixes: true },
    Player { name: "aplay", options: &["-q"], mixes: false },
    Player { name: "ffplay", options: &["-nodisp", "-autoexit", "-loglevel", "error"], mixes: false },
];
const POWERSHELL: [Player; 1] = [Player { name: "powershell", options: &[], mixes: true }];
/// What Windows may still have to play when a sound's time is over.
const WINDOWS_LAG: Duration = Duration::from_millis(100);

pub struct Players {
    /// One may be there without its sound server, so all are kept.
    installed: Vec<(PathBuf, &'static Player)>,
    powershell: Option<Resident>,
}

impl Players {
    pub fn find() -> Players {
        let known = if cfg!(windows) { &POWERSHELL[..] } else { &PLAYERS[..] };
        let installed = known.iter().filter_map(|player| Some((programs::find(player.name)?, player)));
        Players { installed: installed.collect(), powershell: None }
    }

    /// Only those that share the device, if there are any.
    pub fn that_mix(mut self) -> Option<Players> {
        self.installed.retain(|(_, player)| player.mixes);
        (!self.installed.is_empty()).then_some(self)
    }

    /// Plays a moment of silence, which shows whether anything would be heard.
    pub fn try_out(&mut self, wait: Wait) -> Result<(), Unheard> {
        self.play(&Sound::silence(Duration::from_millis(50)), wait)
    }

    /// Plays through the first player that works, which is tried first from then on.
    pub fn play(&mut self, sound: &Sound, wait: Wait) -> Result<(), Unheard> {
        if cfg!(windows) && !self.installed.is_empty() {
            return self.play_in_powershell(sound, wait);
        }
        let file = scratch_wav()?;
        std::fs::write(&file.0, sound.to_wav())?;
        let mut complaint = None;
        for _ in 0..self.installed.len() {
            let (program, player) = &self.installed[0];
            let mut command = Command::new(program);
            let ended = job::run(command.args(player.options).arg(&file.0), "", sound.length(), wait)?;
            // ffplay ends well whatever happens, and is silent only if all went well.
            if ended.status.success() && (player.name != "ffplay" || ended.stderr.is_empty()) {
                return Ok(());
            }
            complaint.get_or_insert(ended.complaint());
            self.installed.rotate_left(1);
        }
        Err(Unheard::because(match complaint {
            Some(complaint) => no_sound_device(complaint),
            None => message!("sound-no-player", install = programs::install_command("alsa-utils")),
        }))
    }

    fn play_in_powershell(&mut self, sound: &Sound, wait: Wait) -> Result<(), Unheard> {
        let command = system::powershell(&self.installed[0].0, system::WINDOWS_PLAYER);
        let start = || Resident::start(command, Box::new(no_sound_device));
        let mut powershell = self.powershell.take().map_or_else(start, Ok)?;
        std::fs::write(powershell.wav(), sound.to_wav())?;
        powershell.ask("play", Duration::ZERO, &job::uninterrupted)?;
        let is_wanted = wait(sound.length() + WINDOWS_LAG);
        powershell.ask("stop", Duration::ZERO, &job::uninterrupted)?;
        self.powershell = Some(powershell);
        is_wanted.then_some(()).ok_or(Unheard::Interrupted)
    }
}

pub fn no_sound_device(complaint: String) -> Message {
    message!("sound-no-device", complaint)
}
