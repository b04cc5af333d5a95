//! The choice among cameras and the watch over them, on a system that the tests make up.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use image::{Rgb, RgbImage};

use super::error::CameraError;
use super::exchange::News;
use super::mode::{CameraMode, PixelFormat};
use super::system::{Arrival, Stream};
use super::*;
use crate::desktop::Frame;

const MODE: CameraMode = CameraMode { pixel_format: PixelFormat::Yuyv, width: 8, height: 8, rate: 30 };
const PATIENCE: Patience = Patience {
    trial: Duration::from_millis(200),
    first_frame: Duration::from_millis(800),
    next_frame: Duration::from_millis(400),
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Good,
    Black,
    Grey,
    Busy,
    Unusable,
    Silent,
    /// Its first frame takes longer than a trial.
    Slow,
    /// Its permission takes longer than any frame may.
    Guarded,
    /// Each time that it is opened it gives a few frames, and then blocks for ever.
    Hanging,
}

struct MadeUp(Vec<Kind>, AtomicUsize);

impl System for MadeUp {
    fn cameras(&self) -> Result<Vec<Listed>, CameraError> {
        Ok(self.0.iter().zip(0..).map(|(kind, index)| Listed { index, name: format!("{kind:?}") }).collect())
    }

    fn prepare(&self, camera: &Listed) -> Result<(), CameraError> {
        if self.0[camera.index as usize] == Kind::Guarded {
            thread::sleep(PATIENCE.first_frame + PATIENCE.trial);
        }
        Ok(())
    }

    fn modes(&self, camera: &Listed) -> Result<Vec<CameraMode>, CameraError> {
        Ok(if self.0[camera.index as usize] == Kind::Unusable { Vec::new() } else { vec![MODE] })
    }

    fn open(&self, camera: &Listed, _: CameraMode) -> Result<Box<dyn Stream>, CameraError> {
        self.1.fetch_add(1, Ordering::Relaxed);
        match self.0[camera.index as usize] {
            Kind::Busy => Err(CameraError::Busy),
            kind => Ok(Box::new((kind, Instant::now()))),
        }
    }
}

impl Stream for (Kind, Instant) {
    fn next(&mut self) -> Result<Option<Arrival>, CameraError> {
        let age = self.1.elapsed();
        thread::sleep(Duration::from_millis(10));
        let colour = match self.0 {
            Kind::Silent => return Ok(None),
            Kind::Slow if age < PATIENCE.trial * 3 / 2 => return Ok(None),
            Kind::Hanging if age > PATIENCE.trial => loop {
                thread::park();
            },
            Kind::Black => [3, 0, 9],
            Kind::Grey => [90; 3],
            _ => [200, 100, 50],
        };
        Ok(Some(Arrival::Picture(RgbImage::from_pixel(8, 8, Rgb(colour)), MODE)))
    }
}

fn start(kinds: &[Kind]) -> (Camera, Arc<MadeUp>) {
    let system = Arc::new(MadeUp(kinds.to_vec(), AtomicUsize::new(0)));
    (Camera::start_on(system.clone(), None, PATIENCE), system)
}

/// The name of the camera that gave a frame, or the failure.
fn heard(camera: &mut Camera) -> String {
    match camera.next(Duration::from_secs(60)) {
        CameraEvent::Frame(_) => camera.source().unwrap().camera.name,
        CameraEvent::Nothing => "nothing".into(),
        CameraEvent::Failed(failure) => failure.to_string(),
    }
}

fn heard_after(name: &str, camera: &mut Camera) -> String {
    std::iter::repeat_with(|| heard(camera)).take(10_000).find(|it| it != name).unwrap()
}

#[test]
fn of_several_cameras_the_most_promising_is_read_or_blamed() {
    use Kind::*;
    let cases: [(&[Kind], &str); 7] = [
        (&[Busy, Silent, Black, Grey, Good], "Good"),
        (&[Grey, Black], "Black"),
        (&[Black, Slow], "Slow"),
        (&[Silent, Black], "Black"),
        (&[Unusable, Grey], "Grey"),
        (&[Grey, Busy], "1 (Busy): The camera is busy"),
        (&[Grey, Silent], "1 (Silent): The camera has stalled"),
    ];
    thread::scope(|scope| {
        for (kinds, expected) in cases {
            scope.spawn(move || {
                let first = heard(&mut start(kinds).0);
                assert!(first.starts_with(expected), "{kinds:?}: {first}");
            });
        }
    });
}

#[test]
fn an_only_camera_without_colours_is_read_and_its_user_is_told() {
    let (mut camera, _) = start(&[Kind::Grey]);
    assert_eq!(heard(&mut camera), "Grey");
    camera.first_frame = Instant::now().checked_sub(2 * INTRODUCTION);
    assert!(camera.note().unwrap().to_string().contains("infrared"));
}

#[test]
fn the_wait_for_permission_is_no_stall() {
    assert_eq!(heard(&mut start(&[Kind::Guarded]).0), "Guarded");
}

#[test]
fn a_reader_that_blocks_for_ever_is_replaced() {
    let (mut camera, system) = start(&[Kind::Hanging]);
    assert!(heard_after("Hanging", &mut camera).contains("stalled"));
    assert_eq!(heard(&mut camera), "Hanging");
    assert!(system.1.load(Ordering::Relaxed) > 1);
}

#[test]
fn only_the_newest_frame_is_given_and_a_failure_only_once_until_the_camera_was_back() {
    let mut camera = Camera::listening();
    camera.exchange.change(|news| news.stopped = true);
    let frame = |news: &mut News, at| news.frame = Some(Frame { image: Arc::default(), at });
    let two_frames = |news: &mut News| [1, 2].into_iter().for_each(|at| frame(news, Duration::from_secs(at)));
    let unplug = |news: &mut News| news.failure = Some(CameraError::Unplugged.failure());
    let steps: [&dyn Fn(&mut News); 5] = [&unplug, &unplug, &two_frames, &|_| {}, &unplug];
    let story = steps.map(|step| {
        camera.exchange.change(step);
        match camera.next(Duration::ZERO) {
            CameraEvent::Frame(frame) => format!("frame {}", frame.at.as_secs()),
            CameraEvent::Nothing => "nothing".into(),
            CameraEvent::Failed(_) => "failed".into(),
        }
    });
    assert_eq!(story, ["failed", "nothing", "frame 2", "nothing", "failed"]);
}
