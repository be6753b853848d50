//! The systems that a robots.txt gives away, and where their pages load CSS and JavaScript from.

use crate::file::File;

/// A file names at most so many installations of one system that are worth looking at.
const INSTALLATION_LIMIT: usize = 5;

/// A CMS, shop or framework.
pub(crate) struct System {
    pub(crate) name: &'static str,
    /// Starts of patterns. A file that has all of them is for this system.
    signs: &'static [&'static str],
    pub(crate) asset_folders: &'static [&'static str],
    /// How the query starts that the system adds to an asset's URL, if it adds one.
    pub(crate) version: Option<&'static str>,
}

const fn system(
    name: &'static str,
    signs: &'static [&'static str],
    asset_folders: &'static [&'static str],
    version: Option<&'static str>,
) -> System {
    System { name, signs, asset_folders, version }
}

const WORDPRESS: &[&str] = &[
    "/wp-content/themes/",
    "/wp-content/plugins/",
    "/wp-includes/js/",
    "/wp-includes/css/",
    // Where W3 Total Cache, WP Rocket, Autoptimize, LiteSpeed Cache and Divi put what they minify.
    "/wp-content/cache/minify/",
    "/wp-content/cache/min/",
    "/wp-content/cache/autoptimize/",
    "/wp-content/litespeed/",
    "/wp-content/et-cache/",
];
const DRUPAL_FILES: &[&str] = &["/sites/default/files/css/", "/sites/default/files/js/"];
const GRAV: &[&str] = &["/user/plugins/", "/user/themes/", "/system/assets/"];

const SYSTEMS: &[System] = &[
    system("WordPress", &["/wp-"], WORDPRESS, Some("?ver=")),
    system("Drupal", &["/profiles/", "/core/"], &["/core/misc/", "/themes/"], Some("?")),
    system("Drupal", &["/profiles/", "/misc/"], &["/misc/", "/modules/", "/themes/"], Some("?")),
    system("Drupal", &["/profiles/", "/node/add"], DRUPAL_FILES, None),
    system("Drupal", &["/sites/default"], DRUPAL_FILES, None),
    system(
        "Joomla",
        &["/administrator", "/language"],
        &["/templates/", "/media/system/"],
        Some("?"),
    ),
    system("TYPO3", &["/typo3"], &["/typo3temp/assets/", "/typo3conf/ext/"], Some("?")),
    system("Magento", &["/pub/static"], &["/pub/static/frontend/"], None),
    system("Magento", &["/skin", "/app"], &["/skin/frontend/", "/js/"], None),
    system("Bitrix", &["/bitrix"], &["/bitrix/templates/", "/bitrix/cache/css/"], Some("?")),
    system("Grav", &["/grav/"], GRAV, None),
    system("Grav", &["/user/pages"], GRAV, None),
    system("Grav", &["/user/themes"], GRAV, None),
    system("Adobe Experience Manager", &["/etc.clientlibs"], &["/etc.clientlibs/"], None),
    system("Next.js", &["/_next"], &["/_next/static/"], None),
    system("Nuxt", &["/_nuxt"], &["/_nuxt/"], None),
    system("Astro", &["/_astro"], &["/_astro/"], None),
    system("SvelteKit", &["/_app/immutable"], &["/_app/immutable/"], None),
];

/// Each system whose signs are in `file`, with the folder that it is installed in: "" or "/blog".
pub(crate) fn installations<'a>(file: &'a File<'_>) -> Vec<(&'static System, &'a str)> {
    let mut found = Vec::new();
    for system in SYSTEMS {
        let mut roots = roots_before(file, system.signs[0]);
        for sign in &system.signs[1..] {
            let others = roots_before(file, sign);
            roots.retain(|root| others.contains(root));
        }
        found.extend(roots.into_iter().map(|root| (system, root)));
    }
    found
}

/// What stands before `sign` in the file's patterns, where that is the root or a plain folder in it.
fn roots_before<'a>(file: &'a File<'_>, sign: &str) -> Vec<&'a str> {
    let mut roots = Vec::new();
    for pattern in file.patterns().map(|entry| &*entry.value) {
        let second_slash = pattern.match_indices('/').nth(1).map(|(at, _)| at);
        let mut starts = [Some(0), second_slash].into_iter().flatten();
        let root = starts.find(|&at| pattern[at..].starts_with(sign)).map(|at| &pattern[..at]);
        // `/wp-` also starts the names of ordinary pages, such as `/tag/wp-tips`.
        let is_plain = |root: &&str| {
            let name = &pattern[root.len()..];
            root.is_empty()
                || !root.contains(['*', '?'])
                    && (sign != "/wp-"
                        || ["/wp-admin", "/wp-content", "/wp-includes"]
                            .iter()
                            .any(|it| name.starts_with(it)))
        };
        roots.extend(root.filter(is_plain).filter(|root| !roots.contains(root)));
        if roots.len() == INSTALLATION_LIMIT {
            break;
        }
    }
    roots
}
