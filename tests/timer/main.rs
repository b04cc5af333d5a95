//! The timer's rules, by hand and by camera.

#![cfg(feature = "scan")]

mod camera;
mod keys;
mod real;
#[path = "../support/mod.rs"]
mod support;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use cubesight::Moves;
use cubesight::internals::session::practice::log::Amendment;
use cubesight::internals::session::practice::{Attempt, Time};
use cubesight::internals::session::scan::ScanSettings;
use cubesight::internals::session::scene::{Body, Key, Stopwatch};
use cubesight::internals::session::timer::{Practising, Recalled};
use cubesight::internals::session::{CameraRole, Effect, Event, Happening, Session, WayIn, Wishes};
use image::RgbImage;

/// Every scramble but a given one, since a search would only slow the tests.
const NEXT_SCRAMBLE: &str = "F2 D' L B2 U R'";

/// A front end that stores nothing, and notes all that the timer does.
struct Table {
    session: Session,
    now: f64,
    kept: Vec<Attempt>,
    said: Vec<(f64, String)>,
    checked_at: Option<f64>,
    /// When the clock was last started from, and when the last result came.
    started: Option<f64>,
    stopped_at: Option<f64>,
}

impl Table {
    fn new(practising: Practising, earlier: Vec<Attempt>) -> Table {
        let wishes = Wishes { camera: CameraRole::OnCall, ..Wishes::default() };
        let way = WayIn::Timer(Box::new(Practising { spares_ears: true, ..practising }));
        let session = Session::entering(way, ScanSettings::default(), wishes);
        let mut table = Table {
            session,
            now: 0.0,
            kept: earlier,
            said: Vec::new(),
            checked_at: None,
            started: None,
            stopped_at: None,
        };
        table.step(0.0, Event::Begin);
        table
    }

    fn watching(scramble: Moves, inspects: bool) -> Table {
        let (scramble, inspects) = (Some(scramble), Some(inspects));
        Table::new(
            Practising { scramble, inspects, watches: true, count: Some(1), ..Practising::default() },
            Vec::new(),
        )
    }

    fn step(&mut self, now: f64, event: Event) {
        self.now = now;
        let mut due = VecDeque::from([event]);
        while let Some(event) = due.pop_front().filter(|_| !self.session.is_over()) {
            for effect in self.session.step(Duration::from_millis((now * 1e3).round() as u64), event) {
                due.extend(self.carry_out(effect));
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Recall => {
                let date = Duration::from_secs(1_700_000_000);
                return Some(Event::Recalled(Box::new(Recalled { attempts: self.kept.clone(), date })));
            }
            Effect::Scramble(_) => return Some(Event::Scrambled(NEXT_SCRAMBLE.parse().unwrap())),
            Effect::Amend(amendment) => match *amendment {
                Amendment::Add(new) => {
                    self.stopped_at = Some(self.now);
                    self.kept.push(new);
                }
                Amendment::Replace { old, new } => {
                    assert_eq!(std::mem::replace(self.kept.last_mut().unwrap(), new), old)
                }
                Amendment::Remove(old) => assert_eq!(self.kept.pop(), Some(old)),
            },
            Effect::Say(words) => self.said.push((self.now, words.to_string())),
            Effect::Report(Happening::Checked) => self.checked_at = self.checked_at.or(Some(self.now)),
            Effect::Report(Happening::Start { made_at }) => self.started = Some(made_at.as_secs_f64()),
            _ => {}
        }
        None
    }

    fn press(&mut self, now: f64, key: Key) {
        self.step(now, Event::Key(key));
    }

    /// Shows these frames from now on.
    fn show(&mut self, frames: &[RgbImage], rate: f64) {
        for frame in frames {
            self.step(self.now, Event::Frame(Arc::new(frame.clone())));
            self.now += 1.0 / rate;
        }
    }

    fn stopwatch(&mut self, now: f64) -> Stopwatch {
        self.step(now, Event::Tick { speaking: false });
        let Body::Stopwatch(watch) = self.session.scene().unwrap().body else { panic!("no timer is shown") };
        watch
    }

    /// Each result's seconds, penalty and whether it is a DNF.
    fn results(&self) -> Vec<(f64, f64, bool)> {
        self.kept
            .iter()
            .map(|it| (it.time.map_or(0.0, Time::seconds), it.penalty.seconds(), it.gave_up))
            .collect()
    }
}
