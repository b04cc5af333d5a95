//! Real photos, and samples that another scanner took from real photos.

use std::{array, fs};

use cubesight::internals::cube::{Colour, Painted, turned_grid};
use cubesight::internals::vision::assemble::{Options, Reading, Verdict, assemble};
use cubesight::internals::vision::colour::{Profile, label_look};
use cubesight::internals::vision::detect::{self, Look, Sample, Sighting};
use image::RgbImage;
use serde::Deserialize;

use crate::photos::{self, Case};
use crate::tally::{Outcome, Tally, is_same_cube, judge};
use testkit::data::outside;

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
            match (is_exact, found[0].fits_mirrored) {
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
        (case.id.clone(), judge_case(&assemble(&looks, &Options::default()), case))
    };
    cases.iter().map(read).collect()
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
    read_cubes(&cases, |picture| photos::altered(&picture, &mut rng)).require("altered cubes", 33);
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
    for (kind, allowed) in [("face", 2), ("corner", 1)] {
        let Some(cases) = photos::cases(kind) else { return };
        let misread = misread(&cases);
        println!("{kind}: {} of {} right; not {misread:?}", cases.len() - misread.len(), cases.len());
        assert!(misread.len() <= allowed, "{misread:?}");
    }
}
