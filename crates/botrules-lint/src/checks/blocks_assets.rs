use std::collections::BTreeMap;

use botrules::syntax::Key;
use botrules::{Agent, Rule, Rules};
use botrules_reason::{Claim, Proof, Prover};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, Text, finding, kind, message, text};

use super::Check;
use crate::advice::Advice;
use crate::file::{File, example, is_closed_by_default};
use crate::systems::installations;

pub(super) const CHECK: Check = Check::new(kind!("blocks-assets"), run);

const EXTENSIONS: [&str; 2] = [".css", ".js"];
/// Names of folders that often hold CSS or JavaScript.
const FOLDER_NAMES: [&str; 10] = [
    "assets",
    "css",
    "javascript",
    "javascripts",
    "js",
    "scripts",
    "static",
    "styles",
    "stylesheets",
    "themes",
];
/// Each folder needs a proof of its advice, so no more than these are taken from their names.
const NAMED_FOLDER_LIMIT: usize = 20;
/// Shopify closes its tracking pixels, which play no part in what a page shows.
const TRACKING_FOLDER: &str = "/cdn/wpm/";

/// Why CSS or JavaScript is expected in a place.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    /// The place is the whole site, so a rule that closes it goes by the extension.
    Extension,
    /// This system serves them from there.
    System(&'static str),
    /// The folder has a name such as `js`.
    Name,
    /// Many sites add a version number to their URLs.
    Custom,
}

/// The files with one extension in one folder and below it.
struct Place {
    evidence: Evidence,
    folder: String,
    extension: &'static str,
    /// How the query of their URLs starts, or "" if they have none.
    version: &'static str,
}

impl Place {
    /// What may follow the extension. A bare `*.js` would take in `.json` and `.jsp` files too.
    fn endings(&self) -> Vec<&'static str> {
        if self.version.is_empty() { vec!["$", "?"] } else { vec![self.version] }
    }

    /// The rule that closes these files whatever their names are.
    fn closed_by<'a>(&self, rules: &'a Rules) -> Option<Rule<'a>> {
        let Place { folder, extension, version, .. } = self;
        let number = if version.is_empty() { "" } else { "1" };
        // Two names, so that a rule about `/a…` is not taken for one about assets.
        let [first, second] = ["a/a", "main"]
            .map(|name| rules.check_path(format!("{folder}{name}{extension}{version}{number}")));
        first.rule().filter(|_| !first.is_allowed() && !second.is_allowed())
    }
}

fn run(file: &File<'_>) -> Vec<Finding> {
    let (places, mut prover) = (places(file), Prover::new());
    let mut by_line = BTreeMap::new();
    for agent in ["Googlebot", "bingbot"].map(Agent::new) {
        let rules = file.rules_for(&agent);
        if is_closed_by_default(&rules) {
            continue;
        }
        for (rule, closed) in closed_places(&places, &rules) {
            by_line.entry(rule.line()).or_insert_with(|| {
                file.on_line(rule.line(), of_places(file, &agent, &rule, &closed, &mut prover))
            });
        }
        for rule in rules.groups().flat_map(|group| group.rules()) {
            if let Some(finding) = of_pattern(&agent, &rule, &rules) {
                by_line.entry(rule.line()).or_insert_with(|| file.on_line(rule.line(), finding));
            }
        }
    }
    by_line.into_values().collect()
}

/// Where the site may have CSS or JavaScript, with the best evidence first.
fn places(file: &File<'_>) -> Vec<Place> {
    let installations = installations(file);
    let mut folders = vec![(Evidence::Extension, "/".to_owned(), "")];
    for (system, root) in &installations {
        for version in [Some(""), system.version].into_iter().flatten() {
            let evidence = Evidence::System(system.name);
            folders.extend(
                system.asset_folders.iter().map(|it| (evidence, format!("{root}{it}"), version)),
            );
        }
    }
    // Drupal's `/scripts/` has shell scripts.
    let is_drupal = installations.iter().any(|(system, _)| system.name == "Drupal");
    let is_for_assets = |name: &str| {
        FOLDER_NAMES.contains(&&*name.to_ascii_lowercase()) && !(is_drupal && name == "scripts")
    };
    // A folder under another name, such as `/admin/js/`, belongs to a part of the site that is closed.
    let named = file.with_key(Key::Disallow).filter_map(|entry| {
        let names = entry.value.strip_prefix('/')?.trim_end_matches('*').trim_end_matches('/');
        names.split('/').all(is_for_assets).then(|| (Evidence::Name, format!("/{names}/"), ""))
    });
    folders.extend(named.take(NAMED_FOLDER_LIMIT));
    folders.push((Evidence::Custom, "/".to_owned(), "?v="));

    let mut places = Vec::new();
    for (evidence, folder, version) in folders {
        let extensions = EXTENSIONS.into_iter().filter(|extension| may_hold(&folder, extension));
        places.extend(extensions.map(|extension| Place {
            evidence,
            folder: folder.clone(),
            extension,
            version,
        }));
    }
    places
}

/// Whether the name of `folder` leaves room for files with `extension`: `/css/` has no JavaScript.
fn may_hold(folder: &str, extension: &str) -> bool {
    let folder = folder.to_ascii_lowercase();
    let of_other = if extension == ".js" { ["css/", "style"] } else { ["js/", "script"] };
    !of_other.iter().any(|word| folder.contains(word))
}

/// Each rule that closes places, with those of them that share the best evidence.
fn closed_places<'r, 'p>(places: &'p [Place], rules: &'r Rules) -> Vec<(Rule<'r>, Vec<&'p Place>)> {
    let mut closed = Vec::<(Rule<'_>, Vec<&Place>)>::new();
    for (place, rule) in places.iter().filter_map(|place| Some((place, place.closed_by(rules)?))) {
        match closed.iter_mut().find(|(known, _)| *known == rule) {
            Some((_, others)) => {
                let is_alike =
                    (others[0].evidence, others[0].version) == (place.evidence, place.version);
                others.extend(is_alike.then_some(place));
            }
            None => closed.push((rule, vec![place])),
        }
    }
    closed
}

fn format_name(extension: &str) -> &'static str {
    if extension == ".js" { "JavaScript" } else { "CSS" }
}

/// The finding on a rule that closes `places`, of which there is at least one.
fn of_places(
    file: &File<'_>,
    crawler: &Agent,
    closing: &Rule<'_>,
    places: &[&Place],
    prover: &mut Prover,
) -> Finding {
    let (first, agent, rule) = (places[0], crawler.name(), closing.text());
    if first.evidence == Evidence::Extension {
        let format = Text::joined(places.iter().map(|place| format_name(place.extension)), "/");
        return finding!(Warning, "blocks-assets.by-extension", rule, format, agent);
    }
    let proved = advise(file, crawler, closing, places, prover);
    let advice =
        proved.as_ref().map_or_else(|| text!("blocks-assets.remedy"), |(_, words)| words.clone());
    let mut folders = Vec::from_iter(places.iter().map(|place| &place.folder));
    folders.dedup();
    let folders = Text::list(folders, 2);
    let finding = match first.evidence {
        Evidence::System(system) if first.version.is_empty() => {
            finding!(Warning, "blocks-assets.of-system", rule, agent, system, folders, advice)
        }
        Evidence::System(system) => {
            finding!(Warning, "blocks-assets.versioned", rule, agent, system, advice)
        }
        Evidence::Name => {
            finding!(Note, "blocks-assets.if-folder-used", rule, agent, folders, advice)
        }
        _ => finding!(Note, "blocks-assets.if-versioned", rule, agent, advice),
    };
    let fix = proved.filter(|_| finding.severity == Warning);
    let finding =
        finding.fixed_by(fix.map(|(lines, _)| lines.into_fix(message!("blocks-assets.fix-allow"))));
    // The files' names are not known, so only their folder can be the witness.
    match file.rules_for(crawler).check_path(&first.folder).rule() {
        Some(own) if own == *closing => finding.shown_by(&first.folder),
        _ => finding,
    }
}

/// The finding on a rule whose pattern itself ends in `.css` or `.js`.
fn of_pattern(crawler: &Agent, closing: &Rule<'_>, rules: &Rules) -> Option<Finding> {
    let pattern = str::from_utf8(closing.pattern()).ok().filter(|_| !closing.is_allow())?;
    let file_pattern = pattern.trim_end_matches(['*', '$', '?']);
    let (stem, extension) =
        EXTENSIONS.into_iter().find_map(|it| Some((file_pattern.strip_suffix(it)?, it)))?;
    let path = example(pattern);
    let folder = &path[..=path.rfind('/')?];
    // In a folder that is closed as a whole, the rule changes nothing.
    let decides = rules.check_path(&path).rule() == Some(*closing)
        && rules.check_path(format!("{folder}a")).is_allowed();
    if !decides || folder == TRACKING_FOLDER || stem.contains('?') {
        return None;
    }
    let (agent, rule, format) = (crawler.name(), closing.text(), format_name(extension));
    // Under a name such as `/admin/`, the files may serve pages that nobody is to find.
    let is_for_pages = |name: &str| name.is_empty() || name == "*" || FOLDER_NAMES.contains(&name);
    Some(match stem {
        _ if stem.ends_with('*') && stem.split('/').all(is_for_pages) => {
            finding!(Warning, "blocks-assets.by-extension", rule, format, agent)
        }
        _ if stem.contains('*') => {
            finding!(Note, "blocks-assets.if-file-needed", rule, format, agent)
        }
        _ => finding!(Note, "blocks-assets.if-file-needed", rule, format, agent).shown_by(&path),
    })
}

/// `Allow` lines that open `places`, and a sentence that says no more of them than is proved.
fn advise(
    file: &File<'_>,
    agent: &Agent,
    closing: &Rule<'_>,
    places: &[&Place],
    prover: &mut Prover,
) -> Option<(Advice, Text)> {
    let pattern = str::from_utf8(closing.pattern()).ok()?;
    let (mut claims, mut allowed) = (Vec::new(), Vec::new());
    for (place, end) in
        places.iter().flat_map(|place| place.endings().into_iter().map(move |end| (place, end)))
    {
        let claim = Claim::open(&format!("{}*{}{end}", place.folder, place.extension)).ok()?;
        let allow =
            openers(pattern, place, end).into_iter().find(|allow| claim.is_within(allow))?;
        claims.push(claim);
        allowed.extend(Some(allow).filter(|allow| !allowed.contains(allow)));
    }
    let (line, advice) = (closing.line(), Advice::try_out(file, agent, closing.line(), &allowed)?);
    let allow = advice.lines();
    let mut proofs = claims.iter().map(|claim| prover.prove(claim, &advice.rules));
    let words = match proofs.find(|proof| *proof != Proof::Holds) {
        None => text!("blocks-assets.advice", allow, line),
        // The lines match all these files, so only a longer rule can still close one.
        Some(Proof::Fails(witness)) if witness.decision.line != Some(line) => {
            text!("blocks-assets.advice-with-limit", allow, line, longer = witness.decision.rule?)
        }
        Some(_) => return None,
    };
    Some((advice, words))
}

/// Patterns that may open `place` and are no shorter than `closing`, the more natural one first.
fn openers(closing: &str, place: &Place, end: &str) -> [String; 2] {
    let (path, query) = closing.split_at(closing.find('?').unwrap_or(closing.len()));
    let narrowed = (path.trim_end_matches(['*', '$']), if query.is_empty() { end } else { query });
    [narrowed, (&place.folder, end)].map(|(start, end)| {
        // A further `*` adds nothing but length.
        let stars = closing.len().saturating_sub(start.len() + place.extension.len() + end.len());
        format!("{start}{}{}{end}", "*".repeat(stars.max(1)), place.extension)
    })
}
