//! Every form that we can write reads back to the same cube, and what has no one meaning is refused.

use super::*;
use crate::cube::{Cube, Grip, Moves, Painted, Pieces, turned_grid};

/// A cube's stickers as text, in the order of a facelet string.
struct Written(Vec<String>);

impl Written {
    fn of(cube: &Painted, symbols: [&str; 6]) -> Written {
        Written(cube.0.iter().map(|&colour| symbols[colour as usize].to_owned()).collect())
    }

    fn face(&self, letter: char) -> &[String] {
        &self.0[Face::from_letter(letter).unwrap() as usize * 9..][..9]
    }

    fn faces(&self, order: &str, within: &str, between: &str) -> String {
        order.chars().map(|face| self.face(face).join(within)).collect::<Vec<_>>().join(between)
    }

    /// Each face under the heading that `label` makes of its letter and name.
    fn named(
        &self,
        order: &str,
        label: fn(char, &str) -> String,
        within: &str,
        rows: &str,
        between: &str,
    ) -> String {
        let face = |letter: char| {
            let lines: Vec<String> = self.face(letter).chunks(3).map(|row| row.join(within)).collect();
            label(letter, Face::from_letter(letter).unwrap().name()) + &lines.join(rows)
        };
        order.chars().map(face).collect::<Vec<_>>().join(between)
    }

    /// `bands` has a face's letter or a dot for each square.
    fn net(&self, bands: &[&str], blank: &str, within: &str, between: &str) -> Vec<String> {
        let line = |band: &str, row: usize| {
            let square = |face| {
                if face == '.' {
                    [blank; 3].join(within)
                } else {
                    self.face(face)[3 * row..][..3].join(within)
                }
            };
            band.chars().map(square).collect::<Vec<_>>().join(between)
        };
        bands.iter().flat_map(|band| [0, 1, 2].map(|row| line(band, row))).collect()
    }
}

const FACES: [&str; 6] = ["U", "R", "F", "D", "L", "B"];
const COLOURS: [&str; 6] = ["W", "R", "G", "Y", "O", "B"];
const CROSS: [&str; 3] = [".U..", "LFRB", ".D.."];

/// Symbols, and whether they name colours.
const ALPHABETS: [([&str; 6], bool); 13] = [
    (COLOURS, true),
    (["w", "r", "g", "y", "o", "b"], true),
    (["white", "red", "green", "yellow", "orange", "blue"], true),
    (["Wh", "Rd", "Gr", "Ye", "OR", "Bu"], true),
    (["⬜\u{fe0f}", "🟥", "🟩", "🟨", "🟧", "🟦"], true),
    (FACES, false),
    (["u", "r", "f", "d", "l", "b"], false),
    (["0", "1", "2", "3", "4", "5"], false),
    (["6", "5", "4", "3", "2", "1"], false),
    (["d", "D", "a", "e", "x", "t"], false),
    (["東", "西", "南", "北", "天", "地"], false),
    (["@", "$", "%", "&", "+", "~"], false),
    (["a", "A", "*", "b", "/", "1"], false),
];

type Form = (&'static str, fn(&Written) -> String);

const FORMS: [Form; 27] = [
    ("a string", |w| w.0.concat()),
    ("spaced", |w| w.0.join(" ")),
    ("one a line", |w| w.0.join("\n")),
    ("a quoted string", |w| format!("cube = \"{}\";", w.0.concat())),
    ("a list", |w| format!("['{}']", w.0.join("', '"))),
    ("lists of lists", |w| format!("[[\"{}\"]]", w.faces("URFDLB", "\",\"", "\"],\n [\""))),
    ("quoted triples", |w| format!("'{}'", w.named("URFDLB", |_, _| String::new(), "", "','", "', '"))),
    ("a face a line", |w| w.faces("URFDLB", ", ", "\r\n\r\n")),
    ("a row a line", |w| w.named("URFDLB", |_, _| String::new(), " ", "\n", "\n\n")),
    ("a title", |w| format!("My cube from Tuesday, 3 May\n\n{}\n\nThanks!", w.faces("URFDLB", " ", "\n"))),
    ("ULFRBD", |w| w.faces("ULFRBD", "", "")),
    ("URFLBD", |w| w.faces("URFLBD", "", " ")),
    ("UDLRBF", |w| w.faces("UDLRBF", "", ",")),
    ("FRBLUD", |w| w.faces("FRBLUD", "", "\n")),
    ("Up:", |w| w.named("UDFBRL", |_, name| format!("{name}: "), " ", " ", "\n")),
    ("up=", |w| w.named("BLDFRU", |_, name| format!("{name}="), "", "", " ")),
    ("JSON", |w| {
        format!("{{{}\"}}", w.named("DULRFB", |letter, _| format!("\"{letter}\": \""), "", "", "\", "))
    }),
    ("headings", |w| {
        w.named("FULDBR", |letter, name| format!("{name} face ({letter})\n"), " ", "\n", "\n\n")
    }),
    ("lettered lines", |w| w.named("RLUDBF", |letter, _| format!("{letter} "), "", "", "\n")),
    ("net rows", |w| w.net(&CROSS, "", "", "").concat()),
    ("a spaced net", |w| w.net(&CROSS, " ", " ", "  ").join("\n")),
    ("an unindented net", |w| w.net(&["U", "LFRB", "D"], "", " ", " ").join("\n")),
    ("a net from the front", |w| w.net(&["U", "FRBL", "D"], "", " ", " ").join("\n")),
    ("a boxed net", |w| format!("│{}│", w.net(&CROSS, " ", " ", " │ ").join("│\n├────┼────┤\n│"))),
    ("a spreadsheet", |w| w.net(&CROSS, "", "\t", "\t").join("\r\n")),
    ("a CSV file", |w| format!("Sheet one,,,\n,,,\n{}\n", w.net(&CROSS, "", ",", ",").join("\n"))),
    ("side by side", |w| w.net(&["URFDLB"], "", " ", "  ").join("\n")),
];

fn random(seed: u64) -> Painted {
    let scheme = if seed.is_multiple_of(3) { Scheme::JAPANESE } else { Scheme::USUAL };
    scheme.paint(&Cube::random(seed).facelets()).held(Grip::all().nth(seed as usize % 24).unwrap())
}

fn after(moves: &str) -> Painted {
    Given::scrambled(moves.parse().unwrap()).painted
}

#[track_caller]
fn read(text: &str) -> Given {
    read_cube(text, None).unwrap_or_else(|failure| panic!("{failure}\n{text}"))
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    crate::words::catalogue::add_remedies_of("command-line");
    let failure = read_cube(text, None).map(|given| given.notes).expect_err(text);
    assert!(failure.kind == Kind::Input && failure.message.to_string().contains(words), "{failure}\n{text}");
}

#[test]
fn every_form_in_every_alphabet_reads_back() {
    let cases = FORMS.iter().flat_map(|form| ALPHABETS.iter().map(move |alphabet| (form, alphabet)));
    let mut wrong = Vec::new();
    for (seed, ((name, write), &(symbols, are_colours))) in
        (0..).zip(cases.cycle().take(3 * FORMS.len() * ALPHABETS.len()))
    {
        let cube = random(seed);
        let text = write(&Written::of(&cube, symbols));
        let expected = if are_colours { cube } else { Scheme::USUAL.paint(&cube.by_centres().unwrap()) };
        let read = read_cube(&text, None).map(|given| given.painted);
        if read != Ok(expected) {
            wrong.push(format!("{name}, {symbols:?}, seed {seed}: {:?}", read.map(|cube| cube.letters())));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_slip_or_a_broken_cube_keeps_its_layout_in_every_form() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (name, write) in FORMS.iter().cycle().take(4 * FORMS.len()) {
        let twisted = Scheme::USUAL.paint(&Pieces::random(&mut rng, 1, true, false).facelets());
        let (mut miscoloured, mut exchanged) = (random(rng.u64(..)), random(rng.u64(..)));
        miscoloured[rng.usize(..54)] = Colour::Red;
        exchanged.0.swap(rng.usize(..54), rng.usize(..54));
        for cube in [twisted, miscoloured, exchanged] {
            assert_eq!(read(&write(&Written::of(&cube, COLOURS))).painted, cube, "{name}");
        }
    }
}

#[test]
fn a_light_scramble_is_never_misread_in_silence() {
    for moves in ["", "U", "R", "F2", "M", "R U", "U D'", "R2 L2", "M2 E2 S2", "R U R' U'", "M2 E M2 E'"] {
        for ((name, write), symbols) in FORMS.iter().flat_map(|form| [(form, FACES), (form, COLOURS)]) {
            let cube = after(moves);
            let Ok(given) = read_cube(&write(&Written::of(&cube, symbols)), None) else { continue };
            let is_right = given.painted.by_centres() == cube.by_centres();
            // Where the standard order gives real pieces it wins, and nothing can show another was meant.
            let is_unannounced = name.chars().all(char::is_uppercase) && *name != "JSON"
                || ["net rows", "side by side"].contains(name);
            assert!(is_right || is_unannounced, "{name}, {moves}: {:?}", given.notes);
        }
    }
}

#[test]
fn a_sticker_too_few_or_too_many_is_refused_in_every_form() {
    for (seed, (name, write)) in (0..).zip(FORMS.iter().cycle().take(6 * FORMS.len())) {
        let mut written = Written::of(&random(seed), if seed % 2 == 0 { COLOURS } else { FACES });
        let at = [0, 53, seed as usize % 54][seed as usize / FORMS.len() % 3];
        for changed in [String::new(), written.0[at].repeat(2)] {
            written.0[at] = changed;
            let read = read_cube(&write(&written), None).map(|given| given.notes);
            assert_eq!(read.map_err(|failure| failure.kind), Err(Kind::Input), "{name}: {}", write(&written));
        }
    }
}

#[test]
fn a_damaged_text_never_gives_another_solvable_cube() {
    let mut rng = fastrand::Rng::with_seed(2);
    let signs: Vec<char> = "UWRdb01 \n\t,:=#/()[]\"'é🟥\u{1b}\u{feff}".chars().collect();
    let mut survivors = 0;
    for (_, write) in FORMS.iter().cycle().take(3000) {
        let cube = random(rng.u64(..));
        let symbols = ALPHABETS[rng.usize(..ALPHABETS.len())].0;
        let mut text: Vec<char> = write(&Written::of(&cube, symbols)).chars().collect();
        for _ in 0..rng.u8(1..4) {
            let (at, sign) = (rng.usize(..text.len()), signs[rng.usize(..signs.len())]);
            text.splice(at..at + rng.usize(..2), rng.bool().then_some(sign));
        }
        let text = String::from_iter(text);
        if let Some(read) = read_cube(&text, None).ok().and_then(|given| given.painted.cube()) {
            assert_eq!(Some(read), cube.cube(), "{text}");
            survivors += 1;
        }
    }
    assert!(survivors > 300, "harmless damage must be survived, but only {survivors} texts were");
}

#[test]
fn how_a_text_was_read_is_said() {
    let written = Written::of(&random(1), COLOURS);
    let notes = |text: &str| read(text).notes.iter().map(Message::to_string).collect::<Vec<_>>();
    assert_eq!(notes(&written.0.concat()), [""; 0]);
    assert_eq!(notes(&written.faces("ULFRBD", "", "")), ["Read as faces in the order ULFRBD."]);
    assert_eq!(
        notes(&format!("Mine\u{7}\n{}", written.0.concat())),
        ["Left out, as no part of the cube: \"Mine\\u{7}\"."]
    );
    assert!(notes(&random(1).mirrored().letters())[0].contains("mirror image"));
    let legend = read(&Written::of(&after("R"), ["1", "2", "3", "4", "5", "6"]).0.concat()).legend().unwrap();
    assert!(legend.to_string().contains("1 is white, 2 is red"), "{legend}");
}

#[test]
fn several_layouts_with_real_pieces_are_named_and_an_order_settles_it() {
    let turns = ["R", "F", "L", "B", "R2", "F2", "U", "D"].map(after);
    let texts = turns.iter().flat_map(|cube| ["ULFRBD", "URFLBD", "UDLRBF"].map(|order| (cube, order)));
    let mut refused = 0;
    for (cube, order) in texts {
        let text = Written::of(cube, ["1", "2", "3", "4", "5", "6"]).faces(order, "", "");
        if let Err(failure) = read_cube(&text, None) {
            assert!(failure.to_string().contains(order), "{failure}");
            refused += 1;
        }
        assert_eq!(read_cube(&text, Some(order.parse().unwrap())).unwrap().painted, *cube);
    }
    assert!(refused > 0);
}

#[test]
fn an_order_is_six_different_faces() {
    assert_eq!(parse_order("u,r,f,d,l,b"), Ok(Face::ALL));
    assert_eq!(parse_order("top right front down left back"), Ok(Face::ALL));
    assert!(["URFDL", "URFDLL", "URFDLBU", "WRGYOB", ""].iter().all(|text| parse_order(text).is_err()));
}

#[test]
fn other_nets_are_folded_as_they_are_drawn() {
    let cube = random(2);
    let mut turned = cube;
    turned.set_face(Face::B, turned_grid(cube.face(Face::B), 2));
    assert_eq!(
        read(&Written::of(&turned, COLOURS).net(&[".U", "LFR", ".D", ".B"], " ", " ", " ").join("\n"))
            .painted,
        cube
    );
    let mut turned = cube;
    turned.set_face(Face::D, turned_grid(cube.face(Face::D), 3));
    assert_eq!(
        read(&Written::of(&turned, COLOURS).net(&[".U", "LFRB", "..D"], " ", "", " ").join("\n")).painted,
        cube
    );
}

#[test]
fn numbers_captions_and_comments_between_stickers_are_passed_over() {
    let cube = after("R U F' L2 D B' R2 U' F D2 L B");
    let written = Written::of(&cube, COLOURS);
    let lines = |line: fn(usize, String) -> String| {
        "URFDLB"
            .chars()
            .enumerate()
            .map(|(i, face)| line(i, written.face(face).concat()) + "\n")
            .collect::<String>()
    };
    let kociemba =
        Written(written.0.iter().zip((1..10).cycle()).map(|(colour, n)| format!("{colour}{n}")).collect());
    let texts = [
        lines(|i, face| format!("{}. {face}", i + 1)),
        lines(|i, face| format!("Face {i}: {face}")),
        lines(|i, face| format!("{}: {face}", COLOURS[i])),
        lines(|i, face| format!("{} side\n{face}", Colour::ALL[i].name())),
        lines(|i, face| format!("{face}  # {}, done", Face::ALL[i].name())),
        lines(|_, face| format!("\"{face}\" + // next")),
        format!("|*{}*|", kociemba.net(&CROSS, "  ", "**", "*|*").join("*|\n|************|\n|*")),
        format!("https://example.org/solve?v=2&state={}&x=1", cube.letters()),
        format!("{}\t12\tproved by hand", cube.letters()),
        format!("Please solve {} for me", cube.letters()),
        format!("solve('{}', timeout)", written.faces("URFDLB", "", " ")),
        written.0.iter().map(|letter| format!("Colour.{}, ", colour_named(letter).unwrap().name())).collect(),
        written.named("FBUDLR", |letter, _| format!(") {letter}("), "", "", ""),
        written.net(&CROSS, "", ",", ",checked,").join("\n"),
        format!("array({:?}, dtype=str)", written.0),
        Written::of(&cube, ALPHABETS[2].0).named("URFDLB", |_, _| String::new(), ", ", " and ", "\n"),
        format!("BOB\n\n{}", cube.letters()),
        {
            let net = written.net(&CROSS, " ", " ", " ");
            format!(
                "U\n{}\nL F R B\n{}\nD\n{}",
                net[..3].join("\n"),
                net[3..6].join("\n"),
                net[6..].join("\n")
            )
        },
        crate::desktop::terminal::net::text(&cube.map(Some), &[3, 40], &Paint::default(), true),
        cube.letters()
            .chars()
            .zip(0..)
            .map(|(c, i)| if i % 2 == 0 { c } else { c.to_ascii_lowercase() })
            .collect(),
    ];
    texts.iter().for_each(|text| assert_eq!(read(text).painted, cube, "{text}"));
}

#[test]
fn a_ruwix_link_has_its_own_order() {
    let cube = after("R");
    let digits = Written::of(&cube, ["1", "4", "3", "6", "2", "5"]).faces("ULFRBD", "", "");
    assert_eq!(read(&format!("0{digits}")).painted, cube);
    assert_eq!(read(&format!("0 {} {}", &digits[..9], &digits[9..])).painted, cube);
    let other = Scheme::USUAL.paint(&Cube::random(1).facelets());
    let in_standard_order = Written::of(&other, ["1", "2", "3", "4", "5", "6"]).0.concat();
    assert_eq!(read(&format!("0{in_standard_order}")).painted, other);
    assert_eq!(read(&format!("https://example.org/solution.php?cube=0{digits}&x=1")).painted, cube);
}

#[test]
fn unusual_colours_and_foreign_names_are_kept() {
    let cube = after("R U F");
    let given = read(&Written::of(&cube, ["black", "red", "green", "yellow", "pink", "blue"]).0.join(" "));
    let names = [Colour::White, Colour::Orange].map(|colour| given.paint.name(colour).to_string());
    assert_eq!((given.painted, names), (cube, ["black", "pink"].map(String::from)));
    for words in [
        ["blanc", "rouge", "vert", "jaune", "orange", "bleu"],
        ["wit", "rood", "groen", "geel", "oranje", "blauw"],
    ] {
        let given = read(&Written::of(&cube, words).0.join(" "));
        assert_eq!((given.painted, given.as_typed().names), (cube, words.map(String::from)));
    }
}

#[test]
fn rings_without_centres_read_back() {
    for (seed, symbols) in (0..20).zip([FACES, COLOURS].into_iter().cycle()) {
        let cube = Scheme::USUAL.paint(&Cube::random(seed).facelets());
        let written = Written::of(&cube, symbols);
        for (order, ring) in [("URFDLB", [0, 1, 2, 5, 8, 7, 6, 3]), ("ULFRBD", [0, 1, 2, 3, 5, 6, 7, 8])] {
            let rings = order.chars().map(|face| ring.map(|i| &*written.face(face)[i]).concat());
            let given = read(&rings.collect::<Vec<_>>().join(" "));
            assert_eq!(given.painted, cube);
            assert!(given.notes[0].to_string().contains("without centres"));
        }
        assert_refused(&written.0[..48].concat(), "48 stickers");
    }
}

#[test]
fn the_last_layer_alone_reads_back() {
    for (moves, symbols) in [("R U R' U R U2 R'", FACES), ("z2 F R U R' U' F' U", COLOURS)] {
        let cube = after(moves);
        let written = Written::of(&cube, symbols);
        let pick = |stickers: &[usize]| stickers.iter().map(|&at| &*written.0[at]).collect::<String>();
        let from_above: [&[usize]; 5] =
            [&[47, 46, 45], &[36, 0, 1, 2, 11], &[37, 3, 4, 5, 10], &[38, 6, 7, 8, 9], &[18, 19, 20]];
        assert_eq!(read(&from_above.map(pick).join("\n")).painted, cube);
        let sides = ['R', 'F', 'L', 'B'].map(|face| written.face(face)[..3].concat());
        assert_eq!(read(&format!("{} {}", written.face('U').concat(), sides.join(" "))).painted, cube);
        assert_refused(&pick(&Vec::from_iter(0..21)), "21 stickers");
    }
}

#[test]
fn a_scramble_or_an_earlier_answer_is_taken_for_what_it_is() {
    assert_eq!(read("R U' F2").painted, after("R U' F2"));
    let cube = random(7);
    let answer = format!(
        r#"{{"status":"ok","facelets":"{}","centres":"{}"}}"#,
        cube.by_centres().unwrap(),
        cube.scheme()
    );
    assert_eq!(read(&answer).painted, cube);
}

#[test]
fn moves_in_place_of_a_cube_are_read_unless_they_may_be_stickers() {
    for text in [
        "R U F",
        "R",
        "R R U",
        "r u f",
        "R, U, F",
        "(R U)5",
        "[R, U]",
        "RUR'U'",
        "4. 18.62+  F2 D' L  @2024-03-09 18:22:41",
        "EO: F' B\nDR: R U2",
    ] {
        let given = read(text);
        assert_eq!((given.painted, &given.notes[0]), (after(text), &scramble::note()), "{text}");
    }
    let stickers = Written::of(&after("R U F"), FACES).0;
    for count in [9, 18, 27, 45, 53] {
        assert_refused(&stickers[..count].join(" "), "stickers");
    }
    assert_refused("R++ D-- U", "Megaminx");
    assert_refused("1. 9.50 R U'\n2. 8.12 F2 D", "several scrambles");
}

#[test]
fn another_puzzles_scramble_is_told_by_its_shape() {
    let read = |text: &str| read_scramble(text, Default::default()).map_err(|failure| failure.to_string());
    let (big, pyraminx) = ("R Uw2 F' D Rw' B2 L U ".repeat(5), "U L' B R' L U' B' R u' l");
    assert!(read(&big).is_err_and(|message| message.contains("four layers")));
    assert!(read(pyraminx).is_err_and(|message| message.contains("Pyraminx")));
    assert_eq!(read("R U' L B' R' U L' B").unwrap().notes, [message!("typed-may-be-skewb")]);
    // The remedies that the messages name, and sequences of this cube that come near.
    let own = [&big.replace("Uw", "u").replace("Rw", "r"), &pyraminx.replace("u' l", "Uw' Lw")];
    for text in own.into_iter().map(String::as_str).chain([
        "R U' L' U R' U' L U",
        "R U R' U R U' r'",
        "R U2 F Rw Uw'",
    ]) {
        assert_eq!(read(text).map(|given| (given.painted, given.notes)), Ok((after(text), Vec::new())));
    }
}

#[test]
fn a_link_gives_the_cube_of_its_moves() {
    let links = [
        ("https://alg.cubing.net/?setup=R_U-_F2", "R U' F2"),
        ("alg.cubing.net/?puzzle=3x3x3&amp;alg=R_U-_%2F%2F_x%26%2345%3Bcross%0AF2&title=D#top", "R U' F2"),
        ("https://alg.cubing.net/?alg=R U' F2&view=playback", "R U' F2"),
        ("See https://alg.cubing.net/?alg=R_U-\n_F2, please.", "R U' F2"),
        ("[alg.cubing.net/?alg=R](https://alg.cubing.net/?alg=(R_U-)_F2).", "R U' F2"),
        ("<a href=\"https://alg.cubing.net/?alg=%5BR,_U%5D_2%26%2345%3B3r\">", "R U R' U' l'"),
        ("https://alpha.twizzle.net/edit/?alg=F2&setup-alg=R+U%27", "R U' F2"),
        ("https://cubedb.net/?puzzle=3&scramble=R_U-_F2", "R U' F2"),
        ("https://alg.cubing.net/?setup=R_U-&alg=y_U_F-&type=reconstruction", "R U'"),
        ("https://alg.cubing.net/?type=alg&alg=R_U-&setup=x", "x U R'"),
        ("https://alpha.twizzle.net/edit/?alg=R+U%27&setup-anchor=end", "U R'"),
    ];
    for (link, moves) in links {
        assert_eq!(read(link).painted, after(moves), "{link}");
        assert_eq!(read_scramble(link, Default::default()).unwrap().painted, after(moves), "{link}");
    }
    assert_eq!(
        read_scramble(&format!("D // {}", links[0].0), Default::default()).unwrap().painted,
        after("D")
    );
    assert_refused("https://alg.cubing.net/?puzzle=4x4x4&alg=R_U", "4x4x4");
    assert_refused("https://alpha.twizzle.net/explore/?puzzle-description=d+f+0.7&alg=R", "Only the 3x3x3");
    assert_refused("https://alg.cubing.net/?title=R", "no moves");
    assert_refused("https://alg.cubing.net/?alg=R_U%2", "not a move");
    assert_refused(&format!("{}\n{}", links[0].0, links[6].0), "several links");
}

#[test]
fn a_list_of_pieces_is_read() {
    // Worked out by hand: R takes the front right edge to the top, with its front sticker up.
    let after_r = "UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR";
    for text in [after_r.to_owned(), format!("Mine:\n{}", after_r.to_lowercase().replace(' ', ", "))] {
        assert_eq!(read(&text).painted, after("R"));
    }
    assert_eq!(read_scramble(after_r, Default::default()).unwrap().painted, after("R"));
    assert_eq!(read(&after_r.replacen("UF", "FU", 1)).painted.cube(), None);
    assert_refused(&after_r[3..], "11 edges and 8 corners");
}

#[test]
fn unknown_stickers_are_worked_out_in_every_form() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (seed, (name, write)) in (0..).zip(FORMS.iter().cycle().take(8 * FORMS.len())) {
        let cube = random(seed);
        let mut written = Written::of(&cube, ALPHABETS[[0, 2, 4, 5, 7][seed as usize % 5]].0);
        (0..=seed % 3).for_each(|_| written.0[rng.usize(..54)] = "?".into());
        let text = write(&written);
        assert_eq!(read(&text).painted.cube(), cube.cube(), "{name}: {text}");
    }
}

#[test]
fn unknown_stickers_are_never_guessed() {
    let without = |cube: &Painted, unknown: &[usize]| {
        let mut written = Written::of(cube, COLOURS);
        unknown.iter().for_each(|&at| written.0[at] = "?".into());
        written.0.concat()
    };
    let mut rng = fastrand::Rng::with_seed(5);
    let mut decided = 0;
    for seed in 0..400 {
        let cube = random(seed);
        let text = without(&cube, &Vec::from_iter((0..seed % 40).map(|_| rng.usize(..54))));
        match read_cube(&text, None) {
            Ok(given) => decided += usize::from(given.painted == cube),
            Err(failure) => decided += usize::from(failure.to_string().contains("don't decide")),
        }
    }
    assert_eq!(decided, 400);
    let cube = random(1);
    assert_eq!(read(&without(&cube, &[8, 9, 20, 5, 10])).painted, cube);
    assert_refused(&without(&cube, &[5, 10, 7, 19]), "don't decide");
    // With one colour out of sight, the question mark is still no sixth symbol.
    let white_and_more =
        Vec::from_iter((0..54).filter(|&at| cube[at] == Colour::White || at == 0 || at == 53));
    assert_eq!(read(&without(&cube, &white_and_more)).painted, cube);
    assert_refused(&"?".repeat(54), "don't decide");
    let twisted = Scheme::USUAL.paint(&Pieces::random(&mut rng, 1, false, false).facelets());
    assert_eq!(read(&without(&twisted, &[1])).painted, twisted);
    assert_refused(&without(&after("R"), &[53]).replacen('W', "Y", 1), "one of the others is wrong");
    assert_eq!(read(&format!("Is it solvable?\n\n{}", cube.letters())).painted, cube);
}

#[test]
fn another_size_of_cube_is_named() {
    for size in [2, 4, 5, 6, 7] {
        let faces = Face::ALL.map(|face| (face, COLOURS[face as usize].repeat(size * size)));
        let named = faces.clone().map(|(face, stickers)| format!("{}: {stickers}\n", face.name())).concat();
        for text in [named, faces.map(|(_, stickers)| stickers).join(" ")] {
            assert_refused(&text, &format!("{size}x{size}x{size}"));
        }
    }
    assert_refused(&format!("{}\n", random(1).letters()).repeat(4), "4 cubes");
}

#[test]
fn a_refusal_says_what_is_wrong_and_where() {
    let written = Written::of(&after("R U F"), COLOURS);
    let (string, lines) = (written.0.concat(), written.faces("URFDLB", "", "\n"));
    let named = written.named("URFDLB", |_, name| format!("{name}: "), "", "", "\n");
    assert_refused(" \n", "No cube was given");
    assert_refused("hello world", "No cube was found");
    assert_refused("EO: R U", "--scramble");
    assert_refused("cubes/mine.txt", "file");
    assert_refused(
        &string[1..],
        "53 stickers, but a cube has 54. There should be 9 of each colour, not 8 of \"W\"",
    );
    assert_refused(&lines.replacen('\n', "\nG", 1), "Line or argument 2 has 10");
    assert_refused(
        &format!("{string}\n{}", random(1).letters()),
        "2 cubes. For a cube on each line, add --batch",
    );
    assert_refused(&format!("W\n{string}"), "55 stickers");
    assert_refused(&format!("{string}\n{}", &string[..5]), "59 stickers");
    assert_refused(&written.0.join(" ").replacen(' ', " X ", 1), "55 stickers");
    assert_refused(&string.replacen('O', "0", 1), "Check \"0\" (sticker 7): there are too few of \"O\"");
    assert_refused(&named.replace("left", "right"), "Missing: left. Named twice: right.");
    assert_refused(&named.replace("front: ", "front: W"), "the front face has 10");
    // The letters that happen to occur nine times are no cube.
    assert_refused(&"a checked cube\n".repeat(9), "cube");
    assert_refused("\u{7}\u{202e}no\u{0}", "\\u{7}\\u{202e}no\\u{0}");
}

#[test]
fn texts_past_the_limits_are_refused_and_those_within_are_read() {
    let cube = random(1);
    assert_eq!(read(&(" ".repeat(MAX_BYTES - 54) + &cube.letters())).painted, cube);
    for text in [" ".repeat(MAX_BYTES - 53) + &cube.letters(), "U".repeat(MAX_MARKS + 1)] {
        assert_eq!(read_cube(&text, None).unwrap_err().kind, Kind::Limit);
    }
    assert_refused(&"U\n".repeat(MAX_MARKS), "stickers");
}

#[test]
fn a_target_in_colours_follows_the_grip() {
    let (pattern, held) = (after("R U"), after("x y"));
    let grip = Grip::after_moves(&"x y".parse::<Moves>().unwrap());
    let on = |text: &str| Target::read(text).and_then(|target| target.on(held.scheme()));
    assert_eq!(on(&pattern.letters()).ok(), pattern.held(grip).cube());
    assert_eq!(on(&pattern.by_centres().unwrap().to_string()).ok(), pattern.cube());
    assert_eq!(on("R U").ok(), pattern.cube());
    assert_eq!(on("Superflip").unwrap().pieces(), &Pieces { flips: [1; 12], ..Pieces::SOLVED });
    let short = &Facelets::SOLVED.to_string()[1..];
    assert!([short, "R Q", "", &random(3).letters()].iter().all(|text| on(text).is_err()));
}
