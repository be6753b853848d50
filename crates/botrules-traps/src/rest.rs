//! What the rules leave open, and why.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::standing::{Doubt, Kept, Standing};
use crate::{Trap, Visit};

/// Some requests that no rule closes.
#[derive(Clone, Copy, Debug)]
pub struct LeftOpen<'a> {
    /// What they are, and why they have no rule.
    pub reason: Reason<'a>,
    /// How many.
    pub requests: u64,
    /// One of their URLs.
    pub example: &'a str,
}

/// Why some requests have no rule.
#[derive(Clone, Copy, Debug)]
pub enum Reason<'a> {
    /// They are in this trap, but something stands in the way.
    Trap(Trap, Obstacle<'a>),
    /// They may not be waste.
    Doubt(Doubt),
}

/// Why a trap stays open.
#[derive(Clone, Copy, Debug)]
pub enum Obstacle<'a> {
    /// A rule would close this URL.
    Kept(Kept, &'a str),
    /// Its URLs are redirected for good, or gone, which crawlers must see.
    Answered,
    /// A safe rule does not fit within the limit of lines.
    NoLineLeft,
    /// No short rule closes enough of it.
    NoRule,
}

/// The requests of one standing.
struct Sum<'v, 'a> {
    requests: u64,
    /// Those that speak for a rule.
    worth: u64,
    busiest: &'v Visit<'a>,
}

/// Each trap and each doubt with at least twice the `least` requests of a rule, traps first.
pub(crate) fn left_open<'a>(
    visits: &[Visit<'a>],
    standings: &[Standing],
    closed_by: &[Option<u8>],
    least: u64,
    obstacle: impl Fn(Trap) -> Obstacle<'a>,
) -> Vec<LeftOpen<'a>> {
    let mut sums = BTreeMap::new();
    for ((visit, standing), rule) in visits.iter().zip(standings).zip(closed_by) {
        if rule.is_none() && visit.requests > 0 {
            let sum =
                sums.entry(*standing).or_insert(Sum { requests: 0, worth: 0, busiest: visit });
            sum.requests += u64::from(visit.requests);
            sum.worth += visit.worth();
            sum.busiest =
                std::cmp::min_by_key(sum.busiest, visit, |it| (Reverse(it.requests), it.target));
        }
    }
    let sums = sums.into_iter().filter(|(_, sum)| sum.requests >= 2 * least);
    let mut left =
        Vec::from_iter(sums.filter_map(|(standing, Sum { requests, worth, busiest })| {
            let reason = match standing {
                Standing::Waste(trap) if worth * 2 < requests => {
                    Reason::Trap(trap, Obstacle::Answered)
                }
                Standing::Waste(trap) => Reason::Trap(trap, obstacle(trap)),
                Standing::Doubtful(doubt) => Reason::Doubt(doubt),
                Standing::Kept(Kept::OnlyWay) => Reason::Doubt(Doubt::OnlyWay),
                Standing::Kept(_) => return None,
            };
            Some(LeftOpen { reason, requests, example: busiest.target })
        }));
    left.sort_by_key(|left| (matches!(left.reason, Reason::Doubt(_)), Reverse(left.requests)));
    left
}
