use std::io::{self, Write};

use botrules_reason::{ANY_OTHER, Cause, Diff, Equivalence, Flip, Tally};

use super::{DiffView, words};
use crate::html::{Cell, Document, Letterhead, Outline, ROW_LIMIT, Step, Tone};
use crate::{Finding, Text, crawlers_among, text};

/// So many causes get a step of their own.
const STEPS: usize = 4;

/// A diff as a report for a client. It is written at the end, since the verdict counts the list's URLs.
#[derive(Debug)]
pub struct DiffHtml {
    letterhead: Letterhead,
    site: String,
    /// The old and the new file's names, each with why crawlers read less of it than it seems.
    files: [(String, Vec<Finding>); 2],
    flips: Vec<Vec<Cell>>,
    flips_left_out: usize,
    list_gaps: Vec<Text>,
}

impl DiffHtml {
    /// For the old and the new file of `site`, each with its name and the findings about its form.
    pub fn new(letterhead: Letterhead, site: String, files: [(String, Vec<Finding>); 2]) -> Self {
        DiffHtml {
            letterhead,
            site,
            files,
            flips: Vec::new(),
            flips_left_out: 0,
            list_gaps: Vec::new(),
        }
    }

    fn outline(&self, diff: &Diff, causes: &[Cause<'_>], tally: Option<Tally>) -> Outline {
        let [(old, _), (new, new_faults)] = &self.files;
        let (tone, basis) = match diff.result() {
            _ if diff.has_no_robots_txt() => (Tone::Bad, text!("diff-view.nothing-known")),
            Equivalence::Equivalent if new_faults.is_empty() && !diff.records().is_empty() => {
                (Tone::Doubtful, text!("diff-view.records-change"))
            }
            Equivalence::Equivalent if new_faults.is_empty() => {
                (Tone::Good, text!("diff-view.proved"))
            }
            Equivalence::Equivalent => (Tone::Doubtful, text!("diff-view.not-all-read")),
            Equivalence::Undecided => (Tone::Doubtful, text!("diff-view.nothing-known")),
            Equivalence::Different if causes.iter().any(Cause::hides_site) => {
                (Tone::Bad, text!("diff-view.proved"))
            }
            Equivalence::Different => (Tone::Doubtful, text!("diff-view.see-causes")),
        };
        let verdict = match words::for_search(diff, causes) {
            Some(for_search) => [for_search, words::headline(diff)],
            None => [words::headline(diff), basis],
        };
        let faults =
            new_faults.iter().map(|it| Step { problem: it.text(), action: it.remedy_text() });
        let checks = causes.iter().take(STEPS).map(|cause| Step {
            problem: words::cause(diff, cause, 3),
            action: match (cause.concerns_search(), cause.opens) {
                (true, false) => text!("diff-view.check-search-closing"),
                (true, true) => text!("diff-view.check-search-opening"),
                (false, opens) => text!("diff-view.check-other", opens),
            },
        });
        let more = causes.len().checked_sub(STEPS + 1).map(|beyond| Step {
            problem: text!("diff-view.more-causes", count = beyond + 1),
            action: text!("diff-view.read-causes"),
        });
        let records = diff.records().iter().take(STEPS).map(|change| Step {
            problem: words::record(diff, change, 3),
            action: text!("diff-view.check-record", record = change.record),
        });
        let unproved =
            (diff.result() == Equivalence::Undecided && new_faults.is_empty()).then(|| Step {
                problem: words::headline(diff),
                action: text!("diff-view.compare-by-hand"),
            });
        Outline {
            title: text!("diff-view.title"),
            site: self.site.clone(),
            scope: text!("diff-view.scope", old, new),
            tone,
            verdict,
            next_steps: faults.chain(checks).chain(more).chain(records).chain(unproved).collect(),
            not_checked: self.not_checked(diff, tally),
        }
    }

    fn not_checked(&self, diff: &Diff, tally: Option<Tally>) -> Vec<Text> {
        let of_form = self.files.iter().flat_map(|(file, faults)| {
            faults.iter().map(move |it| text!("diff-view.file-fault", file, fault = it.text()))
        });
        let undecided = Some(diff.undecided()).filter(|names| !names.is_empty());
        let is_everyone = diff.agents().iter().any(|name| name == ANY_OTHER);
        let gaps = [
            undecided.map(|it| {
                text!("diff-view.undecided-for", whom = crawlers_among(it, diff.agents(), 10))
            }),
            (!is_everyone)
                .then(|| text!("diff-view.only-for", agents = Text::crawlers(diff.agents(), 10))),
            tally.is_none().then(|| text!("diff-view.no-list")),
            Some(text!("not-checked-by-file.obedience")),
        ];
        of_form.chain(self.list_gaps.clone()).chain(gaps.into_iter().flatten()).collect()
    }
}

fn badge(opens: bool) -> Cell {
    Cell::Badge(if opens { Tone::Neutral } else { Tone::Bad }, words::direction(opens))
}

impl<W: Write> DiffView<W> for DiffHtml {
    fn proof(&mut self, _: &mut W, _: &Diff) -> io::Result<()> {
        Ok(())
    }

    fn flip(&mut self, _: &mut W, diff: &Diff, url: &str, flip: &Flip<'_>) -> io::Result<()> {
        if self.flips.len() == ROW_LIMIT {
            self.flips_left_out += 1;
            return Ok(());
        }
        let whom = Cell::Text(crawlers_among(&flip.agents, diff.agents(), 3));
        self.flips.push(vec![badge(flip.new.is_allowed()), Cell::Code(vec![url.into()]), whom]);
        Ok(())
    }

    fn list_gaps(&mut self, gaps: Vec<Text>) {
        self.list_gaps = gaps;
    }

    fn finish(&mut self, out: &mut W, diff: &Diff, tally: Option<Tally>) -> io::Result<()> {
        let (causes, flips) = (diff.causes(), std::mem::take(&mut self.flips));
        let mut page = Document::new(&self.letterhead, self.outline(diff, &causes, tally));
        if causes.len() > STEPS {
            let row = |it: &Cause<'_>| vec![badge(it.opens), Cell::Text(words::cause(diff, it, 8))];
            page.table(
                text!("diff-view.causes"),
                [text!("diff-view.change"), text!("diff-view.cause")],
                causes.iter().map(row),
            );
        }
        let records = diff.records().iter().take(ROW_LIMIT).map(|it| words::record(diff, it, 20));
        page.list(text!("diff-view.records"), records.collect());
        if let Some(tally) = tally {
            let tone = if self.list_gaps.is_empty() { Tone::Neutral } else { Tone::Doubtful };
            let sentences = [words::tally(tally)].into_iter().chain(self.list_gaps.clone());
            page.notice(tone, Text::joined(sentences, " "));
        }
        let headings = [text!("diff-view.change"), "URL".into(), text!("diff-view.crawlers")];
        let left_out = std::iter::repeat_with(Vec::new).take(self.flips_left_out);
        page.table(text!("diff-view.listed-urls"), headings, flips.into_iter().chain(left_out));
        let rows = diff.sections().into_iter().flat_map(|section| {
            let whom = crawlers_among(&section.agents(), diff.agents(), 6);
            section.rows().into_iter().map(move |row| {
                let [old, new] = words::rules(&row).map(Cell::Text);
                let example = Cell::Code(vec![Text::from(&row.change.witness)]);
                vec![
                    badge(row.change.new.is_allowed()),
                    example,
                    Cell::Text(whom.clone()),
                    old,
                    new,
                ]
            })
        });
        let headings = [
            text!("diff-view.change"),
            text!("diff-view.example"),
            text!("diff-view.crawlers"),
            text!("diff-view.before"),
            text!("diff-view.after"),
        ];
        page.table(text!("diff-view.every-change"), headings, rows);
        page.write(out)
    }
}
