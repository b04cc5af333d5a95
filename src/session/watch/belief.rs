//! What the cube may be by now: a few guesses, each with how surprising it would be.
//!
//! The camera sees one side, so a view seldom settles the cube. Every guess is extended by what a
//! person may have done since the last view, and weighed against the new one. A guess that is
//! second best today, such as a slip out of sight, stays until a later view shows it true or false.
//! All costs are in nats: a cost of 3 is about one chance in twenty.

use std::collections::HashMap;

use crate::cube::{Colour, Face, Grip, Move, Painted};
use crate::session::view::{ASPECTS, View};

const AS_ASKED: f32 = 0.3;
/// The other way round, or too far: the usual slip.
const WRONG_AMOUNT: f32 = 3.8;
/// A move that is on the screen but has not been asked for yet.
const AHEAD: f32 = 2.5;
/// Opposite faces in the other order.
const OUT_OF_ORDER: f32 = 2.0;
const HALF_OF_HALF: f32 = 1.5;
/// Coming to rest in the middle of what was asked.
const STOPPING_SHORT: f32 = 1.0;
const TAKING_BACK: f32 = 1.0;
/// Leaving out the move that was asked for.
const SKIP: f32 = 4.0;
const OTHER_FACE: f32 = 6.0;
const QUARTER_REGRIP: f32 = 4.0;
/// Rolling the cube looks just like turning the face that the camera sees, and people seldom do it.
const ROLL: f32 = 10.5;
const OTHER_REGRIP: f32 = 6.5;
/// People finish a move and rest before they change their grip, unless they were asked for both.
const TURN_AND_REGRIP: f32 = 3.0;
/// Guesses that cost this much more than the best are dropped.
const REACH: f32 = 14.0;
const TURNS_BETWEEN_VIEWS: usize = 3;
const GUESSES_KEPT: usize = 48;

/// What the person means to do next: `head`, then the plan's face turns from number `next` on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    pub head: Option<Move>,
    pub next: usize,
}

/// Where the way to a guess first leaves the plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Departure {
    pub expected: Option<Move>,
    pub did: Move,
    before: Intent,
}

/// The cube and the moves are in the plan's home grip.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub cube: Painted,
    pub grip: Grip,
    /// How the last view showed it.
    pub aspect: usize,
    pub intent: Intent,
    pub slip: Option<Departure>,
    pub cost: f32,
}

/// What the person has been told.
pub struct Asked<'a> {
    /// The whole plan, as face turns.
    pub turns: &'a [Move],
    /// How many of them have been asked for.
    pub told: usize,
    /// The grip for which the words were chosen, and the one that they lead to.
    pub grips: [Grip; 2],
    /// Whether any other side of the cube has been asked for, or the grip is not yet known.
    pub any_grip: bool,
    /// The move that would undo a wrong turn which has been named.
    pub undo: Option<Move>,
}

#[derive(Clone, Debug)]
pub struct Belief {
    /// Cheapest first; the first costs nothing.
    guesses: Vec<Guess>,
}

impl Guess {
    pub fn new(cube: Painted, grip: Grip, next: usize) -> Guess {
        Guess { cube, grip, aspect: 0, intent: Intent { head: None, next }, slip: None, cost: 0.0 }
    }

    fn rear(&self) -> [Colour; 9] {
        self.cube.face(self.grip.face_at(Face::B))
    }

    /// Each way to account for `turn` as the next thing done.
    fn after(&self, turn: Move, asked: &Asked, mut each: impl FnMut(Intent, Option<Departure>, f32)) {
        let Intent { head, next } = self.intent;
        let planned = |at: usize| asked.turns.get(at).copied();
        // What is due, and the number of the plan's turn after it.
        let (due, then) = if head.is_some() { (head, next) } else { (planned(next), next + 1) };
        let intent = |head, next: usize| Intent { head, next: next.min(asked.turns.len()) };
        let unasked = |upto: usize| if upto > asked.told { AHEAD } else { AS_ASKED };
        let slip = self.slip.or(Some(Departure { expected: due, did: turn, before: self.intent }));

        if due == Some(turn) {
            return each(intent(None, then), self.slip, unasked(then));
        }
        if let Some(last) = self.slip.filter(|slip| slip.did == turn.inverse()) {
            each(last.before, None, TAKING_BACK);
        }
        if asked.undo == Some(turn) {
            each(self.intent, self.slip, TAKING_BACK);
        }
        let Some(due) = due else { return each(self.intent, slip, OTHER_FACE) };
        if due.face() == turn.face() {
            return match due.quarters() {
                2 => each(intent(Some(turn), then), self.slip, HALF_OF_HALF + unasked(then)),
                _ => each(intent(None, then), slip, WRONG_AMOUNT + unasked(then)),
            };
        }
        if planned(then) == Some(turn) && turn.face() == due.face().opposite() {
            return each(intent(Some(due), then + 1), self.slip, OUT_OF_ORDER + unasked(then + 1));
        }
        if planned(then) == Some(turn) && then < asked.told {
            return each(intent(None, then + 1), slip, SKIP);
        }
        // The words were right for the grip that we believed in, which may not be the person's.
        let misled = self.grip.inverse().rename(asked.grips[0].rename(due)) == turn;
        each(intent(None, then), slip, if misled { HALF_OF_HALF } else { OTHER_FACE });
        each(self.intent, slip, OTHER_FACE);
    }
}

fn regrip_cost(from: Grip, to: Grip, asked: &Asked) -> f32 {
    if from == to {
        return 0.0;
    }
    if to == asked.grips[1] && from == asked.grips[0] {
        return AS_ASKED;
    }
    let stays = |place| from.face_at(place) == to.face_at(place);
    let quarter =
        !stays(Face::F) && from.face_at(Face::F) != to.face_at(Face::B) && (stays(Face::U) || stays(Face::R));
    match (stays(Face::F), asked.any_grip) {
        (true, false) => ROLL,
        (true, true) => QUARTER_REGRIP,
        (false, true) => {
            if quarter {
                1.0
            } else {
                2.0
            }
        }
        (false, false) => {
            if quarter {
                QUARTER_REGRIP
            } else {
                OTHER_REGRIP
            }
        }
    }
}

/// The search for the guesses that explain one view.
struct Update<'a> {
    view: &'a View,
    asked: &'a Asked<'a>,
    /// For the guess being extended and each aspect: the cheapest grip, and its cost.
    regrips: Vec<(Grip, f32)>,
    /// What the camera had of that guess.
    shown: [Colour; 9],
    best: f32,
    found: HashMap<(Painted, Grip), (Guess, f32)>,
}

impl Update<'_> {
    fn extend(&mut self, guess: &Guess, turns_left: usize) {
        let stops_short = turns_left < TURNS_BETWEEN_VIEWS && guess.intent.next < self.asked.told;
        let stopping = if stops_short { STOPPING_SHORT } else { 0.0 };
        // A rest after a turn that is out of sight gives no new view.
        let turned_in_sight = guess.rear() != self.shown;
        for (aspect, &(grip, regrip)) in self.regrips.iter().enumerate() {
            let did_both =
                turned_in_sight && regrip >= QUARTER_REGRIP || guess.intent.head.is_some() && regrip > 0.0;
            let prior = guess.cost + regrip + stopping + if did_both { TURN_AND_REGRIP } else { 0.0 };
            let most = (self.best + REACH - prior).min(2.0 * self.view.tolerance());
            let Some(misfit) = self.view.misfit(&guess.cube, aspect, most) else { continue };
            let seen = Guess { grip, aspect, cost: prior + misfit, ..*guess };
            self.best = self.best.min(seen.cost);
            let known = self.found.entry((seen.cube, grip)).or_insert((seen, misfit));
            if seen.cost < known.0.cost {
                *known = (seen, misfit);
            }
        }
        if turns_left == 0 {
            return;
        }
        for turn in Move::FACE_TURNS {
            guess.after(turn, self.asked, |intent, slip, cost| {
                let cost = guess.cost + cost;
                if cost <= REACH {
                    self.extend(
                        &Guess { cube: guess.cube.after(&[turn]), intent, slip, cost, ..*guess },
                        turns_left - 1,
                    );
                }
            });
        }
    }
}

impl Belief {
    pub fn sure_of(guess: Guess) -> Belief {
        Belief { guesses: vec![guess] }
    }

    pub fn best(&self) -> &Guess {
        &self.guesses[0]
    }

    /// The likeliest guess at another cube.
    pub fn rival(&self) -> Option<&Guess> {
        self.guesses.iter().find(|guess| guess.cube != self.best().cube)
    }

    /// How much less likely the next best cube is that `counts`.
    pub fn margin_over(&self, counts: impl Fn(&Guess) -> bool) -> f32 {
        let rival = self.guesses.iter().find(|guess| guess.cube != self.best().cube && counts(guess));
        rival.map_or(REACH, |rival| rival.cost)
    }

    /// The belief after this view. `None` if no guess explains the view,
    /// which may be fingers or a half-made turn and then tells nothing.
    pub fn after(&self, view: &View, asked: &Asked) -> Option<Belief> {
        let grips: Vec<Vec<Grip>> = (0..ASPECTS).map(|aspect| view.grips(aspect).collect()).collect();
        let shown = self.best().rear();
        let mut update =
            Update { view, asked, regrips: Vec::new(), shown, best: f32::INFINITY, found: HashMap::new() };
        for guess in &self.guesses {
            let cheapest = |grips: &Vec<Grip>| {
                let costed = grips.iter().map(|&grip| (grip, regrip_cost(guess.grip, grip, asked)));
                costed.min_by(|a, b| a.1.total_cmp(&b.1)).expect("the largest face faces the camera")
            };
            (update.regrips, update.shown) = (grips.iter().map(cheapest).collect(), guess.rear());
            update.extend(guess, TURNS_BETWEEN_VIEWS);
        }
        let mut found: Vec<(Guess, f32)> = update.found.into_values().collect();
        // Ties are broken by value, as the map's order differs from run to run.
        found.sort_by(|(a, _), (b, _)| {
            a.cost.total_cmp(&b.cost).then_with(|| (a.cube, a.grip).cmp(&(b.cube, b.grip)))
        });
        let &(best, misfit) = found.first()?;
        // An unlikely story that also needs a misread sticker is more likely chance.
        let far_fetched = best.cost > REACH && misfit > view.tolerance() / 2.0;
        let guesses = found.into_iter().map(|(guess, _)| Guess { cost: guess.cost - best.cost, ..guess });
        let guesses = guesses.take_while(|guess| guess.cost <= REACH).take(GUESSES_KEPT).collect();
        (misfit <= view.tolerance() && !far_fetched).then_some(Belief { guesses })
    }

    pub fn revise(&mut self, change: impl FnMut(&mut Guess)) {
        self.guesses.iter_mut().for_each(change);
    }

    /// Takes the person's word for where they are, but leaves the camera room to object.
    pub fn overrule(&mut self, guess: Guess) {
        self.guesses.truncate(GUESSES_KEPT / 2);
        self.revise(|old| old.cost += AHEAD);
        self.guesses.insert(0, guess);
    }
}
