//! Speech on the real binary: sound files, speech commands and their settings, and what is said when
//! nothing can be heard.

#![cfg(all(feature = "cli", target_os = "linux"))]

mod everywhere;
mod installing;
mod languages;
mod loaded;
mod shop;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use cubesight::internals::desktop::programs;
use support::{BINARY, Home, Run};

const SOLVE: [&str; 5] = ["solve", "--scramble", "R U'", "--speech-pause", "0"];

fn solve(home: &Home, flags: &[&str], variables: &[(&str, &str)]) -> Run {
    Run::of(home.command(BINARY).args(SOLVE).args(flags).envs(variables.iter().copied()), b"")
}

/// A folder to be the whole `PATH`, with only these shell scripts in it.
fn path_with(home: &Home, scripts: &[(&str, &str)]) -> String {
    fs::create_dir(home.path("bin")).unwrap();
    scripts.iter().for_each(|(name, script)| add_program(home, name, script));
    home.path("bin").to_str().unwrap().to_owned()
}

fn add_program(home: &Home, name: &str, script: &str) {
    let file = home.path(&format!("bin/{name}"));
    fs::write(&file, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
}

fn write_settings(home: &Home, settings: &str) {
    fs::create_dir_all(home.path("config/cubesight")).unwrap();
    fs::write(home.path("config/cubesight/settings.toml"), settings).unwrap();
}

/// The seconds in which a sound file is loud.
fn seconds_of_speech(home: &Home, name: &str) -> f32 {
    let mut wav = hound::WavReader::open(home.path(name)).unwrap();
    let rate = wav.spec().sample_rate as f32;
    wav.samples::<i16>().filter(|sample| sample.as_ref().unwrap().unsigned_abs() > 300).count() as f32 / rate
}

#[test]
fn a_sound_file_needs_no_sound_device_and_follows_the_rate_and_the_style() {
    let home = Home::new();
    let record = |flags: &[&str]| {
        assert_eq!(solve(&home, &[&["--audio=-x y.wav"], flags].concat(), &[]).code, 0);
        seconds_of_speech(&home, "-x y.wav")
    };
    let usual = record(&[]);
    assert!(usual > 3.0, "{usual} s");
    assert!(record(&["--speech-rate", "300"]) < 0.7 * usual);
    assert!(record(&["--terse"]) < 0.7 * usual);
}

#[test]
fn the_grip_is_spoken_first_and_then_each_move() {
    let home = Home::new();
    assert_eq!(solve(&home, &["--speak", "--speech-command", "sh -c 'cat >>heard'"], &[]).code, 0);
    let heard = fs::read_to_string(home.path("heard")).unwrap();
    let places = ["white centre on top", "top layer to your left", "right layer downwards"]
        .map(|said| heard.find(said));
    assert!(places.is_sorted() && places[0].is_some(), "{heard}");
}

#[test]
fn the_flag_wins_over_the_environment_and_that_over_the_settings() {
    let home = Home::new();
    let signing = |name: &str| format!("sh -c 'echo {name} {{rate}} >voice'");
    write_settings(
        &home,
        &format!("version = 1\n[speech]\nrate = 200\ncommand = \"{}\"", signing("settings")),
    );
    let heard = |flags: &[&str], variable: &str| {
        solve(&home, &[&["--speak"], flags].concat(), &[("CUBESIGHT_SPEECH_COMMAND", variable)]);
        fs::read_to_string(home.path("voice")).unwrap()
    };
    assert_eq!(heard(&[], ""), "settings 200\n");
    assert_eq!(heard(&[], &signing("environment")), "environment 200\n");
    let flags = ["--speech-command", &signing("flag"), "--speech-rate", "99"];
    assert_eq!(heard(&flags, &signing("environment")), "flag 99\n");
}

#[test]
fn a_voice_that_writes_files_is_played_through_the_first_player_that_works() {
    let home = Home::new();
    let path = path_with(&home, &[("paplay", "exit 1"), ("aplay", "[ -s \"$2\" ] && echo played >>log")]);
    symlink(programs::find("espeak-ng").unwrap(), home.path("bin/natural")).unwrap();
    let run = solve(&home, &["--speak", "--speech-command", "natural --stdin -w {wav}"], &[("PATH", &path)]);
    assert_eq!(run.code, 0, "{run:?}");
    assert!(fs::read_to_string(home.path("log")).unwrap().lines().count() >= 3, "the grip and two moves");
}

#[test]
fn with_no_voice_or_sound_device_it_says_so_and_still_prints() {
    // What espeak-ng does on a machine with no sound card.
    let deaf = "echo 'ALSA lib pcm.c: Unknown PCM default' >&2; echo 'error: No such file or directory' >&2";
    for (scripts, cause) in
        [(&[][..], "No voice is installed"), (&[("espeak-ng", deaf)], "no working sound device")]
    {
        let home = Home::new();
        let path = path_with(&home, scripts);
        let run = solve(&home, &["--speak"], &[("PATH", &path)]);
        assert!(run.code == 1 && run.stdout.contains("U R'") && run.stderr.contains(cause), "{run:?}");
        let run = solve(&home, &["--speak", "--json"], &[("PATH", &path)]);
        assert_eq!(run.fault_kinds(), ["speech"]);
        assert_eq!(run.json_lines()[0]["solution"], "U R'");
    }
}

#[test]
fn a_voice_that_fails_leaves_the_old_sound_file() {
    let home = Home::new();
    assert_eq!(solve(&home, &["--audio", "old.wav"], &[]).code, 0);
    let old = fs::read(home.path("old.wav")).unwrap();
    for (command, cause) in
        [("false {wav}", "failed"), ("true {wav}", "wrote no sound"), ("true", "writes no file")]
    {
        let run = solve(&home, &["--audio", "old.wav", "--speech-command", command], &[]);
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
        assert!(fs::read(home.path("old.wav")).unwrap() == old);
    }
}

#[test]
fn settings_of_a_newer_version_are_refused_only_when_they_are_needed() {
    let home = Home::new();
    write_settings(&home, "version = 7");
    assert_eq!(solve(&home, &[], &[]).code, 0);
    let run = solve(&home, &["--speak"], &[]);
    assert!(run.code == 1 && run.stderr.contains("settings.toml has version 7"), "{run:?}");
}
