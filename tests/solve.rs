//! `check`, `solve` and `scramble` on the real binary, judged by an independent model of the cube.

#![cfg(feature = "cli")]

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use support::{BINARY, Home, Run, project};
use testkit::data::outside;

const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const AFTER_R: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
const TWISTED: &str = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const MISREAD: &str = "UUFUUFUUFRRRRRRRRLFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
/// A random cube, whose shortest solution takes far longer to prove than any test waits.
const HARD: &str = "RUDBUBDDLBLBBRDLDUFLUUFRLRDUUFFDBDFRFURFLLLLFRFURBRBDB";

/// The answers of `tests/oracle/cube.py`, which shares no code with the product.
fn oracle(requests: impl IntoIterator<Item = String>) -> Vec<String> {
    let input: String = requests.into_iter().map(|request| request + "\n").collect();
    let run = Run::of(Command::new("python3").arg(project("tests/oracle/cube.py")), input.as_bytes());
    assert_eq!((run.code, run.stdout.lines().count()), (0, input.lines().count()), "{}", run.stderr);
    run.stdout.lines().map(str::to_owned).collect()
}

fn text<'a>(answer: &'a Value, field: &str) -> &'a str {
    answer[field].as_str().unwrap_or_else(|| panic!("no {field} in {answer}"))
}

#[track_caller]
fn assert_all_solve<'a>(answers: impl IntoIterator<Item = &'a Value>) {
    let request = |answer| format!("solves\t{}\t{}", text(answer, "facelets"), text(answer, "solution"));
    let verdicts = oracle(answers.into_iter().map(request));
    assert!(!verdicts.is_empty() && verdicts.iter().all(|verdict| verdict == "True"), "{verdicts:?}");
}

fn kinds(answer: &Value) -> Vec<&str> {
    let mut kinds: Vec<&str> =
        answer["faults"].as_array().unwrap().iter().map(|fault| text(fault, "kind")).collect();
    kinds.sort_unstable();
    kinds
}

fn start(home: &Home, args: &[&str]) -> Child {
    home.command(BINARY)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_thousand_random_cubes_are_solved_in_order() {
    let cubes = oracle(vec!["random\t0\t0\t0".to_owned(); 1000]);
    let args = ["solve", "--batch", "--json", "--max-length", "21", "--threads", "3"];
    let run = Home::new().run_with_input(&args, cubes.join("\n").as_bytes());
    let answers = run.json_lines();
    assert_eq!(
        (run.code, answers.iter().map(|answer| text(answer, "facelets")).collect::<Vec<_>>()),
        (0, cubes.iter().map(String::as_str).collect())
    );
    assert!(answers.iter().all(|answer| answer["length"].as_u64() <= Some(21)));
    assert_all_solve(&answers);
}

#[test]
fn the_eleven_impossible_orbits_get_exactly_their_faults_and_a_working_cure() {
    let cubes =
        oracle((1..12).cycle().take(220).map(|i| format!("random\t{}\t{}\t{}", i % 3, i / 3 % 2, i / 6)));
    let defects = oracle(cubes.iter().map(|cube| format!("defects\t{cube}")));
    let home = Home::new();
    for command in ["check", "solve"] {
        let run = home.run_with_input(&[command, "--batch", "--json"], cubes.join("\n").as_bytes());
        let answers = run.json_lines();
        assert_eq!(
            (run.code, answers.iter().map(|answer| kinds(answer).join(" ")).collect()),
            (3, defects.clone())
        );
        assert!(
            answers.iter().all(|answer| answer["status"] == "impossible" && answer.get("solution").is_none())
        );
        if command == "solve" {
            assert_all_solve(answers.iter().map(|answer| &answer["mended"]));
        }
    }
}

#[test]
fn the_shared_typed_examples_pass() {
    let Some(script) = outside("tools/typed.py") else { return };
    let run = Run::of(Home::new().command("python3").arg(script).arg(BINARY), b"");
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
}

#[test]
fn the_json_answer_has_its_promised_fields() {
    let expected = json!({
        "status": "ok", "facelets": AFTER_R, "centres": "WRGYOB", "mirrored": false, "method": "two-phase",
        "solution": "R'", "length": 1, "quarter_turns": 1, "shortest": true,
        "stages": [{"name": "solution", "moves": "R'"}], "faults": [],
    });
    let home = Home::new();
    assert_eq!(home.run(&["solve", "--json", AFTER_R]).json(), expected);
    assert_eq!(home.run(&["solve", "--json", "--scramble", "x R"]).json()["centres"], "GRYBOW");
    assert_eq!(home.run(&["check", "--json", AFTER_R]).json().get("solution"), None);
}

#[test]
fn a_teaching_method_lists_its_steps() {
    let answer =
        Home::new().run(&["solve", "--json", "--method", "kertesz", "--first-colour", "red", HARD]).json();
    let stages = answer["stages"].as_array().unwrap();
    let steps: Vec<&Value> = stages.iter().flat_map(|stage| stage["steps"].as_array().unwrap()).collect();
    let by_steps: Vec<&str> = steps.iter().map(|step| text(step, "moves")).collect();
    assert_all_solve([&answer, &json!({ "facelets": HARD, "solution": by_steps.join(" ") })]);
    assert!(
        text(steps[0], "centres").starts_with('R') && text(steps[0], "reason").contains("red"),
        "{}",
        steps[0]
    );
}

#[test]
fn people_get_the_net_the_grip_and_plain_words() {
    let home = Home::new();
    let page = home.run(&["solve", "--scramble", "z R U2"]).stdout;
    for words in ["orange centre on top", "  1. U2  Turn the top layer twice.", "right layer downwards"] {
        assert!(page.contains(words), "{page}");
    }
    assert!(
        page.ends_with("Solved in 2 moves, the fewest possible:\nU2 R'\n") && !page.contains('\u{1b}'),
        "{page}"
    );
    let coloured = Run::of(home.command(BINARY).args(["check", SOLVED]).env("CLICOLOR_FORCE", "1"), b"");
    assert!(coloured.stdout.contains('\u{1b}'));
}

#[test]
fn a_slip_is_marked_and_suggested_but_not_applied() {
    let home = Home::new();
    let (page, answer) = (home.run(&["solve", MISREAD]), home.run(&["solve", "--json", MISREAD]).json());
    assert_eq!((page.code, page.stdout.matches("[O]").count()), (3, 1), "{}", page.stdout);
    assert_eq!((text(&answer, "facelets"), answer.get("solution")), (MISREAD, None));
    assert_eq!((&answer["marked"], text(&answer["suggestions"][0], "facelets")), (&json!([17]), AFTER_R));
}

#[test]
fn a_solution_is_never_longer_than_its_scramble() {
    let home = Home::new();
    for (scramble, length) in
        [("R U2 F' D L2 B' U R2 D' F2 L B U'", 13), ("r U2 M' y F D' L2 f' B U R2 E", 13)]
    {
        let answer = home.run(&["solve", "--json", "--scramble", scramble]).json();
        assert!(answer["length"].as_u64() <= Some(length), "{answer}");
        assert_all_solve([&answer]);
    }
}

#[test]
fn a_target_is_reached() {
    let home = Home::new();
    let checkerboard = "UDUDUDUDURLRLRLRLRFBFBFBFBFDUDUDUDUDLRLRLRLRLBFBFBFBFB";
    std::fs::write(home.path("pattern.txt"), checkerboard).unwrap();
    for target in ["checkerboard", checkerboard, "R2 L2 U2 D2 F2 B2", "pattern.txt"] {
        let answer = home.run(&["solve", "--json", HARD, "--target", target]).json();
        assert_eq!(oracle([format!("apply\t{HARD}\t{}", text(&answer, "solution"))]), [checkerboard]);
    }
    assert_eq!(home.run(&["solve", "--json", HARD, "--target", TWISTED]).fault_kinds(), ["input"]);
}

#[test]
fn a_target_with_no_cube_starts_from_the_solved_one() {
    let answer = Home::new().run(&["solve", "--json", "--target", AFTER_R]).json();
    assert_eq!((text(&answer, "facelets"), text(&answer, "solution")), (SOLVED, "R"));
}

/// The set-up and the moves of a link.
fn replayed(link: &str) -> (String, String) {
    let query = link.strip_prefix("https://alg.cubing.net/?setup=").unwrap_or_else(|| panic!("{link}"));
    let plain = query.replace('_', " ").replace('-', "'");
    plain.split_once("&alg=").map(|(setup, moves)| (setup.to_owned(), moves.to_owned())).unwrap()
}

#[test]
fn a_link_sets_up_the_cube_as_it_is_held_and_plays_the_solution() {
    let (home, scramble) = (Home::new(), "x R U2 F' D L2 y B");
    let start = oracle([format!("apply\t{SOLVED}\t{scramble}")]);
    for more in [
        &[][..],
        &["--method", "cfop"],
        &["--target", "six-spots"],
        &["--method", "kertesz", "--target", "R"],
    ] {
        let answer =
            home.run(&[&["solve", "--json", "--link", "--scramble", scramble], more].concat()).json();
        let (setup, moves) = replayed(text(&answer, "link"));
        assert_eq!(oracle([format!("apply\t{SOLVED}\t{setup}")]), start, "{more:?}");
        assert_eq!(moves, text(&answer, "solution"));
    }
    let link = "https://alg.cubing.net/?setup=R&alg=R-";
    assert!(home.run(&["solve", "--link", AFTER_R]).stdout.lines().any(|line| line == link));
    assert_eq!(
        home.run_with_input(&["solve", "--link", "--batch"], b"R").stdout.rsplit(' ').next(),
        Some(&*format!("{link}\n"))
    );
    assert_eq!(home.run(&["check", "--json", link]).json()["facelets"], AFTER_R);
    let broken = home.run(&["solve", "--json", "--link", TWISTED]).json();
    assert!(broken.get("link").is_none() && broken["mended"]["link"].is_string(), "{broken}");
}

#[test]
fn exchanged_pieces_may_be_cured_by_the_centre_caps() {
    let (home, exchanged) = (Home::new(), "UUUUUUUUURRBRRRRRRFFFFFFFFFDDDDDDDDDBLLLLLLLLLBRBBBBBB");
    let answer = home.run(&["check", "--json", exchanged]).json();
    assert!(text(&answer["faults"][0], "message").contains("centre caps"), "{answer}");
    assert_eq!(oracle([format!("defects\t{}", text(&answer["recapped"], "facelets"))]), [""]);
}

#[test]
fn bad_input_gets_its_own_message_and_code() {
    let home = Home::new();
    std::fs::copy(support::project("samples/scrambled/1.jpg"), home.path("photo.txt")).unwrap();
    let cases: [(&[&str], i32, &str); 9] = [
        (&["solve"], 1, "No cube was given"),
        (&["solve", "--file", "absent.txt"], 1, "no such file"),
        (&["solve", "--file", "."], 1, "it is a folder"),
        (&["solve", "photo.txt"], 1, "cubesight scan"),
        (&["solve", "--scramble", "R’ \u{1b}[2J"], 1, "\n  R’ \\u{1b}[2J\n     ^"),
        (&["solve", "--scramble", "R U F", "--max-length", "2"], 1, "no solution of 2 moves"),
        (&["solve", AFTER_R, "--first-colour", "mauve"], 1, "no colour \"mauve\""),
        (&["solve", AFTER_R, "--order", "URF"], 2, "no order of faces"),
        (&["solve", AFTER_R, "--scramble", "R"], 2, "cannot be used with"),
    ];
    for (args, code, words) in cases {
        let run = home.run(args);
        let said = format!("{}{}", run.stdout, run.stderr);
        assert!(run.code == code && said.contains(words) && !said.contains('\u{1b}'), "{args:?}: {run:?}");
    }
}

#[test]
fn a_batch_answers_each_line_and_ends_with_the_highest_code() {
    let input = format!("\u{feff}{AFTER_R}\r\n\r\nnonsense\r\n{TWISTED}\r\n{SOLVED}");
    let utf16: Vec<u8> = input.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = Home::new().run_with_input(&["solve", "--batch"], &utf16);
    let starts: Vec<&str> = run.stdout.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((run.code, starts), (3, vec!["R'", "error:", "impossible:", "//"]), "{run:?}");
}

#[test]
fn a_batch_answers_a_line_before_the_next_is_sent() {
    let home = Home::new();
    let mut child = start(&home, &["solve", "--batch", "--threads", "2"]);
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..20 {
        writeln!(input, "{AFTER_R}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "R'");
    }
    // The reader leaves while the input is still open.
    drop(answers);
    // One line may not do: another test's child holds the pipe open until its program has started.
    while writeln!(input, "{AFTER_R}").is_ok() {
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
}

#[test]
fn only_a_long_batch_mentions_the_large_tables() {
    for (lines, mentions) in [(1000, 0), (3000, 1)] {
        let run = Home::new()
            .run_with_input(&["solve", "--batch"], format!("{AFTER_R}\n").repeat(lines).as_bytes());
        assert_eq!(
            (run.stdout.lines().count(), run.stderr.matches("tables build").count()),
            (lines, mentions)
        );
    }
}

#[test]
fn an_optimal_search_out_of_time_is_marked_as_unproved() {
    let page = Home::new().run(&["solve", HARD, "--method", "optimal", "--time", "100"]);
    assert!(page.code == 0 && page.stdout.contains("not proved shortest"), "{page:?}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_so_far() {
    let home = Home::new();
    let mut child = start(&home, &["solve", "--json", HARD, "--method", "optimal", "--threads", "1"]);
    // The advice on tables comes a few seconds into the search.
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(notes.next().unwrap().unwrap().contains("tables build"));
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let answer: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&answer["status"], &answer["shortest"]), (&json!("ok"), &json!(false)));
    assert_all_solve([&answer]);
}

#[cfg(unix)]
#[test]
fn the_solution_is_spoken_and_is_printed_even_with_no_voice() {
    let home = Home::new();
    let speak = ["solve", AFTER_R, "--speak", "--speech-pause", "0", "--speech-command"];
    assert_eq!(home.run(&[&speak[..], &["sh -c 'cat >>heard.txt'"]].concat()).code, 0);
    let heard = std::fs::read_to_string(home.path("heard.txt")).unwrap();
    assert!(heard.starts_with("Hold the cube") && heard.contains("right layer downwards"), "{heard}");

    let mute = home.run(&[&speak[..], &["./no-such-voice"]].concat());
    assert!(
        mute.code == 1 && mute.stdout.ends_with("R'\n") && mute.stderr.contains("no-such-voice"),
        "{mute:?}"
    );
    let answers = home.run(&[&speak[..], &["./no-such-voice", "--json"]].concat()).json_lines();
    assert_eq!((answers.len(), text(&answers[0], "solution"), kinds(&answers[0])), (1, "R'", vec!["speech"]));
}

#[test]
fn scrambles_repeat_with_their_seed_and_make_their_cubes() {
    let home = Home::new();
    let scrambles = |seed: &str| home.run(&["scramble", "--count", "10", "--seed", seed]).stdout;
    let answers = home.run(&["scramble", "--count", "10", "--seed", "7", "--json"]).json_lines();
    assert!(scrambles("7").lines().eq(answers.iter().map(|answer| text(answer, "scramble"))));
    assert!(scrambles("8").lines().all(|line| answers.iter().all(|answer| answer["scramble"] != line)));

    let made = oracle(answers.iter().map(|answer| format!("apply\t{SOLVED}\t{}", text(answer, "scramble"))));
    let read = home.run_with_input(&["check", "--batch", "--json"], scrambles("7").as_bytes()).json_lines();
    for answers in [answers, read] {
        assert!(made.iter().eq(answers.iter().map(|answer| text(answer, "facelets"))));
    }
}
