//! The unmodified binary in front of a virtual camera: real photos, a real video, and every fault.

#![cfg(all(feature = "live", target_os = "linux"))]

mod support;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use cubesight::internals::cube::{Grip, Painted};
use serde_json::Value;
use support::{BINARY, Home, Run, project};
use testkit::data::outside;

/// Six photos of a cube in the hand, and the video, by their names in the manifest.
const PHOTOS: &str = "lazycube-02";
const VIDEO: &str = "jurjiu-01";
const SCAN: [&str; 5] = [BINARY, "scan", "--json", "--timeout", "120"];

/// Runs `command` where /dev/video0 plays `source`. `settings` are those of the script, as `NAME=VALUE`.
fn with_camera(source: &Path, settings: &[&str], command: &[impl AsRef<OsStr>]) -> Run {
    let home = Home::new();
    let mut camera = home.command("env");
    // The emulated machine is prepared once, in the cache, which must outlive the test's home.
    camera.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).env("VCAM_MODE", "shim").args(settings);
    Run::of(camera.arg(project("tools/virtual-camera.sh")).arg(source).arg("--").args(command), b"")
}

/// A case from the real photos: its folder or file, and its cube.
fn real(id: &str) -> Option<(PathBuf, Painted)> {
    let photos = outside("photos")?;
    let manifest = fs::read_to_string(photos.join("manifest.jsonl")).unwrap();
    let case =
        manifest.lines().map(|line| line.parse::<Value>().unwrap()).find(|case| case["id"] == id).unwrap();
    let first = photos.join(case["files"][0].as_str().unwrap());
    let source = if case["kind"] == "video" { first } else { first.parent().unwrap().to_owned() };
    Some((source, Painted::from_letters(case["cubes"][0].as_str().unwrap()).unwrap()))
}

fn cube_in(run: &Run) -> Painted {
    let answer = run.json();
    assert_eq!((run.code, answer["status"].as_str()), (0, Some("ok")), "{run:?}");
    let centres = answer["centres"].as_str().unwrap().as_bytes();
    let colour = |face| char::from(centres["URFDLB".find(face).unwrap()]);
    Painted::from_letters(&answer["facelets"].as_str().unwrap().chars().map(colour).collect::<String>())
        .unwrap()
}

fn assert_reads(run: &Run, truth: &Painted) {
    let read = cube_in(run);
    assert!(Grip::all().any(|grip| truth.held(grip) == read), "a wrong cube: {run:?}");
}

/// Our own renders, and real photos where they are there.
fn reads_photos_as(format: &str) {
    let renders = project("samples/scrambled");
    let answer = fs::read_to_string(renders.join("answer.txt")).unwrap();
    for (photos, truth) in
        [(renders, Painted::from_letters(answer.trim()).unwrap())].into_iter().chain(real(PHOTOS))
    {
        assert_reads(
            &with_camera(&photos, &[&format!("VCAM_FORMAT={format}"), "VCAM_HOLD=30"], &SCAN),
            &truth,
        );
    }
}

#[test]
fn photos_are_read_as_mjpeg() {
    reads_photos_as("mjpeg");
}

#[test]
fn photos_are_read_as_yuyv() {
    reads_photos_as("yuyv");
}

#[test]
fn photos_are_read_as_nv12() {
    reads_photos_as("nv12");
}

/// What `doctor` says of each camera, and the cameras that it lists.
fn doctor(settings: &[&str]) -> (Vec<String>, Value) {
    let settings = [&["VCAM_SIZE=160x120", "VCAM_FORMAT=yuyv"], settings].concat();
    let command = [BINARY, "doctor", "camera", "--json"];
    let answer = with_camera(&project("samples/scrambled"), &settings, &command).json();
    let checks = answer["checks"].as_array().unwrap().iter();
    (checks.map(|check| check["message"].as_str().unwrap().to_owned()).collect(), answer["cameras"].clone())
}

fn assert_reads_sample(settings: &[&str], command: &[&str]) -> Run {
    let renders = project("samples/scrambled");
    let answer = fs::read_to_string(renders.join("answer.txt")).unwrap();
    let run = with_camera(&renders, &[&["VCAM_SIZE=320x240", "VCAM_HOLD=30"], settings].concat(), command);
    assert_reads(&run, &Painted::from_letters(answer.trim()).unwrap());
    run
}

#[test]
fn a_phone_that_sends_yu12_at_an_odd_interval_is_read() {
    assert_reads_sample(&["VCAM_FORMAT=yu12", "VCAM_INTERVAL=1000/30000"], &SCAN);
    let (said, _) = doctor(&["VCAM_INTERVAL=1001/30000"]);
    assert!(said[0].starts_with("0 (Virtual camera) sends 160x120 YUYV at 30 frames a second."), "{said:?}");
}

#[test]
fn cameras_that_cant_see_a_cube_are_passed_over_and_the_one_in_use_is_named() {
    let settings = ["VCAM_SIZE=160x120", "VCAM_FORMAT=yuyv", "VCAM_DEVICES=infrared idle black grey webcam"];
    // The limit on memory is in case the idle camera's billions of intervals are ever listed.
    let until_named = r#"ulimit -v 4000000; mkfifo lines; "$0" scan --plain --no-guide --quiet 2>lines & grep -m1 "in use" lines; kill $!"#;
    let run = with_camera(&project("samples/scrambled"), &settings, &["sh", "-c", until_named, BINARY]);
    assert!(run.stdout.contains("Camera 4 (Virtual camera) is in use."), "{run:?}");
}

#[test]
fn an_infrared_camera_is_read_when_asked_for_and_doctor_says_what_it_is() {
    let (said, _) = doctor(&["VCAM_DEVICES=infrared grey"]);
    assert!(said[0].starts_with("0 (HP IR Camera) sends") && said[1].contains("has no colour"), "{said:?}");
}

#[test]
fn bare_sensors_are_no_cameras_and_the_reason_is_given() {
    let (said, cameras) = doctor(&["VCAM_DEVICES=sensor sensor sensor"]);
    assert!(said.len() == 1 && said[0].contains("libcamera") && said[0].contains("photos"), "{said:?}");
    assert_eq!(cameras, serde_json::json!([]), "by this `make run` falls back to the samples");
    let (_, cameras) = doctor(&["VCAM_DEVICES=sensor webcam"]);
    assert_eq!(cameras, serde_json::json!([{"index": 1, "name": "Virtual camera"}]));
}

#[test]
fn the_real_video_gives_its_cube_as_a_file_and_through_the_camera() {
    let Some((video, truth)) = real(VIDEO) else { return };
    assert_reads(&Home::new().run(&["scan", "--json", video.to_str().unwrap()]), &truth);
    assert_reads(&with_camera(&video, &["VCAM_SIZE=320x240"], &SCAN), &truth);
}

/// Beside our pictures there is the kernel's own test webcam, with many modes and a metadata node. It is
/// left in a format and at a rate that we don't ask for.
const ON_REAL_DRIVERS: &str = r#"
    set -e
    v4l2-ctl -d /dev/video1 --set-fmt-video width=640,height=480,pixelformat=UYVY --set-parm 12.5 >&2
    "$0" doctor camera --json
    v4l2-ctl -d /dev/video1 --get-fmt-video --get-parm | sed 's/^/afterwards: /' >&2
    exec "$0" scan --json --timeout 100 --camera virtual"#;

/// One boot serves for all that only real drivers show.
#[test]
fn real_kernel_drivers_are_listed_chosen_read_and_left_as_they_were() {
    let debian_12 = fs::read_to_string("/etc/debian_version").is_ok_and(|version| version.starts_with("12."));
    if !debian_12 || !cfg!(target_arch = "x86_64") {
        return testkit::data::skip("the emulated machine needs Debian 12 on x86-64");
    }
    let Some((photos, truth)) = real(PHOTOS) else { return };
    let settings = [
        "VCAM_MODE=vm",
        "VCAM_VIVID=1",
        "VCAM_SIZE=320x240",
        "VCAM_FPS=2",
        "VCAM_HOLD=6",
        "VCAM_TIMEOUT=900",
    ];
    let run = with_camera(&photos, &settings, &["sh", "-c", ON_REAL_DRIVERS, BINARY]);
    assert_reads(&run, &truth);

    let doctor = &run.json_lines()[0];
    let messages: Vec<_> =
        doctor["checks"].as_array().unwrap().iter().map(|check| &check["message"]).collect();
    let ours = "0 (Virtual) sends 320x240 MJPEG at 2 frames a second.";
    assert_eq!(messages, [ours, "1 (vivid) sends 640x360 YUYV at 30 frames a second."]);
    let afterwards: String = run.stderr.lines().filter(|line| line.starts_with("afterwards:")).collect();
    assert!(
        ["640/480", "'UYVY'", "(25/2)"].iter().all(|setting| afterwards.contains(setting)),
        "{afterwards}"
    );
}

/// A scripted scan must end by itself within ten seconds. The script ends it after that, with another exit code.
fn assert_camera_fault(settings: &[&str], flags: &[&str], cause: &str) {
    let settings = [&["VCAM_SIZE=160x120", "VCAM_HOLD=900", "VCAM_TIMEOUT=10"], settings].concat();
    let run = with_camera(&project("samples/scrambled"), &settings, &[&SCAN, flags].concat());
    assert_eq!(run.code, 1, "{settings:?}: {run:?}");
    assert_eq!(run.fault_kinds(), ["camera"]);
    assert!(run.stdout.contains(cause), "{settings:?}: {run:?}");
}

#[test]
fn the_coach_and_the_timer_say_how_to_do_without_a_camera() {
    for command in [&["guide", "--scramble", "R U"][..], &["practice"]] {
        let command = [&[SCAN[0]], command, &["--watch"]].concat();
        let run = with_camera(&project("samples/scrambled"), &["VCAM_UNPLUG_AFTER=0"], &command);
        assert_eq!(run.code, 1, "{run:?}");
        assert!(run.stderr.contains("leave out `--watch`"), "{run:?}");
    }
}

#[test]
fn a_camera_that_cant_be_opened_is_a_fault_with_its_own_remedy() {
    assert_camera_fault(&["VCAM_UNPLUG_AFTER=0"], &[], "No camera was found");
    assert_camera_fault(&["VCAM_BUSY_AFTER=0"], &[], "another program is using it");
    assert_camera_fault(&["VCAM_FORBID_AFTER=0"], &[], "video group");
    assert_camera_fault(&[], &["--camera", "7"], "one of these: 0 (Virtual camera)");
}

#[test]
fn an_unplugged_camera_ends_a_scripted_scan() {
    assert_camera_fault(&["VCAM_UNPLUG_AFTER=10"], &[], "was unplugged");
}

#[test]
fn a_stalled_camera_ends_a_scripted_scan() {
    assert_camera_fault(&["VCAM_STALL_AFTER=10"], &[], "has stalled");
}

#[test]
fn a_camera_that_never_sends_a_frame_ends_a_scripted_scan() {
    assert_camera_fault(&["VCAM_STALL_AFTER=0"], &[], "has stalled");
}

#[test]
fn a_closed_shutter_ends_a_scripted_scan_with_a_question_about_it() {
    assert_camera_fault(&["VCAM_FORMAT=yuyv", "VCAM_DEVICES=black"], &[], "Is its lid or cover closed?");
}

#[test]
fn broken_frames_end_a_scripted_scan_in_every_format() {
    for (format, good_frames) in [("mjpeg", 10), ("yuyv", 0), ("nv12", 10)] {
        let settings = [format!("VCAM_FORMAT={format}"), format!("VCAM_BREAK_AFTER={good_frames}")];
        assert_camera_fault(&[&settings[0], &settings[1]], &[], "broken pictures");
    }
}

#[test]
fn an_interactive_scan_waits_for_the_camera_and_keeps_its_faces() {
    // `script` gives the program a terminal, without which nobody is there to mend the camera. Its
    // input must never end, or it types Ctrl-D.
    let in_terminal = r#"mkfifo keys && exec script -qec "$0" /dev/null <>keys"#;
    let scan = shlex::try_join([BINARY, "scan", "--plain", "--no-guide", "--quiet"]).unwrap();
    for (fault, seconds, cause) in
        [("UNPLUG", 2, "was unplugged"), ("STALL", 6, "has stalled"), ("BREAK", 5, "broken")]
    {
        let (fault, mend) = (format!("VCAM_{fault}_AFTER=90"), format!("VCAM_MEND_AFTER={seconds}"));
        let settings = ["VCAM_SIZE=320x240", "VCAM_HOLD=30", "VCAM_TIMEOUT=120", &fault, &mend];
        let run = with_camera(&project("samples/scrambled"), &settings, &["sh", "-c", in_terminal, &scan]);
        assert_eq!(run.code, 0, "{fault}: {run:?}");
        let (before, after) = run.stdout.split_once(cause).unwrap_or_else(|| panic!("{fault}: {run:?}"));
        let asks = |line: &&str| line.starts_with("Still missing");
        let last_asked = before.lines().rfind(asks);
        assert!(last_asked.is_some() && last_asked == after.lines().find(asks), "{fault}: {run:?}");
    }
}

#[test]
fn a_timeout_holds_though_the_camera_sends_nothing() {
    // The script ends the scan after five seconds, which is before a silent camera counts as stalled.
    let settings = ["VCAM_SIZE=160x120", "VCAM_STALL_AFTER=0", "VCAM_TIMEOUT=5"];
    let run =
        with_camera(&project("samples/scrambled"), &settings, &[BINARY, "scan", "--json", "--timeout", "1"]);
    assert_eq!((run.code, run.json()["status"].as_str()), (4, Some("unsure")), "{run:?}");
}
