//! Where a JPEG ends. The decoder doesn't notice one that was cut off: it fills the rest with grey.

const START_OF_IMAGE: &[u8] = b"\xff\xd8\xff";
const END_OF_IMAGE: u8 = 0xd9;
const PROGRESSIVE_FRAME: u8 = 0xc2;
const START_OF_SCAN: u8 = 0xda;
/// Room for padding, or for a web camera's headers, before a frame of a stream.
const LONGEST_GAP: usize = 4096;

/// The picture up to its end marker, if it reaches one. What follows that, such as the video in a
/// phone's motion photo, doesn't matter, and the end marker of an embedded thumbnail doesn't count.
pub fn whole(jpeg: &[u8]) -> Option<&[u8]> {
    markers(jpeg)
        .find(|&(marker, _)| marker == END_OF_IMAGE)
        .map(|(_, after)| &jpeg[..jpeg.len() - after.len()])
}

/// Whether a progressive picture stops before its last scan, which a decoder takes for a coarse picture.
pub fn lacks_scans(jpeg: &[u8]) -> bool {
    let Some((_, frame)) = markers(jpeg).find(|&(marker, _)| marker == PROGRESSIVE_FRAME) else {
        return false;
    };
    // A scan names its channels, a range of their 64 coefficients, and the lowest bit that it brings.
    let finished_by = |(_, scan): (u8, &[u8])| {
        let channels = usize::from(*scan.get(2)?);
        let &[first, last, bits] = scan.get(3 + 2 * channels..)?.first_chunk()?;
        (bits & 0x0f == 0).then(|| channels * (first..=last).count())
    };
    let finished: usize =
        markers(jpeg).filter(|&(marker, _)| marker == START_OF_SCAN).filter_map(finished_by).sum();
    frame.get(7).is_none_or(|&channels| finished < 64 * usize::from(channels))
}

/// Whether three pictures of one size follow each other. A phone's photo may be followed by its
/// original or by smaller maps of depth and brightness, and is no stream for that.
pub fn is_stream(mut bytes: &[u8]) -> bool {
    let sizes = [(); 3].map(|()| {
        let start =
            bytes.windows(START_OF_IMAGE.len()).take(LONGEST_GAP).position(|it| it == START_OF_IMAGE)?;
        let frame = whole(&bytes[start..])?;
        bytes = &bytes[start + frame.len()..];
        // The header of a baseline, extended or progressive frame: length, precision, height and width.
        markers(frame).find(|(marker, _)| (0xc0..=PROGRESSIVE_FRAME).contains(marker))?.1.get(3..7)
    });
    sizes.iter().all(|size| size.is_some() && *size == sizes[0])
}

/// Each marker that has a meaning, with all that follows it.
fn markers(mut rest: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.iter().position(|&byte| byte == 0xff)? + 1..];
            let (&marker, after) = rest.split_first()?;
            match (marker, after) {
                // An escaped or a padding 0xff, or a marker that has no content.
                (0x00 | 0x01 | 0xd0..=0xd8 | 0xff, _) => continue,
                (END_OF_IMAGE, _) => {}
                (_, &[high, low, ..]) => {
                    rest = after.get(usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
                }
                _ => return None,
            }
            return Some((marker, after));
        }
    })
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

    #[test]
    fn a_progressive_picture_needs_the_last_bit_of_every_coefficient() {
        let mut jpeg = b"\xff\xd8\xff\xc2\0\x0b\x08\0\x08\0\x08\x01\x01\x11\0".to_vec();
        for range_and_bits in [[0, 0, 0x00], [1, 63, 0x01], [1, 63, 0x10]] {
            assert!(lacks_scans(&jpeg));
            jpeg.extend([b"\xff\xda\0\x08\x01\x01\0", &range_and_bits[..], b"data"].concat());
        }
        assert!(!lacks_scans(&jpeg) && !lacks_scans(&noisy_jpeg()));
    }

    #[test]
    fn a_photo_with_its_original_and_its_depth_map_is_no_stream() {
        let (photo, mut map) = (noisy_jpeg(), std::io::Cursor::new(Vec::new()));
        RgbImage::new(24, 16).write_to(&mut map, ImageFormat::Jpeg).unwrap();
        assert!(
            !is_stream(&photo) && !is_stream(&[&photo[..], &photo, map.get_ref(), map.get_ref()].concat())
        );
        assert!(is_stream(&photo.repeat(3)) && is_stream(&[&photo[..], &[0; 100]].concat().repeat(3)));
    }
}
