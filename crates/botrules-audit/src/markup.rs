//! Reads what a page names and says, without running its scripts.

use std::cell::RefCell;

use botrules::Agent;
use botrules::directives::{self, Directive, Value};
use botrules_fetch::Page;
use lol_html::html_content::Element;
use lol_html::{HtmlRewriter, Settings, element, text};
use url::Url;

use crate::{css, web_url};

/// Why a URL is of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Role {
    Start,
    /// A rule of robots.txt has its path.
    Named,
    Link,
    Canonical,
    /// The target of a permanent redirect.
    Moved,
    /// The target of a temporary one.
    TemporaryTarget,
    /// A sitemap lists it.
    Listed,
    Sitemap,
    Style,
    Script,
    Font,
    Image,
    /// The image of a link preview.
    Preview,
    /// A style sheet, script, font or image of a page that is not to be indexed.
    NoindexResource,
}

impl Role {
    /// What a browser loads in order to show a page.
    pub const RESOURCES: [Role; 4] = [Role::Style, Role::Script, Role::Font, Role::Image];
}

#[derive(Default)]
pub(crate) struct Document {
    pub references: Vec<(Url, Role)>,
    pub is_noindex: bool,
    pub is_listing: bool,
    pub has_policy: bool,
}

#[derive(Default)]
struct Collector {
    document: Document,
    references: Vec<(String, Role)>,
    base: Option<String>,
    title: String,
    style: String,
}

pub(crate) fn is_html(page: &Page) -> bool {
    page.headers("content-type")
        .next()
        .is_none_or(|kind| kind.to_ascii_lowercase().contains("html"))
}

/// What the headers say, and the body too if it is HTML.
pub(crate) fn read(page: &Page, url: &Url, agent: &Agent) -> Document {
    let text = if is_html(page) { text_of(page) } else { String::new() };
    let collector = RefCell::new(Collector::default());
    let settings = Settings::new()
        .append_element_content_handler(element!("*", |element| {
            collector.borrow_mut().element(element, agent);
            Ok(())
        }))
        .append_element_content_handler(text!("title", |text| {
            collector.borrow_mut().title.push_str(text.as_str());
            Ok(())
        }))
        .append_element_content_handler(text!("style", |text| {
            collector.borrow_mut().style.push_str(text.as_str());
            Ok(())
        }));
    let mut parser = HtmlRewriter::new(settings, |_: &[u8]| {});
    // What was found before markup that is too broken still counts.
    let _ = parser.write(text.as_bytes()).and_then(|()| parser.end());

    let Collector { mut document, mut references, base, title, style } = collector.into_inner();
    references.extend(in_css(&style));
    let base = base.and_then(|base| web_url(Some(url), &base));
    document.references = resolve(references, base.as_ref().unwrap_or(url));
    document.references.extend(
        page.headers("link")
            .flat_map(canonical_in_header)
            .filter_map(|to| Some((web_url(Some(url), to)?, Role::Canonical))),
    );
    document.is_noindex |= page
        .headers("x-robots-tag")
        .any(|it| has_noindex(&directives::in_header("x-robots-tag", it), agent));
    document.has_policy |= page.headers("content-security-policy").next().is_some();
    // As nginx and Apache, Python, Tomcat, IIS and Caddy make them.
    let title = title.trim().to_lowercase();
    document.is_listing =
        ["index of /", "directory listing for "].iter().any(|start| title.starts_with(start))
            || text.contains("[To Parent Directory]")
            || title.ends_with('/') && text.contains("class=\"listing");
    document
}

pub(crate) fn read_css(page: &Page, url: &Url) -> Vec<(Url, Role)> {
    resolve(in_css(&text_of(page)).collect(), url)
}

/// The body, in the encoding that its header declares, or else a meta tag or `@charset` at its start.
pub(crate) fn text_of(page: &Page) -> String {
    let start =
        String::from_utf8_lossy(&page.body()[..page.body().len().min(1024)]).to_ascii_lowercase();
    let header = page.headers("content-type").next().unwrap_or_default().to_ascii_lowercase();
    let tags = start.split("<meta").skip(1).flat_map(|rest| rest.split('>').next());
    let mut places = [&*header].into_iter().chain(start.strip_prefix('@')).chain(tags);
    let label = places.find_map(|place| {
        let value = place.split_once("charset")?.1.trim_start_matches([' ', '=', '"', '\'']);
        value.split([' ', ';', '"', '\'', '/']).next()
    });
    botrules_input::decode_labelled(page.body(), label)
}

fn has_noindex(directives: &[Directive], agent: &Agent) -> bool {
    directives
        .iter()
        .any(|directive| *directive.value() == Value::NoIndex && directive.is_for(agent))
}

fn resolve(mut references: Vec<(String, Role)>, base: &Url) -> Vec<(Url, Role)> {
    // A mere fragment names a part of the same document.
    references.retain(|(text, _)| {
        !text.trim().is_empty() && !text.starts_with('#') && !text.starts_with("data:")
    });
    let resolved =
        references.iter().filter_map(|(text, role)| Some((web_url(Some(base), text)?, *role)));
    indexmap::IndexSet::<_>::from_iter(resolved).into_iter().collect()
}

fn in_css(css: &str) -> impl Iterator<Item = (String, Role)> + use<> {
    css::references(css).into_iter().map(|(url, is_import)| {
        let is_font = [".woff", ".ttf", ".otf", ".eot"].iter().any(|end| url.contains(end));
        (
            url,
            if is_import {
                Role::Style
            } else if is_font {
                Role::Font
            } else {
                Role::Image
            },
        )
    })
}

fn canonical_in_header(value: &str) -> impl Iterator<Item = &str> {
    let links = value.split('<').filter_map(|link| link.split_once('>'));
    links.filter(|(_, rest)| rest.to_ascii_lowercase().contains("canonical")).map(|(url, _)| url)
}

/// The URLs of a `srcset`, which may have commas of their own.
fn in_srcset(srcset: &str) -> Vec<String> {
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

impl Collector {
    fn element(&mut self, element: &Element<'_, '_>, agent: &Agent) {
        let get = |name| {
            Some(html_escape::decode_html_entities(&element.get_attribute(name)?).into_owned())
        };
        let lower = |name| get(name).unwrap_or_default().to_ascii_lowercase();
        self.references.extend(get("style").iter().flat_map(|style| in_css(style)));
        let reference = match &*element.tag_name() {
            "a" | "area" => get("href").zip(Some(Role::Link)),
            "iframe" | "frame" => get("src").zip(Some(Role::Link)),
            "script" => get("src").zip(Some(Role::Script)),
            "video" => get("poster").zip(Some(Role::Image)),
            "link" => get("href").zip(link_role(
                &lower("rel"),
                &lower("as"),
                element.has_attribute("hreflang"),
            )),
            name @ ("img" | "source") => {
                let set = in_srcset(&get("srcset").unwrap_or_default());
                self.references.extend(set.into_iter().map(|url| (url, Role::Image)));
                get("src").zip((name == "img").then_some(Role::Image))
            }
            "base" => {
                self.base = self.base.take().or_else(|| get("href"));
                None
            }
            "meta" => {
                let (name, content) = (lower("name"), get("content").unwrap_or_default());
                self.document.has_policy |= lower("http-equiv") == "content-security-policy";
                self.document.is_noindex |=
                    has_noindex(&directives::in_meta(&name, &content, agent), agent);
                let previews = [
                    "og:image",
                    "og:image:url",
                    "og:image:secure_url",
                    "twitter:image",
                    "twitter:image:src",
                ];
                let is_preview =
                    [name, lower("property")].iter().any(|name| previews.contains(&&**name));
                let refresh = content.split_once('=').filter(|_| lower("http-equiv") == "refresh");
                let refresh = refresh
                    .map(|(_, url)| (url.trim_matches([' ', '\'', '"']).to_owned(), Role::Link));
                refresh.or(is_preview.then_some((content, Role::Preview)))
            }
            _ => None,
        };
        self.references.extend(reference);
    }
}

fn link_role(relations: &str, kind: &str, has_language: bool) -> Option<Role> {
    relations.split_whitespace().find_map(|relation| match (relation, kind) {
        ("stylesheet", _) | ("preload", "style") => Some(Role::Style),
        ("modulepreload", _) | ("preload", "script") => Some(Role::Script),
        ("preload", "font") => Some(Role::Font),
        ("icon", _) | ("preload", "image") => Some(Role::Image),
        ("canonical", _) => Some(Role::Canonical),
        ("next" | "prev", _) => Some(Role::Link),
        ("alternate", _) if has_language => Some(Role::Link),
        _ => None,
    })
}
