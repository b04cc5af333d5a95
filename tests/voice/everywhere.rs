//! `--speak` and `--plain` on every command, and kept in the settings.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::shop::wait_for;
use crate::support::{BINARY, Home, Run};
use crate::write_settings;

const EAR: &str = "sh -c 'cat >>heard'";
const TWISTED: &str = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const NET_ROW: &str = " O  O  O ";

fn heard(home: &Home) -> String {
    fs::read_to_string(home.path("heard")).unwrap_or_default()
}

fn run_and_hear(home: &Home, args: &[&str]) -> (Run, String) {
    fs::write(home.path("heard"), "").unwrap();
    (home.run(&[args, &["--speech-command", EAR, "--speech-pause", "0"]].concat()), heard(home))
}

#[test]
fn each_command_says_its_answer_with_no_notation_or_drawing() {
    let home = Home::new();
    let cases: [(&[&str], &str); 11] = [
        (&["check", "--scramble", "R"], "can be solved"),
        (&["check", TWISTED], "twist"),
        (&["check", "--file", "nowhere"], "no such file"),
        (&["scramble", "--seed", "1"], "Turn the"),
        (&["explain", "R U'"], "Inverse: Top. Right, prime."),
        (&["explain", "--enough", "R"], "cubes"),
        (&["practice", "record", "12.5"], "Kept for me"),
        (&["practice", "stats"], "Best 12.50"),
        (&["doctor", "profiles"], "Profiles, ok: None is saved"),
        (&["tables", "clear"], "tables"),
        (&["voice"], "can be installed"),
    ];
    for (args, words) in cases {
        let (run, heard) = run_and_hear(&home, &[args, &["--speak", "--plain"]].concat());
        assert!(heard.contains(words), "{args:?}: {heard} {run:?}");
        assert!(!heard.contains("U'") && !heard.contains(NET_ROW) && !heard.contains('#'), "{heard}");
    }
}

#[test]
fn plain_output_has_the_words_and_no_drawing() {
    let home = Home::new();
    home.run(&["practice", "record", "12.5"]);
    let cases: [(&[&str], &str, &str); 4] = [
        (&["solve", "--scramble", "R"], "1. Turn the right", NET_ROW),
        (&["check", TWISTED], "twist", "brackets"),
        (&["explain", "R"], "Order: 4", NET_ROW),
        (&["practice", "stats"], "Attempt 1: 12.50.", "##"),
    ];
    for (args, words, drawing) in cases {
        assert!(home.run(args).stdout.contains(drawing), "{args:?}");
        let plain = home.run(&[args, &["--plain"]].concat()).stdout;
        assert!(plain.contains(words) && !plain.contains(drawing), "{plain}");
    }
    let scramble = home.run(&["scramble", "--plain"]).stdout;
    assert_eq!(scramble.matches("Turn the").count(), scramble.lines().next().unwrap().split(' ').count());
}

#[test]
fn the_timer_reads_its_scramble_out_and_says_the_time() {
    let home = Home::new();
    let mut timer = home.command(BINARY);
    timer.args(["practice", "--count=1", "--speak", "--speech-pause=0", "--speech-command", EAR]);
    let mut timer = timer.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    for cue in ["start the clock", "Go!"] {
        wait_for(|| heard(&home).contains(cue));
        timer.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
    }
    assert!(timer.wait().unwrap().success());
    assert!(heard(&home).matches("Turn the").count() > 15 && heard(&home).contains("Kept for me"));
}

#[test]
fn kept_settings_count_unless_a_flag_overrules_them() {
    let home = Home::new();
    write_settings(&home, "speak = true\nplain = true");
    for command in ["solve", "check"] {
        let effects = |flags: &[&str]| {
            let (run, heard) = run_and_hear(&home, &[&[command, "--scramble", "R"], flags].concat());
            (!heard.is_empty(), !run.stdout.contains(NET_ROW))
        };
        assert_eq!(effects(&[]), (true, true));
        assert_eq!(effects(&["--no-speak"]), (false, true));
        assert_eq!(effects(&["--no-plain"]), (true, false));
    }
}

#[test]
fn kept_settings_change_nothing_for_a_script() {
    let scripts: [&[&str]; 5] = [
        &["solve", "--scramble", "R", "--json"],
        &["guide", "--moves", "R U", "--json"],
        &["check", TWISTED, "--json"],
        &["solve", "--batch", TWISTED],
        &["scramble", "--seed", "1"],
    ];
    let (bare, kept) = (Home::new(), Home::new());
    write_settings(&kept, "speak = true\nplain = true");
    let untimed =
        |run: Run| run.stdout.lines().map(|it| it.split("\"at\"").next().unwrap()).collect::<String>();
    for args in scripts {
        let (run, heard) = run_and_hear(&kept, args);
        assert_eq!((untimed(run), heard), (untimed(bare.run(args)), String::new()), "{args:?}");
    }
}

#[test]
fn an_unknown_key_is_named_and_stops_nothing() {
    let home = Home::new();
    write_settings(&home, "plain = true\nspeek = true");
    let run = home.run(&["check", "--scramble", "R"]);
    assert!(run.code == 0 && run.stderr.contains("speek") && run.stderr.contains("line 2"), "{run:?}");
    assert_eq!(home.run(&["check", "--scramble", "R", "--json"]).stderr, "");
}
