//! Where a voice comes from: Hugging Face, or a file of the user's.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::Xxh3;

use super::config_of;
use crate::desktop::files::{read_up_to, unreadable};
use crate::words::{Failure, Joiner, Kind, Message, message};

pub const REPOSITORY: &str = "rhasspy/piper-voices";
const HUB: &str = "https://huggingface.co";
/// Hugging Face's own clients take a mirror's address from this too.
const HUB_VARIABLE: &str = "HF_ENDPOINT";
/// Four times the largest of Piper's voices.
const MAX_MEGABYTES: usize = 500;
const LONGEST_NAME: usize = 60;

/// A voice that can be fetched by name. Only those are offered whose model card says that their recordings
/// are in the public domain: many others are not free for every use.
#[derive(Debug)]
pub struct Offer {
    pub name: &'static str,
    pub bytes: u64,
    /// Its entry in the catalogue.
    description: &'static str,
}

/// The first is the default.
pub const OFFERS: [Offer; 2] = [
    Offer { name: "en_US-ljspeech-medium", bytes: 63_531_379, description: "voice-ljspeech" },
    Offer { name: "en_GB-cori-high", bytes: 114_219_352, description: "voice-cori" },
];

impl Offer {
    pub fn description(&self) -> Message {
        message!(self.description)
    }

    pub fn hub() -> String {
        let mirror = std::env::var(HUB_VARIABLE).ok().filter(|address| !address.is_empty());
        mirror.as_deref().unwrap_or(HUB).trim_end_matches('/').to_owned()
    }

    /// The model's address. A name is a locale, a speaker and a quality, each of which is a folder.
    pub(super) fn address(&self) -> String {
        let (language, folders) = (&self.name[..2], self.name.replace('-', "/"));
        format!("{}/{REPOSITORY}/resolve/main/{language}/{folders}/{}.onnx", Offer::hub(), self.name)
    }
}

pub enum Source {
    Hub(&'static Offer),
    File { name: String, model: Vec<u8>, config: Vec<u8> },
}

impl Source {
    /// `wanted` is an offer's name, or either of a voice's two files.
    pub fn of(wanted: Option<&Path>) -> Result<Source, Failure> {
        let Some(wanted) = wanted else { return Ok(Source::Hub(&OFFERS[0])) };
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
