//! The camera as the judge of real hands, whose turns were logged by sensors in the cube.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::process::Command;

use cubesight::internals::session::Event;
use cubesight::internals::session::practice::Time;
use cubesight::{Move, Moves};
use image::RgbImage;
use testkit::recordings::{self, Recording};

use crate::Table;

const RATE: f64 = 30.0;

/// A start or a stop that is further than this from the logged one is of something else, in seconds.
const WRONG: f64 = 1.0;

/// The pause that is taken for the end of a scramble, and the seconds of film before it and after a solve.
const PAUSE: f64 = 2.0;
const MARGIN: f64 = 2.0;

#[derive(Default)]
pub struct Tally {
    counts: BTreeMap<&'static str, usize>,
    /// Ours less the logged, in seconds.
    errors: BTreeMap<&'static str, Vec<f64>>,
}

impl Tally {
    fn add(&mut self, outcome: &'static str) {
        *self.counts.entry(outcome).or_default() += 1;
    }

    pub fn count(&self, outcome: &str) -> usize {
        self.counts.get(outcome).copied().unwrap_or(0)
    }

    /// The times are those of the first turn, and of the last if it solves the cube.
    pub fn note(&mut self, clip: &str, table: &Table, began: f64, ended: Option<f64>) {
        let start = table.started.map(|at| at - began);
        let kept = table.kept.first();
        let stopped = kept.and_then(|it| Some(table.started? + it.time.map(Time::seconds)?));
        let stop = stopped.zip(ended).map(|(at, ended)| at - ended);
        println!(
            "{clip}: checked {:.2?}, start {start:.2?}, stop {stop:.2?} at {stopped:.2?}",
            table.checked_at.map(|at| at - began)
        );
        self.add("clips");
        self.add(match start {
            _ if table.checked_at.is_none() => "not checked",
            None => "not started",
            Some(error) if error < -WRONG => "started early",
            Some(error) if error > WRONG => "started late",
            Some(_) => "started",
        });
        match (stopped, stop) {
            (None, _) if start.is_none() || ended.is_none() => {}
            (None, _) => self.add("not stopped"),
            (_, Some(error)) if error > WRONG => self.add("stopped late"),
            (_, Some(error)) if error >= -WRONG => self.add("stopped"),
            _ => self.add("stopped falsely"),
        }
        if kept.and_then(|it| it.reconstruction.as_ref()).is_some_and(|seen| seen.is_sure) {
            self.add("sure of the moves");
        }
        let time = start.zip(stop).map(|(start, stop)| stop - start);
        for (name, error) in [("start", start), ("stop", stop), ("time", time)] {
            self.errors.entry(name).or_default().extend(error);
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:?}", self.counts)?;
        for (name, errors) in self.errors.iter().filter(|(_, errors)| !errors.is_empty()) {
            let at = |mut errors: Vec<f64>, share: f64| {
                errors.sort_by(f64::total_cmp);
                errors[((errors.len() - 1) as f64 * share).round() as usize]
            };
            let [median, most, worst] =
                [0.5, 0.9, 1.0].map(|share| at(errors.iter().map(|it| it.abs()).collect(), share));
            let (count, bias) = (errors.len(), at(errors.clone(), 0.5));
            writeln!(
                f,
                "  {name}, {count}: median {bias:+.2} s; half within {median:.2}, 9 in 10 within {most:.2}, worst {worst:.2}"
            )?;
        }
        Ok(())
    }
}

/// A stretch of a recording, in which these of its turns come after the scramble.
struct Clip<'a> {
    recording: &'a Recording,
    turns: Range<usize>,
    /// Played backwards, the first turns of a recording solve its cube.
    is_backwards: bool,
}

impl Clip<'_> {
    fn at(&self, turn: usize) -> f64 {
        self.recording.turns[turn].0
    }

    fn span(&self) -> [f64; 2] {
        let (first, last) = (self.turns.start, self.turns.end - 1);
        let next = self.recording.turns.get(last + 1).map_or(f64::MAX, |turn| turn.0);
        match self.is_backwards {
            true => [(self.at(first) - MARGIN).max(0.0), (next + 1.0).min(self.at(last) + 4.0 * MARGIN)],
            false => [
                (self.at(first - 1) - 1.0).max(self.at(first) - 4.0 * MARGIN),
                (self.at(last) + MARGIN).min(next - 0.5),
            ],
        }
    }

    /// Enlarged, and at a steady rate.
    fn frames(&self) -> Vec<RgbImage> {
        let [from, to] = self.span().map(|at| format!("{at:.3}"));
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args(["-nostdin", "-v", "error", "-ss", &from, "-to", &to, "-i"]).arg(&self.recording.film);
        ffmpeg.args("-vf fps=30,scale=360:272:flags=bicubic -f rawvideo -pix_fmt rgb24 -".split(' '));
        let pixels = ffmpeg.output().expect("ffmpeg is needed").stdout;
        let mut frames: Vec<_> =
            pixels.chunks(3 * 360 * 272).flat_map(|it| RgbImage::from_raw(360, 272, it.to_vec())).collect();
        if self.is_backwards {
            frames.reverse();
        }
        frames
    }

    fn scramble(&self) -> Vec<Move> {
        let made = if self.is_backwards { self.turns.end } else { self.turns.start };
        self.recording.turns[..made].iter().map(|&(_, turn)| turn).collect()
    }

    fn judge(&self, tally: &mut Tally) {
        let mut table = Table::watching(self.scramble().into(), false);
        table.show(&self.frames(), RATE);
        table.step(table.now, Event::NoMoreFrames);
        let ([from, to], [first, last]) =
            (self.span(), [self.turns.start, self.turns.end - 1].map(|turn| self.at(turn)));
        let [began, ended] =
            if self.is_backwards { [to - last, to - first] } else { [first - from, last - from] };
        let solves = self.is_backwards || self.recording.cube_before(self.turns.end).is_plain();
        let name = format!("{} {:?}", self.recording.film.file_name().unwrap().display(), self.turns);
        tally.note(&name, &table, began, solves.then_some(ended));
    }

    /// Shows the pause alone, under a scramble that has one turn more at its end, or in its middle.
    fn judge_wrong_scrambles(&self, rng: &mut fastrand::Rng, tally: &mut Tally) {
        let [paused, resumed] = [self.at(self.turns.start - 1) + 0.4, self.at(self.turns.start) - 0.6];
        let [from, to] = [paused, resumed].map(|at| (RATE * (at - self.span()[0])) as usize);
        let (frames, made) = (self.frames(), self.turns.start);
        for (place, outcomes) in
            [(made, ["last turn lacking", "last turn lacking, passed"]), (made / 2, ["slip", "slip, passed"])]
        {
            let mut scramble = self.scramble();
            scramble
                .insert(place, "U U' R R' F F' D D' L L' B B'".parse::<Moves>().unwrap()[rng.usize(..12)]);
            let mut table = Table::watching(scramble.into(), false);
            table.show(&frames[from..to], RATE);
            outcomes[..1 + usize::from(table.checked_at.is_some())]
                .iter()
                .for_each(|outcome| tally.add(outcome));
        }
    }
}

/// The turns before which the hands pause with a cube that is far from solved.
fn pauses(recording: &Recording) -> Vec<usize> {
    let solved = solved_after(recording);
    let is_far = |turn: usize| solved.iter().all(|&end| end.abs_diff(turn) >= 10);
    (10..recording.turns.len())
        .filter(|&turn| recording.turns[turn].0 - recording.turns[turn - 1].0 >= PAUSE && is_far(turn))
        .collect()
}

/// After how many turns the cube is solved.
fn solved_after(recording: &Recording) -> Vec<usize> {
    (0..=recording.turns.len()).filter(|&turns| recording.cube_before(turns).is_plain()).collect()
}

/// From the longest pause since the cube was last solved to when it is left solved, and from the last pause.
fn solves(recording: &Recording) -> Vec<Clip<'_>> {
    let (pauses, at) =
        (pauses(recording), |turn: usize| recording.turns.get(turn).map_or(f64::MAX, |turn| turn.0));
    let mut ends = solved_after(recording);
    ends.retain(|&end| end == 0 || at(end) - at(end - 1) >= 1.0);
    let mut clips = Vec::new();
    for pair in ends.windows(2) {
        let within = || pauses.iter().copied().filter(|pause| (pair[0]..pair[1]).contains(pause));
        let longest = within().max_by(|&a, &b| (at(a) - at(a - 1)).total_cmp(&(at(b) - at(b - 1))));
        let starts = longest.into_iter().chain(within().next_back().filter(|&last| Some(last) != longest));
        clips.extend(starts.map(|start| Clip { recording, turns: start..pair[1], is_backwards: false }));
    }
    clips
}

/// The turns from the last solved cube to the first pause, undone.
fn scrambles_backwards(recording: &Recording) -> Vec<Clip<'_>> {
    let (solved, at) = (solved_after(recording), |turn: usize| recording.turns[turn].0);
    let clip = |end: usize| {
        let start = solved.iter().copied().rfind(|&start| start < end)?;
        let rests = at(start) - start.checked_sub(1).map_or(0.0, at) >= 1.0;
        rests.then_some(Clip { recording, turns: start..end, is_backwards: true })
    };
    let mut clips: Vec<Clip> = pauses(recording).into_iter().filter_map(clip).collect();
    clips.dedup_by_key(|clip| clip.turns.start);
    clips
}

/// Up to six pauses, each with the turns of the three seconds after it.
fn starts(recording: &Recording) -> Vec<Clip<'_>> {
    let clip = |start: usize| {
        let turns = recording.turns[start..]
            .iter()
            .take_while(|turn| turn.0 < recording.turns[start].0 + 3.0)
            .count();
        Clip { recording, turns: start..start + turns, is_backwards: false }
    };
    let mut pauses = fastrand::Rng::with_seed(1).choose_multiple(pauses(recording), 6);
    pauses.sort();
    pauses.into_iter().map(clip).filter(|clip| !recording.cube_before(clip.turns.end).is_plain()).collect()
}

#[test]
fn real_hands_start_and_stop_the_clock() {
    let Some(recordings) = recordings::all() else { return };
    let mut tally = Tally::default();
    let tuned_on = recordings.iter().filter(|recording| !recording.is_held_out());
    tuned_on.flat_map(solves).filter(|clip| clip.turns.len() < 40).for_each(|clip| clip.judge(&mut tally));
    assert!(
        tally.count("started") >= 1 && tally.count("stopped") >= 1 && tally.count("stopped falsely") == 0,
        "{tally}"
    );
}

fn measure(is_held_out: bool) {
    let Some(mut recordings) = recordings::all() else { return };
    recordings.retain(|recording| recording.is_held_out() == is_held_out);
    type Cutter = fn(&Recording) -> Vec<Clip>;
    let kinds: [(&str, Cutter); 3] =
        [("Solves", solves), ("Scrambles backwards", scrambles_backwards), ("Starts", starts)];
    for (name, clips) in kinds {
        let mut tally = Tally::default();
        recordings.iter().flat_map(clips).for_each(|clip| clip.judge(&mut tally));
        println!("{name}: {tally}");
        assert!(tally.count("started") > 0, "{name}");
    }
    let (mut tally, mut rng) = (Tally::default(), fastrand::Rng::with_seed(1));
    recordings.iter().flat_map(starts).for_each(|clip| clip.judge_wrong_scrambles(&mut rng, &mut tally));
    println!("Wrong scrambles: {tally}");
}

#[test]
#[ignore = "takes minutes"]
fn every_clip_that_was_tuned_on() {
    measure(false);
}

#[test]
#[ignore = "takes minutes"]
fn every_clip_that_was_held_out() {
    measure(true);
}
