//! Cuts a chunk into lines, reads each, and keeps account of what could not be read.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use foldhash::HashSet;

use crate::chunks::{Chunk, TITLE_LINES};
use crate::format::usual::{self, Usual};
use crate::format::{Bytes, Columns, Entry, Parts, Reader, Request};
use crate::{Options, Sample};

const SAMPLES: usize = 5;

/// A field that a request needs in order to be counted in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Field {
    Time,
    Address,
    Status,
    Size,
}

/// The account of one log.
#[derive(Clone, Default)]
pub(crate) struct Lines {
    pub parsed: u64,
    pub unparsed: u64,
    /// Headings, and the lines that their format marks as no request, or as a repeat of one.
    pub others: u64,
    pub samples: Vec<Sample>,
    pub formats: BTreeMap<&'static str, u64>,
    /// For each field that some requests lack: how many, and the line of the first.
    pub unread: BTreeMap<Field, (u64, u64)>,
    pub has_hosts: bool,
    pub has_user_agents: bool,
    pub has_referrers: bool,
}

/// The ids of the requests so far, in the formats that may write several lines for one.
#[derive(Default)]
pub(crate) struct Ids(Mutex<HashSet<u64>>);

impl Ids {
    fn is_repeat(&self, request: &Request<'_>) -> bool {
        let is_new = |id| self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(id);
        !request.id.is_none_or(is_new)
    }
}

impl Lines {
    /// The requests of `chunk`.
    pub fn read<'c>(&mut self, chunk: &'c Chunk, options: &Options, ids: &Ids) -> Vec<Request<'c>> {
        let mut requests = Vec::with_capacity(2048);
        let mut reader = Reader::new(options, &chunk.bytes, chunk.columns.clone());
        let (mut parts, mut start, mut number) = (Parts::default(), 0, chunk.first_line - 1);
        let (mut usual, mut usual_lines) = (Usual::default(), 0);
        for end in memchr::memchr_iter(b'\n', &chunk.bytes).chain([chunk.bytes.len()]) {
            let line = &chunk.bytes[std::mem::replace(&mut start, end + 1)..end];
            number += 1;
            if reader.tries_combined_first()
                && let Some(request) = usual.read(line.trim_ascii_end())
            {
                self.count(requests.push_mut(request), number);
                usual_lines += 1;
                continue;
            }
            // A log that is truncated while open starts with NULs.
            let line = &line[line.iter().take_while(|&&byte| byte == 0).count()..];
            let Some(whole) = parts.join(line) else { continue };
            let line = whole.trim_ascii();
            if line.is_empty() || line.starts_with(b"#") {
                reader.note_directive(line, options);
                continue;
            }
            let entry = match &whole {
                Bytes::Borrowed(line) => reader.read(line.trim_ascii()),
                Bytes::Owned(_) => reader.read(line).map(Entry::into_owned),
            };
            match entry {
                Some(entry) => self.take(entry, number, ids, &mut requests),
                None if number <= TITLE_LINES + 1
                    && Columns::is_heading(line, options.fields.as_ref()) => {}
                None if Columns::has_directive(line) => reader.note_directive(line, options),
                None => self.count_unparsed(line, number),
            }
        }
        if usual_lines > 0 {
            *self.formats.entry(usual::NAME).or_default() += usual_lines;
        }
        parts.unfinished().for_each(|start| self.count_unparsed(&start, number));
        requests
    }

    fn take<'c>(
        &mut self,
        entry: Entry<'c>,
        number: u64,
        ids: &Ids,
        requests: &mut Vec<Request<'c>>,
    ) {
        match entry {
            Entry::Request(format, request) if !ids.is_repeat(&request) => {
                *self.formats.entry(format).or_default() += 1;
                self.count(requests.push_mut(request), number);
            }
            Entry::Batch(all) => {
                all.into_iter().for_each(|it| self.take(it, number, ids, requests));
            }
            _ => self.others += 1,
        }
    }

    #[inline(always)]
    fn count(&mut self, request: &Request<'_>, number: u64) {
        self.parsed += 1;
        self.has_hosts |= !request.host.is_empty();
        self.has_user_agents |= !request.user_agent.is_empty();
        self.has_referrers |= !request.referrer.is_empty();
        let mut note = |field, is_unread| {
            if is_unread {
                self.unread.entry(field).or_insert((0, number)).0 += 1;
            }
        };
        note(Field::Time, request.time.is_none());
        note(Field::Address, request.peer.is_none());
        note(Field::Status, request.status.is_none());
        note(Field::Size, request.has_unreadable_size);
    }

    fn count_unparsed(&mut self, line: &[u8], number: u64) {
        self.unparsed += 1;
        if self.samples.len() < SAMPLES {
            let text = String::from_utf8_lossy(&line[..line.len().min(300)]).into();
            self.samples.push(Sample { file: String::new(), line: number, text });
        }
    }

    pub fn merge(&mut self, other: Lines) {
        self.parsed += other.parsed;
        self.unparsed += other.unparsed;
        self.others += other.others;
        self.samples.extend(other.samples);
        self.samples.sort_by_key(|sample| sample.line);
        self.samples.truncate(SAMPLES);
        for (format, count) in other.formats {
            *self.formats.entry(format).or_default() += count;
        }
        for (field, (count, line)) in other.unread {
            let own = self.unread.entry(field).or_insert((0, line));
            *own = (own.0 + count, own.1.min(line));
        }
        self.has_hosts |= other.has_hosts;
        self.has_user_agents |= other.has_user_agents;
        self.has_referrers |= other.has_referrers;
    }
}
