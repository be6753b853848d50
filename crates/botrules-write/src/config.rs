//! Reads wishes from TOML. It is strict about keys, since a misspelt one would be a wish unmet.

use std::collections::BTreeMap;
use std::fmt;

use botrules::engine::Named;
use botrules::registry::Purpose;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use toml::de::DeTable;

use crate::{Treatment, Wishes};

const VERSION: &str = "1";

/// A fault in a file of wishes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct ConfigError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
}

impl Wishes {
    /// Reads a file of wishes, which starts with `version = 1`. Unknown keys are errors.
    pub fn from_toml(text: &str) -> Result<Self, ConfigError> {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let fault = |offset: usize, message: String| {
            let before = text.get(..offset).unwrap_or_default();
            let start = before.rsplit('\n').next().unwrap_or_default();
            let (line, column) = (before.matches('\n').count() + 1, start.chars().count() + 1);
            ConfigError { line, column, message }
        };
        let invalid = |error: toml::de::Error| {
            let message = error.message().replacen("unknown field", "unknown key", 1);
            fault(error.span().map_or(0, |span| span.start), message)
        };
        let root = DeTable::parse(text).map_err(invalid)?;
        // The version first: a later format's keys are no typos.
        let version = root.get_ref().get("version").cloned();
        if let Some(version) = &version
            && version.get_ref().as_integer().is_none_or(|number| number.as_str() != VERSION)
        {
            let found = &text[version.span()];
            let message = format!("version {found} is not known; this release reads `version = 1`");
            return Err(fault(version.span().start, message));
        }
        let wishes = Wishes::deserialize(toml::Deserializer::from(root)).map_err(invalid)?;
        match version {
            Some(_) => Ok(wishes),
            None => {
                Err(fault(0, "the version is missing; start the file with `version = 1`".into()))
            }
        }
    }
}

/// A variant, by its name in any letter case.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ByName<T>(T);

impl<'de, T: Named> Deserialize<'de> for ByName<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        let found = T::variants().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found.map(|(_, variant)| ByName(variant)).ok_or_else(|| {
            let known: Vec<_> = T::variants().map(|(known, _)| known).collect();
            de::Error::custom(format_args!("`{name}` is none of {}", known.join(", ")))
        })
    }
}

pub(crate) fn by_name<'de, D: Deserializer<'de>, T: Named>(from: D) -> Result<Option<T>, D::Error> {
    Ok(Option::<ByName<T>>::deserialize(from)?.map(|named| named.0))
}

pub(crate) fn by_purpose<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<BTreeMap<Purpose, Treatment>, D::Error> {
    let named = BTreeMap::<ByName<_>, ByName<_>>::deserialize(from)?;
    Ok(named.into_iter().map(|(purpose, treatment)| (purpose.0, treatment.0)).collect())
}

/// A list of texts, where one may stand without its brackets.
pub(crate) fn one_or_many<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    struct Texts;
    impl<'de> Visitor<'de> for Texts {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a text in quotes, or a list of them")
        }

        fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
            Ok(vec![text.to_owned()])
        }

        fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(items))
        }
    }
    from.deserialize_any(Texts)
}

/// A number, with or without quotes. It is judged with the other wishes.
pub(crate) fn optional_number<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<String>, D::Error> {
    #[derive(serde::Deserialize)]
    #[serde(untagged, expecting = "expected a number of seconds")]
    enum Number {
        Plain(f64),
        Quoted(String),
    }
    Ok(Option::deserialize(from)?.map(|number| match number {
        Number::Plain(number) => number.to_string(),
        Number::Quoted(text) => text,
    }))
}
