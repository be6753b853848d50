//! The small syntaxes in which attributes and headers name URLs.

use crate::role::Role;

/// What a `<link>` or a `Link` header leads to. `get` gives a parameter's value in lower case.
pub(super) fn role_of_link(get: impl Fn(&'static str) -> String) -> Option<Role> {
    get("rel").split_whitespace().find_map(|relation| match relation {
        "stylesheet" => Some(Role::Style),
        "modulepreload" => Some(Role::Script),
        "icon" | "apple-touch-icon" | "apple-touch-icon-precomposed" => Some(Role::Image),
        "preload" => match &*get("as") {
            "style" => Some(Role::Style),
            "script" | "worker" => Some(Role::Script),
            "font" => Some(Role::Font),
            "image" => Some(Role::Image),
            "fetch" | "json" => Some(Role::Data),
            "audio" | "video" | "track" => Some(Role::Media),
            _ => None,
        },
        "manifest" | "prefetch" | "mask-icon" => Some(Role::Optional),
        "image_src" => Some(Role::Preview),
        "canonical" => Some(Role::Canonical),
        "next" | "prev" | "amphtml" => Some(Role::Link),
        // A version in another language, or for phones.
        "alternate" if !(get("hreflang") + &get("media")).is_empty() => {
            (!get("rel").contains("stylesheet")).then_some(Role::Link)
        }
        _ => None,
    })
}

/// The URLs of a `Link` header.
pub(super) fn in_link_header(value: &str) -> impl Iterator<Item = (String, Role)> {
    let links = value.split('<').filter_map(|link| link.split_once('>'));
    links.filter_map(|(url, parameters)| {
        let get = |name: &str| {
            let mut parameters = parameters.split(';').filter_map(|it| it.split_once('='));
            let found = parameters.find(|(own, _)| own.trim().eq_ignore_ascii_case(name));
            found.map_or("", |(_, value)| value.trim_matches([' ', '"', ','])).to_ascii_lowercase()
        };
        Some((url.to_owned(), role_of_link(get)?))
    })
}

/// The URL of a refresh such as `0; url=/new`, and whether the refresh is at once.
pub(super) fn in_refresh(content: &str) -> Option<(String, bool)> {
    let content = content.trim();
    let (seconds, rest) =
        content.split_at(content.find(|c: char| !c.is_ascii_digit() && c != '.')?);
    let rest = rest.trim_start_matches([' ', '\t', ';', ',']);
    let is_key = |(key, _): &(&str, &str)| key.trim().eq_ignore_ascii_case("url");
    let url = rest.split_once('=').filter(is_key).map_or(rest, |(_, url)| url.trim_start());
    let url = match url.chars().next().filter(|c| matches!(c, '"' | '\'')) {
        Some(quote) => url[1..].split(quote).next()?,
        None => url,
    };
    let is_instant = seconds.split('.').next()?.bytes().all(|digit| digit == b'0');
    (!seconds.is_empty() && !url.is_empty()).then(|| (url.to_owned(), is_instant))
}

/// The URLs of a `srcset`, which may have commas of their own.
pub(super) fn in_srcset(srcset: &str) -> Vec<String> {
    let (mut urls, mut rest) = (Vec::new(), srcset);
    loop {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        if rest.is_empty() {
            return urls;
        }
        let (url, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        urls.push(url.trim_end_matches(',').to_owned());
        rest = if url.ends_with(',') {
            after
        } else {
            after.split_once(',').map_or("", |(_, next)| next)
        };
    }
}

/// The URLs in the `import` statements of a module. A bare name is for an import map to resolve.
pub(super) fn in_imports(script: &str) -> impl Iterator<Item = &str> {
    let statements = script.split([';', '\n']).map(str::trim_start);
    let imports = statements.filter(|it| it.starts_with("import") || it.starts_with("} from"));
    let urls = imports.filter_map(|statement| statement.split(['"', '\'']).nth(1));
    urls.filter(|url| url.starts_with(['/', '.']) || url.starts_with("http"))
}
