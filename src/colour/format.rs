//! A profile as a TOML file. `calibration/README.md` describes the format.

use std::fmt::Write;

use serde::Deserialize;

use super::{Cluster, Profile};
use crate::cube::{Colour, Scheme};
use crate::failure::{Failure, Kind, printable};

const VERSION: i64 = 1;

/// The longest name of a colour, in characters.
const LONGEST_NAME: usize = 30;

/// Why a file is no profile. The text completes "The profile ... ".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("is of version {0}, and this cubesight reads only version {VERSION}")]
    Newer(i64),
    #[error("is damaged: {0}")]
    Damaged(String),
}

#[derive(Deserialize)]
struct Header {
    version: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    scheme: Option<String>,
    slack: Option<f32>,
    white: Entry,
    red: Entry,
    green: Entry,
    yellow: Entry,
    orange: Entry,
    blue: Entry,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: Option<String>,
    rgb: Vec<f32>,
    #[serde(default)]
    stickers: Vec<[u8; 3]>,
}

pub fn parse(bytes: &[u8]) -> Result<Profile, FormatError> {
    let text = decode(bytes).ok_or_else(|| FormatError::Damaged("it is not UTF-8 text".into()))?;
    let damaged = |error: toml::de::Error| {
        let line = error.span().filter(|span| span.start > 0).map(|span| {
            format!("line {}: ", 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count())
        });
        let message: String = error.message().trim_end().replace('\n', ", ").chars().take(200).collect();
        FormatError::Damaged(format!("{}{}", line.unwrap_or_default(), printable(&message)))
    };
    match toml::from_str::<Header>(&text).map_err(damaged)?.version {
        VERSION => toml::from_str::<File>(&text).map_err(damaged)?.check().map_err(FormatError::Damaged),
        newer if newer > VERSION => Err(FormatError::Newer(newer)),
        other => Err(FormatError::Damaged(format!("there is no version {other}"))),
    }
}

/// The text, however an editor has saved it: with a byte order mark, as UTF-16, with any line ends.
fn decode(bytes: &[u8]) -> Option<String> {
    let wide = |units: &[u8], read: fn([u8; 2]) -> u16| {
        String::from_utf16(&units.as_chunks().0.iter().copied().map(read).collect::<Vec<_>>()).ok()
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).ok()?,
    };
    Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

impl File {
    fn check(self) -> Result<Profile, String> {
        let slack = self.slack.unwrap_or(1.0);
        if !(0.1..=10.0).contains(&slack) {
            return Err("`slack` must lie between 0.1 and 10".into());
        }
        let scheme = self.scheme.map(|letters| {
            parse_scheme(&letters).ok_or("`scheme` must hold each of the letters W, R, G, Y, O and B once")
        });
        let entries = [self.white, self.red, self.green, self.yellow, self.orange, self.blue];
        let clusters: Vec<Cluster> = entries
            .into_iter()
            .zip(Colour::ALL)
            .map(|(entry, role)| entry.check(role))
            .collect::<Result<_, _>>()?;
        let clusters: [Cluster; 6] = clusters.try_into().expect("there are six entries");
        check_distinct(&clusters.each_ref().map(|cluster| cluster.name.clone()))?;
        Ok(Profile { clusters, scheme: scheme.transpose()?, slack })
    }
}

impl Entry {
    fn check(self, role: Colour) -> Result<Cluster, String> {
        let rgb = <[f32; 3]>::try_from(self.rgb)
            .ok()
            .filter(|rgb| rgb.iter().all(|level| (0.0..=999.0).contains(level)));
        let rgb =
            rgb.ok_or_else(|| format!("`rgb` of [{}] must be three numbers from 0 to 999", role.name()))?;
        Ok(Cluster {
            name: tidy_name(self.name.as_deref().unwrap_or(role.name()))?,
            rgb,
            stickers: self.stickers,
        })
    }
}

fn parse_scheme(letters: &str) -> Option<Scheme> {
    let colours: Vec<Colour> =
        letters.trim().to_uppercase().chars().map(Colour::from_letter).collect::<Option<_>>()?;
    let colours: [Colour; 6] = colours.try_into().ok()?;
    Colour::ALL.iter().all(|colour| colours.contains(colour)).then_some(Scheme(colours))
}

/// A colour's name as it is kept: in lower case, with single spaces. Names are printed and spoken.
fn tidy_name(name: &str) -> Result<String, String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let is_word = name.chars().next().is_some_and(char::is_alphanumeric) && printable(&name) == name;
    if is_word && name.chars().count() <= LONGEST_NAME {
        return Ok(name);
    }
    let start: String = name.chars().take(LONGEST_NAME).collect();
    Err(format!(
        "\"{}\" is no name for a colour, which begins with a letter and has at most {LONGEST_NAME}",
        printable(&start)
    ))
}

/// The owner's names for the six colours, tidied.
pub fn check_names(names: &[String; 6]) -> Result<[String; 6], Failure> {
    let refuse = |why| {
        Failure::new(Kind::Input, format!("These colours can't be used: {why}. Give six different names."))
    };
    let mut tidy = names.clone();
    for name in &mut tidy {
        // A colour's letter stands for its name.
        let letter = name.trim().to_uppercase().parse().ok().and_then(Colour::from_letter);
        *name = tidy_name(letter.map_or(name.as_str(), |colour| colour.name())).map_err(refuse)?;
    }
    check_distinct(&tidy).map_err(refuse)?;
    Ok(tidy)
}

fn check_distinct(names: &[String; 6]) -> Result<(), String> {
    match (0..6).find(|&i| names[..i].contains(&names[i])) {
        Some(i) => Err(format!("two colours are called \"{}\"", names[i])),
        None => Ok(()),
    }
}

pub fn write(profile: &Profile) -> String {
    let mut text = format!("# A colour profile for cubesight.\nversion = {VERSION}\n");
    if let Some(scheme) = profile.scheme {
        let _ = writeln!(text, "scheme = \"{scheme}\" # the centres: top, right, front, bottom, left, back");
    }
    let _ = writeln!(
        text,
        "slack = {:?} # how far colours may stray: 1 allows for any cube and camera",
        profile.slack
    );
    for (colour, cluster) in Colour::ALL.into_iter().zip(&profile.clusters) {
        let _ = writeln!(text, "\n[{}]", colour.name());
        if profile.is_unusual(colour) {
            let _ = writeln!(text, "name = {}", toml::Value::from(cluster.name.as_str()));
        }
        let _ = writeln!(text, "rgb = {:?}", cluster.rgb.map(|level| level.round() as u16));
        if !cluster.stickers.is_empty() {
            let rows = cluster
                .stickers
                .chunks(3)
                .map(|row| row.iter().map(|rgb| format!(" {rgb:?},")).collect::<String>());
            let _ = writeln!(
                text,
                "stickers = [\n{}]",
                rows.map(|row| format!("   {row}\n")).collect::<String>()
            );
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_VERSION: &str = include_str!("../../tests/formats/profile-v1.toml");

    #[test]
    fn a_file_of_the_first_version_is_read_and_written_alike() {
        let profile = parse(FIRST_VERSION.as_bytes()).unwrap();
        assert_eq!((profile.scheme, profile.paint().name(Colour::Orange)), (Some(Scheme::JAPANESE), "black"));
        assert_eq!(write(&profile), FIRST_VERSION);
    }

    #[test]
    fn it_makes_no_difference_how_an_editor_saves_the_file() {
        let windows = format!("\u{feff}{}", FIRST_VERSION.replace('\n', "\r\n"));
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [windows.as_bytes(), &wide] {
            assert_eq!(parse(saved), parse(FIRST_VERSION.as_bytes()));
        }
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        for (sound, damaged, words) in [
            ("version = 1", "", "version"),
            ("version = 1", "version = 7", "version 7"),
            ("slack = 0.35", "slack = nan", "slack"),
            ("WRGBOY", "WWGBOY", "scheme"),
            ("[red]", "[rde]", "line 12"),
            ("[190, 28, 36]", "[190, 28, 36, 4]", "[red]"),
            ("\"black\"", "\"Blue\"", "two colours are called"),
            ("\"black\"", "\"black\\u001b[2J\"", "black\\u{1b}"),
        ] {
            let message = parse(FIRST_VERSION.replace(sound, damaged).as_bytes()).unwrap_err().to_string();
            assert!(message.contains(words), "{damaged}: {message}");
        }
    }
}
