//! What the six symbols of a text stand for: colours, faces, or nothing that we know.

use super::given::{Given, StandIns};
use super::order::Interpretation;
use super::text::{quoted, tally};
use super::tokens::Stretch;
use super::unknown::UNKNOWN;
use super::vocabulary::{colour_named, face_named, is_foreign_colour};
use crate::cube::ranking::Ranking;
use crate::cube::validate::Fit;
use crate::cube::{Colour, Face, Paint, Scheme, Stickers};
use crate::words::Joiner;
use crate::words::message;
use crate::words::{Failure, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Colours,
    Faces,
    Unknown,
}

/// Six symbols, each filed under a face: its own, the one that has its colour on the usual cube, or
/// else the next in alphabetical order.
pub(super) struct Alphabet {
    pub meaning: Meaning,
    /// As first typed; empty for one that is not used.
    spellings: [String; 6],
}

impl Alphabet {
    /// The alphabet, and each token as the face under which its symbol is filed, unless it is unknown.
    pub fn of(found: &Stretch) -> Result<(Alphabet, Vec<Option<Face>>), Failure> {
        let counts = tally(found.keys.iter().map(String::as_str).filter(|&key| key != UNKNOWN));
        let first = |key: &str| found.keys.iter().position(|other| other == key).unwrap_or_default();
        if counts.len() > 6 {
            return Err(stray(found, &counts, first));
        }
        let mut keys: Vec<&str> = counts.iter().map(|&(key, _)| key).collect();
        keys.rank_by(Ord::cmp);
        let spelled: Vec<&str> = keys.iter().map(|key| found.tokens[first(key)].text).collect();
        let (meaning, places) = filed(&spelled);

        let mut spellings: [String; 6] = Default::default();
        spelled.iter().zip(&places).for_each(|(text, &place)| spellings[place] = (*text).to_owned());
        let face = |key: &String| keys.binary_search(&key.as_str()).ok().map(|i| Face::ALL[places[i]]);
        Ok((Alphabet { meaning, spellings }, found.keys.iter().map(face).collect()))
    }

    /// Whether these centres are where their letters or colours would have them.
    pub fn expects(&self, centres: [Face; 6]) -> bool {
        match self.meaning {
            Meaning::Colours => Scheme::USUAL.regrip_to(scheme(centres)).is_some(),
            Meaning::Faces => centres == Face::ALL,
            Meaning::Unknown => false,
        }
    }

    pub fn given(&self, reading: Interpretation, found: &Stretch) -> Given {
        let Interpretation { stickers, how, .. } = reading;
        let mut given = match self.meaning {
            Meaning::Colours => self.in_own_colours(&stickers),
            Meaning::Faces | Meaning::Unknown => self.in_usual_colours(&stickers),
        };
        let left_out = found.surroundings().map(|line| message!("typed-left-out", line = quoted(line)));
        given.notes.splice(..0, left_out.into_iter().chain(how.map(|how| message!("typed-read-as", how))));
        given
    }

    fn in_own_colours(&self, stickers: &Stickers<Face>) -> Given {
        let mut given = Given::new(stickers.map(|face| Colour::ALL[face as usize]), Paint::default());
        for (spelling, colour) in self.spellings.iter().zip(Colour::ALL) {
            // A colour's own English name would be taken for the usual one, and translated.
            let typed = || if spelling == colour.name() { spelling.to_uppercase() } else { spelling.clone() };
            given.foreign_words[colour as usize] = is_foreign_colour(spelling).then(typed);
            if !spelling.is_empty() && colour_named(spelling) != Some(colour) {
                given.paint.names[colour as usize].clone_from(spelling);
                given.notes.push(message!(
                    "typed-stands-in",
                    symbol = quoted(spelling),
                    colour,
                    letter = colour.letter()
                ));
            }
        }
        let is_mirrored = Scheme::USUAL.regrip_to(given.painted.mirrored().scheme()).is_some();
        if is_mirrored && !stickers.is_plain() && given.painted.cube().is_some() {
            given.notes.push(message!("typed-mirror-image"));
        }
        given
    }

    fn in_usual_colours(&self, stickers: &Stickers<Face>) -> Given {
        let centres = stickers.by_centres().map_or_else(|| Fit::of(stickers).centres, |_| stickers.centres());
        let painted = Scheme::USUAL.paint(&Fit { centres, pieces: 0 }.name(stickers));
        let symbols = centres.map(|symbol| self.spellings[symbol as usize].clone());
        let mut given = Given::new(painted, Paint::default());
        if self.meaning == Meaning::Faces && centres != Face::ALL {
            given.notes.push(message!("typed-named-by-centres"));
        }
        if self.meaning == Meaning::Unknown && !symbols.contains(&String::new()) {
            let name =
                |symbol: &String| if is_word(symbol) { symbol.clone() } else { format!("\"{symbol}\"") };
            given.paint.names = symbols.each_ref().map(name);
        }
        given.stand_ins = Some(StandIns::Symbols(symbols));
        given
    }
}

fn scheme(centres: [Face; 6]) -> Scheme {
    Scheme(centres.map(|face| Colour::ALL[face as usize]))
}

fn is_word(symbol: &str) -> bool {
    symbol.chars().filter(|c| c.is_alphabetic()).count() >= 3
        || !symbol.is_ascii() && colour_named(symbol).is_some()
}

/// What the symbols mean, and under which of the six places each is filed.
fn filed(symbols: &[&str]) -> (Meaning, Vec<usize>) {
    let places = |named: &dyn Fn(&str) -> Option<usize>| {
        let mut places: Vec<Option<usize>> = Vec::new();
        for symbol in symbols {
            places.push(named(symbol).filter(|&place| !places.contains(&Some(place))));
        }
        places
    };
    let faces = places(&|symbol| face_named(symbol).map(|face| face as usize));
    let colours = places(&|symbol| colour_named(symbol).map(|colour| colour as usize));
    let unknown = colours.iter().filter(|place| place.is_none()).count();
    // Names show that they are colours more surely than letters do.
    let tolerated = if symbols.iter().all(|symbol| is_word(symbol)) { 3 } else { 1 };
    let (meaning, known) = match () {
        () if unknown > 0 && !faces.contains(&None) => (Meaning::Faces, faces),
        () if unknown == 0 || unknown <= tolerated && symbols.len() > 2 * unknown => {
            (Meaning::Colours, colours)
        }
        () => (Meaning::Unknown, vec![None; symbols.len()]),
    };
    let mut left_over = (0..6).filter(|&place| !known.contains(&Some(place)));
    (meaning, known.iter().filter_map(|place| place.or_else(|| left_over.next())).collect())
}

fn stray(found: &Stretch, counts: &[(&str, usize)], first: impl Fn(&str) -> usize) -> Failure {
    let spelled = |key: &str| quoted(found.tokens[first(key)].text);
    let strays = counts[6..]
        .iter()
        .map(|(key, _)| message!("typed-stray", symbol = spelled(key), number = first(key) + 1));
    let short: Vec<_> = counts[..6].iter().filter(|&&(_, count)| count * 6 < found.keys.len()).collect();
    let message = message!(
        "typed-too-many-symbols",
        count = counts.len(),
        strays = Joiner::And.join(strays),
        short = Joiner::And.join(short.iter().map(|(key, _)| spelled(key)))
    );
    Failure::new(Kind::Input, message)
}
