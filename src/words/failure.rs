//! What went wrong, as a message for the user and with a kind for scripts.

use super::{Message, ToMessage};

/// The `kind` of a fault in JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Input,
    Io,
    Camera,
    Speech,
    Limit,
    Count,
    Centres,
    Piece,
    Twist,
    Flip,
    Parity,
    MissingFace,
    Doubtful,
    Ambiguous,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Input => "input",
            Kind::Io => "io",
            Kind::Camera => "camera",
            Kind::Speech => "speech",
            Kind::Limit => "limit",
            Kind::Count => "count",
            Kind::Centres => "centres",
            Kind::Piece => "piece",
            Kind::Twist => "twist",
            Kind::Flip => "flip",
            Kind::Parity => "parity",
            Kind::MissingFace => "missing-face",
            Kind::Doubtful => "doubtful",
            Kind::Ambiguous => "ambiguous",
        }
    }
}

/// Anything that went wrong and that the user is told of. The message names the cause and the remedy.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub kind: Kind,
    pub message: Message,
}

impl Failure {
    pub fn new(kind: Kind, message: Message) -> Failure {
        Failure { kind, message }
    }
}

impl ToMessage for Failure {
    fn to_message(&self) -> Message {
        self.message.clone()
    }
}
