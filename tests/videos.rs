//! Videos as people really have them: each kind gives the cube of the photos that it was made from.

#![cfg(feature = "scan")]

mod support;

use std::fs;

use serde_json::Value;
use support::{Home, Run, project};

/// Has ffmpeg turn the sample photos into `name`. Both kinds of options are split at spaces.
fn record(home: &Home, input: &str, output: &str, name: &str) {
    let mut ffmpeg = home.command("ffmpeg");
    ffmpeg.args(["-v", "error"]).args(input.split(' ')).arg("-i").arg(project("samples/scrambled/%d.jpg"));
    let made = Run::of(ffmpeg.args(["-s", "320x240"]).args(output.split(' ')).arg(name), b"");
    assert_eq!(made.code, 0, "{made:?}");
}

fn cube_in(home: &Home, file: &str) -> Value {
    let run = home.run(&["scan", "--json", file]);
    assert_eq!((run.code, run.fault_kinds()), (0, Vec::new()), "{file}: {run:?}");
    run.json()["facelets"].clone()
}

fn assert_all_give_the_cube(home: &Home, kinds: &[(&str, &str, &str)]) {
    let cube = cube_in(home, project("samples/scrambled").to_str().unwrap());
    for (input, output, name) in kinds {
        record(home, input, output, name);
        assert_eq!(cube_in(home, name), cube, "{name}");
    }
}

#[test]
fn a_slide_show_gives_its_cube_at_any_pace() {
    let kinds = [
        ("-framerate 1", "-c:v mpeg4 -q:v 2", "slow.mp4"),
        ("-framerate 25", "-c:v mjpeg -q:v 2", "hurried.mov"),
        ("-stream_loop 2 -framerate 3", "-c:v mpeg4 -q:v 2", "looped.mkv"),
    ];
    assert_all_give_the_cube(&Home::new(), &kinds);
}

#[test]
fn an_animation_is_a_video_to_a_scan_and_its_first_picture_to_a_look() {
    let kinds = [
        ("-framerate 2", "-c:v libwebp_anim", "moving.webp"),
        ("-framerate 2", "-f gif", "moving.gif"),
        ("-framerate 2", "-f apng", "moving.png"),
    ];
    let home = Home::new();
    assert_all_give_the_cube(&home, &kinds);
    let colours = |file: &str| {
        home.run(&["look", "--json", file]).json()["faces"][0]["colours"].as_str().unwrap().to_owned()
    };
    let first = colours(project("samples/scrambled/1.jpg").to_str().unwrap());
    assert!(kinds.iter().all(|(_, _, name)| colours(name) == first));
}

#[test]
fn a_stream_in_no_container_is_a_video_whatever_its_name() {
    let kinds = [
        ("-framerate 2", "-r 10 -f mjpeg -q:v 3", "jpegs.jpg"),
        ("-framerate 2", "-r 10 -f mpjpeg -q:v 3", "from-a-web-camera"),
        ("-framerate 2", "-r 10 -f h264 -preset ultrafast", "h264.bin"),
        ("-framerate 2", "-r 10 -f hevc -preset ultrafast", "hevc.bin"),
    ];
    assert_all_give_the_cube(&Home::new(), &kinds);
}

#[cfg(unix)]
#[test]
fn an_ffmpeg_that_lacks_the_codec_is_blamed_and_not_the_video() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    fs::write(home.path("phone.mov"), b"\0\0\0\x14ftypqt  ").unwrap();
    let lacking =
        "#!/bin/sh\necho '[error] Decoder (codec hevc) not found for input stream #0:0' >&2\nexit 1\n";
    fs::write(home.path("ffmpeg"), lacking).unwrap();
    fs::set_permissions(home.path("ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
    let run = Run::of(
        home.command(support::BINARY).args(["scan", "--json", "phone.mov"]).env("PATH", home.path("")),
        b"",
    );
    assert!(run.code == 1 && run.stdout.contains("this ffmpeg lacks the HEVC codec"), "{run:?}");
}
