//! Puts each object of a JSON array, or of indented JSON, on a line of its own.
//!
//! Such an export may have gigabytes without a line break. It is rewritten in place, chunk by chunk,
//! so that the workers can share it like any other log.

/// The keys under which Azure and CloudWatch put their arrays of entries.
const ARRAY_KEYS: [&str; 3] = ["records", "logEvents", "events"];

pub(crate) struct ObjectCutter {
    /// The objects are inside so many brackets.
    outer: usize,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl ObjectCutter {
    /// One for a log that starts with `bytes`, unless it has an entry on each line already.
    pub fn for_start(bytes: &[u8]) -> Option<Self> {
        let start = bytes.trim_ascii_start();
        let dense = start.iter().filter(|byte| !byte.is_ascii_whitespace()).take(20);
        let dense = Vec::from_iter(dense.copied());
        let has_array = |key: &&str| dense.starts_with(format!(r#"{{"{key}":[{{"#).as_bytes());
        let outer = match start {
            _ if dense.starts_with(b"[{\"") => 1,
            _ if ARRAY_KEYS.iter().any(has_array) => 2,
            [b'{', b'\r' | b'\n', ..] => 0,
            _ => return None,
        };
        Some(ObjectCutter { outer, depth: 0, is_in_string: false, is_escaped: false })
    }

    pub fn cut(&mut self, bytes: &mut [u8]) {
        for byte in bytes {
            let depth_before = self.depth;
            match *byte {
                _ if self.is_escaped => self.is_escaped = false,
                b'\\' => self.is_escaped = self.is_in_string,
                b'"' => self.is_in_string = !self.is_in_string,
                _ if self.is_in_string => {}
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if depth_before.max(self.depth) <= self.outer {
                // One line break for each object keeps the lines' numbers near the entries'.
                let ends_object = matches!(*byte, b',' | b']') || self.outer == 0 && *byte == b'\n';
                *byte = if ends_object { b'\n' } else { b' ' };
            } else if matches!(*byte, b'\r' | b'\n') {
                *byte = b' ';
            }
        }
    }
}
