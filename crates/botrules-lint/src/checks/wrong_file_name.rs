use botrules_report::Finding;
use botrules_report::Severity::Warning;

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(
    "wrong-file-name",
    "The name is nearly robots.txt.",
    "\
Crawlers ask for exactly `/robots.txt`, in lower case, at the root of the site. On most servers
`Robots.TXT`, `robot.txt` or `robots.txt.txt` is another file, and they get a 404. Names that are
plainly something else, such as `draft.txt`, are not reported.",
    run,
)
.on_any_form();

fn run(file: &File<'_>) -> Vec<Finding> {
    let name = file.options.file_name.as_deref().unwrap_or_default();
    let is_near = ["robots.txt", "robot.txt", "robots.txt.txt", "robots.text"]
        .iter()
        .any(|near| name.eq_ignore_ascii_case(near));
    let finding = Finding::new(Warning, "crawlers ask for `robots.txt`, and may not get `{name}`")
        .with("name", name);
    Vec::from_iter((is_near && name != "robots.txt").then_some(finding))
}
