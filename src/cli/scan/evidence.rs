//! The pictures of a scan and the faces found in them, from files and to files.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, RgbImage, imageops};

use super::unsearchable;
use crate::assemble::{self, Options, Reading};
use crate::devices::inputs::{self, Input};
use crate::devices::photo;
use crate::failure::{Failure, Kind, printable, printable_path};
use crate::saved::{Picture, SavedCube, SavedScan};
use crate::vision::{self, Look};

/// The longer side of a picture that is kept. Enough to read the cube from again.
const KEPT_SIZE: u32 = 1280;
const JPEG_QUALITY: u8 = 90;
/// Each holds a decoded photo, which may take 300 MB.
const MOST_THREADS: usize = 4;

#[derive(Clone, Debug)]
pub struct Exhibit {
    /// Fit for a message.
    pub name: String,
    /// Whether it is from the camera or a video, and so no file that a person could look for.
    pub is_frame: bool,
    pub look: Look,
    /// Only if it is to be written somewhere.
    pub picture: Option<Arc<RgbImage>>,
}

#[derive(Debug, Default)]
pub struct Evidence {
    pub exhibits: Vec<Exhibit>,
    pub videos: Vec<PathBuf>,
    /// Inputs that could not be read.
    pub failures: Vec<Failure>,
    /// The cube of a saved scan that is the only input, and whether its pictures were mirror images.
    /// It stands, as corrections and answers went into it that its pictures don't show.
    pub saved: Option<(SavedCube, bool)>,
    pub keeps_pictures: bool,
}

impl Evidence {
    /// Reads all photos and saved scans. One that fails does not stop the others.
    pub fn gather(paths: &[PathBuf], keeps_pictures: bool) -> Evidence {
        let mut evidence = Evidence { keeps_pictures, ..Evidence::default() };
        let mut photos = Vec::new();
        for input in inputs::gather(paths) {
            match input {
                Ok(Input::Photo(path)) => photos.push(path),
                Ok(Input::Video(path)) => evidence.videos.push(path),
                Ok(Input::Saved(path)) => {
                    let reopened = evidence.reopen(&path, paths.len() == 1);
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
        let scan = SavedScan::open(path)?;
        let restore = |stored: &Picture| {
            let look: Look = serde_json::from_value(stored.look.clone()).ok().filter(is_sound)?;
            let decode = || {
                image::load_from_memory_with_format(&BASE64.decode(&stored.jpeg).ok()?, ImageFormat::Jpeg)
                    .ok()
            };
            let picture = if self.keeps_pictures { Some(Arc::new(decode()?.into_rgb8())) } else { None };
            Some(Exhibit { name: printable(&stored.name), is_frame: false, look, picture })
        };
        let exhibits: Option<Vec<Exhibit>> = scan.pictures.iter().map(restore).collect();
        let exhibits = exhibits.filter(|exhibits| exhibits.len() <= inputs::PHOTO_LIMIT);
        self.exhibits.extend(exhibits.ok_or_else(|| SavedScan::damaged(path, "its pictures are damaged"))?);
        self.saved = scan.cube().filter(|_| is_alone).map(|cube| (cube, scan.mirrored));
        Ok(())
    }

    pub fn looks(&self) -> Vec<Look> {
        self.exhibits.iter().map(|exhibit| exhibit.look.clone()).collect()
    }

    pub fn read(&self, options: &Options) -> Reading {
        assemble::assemble(&self.looks(), options)
    }

    /// Each exhibit that has a picture, as it is stored.
    pub fn stored(&self) -> Result<Vec<Picture>, Failure> {
        let store = |exhibit: &Exhibit, picture: &RgbImage| -> anyhow::Result<Picture> {
            let mut jpeg = Vec::new();
            JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(picture)?;
            // A saved scan may be passed on, so it names no folder.
            let name =
                Path::new(&exhibit.name).file_name().unwrap_or_default().to_string_lossy().into_owned();
            Ok(Picture { name, look: serde_json::to_value(&exhibit.look)?, jpeg: BASE64.encode(jpeg) })
        };
        let stored =
            self.exhibits.iter().filter_map(|exhibit| Some(store(exhibit, exhibit.picture.as_ref()?)));
        let unfit = |error| Failure::new(Kind::Io, format!("A picture could not be saved: {error}."));
        stored.collect::<anyhow::Result<_>>().map_err(unfit)
    }

    pub fn save_annotated(&self, folder: &Path, reading: &Reading) -> Result<(), Failure> {
        let named = |exhibit: &Exhibit| {
            (exhibit.name.clone(), exhibit.picture.as_deref().cloned().unwrap_or_default())
        };
        assemble::debug::save(
            folder,
            &self.exhibits.iter().map(named).collect::<Vec<_>>(),
            &self.looks(),
            reading,
        )
    }
}

/// Whether a look from a file is one that vision could have made.
fn is_sound(look: &Look) -> bool {
    let is_sample = |sample: &vision::Sample| {
        sample.rgb.iter().chain([&sample.spread]).all(|value| (0.0..=512.0).contains(value))
            && [sample.glare, sample.hidden].iter().all(|share| (0.0..=1.0).contains(share))
    };
    let is_joint = |joint: &vision::Joint| {
        joint.faces[0] != joint.faces[1]
            && joint.faces.iter().all(|&face| face < look.faces.len())
            && joint.sides.iter().all(|&side| side < 4)
    };
    let is_face = |face: &vision::Sighting| {
        face.samples.iter().all(is_sample) && face.corners.as_flattened().iter().all(|at| at.abs() < 1e6)
    };
    look.faces.len() <= 12 && look.faces.iter().all(is_face) && look.joints.iter().all(is_joint)
}

fn examine(path: &Path, keeps_picture: bool) -> Result<Exhibit, Failure> {
    let (name, image) = (printable_path(path), photo::load(path)?);
    let mut look = vision::look_harder(&image).map_err(|error| unsearchable(&name, error))?;
    let picture = keeps_picture.then(|| Arc::new(shrink(image, &mut look)));
    Ok(Exhibit { name, is_frame: false, look, picture })
}

/// Scales a picture down to the size that is kept, and its look with it.
fn shrink(image: RgbImage, look: &mut Look) -> RgbImage {
    let scale = KEPT_SIZE as f32 / image.width().max(image.height()) as f32;
    if scale >= 1.0 {
        return image;
    }
    look.size = [image.width(), image.height()].map(|side| ((side as f32 * scale).round() as u32).max(1));
    look.faces.iter_mut().flat_map(|face| face.corners.as_flattened_mut()).for_each(|at| *at *= scale);
    imageops::thumbnail(&image, look.size[0], look.size[1])
}
