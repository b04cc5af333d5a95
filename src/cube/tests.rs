//! The model against the laws of the cube group and against published facts.

use std::collections::HashSet;

use super::*;

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// A cube whose stickers all differ, on which no two effects look alike.
fn numbered() -> Stickers<usize> {
    Stickers::from_fn(|sticker| sticker)
}

fn random_moves(seed: u64, count: usize) -> Moves {
    let (mut rng, all) = (fastrand::Rng::with_seed(seed), Vec::from_iter(Move::all()));
    (0..count).map(|_| all[rng.usize(..all.len())]).collect()
}

#[test]
fn turns_give_the_published_facelet_strings() {
    let published = [
        ("R", "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"),
        ("U", "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB"),
        (
            "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
            "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB",
        ),
    ];
    for (text, facelets) in published {
        assert_eq!(Cube::SOLVED.after(&moves(text)).to_string(), facelets, "{text}");
    }
}

#[test]
fn the_numbers_of_positions_near_solved_are_the_published_ones() {
    let (mut seen, mut layer) = (HashSet::from([Cube::SOLVED]), vec![Cube::SOLVED]);
    for count in [18, 243, 3240, 43239] {
        let next = layer.iter().flat_map(|cube| Move::FACE_TURNS.map(|turn| cube.after(&[turn])));
        layer = next.filter(|&cube| seen.insert(cube)).collect();
        assert_eq!(layer.len(), count);
    }
}

#[test]
fn sequences_have_their_published_orders() {
    for (text, order) in
        [("R", 4), ("R2 U2", 6), ("R U R' U'", 6), ("R U'", 63), ("R U", 105), ("R U2 D' B D'", 1260)]
    {
        let sequence = moves(text);
        let powers = std::iter::successors(Some(Cube::SOLVED), |cube| Some(cube.after(&sequence)));
        assert_eq!(powers.skip(1).position(|cube| cube.is_solved()), Some(order - 1), "{text}");
    }
}

#[test]
fn slices_wide_turns_and_rotations_are_made_of_their_layers() {
    let identities =
        [("x", "R M' L'"), ("y", "U E' D'"), ("z", "F S B'"), ("r", "R M'"), ("d", "D E"), ("b", "B S'")];
    for (whole, parts) in identities {
        assert_eq!(numbered().after(&moves(whole)), numbered().after(&moves(parts)), "{whole}");
    }
    assert_eq!(Move::all().map(|turn| numbered().after(&[turn])).collect::<HashSet<_>>().len(), 54);
    assert_eq!(moves("R M x r2").length(), 4);
}

#[test]
fn pieces_form_a_group() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let [a, b, c] = [0, 1, 2].map(|twist| Pieces::random(&mut rng, twist, twist == 1, twist == 2));
        assert_eq!(a.then(&b).then(&c), a.then(&b.then(&c)));
        assert_eq!([b.then(&Pieces::SOLVED), Pieces::SOLVED.then(&b)], [b; 2]);
        assert_eq!([c.then(&c.inverse()), c.inverse().then(&c)], [Pieces::SOLVED; 2]);
        assert_eq!(Pieces::read(&b.facelets().0), Some(b));
    }
}

#[test]
fn pieces_and_stickers_turn_alike() {
    for seed in 0..200 {
        let (cube, sequence) = (Cube::random(seed), random_moves(seed, 12));
        let turns = sequence.as_face_turns();
        assert_eq!(cube.after(&turns).facelets().0, cube.facelets().0.after(&turns), "{turns}");
        assert_eq!(cube.after(&sequence).after(&sequence.inverse()), cube, "{sequence}");
        let regripped = numbered().after(&turns).held(Grip::after_moves(&sequence));
        assert_eq!(regripped, numbered().after(&sequence), "{sequence}");
    }
}

#[test]
fn merging_keeps_the_effect_and_leaves_nothing_to_merge() {
    assert_eq!(moves("R L R' U U2 F F' U M x M").merged(), moves("L M2 x"));
    for sequence in (0..200).map(|seed| random_moves(seed, 40)) {
        let merged = sequence.merged();
        assert_eq!(numbered().after(&merged), numbered().after(&sequence), "{sequence}");
        assert_eq!(merged.merged(), merged, "{sequence}");
    }
}

#[test]
fn holdings_are_the_24_rotations() {
    assert_eq!(Grip::all().map(|grip| numbered().held(grip)).collect::<HashSet<_>>().len(), 24);
    assert_eq!(Grip::with(Face::U, Face::D), None);
    for grip in Grip::all() {
        assert!(grip.rotations().len() <= 2);
        assert_eq!(numbered().after(grip.rotations()), numbered().held(grip));
        assert_eq!(grip.then(grip.inverse()), Grip::AS_IS);
        assert_eq!(Scheme::JAPANESE.regrip_to(Scheme::JAPANESE.held(grip)), Some(grip));
        assert_eq!(Scheme::USUAL.regrip_to(Scheme::JAPANESE.held(grip)), None);
        for next in Grip::all() {
            assert_eq!(numbered().held(grip).held(next), numbered().held(grip.then(next)));
        }
        for turn in Move::all() {
            assert_eq!(
                numbered().after(&[turn]).held(grip),
                numbered().held(grip).after(&[grip.rename(turn)])
            );
        }
    }
}

#[test]
fn a_mirror_shows_the_mirrored_moves() {
    let mirrored = numbered().after(&moves("R U F' D2 B")).mirrored();
    assert_eq!(mirrored, numbered().mirrored().after(&moves("L' U' F D2 B'")));
}

#[test]
fn a_face_turn_turns_its_grid_and_carries_its_neighbours_clockwise() {
    for face in Face::ALL {
        let turned = numbered().after(&[Move::turn(face, 1)]);
        assert_eq!(turned.face(face), turned_grid(numbered().face(face), 1));
        for side in 0..4 {
            let (from, to) = (geometry::neighbour(face, side), geometry::neighbour(face, side + 1));
            assert_eq!(
                turned.face(to).iter().filter(|&&sticker| Face::of_sticker(sticker) == from).count(),
                3
            );
        }
    }
}

#[test]
fn random_cubes_put_each_piece_everywhere_equally_often() {
    let mut counts = [[0.0f64; 24]; 20];
    for seed in 0..12_000 {
        let Pieces { corners, twists, edges, flips } = *Cube::random(seed).pieces();
        (0..8).for_each(|slot| counts[slot][usize::from(3 * corners[slot] + twists[slot])] += 1.0);
        (0..12).for_each(|slot| counts[8 + slot][usize::from(2 * edges[slot] + flips[slot])] += 1.0);
    }
    for (slot, counts) in counts.iter().enumerate() {
        let chi_squared: f64 = counts.iter().map(|count| (count - 500.0).powi(2) / 500.0).sum();
        // With 23 degrees of freedom, chance exceeds this once in 10,000 times.
        assert!(chi_squared < 57.1, "slot {slot}: {chi_squared}");
    }
}

#[test]
fn a_facelet_string_reads_back_or_says_why_not() {
    let facelets = Cube::random(1).facelets();
    assert_eq!(facelets.to_string().parse(), Ok(facelets));
    assert_eq!("URF".parse::<Facelets>(), Err(FaceletsError::Length(3)));
    assert_eq!("UW".parse::<Facelets>(), Err(FaceletsError::Letter('W')));
}
