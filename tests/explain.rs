//! `explain` tells what moves and macros do, and whether they are enough.

#![cfg(feature = "cli")]

mod support;

use serde_json::{Value, json};
use support::Home;

fn explain(args: &[&str]) -> Value {
    let run = Home::new().run(&[&["explain", "--json"], args].concat());
    assert_eq!(run.code, 0, "{run:?}");
    run.json()
}

#[test]
fn the_answer_has_the_promised_fields_quoted_or_not() {
    let answer = explain(&["R U F2"]);
    let facelets = cubesight::Cube::SOLVED.after(&"R U F2".parse::<cubesight::Moves>().unwrap()).to_string();
    let expected = json!({
        "status": "ok", "moves": "R U F2", "length": 3, "order": 36, "group": "G0", "facelets": facelets,
        "inverse": "F2 U' R'", "parity": "even", "position_group": "G0", "macro": null,
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&answer[field], value, "{field}");
    }
    assert_eq!(explain(&["R", "U", "F2"]), answer);
}

#[test]
fn every_macro_by_name_has_the_moves_effect_and_order_of_the_independent_table() {
    let home = Home::new();
    let rows: Vec<Vec<&str>> =
        include_str!("data/macros.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    for row in &rows {
        let [method, name, moves, effect, order] = row[..] else { panic!("{row:?}") };
        let name = name.split(' ').next().unwrap();
        let answer = explain(&["--method", method, name]);
        let found = ["macro", "moves", "effect"].map(|field| answer[field].as_str().unwrap());
        assert_eq!((found, answer["order"].to_string().as_str()), ([name, moves, effect], order));
    }
    let listed = |method| home.run(&["explain", "--json", "--method", method]).json_lines().len();
    assert_eq!(["eight-step", "kertesz", "three-sequence"].map(listed).iter().sum::<usize>(), rows.len());
}

#[test]
fn a_macro_name_wins_over_a_rotation_only_with_its_method() {
    assert_eq!(explain(&["Z"])["moves"], "z");
    assert!(Home::new().run(&["explain", "Z"]).stderr.contains("--method kertesz or eight-step"));
    assert_eq!(explain(&["--method", "kertesz", "X y2 Xr y2"])["macro"], "pair-A");
    assert_eq!(explain(&["--method", "three-sequence", "S2 B S2' B'"])["macro"], "K");
    assert_eq!(explain(&["--method", "three-sequence", "(S2)15"])["order"], 1);
}

#[test]
fn the_page_has_the_cycles_in_words_and_both_pictures() {
    let run = Home::new().run(&["explain", "--method", "three-sequence", "S3"]);
    for expected in
        ["Macro S3.", "Flips the top front edge.", "2: that many repeats", "Parity", "Before", " W [B] W"]
    {
        assert!(run.stdout.contains(expected), "{expected} in {}", run.stdout);
    }
    assert_eq!(run.stdout.matches('[').count(), 4);
}

#[test]
fn the_three_sequences_solve_half_of_all_cubes_and_a_quarter_turn_supplies_the_rest() {
    let three = ["--method", "three-sequence", "--enough", "S1", "S2", "S3"];
    let answer = explain(&three);
    assert_eq!(
        [&answer["enough"], &answer["cubes"], &answer["one_in"]],
        [&json!(false), &json!("21626001637244928000"), &json!("2")]
    );
    assert_eq!(
        (answer["missing"].as_array().unwrap().len(), &answer["missing"][0]["kind"]),
        (1, &json!("parity"))
    );
    assert_eq!(explain(&[&three[..], &["--one-grip"]].concat())["cubes"], "4800");
    assert_eq!(explain(&[&three[..], &["U"]].concat())["enough"], true);
    assert_eq!(explain(&["--method", "kertesz", "--enough"])["enough"], true);
    let page = Home::new().run(&[&["explain"], &three[..]].concat()).stdout;
    assert!(
        page.contains("21,626,001,637,244,928,000")
            && page.contains("exactly half")
            && page.contains("quarter turn")
    );
}

#[test]
fn what_is_no_move_is_refused_with_a_remedy() {
    let home = Home::new();
    let refused = |args: &[&str]| {
        let run = home.run(&[&["explain", "--json"], args].concat());
        assert_eq!(run.code, 1, "{run:?}");
        (run.fault_kinds().remove(0), run.stdout)
    };
    let (kind, message) = refused(&["lift-back"]);
    assert!(kind == "input" && message.contains("--method eight-step"), "{message}");
    assert_eq!(refused(&["--method", "thistlethwaite"]).0, "input");
    assert_eq!(refused(&["((((R U)999)999)999)999"]).0, "limit");
    assert_eq!(refused(&["--enough", "((R U)999)400", "((R U)999)400"]).0, "limit");
    assert_eq!(home.run(&["explain"]).code, 2);
}
