use std::io::{self, Write};

use botrules_reason::{Decision, Diff, Flip, Tally};
use botrules_report::{DiffView, markdown_code};

use super::{agents_of, direction, headline, places, record, tally_sentence};
use crate::names;
use crate::output::{Stdout, count};

/// GitHub refuses a comment of more than 65,536 characters, and a reviewer reads far fewer.
const BYTES_PER_PART: usize = 15_000;

#[derive(Default)]
pub struct Markdown {
    flips: Part,
}

/// Lines that are dropped, and counted, once there are enough.
#[derive(Default)]
struct Part {
    text: String,
    dropped: usize,
}

impl Part {
    fn push(&mut self, heading: &mut String, line: impl FnOnce() -> String) {
        if self.text.len() < BYTES_PER_PART {
            self.text.extend([std::mem::take(heading), line(), "\n".to_owned()]);
        } else {
            self.dropped += 1;
        }
    }

    fn write(&self, out: &mut Stdout) -> io::Result<()> {
        out.write_all(self.text.as_bytes())?;
        if self.dropped > 0 {
            writeln!(
                out,
                "\n{} left out; `--format text` shows all.",
                count(self.dropped, "more row")
            )?;
        }
        Ok(())
    }
}

fn code(text: &str) -> String {
    markdown_code(&text.chars().take(300).collect::<String>())
}

fn rule(decision: &Decision, place: &str) -> String {
    decision
        .rule
        .as_ref()
        .map_or("no rule matches".to_owned(), |rule| format!("{place}: {}", code(rule)))
}

impl DiffView<Stdout> for Markdown {
    fn proof(&mut self, out: &mut Stdout, diff: &Diff) -> io::Result<()> {
        let (result, sentence) = headline(diff);
        writeln!(out, "### robots.txt: {}\n\n{}", result.to_lowercase(), sentence_case(&sentence))?;
        let mut changes = Part::default();
        for section in diff.sections() {
            let mut heading = format!(
                "\n**For** {}\n\n| Change | For example | Before | After |\n|---|---|---|---|\n",
                code(&agents_of(&section, diff))
            );
            for row in section.rows() {
                changes.push(&mut heading, || {
                    let (change, [before, after]) = (row.change, places(&row));
                    let (old, new) = (rule(&change.old, &before), rule(&change.new, &after));
                    format!(
                        "| {} | {} | {old} | {new} |",
                        direction(&change.new),
                        code(&change.witness)
                    )
                });
            }
        }
        let mut records = Part::default();
        let mut heading = "\n**Other changes, which turn no verdict**\n\n".to_owned();
        for change in diff.records() {
            records.push(&mut heading, || match change.added.len() + change.removed.len() {
                0..=20 => format!("- {}", record(diff, change, code)),
                _ => format!(
                    "- {}: {} removed, {} added",
                    change.record,
                    change.removed.len(),
                    change.added.len()
                ),
            });
        }
        changes.write(out).and_then(|()| records.write(out))
    }

    fn flip(&mut self, _: &mut Stdout, diff: &Diff, url: &str, flip: &Flip<'_>) -> io::Result<()> {
        self.flips.push(&mut String::new(), || {
            format!(
                "| {} | {} | {} |",
                direction(&flip.new),
                code(url),
                code(&names::among(&flip.agents, diff.agents(), 2))
            )
        });
        Ok(())
    }

    fn finish(&mut self, out: &mut Stdout, tally: Option<Tally>) -> io::Result<()> {
        let Some(tally) = tally else { return Ok(()) };
        writeln!(out, "\n**{}**", tally_sentence(tally))?;
        if tally.flipped > 0 {
            writeln!(
                out,
                "\n<details><summary>The URLs</summary>\n\n| Change | URL | For |\n|---|---|---|"
            )?;
            self.flips.write(out)?;
            writeln!(out, "\n</details>")?;
        }
        Ok(())
    }
}

fn sentence_case(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
