//! Colours typed in any language, and faults told in the words that were typed.

use cubesight::Cube;
use cubesight::internals::words::LANGUAGES;
use unicode_normalization::UnicodeNormalization;

use crate::support::Home;

/// With one red sticker taken for a white one.
const MISCOUNTED: &str = "UUUUUUUUUURRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

fn spelt(facelets: &str, words: &[&str], gap: &str) -> String {
    Vec::from_iter(facelets.chars().map(|face| words["URFDLB".find(face).unwrap()])).join(gap)
}

fn check(text: &str, language: &str) -> serde_json::Value {
    Home::new().run_with_input(&["check", "--json", "--lang", language], text.as_bytes()).json()
}

#[test]
fn the_colours_of_every_language_are_read_in_any_other() {
    let cube = Cube::random(5).to_string();
    for language in LANGUAGES {
        let words = Vec::from_iter((0..6).map(|colour| language.colour_words(colour).next().unwrap()));
        let plain = spelt(&cube, &words, " ");
        let shouted = spelt(&cube, &words, ", ").to_uppercase();
        for text in
            [plain.nfd().collect(), plain, shouted, spelt(&cube, &words, ""), spelt(&cube, &words, "、")]
        {
            let answer = check(&text, language.next().code);
            assert!(
                answer["facelets"] == cube && answer["centres"] == "WRGYOB" && answer["notes"].is_null(),
                "{text}: {answer}"
            );
        }
    }
}

#[test]
fn a_fault_is_told_in_the_words_that_were_typed() {
    let cases = [
        (
            ["blanco", "rojo", "verde", "amarillo", "naranja", "azul"],
            "en",
            ["10 blanco stickers", "8 rojo stickers"],
        ),
        (["白", "赤", "緑", "黄", "橙", "青"], "de", ["白", "赤"]),
        (["white", "red", "green", "yellow", "orange", "blue"], "ru", ["WHITE", "RED"]),
        (["1", "2", "3", "4", "5", "6"], "en", ["10 \"1\" stickers", "8 \"2\" stickers"]),
        (["snow", "fire", "leaf", "sun", "fox", "sky"], "fr", ["snow", "fire"]),
    ];
    for (words, language, expected) in cases {
        let answer = check(&spelt(MISCOUNTED, &words, " "), language);
        let told = Vec::from_iter(
            answer["faults"].as_array().unwrap().iter().map(|fault| fault["message"].as_str().unwrap()),
        );
        assert!(expected.iter().all(|words| told.concat().contains(words)), "{answer}");
    }
}

#[test]
fn any_spelling_of_a_usual_colour_is_that_colour_but_a_shade_stays_the_owners() {
    let (home, photos) = (Home::new(), crate::support::project("samples/scrambled"));
    let names = "белый,красная,зеленый,желтый,оранжевый,голубой";
    let run = home.run(&["calibrate", "--lang", "ru", "--colours", names, photos.to_str().unwrap()]);
    assert_eq!(run.code, 0, "{run:?}");
    let shown = home.run(&["profiles", "show", "--json"]).stdout;
    assert!(
        ["red", "green", "yellow", "голубой"].iter().all(|it| shown.contains(&format!("\"{it}\""))),
        "{shown}"
    );
}

#[test]
fn the_timers_lines_take_the_keys_of_a_russian_keyboard() {
    let home = Home::new();
    home.run_with_input(&["practice", "--lang", "ru"], "\nп\nй\n\n\n".as_bytes());
    let table = home.run(&["practice", "stats"]).stdout;
    assert!(table.contains("Solved 0 of 1."), "{table}");
}
