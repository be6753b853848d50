//! The catalogue: all that botrules says, in English and German.
//!
//! `build.rs` compiles the Fluent files in `words/`. The macros look a message up while the code is
//! compiled, so an unknown id or a missing argument is a compile error.

mod render;
mod text;

use std::fmt;

pub(crate) use self::render::fill;
pub use self::text::Text;
use crate::Kind;

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

botrules::named_enum! {
    /// A language that findings and reports can be in.
    #[derive(Default)]
    Language {
        /// The default.
        #[default]
        English = "en",
        /// German.
        German = "de",
    }
}

/// The value that each of some arguments must have, and the template that is then used.
type Variant = (&'static [(&'static str, &'static str)], &'static str);

/// One thing to say, in every language.
pub struct Message {
    id: &'static str,
    /// For each language. The last variant has no conditions.
    variants: [&'static [Variant]; 2],
    /// The remedy of a finding with this message, where that of its kind does not fit.
    pub(crate) remedy: Option<&'static Message>,
}

impl Message {
    /// The message's id in the catalogue.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The words of a message that has no arguments.
    pub fn get(&self, language: Language) -> &'static str {
        self.template(language, &[])
    }

    /// Each wording in `language`, with `{name}` for each argument.
    pub fn templates(&self, language: Language) -> impl Iterator<Item = &'static str> {
        self.variants[language as usize].iter().map(|&(_, template)| template)
    }

    /// Whether it, or its own remedy, shows the argument `name` or selects by it.
    pub(crate) fn uses(&self, name: &str) -> bool {
        let shows =
            |template: &str| template.split(['{', '}']).skip(1).step_by(2).any(|it| it == name);
        let mut variants = self.variants.iter().copied().flatten();
        variants.any(|(conditions, template)| {
            shows(template) || conditions.iter().any(|it| it.0 == name)
        }) || self.remedy.is_some_and(|remedy| remedy.uses(name))
    }

    /// The wording that fits the numbers and values of `arguments`.
    pub(crate) fn template(&self, language: Language, arguments: &[(&str, Text)]) -> &'static str {
        let holds = |&(name, key): &(&str, &str)| {
            arguments.iter().any(|(own, value)| *own == name && value.selects(key))
        };
        let mut variants = self.variants[language as usize].iter();
        variants.find(|(conditions, _)| conditions.iter().all(holds)).map_or("", |it| it.1)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Message {}

/// A message, with what only the compiler and the tests need to know of it.
#[derive(Debug)]
pub struct Entry {
    /// `name`, or `name.attribute`.
    pub id: &'static str,
    /// The message.
    pub message: &'static Message,
    /// The names of the arguments that it, or its own remedy, needs in any language.
    pub arguments: &'static [&'static str],
    /// The kind of finding that it belongs to, if any.
    pub kind: Option<&'static Kind>,
    /// The commands that show it. Each of them must have the flags that it names.
    pub shown_by: &'static [&'static str],
}

/// The entry with this id, if `given` names all its arguments. Only the macros call this, in constants.
pub const fn entry(id: &str, given: &[&str]) -> &'static Entry {
    let mut rest = ENTRIES;
    while !rest.is_empty() {
        let (before, after) = rest.split_at(rest.len() / 2);
        let middle = &after[0];
        rest = match compare(id, middle.id) {
            ..0 => before,
            1.. => after.split_at(1).1,
            0 => {
                assert!(
                    are_all_among(middle.arguments, given),
                    "the message needs further arguments"
                );
                return middle;
            }
        };
    }
    panic!("the catalogue has no message with this id")
}

/// As `Ord::cmp`, which constants cannot call.
const fn compare(a: &str, b: &str) -> isize {
    let (a, b, mut i) = (a.as_bytes(), b.as_bytes(), 0);
    while i < a.len() && i < b.len() {
        if a[i] != b[i] {
            return a[i] as isize - b[i] as isize;
        }
        i += 1;
    }
    a.len() as isize - b.len() as isize
}

const fn are_all_among(needed: &[&str], given: &[&str]) -> bool {
    const fn is_among(name: &str, given: &[&str]) -> bool {
        matches!(given, [first, rest @ ..] if compare(name, first) == 0 || is_among(name, rest))
    }
    match needed {
        [] => true,
        [first, rest @ ..] => is_among(first, given) && are_all_among(rest, given),
    }
}

/// The `&'static Message` with this id. It has no arguments, unless their names follow.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident)*) => {{
        const MESSAGE: &$crate::words::Message = $crate::words::entry($id, &[$(stringify!($name)),*]).message;
        MESSAGE
    }};
}

/// A `Text`: `text!("id", count = 3, agent)`. As in `format!`, a bare name stands for its variable.
#[doc(hidden)]
#[macro_export]
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Text::Message(
            $crate::message!($id $(, $name)*),
            vec![$((stringify!($name), $crate::Text::from($crate::text!(@value $name $($value)?)))),*],
        )
    };
}

/// The `&'static Kind` with this code.
#[doc(hidden)]
#[macro_export]
macro_rules! kind {
    ($id:literal $(, $name:ident)*) => {{
        const KIND: &$crate::Kind =
            $crate::words::entry($id, &[$(stringify!($name)),*]).kind.expect("this is no finding");
        KIND
    }};
}

/// A `Finding` about a whole file: `finding!(Warning, "code.message", agent)`.
#[doc(hidden)]
#[macro_export]
macro_rules! finding {
    ($severity:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Finding::from_catalogue(
            $crate::kind!($id $(, $name)*),
            $severity,
            $crate::message!($id $(, $name)*),
            vec![$((stringify!($name), $crate::Text::from($crate::text!(@value $name $($value)?)))),*],
        )
    };
}
