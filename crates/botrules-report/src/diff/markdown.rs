use std::io::{self, Write};

use botrules_reason::{Diff, Flip, Tally};

use super::{DiffView, words};
use crate::{Language, Text, crawlers_among, markdown_code, text};

/// GitHub refuses a comment of more than 65,536 characters, and a reviewer reads far fewer.
const BYTES_PER_PART: usize = 12_000;

/// A diff for a pull request: the summary, and the rest folded away.
#[derive(Debug)]
pub struct DiffMarkdown {
    language: Language,
    flips: Part,
}

/// Lines that are dropped, and counted, once there are enough.
#[derive(Debug, Default)]
struct Part {
    text: String,
    dropped: usize,
}

impl Part {
    /// Adds a line, after `heading` if that is not yet written.
    fn push(&mut self, heading: &mut String, line: impl FnOnce() -> String) {
        if self.text.len() < BYTES_PER_PART {
            self.text.extend([std::mem::take(heading), line(), "\n".to_owned()]);
        } else {
            self.dropped += 1;
        }
    }
}

impl DiffMarkdown {
    /// In `language`.
    pub fn new(language: Language) -> Self {
        DiffMarkdown { language, flips: Part::default() }
    }

    fn say(&self, text: &Text) -> String {
        text.markdown(self.language)
    }

    fn write(&self, out: &mut impl Write, part: &Part) -> io::Result<()> {
        out.write_all(part.text.as_bytes())?;
        match part.dropped {
            0 => Ok(()),
            count => writeln!(out, "\n{}", self.say(&text!("diff-view.rows-left-out", count))),
        }
    }

    fn write_folded(&self, out: &mut impl Write, title: &Text, part: &Part) -> io::Result<()> {
        if part.text.is_empty() {
            return Ok(());
        }
        writeln!(out, "\n<details><summary>{}</summary>", self.say(title))?;
        self.write(out, part)?;
        writeln!(out, "\n</details>")
    }

    fn table_head(&self, headings: &[Text]) -> String {
        let cells = String::from_iter(headings.iter().map(|it| format!(" {} |", self.say(it))));
        format!("\n|{cells}\n|{}\n", "---|".repeat(headings.len()))
    }

    fn changes(&self, diff: &Diff) -> Part {
        let mut part = Part::default();
        let head = self.table_head(&[
            text!("diff-view.change"),
            text!("diff-view.example"),
            text!("diff-view.before"),
            text!("diff-view.after"),
        ]);
        for section in diff.sections() {
            let whom = crawlers_among(&section.agents(), diff.agents(), 20);
            let mut heading = format!("\n**{}**\n{head}", self.say(&text!("diff-view.for", whom)));
            for row in section.rows() {
                part.push(&mut heading, || {
                    let [old, new] = words::rules(&row).map(|rule| self.say(&rule));
                    let direction = self.say(&words::direction(row.change.new.is_allowed()));
                    format!("| {direction} | {} | {old} | {new} |", code(&row.change.witness))
                });
            }
        }
        part
    }
}

fn code(text: &str) -> String {
    markdown_code(&format!("{text:.300}"))
}

impl<W: Write> DiffView<W> for DiffMarkdown {
    fn proof(&mut self, out: &mut W, diff: &Diff) -> io::Result<()> {
        let causes = diff.causes();
        let answer = Text::joined(
            [words::headline(diff)].into_iter().chain(words::for_search(diff, &causes)),
            " ",
        );
        writeln!(
            out,
            "### robots.txt: {}\n\n{}",
            self.say(&words::result(diff)).to_lowercase(),
            self.say(&answer)
        )?;
        let (mut summary, mut heading) = (Part::default(), "\n".to_owned());
        for cause in &causes {
            summary.push(&mut heading, || format!("- {}", self.say(&words::cause(diff, cause, 5))));
        }
        self.write(out, &summary)?;
        let mut records = Part::default();
        let mut heading = format!("\n**{}**\n\n", self.say(&text!("diff-view.records")));
        for change in diff.records() {
            records
                .push(&mut heading, || format!("- {}", self.say(&words::record(diff, change, 10))));
        }
        self.write(out, &records)?;
        self.write_folded(out, &text!("diff-view.every-change"), &self.changes(diff))
    }

    fn flip(&mut self, _: &mut W, diff: &Diff, url: &str, flip: &Flip<'_>) -> io::Result<()> {
        let headings = || [text!("diff-view.change"), "URL".into(), text!("diff-view.crawlers")];
        let mut head =
            if self.flips.text.is_empty() { self.table_head(&headings()) } else { String::new() };
        let language = self.language;
        self.flips.push(&mut head, || {
            let direction = words::direction(flip.new.is_allowed()).markdown(language);
            let whom = crawlers_among(&flip.agents, diff.agents(), 2).markdown(language);
            format!("| {direction} | {} | {whom} |", code(url))
        });
        Ok(())
    }

    fn finish(&mut self, out: &mut W, _: &Diff, tally: Option<Tally>) -> io::Result<()> {
        let Some(tally) = tally else { return Ok(()) };
        writeln!(out, "\n**{}**", self.say(&words::tally(tally)))?;
        self.write_folded(out, &text!("diff-view.listed-urls"), &self.flips)
    }
}
