//! Photos as people really have them: each bad one gets its own message, and hides nothing that the others show.

#![cfg(feature = "scan")]

mod support;

use std::fs;
use std::path::PathBuf;

use image::{DynamicImage, ImageFormat};
use support::{Home, Run, project};

/// The six photos of the sample cube.
fn samples() -> Vec<PathBuf> {
    let files = fs::read_dir(project("samples/scrambled")).unwrap().map(|entry| entry.unwrap().path());
    let mut photos: Vec<PathBuf> = files.filter(|file| ImageFormat::from_path(file).is_ok()).collect();
    photos.sort();
    assert_eq!(photos.len(), 6);
    photos
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A header that claims 50,000 pixels a side, and nothing else.
fn giant_bitmap() -> Vec<u8> {
    let mut bitmap = encoded(&DynamicImage::new_rgb8(1, 1), ImageFormat::Bmp);
    bitmap[18..26].copy_from_slice(&[50_000_u32.to_le_bytes(); 2].concat());
    bitmap
}

/// Scans the sample photos with these numbers, and the files named, which are in `home`.
fn scan(home: &Home, numbers: &[usize], files: &[&str]) -> Run {
    let samples = samples();
    let photos: Vec<&str> = numbers.iter().map(|&number| samples[number].to_str().unwrap()).collect();
    home.run(&[&["scan", "--json", "--"], &photos[..], files].concat())
}

fn messages(run: &Run) -> String {
    run.json()["faults"].as_array().unwrap().iter().map(|fault| fault["message"].as_str().unwrap()).collect()
}

#[test]
fn each_kind_of_bad_file_gets_its_own_message() {
    let photo = image::open(&samples()[0]).unwrap();
    let (jpeg, png) = (encoded(&photo, ImageFormat::Jpeg), encoded(&photo, ImageFormat::Png));
    let mut damaged = png.clone();
    damaged[20] ^= 1;
    let cases: [(&[u8], &str, &str); 9] = [
        (b"", "input", "is empty"),
        (&jpeg[..jpeg.len() * 9 / 10], "input", "is cut off"),
        (&png[..png.len() / 2], "input", "is cut off"),
        (&damaged, "input", "is damaged"),
        (b"<!DOCTYPE html><title>Not found</title>", "input", "is not a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "input", "is a HEIC photo"),
        (b"GIF89a\x01\0\x01\0", "input", "is in GIF format"),
        (&encoded(&photo.grayscale(), ImageFormat::Jpeg), "input", "is a black-and-white picture"),
        (&giant_bitmap(), "limit", "has 50000x50000 pixels, and the limit is 120 megapixels"),
    ];
    let home = Home::new();
    for (content, kind, cause) in cases {
        fs::write(home.path("bad.jpg"), content).unwrap();
        for command in ["scan", "look"] {
            let run = home.run(&[command, "--json", "bad.jpg"]);
            assert_eq!((run.code, run.fault_kinds()), (1, vec![kind.to_owned()]), "{command}: {run:?}");
            assert!(messages(&run).contains(&format!("bad.jpg {cause}")), "{command}: {run:?}");
        }
    }
}

#[test]
fn a_missing_file_is_named_without_steering_the_terminal() {
    let run = Home::new().run(&["scan", "no\u{1b}[2Jsuch.jpg"]);
    assert_eq!(run.code, 1);
    assert!(
        format!("{}{}", run.stdout, run.stderr).contains(r"no\u{1b}[2Jsuch.jpg doesn't exist"),
        "{run:?}"
    );
}

#[test]
fn a_folder_with_no_photos_or_a_whole_album_is_refused() {
    let home = Home::new();
    fs::create_dir_all(home.path("album/inner")).unwrap();
    let run = scan(&home, &[], &["album"]);
    assert!(run.code == 1 && messages(&run).contains("album holds no photos"), "{run:?}");
    for number in 0..201 {
        fs::write(home.path(&format!("album/{number}.jpg")), b"\xff\xd8\xff\xe0").unwrap();
    }
    assert_eq!(scan(&home, &[], &["album"]).fault_kinds(), ["limit"]);
}

#[test]
fn five_faces_and_one_face_twice_name_the_face_that_is_missing() {
    let home = Home::new();
    let (five, twice) = (scan(&home, &[0, 1, 2, 3, 4], &[]), scan(&home, &[0, 1, 2, 3, 4, 4], &[]));
    let sixth = home.run(&["look", "--json", samples()[5].to_str().unwrap()]).json();
    let centre = sixth["faces"][0]["colours"].as_str().unwrap().chars().nth(4).unwrap();
    let name = cubesight::internals::cube::Colour::from_letter(centre).unwrap().name();
    for run in [&five, &twice] {
        assert_eq!((run.code, run.fault_kinds()), (4, vec!["missing-face".to_owned()]), "{run:?}");
        assert!(messages(run).contains(name), "{name}: {run:?}");
    }
    assert!(twice.stdout.contains("same face") && !five.stdout.contains("same face"), "{twice:?}");
}

#[test]
fn one_bad_photo_doesnt_hide_what_the_others_show() {
    let home = Home::new();
    fs::write(home.path("empty.jpg"), "").unwrap();
    let short = scan(&home, &[0, 1, 2, 3, 4], &["empty.jpg"]);
    assert_eq!(short.fault_kinds(), ["input", "missing-face"], "{short:?}");
    let whole = scan(&home, &[0, 1, 2, 3, 4, 5], &["empty.jpg"]);
    assert!(whole.json()["solution"].is_string() && whole.stdout.contains("empty.jpg is empty"), "{whole:?}");
    let looks = home.run(&["look", "--json", "empty.jpg", samples()[0].to_str().unwrap()]).json_lines();
    assert_eq!(looks.iter().map(|look| look["faces"].as_array().unwrap().len()).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn an_untidy_folder_in_every_format_gives_the_same_cube_as_clean_photos() {
    let home = Home::new();
    fs::create_dir_all(home.path("-my cube/older")).unwrap();
    let photos: Vec<DynamicImage> = samples().iter().map(|sample| image::open(sample).unwrap()).collect();
    let motion_photo = [encoded(&photos[0], ImageFormat::Jpeg), b"\0\0\0\x18ftypmp42".into()].concat();
    let files = [
        ("--help.JPG", motion_photo),
        ("würfel 2.jpg", encoded(&photos[1].to_rgba16().into(), ImageFormat::Png)),
        ("3.webp", encoded(&photos[2].rotate90(), ImageFormat::WebP)),
        ("4", encoded(&photos[3], ImageFormat::Bmp)),
        ("5.png", encoded(&photos[4].to_rgba8().into(), ImageFormat::Png)),
        ("6.png", encoded(&photos[5], ImageFormat::Jpeg)),
        ("6.heic", b"\0\0\0\x18ftypheic".into()),
        ("._6.png", b"\0\x05\x16\x07".into()),
        ("Thumbs.db", b"\xd0\xcf\x11\xe0".into()),
        ("notes.txt", b"my cube".into()),
    ];
    for (name, content) in files {
        fs::write(home.path("-my cube").join(name), content).unwrap();
    }
    let (untidy, clean) = (scan(&home, &[], &["-my cube"]), scan(&home, &[0, 1, 2, 3, 4, 5], &[]));
    assert_eq!(untidy.code, 0, "{untidy:?}");
    assert_eq!(untidy.json()["facelets"], clean.json()["facelets"]);
}

/// The file is red on the left and blue on the right, saved by Pillow: `image` writes no CMYK.
#[test]
fn a_cmyk_jpeg_keeps_its_colours() {
    let photo =
        cubesight::internals::desktop::photos::photo::load(&project("tests/pictures/cmyk.jpg")).unwrap();
    for (x, wanted) in [(8, [220, 30, 20]), (56, [20, 40, 210])] {
        let got = photo.get_pixel(x, 8).0;
        assert!(got.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 4), "{got:?}");
    }
}
