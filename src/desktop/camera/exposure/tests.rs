use std::sync::{Arc, Mutex};

use image::Rgb;

use super::*;

const AUTOMATIC: i32 = 3;
const CONTROLS: [Control; 4] = [Control::Metering, Control::Time, Control::Gain, Control::Backlight];
/// Metering for itself, with a time left over from long ago.
const AT_FIRST: [i32; 4] = [AUTOMATIC, 156, 0, 0];

#[derive(Clone)]
struct Webcam {
    values: Arc<Mutex<[i32; 4]>>,
    lacks: Option<Control>,
    /// The time times the amplification that it chooses by itself.
    metered: f32,
    /// From the share of the gain's range.
    amplification: fn(f32) -> f32,
}

impl Controls for Webcam {
    fn read(&self, control: Control) -> Option<Setting> {
        let at = CONTROLS.iter().position(|&it| it == control && self.lacks != Some(it))?;
        let (least, most) = [(0, 3), (3, 2047), (0, 255), (0, 2)][at];
        Some(Setting { value: self.values()[at], least, most })
    }

    fn write(&self, control: Control, value: i32) -> bool {
        let range = self.read(control).unwrap();
        assert!((range.least..=range.most).contains(&value), "{control:?} {value}");
        let is_taken = control != Control::Time || self.values()[0] == Control::MANUAL;
        if is_taken {
            self.values.lock().unwrap()[CONTROLS.iter().position(|&it| it == control).unwrap()] = value;
        }
        is_taken
    }
}

impl Webcam {
    fn new(metered: f32, amplification: fn(f32) -> f32, lacks: Option<Control>) -> (Webcam, Exposure) {
        let webcam = Webcam { values: Arc::new(Mutex::new(AT_FIRST)), lacks, metered, amplification };
        (webcam.clone(), Exposure::new(Box::new(webcam)))
    }

    fn values(&self) -> [i32; 4] {
        *self.values.lock().unwrap()
    }

    /// Over what it would choose by itself.
    fn gain(&self) -> f32 {
        match self.values() {
            [AUTOMATIC, ..] => 1.0,
            [_, time, gain, _] => time as f32 * (self.amplification)(gain as f32 / 255.0) / self.metered,
        }
    }

    /// A dim room, and a window that fills more than half of the picture.
    fn picture(&self) -> RgbImage {
        let gain = self.gain();
        RgbImage::from_fn(100, 50, |x, _| {
            let light = if x < 40 { 0.02 + 0.002 * x as f32 } else { 20.0 };
            Rgb([(255.0 * (light * gain).powf(1.0 / 2.2)).round() as u8; 3])
        })
    }

    fn settle(&self, exposure: &mut Exposure, gain: f32) {
        exposure.multiply(gain, &self.picture());
        for _ in 0..60 {
            assert!(self.values()[1] <= 10_000 / 15);
            exposure.check(&self.picture());
        }
    }
}

#[test]
fn the_gain_is_reached_whatever_time_the_camera_reports_and_whatever_its_gain_means() {
    let laws: [fn(f32) -> f32; 3] = [|x| 1.0 + 3.0 * x, |x| 1.0 + 15.0 * x, |x| 16f32.powf(x)];
    for (number, law) in laws.into_iter().enumerate() {
        for (metered, gain) in
            [20.0, 156.0, 500.0].into_iter().flat_map(|it| [(it, 0.5), (it, 2.0), (it, 4.0)])
        {
            let (webcam, mut exposure) = Webcam::new(metered, law, None);
            webcam.settle(&mut exposure, gain);
            assert!(
                (webcam.gain() / gain - 1.0).abs() < 0.2,
                "law {number}, {metered}: {gain}, {}",
                webcam.gain()
            );
            drop(exposure);
            assert_eq!(webcam.values(), AT_FIRST);
        }
    }
}

#[test]
fn a_camera_that_was_brighter_by_itself_gets_its_metering_back() {
    let (webcam, mut exposure) = Webcam::new(2000.0, |_| 1.0, Some(Control::Gain));
    webcam.settle(&mut exposure, 2.0);
    assert_eq!(webcam.values(), AT_FIRST);
}

#[test]
fn without_a_time_the_backlight_compensation_is_stepped() {
    let (webcam, mut exposure) = Webcam::new(156.0, |_| 1.0, Some(Control::Time));
    let steps = [2.0, 4.0, 0.5].map(|gain| {
        webcam.settle(&mut exposure, gain);
        webcam.values()[3]
    });
    assert_eq!(steps, [1, 2, 1]);
    drop(exposure);
    assert_eq!(webcam.values(), AT_FIRST);
}

#[test]
fn a_gain_that_means_nothing_changes_nothing() {
    let (webcam, mut exposure) = Webcam::new(156.0, |_| 1.0, None);
    for gain in [f32::NAN, -1.0, 0.0, 1.0] {
        webcam.settle(&mut exposure, gain);
        assert_eq!(webcam.values(), AT_FIRST, "{gain}");
    }
}
