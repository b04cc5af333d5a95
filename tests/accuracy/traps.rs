//! Rendered scans that tempt a confident wrong answer, and cubes that need calibrating.

use std::ops::Range;

use cubesight::internals::cube::{Colour, Face, Grip, Painted, Scheme};
use cubesight::internals::vision::assemble::{Options, Reading, Verdict, assemble, calibrate};
use cubesight::internals::vision::detect::Look;
use testkit::render::{Dice, Difficulty, Setting};

use crate::scenes::{self, FRESH, in_orbit, random_turn};
use crate::tally::{Outcome, Tally, is_same_cube, judge};

/// Two traps with lower seeds have led to rules, so they are counted from here.
const UNSEEN: u64 = FRESH + 200_000;

/// Colours that no usual cube has, with their names.
const ODD: [(&str, [u8; 3]); 7] = [
    ("black", [26, 26, 30]),
    ("purple", [120, 45, 165]),
    ("pink", [245, 125, 175]),
    ("grey", [120, 122, 126]),
    ("brown", [115, 65, 35]),
    ("turquoise", [40, 200, 200]),
    ("maroon", [110, 20, 45]),
];

fn shuffled(dice: &mut Dice) -> [Face; 6] {
    let mut order = Face::ALL;
    dice.0.shuffle(&mut order);
    order
}

fn read(looks: &[Look]) -> Reading {
    assemble(looks, &Options::default())
}

/// A layer is turned in mid-scan. Half the time, a face from before is then shown again.
fn turned_layer(seed: u64) -> Outcome {
    turned_layer_with(seed, &Options::default())
}

/// The same with the cube's own profile, which gives a doubtful scan a second reading.
fn turned_layer_after_calibrating(seed: u64) -> Outcome {
    let looks = scenes::scan(&in_orbit(!seed, 0), seed, Difficulty::Ordinary);
    let Ok(calibration) = calibrate(&looks, None, None) else { return Outcome::Missing };
    turned_layer_with(seed, &Options { profile: calibration.profile, ..Options::default() })
}

fn turned_layer_with(seed: u64, options: &Options) -> Outcome {
    let (dice, setting) = (&mut Dice::new(seed ^ 0x7A), Setting::random(seed, Difficulty::Ordinary));
    let (before, order) = (in_orbit(seed, 0), shuffled(dice));
    let (after, shown_before, later) = loop {
        let (after, count) = (before.after(&[random_turn(dice)]), dice.0.usize(1..=6));
        let again = (count == 6 || dice.chance(0.5)).then(|| order[dice.0.usize(..count)]);
        let later: Vec<Face> = again.into_iter().chain(order[count..].iter().copied()).collect();
        // A turn that changes none of the later faces leaves no trace in any picture.
        if later.iter().any(|&face| !scenes::is_same_face(before.face(face), after.face(face))) {
            break (after, count, later);
        }
    };
    let mut looks = scenes::faces(&before, &order[..shown_before], &setting, dice);
    looks.extend(scenes::faces(&after, &later, &setting, dice));
    judge(&assemble(&looks, options), &after)
}

/// Two cubes of their own makes, each photographed whole. Only naming both is right.
fn two_cubes(seed: u64) -> Outcome {
    let cubes = [in_orbit(seed, 0), in_orbit(!seed, 0)];
    let mut looks = scenes::scan(&cubes[0], seed, Difficulty::Ordinary);
    looks.extend(scenes::scan(
        &cubes[1],
        if seed.is_multiple_of(2) { seed } else { !seed },
        Difficulty::Ordinary,
    ));
    Dice::new(seed).0.shuffle(&mut looks);
    match read(&looks).verdict {
        Verdict::TwoCubes(both)
            if cubes.iter().all(|cube| both.iter().any(|found| is_same_cube(&found.painted, cube))) =>
        {
            Outcome::Right
        }
        Verdict::Ok(_) | Verdict::Ambiguous(_) => Outcome::Wrong,
        Verdict::Impossible(_) => Outcome::Slandered,
        _ => Outcome::Doubtful,
    }
}

/// Judges by the pieces alone, since an unusual colour may play any role.
fn judge_by_pieces(reading: &Reading, truth: &Painted) -> Outcome {
    let is_true =
        |painted: &Painted| Grip::all().any(|grip| truth.held(grip).by_centres() == painted.by_centres());
    match &reading.verdict {
        Verdict::Ok(found) if is_true(&found.painted) => Outcome::Right,
        Verdict::Ambiguous(candidates) if candidates.iter().any(|found| is_true(&found.painted)) => {
            Outcome::Doubtful
        }
        Verdict::Ok(_) | Verdict::Ambiguous(_) => Outcome::Wrong,
        _ => judge(reading, truth),
    }
}

fn one_odd_colour(seed: u64) -> Outcome {
    let (dice, mut setting) = (&mut Dice::new(seed ^ 0x0DD), Setting::random(seed, Difficulty::Ordinary));
    setting.make.shades[dice.0.usize(..6)] = dice.pick(&ODD).1;
    let cube = in_orbit(seed, 0);
    judge_by_pieces(&read(&scenes::faces(&cube, &shuffled(dice), &setting, dice)), &cube)
}

fn some_mirrored(seed: u64) -> Outcome {
    let (dice, setting) = (&mut Dice::new(seed ^ 0x313), Setting::random(seed, Difficulty::Ordinary));
    let (cube, order, count) = (in_orbit(seed, 0), shuffled(dice), dice.0.usize(1..6));
    let mut looks = scenes::faces(&cube, &order[count..], &setting, dice);
    // In a mirror, the left face and the right one change places.
    let twins = order.map(|face| if matches!(face, Face::L | Face::R) { face.opposite() } else { face });
    looks.extend(scenes::faces(&cube.mirrored(), &twins[..count], &setting, dice));
    let reading = read(&looks);
    match judge(&reading, &cube) {
        Outcome::Wrong if reading.cube().is_some_and(|found| found.has_part_mirrored_twin) => {
            Outcome::WrongButWarned
        }
        outcome => outcome,
    }
}

/// A pale cube, or one with up to three odd colours, is calibrated solved or scrambled. It is then
/// scrambled anew and read in another room.
fn calibrated(seed: u64) -> Outcome {
    let (dice, mut setting) = (&mut Dice::new(seed ^ 0xCA1), Setting::random(seed, Difficulty::Ordinary));
    let mut names = Colour::ALL.map(|colour| colour.name().to_owned());
    if seed.is_multiple_of(2) {
        setting.make.fade(dice.between(0.35, 0.6));
    } else {
        let (mut odd, roles) = (ODD, shuffled(dice));
        dice.0.shuffle(&mut odd);
        for (role, (name, shade)) in roles.into_iter().zip(odd).take(dice.0.usize(1..=3)) {
            (names[role as usize], setting.make.shades[role as usize]) = (name.to_owned(), shade);
        }
    }
    let (shown, order) = (if seed % 4 < 2 { scenes::solved() } else { in_orbit(!seed, 0) }, shuffled(dice));
    let names = order.map(|face| names[Scheme::USUAL.colour(face) as usize].clone());
    let Ok(calibration) = calibrate(&scenes::faces(&shown, &order, &setting, dice), Some(names), None) else {
        return Outcome::Missing;
    };
    let elsewhere = Setting { make: setting.make, ..Setting::random(!seed, Difficulty::Ordinary) };
    let cube = in_orbit(seed, 0);
    let looks = scenes::faces(&cube, &shuffled(dice), &elsewhere, dice);
    judge_by_pieces(&assemble(&looks, &Options { profile: calibration.profile, ..Options::default() }), &cube)
}

fn backlit(seed: u64) -> Outcome {
    let (dice, cube) = (&mut Dice::new(seed ^ 0xBAC), in_orbit(seed, 0));
    let setting = Setting::random(seed, Difficulty::Ordinary).backlit(dice);
    judge(&read(&scenes::faces(&cube, &shuffled(dice), &setting, dice)), &cube)
}

type Trap = fn(u64) -> Outcome;

fn tally(seeds: Range<u64>, trap: Trap) -> Tally {
    seeds.map(|seed| (seed, trap(seed))).collect()
}

/// Requires none wrong of each kind, and a share right of those that can be read.
fn spring_all(count: u64) {
    let kinds: [(&str, Trap, f32); 5] = [
        ("a layer turned", turned_layer, 0.0),
        ("the same with a profile", turned_layer_after_calibrating, 0.0),
        ("two cubes", two_cubes, 0.8),
        ("one odd colour", one_odd_colour, 0.6),
        ("some photos mirrored", some_mirrored, 0.0),
    ];
    let tallies = kinds.map(|(title, trap, share)| (title, tally(UNSEEN..UNSEEN + count, trap), share));
    tallies.iter().for_each(|(title, tally, _)| println!("{title}: {tally}"));
    tallies.iter().for_each(|(title, tally, share)| tally.require(title, (share * count as f32) as usize));
}

#[test]
fn a_few_traps_of_each_kind_give_no_wrong_cube() {
    spring_all(15);
}

#[test]
#[ignore = "renders and searches 21,000 pictures"]
fn none_of_500_traps_of_each_kind_gives_a_wrong_cube() {
    spring_all(500);
}

#[test]
fn a_bright_red_beside_maroon_does_not_pass_for_orange_in_a_mirror() {
    assert_ne!(one_odd_colour(600_423), Outcome::Wrong);
}

#[test]
fn five_mirrored_photos_do_not_vouch_for_the_sixth() {
    assert_eq!(some_mirrored(500_194), Outcome::Doubtful);
}

#[test]
fn one_mirrored_photo_that_makes_another_cube_is_warned_of() {
    assert_eq!(some_mirrored(700_208), Outcome::WrongButWarned);
}

#[test]
fn a_few_pale_odd_and_backlit_cubes_are_read() {
    tally(FRESH..FRESH + 12, calibrated).require("calibrated cubes", 10);
    tally(FRESH..FRESH + 12, backlit).require("backlit cubes", 8);
}

#[test]
#[ignore = "renders and searches 2,400 pictures"]
fn most_pale_odd_and_backlit_cubes_are_read() {
    tally(FRESH..FRESH + 100, calibrated).require("calibrated cubes", 90);
    tally(FRESH..FRESH + 200, backlit).require("backlit cubes", 150);
}
