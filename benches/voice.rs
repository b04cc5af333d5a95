//! How soon a sentence starts in the installed voice, beside a Piper that is started for each.
//!
//! The time runs from `say` to the start of the player, for which a script stands in. The run fails if a
//! prepared sentence takes over a fifth of the fresh Piper's time.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use cubesight::Moves;
use cubesight::internals::cube::{Paint, Scheme};
use cubesight::internals::desktop::files::settings;
use cubesight::internals::desktop::speaker::piper::PiperFolder;
use cubesight::internals::desktop::speaker::{COMMAND_VARIABLE, Speaker, Voice};
use cubesight::internals::session::instructions::{Style, instruction};
use cubesight::internals::words::Message;

const TURNS: &str = "U R F D L B U' R' F' D' L' B' U2 R2 F2 D2 L2 B2";
/// Less than a sentence takes to say, and then the move is still to be made.
const LEAD: Duration = Duration::from_millis(1500);
const PROMISE: f64 = 0.2;
/// Names the file that the player makes, in the run that has that player.
const STARTED: &str = "CUBESIGHT_BENCH_STARTED";

fn main() -> ExitCode {
    let folder = PiperFolder::usual().unwrap();
    let model = settings::load().unwrap().speech.voice().map(|name| folder.model(name));
    let Some(model) = model.filter(|model| cfg!(unix) && model.is_file()) else {
        println!("voice: skipped, as it needs Unix and `cubesight voice install`");
        return ExitCode::SUCCESS;
    };
    match env::var_os(STARTED) {
        Some(started) => compare(&folder.python(), &model, &PathBuf::from(started)),
        None => rerun_with_stand_in_player(),
    }
}

fn rerun_with_stand_in_player() -> ExitCode {
    let scratch = tempfile::tempdir().unwrap();
    let player = scratch.path().join("aplay");
    fs::write(&player, format!("#!/bin/sh\n: >\"${STARTED}\"\n")).unwrap();
    assert!(Command::new("chmod").arg("+x").arg(&player).status().unwrap().success());
    let mut rerun = Command::new(env::current_exe().unwrap());
    rerun.env("PATH", scratch.path()).env(STARTED, scratch.path().join("started"));
    rerun.env_remove(COMMAND_VARIABLE).env("ORT_DISABLE_TELEMETRY", "1");
    if rerun.status().unwrap().success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn compare(python: &Path, model: &Path, started: &Path) -> ExitCode {
    let [python, model] = [python, model].map(|path| path.to_str().unwrap());
    let command = shlex::try_join([python, "-m", "piper", "-m", model, "-f", "{wav}"]).unwrap();
    let [fresh, loaded, prepared] = [Some(command.as_str()), None, None].map(|command| {
        let speaker = Speaker::new(Voice::choose(command, None), true, None);
        speaker.say("Hello.");
        speaker.wait();
        speaker
    });
    let mut times = [const { Vec::new() }; 3];
    for &turn in TURNS.parse::<Moves>().unwrap().iter() {
        let sentence = instruction(&[turn], Scheme::USUAL, &Paint::default(), Style::Plain);
        prepared.prepare([&sentence]);
        thread::sleep(LEAD);
        for (speaker, times) in [&prepared, &loaded, &fresh].into_iter().zip(&mut times) {
            times.push(time_to_start(speaker, &sentence, started));
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    let median = |times: &[Duration]| times[times.len() / 2].as_secs_f64();
    let ratio = |times_of_one: &[Duration]| median(times_of_one) / median(&times[2]);
    println!("{:<22} {:>9} {:>10} {:>6}", "sentence", "median ms", "longest ms", "ratio");
    for (name, times) in ["prepared", "unforeseen, loaded", "fresh Piper"].into_iter().zip(&times) {
        let longest = times.last().unwrap().as_millis();
        println!("{name:<22} {:>9.0} {longest:>10} {:>6.3}", 1e3 * median(times), ratio(times));
    }
    if ratio(&times[0]) <= PROMISE { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn time_to_start(speaker: &Speaker, sentence: &Message, started: &Path) -> Duration {
    fs::remove_file(started).unwrap();
    let asked = Instant::now();
    speaker.say(sentence);
    while !started.exists() {
        assert_eq!(speaker.take_failure(), None);
        thread::sleep(Duration::from_millis(1));
    }
    let time = asked.elapsed();
    speaker.wait();
    time
}
