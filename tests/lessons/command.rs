//! `learn` and its files, and the classic methods' lessons in the other commands.

use std::fs;

use super::support::{Home, project};

const ONE_SUNE_AWAY: &str = "R U2 R' U' R U' R'";

fn home_with(file: &str, text: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path(file).parent().unwrap()).unwrap();
    fs::write(home.path(file), text).unwrap();
    home
}

fn turns_made(home: &Home, args: &[&str]) -> String {
    let lines = home.run(&[args, &["--json"]].concat()).json_lines();
    lines
        .iter()
        .filter(|line| line["event"] == "done")
        .map(|line| line["move"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn in_a_script_the_whole_way_is_shown_and_no_pupil_is_marked() {
    let home = Home::new();
    assert_eq!(turns_made(&home, &["learn", "--scramble", ONE_SUNE_AWAY]), "R U R' U R U2 R'");
    assert!(!home.path("data/cubesight/lessons.json").exists());
}

#[test]
fn what_cannot_be_taught_is_refused_with_the_remedy() {
    let home = Home::new();
    for (args, remedy) in [
        (&["learn", "--method", "optimal", "--scramble", "R"][..], "Choose "),
        (&["learn", "--drill"], "Take a lesson first"),
        (&["learn", "--sequences", "absent.toml", "--scramble", "R"], "absent.toml"),
    ] {
        let run = home.run(args);
        assert!(run.code == 1 && run.stderr.contains(remedy), "{run:?}");
    }
}

#[test]
fn version_1_of_the_record_opens_and_gives_a_drill() {
    let home =
        home_with("data/cubesight/lessons.json", fs::read(project("tests/formats/lessons-v1.json")).unwrap());
    let progress = home.run(&["learn", "--progress", "--pupil", "ann"]).stdout;
    assert_eq!(
        progress,
        "Cross: 3 unaided, 1 with help, mastered.\nLast face, Sune: 0 unaided, 2 with help.\n"
    );
    assert_eq!(turns_made(&home, &["learn", "--drill", "--pupil", "Ann"]), "R U R' U R U2 R'");
}

#[test]
fn a_damaged_or_newer_record_is_left_as_it_is() {
    let newer = r#"{"format":"cubesight-lessons","version":2,"skills":7}"#;
    for (text, cause) in [("{\"skills\": [", "not a whole record"), (newer, "Update cubesight")] {
        let home = home_with("data/cubesight/lessons.json", text);
        let run = home.run(&["learn", "--scramble", "R"]);
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
        assert_eq!(fs::read_to_string(home.path("data/cubesight/lessons.json")).unwrap(), text);
    }
}

#[test]
fn version_1_of_a_pupils_own_sequences_takes_the_place_of_ours() {
    let home = home_with(
        "config/cubesight/sequences.toml",
        fs::read(project("tests/formats/sequences-v1.toml")).unwrap(),
    );
    let turns = turns_made(&home, &["learn", "--method", "cfop", "--scramble", ONE_SUNE_AWAY]);
    assert!(turns.contains("L U L' U L U2 L'"), "{turns}");
}

#[test]
fn a_wrong_sequence_is_refused_with_what_it_does_instead() {
    for (line, cause) in [
        (r#"Sune = "R U2 R' U' R U' R'""#, "They are for OLL-26"),
        (r#"T = "R U R'""#, "This is what they do"),
        (r#"Tee = "R""#, "no sequence called \"Tee\""),
        ("T = R U", "Write a line such as"),
    ] {
        let run = home_with("own.toml", format!("[cfop]\n{line}\n")).run(&[
            "learn",
            "--sequences",
            "own.toml",
            "--chart",
        ]);
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn the_manuals_charts_are_those_that_the_program_draws() {
    for method in ["beginner", "cfop"] {
        let kept = fs::read_to_string(project(&format!("docs/images/{method}.svg"))).unwrap();
        let drawn = Home::new().run(&["learn", "--method", method, "--chart"]).stdout;
        assert!(kept == drawn, "run: cubesight learn --method {method} --chart > docs/images/{method}.svg");
    }
}

#[test]
fn with_a_method_its_sequences_go_by_name() {
    let home = Home::new();
    for (method, name) in [("three-sequence", "S1"), ("kertesz", "X"), ("beginner", "Sune")] {
        let explained = home.run(&["explain", "--method", method, name, "--json"]).json();
        assert_eq!(
            turns_made(&home, &["guide", "--method", method, "--moves", name]),
            explained["moves"],
            "{name}"
        );
    }
}

#[test]
fn a_sequences_own_case_gets_that_sequence() {
    let home = Home::new();
    let answer = home.run(&["solve", "--method", "three-sequence", "--scramble", "S2'", "--json"]).json();
    assert_eq!(
        answer["solution"],
        home.run(&["explain", "--method", "three-sequence", "S2", "--json"]).json()["moves"]
    );
}

#[test]
fn a_printed_lesson_builds_k_from_s2_and_explains_its_two_counts() {
    let lesson =
        Home::new().run(&["solve", "--method", "three-sequence", "--scramble", "R U F2 L' D B R2 U'"]).stdout;
    assert!(
        lesson.contains("S2, B, S2 backwards, B'") && lesson.contains("(U F2 U' F U F U' F2) B (F2"),
        "{lesson}"
    );
    assert!(lesson.contains("bring the white-orange-blue corner to the top rear right"), "{lesson}");
    assert!(lesson.contains("which the guide leads through"), "{lesson}");
}
