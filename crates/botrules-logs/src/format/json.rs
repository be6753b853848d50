//! Collects the values of a line of JSON whose keys a [`Schema`] knows.

use std::borrow::Cow;
use std::fmt;

use memchr::memmem;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::keys::{Record, Schema};
use super::{Bytes, Entry};

/// So many objects of a line are tried, since a collector may nest the request's in its own.
const OBJECTS: usize = 12;

/// Reads the first object in `line` that is in a known format, whatever stands before it.
pub(super) fn read<'a>(line: &'a [u8], schema: &Schema) -> Option<Entry<'a>> {
    memchr::memchr(b'{', line)?;
    match String::from_utf8_lossy(line) {
        Cow::Borrowed(line) => first_known(line, schema),
        // nginx passes on whatever bytes a client sends.
        Cow::Owned(line) => first_known(&line, schema).map(Entry::into_owned),
    }
}

fn first_known<'a>(line: &'a str, schema: &Schema) -> Option<Entry<'a>> {
    let objects = memmem::find_iter(line.as_bytes(), "{").map(|start| &line[start..]);
    let objects = objects.filter(|object| object[1..].trim_start().starts_with('"'));
    objects.take(OBJECTS).find_map(|object| {
        let mut record = schema.record();
        Collector { schema, record: &mut record, key: &mut Vec::new() }.collect(object).ok()?;
        schema.read(&record, None)
    })
}

struct Collector<'c, 'a> {
    schema: &'c Schema,
    record: &'c mut Record<'a>,
    /// The keys that lead to the present object, in lower case and each followed by a dot.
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
            self.key.extend(name.bytes().map(|byte| byte.to_ascii_lowercase()));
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
