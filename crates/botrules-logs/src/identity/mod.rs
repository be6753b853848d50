//! Whether a request came from the crawler that it names.

mod dns;
mod ranges;

use std::net::IpAddr;

use botrules::registry::Crawler;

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
    if trusted.is_empty() {
        return request.peer;
    }
    let is_trusted = |address: &IpAddr| trusted.iter().any(|net| net.contains(address));
    // What stands further left, the client may have made up.
    let forwarded =
        request.forwarded.rsplit(|&byte| byte == b',').map(|part| address(part.trim_ascii()));
    [request.peer].into_iter().chain(forwarded).find(|hop| !hop.as_ref().is_some_and(is_trusted))?
}

/// Whether only DNS can still vouch for `address`.
pub(crate) fn needs_dns(crawler: &Crawler, address: IpAddr, ranges: &Ranges) -> bool {
    !crawler.reverse_dns().is_empty() && ranges.judge(crawler, address) != Identity::Verified
}

pub(crate) fn judge(
    crawler: &Crawler,
    address: IpAddr,
    ranges: &Ranges,
    dns: Option<&Dns>,
) -> Identity {
    match (ranges.judge(crawler, address), dns) {
        (Identity::Verified, _) => Identity::Verified,
        (_, Some(dns)) if !crawler.reverse_dns().is_empty() => dns.judge(crawler, address),
        (identity, _) => identity,
    }
}
