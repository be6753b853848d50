//! Says a [`Text`] in a language. Only backticks in the catalogue mark code, never those in a value.

use super::{Language, Text};
use crate::{markdown_code, printable, text};

/// A value in a message is cut after so many characters, so that it cannot flood a sentence.
const VALUE_LIMIT: usize = 200;
/// Arguments whose numbers name something rather than count it.
const UNGROUPED: [&str; 3] = ["line", "row", "status"];

impl Text {
    /// The words, with code between backticks.
    pub fn render(&self, language: Language) -> String {
        self.pieces(language).join("`")
    }

    /// The words, with nothing to mark code.
    pub fn plain(&self, language: Language) -> String {
        self.pieces(language).concat()
    }

    /// The words as Markdown, in which no value is markup.
    pub fn markdown(&self, language: Language) -> String {
        let pieces = self.pieces(language).into_iter().enumerate().filter(|(_, it)| !it.is_empty());
        pieces
            .map(|(i, it)| if i % 2 == 1 { markdown_code(&it) } else { markdown_prose(&it) })
            .collect()
    }

    /// The words in pieces, of which every second is code.
    pub fn pieces(&self, language: Language) -> Vec<String> {
        let mut writer = Writer::new(language);
        match self {
            Text::Verbatim(text) => writer.push(text),
            _ => writer.text(self),
        }
        writer.finish()
    }
}

impl Text {
    /// As [`Text::pieces`], with a capital at the start, unless a value or a file's name stands there.
    pub fn sentence_pieces(&self, language: Language) -> Vec<String> {
        let mut pieces = self.pieces(language);
        if self.starts_with_word(language)
            && let Some(first) = pieces[0].chars().next()
        {
            pieces[0].replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        pieces
    }

    fn starts_with_word(&self, language: Language) -> bool {
        match self {
            Text::Message(message, arguments) => {
                let template = message.template(language, arguments);
                let name = template.strip_prefix('{').and_then(|rest| rest.split('}').next());
                match arguments.iter().find(|(own, _)| Some(*own) == name) {
                    Some((_, value)) => value.starts_with_word(language),
                    None => !template.starts_with("robots.txt"),
                }
            }
            Text::List(items, _) | Text::Joined(items, _) => {
                items.first().is_some_and(|first| first.starts_with_word(language))
            }
            _ => false,
        }
    }
}

/// As [`Text::pieces`], for a template with `{name}` for each argument.
pub(crate) fn fill(template: &str, arguments: &[(&str, Text)], language: Language) -> Vec<String> {
    let mut writer = Writer::new(language);
    writer.template(template, arguments);
    writer.finish()
}

fn markdown_prose(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        escaped.extend("\\`*_[]<>&|~#$".contains(c).then_some('\\'));
        escaped.push(c);
        // GitHub turns `@name` into a mention, escaped or not. A word joiner prevents that.
        escaped.extend((c == '@').then_some('\u{2060}'));
    }
    escaped
}

struct Writer {
    language: Language,
    finished: Vec<String>,
    current: String,
}

impl Writer {
    fn new(language: Language) -> Self {
        Writer { language, finished: Vec::new(), current: String::new() }
    }

    fn push(&mut self, text: &str) {
        self.current.push_str(text);
    }

    fn is_in_code(&self) -> bool {
        self.finished.len() % 2 == 1
    }

    fn toggle_code(&mut self) {
        self.finished.push(std::mem::take(&mut self.current));
    }

    fn finish(mut self) -> Vec<String> {
        self.finished.push(self.current);
        self.finished
    }

    fn template(&mut self, template: &str, arguments: &[(&str, Text)]) {
        let mut rest = template;
        while let Some(at) = rest.find(['`', '{']) {
            self.push(&rest[..at]);
            let (sign, after) = rest[at..].split_at(1);
            let placeholder = after.split_once('}').filter(|_| sign == "{");
            let argument = placeholder.and_then(|(name, after)| {
                Some((arguments.iter().find(|(own, _)| *own == name)?, after))
            });
            rest = argument.map_or(after, |(_, after)| after);
            match argument.map(|(argument, _)| argument) {
                Some((name, Text::Number(number))) if UNGROUPED.contains(name) => {
                    self.push(&number.to_string());
                }
                // In "`{paths}`", each item is code, and the words between them are not.
                Some((_, Text::List(items, most)))
                    if self.is_in_code() && self.current.is_empty() && rest.starts_with('`') =>
                {
                    self.current = self.finished.pop().unwrap_or_default();
                    self.list(items, *most, true);
                    rest = &rest[1..];
                }
                Some((_, value)) => self.text(value),
                None if sign == "`" => self.toggle_code(),
                None => self.push(sign),
            }
        }
        self.push(rest);
    }

    fn text(&mut self, text: &Text) {
        match text {
            Text::Message(message, arguments) => {
                self.template(message.template(self.language, arguments), arguments);
            }
            Text::Verbatim(text) => match text.char_indices().nth(VALUE_LIMIT) {
                Some((end, _)) => self.current.extend([&text[..end], "…"]),
                None => self.push(text),
            },
            Text::Capitalised(text) => {
                for (i, piece) in text.sentence_pieces(self.language).iter().enumerate() {
                    (i > 0).then(|| self.toggle_code());
                    self.push(piece);
                }
            }
            Text::Number(number) => self.digits(&number.to_string()),
            Text::Decimal(digits) => self.digits(digits),
            Text::List(items, most) => self.list(items, *most, false),
            Text::Joined(items, separator) => {
                for (i, item) in items.iter().enumerate() {
                    self.push(if i > 0 { separator } else { "" });
                    self.text(item);
                }
            }
        }
    }

    fn list(&mut self, items: &[Text], most: usize, is_code: bool) {
        // "and 1 more" would be no shorter than the item.
        let shown = if items.len() > most.saturating_add(1) { most } else { items.len() };
        for (i, item) in items[..shown].iter().enumerate() {
            if i > 0 && i + 1 == items.len() {
                self.text(&text!("list.and"));
            } else if i > 0 {
                self.push(", ");
            }
            let is_code = is_code && matches!(item, Text::Verbatim(_));
            is_code.then(|| self.toggle_code());
            self.text(item);
            is_code.then(|| self.toggle_code());
        }
        if shown < items.len() {
            self.text(&text!("list.more", count = items.len() - shown));
        }
    }

    /// Writes `1234.5` as `1,234.5` or `1.234,5`.
    fn digits(&mut self, digits: &str) {
        let (thousands, point) =
            if self.language == Language::German { ('.', ',') } else { (',', '.') };
        let whole = digits.find('.').unwrap_or(digits.len());
        for (i, c) in digits.char_indices() {
            self.current.push(if c == '.' { point } else { c });
            if c.is_ascii_digit() && i + 1 < whole && (whole - i) % 3 == 1 {
                self.current.push(thousands);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(text: &Text) -> [String; 2] {
        [Language::English, Language::German].map(|language| text.render(language))
    }

    #[test]
    fn numbers_and_plurals_follow_the_language() {
        let tally = text!("severity-tally", errors = 1_u64, warnings = 1_234_u64, notes = 0_u64);
        assert_eq!(
            both(&tally),
            ["1 error, 1,234 warnings, 0 notes", "1 Fehler, 1.234 Warnungen, 0 Hinweise"]
        );
        assert_eq!(both(&Text::decimal(-123_456.78, 1)), ["-123,456.8", "-123.456,8"]);
        assert_eq!(both(&Text::lines([1234], 2)), ["line 1234", "Zeile 1234"]);
        assert_eq!(both(&Text::lines(1..=3, 2)), ["lines 1, 2 and 3", "Zeilen 1, 2 und 3"]);
        assert_eq!(both(&Text::lines(1..=4, 2)), ["lines 1, 2 … 4", "Zeilen 1, 2 … 4"]);
    }

    #[test]
    fn only_a_word_of_the_catalogue_gets_a_capital() {
        let start = |text: Text| text.sentence_pieces(Language::English).concat();
        assert_eq!(start(Text::joined([Text::lines([1], 1)], "")), "Line 1");
        assert_eq!(
            start(text!("whom.except", whom = "bingbot", agents = "a")),
            "bingbot, except a"
        );
    }

    #[test]
    fn a_value_is_never_markup() {
        let arguments = [("paths", Text::list(["/a`", "{name}"], 5)), ("name", "`<b>".into())];
        let pieces = fill("{name}: `{paths}`.", &arguments, Language::English);
        assert_eq!(pieces, ["`<b>: ", "/a`", " and ", "{name}", "."]);
        assert_eq!(Text::from("[a](b) @c").markdown(Language::English), "\\[a\\](b) @\u{2060}c");
    }
}
