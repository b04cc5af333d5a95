//! Finding faces: in real photos, which the networks were never trained on, and in renders.

#![cfg(feature = "scan")]

mod support;

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use cubesight::internals::cube::{Cube, Face, Facelets, Layers, Move, Painted, Scheme, turned_grid};
use cubesight::internals::desktop::photos::photo;
use cubesight::internals::vision::colour::{Profile, label_look};
use cubesight::internals::vision::detect::homography::{CENTRES, CORNERS, Homography, Point, distance};
use cubesight::internals::vision::detect::pyramid::Pyramid;
use cubesight::internals::vision::detect::{self, FaceTracker, Look, NoFace, Sighting};
use image::{Rgb, RgbImage};
use serde_json::Value;
use testkit::render::{self, Backdrop, Dice, Difficulty, Finger, Pattern, Pose, Setting, Shot, TrueFace};

/// Counts of successes and tries, by heading.
#[derive(Default)]
struct Tally(BTreeMap<String, (usize, usize)>);

impl Tally {
    fn count(&mut self, heading: &str, name: &str, success: bool) {
        let (successes, tries) = self.0.entry(heading.to_owned()).or_default();
        (*successes, *tries) = (*successes + usize::from(success), *tries + 1);
        if !success {
            println!("failed under {heading:?}: {name}");
        }
    }

    fn expect(&self, least_shares: &[(&str, f32)]) {
        self.0.iter().for_each(|(heading, (successes, tries))| println!("{heading}: {successes} of {tries}"));
        for &(heading, least) in least_shares {
            let (successes, tries) = self.0[heading];
            assert!(successes as f32 >= least * tries as f32, "{heading}: only {successes} of {tries}");
        }
    }
}

fn grid(sighting: &Sighting) -> Homography {
    Homography::fit(&CORNERS, &sighting.corners).unwrap()
}

/// Whether each of the points lies within a quarter of a sticker of the middle of one of the sighting's.
fn lies_on(sighting: &Sighting, centres: [Point; 9]) -> bool {
    let to_face = grid(sighting).inverse();
    centres.iter().all(|&point| CENTRES.iter().any(|&centre| distance(to_face.at(point), centre) < 0.25))
}

/// Whether a sighting shows the labelled face, some way up. One face alone can't always tell red from
/// orange, or white from yellow, so each such pair counts as one. A grid that is one row off fails.
fn shows(sighting: &Sighting, label: &str) -> bool {
    let merged = |letter| match letter {
        'O' => 'R',
        'Y' => 'W',
        other => other,
    };
    let alone = Look { faces: vec![sighting.clone()], ..Look::default() };
    let letters = label_look(&alone, &Profile::default())[0].map(|colour| merged(colour.letter()));
    (0..4).any(|quarters| turned_grid(letters, quarters).into_iter().eq(label.chars().map(merged)))
}

/// The photo shrunk to 640 pixels, turned by any angle, mirrored, dimmed to a third and tinted, and
/// where its pixels went.
fn mistreated(photo: &RgbImage, dice: &mut Dice) -> (RgbImage, Homography) {
    let pyramid = Pyramid::new(photo);
    let [width, height] = pyramid.size();
    let scale = (640.0 / width.max(height)).min(1.0);
    let (sin, cos) = dice.between(0.0, TAU).sin_cos();
    let size = [width * cos.abs() + height * sin.abs(), width * sin.abs() + height * cos.abs()];
    let centred = Homography::affine([-width / 2.0, -height / 2.0], [1.0, 0.0], [0.0, 1.0]);
    let middle = size.map(|side| side * scale / 2.0);
    let moved =
        Homography::affine(middle, [-cos * scale, -sin * scale], [-sin * scale, cos * scale]).after(&centred);
    let (back, level) = (moved.inverse(), pyramid.level(1.0 / scale));
    let gains = [(); 3].map(|()| dice.between(0.8, 1.2) / 3.0);
    let image = RgbImage::from_fn((size[0] * scale) as u32, (size[1] * scale) as u32, |x, y| {
        let colour = level.colour(back.at([x as f32 + 0.5, y as f32 + 0.5])).unwrap_or_default();
        Rgb([0, 1, 2].map(|k| (colour[k] * gains[k]).round() as u8))
    });
    (image, moved)
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

/// Looks at this many photos of each real case, as they are and mistreated.
fn survey_real_photos(photos_per_case: usize) {
    let Some(folder) = testkit::data::outside("photos") else { return };
    let (mut tally, dice) = (Tally::default(), &mut Dice::new(1));
    for line in std::fs::read_to_string(folder.join("manifest.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (kind, labels) = (case["kind"].as_str().unwrap(), texts(&case["faces"]));
        let files = if kind == "video" { Vec::new() } else { texts(&case["files"]) };
        for (number, file) in files.into_iter().enumerate().take(photos_per_case) {
            let photo = photo::load(&folder.join(file)).unwrap();
            let (altered, moved) = mistreated(&photo, dice);
            let [look, second] = [&photo, &altered].map(detect::look);
            let is_right = match kind {
                "none" => look.faces.is_empty(),
                "corner" => {
                    let is_seen = |label: &&str| look.faces.iter().any(|face| shows(face, label));
                    labels.iter().all(is_seen) && look.joints.len() == 3
                }
                _ => look.faces.first().is_some_and(|face| shows(face, labels[number])),
            };
            tally.count(kind, file, is_right);
            if let (Some(face), "cube") = (look.faces.first(), kind) {
                let next_face = labels[(number + 1) % 6];
                tally.count("control: another face's label is refused", file, !shows(face, next_face));
            }
            let expected = if kind == "corner" { 3 } else { labels.len().min(1) };
            let is_found_again = |face: &Sighting| {
                second.faces.iter().any(|again| lies_on(again, CENTRES.map(|at| moved.at(grid(face).at(at)))))
            };
            let found_again = look.faces.iter().take(expected).filter(|face| is_found_again(face)).count();
            let holds = found_again == expected && (kind != "none" || second.faces.is_empty());
            tally.count(&format!("{kind}, mistreated"), file, holds);
            if kind != "none" {
                tally.count(
                    "no face too many",
                    file,
                    look.faces.len() == expected || !look.joints.is_empty(),
                );
            } else if let Some((layers, _)) = texts(&case["tags"])[0].split_once('x') {
                let layers = layers.parse::<u8>().unwrap();
                let heading = if layers <= 5 { "2x2 to 5x5 named" } else { "larger cube named" };
                tally.count(heading, file, look.no_face == Some(NoFace::OtherSize(layers.min(7))));
            }
        }
    }
    tally.expect(&[
        ("control: another face's label is refused", 0.96),
        ("cube", 0.94),
        ("cube, mistreated", 0.95),
        ("face", 0.96),
        ("face, mistreated", 0.95),
        ("corner", 0.85),
        ("corner, mistreated", 0.85),
        ("none", 1.0),
        ("none, mistreated", 0.9),
        ("no face too many", 0.98),
        ("2x2 to 5x5 named", 0.9),
    ]);
}

#[test]
fn real_faces_are_found_and_nothing_else_is() {
    survey_real_photos(1);
}

#[test]
#[ignore = "looks at every real photo twice: about a minute"]
fn all_six_faces_of_the_real_cubes_are_found() {
    survey_real_photos(6);
}

#[cfg(feature = "live")]
#[test]
fn the_tracker_sees_all_six_faces_in_a_real_video() {
    let Some(path) = testkit::data::outside("photos/videos/jurjiu-01.mp4") else { return };
    let labels = ["BBGOGYBRY", "GBOWRYOGR", "BGORBGOOY", "RYRROGGOW", "RBBWWWYOG", "YRWWYYWBW"];
    let (mut tracker, mut frames_showing) = (FaceTracker::default(), [0; 6]);
    for frame in cubesight::internals::desktop::video::Video::open(&path).unwrap() {
        let look = tracker.look(&frame.unwrap().image);
        for (count, label) in frames_showing.iter_mut().zip(labels) {
            *count += usize::from(look.faces.iter().any(|face| shows(face, label)));
        }
    }
    println!("frames showing each face: {frames_showing:?}");
    assert!(frames_showing.iter().all(|&count| count >= 10), "{frames_showing:?}");
}

fn scrambled(seed: u64) -> Painted {
    Scheme::USUAL.paint(&Cube::random(seed).facelets())
}

fn finds(look: &Look, face: &TrueFace) -> bool {
    look.faces.iter().any(|sighting| lies_on(sighting, face.centres))
}

/// Renders this many of each kind of scene.
fn survey_renders(count: u64) {
    let mut tally = Tally::default();
    // Nothing was tuned on these seeds.
    for seed in 500_000..500_000 + count {
        let (dice, name) = (&mut Dice::new(!seed), format!("seed {seed}"));
        let (tilt, towards) = (dice.between(0.0, 40.0), dice.between(0.0, TAU));
        let pose = Pose {
            yaw: tilt * towards.cos(),
            pitch: tilt * towards.sin(),
            roll: dice.around(180.0),
            centre: [0.5 + dice.around(0.15), 0.5 + dice.around(0.05)],
            width: dice.scale(0.135, 0.7),
            distance: dice.scale(2.5, 8.0),
        };
        let cube = if seed % 8 == 0 { Scheme::USUAL.paint(&Facelets::SOLVED) } else { scrambled(seed) };
        let shot = Shot { pose, frame: seed, ..Shot::of(cube) };
        let ordinary = Setting::random(seed, Difficulty::Ordinary);
        for (heading, setting) in
            [("ordinary", &ordinary), ("hard", &Setting::random(seed, Difficulty::Hard))]
        {
            let picture = render::draw(&shot, setting);
            tally.count(heading, &name, finds(&detect::look(&picture.image), &picture.faces[0]));
        }

        let (yaw, pitch) = (45.0 + dice.around(6.0), 35.0 + dice.around(5.0));
        let corner = Shot { pose: Pose { yaw, pitch, roll: pose.roll, ..Pose::default() }, ..shot.clone() };
        let picture = render::draw(&corner, &ordinary);
        let look = detect::look(&picture.image);
        tally.count(
            "corner",
            &name,
            picture.faces.iter().all(|face| finds(&look, face)) && look.joints.len() == 3,
        );

        let pattern = dice.pick(&[Pattern::Keyboard, Pattern::Tiles, Pattern::Paper, Pattern::Clutter]);
        let room = render::draw_room(&shot, &Setting { backdrop: Backdrop::new(pattern, seed), ..ordinary });
        tally.count("silent", &name, detect::look(&room).faces.is_empty());
    }
    tally.expect(&[("ordinary", 0.97), ("hard", 0.95), ("corner", 0.97), ("silent", 0.97)]);
}

#[test]
fn rendered_faces_are_found_at_any_size_roll_and_tilt_and_grids_are_not() {
    survey_renders(40);
}

#[test]
#[ignore = "600 renders: about half a minute"]
fn the_same_holds_for_many_renders() {
    survey_renders(150);
}

fn look_at(shot: &Shot, setting: &Setting) -> Look {
    detect::look(&render::draw(shot, setting).image)
}

#[test]
fn stickers_come_row_by_row_from_the_top_left_in_their_own_colours() {
    let (cube, setting) = (scrambled(1), Setting::default());
    for (roll, quarters) in [(0.0, 0), (30.0, 0), (-30.0, 0), (70.0, 1), (180.0, 2)] {
        let look = look_at(&Shot { pose: Pose { roll, ..Pose::default() }, ..Shot::of(cube) }, &setting);
        for (sample, colour) in look.faces[0].samples.iter().zip(turned_grid(cube.face(Face::F), quarters)) {
            let shade = setting.make.shades[colour as usize];
            assert!((0..3).all(|k| (sample.rgb[k] - f32::from(shade[k])).abs() < 12.0), "{roll}: {sample:?}");
        }
    }
}

#[test]
fn a_logo_or_a_highlight_does_not_change_a_sticker() {
    let cube = scrambled(2);
    let clean = look_at(&Shot::of(cube), &Setting::default()).faces[0].samples;
    let mut setting = Setting::default();
    (setting.make.logo, setting.make.logo_on_all, setting.light.glare) = (0.27, true, 0.8);
    let marked = look_at(&Shot::of(cube), &setting).faces[0].samples;
    assert!(marked.iter().any(|sample| sample.glare > 0.15), "{marked:?}");
    for (clean, marked) in clean.iter().zip(marked) {
        assert!((0..3).all(|k| (clean.rgb[k] - marked.rgb[k]).abs() < 15.0), "{clean:?} became {marked:?}");
    }
}

#[test]
fn a_sticker_under_a_finger_is_marked_hidden() {
    for sticker in [0, 5, 7] {
        let shot = Shot { fingers: vec![Finger::over(sticker)], ..Shot::of(scrambled(3)) };
        let samples = look_at(&shot, &Setting::default()).faces[0].samples;
        assert!((0..9).all(|i| (samples[i].hidden > 0.4) == (i == sticker)), "{sticker}: {samples:?}");
    }
}

#[test]
fn a_half_made_turn_leaves_no_confident_face() {
    for (face, done) in [(Face::U, 0.3), (Face::R, 0.5), (Face::D, 0.7), (Face::L, 0.4)] {
        let turning = Move::new(face, Layers::Outer, 1).map(|turn| (turn, done));
        let look = look_at(&Shot { turning, ..Shot::of(scrambled(4)) }, &Setting::default());
        assert!(look.faces.iter().all(|face| face.confidence < 0.5), "{face} at {done}: {look:?}");
    }
}

#[test]
fn a_face_that_fills_the_picture_or_is_a_little_cut_off_is_found() {
    for (size, width) in [([300, 300], 1.0), ([300, 300], 1.1), ([36, 36], 1.0), ([900, 100], 0.95)] {
        let shot = Shot { size, pose: Pose { width, ..Pose::default() }, ..Shot::of(scrambled(5)) };
        let picture = render::draw(&shot, &Setting::default());
        assert!(finds(&detect::look(&picture.image), &picture.faces[0]), "{size:?} at {width}");
    }
}

#[test]
fn a_miss_says_why() {
    for layers in [2, 4, 5] {
        let look = look_at(&Shot { layers, ..Shot::of(scrambled(6)) }, &Setting::default());
        assert_eq!(look.no_face, Some(NoFace::OtherSize(layers)));
    }
    let no_face = |grey| detect::look_harder(&RgbImage::from_pixel(320, 240, Rgb([grey; 3]))).no_face;
    assert_eq!([no_face(4), no_face(128)], [Some(NoFace::TooDark), Some(NoFace::NoCube)]);
}

#[test]
fn pictures_of_any_shape_are_looked_at_without_an_error() {
    for (width, height) in [(0, 0), (1, 1), (1, 5000), (5000, 1), (25, 24), (30_000, 30), (31, 49)] {
        let image = RgbImage::from_fn(width, height, |x, y| Rgb([(x * 7 + y * 13) as u8; 3]));
        assert_eq!(detect::look_harder(&image).size, [width, height]);
        assert!(FaceTracker::default().look(&image).faces.is_empty());
    }
}

#[test]
fn the_tracker_follows_a_cube_that_moves_turns_and_leaves() {
    let (setting, mut tracker) = (Setting::random(7, Difficulty::Easy), FaceTracker::default());
    let mut shot = Shot::of(scrambled(7));
    let mut joints = 0;
    for frame in 0..=30 {
        let done = frame as f32 / 30.0;
        let centre = [0.3 + 0.4 * done, 0.5];
        shot.pose =
            Pose { yaw: 45.0 * done, pitch: 35.0 * done, roll: 60.0 * done, centre, ..Pose::default() };
        let picture = render::draw(&shot, &setting);
        let look = tracker.look(&picture.image);
        assert!(finds(&look, &picture.faces[0]), "frame {frame}");
        joints = look.joints.len();
    }
    assert_eq!(joints, 3);
    assert_eq!(tracker.look(&render::draw_room(&shot, &setting)).no_face, Some(NoFace::NoCube));
}

#[test]
fn stickers_behind_haze_come_out_much_as_without_it() {
    let shot = Shot::of(Scheme::USUAL.paint(&Cube::random(1).facelets()));
    let [clear, hazy] = [0.0, 0.2].map(|haze| {
        let mut setting = Setting::default();
        setting.light.haze = haze;
        setting.sensor.exposure = 1.0 - haze;
        detect::look(&render::draw(&shot, &setting).image).faces[0].samples
    });
    let darkest = |rgb: [f32; 3]| rgb.into_iter().fold(255.0, f32::min);
    for (clear, hazy) in clear.iter().zip(hazy) {
        // The haze alone is at level 100.
        assert!((darkest(clear.rgb) - darkest(hazy.rgb)).abs() < 30.0, "{clear:?} became {hazy:?}");
    }
}
