//! Tells addresses on the internet from those that only this machine or its network can reach.

use std::net::{IpAddr, Ipv4Addr};

/// Whether only this machine or its network can reach `address`.
pub fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(v4) => match v4.octets() {
            // This network, carrier-grade NAT, protocol assignments, benchmarks, multicast and beyond.
            [0, ..] | [100, 64..128, ..] | [192, 0, 0, _] | [198, 18..20, ..] | [224..=255, ..] => {
                true
            }
            _ => v4.is_loopback() || v4.is_private() || v4.is_link_local(),
        },
        IpAddr::V6(v6) => match v6.segments() {
            // NAT64 and 6to4 lead to the IPv4 address that they hold.
            [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
                is_private(Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)).into())
            }
            [first, ..] => !(0x2000..0x4000).contains(&first),
        },
    }
}
