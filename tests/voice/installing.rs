//! `cubesight voice`: asking first, installing, failing without harm, and going back.

use std::fs;
use std::io::Write;
use std::os::fd::{FromRawFd, OwnedFd};
use std::process::Stdio;
use std::ptr::{null, null_mut};

use crate::shop::{Hub, Shop, wait_for};
use crate::support::{BINARY, Home, Run};
use crate::{seconds_of_speech, write_settings};

const OTHER: [&str; 4] = ["voice", "install", "en_GB-cori-high", "--yes"];

fn settings(shop: &Shop) -> String {
    fs::read_to_string(shop.home.path("config/cubesight/settings.toml")).unwrap_or_default()
}

/// The exit code of an install at a terminal, where `answer` is typed.
fn answered_with(shop: &Shop, answer: &str) -> Option<i32> {
    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: both pointers are to live locals, and the two new descriptors get one owner each.
    let (mut keyboard, terminal) = unsafe {
        assert_eq!(libc::openpty(&mut keyboard, &mut terminal, null_mut(), null(), null()), 0);
        (fs::File::from_raw_fd(keyboard), OwnedFd::from_raw_fd(terminal))
    };
    keyboard.write_all(answer.as_bytes()).unwrap();
    shop.command(BINARY).args(["voice", "install"]).stdin(terminal).output().unwrap().status.code()
}

#[test]
fn size_and_licence_come_first_and_nothing_is_fetched_without_a_yes() {
    let shop = Shop::new();
    let run = shop.run(&["voice", "install"]);
    assert_eq!(run.code, 1);
    for words in ["64 MB", "public domain", "GPL", "rhasspy/piper-voices", "--yes"] {
        assert!(run.stderr.contains(words), "{words}: {run:?}");
    }
    assert_eq!([answered_with(&shop, "n\n"), answered_with(&shop, "\n")], [Some(0); 2]);
    assert!(shop.take_requests().is_empty() && !shop.home.path("data").exists());

    assert_eq!(answered_with(&shop, "Y\n"), Some(0));
    let model = "/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx";
    assert_eq!(shop.take_requests(), [format!("{model}.json"), model.to_owned()]);
}

#[test]
fn an_install_plays_a_sample_and_keeps_the_voice_beside_the_owners_settings() {
    let shop = Shop::new();
    let own = "[speech]\n# My old voice\ncommand = \"old {wav}\"\n";
    write_settings(&shop.home, own);
    let answer = shop.run(&["voice", "install", "--yes", "--json"]).json();
    assert_eq!((&answer["voice"], &answer["played"]), (&"en_US-ljspeech-medium".into(), &true.into()));
    assert!(shop.log().contains("my new voice") && shop.log().ends_with("played\n"), "{}", shop.log());
    assert!(settings(&shop).contains(own), "{}", settings(&shop));
    assert_eq!(shop.speaker(), "ljspeech");
    assert!(shop.run(&["doctor", "voice"]).stdout.contains("Piper en_US-ljspeech-medium speaks"));
}

#[test]
fn a_failed_install_names_the_cause_and_leaves_the_old_voice() {
    let shop = Shop::with_voice();
    for (hub, cause) in
        [(Hub::Lacks, "404"), (Hub::BreaksOff, "bytes arrived"), (Hub::ServesRubbish, "no model")]
    {
        shop.set_hub(hub);
        let run = shop.run(&OTHER);
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
        assert!(!shop.home.path("data/cubesight/voice/draft").exists());
        assert_eq!(shop.speaker(), "ljspeech", "{hub:?}");
    }
    shop.set_hub(Hub::Serves);
    assert_eq!(shop.run(&OTHER).code, 0);
    assert_eq!(shop.speaker(), "cori");
}

#[test]
fn without_python_or_piper_the_remedy_is_named_and_no_setting_is_kept() {
    let shop = Shop::new();
    for (lacking, cause) in
        [("wheel.py", "pip could not"), ("pip.py", "virtual environment"), ("bin/python3", "needs Python")]
    {
        fs::remove_file(shop.home.path(lacking)).unwrap();
        let run = shop.run(&OTHER);
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
        assert!(settings(&shop).is_empty() && shop.take_requests().is_empty());
    }
}

#[test]
fn an_install_that_is_interrupted_or_killed_leaves_the_old_voice_and_can_be_run_again() {
    let shop = Shop::with_voice();
    shop.set_hub(Hub::Stalls);
    for signal in [libc::SIGINT, libc::SIGKILL] {
        let mut install = shop.command(BINARY).args(OTHER).stderr(Stdio::null()).spawn().unwrap();
        wait_for(|| shop.take_requests().iter().any(|path| path.ends_with(".onnx")));
        assert!(shop.run(&OTHER).stderr.contains("Another install"));
        // SAFETY: `kill` takes no pointers, and the child has not been waited for.
        unsafe { libc::kill(install.id() as libc::pid_t, signal) };
        assert!(!install.wait().unwrap().success());
        assert_eq!(shop.home.path("data/cubesight/voice/draft").exists(), signal == libc::SIGKILL);
        assert_eq!(shop.speaker(), "ljspeech");
    }
    shop.set_hub(Hub::Serves);
    assert_eq!(shop.run(&OTHER).code, 0);
    assert_eq!(shop.speaker(), "cori");
}

#[test]
fn a_voice_file_is_copied_with_no_download_and_a_bad_one_is_refused() {
    let shop = Shop::with_voice();
    let (file, config) = ("-my $(voice).onnx", "-my $(voice).onnx.json");
    let install = |given: &str| shop.run(&["voice", "install", "--", given]);
    assert!(install(file).stderr.contains("neither a file nor a voice"));
    fs::write(shop.home.path(file), "model mine").unwrap();
    assert!(install(file).stderr.contains("beside it"));
    fs::write(shop.home.path(config), "{}").unwrap();
    assert_eq!(install(config).code, 0);
    fs::write(shop.home.path(file), "half a model").unwrap();
    assert!(install(file).stderr.contains("can't speak with this voice"));
    assert_eq!(shop.speaker(), "mine");
    assert!(shop.take_requests().is_empty());
}

#[test]
fn a_broken_install_is_named_and_mended() {
    let shop = Shop::with_voice();
    let folder = shop.home.path("data/cubesight/voice");
    fs::write(folder.join("voices/en_US-ljspeech-medium/voice.onnx"), "rot").unwrap();
    for cause in ["no model", "is not installed"] {
        let run = shop.run(&["solve", "--scramble", "R", "--speak"]);
        assert!(run.stdout.contains("R'") && run.stderr.contains(cause), "{run:?}");
        assert!(run.stderr.contains("cubesight voice install"), "{run:?}");
        assert_eq!(shop.run(&["voice", "install", "-y"]).code, 0);
        assert_eq!(shop.speaker(), "ljspeech");
        fs::remove_file(folder.join("piper/bin/python")).unwrap();
    }
}

#[test]
fn there_is_a_way_back_to_the_systems_voice_and_forth_again_with_no_download() {
    let shop = Shop::with_voice();
    let in_use = || shop.home.run(&["voice", "--json"]).json()["voice"].as_str().unwrap().to_owned();
    for own in ["", "command = \"sh\"\n"] {
        write_settings(&shop.home, &(settings(&shop) + own));
        assert_eq!(shop.run(&["voice", "system"]).code, 0);
        assert_eq!(in_use(), "the system's voice");
        assert_eq!(shop.run(&["voice", "install"]).code, 0);
        assert_eq!(in_use(), "Piper en_US-ljspeech-medium");
    }
    assert!(shop.take_requests().is_empty());
    assert_eq!(shop.run(&["voice", "remove", "--json"]).json()["removed"], true);
    assert_eq!(in_use(), "sh");
    assert!(!shop.home.path("data/cubesight/voice").exists());
}

#[test]
fn settings_that_cannot_be_read_stop_an_install_before_it_begins() {
    let shop = Shop::new();
    write_settings(&shop.home, "version = 9");
    assert!(shop.run(&OTHER).stderr.contains("has version 9"));
    assert!(shop.take_requests().is_empty() && settings(&shop) == "version = 9");
}

#[test]
#[ignore = "downloads Piper and a voice"]
fn the_real_piper_is_installed_and_reads_a_solution() {
    let home = Home::new();
    let run = Run::of(home.command(BINARY).args(["voice", "install", "--yes", "--no-speak"]), b"");
    assert_eq!(run.code, 0, "{run:?}");
    assert!(home.run(&["doctor", "voice"]).stdout.contains("Piper en_US-ljspeech-medium speaks"));
    assert_eq!(home.run(&["solve", "--scramble", "R U", "--audio", "moves.wav"]).code, 0);
    assert!(seconds_of_speech(&home, "moves.wav") > 4.0);
}
