//! What a survey keeps of a file.

use std::collections::BTreeSet;

use botrules::engine::Directory;
use botrules::{Form, Robots};
use botrules_reason::{Openness, Prover};
use serde::{Deserialize, Serialize};

use crate::Options;
use crate::signals::{self, Packed, Statement};

/// More keys than this, or longer ones, are prose or code.
const KEY_LIMIT: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub size: usize,
    pub is_truncated: bool,
    pub form: String,
    pub is_foreign: bool,
    /// For each agent of the options.
    pub standings: Vec<Standing>,
    pub directives: BTreeSet<String>,
    pub findings: BTreeSet<String>,
    statements: BTreeSet<Packed>,
}

/// A crawler's access, and whether the file names it, in one byte.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Standing(u8);

impl Standing {
    const ACCESSES: [Openness; 4] =
        [Openness::Open, Openness::PartlyClosed, Openness::Closed, Openness::Undecided];
    const NAMED: u8 = 4;

    fn new(access: Openness, is_named: bool) -> Self {
        let place = Self::ACCESSES.iter().position(|&own| own == access).unwrap_or(3);
        Standing(place as u8 | if is_named { Self::NAMED } else { 0 })
    }

    pub fn access(self) -> Openness {
        Self::ACCESSES[usize::from(self.0 % Self::NAMED)]
    }

    pub fn is_named(self) -> bool {
        self.0 & Self::NAMED != 0
    }
}

impl Profile {
    pub fn of(bytes: &[u8], options: &Options) -> Self {
        let (robots, mut prover) = (Robots::parse(bytes), Prover::new());
        let findings = options.lints.then(|| botrules_lint::lint(bytes, &Default::default()));
        Profile {
            size: robots.as_bytes().len(),
            is_truncated: robots.is_truncated(),
            form: robots.form().name().to_owned(),
            is_foreign: robots.is_foreign(),
            standings: standings(&robots, options, &mut prover),
            statements: signals::statements(&robots, &mut prover),
            directives: directives(&robots),
            findings: findings.iter().flatten().map(|finding| finding.code.to_owned()).collect(),
        }
    }

    pub fn statements(&self) -> impl Iterator<Item = Statement> {
        self.statements.iter().filter_map(|it| it.unpack())
    }
}

/// One proof serves all crawlers that get the same groups.
fn standings(robots: &Robots, options: &Options, prover: &mut Prover) -> Vec<Standing> {
    let mut files = Vec::<(_, Directory, Vec<Option<Openness>>)>::new();
    let mut under_one_name = |agent: &botrules::Agent| {
        let dialect = agent.dialect();
        let place = files.iter().position(|file| file.0 == dialect).unwrap_or_else(|| {
            let directory = Directory::new(robots, dialect);
            let proved = vec![None; directory.class_count()];
            files.push((dialect, directory, proved));
            files.len() - 1
        });
        let (_, directory, proved) = &mut files[place];
        let class @ (token, id) = directory.class(agent);
        let access = proved[id].get_or_insert_with(|| prover.access(&directory.rules(class)));
        (*access, id != 0 && token.unwrap_or("*") == agent.first_token())
    };
    // A site is open or closed to a crawler only if it is so under each of the crawler's names.
    let standing = |agent: &botrules::Agent| {
        let (mut access, mut is_named) = under_one_name(agent);
        for (other, is_alias_named) in agent.under_aliases().map(|alias| under_one_name(&alias)) {
            is_named |= is_alias_named;
            if other != access {
                let is_undecided = [access, other].contains(&Openness::Undecided);
                access = if is_undecided { Openness::Undecided } else { Openness::PartlyClosed };
            }
        }
        Standing::new(access, is_named)
    };
    options.agents.iter().map(standing).collect()
}

/// The keys in lower case, with the typos that crawlers accept put right.
fn directives(robots: &Robots) -> BTreeSet<String> {
    let (mut keys, is_text) = (BTreeSet::new(), robots.form() == Form::Text);
    let mut last = &b""[..];
    for record in robots.lines().filter_map(|line| line.record()) {
        let (known, written) = (record.key().name(), record.written_key());
        if std::mem::replace(&mut last, written) == written {
            continue;
        }
        let is_word = || written.iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b'-');
        let has_colon = || robots.as_bytes().get(record.key_span().end) == Some(&b':');
        let is_url = || record.value().starts_with(b"//");
        let has_room = written.len() <= KEY_LIMIT && keys.len() < KEY_LIMIT;
        if known.is_some() || is_text && has_room && is_word() && has_colon() && !is_url() {
            let key = known.map_or(written, str::as_bytes);
            keys.insert(String::from_utf8_lossy(key).to_ascii_lowercase());
        }
    }
    keys
}
