//! The stored tables at their worst, on miniatures that go through the same code as the large ones.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::building::BuildStep;
use super::*;
use crate::cube::{Cube, Moves};
use crate::solve::Solver;

/// Shortest solutions, of 9 and 13 moves.
const NINE: &str = "B2 R U2 F' B' R L' U2 D2";
const THIRTEEN: &str = "L U B' U B2 U2 L' F2 U D' F B' U";

fn miniatures(folder: &Path) -> Tables {
    Tables::new(Some(folder.to_owned()), large::TwoPhaseLayout::miniature, bounds::OptimalLayout::miniature)
}

fn solved_by(moves: &str) -> Cube {
    Cube::SOLVED.after(&moves.parse::<Moves>().unwrap().inverse())
}

fn path_in(folder: &TempDir, method: Method) -> PathBuf {
    miniatures(folder.path()).slot(method).path.clone().unwrap()
}

fn sound_file(method: Method) -> &'static [u8] {
    static FILES: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
        METHODS.map(|method| {
            let folder = tempdir().unwrap();
            miniatures(folder.path()).build(method).unwrap();
            fs::read(path_in(&folder, method)).unwrap()
        })
    });
    &FILES[usize::from(method == Method::Optimal)]
}

fn folder_with(method: Method, content: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(path_in(&folder, method), content).unwrap();
    folder
}

fn with_entries(method: Method, change: impl FnOnce(&mut [u8])) -> TempDir {
    let mut content = sound_file(method).to_vec();
    change(&mut content[file::HEADER..]);
    folder_with(method, &content)
}

fn in_version(version: u64) -> Vec<u8> {
    let entries = &sound_file(Method::Optimal)[file::HEADER..];
    [&file::header(version, entries), entries].concat()
}

fn files_in(folder: &TempDir) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

#[test]
fn the_large_tables_keep_within_their_sizes() {
    assert!(Tables::none().length(Method::TwoPhase) + file::HEADER <= 1 << 30);
    assert!(Tables::none().length(Method::Optimal) + file::HEADER <= 2 << 30);
}

/// If this fails, tables on users' disks have changed their meaning: raise [`file::version`].
#[test]
#[cfg(target_endian = "little")]
fn the_current_versions_are_still_built_byte_for_byte() {
    assert!(sound_file(Method::Optimal) == include_bytes!("../../../tests/formats/miniature-v1.table"));
    assert_eq!(
        xxhash_rust::xxh3::xxh3_64(&sound_file(Method::TwoPhase)[file::HEADER..]),
        6796498971566567636
    );
}

#[test]
fn a_stored_two_phase_table_gives_the_same_answers_as_the_small_ones() {
    let folder = folder_with(Method::TwoPhase, sound_file(Method::TwoPhase));
    let tables = miniatures(folder.path());
    assert!(tables.open(Method::TwoPhase).unwrap().is_sound(&|| false).unwrap());
    assert!(matches!(tables.two_phase(Need::Slight, &|| false).pruning(), PruningTables::Large(..)));
    // Few moves from the subgroup, as the miniature is blind to twists.
    for ending in ["R F' L U B", "F U R' B2 D L F'", "B L' D' R U2 F R"] {
        let cube = solved_by(&format!("{ending} R2 U F2 D' L2 U2 B2 D R2 U' F2"));
        assert_eq!(Solver::new().tables(tables.clone()).solve(&cube), Solver::new().solve(&cube));
    }
    assert_eq!(Solver::new().tables(tables).solve(&solved_by(NINE)), Solver::new().solve(&solved_by(NINE)));
}

#[test]
fn a_long_batch_finds_out_one_changed_byte_of_the_two_phase_table() {
    let folder = with_entries(Method::TwoPhase, |entries| entries[3_000_000] ^= 1);
    let tables = miniatures(folder.path());
    assert!(tables.open(Method::TwoPhase).is_ok());
    (0..=SOLVES_BEFORE_CHECKING).for_each(|_| drop(tables.two_phase(Need::Slight, &|| false)));
    assert_eq!(tables.open(Method::TwoPhase).err(), Some(TableState::Damaged));
}

#[test]
fn a_cut_off_or_overlong_file_or_any_changed_byte_of_its_header_is_refused_at_once() {
    let sound = sound_file(Method::Optimal);
    let cut_off = [0, 10, file::HEADER, sound.len() - 1].map(|length| sound[..length].to_vec());
    let changed = (0..file::HEADER).map(|at| [&sound[..at], &[sound[at] ^ 2], &sound[at + 1..]].concat());
    let folder = tempdir().unwrap();
    let tables = miniatures(folder.path());
    let shorter = &sound[2 * file::HEADER..];
    let of_another_length = [&file::header(file::version(Method::Optimal), shorter), shorter].concat();
    for content in changed.chain(cut_off).chain([[sound, b"\n"].concat(), of_another_length]) {
        fs::write(path_in(&folder, Method::Optimal), content).unwrap();
        tables.slot(Method::Optimal).forget();
        assert_eq!(tables.open(Method::Optimal).err(), Some(TableState::Damaged));
    }
}

#[test]
fn one_changed_bit_anywhere_keeps_the_optimal_table_out_of_proofs() {
    let (mut rng, length) = (fastrand::Rng::with_seed(4), sound_file(Method::Optimal).len() - file::HEADER);
    for at in (0..20).map(|_| rng.usize(..length)).chain([0, length - 1]) {
        let folder = with_entries(Method::Optimal, |entries| entries[at] ^= 1 << (at % 8));
        assert!(miniatures(folder.path()).optimal(&|| false).unwrap().is_none(), "byte {at}");
    }
    assert!(miniatures(with_entries(Method::Optimal, |_| ()).path()).optimal(&|| false).unwrap().is_some());
}

#[test]
fn an_optimal_table_that_puts_every_cube_out_of_reach_changes_no_length() {
    let folder = with_entries(Method::Optimal, |entries| entries.fill(0));
    let tables = miniatures(folder.path());
    let solution =
        Solver::new().method(Method::Optimal).tables(tables.clone()).solve(&solved_by(THIRTEEN)).unwrap();
    assert!(solution.length() == 13 && solution.is_shortest());
    assert_eq!(tables.open(Method::Optimal).err(), Some(TableState::Damaged));
}

#[test]
#[cfg(unix)]
fn a_ruined_two_phase_table_is_found_out_and_changes_no_promise() {
    let noise = |entries: &mut [u8]| fastrand::Rng::with_seed(5).fill(entries);
    let ruins: [fn(&mut [u8]); 3] = [|entries| entries.fill(0), |entries| entries.fill(255), noise];
    for ruin in ruins {
        let folder = with_entries(Method::TwoPhase, ruin);
        let tables = miniatures(folder.path());
        let solver = Solver::new().tables(tables.clone());
        assert!(solver.solve(&solved_by(NINE)).is_ok_and(|found| found.length() == 9 && found.is_shortest()));
        assert!(
            solver.solve(&Cube::random(1)).is_ok_and(|found| found.length() <= 20 && !found.is_shortest())
        );
        assert_eq!(tables.open(Method::TwoPhase).err(), Some(TableState::Damaged));
    }
}

#[test]
fn a_build_replaces_an_outdated_or_damaged_table_and_keeps_a_sound_one() {
    let outdated = folder_with(Method::Optimal, &in_version(file::version(Method::Optimal) - 1));
    assert_eq!(miniatures(outdated.path()).open(Method::Optimal).err(), Some(TableState::Outdated));
    for folder in [outdated, with_entries(Method::Optimal, |entries| entries[99] ^= 1)] {
        let tables = miniatures(folder.path());
        assert!(tables.optimal(&|| false).unwrap().is_none());
        assert!(tables.build_with(Method::Optimal, 2, &|_, _| true).unwrap());
        assert!(tables.optimal(&|| false).unwrap().is_some());
        assert!(!tables.build_with(Method::Optimal, 2, &|_, _| true).unwrap());
    }
}

#[test]
fn a_two_phase_table_of_version_1_is_passed_over_with_its_reason_and_replaced() {
    let folder = folder_with(Method::TwoPhase, &in_version(1));
    let tables = miniatures(folder.path());
    assert_eq!(
        Solver::new().tables(tables.clone()).solve(&Cube::random(3)),
        Solver::new().solve(&Cube::random(3))
    );
    assert!(tables.warning().unwrap().to_string().contains("older cubesight"));
    tables.build(Method::TwoPhase).unwrap();
    assert!(tables.open(Method::TwoPhase).is_ok());
}

#[test]
fn a_newer_table_is_neither_used_nor_built_over() {
    let newer = in_version(file::version(Method::Optimal) + 1);
    let folder = folder_with(Method::Optimal, &newer);
    assert_eq!(miniatures(folder.path()).open(Method::Optimal).err(), Some(TableState::Newer));
    assert!(matches!(miniatures(folder.path()).build(Method::Optimal), Err(TableError::Newer(_))));
    assert!(fs::read(path_in(&folder, Method::Optimal)).unwrap() == newer);
}

#[test]
fn a_stopped_build_leaves_nothing() {
    let folder = tempdir().unwrap();
    for last in [BuildStep::Distance(3), BuildStep::Descents, BuildStep::Writing] {
        let stopped = miniatures(folder.path()).build_with(Method::TwoPhase, 2, &|step, _| step != last);
        assert!(matches!(stopped, Err(TableError::Cancelled)), "{last:?}");
        assert_eq!(files_in(&folder), 0);
    }
}

#[test]
fn what_a_killed_build_left_is_written_over_or_cleared() {
    let folder = tempdir().unwrap();
    let (tables, path) = (miniatures(folder.path()), path_in(&folder, Method::Optimal));
    let leave_draft = || fs::write(path.with_extension("draft"), vec![7; 1_000_000]).unwrap();
    leave_draft();
    tables.build(Method::Optimal).unwrap();
    assert!(fs::read(&path).unwrap() == sound_file(Method::Optimal) && files_in(&folder) == 1);
    leave_draft();
    assert_eq!(tables.clear().unwrap(), 1_000_000 + sound_file(Method::Optimal).len() as u64);
    assert_eq!((files_in(&folder), tables.open(Method::Optimal).err()), (0, Some(TableState::Absent)));
}

#[test]
fn of_two_builds_at_once_the_second_waits_and_finds_the_work_done() {
    let (folder, second_waits) = (tempdir().unwrap(), AtomicBool::new(false));
    let (first_works, at_work) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        let first = scope.spawn(|| {
            miniatures(folder.path()).build_with(Method::Optimal, 1, &|_, _| {
                let _ = first_works.send(());
                while !second_waits.load(Relaxed) {
                    std::thread::sleep(std::time::Duration::from_millis(5));
                }
                true
            })
        });
        at_work.recv().unwrap();
        let cleared = miniatures(folder.path()).clear();
        let second = miniatures(folder.path()).build_with(Method::Optimal, 1, &|step, _| {
            second_waits.store(true, Relaxed);
            step == BuildStep::WaitingForAnotherBuild
        });
        second_waits.store(true, Relaxed);
        assert_eq!((first.join().unwrap().unwrap(), cleared.unwrap(), second.unwrap()), (true, 0, false));
    });
    assert!(fs::read(path_in(&folder, Method::Optimal)).unwrap() == sound_file(Method::Optimal));
}

#[test]
fn a_folder_that_cannot_be_made_fails_a_build_but_no_solve() {
    let folder = folder_with(Method::Optimal, b"a file");
    let tables = miniatures(&path_in(&folder, Method::Optimal).join("below"));
    assert!(matches!(tables.build(Method::TwoPhase), Err(TableError::Io { .. })));
    assert!(Solver::new().tables(tables).solve(&Cube::random(2)).is_ok());
}
