//! What ffmpeg's log says of each frame, and of what went wrong.
//!
//! From version 7 on several threads write it, and one's message may land bare in another's line.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::Sender;

use super::hdr::Transfer;

/// Logged before the frame's picture is written.
pub struct FrameNote {
    /// Not a number for a frame that has no time.
    pub time: f64,
    pub size: Option<(u32, u32)>,
    pub transfer: Option<Transfer>,
}

#[derive(Default)]
pub struct Errors {
    /// The first and the last.
    kept: Vec<String>,
    pub is_cut_off: bool,
}

const CUT_OFF: [&str; 3] = ["partial file", "ended prematurely", "moov atom not found"];

/// Sends each frame's note as it comes.
pub fn read(log: impl Read, notes: &Sender<FrameNote>) -> Errors {
    let (mut errors, mut stream) = (Errors::default(), None);
    for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        // The other lines hold the file's own name and title.
        let is_report = ["[error] ", "[fatal] ", "[Parsed_showinfo"].iter().any(|mark| line.contains(mark));
        errors.is_cut_off |= is_report && CUT_OFF.iter().any(|phrase| line.contains(phrase));
        if let Some((time, size)) = time_and_size(&line) {
            let _ = notes.send(FrameNote { time, size, transfer: stream.flatten() });
        } else if let Some((_, error)) = line.split_once("[error] ").or(line.split_once("[fatal] ")) {
            if errors.kept.len() == 40 {
                errors.kept.remove(20);
            }
            errors.kept.push(error.trim().to_owned());
        } else if is_video_stream(&line) {
            // The first is the one that is read.
            stream.get_or_insert(transfer(&line));
        }
    }
    errors
}

impl Errors {
    pub fn first(&self) -> Option<&str> {
        self.kept.first().map(String::as_str)
    }

    pub fn say(&self, phrase: &str) -> bool {
        self.kept.iter().any(|error| error.contains(phrase))
    }

    /// A codec that ffmpeg knows by name, and was built without. Version 7 changed the words.
    pub fn missing_codec(&self) -> Option<&str> {
        let named = self.kept.iter().find_map(|error| {
            let old = || Some(error.strip_prefix("Decoder (codec ")?.split_once(") not found")?.0);
            error.split_once("no decoder found for: ").map(|(_, codec)| codec).or_else(old)
        });
        named.filter(|&codec| codec != "none")
    }
}

fn time_and_size(line: &str) -> Option<(f64, Option<(u32, u32)>)> {
    let (_, rest) = line.split_once(" pts_time:").filter(|(_, rest)| rest.contains(" iskey:"))?;
    let mut words = rest.split_whitespace();
    let time = words.next()?.parse().unwrap_or(f64::NAN);
    let size = words.find_map(|word| word.strip_prefix("s:")?.split_once('x'));
    Some((time, size.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()))))
}

fn is_video_stream(line: &str) -> bool {
    let is_stream =
        line.strip_prefix("[info]").is_some_and(|rest| rest.trim_start().starts_with("Stream #0:"));
    is_stream && line.contains(": Video: ") && !line.contains("(attached pic)")
}

fn transfer(stream: &str) -> Option<Transfer> {
    let names = [("arib-std-b67", Transfer::Hlg), ("smpte2084", Transfer::Pq)];
    names.into_iter().find(|(name, _)| stream.contains(name)).map(|(_, transfer)| transfer)
}
