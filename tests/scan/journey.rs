//! From the start screen to the guide: checking, painting and curing a cube, and leaving at any point.

use cubesight::internals::cube::{CORNER_STICKERS, Colour, Grip, Painted, Pieces, Scheme};
use cubesight::internals::session::draft::Draft;
use cubesight::internals::session::guide::Manner;
use cubesight::internals::session::scan::ScanSettings;
use cubesight::internals::session::scene::{Body, Cure, Key, Turn};
use cubesight::internals::session::start::{Survey, Unfinished};
use cubesight::internals::session::{CameraRole, Effect, Event, Milestone, Session, Watching, Wishes};
use cubesight::{Face, Moves};
use testkit::render::{Dice, Difficulty, Pose, Setting};

use crate::sitting::Sitting;
use crate::{is_same_cube, scrambled, six_ways, well_scrambled};

impl Sitting {
    fn at_start(left: Option<Unfinished>) -> Sitting {
        let settings = ScanSettings {
            takes_frames: true,
            attended: true,
            reviews: true,
            keeps_grip: true,
            ..ScanSettings::default()
        };
        let guide =
            Some(Manner { attended: true, asks_if_ready: true, stays_at_end: true, ..Manner::default() });
        let wishes = Wishes { guide, camera: CameraRole::Watches, offers_another: true, ..Wishes::default() };
        let mut sitting = Sitting::at(Session::starting(settings, wishes));
        let unfinished = left.into_iter().map(|left| (left, Watching::default())).collect();
        let cameras = vec!["Built in".to_owned(), "Desk".to_owned()];
        sitting.step(Event::Surveyed(Box::new(Survey { unfinished, cameras, ..Survey::default() })));
        sitting
    }

    /// Quits, starts again and carries on.
    fn interrupted(mut self) -> Sitting {
        self.key(Key::Quit);
        assert!(self.session.is_over());
        let mut next = Sitting::at_start(self.kept);
        next.press("c");
        next
    }

    fn reviewing(cube: Painted, setting: Setting) -> Sitting {
        let mut sitting = Sitting::at_start(None);
        sitting.setting = setting;
        sitting.press("s");
        six_ways(cube).into_iter().for_each(|held| drop(sitting.show(held)));
        assert!(matches!(sitting.body(), Body::Sheet(_)), "{}", sitting.said);
        sitting
    }

    fn curing(cube: Painted) -> Sitting {
        let mut sitting = Sitting::reviewing(cube, Setting::default());
        sitting.key(Key::Enter);
        sitting
    }

    fn key(&mut self, key: Key) -> Vec<Effect> {
        self.step(Event::Key(key))
    }

    fn body(&self) -> Body {
        self.session.scene().unwrap().body
    }

    fn cure(&self) -> Cure {
        let Body::Cure(cure) = self.body() else { panic!("no cure is shown after:\n{}", self.said) };
        cure
    }

    /// Holds a face out for long enough to be checked.
    fn hold_out(&mut self, cube: Painted, face: Face) {
        self.put_the_cube_down();
        self.show_at(six_ways(cube)[face as usize], Pose::default(), 40);
    }

    fn is_guiding(&self, cube: &Painted) -> bool {
        matches!(self.body(), Body::Turn(turn) if is_same_cube(&turn.cube, cube))
    }

    /// Gives the next so many stickers that are asked for.
    fn paint(&mut self, cube: &Painted, count: usize) {
        (0..count).for_each(|_| drop(self.key(Key::of_colour(cube[self.net().cursor.unwrap()]))));
    }
}

fn twisted(mut cube: Painted, corner: usize) -> Painted {
    let [a, b, c] = CORNER_STICKERS[corner];
    (cube[a], cube[b], cube[c]) = (cube[c], cube[a], cube[b]);
    cube
}

#[test]
fn the_start_screen_is_read_out_and_works_by_letters_and_by_arrows() {
    let mut sitting = Sitting::at_start(None);
    assert!(
        sitting.said.contains("S: Solve my cube.") && !sitting.said.contains("Carry on"),
        "{}",
        sitting.said
    );
    assert!(!sitting.session.wants_frames());
    let cameras: Vec<_> = (0..3).flat_map(|_| sitting.key(Key::Char('w'))).collect();
    let cameras =
        cameras.iter().filter_map(|effect| if let Effect::UseCamera(it) = effect { Some(*it) } else { None });
    assert!(cameras.eq([Some(0), Some(1), None]) && sitting.said.contains("In use: Desk."));
    sitting.key(Key::Down);
    assert!(sitting.key(Key::Enter).iter().any(|effect| matches!(effect, Effect::Speak(true))));
    // Past the language, and round to the first line.
    sitting.key(Key::Down);
    sitting.key(Key::Down);
    sitting.key(Key::Enter);
    assert!(sitting.session.wants_frames() && sitting.headline().contains("any face"));
    assert!(sitting.key(Key::Escape).iter().any(|effect| matches!(effect, Effect::Survey)));
}

#[test]
fn the_picture_of_how_to_turn_the_cube_leads_to_all_six_faces() {
    for grip in Grip::all().step_by(5) {
        let (mut sitting, mut held) = (Sitting::at_start(None), well_scrambled().held(grip));
        sitting.press("s");
        for shown in 1..=6 {
            // The camera is across from the holder.
            sitting.show(six_ways(held)[Face::B as usize]);
            let way = sitting.net().way.unwrap();
            assert_eq!(way.centres.len(), 6 - shown);
            held = held.after(way.rotation.as_slice());
        }
    }
}

#[test]
fn the_cube_is_shown_for_a_moment_and_needs_no_free_hand() {
    let mut sitting = Sitting::reviewing(well_scrambled(), Setting::default());
    assert_eq!(sitting.net().stickers, well_scrambled().map(Some));
    sitting.wait(8);
    assert!(sitting.is_guiding(&well_scrambled()) && sitting.said.contains("Ready?"), "{}", sitting.said);
}

#[test]
fn correcting_begins_on_the_face_in_view_or_at_a_click_and_shows_no_mirror_image() {
    let mut sitting = Sitting::at_start(None);
    sitting.press("s");
    [0, 5, 1].into_iter().for_each(|face| drop(sitting.show(six_ways(well_scrambled())[face])));
    sitting.press("c");
    let cursor = sitting.net().cursor.unwrap();
    assert!(cursor / 9 == Face::R as usize && cursor % 9 != 4);
    assert!(matches!(sitting.body(), Body::Sheet(_)) && sitting.session.scene().unwrap().marks.is_empty());
    sitting.key(Key::Escape);
    sitting.key(Key::Sticker(2));
    assert_eq!(sitting.net().cursor, Some(2));
    sitting.key(Key::of_colour(Colour::Blue));
    assert_eq!(sitting.interrupted().net().stickers[2], Some(Colour::Blue));
}

#[test]
fn a_cube_is_painted_in_48_keys_and_a_wrong_sticker_is_pointed_out() {
    let (mut sitting, cube) = (Sitting::at_start(None), well_scrambled());
    sitting.press("p");
    assert!(sitting.said.contains("white centre on top and the green centre facing you"), "{}", sitting.said);
    sitting.paint(&cube, 20);
    let mut sitting = sitting.interrupted();
    sitting.key(Key::Backspace);
    sitting.paint(&cube, 29);
    assert!(sitting.detail().contains("The cube is whole"), "{}", sitting.detail());

    sitting.key(Key::Sticker(20));
    sitting.key(Key::of_colour(Colour::Blue));
    sitting.key(Key::Enter);
    assert!(sitting.net().marked.contains(&20) && sitting.detail().contains("No real cube"));
    sitting.paint(&cube, 1);
    sitting.key(Key::Enter);
    assert!(sitting.is_guiding(&cube) && !sitting.session.wants_frames());
}

#[test]
fn a_twisted_corner_is_cured_in_the_grip_in_hand_however_long_that_takes() {
    let cube = twisted(well_scrambled(), 5);
    let mut sitting = Sitting::reviewing(cube, Setting::default());
    let held = cube.held(Grip::with(Face::R, Face::D).unwrap());
    sitting.show(six_ways(held)[Face::B as usize]);
    sitting.key(Key::Enter);
    let Cure { before, after, .. } = sitting.cure();
    assert!(before == held && after.cube().is_some());
    assert!(sitting.detail().contains("red centre on top"), "{}", sitting.detail());

    sitting.wait(90);
    Face::ALL.into_iter().for_each(|face| sitting.hold_out(before, face));
    assert_eq!(sitting.cure().before, before);
    sitting.hold_out(after, Face::U);
    assert!(sitting.is_guiding(&after), "{}", sitting.said);
}

#[test]
fn a_twist_the_wrong_way_or_of_another_corner_is_seen_for_what_it_is() {
    let mut sitting = Sitting::curing(twisted(well_scrambled(), 0));
    let Cure { before, after, .. } = sitting.cure();
    let wrong =
        [twisted(before, 0), twisted(twisted(before, 0), 0)].into_iter().find(|&cube| cube != after).unwrap();
    sitting.hold_out(wrong, Face::U);
    assert!(sitting.said.contains("isn't right yet") && sitting.cure().after == after, "{}", sitting.said);

    let elsewhere = [twisted(wrong, 2), twisted(twisted(wrong, 2), 2)];
    let elsewhere = elsewhere.into_iter().find(|cube| cube.cube().is_some()).unwrap();
    sitting.hold_out(elsewhere, Face::U);
    assert!(sitting.is_guiding(&elsewhere), "{}", sitting.said);
}

#[test]
fn the_one_twisted_corner_of_a_solved_cube_is_brought_into_the_picture() {
    for corner in 0..8 {
        let mut sitting = Sitting::at_start(None);
        sitting.press("p");
        sitting.paint(&twisted(scrambled(""), corner), 48);
        sitting.key(Key::Enter);
        let cure = sitting.cure();
        assert!(cure.after.is_plain() && cure.marked.iter().all(|&sticker| sticker < 27), "{corner}");
    }
}

/// Cubes of every impossible kind, in rooms of their own. The person shows just the face that is asked for.
fn cures_that_were_seen(seeds: std::ops::Range<u64>) -> usize {
    let is_seen = |&seed: &u64| {
        let orbit = 1 + (seed % 11) as u8;
        let pieces = Pieces::random(&mut Dice::new(seed).0, orbit % 3, orbit / 3 % 2 == 1, orbit / 6 == 1);
        let mut sitting = Sitting::at_start(None);
        sitting.setting = Setting::random(seed, Difficulty::Ordinary);
        let broken = Scheme::USUAL.paint(&pieces.facelets());
        let draft = Draft::of(broken.map(Some), Default::default());
        let unfinished = vec![(Unfinished::Draft(Box::new(draft)), Watching::default())];
        sitting.step(Event::Surveyed(Box::new(Survey { unfinished, ..Survey::default() })));
        sitting.press("c");
        let mut cube = broken;
        while let Body::Cure(cure) = sitting.body() {
            let detail = sitting.detail();
            let is_asked = |face: &Face| {
                detail.contains(&format!("the {} face.", cure.after[9 * *face as usize + 4].name()))
            };
            let face = Face::ALL.into_iter().find(is_asked).unwrap();
            sitting.hold_out(cure.before, face);
            assert_eq!(sitting.cure(), cure, "seed {seed}");
            cube = cure.after;
            sitting.hold_out(cube, face);
            match sitting.body() {
                Body::Cure(next) if next == cure => return false,
                Body::Cure(next) => assert!(is_same_cube(&next.before, &cube), "seed {seed}"),
                _ => {}
            }
        }
        assert!(sitting.is_guiding(&cube), "seed {seed}");
        true
    };
    seeds.filter(is_seen).count()
}

#[test]
fn every_kind_of_broken_cube_is_cured_one_repair_at_a_time() {
    assert!(cures_that_were_seen(0..11) >= 9);
}

#[test]
#[ignore = "searches 30,000 frames"]
fn nearly_all_of_200_cures_are_seen_at_once_and_none_falsely() {
    let seen = cures_that_were_seen(500_000..500_200);
    println!("cures seen at the first showing: {seen} of 200");
    assert!(seen >= 165);
}

#[test]
fn a_cure_can_be_taken_on_the_persons_word_and_a_turned_layer_brings_a_new_scan() {
    let broken = twisted(well_scrambled(), 0);
    let mut sitting = Sitting::curing(broken);
    let after = sitting.cure().after;
    sitting.key(Key::Enter);
    assert!(sitting.detail().contains("so that I can check it"));
    sitting.key(Key::Enter);
    assert!(sitting.is_guiding(&after));

    let mut sitting = Sitting::curing(broken);
    let turned = broken.after(&"R U F".parse::<Moves>().unwrap());
    Face::ALL.into_iter().for_each(|face| sitting.hold_out(turned, face));
    assert!(
        matches!(sitting.body(), Body::Scan(_)) && sitting.said.contains("whole cube again"),
        "{}",
        sitting.said
    );
}

#[test]
fn a_corner_that_is_twisted_in_mid_solve_is_cured_and_the_solve_goes_on() {
    let mut sitting = Sitting::reviewing(well_scrambled(), Setting::default());
    (0..2).for_each(|_| drop(sitting.key(Key::Enter)));
    sitting.press("l");
    six_ways(twisted(well_scrambled(), 4)).into_iter().for_each(|held| drop(sitting.show(held)));
    let after = sitting.cure().after;
    sitting.hold_out(after, Face::U);
    assert!(sitting.is_guiding(&after), "{}", sitting.said);
}

#[test]
fn whoever_holds_the_cube_as_asked_is_ready_without_a_key() {
    let mut sitting = Sitting::reviewing(well_scrambled(), Setting::default());
    sitting.wait(8);
    let Body::Turn(Turn { cube, shown, .. }) = sitting.body() else { panic!("{}", sitting.said) };
    assert!(shown.is_empty() && sitting.said.contains("just hold the cube"), "{}", sitting.said);
    sitting.show_at(six_ways(cube)[Face::B as usize], Pose { pitch: 25.0, ..Pose::default() }, 150);
    assert!(
        matches!(sitting.body(), Body::Turn(turn) if turn.cube == cube && turn.shown.len() == 1),
        "{}",
        sitting.said
    );
}

#[test]
fn leaving_in_the_scan_the_check_or_the_cure_loses_nothing() {
    let (mut sitting, broken) = (Sitting::at_start(None), twisted(well_scrambled(), 3));
    sitting.press("s");
    six_ways(broken)[..4].iter().for_each(|&held| drop(sitting.show(held)));
    let mut sitting = sitting.interrupted();
    assert!(sitting.said.contains("4 of 6 faces") && sitting.faces_known() == 4);
    six_ways(broken)[4..].iter().for_each(|&held| drop(sitting.show(held)));
    let sitting = sitting.interrupted();
    let cure = sitting.cure();
    assert!(is_same_cube(&cure.before, &broken));
    assert_eq!(sitting.interrupted().cure(), cure);
}

#[test]
fn a_cube_that_was_turned_while_it_was_put_away_is_found_again() {
    let mut sitting = Sitting::reviewing(well_scrambled(), Setting::default()).interrupted();
    let turned = well_scrambled().after(&"R".parse::<Moves>().unwrap());
    assert!(matches!(sitting.body(), Body::Turn(turn) if turn.shown.is_empty()));
    for face in [Face::F, Face::U, Face::R, Face::D] {
        if !sitting.is_guiding(&turned) {
            sitting.hold_out(turned, face);
        }
    }
    assert!(sitting.is_guiding(&turned), "{}", sitting.said);
}

#[test]
fn the_end_waits_and_offers_another_cube() {
    let mut sitting = Sitting::at_start(None);
    sitting.press("p");
    sitting.paint(&scrambled("R U"), 48);
    (0..4).for_each(|_| drop(sitting.key(Key::Enter)));
    sitting.wait(90);
    assert!(
        sitting.headline().contains("2 moves") && sitting.said.ends_with("press A.\n"),
        "{}",
        sitting.said
    );
    assert!(sitting.kept.is_none());
    sitting.press("a");
    assert!(sitting.headline().contains("any face") && sitting.session.setup().watches);
}

#[test]
fn calibrating_returns_to_the_start_screen_and_the_next_scan_has_the_colours() {
    let mut sitting = Sitting::at_start(None);
    sitting.setting.make.shades[Colour::Orange as usize] = [26, 26, 30];
    sitting.press("u");
    let mut effects = Vec::new();
    for held in six_ways(well_scrambled()) {
        sitting.put_the_cube_down();
        effects.extend(sitting.show_at(held, Pose::default(), 30));
    }
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Reached(Milestone::Calibrated(_)))));
    assert!(sitting.detail().contains("can now be read"), "{}", sitting.detail());
    sitting.press("s");
    assert!(sitting.headline().contains("any face"));
    assert!(sitting.session.scene().unwrap().paint.names.contains(&"black".to_owned()));
}

#[test]
fn no_keys_in_any_order_lead_to_a_panic_or_to_a_screen_with_no_way_on() {
    let mut keys: Vec<Key> = "scpuwvartyogblnfm123 +-".chars().map(Key::Char).collect();
    keys.extend([
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::Backspace,
        Key::Left,
        Key::Up,
        Key::Down,
        Key::Right,
    ]);
    keys.extend([0, 4, 22, 53, 99].map(Key::Sticker));
    for seed in 0..30 {
        let (mut dice, cube) = (Dice::new(seed), twisted(well_scrambled(), 1));
        let left = Draft::of(
            cube.map(|colour| Some(colour).filter(|_| seed % 2 == 0 || dice.chance(0.97))),
            Default::default(),
        );
        let mut sitting = Sitting::at_start(Some(Unfinished::Draft(Box::new(left))));
        sitting.press("c");
        for _ in 0..200 {
            sitting.key(dice.pick(&keys));
            if sitting.session.is_over() {
                break;
            }
            let scene = sitting.session.scene().unwrap();
            assert!(
                !scene.headline.is_empty() && scene.keys.iter().any(|hint| hint.press.is_some()),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_draft_of_version_1_opens_whole() {
    let text = include_str!("../formats/draft-v1.json");
    let mut sitting = Sitting::at_start(Some(Unfinished::Draft(Box::new(Draft::decode(text).unwrap()))));
    sitting.press("c");
    assert_eq!(sitting.faces_known(), 2);
    assert!(Draft::decode(&text.replace(r#""joints":[]"#, r#""joints":[[[0,7],[1,3]]]"#)).is_err());
}
