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
RedirectMatch 410 "^"
"#
        ),
        Server::Caddy => format!(
            r#"# In the host's block, in place of what serves or redirects. Keep its `tls` and `header` lines.
header Content-Type text/plain
header X-Content-Type-Options nosniff
header Content-Security-Policy "default-src 'none'"
respond /robots.txt "{robots}" 200
respond "Gone" 410
"#
        ),
    }
}
