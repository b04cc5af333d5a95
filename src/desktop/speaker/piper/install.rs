//! Installing Piper and a voice, and removing them.
//!
//! All is made and tried in a draft folder, nothing that works is replaced, and the setting is written
//! last. So the old voice goes on working wherever an install stops.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::source::{Offer, Source};
use super::{PiperFolder, config_of, script};
use crate::desktop::files::is_absent;
use crate::desktop::files::settings::{self, Setting};
use crate::desktop::interrupt::LastDuty;
use crate::desktop::programs;
use crate::desktop::speaker::{Voice, job, try_voice};
use crate::store::settings::SYSTEM_VOICE;
use crate::words::{Failure, Kind, Language, Message, message};

const REQUIREMENT: &str = "piper-tts>=1.8,<2";
/// On disk with its libraries, on Linux.
pub const PIPER_BYTES: u64 = 230_000_000;
const FETCH: &str = include_str!("fetch.py");
/// Each step has time-outs of its own, so this only ends one that is stuck.
const LONGEST_STEP: Duration = Duration::from_secs(4 * 3600);
const POLL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    InstallingPiper,
    Fetching,
    /// Bytes so far.
    Fetched(u64),
    Trying,
}

pub struct Installation {
    folder: PiperFolder,
    source: Source,
    has_piper: bool,
    has_voice: bool,
}

impl Installation {
    /// Finds out what is lacking. It changes nothing, and uses no network.
    pub fn plan(source: Source) -> Result<Installation, Failure> {
        // Settings that could not be changed are better known before the download.
        settings::load()?;
        let folder = PiperFolder::usual()?;
        let name = source.name();
        let has_voice = folder.model(name).is_file() && try_voice(&folder.speaking(name)).is_ok();
        let loads = || run(&mut script(&folder.python(), "import piper"), &|| {}, Message::Text).is_ok();
        Ok(Installation { has_piper: has_voice || loads(), has_voice, folder, source })
    }

    pub fn name(&self) -> &str {
        self.source.name()
    }

    /// Once it has been carried out.
    pub fn speaks_the_language_in_use(&self) -> bool {
        self.folder.can_speak(self.name(), Language::current())
    }

    pub fn fetches_piper(&self) -> bool {
        !self.has_piper
    }

    pub fn fetched_voice(&self) -> Option<&'static Offer> {
        if let (Source::Hub(offer), false) = (&self.source, self.has_voice) { Some(offer) } else { None }
    }

    pub fn carry_out(&self, report: &dyn Fn(Progress)) -> Result<Voice, Failure> {
        let _lock = lock(&self.folder)?;
        if !self.has_voice {
            let draft = PiperFolder(self.folder.path().join("draft"));
            let abandoned = draft.clone();
            let _duty = LastDuty::new(move || _ = remove(abandoned.path()));
            let made = self.make(&draft, report);
            // What stays is cleared by the next install.
            let _ = remove(draft.path());
            made?;
        }
        settings::keep(Setting::Voice(Some(self.name().to_owned())))?;
        Ok(self.folder.speaking(self.name()))
    }

    fn make(&self, draft: &PiperFolder, report: &dyn Fn(Progress)) -> Result<(), Failure> {
        let (name, unwritable) = (self.name(), |error| unwritable(&self.folder, &error));
        remove(draft.path()).and_then(|()| fs::create_dir_all(draft.voice(name))).map_err(unwritable)?;
        let piper = if self.has_piper { &self.folder } else { draft };
        if !self.has_piper {
            report(Progress::InstallingPiper);
            install_piper(draft)?;
        }
        let model = draft.model(name);
        match &self.source {
            Source::Hub(offer) => fetch(offer, &piper.python(), &model, report)?,
            Source::File { model: weights, config, .. } => {
                fs::write(&model, weights).and(fs::write(config_of(&model), config)).map_err(unwritable)?;
            }
        }
        report(Progress::Trying);
        try_model(&piper.python(), &model)?;
        // After a power cut, the setting must not name a voice that never reached the disk.
        let sync = |file| File::options().append(true).open(file)?.sync_all();
        sync(config_of(&model)).and(sync(model)).map_err(unwritable)?;
        if !self.has_piper {
            replace(&self.folder.environment(), &draft.environment()).map_err(unwritable)?;
        }
        replace(&self.folder.voice(name), &draft.voice(name)).map_err(unwritable)
    }
}

/// Goes back to the system's voice. What is installed stays.
pub fn use_system_voice() -> Result<(), Failure> {
    let has_command = settings::load()?.speech.command.is_some();
    settings::keep(Setting::Voice(has_command.then(|| SYSTEM_VOICE.to_owned())))
}

/// Removes Piper and all voices. False if there were none.
pub fn uninstall() -> Result<bool, Failure> {
    if settings::load()?.speech.voice().is_some_and(|name| name != SYSTEM_VOICE) {
        settings::keep(Setting::Voice(None))?;
    }
    let folder = PiperFolder::usual()?;
    let is_there = folder.path().exists();
    if is_there {
        drop(lock(&folder)?);
        remove(folder.path()).map_err(|error| unwritable(&folder, &error))?;
    }
    Ok(is_there)
}

fn install_piper(draft: &PiperFolder) -> Result<(), Failure> {
    let (program, package) =
        if cfg!(windows) { ("python", "Python.Python.3.12") } else { ("python3", "python3") };
    let install = programs::install_command(package);
    let no_python = || Failure::new(Kind::Io, message!("voice-no-python", install));
    let mut venv = Command::new(programs::find(program).ok_or_else(no_python)?);
    venv.args(["-I", "-m", "venv"]).arg(draft.environment());
    run(&mut venv, &|| {}, |complaint| message!("voice-no-environment", complaint, install))?;
    let mut pip = Command::new(draft.python());
    pip.args(["-I", "-m", "pip", "install", "--no-input", "--disable-pip-version-check"]);
    run(pip.args(["--prefer-binary", REQUIREMENT]), &|| {}, |complaint| message!("voice-no-piper", complaint))
}

fn fetch(offer: &Offer, python: &Path, model: &Path, report: &dyn Fn(Progress)) -> Result<(), Failure> {
    report(Progress::Fetching);
    let watch = || report(Progress::Fetched(model.metadata().map_or(0, |found| found.len())));
    let files = [(offer.address() + ".json", config_of(model)), (offer.address(), model.to_owned())];
    files.iter().try_for_each(|(address, file)| {
        let failed = |complaint| message!("voice-not-fetched", address, complaint);
        run(script(python, FETCH).arg(address).arg(file), &watch, failed)
    })
}

fn try_model(python: &Path, model: &Path) -> Result<(), Failure> {
    let mut command = super::command(python, model, 1.0);
    let wav = job::scratch_wav().map_err(job::Unheard::from)?;
    let ended = job::run(command.env("CUBESIGHT_WAV", &wav.0), "Cube.", LONGEST_STEP, &job::uninterrupted)?;
    if !ended.status.success() {
        return Err(Failure::new(Kind::Speech, message!("voice-unfit", complaint = ended.complaint())));
    }
    Ok(())
}

/// `watch` is called now and then meanwhile.
fn run(command: &mut Command, watch: &dyn Fn(), failed: impl Fn(String) -> Message) -> Result<(), Failure> {
    let ended = job::run(command, "", LONGEST_STEP, &|_| {
        watch();
        job::uninterrupted(POLL)
    })?;
    if ended.status.success() { Ok(()) } else { Err(Failure::new(Kind::Io, failed(ended.complaint()))) }
}

/// The system releases it however the process ends.
fn lock(folder: &PiperFolder) -> Result<File, Failure> {
    let file = fs::create_dir_all(folder.path()).and_then(|()| File::create(folder.path().join("lock")));
    let file = file.map_err(|error| unwritable(folder, &error))?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(Failure::new(Kind::Io, message!("voice-install-running"))),
        _ => Ok(file),
    }
}

fn replace(broken: &Path, new: &Path) -> io::Result<()> {
    remove(broken)?;
    broken.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(new, broken)
}

fn remove(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

fn unwritable(folder: &PiperFolder, error: &io::Error) -> Failure {
    Failure::new(Kind::Io, message!("voice-unwritable", folder = folder.path(), error))
}
