use std::path::PathBuf;
use std::process::Command;

use super::*;

/// Has ffmpeg record its test picture as `name`, with `options` for the output.
fn record(name: &str, source: &str, options: &[&str]) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let mut ffmpeg = Command::new(find_ffmpeg().unwrap());
    ffmpeg.args(["-nostdin", "-v", "error", "-f", "lavfi", "-i", source]).args(options).arg(&path);
    assert!(ffmpeg.status().unwrap().success());
    (folder, path)
}

fn frames(path: &Path) -> Vec<Frame> {
    Video::open(path).unwrap().collect::<Result<_, _>>().unwrap()
}

#[test]
fn frames_keep_their_own_uneven_times_and_none_is_repeated() {
    let options = ["-vf", "select='eq(n,0)+eq(n,1)+eq(n,7)+eq(n,19)'"];
    let (_folder, path) = record("-i concat:a|b %d.mkv", "testsrc=s=64x48:r=10:d=2", &options);
    assert_eq!(times(&frames(&path)), [0, 100, 700, 1900]);
}

#[test]
fn a_large_fast_recording_is_scaled_and_thinned() {
    let (_folder, path) = record("fast.avi", "color=red:s=2560x64:r=120:d=0.5", &[]);
    let frames = frames(&path);
    assert_eq!((frames.len(), frames[0].image.dimensions()), (15, (1280, 32)));
    assert!(matches!(frames[0].image.get_pixel(9, 9).0, [240..=255, 0..15, 0..15]));
}

#[test]
fn a_cut_off_recording_gives_its_frames_and_then_says_so() {
    let (_folder, path) = record("cut.mkv", "testsrc=s=64x48:r=10:d=4", &["-c:v", "mjpeg"]);
    let bytes = std::fs::read(&path).unwrap();
    std::fs::write(&path, &bytes[..bytes.len() / 2]).unwrap();
    let mut items: Vec<_> = Video::open(&path).unwrap().collect();
    assert!(items.pop().unwrap().unwrap_err().message.to_string().contains("is cut off"));
    assert!(items.len() > 10 && items.iter().all(Result::is_ok));
}

#[test]
fn sound_alone_is_no_video() {
    let (_folder, path) = record("song.m4a", "sine=d=0.1", &[]);
    assert!(
        Video::open(&path)
            .unwrap()
            .next()
            .unwrap()
            .unwrap_err()
            .message
            .to_string()
            .contains("has no pictures")
    );
}

#[test]
fn a_playlist_is_not_followed_to_another_file() {
    let (folder, _) = record("other.avi", "testsrc=s=64x48:d=0.1", &[]);
    let playlist = folder.path().join("list.mp4");
    std::fs::write(&playlist, "ffconcat version 1.0\nfile other.avi\n").unwrap();
    assert!(Video::open(&playlist).unwrap().next().unwrap().is_err());
}

fn times(frames: &[Frame]) -> Vec<u32> {
    frames.iter().map(|frame| (frame.at.as_secs_f32() * 1000.0).round() as u32).collect()
}

#[test]
fn a_turned_stream_that_changes_its_shape_keeps_every_frame_and_its_proportions() {
    let part = |size: &str| {
        let (_folder, path) = record("part.h264", &format!("color=white:s={size}:r=10:d=0.5"), &["-bf", "0"]);
        std::fs::read(path).unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let [bare, turned] = ["both.h264", "turned.mp4"].map(|name| folder.path().join(name));
    std::fs::write(&bare, [part("64x48"), part("32x24"), part("48x64")].concat()).unwrap();
    let mut ffmpeg = Command::new(find_ffmpeg().unwrap());
    assert!(
        ffmpeg
            .args(["-v", "error", "-i"])
            .arg(&bare)
            .args(["-c", "copy"])
            .arg(&turned)
            .status()
            .unwrap()
            .success()
    );
    // A quarter turn in the track's matrix. ffmpeg's option for that differs between versions.
    let mut bytes = std::fs::read(&turned).unwrap();
    let matrix = bytes.windows(4).rposition(|name| name == b"tkhd").unwrap() + 44;
    bytes[matrix..matrix + 20].copy_from_slice(&[0, 1 << 16, 0, -1 << 16, 0].map(i32::to_be_bytes).concat());
    std::fs::write(&turned, bytes).unwrap();

    let frames = frames(&turned);
    assert_eq!(frames.len(), 15);
    assert!(frames.iter().all(|frame| frame.image.dimensions() == (48, 64)));
    let white_rows = |frame: &Frame| (0..64).filter(|&y| frame.image[(24, y)][1] > 128).count();
    assert_eq!([0, 5, 10].map(|at| white_rows(&frames[at])), [64, 64, 36]);
}

/// The signals are worked out from the standards for white paper, for 18% grey, and for the sRGB
/// orange 200, 90, 30.
#[test]
fn hdr_comes_out_in_the_colours_that_went_in() {
    let cases = [
        ("arib-std-b67", [[191, 191, 191], [111, 111, 111], [157, 95, 45]]),
        ("smpte2084", [[148, 148, 148], [105, 105, 105], [124, 98, 67]]),
    ];
    for (transfer, signals) in cases {
        let channel = |at: usize| {
            format!("if(lt(X,32),{},if(lt(X,64),{},{}))", signals[0][at], signals[1][at], signals[2][at])
        };
        let source = format!(
            "color=s=96x32:d=0.04,format=gbrp,geq=r='{}':g='{}':b='{}',scale=out_color_matrix=bt2020,format=yuv420p10le",
            channel(0),
            channel(1),
            channel(2)
        );
        let tags = format!("setparams=colorspace=bt2020nc:color_primaries=bt2020:color_trc={transfer}");
        let (_folder, path) = record("hdr.mkv", &source, &["-vf", &tags, "-c:v", "ffv1"]);
        let picture = &frames(&path)[0].image;
        for (x, wanted) in [(16, [231; 3]), (48, [118; 3]), (80, [200, 90, 30])] {
            let got = picture[(x, 16)].0;
            assert!(
                got.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 12),
                "{transfer}: {got:?}"
            );
        }
    }
}

#[test]
fn a_codec_that_ffmpeg_lacks_is_named_in_the_words_of_any_version() {
    let missing = |log: &str| {
        log::read(log.as_bytes(), &std::sync::mpsc::channel().0).missing_codec().map(str::to_owned)
    };
    assert_eq!(missing("[error] Decoder (codec hevc) not found for input stream #0:0\n").unwrap(), "hevc");
    assert_eq!(
        missing("[vist#0:0/hevc @ 0x1] [error] Decoding requested, but no decoder found for: hevc\n")
            .unwrap(),
        "hevc"
    );
    assert_eq!(missing("[error] Decoder (codec none) not found for input stream #0:0\n"), None);
}

#[test]
fn messages_that_land_in_each_others_lines_are_still_heard() {
    let frame = "n: 1 pts: 100 pts_time:0.1 fmt:yuv420p s:64x48 i:P iskey:1 type:I ";
    let log =
        format!("[info]   Stream #0:0{frame}\n[Parsed_showinfo_2] [info] {frame}File ended prematurely\n");
    let (sender, notes) = std::sync::mpsc::channel();
    assert!(log::read(log.as_bytes(), &sender).is_cut_off);
    assert_eq!(
        notes.try_iter().map(|note| (note.time, note.size)).collect::<Vec<_>>(),
        [(0.1, Some((64, 48))); 2]
    );
}

fn times_when_held(milliseconds: Vec<u64>) -> Vec<u32> {
    let frame = |at| Ok(Frame { image: Default::default(), at: Duration::from_millis(at) });
    times(
        &Video(Box::new(milliseconds.into_iter().map(frame)))
            .holding_slides()
            .map(Result::unwrap)
            .collect::<Vec<_>>(),
    )
}

#[test]
fn in_a_film_only_a_picture_that_stays_up_is_repeated_and_the_clock_is_kept() {
    let film = || (0..13).map(|frame| frame * 200);
    let times = times_when_held(film().chain([2700, 3_600_000, 3_600_033]).collect());
    assert!(times.iter().map(|&time| u64::from(time)).take(13).eq(film()));
    assert_eq!(times[13..19], [2460, 2520, 2580, 2640, 2700, 2760]);
    assert_eq!(times[times.len() - 3..], [4140, 3_600_000, 3_600_033]);
}

#[test]
fn a_handful_of_frames_are_each_kept_up_however_fast_they_pass() {
    let times = times_when_held(vec![0, 40, 80]);
    assert!(times.is_sorted() && times.contains(&800) && times.contains(&1600), "{times:?}");
    assert_eq!((times.len(), times.last()), (39, Some(&2320)));
}

#[test]
fn an_animation_keeps_its_delays_and_says_when_it_is_cut_off() {
    let options = ["-vf", "select='eq(n,0)+eq(n,1)+eq(n,7)+eq(n,19)'", "-f", "gif"];
    let (_folder, path) = record("animation", "testsrc=s=1400x48:r=10:d=2", &options);
    let whole = frames(&path);
    assert_eq!((times(&whole), whole[0].image.width()), (vec![0, 100, 700, 1900], MAX_SIDE));
    let bytes = std::fs::read(&path).unwrap();
    std::fs::write(&path, &bytes[..bytes.len() - 50]).unwrap();
    let last = Video::open(&path).unwrap().last().unwrap();
    assert!(last.unwrap_err().message.to_string().contains("is cut off"));
}
