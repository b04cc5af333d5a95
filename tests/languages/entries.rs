//! A catalogue as its file has it, and every way in which each entry can be said.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use cubesight::internals::words::{Language, inflection};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// Between them they take every plural form of every language.
const NUMBERS: [&str; 8] = ["0", "1", "2", "3", "5", "21", "22", "1000000"];
const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// What a variable holds where it selects nothing.
pub const FILLER: &str = "§";

pub fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path()) + "\n").collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// What a pattern uses, with the entries that it refers to.
#[derive(Clone, Default)]
pub struct Uses {
    pub variables: BTreeSet<String>,
    /// The keys of each selector, by its variable if it is a plain one.
    pub selectors: Vec<(Option<String>, Vec<String>)>,
    pub references: BTreeSet<String>,
    /// Those that it asks of `AS`.
    pub forms: BTreeSet<String>,
    /// Of all variants.
    pub texts: Vec<String>,
}

pub type Values = BTreeMap<String, String>;

impl Uses {
    fn keys<'a>(&'a self, variable: &'a str) -> impl Iterator<Item = &'a str> {
        let own = self.selectors.iter().filter(move |(name, _)| name.as_deref() == Some(variable));
        own.flat_map(|(_, keys)| keys).map(String::as_str)
    }

    pub fn is_counted(&self, variable: &str) -> bool {
        self.keys(variable).any(|key| PLURALS.contains(&key) || key.parse::<u32>().is_ok())
    }

    /// Every combination of values for the English variables that either pattern tells apart.
    pub fn values_with(&self, translated: &Uses) -> Vec<Values> {
        let mut all = vec![Values::new()];
        for variable in &self.variables {
            let mut values: BTreeSet<&str> = self.keys(variable).collect();
            if self.is_counted(variable) || translated.is_counted(variable) {
                values.retain(|key| key.parse::<u32>().is_ok());
                // A selector with only numbers for keys names things, and counts none.
                let has_plurals = [self, translated]
                    .iter()
                    .any(|uses| uses.keys(variable).any(|key| key.parse::<u32>().is_err()));
                values.extend(NUMBERS.iter().filter(|_| has_plurals));
            } else if values.len() > 2 {
                values.remove("other");
            }
            let values = if values.is_empty() { [FILLER].into() } else { values };
            let with = |old: &Values, value: &str| {
                old.clone().into_iter().chain([(variable.clone(), value.to_owned())]).collect()
            };
            all = all.iter().flat_map(|old| values.iter().map(|value| with(old, value))).collect();
        }
        all
    }
}

pub struct Catalogue {
    pub language: &'static Language,
    bundle: FluentBundle<&'static FluentResource>,
    /// By `id` or `id.attribute`.
    pub patterns: BTreeMap<String, &'static Pattern<&'static str>>,
}

impl Catalogue {
    pub fn of(language: &'static Language) -> Catalogue {
        let name =
            if language == Language::english() { "en".to_owned() } else { format!("{}.ftl", language.code) };
        let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(name));
        let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, errors)| {
            let line = |at: usize| resource.source()[..at].lines().count();
            panic!(
                "{language:?}: {:?}",
                Vec::from_iter(errors.iter().map(|error| (line(error.pos.start), &error.kind)))
            )
        });
        let resource = &*Box::leak(Box::new(resource));
        language.supply(resource.source());
        let mut bundle = FluentBundle::new(vec![language.code.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).unwrap();
        bundle.add_function("AS", inflection::inflect).unwrap();
        bundle.add_function("CAPITAL", inflection::capital).unwrap();
        let mut patterns = BTreeMap::new();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            patterns.extend(message.value.as_ref().map(|value| (message.id.name.to_owned(), value)));
            let attributes = message.attributes.iter();
            patterns.extend(attributes.map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value)));
        }
        Catalogue { language, bundle, patterns }
    }

    pub fn say(&self, id: &str, values: &Values) -> Result<String, String> {
        let value = |text: &str| {
            text.parse::<u32>().map_or_else(|_| FluentValue::from(text.to_owned()), FluentValue::from)
        };
        let mut variables = FluentArgs::from_iter([("form", "")]);
        values.iter().for_each(|(name, text)| variables.set(name.clone(), value(text)));
        let mut errors = Vec::new();
        let said = self.bundle.format_pattern(self.patterns[id], Some(&variables), &mut errors).into_owned();
        if errors.is_empty() { Ok(said) } else { Err(format!("{errors:?}")) }
    }

    pub fn uses(&self, id: &str) -> Uses {
        let mut uses = Uses::default();
        self.in_pattern(self.patterns[id], &mut uses);
        uses.variables.remove("form");
        uses
    }

    fn in_pattern(&self, pattern: &Pattern<&str>, uses: &mut Uses) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => uses.texts.push((*value).to_owned()),
                PatternElement::Placeable { expression } => self.in_expression(expression, uses),
            }
        }
    }

    fn in_expression(&self, expression: &Expression<&str>, uses: &mut Uses) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.in_inline(inline, uses),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.in_inline(selector, uses);
        let variable = if let InlineExpression::VariableReference { id } = selector {
            Some(id.name.to_owned())
        } else {
            None
        };
        let keys = variants.iter().map(|variant| match variant.key {
            VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key.to_owned(),
        });
        uses.selectors.push((variable, keys.collect()));
        variants.iter().for_each(|variant| self.in_pattern(&variant.value, uses));
    }

    fn in_inline(&self, inline: &InlineExpression<&str>, uses: &mut Uses) {
        match inline {
            InlineExpression::VariableReference { id } => _ = uses.variables.insert(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } if uses.references.insert(id.name.to_owned()) => {
                self.patterns.get(id.name).into_iter().for_each(|pattern| self.in_pattern(pattern, uses));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                if let [_, InlineExpression::StringLiteral { value }] = arguments.positional[..] {
                    uses.forms.insert(value.to_owned());
                }
                arguments.positional.iter().for_each(|argument| self.in_inline(argument, uses));
            }
            InlineExpression::Placeable { expression } => self.in_expression(expression, uses),
            _ => {}
        }
    }
}
