//! One thread reads and unpacks; a worker for each core parses and counts.

use std::sync::mpsc;
use std::{io, panic, thread};

use botrules::{Agent, Robots};

use crate::lines::{Ids, Lines};
use crate::roster::{Members, Roster};
use crate::tally::Tally;
use crate::urls::{Table, Urls};
use crate::worker::{Shared, Worker};
use crate::{Error, Log, Options, Report, Version, report};

/// So many chunks wait for each worker.
const QUEUE: usize = 8;

/// Reads `logs` one after the other, as one.
///
/// A line that does not parse is counted, and a log that is damaged midway is reported. A log in
/// which nothing parses is an error.
pub fn analyze<'a>(
    logs: impl IntoIterator<Item = Log<'a>>,
    options: &Options,
) -> Result<Report, Error> {
    Ok(report::build(read(logs, options, &options.robots, false)?, options))
}

/// What the workers have made of the logs.
pub(crate) struct Reading {
    pub tally: Tally,
    pub members: Members,
    pub table: Table,
    /// Each log's name, and why it could be read only in part.
    pub files: Vec<(String, Option<io::Error>)>,
}

/// Counts the requests, and holds them against these `versions` of robots.txt.
pub(crate) fn read<'a>(
    logs: impl IntoIterator<Item = Log<'a>>,
    options: &Options,
    versions: &[Version],
    keeps_all_urls: bool,
) -> Result<Reading, Error> {
    let is_trap = |path: &&String| {
        path.starts_with('/')
            && !path.contains(['#', '\n', '\r'])
            && path.contains(|c| !"/*$".contains(c))
    };
    if let Some(path) = options.honeypots.iter().find(|path| !is_trap(path)) {
        return Err(Error::Honeypot { path: path.clone() });
    }
    let traps = options.honeypots.iter().map(|path| format!("Disallow: {path}\n"));
    let trap = Robots::parse(format!("User-agent: *\n{}", String::from_iter(traps)))
        .rules_for(&Agent::token("*"));
    let trap = (!options.honeypots.is_empty()).then_some(trap);
    let shared = Shared {
        options,
        roster: Roster::new(options, versions),
        urls: Urls::new(),
        ids: Ids::default(),
        trap,
        keeps_all_urls,
    };

    let (mut files, mut tally) = thread::scope(|scope| {
        let start = |_| {
            let (sender, chunks) = mpsc::sync_channel(QUEUE);
            let work = || {
                let mut worker = Worker::new(&shared);
                chunks.into_iter().for_each(|chunk| worker.take(&chunk));
                worker.tally
            };
            (sender, scope.spawn(work))
        };
        let (senders, workers): (Vec<_>, Vec<_>) =
            (0..thread::available_parallelism().map_or(1, usize::from)).map(start).unzip();
        // In turn rather than to whoever is free, so that the same log gives the same report.
        let mut turns = senders.iter().cycle();
        let mut files = Vec::<(String, Option<io::Error>)>::new();
        for log in logs {
            // A worker is gone only after a panic, which joining it passes on.
            let (name, result) = (
                log.name.clone(),
                log.read(files.len(), options.fields.as_ref(), |chunk| {
                    _ = turns.next().map(|to| to.send(chunk));
                }),
            );
            files.push((name, result.err()));
        }
        drop(senders);
        let tallies = workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        (files, tallies.reduce(Tally::merged).unwrap_or_default())
    });

    for (i, (name, fault)) in files.iter_mut().enumerate() {
        let lines = tally.files.entry(i).or_default();
        lines.samples.iter_mut().for_each(|sample| sample.file.clone_from(name));
        if lines.parsed == 0
            && let Some(fault) = fault.take()
        {
            return Err(Error::Read { log: name.clone(), cause: fault });
        } else if lines.parsed == 0 && lines.unparsed + lines.others > 0 {
            return Err(Error::NothingParses { log: name.clone(), diagnosis: diagnosis(lines) });
        } else if lines.parsed > 0 && options.host.is_some() && !lines.has_hosts {
            return Err(Error::NoHosts { log: name.clone() });
        }
    }
    if !tally.any_log(|lines| lines.parsed > 0) {
        return Err(Error::Empty);
    }
    Ok(Reading { tally, members: shared.roster.into_members(), table: shared.urls.finish(), files })
}

fn diagnosis(lines: &Lines) -> String {
    let Some(sample) = lines.samples.first() else {
        return "its lines are firewall events, build output or subrequests".into();
    };
    let text = &sample.text;
    if text.contains('\u{FFFD}') || text.contains(|c: char| c.is_control() && c != '\t') {
        "it is binary, and neither gzip nor zstd".into()
    } else if ["[error]", ":error]", "[notice]", ":notice]", "[warn]"]
        .iter()
        .any(|mark| text.contains(mark))
    {
        "it looks like a server's error log".into()
    } else {
        format!("line {} is `{text:.200}`", sample.line)
    }
}
