//! What the coach says before the first move, when the cube is put down, and to the keys that are always there.

use cubesight::internals::session::solving::{Solved, Task};
use cubesight::internals::solve::kind::awkward_turns;
use testkit::render::{self, Shot};

use super::*;

const MOVES: &str = "U R B L U' R' B' D";

/// The place after so many of these moves, which solve the cube.
fn place_in(moves: &str, at: usize) -> Bookmark {
    let moves: Moves = moves.parse().unwrap();
    let cube = Scheme::USUAL.paint(&Cube::SOLVED.after(&moves.inverse()).facelets());
    let course = Replanning::Solving { method: Method::TwoPhase, first: None };
    let mut place = Bookmark::new(Plan::of_moves(cube, moves.clone()), course, Paint::default());
    (place.at, place.progress.passed, place.progress.moves_made) = (at, moves[..at].to_vec(), at);
    place
}

fn has_heard(person: &Person, words: &str) -> bool {
    person.transcript.iter().any(|line| line.contains(words))
}

fn assert_in_order(transcript: &str, parts: &[&str]) {
    let places: Vec<_> = parts.iter().map(|part| transcript.find(part)).collect();
    assert!(places[0].is_some() && places.is_sorted(), "{parts:?} in\n{transcript}");
}

fn words(effects: &[Effect]) -> Vec<String> {
    let words =
        |effect: &Effect| if let Effect::Say(words) = effect { Some(words.to_string()) } else { None };
    effects.iter().filter_map(words).collect()
}

fn shown(coach: &Session) -> String {
    let Body::Turn(turn) = coach.scene().unwrap().body else { panic!("no cube is shown") };
    Moves::from(turn.shown).to_string()
}

/// Shows a film to the coach until `stop` holds for what a frame has led to. Nothing is solved.
fn play(
    coach: &mut Session,
    film: Film,
    stop: impl Fn(&Session, &[Effect]) -> bool,
) -> (Duration, Vec<Effect>) {
    let (mut now, mut all) = (Duration::ZERO, coach.step(Duration::ZERO, Event::Begin));
    for (number, frame) in (0..).zip(film.frames) {
        now = Duration::from_secs(number) / film.rate;
        let mut effects = coach.step(now, Event::Frame(frame.into()));
        effects.extend(coach.step(now, Event::Tick { speaking: false }));
        let stops = stop(coach, &effects);
        all.extend(effects);
        if stops {
            break;
        }
    }
    (now, all)
}

fn filmed(moves: &str, script: &str, manner: Manner) -> (Session, Film) {
    let place = place_in(moves, 0);
    let mut film = Film::new(*place.plan.cube_at(0), Hands::new(Viewpoint::Facing, 1), studio());
    film.act(script);
    (Session::guiding(place, manner, CameraRole::Watches, Watching::default()), film)
}

#[test]
fn no_move_is_given_before_the_person_is_ready_or_makes_it() {
    let (mut coach, film) = filmed(MOVES, ". . . . . . . U . .", attended());
    let said = words(&play(&mut coach, film, |_, _| false).1);
    assert!(said[0].starts_with("Hold the cube") && said[1].starts_with("Ready?"), "{said:?}");
    assert_eq!((said[2].as_str(), done_on_screen(&coach)), ("Turn the right layer upwards.", 1));
}

/// What someone who can't see the colours hears from the end of a scan on.
fn guided_after_a_scan(cube: Painted) -> String {
    let solver = SolverChoice { is_for_hands: true, ..SolverChoice::default() };
    let guide = Some(Manner { attended: false, ..attended() });
    let wishes = Wishes { solver, guide, camera: CameraRole::Watches, ..Wishes::default() };
    let settings = ScanSettings { takes_frames: true, keeps_grip: true, ..ScanSettings::default() };
    let mut session = Session::scanning(settings, Vec::new(), wishes);
    let mut person = in_studio(cube, Habits { sees: false, ..CAREFUL });
    person.attend(&mut session, true, Duration::from_secs(90), |person| person.scanned.is_some());
    person.transcript.clear();
    finish(person, session)
}

#[test]
fn after_a_scan_one_grip_is_given_even_to_someone_who_cannot_see() {
    let scrambled = |seed| Scheme::USUAL.paint(&Cube::random(seed).facelets());
    let transcripts: Vec<_> = seeds(1..3).map(|seed| guided_after_a_scan(scrambled(seed))).collect();
    for transcript in &transcripts {
        assert_in_order(transcript, &["centre on top", "Ready?", "Move 1 of"]);
        assert!(
            transcript.matches("centre on top").count() == 1 && !transcript.contains("Oops"),
            "{transcript}"
        );
    }
    assert!(transcripts.iter().any(|transcript| transcript.contains("face comes to the")), "{transcripts:?}");
}

#[test]
fn a_turn_out_of_sight_is_asked_for_by_itself_and_not_credited_until_the_next_shows_it() {
    let place = place_in("F R U L", 0);
    let mut film = Film::new(*place.plan.cube_at(0), Hands::new(Viewpoint::Facing, 1), studio());
    let square_on = Shot::of(film.cube.held(Viewpoint::Facing.regrip()));
    film.frames = vec![render::draw(&square_on, &studio()).image; 6 * film.rate as usize];
    let mut coach = watched(place);
    let (_, effects) = play(&mut coach, film, |coach, _| {
        assert!(["F", "R"].contains(&shown(coach).as_str()));
        false
    });
    let said = words(&effects).join(" ");
    assert_in_order(&said, &["Turn the front layer", "When you have done that:", "Turn the right layer"]);
    assert_eq!((shown(&coach).as_str(), done_on_screen(&coach)), ("R", 1));
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Report(Happening::Done { .. }))));
}

#[test]
fn a_cube_that_is_put_down_is_missed_before_another_side_is_asked_for() {
    for is_lost in [false, true] {
        let (mut person, mut coach) = after_some_of(MOVES, 2);
        if is_lost {
            person.drop_cube(&"D F2 L U2 R".parse::<Moves>().unwrap());
            person
                .attend(&mut coach, false, Duration::from_secs(60), |person| has_heard(person, "lost track"));
        }
        person.put_down(Duration::from_secs(20));
        person.attend(&mut coach, false, Duration::from_secs(1), |_| false);
        person.transcript.clear();
        person.attend(&mut coach, false, Duration::from_secs(18), |_| false);
        let heard = person.transcript.join("\n");
        assert!(heard.matches("I can't see the cube").count() == 1 && !heard.contains("show me"), "{heard}");
        finish(person, coach);
    }
}

/// What people are told while their cube is put down, if it is anything but that the cube can't be seen.
fn told_of_an_empty_room(seeds: Range<u64>, manner: Manner) -> Vec<String> {
    let told = |seed| {
        let place = place_in(MOVES, 0);
        let mut person = person_for(seed, *place.plan.cube_at(0), CAREFUL);
        let mut coach = Session::guiding(place, manner, CameraRole::Watches, Watching::default());
        person.attend(&mut coach, true, Duration::from_secs(30), |person| {
            person.moves_made == 2 && person.is_idle()
        });
        person.put_down(Duration::from_secs(16));
        person.attend(&mut coach, false, Duration::from_millis(700), |_| false);
        person.transcript.clear();
        person.attend(&mut coach, false, Duration::from_secs(14), |_| false);
        let is_right = matches!(&person.transcript[..], [only] if only.contains("I can't see the cube"));
        (!is_right).then(|| format!("seed {seed}: {:?}", person.transcript))
    };
    seeds.filter_map(told).collect()
}

#[test]
fn the_clock_waits_while_the_cube_is_put_down() {
    let manner = Manner { pace: Pace::every(Duration::from_secs(2)), ..attended() };
    assert_eq!(told_of_an_empty_room(130..132, manner), [""; 0]);
}

#[test]
#[ignore = "takes three minutes"]
fn most_empty_rooms_are_not_taken_for_a_cube() {
    let seeds = seeds(21_000..21_100);
    let misled = told_of_an_empty_room(seeds.clone(), attended());
    println!("{} of {}: {misled:#?}", misled.len(), seeds.clone().count());
    assert!(misled.len() * 20 <= seeds.count());
}

#[test]
fn back_waits_for_a_move_that_was_seen_to_be_undone() {
    let (mut coach, film) = filmed(MOVES, ". U . . . U' . U .", Manner::default());
    let (mut said, mut screens) = (coach.step(Duration::ZERO, Event::Begin), vec![0]);
    for (number, frame) in (0..).zip(film.frames) {
        let now = Duration::from_secs(number) / film.rate;
        said.extend(coach.step(now, Event::Frame(frame.into())));
        if number == 5 * film.rate as u64 / 2 {
            said.extend(coach.step(now, Event::Key(Key::Left)));
        }
        screens.push(done_on_screen(&coach));
    }
    screens.dedup();
    assert!(
        screens == [0, 1, 0, 1] && !words(&said).concat().contains("Oops"),
        "{screens:?} {:?}",
        words(&said)
    );
}

/// A coach that has just named a wrong second turn, with the time and the task that it waits for.
fn after_a_slip() -> (Session, Duration, Task) {
    let (mut coach, film) = filmed(MOVES, ". U . R' . . .", attended());
    let task = |effects: &[Effect]| {
        effects
            .iter()
            .find_map(|effect| if let Effect::Solve(task) = effect { Some(task.clone()) } else { None })
    };
    let (now, effects) = play(&mut coach, film, |_, effects| task(effects).is_some());
    (coach, now, task(&effects).expect("the slip is seen"))
}

#[test]
fn the_keys_answer_while_a_plan_is_awaited_and_bring_back_no_old_move() {
    let (mut coach, now, _) = after_a_slip();
    let slip = "Oops, wrong turn, but no harm done. You turned the right layer downwards.";
    let later = now + Duration::from_secs(3);
    for (key, first, last) in
        [('r', slip, slip), ('w', "1 of 8 done.", slip), ('s', "Slower", slip), (' ', "One moment", "move.")]
    {
        let said = words(&coach.step(later, Event::Key(Key::Char(key)))).join(" ");
        assert!(said.starts_with(first) && said.ends_with(last) && shown(&coach).is_empty(), "{key}: {said}");
    }
}

#[test]
fn back_after_a_slip_asks_for_the_turn_that_undoes_it() {
    for has_plan in [false, true] {
        let (mut coach, now, task) = after_a_slip();
        let solved = Event::Solved(task.run(Solver::new()));
        if has_plan {
            coach.step(now, solved.clone());
        }
        let said = words(&coach.step(now, Event::Key(Key::Left)));
        assert_eq!(said[..2], ["Back to before the wrong turn.", "Turn the right layer upwards."]);
        assert!(coach.step(now, solved).is_empty());
        assert_eq!((shown(&coach).as_str(), done_on_screen(&coach)), ("R", 1));
    }
}

#[test]
fn the_keys_answer_while_the_coach_is_lost() {
    let (mut person, mut coach) = after_some_of(MOVES, 2);
    person.drop_cube(&"D F2 L U2 R".parse::<Moves>().unwrap());
    person.attend(&mut coach, false, Duration::from_secs(60), |person| has_heard(person, "lost track"));
    for key in ['r', 'w', 's'] {
        let said = words(&coach.step(person.now, Event::Key(Key::Char(key)))).join(" ");
        assert!(said.ends_with("show me another side.") && shown(&coach).is_empty(), "{key}: {said}");
        assert_eq!(said.contains(" done."), key == 'w', "{said}");
    }
    coach.step(person.now, Event::Key(Key::Left));
    assert!(!shown(&coach).is_empty());
}

#[test]
fn a_plan_after_a_slip_is_kind_in_the_grip_that_the_person_has() {
    let (mut awkward, mut all) = (0, 0);
    for (seed, grip) in (100..).zip(Grip::all()) {
        let (left, cube) =
            (Box::new(place_in(MOVES, 0)), Scheme::USUAL.paint(&Cube::random(seed).facelets()));
        let task = Task::Replan { ticket: 1, left, cube, only_onward: false, hands: Some(grip) };
        let Solved::Plan { replanned: Some(new), .. } = task.run(Solver::new()) else {
            panic!("seed {seed}")
        };
        let turns = new.plan.turns_from(0);
        assert!(new.plan.solves() && turns.len() == new.plan.items().len(), "seed {seed}");
        (awkward, all) = (awkward + awkward_turns(&turns, grip), all + turns.len());
    }
    assert!(awkward * 100 < all * 15, "{awkward} of {all}");
}

/// What is heard by someone who left after three moves, and has made these turns since.
fn resumed_after(turns: &str) -> String {
    let place = place_in(MOVES, 3);
    let cube = place.plan.cube_at(3).after(&turns.parse::<Moves>().unwrap());
    let mut person = in_studio(cube.held(Grip::with(Face::R, Face::D).unwrap()), CAREFUL);
    let mut coach = Session::resuming(place, attended(), CameraRole::Watches, Watching::default());
    person.attend(&mut coach, true, Duration::from_millis(1), |_| false);
    assert!(shown(&coach).is_empty());
    finish(person, coach)
}

#[test]
fn carrying_on_checks_the_cube_before_any_move() {
    let grip = "the white centre on top and the green centre facing you";
    let transcript = resumed_after("");
    assert_in_order(
        &transcript,
        &["check the cube", "as you left it", grip, "Ready?", "Move 4 of 8", "8 moves in"],
    );
    let transcript = resumed_after("L");
    assert_in_order(
        &transcript,
        &["check the cube", "turned since", grip, "Ready?", "Move 5 of 8", "8 moves in"],
    );
    let transcript = resumed_after("F2 D'");
    assert_in_order(&transcript, &["check the cube", "turned since", grip, "Ready?", "Move 4 of 10"]);
    assert!(!transcript.contains("Oops"), "{transcript}");
}
