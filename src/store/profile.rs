//! A profile as a TOML file. `calibration/README.md` describes the format.

use std::fmt::Write;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::FormatError;
use crate::cube::{Colour, Scheme};
use crate::words::{Failure, Kind, Language, Message, message, printable};

/// The second version added `mirrored`. A profile that doesn't need it is written as the first, which
/// every release opens.
pub const VERSION: i64 = 2;
const FIRST_VERSION: i64 = 1;

/// The longest name of a colour, in characters.
const LONGEST_NAME: usize = 30;

/// The highest level of a channel. Those above 255 were too bright for the camera.
pub const BRIGHTEST_LEVEL: f32 = 999.0;

/// The slack that a file may give.
const SLACKS: RangeInclusive<f32> = 0.1..=10.0;

/// A profile's file, checked.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredProfile {
    /// In the order of [`Colour::ALL`].
    pub clusters: [StoredCluster; 6],
    pub scheme: Option<Scheme>,
    pub mirrored: bool,
    pub slack: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredCluster {
    pub name: String,
    pub rgb: [f32; 3],
    pub stickers: Vec<[u8; 3]>,
}

#[derive(Deserialize)]
struct VersionKey {
    version: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProfileFile {
    #[serde(rename = "version")]
    _version: i64,
    scheme: Option<String>,
    #[serde(default)]
    mirrored: bool,
    slack: Option<f32>,
    white: ColourTable,
    red: ColourTable,
    green: ColourTable,
    yellow: ColourTable,
    orange: ColourTable,
    blue: ColourTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ColourTable {
    name: Option<String>,
    rgb: Vec<f32>,
    #[serde(default)]
    stickers: Vec<[u8; 3]>,
}

pub fn decode(text: &str) -> Result<StoredProfile, FormatError> {
    // TOML knows neither an old Mac's line ends nor the spaces of a text copied from a web page.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let damaged = |error| FormatError::of_toml(&error, &text);
    match toml::from_str::<VersionKey>(&text).map_err(damaged)?.version {
        FIRST_VERSION..=VERSION => {
            toml::from_str::<ProfileFile>(&text).map_err(damaged)?.check().map_err(FormatError::Damaged)
        }
        newer if newer > VERSION => Err(FormatError::Newer(newer)),
        other => Err(FormatError::Damaged(message!("damage-no-such-version", other))),
    }
}

/// What to tell the owner of the file called `path`.
pub fn failure(error: FormatError, path: Message) -> Failure {
    let message = match error {
        FormatError::Newer(version) => message!("profile-newer", path, version, newest = VERSION),
        FormatError::Damaged(cause) => message!("profile-damaged", path, cause),
    };
    Failure::new(Kind::Input, message)
}

impl ProfileFile {
    fn check(self) -> Result<StoredProfile, Message> {
        let slack = self.slack.unwrap_or(1.0);
        if !SLACKS.contains(&slack) {
            return Err(message!("damage-slack"));
        }
        let scheme = self.scheme.map(|letters| parse_scheme(&letters).ok_or(message!("damage-scheme")));
        let entries = [self.white, self.red, self.green, self.yellow, self.orange, self.blue];
        let clusters: Vec<StoredCluster> = entries
            .into_iter()
            .zip(Colour::ALL)
            .map(|(entry, role)| entry.check(role))
            .collect::<Result<_, _>>()?;
        let clusters: [StoredCluster; 6] = clusters.try_into().expect("there are six entries");
        check_distinct(&clusters.each_ref().map(|cluster| cluster.name.clone()))?;
        Ok(StoredProfile { clusters, scheme: scheme.transpose()?, mirrored: self.mirrored, slack })
    }
}

impl ColourTable {
    fn check(self, role: Colour) -> Result<StoredCluster, Message> {
        let rgb = <[f32; 3]>::try_from(self.rgb)
            .ok()
            .filter(|rgb| rgb.iter().all(|level| (0.0..=BRIGHTEST_LEVEL).contains(level)));
        let rgb = rgb.ok_or_else(|| message!("damage-rgb", table = role.name()))?;
        Ok(StoredCluster {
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
fn tidy_name(name: &str) -> Result<String, Message> {
    let name = super::text::composed(name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase());
    let is_word = name.chars().next().is_some_and(char::is_alphanumeric) && printable(&name) == name;
    if is_word && name.chars().count() <= LONGEST_NAME {
        return Ok(name);
    }
    let start: String = name.chars().take(LONGEST_NAME).collect();
    Err(message!("colour-name-unfit", name = start, longest_name = LONGEST_NAME))
}

/// The owner's names for the six colours, tidied.
pub fn check_names(names: &[String; 6]) -> Result<[String; 6], Failure> {
    let refuse = |why| Failure::new(Kind::Input, message!("colour-names-unfit", why));
    let mut tidy = names.clone();
    for name in &mut tidy {
        // A colour's letter stands for its name, and so does a plain word of the language in use, which then inflects.
        let word = name.trim().to_lowercase();
        let usual = Colour::ALL
            .into_iter()
            .find(|&it| Language::current().plain_colour_words(it as usize).any(|plain| plain == word));
        let letter = name.trim().to_uppercase().parse().ok().and_then(Colour::from_letter);
        *name = tidy_name(letter.or(usual).map_or(name.as_str(), |colour| colour.name())).map_err(refuse)?;
    }
    check_distinct(&tidy).map_err(refuse)?;
    Ok(tidy)
}

fn check_distinct(names: &[String; 6]) -> Result<(), Message> {
    match (0..6).find(|&i| names[..i].contains(&names[i])) {
        Some(i) => Err(message!("colour-name-twice", name = names[i])),
        None => Ok(()),
    }
}

pub fn encode(profile: &StoredProfile) -> String {
    let version = if profile.mirrored { VERSION } else { FIRST_VERSION };
    let mut text = format!("# A colour profile for cubesight.\nversion = {version}\n");
    if profile.mirrored {
        text.push_str("mirrored = true # the camera gave mirror images\n");
    }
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
        if cluster.name != colour.name() {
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
    const SECOND_VERSION: &str = include_str!("../../tests/formats/profile-v2.toml");

    fn parse(bytes: &[u8]) -> Result<StoredProfile, FormatError> {
        decode(&crate::store::text::decode(bytes))
    }

    #[test]
    fn a_file_of_the_first_version_is_read_and_written_alike() {
        let profile = parse(FIRST_VERSION.as_bytes()).unwrap();
        assert_eq!(profile.scheme, Some(Scheme::JAPANESE));
        assert_eq!(profile.clusters[Colour::Orange as usize].name, "black");
        assert_eq!(encode(&profile), FIRST_VERSION);
    }

    #[test]
    fn a_file_of_the_second_version_says_that_its_pictures_were_mirrored() {
        let profile = decode(SECOND_VERSION).unwrap();
        assert_eq!(profile, StoredProfile { mirrored: true, ..decode(FIRST_VERSION).unwrap() });
        assert_eq!(encode(&profile), SECOND_VERSION);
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
            ("slack = 0.35", "slack = nan", "slack"),
            ("WRGBOY", "WWGBOY", "scheme"),
            ("[red]", "[rde]", "line 12"),
            ("[190, 28, 36]", "[190, 28, 36, 4]", "[red]"),
            ("\"black\"", "\"Blue\"", "two colours are called"),
            ("\"black\"", "\"black\\u001b[2J\"", "black\\u{1b}"),
        ] {
            let error = decode(&FIRST_VERSION.replace(sound, damaged)).unwrap_err();
            assert!(
                matches!(&error, FormatError::Damaged(why) if why.to_string().contains(words)),
                "{damaged}: {error:?}"
            );
        }
        assert_eq!(decode(&FIRST_VERSION.replace("version = 1", "version = 7")), Err(FormatError::Newer(7)));
    }
}
