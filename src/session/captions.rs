//! How far a scan or a solution has come, as both screens tell it.

use std::ops::Range;

use crate::cube::{Face, Layers};
use crate::session::scene::{Net, Turn};
use crate::words::{Message, message};

/// Such as "2 of 6 faces".
pub fn scan_caption(net: &Net) -> Message {
    message!("caption-faces", count = faces_known(net))
}

pub fn faces_known(net: &Net) -> usize {
    Face::ALL.into_iter().filter(|&face| net.stickers.face(face).iter().all(Option::is_some)).count()
}

/// The places in the solution of the moves that are shown. Empty if those are not its next moves,
/// as when a wrong turn is taken back.
pub fn current(turn: &Turn) -> Range<usize> {
    let done = turn.done.min(turn.moves.len());
    done..done + if turn.moves[done..].starts_with(&turn.shown) { turn.shown.len() } else { 0 }
}

/// How many turns there are before this place in the solution. A change of grip is none.
fn turns_before(turn: &Turn, place: usize) -> usize {
    turn.moves[..place].iter().filter(|turn| turn.layers() != Layers::Whole).count()
}

/// Such as "Move 4 of 20". Empty if there are no turns.
pub fn turn_caption(turn: &Turn) -> Message {
    if !turn.is_planned {
        return message!("moves", count = turn.moves.len());
    }
    let shown = current(turn);
    let [start, end, all] = [shown.start, shown.end, turn.moves.len()].map(|place| turns_before(turn, place));
    progress(start..end, all)
}

/// The same for these turns, counted from 0, of so many in all.
pub fn progress(Range { start, end }: Range<usize>, all: usize) -> Message {
    match end - start {
        _ if all == 0 => Message::NOTHING,
        0 if start == 0 => message!("moves", count = all),
        0 => message!("caption-done", start, all),
        1 => message!("caption-move", end, all),
        _ => message!("caption-moves", first = start + 1, end, all),
    }
}

/// From 0 to 1.
pub fn share_done(turn: &Turn) -> f32 {
    if !turn.is_planned {
        return 0.0;
    }
    turns_before(turn, current(turn).start) as f32 / turns_before(turn, turn.moves.len()).max(1) as f32
}

/// The moves to list where there is `room` for only so many: a few behind, and the rest ahead.
pub fn listed(turn: &Turn, room: usize) -> Range<usize> {
    let start = current(turn).start.saturating_sub(room / 4).min(turn.moves.len().saturating_sub(room));
    start..turn.moves.len().min(start + room)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::sample_scenes as scenes;

    #[test]
    fn the_next_move_is_always_listed() {
        let moves = "R U ".repeat(125);
        for (done, room) in (0..250).flat_map(|done| [1, 7, 22, 300].map(|room| (done, room))) {
            let listed = listed(&scenes::turn(&moves, done, 1), room);
            assert!(listed.contains(&done) && listed.len() == room.min(250), "{done} in {room}: {listed:?}");
        }
    }

    #[test]
    fn captions_count_from_one() {
        let caption = |done, shown| turn_caption(&scenes::turn("R U F D", done, shown)).to_string();
        let captions = [caption(0, 0), caption(0, 1), caption(1, 3), caption(4, 0)];
        assert_eq!(captions, ["4 moves", "Move 1 of 4", "Moves 2 to 4 of 4", "4 of 4 done"]);
    }

    #[test]
    fn a_change_of_grip_is_no_move() {
        let captions = [0, 1, 2].map(|done| turn_caption(&scenes::turn("R y U", done, 1)).to_string());
        assert_eq!(captions, ["Move 1 of 2", "1 of 2 done", "Move 2 of 2"]);
    }

    #[test]
    fn a_move_outside_the_solution_is_not_counted() {
        let mut turn = scenes::turn("R U F D", 1, 1);
        turn.shown[0] = turn.shown[0].inverse();
        assert_eq!((current(&turn), turn_caption(&turn).to_string()), (1..1, "1 of 4 done".into()));
    }
}
