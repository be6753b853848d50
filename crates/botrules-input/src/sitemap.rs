//! XML sitemaps and sitemap indexes.

use std::io::{BufReader, Read};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, Event};

use crate::text::{self, Reader};
use crate::{Error, Item, Note, ROW_LIMIT};

/// The depth of `urlset/url/loc`. The `loc` of an image or a video lies deeper.
const LOC_DEPTH: usize = 3;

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
                    (1, other) => return Err(Error::NotSitemap { root: other.to_owned() }.into()),
                    (LOC_DEPTH, "loc") => loc = Some(String::new()),
                    (DEPTH_LIMIT, _) => return Err(damaged(&"it nests too deep").into()),
                    _ => {}
                }
            }
            (Event::End(_), _) => {
                if let Some(loc) = loc.take_if(|_| depth == LOC_DEPTH) {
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
