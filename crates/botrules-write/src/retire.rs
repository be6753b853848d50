//! A web server's whole configuration for a host that is shut down.

use botrules::{named_enum, registry};

use crate::Server;
use crate::generate::TRAINING_GROUP;

named_enum! {
    /// What shutting down a host is to achieve. The two set-ups conflict.
    Goal {
        /// Leave the search index: crawlers must be let in, to see that the pages are gone.
        Deindex = "deindex",
        /// Shed the crawlers' load: robots.txt must close everything.
        Unload = "unload",
    }
}

/// Configuration that serves the robots.txt for `goal`, and a small 410 for all else.
///
/// It leaves `/.well-known/acme-challenge/` alone, or the certificate would lapse, and crawlers see
/// nothing but errors.
/// The error is plain text, and no header of the site's is dropped.
pub fn retirement_config(goal: Goal, server: Server) -> String {
    let robots = match goal {
        Goal::Deindex => "User-agent: *\nDisallow:\n".to_owned(),
        Goal::Unload => {
            let ignoring = registry::crawlers()
                .iter()
                .filter(|c| c.ignores_star() && c.token() != TRAINING_GROUP);
            let names: String = ignoring.map(|c| format!("User-agent: {}\n", c.token())).collect();
            format!("User-agent: *\nDisallow: /\n\n{names}Disallow: /\n")
        }
    };
    let escaped = robots.replace('\n', r"\n");
    match server {
        Server::Nginx => format!(
            r#"# In the host's `server` block, in place of its `location`, `return` and `error_page` lines.
# Keep its `add_header` lines; this adds none, which would cancel those that it inherits.
types {{ }}
default_type text/plain;
location = /robots.txt {{ return 200 "{escaped}"; }}
# The certificate must still be renewed. If you have a `location` for that, keep it in place of this one.
location ^~ /.well-known/acme-challenge/ {{ }}
location / {{ return 410 "Gone\n"; }}
"#
        ),
        // An error document is Apache's only way to serve a text without a file.
        Server::Apache => format!(
            r#"# In the host's <VirtualHost>, in place of its redirects and rewrites. Keep its TLS and `Header` lines.
# It needs mod_alias and mod_headers.
Header always set Content-Type "text/plain"
Header always set X-Content-Type-Options nosniff
Header always set Content-Security-Policy "default-src 'none'"
ErrorDocument 200 "{escaped}"
ErrorDocument 410 "Gone\n"
RedirectMatch 200 "^/robots[.]txt$"
# The certificate must still be renewed, so keep what serves this path.
RedirectMatch 410 "^(?!/[.]well-known/acme-challenge/)"
"#
        ),
        Server::Caddy => format!(
            r#"# In the host's block, in place of what serves or redirects. Keep its `tls`, `root` and `header` lines.
header Content-Type text/plain
header X-Content-Type-Options nosniff
header Content-Security-Policy "default-src 'none'"
respond /robots.txt "{robots}" 200
# The certificate must still be renewed, by Caddy or by a client that puts files there.
file_server /.well-known/acme-challenge/*
@gone not path /robots.txt /.well-known/acme-challenge/*
respond @gone "Gone" 410
"#
        ),
    }
}
