//! Scripted films of a cube in two hands.

use std::time::Duration;

use cubesight::Moves;
use cubesight::internals::cube::Painted;
use image::RgbImage;

use crate::person::hands::Hands;
use crate::render::{self, Setting, Shot};

pub struct Film {
    /// As the person holds it.
    pub cube: Painted,
    pub hands: Hands,
    pub setting: Setting,
    pub size: [u32; 2],
    /// Frames a second.
    pub rate: u32,
    pub frames: Vec<RgbImage>,
}

impl Film {
    pub fn new(cube: Painted, hands: Hands, setting: Setting) -> Film {
        Film { cube, hands, setting, size: [320, 240], rate: 15, frames: Vec::new() }
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs(self.frames.len() as u64) / self.rate
    }

    /// Films moves, each with a short pause after it. A full stop is a second's rest.
    pub fn act(&mut self, script: &str) {
        for word in script.split_whitespace() {
            let turn = (word != ".").then(|| word.parse::<Moves>().unwrap()[0]);
            let (turning, resting) = match turn {
                Some(turn) if turn.quarters() == 2 || turn.length() == 0 => (self.rate / 2, self.rate / 3),
                Some(_) => (self.rate / 3, self.rate / 3),
                None => (0, self.rate),
            };
            for frame in 1..=turning + resting {
                let turning =
                    turn.filter(|_| frame < turning).map(|turn| (turn, frame as f32 / turning as f32));
                let cube = if turning.is_some() { self.cube } else { self.cube.after(turn.as_slice()) };
                let shot = Shot { size: self.size, ..self.hands.shot(self.length(), &cube, turning) };
                self.frames.push(render::draw(&shot, &self.setting).image);
            }
            self.cube = self.cube.after(turn.as_slice());
        }
    }
}
