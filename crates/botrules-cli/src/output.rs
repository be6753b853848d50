//! Standard output and standard error: colour, messages, and streams of records.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use botrules_report::{Finding, Severity, Text, printable, write_json};
use serde::Serialize;

use crate::language::{said, say, word};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();

pub type Stdout = BufWriter<AutoStream<StdoutLock<'static>>>;

static HAS_COLOUR: LazyLock<bool> =
    LazyLock::new(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never);

pub fn has_colour() -> bool {
    *HAS_COLOUR
}

/// Styles are left out where they are unwanted, which is quicker than to strip them here.
pub fn stdout() -> Stdout {
    let choice = if *HAS_COLOUR { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
    BufWriter::with_capacity(1 << 16, AutoStream::new(io::stdout().lock(), choice))
}

/// `text` for standard output: printable, and in `style` if that shows colour.
pub fn paint(style: Style, text: &str) -> impl Display {
    fmt::from_fn(move |f| match *HAS_COLOUR {
        true => write!(f, "{style}{}{style:#}", printable(text)),
        false => f.write_str(&printable(text)),
    })
}

/// Prints a file. A pipe gets the very bytes; a terminal gets no control characters.
pub fn file(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if !out.is_terminal() {
        return out.write_all(bytes);
    }
    String::from_utf8_lossy(bytes).lines().try_for_each(|line| writeln!(out, "{}", printable(line)))
}

/// `text` in lines of at most 100 columns, the first after `start` and the others indented as far.
pub fn wrapped(start: &str, text: &str) -> Vec<String> {
    let indent = " ".repeat(textwrap::core::display_width(start));
    let options = textwrap::Options::new(100).initial_indent(start).subsequent_indent(&indent);
    // A path or a URL must stay in one piece, to be copied.
    let options = options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    // So must a rule.
    let (rule, joined) = ("llow: /", "llow:\u{A0}/");
    let text = printable(text).replace(rule, joined);
    textwrap::wrap(&text, options).into_iter().map(|line| line.replace(joined, rule)).collect()
}

/// `text`, cut where it would flood a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(100) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// As [`excerpt`], without what may be a password.
pub fn url_excerpt(text: &str) -> String {
    let parts =
        text.split_once("://").and_then(|(scheme, rest)| Some((scheme, rest.rsplit_once('@')?)));
    match parts {
        Some((scheme, (login, rest))) if login.contains(':') => {
            excerpt(&format!("{scheme}://…@{rest}"))
        }
        _ => excerpt(text),
    }
}

pub fn error(message: impl Display) {
    labelled(RED, word!("severity.error"), message);
}

pub fn warning(message: impl Display) {
    labelled(YELLOW, word!("severity.warning"), message);
}

pub fn note(message: impl Display) {
    labelled(PLAIN, word!("severity.note"), message);
}

pub fn colour(severity: Severity) -> Style {
    match severity {
        Severity::Error => RED,
        Severity::Warning => YELLOW,
        Severity::Note => PLAIN,
    }
}

/// Says a finding in one line, in the chosen language.
pub fn finding(finding: &Finding) {
    let place = finding.line.map(|line| Text::lines([line], 1));
    let message = Text::joined(place.into_iter().chain([finding.text()]), ": ");
    labelled(colour(finding.severity), &said(finding.severity), said(message));
}

pub fn help(message: impl Display) {
    labelled(PLAIN, word!("cli-label-help"), message);
}

/// Says that a proof gave up for these crawlers.
pub fn undecided(crawlers: &str) {
    error(say!("cli-undecided", crawlers));
    help(word!("cli-undecided.help"));
}

/// Writes a line to standard error.
fn labelled(style: Style, label: &str, message: impl Display) {
    let style = style.bold();
    let line = format!("{style}{label}:{style:#} {}\n", printable(&message.to_string()));
    // With standard error gone, there is nobody left to tell.
    let _ = anstream::stderr().write_all(line.as_bytes());
}

/// The formats of a command whose result is one report.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ReportFormat {
    /// For a terminal
    #[default]
    Text,
    /// One object
    Json,
}

/// The formats of a report that is handed on.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum DocumentFormat {
    /// For a terminal
    #[default]
    Text,
    /// One object
    Json,
    /// Its main table, with headings
    Csv,
    /// One self-contained page
    Html,
}

/// The formats of a command whose result is a list of records.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ListFormat {
    /// A table
    Text,
    /// An array of objects
    Json,
    /// An object on each line
    Jsonl,
    /// Comma-separated, with headings
    Csv,
}

/// Writes records as they come, as a JSON array or as JSON Lines.
#[derive(Clone)]
pub struct JsonStream {
    is_array: bool,
    is_empty: bool,
}

impl JsonStream {
    pub fn new(format: ListFormat) -> Self {
        JsonStream { is_array: format == ListFormat::Json, is_empty: true }
    }

    /// To standard output.
    pub fn write_all(
        format: ListFormat,
        records: impl IntoIterator<Item = impl Serialize>,
    ) -> io::Result<()> {
        let (mut stream, mut out) = (Self::new(format), stdout());
        records.into_iter().try_for_each(|record| stream.push(&mut out, &record))?;
        stream.finish(&mut out)?;
        out.flush()
    }

    pub fn push(&mut self, out: &mut impl Write, record: &impl Serialize) -> io::Result<()> {
        if self.is_array {
            out.write_all(if self.is_empty { b"[\n  " } else { b",\n  " })?;
        }
        self.is_empty = false;
        write_json(&mut *out, record)?;
        if self.is_array { Ok(()) } else { out.write_all(b"\n") }
    }

    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        match self.is_array {
            true => out.write_all(if self.is_empty { b"[]\n" } else { b"\n]\n" }),
            false => Ok(()),
        }
    }
}
