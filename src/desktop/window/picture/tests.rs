use std::collections::HashSet;

use image::Rgb;

use super::*;
use crate::cube::geometry::{self, Place};
use crate::cube::{Colour, Face, Layers, Move};
use crate::session::sample_scenes::{awkward, guiding, scanning, turn};
use crate::session::scene::{KeyHint, Turn};
use crate::words::Message;

const SMALL: [u32; 2] = [640, 360];

/// Red grows to the right and green downwards.
fn gradient(width: u32, height: u32) -> Arc<RgbImage> {
    Arc::new(RgbImage::from_fn(width, height, |x, y| {
        Rgb([(255 * x / width) as u8, (255 * y / height) as u8, 77])
    }))
}

fn drawn(scene: &Scene, frame: Option<&Arc<RgbImage>>, seconds: f32, size: [u32; 2]) -> Painter {
    let mut painter = Painter::default();
    painter.draw(scene, frame, Duration::from_secs_f32(seconds), size);
    painter
}

/// The mean place of the pixels of this shade, if there are any.
fn centre_of(painter: &Painter, shade: theme::Shade) -> Option<[usize; 2]> {
    let width = painter.size()[0] as usize;
    let places: Vec<usize> =
        (0..painter.pixels().len()).filter(|&i| painter.pixels()[i] == pack(shade)).collect();
    let mean = |part: fn(usize, usize) -> usize| {
        places.iter().map(|&i| part(i, width)).sum::<usize>().checked_div(places.len())
    };
    Some([mean(|i, width| i % width)?, mean(|i, width| i / width)?])
}

#[test]
fn a_picture_does_not_depend_on_those_before_it() {
    let mut pink = guiding(turn("R U", 1, 1));
    pink.paint.shades[4] = [255, 150, 200];
    let scenes =
        [vec![scanning(), guiding(turn("R U", 0, 2)), guiding(turn("R U", 1, 1)), pink], awkward()].concat();
    let frames = [None, Some(gradient(160, 90)), Some(gradient(64, 48)), Some(gradient(45, 80))];
    let mut random = fastrand::Rng::with_seed(1);
    let (mut painter, mut choice) = (Painter::default(), [0; 4]);
    for _ in 0..80 {
        let changed = random.usize(..4);
        choice[changed] = random.usize(..[scenes.len(), frames.len(), 8, 2][changed]);
        let (scene, frame, seconds) =
            (&scenes[choice[0]], frames[choice[1]].as_ref(), choice[2] as f32 * 0.4);
        let size = [SMALL, [333, 500]][choice[3]];
        painter.draw(scene, frame, Duration::from_secs_f32(seconds), size);
        assert!(painter.pixels() == drawn(scene, frame, seconds, size).pixels(), "{choice:?}");
    }
}

#[test]
fn only_a_change_or_a_motion_is_redrawn() {
    let (scene, frame) = (guiding(turn("R", 0, 1)), gradient(64, 48));
    let mut painter = drawn(&scene, Some(&frame), 0.0, SMALL);
    let mut redraws =
        |frame: &_, millis| painter.draw(&scene, Some(frame), Duration::from_millis(millis), SMALL);
    assert_eq!(
        [redraws(&frame, 300), redraws(&gradient(60, 45), 400), redraws(&gradient(60, 45), 1000)],
        [false, true, true]
    );
}

#[test]
fn every_scene_can_be_drawn_at_every_size() {
    for scene in awkward() {
        for size in [[0, 0], [0, 9], [1, 1], [7, 900], [900, 7], [481, 323]] {
            for frame in [
                None,
                Some(gradient(0, 0)),
                Some(gradient(1, 1)),
                Some(gradient(400, 2)),
                Some(gradient(2, 400)),
            ] {
                assert_eq!(drawn(&scene, frame.as_ref(), 1.0, size).pixels().len() as u32, size[0] * size[1]);
            }
        }
    }
}

#[test]
fn the_camera_is_a_mirror_and_the_marks_lie_on_what_they_mark() {
    let mut scene = scanning();
    scene.body = guiding(turn("", 0, 0)).body;
    // Only the first sticker is named, in a shade that the shaded cube beside it doesn't have.
    scene.paint.shades[Colour::Blue as usize] = [1, 2, 3];
    scene.marks[0].corners = [[0.2, 0.2], [0.5, 0.2], [0.5, 0.8], [0.2, 0.8]];
    scene.marks[0].colours = std::array::from_fn(|i| (i == 0).then_some(Colour::Blue));
    for frame in [gradient(320, 180), gradient(320, 240), gradient(180, 320)] {
        let [x, y] = centre_of(&drawn(&scene, Some(&frame), 0.0, SMALL), [1, 2, 3]).unwrap();
        let bare = drawn(&Scene { marks: Vec::new(), ..scene.clone() }, Some(&frame), 0.0, SMALL).image();
        let [red, green, blue] = bare.get_pixel(x as u32, y as u32).0;
        assert!(red.abs_diff(64) < 5 && green.abs_diff(76) < 5 && blue == 77, "{red} {green} {blue}");
        assert!(bare.get_pixel(x as u32 - 20, y as u32)[0] > red);
    }
}

#[test]
fn every_arrow_runs_on_the_layers_that_turn_and_the_way_that_they_go() {
    for turn in Move::all() {
        let path = crate::session::rig::arrow_path(turn);
        let [start, end] = [path[0], path[path.len() - 1]].map(|at| {
            let normal = at.map(|k| i8::from(k > 1.5));
            Place { cubie: at.map(|k| k.round().clamp(-1.0, 1.0) as i8), normal }
        });
        assert!(start.moves_with(turn) && end.moves_with(turn), "{turn}");
        let quarter =
            Move::new(turn.face(), turn.layers(), if turn.quarters() == 3 { -1 } else { 1 }).unwrap();
        let landing = geometry::destinations(quarter)[start.sticker()];
        assert_eq!(Face::of_sticker(landing.into()), Face::of_sticker(end.sticker()), "{turn}");
    }
}

#[test]
fn an_animation_ends_on_the_cube_that_the_move_makes() {
    // Dimming and the arrow differ between the two pictures, so a lone black sticker is compared.
    for shown in Move::all().filter(|turn| turn.layers() != Layers::Wide) {
        let lands_in_view = |&sticker: &usize| {
            Place::of(sticker).moves_with(shown) && geometry::destinations(shown)[sticker] < 27
        };
        let sticker = (0..54).filter(|sticker| sticker % 9 % 2 == 0).find(lands_in_view).unwrap();
        let before = Turn { shown: vec![shown], highlighted: vec![sticker], ..turn("", 0, 0) };
        let after =
            Turn { highlighted: vec![geometry::destinations(shown)[sticker].into()], ..turn("", 0, 0) };
        let frame = gradient(4, 3);
        let [animated, still] = [before, after]
            .map(|turn| centre_of(&drawn(&guiding(turn), Some(&frame), 2.3, SMALL), theme::MARK).unwrap());
        assert!(animated[0].abs_diff(still[0]) < 9 && animated[1].abs_diff(still[1]) < 9, "{shown}");
    }
}

#[test]
fn several_moves_play_in_order_and_then_again() {
    let step = turn("R U2 F'", 0, 3);
    let mut seen: Vec<String> = (0..140)
        .map(|tick| {
            motion::Moment::at(&step, Duration::from_millis(50 * tick)).turning.unwrap().0.to_string()
        })
        .collect();
    seen.dedup();
    assert_eq!(seen, ["R", "U2", "F'", "R"]);
    assert_eq!(
        motion::Moment::at(&step, Duration::from_secs(5)).stickers,
        step.cube.after(&step.shown[..2]).map(Some)
    );
}

#[test]
fn each_state_of_a_sticker_looks_different() {
    let Body::Scan(net) = scanning().body else { unreachable!() };
    let mut nets = vec![net; 4];
    nets[1].cursor = None;
    nets[2].wanted = None;
    nets[3].marked.clear();
    let picture =
        |net| drawn(&Scene { body: Body::Scan(net), ..scanning() }, None, 0.0, SMALL).pixels().to_vec();
    assert_eq!(nets.into_iter().map(picture).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn every_key_and_sticker_can_be_clicked_at_any_size() {
    let Body::Scan(net) = scanning().body else { unreachable!() };
    let keys: Vec<_> =
        "abcdefghijk".chars().map(|key| KeyHint::of(Key::Char(key), Message::text("front face"))).collect();
    let scene = Scene { body: Body::Sheet(net), keys, ..scanning() };
    let wanted: Vec<Key> = (scene.keys.iter().filter_map(|hint| hint.press))
        .chain((0..54).map(Key::Sticker))
        .chain(Colour::ALL.map(Key::of_colour))
        .collect();
    for size in [[1280, 720], [800, 600], [600, 800], [480, 320]] {
        let painter = drawn(&scene, None, 0.0, size);
        let clicked =
            painter.buttons().map(|(_, [from, to])| painter.key_at([0, 1].map(|k| (from[k] + to[k]) / 2.0)));
        assert!(clicked.eq(wanted.iter().copied().map(Some)), "{size:?}");
        assert_eq!(painter.key_at([1.0, 1.0]), None);
    }
}
