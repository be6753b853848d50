//! Rules for web servers, which bind the crawlers that robots.txt only asks.

use botrules::{Robots, named_enum, registry};
use botrules_reason::{ANY_OTHER, Audience, Openness, overview};

named_enum! {
    /// A web server whose configuration can be written.
    Server {
        /// nginx.
        Nginx = "nginx",
        /// Apache httpd 2.4.
        Apache = "apache",
        /// Caddy 2.
        Caddy = "caddy",
    }
}

/// A name counts only whole, and not in a URL or a mail address.
const BEFORE: &str = r"(^|[^a-z0-9_./@=-])";
const AFTER: &str = r"([^a-z0-9_@-]|$)";
/// nginx reads at most 4,096 bytes as one parameter, and Apache's expressions have a limit too.
const NAMES_PER_LINE: usize = 8;
const NAME_LIMIT: usize = 100;

/// Configuration that answers 403 to each crawler, by its User-Agent, to which `robots` provably
/// closes the whole site. `None` if there is no such crawler.
///
/// `/robots.txt` stays reachable, and tokens that no request carries are left out.
pub fn refuse_closed_crawlers(robots: &Robots, server: Server) -> Option<String> {
    let standings = overview(robots, &Audience::everyone());
    let closed = standings.iter().filter(|s| s.access == Openness::Closed && s.agent != ANY_OTHER);
    let names = closed.flat_map(|standing| match registry::find(&standing.agent) {
        Some(crawler) if crawler.sends_token() => [&[crawler.token()], crawler.aliases()].concat(),
        Some(_) => Vec::new(),
        None => Vec::from_iter(Some(&*standing.agent).filter(|name| is_crawler_name(name))),
    });
    let names: Vec<_> = names.map(|name| name.replace('.', "[.]")).collect();
    let lists: Vec<_> = names.chunks(NAMES_PER_LINE).map(|names| names.join("|")).collect();
    let rules = match server {
        _ if lists.is_empty() => return None,
        Server::Nginx => nginx(&lists),
        Server::Apache => apache(&lists),
        Server::Caddy => caddy(&lists),
    };
    Some(format!(
        "# Refuses the crawlers to which robots.txt closes the site, by their User-Agent.\n{rules}"
    ))
}

/// Old block lists name `Mozilla` or `Windows`, which would lock people out; and only these
/// characters are inert in every server's syntax.
fn is_crawler_name(name: &str) -> bool {
    let is_inert = |c: char| c.is_ascii_alphanumeric() || " -_.".contains(c);
    (3..=NAME_LIMIT).contains(&name.len())
        && name.chars().all(is_inert)
        && !botrules::engine::is_browser_word(name)
}

/// Some crawlers say whom they are "like".
fn pcre(list: &str) -> String {
    format!("{BEFORE}(?<!like )({list}){AFTER}")
}

/// It tests the request as sent, since a content system rewrites `/robots.txt` to its own script.
fn nginx(lists: &[String]) -> String {
    let test = |list: &String| {
        format!("if ($http_user_agent ~* \"{}\") {{ set $botrules_refused 1; }}\n", pcre(list))
    };
    format!(
        r#"# Include it in the site's `server` block, before other `rewrite` and `return` lines.
set $botrules_refused 0;
{}if ($request_uri ~ "^/robots[.]txt([?]|$)") {{ set $botrules_refused 0; }}
if ($botrules_refused) {{ return 403; }}
"#,
        String::from_iter(lists.iter().map(test))
    )
}

/// `<If>` is merged last, so no `<Directory>` or `<Location>` of the site undoes it.
fn apache(lists: &[String]) -> String {
    let section = |list: &String| {
        format!(
            "<If \"%{{HTTP_USER_AGENT}} =~ m#{}#i && %{{THE_REQUEST}} !~ m#^[A-Z]+ /robots[.]txt[? ]#\">\n    Require all denied\n</If>\n",
            pcre(list)
        )
    };
    format!(
        "# Put it in the site's <VirtualHost>, or in .htaccess.\n{}",
        String::from_iter(lists.iter().map(section))
    )
}

/// Go's expressions cannot look behind, and `handle` is ordered before `respond` and `reverse_proxy`.
fn caddy(lists: &[String]) -> String {
    let names = lists.join("|");
    format!(
        r#"# Put it at the top of the site's block in the Caddyfile.
@botrules_refused {{
	header_regexp User-Agent "(?i){BEFORE}({names}){AFTER}"
	not header_regexp User-Agent "(?i)like ({names})"
	not vars {{http.request.orig_uri.path}} /robots.txt
}}
handle @botrules_refused {{
	respond 403
}}
"#
    )
}
