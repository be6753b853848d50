use botrules::Agent;
use botrules::syntax::Key;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{File, is_closed_by_default};

pub(super) const CHECK: Check = Check::new(kind!("blocks-assets"), run);

/// How a rule starts that gives a system away, and a folder from which its pages load assets.
const SYSTEM_FOLDERS: &[(&str, &str)] = &[
    ("/wp-", "/wp-content/themes/theme/"),
    ("/wp-", "/wp-content/plugins/plugin/"),
    ("/wp-", "/wp-includes/js/"),
    // Where W3 Total Cache, WP Rocket, Autoptimize, LiteSpeed Cache and Divi put what they minify.
    ("/wp-", "/wp-content/cache/minify/"),
    ("/wp-", "/wp-content/cache/min/1/"),
    ("/wp-", "/wp-content/cache/autoptimize/css/"),
    ("/wp-", "/wp-content/cache/autoptimize/js/"),
    ("/wp-", "/wp-content/litespeed/css/"),
    ("/wp-", "/wp-content/et-cache/1/"),
    ("/grav/", "/user/plugins/plugin/"),
    ("/grav/", "/system/assets/"),
    ("/user/pages", "/user/plugins/plugin/"),
    ("/user/themes", "/system/assets/"),
    ("/bitrix", "/bitrix/templates/template/"),
    ("/bitrix", "/bitrix/cache/css/"),
    ("/pub/static", "/pub/static/frontend/"),
    ("/_nuxt", "/_nuxt/"),
    ("/_astro", "/_astro/"),
    ("/_app/immutable", "/_app/immutable/"),
    ("/etc.clientlibs", "/etc.clientlibs/site/"),
    ("/sites/default", "/sites/default/files/css/"),
    ("/profiles/", "/core/misc/"),
    ("/profiles/", "/modules/module/"),
    ("/themes", "/themes/theme/"),
    ("/administrator", "/templates/template/"),
    ("/administrator", "/media/system/js/"),
    ("/skin", "/skin/frontend/theme/"),
    ("/typo3", "/typo3temp/assets/"),
    ("/typo3", "/typo3conf/ext/site/Resources/Public/"),
    ("/_next", "/_next/static/"),
];

const ASSET_FOLDERS: [&str; 8] =
    ["assets", "css", "javascript", "javascripts", "js", "static", "styles", "stylesheets"];

/// The root, and the asset folders that the file names or whose system it gives away.
fn folders(file: &File<'_>) -> Vec<String> {
    let closed = || file.with_key(Key::Disallow).map(|entry| &*entry.value);
    let is_used = |start: &str| file.patterns().any(|entry| entry.value.starts_with(start));
    let of_systems = SYSTEM_FOLDERS
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|of_sign| is_used(of_sign[0].0))
        .flatten()
        .copied()
        .map(|(_, folder)| folder.to_owned());
    // Drupal's `/scripts/` has shell scripts.
    let has_scripts = !is_used("/profiles/");
    let is_for_assets = |name: &str| {
        ASSET_FOLDERS.contains(&&*name.to_ascii_lowercase())
            || has_scripts && name.eq_ignore_ascii_case("scripts")
    };
    // Those under another name belong to some part of the site, often a closed one.
    let named = closed().filter_map(|pattern| {
        let names = pattern.strip_prefix('/')?.trim_end_matches('*').trim_end_matches('/');
        names.split('/').all(is_for_assets).then(|| format!("/{names}/"))
    });
    ["/".to_owned()].into_iter().chain(of_systems).chain(named.take(100)).collect()
}

/// Whether a file with this ending is likely in `folder`.
fn fits(folder: &str, end: &str) -> bool {
    let folder = folder.to_ascii_lowercase();
    let others = if end.starts_with(".js") { ["css/", "style"] } else { ["js/", "script"] };
    !others.iter().any(|word| folder.contains(word))
}

fn run(file: &File<'_>) -> Vec<Finding> {
    let folders = folders(file);
    let mut findings = Vec::<Finding>::new();
    for name in ["Googlebot", "bingbot"] {
        let rules = file.rules_for(&Agent::new(name));
        if is_closed_by_default(&rules) {
            continue;
        }
        for folder in &folders {
            for end in
                [".css", ".js", ".css?v=1", ".js?v=1"].into_iter().filter(|end| fits(folder, end))
            {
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
