//! Everything that framestep says, in each language. The sentences are in `wording/`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde_json::Value;
use strum::{Display, EnumString, VariantNames};

use crate::source::Problem;

#[derive(Debug, Clone, Copy, Default, PartialEq, Display, EnumString, VariantNames)]
pub enum Language {
    #[default]
    #[strum(to_string = "en")]
    English,
    #[strum(to_string = "zh")]
    Chinese,
}

macro_rules! catalogue {
    ($folder:literal) => {
        [
            include_str!(concat!("wording/", $folder, "/command.ftl")),
            include_str!(concat!("wording/", $folder, "/data.ftl")),
            include_str!(concat!("wording/", $folder, "/documents.ftl")),
            include_str!(concat!("wording/", $folder, "/java.ftl")),
            include_str!(concat!("wording/", $folder, "/lecture.ftl")),
            include_str!(concat!("wording/", $folder, "/player.ftl")),
            include_str!(concat!("wording/", $folder, "/playground.ftl")),
            include_str!(concat!("wording/", $folder, "/run-errors.ftl")),
            include_str!(concat!("wording/", $folder, "/runaway.ftl")),
            include_str!(concat!("wording/", $folder, "/runs.ftl")),
            include_str!(concat!("wording/", $folder, "/slides.ftl")),
            include_str!(concat!("wording/", $folder, "/source-errors.ftl")),
            include_str!(concat!("wording/", $folder, "/stepper.ftl")),
            include_str!(concat!("wording/", $folder, "/trace.ftl")),
            include_str!(concat!("wording/", $folder, "/tree.ftl")),
            include_str!(concat!("wording/", $folder, "/warnings.ftl")),
        ]
        .concat()
    };
}

impl Language {
    /// For a name such as `zh`, `zh-CN` or `zh_CN.UTF-8`. Many write the country, `cn`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        match &*tag.trim().split(['-', '_', '.']).next()?.to_lowercase() {
            "cn" => Some(Self::Chinese),
            code => code.parse().ok(),
        }
    }

    fn catalogue(self) -> String {
        match self {
            Self::English => catalogue!("en"),
            Self::Chinese => catalogue!("zh"),
        }
    }

    /// Of text whose English stands beside what it describes, such as a flag's help.
    fn translations(self) -> &'static str {
        match self {
            Self::English => "",
            Self::Chinese => include_str!("wording/zh/help.ftl"),
        }
    }
}

pub struct Words {
    pub language: Language,
    spell_option: SpellOption,
    bundle: FluentBundle<FluentResource>,
}

/// How a front end writes the name of an option: for the command line, `max-depth` is `--max-depth`.
/// The catalogues ask for it with `OPTION("max-depth")`, or with a value, `OPTION("call", $call)`.
pub type SpellOption = fn(&str) -> String;

/// A message with its optional parts, as an error has.
pub(super) struct Phrases {
    pub text: String,
    /// What to write under the place in the source.
    pub label: Option<String>,
    pub hint: Option<String>,
}

impl Words {
    pub fn new(language: Language, spell_option: SpellOption) -> Self {
        let locale = language.to_string().parse().expect("each language is named by its code");
        let mut bundle = FluentBundle::new(vec![locale]);
        // The invisible marks that Fluent puts around values are for right-to-left text.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.catalogue() + language.translations())
            .expect("a test parses the catalogues");
        bundle.add_resource_overriding(resource);
        bundle
            .add_function("OPTION", move |arguments, _| match arguments {
                [FluentValue::String(name)] => spell_option(name).into(),
                [FluentValue::String(name), FluentValue::String(value)] => {
                    format!("{} {}", spell_option(name), quoted(value)).into()
                }
                _ => FluentValue::Error,
            })
            .expect("it is the only function");
        Self { language, spell_option, bundle }
    }

    pub fn option(&self, name: &str) -> String {
        (self.spell_option)(name)
    }

    pub fn get(&self, key: &str) -> String {
        self.say(key, &[])
    }

    /// `None` where the English, which the caller has, is to be used.
    pub fn translation(&self, key: &str) -> Option<String> {
        self.bundle.has_message(key).then(|| self.get(key))
    }

    /// A message with values put in.
    pub fn say(&self, key: &str, values: &[(&str, &dyn ToString)]) -> String {
        self.phrases_of(key, values).text
    }

    /// The same with its label and its hint.
    pub(super) fn phrases_of(&self, key: &str, values: &[(&str, &dyn ToString)]) -> Phrases {
        self.phrases(
            key,
            &values.iter().map(|(name, value)| (*name, argument(value.to_string()))).collect(),
        )
    }

    /// The words for a problem, which may quote the `code` at its place.
    pub(super) fn explain(&self, problem: &Problem, code: &str, dialect: Option<&str>) -> Phrases {
        let mut arguments: FluentArgs = [("code", code)].into_iter().collect();
        for (name, value) in &problem.values {
            // A catalogue asks whether an optional value is there with `$has_name`.
            arguments.set(format!("has_{name}"), if value.is_null() { "no" } else { "yes" });
            let text =
                if let Value::String(text) = value { text.clone() } else { value.to_string() };
            arguments.set(name, argument(super::text::clipped(&super::text::visible(&text), 80)));
        }
        self.phrases(&self.key_in(dialect, &problem.code), &arguments)
    }

    /// A programming language's own key for a message, if it has one.
    pub(super) fn key_in(&self, dialect: Option<&str>, key: &str) -> String {
        let own = dialect.map(|dialect| format!("{dialect}-{key}"));
        own.filter(|own| self.bundle.has_message(own)).unwrap_or_else(|| key.to_owned())
    }

    fn phrases(&self, key: &str, arguments: &FluentArgs) -> Phrases {
        let message = self.bundle.get_message(key);
        let format = |pattern| {
            let mut errors = Vec::new();
            let text =
                self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "{key}: {errors:?}");
            text
        };
        let part = |name| {
            Some(format(message.as_ref()?.get_attribute(name)?.value()))
                .filter(|text| !text.is_empty())
        };
        let text = message.as_ref().and_then(fluent_bundle::FluentMessage::value).map(format);
        debug_assert!(text.is_some(), "no wording for {key}");
        Phrases {
            text: text.unwrap_or_else(|| key.to_owned()),
            label: part("label"),
            hint: part("hint"),
        }
    }
}

/// In double quotes, which every shell takes, unless it has some of its own.
pub fn quoted(value: &str) -> String {
    match (value.contains('"'), value.contains('\'')) {
        (true, false) => format!("'{value}'"),
        _ => format!("\"{}\"", value.replace('"', "\\\"")),
    }
}

/// Only 0 and 1 need to be numbers, to choose their own words. Fluent would round a large one.
fn argument(text: String) -> FluentValue<'static> {
    match text.as_str() {
        "0" => 0.into(),
        "1" => 1.into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::Entry;
    use strum::VariantNames;

    use super::Language;
    use crate::hanoi::GameError;
    use crate::ir::Warning;
    use crate::lang::c::syntax::SyntaxError;
    use crate::lang::c::typing::TypeError;
    use crate::trace::TraceError;
    use crate::vm::Fault;

    /// Each key, with the names of its optional parts.
    fn outline(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let resource =
            fluent_syntax::parser::parse(language.catalogue()).expect("a valid catalogue");
        let mut outline = BTreeMap::new();
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let parts = message.attributes.into_iter().map(|part| part.id.name).collect();
                assert!(
                    outline.insert(message.id.name.clone(), parts).is_none(),
                    "{} twice",
                    message.id.name
                );
            }
        }
        outline
    }

    #[test]
    fn the_languages_have_the_same_keys() {
        assert_eq!(outline(Language::English), outline(Language::Chinese));
    }

    #[test]
    fn every_kind_of_error_has_words() {
        let keys = outline(Language::English);
        let kinds = [
            SyntaxError::VARIANTS,
            TypeError::VARIANTS,
            crate::lang::java::JavaError::VARIANTS,
            Fault::VARIANTS,
            Warning::VARIANTS,
            TraceError::VARIANTS,
            GameError::VARIANTS,
            crate::session::SessionError::VARIANTS,
            crate::export::pptx::TemplateError::VARIANTS,
            crate::session::Advice::VARIANTS,
            crate::session::InputWarning::VARIANTS,
            #[cfg(feature = "cli")]
            crate::cli::CommandError::VARIANTS,
            #[cfg(feature = "cli")]
            crate::cli::FileNote::VARIANTS,
            crate::session::Note::VARIANTS,
            crate::web::PageError::VARIANTS,
        ];
        let missing: Vec<_> =
            kinds.concat().into_iter().filter(|kind| !keys.contains_key(*kind)).collect();
        // `TraceError::Fault` only wraps the machine's faults.
        assert_eq!(missing, ["fault"]);
    }
}
