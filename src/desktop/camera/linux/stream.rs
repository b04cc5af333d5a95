//! One open camera, in a mode that is put back afterwards.

use std::io;
use std::time::Duration;

use v4l::buffer::{Flags, Type};
use v4l::io::traits::CaptureStream;
use v4l::prelude::MmapStream;
use v4l::video::Capture;
use v4l::video::capture::Parameters;
use v4l::{Device, Format};

use super::modes;
use crate::desktop::camera::error::CameraError;
use crate::desktop::camera::mode::CameraMode;
use crate::desktop::camera::pixels;
use crate::desktop::camera::system::{Arrival, Stream};

/// The longest wait for a frame, in milliseconds, before the reader may look up.
const WAIT: u16 = 50;

pub struct MappedStream {
    // Dropped in this order: the old mode can be put back only once the buffers are freed.
    buffers: MmapStream<'static>,
    _claim: Claim,
    mode: CameraMode,
    stride: usize,
    state: State,
}

#[derive(PartialEq, Eq)]
enum State {
    Unstarted,
    /// The last frame's buffer is ours, until the next is asked for.
    Holding,
    /// A wait ran out, and every buffer is with the driver.
    Waiting,
}

impl MappedStream {
    pub fn open(device: Device, wanted: CameraMode) -> Result<MappedStream, CameraError> {
        let claim = Claim::new(device).map_err(CameraError::from_error)?;
        let format = Format::new(wanted.width, wanted.height, modes::fourcc(wanted.pixel_format));
        // A driver may answer with another mode than it was asked for.
        let format = claim.device.set_format(&format).map_err(CameraError::from_error)?;
        let pixel_format = modes::pixel_format(format.fourcc).ok_or(CameraError::NoUsableMode)?;
        // Some drivers have one rate, and refuse to set even that.
        let set = claim.device.set_params(&Parameters::new(modes::interval(&claim.device, wanted)));
        let rate = set.map_or(wanted.rate, |set| modes::rate(set.interval));
        let mode = CameraMode { pixel_format, width: format.width, height: format.height, rate };
        let mut buffers =
            MmapStream::new(&claim.device, Type::VideoCapture).map_err(CameraError::from_error)?;
        buffers.set_timeout(Duration::from_millis(WAIT.into()));
        Ok(MappedStream {
            buffers,
            _claim: claim,
            mode,
            stride: format.stride as usize,
            state: State::Unstarted,
        })
    }

    /// The crate's `next` hands back a buffer and takes another in one go, and can't be called again
    /// after its wait has run out. So we do the waiting, and lose a frame only where it had to.
    fn take_frame(&mut self) -> io::Result<Option<Arrival>> {
        if self.state != State::Unstarted && self.buffers.handle().poll(libc::POLLIN, WAIT.into())? == 0 {
            return Ok(None);
        }
        if std::mem::replace(&mut self.state, State::Waiting) == State::Waiting {
            self.buffers.dequeue()?;
            self.state = State::Holding;
            return Ok(None);
        }
        let (buffer, about) = self.buffers.next()?;
        self.state = State::Holding;
        // Beyond the bytes used lies the end of an earlier frame.
        let filled = buffer.get(..about.bytesused as usize).filter(|_| !about.flags.contains(Flags::ERROR));
        let picture = filled.and_then(|filled| pixels::decode(filled, self.mode, Some(self.stride)));
        Ok(Some(picture.map_or(Arrival::Broken, |picture| Arrival::Picture(picture, self.mode))))
    }
}

impl Stream for MappedStream {
    fn next(&mut self) -> Result<Option<Arrival>, CameraError> {
        use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
        match self.take_frame() {
            Err(error) if matches!(error.kind(), Interrupted | TimedOut | WouldBlock) => Ok(None),
            outcome => outcome.map_err(CameraError::from_error),
        }
    }
}

/// The driver keeps a mode after we have gone, so dropping this puts back the one that was there.
struct Claim {
    device: Device,
    format: Format,
    parameters: Option<Parameters>,
}

impl Claim {
    fn new(device: Device) -> io::Result<Claim> {
        Ok(Claim { format: device.format()?, parameters: device.params().ok(), device })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = self.device.set_format(&self.format);
        let _ = self.parameters.map(|parameters| self.device.set_params(&parameters));
    }
}
