//! What the JSON formats share: they open with their `format` and `version`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::FormatError;
use crate::cube::Paint;
use crate::words::{Message, message, printable};

/// A kind of JSON file.
pub(super) struct Format {
    /// The value of the `format` field.
    pub tag: &'static str,
    /// The version that is written, and the newest that is read.
    pub version: i64,
}

#[derive(Serialize)]
struct Envelope<T> {
    format: &'static str,
    version: i64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct FormatKeys {
    format: String,
    version: i64,
}

impl Format {
    pub fn encode(&self, content: &impl Serialize) -> Vec<u8> {
        serde_json::to_vec(&Envelope { format: self.tag, version: self.version, content })
            .expect("the formats are plain data")
    }

    /// Whether the text says that it is of this format. A JSON tool may have put the tag last.
    pub fn claims(&self, text: &str) -> bool {
        text.contains(&format!("\"{}\"", self.tag))
    }

    /// What stands around the object is passed over, such as the fence that a chat puts there.
    pub fn decode<T: DeserializeOwned>(&self, text: &str) -> Result<T, FormatError> {
        let opens_object = |&start: &usize| text[start + 1..].trim_start().starts_with('"');
        let start = text.match_indices('{').map(|(start, _)| start).find(opens_object).unwrap_or(0);
        let object = || serde_json::Deserializer::from_str(&text[start..]);
        let damaged = |error: serde_json::Error| FormatError::Damaged(Message::text(error));
        let FormatKeys { format, version } = FormatKeys::deserialize(&mut object()).map_err(damaged)?;
        if format != self.tag {
            return Err(FormatError::Damaged(message!("damage-other-kind")));
        }
        if version > self.version {
            return Err(FormatError::Newer(version));
        }
        T::deserialize(&mut object()).map_err(damaged)
    }
}

/// Six names and six sRGB shades, in the order W R G Y O B.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPaint {
    names: [String; 6],
    shades: [[u8; 3]; 6],
}

impl From<&Paint> for StoredPaint {
    fn from(paint: &Paint) -> StoredPaint {
        StoredPaint { names: paint.names.clone(), shades: paint.shades }
    }
}

impl From<&StoredPaint> for Paint {
    fn from(stored: &StoredPaint) -> Paint {
        Paint { names: stored.names.each_ref().map(|name| printable(name)), shades: stored.shades }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_colour_name_cannot_steer_a_terminal() {
        let mut stored = StoredPaint::from(&Paint::default());
        stored.names[0] = "\u{1b}[2Jweiß".to_owned();
        assert_eq!(Paint::from(&stored).names[0], r"\u{1b}[2Jweiß");
    }
}
