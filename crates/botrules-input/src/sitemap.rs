//! XML sitemaps, sitemap indexes, and RSS and Atom feeds.

use std::io::{BufReader, Read};

use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesRef, BytesStart, Event};

use crate::text::{self, Reader};
use crate::{Error, Item, Note, ROW_LIMIT};

/// Real sitemaps nest five deep.
const DEPTH_LIMIT: usize = 64;

pub(crate) fn is_markup(head: &[u8]) -> bool {
    // `<https://example.com/>` is a URL as mail programs write it.
    let head = head.trim_ascii_start();
    head.starts_with(b"<") && !head.starts_with(b"<http")
}

pub(crate) fn read<E: From<Error>>(
    reader: Reader<'_>,
    each: &mut impl FnMut(Item<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(reader).take(0));
    // Many sitemaps leave the `&` of a query unescaped.
    xml.config_mut().allow_dangling_amp = true;
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut loc) = (Vec::new(), None::<String>);
    let (mut depth, mut entries) = (0, 0);
    // Which element holds a URL, and how deep. The `loc` of an image or a video lies deeper.
    let (mut holder, mut holder_depth, mut is_atom) = ("loc", 3, false);
    let mut is_in_item = false;
    loop {
        let damaged = move |cause: &dyn ToString| Error::Xml { entries, cause: cause.to_string() };
        buffer.clear();
        xml.get_mut().set_limit(ROW_LIMIT as u64);
        let event = xml.read_event_into(&mut buffer);
        if xml.get_ref().limit() == 0 || loc.as_ref().is_some_and(|loc| loc.len() > ROW_LIMIT) {
            return Err(Error::RowTooLong { row: entries + 1 }.into());
        }
        match (event.map_err(|cause| damaged(&cause))?, &mut loc) {
            (Event::Start(tag), _) => {
                depth += 1;
                match (depth, tag.local_name().as_ref()) {
                    (1, "urlset") => {}
                    (1, "sitemapindex") => each(Item::Note(Note::SitemapIndex))?,
                    (1, "rss") => (holder, holder_depth) = ("link", 4),
                    (1, "RDF") => holder = "link",
                    (1, "feed") => is_atom = true,
                    (1, other) => return Err(Error::NotSitemap { root: other.to_owned() }.into()),
                    (3, name) if holder_depth == 4 => is_in_item = name == "item",
                    (2, name) => is_in_item = holder != "link" || name == "item",
                    (3, "link") if is_atom => loc = atom_link(&tag),
                    // An `atom:link` in RSS has its URL in an attribute, and is not the item's page.
                    (_, name) if (depth, name) == (holder_depth, holder) && is_in_item => {
                        loc = tag
                            .try_get_attribute("href")
                            .is_ok_and(|href| href.is_none())
                            .then(String::new);
                    }
                    (DEPTH_LIMIT, _) => {
                        return Err(damaged(&"it nests more than 63 elements deep").into());
                    }
                    _ => {}
                }
            }
            (Event::End(_), _) => {
                if let Some(loc) = loc.take_if(|_| depth == holder_depth) {
                    entries += 1;
                    each(Item::of(entries, text::trim(&loc)))?;
                }
                depth = depth.saturating_sub(1);
            }
            (Event::Text(text), Some(loc)) => loc.push_str(&text),
            (Event::CData(text), Some(loc)) => loc.push_str(&text),
            (Event::GeneralRef(reference), Some(loc)) => push_reference(&reference, loc),
            (Event::Eof, _) if depth == 0 => return Ok(()),
            (Event::Eof, _) => return Err(damaged(&"it ends too early").into()),
            _ => {}
        }
    }
}

/// The page that an Atom entry's link stands for, if it is that kind of link.
fn atom_link(tag: &BytesStart<'_>) -> Option<String> {
    let value = |name| Some(tag.try_get_attribute(name).ok()??.value.into_owned());
    let href = value("href").filter(|_| value("rel").is_none_or(|rel| rel == "alternate"))?;
    Some(unescape(&href).map_or_else(|_| href.clone(), Into::into))
}

/// Appends what a reference stands for, or else the reference: `?a=1&b;c` has none.
fn push_reference(reference: &BytesRef<'_>, text: &mut String) {
    if let Ok(Some(character)) = reference.resolve_char_ref() {
        text.push(character);
    } else if let Some(entity) = resolve_predefined_entity(reference) {
        text.push_str(entity);
    } else {
        text.extend(["&", reference, ";"]);
    }
}
