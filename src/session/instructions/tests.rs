use std::collections::HashSet;

use super::*;
use crate::cube::geometry::{self, Place};
use crate::cube::{Facelets, Moves, Painted};
use crate::session::narration::read_out;
use crate::session::plan::{Passage, Plan};

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

fn said(turn: &str, style: Style) -> String {
    instruction(&moves(turn), Scheme::USUAL, &Paint::default(), style).to_string()
}

fn narrated(plan: &Plan, style: Style) -> Vec<String> {
    read_out(plan, &Paint::default(), style).iter().map(Message::to_string).collect()
}

/// The cube that these moves solve, held as usual.
fn solved_by(text: &str) -> Painted {
    Scheme::USUAL.paint(&Facelets::SOLVED).after(&moves(text).as_face_turns().inverse())
}

fn searched(text: &str) -> Plan {
    Plan::of_moves(solved_by(text), moves(text))
}

#[test]
fn each_kind_of_move_has_its_words() {
    for (turn, plain, terse) in [
        ("R", "Turn the right layer upwards.", "Right."),
        ("B'", "Turn the rear layer to your right, like a steering wheel.", "Rear face, prime."),
        ("D2", "Turn the layer at the bottom twice.", "Bottom, twice."),
        ("l'", "Turn the two layers on the left upwards.", "Wide left, prime."),
        ("M", "Turn the middle layer beside the right face downwards.", "Middle slice."),
        ("E'", "Turn the middle layer under the top face to your left.", "Equator slice, prime."),
        (
            "S",
            "Turn the middle layer behind the front face to your right, like a steering wheel.",
            "Standing slice.",
        ),
        (
            "y",
            "Turn the whole cube: the white centre on top and the red centre facing you.",
            "White on top, red facing you.",
        ),
    ] {
        assert_eq!([said(turn, Style::Plain), said(turn, Style::Terse)], [plain, terse]);
    }
}

#[test]
fn no_two_moves_have_the_same_words() {
    for style in [Style::Plain, Style::Terse] {
        let sentences: HashSet<String> = Move::all().map(|turn| said(&turn.to_string(), style)).collect();
        assert_eq!(sentences.len(), Move::all().count());
    }
}

#[test]
fn the_motion_is_where_the_stickers_go() {
    for turn in Move::all().filter(|turn| turn.quarters() != 2 && turn.layers() != Layers::Whole) {
        let words = motion(turn).to_string();
        let watched = if words.starts_with("Its top") { Face::U } else { Face::F };
        let sticker =
            (0..54).find(|&i| Face::of_sticker(i) == watched && Place::of(i).moves_with(turn)).unwrap();
        let way = match Face::of_sticker(geometry::destinations(turn)[sticker].into()) {
            Face::U => "up.",
            Face::D => "down.",
            Face::L => "left.",
            Face::R => "right.",
            other => panic!("{turn} takes the {watched} face to {other}"),
        };
        assert!(words.ends_with(way), "{turn}: {words}");
    }
}

#[test]
fn the_sentence_and_the_label_give_the_direction_of_the_motion_and_no_other() {
    for turn in Move::all().filter(|turn| turn.quarters() != 2 && turn.layers() != Layers::Whole) {
        let motion = motion(turn).to_string();
        let way = motion.trim_end_matches('.').rsplit(' ').next().unwrap();
        let sentence = said(&turn.to_string(), Style::Plain);
        let has_way =
            sentence.contains(&format!("to your {way}")) || sentence.contains(&format!("{way}wards"));
        assert!(has_way && !sentence.contains("clockwise"), "{turn}: {sentence}");
        assert!(label(turn).to_string().ends_with(way), "{turn}: {}", label(turn));
    }
}

#[test]
fn every_face_turn_has_a_label_of_its_own_in_three_words() {
    let labels: HashSet<String> = Move::FACE_TURNS.iter().map(|&turn| label(turn).to_string()).collect();
    assert!(labels.len() == 18 && labels.iter().all(|label| label.split(' ').count() == 3), "{labels:?}");
    assert!(labels.contains("Right layer up") && labels.contains("Rear layer twice"), "{labels:?}");
}

#[test]
fn each_kind_of_direction_is_explained_once() {
    let expected = [
        "Hold the cube with the white centre on top and the green centre facing you.",
        "Turn the rear layer twice.",
        "That is two quarter turns, both the same way.",
        "Turn the layer at the bottom to your right.",
        "Its front row goes to your right.",
        "Turn the rear layer to your right, like a steering wheel.",
        "Its top row goes to your right.",
        "Turn the layer at the bottom to your left.",
        "Turn the rear layer to your left, like a steering wheel.",
        "That was the last turn. The cube should now be solved.",
    ];
    assert_eq!(narrated(&searched("B2 D B' D' B"), Style::Plain), expected);
}

#[test]
fn rotations_in_a_row_are_one_regrip() {
    let sentences = narrated(&searched("F2 x y R x2 y2 z2 U y"), Style::Plain);
    let expected = [
        "Turn the front layer twice.",
        "That is two quarter turns, both the same way.",
        "Turn the whole cube: the green centre on top and the red centre facing you.",
        "The front face comes to the top, and the right face comes to the front.",
        "Turn the right layer upwards.",
        "Its front column goes up.",
        "Turn the top layer to your left.",
        "Its front row goes to your left.",
    ];
    assert_eq!(sentences[1..sentences.len() - 1], expected);
}

#[test]
fn a_regrip_follows_the_centres_that_a_slice_moved() {
    assert_eq!(narrated(&searched("M y R"), Style::Terse)[2], "Blue on top, red facing you.");
}

#[test]
fn a_teaching_method_says_its_goals_and_reasons_unless_terse() {
    let passages = vec![
        Passage {
            moves: moves("y F"),
            stage: Message::text("Stage 1 of 2: top edges"),
            goal: Message::text("Make a white cross."),
            reason: Message::text("Place the white-red edge."),
            ..Passage::default()
        },
        Passage { stage: Message::text("Stage 2 of 2: top corners"), ..Passage::default() },
    ];
    let solution = Plan::new(solved_by("y F"), passages);
    let plain = [
        "Stage 1 of 2: top edges. Make a white cross.",
        "Place the white-red edge.",
        "Turn the front layer to your right, like a steering wheel.",
        "Its top row goes to your right.",
        "Stage 2 of 2: top corners. That is done already.",
        "That was the last turn. The cube should now be solved.",
    ];
    assert_eq!(narrated(&solution, Style::Plain)[1..], plain);
    let grip = "Hold the cube with the white centre on top and the red centre facing you.";
    assert_eq!(narrated(&solution, Style::Plain)[0], grip);
    let terse = ["Stage 1 of 2: top edges.", "Front.", "Done."];
    assert_eq!(narrated(&solution, Style::Terse)[1..], terse);
}

#[test]
fn a_solved_cube_needs_no_grip() {
    assert_eq!(narrated(&searched(""), Style::Plain), ["The cube is already solved."]);
}
