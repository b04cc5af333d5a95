//! The terminal screen in a real terminal: a tmux server of the test's own.

#![cfg(all(feature = "cli", unix))]

mod programs;
mod support;

use std::thread;
use std::time::{Duration, Instant};

use programs::has_programs;
use support::{BINARY, Home};

struct Tmux(Home);

impl Tmux {
    /// Runs a shell line in which `$0` is the program, and then says whether the terminal is as it was.
    fn run(line: &str) -> Option<Tmux> {
        has_programs(&["tmux"]).then_some(())?;
        let tmux = Tmux(Home::new());
        let script = format!(
            "echo earlier output; before=$(stty -g); {line}; echo \"exit $?\"; \
             [ \"$(stty -g)\" = \"$before\" ] && echo restored; sleep 100"
        );
        tmux.send(&["new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", &script, BINARY]);
        Some(tmux)
    }

    fn send(&self, words: &[&str]) -> String {
        let mut tmux = self.0.command("tmux");
        let output =
            tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(self.0.path("socket")).args(words).output();
        String::from_utf8_lossy(&output.unwrap().stdout).into_owned()
    }

    fn press(&self, key: &str) {
        self.send(&["send-keys", key]);
    }

    /// The screen, with its colours, once it shows these words.
    fn showing(&self, words: &str) -> String {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            let screen = self.send(&["capture-pane", "-p", "-e"]);
            if screen.contains(words) {
                return screen;
            }
            assert!(Instant::now() < deadline, "no {words:?} on:\n{screen}");
            thread::sleep(Duration::from_millis(100));
        }
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.send(&["kill-server"]);
    }
}

#[test]
fn keys_work_when_the_cube_came_through_a_pipe_and_ctrl_c_restores_the_terminal() {
    let solved: String = "URFDLB".chars().flat_map(|face| [face; 9]).collect();
    let Some(tmux) = Tmux::run(&format!("echo {solved} | \"$0\" guide --quiet --moves 'R U'")) else {
        return;
    };
    tmux.showing("Ready?");
    tmux.press("Space");
    let first = tmux.showing("Move 1 of 2");
    assert!(
        first.contains("Turn the right layer")
            && first.contains("\u{1b}[48;5;")
            && !first.contains("earlier"),
        "{first}"
    );
    tmux.press("Space");
    assert!(!tmux.showing("Move 2 of 2").contains("right layer"));
    tmux.press("C-c");
    let last = tmux.showing("restored");
    assert!(last.contains("earlier output") && last.contains("guide --resume"), "{last}");
    assert_eq!(tmux.send(&["display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}"]).trim(), "0 1 1");
}

#[test]
fn the_drawing_needs_no_colour_and_follows_the_size() {
    let Some(tmux) = Tmux::run("NO_COLOR=1 \"$0\" guide --quiet --moves 'R U'") else { return };
    tmux.showing("Ready?");
    tmux.press("Space");
    let screen = tmux.showing("Move 1 of 2");
    assert!(screen.contains("| G | ↑ G ↑") && !screen.contains('\u{1b}'), "{screen}");
    tmux.send(&["resize-window", "-x", "24", "-y", "14"]);
    tmux.showing(" Turn the right layer\n upwards.");
}

#[test]
fn plain_lines_pile_up_from_the_left_edge_and_take_keys() {
    for line in ["\"$0\" guide --plain", "TERM=dumb \"$0\" guide"] {
        let Some(tmux) = Tmux::run(&format!("{line} --quiet --moves 'R U'")) else { return };
        tmux.showing("\nKeys: Space ready");
        tmux.press("Space");
        tmux.showing("\nKeys: Space next");
        tmux.press("Space");
        let screen = tmux.showing("\nTurn the top layer to your left.\n");
        assert!(
            screen.starts_with("earlier output\n") && screen.contains("\nTurn the right layer upwards.\n"),
            "{screen}"
        );
        tmux.press("q");
        tmux.showing("restored");
    }
}

#[cfg(feature = "scan")]
#[test]
fn with_no_arguments_a_person_gets_the_start_screen_and_a_script_the_help() {
    let run = Home::new().run(&[]);
    assert!(run.code == 2 && run.stderr.contains("Usage:"), "{run:?}");
    let run = Home::new().run(&["start"]);
    assert!(run.code == 1 && run.stderr.contains("needs a person"), "{run:?}");

    let Some(tmux) = Tmux::run("\"$0\"; \"$0\" --plain") else { return };
    tmux.showing("Solve my cube");
    tmux.press("w");
    ["p", "r", "r", "r", "r", "r", "r", "r", "r"].into_iter().for_each(|key| tmux.press(key));
    tmux.showing("of the red face?");
    tmux.press("q");
    tmux.showing("C: Carry on. 1 of 6 faces are known.");
    tmux.press("q");
    tmux.showing("exit 0");
    assert!(tmux.0.path("config/cubesight/settings.toml").exists());
}

#[test]
fn resuming_restores_the_settings_and_an_earlier_cube_is_kept() {
    let line = "\"$0\" guide --plain --terse --quiet --moves 'R U'; \"$0\" guide --quiet --moves 'F L'; \
                \"$0\" guide --quiet --resume=2; echo then; \"$0\" guide --quiet --resume=3";
    let Some(tmux) = Tmux::run(line) else { return };
    tmux.showing("Ready?");
    ["Space", "Space"].into_iter().for_each(|key| tmux.press(key));
    tmux.showing("\nTop.");
    tmux.press("q");
    tmux.showing("2 moves");
    tmux.press("q");
    let asked = tmux.showing("Does your cube match?");
    assert!(asked.contains("guide --resume"), "plain lines leave the earlier ones in sight:\n{asked}");
    tmux.send(&["send-keys", "-R", "Space"]);
    tmux.showing("Top.");
    tmux.press("q");
    tmux.showing("only 2 unfinished guides");
}

#[test]
fn the_timer_shows_its_scramble_and_a_running_clock_and_leaves_the_figures_behind() {
    let Some(tmux) = Tmux::run("\"$0\" practice --quiet --scramble 'R U F2'") else { return };
    let first = tmux.showing("R U F2");
    assert!(first.contains("\u{1b}[48;5;") && first.contains("Average of 5"), "{first}");
    tmux.press("Space");
    tmux.showing("   1.");
    tmux.press("x");
    tmux.showing("Your time is");
    // Keys that come with the one that stops the clock are slips.
    thread::sleep(Duration::from_millis(500));
    tmux.press("d");
    tmux.showing("That is a DNF");
    tmux.press("q");
    let last = tmux.showing("restored");
    assert!(["gave up after", "Solved 0 of 1.", "exit 0"].iter().all(|it| last.contains(it)), "{last}");
}

#[test]
#[cfg(feature = "scan")]
fn the_start_screen_changes_the_language_and_keeps_it() {
    let Some(tmux) = Tmux::run("\"$0\" start --no-window --quiet --lang ru") else { return };
    tmux.showing("Русский");
    // The key of G, on a Russian keyboard.
    tmux.press("п");
    assert!(!tmux.showing("中文").contains(|letter| ('а'..='я').contains(&letter)));
    tmux.press("q");
    tmux.showing("restored");
    let settings = std::fs::read_to_string(tmux.0.path("config/cubesight/settings.toml")).unwrap();
    assert!(settings.contains("language = \"zh\""), "{settings}");
}
