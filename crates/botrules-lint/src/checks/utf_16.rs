use botrules::Form;
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("utf-16"), run).on_any_form();

fn run(file: &File<'_>) -> Vec<Finding> {
    let template = match file.robots.form() {
        Form::Utf16 => {
            "the file is saved as UTF-16, so crawlers read no rule and may fetch everything"
        }
        Form::Gzip => "the file is gzipped, so crawlers read no rule and may fetch everything",
        _ => return Vec::new(),
    };
    vec![Finding::new(Error, template).at(1, 0..0).fixed_by(as_utf8(file.bytes))]
}

fn as_utf8(bytes: &[u8]) -> Option<Fix> {
    let text = botrules_input::decode_text(bytes);
    // A NUL is left of UTF-32, and U+FFFD of a damaged file.
    (!text.contains(['\0', char::REPLACEMENT_CHARACTER]) && !bytes.starts_with(b"\x1F\x8B"))
        .then(|| Fix::intended(message!("utf-16.fix-convert"), 0..bytes.len(), text))
}
