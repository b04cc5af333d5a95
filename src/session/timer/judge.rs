//! The camera as a judge: it checks the scramble, and calls the first turn and the solved cube.

use std::ops::Range;
use std::time::Duration;

use image::RgbImage;

use super::check::Check;
use crate::cube::{Facelets, Painted};
use crate::session::Watching;
use crate::session::continuity::DISPUTED;
use crate::session::practice::Time;
use crate::session::practice::reconstruction::Reconstruction;
use crate::session::pursuit::Pursuit;
use crate::session::scene::FaceMark;
use crate::vision::track::{Story, Turn};

/// Two faces show whether a scramble is right. Late in a solve two may be whole, so a solved cube needs three.
const FACES_OF_A_SCRAMBLE: usize = 2;
const FACES_OF_A_SOLVED_CUBE: usize = 3;

/// A first turn is called once it is this old. By then few are taken back.
const TURN_STANDS: Duration = Duration::from_millis(400);

/// Turns that lead back to the scramble, which then rests for this long, were no start. A layer that is nudged in the
/// inspection looks so.
const RESTS: Duration = Duration::from_millis(700);

/// A cube is called solved once it has been for this long, or for the second time if the last turn is in doubt.
/// Tuned on the recordings.
const SOLVED_FOR: Duration = Duration::from_millis(500);
const SOLVED_IN_DOUBT_FOR: Duration = Duration::from_millis(1500);

/// A turn that shows this soon after the cube has been away for that long was made while it was away. Guessed.
const JUST_BACK: Duration = Duration::from_millis(300);
const AWAY: Duration = Duration::from_secs(1);

/// For so long, a wrong cube is taken to be still in view.
const STILL_IN_VIEW: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Scrambled,
    Turned(Duration),
    TurnedUnseen,
    /// The first turn was none after all.
    Unturned,
    Solved(Duration),
}

fn turns_of_the_solve(story: &Story, scrambled: Painted, now: Duration) -> Vec<Turn> {
    let (mut turns, mut cube, mut start) = (story.trail.turns(), scrambled, 0);
    // A false start is short, and this runs for every frame.
    for (i, turn) in turns.iter().enumerate().take(8) {
        cube = cube.after(&[turn.turn]);
        if cube == scrambled && turns.get(i + 1).map_or(now, |next| next.at) >= turn.at + RESTS {
            start = i + 1;
        }
    }
    turns.split_off(start)
}

pub struct Judge {
    scrambled: Check,
    /// From when the scramble has been checked, or the clock been started without that.
    pursuit: Option<Pursuit>,
    /// Looks for a solved cube while the turns can't be followed.
    solved: Option<Check>,
    solved_cube: Painted,
    watching: Watching,
    scrambled_cube: Painted,
    /// When the turn was made that has been called the first.
    called_turn: Option<Duration>,
    last_seen: Duration,
    came_back: Option<Duration>,
    /// Since when the best story has ended with a solved cube.
    solved_since: Option<Duration>,
}

impl Judge {
    pub fn new(cube: Painted, watching: Watching) -> Judge {
        Judge {
            scrambled: Check::new(cube, watching.clone()),
            pursuit: None,
            solved: None,
            solved_cube: cube.scheme().paint(&Facelets::SOLVED),
            watching,
            scrambled_cube: cube,
            called_turn: None,
            last_seen: Duration::ZERO,
            came_back: None,
            solved_since: None,
        }
    }

    pub fn has_checked(&self) -> bool {
        self.pursuit.is_some()
    }

    pub fn sees_another_cube(&self, now: Duration) -> bool {
        self.scrambled.refuted_at.is_some_and(|at| now < at + STILL_IN_VIEW)
    }

    pub fn is_lost(&self) -> bool {
        self.pursuit.as_ref().is_some_and(Pursuit::is_lost)
    }

    pub fn marks(&self) -> Vec<FaceMark> {
        self.pursuit.as_ref().map(Pursuit::marks).unwrap_or_default()
    }

    /// From here on the cube is taken to be scrambled, checked or not.
    pub fn note_start(&mut self) {
        self.pursuit.get_or_insert_with(|| Pursuit::new(self.scrambled.take_tracker()));
    }

    pub fn see(&mut self, now: Duration, frame: &RgbImage) -> Option<Call> {
        let Some(pursuit) = &mut self.pursuit else {
            self.scrambled.see(now, frame);
            self.scrambled.passed(FACES_OF_A_SCRAMBLE)?;
            self.note_start();
            self.last_seen = now;
            return Some(Call::Scrambled);
        };
        pursuit.see(now, frame);
        let (tracker, story) = (pursuit.best(), pursuit.best().best());
        if tracker.sight().is_some() {
            self.came_back = (now > self.last_seen + AWAY).then_some(now).or(self.came_back);
            self.last_seen = now;
        }
        let is_disputed = tracker.recent.discord() > DISPUTED;
        self.solved_since = story.cube.is_plain().then(|| self.solved_since.unwrap_or(now));
        let first = turns_of_the_solve(story, self.scrambled_cube, now).first().map(|first| first.at);
        if self.called_turn.take_if(|called| first.is_none_or(|first| first >= *called + RESTS)).is_some() {
            return Some(Call::Unturned);
        }
        if self.called_turn.is_none() {
            let first = first.filter(|&first| now >= first + TURN_STANDS)?;
            self.called_turn = Some(first);
            let is_unseen = self.came_back.is_some_and(|back| (back..back + JUST_BACK).contains(&first));
            return Some(if is_unseen { Call::TurnedUnseen } else { Call::Turned(first) });
        }
        let wait = if pursuit.is_last_turn_clear() { SOLVED_FOR } else { SOLVED_IN_DOUBT_FOR };
        let is_adrift = pursuit.is_lost() || is_disputed;
        let has_waited = self.solved_since.is_some_and(|since| now >= since + wait);
        let solved = has_waited.then(|| self.seems_solved_at()).flatten();
        solved.map(Call::Solved).or_else(|| self.look_for_solved(now, frame, is_adrift))
    }

    /// A check that is under way goes on until it fails, since a tracker that is adrift often seems not to be.
    fn look_for_solved(&mut self, now: Duration, frame: &RgbImage, is_adrift: bool) -> Option<Call> {
        if is_adrift {
            self.solved.get_or_insert_with(|| Check::new(self.solved_cube, self.watching.clone()));
        }
        let check = self.solved.as_mut()?;
        check.see(now, frame);
        let since = check.passed(FACES_OF_A_SOLVED_CUBE);
        self.solved.take_if(|check| !is_adrift && check.refuted_at == Some(now));
        since.map(Call::Solved)
    }

    /// When the last turn was made, if it has left a solved cube as far as can be seen.
    pub fn seems_solved_at(&self) -> Option<Duration> {
        let tracker = self.pursuit.as_ref()?.best();
        let is_solved = tracker.best().cube.is_plain() && tracker.recent.discord() <= DISPUTED;
        Some(tracker.best().trail.latest_first().next().filter(|_| is_solved)?.at)
    }

    /// `None` if no turn was seen.
    pub fn reconstruction(&self, clock: Range<Duration>, now: Duration) -> Option<Reconstruction> {
        let pursuit = self.pursuit.as_ref()?;
        let story = if self.solved_since.is_some() { pursuit.best().best() } else { pursuit.story() };
        let reading = |at: Duration| Time::from(at.min(clock.end).saturating_sub(clock.start));
        let turns: Vec<_> = turns_of_the_solve(story, self.scrambled_cube, now)
            .iter()
            .map(|turn| (turn.turn, reading(turn.at)))
            .collect();
        let is_sure = story.cube.is_plain() && pursuit.doubt(now).is_none();
        (!turns.is_empty()).then_some(Reconstruction { turns, is_sure })
    }
}
