//! Any bytes are either a cube, whose suggestions and cures are solvable, or a refusal. All that is
//! said about them is safe to show.

#![no_main]

use std::array;
use std::io;

use cubesight::Face;
use cubesight::internals::cube::diagnosis::diagnose;
use cubesight::internals::store::text;
use cubesight::internals::typed::{self, Order, Target};
use cubesight::internals::words::Message;

fn assert_safe(message: &Message) {
    let said = message.to_string();
    assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{said:?}");
}

/// Takes each line for one face, as the interview does.
fn read_face_by_face(text: &str) {
    let mut lines = text.lines();
    let faces = array::from_fn(|_| typed::stickers_in(lines.next().unwrap_or_default()));
    Face::ALL.into_iter().for_each(|face| assert_safe(&typed::read_back(&faces, face)));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    let mut order = None;
    // The length picks one of the less used ways in.
    match bytes.len() % 16 {
        0 => order = Some(Order::Net),
        1 => order = "UDLRBF".parse().ok(),
        2 => assert!(io::copy(&mut text::splittable(bytes), &mut io::sink()).is_ok()),
        3 => Target::read(&text).err().iter().for_each(|failure| assert_safe(&failure.message)),
        4 => read_face_by_face(&text),
        _ => {}
    }
    match typed::read_cube(&text, order) {
        Ok(given) => {
            let diagnosis = diagnose(&given.painted, &given.paint, &[]);
            assert_eq!(diagnosis.faults.is_empty(), given.painted.cube().is_some());
            let corrected = diagnosis.corrections.iter().map(|correction| correction.painted);
            assert!(corrected.chain(diagnosis.mended).all(|painted| painted.cube().is_some()));
            given.notes.iter().chain(&given.legend()).chain(&diagnosis.advice()).for_each(assert_safe);
            diagnosis.faults.iter().for_each(|fault| assert_safe(&fault.message));
        }
        Err(failure) => assert_safe(&failure.message),
    }
});
