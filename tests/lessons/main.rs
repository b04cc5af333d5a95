//! Lessons, as pupils meet them, and the `learn` command.

#![cfg(feature = "cli")]

mod command;
mod pupils;
#[path = "../support/mod.rs"]
mod support;
mod teaching;

use std::time::Duration;

use cubesight::internals::cube::{Grip, Paint, Painted, Scheme};
use cubesight::internals::session::guide::Manner;
use cubesight::internals::session::lesson::{Attempt, School};
use cubesight::internals::session::scan::ScanSettings;
use cubesight::internals::session::scene::{Body, Key, Mood, Scene, Turn};
use cubesight::internals::session::{CameraRole, Effect, Event, Session, WayIn, Wishes};
use cubesight::{Cube, Facelets, Method, Moves};

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// With yellow on top, and solved by `solution`.
fn before(solution: &str) -> Painted {
    Scheme::USUAL.paint(&Facelets::SOLVED).after(&moves("z2")).after(&moves(solution).inverse())
}

fn scrambled(seed: u64) -> Painted {
    Scheme::USUAL.paint(&Cube::random(seed).facelets()).held(Grip::all().nth(seed as usize % 24).unwrap())
}

fn school(method: Method) -> School {
    School { method, ..School::default() }
}

fn session(way: WayIn, school: School, camera: CameraRole) -> Session {
    let guide = Some(Manner { attended: true, ..Manner::default() });
    let settings = ScanSettings { takes_frames: true, ..ScanSettings::default() };
    Session::entering(way, settings, Wishes { guide, camera, learns: true, ..Wishes::default() }).at(school)
}

/// A lesson with no camera.
struct Class {
    session: Session,
    /// What the last key brought.
    said: String,
    noted: Vec<Attempt>,
    warnings: usize,
}

impl Class {
    fn entered(way: WayIn, school: School) -> Class {
        let session = session(way, school, CameraRole::Absent);
        let mut class = Class { session, said: String::new(), noted: Vec::new(), warnings: 0 };
        class.send(Event::Begin);
        class
    }

    fn new(cube: Painted, school: School) -> Class {
        Class::entered(WayIn::Known(cube, Paint::default()), school)
    }

    fn send(&mut self, event: Event) {
        self.said.clear();
        for effect in self.session.step(Duration::ZERO, event) {
            match effect {
                Effect::Say(words) => self.said += &format!("{words} "),
                Effect::Note(attempt) => self.noted.push(*attempt),
                _ => {}
            }
        }
        self.warnings += usize::from(self.session.scene().is_some_and(|scene| scene.mood == Mood::Warning));
    }

    fn press(&mut self, key: char) -> &str {
        self.send(Event::Key(Key::Char(key)));
        &self.said
    }

    fn scene(&self) -> Scene {
        self.session.scene().unwrap()
    }

    fn picture(&self) -> Turn {
        let Body::Turn(turn) = self.scene().body else { panic!("no cube after: {}", self.said) };
        turn
    }

    /// What the first button does.
    fn offer(&self) -> String {
        self.scene().keys[0].job.to_string()
    }

    /// Passes the cards.
    fn let_me_try(&mut self) {
        while self.offer() == "next" {
            self.press(' ');
        }
    }

    /// Paints the pupil's cube over whatever the lesson believes.
    fn show(&mut self, cube: Painted) {
        self.let_me_try();
        self.press(if self.offer() == "finish" { 'l' } else { 'p' });
        let Body::Sheet(net) = self.scene().body else { panic!("no net after: {}", self.said) };
        let cube = Grip::all()
            .map(|grip| cube.held(grip))
            .find(|it| it.map(Some).centres() == net.stickers.centres())
            .unwrap();
        for sticker in (0..54).filter(|&sticker| net.stickers[sticker] != Some(cube[sticker])) {
            self.session.step(Duration::ZERO, Event::Key(Key::Sticker(sticker)));
            self.session.step(Duration::ZERO, Event::Key(Key::of_colour(cube[sticker])));
        }
        self.send(Event::Key(Key::Enter));
    }

    /// Enters turns that are named as the cube is shown.
    fn tell(&mut self, turns: &Moves) {
        self.let_me_try();
        self.press('t');
        turns.to_string().to_lowercase().chars().for_each(|key| _ = self.press(key));
        self.send(Event::Key(Key::Enter));
    }
}
