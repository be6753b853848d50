//! Lists of addresses to refuse.

use std::net::IpAddr;

botrules::named_enum! {
    /// A program that can refuse addresses.
    Gatekeeper {
        /// nginx.
        Nginx = "nginx",
        /// Apache httpd 2.4.
        Apache = "apache",
        /// The Linux firewall.
        Nftables = "nftables",
    }
}

/// Configuration that refuses `addresses`, and nobody else.
pub fn deny_list(addresses: impl IntoIterator<Item = IpAddr>, gatekeeper: Gatekeeper) -> String {
    let addresses = std::collections::BTreeSet::from_iter(addresses);
    let lines = |line: fn(&IpAddr) -> String| String::from_iter(addresses.iter().map(line));
    match gatekeeper {
        Gatekeeper::Nginx => format!(
            "# Include it in a `server` block.\n{}",
            lines(|address| format!("deny {address};\n"))
        ),
        // Joined with `And`, it grants nothing that the site's own rules refuse.
        Gatekeeper::Apache => format!(
            "# Put it in the site's <VirtualHost>.\n<Location />\n    AuthMerging And\n    <RequireAll>\n        Require all granted\n{}    </RequireAll>\n</Location>\n",
            lines(|address| format!("        Require not ip {address}\n"))
        ),
        Gatekeeper::Nftables => format!(
            "# Load it with `nft -f`. It closes only the web's ports, and replaces the last list.
add table inet botrules
delete table inet botrules
table inet botrules {{
    set denied4 {{ type ipv4_addr; }}
    set denied6 {{ type ipv6_addr; }}
    chain input {{
        type filter hook input priority 0;
        meta l4proto {{ tcp, udp }} th dport {{ 80, 443 }} ip saddr @denied4 drop
        meta l4proto {{ tcp, udp }} th dport {{ 80, 443 }} ip6 saddr @denied6 drop
    }}
}}
{}",
            lines(|address| format!(
                "add element inet botrules denied{} {{ {address} }}\n",
                if address.is_ipv4() { 4 } else { 6 }
            ))
        ),
    }
}
