use botrules::registry::Purpose;
use botrules_reason::ANY_OTHER;

use super::Message;
use crate::{Severity, text};

/// Something to say, in no language yet: a message of the catalogue, or a value in one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// A message with its arguments.
    Message(&'static Message, Vec<(&'static str, Text)>),
    /// A name, a rule, a path or the like, which is the same in every language.
    Verbatim(String),
    /// A whole number. It is grouped by thousands, unless its argument is `line`, `row` or `status`.
    Number(u64),
    /// A number with a decimal point, which becomes a comma in German.
    Decimal(String),
    /// "a, b and c". Of more items than the number, the rest is only counted.
    List(Vec<Text>, usize),
    /// A text that starts a sentence inside another, and so gets a capital.
    Capitalised(Box<Text>),
    /// Texts in a row, with a separator between two.
    Joined(Vec<Text>, &'static str),
}

impl Text {
    /// The first `most` of `items`, and how many more there are.
    pub fn list(items: impl IntoIterator<Item = impl Into<Text>>, most: usize) -> Self {
        Text::List(items.into_iter().map(Into::into).collect(), most)
    }

    /// How many of so many items a list shows, unless it is told otherwise.
    pub(crate) fn usual_most(length: usize) -> usize {
        if length <= 10 { 10 } else { 6 }
    }

    /// As [`Text::list`] for the names of crawlers, among which `*` is "any other crawler".
    pub fn crawlers(names: impl IntoIterator<Item = impl AsRef<str>>, most: usize) -> Self {
        let name =
            |name: &str| if name == ANY_OTHER { text!("crawlers-any-other") } else { name.into() };
        Text::list(names.into_iter().map(|it| name(it.as_ref())), most)
    }

    /// `items` with `separator` between two.
    pub fn joined(
        items: impl IntoIterator<Item = impl Into<Text>>,
        separator: &'static str,
    ) -> Self {
        Text::Joined(items.into_iter().map(Into::into).collect(), separator)
    }

    /// `number`, rounded to so many places.
    pub fn decimal(number: f64, places: usize) -> Self {
        Text::Decimal(format!("{number:.places$}"))
    }

    /// "line 2", or "lines 2, 5 and 9", with about `most` numbers at most.
    pub fn lines(numbers: impl IntoIterator<Item = usize>, most: usize) -> Self {
        text!("lines", lines = Text::line_numbers(numbers, most))
    }

    /// "2, 5 and 9", or "2, 5 … 90" for many. In "2, 5 and 28 more", the count would pass for a line.
    pub fn line_numbers(numbers: impl IntoIterator<Item = usize>, most: usize) -> Self {
        let numbers = Vec::from_iter(numbers.into_iter().map(|it| it.to_string()));
        match numbers.last() {
            Some(last) if numbers.len() > most.saturating_add(1) => {
                format!("{} … {last}", numbers[..most].join(", ")).into()
            }
            _ => Text::list(numbers, usize::MAX),
        }
    }

    /// The same, with a capital if it starts with a word of the catalogue.
    #[must_use]
    pub fn capitalised(self) -> Self {
        Text::Capitalised(Box::new(self))
    }

    /// "1 error, 2 warnings, 0 notes".
    pub fn tally(severities: impl Iterator<Item = Severity>) -> Self {
        let mut counts = [0_usize; 3];
        severities.for_each(|severity| counts[severity as usize] += 1);
        let [notes, warnings, errors] = counts;
        text!("severity-tally", errors, warnings, notes)
    }

    /// Whether this value chooses a selection's variant with `key`. A list counts as its length.
    pub(super) fn selects(&self, key: &str) -> bool {
        let count = match self {
            Text::Verbatim(text) => return text == key,
            Text::Number(number) => *number,
            Text::List(items, _) => items.len() as u64,
            _ => return false,
        };
        // English and German have the same plural categories.
        key == "one" && count == 1 || key.parse() == Ok(count)
    }
}

impl From<&'static Message> for Text {
    fn from(message: &'static Message) -> Self {
        Text::Message(message, Vec::new())
    }
}

macro_rules! conversions {
    ($($type:ty => $convert:expr;)*) => {$(
        impl From<$type> for Text {
            fn from(value: $type) -> Self {
                let convert: fn($type) -> Text = $convert;
                convert(value)
            }
        }
    )*};
}

conversions! {
    String => Text::Verbatim;
    &str => |text| Text::Verbatim(text.into());
    &String => |text| Text::Verbatim(text.clone());
    std::borrow::Cow<'_, str> => |text| Text::Verbatim(text.into());
    u64 => Text::Number;
    usize => |number| Text::Number(number as u64);
    u16 => |number| Text::Number(number.into());
    bool => |holds| Text::Verbatim(if holds { "yes" } else { "no" }.into());
    Vec<String> => |items| {
        let most = Text::usual_most(items.len());
        Text::list(items, most)
    };
    Severity => |severity| match severity {
        Severity::Error => text!("severity.error"),
        Severity::Warning => text!("severity.warning"),
        Severity::Note => text!("severity.note"),
    };
    Option<Purpose> => |purpose| purpose.map_or_else(|| text!("purpose.unknown"), Text::from);
    Purpose => |purpose| match purpose {
        Purpose::Search => text!("purpose.search"),
        Purpose::AiTraining => text!("purpose.ai-training"),
        Purpose::AiSearch => text!("purpose.ai-search"),
        Purpose::AiUser => text!("purpose.ai-user"),
        Purpose::Ads => text!("purpose.ads"),
        Purpose::Service => text!("purpose.service"),
        Purpose::Seo => text!("purpose.seo"),
        Purpose::Archive => text!("purpose.archive"),
        Purpose::Preview => text!("purpose.preview"),
        other => other.name().into(),
    };
}
