//! What the voices of macOS and Windows need. Each would read any language as the system's own.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::words::Language;

/// A resident voice. It is a constant, so that neither the text nor a file's name is ever read as code.
pub const WINDOWS_VOICE: &str = "Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    if ($voice.Voice.Culture.TwoLetterISOLanguageName -ne $env:CUBESIGHT_LANGUAGE) { \
        $other = $voice.GetInstalledVoices() | \
        Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:CUBESIGHT_LANGUAGE } | \
        Sort-Object { $_.VoiceInfo.Culture.Name -eq 'zh-HK' } | Select-Object -First 1; \
        if ($null -eq $other) { [Console]::Error.WriteLine('The voice does not exist'); exit 1 }; \
        $voice.SelectVoice($other.VoiceInfo.Name) }; \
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

/// The voice that `say` is to use, if it has one for the language. On a system in that language it needs no name,
/// and the owner's choice stands.
pub fn voice_of(say: &Path, language: &Language) -> Option<Option<String>> {
    if sys_locale::get_locale().is_some_and(|locale| Language::named(&locale) == Some(language)) {
        return Some(None);
    }
    let listed = Command::new(say).args(["-v", "?"]).stdin(Stdio::null()).output().ok()?;
    voice_in(&String::from_utf8_lossy(&listed.stdout), language).map(Some)
}

fn voice_in(listing: &str, language: &Language) -> Option<String> {
    // The list has jokes too, such as Albert and Grandpa.
    const SERIOUS: [&str; 13] = [
        "Samantha", "Alex", "Daniel", "Karen", "Anna", "Mónica", "Thomas", "Alice", "Kyoko", "Zosia",
        "Luciana", "Milena", "Tingting",
    ];
    let fitting = listing.lines().filter_map(|line| {
        let (name, locale) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
        // That of Hong Kong is Cantonese.
        (Language::named(locale) == Some(language) && locale != "zh_HK").then_some(name.trim_end())
    });
    let rank = |name: &&str| SERIOUS.iter().position(|it| name.starts_with(it)).unwrap_or(SERIOUS.len());
    fitting.min_by_key(rank).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_serious_voice_is_preferred_and_only_one_of_the_language_will_do() {
        let voices = [
            "Anna                de_DE    # Hallo! Ich heiße Anna.",
            "Bad News            en_US    # Hello! My name is Bad News.",
            "Daniel (English (UK)) en_GB    # Hello! My name is Daniel.",
        ];
        let chosen = [1, 2, 3].map(|count| voice_in(&voices[..count].join("\n"), Language::english()));
        let others = ["de", "ja"].map(|code| voice_in(&voices.join("\n"), Language::named(code).unwrap()));
        assert_eq!(others, [Some("Anna".into()), None]);
        assert_eq!(chosen, [None, Some("Bad News".into()), Some("Daniel (English (UK))".into())]);
    }
}
