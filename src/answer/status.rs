//! The one word for how something ended.

use serde::Serialize;

use crate::words::{Failure, Kind};

/// How a command ended. A batch ends with the greatest status of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Ok = 0,
    Error = 1,
    Impossible = 3,
    Unsure = 4,
}

impl Status {
    /// A failing file or device outranks the doubt that follows from it.
    pub fn of_cause(faults: &[Failure]) -> Status {
        faults.iter().map(|fault| Status::from(fault.kind)).min().unwrap_or(Status::Error)
    }
}

impl From<Kind> for Status {
    fn from(kind: Kind) -> Status {
        match kind {
            Kind::Input | Kind::Io | Kind::Camera | Kind::Speech | Kind::Limit => Status::Error,
            Kind::Count | Kind::Centres | Kind::Piece | Kind::Twist | Kind::Flip | Kind::Parity => {
                Status::Impossible
            }
            Kind::MissingFace | Kind::Doubtful | Kind::Ambiguous => Status::Unsure,
        }
    }
}
