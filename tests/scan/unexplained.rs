//! `ok` means that everything seen is explained. Anything else is `unsure`, with its reason.

use cubesight::internals::cube::{Colour, Cube, Face, Grip, Painted, Scheme};
use cubesight::{Facelets, Moves};
use image::{RgbImage, imageops};
use serde_json::Value;
use testkit::render::{self, Dice, Pose, Setting, Shot};

use crate::support::Home;
use crate::{film, is_same_cube, painted, photo, save, scrambled, six_photos, six_ways, well_scrambled};

/// A cube before and after a turn of its top that changes only the front's top left sticker.
pub fn turn_that_changes_one_front_sticker() -> (Painted, Painted) {
    let turned = |seed| {
        let before = Scheme::USUAL.paint(&Cube::random(seed).facelets());
        (before, before.after(&"U".parse::<Moves>().unwrap()))
    };
    (1..).map(turned).find(|(before, after)| (18..21).filter(|&at| before[at] != after[at]).eq([18])).unwrap()
}

/// With a small cube on a shelf.
pub fn with_a_second_cube(held: Painted) -> RgbImage {
    let draw = |cube, width, size, centre| {
        let shot = Shot { size, pose: Pose { width, centre, ..Pose::default() }, ..Shot::of(cube) };
        render::draw(&shot, &Setting::default()).image
    };
    let mut picture = draw(held, 0.5, [320, 240], [0.35, 0.55]);
    imageops::overlay(&mut picture, &draw(other_cube(), 0.6, [100, 100], [0.5; 2]), 215, 5);
    picture
}

fn other_cube() -> Painted {
    Scheme::USUAL.paint(&Cube::random(7).facelets())
}

fn scan(photos: &[RgbImage], flags: &[&str]) -> Value {
    let home = Home::new();
    save(&home, "photos", photos);
    home.run(&[&["scan", "--json", "photos"], flags].concat()).json()
}

#[track_caller]
fn assert_unsure(answer: &Value, words: &[&str]) {
    let message = answer["faults"][0]["message"].as_str().unwrap_or_default();
    assert!(answer["status"] == "unsure" && words.iter().all(|words| message.contains(words)), "{answer}");
}

fn has_candidate(answer: &Value, cube: &Painted) -> bool {
    answer["candidates"].as_array().unwrap().iter().any(|candidate| is_same_cube(&painted(candidate), cube))
}

fn has_note(answer: &Value, words: &str) -> bool {
    answer["notes"].as_array().into_iter().flatten().any(|note| note.as_str().unwrap().contains(words))
}

#[test]
fn a_face_shown_again_with_one_sticker_changed_tells_of_a_turn_in_any_order_and_in_a_video() {
    let ((before, after), setting) = (turn_that_changes_one_front_sticker(), Setting::default());
    let mut photos = six_photos(before, &setting);
    photos.push(photo(after, &setting));
    assert_unsure(&scan(&photos, &[]), &["A layer was turned", "7.png"]);
    let home = Home::new();
    film(&home, "turned.mp4", &photos);
    assert_unsure(&home.run(&["scan", "--json", "turned.mp4"]).json(), &["A layer was turned"]);
    photos.reverse();
    assert_unsure(&scan(&photos, &[]), &["A layer was turned"]);
}

#[test]
fn a_plain_sticker_that_the_others_overrule_is_named() {
    let ((before, after), setting) = (turn_that_changes_one_front_sticker(), Setting::default());
    let mut photos = six_photos(before, &setting);
    photos[2] = photo(after, &setting);
    let words = format!("top left sticker of the green face looks {}", after[18].name());
    assert_unsure(&scan(&photos, &[]), &[&words, "3.png"]);
}

#[test]
fn two_cubes_are_both_candidates_whether_in_photos_a_saved_scan_or_videos() {
    let (home, cubes) = (Home::new(), [well_scrambled(), other_cube()]);
    for (name, cube) in ["first", "second"].into_iter().zip(cubes) {
        let photos = six_photos(cube, &Setting::default());
        save(&home, name, &photos);
        film(&home, &format!("{name}.mp4"), &photos);
    }
    home.run(&["scan", "first", "--save", "first.json"]);
    for inputs in [["first", "second"], ["first.json", "second.mp4"], ["first.mp4", "second.mp4"]] {
        let answer = home.run(&["scan", "--json", inputs[0], inputs[1]]).json();
        assert_unsure(&answer, &["two different cubes", "first", inputs[1]]);
        assert!(cubes.iter().all(|cube| has_candidate(&answer, cube)), "{answer}");
    }
}

#[test]
fn a_cube_on_a_screen_is_not_the_answer_when_another_follows_in_the_hand() {
    let small =
        |held| Shot { pose: Pose { width: 0.22, centre: [0.8, 0.25], ..Pose::default() }, ..Shot::of(held) };
    let mut frames: Vec<_> =
        six_ways(other_cube()).map(|held| render::draw(&small(held), &Setting::default()).image).into();
    frames.extend(six_ways(well_scrambled()).map(with_a_second_cube));
    let home = Home::new();
    film(&home, "room.mp4", &frames);
    let answer = home.run(&["scan", "--json", "room.mp4"]).json();
    assert!(answer["status"] == "unsure" && has_candidate(&answer, &well_scrambled()), "{answer}");
}

#[test]
fn a_cube_on_a_shelf_is_mentioned_and_a_photo_of_another_is_named() {
    let answer = scan(&six_ways(well_scrambled()).map(with_a_second_cube), &[]);
    assert!(
        is_same_cube(&painted(&answer), &well_scrambled()) && has_note(&answer, "second cube"),
        "{answer}"
    );
    let mut photos = six_photos(well_scrambled(), &Setting::default());
    photos.insert(3, photo(other_cube(), &Setting::default()));
    assert_unsure(&scan(&photos, &[]), &["another cube", "4.png"]);
}

#[test]
fn an_unknown_colour_is_described_and_never_makes_the_pictures_mirror_images() {
    use Colour::*;
    let (black, pink, purple) = ([26, 26, 30], [245, 125, 175], [120, 45, 165]);
    let cubes = [
        vec![(Orange, black, "black")],
        vec![(Red, purple, "purple")],
        vec![(White, pink, "pink"), (Blue, purple, "purple"), (Yellow, black, "black")],
    ];
    for changes in cubes {
        let mut setting = Setting::default();
        changes.iter().for_each(|&(role, shade, _)| setting.make.shades[role as usize] = shade);
        let answer = scan(&six_photos(well_scrambled(), &setting), &[]);
        let facelets: Facelets =
            answer["facelets"].as_str().unwrap_or_else(|| panic!("{answer}")).parse().unwrap();
        assert!(
            Grip::all().any(|grip| well_scrambled().held(grip).by_centres() == Some(facelets)),
            "{answer}"
        );
        assert!(
            changes.iter().all(|(_, _, name)| has_note(&answer, name)) && has_note(&answer, "calibrate"),
            "{answer}"
        );
    }
}

#[test]
fn mirror_images_of_a_cube_with_an_unknown_colour_leave_both_cubes_open() {
    let mut setting = Setting::default();
    setting.make.shades[Colour::Blue as usize] = [26, 26, 30];
    let photos: Vec<_> =
        six_photos(well_scrambled(), &setting).iter().map(imageops::flip_horizontal).collect();
    let answer = scan(&photos, &[]);
    assert_unsure(&answer, &["--mirror"]);
    assert!(has_candidate(&answer, &well_scrambled()));
    assert!(is_same_cube(&painted(&scan(&photos, &["--mirror", "yes"])), &well_scrambled()));
}

#[test]
fn mirror_images_that_fit_as_they_are_give_the_true_cube_as_a_candidate() {
    let cube = scrambled("R U R' U' R' F R2 U' R' U' R U R' F'");
    let photos: Vec<_> =
        six_photos(cube, &Setting::default()).iter().map(imageops::flip_horizontal).collect();
    let answer = scan(&photos, &[]);
    assert!(has_candidate(&answer, &cube) && answer.to_string().contains("mirror images"), "{answer}");
}

#[test]
fn a_solvable_cube_is_never_impossible_for_some_photos_being_mirror_images() {
    let cube = scrambled("R U R' U R U2 R' F2");
    let photos = six_photos(cube, &Setting::default());
    for which in [0b000111, 0b010101, 0b100000, 0b011110, 0b001001] {
        let flipped = |(face, photo): (usize, &RgbImage)| {
            if which >> face & 1 == 1 { imageops::flip_horizontal(photo) } else { photo.clone() }
        };
        let answer = scan(&photos.iter().enumerate().map(flipped).collect::<Vec<_>>(), &[]);
        assert!(
            answer["status"] == "unsure" || is_same_cube(&painted(&answer), &cube),
            "{which:b}: {answer}"
        );
    }
}

#[test]
fn a_burnt_photo_is_named_and_dark_ones_ask_for_light() {
    let (cube, mut setting) = (well_scrambled(), Setting::default());
    let mut photos = six_photos(cube, &setting);
    setting.sensor.exposure = 60.0;
    photos[2] = photo(cube, &setting);
    assert_unsure(&scan(&photos, &[]), &["3.png is overexposed"]);
    (setting.sensor.exposure, setting.sensor.noise) = (0.0006, 3.0);
    assert_unsure(&scan(&six_photos(cube, &setting), &[]), &["Turn on a light"]);
}

/// From above at the top, right and front; and from below at the other three, or from above with the cube turned over.
fn two_corners(cube: Painted, is_from_below: bool, roll: f32) -> [RgbImage; 2] {
    let corner =
        |grip, pose| render::draw(&Shot { pose, ..Shot::of(cube.held(grip)) }, &Setting::default()).image;
    let above = Pose { roll, ..Pose::corner() };
    let first = corner(Grip::AS_IS, above);
    let second = corner(Grip::with(Face::D, Face::L).unwrap(), above);
    [first, if is_from_below { imageops::rotate180(&second) } else { second }]
}

#[test]
fn two_corner_photos_are_answered_in_the_frame_that_their_order_names() {
    let mut grips = Grip::all();
    for (is_from_below, roll, order) in
        [(false, 0.0, "URFDLB"), (true, 12.0, "UFRDBL"), (true, -12.0, "URFDLB")]
    {
        let cube = well_scrambled().held(grips.nth(6).unwrap());
        let answer = scan(&two_corners(cube, is_from_below, roll), &["--order", order, "--without", "B"]);
        assert_eq!(painted(&answer), cube, "{answer}");
        let moves: Moves = answer["solution"].as_str().unwrap().parse().unwrap();
        assert!(cube.after(&moves).is_plain() && moves.iter().all(|turn| turn.face() != Face::B));
    }
    let (cube, front_on_top) = (well_scrambled(), Grip::with(Face::R, Face::U).unwrap());
    let answer = scan(&two_corners(cube, true, 0.0), &["--order", "FURBLD"]);
    assert_eq!(painted(&answer), cube.held(front_on_top), "{answer}");
}

#[test]
fn an_order_that_two_corner_photos_cannot_follow_is_refused() {
    let upright = two_corners(well_scrambled(), false, 0.0);
    for order in ["URFLDB", "UDFRLB"] {
        assert_unsure(&scan(&upright, &["--order", order]), &["--order"]);
    }
    let sideways = upright.each_ref().map(imageops::rotate90);
    assert_eq!(scan(&sideways, &[])["status"], "ok");
    assert_unsure(&scan(&sideways, &["--order", "URFDLB"]), &["upright"]);
}

fn look(picture: &RgbImage) -> Value {
    let home = Home::new();
    picture.save(home.path("photo.png")).unwrap();
    home.run(&["look", "--json", "photo.png"]).json()
}

#[test]
fn a_face_that_is_cut_off_is_neither_filled_in_from_the_wall_nor_a_smaller_cube() {
    for (centre, words) in [([0.5, 0.92], "Raise the cube"), ([0.06, 0.5], "to your left")] {
        let shot = Shot { pose: Pose { centre, ..Pose::default() }, ..Shot::of(well_scrambled()) };
        let answer = look(&render::draw(&shot, &Setting::default()).image);
        assert!(answer["hint"].as_str().is_some_and(|hint| hint.contains(words)), "{answer}");
    }
}

#[test]
fn a_face_is_read_by_its_own_light_beside_another_in_other_light() {
    let solved = six_ways(scrambled(""))[0];
    let bluish = Shot { white_balance: [0.55, 0.8, 1.1], ..Shot::of(solved) };
    let mut picture = RgbImage::new(640, 240);
    imageops::overlay(&mut picture, &render::draw(&bluish, &Setting::default()).image, 0, 0);
    imageops::overlay(&mut picture, &photo(solved, &Setting::default()), 320, 0);
    let answer = look(&picture);
    assert!(
        answer["faces"][0]["colours"] == "WWWWWWWWW" && answer["faces"][1]["colours"] == "WWWWWWWWW",
        "{answer}"
    );
}

#[test]
fn a_cube_is_read_before_a_window_and_with_a_sheen_on_one_row() {
    let settings = (1..=3).flat_map(|seed| {
        [
            Setting::default().backlit(&mut Dice::new(seed)),
            Setting::default().with_sheen(&mut Dice::new(seed)),
        ]
    });
    let answers: Vec<_> =
        settings.map(|setting| scan(&six_photos(well_scrambled(), &setting), &[])).collect();
    let read: Vec<_> = answers.iter().filter(|answer| answer["status"] != "unsure").collect();
    assert!(
        read.len() >= 5 && read.iter().all(|answer| is_same_cube(&painted(answer), &well_scrambled())),
        "{answers:?}"
    );
}

#[test]
fn the_wall_above_a_face_that_is_cut_off_is_no_row_of_it() {
    let Some(photo) = testkit::data::outside("faults/cut-low.jpg") else { return };
    let answer = Home::new().run(&["look", "--json", photo.to_str().unwrap()]).json();
    assert!(answer["hint"].as_str().is_some_and(|hint| hint.contains("Raise the cube")), "{answer}");
}
