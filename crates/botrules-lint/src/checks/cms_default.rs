use std::collections::HashSet;

use botrules_report::Severity::Note;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{File, names_star};

pub(super) const CHECK: Check = Check::new(kind!("cms-default"), run);

/// The rules of a system's default, with `+` before each `Allow`, and the finding on them.
type StockFile = (&'static str, fn() -> Finding);

const DEFAULTS: [StockFile; 7] = [
    ("/wp-admin/ +/wp-admin/admin-ajax.php", || finding!(Note, "cms-default.wordpress")),
    ("/wp-admin/", || finding!(Note, "cms-default.wordpress")),
    ("/wp-admin/ /wp-includes/", || finding!(Note, "cms-default.wordpress-3")),
    (
        "/administrator/ /bin/ /cache/ /cli/ /includes/ /installation/ /language/ /layouts/ /libraries/ /logs/ /tmp/",
        || finding!(Note, "cms-default.joomla"),
    ),
    (
        "/administrator/ /api/ /bin/ /cache/ /cli/ /components/ /includes/ /installation/ /language/ /layouts/ /libraries/ /logs/ /modules/ /plugins/ /tmp/",
        || finding!(Note, "cms-default.joomla"),
    ),
    (
        "/index.php/ /*? /checkout/ /app/ /lib/ /*.php$ /pkginfo/ /report/ /var/ /catalog/ /customer/ /sendfriend/ /review/ /*SID=",
        || finding!(Note, "cms-default.magento"),
    ),
    ("/*? +/ +/*theme/ +/media/*?ts=", || finding!(Note, "cms-default.shopware")),
];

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
    let rules: HashSet<_> = group.rules().map(written).collect();
    let found = DEFAULTS
        .iter()
        .find(|(default, _)| rules == default.split(' ').map(String::from).collect());
    Vec::from_iter(found.map(|(_, finding)| file.on_line(group.line(), finding())))
}
