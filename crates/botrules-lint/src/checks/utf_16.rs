use botrules::Form;
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("utf-16"), run).on_any_form();

fn run(file: &File<'_>) -> Vec<Finding> {
    let finding = match file.robots.form() {
        Form::Utf16 => finding!(Error, "utf-16.saved-as-utf-16"),
        Form::Gzip => finding!(Error, "utf-16.gzipped"),
        _ => return Vec::new(),
    };
    vec![finding.at(1, 0..0).fixed_by(as_utf8(file.bytes))]
}

fn as_utf8(bytes: &[u8]) -> Option<Fix> {
    let text = botrules_input::decode_text(bytes);
    // A NUL is left of UTF-32, and U+FFFD of a damaged file.
    (!text.contains(['\0', char::REPLACEMENT_CHARACTER]) && !bytes.starts_with(b"\x1F\x8B"))
        .then(|| Fix::intended(message!("utf-16.fix-convert"), 0..bytes.len(), text))
}
