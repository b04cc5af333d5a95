//! A message as JSON, so that it can be said again in another language.

use std::collections::HashSet;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde_json::{Value, json};

use crate::words::{Joiner, Language, Message};

const JOINERS: [(Joiner, &str); 5] = [
    (Joiner::Sentences, "sentences"),
    (Joiner::Lines, "lines"),
    (Joiner::Commas, "commas"),
    (Joiner::And, "and"),
    (Joiner::Or, "or"),
];

/// An entry may say a variable several times, so the work of saying a message multiplies with its depth.
const DEEPEST: usize = 8;

/// Text and numbers are themselves, a list has its `joiner` and `items`, and an entry its `id` and its variables.
pub fn encode(message: &Message) -> Value {
    match message {
        Message::Text(text) => json!(text),
        Message::Number(number) => json!(number),
        Message::List(joiner, items) => {
            let name = JOINERS.iter().find(|(known, _)| known == joiner).map(|(_, name)| name);
            json!({ "joiner": name, "items": Vec::from_iter(items.iter().map(encode)) })
        }
        Message::Entry { id, variables } => {
            let variables = variables.iter().map(|(name, inner)| (name.to_string(), encode(inner)));
            Value::Object([("id".to_owned(), json!(id))].into_iter().chain(variables).collect())
        }
    }
}

/// `None` unless it can be said. Another version may have had other entries.
pub fn decode(stored: &Value) -> Option<Message> {
    within(stored, DEEPEST).filter(|message| Language::current().can_say(message))
}

/// A message's names are otherwise constants, so each that is read is kept once and for good.
fn lasting(name: &str) -> &'static str {
    static NAMES: LazyLock<Mutex<HashSet<&str>>> = LazyLock::new(Mutex::default);
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
}

fn within(stored: &Value, depth: usize) -> Option<Message> {
    let inner = |value| within(value, depth.checked_sub(1)?);
    Some(match stored {
        Value::String(text) => Message::text(text),
        Value::Object(fields) if fields.contains_key("id") => {
            let variables = fields.iter().filter(|(name, _)| *name != "id");
            Message::Entry {
                id: lasting(stored["id"].as_str()?),
                variables: variables
                    .map(|(name, value)| Some((lasting(name), inner(value)?)))
                    .collect::<Option<_>>()?,
            }
        }
        Value::Object(_) => {
            let (joiner, _) = JOINERS.into_iter().find(|(_, name)| stored["joiner"] == *name)?;
            Message::List(joiner, stored["items"].as_array()?.iter().map(inner).collect::<Option<_>>()?)
        }
        _ => Message::Number(stored.as_f64()?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::message;

    #[test]
    fn a_message_comes_back_as_it_went_unless_it_cannot_be_said() {
        let message = message!("moves", count = 2_u8).then(Joiner::Or.join(["a", "b"]));
        assert_eq!(decode(&encode(&message)), Some(message));
        let deep = (0..40).fold(json!("a"), |name, _| json!({ "id": "own-colour", "name": name }));
        for stored in
            [json!({ "id": "no-such-entry" }), json!({ "id": "own-colour" }), json!(null), json!({}), deep]
        {
            assert_eq!(decode(&stored), None, "{stored}");
        }
    }
}
