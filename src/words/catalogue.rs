//! From a message to its sentence.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use unicode_width::UnicodeWidthStr;

use super::inflection::{self, Words};
use super::{Failure, Joiner, LANGUAGES, Language, Message, message, printable};

type Catalogue = FluentBundle<FluentResource>;

/// Each is parsed when it is first needed.
static CATALOGUES: LazyLock<Vec<OnceLock<Catalogue>>> =
    LazyLock::new(|| LANGUAGES.iter().map(|_| OnceLock::new()).collect());

static FRONT_END: OnceLock<&'static str> = OnceLock::new();

/// From now on each message is followed by its attribute of this name, if it has one. That is where a
/// remedy stands that only this front end can offer, such as a flag. An attribute of this name with
/// `-instead` after it replaces the message.
pub fn add_remedies_of(front_end: &'static str) {
    FRONT_END.get_or_init(|| front_end);
}

impl Language {
    /// For the page, which has no catalogue built in. It must come before anything is said in this language.
    pub fn supply(&self, source: &str) {
        self.catalogue_from(source);
    }

    fn catalogue_from(&self, source: &str) -> &'static Catalogue {
        CATALOGUES[self.index()].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.code.parse().expect("a language's code")]);
            // Terminals and voices make nothing good of the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source.to_owned());
            let resource =
                resource.unwrap_or_else(|(_, errors)| panic!("the catalogue is damaged: {errors:?}"));
            bundle.add_resource(resource).expect("no id comes twice");
            bundle.add_function("AS", inflection::inflect).expect("the name is free");
            bundle.add_function("CAPITAL", inflection::capital).expect("the name is free");
            bundle
        })
    }

    pub fn say(&'static self, message: &Message) -> String {
        self.say_as(message, "")
    }

    /// `form` is the catalogue's own name for a case, a gender or the like. A list hands it to its items.
    pub(super) fn say_as(&'static self, message: &Message, form: &str) -> String {
        match message {
            Message::Text(text) => printable(text),
            Message::Number(number) => number.to_string(),
            Message::Entry { id, variables } => self.entry(id, variables, form).unwrap_or_else(|said| {
                debug_assert!(false, "{id} can't be said in {self:?}: {said}");
                said
            }),
            Message::List(joiner, items) => self.list(*joiner, items, form),
        }
    }

    /// Whether a message that comes from a file names only entries that there are, with their variables.
    pub fn can_say(&'static self, message: &Message) -> bool {
        match message {
            Message::Text(_) | Message::Number(_) => true,
            Message::Entry { id, variables } => {
                variables.iter().all(|(_, inner)| self.can_say(inner))
                    && self.entry(id, variables, "").is_ok()
            }
            Message::List(_, items) => items.iter().all(|item| self.can_say(item)),
        }
    }

    /// The error is as much as could be said.
    fn entry(&'static self, id: &str, variables: &[(&str, Message)], form: &str) -> Result<String, String> {
        let value = |message: &Message| match message {
            Message::Number(number) => FluentValue::from(*number),
            Message::Text(text) => FluentValue::from(printable(text)),
            words => FluentValue::Custom(Box::new(Words(self, words.clone()))),
        };
        let given = variables.iter().map(|(name, message)| (*name, value(message)));
        let variables: FluentArgs = given.chain([("form", form.into())]).collect();
        let catalogue = self.catalogue_from(self.source);
        let entry = catalogue.get_message(id).ok_or(id)?;
        let attribute =
            |ending: &str| Some(entry.get_attribute(&format!("{}{ending}", FRONT_END.get()?))?.value());
        let mut errors = Vec::new();
        let patterns = attribute("-instead").or(entry.value()).into_iter().chain(attribute(""));
        let parts = patterns
            .map(|pattern| catalogue.format_pattern(pattern, Some(&variables), &mut errors).into_owned());
        let said = self.parted(parts, Joiner::Sentences);
        if errors.is_empty() { Ok(said) } else { Err(said) }
    }

    fn list(&'static self, joiner: Joiner, items: &[Message], form: &str) -> String {
        match (joiner, items) {
            (Joiner::And | Joiner::Or, [others @ .., last]) if !others.is_empty() => {
                let others = Joiner::Commas.join(others);
                let list = match joiner {
                    Joiner::Or => message!("list-or", others, last),
                    _ => message!("list-and", others, last),
                };
                self.say_as(&list, form)
            }
            _ => self.parted(items.iter().map(|item| self.say_as(item, form)), joiner),
        }
    }

    fn parted(&'static self, parts: impl Iterator<Item = String>, joiner: Joiner) -> String {
        let gap = || match joiner {
            Joiner::Lines => "\n".to_owned(),
            Joiner::Sentences => self.say(&message!("gap-between-sentences")),
            _ => self.say(&message!("gap-in-a-list")),
        };
        parts.filter(|part| !part.is_empty()).reduce(|all, part| all + &gap() + &part).unwrap_or_default()
    }
}

/// In the current language. A width counts a terminal's columns.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let said = Language::current().say(self);
        let padding = f.width().map_or(0, |width| width.saturating_sub(said.width()));
        write!(f, "{said}{:padding$}", "")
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
    fn a_word_takes_the_form_that_its_sentence_needs_and_an_owners_word_stays() {
        let [usual, own] = [message!("colour", colour = "white"), message!("own-colour", name = "Ecru")];
        let say =
            |code, centre: &Message| Language::named(code).unwrap().say(&message!("layer-by-colour", centre));
        assert!(say("de", &usual).contains("weißen") && say("ru", &usual).contains("белым"));
        assert!(say("de", &own).contains("Ecru") && say("ru", &own).contains("Ecru"));
    }

    #[test]
    fn a_users_text_is_neither_markup_nor_a_terminals_code() {
        let said = Joiner::And.join(["{ $last }", "\u{1b}[2J"]).to_string();
        assert_eq!(said, "{ $last } and \\u{1b}[2J");
    }
}
