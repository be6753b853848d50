//! The language of all output. Like colour, it is chosen once for the whole process.

use std::sync::OnceLock;

use botrules_report::Language;

static CHOSEN: OnceLock<Language> = OnceLock::new();

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The language of reports and messages [default: en]
    #[arg(long, global = true, env = "BOTRULES_LANG", hide_env_values = true, ignore_case = true,
          value_parser = crate::agents::named::<Language>(), help_heading = "Language")]
    lang: Option<Language>,
}

pub fn choose(args: &Args) {
    CHOSEN.get_or_init(|| args.lang.unwrap_or(Language::English));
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
