//! The signals in a site's robots.txt that are about uses of its content.

use std::collections::{BTreeMap, BTreeSet};

use botrules::access::{Access, Ruling, Why};
use botrules::uses::{Maturity, Position, RobotsSignals, Signal, Signals, Use};
use botrules::{Agent, Robots};
use botrules_reason::{ANY_OTHER, Openness, Prover};
use serde::{Deserialize, Serialize};

/// That a signal takes a position on a use, for at least some URLs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Statement {
    signal: Signal,
    r#use: Use,
    says: Position,
}

/// A [`Statement`] as the temporary file holds it: by the places of its variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Packed([u8; 3]);

impl Packed {
    pub fn unpack(self) -> Option<Statement> {
        let [signal, of, says] = self.0.map(usize::from);
        let (signal, says) = (*Signal::ALL.get(signal)?, *Position::ALL.get(says)?);
        Some(Statement { signal, r#use: *Use::ALL.get(of)?, says })
    }
}

/// What the file states to a crawler that it does not name.
pub(crate) fn statements(robots: &Robots, prover: &mut Prover) -> BTreeSet<Packed> {
    let ruling = Ruling::new(Access::Rules(robots), Why::Fetched);
    let site = RobotsSignals::new(&ruling, &Agent::token(ANY_OTHER), Signals::default());
    let mut found = BTreeSet::new();
    let mut add = |signal: Signal, uses: &[Use], says: Position| {
        found.extend(uses.iter().map(|&of| Packed([signal as u8, of as u8, says as u8])));
    };
    for evidence in site.stated().filter(|it| it.counts()) {
        evidence.signal().into_iter().for_each(|it| add(it, evidence.uses(), evidence.says()));
    }
    for (rules, signals) in site.named() {
        let closes = match prover.access(rules) {
            Openness::Open => None,
            Openness::Undecided => Some(Position::Unknown),
            _ => Some(Position::Reserved),
        };
        closes.into_iter().for_each(|says| signals.iter().for_each(|it| add(it, it.uses(), says)));
        let mut all = rules.groups().flat_map(|group| group.rules());
        if signals.contains(Signal::TrainingGroup)
            && all.any(|it| it.is_allow() && !it.pattern().is_empty())
        {
            add(Signal::TrainingGroup, Signal::TrainingGroup.uses(), Position::Permitted);
        }
    }
    found
}

/// How many sites speak about one use through one signal. A site may do so for some URLs only, and
/// so both reserve and permit.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SignalShare {
    /// The signal.
    pub signal: Signal,
    /// What stands behind it.
    pub maturity: Maturity,
    /// The use.
    pub r#use: Use,
    /// Those that reserve it.
    pub reserved: u64,
    /// Those that permit it.
    pub permitted: u64,
    /// Those whose signal cannot be read, or points to a licence.
    pub unknown: u64,
}

#[derive(Default)]
pub(crate) struct Shares(BTreeMap<(Use, Signal), SignalShare>);

impl Shares {
    pub fn add(&mut self, Statement { signal, r#use, says }: Statement) {
        let maturity = signal.maturity();
        let none = SignalShare { signal, maturity, r#use, reserved: 0, permitted: 0, unknown: 0 };
        let share = self.0.entry((r#use, signal)).or_insert(none);
        *match says {
            Position::Reserved => &mut share.reserved,
            Position::Permitted => &mut share.permitted,
            _ => &mut share.unknown,
        } += 1;
    }

    pub fn into_list(self) -> Vec<SignalShare> {
        self.0.into_values().collect()
    }
}
