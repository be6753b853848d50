use botrules::Form;
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(
    "utf-16",
    "The file is saved as UTF-16, or gzipped.",
    "\
Crawlers read robots.txt as UTF-8. In UTF-16, which Windows calls Unicode, a NUL byte follows every
letter, so no key is recognised and everything is allowed. A gzipped file fares no better.

Save the file as plain UTF-8.",
    run,
)
.on_any_form();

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
        .then(|| Fix::intended("convert it to UTF-8", 0..bytes.len(), text))
}
