use std::collections::HashSet;

use super::*;
use crate::cube::Move;
use crate::session::sample_scenes::{awkward, guiding, scanning, turn};

const USUAL: Room = Room { columns: 80, rows: 24, coloured: false };

fn assert_page(scene: &Scene, expected: &str) {
    let page = format!("\n{}", lines(scene, USUAL).join("\n"));
    assert!(page == expected, "{page}");
}

#[test]
fn a_turn_without_colour() {
    let scene = guiding(Turn { highlighted: vec![8, 9, 20], ..turn("F R U2", 1, 1) });
    let expected = "
 Turn the right layer upwards.
 Its front column goes up.


                 / W / / W / ↗ B ↗       Move 2 of 3
                                         ━━━━━━━━━━━━┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄
             / W / / W / ↗ B ↗   |R|      F  [R ] U2
                                         White on top, green facing you.
         / W / / W / ↗[G]↗   |R|
                                 |R|
                         [O]
       | B | | B | ↑[W]↑     |R|
                                 |R|
                         |O|
       | G | | G | ↑ W ↑     |R|

                         |O|
       | G | | G | ↑ W ↑

                     ▲

 Space next   ← back   R repeat   L I'm lost   Q quit";
    assert_page(&scene, expected);
}

#[test]
fn a_scan_without_colour() {
    let expected = "
 Show the blue face
 Hold it still for a moment.


            Y  G [G]                        3 of 6 faces
            G  W  B                         ━━━━━━━━━━━━━━━━━━┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄
            Y  Y  Y                         Press W for white, R for red, G for
                                            green, Y for yellow, O for orange,
  .  .  .   B  B [G]  O >O< W  (.)(.)(.)    B for blue.
  .  .  .   R  G  G   O  R  R  (.)(.)(.)
  .  .  .   B  Y  O   B  W  G  (.)(.)(.)    In view
                                             B  Y  O
            .  .  .                          W  B  W
            .  .  .                          R  O  R
            .  .  .                         ━━━━━┄┄┄┄

 U undo   E correct a sticker   Q quit";
    assert_page(&scanning(), expected);
}

#[test]
fn every_move_has_its_own_drawing() {
    let drawing =
        |shown| cube::lines(&Turn { shown: vec![shown], ..turn("", 0, 0) }, &Paint::default(), false);
    assert_eq!(Move::all().map(drawing).collect::<HashSet<_>>().len(), Move::all().count());
}

#[test]
fn every_scene_fits_every_terminal() {
    for scene in awkward().into_iter().chain([scanning(), guiding(turn("R U", 0, 1))]) {
        for (columns, rows) in
            [0, 1, 4, 12, 38, 41, 60, 80, 300].into_iter().flat_map(|c| [0, 1, 5, 16, 24, 60].map(|r| (c, r)))
        {
            for coloured in [false, true] {
                let lines = lines(&scene, Room { columns, rows, coloured });
                assert!(lines.len() <= rows && lines.iter().all(|line| width(line) <= columns), "{lines:#?}");
                assert!(!lines.concat().contains(if coloured { "\u{1b}[2J" } else { "\u{1b}" }));
            }
        }
    }
}

#[test]
fn a_small_terminal_keeps_the_words_and_the_count() {
    let text = lines(&guiding(turn("R U", 0, 1)), Room { columns: 40, rows: 10, ..USUAL }).join("\n");
    for part in ["Turn the right layer upwards.", "Move 1 of 2", "[R ]", "Q quit"] {
        assert!(text.contains(part), "{text}");
    }
}
