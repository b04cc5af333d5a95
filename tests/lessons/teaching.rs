//! What a lesson explains, when it speaks up, and what it remembers.

use cubesight::Method;
use cubesight::internals::cube::Grip;
use cubesight::internals::session::WayIn;
use cubesight::internals::session::scene::Key;
use testkit::TEACHING_METHODS;

use super::{Class, Event, before, moves, school, scrambled};

const SUNE: &str = "R U R' U R U2 R'";

#[test]
fn the_pieces_come_first_then_the_goal_and_then_the_case_on_the_own_cube() {
    let cube = scrambled(3);
    let mut class = Class::new(cube, school(Method::Beginner));
    for (word, coloured) in [("centre", 6), ("an edge", 30), ("a corner", 30), ("white cross", 14)] {
        assert!(class.said.contains(word), "{}", class.said);
        assert_eq!(54 - class.picture().greyed.len(), coloured, "{word}");
        class.press(' ');
    }
    let case = class.picture();
    assert!(class.said.contains("It is marked, and so is its place."), "{}", class.said);
    assert!(Grip::all().any(|grip| cube.held(grip) == case.cube));
    assert_eq!(case.highlighted.len(), 4);
}

#[test]
fn hints_give_the_piece_then_the_sequence_and_only_then_the_moves() {
    let mut class = Class::new(before("R U R' U'"), school(Method::Beginner));
    class.let_me_try();
    assert!(class.picture().shown.is_empty());
    assert!(class.press(' ').contains("Find the white-"));
    assert!(class.press(' ').contains("Use righty.") && class.picture().shown.is_empty());
    assert!(class.press(' ').contains("Right up, top left, right down, top right."));
    assert_eq!(class.picture().shown, moves("R U R' U'").to_vec());
}

#[test]
fn broken_work_is_spoken_of_and_a_hint_leads_back() {
    let mut class = Class::new(before(SUNE), school(Method::Beginner));
    class.tell(&moves("U2"));
    assert_eq!(class.warnings, 0);
    class.tell(&moves("R F"));
    assert!(class.said.contains("Some finished work has come apart."), "{}", class.said);
    assert!(
        class.press(' ').contains("2 turns lead back") && class.said.contains("front layer"),
        "{}",
        class.said
    );
    while class.said.contains("lead") {
        assert_eq!(class.picture().shown.len(), 1);
        class.press(' ');
    }
    assert!(class.picture().stage.to_string().starts_with("Stage 5"));
    assert!(!class.said.contains("come apart"), "{}", class.said);
}

#[test]
fn an_end_that_was_taken_on_the_pupils_word_is_taken_back() {
    let mut class = Class::new(before(SUNE), school(Method::Beginner));
    class.tell(&moves(SUNE));
    assert_eq!(class.offer(), "finish");
    class.show(before("F"));
    assert!(class.said.contains("come apart") && !class.said.contains("solved"), "{}", class.said);
    assert!(class.press(' ').contains("One turn leads back."));
    assert!(class.press(' ').contains("you have solved it"));
    assert_eq!(class.offer(), "finish");
}

#[test]
fn a_cube_that_is_back_in_the_stage_before_is_simply_led_on_from_there() {
    let mut class = Class::new(before(&format!("F R U R' U' F' {SUNE}")), school(Method::Beginner));
    class.tell(&moves("F R U R' U' F'"));
    class.tell(&moves("F"));
    assert!(class.press(' ').contains("Turn the front layer to your left") && !class.said.contains("back"));
    assert!(class.picture().stage.to_string().starts_with("Stage 4"));
}

#[test]
fn a_cube_that_is_scrambled_again_goes_back_to_its_stage() {
    let mut class = Class::new(before(SUNE), school(Method::Beginner));
    class.show(scrambled(24));
    assert!(class.press(' ').contains("Let's mend that first."));
    assert!(class.picture().stage.to_string().starts_with("Stage 1"));
}

#[test]
fn every_teaching_method_has_a_lesson_whose_hints_solve_the_cube() {
    for method in TEACHING_METHODS {
        let mut cube = scrambled(7);
        let mut class = Class::new(cube, school(method));
        for _ in 0..2000 {
            if class.offer() == "I did it" {
                let shown = class.picture();
                assert!(Grip::all().any(|grip| cube.held(grip) == shown.cube), "{method:?}: {}", class.said);
                cube = shown.cube.after(&shown.shown);
            } else if class.offer() == "finish" {
                break;
            }
            class.press(' ');
        }
        assert!(cube.is_plain() && class.warnings == 0, "{method:?}");
    }
}

#[test]
fn the_case_that_needed_most_help_is_drilled_until_it_is_mastered() {
    let mut school = school(Method::Cfop);
    for solution in [SUNE, "F R U R' U' F'", SUNE] {
        let mut class = Class::new(before(solution), school.clone());
        class.let_me_try();
        class.press('h');
        class.tell(&moves(solution));
        class.noted.iter().for_each(|attempt| school.register.note(attempt));
    }
    for _ in 0..3 {
        let mut class = Class::entered(WayIn::Drill, school.clone());
        let set_up = class.picture();
        assert!(set_up.cube.is_plain() && class.said.starts_with("Scramble a solved cube"), "{}", class.said);
        class.press(' ');
        assert!(Grip::all().any(|grip| set_up.cube.after(&set_up.shown).held(grip) == class.picture().cube));
        class.tell(&moves(SUNE));
        assert!(
            class.said.contains("all by yourself") && class.said.contains("That was the drill."),
            "{}",
            class.said
        );
        school.register.note(&class.noted[0]);
    }
    assert_eq!(school.weakest().unwrap().0, before("F R U R' U' F'"));
    let someone_else = super::School { pupil: "Bo".into(), ..school };
    assert!(someone_else.weakest().is_none());
}

#[test]
fn no_run_of_keys_upsets_a_lesson() {
    let keys =
        " hdsgtbrufx'2".chars().map(Key::Char).chain([Key::Enter, Key::Backspace, Key::Left, Key::Char(' ')]);
    let keys: Vec<Key> = keys.collect();

    for seed in 0..12 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let cube = if seed < 6 { scrambled(seed) } else { before(SUNE) };
        let mut class = Class::new(cube, school(TEACHING_METHODS[seed as usize % TEACHING_METHODS.len()]));
        for _ in 0..300 {
            class.send(Event::Key(keys[rng.usize(..keys.len())]));
            if class.session.is_over() {
                break;
            }
            assert!(
                !class.scene().headline.is_empty() && class.picture().cube.cube().is_some(),
                "seed {seed}"
            );
        }
    }
}
