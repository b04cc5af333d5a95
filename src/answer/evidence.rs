//! The pictures of a scan, and the faces found in them.

use std::path::PathBuf;

use crate::cube::{Paint, Painted};
use crate::session::scan::Take;
use crate::vision::detect::Look;
use crate::words::Failure;

/// A picture as it is kept until it is written, as 200 decoded ones would take a gigabyte.
#[derive(Clone, Debug)]
pub struct Jpeg(pub Vec<u8>);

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
    pub fn looks(&self) -> Vec<Look> {
        self.exhibits.iter().map(|exhibit| exhibit.look.clone()).collect()
    }

    /// Becomes the evidence of a scan that began with [`Evidence::looks`] and kept these takes.
    pub fn adopt_keeping(&mut self, takes: &[Take], keep: impl Fn(&Take, &mut Look) -> Option<Jpeg>) {
        let exhibit = |take: &Take| {
            self.exhibits.get(take.number).cloned().unwrap_or_else(|| {
                let mut look = take.look.clone();
                let picture = keep(take, &mut look);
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
