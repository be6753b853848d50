//! The real files of the reference data, with their queries.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs, io};

/// A robots.txt and what it is asked.
pub struct Site {
    /// The file.
    pub bytes: Vec<u8>,
    /// The file as UTF-8, for a peer that takes nothing else.
    pub text: String,
    /// The questions.
    pub queries: Vec<Query>,
}

/// One question to a file.
pub struct Query {
    /// A bare token.
    pub agent: String,
    /// Path and query.
    pub path: String,
    /// The verdict of Google's parser, where it is known.
    pub is_allowed: Option<bool>,
}

impl Site {
    /// A file with its questions.
    pub fn new(bytes: Vec<u8>, queries: Vec<Query>) -> Self {
        Site { text: String::from_utf8_lossy(&bytes).into_owned(), bytes, queries }
    }
}

/// Reads `sites/` and `sites-verdicts.tsv` in the folder that `BOTRULES_DATA` names.
pub fn load() -> io::Result<Vec<Site>> {
    let data: PathBuf = env::var_os("BOTRULES_DATA")
        .ok_or_else(|| io::Error::other("set BOTRULES_DATA to the reference data's folder"))?
        .into();
    let table = fs::read_to_string(data.join("sites-verdicts.tsv"))?;
    let mut queries = BTreeMap::<_, Vec<_>>::new();
    for row in table.lines().skip(1) {
        let [file, agent, url, verdict, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(io::Error::other(format!("not five columns: {row}")));
        };
        queries.entry(file).or_default().push(Query {
            agent: agent.to_owned(),
            path: url.trim_start_matches("https://example.com").to_owned(),
            is_allowed: Some(verdict == "allow"),
        });
    }
    let site = |(file, queries)| Ok(Site::new(fs::read(data.join("sites").join(file))?, queries));
    queries.into_iter().map(site).collect()
}
