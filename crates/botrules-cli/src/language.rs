//! The language of all output. Like colour, it is chosen once for the whole process.

use std::ffi::OsStr;
use std::sync::OnceLock;

use botrules::engine::Named;
use botrules_report::{Language, printable};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::ErrorKind;

static CHOSEN: OnceLock<Language> = OnceLock::new();

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The language of reports and messages [default: en] [env: BOTRULES_LANG]
    #[arg(long, global = true, value_parser = Parser, help_heading = "Language")]
    lang: Option<Language>,
}

/// Takes a language's code by itself or in a locale's name, and lists only the codes in the help.
#[derive(Clone)]
struct Parser;

impl TypedValueParser for Parser {
    type Value = Language;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Language, clap::Error> {
        StringValueParser::new().try_map(|it| parse(&it)).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Language::variants().map(|(code, _)| PossibleValue::new(code))))
    }
}

/// Reads `de`, `DE`, `de-AT` or `de_DE.UTF-8`. An empty variable counts as one that is not set.
fn parse(value: &str) -> Result<Language, &'static str> {
    let value = value.trim();
    if value.is_empty() {
        return Ok(Language::English);
    }
    let code = value.split(['-', '_', '.', '@']).next().unwrap_or_default();
    Language::from_name(&code.to_ascii_lowercase())
        .ok_or("give `en` for English or `de` for German")
}

pub fn choose(args: &Args) {
    CHOSEN.get_or_init(|| args.lang.unwrap_or_else(from_variable));
}

/// Exits as for a wrong flag if the value is unknown. clap is not left to read the variable: it would
/// refuse a value that --lang overrides, and no longer show the help for a bare `botrules`.
fn from_variable() -> Language {
    let value = std::env::var_os("BOTRULES_LANG").unwrap_or_default();
    let value = value.to_string_lossy();
    parse(&value).unwrap_or_else(|choices| {
        let message =
            format!("invalid value '{}' for BOTRULES_LANG: {choices}\n", printable(&value));
        clap::Error::raw(ErrorKind::InvalidValue, message).exit()
    })
}

pub fn language() -> Language {
    CHOSEN.get().copied().unwrap_or(Language::English)
}

/// A message of the catalogue in the chosen language, as a `String`. It takes what `text!` takes.
macro_rules! say {
    ($($message:tt)*) => { botrules_report::text!($($message)*).render($crate::language::language()) };
}

/// A message without arguments in the chosen language, as a `&'static str`.
macro_rules! word {
    ($id:literal) => {
        botrules_report::message!($id).get($crate::language::language())
    };
}

pub(crate) use {say, word};

/// A `Text`, or a value such as a number or a severity, in the chosen language.
pub fn said(text: impl Into<botrules_report::Text>) -> String {
    text.into().render(language())
}
