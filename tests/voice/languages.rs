//! The voice follows the language, and none reads another's.

use std::fs;

use crate::shop::Shop;
use crate::support::Home;
use crate::{add_program, path_with, seconds_of_speech, solve};

const LOGGING: &str = "echo \"$1 $2\" >>voices; /bin/cat >>heard";

#[test]
fn espeak_gets_the_languages_voice_and_kana_for_kanji() {
    for (code, voice) in [("de", "de"), ("pt", "pt-br"), ("zh", "cmn-latn-pinyin"), ("ja", "ja")] {
        let home = Home::new();
        let path = path_with(&home, &[("espeak-ng", LOGGING)]);
        assert_eq!(solve(&home, &["--speak", "--lang", code], &[("PATH", &path)]).code, 0);
        let [voices, heard] = ["voices", "heard"].map(|name| fs::read_to_string(home.path(name)).unwrap());
        assert!(voices.lines().all(|line| line == format!("-v {voice}")), "{voices}");
        assert_eq!(heard.contains(|sign| ('\u{4e00}'..='\u{9fff}').contains(&sign)), code == "zh", "{heard}");
    }
}

#[test]
fn the_real_espeak_has_a_voice_for_every_language() {
    let home = Home::new();
    for language in cubesight::internals::words::LANGUAGES {
        assert_eq!(solve(&home, &["--audio", "a.wav", "--lang", language.code], &[]).code, 0);
        assert!(seconds_of_speech(&home, "a.wav") > 3.0, "{language:?}");
    }
}

#[test]
fn a_voice_that_lacks_the_language_says_so_and_a_command_is_told_it() {
    let home = Home::new();
    let path = path_with(
        &home,
        &[("espeak-ng", "echo 'Error: The specified espeak-ng voice does not exist.' >&2; exit 1")],
    );
    let run = solve(&home, &["--speak"], &[("PATH", &path)]);
    assert!(run.code == 1 && run.stderr.contains("no English voice"), "{run:?}");
    solve(&home, &["--speak", "--lang", "it", "--speech-command", "sh -c 'echo {lang} >told'"], &[]);
    assert_eq!(fs::read_to_string(home.path("told")).unwrap(), "it\n");
}

#[test]
fn each_language_gets_its_own_natural_voice_or_else_the_systems() {
    let shop = Shop::with_voice();
    add_program(&shop.home, "espeak-ng", LOGGING);
    let speaker = |code: &str| {
        shop.take_log();
        assert_eq!(shop.run(&["check", "--scramble", "R", "--speak", "--lang", code]).code, 0);
        shop.take_log().lines().find_map(|line| line.strip_suffix(" loads")).map(str::to_owned)
    };
    assert_eq!(speaker("de"), None);
    assert_eq!(fs::read_to_string(shop.home.path("voices")).unwrap().lines().next(), Some("-v de"));

    assert_eq!(shop.run(&["voice", "install", "--yes", "--lang", "de"]).code, 0);
    assert!(shop.take_requests()[1].ends_with("/de/de_DE/thorsten/medium/de_DE-thorsten-medium.onnx"));
    assert_eq!(["de", "en", "ru"].map(speaker), [Some("thorsten".into()), Some("ljspeech".into()), None]);

    let run = shop.run(&["voice", "install", "--yes", "--lang", "ja"]);
    assert!(run.code == 1 && shop.take_requests().is_empty(), "{run:?}");
    let run = shop.run(&["voice", "install", "pl_PL-gosia-medium", "--yes"]);
    assert!(run.stderr.contains("another language") && !shop.take_log().contains("Hello"), "{run:?}");
}
