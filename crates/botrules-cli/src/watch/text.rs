//! A round for a terminal or a log.

use std::io::{self, Write};

use botrules_report::html::Tone;
use botrules_report::{Text, text};
use botrules_watch::{Event, Health, Round, Undelivered, health_name, time};

use crate::language::{said, say};
use crate::output::{self, BOLD, DIM, GREEN, PLAIN, RED, YELLOW, paint};

/// So many of a file's changed lines are shown with an alert.
const LINES_SHOWN: usize = 12;
const TROUBLES_SHOWN: usize = 20;

pub fn round(out: &mut impl Write, round: &Round) -> io::Result<()> {
    round.events.iter().try_for_each(|it| event(out, it))?;
    let alerts = round.events.iter().filter(|it| it.alerts).count();
    let (sites, troubled) = (round.sites, round.troubled.len());
    writeln!(out, "{}", say!("watch-cli.total", sites, troubled, alerts))?;
    for site in round.troubled.iter().take(TROUBLES_SHOWN) {
        let remark = site.remarks.first().map(Text::from);
        // The remark on a promise says that it is broken.
        let health = (site.health != Health::PromiseBroken).then(|| health_name(site.health));
        let parts = [Text::from(&site.site)].into_iter().chain(health).chain(remark);
        let style = if site.health == Health::Unchecked { YELLOW } else { RED };
        writeln!(out, "  {}", paint(style, &said(Text::joined(parts, ": "))))?;
    }
    if let count @ 1.. = troubled.saturating_sub(TROUBLES_SHOWN) {
        writeln!(out, "  {}", say!("watch-event.more", count))?;
    }
    Ok(())
}

fn event(out: &mut impl Write, event: &Event) -> io::Result<()> {
    let style = match event.tone() {
        Tone::Neutral => DIM,
        Tone::Good => GREEN,
        Tone::Bad => RED,
        _ => YELLOW,
    };
    let kind = text!("watch-kind", kind = event.kind.name());
    let rank = event.alerts.then(|| text!("watch-rank", rank = event.rank.name()));
    let label = format!("[{}]", said(Text::joined([kind].into_iter().chain(rank), ", ")));
    let summary = paint(if event.alerts { BOLD } else { PLAIN }, &event.summary);
    writeln!(out, "{} {} {summary}", time(event.time), paint(style, &label))?;
    if event.alerts {
        let mut details = event.details.iter().flat_map(|it| output::wrapped("  ", it));
        details.try_for_each(|line| writeln!(out, "{line}"))?;
        lines(out, event.lines.iter().take(LINES_SHOWN), "    ")?;
        if event.lines.len() > LINES_SHOWN {
            writeln!(out, "    …")?;
        }
    }
    Ok(())
}

/// Writes the lines of a file that went and came.
pub fn lines<'a>(
    out: &mut impl Write,
    mut lines: impl Iterator<Item = &'a String>,
    indent: &str,
) -> io::Result<()> {
    lines.try_for_each(|line| {
        writeln!(out, "{indent}{}", paint(if line.starts_with('-') { RED } else { GREEN }, line))
    })
}

pub fn undelivered(Undelivered { channel, alerts, cause }: &Undelivered) {
    let count = u64::from(*alerts);
    output::warning(say!("watch-cli.undelivered", channel, count, cause = cause.clone()));
}
