use super::*;
use crate::session::practice::log::Log;
use crate::session::practice::{csv, text::notation};

const CSTIMER: &str = include_str!("../../../../tests/data/timers/cstimer.txt");
const TWISTY: &str = include_str!("../../../../tests/data/timers/twisty.txt");
const OWN: &str = include_str!("../../../../tests/data/timers/own.csv");

fn taken(text: &str) -> Result<Imported, String> {
    read(text, &Message::text("it"), &Who::default()).map(|(_, times)| times).map_err(|it| it.to_string())
}

fn listed(text: &str) -> (Vec<String>, usize) {
    let Imported { attempts, skipped } = taken(text).unwrap();
    let row = |it: &Attempt| {
        let (time, scramble) = (it.time.map(Time::seconds), it.scramble.as_deref().unwrap_or("-"));
        format!("{} {} {} {} {time:?} {scramble}", it.at, it.person, it.method, notation(it))
    };
    (attempts.iter().map(row).collect(), skipped)
}

#[test]
fn cstimer_leaves_its_penalty_out_and_dates_the_start() {
    let (rows, skipped) = listed(CSTIMER);
    let expected = [
        "2023-11-14T22:13:32Z me own 12.34 Some(12.34) R U F2",
        "2023-11-14T22:15:12Z me own 14.34+ Some(14.34) D' L B2",
        "2023-11-14T22:16:55Z me own DNF Some(15.01) F R'",
        "1970-01-01T00:00:00Z me one-handed 31.50 Some(31.5) B U2",
    ];
    assert_eq!((rows, skipped), (expected.map(String::from).to_vec(), 2));

    let whole: serde_json::Map<_, _> = serde_json::from_str(CSTIMER).unwrap();
    let quoted: serde_json::Map<_, _> =
        whole.iter().map(|(key, it)| (key.clone(), it.to_string().into())).collect();
    for form in [&whole, &quoted] {
        assert_eq!(taken(&serde_json::to_string_pretty(form).unwrap()), taken(CSTIMER));
    }
}

#[test]
fn twisty_timer_has_its_penalty_in_and_escapes_nothing() {
    let expected = [
        "2023-11-14T22:15:12Z me own 14.34+ Some(14.34) D' L B2",
        "2023-11-14T22:13:32Z me own 12.34 Some(12.34) R U F2",
        "2023-11-14T22:16:55Z me own DNF None F R'",
        "2020-09-13T12:26:40Z me Für OH 31.50 Some(31.5) B U2",
    ];
    assert_eq!(listed(TWISTY), (expected.map(String::from).to_vec(), 2));
    assert_eq!(taken(&TWISTY.replace('\n', "\r\n")), taken(TWISTY));
}

#[test]
fn a_backup_reads_the_same_after_a_spreadsheet_has_saved_it() {
    let (header, row) =
        (TWISTY.lines().next().unwrap(), r#""333";"Normal";"14340";"1700000000000";"R U";"1";"""#);
    for saved in [
        format!("{header};;;;;;\n333;Normal;14340;1700000000000;R U;1;\n;;;;;;\n"),
        format!("\"{header}\",,,,,,\n333,Normal,14340,1700000000000,R U,1,\n"),
        format!(
            "{header}\n\"333;\"\"Normal\"\";\"\"14340\"\";\"\"1700000000000\"\";\"\"R U\"\";\"\"1\"\";\"\"\"\"\",,,,,,\n"
        ),
        format!(
            "{header}\nmega;Normal;95000;1700000050000;\"R++ U\nD++ U'\";0;\n333;Normal;14340;1700000000000;R U;1;\n"
        ),
        format!("My times\n\n{header}\n333\tNormal\t14340\t1700000000000\tR U\t1\t\n"),
        row.to_owned(),
    ] {
        assert_eq!(listed(&saved).0, ["2023-11-14T22:13:20Z me own 14.34+ Some(14.34) R U"], "{saved}");
    }
}

#[test]
fn our_table_comes_back_as_it_went_also_from_a_spreadsheet() {
    let attempts = taken(OWN).unwrap().attempts;
    assert_eq!(csv::export(&attempts), OWN.replace('\n', "\r\n").as_bytes());
    assert_eq!((attempts[2].person.as_str(), notation(&attempts[2])), ("=Ann", "14.34+".to_owned()));
    let european = OWN.replace(',', ";").replace("; Jo", ", Jo").replace('.', ",");
    for saved in [
        format!("sep=;\r\n{european};;;;;;;\r\n"),
        european.replace(';', "\t").replace('\n', "\r"),
        format!(
            "Times\n\n{}",
            OWN.replace(":00Z", "").replace('T', " ").replace("600.000", "600").replace("at,", "At,")
        ),
    ] {
        assert_eq!(taken(&saved).unwrap().attempts, attempts, "{saved}");
    }
}

#[test]
fn damage_is_named_with_its_line() {
    let pretty = CSTIMER.replace("],[[", "],\n[[");
    for (text, line, cause) in [
        (pretty.replace("[-1,15010]", "[-1,\"x\"]"), 3, "Solve 3 of session 1"),
        (pretty.replace("[-1,15010]", "[-5,15010]"), 3, "Solve 3 of session 1"),
        (pretty.replace("[2000,", "[2000;"), 2, "column 7"),
        (pretty[..130].to_owned(), 3, "cut off"),
        (pretty.replace("\"{\\\"1", "\"\\\"1"), 4, "puzzles are unknown"),
        (TWISTY.replace("12340\";\"17", "12x40\";\"17"), 7, "\"12x40\""),
        (TWISTY.replace("1700000215010", "1,7E+12"), 9, "spreadsheet"),
        (TWISTY.replace("R'\";\"2", "R'\";\"7"), 9, "penalty"),
        (TWISTY.replace("\"sq1", "oops\n\"sq1"), 8, "neither"),
        (TWISTY.replace("\"mega", "oops\n\"mega"), 5, "neither"),
        (TWISTY[..TWISTY.len() - 28].to_owned(), 10, "too few"),
        (TWISTY[..TWISTY.find("(1, 0)").unwrap()].to_owned(), 8, "neither"),
        (TWISTY.replace("\"sq1\"", "3.33E+02"), 8, "The puzzle"),
        (OWN.replace("14.340", "fast"), 4, "\"fast\""),
        (OWN.replace("14.340", "\"14,340\""), 4, "thousands"),
        (OWN.replace("14.340", "14,340"), 4, "more fields"),
        (OWN.replace("\n2026-03-08T10:00:00Z", "\n\n\n03/08/2026 10:00"), 6, "03/08/2026"),
        (OWN.replace("R U F2", "\"R U F2").replace('\n', "\r\n"), 2, "quotation mark"),
        (OWN.replace(",,gave-up", ",,solved"), 3, "The time"),
        (OWN.replace("phase", "face"), 1, "\"phase\""),
    ] {
        let said = taken(&text).unwrap_err();
        assert!(said.contains(&format!("at line {line},")) && said.contains(cause), "{said}");
    }
    assert!(taken("\"12.34\";\"R U\";\"2023-11-14T22:13:20.000Z\"").unwrap_err().contains("Export a backup"));
}

#[test]
fn no_cut_or_changed_byte_makes_a_reader_panic_or_find_more_solves() {
    let mut rng = fastrand::Rng::with_seed(1);
    for sample in [CSTIMER, TWISTY, OWN] {
        for at in 0..sample.len() {
            let mut changed = sample.as_bytes().to_vec();
            changed[at] = *rng.choice(b"\"\n;,[]{}-9e\\\xff").unwrap();
            for bytes in [&changed[..], &changed[..at]] {
                let found = taken(&String::from_utf8_lossy(bytes)).unwrap_or_default();
                assert!(found.attempts.len() + found.skipped <= 6, "{}", String::from_utf8_lossy(bytes));
            }
        }
    }
}

#[test]
fn a_solve_is_added_once_and_at_its_date_whatever_its_penalty_has_become() {
    let mut log = Log::read(b"oops\n", String::from_utf8_lossy, &Message::NOTHING).unwrap();
    let twice = format!("{OWN}{}", OWN.lines().last().unwrap());
    let unpenalised = CSTIMER.replace("[2000,", "[0,");
    let added = [OWN, CSTIMER, OWN, &unpenalised, &twice, &twice]
        .map(|text| log.merge(taken(text).unwrap().attempts));
    assert_eq!(added, [4, 4, 0, 0, 1, 0]);
    assert!(
        log.bytes().starts_with(b"oops\n")
            && log.into_attempts().is_sorted_by_key(|attempt| attempt.at.clone())
    );
}
