//! Making the picture brighter or darker through the camera's controls.
//!
//! While a camera meters for itself, the time that it reports may be an old one, and its gain has no
//! unit. So each change is measured in the pictures that follow it, and corrected.

mod borrowed;
mod meter;
#[cfg(test)]
mod tests;

use image::RgbImage;

use super::system::{Control, Controls, Setting};
use borrowed::Borrowed;
use meter::Meter;

/// In tenths of a millisecond. Up to the first, 30 frames a second fit, and up to the second 15.
const BRISK_TIME: f32 = 330.0;
const LONGEST_TIME: f32 = 660.0;
/// Guessed: how many times brighter a camera's most gain is than its least.
const MOST_AMPLIFICATION: f32 = 8.0;
/// No single change is larger than this factor, or smaller than its inverse.
const LARGEST_STEP: f32 = 8.0;
/// Frames until a change shows.
const DELAY: u32 = 6;
const CORRECTIONS: u32 = 5;
/// A picture within this factor of the aim is left alone.
const NEAR: f32 = 1.12;

/// Dropping it gives the camera its old settings back, and so does a signal that ends the process.
pub struct Exposure {
    controls: Borrowed,
    aim: Option<Aim>,
}

struct Aim {
    meter: Meter,
    gain: f32,
    frames_to_wait: u32,
    corrections_left: u32,
    last_step: f32,
    /// The share of an error that is corrected. It falls whenever a step overshoots.
    boldness: f32,
}

impl Exposure {
    pub fn new(controls: Box<dyn Controls>) -> Exposure {
        Exposure { controls: Borrowed::new(controls), aim: None }
    }

    /// Aims at `gain` times the light of `picture`, the newest.
    pub fn multiply(&mut self, gain: f32, picture: &RgbImage) {
        if gain.is_nan() || gain <= 0.0 || gain == 1.0 {
            return;
        }
        let gain = gain.clamp(LARGEST_STEP.recip(), LARGEST_STEP);
        self.aim = self.step(gain).map(|()| Aim {
            meter: Meter::new(picture, gain),
            gain,
            frames_to_wait: DELAY,
            corrections_left: CORRECTIONS,
            last_step: gain,
            boldness: 1.0,
        });
        if self.aim.is_none() {
            self.controls.give_back(&[Control::Time, Control::Gain, Control::Metering]);
            self.compensate_backlight(gain);
        }
    }

    /// Takes each later picture, to see what the last change has done.
    pub fn check(&mut self, picture: &RgbImage) {
        let Some(mut aim) = self.aim.take() else { return };
        if aim.frames_to_wait > 0 {
            self.aim = Some(Aim { frames_to_wait: aim.frames_to_wait - 1, ..aim });
            return;
        }
        let reached = aim.meter.gain_in(picture);
        let lacking = aim.gain / reached;
        if is_near_one(lacking) {
            return;
        }
        if aim.corrections_left == 0 {
            // In a dark room a camera may do better alone than within our limits.
            if (reached > 1.0) != (aim.gain > 1.0) && !is_near_one(reached) {
                self.controls.give_back(&[Control::Time, Control::Gain, Control::Metering]);
            }
            return;
        }
        if (lacking > 1.0) != (aim.last_step > 1.0) && aim.corrections_left < CORRECTIONS {
            aim.boldness /= 2.0;
        }
        let last_step = lacking.powf(aim.boldness).clamp(LARGEST_STEP.recip(), LARGEST_STEP);
        let next =
            Aim { frames_to_wait: DELAY, corrections_left: aim.corrections_left - 1, last_step, ..aim };
        self.aim = self.step(last_step).map(|()| next);
    }

    /// Blur is worse than noise, so the gain is used up before the time grows past a brisk one.
    /// Nothing if the camera won't let us set the time.
    fn step(&self, factor: f32) -> Option<()> {
        let (time, gain) = (self.controls.read(Control::Time)?, self.controls.read(Control::Gain));
        let gain = gain.filter(|gain| gain.most > gain.least);
        let light = time.value.max(1) as f32 * gain.map_or(1.0, amplification) * factor;
        let longest = LONGEST_TIME.min(time.most as f32);
        let most_amplified = if gain.is_some() { MOST_AMPLIFICATION } else { 1.0 };
        let amplified = (light / BRISK_TIME.min(longest)).clamp(1.0, most_amplified);
        if self.controls.read(Control::Metering).is_some() {
            self.controls.write(Control::Metering, Control::MANUAL)?;
        }
        self.controls
            .write(Control::Time, ((light / amplified).min(longest).round() as i32).max(time.least))?;
        if let Some(gain) = gain {
            let share = (amplified - 1.0) / (MOST_AMPLIFICATION - 1.0);
            self.controls.write(Control::Gain, (gain.least as f32 + share * span(gain)).round() as i32);
        }
        Some(())
    }

    /// All that some cameras offer: a few steps of no stated size.
    fn compensate_backlight(&self, gain: f32) {
        let Some(now) = self.controls.read(Control::Backlight) else { return };
        let wanted = (now.value as f32 + gain.log2() * (span(now) / 2.0).max(1.0)).round() as i32;
        self.controls.write(Control::Backlight, wanted.min(now.most).max(now.least));
    }
}

fn amplification(gain: Setting) -> f32 {
    1.0 + (MOST_AMPLIFICATION - 1.0) * (gain.value as f32 - gain.least as f32) / span(gain)
}

fn span(setting: Setting) -> f32 {
    setting.most as f32 - setting.least as f32
}

fn is_near_one(factor: f32) -> bool {
    (NEAR.recip()..NEAR).contains(&factor)
}
