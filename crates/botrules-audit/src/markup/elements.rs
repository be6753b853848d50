//! What each element and attribute of HTML and SVG names.

use std::borrow::Cow;

use botrules::Agent;
use botrules::directives;
use html_escape::decode_html_entities;
use lol_html::html_content::{Attribute, Element, SourceLocation, TextChunk};

use super::{References, css, has_noindex, json, links};
use crate::role::Role;

const PREVIEW_PROPERTIES: [&str; 5] =
    ["og:image", "og:image:url", "og:image:secure_url", "twitter:image", "twitter:image:src"];

/// What the text of the element that is being read holds.
#[derive(Clone, Copy, Default)]
enum Content {
    #[default]
    Nothing,
    Title,
    Style,
    StructuredData,
    ImportMap,
    Module,
    Fallback,
}

/// What one pass over some HTML has found.
#[derive(Default)]
pub(super) struct Collector {
    pub references: References,
    pub refresh: Option<(String, bool)>,
    pub base: Option<String>,
    pub title: Option<String>,
    /// The markup in `<noscript>` and `srcdoc`, which the parser takes for text.
    pub fallbacks: String,
    pub inline_frames: String,
    pub is_noindex: bool,
    pub has_policy: bool,
    pub has_scripts: bool,
    pub paragraphs: usize,
    content: Content,
    text: String,
}

impl Collector {
    /// Takes an element of `html`. Its names and values are read in place, which saves a quarter of the
    /// time here, since the parser would copy each.
    pub fn element(&mut self, element: &Element<'_, '_>, html: &str, agent: &Agent) {
        let at =
            |place: Option<SourceLocation>| place.and_then(|it| html.get(it.bytes())).unwrap_or("");
        let attributes = element.attributes().iter();
        let attributes = attributes.map(|it| (at(it.name_source_location()), it));
        let value_of =
            |it: &Attribute<'_>| decode_html_entities(at(it.value_source_location())).into_owned();
        let get = |name| {
            let found = attributes.clone().find(|(own, _)| own.eq_ignore_ascii_case(name));
            found.map(|(_, it)| value_of(it))
        };
        let lower = |name| get(name).unwrap_or_default().trim().to_ascii_lowercase();
        let tag = at(Some(element.source_location())).get(1..).unwrap_or("");
        let is_end = |c: char| c.is_ascii_whitespace() || c == '/' || c == '>';
        let tag = lowercase(tag.split(is_end).next().unwrap_or(""));
        // What `src` names, or its stand-in for lazy loading.
        let mut source = None;
        match &*tag {
            "a" | "area" => self.add(get("href").or_else(|| get("xlink:href")), Some(Role::Link)),
            "p" => self.paragraphs += 1,
            "img" | "amp-img" | "amp-anim" => source = Some(Role::Image),
            "input" if lower("type") == "image" => source = Some(Role::Image),
            "iframe" | "frame" | "amp-iframe" => {
                self.inline_frames.extend(get("srcdoc"));
                source = Some(Role::Frame);
            }
            "audio" | "embed" | "source" | "track" | "video" | "amp-video" => {
                source = Some(Role::Media);
            }
            "object" => self.add(get("data"), Some(Role::Media)),
            "feimage" | "image" | "use" => {
                self.add(get("href").or_else(|| get("xlink:href")), Some(Role::Image));
            }
            "link" => self.add(get("href"), links::role_of_link(lower)),
            "base" => self.base = self.base.take().or_else(|| get("href")),
            "meta" => self.meta(get("content").unwrap_or_default(), lower, agent),
            "title" => self.content = Content::Title,
            "style" => self.content = Content::Style,
            "noscript" => self.content = Content::Fallback,
            "script" => {
                let kind = lower("type");
                self.content = match &*kind {
                    "application/ld+json" => Content::StructuredData,
                    "importmap" => Content::ImportMap,
                    "module" => Content::Module,
                    _ => Content::Nothing,
                };
                // Optimisers and consent tools give scripts a type of their own, and run them later.
                self.has_scripts |= !kind.contains("json") && !kind.contains("template");
                // No browser that renders for a search engine loads those for old ones.
                let is_legacy = element.has_attribute("nomodule");
                source = Some(if is_legacy { Role::Optional } else { Role::Script });
                self.add(get("href").or_else(|| get("xlink:href")), source);
            }
            _ => {}
        }
        for (name, attribute) in attributes.clone() {
            let value = || value_of(attribute);
            match &*lowercase(name) {
                "src" => self.add(Some(value()), source),
                "style" | "fill" | "stroke" | "filter" | "mask" | "clip-path" => {
                    css::collect(&value(), &mut self.references);
                }
                "poster" | "background" => self.add(Some(value()), Some(Role::Image)),
                "srcset" | "imagesrcset" => self.add_set(&value()),
                "itemprop" if json::is_image_property(&value()) => {
                    self.add(get("content").or_else(|| get("href")), Some(Role::DescribedImage));
                }
                name if name.starts_with("data-") || name.contains("lazy") => {
                    self.lazy(name, value, source);
                }
                _ => {}
            }
        }
    }

    /// An attribute from which a script loads a file once that comes into view.
    fn lazy(&mut self, name: &str, value: impl Fn() -> String, source: Option<Role>) {
        let has = |words: &[&str]| name.split('-').any(|word| words.contains(&word));
        let role = match () {
            () if has(&["srcset", "bgset"]) => return self.add_set(&value()),
            () if has(&["bg", "background", "poster"]) => Some(Role::Image),
            () if has(&["src", "original", "lazy", "lazyload", "echo"]) => source,
            () => return,
        };
        let value = value();
        if value.contains("url(") {
            css::collect(&value, &mut self.references);
        } else if is_file(&value) {
            // Galleries and sliders put an image's address on any element.
            let is_image = || {
                let path = value.split('?').next().unwrap_or_default().to_ascii_lowercase();
                [".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"]
                    .iter()
                    .any(|end| path.ends_with(end))
            };
            let role = role.or_else(|| is_image().then_some(Role::Image));
            self.add(Some(value), role);
        }
    }

    fn meta(&mut self, content: String, lower: impl Fn(&'static str) -> String, agent: &Agent) {
        let name = lower("name");
        self.is_noindex |= has_noindex(&directives::in_meta(&name, &content, agent), agent);
        match &*lower("http-equiv") {
            "content-security-policy" => self.has_policy = true,
            "refresh" => self.refresh = self.refresh.take().or_else(|| links::in_refresh(&content)),
            _ => {}
        }
        if matches!(&*lower("property"), "og:video" | "og:video:url" | "og:video:secure_url") {
            self.add(Some(content), Some(Role::Media));
        } else if [name, lower("property")].iter().any(|name| PREVIEW_PROPERTIES.contains(&&**name))
        {
            self.add(Some(content), Some(Role::Preview));
        }
    }

    /// Takes the text of a title, a style, a script or a `<noscript>`.
    pub fn text(&mut self, chunk: &TextChunk<'_>) {
        if !matches!(self.content, Content::Nothing) {
            self.text.push_str(chunk.as_str());
        }
        if chunk.last_in_text_node() {
            let text = std::mem::take(&mut self.text);
            match self.content {
                Content::Nothing => {}
                Content::Title => _ = self.title.get_or_insert(text),
                Content::Style => css::collect(&text, &mut self.references),
                Content::StructuredData => json::collect_structured(&text, &mut self.references),
                Content::ImportMap => json::collect_imports(&text, &mut self.references),
                Content::Module => {
                    self.references
                        .extend(links::in_imports(&text).map(|url| (url.into(), Role::Script)));
                }
                Content::Fallback => self.fallbacks.push_str(&text),
            }
        }
    }

    fn add(&mut self, url: Option<String>, role: Option<Role>) {
        self.references.extend(url.zip(role));
    }

    fn add_set(&mut self, srcset: &str) {
        let urls = links::in_srcset(srcset).into_iter().filter(|url| is_file(url));
        self.references.extend(urls.map(|url| (url, Role::Image)));
    }
}

fn lowercase(name: &str) -> Cow<'_, str> {
    match name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        true => name.to_ascii_lowercase().into(),
        false => name.into(),
    }
}

/// Whether a value can be an address. Those attributes also hold colours and switches such as `true`.
fn is_file(value: &str) -> bool {
    value.contains(['/', '.'])
        && value.contains(char::is_alphabetic)
        && !value.starts_with(['{', '[', '<'])
        && !value.starts_with("rgb")
}
