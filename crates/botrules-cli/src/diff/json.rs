use std::io::{self, Write};

use botrules_reason::{Diff, Flip};
use botrules_report::{write_json, write_json_pretty};
use serde::Serialize;

use super::{Tally, View};
use crate::output::Stdout;

/// The diff's own object. With a list it is left open, for `flips` to stream into and `urls` to end.
pub struct Json {
    has_list: bool,
    has_flips: bool,
}

impl Json {
    pub fn new(has_list: bool) -> Self {
        Json { has_list, has_flips: false }
    }
}

#[derive(Serialize)]
struct Row<'a> {
    url: &'a str,
    #[serde(flatten)]
    flip: &'a Flip<'a>,
}

impl View for Json {
    fn proof(&mut self, out: &mut Stdout, diff: &Diff) -> io::Result<()> {
        let mut object = Vec::new();
        write_json_pretty(&mut object, diff)?;
        match object.strip_suffix(b"\n}\n").filter(|_| self.has_list) {
            Some(open) => out.write_all(&[open, b",\n  \"flips\": ["].concat()),
            None => out.write_all(&object),
        }
    }

    fn flip(&mut self, out: &mut Stdout, _: &Diff, url: &str, flip: &Flip<'_>) -> io::Result<()> {
        out.write_all(if std::mem::replace(&mut self.has_flips, true) {
            b",\n    "
        } else {
            b"\n    "
        })?;
        write_json(out, &Row { url, flip })
    }

    fn finish(&mut self, out: &mut Stdout, tally: Option<Tally>) -> io::Result<()> {
        if !self.has_list {
            return Ok(());
        }
        out.write_all(b"\n  ],\n  \"urls\": ")?;
        write_json(&mut *out, &tally)?;
        out.write_all(b"\n}\n")
    }
}
