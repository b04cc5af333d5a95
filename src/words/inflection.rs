//! The functions that a catalogue may call, with which a word takes the form that its sentence needs.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, Message};

/// A variable that is itself a message. It becomes text only where it is used, and so in the form that is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Words(pub &'static Language, pub Message);

impl FluentType for Words {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.say(&self.1).into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.say(&self.1).into()
    }
}

fn in_form<'a>(value: &FluentValue<'a>, form: &str) -> FluentValue<'a> {
    let FluentValue::Custom(custom) = value else { return value.clone() };
    match (**custom).as_any().downcast_ref() {
        Some(Words(language, message)) => language.say_as(message, form).into(),
        None => FluentValue::Error,
    }
}

/// `AS($colour, "dative")` says that variable's entry with `$form` set to `dative`. A user's text stays as it is.
pub fn inflect<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [value, FluentValue::String(form)] = arguments else { return FluentValue::Error };
    in_form(value, form)
}

pub fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::String(text)) = arguments.first().map(|value| in_form(value, "")) else {
        return FluentValue::Error;
    };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}
