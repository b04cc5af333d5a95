//! The coach and `follow` on clips of real hands, through the program.

#![cfg(feature = "scan")]

mod support;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;

use cubesight::internals::cube::Painted;
use cubesight::{Face, Layers, Move, Moves};
use serde_json::Value;
use support::Home;

/// The fewest seconds between a learner's moves.
const CALM: f64 = 0.55;

#[derive(Clone)]
struct Clip {
    film: PathBuf,
    is_held_out: bool,
    span: [f64; 2],
    start: Painted,
    /// Each with the time at which it was logged to end, on the clip's clock.
    moves: Vec<(f64, Move)>,
}

/// The turns as a solver might have asked for them, if they are eight moves at a learner's pace.
fn as_plan(turns: &[(f64, Move)]) -> Option<Vec<(f64, Move)>> {
    let runs: Vec<_> = turns.chunk_by(|a, b| a.1.face() == b.1.face()).collect();
    let as_move = |run: &&[(f64, Move)]| match **run {
        [only] => Some(only),
        [first, second] if first.1 == second.1 => {
            Some((second.0, Move::new(first.1.face(), Layers::Outer, 2)?))
        }
        _ => None,
    };
    let plan: Vec<_> = runs.iter().map(as_move).collect::<Option<_>>()?;
    let is_calm = runs.windows(2).all(|pair| pair[1][0].0 - pair[0][pair[0].len() - 1].0 >= CALM);
    (is_calm && plan.len() == 8 && plan[7].1.quarters() != 2 && tidied(&moves_of(&plan)).len() == 8)
        .then_some(plan)
}

fn moves_of(timed: &[(f64, Move)]) -> Moves {
    timed.iter().map(|&(_, turn)| turn).collect()
}

/// Merged, and with opposite faces in a fixed order.
fn tidied(moves: &Moves) -> Vec<Move> {
    let mut moves = moves.merged().to_vec();
    moves.chunk_by_mut(|a, b| a.face().opposite() == b.face()).for_each(<[Move]>::sort);
    moves
}

/// Stretches from rest to rest that don't overlap: of eight planned moves, or of forty turns and more.
fn clips(is_planned: bool) -> Option<Vec<Clip>> {
    let mut clips = Vec::new();
    for recording in testkit::recordings::all()? {
        let mut first = 0;
        while first < recording.turns.len() {
            let clip = |length: usize| {
                let span = [recording.time_before(first)?, recording.time_after(first + length - 1)?];
                let stretch = &recording.turns[first..first + length];
                let moves = if is_planned { as_plan(stretch)? } else { stretch.to_vec() };
                let moves = moves.into_iter().map(|(at, turn)| (at - span[0] + 1.0, turn)).collect();
                let (film, is_held_out) = (recording.film.clone(), recording.is_held_out());
                Some((length, Clip { film, is_held_out, span, start: recording.cube_before(first), moves }))
            };
            let found = if is_planned { 8..=16 } else { 40..=60 }.find_map(clip);
            first += found.as_ref().map_or(1, |(length, _)| *length);
            clips.extend(found.map(|(_, clip)| clip));
        }
    }
    Some(clips)
}

impl Clip {
    /// Enlarged, and with its first and last frames held for a second, as `clip.mp4`.
    fn cut(&self) -> Home {
        let (home, [from, to]) = (Home::new(), self.span.map(|at| format!("{at:.2}")));
        let shape = "scale=360:272:flags=bicubic,tpad=start_duration=1:stop_duration=1:start_mode=clone:stop_mode=clone";
        let mut ffmpeg = home.command("ffmpeg");
        ffmpeg.args(["-nostdin", "-v", "error", "-ss", &from, "-to", &to, "-i"]).arg(&self.film);
        ffmpeg.args(["-an", "-vf", shape, "-preset", "ultrafast", "-crf", "12", "clip.mp4"]);
        assert!(ffmpeg.status().expect("ffmpeg is needed").success());
        home
    }
}

type Tally = BTreeMap<String, usize>;

/// Once with the plan that was followed, and once with its last move the other way round.
fn coach(clip: &Clip) -> Tally {
    let (home, made, mut tally) = (clip.cut(), clip.moves[7].1, Tally::new());
    for (task, asked) in [("coach", made), ("slip", made.inverse())] {
        let is_across = |face: &Face| ![made.face(), made.face().opposite()].contains(face);
        let spare = [Face::U, Face::R, Face::F]
            .into_iter()
            .filter(is_across)
            .filter_map(|face| Move::new(face, Layers::Outer, 1));
        let plan: Moves = moves_of(&clip.moves[..7]).iter().copied().chain([asked]).chain(spare).collect();
        let run = home.run(&[
            "guide",
            "--json",
            &clip.start.letters(),
            "--moves",
            &plan.to_string(),
            "--watch",
            "clip.mp4",
        ]);
        let mut events = run.json_lines();
        events.retain(|event| ["done", "wrong", "lost"].iter().any(|kind| event["event"] == *kind));
        let is_right = |(index, event): &(usize, &Value)| match clip.moves.get(*index) {
            Some(_) if *index == 7 && asked != made => event["did"] == made.to_string(),
            Some((_, turn)) => event["event"] == "done" && event["move"] == turn.to_string(),
            None => false,
        };
        let right = events.iter().enumerate().take_while(is_right).count();
        let outcome = match events.get(right).and_then(|event| event["event"].as_str()) {
            Some("done") => "falsely done",
            Some("wrong") => "false alarm",
            Some(_) => "lost",
            None if right == 8 => "right",
            None => "stalled",
        };
        tally.insert(format!("{task}: {outcome}"), 1);
        if asked == made {
            let delays = events[..right]
                .iter()
                .zip(&clip.moves)
                .map(|(event, (at, _))| event["at"].as_f64().unwrap() - at);
            tally.insert(
                "moves confirmed within half a second".into(),
                delays.filter(|&delay| delay <= 0.5).count(),
            );
            tally.insert("moves".into(), 8);
        }
    }
    tally
}

fn edit_distance(a: &[Move], b: &[Move]) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.iter().enumerate() {
        let above = std::mem::replace(&mut row, vec![i + 1]);
        for (j, y) in b.iter().enumerate() {
            row.push((above[j] + usize::from(x != y)).min(above[j + 1] + 1).min(row[j] + 1));
        }
    }
    row[b.len()]
}

fn follow(clip: &Clip) -> Tally {
    let end = clip.cut().run(&["follow", "clip.mp4", "--json", "--from", &clip.start.letters()]).json();
    let (truth, moves) = (moves_of(&clip.moves), end["moves"].as_str().unwrap().parse::<Moves>().unwrap());
    let outcome = match (end["status"] == "ok", clip.start.after(&moves) == clip.start.after(&truth)) {
        (true, true) => "follow: right and sure",
        (true, false) => "follow: wrongly sure",
        (false, true) => "follow: right but unsure",
        (false, false) => "follow: wrong and unsure",
    };
    let truth = tidied(&truth);
    let right = truth.len().saturating_sub(edit_distance(&truth, &tidied(&moves)));
    [(outcome, 1), ("turns", truth.len()), ("turns right", right)]
        .map(|(name, count)| (name.to_owned(), count))
        .into()
}

fn total(clips: &[Clip], judge: fn(&Clip) -> Tally) -> Tally {
    let mut total = Tally::from([("clips".to_owned(), clips.len())]);
    thread::scope(|scope| {
        let halves = [0, 1]
            .map(|half| scope.spawn(move || Vec::from_iter(clips.iter().skip(half).step_by(2).map(judge))));
        for (name, count) in halves.into_iter().flat_map(|half| half.join().unwrap()).flatten() {
            *total.entry(name).or_default() += count;
        }
    });
    total
}

fn count(tally: &Tally, name: &str) -> usize {
    tally.get(name).copied().unwrap_or(0)
}

fn sample(clips: Vec<Clip>, size: usize) -> Vec<Clip> {
    fastrand::Rng::with_seed(1).choose_multiple(clips.into_iter().filter(|clip| !clip.is_held_out), size)
}

#[test]
fn the_coach_follows_real_hands_and_names_their_slips() {
    let Some(clips) = clips(true) else { return };
    let tally = total(&sample(clips, 6), coach);
    assert!(count(&tally, "coach: right") >= 5 && count(&tally, "slip: right") >= 4, "{tally:?}");
    assert_eq!(count(&tally, "coach: falsely done") + count(&tally, "slip: falsely done"), 0, "{tally:?}");
}

#[test]
fn real_turns_are_written_down() {
    let Some(clips) = clips(false) else { return };
    let tally = total(&sample(clips, 6), follow);
    assert!(count(&tally, "follow: right and sure") >= 4, "{tally:?}");
    assert!(count(&tally, "turns right") * 100 >= count(&tally, "turns") * 80, "{tally:?}");
}

#[test]
#[ignore = "takes minutes"]
fn every_clip_with_those_held_out_apart() {
    for (is_planned, judge, outcome) in
        [(true, coach as fn(&Clip) -> Tally, "coach: right"), (false, follow, "follow: right and sure")]
    {
        let Some(clips) = clips(is_planned) else { return };
        let (held_out, tuned_on): (Vec<_>, Vec<_>) = clips.into_iter().partition(|clip| clip.is_held_out);
        for (name, clips) in [("held out", held_out), ("tuned on", tuned_on)] {
            let tally = total(&clips, judge);
            println!("{name}: {tally:#?}");
            assert!(count(&tally, outcome) * 100 >= clips.len() * 70, "{name}");
        }
    }
}
