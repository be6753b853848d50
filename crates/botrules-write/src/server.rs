//! Rules for web servers, which bind the crawlers that robots.txt only asks.

use botrules::{Robots, named_enum};

use botrules_report::{Text, text};

use crate::refusable::Names;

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

/// Configuration that answers 403 to each crawler, by its User-Agent, to which `robots` provably
/// closes the whole site. `None` if there is no such crawler.
///
/// `/robots.txt` stays reachable. Tokens that no request carries are left out, and so are names that
/// people's browsers and apps send too.
pub fn refuse_closed_crawlers(robots: &Robots, server: Server) -> Option<String> {
    let found = Names::in_file(robots);
    let names: Vec<_> = found.refused.iter().map(|name| name.replace('.', "[.]")).collect();
    let lists: Vec<_> = names.chunks(NAMES_PER_LINE).map(|names| names.join("|")).collect();
    let rules = match server {
        _ if lists.is_empty() => return None,
        Server::Nginx => nginx(&lists),
        Server::Apache => apache(&lists),
        Server::Caddy => caddy(&lists),
    };
    let remarks = String::from_iter(found.remarks().map(|remark| format!("# {remark}\n")));
    Some(format!(
        "# Refuses the crawlers to which robots.txt closes the site, by their User-Agent.\n{remarks}{rules}"
    ))
}

/// Why [`refuse_closed_crawlers`] leaves out some of the names to which `robots` closes the site.
#[doc(hidden)]
pub fn why_not_refused(robots: &Robots) -> Vec<Text> {
    let Names { never_sent, left_out, .. } = Names::in_file(robots);
    let reasons = [
        (!never_sent.is_empty())
            .then(|| text!("server.never-sent", agents = Text::list(never_sent, 6))),
        (!left_out.is_empty())
            .then(|| text!("server.sent-by-people", agents = Text::list(left_out, 6))),
    ];
    reasons.into_iter().flatten().collect()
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
