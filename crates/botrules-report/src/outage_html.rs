//! The report on a site whose robots.txt could not be fetched.

use std::io::{self, Write};

use crate::findings_html::not_checked_by_file;
use crate::html::{Document, Letterhead, Outline, Step, Tone};
use crate::{Text, text};

/// Writes the report on a `site` whose robots.txt at `url` could not be fetched, for `cause`.
pub fn write_outage_html(
    out: &mut impl Write,
    letterhead: &Letterhead,
    site: String,
    url: &str,
    cause: Text,
) -> io::Result<()> {
    let problem = text!("outage-view.problem", cause);
    let outline = Outline {
        title: text!("outage-view.title"),
        site,
        scope: text!("outage-view.scope", url),
        tone: Tone::Bad,
        verdict: [problem.clone(), text!("outage-view.means")],
        next_steps: vec![Step { problem, action: text!("outage-view.action") }],
        not_checked: [vec![text!("outage-view.rules-unseen")], not_checked_by_file()].concat(),
    };
    Document::new(letterhead, outline).write(out)
}
