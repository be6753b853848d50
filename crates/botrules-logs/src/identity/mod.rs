//! Whether a request came from the crawler that it names.

mod dns;
mod ranges;

use std::net::IpAddr;

use botrules::registry::{self, Crawler, Purpose};

pub use self::dns::Dns;
pub use self::ranges::{AddressList, Ranges, download_list, list_sources};
use crate::format::{Request, address};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Identity {
    Verified,
    Spoofed,
    Unverified,
}

/// The client: the last address that no trusted proxy has. `None` where that is not known.
pub(crate) fn client(request: &Request<'_>, trusted: &[crate::AddressRange]) -> Option<IpAddr> {
    let is_trusted = |address: &IpAddr| trusted.iter().any(|net| net.contains(address));
    // What stands further left, the client may have made up.
    let forwarded =
        request.forwarded.rsplit(|&byte| byte == b',').map(|part| address(part.trim_ascii()));
    [request.peer].into_iter().chain(forwarded).find(|hop| !hop.as_ref().is_some_and(is_trusted))?
}

/// Whether only DNS can still vouch for `address`.
pub(crate) fn needs_dns(crawler: &Crawler, address: IpAddr, ranges: &Ranges) -> bool {
    crawler.has_reverse_dns_for(address) && ranges.judge(crawler, address) != Identity::Verified
}

pub(crate) fn judge(
    crawler: &Crawler,
    address: IpAddr,
    ranges: &Ranges,
    dns: Option<&Dns>,
) -> Identity {
    let identity = match (ranges.judge(crawler, address), dns) {
        // No operator sends a token that only controls training.
        _ if !crawler.sends_token() && crawler.purpose() == Purpose::AiTraining => {
            Identity::Spoofed
        }
        (Identity::Verified, _) => Identity::Verified,
        (_, Some(dns)) if crawler.has_reverse_dns_for(address) => dns.judge(crawler, address),
        (identity, _) => identity,
    };
    // Operators move crawlers between their lists, so any of theirs clears a request. It does not
    // verify it, since some lists hold addresses that customers share.
    let is_cleared = || {
        ranges.is_operators(crawler, address)
            || dns.is_some_and(|dns| dns.is_operators(crawler, address))
    };
    if identity == Identity::Spoofed && is_cleared() { Identity::Unverified } else { identity }
}

/// The crawlers of the same operator, this one among them.
fn siblings(crawler: &Crawler) -> impl Iterator<Item = &'static Crawler> {
    registry::crawlers().iter().filter(|other| other.operator() == crawler.operator())
}
