//! The state in the text format of Prometheus.

use std::fmt::Write;

use crate::record::Record;
use crate::{Error, Health, Kind, State};

/// Adds one metric, each of whose samples has the value of `label`, if there is a label.
fn add<'a>(
    out: &mut String,
    [name, label, help]: [&str; 3],
    samples: impl IntoIterator<Item = (&'a str, i64)>,
) {
    let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
    // Writing to a string does not fail.
    let _ = writeln!(out, "# HELP botrules_{name} {help}\n# TYPE botrules_{name} {kind}");
    for (value, number) in samples {
        let value = value.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        let label =
            if label.is_empty() { String::new() } else { format!("{{{label}=\"{value}\"}}") };
        let _ = writeln!(out, "botrules_{name}{label} {number}");
    }
}

pub(crate) fn metrics(state: &State) -> Result<String, Error> {
    let (mut out, mut sites, is_down) = (String::new(), state.sites()?, state.network()?.is_some());
    sites.retain(|site| site.is_watched);
    let last_round = state.last_round()?.map(|time| ("", time.as_second()));
    add(
        &mut out,
        ["last_round_timestamp_seconds", "", "When the last whole round began."],
        last_round,
    );
    add(
        &mut out,
        ["network_up", "", "Whether any site connected in the last round."],
        [("", (!is_down).into())],
    );
    let count =
        |health| sites.iter().filter(|it| it.record.health(is_down) == health).count() as i64;
    let healths = Health::ALL.iter().map(|&health| (health.name(), count(health)));
    add(&mut out, ["sites", "health", "The sites that are watched."], healths);
    let left_out = [("", state.left_out()? as i64)];
    add(&mut out, ["rows_left_out", "", "The rows of the list that have a fault."], left_out);

    let mut of_each = |name, help, value: &dyn Fn(&Record) -> Option<i64>| {
        let samples = sites.iter().filter_map(|site| Some((&*site.name, value(&site.record)?)));
        add(&mut out, [name, "site", help], samples);
    };
    of_each("site_up", "Whether robots.txt is reachable.", &|it| {
        Some((!is_down && it.outage.is_none() && it.current.is_some()).into())
    });
    of_each("site_closed_to_search", "Whether the site is closed to Google or Bing.", &|it| {
        it.current.as_ref().map(|_| it.is_hidden.into())
    });
    of_each("site_broken_promises", "The expectations and key URLs that do not hold.", &|it| {
        it.current.as_ref().map(|_| it.broken_promises().count() as i64)
    });
    of_each("site_last_change_timestamp_seconds", "When the file's meaning last changed.", &|it| {
        it.changed_at.map(jiff::Timestamp::as_second)
    });

    let counts = state.event_counts()?;
    let of_kind = |name| counts.iter().find(|(kind, _)| kind == name).map_or(0, |it| it.1.into());
    let events = Kind::ALL.map(|kind| (kind.name(), of_kind(kind.name())));
    add(&mut out, ["events_total", "kind", "The events in the state."], events);
    let pending = state.pending_counts()?.iter().map(|(_, count)| i64::from(*count)).sum();
    add(
        &mut out,
        ["pending_alerts", "", "The alerts that are yet to be delivered."],
        [("", pending)],
    );
    Ok(out)
}
