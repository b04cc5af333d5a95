//! From text as keyboards, editors and web pages leave it to one plain spelling of each sign.

/// A plain character, and where in the text the thing that it stands for begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter {
    pub plain: char,
    pub offset: usize,
}

/// Spellings of several characters: escapes from links, HTML and programs, and UTF-8 read as Windows-1252.
const ESCAPES: [(&str, char); 13] = [
    ("%E2%80%99", '\''),
    ("%E2%80%B2", '\''),
    ("&#39;", '\''),
    ("&#039;", '\''),
    ("&#x27;", '\''),
    ("&#8217;", '\''),
    ("&apos;", '\''),
    ("&rsquo;", '\''),
    ("&prime;", '\''),
    ("&nbsp;", ' '),
    ("\\'", '\''),
    ("â€™", '\''),
    ("â€²", '\''),
];

const PRIMES: &str = "’‘‛′‵`´ʼʻʽʹʾʿˈˊˋʹ΄᾽᾿´՚׳ꞌꞋ❛❜ߴߵ\u{300}\u{301}\u{313}\u{315}";
const SUPERSCRIPTS: (&str, &str) = ("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-");
/// Where the prime is a dead key, it lands on the letter.
const ACCENTED: (&str, &str) = ("ÚÙŔĹÉÈŚḾúùŕĺýź", "UURLEESMuurlyz");

pub(super) fn plain(text: &str) -> Vec<Letter> {
    let mut letters = Vec::with_capacity(text.len());
    let mut offset = 0;
    while let Some((sign, width)) = next_sign(&text[offset..]) {
        let mut push = |plain| letters.push(Letter { plain, offset });
        match sign {
            '`' => push('\''),
            '\r' => push('\n'),
            '\t' => push(' '),
            _ if sign.is_ascii() => push(sign),
            _ => simplify(sign, push),
        }
        offset += width;
    }
    blank_quotes(&mut letters);
    letters
}

/// The letters as a text with one byte for each. Any letter of another alphabet is a `q`, which is no move.
pub(super) fn as_ascii(letters: &[Letter]) -> String {
    let ascii = |c: char| match c {
        _ if c.is_ascii() => c,
        _ if c.is_alphabetic() => 'q',
        _ => '~',
    };
    letters.iter().map(|letter| ascii(letter.plain)).collect()
}

/// The first sign of `text` and the bytes that it takes.
fn next_sign(text: &str) -> Option<(char, usize)> {
    let first = text.chars().next()?;
    if matches!(first, '%' | '&' | '\\' | 'â') {
        let begins = |escape: &str| text.get(..escape.len()).is_some_and(|s| s.eq_ignore_ascii_case(escape));
        if let Some(&(escape, sign)) = ESCAPES.iter().find(|(escape, _)| begins(escape)) {
            return Some((sign, escape.len()));
        }
        let code = text.strip_prefix('%').and_then(|rest| u8::from_str_radix(rest.get(..2)?, 16).ok());
        if let Some(code) = code.filter(|&code| code == b' ' || code.is_ascii_punctuation()) {
            return Some((code.into(), 3));
        }
    }
    Some((first, first.len_utf8()))
}

fn simplify(sign: char, mut push: impl FnMut(char)) {
    let twin = |(from, to): (&str, &str)| to.chars().nth(from.chars().position(|c| c == sign)?);
    if let Some(letter) = twin(ACCENTED) {
        push(letter);
        return push('\'');
    }
    match sign {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}' => {}
        '｀' => push('\''),
        // The full-width forms of East Asian keyboards.
        '！'..='～' => push(char::from((u32::from(sign) - 0xfee0) as u8)),
        '−' | '–' | '—' | '‐' | '‑' => push('-'),
        '“' | '”' | '„' | '″' | 'ʺ' => push('"'),
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '›' | '»' => "=>".chars().for_each(push),
        '·' | '•' | '…' | '∘' => push('.'),
        '、' => push(','),
        '×' => push('*'),
        _ if PRIMES.contains(sign) => push('\''),
        _ if sign.is_whitespace() => push(' '),
        _ => push(twin(SUPERSCRIPTS).unwrap_or(sign)),
    }
}

/// Takes the quotes off `"R U"` and off a program's list such as `['R', "U'"]`, whose comma makes no
/// commutator. Nothing else begins with a quote, since a prime follows its move.
fn blank_quotes(letters: &mut [Letter]) {
    let is_quote = |c: char| matches!(c, '"' | '\'');
    let is_frame = |c: char| matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | ',' | ' ' | '\n');
    let mut frame = Vec::new();
    let mut open = None;
    for (i, letter) in letters.iter().enumerate() {
        let ends_item = || letters.get(i + 1).is_none_or(|next| is_frame(next.plain));
        // In 'R' U' the first prime is followed by more of the same item, not by a comma or the end.
        let is_last = || {
            let mut rest = letters[i + 1..].iter().map(|next| next.plain);
            rest.find(|&c| c != ' ').is_none_or(is_frame)
        };
        match open {
            None if is_quote(letter.plain) => open = Some(letter.plain),
            None if is_frame(letter.plain) => {}
            None => return,
            Some(quote) if letter.plain == quote && ends_item() && (quote == '"' || is_last()) => open = None,
            Some(_) => continue,
        }
        frame.push(i);
    }
    if open.is_none() && frame.iter().any(|&i| is_quote(letters[i].plain)) {
        frame.into_iter().for_each(|i| letters[i].plain = ' ');
    }
}
