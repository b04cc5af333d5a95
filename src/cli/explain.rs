//! The `explain` command.

use anstyle::Style;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::output::{Output, Status};
use super::solver_args::method_parser;
use super::speech::in_words;
use crate::cube::{Facelets, Moves, Paint, Painted, Scheme, notation};
use crate::desktop::terminal::net;
use crate::session::instructions::Style as Wording;
use crate::solve::Method;
use crate::solve::classic::{Macro, macros};
use crate::solve::explain::{ALL_CUBES, Cycle, Explanation, Grips, Reach, text};
use crate::words::{Failure, Joiner, Kind, Message, message};

const EXAMPLES: &str = "\
Examples:
  cubesight explain \"R U R' U'\"
  cubesight explain --method kertesz Z                       A macro by name
  cubesight explain --method kertesz                         All of a method's macros
  cubesight explain --method three-sequence --enough S1 S2 S3";

const BOLD: Style = Style::new().bold();

/// Say what a move sequence does, or whether some sequences can solve every cube
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The moves. With --enough, each argument is one sequence
    #[arg(value_name = "MOVES", required_unless_present = "method")]
    moves: Vec<String>,

    /// Read this method's macro names too; they win over rotations
    #[arg(long, value_parser = method_parser(), ignore_case = true)]
    method: Option<Method>,

    /// Say whether the sequences, or else the method's macros, are enough to solve every cube
    #[arg(long)]
    enough: bool,

    /// With --enough: use each sequence in one grip, not in all 24
    #[arg(long, requires = "enough")]
    one_grip: bool,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let macros: Vec<&Macro> = args.method.into_iter().flat_map(macros::of).collect();
    if args.moves.is_empty() && macros.is_empty() {
        let message = message!("explain-no-macros");
        return Err(Failure::new(Kind::Input, message).into());
    }
    if let [word] = &args.moves[..]
        && !output.is_json()
        && let Some(hint) = hint(word, &macros)
        && read(word, &macros).is_ok()
    {
        // `Xr` and `Z` read as moves too, which may not be what was meant.
        output.note(hint);
    }
    if args.enough {
        let sequences = match args.moves.as_slice() {
            [] => macros.iter().map(|it| it.moves().clone()).collect(),
            given => read_sequences(given, &macros)?,
        };
        print_reach(&Reach::of(&sequences, if args.one_grip { Grips::One } else { Grips::All }), output)?;
    } else if args.moves.is_empty() {
        list(&macros, output)?;
    } else {
        let moves = read(&args.moves.join(" "), &macros)?;
        let named = macros.iter().copied().find(|it| *it.moves() == moves);
        print(&Explanation::of(moves), named, output)?;
    }
    Ok(Status::Ok)
}

fn read(text: &str, macros: &[&Macro]) -> Result<Moves, Failure> {
    let names: Vec<(&str, Moves)> = macros.iter().map(|it| (it.name, it.moves().clone())).collect();
    notation::parse_with(text, &names).map_err(|error| {
        let Failure { kind, message } = error.into();
        let hint = text.split_whitespace().find_map(|word| hint(word, macros));
        Failure::new(kind, Joiner::Lines.join([Some(message), hint]))
    })
}

/// How to get the macro of this name, if only another method has one.
fn hint(word: &str, known: &[&Macro]) -> Option<Message> {
    let has_it = |method: &Method| macros::of(*method).any(|it| it.name == word);
    let owners: Vec<&str> = Method::ALL.into_iter().filter(has_it).map(Method::name).collect();
    let is_foreign = !owners.is_empty() && known.iter().all(|it| it.name != word);
    is_foreign.then(|| message!("explain-other-method", word, methods = Joiner::Or.join(&owners)))
}

/// Together the sequences have the same limit as one.
fn read_sequences(texts: &[String], macros: &[&Macro]) -> Result<Vec<Moves>, Failure> {
    let mut total = 0;
    let read_one = |text: &String| {
        let moves = read(text, macros)?;
        total += moves.len();
        if total > notation::MAX_MOVES {
            let message = message!("explain-too-many", most = notation::MAX_MOVES);
            return Err(Failure::new(Kind::Limit, message));
        }
        Ok(moves)
    };
    texts.iter().map(read_one).collect()
}

fn print(explanation: &Explanation, named: Option<&Macro>, output: &mut Output) -> Result<(), Failure> {
    speak(explanation, named, output);
    if output.is_json() {
        return output.json(&to_json(explanation, named));
    }
    named.map_or(Ok(()), |named| output.line(introduction(named)))?;
    let (moves, length) = (text::moves(&explanation.moves), explanation.moves.length());
    output.line(format_args!("{BOLD}{moves}{BOLD:#} {}\n", message!("explain-length", length)))?;
    output.line(format_args!("{}\n", Joiner::Lines.join(explanation.effect_lines())))?;
    if output.is_plain() {
        let line = |(label, text): (Message, Message)| output.line(message!("labelled", label, text));
        return explanation.facts().into_iter().try_for_each(line);
    }
    for (label, fact) in explanation.facts() {
        output.line(format_args!("{label:22} {fact}"))?;
    }
    output.line(format_args!("\n{}", before_and_after(&explanation.moves, output.is_coloured())))
}

fn introduction(Macro { name, purpose, .. }: &Macro) -> Message {
    message!("explain-macro", name).then(message!(purpose))
}

/// The same by ear, with words for the notation.
fn speak(explanation: &Explanation, named: Option<&Macro>, output: &mut Output) {
    /// More moves than anyone takes in by ear.
    const LONGEST_SAID: usize = 40;
    let said = |moves: &Moves| {
        (moves.len() <= LONGEST_SAID).then(|| Joiner::Sentences.join(in_words(moves, Wording::Terse)))
    };
    output.speak(named.map(introduction));
    output.speak(said(&explanation.moves));
    let cycles = explanation.cycles.iter().map(Cycle::sentence);
    let others = explanation.effect_lines().into_iter().skip(explanation.cycles.len());
    cycles.chain(others).for_each(|sentence| output.speak(sentence));
    for (label, fact) in explanation.facts() {
        let is_inverse = label == message!("explain-inverse-label");
        let text = if is_inverse { said(&explanation.moves.inverse()) } else { Some(fact) };
        output.speak(text.map(|text| message!("labelled", label, text)));
    }
}

/// Two nets side by side, with the stickers that change colour in brackets.
fn before_and_after(moves: &Moves, coloured: bool) -> String {
    const COLUMN: usize = 41;
    let before = Scheme::USUAL.paint(&Facelets::SOLVED);
    let after = before.after(moves);
    let changed: Vec<usize> = (0..54).filter(|&at| before[at] != after[at]).collect();
    let draw = |cube: &Painted, marked| net::text(&cube.map(Some), marked, &Paint::default(), coloured);
    let (left, right) = (draw(&before, &[]), draw(&after, &changed));
    let [before, after] =
        [message!("explain-before"), message!("explain-after")].map(|title| title.to_string());
    let rows = [(before.as_str(), after.as_str())].into_iter().chain(left.lines().zip(right.lines())).map(
        |(left, right)| {
            let width = anstream::adapter::strip_str(left).map(UnicodeWidthStr::width).sum::<usize>();
            format!("{left}{}{right}", " ".repeat(COLUMN.saturating_sub(width))).trim_end().to_owned()
        },
    );
    rows.collect::<Vec<_>>().join("\n")
}

fn to_json(explanation: &Explanation, named: Option<&Macro>) -> Value {
    let cycle = |it: &Cycle| json!({ "kind": it.kind(), "slots": it.slot_names(), "turn": it.turn() });
    json!({
        "status": Status::Ok,
        "moves": explanation.moves.to_string(),
        "length": explanation.moves.length(),
        "order": explanation.order,
        "group": format!("G{}", explanation.group),
        "facelets": explanation.cube.to_string(),
        "position_group": format!("G{}", explanation.position_group),
        "order_with_grip": explanation.order_with_grip,
        "inverse": explanation.moves.inverse().to_string(),
        "parity": if explanation.is_odd { "odd" } else { "even" },
        "effect": explanation.effect(),
        "cycles": explanation.cycles.iter().map(cycle).collect::<Vec<_>>(),
        "regrip": explanation.regrip.rotations().to_string(),
        "macro": named.map(|it| it.name),
        "faults": [],
    })
}

fn list(macros: &[&Macro], output: &mut Output) -> Result<(), Failure> {
    for &named in macros {
        let explanation = Explanation::of(named.moves().clone());
        output.speak(introduction(named));
        if output.is_json() {
            output.json(&to_json(&explanation, Some(named)))?;
        } else {
            let (name, purpose) = (named.name, message!(named.purpose));
            output.line(format_args!(
                "{BOLD}{name}{BOLD:#}: {}\n  {purpose}\n  {}",
                named.moves(),
                explanation.effect()
            ))?;
        }
    }
    Ok(())
}

fn print_reach(reach: &Reach, output: &mut Output) -> Result<(), Failure> {
    output.speak(reach.verdict());
    reach.gaps.iter().for_each(|gap| output.speak(gap.sentences()));
    if !output.is_json() {
        output.line(reach.verdict())?;
        return reach.gaps.iter().try_for_each(|gap| output.line(format_args!("- {}", gap.sentences())));
    }
    let missing = reach.gaps.iter().map(|gap| json!({ "kind": gap.name(), "message": gap.sentences() }));
    // The counts are strings: they are too large for the numbers of most JSON readers.
    output.json(&json!({
        "status": Status::Ok,
        "enough": reach.is_enough(),
        "grips": reach.grips as usize,
        "cubes": reach.cubes.to_string(),
        "one_in": (ALL_CUBES / reach.cubes).to_string(),
        "missing": missing.collect::<Vec<_>>(),
        "faults": [],
    }))
}
