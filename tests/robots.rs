//! `--without`, `--metric` and `--solutions`, on the real binary.

#![cfg(feature = "cli")]

mod support;

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use cubesight::{Cube, Face, Moves};
use serde_json::Value;
use support::{BINARY, Home};

fn moves(text: &Value) -> Moves {
    text.as_str().unwrap_or_else(|| panic!("{text} are no moves")).parse().unwrap()
}

fn scrambled(scramble: &str) -> Cube {
    Cube::SOLVED.after(&scramble.parse::<Moves>().unwrap())
}

fn quarter_turns(moves: &Moves) -> usize {
    moves.len() + moves.to_string().matches('2').count()
}

/// The answers of a batch, each of whose solutions has been replayed and keeps off the `barred` faces.
fn solve(cubes: &[Cube], barred: &str, flags: &[&str]) -> Vec<Value> {
    let input: String = cubes.iter().map(|cube| format!("{cube}\n")).collect();
    let without = if barred.is_empty() { &[][..] } else { &["--without", barred] };
    let run = Home::new()
        .run_with_input(&[&["solve", "--batch", "--json"], without, flags].concat(), input.as_bytes());
    let answers = run.json_lines();
    assert_eq!((run.code, answers.len()), (0, cubes.len()), "{}{}", run.stdout, run.stderr);
    for (cube, answer) in cubes.iter().zip(&answers) {
        let first = moves(&answer["solution"]);
        assert!(
            answer["length"] == first.len() && answer["quarter_turns"] == quarter_turns(&first),
            "{answer}"
        );
        for moves in answer["solutions"].as_array().into_iter().flatten().map(moves).chain([first]) {
            assert!(cube.after(&moves).is_solved(), "{answer}");
            assert!(moves.iter().all(|turn| !barred.contains(turn.face().letter())), "{answer}");
        }
    }
    answers
}

fn random(count: u64) -> Vec<Cube> {
    (100..100 + count).map(Cube::random).collect()
}

fn mean(answers: &[Value], field: &str) -> f64 {
    answers.iter().map(|answer| answer[field].as_f64().unwrap()).sum::<f64>() / answers.len() as f64
}

#[test]
fn any_five_faces_solve_a_cube_in_fewer_than_24_moves() {
    for face in Face::ALL {
        assert!(mean(&solve(&random(5), &face.to_string(), &[]), "length") < 24.0, "{face}");
    }
    let hard = ["B", "B2", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"].map(scrambled);
    solve(&hard, "B", &[]);
}

#[test]
fn the_quarter_metric_is_what_is_shortened_and_what_a_maximum_counts() {
    let answers = solve(&random(12), "", &["--metric", "quarter"]);
    assert!(mean(&answers, "quarter_turns") <= 26.5);
    assert!(mean(&solve(&random(12), "", &["--metric", "half"]), "quarter_turns") > 27.0);

    let three_half_turns =
        ["solve", "--scramble", "R2 U2 F2", "--metric", "quarter", "--json", "--max-length"];
    let home = Home::new();
    assert_eq!(home.run(&[&three_half_turns[..], &["5"]].concat()).fault_kinds(), ["limit"]);
    let answer = home.run(&[&three_half_turns[..], &["6"]].concat()).json();
    assert!(answer["length"] == 3 && answer["quarter_turns"] == 6 && answer["shortest"] == true, "{answer}");
}

#[test]
fn several_solutions_differ_and_come_the_shortest_first_under_any_rules() {
    let cubes = [random(2), vec![scrambled("R U F"), scrambled("U D")]].concat();
    for (barred, metric) in [("", "half"), ("B", "half"), ("", "quarter"), ("D", "quarter")] {
        for answer in solve(&cubes, barred, &["--solutions", "4", "--metric", metric]) {
            let solutions = answer["solutions"].as_array().unwrap();
            assert_eq!(
                (solutions.iter().collect::<HashSet<_>>().len(), &solutions[0]),
                (4, &answer["solution"])
            );
            let length = |moves: Moves| if metric == "half" { moves.len() } else { quarter_turns(&moves) };
            assert!(solutions.iter().map(moves).map(length).is_sorted(), "{answer}");
        }
    }
    assert_eq!(solve(&[Cube::SOLVED], "", &["--solutions", "3"])[0]["solutions"], serde_json::json!([""]));
    assert_eq!(
        solve(&[scrambled("R")], "", &["--solutions", "1"])[0]["solutions"],
        serde_json::json!(["R'"])
    );
}

#[test]
fn fewer_faces_solve_what_they_can_and_say_why_not_the_rest() {
    solve(&[scrambled("R U2 R' U' R2 U R U' R' U2 R U R2 U' R")], "FDLB", &[]);
    solve(&[scrambled("R U2 L' D R2 U' L D2 R' U L2 D' R U' L D R'")], "FB", &[]);
    let refusals = [
        ("F", "F,B", "4 of its edges are flipped"),
        ("B D", "back down", "edge is wrong, and no other face moves it"),
        ("R' F R' B2 R F' R' B2 R2", "fdlb", "only some arrangements"),
    ];
    for (scramble, faces, reason) in refusals {
        let run = Home::new().run(&["solve", "--scramble", scramble, "--without", faces]);
        let said = run.stdout.replace('\n', " ");
        assert!(run.code == 1 && said.contains(reason) && said.contains("any five"), "{said}");
    }
}

#[test]
fn a_known_scramble_a_target_and_a_cure_keep_to_the_rules_too() {
    let home = Home::new();
    let answer = home.run(&["solve", "--json", "--scramble", "R B U", "--without", "B"]).json();
    assert!(!answer["solution"].as_str().unwrap().contains('B'), "{answer}");
    let answer = home.run(&["solve", "--json", "--target", "checkerboard", "--without", "B"]).json();
    assert!(!answer["solution"].as_str().unwrap().contains('B'), "{answer}");
    let mut twisted = scrambled("B R B'").to_string().into_bytes();
    (twisted[8], twisted[9], twisted[20]) = (twisted[20], twisted[8], twisted[9]);
    let twisted = String::from_utf8(twisted).unwrap();
    let answer = home.run(&["solve", "--json", &twisted, "--without", "B", "--solutions", "2"]).json();
    let solutions = answer["mended"]["solutions"].as_array().unwrap();
    assert!(solutions.len() == 2 && solutions.iter().all(|moves| !moves.as_str().unwrap().contains('B')));
}

#[test]
fn flags_that_make_no_sense_are_refused_with_the_remedy() {
    let cases: [(&[&str], i32, &str); 4] = [
        (&["--without", "X"], 2, "U, R, F, D, L and B"),
        (&["--solutions", "0"], 2, "1..=1000"),
        (&["--metric", "slice"], 2, "half, quarter"),
        (&["--without", "B", "--method", "optimal"], 1, "--method two-phase"),
    ];
    for (flags, code, words) in cases {
        let run = Home::new().run(&[&["solve", "--scramble", "R"], flags].concat());
        assert!(run.code == code && run.stderr.contains(words), "{flags:?}: {}", run.stderr);
    }
}

#[test]
fn one_open_batch_answers_each_cube_as_it_comes() {
    let home = Home::new();
    let mut command = home.command(BINARY);
    command.args(["solve", "--batch", "--without", "B", "--solutions", "2"]);
    let mut rig = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(rig.stdout.take().unwrap()).lines();
    for cube in random(3) {
        writeln!(rig.stdin.as_ref().unwrap(), "{cube}").unwrap();
        let line = answers.next().unwrap().unwrap();
        let solved: Vec<bool> =
            line.split(" | ").map(|moves| cube.after(&moves.parse::<Moves>().unwrap()).is_solved()).collect();
        assert_eq!(solved, [true; 2], "{line}");
    }
    assert!(rig.wait().unwrap().success());
}

#[test]
fn a_limit_in_quarter_turns_that_is_too_low_says_how_it_counts() {
    let run = Home::new().run(&["solve", "--scramble", "R U F2", "--metric", "quarter", "--max-length", "3"]);
    assert!(run.code == 1 && run.stdout.contains("A half turn counts as two moves here."), "{run:?}");
}
