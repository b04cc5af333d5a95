//! How well a camera's picture is exposed and focused, for whoever chooses among cameras.

use image::RgbImage;
use opencv::core::{self, CV_32F, Mat, Size, Vec3b};
use opencv::imgproc;
use opencv::prelude::*;

use crate::words::{Message, message};

/// Pictures are measured at this width, so that their size and their noise count for little.
const WIDTH: i32 = 320;
/// Guessed: mean levels, out of 255, beyond which a room's colours are hard to tell.
const DARK: f64 = 35.0;
const BURNT: f64 = 235.0;
/// Tuned: 86 of the test photos lie above 0.12, and rounding alone gives a wholly blurred one 0.06.
const BLURRED: f64 = 0.08;

#[derive(Clone, Copy, Debug)]
pub struct Quality {
    /// The mean level of grey.
    exposure: f64,
    /// The deviation of the Laplacian over that of the picture, which more light doesn't change.
    sharpness: f64,
}

impl Quality {
    pub fn of(picture: &RgbImage) -> opencv::Result<Quality> {
        let (width, height) = (picture.width() as i32, picture.height() as i32);
        let rgb = Mat::new_rows_cols_with_bytes::<Vec3b>(height, width, picture)?;
        let (mut small, mut grey, mut edges) = (Mat::default(), Mat::default(), Mat::default());
        let size = Size::new(WIDTH, (height * WIDTH / width.max(1)).max(1));
        imgproc::resize(&rgb, &mut small, size, 0.0, 0.0, imgproc::INTER_AREA)?;
        imgproc::cvt_color_def(&small, &mut grey, imgproc::COLOR_RGB2GRAY)?;
        imgproc::laplacian_def(&grey, &mut edges, CV_32F)?;
        let ([exposure, contrast], [_, detail]) = (mean_and_deviation(&grey)?, mean_and_deviation(&edges)?);
        Ok(Quality { exposure, sharpness: detail / (contrast + 1.0) })
    }

    pub fn advice(self) -> Option<Message> {
        match self {
            Quality { exposure: ..DARK, .. } => Some(message!("camera-dark")),
            Quality { exposure: BURNT.., .. } => Some(message!("camera-burnt")),
            Quality { sharpness: ..BLURRED, .. } => Some(message!("camera-blurred")),
            _ => None,
        }
    }
}

fn mean_and_deviation(picture: &Mat) -> opencv::Result<[f64; 2]> {
    let (mut mean, mut deviation) = (Mat::default(), Mat::default());
    core::mean_std_dev_def(picture, &mut mean, &mut deviation)?;
    Ok([*mean.at(0)?, *deviation.at(0)?])
}

#[cfg(test)]
mod tests {
    use image::imageops;

    use super::*;

    #[test]
    fn a_dark_burnt_or_blurred_picture_is_named_and_a_good_one_is_not() {
        let good =
            image::open(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/scrambled/1.jpg")).unwrap().into_rgb8();
        let advice = |picture: &RgbImage| Quality::of(picture).unwrap().advice();
        assert_eq!(advice(&good), None);
        assert_eq!(advice(&imageops::brighten(&good, -200)), Some(message!("camera-dark")));
        assert_eq!(advice(&imageops::brighten(&good, 220)), Some(message!("camera-burnt")));
        assert_eq!(advice(&imageops::fast_blur(&good, 20.0)), Some(message!("camera-blurred")));
    }
}
