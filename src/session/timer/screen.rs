//! What the timer shows.

use super::judge::Judge;
use super::{INSPECTION, Stage, TOO_LATE, Timer, keys};
use crate::session::practice::{Time, scramble, text};
use crate::session::scene::{Body, Dial, KeyHint, Mood, Scene, Stopwatch};
use crate::words::{Message, message};

impl Timer {
    pub fn scene(&self) -> Scene {
        let is_checked = self.judge.as_ref().is_some_and(Judge::has_checked);
        let (headline, advice) = match (self.stage, &self.judge) {
            (Stage::Waiting | Stage::Over, _) => (message!("timer-waiting"), Message::NOTHING),
            (Stage::Scrambling, Some(_)) if is_checked => (message!("timer-checked"), Message::NOTHING),
            (Stage::Scrambling, judge) => {
                let next = match judge {
                    Some(judge) => {
                        message!("timer-show-scramble", is_other = judge.sees_another_cube(self.now))
                    }
                    None if self.inspects => message!("timer-how-to-inspect"),
                    None => message!("timer-how-to-start"),
                };
                // Whoever has a result knows the grip.
                let grip = (!self.can_amend()).then(|| scramble::how_to(&self.paint));
                (Message::text(&self.scramble), grip.unwrap_or_default().then(next))
            }
            (Stage::Inspecting, _) if is_checked => {
                (message!("timer-inspect"), message!("timer-first-turn-starts"))
            }
            (Stage::Inspecting, _) => (message!("timer-inspect"), message!("timer-how-to-start")),
            (Stage::Running, Some(judge)) => {
                (message!("timer-solve"), message!("timer-stops-by-itself", is_lost = judge.is_lost()))
            }
            (Stage::Running, None) => (message!("timer-solve"), message!("timer-how-to-stop")),
        };
        let (reading, dial) = self.dial();
        let stopwatch = Stopwatch {
            reading,
            dial,
            cube: (self.stage == Stage::Scrambling).then(|| self.cube()),
            record: self.results.record().clone(),
            is_watched: self.wants_frames(),
        };
        Scene {
            headline,
            detail: self.news.clone().then(advice),
            mood: if is_checked && self.stage == Stage::Scrambling { Mood::Good } else { Mood::Plain },
            body: Body::Stopwatch(stopwatch),
            marks: self.judge.as_ref().map(Judge::marks).unwrap_or_default(),
            keys: self.keys(),
            paint: self.paint.clone(),
        }
    }

    fn dial(&self) -> (String, Dial) {
        let by_hand =
            self.keyboard.is_armed(self.now).map(|is_armed| if is_armed { Dial::Armed } else { Dial::Held });
        let by_camera = self.judge.as_ref().is_some_and(Judge::has_checked).then_some(Dial::Armed);
        match (self.stage, self.inspected_until(self.now)) {
            (Stage::Running, _) => {
                // Nobody can read hundredths as they run.
                let mut reading = Time::from(self.now.saturating_sub(self.started)).to_string();
                reading.pop();
                (reading, Dial::Running)
            }
            (Stage::Inspecting, Some(inspected)) => {
                let reading = match () {
                    _ if inspected >= TOO_LATE => "DNF".to_owned(),
                    _ if inspected >= INSPECTION => "+2".to_owned(),
                    _ => (INSPECTION.as_secs() - inspected.as_secs()).to_string(),
                };
                (reading, by_hand.unwrap_or(Dial::Inspecting))
            }
            _ => {
                let dial = by_hand.or(by_camera).unwrap_or(Dial::Stopped);
                let last = self.results.amendable().filter(|_| dial != Dial::Armed);
                (last.map_or(Time::ZERO.to_string(), text::notation), dial)
            }
        }
    }

    fn keys(&self) -> Vec<KeyHint> {
        let cancel = (keys::CANCEL, message!("job-cancel"));
        let keys = match self.stage {
            Stage::Running => {
                vec![(keys::START, message!("job-stop")), (keys::GIVE_UP, message!("job-give-up")), cancel]
            }
            Stage::Inspecting => vec![(keys::START, message!("job-start")), cancel],
            Stage::Waiting | Stage::Scrambling | Stage::Over => {
                let mut keys = vec![(
                    keys::START,
                    if self.inspects { message!("job-inspect") } else { message!("job-start") },
                )];
                if self.can_amend() {
                    keys.push((keys::PENALTY, Message::text("+2")));
                    keys.push((keys::DNF, Message::text("DNF")));
                    keys.push((keys::REMOVE, message!("job-remove")));
                }
                keys.push((keys::NEW_SCRAMBLE, message!("job-new-scramble")));
                keys.push((keys::INSPECTION, message!("job-inspection", is_on = self.inspects)));
                if self.watching.is_some() {
                    keys.push((keys::CAMERA, message!("job-camera", is_on = self.practising.watches)));
                }
                keys.push((keys::READ_OUT, message!("job-read-out")));
                keys
            }
        };
        let quit = (self.stage != Stage::Running).then(KeyHint::quit);
        keys.into_iter().map(|(key, job)| KeyHint::of(key, job)).chain(quit).collect()
    }
}
