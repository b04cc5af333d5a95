//! Real photos, and samples that another scanner took from real photos.

use std::{array, fs};

use cubesight::internals::cube::{Colour, Painted, turned_grid};
use cubesight::internals::vision::assemble::{Options, Reading, Verdict, assemble, calibrate};
use cubesight::internals::vision::colour::{Profile, label_look};
use cubesight::internals::vision::detect::{self, Look, Sample, Sighting};
use image::RgbImage;
use serde::Deserialize;

use crate::photos::{self, Case};
use crate::rooms;
use crate::tally::{Outcome, Tally, is_same_cube, judge};
use testkit::data::outside;
use testkit::render::Dice;

#[test]
fn the_colour_stage_reads_dark_clipped_and_tinted_samples() {
    #[derive(Deserialize)]
    struct Sampled {
        id: String,
        rgb: Vec<[f32; 3]>,
        cube: String,
    }
    let Some(file) = outside("photos/samples.jsonl") else { return };
    let (mut named, mut outcomes) = (0, Vec::new());
    for line in fs::read_to_string(file).unwrap().lines() {
        let case: Sampled = serde_json::from_str(line).unwrap();
        let look = |face: &[[f32; 3]]| {
            let samples = array::from_fn(|i| Sample { rgb: face[i], ..Sample::default() });
            Look {
                faces: vec![Sighting { corners: [[0.0; 2]; 4], samples, confidence: 1.0 }],
                ..Look::default()
            }
        };
        let reading = assemble(&case.rgb.chunks(9).map(look).collect::<Vec<_>>(), &Options::default());
        let colours = reading.faces.iter().flat_map(|face| face.colours.map(Colour::letter));
        named += usize::from(colours.collect::<String>() == case.cube);
        // One of them is a solved cube in a mirror, which is the same cube.
        let truth = Painted::from_letters(&case.cube).unwrap();
        outcomes.push((
            case.id,
            judge(&reading, &if truth.is_plain() { crate::scenes::solved() } else { truth }),
        ));
    }
    println!("samples: all 54 colours right in {named}");
    assert!(named >= 19, "{named}");
    Tally::from_iter(outcomes).require("samples", 18);
}

/// Where the photos fit several cubes, only `Ambiguous` with just those cubes is right.
fn judge_case(reading: &Reading, case: &Case) -> Outcome {
    match &reading.verdict {
        Verdict::Ok(_) if case.cubes.len() > 1 => Outcome::Wrong,
        Verdict::Ambiguous(found) => {
            let is_true = |painted| case.cubes.iter().any(|cube| is_same_cube(painted, cube));
            let is_exact =
                found.len() == case.cubes.len() && found.iter().all(|found| is_true(&found.painted));
            // Mirrored photos of a lightly turned cube may fit as they are. It says so, and picks none.
            match (is_exact, reading.is_mirror_open() || !found[0].if_mirrored.is_empty()) {
                (true, _) => Outcome::Right,
                (false, true) => Outcome::Doubtful,
                (false, false) => Outcome::Wrong,
            }
        }
        _ => judge(reading, &case.cubes[0]),
    }
}

fn read_cubes(cases: &[Case], mut change: impl FnMut(RgbImage) -> RgbImage) -> Tally {
    let read = |case: &Case| {
        let looks: Vec<Look> = case.pictures().map(|picture| detect::look_harder(&change(picture))).collect();
        judge_case(&assemble(&looks, &Options::default()), case)
    };
    tallied(cases, cases.iter().map(read).map(Some).collect())
}

/// Also prints the counts of the held-out cases alone. A case without an outcome doesn't count.
fn tallied(cases: &[Case], outcomes: Vec<Option<Outcome>>) -> Tally {
    let counted = || cases.iter().zip(&outcomes).filter_map(|(case, outcome)| Some((case, (*outcome)?)));
    let named = |(case, outcome): (&Case, Outcome)| (case.id.clone(), outcome);
    println!("held out: {}", counted().filter(|(case, _)| case.is_held_out()).map(named).collect::<Tally>());
    counted().map(named).collect()
}

#[test]
fn real_cubes_are_read_and_none_wrongly() {
    let Some(cases) = photos::cases("cube") else { return };
    read_cubes(&cases, |picture| picture).require("real cubes", 37);
}

#[test]
#[ignore = "decodes and searches 228 photos once more"]
fn real_cubes_are_read_when_shrunk_turned_mirrored_dimmed_and_tinted() {
    let Some(cases) = photos::cases("cube") else { return };
    let mut rng = fastrand::Rng::with_seed(1);
    read_cubes(&cases, |picture| photos::altered(&picture, &mut rng)).require("altered cubes", 27);
}

type Room = fn(&RgbImage, &mut Dice) -> RgbImage;

#[test]
fn a_few_real_cubes_are_read_through_a_windows_veil() {
    let Some(cases) = photos::cases("cube") else { return };
    let (few, dice): (Vec<_>, _) = (cases.into_iter().step_by(4).collect(), &mut Dice::new(1));
    read_cubes(&few, |picture| rooms::veiled(&rooms::shrunk(&picture), dice)).require("veiled cubes", 7);
}

#[test]
#[ignore = "decodes and searches 228 photos three times more"]
fn real_cubes_are_read_in_bad_rooms() {
    let Some(cases) = photos::cases("cube") else { return };
    let kinds: [(&str, Room, usize); 3] = [
        ("veiled", rooms::veiled, 30),
        ("before a window", rooms::before_a_window, 30),
        ("with a sheen", rooms::with_sheen, 18),
    ];
    for (title, room, right) in kinds {
        let dice = &mut Dice::new(1);
        read_cubes(&cases, |picture| room(&rooms::shrunk(&picture), dice)).require(title, right);
    }
}

/// The profile is learnt from the photos as they are, and used on them dimmer, cooler and with fresh noise.
#[test]
#[ignore = "decodes 228 photos twice more, and searches them up to four times"]
fn a_profile_rescues_real_cubes_that_fading_or_a_tint_has_made_unreadable() {
    let Some(cases) = photos::cases("cube") else { return };
    let kinds: [(&str, Room); 2] = [
        ("faded", |photo, _| rooms::faded(photo, 0.75)),
        ("tinted", |photo, dice| rooms::tinted(photo, [0.9, 0.2, 0.5], dice)),
    ];
    let (mut unreadable, mut rescued) = (0, 0);
    for (title, spoil) in kinds {
        let dice = &mut Dice::new(1);
        let rescue = |case: &Case| {
            let photos: Vec<_> =
                case.pictures().map(|picture| spoil(&rooms::shrunk(&picture), dice)).collect();
            let later =
                photos.iter().map(|photo| detect::look_harder(&rooms::tinted(photo, [0.7, 0.75, 0.8], dice)));
            let later: Vec<Look> = later.collect();
            if judge_case(&assemble(&later, &Options::default()), case) == Outcome::Right {
                return None;
            }
            let names = array::from_fn(|face| case.faces[face][4..5].to_owned());
            let learnt =
                calibrate(&photos.iter().map(detect::look_harder).collect::<Vec<_>>(), Some(names), None);
            Some(learnt.map_or(Outcome::Missing, |learnt| {
                judge_case(
                    &assemble(&later, &Options { profile: learnt.profile, ..Options::default() }),
                    case,
                )
            }))
        };
        let outcomes: Vec<_> = cases.iter().map(rescue).collect();
        unreadable += outcomes.iter().flatten().count();
        let tally = tallied(&cases, outcomes);
        tally.require(title, 0);
        rescued += tally.count(Outcome::Right);
    }
    assert!(unreadable >= 20 && 4 * rescued >= 3 * unreadable, "{rescued} of {unreadable}");
}

/// The cases in which some labelled face is not among those that one photo alone gives.
fn misread(cases: &[Case]) -> Vec<&str> {
    let is_misread = |case: &&Case| {
        let look = detect::look(&case.pictures().next().unwrap());
        let mut named = label_look(&look, &Profile::default());
        named.truncate(case.faces.len());
        let spellings =
            named.iter().flat_map(|&face| (0..4).map(move |q| turned_grid(face, q).map(Colour::letter)));
        let spellings: Vec<String> = spellings.map(String::from_iter).collect();
        !case.faces.iter().all(|face| spellings.contains(face))
    };
    cases.iter().filter(is_misread).map(|case| case.id.as_str()).collect()
}

#[test]
fn single_faces_and_corner_views_are_named_from_one_photo() {
    for (kind, allowed) in [("face", 3), ("corner", 1)] {
        let Some(cases) = photos::cases(kind) else { return };
        let misread = misread(&cases);
        let held_out: Vec<_> = cases.iter().filter(|case| case.is_held_out()).collect();
        let right = held_out.iter().filter(|case| !misread.contains(&case.id.as_str())).count();
        println!("{kind}: {} of {} right; not {misread:?}", cases.len() - misread.len(), cases.len());
        println!("held out: {right} of {}", held_out.len());
        assert!(misread.len() <= allowed, "{misread:?}");
    }
}
