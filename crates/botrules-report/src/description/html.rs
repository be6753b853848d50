use std::io::{self, Write};

use super::{Absence, Description, Extent};
use crate::findings_html::{next_steps, not_checked_by_file};
use crate::html::{Document, Letterhead, Outline, Tone};
use crate::text;

impl Description {
    /// Writes it as a report for a client, about the file with this `name`.
    pub fn write_html(
        &self,
        out: &mut impl Write,
        letterhead: &Letterhead,
        site: String,
        name: &str,
    ) -> io::Result<()> {
        let is_hidden = self.hides_site();
        let tone = match self.problems.first() {
            Some(worst) => worst.severity.into(),
            None if is_hidden || !self.account.complete => Tone::Doubtful,
            None => Tone::Neutral,
        };
        let gave_up = (!self.account.complete).then(|| text!("describe.gave-up"));
        let refused = matches!(self.absence, Some(Absence::Refused(_)))
            .then(|| text!("describe.file-unseen"));
        let outline = Outline {
            title: text!("describe.title"),
            site,
            scope: text!(
                "describe.scope",
                name,
                is_proved = self.account.complete && self.absence.is_none()
            ),
            tone,
            verdict: self.verdict(),
            next_steps: next_steps(is_hidden.then_some(self.visibility), self.problems.iter()),
            not_checked: gave_up.into_iter().chain(refused).chain(not_checked_by_file()).collect(),
        };
        let mut page = Document::new(letterhead, outline);
        // The long lists come last, so that the first page says it all in brief.
        let mut appendix = Vec::new();
        for (brief, full) in
            self.sections(Extent::Brief).into_iter().zip(self.sections(Extent::Full))
        {
            if brief.topic == "problems" || brief.words() == full.words() {
                page.list(full.title, full.sentences);
            } else {
                page.list(brief.title, brief.sentences);
                appendix.push(full);
            }
        }
        for section in appendix {
            page.list(text!("describe.in-full", title = section.title), section.sentences);
        }
        page.write(out)
    }
}
