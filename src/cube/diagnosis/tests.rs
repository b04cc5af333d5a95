//! Cures cure, slips are found, and nothing impossible passes.

use super::*;
use crate::cube::{Cube, Facelets, Grip, Moves, Piece, Pieces, Scheme, turned_grid};

fn after(moves: &str) -> Painted {
    Scheme::USUAL.paint(&Facelets::SOLVED).after(&moves.parse::<Moves>().unwrap())
}

fn random(seed: u64) -> Painted {
    let scheme = if seed.is_multiple_of(3) { Scheme::JAPANESE } else { Scheme::USUAL };
    scheme.paint(&Cube::random(seed).facelets()).held(Grip::all().nth(seed as usize % 24).unwrap())
}

fn diagnosis(painted: &Painted) -> Diagnosis {
    diagnose(painted, &Paint::default(), &[])
}

fn messages(painted: &Painted) -> Vec<String> {
    diagnosis(painted).faults.into_iter().map(|fault| fault.to_string()).collect()
}

#[track_caller]
fn assert_suggests(read: &Painted, truth: &Painted) {
    let found = diagnosis(read);
    assert!(
        found.corrections.iter().any(|correction| correction.painted == *truth),
        "{}: {found:?}",
        read.letters()
    );
    assert!(found.corrections.iter().all(|correction| correction.painted.cube().is_some()));
    assert_eq!(found.mended, None);
}

/// Solvability by the book, from stickers alone and with none of the validator's code.
fn is_really_solvable(painted: &Painted) -> bool {
    let solved = painted.scheme().paint(&Facelets::SOLVED);
    let shows = |cube: &Painted, slot: Piece| slot.stickers().iter().map(|&at| cube[at]).collect::<Vec<_>>();
    let (mut homes, mut sixths) = (Vec::new(), [0, 0]);
    for slot in Piece::all() {
        let mut seen = shows(painted, slot);
        let found = (0..seen.len()).find_map(|turn| {
            seen.rotate_left(1);
            Some((Piece::all().find(|&home| shows(&solved, home) == seen)?, turn + 1))
        });
        let Some((home, turn)) = found.filter(|(home, _)| !homes.contains(home)) else { return false };
        sixths[seen.len() - 2] += turn * 6 / seen.len();
        homes.push(home);
    }
    let inversions = (0..20).flat_map(|i| (0..i).map(move |j| (j, i))).filter(|&(j, i)| homes[j] > homes[i]);
    sixths.map(|sum| sum % 6) == [0, 0] && inversions.count() % 2 == 0
}

#[test]
fn a_solvable_cube_has_no_diagnosis() {
    let found = diagnosis(&random(1));
    assert!(found.faults.is_empty() && found.marked.is_empty() && found.advice().is_empty());
}

#[test]
fn the_cures_make_a_cube_of_every_orbit_solvable() {
    let mut rng = fastrand::Rng::with_seed(1);
    for orbit in (1..12).cycle().take(1100) {
        let facelets = Pieces::random(&mut rng, orbit % 3, orbit / 3 % 2 == 1, orbit >= 6).facelets();
        let broken = Scheme::USUAL.paint(&facelets);
        let found = diagnosis(&broken);
        let mended = found.mended.unwrap();
        assert!(is_really_solvable(&mended), "{facelets}");
        let by_caps = [Some(mended), found.recapped]
            .into_iter()
            .flatten()
            .find(|cube| cube.scheme() != broken.scheme());
        assert_eq!(by_caps.as_ref().map(is_really_solvable), (orbit >= 6).then_some(true), "{facelets}");
        assert!((0..54).all(|at| mended[at] == broken[at] || found.marked.contains(&at)), "{facelets}");
    }
}

#[test]
fn every_cure_takes_away_its_fault_and_no_other() {
    let mut rng = fastrand::Rng::with_seed(2);
    for twist in [1, 2, 1, 2] {
        let broken = Scheme::USUAL.paint(&Pieces::random(&mut rng, twist, true, true).facelets());
        let faults = validate::faults(&broken.as_faces());
        for fault in &faults {
            let others: Vec<Fault> = faults.iter().filter(|&other| other != fault).cloned().collect();
            for cure in Cure::all_for(fault) {
                assert_eq!(validate::faults(&cure.applied(&broken).as_faces()), others, "{cure:?}");
            }
        }
    }
}

#[test]
fn on_an_orderly_cube_the_piece_that_looks_wrong_is_cured() {
    let faults =
        [Fault::Twist { clockwise: true }, Fault::Twist { clockwise: false }, Fault::Flip, Fault::Parity];
    for damage in faults.iter().flat_map(Cure::all_for) {
        assert_eq!(diagnosis(&damage.applied(&after(""))).mended, Some(after("")), "{damage:?}");
    }
    for damage in faults[..3].iter().flat_map(Cure::all_for) {
        let turned = damage.applied(&after("")).after(&"U".parse::<Moves>().unwrap());
        assert_eq!(diagnosis(&turned).mended, Some(after("U")), "{damage:?}");
    }
}

#[test]
fn cures_name_pieces_by_colour_and_place() {
    let cure_of =
        |damage: Cure| messages(&damage.applied(&after("")))[0].split_once(". ").unwrap().1.to_owned();
    assert_eq!(
        cure_of(Cure::Turn(Piece::Corner(0), 1)),
        "Twist the green-white-red corner, top front right, a third of a turn counterclockwise, so that it \
         has white on top."
    );
    assert_eq!(
        cure_of(Cure::Turn(Piece::Edge(10), 1)),
        "Take out the orange-blue edge, rear left, and put it back the other way round, with blue at the rear."
    );
    assert_eq!(
        cure_of(Cure::Exchange(Piece::Edge(1), Piece::Edge(5), 0)),
        "Exchange the yellow-green edge, top front, and the white-green edge, bottom front, so that the first \
         has yellow at the bottom and the second has white on top. Or, if the centre caps come off, move four \
         of them instead: put orange on top, white on the right, red at the bottom and yellow on the left."
    );
    assert_eq!(
        cure_of(Cure::Caps("M".parse::<Moves>().unwrap()[0])),
        "Here moving four centre caps does as well: put white on top, green in front, yellow at the bottom and \
         blue at the rear."
    );
}

#[test]
fn no_wrong_sticker_or_exchange_is_accepted_unless_really_solvable() {
    let mut accepted = 0;
    for truth in (0..6).map(random).chain([after(""), after("R U")]) {
        let changes = (0..54).flat_map(|at| Colour::ALL.map(|colour| [(at, colour); 2]));
        let exchanges = (0..54).flat_map(|a| (0..a).map(move |b| [(a, truth[b]), (b, truth[a])]));
        for change in changes.chain(exchanges) {
            let mut read = truth;
            change.into_iter().for_each(|(at, colour)| read[at] = colour);
            assert_eq!(read.cube().is_some(), is_really_solvable(&read), "{}", read.letters());
            accepted += usize::from(read.cube().is_some());
        }
    }
    assert!(accepted >= 8 * (54 + 6 * 36), "changes that change nothing must pass");
}

#[test]
fn every_single_wrong_sticker_is_found_and_marked() {
    for (seed, at) in (0..).zip((0..54).cycle().take(270)) {
        let truth = random(seed);
        let mut read = truth;
        read[at] = Colour::ALL[(truth[at] as usize + 1 + seed as usize / 54) % 6];
        assert_suggests(&read, &truth);
        assert!(diagnosis(&read).marked.contains(&at));
    }
}

#[test]
fn an_exchange_that_breaks_pieces_is_found() {
    let mut rng = fastrand::Rng::with_seed(3);
    for truth in (0..300).map(random) {
        let mut read = truth;
        read.0.swap(rng.usize(..54), rng.usize(..54));
        if validate::real_pieces(&read.as_faces()).is_none() {
            assert_suggests(&read, &truth);
        }
    }
}

#[test]
fn turned_mirrored_and_mixed_up_faces_are_found() {
    for (seed, face) in (0..36).zip(Face::ALL.into_iter().cycle()) {
        let truth = random(seed);
        let with = |faces: &[Face], change: &dyn Fn(Face) -> [Colour; 9]| {
            let mut read = truth;
            faces.iter().for_each(|&face| read.set_face(face, change(face)));
            read
        };
        let turned = |face| turned_grid(truth.face(face), 1 + seed as usize / 12);
        let mirrored = |face| [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|i| truth.face(face)[i]);
        let pair = [face, face.opposite()];
        assert_suggests(&with(&[face], &turned), &truth);
        assert_suggests(&with(&pair, &turned), &truth);
        assert_suggests(&with(&[face], &mirrored), &truth);
        assert_suggests(&with(&Face::ALL, &mirrored), &truth);
        assert_suggests(&with(&pair, &|face| truth.face(face.opposite())), &truth);
    }
}

#[test]
fn a_doubtful_sticker_is_suspected_first() {
    let mut read = Scheme::USUAL.paint(&Cube::random(4).facelets());
    read.0.swap(Face::R.centre(), Face::L.centre());
    let first =
        |suspects: &[usize]| diagnose(&read, &Paint::default(), suspects).corrections[0].stickers.clone();
    assert_eq!(first(&[]), [Face::R.centre(), Face::L.centre()]);
    assert_eq!(first(&[Face::B.centre()]), [Face::F.centre(), Face::B.centre()]);
}

#[test]
fn faults_of_a_misread_cube_say_what_and_where() {
    let mut read = after("");
    read[8] = Colour::Orange;
    let expected = [
        "There are 8 white stickers instead of 9.",
        "There are 10 orange stickers instead of 9.",
        "The orange-red-green corner, top front right, can't exist: orange and red belong on opposite faces.",
    ];
    assert_eq!(messages(&read), expected);
    let question =
        "Is row 3, column 3 of the top face white rather than orange? Then the cube can be solved.";
    assert_eq!(diagnosis(&read).advice()[0].to_string(), question);
}
