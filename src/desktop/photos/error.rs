//! Why a photo can't be read, and what to do about it.

use std::io;
use std::path::Path;

use image::ImageError;

use super::photo::{MAX_MEGABYTES, MAX_MEGAPIXELS};
use crate::desktop::files::content::Content;
use crate::desktop::{files, heif_converter};
use crate::words::{Failure, Kind, message};

#[derive(Debug)]
pub enum PhotoError {
    Unreadable(io::Error),
    Folder,
    Holds(Content),
    TooManyBytes,
    TooManyPixels(u32, u32),
    CutOff,
    Undecodable(ImageError),
    Colourless,
    NoConverter,
    /// The converter was built without the codec, or its plugin is missing.
    NoCodec,
    /// In the converter's own words.
    Unconverted(String),
}

impl From<io::Error> for PhotoError {
    fn from(error: io::Error) -> PhotoError {
        PhotoError::Unreadable(error)
    }
}

impl From<ImageError> for PhotoError {
    fn from(error: ImageError) -> PhotoError {
        if is_early_end(&error) { PhotoError::CutOff } else { PhotoError::Undecodable(error) }
    }
}

pub fn is_early_end(error: &ImageError) -> bool {
    match error {
        ImageError::IoError(error) => error.kind() == io::ErrorKind::UnexpectedEof,
        // The GIF decoder's own kind of error reaches us only as words.
        other => other.to_string().contains("Unexpected End of File"),
    }
}

impl PhotoError {
    pub fn of(self, path: &Path) -> Failure {
        let kind = match self {
            PhotoError::TooManyBytes
            | PhotoError::TooManyPixels(..)
            | PhotoError::Undecodable(ImageError::Limits(_)) => Kind::Limit,
            _ => Kind::Input,
        };
        Failure::new(
            kind,
            match self {
                PhotoError::Unreadable(error) => return files::unreadable(path, &error),
                PhotoError::Folder => message!("photo-is-folder", path),
                PhotoError::Holds(Content::Empty) => message!("photo-empty", path),
                PhotoError::Holds(Content::OtherPicture(format)) => {
                    message!("photo-other-format", path, format)
                }
                PhotoError::Holds(Content::Video | Content::Json) if !path.is_file() => {
                    message!("photo-piped", path)
                }
                PhotoError::Holds(Content::Video) => message!("photo-is-video", path),
                PhotoError::Holds(Content::Picture(_) | Content::Heic | Content::Json | Content::Unknown) => {
                    message!("photo-no-picture", path)
                }
                PhotoError::TooManyBytes => message!("photo-too-many-bytes", path, most = MAX_MEGABYTES),
                PhotoError::TooManyPixels(width, height) => {
                    message!("photo-too-many-pixels", path, width, height, most = MAX_MEGAPIXELS)
                }
                PhotoError::Undecodable(ImageError::Limits(_)) => message!("photo-too-much-memory", path),
                PhotoError::CutOff => message!("photo-cut-off", path),
                PhotoError::Undecodable(error) => {
                    message!("photo-undecodable", path, error = error.to_string().trim())
                }
                PhotoError::NoConverter => {
                    message!("photo-heic", path).then(heif_converter::how_to_install())
                }
                PhotoError::NoCodec => message!("photo-heic-no-codec", path),
                PhotoError::Unconverted(error) => message!("photo-undecodable", path, error),
                PhotoError::Colourless => message!("photo-colourless", path),
            },
        )
    }
}
