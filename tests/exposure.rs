//! Setting the exposure of the imitation driver, and putting it back however the program ends.

#![cfg(all(feature = "live", target_os = "linux"))]

mod support;

use std::time::Duration;
use std::{env, fs, process, thread};

use cubesight::internals::desktop::CameraEvent;
use cubesight::internals::desktop::camera::Camera;
use support::{Home, Run, project};

/// Set where this test binary runs in front of the camera: how it is to end there.
const ENDING: &str = "EXPOSURE_TEST_ENDING";
const GAINS: [f32; 2] = [3.0, 0.5];

/// The linear light of a grey picture, once any change has had time to settle.
fn settled_light(camera: &mut Camera) -> f32 {
    let frames = std::iter::repeat_with(|| match camera.next(Duration::from_secs(30)) {
        CameraEvent::Frame(frame) => frame,
        other => panic!("{other:?}"),
    });
    (f32::from(frames.take(50).last().unwrap().image[(0, 0)][1]) / 255.0).powf(2.2)
}

/// Prints what each gain came to.
fn expose_and_end(ending: &str) {
    let mut camera = Camera::start(None);
    if ending == "failure" {
        camera.expose(GAINS[0]);
        while !matches!(camera.next(Duration::from_secs(30)), CameraEvent::Failed(_)) {}
        // No destructor runs, so only the failure can have put the settings back.
        process::exit(1);
    }
    let mut light = settled_light(&mut camera);
    for gain in GAINS {
        camera.expose(gain);
        let before = std::mem::replace(&mut light, settled_light(&mut camera));
        eprintln!("gain {}", light / before);
    }
    if ending == "signal" {
        process::Command::new("sh").args(["-c", "kill -INT $PPID"]).status().unwrap();
        thread::sleep(Duration::from_secs(60));
    }
}

/// Runs `test` again in front of a camera. Gives the exit code, the gains and the driver's settings in turn.
fn exposed(test: &str, ending: &str, settings: &[(&str, &str)]) -> Option<(i32, Vec<f32>, Vec<String>)> {
    if let Ok(ending) = env::var(ENDING) {
        expose_and_end(&ending);
        return None;
    }
    let home = Home::new();
    fs::create_dir(home.path("wall")).unwrap();
    image::RgbImage::from_pixel(32, 24, image::Rgb([100, 90, 80])).save(home.path("wall/1.png")).unwrap();
    let mut camera = home.command(project("tools/virtual-camera.sh"));
    camera.envs([
        ("VCAM_MODE", "shim"),
        ("VCAM_FORMAT", "yuyv"),
        ("VCAM_SIZE", "32x24"),
        ("VCAM_FPS", "200"),
    ]);
    camera.env("VCAM_SETTINGS", home.path("settings")).env(ENDING, ending).envs(settings.iter().copied());
    camera.args(["wall", "--"]).arg(env::current_exe().unwrap()).args(["--exact", test, "--nocapture"]);
    let run = Run::of(&mut camera, b"");
    let gains = run.stderr.lines().filter_map(|line| line.strip_prefix("gain ")?.parse().ok()).collect();
    let log = fs::read_to_string(home.path("settings")).unwrap_or_default();
    Some((run.code, gains, log.lines().map(str::to_owned).collect()))
}

fn assert_put_back(settings: &[String]) {
    assert!(settings.len() > 2 && settings.first() == settings.last(), "{settings:?}");
}

#[test]
fn the_picture_follows_each_gain_until_the_camera_is_closed() {
    let test = "the_picture_follows_each_gain_until_the_camera_is_closed";
    let Some((code, gains, settings)) = exposed(test, "closing", &[]) else { return };
    assert_eq!((code, gains.len()), (0, GAINS.len()));
    assert!(gains.iter().zip(GAINS).all(|(got, wanted)| (got / wanted - 1.0).abs() < 0.2), "{gains:?}");
    assert_put_back(&settings);
}

#[test]
fn ctrl_c_puts_the_settings_back() {
    let Some((code, _, settings)) = exposed("ctrl_c_puts_the_settings_back", "signal", &[]) else { return };
    assert_eq!(code, 130);
    assert_put_back(&settings);
}

#[test]
fn a_failure_puts_the_settings_back() {
    let breaks = [("VCAM_BREAK_AFTER", "100")];
    let Some((code, _, settings)) = exposed("a_failure_puts_the_settings_back", "failure", &breaks) else {
        return;
    };
    assert_eq!(code, 1);
    assert_put_back(&settings);
}

#[test]
fn a_camera_without_controls_goes_on_as_it_was() {
    let (test, fixed) = ("a_camera_without_controls_goes_on_as_it_was", [("VCAM_DEVICES", "fixed")]);
    let Some((code, gains, settings)) = exposed(test, "closing", &fixed) else { return };
    assert_eq!((code, gains, settings), (0, vec![1.0; 2], Vec::new()));
}
