//! Hints on aiming and light: the one thing to change. All of it must work by ear alone.
use std::time::Duration;

use super::Facing;
use super::steady::{Steady, width};
use crate::vision::detect::{Edge, Flaw, Look, NoFace, Sample};
use crate::words::{Message, message};

/// A request that gets no answer is made again after this long.
pub const PATIENCE: Duration = Duration::from_secs(9);

/// A hint is shown once its cause has lasted this long, so that it doesn't flicker.
const SHOW_AFTER: Duration = Duration::from_millis(900);
const SAY_AFTER: Duration = Duration::from_millis(2000);
/// Between two faces there is no cube to be seen, and that is fine.
const ABSENT_AFTER: Duration = Duration::from_secs(5);
const SAY_AGAIN: Duration = Duration::from_secs(12);

/// A face that is cut off is too near if wider than this share of the picture's shorter side, and a whole
/// one too far if narrower than the second. Guessed.
const TOO_NEAR: f32 = 0.8;
const TOO_FAR: f32 = 0.14;

/// A hint is due once this share of a sticker is under glare, or hidden. Guessed.
const SPOILT: f32 = 0.6;

/// A face is cut off once a corner lies this share of its width outside the picture. Guessed.
const OVERHANG: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hindrance {
    NoCube,
    Light(Flaw),
    OtherSize(u8),
    Far,
    CutOff(Edge),
    Near,
    Glare,
    Covered,
    Moving,
}

impl Hindrance {
    fn of(look: &Look, steady: &Steady) -> Option<Hindrance> {
        let Some(face) = look.faces.first() else {
            return Some(match (look.no_face, look.flaw()) {
                (Some(NoFace::OtherSize(size)), _) => Hindrance::OtherSize(size),
                (Some(NoFace::CutOff(edge)), _) => Hindrance::CutOff(edge),
                (_, Some(flaw)) => Hindrance::Light(flaw),
                _ => Hindrance::NoCube,
            });
        };
        let any = |is_bad: fn(&Sample) -> bool| face.samples.iter().any(is_bad);
        let [picture_width, picture_height] = look.size.map(|pixels| pixels as f32);
        let share = width(face) / picture_width.min(picture_height);
        match Edge::crossed(&face.corners, [picture_width, picture_height], OVERHANG * width(face)) {
            Some(_) if share > TOO_NEAR => Some(Hindrance::Near),
            Some(edge) => Some(Hindrance::CutOff(edge)),
            None if share < TOO_FAR => Some(Hindrance::Far),

            None if face.flaw() == Some(Flaw::Dark) => look.flaw().map(Hindrance::Light),
            None if any(|sample| sample.glare > SPOILT) => Some(Hindrance::Glare),
            None if any(|sample| sample.hidden > SPOILT) => Some(Hindrance::Covered),
            None => (steady.progress() < 1.0).then_some(Hindrance::Moving),
        }
    }

    fn hint(self, facing: Facing) -> Message {
        match self {
            Hindrance::NoCube => {
                message!("hint-no-face")
            }
            Hindrance::Light(flaw) => flaw.remedy(),
            Hindrance::OtherSize(n) => message!("hint-other-size", n),
            Hindrance::Far => message!("hint-closer"),
            Hindrance::CutOff(edge) => {
                let edge = match (facing, edge) {
                    (Facing::Away, Edge::Left) => Edge::Right,
                    (Facing::Away, Edge::Right) => Edge::Left,
                    _ => edge,
                };
                message!("hint-cut-off", edge)
            }
            Hindrance::Near => message!("hint-farther"),
            Hindrance::Glare => message!("hint-glare"),
            Hindrance::Covered => message!("hint-fingers"),
            Hindrance::Moving => message!("hint-hold-still"),
        }
    }

    fn wait(self, usual: Duration) -> Duration {
        if matches!(self, Hindrance::NoCube | Hindrance::Light(Flaw::Backlit)) { ABSENT_AFTER } else { usual }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub facing: Facing,
    /// What is amiss, and since when.
    hindrance: Option<(Hindrance, Duration)>,
    said: Option<(Hindrance, Duration)>,
    face_seen_at: Duration,
}

impl Hints {
    pub fn start(&mut self, now: Duration) {
        self.face_seen_at = now;
    }

    pub fn see(&mut self, now: Duration, look: &Look, steady: &Steady) {
        let hindrance = Hindrance::of(look, steady);
        if hindrance != self.hindrance.map(|(known, _)| known) {
            self.hindrance = hindrance.map(|hindrance| (hindrance, now));
        }
        if !look.faces.is_empty() {
            self.face_seen_at = now;
        }
    }

    pub fn is_face_settling(&self) -> bool {
        matches!(self.hindrance, Some((Hindrance::Moving, _)))
    }

    pub fn current(&self, now: Duration) -> Option<Message> {
        let (hindrance, since) = self.hindrance?;
        (now >= since + hindrance.wait(SHOW_AFTER)).then(|| hindrance.hint(self.facing))
    }

    pub fn take_due(&mut self, now: Duration) -> Option<Message> {
        let (hindrance, since) = self.hindrance?;
        let is_recent = self.said.is_some_and(|(said, at)| said == hindrance && now < at + SAY_AGAIN);
        if is_recent || now < since + hindrance.wait(SAY_AFTER) {
            return None;
        }
        self.said = Some((hindrance, now));
        Some(hindrance.hint(self.facing))
    }

    pub fn is_someone_there(&self, now: Duration) -> bool {
        now < self.face_seen_at + ABSENT_AFTER
    }
}
