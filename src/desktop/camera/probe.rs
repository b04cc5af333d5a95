//! Some webcams make nokhwa abort the process on macOS, so a child process opens each camera first.

use std::sync::Mutex;

use super::choice::Listed;

/// How a camera is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    /// It is asked for its best modes.
    Asking,
    /// Exactly 640x480 at 30 frames a second, which every webcam has. nokhwa then can't pair one
    /// format with another's rate.
    Plain,
}

/// What was found for each camera, since a probe takes seconds and a camera is opened again and again.
pub struct Probes(Mutex<Vec<(String, Option<Approach>)>>);

impl Probes {
    pub const fn new() -> Probes {
        Probes(Mutex::new(Vec::new()))
    }

    /// The first approach that a child `survives`, if any.
    pub fn safe_approach(&self, camera: &Listed, survives: impl Fn(Approach) -> bool) -> Option<Approach> {
        let mut known = self.0.lock().unwrap();
        // By name, as a camera that is plugged in again may have another index.
        if let Some((_, approach)) = known.iter().find(|(name, _)| *name == camera.name) {
            return *approach;
        }
        let approach = [Approach::Asking, Approach::Plain].into_iter().find(|&approach| survives(approach));
        known.push((camera.name.clone(), approach));
        approach
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_followed_by_the_plain_approach_and_no_camera_is_probed_twice() {
        let probes = Probes::new();
        let cases = [("FaceTime", Some(Approach::Asking)), ("C920", Some(Approach::Plain)), ("Odd", None)];
        for (name, safe) in cases {
            let camera = Listed { index: 0, name: name.into() };
            assert_eq!(probes.safe_approach(&camera, |approach| Some(approach) == safe), safe);
            assert_eq!(probes.safe_approach(&camera, |_| panic!("{name} is probed again")), safe);
        }
    }
}
