//! HEIC and AVIF photos, through libheif's converter.

use std::fs;
use std::process::Command;

use super::error::PhotoError;
use crate::desktop::heif_converter;
use crate::desktop::interrupt::LastDuty;

/// The length, name and version of the box that gives a picture's width and height.
const SIZE_BOX: &[u8] = b"\0\0\0\x14ispe\0\0\0\0";

/// The largest of the sizes in the file, which has tiles and thumbnails too.
pub fn size_of(bytes: &[u8]) -> Result<(u32, u32), PhotoError> {
    let sizes =
        bytes.windows(SIZE_BOX.len() + 8).filter_map(|at| match at.strip_prefix(SIZE_BOX)?.as_chunks().0 {
            &[width, height] => Some((u32::from_be_bytes(width), u32::from_be_bytes(height))),
            _ => None,
        });
    sizes.max_by_key(|&(width, height)| u64::from(width) * u64::from(height)).ok_or(PhotoError::CutOff)
}

/// The first picture, turned upright. A JPEG is written many times faster than a PNG.
pub fn to_jpeg(bytes: &[u8]) -> Result<Vec<u8>, PhotoError> {
    let converter = heif_converter::find().ok_or(PhotoError::NoConverter)?;
    // The converter gets a copy under a name of ours, so that a pipe works and no name is an option.
    let folder = tempfile::tempdir()?;
    let path = folder.path().to_owned();
    let _on_signal = LastDuty::new(move || _ = fs::remove_dir_all(&path));
    let in_folder = |name: &str| folder.path().join(name);
    fs::write(in_folder("given.heic"), bytes)?;
    let mut convert = Command::new(converter);
    let outcome =
        convert.args(["-q", "95"]).arg(in_folder("given.heic")).arg(in_folder("photo.jpg")).output();
    let outcome = outcome.map_err(|_| PhotoError::NoConverter)?;
    // Several pictures are numbered.
    let written = ["photo.jpg", "photo-1.jpg"].into_iter().find_map(|name| fs::read(in_folder(name)).ok());
    written
        .filter(|_| outcome.status.success())
        .ok_or_else(|| complaint(&String::from_utf8_lossy(&outcome.stderr)))
}

fn complaint(text: &str) -> PhotoError {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    if says(&["Unsupported codec", "No decoding plugin"]) {
        PhotoError::NoCodec
    } else if says(&["end of file"]) {
        PhotoError::CutOff
    } else {
        PhotoError::Unconverted(text.lines().next().unwrap_or("heif-convert").trim().to_owned())
    }
}
