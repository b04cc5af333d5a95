//! What assembling promises, tried on simulated samples.

use cubesight::internals::cube::{
    Colour, Cube, Face, Facelets, Grip, Moves, Paint, Painted, Pieces, Scheme, turned_grid,
};
use cubesight::internals::vision::assemble::fit::ViewCosts;
use cubesight::internals::vision::assemble::*;
use cubesight::internals::vision::colour::Profile;
use cubesight::internals::vision::detect::{Look, SightingId};
use testkit::studio::Studio;

fn studio(seed: u64) -> Studio {
    Studio::new(seed, 0.1)
}

fn scrambled(seed: u64) -> Painted {
    Scheme::USUAL.paint(&Cube::random(seed).facelets())
}

fn turned(moves: &str) -> Painted {
    Scheme::USUAL.paint(&Facelets::SOLVED).after(&moves.parse::<Moves>().unwrap())
}

fn upright(cube: &Painted, seed: u64) -> Vec<Look> {
    let mut studio = studio(seed);
    Face::ALL.map(|face| studio.face(cube, face, 0)).to_vec()
}

fn read(looks: &[Look]) -> Verdict {
    assemble(looks, &Options::default()).verdict
}

#[track_caller]
fn ok(verdict: Verdict) -> FoundCube {
    let Verdict::Ok(found) = verdict else { panic!("{verdict:?}") };
    found
}

#[test]
fn faces_come_in_any_order_and_any_way_up() {
    for seed in 0..4 {
        let found = ok(read(&studio(seed).scan(&scrambled(seed))));
        assert_eq!((found.painted, found.mirrored), (scrambled(seed), false), "seed {seed}");
    }
}

#[test]
fn placements_lead_from_each_sighting_to_its_stickers_in_a_mirror_too() {
    let (cube, mut studio) = (scrambled(1), studio(1));
    let shown = [0, 1, 2, 3, 4, 5, 2].map(|i| (Face::ALL[i], 3 * i + 1));
    let looks = shown.map(|(face, quarters)| studio.face(&cube.mirrored(), face, quarters));
    let found = ok(read(&looks));
    assert_eq!((found.painted, found.mirrored, found.placements.len()), (cube, true, 7));
    for (placement, (face, quarters)) in found.placements.iter().zip(shown) {
        let colours = std::array::from_fn(|i| cube[found.sticker(placement, i)]);
        assert_eq!(colours, turned_grid(cube.mirrored().face(face), quarters));
    }
}

#[test]
fn the_japanese_scheme_and_odd_ones_are_found() {
    let odd = Scheme([0, 1, 2, 4, 3, 5].map(|i| Colour::ALL[i]));
    for scheme in [Scheme::JAPANESE, odd] {
        let cube = scheme.paint(&Cube::random(2).facelets());
        assert_eq!(ok(read(&studio(2).scan(&cube))).painted, cube);
    }
}

#[test]
fn ruling_out_a_mirror_gives_the_cube_as_seen_and_exchanges_no_colours() {
    let cube = scrambled(3).mirrored();
    let options = Options { mirror: Some(false), ..Options::default() };
    assert_eq!(ok(assemble(&studio(3).scan(&cube), &options).verdict).painted, cube);
}

#[test]
fn a_solved_cube_has_the_profiles_scheme_or_else_the_usual_one() {
    let looks = studio(4).scan(&turned(""));
    let found = ok(read(&looks));
    assert_eq!((found.painted, found.mirrored), (turned(""), false));
    let profile = Profile { scheme: Some(Scheme::JAPANESE), ..Profile::default() };
    let found = ok(assemble(&looks, &Options { profile, ..Options::default() }).verdict);
    assert_eq!(found.painted.scheme(), Scheme::JAPANESE);
}

#[test]
fn each_impossible_orbit_is_read_as_it_is() {
    for orbit in 1..12u8 {
        let pieces = Pieces::random(
            &mut fastrand::Rng::with_seed(orbit.into()),
            orbit % 3,
            orbit / 3 % 2 == 1,
            orbit >= 6,
        );
        let cube = Scheme::USUAL.paint(&pieces.facelets());
        let verdict = read(&studio(orbit.into()).scan(&cube));
        assert!(
            matches!(&verdict, Verdict::Impossible(found) if found.painted == cube),
            "orbit {orbit}: {verdict:?}"
        );
    }
}

#[test]
fn exchanged_centre_caps_are_impossible_but_one_logo_is_no_matter() {
    let mut cube = scrambled(5);
    cube[Face::U as usize * 9 + 4] = Colour::Blue;
    assert_eq!(ok(read(&studio(5).scan(&cube))).painted, scrambled(5));
    cube[Face::B as usize * 9 + 4] = Colour::White;
    let verdict = read(&studio(5).scan(&cube));
    assert!(matches!(&verdict, Verdict::Impossible(found) if found.painted == cube), "{verdict:?}");
}

#[test]
fn one_question_settles_a_light_scramble() {
    let cube = turned("R");
    let Verdict::Ambiguous(candidates) = read(&studio(6).scan(&cube)) else { panic!("not ambiguous") };
    assert!(candidates.iter().all(|found| found.painted.cube().is_some()));
    assert_eq!(candidates.iter().filter(|found| found.painted == cube).count(), 1);
    let question = question(&candidates, &Paint::default()).unwrap();
    assert_eq!(question.answers.len(), candidates.len(), "{question:?}");
}

#[test]
fn the_order_or_a_corner_view_settles_a_light_scramble() {
    let cube = turned("R");
    let mut looks = upright(&cube, 7);
    let options = Options { order: Some(Face::ALL), ..Options::default() };
    assert_eq!(ok(assemble(&looks, &options).verdict).painted, cube);
    looks.push(studio(7).corner(&cube, Grip::AS_IS));
    assert_eq!(ok(read(&looks)).painted, cube);
}

#[test]
fn a_wrong_order_is_ignored_and_said_to_be() {
    let options = Options { order: Some(Face::ALL), ..Options::default() };
    let found = ok(assemble(&studio(8).scan(&scrambled(8)), &options).verdict);
    assert_eq!((found.painted, found.against_order), (scrambled(8), true));
}

#[test]
fn two_corner_views_are_a_whole_scan() {
    for cube in [scrambled(9), turned("F2 U'"), turned("")] {
        assert_eq!(ok(read(&studio(9).corners(&cube))).painted, cube);
    }
    assert_eq!(ok(read(&studio(9).corners(&turned("R").mirrored()))).painted, turned("R"));
}

#[test]
fn one_face_twice_leaves_another_missing() {
    let mut looks = upright(&scrambled(10), 10);
    looks[5] = studio(10).face(&scrambled(10), Face::R, 1);
    let reading = assemble(&looks, &Options::default());
    assert_eq!(reading.verdict, Verdict::Missing { centres: vec![Colour::Blue] });
    assert_eq!(reading.faces[1].sightings, [1, 5].map(SightingId::main_face));
    assert_eq!(read(&[]), Verdict::Missing { centres: Colour::ALL.to_vec() });
}

#[test]
fn faces_of_two_cubes_make_none_and_a_stranger_among_seven_is_named() {
    let (own, other) = (upright(&scrambled(11), 11), upright(&scrambled(12), 11));
    let verdict = read(&[&own[..4], &other[4..]].concat());
    assert!(matches!(verdict, Verdict::Doubtful { why: Doubt::Mismatch, .. }), "{verdict:?}");
    let reading = assemble(&[&other[2..3], &own[..]].concat(), &Options::default());
    assert!(
        matches!(reading.verdict, Verdict::Doubtful { why: Doubt::Stranger, .. }),
        "{:?}",
        reading.verdict
    );
    assert_eq!(reading.strays, [SightingId::main_face(0)]);
}

#[test]
fn a_later_picture_of_a_turned_layer_undoes_the_scan() {
    let mut looks = upright(&scrambled(13), 13);
    looks.push(studio(13).face(&scrambled(13).after(&"U".parse::<Moves>().unwrap()), Face::F, 0));
    assert_eq!(read(&looks), Verdict::Doubtful { faces: vec![2, 1, 4, 5], why: Doubt::Turned });
}

#[test]
fn a_plainly_wrong_sticker_is_doubted_until_it_is_corrected() {
    let (cube, mut misread) = (scrambled(14), scrambled(14));
    misread[19] = if cube[19] == Colour::Blue { Colour::Yellow } else { Colour::Blue };
    let looks = upright(&misread, 14);
    let sticker = Overruled {
        sighting: SightingId::main_face(2),
        cell: 1,
        looks: misread[19],
        taken_as: cube[19],
        centre: Colour::Green,
    };
    assert_eq!(read(&looks), Verdict::Doubtful { faces: vec![2], why: Doubt::Overruled(sticker) });
    let options = Options {
        pinned: vec![Pin { look: 2, face: 0, sticker: 1, colour: cube[19] }],
        ..Options::default()
    };
    assert_eq!(ok(assemble(&looks, &options).verdict).painted, cube);
}

#[test]
fn a_covered_sticker_follows_from_the_others() {
    let mut looks = upright(&scrambled(15), 15);
    looks[3].faces[0].samples[6] = cubesight::internals::vision::detect::Sample {
        rgb: [190.0, 135.0, 115.0],
        hidden: 0.9,
        ..Default::default()
    };
    assert_eq!(ok(read(&looks)).painted, scrambled(15));
}

#[test]
fn colours_that_look_the_same_are_never_guessed() {
    let mut studio = studio(16);
    studio.shades[Colour::Orange as usize] = studio.shades[Colour::Red as usize];
    let verdict = read(&studio.scan(&scrambled(16)));
    assert!(
        matches!(verdict, Verdict::Doubtful { why: Doubt::Alike(Colour::Red, Colour::Orange), .. }),
        "{verdict:?}"
    );
}

#[test]
fn nonsense_samples_are_unsure() {
    let mut looks = upright(&scrambled(17), 17);
    for value in [f32::NAN, f32::INFINITY, -1.0] {
        for (i, look) in looks.iter_mut().enumerate() {
            look.faces[0].samples[..=i].fill(cubesight::internals::vision::detect::Sample {
                rgb: [value; 3],
                spread: value,
                glare: value,
                hidden: value,
            });
        }
        assert!(assemble(&looks, &Options::default()).failure().is_some());
    }
}

/// A studio whose cube has black for orange, and the names of its U R F D L B centres.
fn with_black(seed: u64) -> (Studio, [String; 6]) {
    let mut studio = studio(seed);
    studio.shades[Colour::Orange as usize] = [0.015; 3];
    (studio, ["White", "r", "green", "yellow", "Black", "blue"].map(String::from))
}

#[test]
fn unusual_colours_are_learnt_from_a_solved_or_a_scrambled_cube() {
    for shown in [turned(""), scrambled(18)] {
        let (mut studio, names) = with_black(18);
        let profile = calibrate(&Face::ALL.map(|face| studio.face(&shown, face, 1)), Some(names), None)
            .unwrap()
            .profile;
        assert_eq!(profile.scheme, (!shown.is_plain()).then_some(Scheme::USUAL));
        let reading = assemble(&studio.scan(&scrambled(19)), &Options { profile, ..Options::default() });
        assert_eq!(reading.profile.paint().name(Colour::Orange).to_string(), "black");
        assert_eq!(ok(reading.verdict).painted, scrambled(19));
    }
}

#[test]
fn names_that_look_exchanged_are_kept_with_a_warning() {
    let names = ["white", "orange", "green", "yellow", "red", "blue"].map(String::from);
    let Calibration { profile, notes, .. } =
        calibrate(&upright(&scrambled(20), 20), Some(names), None).unwrap();
    assert!(notes[0].to_string().contains("the other way round"));
    assert!(profile.cluster(Colour::Red).rgb[1] > profile.cluster(Colour::Orange).rgb[1]);
}

#[test]
fn a_profile_of_another_cube_and_room_spoils_nothing() {
    let (mut other, names) = with_black(21);
    let cube = Scheme::JAPANESE.paint(&Cube::random(21).facelets());
    let order = [Face::U, Face::R, Face::F, Face::B, Face::L, Face::D];
    let profile =
        calibrate(&order.map(|face| other.face(&cube, face, 0)), Some(names), None).unwrap().profile;
    assert_eq!(profile.scheme, Some(Scheme::JAPANESE));
    let reading = assemble(&studio(22).scan(&scrambled(22)), &Options { profile, ..Options::default() });
    assert_eq!(reading.profile.paint(), Paint::default());
    assert_eq!(ok(reading.verdict).painted, scrambled(22));
}

#[test]
fn a_view_fits_its_own_cube_and_not_one_that_is_a_turn_away() {
    let (cube, mut studio) = (scrambled(23), studio(23));
    let profile = assemble(&studio.scan(&cube), &Options::default()).profile;
    for grip in Grip::all().step_by(5) {
        let costs = ViewCosts::new(&studio.corner(&cube, grip), &profile);
        assert!(costs.fit(&cube, grip, false) < 2.0);
        assert_eq!(
            costs.costs(0).map(cubesight::internals::vision::colour::cheapest),
            cube.held(grip).face(Face::F)
        );
        assert!(costs.fit(&cube.after(&"D".parse::<Moves>().unwrap()), grip, false) > 5.0);
    }
}
