//! Sound in memory: chimes, what a voice wrote, and the bytes of a WAV file.

use std::f32::consts::TAU;
use std::io::{Cursor, Read};
use std::time::Duration;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::session::Chime;

/// The rate of espeak-ng and of most Piper voices, so that these pass unchanged.
pub const SAMPLE_RATE: u32 = 22_050;

/// Whether a file that begins so is laid out as ours are. Recorders use other rates, and more chunks.
pub fn is_own_wav(head: &[u8]) -> bool {
    // The two lengths in a header vary.
    const FIXED: std::ops::Range<usize> = 8..40;
    head.starts_with(b"RIFF") && head.get(FIXED) == Sound::default().to_wav().get(FIXED)
}

/// One channel at `SAMPLE_RATE`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sound(Vec<i16>);

impl Sound {
    pub fn silence(length: Duration) -> Sound {
        Sound(vec![0; samples_in(length.as_secs_f32())])
    }

    /// Not quite silence, which some amplifiers would take as their cue to sleep.
    pub fn inaudible(length: Duration) -> Sound {
        Sound((0..samples_in(length.as_secs_f32())).map(|_| fastrand::i16(-1..=1)).collect())
    }

    pub fn chime(chime: Chime) -> Sound {
        Sound(chime.notes().iter().flat_map(|&(pitch, seconds)| note(pitch, seconds)).collect())
    }

    /// Reads a WAV file of any rate, depth and number of channels.
    pub fn from_wav(wav: impl Read) -> Result<Sound, hound::Error> {
        let mut reader = WavReader::new(wav)?;
        let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = reader.spec();
        if sample_rate < 4_000 {
            return Err(hound::Error::Unsupported);
        }
        // A program that streams its sound gives too great a length in the header, so an error is the end.
        let values: Vec<f32> = match sample_format {
            SampleFormat::Float => {
                reader.samples::<f32>().map_while(Result::ok).map(|x| x * 32_768.0).collect()
            }
            SampleFormat::Int => {
                let scale = 2f32.powi(16 - i32::from(bits_per_sample));
                reader.samples::<i32>().map_while(Result::ok).map(|x| x as f32 * scale).collect()
            }
        };
        let mean = |frame: &[f32]| frame.iter().sum::<f32>() / f32::from(channels);
        let mono: Vec<f32> = values.chunks_exact(channels.into()).map(mean).collect();
        Ok(Sound(resampled(&mono, sample_rate)))
    }

    pub fn to_wav(&self) -> Vec<u8> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut wav = Cursor::new(Vec::new());
        let written = WavWriter::new(&mut wav, spec).and_then(|mut writer| {
            self.0.iter().try_for_each(|&sample| writer.write_sample(sample))?;
            writer.finalize()
        });
        written.expect("writing to memory can't fail");
        wav.into_inner()
    }

    pub fn append(&mut self, other: &Sound) {
        self.0.extend_from_slice(&other.0);
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs_f64(self.0.len() as f64 / f64::from(SAMPLE_RATE))
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

/// A struck note. It starts and ends at nothing, or it would click.
fn note(pitch: f32, seconds: f32) -> impl Iterator<Item = i16> {
    (0..samples_in(seconds)).map(move |sample| {
        let time = sample as f32 / SAMPLE_RATE as f32;
        let loudness = (time / 0.005).min(1.0) * (1.0 - time / seconds);
        // The overtone carries a low note through a laptop's small speakers.
        let wave = (TAU * pitch * time).sin() + 0.4 * (2.0 * TAU * pitch * time).sin();
        (9_000.0 * loudness * wave) as i16
    })
}

/// Linear interpolation, which is good enough for speech.
fn resampled(samples: &[f32], rate: u32) -> Vec<i16> {
    let step = f64::from(rate) / f64::from(SAMPLE_RATE);
    let value_at = |place: f64| {
        let before = samples[place as usize];
        let after = samples.get(place as usize + 1).copied().unwrap_or(before);
        (before + (after - before) * place.fract() as f32) as i16
    };
    (0..(samples.len() as f64 / step) as usize).map(|sample| value_at(sample as f64 * step)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_survives_its_wav_file_even_with_a_streamed_header() {
        let chime = Sound::chime(Chime::Solved);
        let mut wav = chime.to_wav();
        assert_eq!(Sound::from_wav(&wav[..]).unwrap(), chime);
        wav[40..44].copy_from_slice(&0x7fff_f000_u32.to_le_bytes());
        assert_eq!(Sound::from_wav(&wav[..]).unwrap(), chime);
    }

    #[test]
    fn another_rate_and_depth_keep_their_length_pitch_and_loudness() {
        let spec = WavSpec {
            channels: 2,
            sample_rate: 48_000,
            bits_per_sample: 32,
            sample_format: SampleFormat::Float,
        };
        let mut wav = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut wav, spec).unwrap();
        for frame in (0..96_000).map(|sample| sample / 2) {
            writer.write_sample(0.5 * (TAU * 440.0 * frame as f32 / 48_000.0).cos()).unwrap();
        }
        writer.finalize().unwrap();
        let Sound(samples) = Sound::from_wav(&wav.get_ref()[..]).unwrap();
        assert!(samples.len().abs_diff(SAMPLE_RATE as usize) <= 1);
        assert_eq!(samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count(), 440);
        assert_eq!(samples.iter().max(), Some(&16_384));
    }
}
