//! Collects the values of a line of JSON whose keys a [`Schema`] knows.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::keys::{Record, Schema, plain_key};
use super::wrapping::key_before;
use super::{Bytes, Entry};

/// So many objects in a row are tried in vain, since a collector may nest the request's in its own.
const OBJECTS: usize = 12;

/// Reads the objects in `line` that are in a known format, whatever stands around them.
pub(super) fn read<'a>(line: &'a [u8], schema: &Schema) -> Option<Entry<'a>> {
    memchr::memchr(b'{', line)?;
    match String::from_utf8_lossy(line) {
        Cow::Borrowed(line) => known_objects(line, schema),
        // nginx passes on whatever bytes a client sends.
        Cow::Owned(line) => known_objects(&line, schema).map(Entry::into_owned),
    }
}

fn known_objects<'a>(line: &'a str, schema: &Schema) -> Option<Entry<'a>> {
    let (mut end_of_last, mut failures) = (0, 0);
    let starts = memchr::memchr_iter(b'{', line.as_bytes());
    let found = starts.map_while(|start| {
        let object = &line[start..];
        if start < end_of_last || !object[1..].trim_start().starts_with('"') {
            return Some(None);
        }
        let mut record = schema.record();
        let collected =
            Collector { schema, record: &mut record, key: &mut Vec::new() }.collect(object);
        let Some(entry) = collected.ok().and_then(|()| schema.read(&record, None)) else {
            failures += 1;
            return (failures < OBJECTS).then_some(None);
        };
        (end_of_last, failures) = (start + if start == 0 { line.len() } else { length(object) }, 0);
        Some(Some((key_before(line.as_bytes(), start), entry)))
    });
    Entry::of_alike(found.flatten())
}

/// The length of the object with which `text` starts.
fn length(text: &str) -> usize {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    values.next().and_then(Result::ok).map_or(text.len(), |value| value.get().len())
}

struct Collector<'c, 'a> {
    schema: &'c Schema,
    record: &'c mut Record<'a>,
    /// The keys that lead to the present object, each [plain](plain_key) and followed by a dot.
    key: &'c mut Vec<u8>,
}

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Collector<'_, 'a> {
    fn collect(&mut self, object: &'a str) -> serde_json::Result<()> {
        serde_json::Deserializer::from_str(object).deserialize_map(self)
    }
}

impl<'a> Visitor<'a> for &mut Collector<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        let start = self.key.len();
        while let Some((Text(name), value)) = map.next_entry::<_, &RawValue>()? {
            let (value, is_object) = (value.get(), value.get().starts_with('{'));
            self.key.truncate(start);
            self.key.extend(plain_key(name.as_bytes()));
            self.key.extend(is_object.then_some(b'.'));
            match self.schema.slot(self.key) {
                Some(_) if is_object => self.collect(value).map_err(serde::de::Error::custom)?,
                Some(slot) if value != "null" => self.record.set(slot, text(value)),
                _ => {}
            }
        }
        Ok(())
    }
}

/// A string's content, an array's strings in a list, and anything else as it is written.
fn text(value: &str) -> Bytes<'_> {
    let content = match value.as_bytes() {
        [b'"', content @ .., b'"'] if !content.contains(&b'\\') => return content.into(),
        [b'"', ..] => serde_json::from_str::<String>(value).ok(),
        [b'[', ..] => serde_json::from_str::<Vec<String>>(value).ok().map(|all| all.join(", ")),
        _ => None,
    };
    content.map_or(value.as_bytes().into(), |content| content.into_bytes().into())
}
