//! A plan and how far a person has come in it: what is stored, so that they can go on later.

use std::time::Duration;

use super::plan::{Passage, Plan};
use crate::cube::{Colour, Face, Grip, Layers, Move, Moves, Paint, Painted};
use crate::solve::{Method, Solution, classic};
use crate::store::bookmark::{StoredBookmark, StoredPassage, StoredProgress, StoredSetup};
use crate::store::{FormatError, words};
use crate::words::{Message, message};

/// How a new plan is made when the person has left the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replanning {
    /// Back to the moves that were given.
    GivenMoves,
    /// By this method, which began with the face `first` of the home grip.
    Solving { method: Method, first: Option<Face> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub plan: Plan,
    pub replanning: Replanning,
    pub paint: Paint,
    /// The number of the plan's items that are done.
    pub at: usize,
    pub grip: Grip,
    pub progress: Progress,
    pub setup: Option<Setup>,
}

/// What has been done, by this plan and those before it, so that progress never starts again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The turns that are done, each as it was shown.
    pub passed: Vec<Move>,
    /// With wrong turns.
    pub moves_made: usize,
    pub elapsed: Duration,
    /// Whether the person has asked to go slower, with no clock to slow down.
    pub is_slow: bool,
}

/// How the person was being guided, which carrying on restores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub speaks: bool,
    pub terse: bool,
    pub plain: bool,
    pub no_window: bool,
    pub watches: bool,
    pub by_macro: bool,
    pub pace: Option<Duration>,
    pub camera: Option<String>,
    /// The method and the pupil, if the cube is being learnt on.
    pub lesson: Option<(Method, String)>,
    pub profile: Option<String>,
    pub mirrored: Option<bool>,
}

impl Bookmark {
    /// Whether every move has been done.
    pub fn is_at_end(&self) -> bool {
        self.at == self.plan.items().len()
    }

    /// The cube as it is now and the moves that are left, in the grip in which those are written.
    pub fn rest(&self) -> (Painted, Moves) {
        let grip = self.plan.items().get(self.at).map_or(Grip::AS_IS, |item| item.grip);
        (self.plan.cube_at(self.at).held(grip), self.plan.written(self.at..self.plan.items().len()))
    }

    pub fn new(plan: Plan, replanning: Replanning, paint: Paint) -> Bookmark {
        Bookmark {
            plan,
            replanning,
            paint,
            at: 0,
            grip: Grip::AS_IS,
            progress: Progress::default(),
            setup: None,
        }
    }

    pub fn of_solution(start: Painted, solution: &Solution, paint: Paint) -> Bookmark {
        let replanning =
            Replanning::Solving { method: solution.method(), first: classic::first_face(solution) };
        Bookmark::new(Plan::of_solution(start, solution, &paint), replanning, paint)
    }

    pub fn decode(text: &str) -> Result<Bookmark, FormatError> {
        let unfit = || FormatError::Damaged(message!("damage-parts-unfit"));
        Bookmark::restore(StoredBookmark::decode(text)?).ok_or_else(unfit)
    }

    fn restore(stored: StoredBookmark) -> Option<Bookmark> {
        let start = Painted::from_letters(&stored.colours).filter(|start| start.cube().is_some())?;
        let replanning = match stored.method {
            None => Replanning::GivenMoves,
            Some(name) => Replanning::Solving {
                method: Method::named(&name)?,
                first: stored.first_face.and_then(Face::from_letter),
            },
        };
        let passage = |stored: StoredPassage| {
            let colours = |letters: &String| letters.chars().filter_map(Colour::from_letter).collect();
            let words =
                |nth: usize, as_said| words::decode(&stored.messages[nth]).unwrap_or(Message::Text(as_said));
            Some(Passage {
                moves: stored.moves.parse().ok()?,
                stage: words(0, stored.stage),
                goal: words(1, stored.goal),
                reason: words(2, stored.reason),
                pieces: stored.pieces.iter().map(colours).collect(),
                ..Passage::default()
            })
        };
        let plan = Plan::new(start, stored.passages.into_iter().map(passage).collect::<Option<_>>()?);
        let grip = Grip::with(Face::from_letter(stored.grip[0])?, Face::from_letter(stored.grip[1])?)?;
        let (paint, at) = ((&stored.paint).into(), stored.done);
        if at > plan.items().len() {
            return None;
        }
        let progress = match stored.progress {
            Some(stored) => Progress::restore(&stored)?,
            None => Progress::after(plan.written(0..at).iter().copied()),
        };
        let setup = match stored.setup {
            Some(stored) => Some(Setup::restore(stored)?),
            None => None,
        };
        Some(Bookmark { plan, replanning, paint, at, grip, progress, setup })
    }

    pub fn encode(&self) -> Vec<u8> {
        let (method, first) = match self.replanning {
            Replanning::GivenMoves => (None, None),
            Replanning::Solving { method, first } => (Some(method.name().to_owned()), first),
        };
        let passage = |passage: &Passage| StoredPassage {
            moves: passage.moves.to_string(),
            stage: passage.stage.to_string(),
            goal: passage.goal.to_string(),
            reason: passage.explanation().to_string(),
            messages: [&passage.stage, &passage.goal, &passage.explanation()].map(words::encode),
            pieces: passage.pieces.iter().map(|piece| piece.iter().map(|it| it.letter()).collect()).collect(),
        };
        let stored = StoredBookmark {
            colours: self.plan.cube_at(0).letters(),
            paint: (&self.paint).into(),
            method,
            first_face: first.map(Face::letter),
            passages: self.plan.passages().iter().map(passage).collect(),
            done: self.at,
            grip: [Face::U, Face::F].map(|place| self.grip.face_at(place).letter()),
            progress: Some(self.progress.stored()),
            setup: self.setup.clone().map(Setup::stored),
        };
        stored.encode()
    }
}

/// `None` for a time that no guide can have taken.
fn duration(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().filter(|time| time.as_secs() <= u32::MAX.into())
}

impl Progress {
    fn after(moves: impl Iterator<Item = Move>) -> Progress {
        let passed: Moves = moves.filter(|turn| turn.layers() != Layers::Whole).collect();
        Progress { moves_made: passed.length(), passed: passed.to_vec(), ..Progress::default() }
    }

    fn restore(stored: &StoredProgress) -> Option<Progress> {
        // One at a time, as several plans together may have more moves than can be typed.
        let turn = |letters: &str| letters.parse::<Moves>().ok()?.first().copied();
        Some(Progress {
            passed: stored.passed.split_whitespace().map(turn).collect::<Option<_>>()?,
            moves_made: stored.moves_made.try_into().ok()?,
            elapsed: duration(stored.seconds)?,
            is_slow: stored.slow,
        })
    }

    fn stored(&self) -> StoredProgress {
        StoredProgress {
            passed: Moves::from(self.passed.clone()).to_string(),
            moves_made: self.moves_made.try_into().unwrap_or(u32::MAX),
            seconds: self.elapsed.as_millis() as f64 / 1e3,
            slow: self.is_slow,
        }
    }
}

impl Setup {
    pub(super) fn restore(stored: StoredSetup) -> Option<Setup> {
        let StoredSetup {
            speaks,
            terse,
            plain,
            no_window,
            watches,
            by_macro,
            pace,
            camera,
            lesson,
            profile,
            mirrored,
        } = stored;
        let lesson = lesson
            .and_then(|[method, pupil]| Some((Method::named(&method).filter(|it| it.teaches())?, pupil)));
        let pace = match pace {
            Some(seconds) => Some(duration(seconds)?),
            None => None,
        };
        Some(Setup {
            speaks,
            terse,
            plain,
            no_window,
            watches,
            by_macro,
            pace,
            camera,
            lesson,
            profile,
            mirrored,
        })
    }

    pub(super) fn stored(self) -> StoredSetup {
        let Setup {
            speaks,
            terse,
            plain,
            no_window,
            watches,
            by_macro,
            pace,
            camera,
            lesson,
            profile,
            mirrored,
        } = self;
        let pace = pace.map(|pace| pace.as_secs_f64());
        let lesson = lesson.map(|(method, pupil)| [method.name().to_owned(), pupil]);
        StoredSetup {
            speaks,
            terse,
            plain,
            no_window,
            watches,
            by_macro,
            pace,
            camera,
            lesson,
            profile,
            mirrored,
        }
    }
}
