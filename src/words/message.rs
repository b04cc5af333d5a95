//! Something to say, before it has a language.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// An entry of the catalogue, by its id and with its variables: `message!("moves", count = 3)`.
/// A name alone stands for the variable of that name.
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::entry($id, &[$((stringify!($name), &$crate::words::message!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}
pub(crate) use message;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Entry {
        id: &'static str,
        variables: Vec<(&'static str, Message)>,
    },
    /// The same in every language: notation, a user's own text, or a key that selects a variant.
    Text(String),
    Number(f64),
    List(Joiner, Vec<Message>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joiner {
    Sentences,
    Lines,
    /// "a, b, c"
    Commas,
    /// "a, b and c"
    And,
    /// "a, b or c"
    Or,
}

impl Joiner {
    /// The items as one message, without any that are empty.
    pub fn join(self, items: impl IntoIterator<Item = impl ToMessage>) -> Message {
        let items = items.into_iter().map(|item| item.to_message());
        Message::List(self, items.filter(|item| !item.is_empty()).collect())
    }
}

impl Message {
    pub const NOTHING: Message = Message::Text(String::new());

    /// For `message!`. Not inlined, as a thousand copies would swell the page's download.
    #[inline(never)]
    pub fn entry(id: &'static str, variables: &[(&'static str, &dyn ToMessage)]) -> Message {
        Message::Entry {
            id,
            variables: variables.iter().map(|&(name, value)| (name, value.to_message())).collect(),
        }
    }

    pub fn text(text: impl Display) -> Message {
        Message::Text(text.to_string())
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Message::Text(text) => text.is_empty(),
            Message::List(_, items) => items.is_empty(),
            Message::Entry { .. } | Message::Number(_) => false,
        }
    }

    /// These sentences and then those.
    #[must_use]
    pub fn then(self, next: impl ToMessage) -> Message {
        match next.to_message() {
            next if next.is_empty() => self,
            next if self.is_empty() => next,
            next => Message::List(Joiner::Sentences, vec![self, next]),
        }
    }
}

impl Default for Message {
    fn default() -> Message {
        Message::NOTHING
    }
}

/// What can stand in a message.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        (**self).to_message()
    }
}

impl<T: ToMessage> ToMessage for Option<T> {
    fn to_message(&self) -> Message {
        self.as_ref().map_or(Message::NOTHING, T::to_message)
    }
}

/// Selects the variant `[yes]` or `[no]`.
impl ToMessage for bool {
    fn to_message(&self) -> Message {
        Message::text(if *self { "yes" } else { "no" })
    }
}

macro_rules! to_message {
    ($($type:ty),+ => $convert:expr) => {
        $(impl ToMessage for $type {
            fn to_message(&self) -> Message {
                let convert: fn(&$type) -> Message = $convert;
                convert(self)
            }
        })+
    };
}

to_message!(str, String, char, io::Error => |text| Message::text(text));
to_message!(Path, PathBuf => |path| Message::text(path.display()));
to_message!(u8, u16, u32, u64, usize, i32, i64, f32 => |&number| Message::Number(number as f64));
