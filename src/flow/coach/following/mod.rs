//! From what the coach believes to what it says: the next move, a wrong turn, or a request to see more.

mod asking;
mod blaming;

use std::time::Duration;

use super::belief::{Asked, Belief, Guess, Intent};
use super::placing::{locate, reached};
use super::trust::Trust;
use super::{PATIENCE, arrow, sides};
use crate::colour::Profile;
use crate::cube::{Colour, Move, Moves, Painted};
use crate::flow::guide::Guide;
use crate::flow::steady::Steady;
use crate::flow::view::View;
use crate::flow::{Effect, Sound};
use crate::guide::bookmark::Bookmark;
use crate::guide::plan::Action;
use crate::guide::scene::{FaceMark, Tone};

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

pub struct Following {
    belief: Belief,
    /// The plan as face turns, and for each item the number of those before it.
    turns: Moves,
    turns_before: Vec<usize>,
    /// The last view that was explained, and what it plainly showed.
    seen: Option<(View, Vec<Option<Colour>>)>,
    /// Whether the belief has changed since it was acted on.
    is_news: bool,
    is_baffled: bool,
    wants_other_side: bool,
    /// Whether the instruction on show has been said.
    has_spoken: bool,
    pub trust: Trust,
    /// How many faces of the finished cube had been seen when another was last asked for.
    faces_confirmed: u32,
    /// A wrong turn that was named, and the place to return to if the person simply undoes it.
    named: Option<(Move, Bookmark)>,
    last_view_at: Duration,
    /// When the view last changed, and when the person was told that there is none.
    changed_at: Duration,
    missed_at: Option<Duration>,
    /// How often another side has been asked for since the cube was last clear.
    doubts: usize,
}

impl Following {
    pub fn new(guide: &Guide) -> Following {
        let cube = *guide.plan().cube_at(guide.place.at);
        let mut following = Following {
            belief: Belief::sure_of(Guess::new(cube, guide.place.grip, 0)),
            turns: Moves::default(),
            turns_before: Vec::new(),
            seen: None,
            is_news: false,
            is_baffled: false,
            wants_other_side: false,
            has_spoken: false,
            trust: Trust::default(),
            faces_confirmed: 0,
            named: None,
            last_view_at: guide.now,
            changed_at: guide.now,
            missed_at: None,
            doubts: 0,
        };
        following.adopt_plan(guide);
        following
    }

    pub fn cube(&self) -> Painted {
        self.belief.best().cube
    }

    fn adopt_plan(&mut self, guide: &Guide) {
        let counts = guide.plan().items().iter().scan(0, |count, item| {
            *count += item.face_turns().len();
            Some(*count)
        });
        self.turns_before = [0].into_iter().chain(counts).collect();
        self.turns = guide.plan().turns_from(0);
        let intent = Intent { head: None, next: self.turns_before[guide.place.at] };
        self.belief.revise(|guess| (guess.intent, guess.slip) = (intent, None));
    }

    /// The person has moved on by a key, or by the clock.
    pub fn take_word_of(&mut self, guide: &Guide) {
        let at = guide.place.at;
        self.belief.overrule(Guess::new(*guide.plan().cube_at(at), guide.place.grip, self.turns_before[at]));
        (self.is_news, self.has_spoken, self.named) = (false, true, None);
    }

    /// A view that leaves no doubt also teaches `profile` this cube's colours in this light.
    pub fn see(&mut self, view: View, guide: &Guide, profile: &mut Profile) {
        self.last_view_at = guide.now;
        let colours = view.plain_colours();
        // The same view again is no new evidence, and would double the weight of a finger.
        if self.seen.as_ref().is_some_and(|(_, before)| *before == colours) {
            self.is_baffled = false;
            return;
        }
        let (place, items) = (&guide.place, guide.plan().items());
        let asked = Asked {
            turns: &self.turns,
            told: self.turns_before[guide.asked_to],
            grips: [
                place.grip,
                items[place.at..guide.asked_to].iter().fold(place.grip, |grip, item| item.grip_after(grip)),
            ],
            any_grip: self.wants_other_side || self.seen.is_none(),
            undo: self.named.as_ref().map(|(did, _)| did.inverse()),
        };
        let Some(belief) = self.belief.after(&view, &asked) else {
            self.is_baffled = colours.iter().flatten().count() * 9 >= colours.len() * 7;
            return;
        };
        (self.belief, self.changed_at) = (belief, guide.now);
        let turns_before = &self.turns_before;
        self.belief.revise(|guess| {
            if let Some(at) = locate(guide.plan(), place.at, &guess.cube).filter(|&at| at >= place.at) {
                let next = turns_before[at];
                // Cancelling turns pass through the same cube twice, so a clean guess keeps its own count.
                if guess.slip.take().is_some() || guess.intent.next < next || guess.intent.head.is_some() {
                    guess.intent = Intent { head: None, next };
                }
            }
        });
        let best = self.belief.best();
        if self
            .belief
            .margin_over(|rival| view.shows(&rival.cube, rival.pose) != view.shows(&best.cube, best.pose))
            >= SURE_OF_A_SLIP
        {
            view.teach(profile, &best.cube, best.pose);
        }
        self.trust.see(&view, best.cube, best.grip, best.pose);
        (self.seen, self.is_news, self.is_baffled) = (Some((view, colours)), true, false);
    }

    pub fn is_lost(&self, steady: &Steady, guide: &Guide) -> bool {
        // Before the first match the person may still be picking the cube up.
        let grace = if self.seen.is_none() && guide.now < guide.began + PATIENCE {
            PATIENCE
        } else {
            REST_BEFORE_LOST
        };
        self.is_baffled && steady.held_for() >= grace
            || self.trust.is_broken() && steady.held_for() >= REST_BEFORE_ASKING
            || self.doubts > SIDES_ASKED
    }

    /// Acts on the belief, once it is firm enough.
    pub fn consider(&mut self, steady: &Steady, guide: &mut Guide) {
        if !self.is_news || self.is_baffled || self.trust.is_broken() || steady.progress() < 1.0 {
            return;
        }
        let (best, at) = (*self.belief.best(), guide.place.at);
        if let Some((_, place)) = self.named.take_if(|(_, place)| *place.plan.cube_at(place.at) == best.cube)
        {
            return self.return_to(place, guide);
        }
        let is_on_plan = |guess: &Guess| reached(guide.plan(), at, &guess.cube).is_some();
        let behind = locate(guide.plan(), at, &best.cube).filter(|_| best.slip.is_none());
        if let Some(now_at) = reached(guide.plan(), at, &best.cube).or(behind) {
            let stays = |guess: &Guess| guess.cube == *guide.plan().cube_at(at);
            // From the far side, a turn of the front face looks like another grip. Words for the wrong
            // one of the two would lead the person further astray.
            let is_grip_clear = best.grip == guide.place.grip
                || self.belief.margin_over(|rival| rival.grip != best.grip) >= SURE_OF_A_GRIP;
            if is_grip_clear && self.belief.margin_over(stays) >= SURE_OF_PROGRESS {
                self.move_to(now_at, guide);
                (self.is_news, self.doubts) = (false, 0);
                return;
            }
        } else if self.belief.margin_over(is_on_plan) >= SURE_OF_A_SLIP {
            if steady.held_for() < REST_BEFORE_BLAME {
                return;
            }
            self.is_news = false;
            let did = |guess: &Guess| guess.slip.map(|slip| slip.did);
            if self.belief.margin_over(|rival| did(rival) != did(&best) || did(&best).is_none())
                >= SURE_WHICH_SLIP
            {
                self.doubts = 0;
                return self.name_slip(best, guide);
            }
            (self.wants_other_side, self.doubts) = (true, self.doubts + 1);
            guide.move_on();
            guide.effects.push(Effect::Sound(Sound::Wrong));
            let request = sides::request(self.side_wanted(guide));
            return guide.interrupt(&format!("That was not the turn I asked for. {request}"), Tone::Warning);
        }
        if steady.held_for() >= REST_BEFORE_ASKING {
            (self.is_news, self.wants_other_side, self.doubts) = (false, true, self.doubts + 1);
            guide.move_on();
            let request = sides::request(self.side_wanted(guide));
            guide.interrupt(&format!("I am not sure what was turned. {request}"), Tone::Plain);
        }
    }

    /// Brings the guide to item `at` and the person's grip, and says what is new.
    fn move_to(&mut self, at: usize, guide: &mut Guide) {
        let best = *self.belief.best();
        let (was_at, was_asked_to) = (guide.place.at, guide.asked_to);
        let was_asked = guide.as_held(was_at..was_asked_to);
        while guide.place.at < at {
            guide.pass();
        }
        while guide.place.at > at {
            guide.unpass();
        }
        let regripped = std::mem::replace(&mut guide.place.grip, best.grip) != best.grip;
        guide.skip_needless_regrips();
        let at = guide.place.at;
        if at != was_at {
            self.named = None;
        }
        if guide.is_at_end() {
            return self.confirm_end(at != was_at || !self.has_spoken, guide);
        }
        if best.cube != *guide.plan().cube_at(at) {
            // The middle of a move is no time for more words, unless the old ones no longer fit the grip.
            if regripped || std::mem::take(&mut self.doubts) > 0 {
                self.ask_for_the_rest(guide);
            }
            return;
        }
        let (end, is_hidden) = self.next_instruction(guide);
        let still_asked = was_asked.get(at.wrapping_sub(was_at)..).filter(|_| self.has_spoken);
        let is_said = still_asked.is_some_and(|asked| asked.starts_with(&guide.as_held(at..end)));
        if is_said && self.doubts == 0 && (!is_hidden || self.wants_other_side) {
            self.wants_other_side &= is_hidden || !regripped;
            if at != was_at {
                guide.put_up(was_asked_to);
            }
            return;
        }
        self.doubts = 0;
        if self.has_spoken || regripped || at != was_at {
            guide.move_on();
        }
        if at < was_at {
            guide.preface("Let's go back.", Tone::Plain);
        } else if at == was_at && regripped {
            guide.preface("As you hold it now:", Tone::Plain);
        }
        self.ask(guide);
    }

    /// The recording is over, so no other side will come.
    pub fn conclude(&mut self, guide: &mut Guide) {
        if guide.is_at_end() && !guide.is_closing() && self.cube() == *guide.plan().cube_at(guide.place.at) {
            guide.close(self.seen.is_some() && !self.is_baffled && !self.trust.is_broken());
        }
        guide.stop();
    }

    pub fn draw_arrows(&self, marks: &mut [FaceMark], guide: &Guide, mirrored: bool) {
        let next = guide.plan().items().get(guide.place.at).map(|item| item.action);
        let (Some((view, _)), Some(Action::Turn(turn)), false) = (&self.seen, next, self.is_baffled) else {
            return;
        };
        if self.cube() != *guide.plan().cube_at(guide.place.at) || view.faces(0).count() != marks.len() {
            return;
        }
        for (face, holding) in view.faces(self.belief.best().pose) {
            let path = arrow::across_front(holding.rename(turn));
            if let Some(mark) = marks.get_mut(face) {
                mark.arrow = path.into_iter().map(|[x, y]| [if mirrored { 3.0 - x } else { x }, y]).collect();
            }
        }
    }
}
