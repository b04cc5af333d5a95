//! A scan's evidence, from files.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::inputs::{self, Input};
use super::photo;
use crate::answer::{Evidence, Exhibit, Jpeg, SavedCube};
use crate::desktop::files::scans;
use crate::session::scan::Take;
use crate::store::scan::{SavedScan, StoredPicture};
use crate::vision::detect;
use crate::words::{Failure, ToMessage};

/// Each holds a decoded photo, which may take 300 MB.
const MOST_THREADS: usize = 4;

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

    /// As [`Evidence::adopt_keeping`], with the frames that the takes have kept.
    pub fn adopt(&mut self, takes: &[Take]) {
        self.adopt_keeping(takes, |take, look| Some(Jpeg::keeping(take.picture.as_ref()?, look)));
    }
}

fn examine(path: &Path, keeps_picture: bool) -> Result<Exhibit, Failure> {
    let image = photo::load(path)?;
    let mut look = detect::look_harder(&image);
    let picture = keeps_picture.then(|| Jpeg::keeping(&image, &mut look));
    Ok(Exhibit { name: path.display().to_string(), is_frame: false, within: None, look, picture })
}
