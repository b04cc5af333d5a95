//! Video4Linux, and telling its cameras from its other nodes.

mod controls;
mod modes;
mod stream;

use std::{fs, io};

use v4l::Device;
use v4l::v4l_sys::{V4L2_CAP_VIDEO_CAPTURE, v4l2_capability};
use v4l::v4l2::vidioc::{_IOC_TYPE, VIDIOC_QUERYCAP};

use super::choice::Listed;
use super::error::CameraError;
use super::mode::CameraMode;
use super::system::{Controls, Stream, System};

/// `V4L2_CAP_IO_MC`, which older headers lack: the node is one end of a pipeline that libcamera must set up.
const NEEDS_PIPELINE: u32 = 0x2000_0000;

pub struct Native;

enum Node {
    Camera(Listed),
    BareSensor,
    /// A metadata node, a codec or a device that has gone.
    Other,
}

impl System for Native {
    fn cameras(&self) -> Result<Vec<Listed>, CameraError> {
        let entries = fs::read_dir("/dev").into_iter().flatten().flatten();
        let indices =
            entries.filter_map(|entry| entry.file_name().to_str()?.strip_prefix("video")?.parse().ok());
        let (mut cameras, mut absence) = (Vec::new(), CameraError::NoCamera);
        for node in indices.map(identify) {
            match node {
                Node::Camera(camera) => cameras.push(camera),
                Node::BareSensor => absence = CameraError::BareSensor,
                Node::Other => {}
            }
        }
        cameras.sort_by_key(|camera| camera.index);
        if cameras.is_empty() { Err(absence) } else { Ok(cameras) }
    }

    fn modes(&self, camera: &Listed) -> Result<Vec<CameraMode>, CameraError> {
        modes::offered(&open(camera.index)?).map_err(CameraError::from_error)
    }

    fn open(&self, camera: &Listed, mode: CameraMode) -> Result<Box<dyn Stream>, CameraError> {
        Ok(Box::new(stream::MappedStream::open(open(camera.index)?, mode)?))
    }

    fn controls(&self, camera: &Listed) -> Option<Box<dyn Controls>> {
        Some(Box::new(open(camera.index).ok()?))
    }
}

fn identify(index: u32) -> Node {
    // The crate's own answer drops the flags that it doesn't know, and panics on a name cut in mid-letter.
    // SAFETY: the request is defined with this structure, which holds only numbers, so zeros are valid.
    let ask = |device| unsafe { request::<v4l2_capability>(&device, VIDIOC_QUERYCAP, std::mem::zeroed()) };
    let name = match open(index).and_then(|device| ask(device).map_err(CameraError::from_error)) {
        Ok(found) if found.device_caps & V4L2_CAP_VIDEO_CAPTURE == 0 => return Node::Other,
        Ok(found) if found.device_caps & NEEDS_PIPELINE != 0 => return Node::BareSensor,
        Ok(found) => String::from_utf8_lossy(&found.card).split('\0').take(1).collect(),
        Err(CameraError::Unplugged) => return Node::Other,
        // It is listed all the same, so that its user hears what keeps it shut.
        Err(_) => fs::read_to_string(format!("/sys/class/video4linux/video{index}/name"))
            .unwrap_or_else(|_| format!("/dev/video{index}")),
    };
    Node::Camera(Listed { index, name: name.trim().to_owned() })
}

fn open(index: u32) -> Result<Device, CameraError> {
    Device::new(index as usize).map_err(CameraError::from_error)
}

/// Has the driver fill in `question`.
///
/// # Safety
///
/// `T` must be the structure that `code` is defined with.
unsafe fn request<T>(device: &Device, code: _IOC_TYPE, mut question: T) -> io::Result<T> {
    // SAFETY: the driver writes within a `T`, as the caller vouches, and keeps no pointer to it.
    unsafe { v4l::v4l2::ioctl(device.handle().fd(), code, (&raw mut question).cast()) }?;
    Ok(question)
}
