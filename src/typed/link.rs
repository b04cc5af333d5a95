//! The addresses of alg.cubing.net, Twizzle and CubeDB, which hold moves. They are never fetched.

use super::text::quoted;
use super::{Given, scramble};
use crate::cube::notation::{MAX_MOVES, is_one_move};
use crate::cube::{Cube, Moves};
use crate::words::{Failure, Kind, message};

const HOSTS: [&str; 3] = ["cubing.net/", "twizzle.net/", "cubedb.net/"];

/// What alg.cubing.net and CubeDB write for a sign, beneath the percent-encoding, in the order of reading.
const SPELLINGS: [(&str, &str); 5] = [("-", "'"), ("_", " "), ("&#45;", "-"), ("&#95;", "_"), ("&#2b;", "+")];

/// An address that shows the solved cube after `setup`, and plays `moves` on it.
pub fn replay_address(setup: &Moves, moves: &Moves) -> String {
    let spelled = |moves: &Moves| {
        SPELLINGS[..2].iter().fold(moves.to_string(), |text, (spelling, sign)| text.replace(sign, spelling))
    };
    format!("https://alg.cubing.net/?setup={}&alg={}", spelled(setup), spelled(moves))
}

/// The cube in the text's link. `None` if it has no link to one of these sites.
pub(super) fn read(text: &str) -> Option<Result<Given, Failure>> {
    let (host, query) = find(text)?;
    if find(&text[query.end..]).is_some() {
        return Some(Err(Failure::new(Kind::Input, message!("typed-several-links"))));
    }
    Some(Link::of(&text[query], host != "twizzle.net/").and_then(Link::cube))
}

/// The first link's host, and where its query is.
fn find(text: &str) -> Option<(&'static str, std::ops::Range<usize>)> {
    let mut end = 0;
    let mut words = text.split_inclusive(char::is_whitespace).map(|word| {
        end += word.len();
        (word.trim_end(), end - word.len())
    });
    let (host, before, mut query) = words.find_map(|(word, at)| {
        // In Markdown, the address follows a text that may look like one.
        let start = word.rfind("](").unwrap_or(0);
        let (before, _) = word.split_at(start + word[start..].find('?')?);
        let host = HOSTS.into_iter().find(|host| before.contains(host))?;
        Some((host, before, at + before.len() + 1..at + word.len()))
    })?;
    // An address bar shows spaces as they are, and a mail program breaks long lines.
    let goes_on = |word: &str| word.is_empty() || is_one_move(word) || word.contains(['_', '+', '%', '&']);
    let rest = words.take_while(|&(word, _)| goes_on(word) && !HOSTS.iter().any(|host| word.contains(host)));
    query.end = rest.last().map_or(query.end, |(word, at)| at + word.len());

    let mut own =
        text[query.clone()].split(['"', '>', '<']).next()?.trim_end().trim_end_matches(['.', ',', ';']);
    for (open, close) in [('(', ')'), ('[', ']'), ('\'', '\''), ('`', '`')] {
        own = own.rsplit_once(close).filter(|_| before.contains(open)).map_or(own, |(inside, _)| inside);
    }
    // A `#` ends the query, unless it is that of `&#45;`.
    let fragment = own.match_indices('#').map(|(at, _)| at).find(|&at| !own[..at].ends_with('&'));
    Some((host, query.start..query.start + fragment.unwrap_or(own.len())))
}

#[derive(Default)]
struct Link {
    setup: Option<Moves>,
    alg: Option<Moves>,
    /// Whether the moves lead to the set-up instead of starting from it.
    ends_with_setup: bool,
}

impl Link {
    fn of(query: &str, has_own_spellings: bool) -> Result<Link, Failure> {
        let query = query.replace("&amp;", "&").replace("&#", "%26%23");
        let fields: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
        let field = |names: &[&str]| {
            fields.iter().find(|(name, _)| names.contains(&&**name)).map(|(_, value)| &**value)
        };
        let puzzle = field(&["puzzle", "puzzle-description"]);
        if let Some(puzzle) = puzzle.filter(|puzzle| !["3x3x3", "3x3", "333", "3", ""].contains(puzzle)) {
            return Err(Failure::new(
                Kind::Input,
                message!("typed-link-other-puzzle", puzzle = quoted(puzzle)),
            ));
        }
        let spellings = if has_own_spellings { &SPELLINGS[..] } else { &[] };
        let moves = |names: &[&str]| {
            let plain = |value: &str| {
                spellings.iter().fold(value.to_owned(), |text, (spelling, sign)| text.replace(spelling, sign))
            };
            field(names).map(|value| plain(value).parse::<Moves>()).transpose()
        };
        Ok(Link {
            setup: moves(&["setup", "setup-alg", "scramble"])?,
            alg: moves(&["alg"])?,
            ends_with_setup: matches!(field(&["type"]), Some("alg" | "reconstruction-end-with-setup"))
                || field(&["setup-anchor"]) == Some("end"),
        })
    }

    /// The cube that the moves leave, unless they are there to solve one.
    fn cube(self) -> Result<Given, Failure> {
        if self.setup.is_none() && self.alg.is_none() {
            return Err(Failure::new(Kind::Input, message!("typed-link-without-moves")));
        }
        let (mut moves, alg) = (self.setup.unwrap_or_default(), self.alg.unwrap_or_default());
        if moves.len() + alg.len() > MAX_MOVES {
            return Err(Failure::new(Kind::Limit, message!("typed-link-too-many-moves", most = MAX_MOVES)));
        }
        let (more, note) = match () {
            () if alg.is_empty() => (alg, scramble::note()),
            () if self.ends_with_setup => (alg.inverse(), message!("typed-link-start")),
            () if moves.is_empty() => (alg, scramble::note()),
            () if Cube::SOLVED.after(&moves).after(&alg).is_solved() => {
                (Moves::default(), message!("typed-link-setup"))
            }
            () => (alg, message!("typed-link-end")),
        };
        moves.extend(more.iter().copied());
        Ok(Given { notes: vec![note], ..Given::scrambled(moves) })
    }
}
