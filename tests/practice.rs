//! `practice` times solves, keeps every result and sums them up.

#![cfg(feature = "cli")]

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use cubesight::{Cube, Moves};
use serde_json::{Value, json};
use support::{BINARY, Home, Run, project};

const STORE: &str = "data/cubesight/practice.jsonl";
const FORMAT_1: &str = include_str!("formats/practice-1.jsonl");
const FORMAT_2: &str = include_str!("formats/practice-2.jsonl");

fn practice(home: &Home, args: &[&str]) -> Run {
    let run = home.run(&[&["practice"], args].concat());
    assert_eq!(run.code, 0, "{run:?}");
    run
}

fn attempts(home: &Home) -> Vec<Value> {
    practice(home, &["export", "--json"]).json()["attempts"].as_array().unwrap().clone()
}

fn home_with(store: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path(STORE).parent().unwrap()).unwrap();
    fs::write(home.path(STORE), store).unwrap();
    home
}

#[test]
fn the_timer_measures_from_enter_to_enter_and_a_killed_session_keeps_what_it_showed() {
    let home = Home::new();
    let mut command = home.command(BINARY);
    let mut child =
        command.args(["practice", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keys, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut event = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();

    let shown = event();
    let scramble: Moves = shown["scramble"].as_str().unwrap().parse().unwrap();
    assert_eq!(shown["facelets"], Cube::SOLVED.after(&scramble).to_string());
    std::thread::sleep(Duration::from_millis(300));
    let started = Instant::now();
    keys.write_all(b"\n").unwrap();
    std::thread::sleep(Duration::from_millis(500));
    keys.write_all(b"\n").unwrap();
    let kept = event()["attempt"].clone();
    let seconds = kept["seconds"].as_f64().unwrap();
    assert!(seconds > 0.0 && seconds <= started.elapsed().as_secs_f64() + 0.001, "{seconds}");
    assert_eq!(kept["scramble"], shown["scramble"]);

    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(attempts(&home), [kept]);
}

#[test]
fn giving_up_is_kept_but_a_removed_or_unfinished_attempt_is_not() {
    let home = Home::new();
    let run = home.run_with_input(&["practice", "--person", "Ann", "--before"], b"\ng\r\n\n\nu\nu\n\n");
    assert!(
        run.code == 0 && run.stdout.contains("gave up after") && run.stderr.contains("not kept"),
        "{run:?}"
    );
    let kept = attempts(&home);
    assert_eq!((kept.len(), &kept[0]["gave_up"], &kept[0]["phase"]), (1, &json!(true), &json!("before")));
}

#[test]
fn a_seed_gives_the_scrambles_of_the_scramble_command() {
    let home = Home::new();
    let timed = home
        .run_with_input(&["practice", "--json", "--seed", "5", "--count", "2"], b"\n\n\n\n\n\n")
        .json_lines();
    let printed = home.run(&["scramble", "--json", "--seed", "5", "--count", "2"]).json_lines();
    assert_eq!(timed.len(), 4);
    assert_eq!(
        [&timed[0]["scramble"], &timed[2]["scramble"]],
        [&printed[0]["scramble"], &printed[1]["scramble"]]
    );
}

#[test]
fn results_are_summed_up_by_person_and_method() {
    let home = Home::new();
    for time in ["10", "1:10", "DNF", "30", "20"] {
        practice(&home, &["record", time, "--person", "Ann", "--method", "kertesz"]);
    }
    practice(&home, &["record", "5", "--person", " ann ", "--method", "CFOP"]);
    practice(&home, &["--person", "Bo", "record", "7"]);
    practice(&home, &["record", "--gave-up"]);
    assert_eq!(practice(&home, &["stats", "--json"]).json()["series"].as_array().unwrap().len(), 4);
    let expected = json!([{
        "person": "Ann", "method": "kertesz", "phase": "after", "attempts": 5, "gave_up": 1, "best": 10.0, "mean": 32.5,
        "average_of_5": 40.0, "average_of_12": null, "best_average_of_5": 40.0, "best_average_of_12": null,
    }]);
    assert_eq!(
        practice(&home, &["stats", "--json", "--person", "ANN", "--method", "kertesz"]).json()["series"],
        expected
    );

    assert_eq!(practice(&home, &["undo", "--json", "--person", "Ann"]).json()["attempt"]["seconds"], 5.0);
    assert_eq!(attempts(&home).len(), 7);
}

#[test]
fn a_store_of_format_1_gives_before_against_after_and_a_chart() {
    let home = home_with(FORMAT_1);
    let expected = json!([{
        "person": "Ann", "method": "kertesz", "gain": 420.0,
        "before": { "attempts": 2, "gave_up": 1, "mean": 600.0 }, "after": { "attempts": 2, "gave_up": 0, "mean": 180.0 },
    }]);
    assert_eq!(practice(&home, &["stats", "--json", "--method", "kertesz"]).json()["comparisons"], expected);
    let page = practice(&home, &["stats"]).stdout;
    assert!(page.contains("7:00.00 faster") && page.contains("3:20.50 #####"), "{page}");
}

#[test]
fn stores_of_both_formats_open_whole_and_keep_their_lines() {
    let home = home_with([FORMAT_1, FORMAT_2].concat());
    practice(&home, &["record", "9"]);
    assert!(fs::read_to_string(home.path(STORE)).unwrap().starts_with(&[FORMAT_1, FORMAT_2].concat()));
    let all = attempts(&home);
    let seconds: Vec<_> = all.iter().map(|it| it["seconds"].as_f64().unwrap_or(0.0)).collect();
    assert_eq!(seconds, [600.0, 0.0, 200.5, 159.5, 14.34, 0.9, 12.34, 9.0]);
    assert_eq!([&all[0]["penalty"], &all[4]["penalty"], &all[4]["inspection"]], [0.0, 2.0, 15.2]);
    let seen = &all[5]["reconstruction"];
    assert_eq!(
        (&seen["moves"], &seen["stages"][1]),
        (&json!("R2 U'"), &json!({ "name": "pll", "seconds": 0.6, "turns": 1 }))
    );
}

#[test]
fn averages_and_typed_results_are_as_in_competitions() {
    let home = Home::new();
    let runs = ["12.00", "12.01", "12.01", "11.00", "13.00"].map(|time| practice(&home, &["record", time]));
    assert!(runs[4].stdout.contains("Average of 5: latest 12.01, best 12.01."), "{runs:?}");
    assert_eq!(practice(&home, &["stats", "--json"]).json()["series"][0]["average_of_5"], 12.01);
    for (typed, seconds, penalty, gave_up) in
        [("14.34+", 14.34, 2.0, false), ("DNF(12.34)", 12.34, 0.0, true), ("1234", 1234.0, 0.0, false)]
    {
        let kept = practice(&home, &["record", typed, "--json"]).json();
        let attempt = &kept["attempt"];
        assert_eq!(
            json!([attempt["seconds"], attempt["penalty"], attempt["gave_up"]]),
            json!([seconds, penalty, gave_up])
        );
        assert_eq!(kept["notes"].to_string().contains("12.34, it needs its point"), typed == "1234");
    }
    assert!(practice(&home, &["record", "1234"]).stdout.contains("needs its point"));
}

#[test]
fn lines_inspect_only_when_asked_and_can_amend_a_result() {
    let home = Home::new();
    home.run_with_input(&["practice", "--inspection"], b"\n\n\n+2\n");
    let events = home.run_with_input(&["practice", "--json"], b"\n\nd\n").json_lines();
    assert_eq!(
        Vec::from_iter(events.iter().map(|it| &it["event"])),
        ["scramble", "kept", "scramble", "changed"]
    );
    let kept = attempts(&home)
        .into_iter()
        .map(|it| json!([it["inspection"].is_null(), it["penalty"], it["gave_up"]]));
    assert_eq!(kept.collect::<Value>(), json!([[false, 2.0, false], [true, 0.0, true]]));
}

#[test]
fn a_file_is_imported_once_however_windows_has_saved_it() {
    for (sample, skipped) in [("cstimer.txt", 2), ("twisty.txt", 2), ("own.csv", 0)] {
        let (home, text) =
            (Home::new(), fs::read_to_string(project("tests/data/timers").join(sample)).unwrap());
        let windows = text.replace('\n', "\r\n");
        let forms: [Vec<u8>; 4] = [
            windows.chars().map(|letter| letter as u8).collect(),
            format!("\u{feff}{windows}").into(),
            format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.into(),
        ];
        for (form, added) in forms.iter().zip([4, 0, 0, 0]) {
            fs::write(home.path("times"), form).unwrap();
            let answer = practice(&home, &["import", "times", "--json"]).json();
            assert_eq!(
                [&answer["added"], &answer["known"], &answer["skipped"]],
                [added, 4 - added, skipped],
                "{sample}"
            );
        }
        practice(&home, &["export", "again.csv"]);
        practice(&home, &["export", "again.csv"]);
        assert!(practice(&home, &["import", "again.csv"]).stdout.contains("No result was added. 4 were"));
        assert!(
            practice(&home, &["import", "times", "--person", "Bo"]).stdout.contains("4 results were added.")
        );
    }
}

#[test]
fn many_runs_at_once_lose_nothing() {
    let home = Home::new();
    let start = |time: u32| {
        home.command(BINARY)
            .args(["practice", "record", &time.to_string()])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in (1..=24).map(start).collect::<Vec<_>>() {
        assert!(child.wait().unwrap().success());
    }
    let mut times: Vec<u32> =
        attempts(&home).iter().map(|it| it["seconds"].as_f64().unwrap() as u32).collect();
    times.sort();
    assert_eq!(times, Vec::from_iter(1..=24));
}

#[test]
fn a_store_that_we_can_t_read_is_refused_by_name_and_left_as_it_is() {
    let store = format!("{FORMAT_1}{{\"version\":3}}\n").into_bytes();
    let home = home_with(&store);
    for args in [&[][..], &["record", "9"], &["stats"], &["export"], &["undo", "--person", "Ann"]] {
        let run = home.run(&[&["practice"], args].concat());
        assert!(run.code == 1 && run.stderr.contains("format 3") && run.stdout.is_empty(), "{run:?}");
    }
    assert_eq!(fs::read(home.path(STORE)).unwrap(), store);
}

#[test]
fn a_store_saved_as_utf_16_keeps_its_results_when_one_is_added() {
    let utf16: Vec<u8> = format!("\u{feff}{FORMAT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let [plain, wide] = [FORMAT_1.as_bytes(), &utf16].map(|store| {
        let home = home_with(store);
        practice(&home, &["record", "9"]);
        attempts(&home).iter().map(|attempt| attempt["seconds"].clone()).collect::<Vec<_>>()
    });
    assert!(plain.len() > 1 && plain == wide, "{plain:?} {wide:?}");
}

#[test]
fn a_result_that_can_t_be_stored_is_shown_in_the_error() {
    let home = Home::new();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let run = home.run(&["practice", "record", "83.4", "--json"]);
    assert!(run.code == 1 && run.fault_kinds() == ["io"] && run.stdout.contains("1:23.40"), "{run:?}");
}

#[test]
fn a_name_stays_text_in_the_export_and_on_the_terminal() {
    let home = Home::new();
    for name in ["=HYPERLINK(\"x\",\"y\")", "Zoë, \"Z\"", "\u{1b}[2Jred"] {
        assert!(!practice(&home, &["record", "9.5", "--person", name]).stdout.contains('\u{1b}'));
    }
    practice(&home, &["export", "times.csv"]);
    let exported = fs::read_to_string(home.path("times.csv")).unwrap();
    assert_eq!(exported.strip_prefix('\u{feff}').unwrap(), practice(&home, &["export"]).stdout);
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(exported.as_bytes()).records().map(Result::unwrap).collect();
    let people: Vec<&str> = rows.iter().map(|row| &row[1]).collect();
    assert_eq!(people, ["'=HYPERLINK(\"x\",\"y\")", "Zoë, \"Z\"", "'\\u{1b}[2Jred"]);
    assert_eq!(rows[0].iter().skip(2).collect::<Vec<_>>(), ["own", "after", "9.500", "solved", ""]);
}

#[test]
fn bad_input_changes_nothing() {
    let home = home_with(FORMAT_1);
    fs::write(home.path("damaged.csv"), include_str!("data/timers/own.csv").replace("9.500", "x")).unwrap();
    let bad: [&[&str]; 8] = [
        &["import", "damaged.csv"],
        &["import", "missing.csv"],
        &["--scramble", "R Q"],
        &["record", "fast"],
        &["record", "9", "--person", " "],
        &["record", "9", "--scramble", "R Q"],
        &["export", STORE],
        &["undo"],
    ];
    for args in bad {
        let run = home.run(&[&["practice", "--json"], args].concat());
        assert!(run.code == 1 && run.fault_kinds() == ["input"], "{run:?}");
    }
    assert_eq!(fs::read_to_string(home.path(STORE)).unwrap(), FORMAT_1);
}
