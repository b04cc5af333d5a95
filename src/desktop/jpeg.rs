//! Noticing a JPEG that was cut off. The decoder doesn't: it fills the rest with grey.

const END_OF_IMAGE: u8 = 0xd9;

/// The picture up to its end marker, if it reaches one. What follows that, such as the video in a
/// phone's motion photo, doesn't matter, and the end marker of an embedded thumbnail doesn't count.
pub fn whole(jpeg: &[u8]) -> Option<&[u8]> {
    let mut rest = jpeg;
    while let Some(at) = rest.iter().position(|&byte| byte == 0xff) {
        rest = &rest[at + 1..];
        match *rest {
            [END_OF_IMAGE, ..] => return Some(&jpeg[..=jpeg.len() - rest.len()]),
            // An escaped or a padding 0xff, or a marker that has no content.
            [0x00 | 0x01 | 0xd0..=0xd8 | 0xff, ..] => {}
            [_, high, low, ..] => {
                rest = rest.get(1 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
            }
            _ => break,
        }
    }
    None
}

#[cfg(test)]
pub mod tests {
    use image::{ImageFormat, Rgb, RgbImage};

    use super::*;

    /// A small JPEG with enough detail to have escaped bytes in it.
    pub fn noisy_jpeg() -> Vec<u8> {
        let mut random = fastrand::Rng::with_seed(1);
        let picture = RgbImage::from_fn(48, 32, |_, _| Rgb([random.u8(..), random.u8(..), random.u8(..)]));
        let mut bytes = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut bytes, ImageFormat::Jpeg).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn a_cut_anywhere_is_noticed_even_behind_a_whole_thumbnail() {
        let plain = noisy_jpeg();
        let length = u16::try_from(plain.len() + 2).unwrap().to_be_bytes();
        let jpeg = [&plain[..2], &[0xff, 0xe1], &length, &plain, &plain[2..]].concat();
        assert_eq!(whole(&jpeg), Some(&jpeg[..]));
        for kept in 0..jpeg.len() {
            assert_eq!(whole(&jpeg[..kept]), None, "{kept} of {} bytes", jpeg.len());
        }
    }

    #[test]
    fn bytes_after_the_end_are_no_fault() {
        let jpeg = noisy_jpeg();
        assert_eq!(whole(&[&jpeg[..], b"\0\0\0\x18ftypmp42\xff\xe1\xff"].concat()), Some(&jpeg[..]));
    }
}
