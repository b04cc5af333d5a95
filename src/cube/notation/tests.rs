//! Each way of writing moves, against its standard spelling.

use super::*;
use crate::cube::Move;

#[track_caller]
fn all_read_as(standard: &str, spellings: &[&str]) {
    for text in spellings {
        assert_eq!(text.parse::<Moves>().map(|moves| moves.to_string()), Ok(standard.to_owned()), "{text}");
    }
}

/// `marked` has a `§` before the character at fault.
#[track_caller]
fn all_refused(reason: &str, marked: &[&str]) {
    for marked in marked {
        let error = marked.replace('§', "").parse::<Moves>().expect_err(marked);
        assert_eq!(Some(error.offset()), marked.find('§'), "{marked}: {error}");
        assert!(error.to_string().contains(reason), "{marked}: {error}");
    }
}

#[test]
fn every_move_reads_back_with_or_without_spaces() {
    let pairs = Move::all().flat_map(|a| Move::all().map(move |b| Moves::from(vec![a, b])));
    for moves in pairs {
        all_read_as(&moves.to_string(), &[&moves.to_string(), &moves.to_string().replace(' ', "")]);
    }
}

#[test]
fn a_prime_has_many_spellings() {
    let signs = ["’", "‘", "ʼ", "`", "´", "′", "＇", "\u{301}", "%27", "%E2%80%99", "&#39;", "\\'", "â€™"];
    let others = ["i", "p", "-", "−", "3", "-1", "^-1", "^(-1)", "^{-1}", "⁻¹", "³", " prime", " ^ -1"];
    for prime in signs.iter().chain(&others) {
        all_read_as("R' U F'", &[&format!("R{prime} U F{prime}"), &format!("R{prime}UF{prime}")]);
    }
    all_read_as("R' U'", &["Ŕ Ú", "R-U-", "R-_U-", "Ｒ＇　Ｕ＇"]);
}

#[test]
fn amounts_count_in_quarter_turns() {
    all_read_as("R2", &["R2'", "R'2", "R²", "R^2", "R^(2)", "R^-2", "R*2", "R2i", "R2-", "R6"]);
    all_read_as("R", &["R1", "R+", "R3'", "R^1", "R U4", "R'^-1"]);
}

#[test]
fn wide_turns_slices_and_rotations_have_their_usual_spellings() {
    all_read_as("r u' f2", &["Rw Uw' Fw2", "rw uw' fw2", "RW UW' FW2", "RwUwiFw²"]);
    all_read_as("M E' S2", &["m e' s2", "Fc' Ei S²"]);
    all_read_as("M' M2", &["Fc Fc2"]);
    all_read_as("x y' z2", &["X Y' Z2", "[r] [u'] [f2]", "Rv Dv Bv2"]);
}

#[test]
fn separators_and_asides_change_nothing() {
    all_read_as("R U' F2", &["R,U',F2", "R -> U'->F2", "R→U' ⇒ F2", "R*U'*F2", "R_U'_F2", "R . U' .. F2."]);
    all_read_as("R U' F2", &["R - U' - F2", "R-U'-F2", "R;U'|F2", "R%20U%27+F2", "\u{feff}R\tU'\r\nF2"]);
    all_read_as("R U' F2", &["R // go\nU' /* L */ F2 # B", "1. R U'\n2) F2", "Scramble: R U' F2"]);
    all_read_as("R U' F2", &["R U' F2 (3f)", "R U' F2 (3f*, 4q)", "R U' F2 (3)", "R U' F2 (3 moves)"]);
    all_read_as("R U' F2", &["\"R U' F2\"", "'R U' F2'", "“R U’ F2”", "[R, U', F2]"]);
    all_read_as("R U'", &["['R', \"U'\"]", "[\"R\",\"U'\"]", "'R U''"]);
    all_read_as("", &["", " \n", "// nothing", "()", "(R U)0"]);
}

#[test]
fn groups_repeat_and_invert() {
    all_read_as("R U R U", &["(R U)2", "(RU)^2", "(R U)²", "(R U)*2", "(R U) × 2", "{R U}2", "[R U]2"]);
    all_read_as("U' R' U' R'", &["(R U)2'", "(R U)'2", "(R U)^-2", "((R U)')2", "((R U)2)i"]);
    all_read_as("R R R", &["(R)x3"]);
    all_read_as("R R R R", &["(R) x4"]);
    all_read_as("R x2 U x", &["(R) x2 (U)x"]);
}

#[test]
fn commutators_and_conjugates_expand() {
    all_read_as("R U R' U'", &["[R,U]", "[R: U] U'", "[U, R]'"]);
    all_read_as("F R U R' U' F'", &["[F: [R, U]]", "[F: R, U]", "[F: [U, R]]'"]);
    all_read_as("R U R' U' R U R' U'", &["[R,U][R,U]", "[R, U]2"]);
    all_read_as("R U D F U' R' F' D'", &["[(R, U), D F]"]);
}

#[test]
fn nested_inverses_agree_with_inverting_the_result() {
    fn random(rng: &mut fastrand::Rng, depth: u32) -> (String, Moves) {
        if depth == 0 {
            let turn = rng.choice(Move::all().collect::<Vec<_>>()).unwrap();
            return (turn.to_string(), vec![turn].into());
        }
        let ((a_text, a), (b_text, b)) = (random(rng, depth - 1), random(rng, depth - 1));
        let (text, parts) = match rng.u8(..4) {
            0 => (format!("({a_text} {b_text})'"), vec![b.inverse(), a.inverse()]),
            1 => (format!("({a_text})2 {b_text}"), vec![a.clone(), a, b]),
            2 => (format!("[{a_text}, {b_text}]"), vec![a.clone(), b.clone(), a.inverse(), b.inverse()]),
            _ => (format!("[{a_text}: {b_text}]"), vec![a.clone(), b, a.inverse()]),
        };
        (text, parts.iter().flat_map(|part| part.iter().copied()).collect())
    }
    for seed in 0..300 {
        let (text, moves) = random(&mut fastrand::Rng::with_seed(seed), 4);
        assert_eq!(text.parse(), Ok(moves), "{text}");
    }
}

#[test]
fn macros_win_over_moves_and_the_longest_name_first() {
    let macros = [("X", "R U"), ("Xr", "L"), ("Z", "F"), ("Z'", "B"), ("S1", "D2"), ("flip-top", "F R")];
    let macros = macros.map(|(name, moves)| (name, moves.parse().unwrap()));
    let moves = parse_with("X2 Xr Z' x S1 S flip-top' [Z: X]", &macros).unwrap();
    assert_eq!(moves.to_string(), "R U R U L B x D2 S R' F' F R U F'");
}

#[test]
fn an_error_points_at_its_character() {
    all_refused("not a move", &["R §Q", "R’ U² §К", "R §\u{1b}[2J", "M§w", "R§%2"]);
    all_refused("belongs to no move", &["R U §2'", "§2R", "(R U) §2", "R §'", "R §-U", "R U (§7)", "R'2§'"]);
    all_refused("never closed", &["R §(U (F)", "§[R, U", "R §/* U"]);
    all_refused("closes nothing", &["R U§)", "(R U§]"]);
    all_refused("no whole number", &["R§^", "R§^(2 U"]);
    all_refused("commutator", &["R§: U", "[R, U§: F]"]);
    all_refused("both sides", &["[R§,]", "[§: U]"]);
    let error = "R U\nF\u{7} D".parse::<Moves>().unwrap_err();
    assert_eq!(error.to_string(), "the sign U+0007 at character 2 of line 2 is not a move");
}

#[test]
fn what_has_two_meanings_is_refused() {
    all_refused("double prime", &["R'§'", "R§\" U"]);
    all_refused("only part two moves", &["R§-U-F2"]);
    all_refused("a repeat or a rotation", &["(R U)§x2", "(R U) §x3", "R U §x6"]);
    all_refused("different layers", &["R§s", "R§c", "U§m"]);
}

#[test]
fn limits_are_exact() {
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    let within = [(nested(MAX_DEPTH), 1), ("(R U)500000".into(), MAX_MOVES), (" ".repeat(MAX_BYTES), 0)];
    for (text, len) in within {
        assert_eq!(text.parse::<Moves>().unwrap().len(), len);
    }
    let doubling = format!("{}R{}", "[U,".repeat(90), "]".repeat(90));
    let past = ["(R U)500000 F", "((((R U)999)999)999)999", "R99999999999999999999", &doubling];
    for text in past.into_iter().chain([&*nested(MAX_DEPTH + 1), &" ".repeat(MAX_BYTES + 1)]) {
        assert!(text.parse::<Moves>().unwrap_err().is_limit());
    }
}

#[test]
fn work_that_is_thrown_away_is_never_done() {
    // Written out before being dropped, this would be 50,000 million moves.
    all_read_as("", &[&"((R U)500000)0 ".repeat(50_000)]);
}
