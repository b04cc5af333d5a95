//! A camera's exposure controls.
//!
//! The `v4l` crate's own listing panics on kinds of control that are newer than it, so we ask for
//! ours by number.

use v4l::Device;
use v4l::v4l_sys::{self as sys, v4l2_control, v4l2_queryctrl};
use v4l::v4l2::vidioc::{VIDIOC_G_CTRL, VIDIOC_QUERYCTRL, VIDIOC_S_CTRL};

use super::request;
use crate::desktop::camera::system::{Control, Controls, Setting};

impl Controls for Device {
    fn read(&self, control: Control) -> Option<Setting> {
        // SAFETY: each request gets the structure that it is defined with. These hold only numbers, so
        // zeros are valid in them.
        let (about, now) = unsafe {
            (
                request(self, VIDIOC_QUERYCTRL, v4l2_queryctrl { id: id(control), ..std::mem::zeroed() })
                    .ok()?,
                request(self, VIDIOC_G_CTRL, v4l2_control { id: id(control), value: 0 }).ok()?,
            )
        };
        let is_usable = about.flags & (sys::V4L2_CTRL_FLAG_DISABLED | sys::V4L2_CTRL_FLAG_READ_ONLY) == 0;
        is_usable.then_some(Setting { value: now.value, least: about.minimum, most: about.maximum })
    }

    fn write(&self, control: Control, value: i32) -> bool {
        // SAFETY: the request is defined with this structure.
        unsafe { request(self, VIDIOC_S_CTRL, v4l2_control { id: id(control), value }).is_ok() }
    }
}

fn id(control: Control) -> u32 {
    match control {
        Control::Metering => sys::V4L2_CID_EXPOSURE_AUTO,
        Control::Time => sys::V4L2_CID_EXPOSURE_ABSOLUTE,
        Control::Gain => sys::V4L2_CID_GAIN,
        Control::Backlight => sys::V4L2_CID_BACKLIGHT_COMPENSATION,
    }
}
