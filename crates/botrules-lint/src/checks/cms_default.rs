use std::collections::BTreeSet;

use botrules_report::Severity::Note;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{File, names_star};

pub(super) const CHECK: Check = Check::new(kind!("cms-default"), run);

/// A system's message and its rules, with `+` before each `Allow`.
const DEFAULTS: [(&str, &str); 7] = [
    (WORDPRESS, "/wp-admin/ +/wp-admin/admin-ajax.php"),
    (WORDPRESS, "/wp-admin/"),
    (
        "this is the default of WordPress 3: it closes /wp-admin/ and the scripts in /wp-includes/",
        "/wp-admin/ /wp-includes/",
    ),
    (
        JOOMLA,
        "/administrator/ /bin/ /cache/ /cli/ /includes/ /installation/ /language/ /layouts/ /libraries/ /logs/ /tmp/",
    ),
    (
        JOOMLA,
        "/administrator/ /api/ /bin/ /cache/ /cli/ /components/ /includes/ /installation/ /language/ /layouts/ /libraries/ /logs/ /modules/ /plugins/ /tmp/",
    ),
    (
        "this is Magento's default: it closes checkout, accounts, system folders and every URL with a query",
        "/index.php/ /*? /checkout/ /app/ /lib/ /*.php$ /pkginfo/ /report/ /var/ /catalog/ /customer/ /sendfriend/ /review/ /*SID=",
    ),
    (
        "this is Shopware's default: it closes every URL with a query, but for themes and media",
        "/*? +/ +/*theme/ +/media/*?ts=",
    ),
];
const WORDPRESS: &str = "this is WordPress's default: it closes /wp-admin/, and leaves all else open to everyone, AI crawlers included";
const JOOMLA: &str = "this is Joomla's default: it closes the back end and system folders, and leaves all pages open to everyone";

fn run(file: &File<'_>) -> Vec<Finding> {
    let mut groups = file.robots.groups();
    let (Some(group), None) = (groups.next().filter(names_star), groups.next()) else {
        return Vec::new();
    };
    let written = |rule: botrules::Rule<'_>| {
        format!(
            "{}{}",
            if rule.is_allow() { "+" } else { "" },
            String::from_utf8_lossy(rule.pattern())
        )
    };
    let rules: BTreeSet<_> = group.rules().map(written).collect();
    let found = DEFAULTS
        .iter()
        .find(|(_, default)| rules == default.split(' ').map(String::from).collect());
    Vec::from_iter(found.map(|&(template, _)| file.on_line(group.line(), Note, template)))
}
