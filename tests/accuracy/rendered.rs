//! Rendered pictures, through vision and all.

use cubesight::internals::cube::{Colour, Face};
use cubesight::internals::vision::assemble::{Options, assemble, calibrate};
use testkit::render::{Dice, Difficulty, Setting};

use crate::scenes::{self, FRESH, any_cube, in_orbit};
use crate::tally::{Outcome, Tally, judge};

/// A third of the settings are hard, and some of those barely legible.
fn scans(seeds: impl IntoIterator<Item = u64>) -> Tally {
    let read = |seed| {
        let (cube, difficulty) =
            (any_cube(seed), if seed % 3 == 2 { Difficulty::Hard } else { Difficulty::Ordinary });
        (seed, judge(&assemble(&scenes::scan(&cube, seed, difficulty), &Options::default()), &cube))
    };
    seeds.into_iter().map(read).collect()
}

/// Fingers hide stickers of the side faces, so cubes in a hand are counted apart.
fn corner_scans(count: usize, in_hand: bool) -> Tally {
    let setting = |seed| {
        let setting = Setting::random(seed, Difficulty::Ordinary);
        let grip = if in_hand { setting.grip.clone() } else { Vec::new() };
        (grip.is_empty() != in_hand).then_some((seed, Setting { grip, ..setting }))
    };
    let read = |(seed, setting)| {
        let cube = in_orbit(seed, 0);
        (seed, judge(&assemble(&scenes::corners(&cube, seed, &setting), &Options::default()), &cube))
    };
    (FRESH..).filter_map(setting).take(count).map(read).collect()
}

#[test]
fn a_few_rendered_cubes_are_read_from_six_faces_and_from_two_corners() {
    scans(FRESH..FRESH + 60).require("rendered cubes", 57);
    corner_scans(20, false).require("rendered corner views", 19);
    corner_scans(20, true).require("the same in a hand", 18);
}

#[test]
fn a_solved_cube_with_a_logo_on_every_centre_is_not_called_impossible() {
    scans([1760]).require("logos", 0);
}

#[test]
fn a_solved_cube_is_read_although_each_picture_has_its_own_tint() {
    scans([400, 1520, 2540, 2860]).require("solved cubes", 4);
}

#[test]
fn a_slanted_face_under_the_fingers_is_no_sign_of_a_turn() {
    scans([490, 1090, 1180]).require("cubes in a hand", 3);
}

#[test]
#[ignore = "renders and searches 12,000 pictures"]
fn none_of_2000_rendered_cubes_is_read_wrongly() {
    scans(FRESH..FRESH + 2000).require("rendered cubes", 1970);
}

#[test]
#[ignore = "renders and searches 1,400 pictures"]
fn nearly_all_of_700_rendered_cubes_are_read_from_two_corner_views() {
    corner_scans(500, false).require("rendered corner views", 495);
    corner_scans(200, true).require("the same in a hand", 190);
}

#[test]
fn a_cube_with_black_for_orange_and_purple_for_blue_is_read_with_its_profile() {
    let mut setting = Setting::default();
    setting.make.shades[Colour::Orange as usize] = [30, 30, 34];
    setting.make.shades[Colour::Blue as usize] = [130, 50, 170];
    let mut dice = Dice::new(1);
    let names = ["white", "red", "green", "yellow", "black", "purple"].map(String::from);
    let looks = scenes::faces(&in_orbit(1, 0), &Face::ALL, &setting, &mut dice);
    let profile = calibrate(&looks, Some(names.clone()), None).unwrap().profile;

    let cube = in_orbit(2, 0);
    let looks = scenes::faces(&cube, &Face::ALL.map(Face::opposite), &setting, &mut dice);
    let reading = assemble(&looks, &Options { profile, ..Options::default() });
    assert_eq!(judge(&reading, &cube), Outcome::Right, "{:?}", reading.verdict);
    assert_eq!(reading.profile.paint().names, names);
}
