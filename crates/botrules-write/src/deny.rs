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

const BEHIND_A_PROXY: &str = "# Behind a CDN or proxy, nginx needs `set_real_ip_from` and `real_ip_header` to see the client.\n";

/// As [`deny_list`] for nginx, in a form that no `location` undoes. It goes into the `http` block,
/// and sets `$botrules_denied` for one line in each `server` block.
pub fn geo_deny_list(addresses: impl IntoIterator<Item = IpAddr>) -> String {
    let addresses = std::collections::BTreeSet::from_iter(addresses);
    format!(
        "# Include it in the `http` block, and put this line first in each `server` block:\n\
         #     if ($botrules_denied) {{ return 403; }}\n\
         {BEHIND_A_PROXY}geo $botrules_denied {{\n    default 0;\n{}}}\n",
        String::from_iter(addresses.iter().map(|address| format!("    {address} 1;\n")))
    )
}

/// Configuration that refuses `addresses`, and nobody else.
pub fn deny_list(addresses: impl IntoIterator<Item = IpAddr>, gatekeeper: Gatekeeper) -> String {
    let addresses = std::collections::BTreeSet::from_iter(addresses);
    let lines = |line: fn(&IpAddr) -> String| String::from_iter(addresses.iter().map(line));
    match gatekeeper {
        Gatekeeper::Nginx => format!(
            "# Include it in a `server` block. It lapses in a `location` that has an `allow`, `deny` or\n\
             # `return` of its own; the list of `botrules logs --deny-list nginx --geo` holds there too.\n\
             {BEHIND_A_PROXY}{}",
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
