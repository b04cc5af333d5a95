//! The grammar of moves, over plain characters.
//!
//! ```text
//! sequence = { item | separator | comment }
//! item     = ( move | macro | "(" sequence ")" | "[" sequence [ ("," | ":") sequence ] "]" ) amount
//! move     = [ layer [ "-" layer ] ] letter [ "w" ]
//! amount   = [ prime ] [ number | "^" number | "*" number ] [ prime ]
//! ```

use super::error::Cause;
use super::foreign::{self, Puzzle};
use super::letters::{Letter, as_ascii};
use super::tree::Term;
use super::{MAX_DEPTH, MAX_MOVES, asides};
use crate::cube::{Face, Layers, Move, Moves};

/// An error is the index of the letter at fault, and the cause.
type Parsed<T> = Result<T, (usize, Cause)>;

pub(super) fn parse<'a>(letters: &'a [Letter], macros: &'a [(&str, Moves)]) -> Parsed<Term<'a>> {
    let mut parser = Parser {
        letters,
        ascii: as_ascii(letters),
        macros,
        at: 0,
        depth: 0,
        hyphenated_until: 0,
        has_label: false,
        has_attempt: false,
        awaits_moves: false,
    };
    let sequence = parser.sequence(false)?;
    match parser.peek(0) {
        None if sequence.len == 0 && parser.awaits_moves => Err((parser.at, Cause::NoMoves)),
        None => Ok(sequence),
        Some(_) => Err((parser.at, Cause::Unopened)),
    }
}

struct Parser<'a> {
    letters: &'a [Letter],
    /// The same letters, a byte each.
    ascii: String,
    macros: &'a [(&'a str, Moves)],
    at: usize,
    depth: usize,
    /// Up to here a hyphen parts moves, as in `R-U'-F`, and is no prime.
    hyphenated_until: usize,
    /// Whether this line began with a label.
    has_label: bool,
    /// Whether a line of a timer's list has been met.
    has_attempt: bool,
    /// Whether a time or a label has been passed over, and no move has followed yet.
    awaits_moves: bool,
}

impl<'a> Parser<'a> {
    fn peek(&self, ahead: usize) -> Option<char> {
        self.letters.get(self.at + ahead).map(|letter| letter.plain)
    }

    fn previous(&self) -> Option<char> {
        self.at.checked_sub(1).map(|i| self.letters[i].plain)
    }

    /// How many letters in a row, from `ahead` on, pass the test.
    fn run(&self, ahead: usize, test: impl Fn(char) -> bool) -> usize {
        (ahead..).take_while(|&i| self.peek(i).is_some_and(&test)).count()
    }

    /// Whether a lower-case `word` stands at `ahead`, in either case.
    fn sees(&self, ahead: usize, word: &str) -> bool {
        word.chars()
            .zip(ahead..)
            .all(|(c, i)| self.peek(i).is_some_and(|seen| seen.to_ascii_lowercase() == c))
    }

    fn eat(&mut self, word: &str) -> bool {
        let seen = self.sees(0, word);
        self.at += if seen { word.len() } else { 0 };
        seen
    }

    /// Reads up to a closing bracket or the end; within square brackets, to a comma or colon too.
    fn sequence(&mut self, in_square: bool) -> Parsed<Term<'a>> {
        let (mut parts, mut len) = (Vec::new(), 0usize);
        while let Some(c) = self.peek(0) {
            if matches!(c, ')' | ']' | '}') || in_square && matches!(c, ',' | ':') {
                break;
            }
            if self.skip_aside(len)? {
                continue;
            }
            let start = self.at;
            let part = self.item()?;
            self.awaits_moves = false;
            len = len.saturating_add(part.len);
            if len > MAX_MOVES {
                return Err((start, Cause::TooManyMoves));
            }
            parts.push(part);
        }
        Ok(Term::sequence(parts))
    }

    /// Skips one separator, comment, heading or move count, if that is what comes next.
    fn skip_aside(&mut self, moves_so_far: usize) -> Parsed<bool> {
        let start = self.at;
        if self.depth == 0 && matches!(self.previous(), None | Some('\n')) {
            self.skip_heading(moves_so_far)?;
        }
        if self.at > start {
            return Ok(true);
        }
        if self.eat("//") || self.eat("#") {
            self.at += self.run(0, |c| c != '\n');
        } else if self.eat("/*") {
            while !self.eat("*/") {
                self.peek(0).ok_or((start, Cause::Unclosed))?;
                self.at += 1;
            }
        } else if let Some(width) =
            self.arrow().or_else(|| self.move_count(moves_so_far)).or_else(|| self.annotation())
        {
            self.at += width;
        } else if self.peek(0) == Some('-') {
            // A dash that touches only the next move might be meant as its prime.
            let is_dash = self.at < self.hyphenated_until || matches!(self.peek(1), Some(' ' | '\n' | '-'));
            self.at += usize::from(is_dash && (self.at < self.hyphenated_until || self.follows_gap()));
        } else if matches!(self.peek(0), Some(' ' | '\n' | ',' | ';' | '.' | '*' | '_' | '|' | '/' | '+')) {
            self.at += 1;
        }
        Ok(self.at > start)
    }

    fn follows_gap(&self) -> bool {
        matches!(self.previous(), None | Some(' ' | '\n' | '-'))
    }

    fn begins_word(&self) -> bool {
        self.previous().is_none_or(|c| " \n([{,:;/_+|".contains(c))
    }

    /// What timers and forums put before a line of moves.
    fn skip_heading(&mut self, moves_so_far: usize) -> Parsed<()> {
        let heading = asides::heading(&self.ascii[self.at..]);
        if heading.is_attempt && self.has_attempt && moves_so_far > 0 {
            return Err((self.at, Cause::SecondScramble));
        }
        let is_only = || moves_so_far == 0 && !self.ascii[self.at + heading.width..].contains(':');
        if let Some(puzzle) = heading.label.and_then(|label| Puzzle::in_label(label, is_only())) {
            return Err((self.at, Cause::OtherPuzzle(puzzle)));
        }
        self.has_attempt |= heading.is_attempt;
        self.has_label = heading.label.is_some();
        self.awaits_moves |= self.has_label || heading.has_time;
        self.at += heading.width;
        Ok(())
    }

    /// The width of a time stamp, a time or a further label.
    fn annotation(&self) -> Option<usize> {
        let (before, rest) = self.ascii.split_at(self.at);
        let begins_word =
            self.previous() == Some(' ') && self.peek(0).is_some_and(|c| c.is_alphanumeric() || c == '(');
        let label = || (self.has_label && self.depth == 0).then(|| asides::later_label(before, rest))?;
        asides::stamp(rest).or_else(|| begins_word.then(|| asides::time(rest).or_else(label))?)
    }

    /// The width of `>`, `->`, `-->` or `=>`.
    fn arrow(&self) -> Option<usize> {
        [">", "->", "-->", "=>", "==>"].iter().find(|arrow| self.sees(0, arrow)).map(|arrow| arrow.len())
    }

    /// The width of a solver's count such as `(21f)`. A bare number counts only if it is right.
    fn move_count(&self, moves_so_far: usize) -> Option<usize> {
        if !matches!(self.peek(0), Some('(' | '[')) || !self.peek(1)?.is_ascii_digit() {
            return None;
        }
        let inside: String = (1..40).map_while(|i| self.peek(i).filter(|c| !")]".contains(*c))).collect();
        let width = inside.chars().count() + 2;
        self.peek(width - 1).filter(|c| ")]".contains(*c))?;
        const UNITS: [&str; 11] = ["f", "q", "h", "s", "htm", "ftm", "qtm", "stm", "etm", "move", "moves"];
        let is_count = |part: &str| {
            let unit = part.trim().strip_prefix(|c: char| c.is_ascii_digit());
            let unit = unit.map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
            unit.is_some_and(|unit| UNITS.contains(&&*unit.trim_matches([' ', '*']).to_ascii_lowercase()))
        };
        (inside.split(',').all(is_count) || inside.parse() == Ok(moves_so_far)).then_some(width)
    }

    fn item(&mut self) -> Parsed<Term<'a>> {
        let fits = |name: &str| name.chars().zip(0..).all(|(c, i)| self.peek(i) == Some(c));
        let macros = self.macros.iter().filter(|(name, _)| !name.is_empty() && fits(name));
        if let Some((name, moves)) = macros.max_by_key(|(name, _)| name.len()) {
            self.at += name.chars().count();
            return self.repeats(Term::of_macro(moves));
        }
        if let Some(cause) = foreign::recognised(&self.ascii[self.at..], self.begins_word()) {
            return Err((self.at, cause));
        }
        if self.at >= self.hyphenated_until && matches!(self.previous(), None | Some(' ' | '\n' | '(')) {
            self.classify_hyphens()?;
        }
        match self.peek(0) {
            Some('(' | '[' | '{') => self.group(),
            Some('0'..='9') => self.numbered_layers(),
            Some('\'' | '-' | '^') => Err((self.at, Cause::StrayPrime)),
            Some(':') => Err((self.at, Cause::StrayColon)),
            _ => self.turn(),
        }
    }

    /// In a word with one hyphen between each two moves, a prime shows that the hyphens only part
    /// them. Without one, `R-U-F` could be `R U F` or `R' U' F`.
    fn classify_hyphens(&mut self) -> Parsed<()> {
        let (mut end, mut first_hyphen, mut has_prime) = (0, None, false);
        loop {
            if self.peek(end).and_then(base_move).is_none() {
                return Ok(());
            }
            let suffix = self.run(end + 1, |c| matches!(c, 'w' | '2' | '\''));
            has_prime |= (end + 1..).take(suffix).any(|i| self.peek(i) == Some('\''));
            end += 1 + suffix;
            match (self.peek(end), first_hyphen) {
                (Some('-'), _) => first_hyphen = first_hyphen.or(Some(self.at + end)),
                (None | Some(' ' | '\n' | ')'), Some(hyphen)) if !has_prime => {
                    return Err((hyphen, Cause::Hyphens));
                }
                (None | Some(' ' | '\n' | ')'), Some(_)) => break,
                _ => return Ok(()),
            }
            end += 1;
        }
        self.hyphenated_until = self.at + end;
        Ok(())
    }

    fn turn(&mut self) -> Parsed<Term<'a>> {
        let letter = self.peek(0).unwrap_or_default();
        let (mut face, mut layers) = base_move(letter).ok_or((self.at, Cause::NotAMove))?;
        // In `R U x6`, a repeat is far more likely to be meant than a turn and a half.
        if letter.eq_ignore_ascii_case(&'x') && matches!(self.peek(1), Some('4'..='9')) {
            return Err((self.at, Cause::RepeatOrRotation));
        }
        self.at += 1;
        match (layers, self.peek(0)) {
            (Layers::Outer | Layers::Wide, Some('w' | 'W')) => layers = Layers::Wide,
            (Layers::Outer, Some('v')) => layers = Layers::Whole,
            // The front's centre column, upwards.
            (Layers::Outer, Some('c')) if face == Face::F => (face, layers) = (Face::R, Layers::Slice),
            (Layers::Outer, Some('c' | 's' | 'm')) => return Err((self.at, Cause::UnclearLayers)),
            _ => return self.turn_by_amount(face, layers),
        }
        self.at += 1;
        self.turn_by_amount(face, layers)
    }

    /// A big cube's way to name layers, counted from a face: `2R`, `3Rw`, `3r`, `2-3Rw`.
    fn numbered_layers(&mut self) -> Parsed<Term<'a>> {
        let (start, begins_word) = (self.at, self.begins_word());
        let first = self.number()?;
        let last = if self.eat("-") { self.number()? } else { None };
        let (face, layers) = match self.peek(0).and_then(base_move) {
            Some(named @ (_, Layers::Outer | Layers::Wide))
                if begins_word && self.previous() != Some('-') =>
            {
                named
            }
            _ => return Err((start, Cause::StrayNumber)),
        };
        self.at += 1;
        let is_wide = self.eat("w") || layers == Layers::Wide;
        let span = match last {
            None => (if is_wide { Some(1) } else { first }, first),
            Some(_) => (first, last),
        };
        // The far layers are named from the opposite face, and so turn the other way.
        let (face, layers, sign) = match span {
            (Some(1), Some(1)) => (face, Layers::Outer, 1),
            (Some(1), Some(2)) => (face, Layers::Wide, 1),
            (Some(1), Some(3)) => (face, Layers::Whole, 1),
            (Some(2), Some(2)) => (face, Layers::Slice, 1),
            (Some(2), Some(3)) => (face.opposite(), Layers::Wide, -1),
            (Some(3), Some(3)) => (face.opposite(), Layers::Outer, -1),
            (Some(1..), Some(4..=9)) => return Err((start, Cause::OtherPuzzle(Puzzle::BigCube))),
            _ => return Err((start, Cause::StrayNumber)),
        };
        Ok(Term::turn(Move::new(face, layers, sign * (self.amount()? % 4) as i32)))
    }

    fn turn_by_amount(&mut self, face: Face, layers: Layers) -> Parsed<Term<'a>> {
        Ok(Term::turn(Move::new(face, layers, (self.amount()? % 4) as i32)))
    }

    fn group(&mut self) -> Parsed<Term<'a>> {
        let open = self.at;
        let close = match self.peek(0) {
            Some('(') => ")",
            Some('[') => "]",
            _ => "}",
        };
        if self.depth == MAX_DEPTH {
            return Err((open, Cause::TooDeep));
        }
        self.at = open + 1;
        self.depth += 1;
        let inside = if close == "]" { self.square()? } else { self.sequence(false)? };
        self.depth -= 1;
        if !self.eat(close) {
            return Err(self.peek(0).map_or((open, Cause::Unclosed), |_| (self.at, Cause::Unopened)));
        }
        self.repeats(inside)
    }

    /// The inside of square brackets: `[A, B]`, `[A: B]`, `[A: B, C]`, a list, a group or `[r]`.
    fn square(&mut self) -> Parsed<Term<'a>> {
        if let Some((face, Layers::Wide)) = self.peek(0).and_then(base_move)
            && self.sees(1 + self.run(1, |c| matches!(c, '2' | '\'')), "]")
        {
            // The competition rules once wrote rotations so.
            self.at += 1;
            return self.turn_by_amount(face, Layers::Whole);
        }
        let mut setup = None;
        let mut parts = vec![self.sequence(true)?];
        while let Some(sign @ (',' | ':')) = self.peek(0) {
            let at = self.at;
            if sign == ':' && (setup.is_some() || parts.len() > 1) {
                return Err((at, Cause::StrayColon));
            }
            self.at += 1;
            let next = self.sequence(true)?;
            if next.len == 0 || parts.last().is_some_and(|last| last.len == 0) {
                return Err((at, Cause::EmptyPart));
            }
            if sign == ':' {
                setup = parts.pop();
            }
            parts.push(next);
        }
        let body = match <[Term; 2]>::try_from(parts) {
            Ok([a, b]) => Term::commutator(a, b),
            Err(list) => Term::sequence(list),
        };
        Ok(match setup {
            Some(setup) => Term::conjugate(setup, body),
            None => body,
        })
    }

    /// A group or macro with whatever count follows it.
    fn repeats(&mut self, part: Term<'a>) -> Parsed<Term<'a>> {
        let (start, gap) = (self.at, self.run(0, |c| c == ' '));
        if self.sees(gap, "x") && matches!(self.previous(), Some(')' | ']' | '}')) {
            self.at += gap + 1;
            // Nobody writes a rotation as x3 without a space, or as x4 at all.
            match (self.number()?, gap > 0) {
                (Some(2), false) | (Some(3), true) if self.peek(0) != Some('\'') => {
                    return Err((start + gap, Cause::RepeatOrRotation));
                }
                (Some(3), false) | (Some(4..), _) => self.at = start + gap + 1,
                _ => self.at = start,
            }
        }
        let count = self.amount()?;
        let repeated = if count == 1 { part } else { part.repeated(count) };
        if repeated.len > MAX_MOVES && count.abs() > 1 {
            return Err((start, Cause::TooManyMoves));
        }
        Ok(repeated)
    }

    /// How often the thing just read is done; negative for backwards.
    fn amount(&mut self) -> Parsed<i64> {
        let minus = self.peek(0) == Some('-');
        let early_prime = self.prime();
        let count = self.count()?;
        let late_prime = !early_prime && self.prime();
        if matches!(self.peek(0), Some('\'' | '"')) {
            let is_double = !minus && (self.previous() == Some('\'') || self.peek(0) == Some('"'));
            return Err((self.at, if is_double { Cause::DoublePrime } else { Cause::StrayPrime }));
        }
        Ok(count.unwrap_or(1) * if early_prime || late_prime { -1 } else { 1 })
    }

    fn prime(&mut self) -> bool {
        let is_minus = self.at >= self.hyphenated_until && self.arrow().is_none();
        let words = [" prime", "prime", " inverse", " inverted", "'", "i", "p"];
        words.iter().any(|word| self.eat(word)) || is_minus && self.eat("-")
    }

    fn count(&mut self) -> Parsed<Option<i64>> {
        let gap = self.run(0, |c| c == ' ');
        let after_sign = gap + 1 + self.run(gap + 1, |c| c == ' ');
        let caret = self.at + gap;
        match self.peek(gap) {
            Some('*') if self.peek(after_sign).is_some_and(|c| c.is_ascii_digit()) => self.at += after_sign,
            Some('^') => {
                self.at += after_sign;
                return self.power()?.map(Some).ok_or((caret, Cause::NoCount));
            }
            _ => {}
        }
        self.number()
    }

    /// What follows a caret: `2`, `-1`, `(-1)`, `{-1}` or a prime.
    fn power(&mut self) -> Parsed<Option<i64>> {
        if self.eat("'") {
            return Ok(Some(-1));
        }
        let brackets = [("(", ")"), ("{", "}")].into_iter().find(|(open, _)| self.eat(open));
        let sign = if self.eat("-") { -1 } else { 1 };
        let Some(number) = self.number()? else { return Ok(None) };
        let is_closed = brackets.is_none_or(|(_, close)| self.eat(close));
        Ok(is_closed.then_some(sign * number))
    }

    fn number(&mut self) -> Parsed<Option<i64>> {
        let start = self.at;
        let mut number = None;
        while let Some(digit) = self.peek(0).and_then(|c| c.to_digit(10)) {
            number = Some(number.unwrap_or(0) * 10 + i64::from(digit));
            if number > Some(MAX_MOVES as i64) {
                return Err((start, Cause::TooManyMoves));
            }
            self.at += 1;
        }
        Ok(number)
    }
}

/// What a letter turns when nothing follows it.
pub(super) fn base_move(letter: char) -> Option<(Face, Layers)> {
    Some(match letter.to_ascii_uppercase() {
        'M' => (Face::L, Layers::Slice),
        'E' => (Face::D, Layers::Slice),
        'S' => (Face::F, Layers::Slice),
        'X' => (Face::R, Layers::Whole),
        'Y' => (Face::U, Layers::Whole),
        'Z' => (Face::F, Layers::Whole),
        capital => {
            (Face::from_letter(capital)?, if capital == letter { Layers::Outer } else { Layers::Wide })
        }
    })
}
