//! Starting and stopping by hand.

use cubesight::internals::session::practice::Entrant;
use cubesight::internals::session::scene::{Dial, Key};
use cubesight::internals::session::timer::Practising;

use crate::{NEXT_SCRAMBLE, Table};

const SPACE: Key = Key::Char(' ');

fn table(inspects: bool) -> Table {
    Table::new(Practising { inspects: Some(inspects), ..Practising::default() }, Vec::new())
}

fn solve_in(table: &mut Table, seconds: f64) {
    table.press(table.now + 20.0, Key::Enter);
    table.press(table.now + seconds, Key::Enter);
}

#[test]
fn the_clock_starts_when_a_key_is_let_go_that_was_held_long_enough() {
    let mut table = table(false);
    table.press(1.0, Key::Hold);
    assert_eq!(table.stopwatch(1.1).dial, Dial::Held);
    table.press(1.2, Key::Release);
    assert_eq!(table.stopwatch(2.0).dial, Dial::Stopped);
    table.press(3.0, Key::Hold);
    assert_eq!(table.stopwatch(3.4).dial, Dial::Armed);
    table.press(5.0, Key::Release);
    assert_eq!(table.stopwatch(12.89).reading, "7.8");
    table.press(17.349, Key::Hold);
    table.press(18.0, Key::Release);
    let watch = table.stopwatch(19.0);
    assert_eq!((watch.reading.as_str(), watch.dial), ("12.34", Dial::Stopped));
    assert_eq!(table.results(), [(12.349, 0.0, false)]);
    let kept = &table.kept[0];
    assert_eq!((kept.at.as_str(), kept.scramble.as_deref()), ("2023-11-14T22:13:37Z", Some(NEXT_SCRAMBLE)));
}

#[test]
fn at_a_terminal_a_held_key_starts_the_clock_with_its_last_repeat_and_stops_it_once() {
    let mut table = table(false);
    for now in [1.0, 1.66, 1.7, 1.74, 2.0, 12.0, 12.66, 12.7, 12.74] {
        table.press(now, SPACE);
    }
    assert_eq!((table.results(), table.stopwatch(14.0).dial), (vec![(10.0, 0.0, false)], Dial::Stopped));
}

#[test]
fn a_slap_on_the_keyboard_and_a_bouncing_enter_change_nothing_else() {
    let mut table = table(false);
    table.press(1.0, Key::Enter);
    table.press(1.1, Key::Enter);
    for (late, key) in (0..).zip("qn du2cq".chars().map(Key::Char).chain([Key::Escape])) {
        table.press(11.0 + 0.02 * f64::from(late), key);
    }
    assert!(!table.session.has_quit());
    assert_eq!(table.results(), [(10.0, 0.0, false)]);
    assert!(table.stopwatch(12.0).dial == Dial::Stopped && !table.session.wants_frames());
}

#[test]
fn an_inspection_is_called_and_costs_two_seconds_from_15_and_the_attempt_from_17() {
    for (inspected, reading, result) in [
        (14.999, "1", (10.0, 0.0, false)),
        (15.0, "+2", (12.0, 2.0, false)),
        (16.999, "+2", (12.0, 2.0, false)),
        (17.0, "DNF", (10.0, 0.0, true)),
    ] {
        let mut table = table(true);
        table.press(100.0, Key::Hold);
        table.press(100.5, Key::Release);
        assert_eq!(
            [100.6, 107.9, 108.0, 111.9, 112.0].map(|now| table.stopwatch(now).reading),
            ["15", "8", "7", "4", "3"]
        );
        assert_eq!(table.said[1..], [(108.0, "8 seconds.".to_owned()), (112.0, "12 seconds.".to_owned())]);
        table.press(114.0, Key::Hold);
        assert_eq!(table.stopwatch(100.0 + inspected).reading, reading);
        table.press(100.0 + inspected, Key::Release);
        table.press(110.0 + inspected, Key::Hold);
        assert_eq!(table.results(), [result], "{inspected}");
    }
}

#[test]
fn a_result_takes_and_loses_its_penalties_and_only_a_fresh_one_can_be_removed() {
    let mut table = table(false);
    solve_in(&mut table, 9.0);
    solve_in(&mut table, 12.34);
    for (letter, reading) in
        [('2', "14.34+"), ('2', "12.34"), ('d', "DNF"), ('d', "12.34"), ('d', "DNF"), ('2', "14.34+")]
    {
        table.press(table.now + 1.0, Key::Char(letter));
        assert_eq!(table.stopwatch(table.now).reading, reading);
    }
    assert_eq!(table.results(), [(9.0, 0.0, false), (14.34, 2.0, false)]);
    for letter in ['u', 'u', 'd'] {
        table.press(table.now + 1.0, Key::Char(letter));
    }
    assert_eq!(table.results(), [(9.0, 0.0, false)]);
}

#[test]
fn a_cancelled_attempt_is_not_kept_and_giving_up_is() {
    let mut table = table(false);
    for (now, key) in
        [(1.0, Key::Enter), (5.0, Key::Escape), (7.0, Key::Enter), (10.0, Key::Char('g')), (10.2, Key::Enter)]
    {
        table.press(now, key);
    }
    assert_eq!((table.results(), table.stopwatch(12.0).dial), (vec![(3.0, 0.0, true)], Dial::Stopped));
}

#[test]
fn the_figures_and_the_inspection_go_on_from_the_entrants_own_results() {
    let mut first = table(false);
    [12.0, 12.01, 12.01, 11.0].into_iter().for_each(|seconds| solve_in(&mut first, seconds));
    first.press(first.now + 1.0, Key::Char('i'));
    first.press(first.now + 1.0, Key::Enter);
    first.press(first.now + 1.0, Key::Enter);
    first.press(first.now + 13.0, Key::Enter);
    for (person, average, dial) in [("ME", "12.01", Dial::Inspecting), ("Ann", "–", Dial::Running)] {
        let entrant = Entrant { person: person.to_owned(), ..Entrant::default() };
        let mut next = Table::new(Practising { entrant, ..Practising::default() }, first.kept.clone());
        assert_eq!(next.stopwatch(1.0).record.figures[0].value.to_string(), average);
        next.press(2.0, SPACE);
        assert_eq!(next.stopwatch(3.0).dial, dial);
    }
}

#[test]
fn no_run_of_keys_breaks_the_timer() {
    let letters = " 2dguinc".chars().map(Key::Char);
    let keys: Vec<Key> = letters.chain([Key::Hold, Key::Release, Key::Enter, Key::Backspace]).collect();
    let (mut rng, mut table) = (fastrand::Rng::with_seed(1), table(false));
    for _ in 0..3000 {
        table.press(table.now + 20.0 * rng.f64().powi(4), keys[rng.usize(..keys.len())]);
        let solved = table.kept.iter().filter(|attempt| !attempt.gave_up).count();
        assert_eq!(
            table.stopwatch(table.now).record.figures[4].value.to_string(),
            format!("{solved}/{}", table.kept.len())
        );
    }
    assert!(table.kept.len() > 50 && table.results().iter().all(|&(seconds, penalty, _)| seconds >= penalty));
}
