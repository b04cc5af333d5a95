//! From "ready?" to the end, with no camera.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use cubesight::internals::session::scene::Turn;
use cubesight::internals::session::solving::{Solved, SolverChoice, Task};

use super::*;

const ASKING: fn() -> Manner = || Manner { asks_if_ready: true, ..ATTENDED() };

pub fn turn_on(guide: &Session) -> Turn {
    let Body::Turn(turn) = guide.scene().unwrap().body else { panic!("no cube is shown") };
    turn
}

/// The last place that these effects store, as it is read again.
pub fn stored(effects: &[Effect]) -> Option<Bookmark> {
    let last = effects
        .iter()
        .rev()
        .find_map(|effect| if let Effect::Mark(place) = effect { Some(place) } else { None });
    Some(Bookmark::decode(str::from_utf8(&last?.as_ref()?.encode()).unwrap()).unwrap())
}

pub fn for_hands(cube: Cube, method: Method) -> Bookmark {
    let choice = SolverChoice { method, is_for_hands: true, ..SolverChoice::default() };
    let Solved::Solution(Ok(solution)) = Task::Solve { cube, held: Scheme::USUAL, choice }.run(Solver::new())
    else {
        panic!("{cube} was not solved")
    };
    Bookmark::of_solution(Scheme::USUAL.paint(&cube.facelets()), &solution, Paint::default())
}

#[test]
fn the_first_move_and_the_clock_wait_until_the_person_is_ready() {
    let guide = &mut undoing("R U", Manner { pace: Pace::every(Duration::from_secs(2)), ..ASKING() });
    assert!(said(guide, 0.0, Event::Begin).ends_with("facing you. Ready? Press Space to begin."));
    assert!(said(guide, 50.0, Event::Tick { speaking: false }).is_empty() && turn_on(guide).shown.is_empty());
    assert!(said(guide, 60.0, Event::Key(Key::Char('h'))).ends_with("Q quit. Ready? Press Space to begin."));
    assert!(said(guide, 100.0, NEXT).starts_with(RIGHT));
    said(guide, 101.0, NEXT);
    assert!(said(guide, 165.0, NEXT).ends_with("should now be solved. 2 moves in 1 minute and 5 seconds."));
}

#[test]
fn a_kinder_grip_is_the_only_one_that_is_given() {
    let cube = Cube::SOLVED.after(&"B D B' D2".parse::<Moves>().unwrap());
    let guide = &mut guiding(for_hands(cube, Method::TwoPhase), ASKING());
    let opening = said(guide, 0.0, Event::Begin);
    assert!(opening.starts_with("Hold the cube") && opening.matches("on top").count() == 1, "{opening}");
    said(guide, 0.0, NEXT);
    assert!(key(guide, 'b').starts_with("This is the first step."));
    let (mut held, moves) = (turn_on(guide).cube, Moves::from(turn_on(guide).moves));
    assert!(moves.len() == 4 && !moves.to_string().contains(['B', 'D']), "{moves}");
    for _ in 0..4 {
        held = held.after(&turn_on(guide).shown);
        said(guide, 0.0, NEXT);
    }
    assert!(held.is_plain() && guide.guide().unwrap().is_closing());
}

#[test]
fn the_voice_counts_now_and_then_and_tells_where_we_are_on_request() {
    let guide = &mut undoing(&"R U ".repeat(6), ATTENDED());
    let heard: String =
        [Event::Begin].into_iter().chain(vec![NEXT; 11]).map(|event| said(guide, 0.0, event)).collect();
    let counts: Vec<_> = heard.split("Move ").skip(1).map(|rest| rest.split('.').next().unwrap()).collect();
    assert_eq!(counts, ["1 of 12", "5 of 12", "10 of 12", "12 of 12"]);
    key(guide, 'b');
    let grip = "Hold the cube with the white centre on top and the green centre facing you.";
    assert_eq!(key(guide, 'w'), format!("Move 11 of 12. {grip} {RIGHT}"));
}

#[test]
fn slower_with_no_clock_tells_each_turn_in_full_and_starts_none() {
    let guide = &mut undoing("R U2 F L", ATTENDED());
    said(guide, 0.0, Event::Begin);
    assert!(
        key(guide, 's')
            .ends_with("That is the layer with the red centre. Its front column goes up. Move 1 of 4.")
    );
    assert_eq!(said(guide, 100.0, Event::Tick { speaking: false }), "");
    assert!(said(guide, 100.0, NEXT).contains("two steps: a quarter turn to your left, and then another."));
    assert!(!said(guide, 100.0, Event::Key(Key::Char('+'))).contains("two steps"));
    assert_eq!(guide.guide().unwrap().manner().pace.wait(), None);
}

#[test]
fn the_ear_gets_every_word_on_the_screen_and_the_voice_is_told_them_ahead() {
    for (method, is_slow) in [(Method::TwoPhase, false), (Method::TwoPhase, true), (Method::Kertesz, false)] {
        let mut place = for_hands(Cube::random(4), method);
        place.progress.is_slow = is_slow;
        let guide = &mut guiding(place, ASKING());
        let (mut effects, mut heard) = (guide.step(Duration::ZERO, Event::Begin), String::new());
        let (mut moves, mut foreseen) = (0, 0);
        while let Some(Effect::Prepare(prepared)) = effects.pop() {
            effects = guide.step(Duration::ZERO, NEXT);
            let said = effects
                .iter()
                .filter_map(|effect| if let Effect::Say(words) = effect { Some(words) } else { None });
            let words: String = said.clone().map(|words| format!("{words} ")).collect();
            (moves, foreseen) = (moves + 1, foreseen + usize::from(said.eq(&prepared)));
            // A step's reason stays on the screen for all its moves.
            heard = if method == Method::TwoPhase { words } else { heard + &words };
            let scene = guide.scene().unwrap();
            for sentence in format!("{} {}", scene.headline, scene.detail).split('.') {
                assert!(heard.contains(sentence.trim()), "{sentence:?} is not in {heard:?}");
            }
        }
        assert!(moves >= 18 && foreseen == moves, "{foreseen} of {moves}");
    }
}

#[test]
fn the_most_needed_keys_come_first_and_each_can_be_clicked() {
    let guide = &mut undoing("R U", ATTENDED());
    said(guide, 0.0, Event::Begin);
    let keys = guide.scene().unwrap().keys;
    let jobs: Vec<_> = keys.iter().map(|hint| hint.job.to_string()).collect();
    assert_eq!(jobs[..5], ["next", "back", "repeat", "slower", "where are we?"]);
    assert!(keys.iter().all(|hint| hint.press.is_some()));
}

#[test]
fn the_closing_screen_can_be_made_to_stay() {
    for stays_at_end in [false, true] {
        let guide = &mut undoing("R", Manner { stays_at_end, ..ATTENDED() });
        said(guide, 0.0, Event::Begin);
        said(guide, 1.0, NEXT);
        said(guide, 9999.0, Event::Tick { speaking: false });
        assert_eq!(guide.guide().unwrap().ending(), (!stays_at_end).then_some(Ending::Finished));
    }
}

#[test]
fn carrying_on_asks_whether_the_cube_matches_and_keeps_the_letters_the_count_and_the_time() {
    let place = for_hands(Cube::random(2), Method::TwoPhase);

    let guide = &mut guiding(place, ATTENDED());
    for (seconds, event) in
        [(0.0, Event::Begin), (10.0, NEXT), (20.0, NEXT), (25.0, Event::Key(Key::Char('p')))]
    {
        said(guide, seconds, event);
    }
    let left = turn_on(guide);
    let place = stored(&guide.step(Duration::from_secs(30), Event::Key(Key::Quit))).unwrap();
    assert_eq!(guide.setup().pace, Some(Duration::from_secs(3)));

    let guide = &mut Session::resuming(place.clone(), ASKING(), CameraRole::Absent, Watching::default());
    let opening = said(guide, 500.0, Event::Begin);
    assert!(
        opening.starts_with("Hold the cube") && opening.contains("front face should now be"),
        "{opening}"
    );
    assert!(opening.contains("Does your cube match?") && turn_on(guide).shown.is_empty(), "{opening}");
    assert!(said(guide, 550.0, Event::Key(Key::Char('n'))).contains("scan it afresh"));
    said(guide, 600.0, NEXT);
    assert_eq!(turn_on(guide), left);
    let end = (left.done..left.moves.len()).map(|_| said(guide, 605.0, NEXT)).last().unwrap();
    assert!(end.ends_with(&format!("{} moves in 35 seconds.", left.moves.len())), "{end}");

    let guide = &mut Session::resuming(place, ASKING(), CameraRole::OnCall, Watching::default());
    assert!(said(guide, 0.0, Event::Begin).contains("press L") && !guide.wants_frames());
    assert!(key(guide, 'l').starts_with("Let's scan") && guide.wants_frames());
}

thread_local! {
    static BYTES_ASKED: Cell<usize> = const { Cell::new(0) };
}

/// Counts what each thread asks for: a measure of work that is the same on every computer.
struct Counting;

// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES_ASKED.set(BYTES_ASKED.get().wrapping_add(layout.size()));
        // SAFETY: the caller's promises are those that this needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: likewise.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_scripts_guide_does_work_in_proportion_to_its_moves() {
    let work_for = |moves: &str| {
        let guide = &mut undoing(moves, Manner { pace: Pace::every(Duration::ZERO), ..Manner::default() });
        let before = BYTES_ASKED.get();
        guide.step(Duration::ZERO, Event::Begin);
        while !guide.is_over() {
            guide.step(Duration::ZERO, Event::Tick { speaking: false });
        }
        BYTES_ASKED.get() - before
    };
    let [few, many] = ["(R U)500", "(R U)4000"].map(work_for);
    assert!(many < 9 * few, "{few} and {many} bytes");
}
