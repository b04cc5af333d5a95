//! Which language the program takes, and what stays the same in all.

use std::fs;

use cubesight::internals::words::LANGUAGES;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::support::{BINARY, Home, Run};

const TWISTED: &str = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

fn check(home: &Home, locale: &str, flags: &[&str]) -> Run {
    Run::of(home.command(BINARY).env("LC_ALL", locale).args(["check", TWISTED]).args(flags), b"")
}

#[test]
fn the_flag_wins_over_the_settings_and_those_over_the_locale() {
    let home = Home::new();
    let [english, german, polish, french] =
        ["en", "de", "pl", "fr"].map(|code| check(&home, "C", &["--lang", code]).stdout);
    assert!(english != german && german != polish && polish != french);
    assert_eq!(check(&home, "de_AT.UTF-8", &[]).stdout, german);
    assert_eq!(check(&home, "nl_NL.UTF-8", &[]).stdout, english);
    for (variables, expected) in [
        ([("LANGUAGE", "nl:de"), ("LC_ALL", "nl_NL.UTF-8")], &german),
        ([("LC_ALL", "C.UTF-8"), ("LANG", "de_DE.UTF-8")], &english),
    ] {
        assert_eq!(
            &Run::of(home.command(BINARY).envs(variables).args(["check", TWISTED]), b"").stdout,
            expected
        );
    }

    fs::create_dir_all(home.path("config/cubesight")).unwrap();
    fs::write(home.path("config/cubesight/settings.toml"), "language = \"pl\"").unwrap();
    assert_eq!(check(&home, "de_AT.UTF-8", &[]).stdout, polish);
    assert_eq!(check(&home, "de_AT.UTF-8", &["--lang", "fr"]).stdout, french);
    assert!(check(&home, "de_AT.UTF-8", &["--json"]).stdout.contains("One corner is twisted"));

    fs::write(home.path("config/cubesight/settings.toml"), "language = \"klingon\"").unwrap();
    let run = check(&home, "de_AT.UTF-8", &[]);
    assert!(run.stdout == german && run.stderr.contains("klingon") && run.stderr.contains("ja"), "{run:?}");
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let run = check(&Home::new(), "C", &["--lang", "nl"]);
    assert_eq!(run.code, 2);
    for code in ["en", "de", "es", "fr", "it", "ja", "pl", "pt", "ru", "zh"] {
        assert!(run.stderr.contains(&format!(" {code} (")), "{code}: {}", run.stderr);
    }
}

/// The same JSON with every sentence blanked.
fn without_sentences(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_sentences).collect(),
        Value::Object(fields) => {
            let is_sentence = |name: &str| ["message", "goal", "reason", "notes"].contains(&name);
            let blanked = |(name, inner): (&String, _)| {
                (name.clone(), if is_sentence(name) { Value::Null } else { without_sentences(inner) })
            };
            Value::Object(fields.iter().map(blanked).collect())
        }
        other => other.clone(),
    }
}

#[test]
fn every_method_is_taught_in_every_language_within_80_columns_and_its_json_keeps_its_shape() {
    let home = Home::new();
    for method in
        ["two-phase", "beginner", "cfop", "kertesz", "eight-step", "three-sequence", "thistlethwaite"]
    {
        let solve = ["solve", "--method", method, "--scramble", "R U F2 D' L B2 U R' F D2"];
        let english = home.run(&[&solve[..], &["--json"]].concat()).json();
        for language in &LANGUAGES[1..] {
            let run = |flags: &[&str]| home.run(&[&solve[..], &["--lang", language.code], flags].concat());
            assert_eq!(without_sentences(&run(&["--json"]).json()), without_sentences(&english));
            let printed = run(&[]);
            assert_eq!(printed.code, 0, "{printed:?}");
            let is_notation = |line: &str| {
                line.split_whitespace().rev().take(3).all(|word| word.parse::<cubesight::Moves>().is_ok())
            };
            for line in printed.stdout.lines().filter(|line| !is_notation(line)) {
                assert!(line.width() <= 80 && !line.contains(['{', '}']), "{language:?}: {line}");
            }
        }
    }
}
