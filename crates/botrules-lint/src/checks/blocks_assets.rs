use botrules::Agent;
use botrules::syntax::Key;
use botrules_report::Finding;
use botrules_report::Severity::Warning;

use super::Check;
use crate::file::{File, is_closed_by_default};

pub(super) const CHECK: Check = Check::new(
"blocks-assets",
"CSS or JavaScript is closed to search crawlers.",
"\
Search engines render pages, and misjudge one whose styles or scripts they may not fetch. `/*?` is a
common cause, since assets carry versions such as `?v=1`. This check tries likely URLs: at the root,
in the asset folders of common systems, and in folders that the file names and that are plainly for
assets. Open them with `Allow: /*.css` and `Allow: /*.js`, made longer than the rule that closes them.",
run,
);

/// Folders from which a system's pages load assets, and which no other site is likely to have.
const SYSTEM_FOLDERS: [&str; 8] = [
    "/wp-content/themes/theme/",
    "/wp-content/plugins/plugin/",
    "/wp-includes/js/",
    "/sites/default/files/css/",
    "/media/system/js/",
    "/skin/frontend/theme/",
    "/typo3temp/assets/",
    "/_next/static/",
];

const ASSET_FOLDERS: [&str; 8] =
    ["assets", "css", "javascript", "javascripts", "js", "static", "styles", "stylesheets"];

fn run(file: &File<'_>) -> Vec<Finding> {
    let named = file.with_key(Key::Disallow).filter_map(|entry| {
        let folder = entry.value.trim_end_matches('*').trim_end_matches('/');
        let (parent, name) = folder.rsplit_once('/')?;
        // Deeper ones belong to some part of the site, often a closed one.
        (parent.is_empty() && ASSET_FOLDERS.contains(&&*name.to_ascii_lowercase()))
            .then(|| format!("{folder}/"))
    });
    // A system's folder counts only where the file speaks of it, and not by a short prefix.
    let is_named = |folder: &&str| {
        let top = folder.split_inclusive('/').take(2).collect::<String>();
        !["/media/", "/sites/"].contains(&&*top)
            && file
                .with_key(Key::Disallow)
                .any(|entry| entry.value.starts_with(top.trim_end_matches('/')))
            || file
                .with_key(Key::Disallow)
                .any(|entry| entry.value.len() > top.len() + 1 && folder.starts_with(&*entry.value))
    };
    let folders: Vec<_> = ["/".to_owned()]
        .into_iter()
        .chain(SYSTEM_FOLDERS.into_iter().filter(is_named).map(String::from))
        .chain(named.take(100))
        .collect();

    let mut findings = Vec::<Finding>::new();
    for name in ["Googlebot", "bingbot"] {
        let rules = file.rules_for(&Agent::new(name));
        if is_closed_by_default(&rules) {
            continue;
        }
        for folder in &folders {
            let is_for = |end: &&str| {
                !(folder.ends_with("js/") || folder.contains("javascript"))
                    || end.starts_with(".js")
            };
            let is_for = |end: &&str| {
                is_for(end)
                    && (!(folder.ends_with("css/") || folder.contains("style"))
                        || end.starts_with(".css"))
            };
            for end in [".css", ".js", ".css?v=1", ".js?v=1"].into_iter().filter(is_for) {
                // Two names, so that a rule about `/a…` is not taken for one about assets.
                let [path, other] = ["a", "main"].map(|name| format!("{folder}{name}{end}"));
                let Some(rule) = rules.check_path(&path).rule().filter(|rule| !rule.is_allow())
                else {
                    continue;
                };
                if !rules.check_path(other).is_allowed()
                    && findings.iter().all(|finding| finding.line != Some(rule.line()))
                {
                    let finding = file.on_line(
                        rule.line(),
                        Warning,
                        "this closes styles or scripts such as {witness} to {agent}",
                    );
                    findings.push(finding.with("agent", name).shown_by(&path));
                }
            }
        }
    }
    findings.sort_by_key(|finding| finding.line);
    findings
}
