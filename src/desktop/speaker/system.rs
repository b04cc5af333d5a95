//! What the voices of macOS and Windows need. Each would read English in the system's own language.

use std::path::Path;
use std::process::{Command, Stdio};

/// A resident voice. It is a constant, so that neither the text nor a file's name is ever read as code.
pub const WINDOWS_VOICE: &str = "Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    if ($voice.Voice.Culture.TwoLetterISOLanguageName -ne 'en') { \
        $voice.GetInstalledVoices() | \
        Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq 'en' } | \
        Select-Object -First 1 | ForEach-Object { $voice.SelectVoice($_.VoiceInfo.Name) } }; \
    $voice.Rate = [int]$env:CUBESIGHT_RATE; \
    $lines = New-Object IO.StreamReader([Console]::OpenStandardInput()); \
    while ($null -ne ($line = $lines.ReadLine())) { \
        $voice.SetOutputToWaveFile($env:CUBESIGHT_WAV); $voice.Speak($line); $voice.SetOutputToNull(); \
        [Console]::Out.WriteLine() }";

/// A resident player. It starts the sound for the line `play`, and stops it for any other.
pub const WINDOWS_PLAYER: &str = "$lines = New-Object IO.StreamReader([Console]::OpenStandardInput()); \
    while ($null -ne ($line = $lines.ReadLine())) { \
        $player = New-Object Media.SoundPlayer $env:CUBESIGHT_WAV; \
        if ($line -eq 'play') { $player.Play() } else { $player.Stop() }; \
        [Console]::Out.WriteLine() }";

pub fn powershell(program: &Path, script: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["-NoProfile", "-NonInteractive", "-InputFormat", "None", "-Command"]);
    // Otherwise it goes on after an error, and ends well.
    command.arg(format!("$ErrorActionPreference = 'Stop'; {script}"));
    command
}

/// The voice that `say` is to use. `None` on an English system, whose owner's choice stands.
pub fn english_voice_of(say: &Path) -> Option<String> {
    if std::env::var("LANG").is_ok_and(|language| language.starts_with("en")) {
        return None;
    }
    let listed = Command::new(say).args(["-v", "?"]).stdin(Stdio::null()).output().ok()?;
    english_voice_in(&String::from_utf8_lossy(&listed.stdout))
}

fn english_voice_in(listing: &str) -> Option<String> {
    // The list begins with jokes, such as Albert and Bad News.
    const SERIOUS: [&str; 4] = ["Samantha", "Alex", "Daniel", "Karen"];
    let english = listing.lines().filter_map(|line| {
        let (name, language) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
        language.starts_with("en_").then_some(name.trim_end())
    });
    let rank = |name: &&str| SERIOUS.iter().position(|it| name.starts_with(it)).unwrap_or(SERIOUS.len());
    english.min_by_key(rank).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_serious_english_voice_is_preferred_and_any_english_one_will_do() {
        let voices = [
            "Anna                de_DE    # Hallo! Ich heiße Anna.",
            "Bad News            en_US    # Hello! My name is Bad News.",
            "Daniel (English (UK)) en_GB    # Hello! My name is Daniel.",
        ];
        let chosen = [1, 2, 3].map(|count| english_voice_in(&voices[..count].join("\n")));
        assert_eq!(chosen, [None, Some("Bad News".into()), Some("Daniel (English (UK))".into())]);
    }
}
