//! No output destroys a file, what is written opens, and no process is left behind or stopped by mistake.

#![cfg(all(feature = "scan", target_os = "linux"))]

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Stdio};
use std::time::Duration;

use support::{BINARY, Home, Run, project};

const PHOTOS: [&str; 6] = ["1.jpg", "2.jpg", "3.jpg", "4.jpg", "5.jpg", "6.jpg"];

/// A home with the sample photos in it, and their scan as `good.json`.
fn home_with_scan() -> Home {
    let home = Home::new();
    fs::create_dir(home.path("photos")).unwrap();
    for name in PHOTOS {
        fs::copy(project("samples/scrambled").join(name), home.path("photos").join(name)).unwrap();
    }
    succeeds(&home, "scan photos --save good.json");
    home
}

fn run(home: &Home, words: &str) -> Run {
    home.run(&words.split(' ').collect::<Vec<_>>())
}

fn succeeds(home: &Home, words: &str) -> Run {
    let run = run(home, words);
    assert_eq!(run.code, 0, "{words}: {run:?}");
    run
}

/// In `script`, `"$0"` is the program.
fn in_shell(home: &Home, script: &str) -> Run {
    Run::of(home.command("sh").args(["-c", script, BINARY]), b"")
}

fn film(home: &Home) {
    let made =
        in_shell(home, "ffmpeg -v error -framerate 1 -i photos/%d.jpg -r 10 -s 320x240 -c:v mpeg4 v.mp4");
    assert_eq!(made.code, 0, "{made:?}");
}

/// The command must fail before any work, name the file and the flag, and change nothing.
fn assert_spares(home: &Home, file: &str, words: &str) -> Run {
    let before = fs::read(home.path(file)).unwrap();
    let run = run(home, words);
    assert!(run.code == 1 && run.stdout.is_empty(), "{words}: {run:?}");
    assert!(run.stderr.contains(file) && run.stderr.contains("--force"), "{words}: {run:?}");
    assert!(fs::read(home.path(file)).unwrap() == before, "{words}");
    run
}

fn signal(home: &Home, name: &str, child: &Child) {
    assert_eq!(in_shell(home, &format!("kill -{name} {}", child.id())).code, 0);
}

fn comes_true(condition: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        condition()
    })
}

#[test]
fn no_output_replaces_a_file_of_another_kind_unless_forced() {
    let home = home_with_scan();
    film(&home);
    succeeds(&home, "practice record 9");
    assert_spares(&home, "photos/1.jpg", "scan --save photos/1.jpg photos/2.jpg photos/3.jpg");
    assert_spares(&home, "v.mp4", "scan v.mp4 --save v.mp4");
    assert_spares(&home, "good.json", "solve good.json --audio good.json");
    assert_spares(&home, "good.json", "guide good.json --audio good.json");
    assert_spares(&home, "photos/1.jpg", "calibrate --plot photos/1.jpg photos");
    assert_spares(&home, "photos/1.jpg", "calibrate photos --profile photos/1.jpg");
    assert_spares(&home, "good.json", "practice export good.json");
    // A picture in the plot's own format is still somebody's photo.
    image::open(home.path("photos/1.jpg")).unwrap().save(home.path("photo.png")).unwrap();
    assert_spares(&home, "photo.png", "calibrate photos --plot photo.png");

    succeeds(&home, "scan photos --save v.mp4 --force");
    assert_eq!(fs::read(home.path("v.mp4")).unwrap(), fs::read(home.path("good.json")).unwrap());
}

#[test]
fn an_empty_file_or_an_earlier_output_is_replaced_unless_it_is_read_only() {
    let home = home_with_scan();
    succeeds(&home, "practice record 9");
    for (file, command) in [
        ("a.json", "scan photos --save"),
        ("a.wav", "solve --scramble R --audio"),
        ("a.png", "calibrate photos --plot"),
        ("a.csv", "practice export"),
    ] {
        let (path, words) = (home.path(file), format!("{command} {file}"));
        fs::write(&path, "").unwrap();
        succeeds(&home, &words);
        assert!(fs::metadata(&path).unwrap().len() > 0, "{words}");
        succeeds(&home, &words);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(assert_spares(&home, file, &words).stderr.contains("read-only"));
    }
    succeeds(&home, "scan good.json --save good.json");
    succeeds(&home, "solve good.json");
}

#[test]
fn a_scan_or_a_guides_place_of_a_newer_version_is_left_untouched() {
    let home = home_with_scan();
    let newer = |path: &str| {
        let mut stored: serde_json::Value =
            serde_json::from_slice(&fs::read(home.path(path)).unwrap()).unwrap();
        stored["version"] = 99.into();
        fs::write(home.path(path), stored.to_string()).unwrap();
        stored.to_string()
    };
    newer("good.json");
    assert!(
        assert_spares(&home, "good.json", "scan good.json photos/1.jpg --save good.json")
            .stderr
            .contains("newer")
    );

    let (place, guide) = ("data/cubesight/guide.json", ["guide", "--plain", "--scramble", "R U"]);
    fs::create_dir_all(home.path("data/cubesight")).unwrap();
    fs::copy(project("tests/formats/guide-v1.json"), home.path(place)).unwrap();
    let stored = newer(place);
    for keys in [&b"\nq\n"[..], b"\n\n\n"] {
        home.run_with_input(&guide, keys);
        assert_eq!(fs::read_to_string(home.path(place)).unwrap(), stored);
    }
}

#[test]
fn a_scan_that_fails_does_not_replace_a_good_one() {
    let home = home_with_scan();
    let good = fs::read(home.path("good.json")).unwrap();
    let failed = run(&home, "scan photos/1.jpg photos/2.jpg --save good.json");
    assert!(failed.code == 4 && failed.stderr.contains("was kept"), "{failed:?}");
    assert!(fs::read(home.path("good.json")).unwrap() == good);
}

#[test]
fn a_scan_of_more_photos_than_a_file_holds_still_opens() {
    let home = home_with_scan();
    let mut words = "scan --json --save many.json".to_owned();
    for (number, photo) in (0..201).zip(PHOTOS.iter().cycle()) {
        let small = image::open(home.path("photos").join(photo)).unwrap().thumbnail(200, 200);
        small.save(home.path(&format!("{number}.jpg"))).unwrap();
        words += &format!(" {number}.jpg");
    }
    let facelets = succeeds(&home, &words).json()["facelets"].clone();
    assert_eq!(succeeds(&home, "solve --json many.json").json()["facelets"], facelets);
    succeeds(&home, "scan many.json");
}

/// A voice that never finishes, and writes down each process that it starts.
const HANGING: [&str; 6] = [
    "solve",
    "--scramble",
    "R U F",
    "--speak",
    "--speech-command",
    "sh -c 'sleep 600 & echo $$ $! >>voices; wait'",
];

fn assert_one_voice_was_started_and_ended(home: &Home) {
    let voices = fs::read_to_string(home.path("voices")).unwrap();
    let is_gone =
        |id: &str| fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |stat| stat.contains(") Z"));
    assert_eq!(voices.lines().count(), 1);
    assert!(comes_true(|| voices.split_whitespace().all(is_gone)), "{voices}");
}

#[test]
fn a_voice_that_hangs_is_given_up_once() {
    let home = Home::new();
    let run = home.run(&HANGING);
    assert!(
        run.code == 1 && run.stdout.contains("F' U' R'") && run.stderr.contains("did not finish"),
        "{run:?}"
    );
    assert_one_voice_was_started_and_ended(&home);
}

#[test]
fn the_solution_is_printed_while_a_voice_hangs_and_ctrl_c_ends_both() {
    let home = Home::new();
    let mut solve = home.command(BINARY).args(HANGING).stdout(Stdio::piped()).spawn().unwrap();
    let mut printed = BufReader::new(solve.stdout.take().unwrap()).lines();
    assert!(printed.any(|line| line.unwrap().contains("F' U' R'")));
    assert!(comes_true(|| fs::metadata(home.path("voices")).is_ok_and(|found| found.len() > 0)));
    signal(&home, "INT", &solve);
    assert_ne!(solve.wait().unwrap().code(), Some(1), "it gave up before it was interrupted");
    assert_one_voice_was_started_and_ended(&home);
}

#[test]
fn under_nohup_a_hang_up_is_still_ignored_while_tables_are_built() {
    let home = Home::new();
    let mut nohup = home.command("nohup");
    let mut build =
        nohup.args([BINARY, "tables", "build"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let has = |kind: &str, number: u32| {
        let status = fs::read_to_string(format!("/proc/{}/status", build.id())).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix(kind)).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() >> (number - 1) & 1 == 1
    };
    // Once it catches Ctrl-C, its handlers are in place.
    let ignores_hang_ups = comes_true(|| has("SigCgt:", 2) && has("SigIgn:", 1));
    signal(&home, "HUP", &build);
    std::thread::sleep(Duration::from_millis(500));
    let goes_on = build.try_wait().unwrap().is_none();
    build.kill().unwrap();
    build.wait().unwrap();
    assert!(ignores_hang_ups && goes_on);
}

#[test]
fn the_draft_of_a_killed_write_is_cleared_by_the_next() {
    let home = home_with_scan();
    // The system kills a process that writes past its limit.
    assert_ne!(in_shell(&home, r#"ulimit -f 8; "$0" scan photos --save good.json"#).code, 0);
    let drafts = || {
        fs::read_dir(home.path(""))
            .unwrap()
            .flatten()
            .filter(|it| it.file_name().to_string_lossy().starts_with(".cubesight"))
            .count()
    };
    assert_eq!(drafts(), 1);
    succeeds(&home, "scan good.json --save other.json");
    assert_eq!(drafts(), 0);
}

#[test]
fn a_saved_scan_is_read_in_utf_16_in_a_fence_and_from_standard_input() {
    let home = home_with_scan();
    let (text, answer) =
        (fs::read_to_string(home.path("good.json")).unwrap(), run(&home, "solve --json good.json").json());
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [utf16, format!("```json\n{text}\n```\n").into_bytes(), text.into_bytes()] {
        fs::write(home.path("copy"), &content).unwrap();
        assert_eq!(succeeds(&home, "solve --json copy").json()["facelets"], answer["facelets"]);
        assert_eq!(succeeds(&home, "scan --json copy").json()["facelets"], answer["facelets"]);
        assert_eq!(
            home.run_with_input(&["solve", "--json"], &content).json()["facelets"],
            answer["facelets"]
        );
    }
}

#[test]
fn a_video_through_a_pipe_is_asked_for_as_a_file() {
    let home = home_with_scan();
    film(&home);
    let run = in_shell(&home, r#"cat v.mp4 | "$0" scan /dev/stdin"#);
    assert!(run.code == 1 && run.stderr.contains("give a file"), "{run:?}");
}

#[test]
fn a_full_disk_leaves_the_practice_times_as_they_were() {
    let (home, times) = (Home::new(), "data/cubesight/practice.jsonl");
    (0..12).for_each(|_| _ = succeeds(&home, "practice record 9"));
    let before = fs::read(home.path(times)).unwrap();
    // With the signal ignored, a write past the limit fails as on a full disk.
    let full = in_shell(&home, r#"trap '' XFSZ; ulimit -f 1; "$0" practice record 8"#);
    assert!(full.code == 1 && full.stderr.contains("practice.jsonl"), "{full:?}");
    assert_eq!(fs::read(home.path(times)).unwrap(), before);
    assert_eq!(succeeds(&home, "practice stats").stderr, "");
}

#[test]
fn a_profile_may_be_named_in_any_script_and_the_suggested_command_works() {
    let home = home_with_scan();
    for name in ["my desk", "मेज़", "โต๊ะ"] {
        let calibrated = home.run(&["calibrate", "photos", "--profile", name]);
        let said = calibrated.stdout.clone() + &calibrated.stderr;
        let flags = said.split('`').find_map(|quoted| quoted.strip_prefix("cubesight scan "));
        let scanned =
            in_shell(&home, &format!(r#""$0" scan photos {}"#, flags.unwrap_or_else(|| panic!("{said}"))));
        assert_eq!((calibrated.code, scanned.code), (0, 0), "{name}: {scanned:?}");
    }
}

#[test]
fn a_name_is_one_whether_its_accents_are_composed_or_not() {
    let home = home_with_scan();
    succeeds(&home, "calibrate photos --profile Zoe\u{308}");
    succeeds(&home, "scan photos --profile Zo\u{eb}");
    succeeds(&home, "practice record 9 --person Zo\u{eb}");
    succeeds(&home, "practice record 8 --person Zoe\u{308}");
    let exported = succeeds(&home, "practice export --json --person Zo\u{eb}").json();
    assert_eq!(exported["attempts"].as_array().unwrap().len(), 2);
}
