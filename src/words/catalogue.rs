//! From a message to its sentence.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Failure, Joiner, Message, message, printable};

/// The text of a language's files.
macro_rules! source {
    ($language:literal) => {
        source!($language: "beginner" "commands" "cube" "devices" "files" "guide" "journey" "lessons" "methods" "page" "practice" "scanning" "screens"
            "solving" "speech" "timer" "typed")
    };
    ($language:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../../locales/", $language, "/", $file, ".ftl")), "\n"),+)
    };
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", source!("en")));

static FRONT_END: OnceLock<&'static str> = OnceLock::new();

/// From now on each message is followed by its attribute of this name, if it has one. That is where a
/// remedy stands that only this front end can offer, such as a flag. An attribute of this name with
/// `-instead` after it replaces the message.
pub fn add_remedies_of(front_end: &'static str) {
    FRONT_END.get_or_init(|| front_end);
}

/// The sentences of one language.
struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    fn new(language: &str, source: &str) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().expect("a language's code")]);
        // Terminals and voices make nothing good of the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        let resource = resource.unwrap_or_else(|(_, errors)| panic!("the catalogue is damaged: {errors:?}"));
        bundle.add_resource(resource).expect("no id comes twice");
        bundle.add_function("CAPITAL", capital).expect("there is one function");
        Catalogue(bundle)
    }

    fn say(&self, message: &Message) -> String {
        match message {
            Message::Text(text) => printable(text),
            Message::Number(number) => number.to_string(),
            Message::Entry { id, variables } => self.entry(id, variables),
            Message::List(joiner, items) => self.list(*joiner, items),
        }
    }

    fn entry(&self, id: &str, variables: &[(&str, Message)]) -> String {
        let value = |message: &Message| match message {
            Message::Number(number) => FluentValue::from(*number),
            words => FluentValue::from(self.say(words)),
        };
        let variables: FluentArgs = variables.iter().map(|(name, message)| (*name, value(message))).collect();
        let entry = self.0.get_message(id);
        let attribute = |ending: &str| {
            Some(entry.as_ref()?.get_attribute(&format!("{}{ending}", FRONT_END.get()?))?.value())
        };
        let mut errors = Vec::new();
        let patterns =
            attribute("-instead").or_else(|| entry.as_ref()?.value()).into_iter().chain(attribute(""));
        let parts: Vec<_> =
            patterns.map(|pattern| self.0.format_pattern(pattern, Some(&variables), &mut errors)).collect();
        debug_assert!(errors.is_empty() && !parts.is_empty(), "{id} can't be said: {errors:?}");
        parts.join(" ")
    }

    fn list(&self, joiner: Joiner, items: &[Message]) -> String {
        let parted_by = |gap: &str, items: &[Message]| {
            items
                .iter()
                .map(|item| self.say(item))
                .filter(|said| !said.is_empty())
                .collect::<Vec<_>>()
                .join(gap)
        };
        match (joiner, items) {
            (Joiner::Sentences, _) => parted_by(" ", items),
            (Joiner::Lines, _) => parted_by("\n", items),
            (Joiner::Commas, _) | (_, [] | [_]) => parted_by(", ", items),
            (_, [others @ .., last]) => {
                let others = Joiner::Commas.join(others);
                self.say(&match joiner {
                    Joiner::Or => message!("list-or", others, last),
                    _ => message!("list-and", others, last),
                })
            }
        }
    }
}

fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&ENGLISH.say(self))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Failure {}

impl Serialize for Failure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fault = serializer.serialize_struct("Failure", 2)?;
        fault.serialize_field("kind", self.kind.name())?;
        fault.serialize_field("message", &self.message)?;
        fault.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_plurals_come_from_the_catalogue() {
        assert_eq!(Joiner::And.join(["a", "", "b", "c"]).to_string(), "a, b and c");
        assert_eq!(Joiner::Or.join(["a"]).to_string(), "a");
        assert_eq!([1_u8, 2].map(|count| message!("moves", count).to_string()), ["1 move", "2 moves"]);
    }

    #[test]
    fn a_users_text_is_neither_markup_nor_a_terminals_code() {
        let said = Joiner::And.join(["{ $last }", "\u{1b}[2J"]).to_string();
        assert_eq!(said, "{ $last } and \\u{1b}[2J");
    }
}
