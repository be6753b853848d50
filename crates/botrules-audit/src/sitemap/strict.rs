//! Reads a sitemap's XML as strictly as Google does, which rejects much that a URL list may have.

use std::borrow::Cow;

use botrules_report::{Text, text};
use encoding_rs::{Encoding, UTF_8};
use quick_xml::encoding::{EncodingError, decode};
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};
use quick_xml::name::ResolveResult;
use quick_xml::{NsReader, Reader, XmlVersion};

use crate::role::Role;

const NAMESPACE: &str = "http://www.sitemaps.org/schemas/sitemap/0.9";
/// What Google's own versions of the protocol start with. It still reads them.
const FORMER_NAMESPACE: &str = "http://www.google.com/schemas/sitemap/0.";
const DEPTH_LIMIT: usize = 64;

/// One pass over the XML.
#[derive(Default)]
pub(super) struct Reading {
    /// The images, videos and translations of the entries, as they are written.
    pub extras: Vec<(String, Role)>,
    /// The first `lastmod` that is no date.
    pub bad_date: Option<String>,
    /// The names of the open elements.
    open: Vec<String>,
    root: Option<String>,
    entries: u64,
    locs_in_entry: u32,
    /// The text of the innermost element.
    text: String,
}

/// The text, unless a byte does not belong to its encoding.
fn decoded(body: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    let declared = match Reader::from_reader(body.trim_ascii_start()).read_event() {
        Ok(Event::Decl(it)) => it.encoder().filter(|encoding| encoding.is_ascii_compatible()),
        _ => None,
    };
    let (encoding, start) = Encoding::for_bom(body).unwrap_or((declared.unwrap_or(UTF_8), 0));
    decode(&body[start..], encoding)
}

/// Whether `text` is a W3C datetime, such as `2026-05`, `2026-05-17` or `2026-05-17T10:00+02:00`.
fn is_date(text: &str) -> bool {
    let whole = format!("{text}{}", "0000-01-01".get(text.len()..).unwrap_or_default());
    let is_day = whole.get(..10).is_some_and(|day| day.parse::<jiff::civil::Date>().is_ok());
    text.len() >= 4
        && is_day
        && (text.len() <= 10
            || text.as_bytes()[10] == b'T' && text.parse::<jiff::Timestamp>().is_ok())
}

impl Reading {
    /// Reads up to the first fault.
    pub fn read(&mut self, body: &[u8]) -> Result<(), Text> {
        let text = decoded(body).map_err(|_| text!("audit-cause.encoding"))?;
        // Google only warns of blanks before the declaration.
        let mut xml = NsReader::from_str(text.trim_start());
        xml.config_mut().expand_empty_elements = true;
        loop {
            let is_first = xml.buffer_position() == 0;
            let (namespace, event) = xml.read_resolved_event().map_err(|it| self.damaged(&it))?;
            match event {
                Event::Start(tag) => self.start(&tag, namespace)?,
                Event::End(_) => self.end()?,
                Event::Text(text) if self.open.is_empty() && !text.trim().is_empty() => {
                    return Err(text!("audit-cause.outside-root"));
                }
                Event::Text(text) => self.add_text(&text)?,
                Event::CData(text) => self.add_text(&text)?,
                Event::GeneralRef(name) => match name.resolve_char_ref() {
                    Ok(Some(character)) => self.add_text(character.encode_utf8(&mut [0; 4]))?,
                    _ if let Some(text) = resolve_predefined_entity(&name) => {
                        self.add_text(text)?;
                    }
                    _ => return Err(text!("audit-cause.entity", name = format!("{:.40}", &*name))),
                },
                Event::Decl(_) if !is_first => return Err(text!("audit-cause.outside-root")),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    fn damaged(&self, cause: &quick_xml::Error) -> Text {
        use quick_xml::errors::IllFormedError::UnclosedReference;
        match cause {
            quick_xml::Error::IllFormed(UnclosedReference) => {
                text!("audit-cause.ampersand", entry = self.entries + 1)
            }
            _ => text!("audit-cause.xml", entries = self.entries, cause = cause.to_string()),
        }
    }

    fn add_text(&mut self, text: &str) -> Result<(), Text> {
        if text.bytes().any(|byte| byte < b' ' && !b"\t\n\r".contains(&byte)) {
            return Err(text!("audit-cause.control", entry = self.entries + 1));
        }
        self.text.push_str(text);
        Ok(())
    }

    fn start(&mut self, tag: &BytesStart<'_>, namespace: ResolveResult<'_>) -> Result<(), Text> {
        let name = tag.local_name().into_inner();
        let namespace = match namespace {
            ResolveResult::Bound(namespace) => namespace.into_inner(),
            ResolveResult::Unbound => "",
            ResolveResult::Unknown(prefix) => return Err(text!("audit-cause.prefix", prefix)),
        };
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|cause| self.damaged(&cause.into()))?;
            if unescape(&attribute.value).is_err() {
                return Err(text!("audit-cause.ampersand", entry = self.entries + 1));
            }
        }
        let is_protocol = namespace == NAMESPACE || namespace.starts_with(FORMER_NAMESPACE);
        let misplaced = |parent: &str| Err(text!("audit-cause.misplaced", name, parent));
        match (self.root.as_deref(), &self.open[..]) {
            (None, _) if matches!(name, "urlset" | "sitemapindex") && !is_protocol => {
                return Err(match namespace {
                    "" => text!("audit-cause.no-namespace", right = NAMESPACE),
                    _ => text!("audit-cause.namespace", namespace, right = NAMESPACE),
                });
            }
            (None, _) => self.root = Some(name.to_owned()),
            (Some(_), []) => return Err(text!("audit-cause.outside-root")),
            (Some("urlset"), [_]) if name == "url" => self.locs_in_entry = 0,
            (Some("sitemapindex"), [_]) if name == "sitemap" => self.locs_in_entry = 0,
            (Some("urlset" | "sitemapindex"), [root]) if is_protocol => return misplaced(root),
            (Some("urlset" | "sitemapindex"), [_, entry]) if is_protocol => match name {
                "loc" => self.locs_in_entry += 1,
                "lastmod" | "changefreq" | "priority" => {}
                _ => return misplaced(entry),
            },
            (Some("urlset"), [_, _]) if name == "link" => {
                let href = tag.try_get_attribute("href").ok().flatten();
                let href = href.and_then(|it| it.normalized_value(XmlVersion::Implicit1_0).ok());
                self.extras.extend(href.map(|url| (url.into_owned(), Role::Link)));
            }
            (_, open) if open.len() >= DEPTH_LIMIT => return misplaced(&open[open.len() - 1]),
            _ => {}
        }
        self.open.push(name.to_owned());
        self.text.clear();
        Ok(())
    }

    fn end(&mut self) -> Result<(), Text> {
        let role = match Vec::from_iter(self.open.iter().map(String::as_str))[..] {
            ["urlset", "url"] | ["sitemapindex", "sitemap"] => {
                self.entries += 1;
                if self.locs_in_entry != 1 {
                    let (entry, count) = (self.entries, u64::from(self.locs_in_entry));
                    return Err(text!("audit-cause.locs", entry, count));
                }
                None
            }
            [_, "url", "image", "loc"] | [_, "url", "video", "thumbnail_loc"] => {
                Some(Role::ListedImage)
            }
            ["urlset" | "sitemapindex", _, "lastmod"] if !is_date(self.text.trim()) => {
                self.bad_date.get_or_insert_with(|| format!("{:.40}", self.text.trim()));
                None
            }
            [_, "url", "video", "content_loc" | "player_loc"] => Some(Role::ListedVideo),
            _ => None,
        };
        self.extras.extend(role.map(|role| (self.text.trim().to_owned(), role)));
        self.open.pop();
        Ok(())
    }
}
