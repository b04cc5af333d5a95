//! Telling a camera that could see a cube from one that is covered, or sees only infrared.

use image::RgbImage;

/// Guessed: the level, out of 255, that the noise of a covered sensor stays below.
const BLACK: u8 = 20;
/// Rounding leaves less than this between the channels of a grey pixel.
const GREY: u8 = 5;
/// One pixel in so many may be hot, or belong to a clock that the camera draws.
const STRAY: usize = 200;

/// In the order of their use to a scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Black,
    Colourless,
    Colour,
}

impl Sight {
    pub fn of(picture: &RgbImage) -> Sight {
        let (mut all, mut lit, mut coloured) = (0, 0, 0);
        for [red, green, blue] in spread_pixels(picture) {
            let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
            all += 1;
            lit += usize::from(most >= BLACK);
            coloured += usize::from(most - least >= GREY);
        }
        match all / STRAY {
            strays if lit <= strays => Sight::Black,
            strays if coloured <= strays => Sight::Colourless,
            _ => Sight::Colour,
        }
    }
}

/// A sample from all over the picture. Its step is a prime, so that it doesn't keep to a few columns.
pub fn spread_pixels(picture: &RgbImage) -> impl Iterator<Item = [u8; 3]> {
    picture.as_raw().as_chunks().0.iter().step_by(37).copied()
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, Rgb};

    use super::*;

    #[test]
    fn a_dim_room_is_in_colour_and_a_noisy_cover_is_black() {
        let room = image::open(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/scrambled/1.jpg")).unwrap();
        let mut dim = room.to_rgb8();
        dim.iter_mut().for_each(|level| *level /= 6);
        assert_eq!(Sight::of(&dim), Sight::Colour);
        assert_eq!(Sight::of(&DynamicImage::from(room.into_luma8()).into_rgb8()), Sight::Colourless);
        let mut random = fastrand::Rng::with_seed(1);
        let covered = RgbImage::from_fn(320, 240, |x, y| {
            Rgb([(); 3].map(|()| if x < 10 && y < 10 { 255 } else { random.u8(..16) }))
        });
        assert_eq!(Sight::of(&covered), Sight::Black);
    }
}
