//! Which of several cameras is meant.

use std::fmt;

use super::error::CameraError;
use crate::words::{Failure, message, printable};

/// A camera that the system knows of.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Listed {
    pub index: u32,
    pub name: String,
}

impl Listed {
    pub(super) fn is_named_infrared(&self) -> bool {
        let mut words = self.name.split(|letter: char| !letter.is_alphanumeric());
        words.any(|word| word == "IR" || word.eq_ignore_ascii_case("infrared"))
    }

    pub(super) fn named_in(&self, failure: Failure) -> Failure {
        Failure::new(failure.kind, message!("camera-named-failure", name = self.to_string(), failure))
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.index, printable(&self.name))
    }
}

/// The cameras to try, in order. `asked` is an index, a device's path or a part of a name.
pub fn candidates(cameras: Vec<Listed>, asked: Option<&str>) -> Result<Vec<Listed>, CameraError> {
    let Some(asked) = asked.map(str::trim) else { return Ok(cameras) };
    let (index, lower) = (index_in(asked), asked.to_lowercase());
    let rules: [&dyn Fn(&Listed) -> bool; 3] = [
        &|camera| Some(camera.index) == index,
        &|camera| camera.name.to_lowercase() == lower,
        // "920" may be part of a name, but "2" must not find a C920.
        &|camera| index.is_none_or(|number| number > 99) && camera.name.to_lowercase().contains(&lower),
    ];
    for fits in rules {
        let fitting: Vec<Listed> = cameras.iter().filter(|camera| fits(camera)).cloned().collect();
        match fitting.len() {
            0 => {}
            1 => return Ok(fitting),
            _ => return Err(CameraError::SeveralFit(asked.to_owned(), fitting)),
        }
    }
    Err(CameraError::NoSuchCamera(asked.to_owned(), cameras))
}

/// The camera that was in use, which may have another index once it is plugged in again. No other
/// camera will do: the faces so far were seen through this one.
pub fn again(cameras: Vec<Listed>, used: &Listed) -> Result<Listed, CameraError> {
    let namesakes = cameras.into_iter().filter(|camera| camera.name == used.name);
    namesakes.min_by_key(|camera| camera.index != used.index).ok_or(CameraError::Unplugged)
}

fn index_in(asked: &str) -> Option<u32> {
    // The names under /dev/v4l/by-id are links.
    let target = asked.starts_with('/').then(|| std::fs::canonicalize(asked).ok()).flatten();
    let path = target.as_deref().and_then(|target| target.to_str()).unwrap_or(asked);
    path.trim_start_matches("/dev/").trim_start_matches("video").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cameras() -> Vec<Listed> {
        let named = [(0, "Integrated Camera"), (4, "HD Pro Webcam C920"), (6, "Camera")];
        named.map(|(index, name)| Listed { index, name: name.into() }).into()
    }

    fn indices(asked: &str) -> Result<Vec<u32>, String> {
        let found = candidates(cameras(), Some(asked)).map_err(|error| error.failure().to_string())?;
        Ok(found.iter().map(|camera| camera.index).collect())
    }

    #[test]
    fn a_camera_is_found_by_index_path_or_a_part_of_its_name() {
        for asked in ["4", " 4 ", "/dev/video4", "video4", "c920", "920", "HD Pro Webcam C920"] {
            assert_eq!(indices(asked), Ok(vec![4]), "{asked}");
        }
        assert_eq!(indices("camera"), Ok(vec![6]), "a whole name wins over a part of another");
    }

    #[test]
    fn a_choice_that_fits_none_or_several_lists_the_cameras() {
        crate::words::catalogue::add_remedies_of("command-line");
        assert!(
            indices("2").unwrap_err().contains("0 (Integrated Camera), 4 (HD Pro Webcam C920), 6 (Camera)")
        );
        assert!(indices("amera").unwrap_err().ends_with("numbers: 0 (Integrated Camera), 6 (Camera)."));
    }

    #[test]
    fn an_unplugged_camera_is_waited_for_under_any_index_and_never_replaced() {
        let used = Listed { index: 2, name: "HD Pro Webcam C920".into() };
        assert_eq!(again(cameras(), &used).unwrap(), cameras()[1]);
        assert_eq!(again(cameras()[..1].to_vec(), &used), Err(CameraError::Unplugged));
    }
}
