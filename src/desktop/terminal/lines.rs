//! Lines on standard error, outside any scene: notes, a status that is overwritten, and a question.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::desktop::interrupt;
use crate::vision::assemble::Question;
use crate::words::message;

pub fn note(text: impl Display) {
    // A note that can't be shown is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// One line that is overwritten. It is hidden unless standard error is a terminal.
pub fn status_line() -> ProgressBar {
    ProgressBar::no_length().with_style(ProgressStyle::with_template("{msg}").expect("the template is sound"))
}

/// The index of the answer that is typed. `None` if none fits.
pub fn ask(question: &Question) -> Option<usize> {
    note(&question.text);
    for (answer, number) in question.answers.iter().zip(1..) {
        note(format_args!("  {number}. {}", answer.text));
    }
    // Nothing would notice a request while a line is awaited.
    interrupt::release();
    let choice = read_choice(question);
    interrupt::watch();
    choice
}

fn read_choice(question: &Question) -> Option<usize> {
    let count = question.answers.len();
    loop {
        note(message!("ask-type-number", count));
        let line = io::stdin().lines().next()?.ok()?;
        let typed = Some(line.trim().trim_end_matches('.')).filter(|typed| !typed.is_empty())?;
        let by_number = typed.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
        let by_words = || {
            question
                .answers
                .iter()
                .position(|answer| answer.text.to_string().to_lowercase() == typed.to_lowercase())
        };
        if let Some(choice) = by_number.map(|number| number - 1).or_else(by_words) {
            return Some(choice);
        }
    }
}

/// `text` within `width` columns, after a first line's `bullet` and indented as far.
pub fn wrapped(bullet: &str, text: impl Display, width: usize) -> String {
    let indent = " ".repeat(bullet.len());
    // A path that is too long stays whole, so that it can be copied.
    let options =
        textwrap::Options::new(width).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&text.to_string(), options.initial_indent(bullet).subsequent_indent(&indent))
}
