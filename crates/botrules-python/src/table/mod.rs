//! Work on Arrow's columns, for `botrules.table` and `botrules.spark` alike.
//!
//! `_columns.py` casts what users give to the few types that are taken here.

mod archive;
mod files;
mod judge;
mod order;

use std::fmt::Write;
use std::sync::Arc;

use arrow_array::cast::AsArray;
use arrow_array::{Array, LargeStringArray, StringArray};
use botrules::{Origin, SplitUrl};
use pyo3::prelude::*;
use pyo3_arrow::PyArray;

pub use self::archive::{Archive, read_archives};
pub use self::judge::Judge;
use crate::convert::value_error;

/// The origin of each URL that has one. With `of_files`, only of those that name an origin's file.
#[pyfunction]
pub fn origins(urls: PyArray, of_files: bool) -> PyResult<PyArray> {
    let urls = texts(urls.array())?;
    // Lists are often sorted, and a host's name is dear to parse.
    let mut last = ("", None);
    let origins = urls.iter().map(|url| {
        let (given, _) = split(url?).filter(|&(_, path)| !of_files || is_of_file(path))?;
        if last.0 != given {
            last = (given, normal(given));
        }
        last.1.clone()
    });
    Ok(PyArray::from_array_ref(Arc::new(StringArray::from_iter(origins))))
}

/// The origin as it is written, and the path.
fn split(url: &str) -> Option<(&str, &str)> {
    let url = SplitUrl::parse(url.trim()).ok()?;
    url.origin().zip(Some(url.path()).filter(|path| !path.starts_with(';')))
}

fn normal(origin: &str) -> Option<String> {
    Origin::of(origin).ok().map(|origin| origin.to_string())
}

fn is_of_file(path: &str) -> bool {
    matches!(path, "" | "/" | "/robots.txt")
}

/// A column of URLs, given as bytes since Spark's strings need not be UTF-8.
fn texts(column: &dyn Array) -> PyResult<LargeStringArray> {
    let bytes = column.as_binary_opt::<i64>().ok_or_else(|| miscast(column))?;
    let escaped = |_| bytes.iter().map(|url| url.map(escape)).collect();
    Ok(LargeStringArray::try_from_binary(bytes.clone()).unwrap_or_else(escaped))
}

/// Stray bytes are escaped, as crawlers send them.
fn escape(url: &[u8]) -> String {
    let mut text = String::new();
    for chunk in url.utf8_chunks() {
        text.push_str(chunk.valid());
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "%{byte:02X}"));
    }
    text
}

fn miscast(column: &dyn Array) -> PyErr {
    value_error(format!("a column of {} is not taken here", column.data_type()))
}
