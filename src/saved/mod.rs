//! What a user keeps between runs: a scan, and the place where a guide was left.
//!
//! Both are JSON files that open with their `format` and `version`.

mod scan;

pub use scan::{Picture, SavedCube, SavedScan};

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Kind, printable, printable_path};
use crate::files::write_atomically;

/// Many times what the pictures of a long scan take.
const SIZE_LIMIT: u64 = 64 << 20;

/// A kind of file.
pub struct Format {
    /// The value of the `format` field.
    pub tag: &'static str,
    /// The version that is written, and the newest that is read.
    pub version: u32,
    /// What a person calls such a file.
    pub noun: &'static str,
    /// What to do about a damaged one.
    pub remedy: &'static str,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

impl Format {
    pub fn write(&self, path: &Path, content: &impl Serialize) -> Result<(), Failure> {
        let envelope = Envelope { format: self.tag.to_owned(), version: self.version, content };
        let json = serde_json::to_vec(&envelope).map_err(std::io::Error::from);
        json.and_then(|json| write_atomically(path, &json)).map_err(|error| {
            let (noun, name) = (self.noun, printable_path(path));
            let remedy = "Check that the folder can be written to and has room.";
            Failure::new(Kind::Io, format!("Can't write the {noun} {name}: {error}. {remedy}"))
        })
    }

    pub fn read<T: DeserializeOwned>(&self, path: &Path) -> Result<T, Failure> {
        let (noun, name) = (self.noun, printable_path(path));
        let bytes = read_start(path, SIZE_LIMIT + 1).map_err(|error| {
            Failure::new(
                Kind::Io,
                format!("Can't read the {noun} {name}: {error}. Check its name and permissions."),
            )
        })?;
        if bytes.len() as u64 > SIZE_LIMIT {
            let limit = SIZE_LIMIT >> 20;
            let message = format!("{name} is over {limit} MiB, too large for a {noun}. {}", self.remedy);
            return Err(Failure::new(Kind::Limit, message));
        }
        let text = decode(&bytes);
        let damaged = |error: serde_json::Error| self.damaged(path, &error.to_string());
        let Header { format, version } = serde_json::from_str(&text).map_err(damaged)?;
        if format != self.tag {
            return Err(self.damaged(path, "it is another kind of file"));
        }
        if version > self.version {
            let message = format!(
                "{name} is a {noun} of version {version}, but this cubesight reads up to version {}. Update cubesight.",
                self.version
            );
            return Err(Failure::new(Kind::Input, message));
        }
        serde_json::from_str(&text).map(|envelope: Envelope<T>| envelope.content).map_err(damaged)
    }

    pub fn damaged(&self, path: &Path, cause: &str) -> Failure {
        let (name, cause) = (printable_path(path), printable(cause));
        Failure::new(Kind::Input, format!("{name} is not a whole {}: {cause}. {}", self.noun, self.remedy))
    }

    /// Whether the file claims to be of this format. Only regular files are opened, as a pipe can be read once.
    pub fn claims(&self, path: &Path) -> bool {
        let start_is = |most, fits: &dyn Fn(&str) -> bool| {
            read_start(path, most).is_ok_and(|bytes| fits(&decode(&bytes)))
        };
        // A JSON tool may have put the tag after the pictures.
        path.is_file()
            && start_is(4096, &|text| text.trim_start().starts_with('{'))
            && start_is(SIZE_LIMIT, &|text| text.contains(&format!("\"{}\"", self.tag)))
    }
}

fn read_start(path: &Path, most: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Editors add a byte order mark, and PowerShell saves UTF-16.
fn decode(bytes: &[u8]) -> String {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>(),
        )
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

/// A [`Paint`](crate::cube::Paint) as it is stored: six names and six sRGB shades, in the order W R G Y O B.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPaint {
    names: [String; 6],
    shades: [[u8; 3]; 6],
}

impl From<&crate::cube::Paint> for SavedPaint {
    fn from(paint: &crate::cube::Paint) -> SavedPaint {
        SavedPaint { names: paint.names.clone(), shades: paint.shades }
    }
}

impl From<&SavedPaint> for crate::cube::Paint {
    fn from(saved: &SavedPaint) -> crate::cube::Paint {
        crate::cube::Paint { names: saved.names.each_ref().map(|name| printable(name)), shades: saved.shades }
    }
}
