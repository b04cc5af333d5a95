//! The pictures of a scan and the faces found in them, from files and to files.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use std::thread;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::inputs::{self, Input};
use super::photo;
use super::saving::Jpeg;
use crate::cube::{Paint, Painted};
use crate::desktop::files::scans;
use crate::session::scan::Take;
use crate::store::scan::{SavedScan, StoredPicture};
use crate::vision::detect::{self, Look};
use crate::words::{Failure, ToMessage};
/// Each holds a decoded photo, which may take 300 MB.
const MOST_THREADS: usize = 4;

#[derive(Clone, Debug)]
pub struct Exhibit {
    pub name: String,
    /// Whether it is from the camera or a video, and so no file that a person could look for.
    pub is_frame: bool,
    /// The video or the saved scan that it is from.
    pub within: Option<String>,
    pub look: Look,
    /// Only if it is to be written somewhere.
    pub picture: Option<Jpeg>,
}

impl Exhibit {
    /// The file that a person knows it by, or else its name.
    pub fn source(&self) -> &str {
        self.within.as_ref().unwrap_or(&self.name)
    }
}

#[derive(Debug, Default)]
pub struct Evidence {
    pub exhibits: Vec<Exhibit>,
    pub videos: Vec<PathBuf>,
    /// Inputs that could not be read.
    pub failures: Vec<Failure>,
    /// The cube of a saved scan that is the only input. It stands, as corrections and answers went into
    /// it that its pictures don't show.
    pub saved: Option<SavedCube>,
    pub keeps_pictures: bool,
}

#[derive(Clone, Debug)]
pub struct SavedCube {
    pub painted: Painted,
    pub paint: Paint,
    /// Whether its pictures were mirror images.
    pub mirrored: bool,
}

impl Evidence {
    /// Reads all photos and saved scans. One that fails does not stop the others.
    pub fn gather(paths: &[PathBuf], keeps_pictures: bool) -> Evidence {
        let mut evidence = Evidence { keeps_pictures, ..Evidence::default() };
        let mut photos = Vec::new();
        let inputs = inputs::gather(paths);
        let is_alone = inputs.len() == 1;
        for input in inputs {
            match input {
                Ok(Input::Photo(path)) => photos.push(path),
                Ok(Input::Video(path)) => evidence.videos.push(path),
                Ok(Input::Saved(path)) => {
                    let reopened = evidence.reopen(&path, is_alone);
                    evidence.failures.extend(reopened.err());
                }
                Err(failure) => evidence.failures.push(failure),
            }
        }
        let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
        let examine_all =
            |share: &[PathBuf]| share.iter().map(|path| examine(path, keeps_pictures)).collect::<Vec<_>>();
        thread::scope(|scope| {
            let shares = photos.chunks(photos.len().div_ceil(threads).max(1));
            let workers: Vec<_> = shares.map(|share| scope.spawn(move || examine_all(share))).collect();
            for examined in
                workers.into_iter().flat_map(|worker| worker.join().expect("examining does not panic"))
            {
                match examined {
                    Ok(exhibit) => evidence.exhibits.push(exhibit),
                    Err(failure) => evidence.failures.push(failure),
                }
            }
        });
        evidence
    }

    fn reopen(&mut self, path: &Path, is_alone: bool) -> Result<(), Failure> {
        let scan = scans::open(path)?;
        let restore = |stored: &StoredPicture| {
            let picture = if self.keeps_pictures {
                Some(Jpeg::from_bytes(BASE64.decode(&stored.jpeg).ok()?)?)
            } else {
                None
            };
            Some(Exhibit {
                name: stored.name.clone(),
                is_frame: false,
                within: Some(path.display().to_string()),
                look: (&stored.look).into(),
                picture,
            })
        };
        let exhibits: Option<Vec<Exhibit>> = scan.pictures.iter().map(restore).collect();
        self.exhibits.extend(
            exhibits.ok_or_else(|| SavedScan::failure(SavedScan::damaged_pictures(), path.to_message()))?,
        );
        if let (Some(painted), true) = (scan.cube(), is_alone) {
            self.saved = Some(SavedCube { painted, paint: (&scan.paint).into(), mirrored: scan.mirrored });
        }
        Ok(())
    }

    pub fn looks(&self) -> Vec<Look> {
        self.exhibits.iter().map(|exhibit| exhibit.look.clone()).collect()
    }

    /// Becomes the evidence of a scan that began with [`Evidence::looks`] and kept these takes.
    pub fn adopt(&mut self, takes: &[Take]) {
        let exhibit = |take: &Take| {
            self.exhibits.get(take.number).cloned().unwrap_or_else(|| {
                let mut look = take.look.clone();
                let picture = take.picture.as_ref().map(|frame| Jpeg::keeping(frame, &mut look));
                let within = self.videos.get(take.recording).map(|path| path.display().to_string());
                Exhibit { name: frame_name(take.number), is_frame: true, within, look, picture }
            })
        };
        self.exhibits = takes.iter().map(exhibit).collect();
    }
}

pub const FRAME_PREFIX: &str = "view-";

fn frame_name(take: usize) -> String {
    format!("{FRAME_PREFIX}{}", take + 1)
}

fn examine(path: &Path, keeps_picture: bool) -> Result<Exhibit, Failure> {
    let image = photo::load(path)?;
    let mut look = detect::look_harder(&image);
    let picture = keeps_picture.then(|| Jpeg::keeping(&image, &mut look));
    Ok(Exhibit { name: path.display().to_string(), is_frame: false, within: None, look, picture })
}
