//! Scenes for the tests of whatever draws one.

use crate::cube::{Face, Facelets, Moves, Paint, Scheme, Stickers};
use crate::session::instructions::{self, Style};
use crate::session::scene::{
    Body, Dial, FaceMark, Figure, KeyHint, Mood, Net, Record, Scene, Stopwatch, Turn,
};
use crate::words::Message;

fn keys(hints: &[(&str, &str)]) -> Vec<KeyHint> {
    hints.iter().map(|(key, job)| KeyHint::new(key, Message::text(job))).collect()
}

/// The moment at which `done` of a solution's moves are made and the next `shown` are asked for.
pub fn turn(solution: &str, done: usize, shown: usize) -> Turn {
    let moves: Moves = solution.parse().unwrap();
    Turn {
        cube: Scheme::USUAL.paint(&Facelets::SOLVED).after(&moves.inverse()).after(&moves[..done]),
        shown: moves[done..done + shown].to_vec(),
        highlighted: Vec::new(),
        greyed: Vec::new(),
        moves: moves.to_vec(),
        done,
        stage: Message::NOTHING,
        is_planned: true,
        is_slow: false,
    }
}

pub fn guiding(turn: Turn) -> Scene {
    let (paint, held, next) = (Paint::default(), turn.cube.scheme(), turn.shown.first().copied());
    Scene {
        headline: next.map_or(instructions::grip(held, &paint), |next| {
            instructions::instruction(&[next], held, &paint, Style::Plain)
        }),
        detail: next.map(instructions::motion).unwrap_or_default(),
        mood: Mood::Plain,
        body: Body::Turn(turn),
        marks: Vec::new(),
        keys: keys(&[("Space", "next"), ("←", "back"), ("R", "repeat"), ("L", "I'm lost"), ("Q", "quit")]),
        paint,
    }
}

/// Three faces are known, and a fourth is in view.
pub fn scanning() -> Scene {
    let cube = turn("R U2 F' L D B2 R' U", 0, 0).cube;
    let stickers = Stickers::from_fn(|i| (i < 27).then_some(cube[i]));
    let mark = FaceMark {
        corners: [[0.36, 0.24], [0.63, 0.28], [0.61, 0.76], [0.34, 0.73]],
        colours: cube.face(Face::B).map(Some),
        steadiness: 0.6,
        arrow: Vec::new(),
    };
    Scene {
        headline: Message::text("Show the blue face"),
        detail: Message::text("Hold it still for a moment."),
        mood: Mood::Plain,
        body: Body::Scan(Net {
            stickers,
            marked: vec![2, 20],
            wanted: Some(Face::B),
            cursor: Some(10),
            way: None,
        }),
        marks: vec![mark],
        keys: keys(&[("U", "undo"), ("E", "correct a sticker"), ("Q", "quit")]),
        paint: Paint::default(),
    }
}

/// Scenes that strain a layout: long words, a long solution and nonsense from the camera.
pub fn awkward() -> Vec<Scene> {
    let wordy = Scene {
        headline: Message::text("Show the 緑 face, \u{1b}[2Jplease. ".repeat(6)),
        detail: Message::text("x".repeat(400)),
        mood: Mood::Warning,
        keys: keys(&[("Backspace", "go back by one move"); 12]),
        ..guiding(Turn {
            stage: Message::text("A long stage. ".repeat(20)),
            ..turn(&"R U2 M' y ".repeat(62), 200, 14)
        })
    };
    let mut astray = scanning();
    for corners in [[[0.5; 2]; 4], [[f32::NAN; 2]; 4], [[-9.0, -9.0], [9.0, -9.0], [9.0, 9.0], [0.0, 0.0]]] {
        let arrow = vec![[1.0, 1.0], [1.0, 1.0], [2.0, 9.0]];
        astray.marks.insert(0, FaceMark { corners, colours: [None; 9], steadiness: 7.0, arrow });
    }
    let figures = vec![Figure { name: wordy.headline.clone(), value: Message::text("23:59:59.99") }; 5];
    let record = Record {
        splits: figures.clone(),
        figures,
        latest: wordy.detail.clone(),
        moves: wordy.headline.clone(),
    };
    let (reading, cube) = ("23:59:59.99+".to_owned(), Some(turn("", 0, 0).cube));
    let stopwatch = Stopwatch { reading, dial: Dial::Stopped, cube, record, is_watched: true };
    vec![
        Scene { body: Body::Stopwatch(stopwatch), ..scanning() },
        wordy,
        astray,
        guiding(turn("", 0, 0)),
        guiding(Turn { done: 9, highlighted: vec![99], ..turn("R", 0, 1) }),
    ]
}
