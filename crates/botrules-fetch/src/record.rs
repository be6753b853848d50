//! What is known of an origin, and its form in a store.
//!
//! Format 1 is a line `botrules-cache 1 CRC`, a line of JSON, and the last good file. The CRC-32,
//! in hex, covers all after its line.

use std::io;
use std::time::{Duration, SystemTime};

use botrules::access::{Answer, Outcome, State};
use botrules::{Origin, Robots};
use serde::{Deserialize, Serialize};

use crate::{Failure, Fetched};

const START: &str = "botrules-cache 1 ";

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub state: State,
    pub last: LastFetch,
    /// Whether there may be a good copy that a store failed to give.
    pub may_lack_copy: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LastFetch {
    pub status: Option<u16>,
    /// Only after a redirect.
    pub final_url: Option<Box<str>>,
    pub failure: Option<Box<str>>,
}

#[derive(Serialize, Deserialize)]
struct Head {
    origin: String,
    history: Vec<Fetch>,
    may_lack_copy: bool,
    #[serde(flatten)]
    last: LastFetch,
}

#[derive(Serialize, Deserialize)]
struct Fetch {
    /// Milliseconds since 1970.
    at: u64,
    outcome: Kind,
    /// Seconds.
    holds_for: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    File,
    Unavailable,
    Forbidden,
    Unreachable,
    SiteDown,
}

impl Record {
    /// `old` after a further fetch.
    pub fn after(
        old: Option<Record>,
        fetched: &Fetched,
        now: SystemTime,
        has_store_failed: bool,
    ) -> Self {
        let may_lack_copy = fetched.outcome().is_failure()
            && old.as_ref().map_or(has_store_failed, |old| old.may_lack_copy);
        let state = match old {
            Some(Record { mut state, .. }) => {
                state.update(fetched.answer(), now);
                state
            }
            None => State::new(fetched.answer(), now),
        };
        let last = LastFetch {
            status: fetched.status(),
            final_url: (fetched.final_url() != fetched.url()).then(|| fetched.final_url().into()),
            failure: fetched.failure().map(Failure::to_string).map(Into::into),
        };
        Record { state, last, may_lack_copy }
    }

    /// The later of two records, with the other's last good copy if it has none itself.
    pub fn merged_with(self, other: Record) -> Self {
        let (mut earlier, later) =
            if self.fetched_at() < other.fetched_at() { (self, other) } else { (other, self) };
        let lacks_copy =
            |record: &Record| record.state.history().all(|(answer, _)| answer.outcome.is_failure());
        if !lacks_copy(&later) || lacks_copy(&earlier) {
            return later;
        }
        let since = earlier.fetched_at();
        for (answer, at) in later.state.history().filter(|&(_, at)| at > since) {
            earlier.state.update(answer.clone(), at);
        }
        Record { last: later.last, ..earlier }
    }

    pub fn fetched_at(&self) -> SystemTime {
        self.state.history().last().map_or(SystemTime::UNIX_EPOCH, |(_, at)| at)
    }

    pub fn encode(&self, origin: &Origin) -> io::Result<Vec<u8>> {
        let history = self.state.history().map(|(answer, at)| Fetch {
            at: at.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64),
            outcome: match answer.outcome {
                Outcome::File(_) => Kind::File,
                Outcome::Unavailable => Kind::Unavailable,
                Outcome::Forbidden => Kind::Forbidden,
                Outcome::SiteDown => Kind::SiteDown,
                _ => Kind::Unreachable,
            },
            holds_for: answer.holds_for.map(|time| time.as_secs()),
        });
        let mut content = serde_json::to_vec(&Head {
            origin: origin.to_string(),
            history: history.collect(),
            may_lack_copy: self.may_lack_copy,
            last: self.last.clone(),
        })?;
        content.push(b'\n');
        if let Some(robots) = self.state.last_good_file() {
            content.extend(&*botrules::engine::source(robots));
        }
        Ok([format!("{START}{:08x}\n", crc32fast::hash(&content)).into_bytes(), content].concat())
    }

    pub fn decode(bytes: &[u8], origin: &Origin) -> io::Result<Self> {
        let corrupt = || io::Error::new(io::ErrorKind::InvalidData, "the stored record is corrupt");
        let (sum, content) =
            bytes.strip_prefix(START.as_bytes()).and_then(first_line).ok_or_else(corrupt)?;
        if sum != format!("{:08x}", crc32fast::hash(content)).as_bytes() {
            return Err(corrupt());
        }
        let (head, file) = first_line(content).ok_or_else(corrupt)?;
        let head = serde_json::from_slice::<Head>(head).ok();
        let head = head.filter(|head| head.origin == origin.to_string()).ok_or_else(corrupt)?;
        let mut state = None::<State>;
        for fetch in head.history {
            let outcome = match fetch.outcome {
                Kind::File => Outcome::File(Robots::parse(file)),
                Kind::Unavailable => Outcome::Unavailable,
                Kind::Forbidden => Outcome::Forbidden,
                Kind::Unreachable => Outcome::Unreachable,
                Kind::SiteDown => Outcome::SiteDown,
            };
            let answer = Answer::new(outcome, fetch.holds_for.map(Duration::from_secs));
            let at = SystemTime::UNIX_EPOCH
                .checked_add(Duration::from_millis(fetch.at))
                .ok_or_else(corrupt)?;
            match &mut state {
                Some(state) => state.update(answer, at),
                None => state = Some(State::new(answer, at)),
            }
        }
        Ok(Record {
            state: state.ok_or_else(corrupt)?,
            last: head.last,
            may_lack_copy: head.may_lack_copy,
        })
    }
}

fn first_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    Some((&bytes[..end], &bytes[end + 1..]))
}
