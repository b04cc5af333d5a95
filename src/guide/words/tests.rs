use std::collections::HashSet;

use super::*;
use crate::cube::Moves;
use crate::cube::geometry::{self, Place};
use crate::solve::{Method, Phrase, Stage, Step};

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

fn said(turn: &str, style: Style) -> String {
    instruction(moves(turn)[0], Scheme::USUAL, &Paint::default(), style)
}

fn narrated(solution: &Solution, style: Style) -> Vec<String> {
    narration(solution, Scheme::USUAL, &Paint::default(), style)
}

fn searched(text: &str) -> Solution {
    Solution::searched(Method::TwoPhase, moves(text), false)
}

#[test]
fn each_kind_of_move_has_its_words() {
    for (turn, plain, terse) in [
        ("R", "Turn the right face clockwise.", "Right."),
        ("B'", "Turn the rear face counterclockwise.", "Rear face, prime."),
        ("D2", "Turn the face at the bottom half a turn.", "Bottom, half a turn."),
        ("l'", "Turn the two layers on the left counterclockwise.", "Wide left, prime."),
        ("M", "Turn the middle layer beside the right face counterclockwise.", "Middle slice."),
        ("E'", "Turn the middle layer under the top face clockwise.", "Equator slice, prime."),
        ("S", "Turn the middle layer behind the front face clockwise.", "Standing slice."),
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
        let words = motion(turn);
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
fn clockwise_is_explained_once_for_each_hidden_face() {
    let expected = [
        "Hold the cube with the white centre on top and the green centre facing you.",
        "Turn the rear face half a turn.",
        "Turn the face at the bottom clockwise.",
        "That is as seen from below. Its front row goes to your right.",
        "Turn the rear face counterclockwise.",
        "That is as seen from behind. Its top row goes to your right.",
        "Turn the face at the bottom counterclockwise.",
        "Turn the rear face clockwise.",
        "That was the last turn. The cube should now be solved.",
    ];
    assert_eq!(narrated(&searched("B2 D B' D' B"), Style::Plain), expected);
}

#[test]
fn rotations_in_a_row_are_one_regrip() {
    let sentences = narrated(&searched("x y R x2 y2 z2 U y"), Style::Plain);
    let expected = [
        "Turn the whole cube: the green centre on top and the red centre facing you.",
        "The front face comes to the top, and the right face comes to the front.",
        "Turn the right face clockwise.",
        "Turn the top face clockwise.",
    ];
    assert_eq!(sentences[1..sentences.len() - 1], expected);
}

#[test]
fn a_regrip_follows_the_centres_that_a_slice_moved() {
    assert_eq!(narrated(&searched("M y R"), Style::Terse)[2], "Blue on top, red facing you.");
}

#[test]
fn a_teaching_method_says_its_goals_and_reasons_unless_terse() {
    let step =
        Step { moves: moves("y F"), reason: Phrase("place the {U}-{R} edge".into()), ..Step::default() };
    let stages = vec![
        Stage::new("top edges", Phrase("Make a {U} cross.".into()), vec![step]),
        Stage::new("top corners", Phrase("Finish the top.".into()), vec![]),
    ];
    let solution = Solution { method: Method::Kertesz, stages, shortest: false };
    let plain = [
        "Stage 1 of 2: top edges.",
        "Make a white cross.",
        "Turn the whole cube: the white centre on top and the red centre facing you.",
        "The top stays on top, and the right face comes to the front.",
        "Place the white-red edge.",
        "Turn the front face clockwise.",
        "Stage 2 of 2: top corners. That is done already.",
        "That was the last turn. The cube should now be solved.",
    ];
    assert_eq!(narrated(&solution, Style::Plain)[1..], plain);
    let terse = ["Stage 1 of 2: top edges.", "White on top, red facing you.", "Front.", "Done."];
    assert_eq!(narrated(&solution, Style::Terse)[1..], terse);
}

#[test]
fn a_solved_cube_needs_no_grip() {
    assert_eq!(narrated(&searched(""), Style::Plain), ["The cube is already solved."]);
}
