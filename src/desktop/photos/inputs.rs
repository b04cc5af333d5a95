//! From the paths on a command line to photos, videos and saved scans.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use image::ImageFormat;

use crate::desktop::files::content::Content;
use crate::desktop::files::unreadable;
use crate::desktop::video;
use crate::words::message;
use crate::words::{Failure, Kind};

/// More is somebody's whole album, and would take minutes.
pub const PHOTO_LIMIT: usize = 200;
const PHOTO_EXTENSIONS: [&str; 11] =
    ["jpg", "jpeg", "png", "webp", "bmp", "gif", "tif", "tiff", "heic", "heif", "avif"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A photo, or anything that is none of the others: `photo::load` says what is wrong with it.
    Photo(PathBuf),
    Video(PathBuf),
    /// A JSON file, as `--save` writes.
    Saved(PathBuf),
}

/// The inputs in the order given, with a folder's photos in its place. An error is a folder that
/// gives no photos.
pub fn gather(paths: &[PathBuf]) -> Vec<Result<Input, Failure>> {
    let mut inputs = Vec::new();
    for path in paths.iter().flat_map(|path| matches_of(path).unwrap_or_else(|| vec![path.clone()])) {
        if !path.is_dir() {
            inputs.push(Ok(classify(path)));
            continue;
        }
        match photos_in(&path) {
            Ok(photos) => inputs.extend(photos.into_iter().map(|photo| Ok(Input::Photo(photo)))),
            Err(failure) => inputs.push(Err(failure)),
        }
    }
    inputs
}

/// What a path with `*` or `?` stands for, since the shells of Windows expand nothing. `None` if it is a
/// file's own name, or matches nothing.
fn matches_of(path: &Path) -> Option<Vec<PathBuf>> {
    let text = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists())?;
    // A bracket is part of a name.
    let pattern = glob::Pattern::escape(text).replace("[*]", "*").replace("[?]", "?");
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let mut found: Vec<PathBuf> = glob::glob_with(&pattern, options).ok()?.flatten().collect();
    found.sort_by_cached_key(|path| natural_key(path.as_os_str()));
    (!found.is_empty()).then_some(found)
}

fn classify(path: PathBuf) -> Input {
    // A pipe can be read only once, so it is not looked into.
    match path.is_file().then(|| Content::of_file(&path)) {
        Some(Ok(Content::Video)) => Input::Video(path),
        Some(Ok(Content::Picture(format))) if video::is_moving(&path, format) => Input::Video(path),
        Some(Ok(Content::Json)) => Input::Saved(path),
        _ => Input::Photo(path),
    }
}

/// The folder's own photos in natural order. A file that should be a photo and can't be read is among
/// them, so that it is reported. It is left out if a plain copy of the same name lies beside it, and so is
/// a HEIC, or a TIFF, as most cameras' raw files are.
fn photos_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let files = visible_files(folder).map_err(|error| unreadable(folder, &error))?;
    let (mut photos, mut awkward) = (Vec::new(), Vec::new());
    for file in files {
        match Content::of_file(&file) {
            Ok(Content::Picture(ImageFormat::Tiff) | Content::Heic | Content::OtherPicture(_)) => {
                awkward.push(file)
            }
            Ok(Content::Picture(_)) => photos.push(file),
            _ if is_named_as_photo(&file) => awkward.push(file),
            _ => {}
        }
        if photos.len() > PHOTO_LIMIT {
            break;
        }
    }
    let stems: HashSet<_> = photos.iter().map(|photo| photo.file_stem()).collect();
    awkward.retain(|file| !stems.contains(&file.file_stem()));
    photos.append(&mut awkward);
    if photos.len() > PHOTO_LIMIT {
        let message = message!("folder-too-many", folder, photo_limit = PHOTO_LIMIT);
        return Err(Failure::new(Kind::Limit, message));
    }
    if photos.is_empty() {
        let message = message!("folder-no-photos", folder);
        return Err(Failure::new(Kind::Input, message));
    }
    photos.sort_by_cached_key(|photo| (natural_key(photo.file_stem().unwrap_or_default()), photo.clone()));
    Ok(photos)
}

/// Leaves out what systems scatter about, such as `.DS_Store` and `._1.jpg`.
fn visible_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.path().is_file() {
            files.push(entry.path());
        }
    }
    Ok(files)
}

fn is_named_as_photo(file: &Path) -> bool {
    file.extension()
        .is_some_and(|found| PHOTO_EXTENSIONS.iter().any(|usual| found.eq_ignore_ascii_case(usual)))
}

/// Sorts as file managers do: whatever the case, and "2" before "10".
fn natural_key(name: &OsStr) -> Vec<String> {
    let name: Vec<char> = name.to_string_lossy().to_lowercase().chars().collect();
    name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(|run| {
            if run[0].is_ascii_digit() {
                format!("{:0>20}", String::from_iter(run))
            } else {
                String::from_iter(run)
            }
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const JPEG: &[u8] = b"\xff\xd8\xff\xe0";
    const HEIC: &[u8] = b"\0\0\0\x18ftypheic";
    const MOVIE: &[u8] = b"\0\0\0\x14ftypqt  ";

    fn folder_of(files: &[(&str, &[u8])]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            fs::write(folder.path().join(name), content).unwrap();
        }
        folder
    }

    fn photos_among(files: &[(&str, &[u8])]) -> Vec<String> {
        let photos = photos_in(folder_of(files).path()).unwrap();
        photos.iter().map(|photo| photo.file_name().unwrap().to_str().unwrap().to_owned()).collect()
    }

    #[test]
    fn a_folders_photos_come_in_natural_order() {
        let names = ["-x.jpg", "face.jpg", "Face 2.jpg", "face 9", "face 010.jpg", "face 11.png"];
        assert_eq!(photos_among(&names.map(|name| (name, JPEG))), names);
    }

    #[test]
    fn other_files_in_a_folder_are_passed_over() {
        let files: [(&str, &[u8]); 7] = [
            ("1.jpg", JPEG),
            ("1.dng", b"II*\0"),
            ("1.HEIC", HEIC),
            ("1.mov", MOVIE),
            ("._1.jpg", b"\0\x05\x16\x07"),
            ("notes.txt", b"my cube"),
            ("scan.json", b"{}"),
        ];
        assert_eq!(photos_among(&files), ["1.jpg"]);
    }

    #[test]
    fn a_photo_that_cant_be_read_is_not_passed_over() {
        assert_eq!(
            photos_among(&[("1.jpg", JPEG), ("2.JPG", b""), ("3.heic", HEIC)]),
            ["1.jpg", "2.JPG", "3.heic"]
        );
    }

    #[test]
    fn a_pattern_that_no_shell_expanded_gives_its_files_in_natural_order() {
        let names = ["[a] 2.jpg", "[a] 10.jpg", "a 3.jpg", "[a] 4.png"];
        let folder = folder_of(&names.map(|name| (name, JPEG)));
        let photo = |name: &str| Ok(Input::Photo(folder.path().join(name)));
        let inputs = gather(&["[a] *.jpg", "*.gif", "? 3.jpg"].map(|name| folder.path().join(name)));
        assert_eq!(inputs, [names[0], names[1], "*.gif", names[2]].map(photo));
    }

    #[test]
    fn content_counts_and_not_the_extension() {
        let folder = folder_of(&[("a.jpg", MOVIE), ("b.mp4", JPEG), ("c.png", b"{}")]);
        let [a, b, c] = ["a.jpg", "b.mp4", "c.png"].map(|name| folder.path().join(name));
        let inputs = gather(&[a.clone(), b.clone(), c.clone()]);
        assert_eq!(inputs, [Ok(Input::Video(a)), Ok(Input::Photo(b)), Ok(Input::Saved(c))]);
    }
}
