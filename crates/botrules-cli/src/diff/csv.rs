use std::io;

use botrules_reason::{Decision, Diff, Flip};
use botrules_report::CsvWriter;

use super::{Tally, View};
use crate::output::Stdout;

const COLUMNS: [&str; 7] =
    ["url", "change", "agents", "old_line", "old_rule", "new_line", "new_rule"];

pub struct Csv {
    pub has_list: bool,
}

/// `agents` has every name: a filter for one would also find it in "every crawler, except …".
fn row(out: &mut Stdout, url: &str, agents: &str, [old, new]: [&Decision; 2]) -> io::Result<()> {
    let [old_line, new_line] =
        [old, new].map(|it| it.line.map(|n| n.to_string()).unwrap_or_default());
    let [old_rule, new_rule] = [old, new].map(|it| it.rule.as_deref().unwrap_or_default());
    let mut bytes = Vec::new();
    CsvWriter::new(&mut bytes).row([
        url,
        if new.is_allowed() { "opened" } else { "closed" },
        agents,
        &old_line,
        old_rule,
        &new_line,
        new_rule,
    ])?;
    io::Write::write_all(out, &bytes)
}

impl View for Csv {
    fn proof(&mut self, out: &mut Stdout, diff: &Diff) -> io::Result<()> {
        CsvWriter::new(&mut *out).row(COLUMNS)?;
        for cohort in diff.cohorts().iter().filter(|_| !self.has_list) {
            let agents = cohort.agents.join(", ");
            cohort
                .all_changes()
                .try_for_each(|it| row(out, &it.witness, &agents, [&it.old, &it.new]))?;
        }
        Ok(())
    }

    fn flip(&mut self, out: &mut Stdout, _: &Diff, url: &str, flip: &Flip<'_>) -> io::Result<()> {
        row(out, url, &flip.agents.join(", "), [&flip.old, &flip.new])
    }

    fn finish(&mut self, _: &mut Stdout, _: Option<Tally>) -> io::Result<()> {
        Ok(())
    }
}
