//! Watching a person who follows a plan. A [`Watcher`] only observes: the guide decides what to say.

mod marks;
mod recovery;
mod route;
mod sides;
mod trust;
mod viewpoint;

pub use marks::marks;
pub use recovery::{Finding, Recovery};
pub use route::Slip;
pub use sides::Side;
pub use viewpoint::Seat;

use std::time::Duration;

use image::RgbImage;

use super::Watching;
use super::bookmark::Bookmark;
use super::plan::Plan;
use super::view::View;
use crate::cube::{Grip, Move, Painted};
use crate::vision::track::{Sight, Story, Tracker, Turn};
use route::{Route, Stop};
use trust::{FACES_AFTER_A_FLAW, Trust};
use viewpoint::Viewpoint;

/// A request that gets no answer is made again after this long.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// The stories that are kept. A plan leaves few worth keeping. Tuned on the recordings.
const STORIES: usize = 130;

/// For how many seconds a story must have been the best: to be confirmed, to be blamed, and to be asked
/// about. A pause in the middle of a turn is no wrong turn. Tuned on the recordings.
const BEFORE_CONFIRMING: f32 = 0.09;
const BEFORE_BLAMING: f32 = 0.36;
const BEFORE_ASKING: f32 = 1.8;

/// The leads that are needed, in nats: for progress, over every cube on the plan, and over any other wrong
/// turn. Tuned on the recordings.
const SURE_OF_PROGRESS: f32 = 4.0;
const SURE_OF_A_SLIP: f32 = 9.0;
const SURE_WHICH_SLIP: f32 = 2.0;

/// For so many seconds, a turn that was not seen by itself needs this lead. Derived: a little more than
/// the plan alone gives it.
const BEFORE_TRUSTING: f32 = 0.8;
const SURE_OF_THE_UNSEEN: f32 = 11.0;

/// A layer that is out of line by more radians than this is still being turned. Tuned on the recordings.
const TURNING: f32 = 0.45;

/// After so many seconds, one that is up to this far out has been left so. Derived: just under an eighth of a circle.
const BEFORE_LEFT_ASKEW: f32 = 0.45;
const ASKEW: f32 = 0.72;

/// The cube is lost when this share of the plain stickers has contradicted it for so many seconds. Tuned on
/// the recordings.
const BAFFLING: f32 = 0.2;
const BEFORE_LOST: f32 = 2.5;

/// So it is when the detector has objected to this many faces in a row. Guessed: longer than a turn takes.
const OBJECTIONS: usize = 15;

/// A doubt that this many other sides have not settled needs a fresh start.
const SIDES_ASKED: usize = 4;

/// A turn is in sight if it changes this many stickers' worth of the view. Tuned on the renders.
const IN_SIGHT: f32 = 0.7;

/// A wrong turn must change this many before it is named. Guessed.
const PLAINLY_OTHER: f32 = 0.7;

/// What the person has been asked to do.
pub struct Expectation<'a> {
    pub place: &'a Bookmark,
    /// The items from `place.at` up to this one have been asked for.
    pub asked_to: usize,
    pub seat: Seat,
    /// How often another side has been asked for since the cube was last clear.
    pub doubts: usize,
    /// The move that would undo a wrong turn which has been named, and the cube that it would leave.
    pub undo: Option<(Move, &'a Painted)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Observation {
    /// The cube is as the plan has it before this item, which may be an earlier one.
    Advanced(usize),
    /// It is in the middle of this item.
    Midway(usize),
    /// The wrong turn that was named has been taken back.
    Undone,
    /// It has left the plan: by this turn, if one accounts for it.
    Slipped(Option<Slip>),
    /// It has left the plan because the person was told left and right for another seat than theirs.
    Misled,
    /// Only another side can tell what it is now.
    Unsure {
        is_off_plan: bool,
    },
    Lost,
}

/// All that an observation is about. Each is told once.
#[derive(Clone, Copy, PartialEq)]
struct State {
    cube: Painted,
    grip: Grip,
    /// These matter only at the end.
    faces_seen: u32,
    is_sure: bool,
}

pub struct Watcher {
    tracker: Tracker,
    viewpoint: Viewpoint,
    trust: Trust,
    route: Route,
    told: Option<State>,
    /// What another side was last asked for.
    asked_about: Option<State>,
    /// The best story's cube, and since when it has been that and lain in line.
    resting: (Painted, Duration),
    last_view_at: Duration,
    /// When the stickers last bore the story out, or were out of sight.
    agreed_at: Duration,
    objections: usize,
    /// A bit for each face that the detector has seen as the plan leaves it, since the last move was done. Plain faces
    /// with no gaps give the tracker little to hold on to, so these count whatever it believes.
    faces_proven: u8,
    has_new_proof: bool,
}

impl Watcher {
    /// For a person who holds `cube`, which is in the home grip, in this grip.
    pub fn new(cube: Painted, grip: Grip, watching: &Watching, now: Duration) -> Watcher {
        Watcher {
            tracker: Tracker::new(cube, &watching.profile, watching.mirrored, STORIES).minding_scenery(),
            viewpoint: Viewpoint::new(grip),
            trust: Trust::default(),
            route: Route::default(),
            told: None,
            asked_about: None,
            resting: (cube, now),
            last_view_at: now,
            agreed_at: now,
            objections: 0,
            faces_proven: 0,
            has_new_proof: false,
        }
    }

    /// For a cube that has been found again from only a few views.
    #[must_use]
    pub fn wary(mut self) -> Watcher {
        self.trust.shake();
        self
    }

    /// The likeliest cube, in the home grip.
    pub fn cube(&self) -> Painted {
        self.tracker.best().cube
    }

    /// Whether the last move or two were seen to be made on this cube. If not, that cube was a mistake.
    pub fn has_turned_from(&self, earlier: &Painted) -> bool {
        let undo = |cube: &mut Painted, made: Turn| {
            *cube = cube.after(&[made.turn.inverse()]);
            Some(*cube)
        };
        self.tracker.best().trail.latest_first().take(4).scan(self.cube(), undo).any(|cube| cube == *earlier)
    }

    pub fn grip(&self) -> Grip {
        self.viewpoint.grip
    }

    pub fn sight(&self) -> Option<Sight<'_>> {
        self.tracker.sight()
    }

    /// From the grip of a person across from the camera to this person's, with the same view of the cube.
    pub fn seat(&self) -> Grip {
        self.viewpoint.seat()
    }

    pub fn last_view_at(&self) -> Duration {
        self.last_view_at
    }

    /// When the cube was last seen turning.
    pub fn changed_at(&self) -> Duration {
        self.resting.1
    }

    /// How many faces have been seen as believed since the last turn.
    pub fn faces_seen(&self) -> u32 {
        (self.trust.faces_seen() | self.faces_proven).count_ones()
    }

    pub fn has_seen_enough(&self) -> bool {
        self.trust.has_seen_enough()
    }

    /// Whether the likeliest cube is the plan's last.
    pub fn sees_the_end_of(&self, plan: &Plan) -> bool {
        self.cube() == *plan.last_cube()
    }

    pub fn is_sure_of_the_end(&self) -> bool {
        self.has_seen_enough() && self.trust.is_seconded() || self.is_proven()
    }

    fn is_proven(&self) -> bool {
        self.faces_proven.count_ones() >= FACES_AFTER_A_FLAW
    }

    /// Whether the cube is in sight, and nothing speaks against the belief.
    pub fn is_clear(&self) -> bool {
        self.sight().is_some() && self.tracker.recent.discord() < BAFFLING && self.trust.flaws() == 0
    }

    /// Whether doing this item would leave the present view much as it is.
    pub fn would_miss(&self, plan: &Plan, item: usize) -> bool {
        let is_regrip = plan.items()[item].grip_after(self.grip()) != self.grip();
        let is_hidden =
            |sight: Sight| sight.difference(plan.cube_at(item), plan.cube_at(item + 1)) < IN_SIGHT;
        !is_regrip && self.sight().is_some_and(is_hidden)
    }

    pub fn rests_midway(&self, place: &Bookmark) -> bool {
        self.told.is_some_and(|told| told.cube == self.cube())
            && self.route.stop_of(&self.cube()) == Some(Stop { at: place.at, is_whole: false })
    }

    /// The side that would settle the present doubt, or else show that the move has been made.
    pub fn side_wanted(&self, expected: &Expectation) -> Side {
        let cube = self.cube();
        let other = match self.tracker.rival(|story| story.cube != cube) {
            Some(rival) if expected.doubts > 0 => &rival.cube,
            _ => expected.place.plan.cube_at(expected.asked_to),
        };
        sides::telling(&cube.held(self.grip()), &other.held(self.grip()), self.viewpoint.nearest())
    }

    /// The person has moved on by a key, or by the clock.
    pub fn take_word_of(&mut self, Bookmark { plan, at, grip, .. }: &Bookmark, now: Duration) {
        let cube = *plan.cube_at(*at);
        self.tracker.take_word_that(cube);
        self.viewpoint.grip = *grip;
        self.resting = (cube, now);
        self.told = Some(self.state(plan));
    }

    /// `view` is what the detector has made of the last frame, at the end of the plan or so it seems.
    pub fn take_second_opinion(&mut self, view: &View, place: &Bookmark, now: Duration) {
        let last = place.plan.last_cube();
        if let Some(faces) = view.faces_borne_out(last) {
            self.has_new_proof |= faces & !self.faces_proven != 0;
            self.faces_proven |= faces;
            if !self.sees_the_end_of(&place.plan) && view.faces_borne_out(&self.cube()).is_none() {
                self.take_word_of(place, now);
            }
        } else if view.rules_out(last) {
            self.faces_proven = 0;
        }
        if self.sees_the_end_of(&place.plan) {
            self.objections = if view.rules_out(last) { self.objections + 1 } else { 0 };
            self.trust.take_second_opinion(view, last);
        }
    }

    fn state(&self, plan: &Plan) -> State {
        State {
            cube: self.cube(),
            grip: self.grip(),
            faces_seen: if self.sees_the_end_of(plan) { self.faces_seen() } else { 0 },
            is_sure: self.sees_the_end_of(plan) && self.is_sure_of_the_end(),
        }
    }

    pub fn see(&mut self, now: Duration, frame: &RgbImage, expected: &Expectation) {
        let place = expected.place;
        if !place.is_at_end() {
            self.faces_proven = 0;
        }
        self.viewpoint.heed(expected.seat);
        self.route = Route::new(&place.plan, place.at, expected.asked_to);
        if let Some((undo, before)) = expected.undo {
            self.route.expected.0.extend(Route::quarters_of(before.after(&[undo.inverse()]), undo));
        }
        self.tracker.see(now, frame, &self.route.expected);
        let (cube, sight) = (self.cube(), self.tracker.sight());
        if sight.is_none() || self.tracker.recent.discord() < BAFFLING && !self.trust.is_broken() {
            self.agreed_at = now;
        }
        let Some(sight) = sight else { return self.resting = (cube, self.resting.1.max(self.last_view_at)) };
        let was_away = now.saturating_sub(std::mem::replace(&mut self.last_view_at, now));
        self.viewpoint.see(now, &sight, place.grip);
        let since_turn =
            self.tracker.best().trail.latest_first().next().map_or(now, |last| now.saturating_sub(last.at));
        let in_line = if since_turn.as_secs_f32() > BEFORE_LEFT_ASKEW { ASKEW } else { TURNING };
        if cube != self.resting.0
            || sight.pose.twist_size() > in_line
            || was_away.as_secs_f32() > BEFORE_BLAMING
        {
            self.resting = (cube, now);
        } else {
            self.trust.see(&sight, cube);
        }
    }

    /// The cube, whatever was asked for, once it has rested plainly enough to be spoken of.
    pub fn settled(&self, now: Duration) -> Option<Painted> {
        let (cube, rest) = (self.cube(), now.saturating_sub(self.resting.1).as_secs_f32());
        let is_sure =
            || self.is_clear() && self.tracker.lead_over(|story| story.cube != cube) >= SURE_OF_PROGRESS;
        (self.last_view_at == now && rest >= BEFORE_BLAMING && is_sure()).then_some(cube)
    }

    pub fn is_baffled(&self, now: Duration) -> bool {
        now.saturating_sub(self.agreed_at).as_secs_f32() > BEFORE_LOST
    }

    /// What has happened, once that is firm enough.
    pub fn observe(&mut self, now: Duration, expected: &Expectation) -> Option<Observation> {
        let place = expected.place;
        if std::mem::take(&mut self.has_new_proof)
            && place.is_at_end()
            && (self.is_proven() || self.sees_the_end_of(&place.plan))
        {
            return Some(Observation::Advanced(place.at));
        }
        if self.is_baffled(now) || self.objections >= OBJECTIONS || expected.doubts > SIDES_ASKED {
            return Some(Observation::Lost);
        }
        let (state, rest) = (self.state(&place.plan), now.saturating_sub(self.resting.1).as_secs_f32());
        if self.told == Some(state)
            || self.last_view_at < now
            || rest < BEFORE_CONFIRMING
            || self.viewpoint.is_regripping()
        {
            return None;
        }
        let observation = self.interpret(rest, expected)?;
        if let Observation::Unsure { .. } = observation {
            let is_repeated = self
                .asked_about
                .replace(state)
                .is_some_and(|before| (before.cube, before.grip) == (state.cube, state.grip));
            // The guide's doubt is ended by the next observation, even one that has been told before.
            self.told = None;
            return (!is_repeated).then_some(observation);
        }
        (self.told, self.asked_about) = (Some(self.state(&place.plan)), None);
        Some(observation)
    }

    fn interpret(&mut self, rest: f32, expected: &Expectation) -> Option<Observation> {
        let (cube, Bookmark { plan, at, .. }) = (self.cube(), expected.place);
        let lead = |is_rival: &dyn Fn(&Story) -> bool| self.tracker.lead_over(is_rival);
        let unsure = |is_off_plan| (rest >= BEFORE_ASKING).then_some(Observation::Unsure { is_off_plan });
        if expected.undo.is_some_and(|(_, before)| *before == cube) {
            if rest < BEFORE_BLAMING && self.route.stop_of(&cube).is_some_and(|stop| !stop.is_whole) {
                return None;
            }
            return if lead(&|story| story.cube != cube) >= SURE_OF_PROGRESS {
                Some(Observation::Undone)
            } else {
                unsure(false)
            };
        }
        let stop = self.route.stop_of(&cube);
        if let Some(Stop { at: now_at, is_whole }) = stop.filter(|stop| stop.at >= *at) {
            let is_short =
                |story: &Story| self.route.stop_of(&story.cube).is_none_or(|stop| stop.at < now_at);
            // A turn out of sight is likely made as asked, but the next one should get time to show that.
            let is_any_unseen = now_at > at + 1 || now_at > *at && !is_whole;
            let needed =
                if is_any_unseen && rest < BEFORE_TRUSTING { SURE_OF_THE_UNSEEN } else { SURE_OF_PROGRESS };
            if now_at > *at && (lead(&is_short) < needed || self.tracker.recent.discord() > BAFFLING) {
                return unsure(false);
            }
            let made = plan.items()[*at..now_at].iter().flat_map(|item| item.face_turns().to_vec());
            made.for_each(|turn| self.viewpoint.confirm(turn));
            return Some(if is_whole { Observation::Advanced(now_at) } else { Observation::Midway(now_at) });
        }

        let is_on_plan = |story: &Story| self.route.stop_of(&story.cube).is_some_and(|stop| stop.at >= *at);
        // Faint signs add up to a lead, as from a row under the fingers, but they are too weak to blame anyone on.
        let is_plainly_not = |other: &Painted| {
            self.sight().is_some_and(|sight| sight.difference(&cube, other) >= PLAINLY_OTHER)
        };
        let on_plan = self.tracker.rival(is_on_plan).map_or(plan.cube_at(*at), |story| &story.cube);
        if rest < BEFORE_BLAMING || lead(&is_on_plan) < SURE_OF_A_SLIP || !is_plainly_not(on_plan) {
            return unsure(false);
        }
        if lead(&|story| story.cube != cube) < SURE_WHICH_SLIP || !self.is_clear() {
            return unsure(true);
        }
        if let Some(behind) = stop {
            return Some(Observation::Advanced(behind.at));
        }
        match route::slip(plan, *at..=expected.asked_to + 1, &cube) {
            Some(Slip { expected: Some(asked), did: Some(did), is_last: true, .. })
                if self.viewpoint.explain(asked, did) =>
            {
                Some(Observation::Misled)
            }
            // Several wrong turns can explain nearly any one side.
            None if !self.has_seen_enough() => unsure(true),
            slip => Some(Observation::Slipped(slip)),
        }
    }
}
