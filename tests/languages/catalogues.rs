//! Every catalogue beside the English one. `CUBESIGHT_LANGUAGE=de` checks only that.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use cubesight::internals::cube::{Paint, Scheme};
use cubesight::internals::desktop::drawing::typefaces::Glyph;
use cubesight::internals::desktop::speaker::espeak;
use cubesight::internals::session::instructions::{self, Style};
use cubesight::internals::words::{LANGUAGES, Language, Message};
use cubesight::{Move, Moves};

use crate::entries::{Catalogue, FILLER, source_under};

/// Only some of their variables' combinations are turns, so they are checked on real ones.
const TURNS: [&str; 5] = ["turn", "turned", "turn-label", "turn-beat", "turn-terse"];

/// `check` gives what is wrong with a catalogue.
fn assert_of_each(check: impl Fn(&Catalogue, &Catalogue, &mut Vec<String>)) {
    let (english, only) = (Catalogue::of(Language::english()), std::env::var("CUBESIGHT_LANGUAGE").ok());
    let mut all = Vec::new();
    for language in LANGUAGES[1..].iter().filter(|it| only.as_ref().is_none_or(|only| only == it.code)) {
        let mut faults = Vec::new();
        check(&english, &Catalogue::of(language), &mut faults);
        faults.dedup();
        all.extend(faults.iter().map(|fault| format!("{language:?}: {fault}")));
    }
    assert!(all.is_empty(), "{} faults:\n{}", all.len(), all.join("\n"));
}

/// The English patterns that the code asks for. The rest are parts of those, and each language has its own.
fn needed(english: &Catalogue) -> Vec<&str> {
    let code = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let parts: BTreeSet<String> =
        english.patterns.keys().flat_map(|id| english.uses(id).references).collect();
    let is_needed = |id: &&str| !parts.contains(*id) || code.contains(&format!("!(\"{id}\""));
    english.patterns.keys().map(String::as_str).filter(is_needed).collect()
}

/// Those of them that both have, and that a person reads or hears.
fn sentences<'a>(english: &'a Catalogue, other: &Catalogue) -> Vec<&'a str> {
    let is_data = |id: &str| id.starts_with("words-") || id.starts_with("espeak-");
    needed(english).into_iter().filter(|id| !is_data(id) && other.patterns.contains_key(*id)).collect()
}

#[test]
fn none_lacks_an_entry_or_has_an_unused_one() {
    assert_of_each(|english, other, faults| {
        let needed = needed(english);
        let (present, missing): (Vec<&str>, Vec<&str>) =
            needed.iter().partition(|id| other.patterns.contains_key(**id));
        faults.extend(missing.iter().map(|id| format!("{id} is missing")));
        let parts: BTreeSet<String> = present.iter().flat_map(|id| other.uses(id).references).collect();
        let unused =
            other.patterns.keys().filter(|id| !needed.contains(&id.as_str()) && !parts.contains(*id));
        faults.extend(unused.map(|id| format!("{id} is unused")));
    });
}

#[test]
fn every_variant_and_plural_can_be_said_and_tells_what_the_english_does() {
    assert_of_each(|english, other, faults| {
        for id in sentences(english, other) {
            let (original, translated) = (english.uses(id), other.uses(id));
            let dropped =
                original.variables.difference(&translated.variables).filter(|it| !original.is_counted(it));
            faults.extend(dropped.map(|variable| format!("{id} leaves out ${variable}")));
            let mut meanings = BTreeMap::new();
            for values in original.values_with(&translated) {
                let meant = english.say(id, &values).unwrap();
                let said = match other.say(id, &values) {
                    Ok(said) if said.is_empty() && !meant.trim().is_empty() => Err("it is empty".to_owned()),
                    said => said,
                };
                let Ok(said) = said.map_err(|why| faults.push(format!("{id}: {why}"))) else { continue };
                let flags = meant.split([' ', '`', ',', '.', ':']).filter(|word| word.starts_with("--"));
                let numbers = ["21", "22"].into_iter().filter(|number| meant.contains(number));
                let commands = meant.split('`').skip(1).step_by(2);
                let lost = flags.chain(numbers).chain(commands).filter(|part| !said.contains(part));
                faults.extend(lost.map(|part| format!("{id} lacks {part}: {said}")));
                let counts = Vec::from_iter(
                    values.iter().filter(|(name, _)| original.is_counted(name) && name.as_str() != "cell"),
                );
                let key = (format!("{counts:?}"), said.clone());
                if meanings.insert(key, meant.clone()).is_some_and(|earlier| earlier != meant)
                    && !TURNS.contains(&id)
                {
                    faults.push(format!("{id} says \"{said}\" for two things"));
                }
            }
        }
    });
}

#[test]
fn every_form_that_is_asked_for_exists_and_no_plural_is_half_done() {
    assert_of_each(|_, other, faults| {
        let uses: Vec<_> = other.patterns.keys().map(|id| (id, other.uses(id))).collect();
        let keys: BTreeSet<&String> =
            uses.iter().flat_map(|(_, uses)| &uses.selectors).flat_map(|(_, keys)| keys).collect();
        for (id, uses) in &uses {
            let unknown = uses.forms.iter().filter(|form| !form.is_empty() && !keys.contains(form));
            faults.extend(unknown.map(|form| format!("{id} asks for the form {form}, which no entry has")));
            let has = |keys: &[String], wanted: &str| keys.iter().any(|key| key == wanted);
            let lacks_few = uses.selectors.iter().any(|(_, keys)| has(keys, "one") && !has(keys, "few"));
            faults.extend(
                (lacks_few && keys.iter().any(|key| *key == "few"))
                    .then(|| format!("{id} has [one] and no [few]")),
            );
        }
    });
}

#[test]
fn nothing_is_left_in_english() {
    const GIVEAWAYS: [&str; 9] = ["the", "and", "with", "your", "that", "this", "then", "cannot", "turn"];
    let words = |text: &str| {
        let prose =
            text.split('`').step_by(2).flat_map(str::split_whitespace).filter(|word| !word.starts_with("--"));
        Vec::from_iter(prose.map(|word| word.trim_matches(|c: char| c.is_ascii_punctuation()).to_owned()))
    };
    assert_of_each(|english, other, faults| {
        for id in sentences(english, other) {
            let originals = english.uses(id).texts;
            for text in other.uses(id).texts {
                let words = words(&text);
                // One word may be the same by chance, and names begin with a capital.
                let plain = words
                    .iter()
                    .filter(|word| word.len() > 2 && word.bytes().all(|c| c.is_ascii_lowercase()));
                let is_copied = plain.count() > 1 && originals.contains(&text) && !text.contains('`');
                if is_copied || words.iter().any(|word| GIVEAWAYS.contains(&word.to_lowercase().as_str())) {
                    faults.push(format!("{id} is English: {text}"));
                }
            }
        }
    });
}

#[test]
fn the_windows_fonts_have_every_sign() {
    assert_of_each(|english, other, faults| {
        let texts = sentences(english, other).into_iter().flat_map(|id| other.uses(id).texts);
        let signs: BTreeSet<char> =
            texts.collect::<String>().chars().filter(|sign| !sign.is_control()).collect();
        // Any other script is left to the system's fonts.
        let is_ours = |sign: &char| {
            ["ja", "zh"].contains(&other.language.code)
                || matches!(sign, ..'\u{530}' | '\u{2000}'..'\u{2070}')
        };
        let lacks = |sign: &char| {
            [false, true].iter().any(|&bold| Glyph::built_in(*sign, bold, other.language).is_none())
        };
        faults.extend(
            signs.into_iter().filter(is_ours).filter(lacks).map(|sign| format!("{sign} has no glyph")),
        );
    });
}

#[test]
fn espeak_gets_no_kanji() {
    assert_of_each(|english, other, faults| {
        for id in sentences(english, other).into_iter().filter(|_| other.language.code == "ja") {
            let spoken = espeak::respelt(&other.uses(id).texts.join(FILLER), other.language);
            let kanji: String =
                spoken.chars().filter(|sign| matches!(sign, '\u{4e00}'..='\u{9fff}' | '々')).collect();
            faults.extend((!kanji.is_empty()).then(|| format!("{id} has no spelling for {kanji}")));
        }
    });
}

fn turns(letters: &str) -> impl Iterator<Item = Move> {
    letters
        .chars()
        .flat_map(|letter| format!("{letter} {letter}' {letter}2").parse::<Moves>().unwrap().to_vec())
}

#[test]
fn turns_that_english_tells_apart_have_different_sentences() {
    let wordings: [fn(Move) -> Message; 5] = [
        |turn| instructions::instruction(&[turn], Scheme::USUAL, &Paint::default(), Style::Plain),
        |turn| instructions::instruction(&[turn], Scheme::USUAL, &Paint::default(), Style::Terse),
        instructions::turned,
        instructions::label,
        instructions::beat,
    ];
    assert_of_each(|english, other, faults| {
        for wording in wordings {
            let mut meanings = BTreeMap::new();
            for message in turns("URFDLBurfdlbMESxyz").map(wording) {
                let (said, meant) = (other.language.say(&message), english.language.say(&message));
                if let Some(earlier) =
                    meanings.insert(said.clone(), meant.clone()).filter(|earlier| *earlier != meant)
                {
                    faults.push(format!("\"{said}\" is both \"{earlier}\" and \"{meant}\""));
                }
            }
            let different: BTreeSet<String> =
                turns("URFDLB").map(|turn| other.language.say(&wording(turn))).collect();
            faults
                .extend((different.len() != 18).then(|| format!("18 turns have only these: {different:?}")));
        }
    });
}
