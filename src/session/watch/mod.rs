//! Watching a person who follows a plan. A [`Watcher`] only observes: the guide decides what to say.

mod arrow;
mod belief;
mod placing;
mod recovery;
mod sides;
mod trust;

pub use recovery::{Finding, Recovery};
pub use sides::Side;

use std::time::Duration;

use super::bookmark::Bookmark;
use super::plan::{Action, Plan};
use super::scene::FaceMark;
use super::steady::Steady;
use super::view::View;
use crate::cube::{Colour, Grip, Move, Moves, Painted};
use crate::vision::colour::Profile;
use belief::{Asked, Belief, Guess, Intent};
use placing::{is_in_sight, locate, reached};
use trust::Trust;

/// A request that gets no answer is made again after this long.
pub const PATIENCE: Duration = Duration::from_secs(8);
/// A pause this short in the middle of a turn, or before taking it back, is no wrong turn.
const REST_BEFORE_BLAME: Duration = Duration::from_millis(450);
const REST_BEFORE_ASKING: Duration = Duration::from_millis(1200);
/// A doubt that this many other sides have not settled needs a fresh start.
const SIDES_ASKED: usize = 4;
/// A clear view that fits nothing for this long is no passing finger.
const REST_BEFORE_LOST: Duration = Duration::from_millis(2500);
/// In nats, over any cube that is still on the plan, and over any other wrong turn.
const SURE_OF_A_SLIP: f32 = 3.5;
const SURE_WHICH_SLIP: f32 = 1.5;
const SURE_OF_PROGRESS: f32 = 1.0;
const SURE_OF_A_GRIP: f32 = 2.0;

/// What the person has been asked to do.
pub struct Expectation<'a> {
    pub place: &'a Bookmark,
    /// The items from `place.at` up to this one have been asked for.
    pub asked_to: usize,
    pub wants_other_side: bool,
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
    /// Only another side can tell what it is now.
    Unsure {
        is_off_plan: bool,
    },
    Lost,
}

/// A wrong turn, in the plan's home grip.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    pub expected: Option<Move>,
    pub did: Move,
    /// The item in whose place it was made, if nothing has been turned since.
    pub last_at: Option<usize>,
}

pub struct Watcher {
    belief: Belief,
    /// The plan as face turns, and for each item the number of those before it.
    turns: Moves,
    turns_before: Vec<usize>,
    /// The last view that was explained, and what it plainly showed.
    seen: Option<(View, Vec<Option<Colour>>)>,
    /// Whether the belief has changed since it was last reported.
    is_news: bool,
    is_baffled: bool,
    trust: Trust,
    began: Duration,
    last_view_at: Duration,
    changed_at: Duration,
}

impl Watcher {
    /// For a person who holds `cube`, which is in the home grip, in this grip.
    pub fn new(cube: Painted, grip: Grip, place: &Bookmark, now: Duration) -> Watcher {
        let mut watcher = Watcher {
            belief: Belief::sure_of(Guess::new(cube, grip, 0)),
            turns: Moves::default(),
            turns_before: Vec::new(),
            seen: None,
            is_news: false,
            is_baffled: false,
            trust: Trust::default(),
            began: now,
            last_view_at: now,
            changed_at: now,
        };
        watcher.adopt_plan(place);
        watcher
    }

    /// For a cube that has been found again from only a few views.
    #[must_use]
    pub fn wary(mut self) -> Watcher {
        self.trust.shake();
        self
    }

    /// The likeliest cube, in the home grip.
    pub fn cube(&self) -> Painted {
        self.belief.best().cube
    }

    pub fn grip(&self) -> Grip {
        self.belief.best().grip
    }

    pub fn last_view_at(&self) -> Duration {
        self.last_view_at
    }

    /// When the view last changed.
    pub fn changed_at(&self) -> Duration {
        self.changed_at
    }

    /// How many faces have been seen as believed since the last turn.
    pub fn faces_seen(&self) -> u32 {
        self.trust.faces_seen()
    }

    pub fn has_seen_enough(&self) -> bool {
        self.trust.has_seen_enough()
    }

    /// Whether the cube has been seen, and nothing speaks against the belief.
    pub fn is_clear(&self) -> bool {
        self.seen.is_some() && !self.is_baffled && !self.trust.is_broken()
    }

    /// Whether doing this item would leave the present view as it is.
    pub fn would_miss(&self, plan: &Plan, item: usize) -> bool {
        let best = self.belief.best();
        self.seen.as_ref().is_some_and(|(view, _)| !is_in_sight(plan, item, view, best.aspect, best.grip))
    }

    pub fn rests_midway(&self, Bookmark { plan, at, .. }: &Bookmark) -> bool {
        !self.is_news && self.cube() != *plan.cube_at(*at) && reached(plan, *at, &self.cube()) == Some(*at)
    }

    /// The side that would settle the present doubt, or else show that the move has been made.
    pub fn side_wanted(&self, expected: &Expectation) -> Side {
        let best = self.belief.best();
        let other = match self.belief.rival() {
            Some(rival) if expected.doubts > 0 => rival.cube.held(rival.grip),
            _ => expected.place.plan.cube_at(expected.asked_to).held(best.grip),
        };
        sides::telling(&best.cube.held(best.grip), &other)
    }

    pub fn adopt_plan(&mut self, place: &Bookmark) {
        let counts = place.plan.items().iter().scan(0, |count, item| {
            *count += item.face_turns().len();
            Some(*count)
        });
        self.turns_before = [0].into_iter().chain(counts).collect();
        self.turns = place.plan.turns_from(0);
        let intent = Intent { head: None, next: self.turns_before[place.at] };
        self.belief.revise(|guess| *guess = Guess { intent, slip: None, ..*guess });
    }

    /// The person has moved on by a key, or by the clock.
    pub fn take_word_of(&mut self, Bookmark { plan, at, grip, .. }: &Bookmark) {
        self.belief.overrule(Guess::new(*plan.cube_at(*at), *grip, self.turns_before[*at]));
        self.is_news = false;
    }

    /// A view that leaves no doubt also teaches `profile` this cube's colours in this light.
    pub fn see(&mut self, now: Duration, view: View, expected: &Expectation, profile: &mut Profile) {
        self.last_view_at = now;
        let colours = view.plain_colours();
        // The same view again is no new evidence, and would double the weight of a finger.
        if self.seen.as_ref().is_some_and(|(_, before)| *before == colours) {
            self.is_baffled = false;
            return;
        }
        let place = expected.place;
        let items = &place.plan.items()[place.at..expected.asked_to];
        let asked = Asked {
            turns: &self.turns,
            told: self.turns_before[expected.asked_to],
            grips: [place.grip, items.iter().fold(place.grip, |grip, item| item.grip_after(grip))],
            any_grip: expected.wants_other_side || self.seen.is_none(),
            undo: expected.undo.map(|(turn, _)| turn),
        };
        let Some(belief) = self.belief.after(&view, &asked) else {
            self.is_baffled = colours.iter().flatten().count() * 9 >= colours.len() * 7;
            return;
        };
        self.belief = belief;
        self.changed_at = now;
        let turns_before = &self.turns_before;
        self.belief.revise(|guess| {
            if let Some(at) = locate(&place.plan, place.at, &guess.cube).filter(|&at| at >= place.at) {
                let next = turns_before[at];
                // Cancelling turns pass through the same cube twice, so a clean guess keeps its own count.
                if guess.slip.take().is_some() || guess.intent.next < next || guess.intent.head.is_some() {
                    guess.intent = Intent { head: None, next };
                }
            }
        });
        let best = self.belief.best();
        let looks_different =
            |rival: &Guess| view.shows(&rival.cube, rival.aspect) != view.shows(&best.cube, best.aspect);
        if self.belief.margin_over(looks_different) >= SURE_OF_A_SLIP {
            view.teach(profile, &best.cube, best.aspect);
        }
        self.trust.see(&view, best.cube, best.grip, best.aspect);
        self.seen = Some((view, colours));
        self.is_news = true;
        self.is_baffled = false;
    }

    /// What has happened, once that is firm enough. Each thing is told once.
    pub fn observe(&mut self, now: Duration, steady: &Steady, expected: &Expectation) -> Option<Observation> {
        if self.is_lost(now, steady, expected) {
            return Some(Observation::Lost);
        }
        if !self.is_news || self.is_baffled || self.trust.is_broken() || steady.progress() < 1.0 {
            return None;
        }
        let observation = self.interpret(steady.held_for(), expected)?;
        self.is_news = false;
        Some(observation)
    }

    fn is_lost(&self, now: Duration, steady: &Steady, expected: &Expectation) -> bool {
        // Before the first match the person may still be picking the cube up.
        let grace =
            if self.seen.is_none() && now < self.began + PATIENCE { PATIENCE } else { REST_BEFORE_LOST };
        self.is_baffled && steady.held_for() >= grace
            || self.trust.is_broken() && steady.held_for() >= REST_BEFORE_ASKING
            || expected.doubts > SIDES_ASKED
    }

    fn interpret(&self, rest: Duration, expected: &Expectation) -> Option<Observation> {
        let (best, Bookmark { plan, at, grip, .. }) = (self.belief.best(), expected.place);
        if expected.undo.is_some_and(|(_, before)| *before == best.cube) {
            return Some(Observation::Undone);
        }
        let is_on_plan = |guess: &Guess| reached(plan, *at, &guess.cube).is_some();
        let behind = if best.slip.is_none() { locate(plan, *at, &best.cube) } else { None };
        if let Some(now_at) = reached(plan, *at, &best.cube).or(behind) {
            let stays = |guess: &Guess| guess.cube == *plan.cube_at(*at);
            // From the far side, a turn of the front face looks like another grip. Words for the wrong
            // one of the two would lead the person further astray.
            let is_grip_clear = best.grip == *grip
                || self.belief.margin_over(|rival| rival.grip != best.grip) >= SURE_OF_A_GRIP;
            if is_grip_clear && self.belief.margin_over(stays) >= SURE_OF_PROGRESS {
                let is_whole = best.cube == *plan.cube_at(now_at);
                return Some(if is_whole {
                    Observation::Advanced(now_at)
                } else {
                    Observation::Midway(now_at)
                });
            }
        } else if self.belief.margin_over(is_on_plan) >= SURE_OF_A_SLIP {
            let did = |guess: &Guess| guess.slip.map(|slip| slip.did);
            let margin = self.belief.margin_over(|rival| did(rival) != did(best) || did(best).is_none());
            return (rest >= REST_BEFORE_BLAME).then(|| match margin >= SURE_WHICH_SLIP {
                true => Observation::Slipped(self.slip(expected)),
                false => Observation::Unsure { is_off_plan: true },
            });
        }
        (rest >= REST_BEFORE_ASKING).then_some(Observation::Unsure { is_off_plan: false })
    }

    fn slip(&self, expected: &Expectation) -> Option<Slip> {
        let (best, place) = (self.belief.best(), expected.place);
        let leads_here = |at: usize, turn: Move| place.plan.cube_at(at).after(&[turn]) == best.cube;
        // Two turns of one face, such as a way back that went too far, are told as the one that they make.
        let (due, did) = match Move::FACE_TURNS.into_iter().find(|&turn| leads_here(place.at, turn)) {
            Some(alone) => (self.turns.get(self.turns_before[place.at]).copied(), alone),
            None => best.slip.map(|slip| (slip.expected, slip.did))?,
        };
        Some(Slip {
            expected: due,
            did,
            last_at: (place.at..=expected.asked_to).find(|&at| leads_here(at, did)),
        })
    }

    pub fn draw_arrows(&self, marks: &mut [FaceMark], place: &Bookmark, mirrored: bool) {
        let next = place.plan.items().get(place.at).map(|item| item.action);
        let (Some((view, _)), Some(Action::Turn(turn)), false) = (&self.seen, next, self.is_baffled) else {
            return;
        };
        if self.cube() != *place.plan.cube_at(place.at) || view.faces(0).count() != marks.len() {
            return;
        }
        for (face, grip) in view.faces(self.belief.best().aspect) {
            let path = arrow::across_front(grip.rename(turn));
            if let Some(mark) = marks.get_mut(face) {
                mark.arrow = path.into_iter().map(|[x, y]| [if mirrored { 3.0 - x } else { x }, y]).collect();
            }
        }
    }
}
