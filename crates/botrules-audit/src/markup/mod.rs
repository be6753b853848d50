//! Reads what a page names and says, without running its scripts.

mod css;
mod elements;
mod json;
mod links;
mod shell;

use std::cell::RefCell;

use botrules::Agent;
use botrules::directives::{self, Directive, Value};
use botrules_fetch::{Page, as_requested, is_web};
use encoding_rs::{Encoding, UTF_8};
use indexmap::IndexSet;
use lol_html::{HtmlRewriter, Settings, element, text};
use url::Url;

use self::elements::Collector;
#[cfg(feature = "render")]
pub(crate) use self::shell::measure;
use crate::role::Role;

/// A page with so many paragraphs is no empty shell, which saves most pages a second pass.
const PARAGRAPHS_OF_CONTENT: usize = 8;

/// URLs as they are written.
type References = Vec<(String, Role)>;

#[derive(Default)]
pub(crate) struct Document {
    pub references: Vec<(Url, Role)>,
    /// Where a refresh leads, and whether at once. Google takes that for a permanent redirect.
    pub refresh: Option<(Url, bool)>,
    pub is_noindex: bool,
    pub is_listing: bool,
    /// Whether it has scripts, and next to no content without them.
    pub is_shell: bool,
    pub has_policy: bool,
}

pub(crate) fn is_html(page: &Page) -> bool {
    page.headers("content-type")
        .next()
        .is_none_or(|kind| kind.to_ascii_lowercase().contains("html"))
}

/// What the headers say, and the body too if it is HTML.
pub(crate) fn read(page: &Page, url: &Url, agent: &Agent) -> Document {
    let label = label_of(page);
    let body = if is_html(page) { page.body() } else { b"" };
    let text = botrules_input::decode_labelled(body, label.as_deref());
    let mut document = read_html(&text, url, label.as_deref(), agent);
    let resolver = Resolver { base: url.clone(), encoding: UTF_8 };
    let in_headers = page.headers("link").flat_map(links::in_link_header);
    document.references.extend(resolver.all(in_headers.collect()));
    let refresh = page.headers("refresh").find_map(links::in_refresh);
    document.refresh = resolver.refresh(refresh, url).or(document.refresh);
    document.is_noindex |= page
        .headers("x-robots-tag")
        .any(|it| has_noindex(&directives::in_header("x-robots-tag", it), agent));
    document.has_policy |= page.headers("content-security-policy").next().is_some();
    document
}

/// What the HTML of the page at `url` says. `label` names the encoding that it came in.
pub(crate) fn read_html(html: &str, url: &Url, label: Option<&str>, agent: &Agent) -> Document {
    let mut found = collect(html, agent);
    // Search engines index the images that stand in for lazy ones, and load nothing else there.
    let fallbacks = collect(&found.fallbacks, agent);
    found.references.extend(fallbacks.references.into_iter().filter(|it| it.1 == Role::Image));
    found.references.extend(collect(&found.inline_frames, agent).references);

    let encoding = label.and_then(|label| Encoding::for_label(label.as_bytes())).unwrap_or(UTF_8);
    let mut resolver = Resolver { base: url.clone(), encoding };
    resolver.base = found.base.and_then(|base| resolver.one(&base)).unwrap_or(resolver.base);
    // As nginx and Apache, Python, Tomcat, IIS and Caddy make them.
    let title = found.title.unwrap_or_default().trim().to_lowercase();
    let is_listing =
        ["index of /", "directory listing for "].iter().any(|start| title.starts_with(start))
            || html.contains("[To Parent Directory]")
            || title.ends_with('/') && html.contains("class=\"listing");
    Document {
        references: resolver.all(found.references),
        refresh: resolver.refresh(found.refresh, url),
        // Google obeys a robots tag wherever it stands.
        is_noindex: found.is_noindex || fallbacks.is_noindex,
        is_listing,
        is_shell: found.has_scripts
            && found.paragraphs < PARAGRAPHS_OF_CONTENT
            && shell::measure(html).is_empty,
        has_policy: found.has_policy,
    }
}

/// Whether the page at `url` asks `agent` not to index it, in a header or a tag.
pub fn says_noindex(page: &Page, url: &Url, agent: &Agent) -> bool {
    read(page, url, agent).is_noindex
}

/// The URLs that some HTML names, for the fuzzer, which has no server.
pub fn urls_in(html: &str) -> Vec<Url> {
    let read = |url| read_html(html, &url, None, &Agent::new("Googlebot")).references;
    Url::parse("https://example.com/").into_iter().flat_map(read).map(|(url, _)| url).collect()
}

fn collect(html: &str, agent: &Agent) -> Collector {
    let collector = RefCell::new(Collector::default());
    if !html.is_empty() {
        let settings = Settings::new()
            .append_element_content_handler(element!("*", |element| {
                collector.borrow_mut().element(element, html, agent);
                Ok(())
            }))
            .append_element_content_handler(text!("title, style, noscript, script[type]", |it| {
                collector.borrow_mut().text(it);
                Ok(())
            }))
            .with_strict(false);
        let mut parser = HtmlRewriter::new(settings, |_: &[u8]| {});
        // What was found before markup that is too broken still counts.
        let _ = parser.write(html.as_bytes()).and_then(|()| parser.end());
    }
    collector.into_inner()
}

pub(crate) fn read_css(page: &Page, url: &Url) -> Vec<(Url, Role)> {
    let mut found = Vec::new();
    css::collect(&text_of(page), &mut found);
    Resolver { base: url.clone(), encoding: UTF_8 }.all(found)
}

/// The body as text.
pub(crate) fn text_of(page: &Page) -> String {
    botrules_input::decode_labelled(page.body(), label_of(page).as_deref())
}

/// The encoding that the header declares, or else a meta tag or `@charset` at the body's start.
fn label_of(page: &Page) -> Option<String> {
    let start =
        String::from_utf8_lossy(&page.body()[..page.body().len().min(1024)]).to_ascii_lowercase();
    let header = page.headers("content-type").next().unwrap_or_default().to_ascii_lowercase();
    let tags = start.split("<meta").skip(1).flat_map(|rest| rest.split('>').next());
    let mut places = [&*header].into_iter().chain(start.strip_prefix('@')).chain(tags);
    places.find_map(|place| {
        let value = place.split_once("charset")?.1.trim_start_matches([' ', '=', '"', '\'']);
        value.split([' ', ';', '"', '\'', '/']).next().map(str::to_owned)
    })
}

fn has_noindex(directives: &[Directive], agent: &Agent) -> bool {
    directives.iter().filter(|it| it.is_for(agent)).any(|directive| match directive.value() {
        Value::UnavailableAfter(end) => {
            botrules::uses::has_passed(end, std::time::SystemTime::now())
        }
        value => *value == Value::NoIndex,
    })
}

/// Makes the URLs that a browser would request.
struct Resolver {
    base: Url,
    /// A query goes out in the page's encoding, though a path always goes in UTF-8.
    encoding: &'static Encoding,
}

impl Resolver {
    fn one(&self, text: &str) -> Option<Url> {
        let encode: url::EncodingOverride<'_> = Some(&|query| self.encoding.encode(query).0);
        let options = Url::options().base_url(Some(&self.base));
        let options = options.encoding_override(encode.filter(|_| self.encoding != UTF_8));
        options.parse(text).ok().filter(|url| is_web(url.scheme())).map(as_requested)
    }

    fn all(&self, references: References) -> Vec<(Url, Role)> {
        let is_address = |text: &str| {
            // A mere fragment names a part of the same document, and a template is yet to be filled.
            let is_template = text.contains('{') && (text.contains("{{") || text.contains("${"));
            !text.is_empty() && !text.starts_with('#') && !text.starts_with("data:") && !is_template
        };
        let addresses = references.into_iter().filter(|(text, _)| is_address(text.trim()));
        let resolved = addresses.filter_map(|(text, role)| Some((self.one(&text)?, role)));
        IndexSet::<_>::from_iter(resolved).into_iter().collect()
    }

    /// A refresh of the page at `url`, unless it only loads that again.
    fn refresh(&self, refresh: Option<(String, bool)>, url: &Url) -> Option<(Url, bool)> {
        let (target, is_instant) = refresh?;
        Some((self.one(&target).filter(|target| target != url)?, is_instant))
    }
}
