//! Photos as people really have them: each bad one gets its own message, and hides nothing that the others show.

#![cfg(feature = "scan")]

mod programs;
mod support;

use std::fs;
use std::path::PathBuf;

use image::{DynamicImage, ImageFormat};
use support::{BINARY, Home, Run, project};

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
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "input", "is cut off"),
        (b"\0\0\0\x0cJXL \r\n", "input", "is in JPEG XL format"),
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

fn make(home: &Home, program: &str, arguments: &[&str]) {
    let made = Run::of(home.command(program).args(arguments), b"");
    assert_eq!(made.code, 0, "{made:?}");
}

#[test]
fn heic_avif_gif_tiff_and_an_unended_jpeg_give_the_same_cube_as_clean_photos() {
    if !programs::has_programs(&["heif-enc"]) {
        return;
    }
    let home = Home::new();
    fs::create_dir(home.path("cube")).unwrap();
    let photos: Vec<DynamicImage> =
        samples().iter().map(|it| image::open(it).unwrap().thumbnail(320, 320)).collect();
    photos[0].save(home.path("0.png")).unwrap();
    DynamicImage::from(photos[1].to_rgb16()).save(home.path("1.png")).unwrap();
    photos[2].save(home.path("2.png")).unwrap();
    make(&home, "heif-enc", &["-o", "cube/-q 1.HEIC", "0.png", "0.png"]);
    make(&home, "heif-enc", &["-b", "10", "-o", "cube/deep.heic", "1.png"]);
    make(&home, "heif-enc", &["--avif", "-p", "speed=9", "-o", "cube/2.avif", "2.png"]);
    make(&home, "ffmpeg", &["-v", "error", "-i", samples()[3].to_str().unwrap(), "cube/3.gif"]);
    photos[4].save(home.path("cube/4.tif")).unwrap();
    let jpeg = fs::read(&samples()[5]).unwrap();
    fs::write(home.path("cube/5.jpg"), jpeg.strip_suffix(b"\xff\xd9").unwrap()).unwrap();
    let (odd, clean) = (scan(&home, &[], &["cube"]), scan(&home, &[0, 1, 2, 3, 4, 5], &[]));
    assert_eq!((odd.code, odd.fault_kinds()), (0, Vec::new()), "{odd:?}");
    assert_eq!(odd.json()["facelets"], clean.json()["facelets"]);

    let heic = fs::read(home.path("cube/deep.heic")).unwrap();
    fs::write(home.path("cut.heic"), &heic[..heic.len() - 100]).unwrap();
    assert!(messages(&scan(&home, &[], &["cut.heic"])).contains("cut.heic is cut off"));
}

#[test]
fn a_heic_is_refused_for_its_size_or_else_for_want_of_the_converter() {
    let home = Home::new();
    for (side, cause) in
        [(50_000_u32, "the limit is 120 megapixels"), (500, "needs the heif-convert program")]
    {
        let header: [&[u8]; 3] =
            [b"\0\0\0\x0cftypheic\0\0\0\x14ispe\0\0\0\0", &side.to_be_bytes(), &side.to_be_bytes()];
        fs::write(home.path("photo.heic"), header.concat()).unwrap();
        let run =
            Run::of(home.command(BINARY).args(["scan", "--json", "photo.heic"]).env("PATH", "none"), b"");
        assert!(run.code == 1 && messages(&run).contains(cause), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn two_upright_photos_of_108_megapixels_are_read_in_a_gigabyte() {
    let (home, samples) = (Home::new(), samples());
    let enlarge = "transpose=cclock,scale=12000:9000:flags=neighbor";
    make(&home, "ffmpeg", &["-v", "error", "-i", samples[0].to_str().unwrap(), "-vf", enlarge, "huge.jpg"]);
    let turn_clockwise =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let plain = fs::read(home.path("huge.jpg")).unwrap();
    fs::write(home.path("huge.jpg"), [&plain[..2], turn_clockwise, &plain[2..]].concat()).unwrap();
    let mut limited = home.command("sh");
    // The allocator would otherwise reserve address space for each thread that it never uses.
    limited.env("MALLOC_ARENA_MAX", "1").args(["-c", r#"ulimit -v 1000000 && exec "$0" "$@""#, BINARY]);
    let run = Run::of(limited.args(["scan", "--json", "huge.jpg", "huge.jpg"]), b"");
    assert!(run.code == 4 && run.stdout.contains("same face"), "{run:?}");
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
