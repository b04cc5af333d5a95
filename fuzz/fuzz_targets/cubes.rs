//! Any bytes are either a cube, whose suggestions and cures are solvable, or a refusal. All that is
//! said about them is safe to show.

#![no_main]

#[path = "../../src/cube/mod.rs"]
mod cube;
#[path = "../../src/failure.rs"]
mod failure;
#[path = "../../src/mend/mod.rs"]
mod mend;
#[path = "../../src/typed/mod.rs"]
mod typed;

use typed::{Lines, Order, Target};

fn assert_safe(message: &str) {
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = typed::read_text(bytes, "the input") else { return };
    let mut order = None;
    // The length picks one of the less used ways in.
    match bytes.len() % 16 {
        0 => order = Some(Order::Net),
        1 => order = "UDLRBF".parse().ok(),
        2 => assert!(Lines::new(bytes, String::new()).flatten().all(|line| !line.contains(['\n', '\r']))),
        3 => Target::read(&text).err().iter().for_each(|failure| assert_safe(&failure.message)),
        4 => {
            let mut questions = Vec::new();
            let _ = typed::interview(&bytes[..bytes.len().min(200)], &mut questions);
            assert_safe(&String::from_utf8_lossy(&questions));
        }
        _ => {}
    }
    match typed::read_cube(&text, order) {
        Ok(given) => {
            let diagnosis = mend::diagnose(&given.painted, &given.paint, &[]);
            assert_eq!(diagnosis.faults.is_empty(), given.painted.cube().is_some());
            let mut offered = diagnosis.slips.iter().map(|slip| slip.painted).chain(diagnosis.mended);
            assert!(offered.all(|painted| painted.cube().is_some()));
            given
                .notes
                .iter()
                .chain(&given.legend())
                .chain(&diagnosis.advice())
                .for_each(|words| assert_safe(words));
            diagnosis.faults.iter().for_each(|fault| assert_safe(&fault.message));
        }
        Err(failure) => assert_safe(&failure.message),
    }
});
