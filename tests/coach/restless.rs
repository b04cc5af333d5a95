//! People who do everything that they shouldn't: they err, run ahead, skip moves, press keys at the wrong time and
//! put the cube down.

use super::*;

const RESTLESS: Habits = Habits { runs_ahead: 0.2, skips: 0.05, fidgets: 0.1, puts_down: 0.04, ..CLUMSY };

/// Many times what the slowest needs.
const LIMIT: Duration = Duration::from_secs(400);

#[derive(Debug, Default)]
struct Runs {
    people: usize,
    solved: usize,
    /// The seeds of those who were still being guided at the limit.
    dead_ends: Vec<u64>,
    /// And of those for whom the guide ended on a cube that was not solved.
    left_unsolved: Vec<u64>,
    moves: usize,
    wrong_turns: usize,
    keys: usize,
    times_put_down: usize,
    longest: Duration,
}

/// Frames cost most, so only one in twenty has a whole solve. The others are three to six turns from its end.
fn start_for(seed: u64) -> Painted {
    let light = Cube::SOLVED.after(&random_turns(3 + seed as usize % 4, seed));
    Scheme::USUAL.paint(&if seed.is_multiple_of(20) { Cube::random(seed) } else { light }.facelets())
}

fn coach_the_restless(seeds: impl IntoIterator<Item = u64>) -> Runs {
    let mut runs = Runs::default();
    for seed in seeds {
        let solver = SolverChoice { is_for_hands: true, ..SolverChoice::default() };
        let wishes =
            Wishes { solver, guide: Some(attended()), camera: CameraRole::Watches, ..Wishes::default() };
        let mut person = person_for(seed, start_for(seed), RESTLESS);
        person.has_poor_camera = true;
        let mut session = Session::solving(person.cube, Paint::default(), Watching::default(), wishes);
        let is_done = |person: &Person| person.heard_the_end && person.cube.is_plain();
        person.attend(&mut session, true, LIMIT, is_done);
        match () {
            _ if is_done(&person) => runs.solved += 1,
            _ if session.is_over() => runs.left_unsolved.push(seed),
            _ => runs.dead_ends.push(seed),
        }
        if !is_done(&person) || std::env::var_os("TRANSCRIPTS").is_some() {
            println!("seed {seed}\n{}", person.transcript.join("\n"));
        }
        runs.people += 1;
        runs.moves += person.moves_made;
        runs.wrong_turns += person.slips.all.len();
        runs.keys += person.keys_pressed;
        runs.times_put_down += person.times_put_down;
        runs.longest = runs.longest.max(person.now);
    }
    runs
}

#[test]
fn restless_people_finish() {
    let runs = coach_the_restless(0..12);
    assert!(
        runs.solved == 12 && runs.wrong_turns > 0 && runs.keys > 12 && runs.times_put_down > 0,
        "{runs:?}"
    );
}

#[test]
#[ignore = "takes half an hour"]
fn a_thousand_restless_people_meet_no_dead_end() {
    let runs = coach_the_restless(seeds(10_000..11_000));
    println!("{runs:?}");
    assert_eq!(runs.solved, runs.people);
}
