//! Where a voice comes from: Hugging Face, or a file of the user's.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::Xxh3;

use super::config_of;
use crate::desktop::files::{read_up_to, unreadable};
use crate::solve::tables::size_in_words;
use crate::words::{Failure, Joiner, Kind, Language, Message, message};

pub const REPOSITORY: &str = "rhasspy/piper-voices";
const HUB: &str = "https://huggingface.co";
/// Hugging Face's own clients take a mirror's address from this too.
const HUB_VARIABLE: &str = "HF_ENDPOINT";
/// Four times the largest of Piper's voices.
const MAX_MEGABYTES: usize = 500;
const LONGEST_NAME: usize = 60;

/// A voice that can be fetched by name. Many are not free for every use, so each is the freest of its language.
#[derive(Debug)]
pub struct Offer {
    pub name: &'static str,
    pub bytes: u64,
    /// Its entry in the catalogue.
    description: &'static str,
    /// Of its recordings, as the key of a variant of `voice-licence`.
    licence: &'static str,
}

const fn offer(name: &'static str, bytes: u64, description: &'static str, licence: &'static str) -> Offer {
    Offer { name, bytes, description, licence }
}

/// The first of a language is its default. We know of none for Japanese.
const OFFERS: [Offer; 10] = [
    offer("en_US-ljspeech-medium", 63_531_379, "voice-ljspeech", "public-domain"),
    offer("en_GB-cori-high", 114_219_352, "voice-cori", "public-domain"),
    offer("de_DE-thorsten-medium", 63_201_294, "voice-of-a-man", "public-domain"),
    offer("es_ES-davefx-medium", 63_201_294, "voice-of-a-man", "public-domain"),
    offer("fr_FR-siwis-medium", 63_201_294, "voice-of-a-woman", "attribution"),
    offer("it_IT-paola-medium", 63_511_038, "voice-of-a-woman", "unclear"),
    offer("pl_PL-gosia-medium", 63_201_294, "voice-of-a-woman", "public-domain"),
    offer("pt_BR-faber-medium", 63_201_294, "voice-of-a-man", "public-domain"),
    offer("ru_RU-denis-medium", 63_201_294, "voice-of-a-man", "public-domain"),
    offer("zh_CN-huayan-medium", 63_201_294, "voice-of-a-woman", "unclear"),
];

impl Offer {
    pub fn in_the_language_in_use() -> impl Iterator<Item = &'static Offer> {
        OFFERS.iter().filter(|offer| Language::named(offer.name) == Some(Language::current()))
    }

    pub fn usual() -> Option<&'static Offer> {
        Offer::in_the_language_in_use().next()
    }

    pub fn terms(&self) -> Message {
        let (size, card) = (size_in_words(self.bytes), format!("{}/MODEL_CARD", self.folder()));
        let description = message!(self.description);
        message!("voice-terms", name = self.name, description, size).then(message!(
            "voice-licence",
            licence = self.licence,
            card
        ))
    }

    pub fn hub() -> String {
        let mirror = std::env::var(HUB_VARIABLE).ok().filter(|address| !address.is_empty());
        mirror.as_deref().unwrap_or(HUB).trim_end_matches('/').to_owned()
    }

    /// A name is a locale, a speaker and a quality, each of which is a folder.
    fn folder(&self) -> String {
        let (language, folders) = (&self.name[..2], self.name.replace('-', "/"));
        format!("{}/{REPOSITORY}/resolve/main/{language}/{folders}", Offer::hub())
    }

    /// The model's.
    pub(super) fn address(&self) -> String {
        format!("{}/{}.onnx", self.folder(), self.name)
    }
}

pub enum Source {
    Hub(&'static Offer),
    File { name: String, model: Vec<u8>, config: Vec<u8> },
}

impl Source {
    /// `wanted` is an offer's name, or either of a voice's two files.
    pub fn of(wanted: Option<&Path>) -> Result<Source, Failure> {
        let Some(wanted) = wanted else {
            return Offer::usual()
                .map(Source::Hub)
                .ok_or(Failure::new(Kind::Input, message!("voice-none-on-offer")));
        };
        match OFFERS.iter().find(|offer| wanted.as_os_str().eq_ignore_ascii_case(offer.name)) {
            Some(offer) => Ok(Source::Hub(offer)),
            None if wanted.is_file() => Source::of_file(wanted),
            None => {
                let names = Joiner::Or.join(OFFERS.iter().map(|offer| offer.name));
                Err(Failure::new(Kind::Input, message!("voice-unknown", wanted, names)))
            }
        }
    }

    /// What the voice is installed as.
    pub fn name(&self) -> &str {
        match self {
            Source::Hub(offer) => offer.name,
            Source::File { name, .. } => name,
        }
    }

    fn of_file(given: &Path) -> Result<Source, Failure> {
        let is_config = given.extension().is_some_and(|end| end == "json");
        let path: PathBuf = if is_config { given.with_extension("") } else { given.to_owned() };
        let config_path = config_of(&path);
        if !fs::exists(&config_path).unwrap_or(true) {
            return Err(Failure::new(Kind::Input, message!("voice-no-config", path, config_path)));
        }
        let (model, config) = (read(&path)?, read(&config_path)?);
        // Another voice of the same file name gets another folder, so none is ever half replaced.
        let mut content = Xxh3::new();
        [&model, &config].into_iter().for_each(|bytes| content.update(bytes));
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.chars().map(|c| if c.is_alphanumeric() || c == '_' { c } else { '-' });
        let name = format!("{}-{:08x}", String::from_iter(stem.take(LONGEST_NAME)), content.digest() as u32);
        Ok(Source::File { name, model, config })
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = File::open(path).and_then(|file| read_up_to(file, MAX_MEGABYTES * 1_000_000));
    let bytes = bytes.map_err(|error| unreadable(path, &error))?;
    if bytes.len() > MAX_MEGABYTES * 1_000_000 {
        return Err(Failure::new(Kind::Limit, message!("voice-too-large", path, most = MAX_MEGABYTES)));
    }
    Ok(bytes)
}
