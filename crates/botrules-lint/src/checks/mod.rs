//! The checks, each in a file of its own. Their words are in the catalogue of `botrules-report`.

use botrules::Robots;
use botrules_report::{Finding, Kind, Language};

use crate::file::File;

mod agent_name;
mod block_all_defeated;
mod blocks_assets;
mod blocks_more_than_training;
mod cms_default;
mod dialects_disagree;
mod file_too_large;
mod final_star;
mod group_reopens_path;
mod groups_joined;
mod hash_in_rule;
mod home_page_closed;
mod html_body;
mod ignored_by_crawler;
mod invalid_usage_signal;
mod invisible_character;
mod joined_lines;
mod line_too_long;
mod missing_sitemap;
mod missing_slash;
mod misspelt_crawler;
mod misspelt_key;
mod no_rules;
mod odd_pattern;
mod pattern_encoding;
mod redundant_rule;
mod relative_sitemap;
mod retired_crawler;
mod rule_without_group;
mod sensitive_path;
mod site_closed;
mod site_open;
mod sitemap_closed;
mod sitemap_not_public;
mod unknown_line;
mod unsupported_directive;
mod url_as_pattern;
mod utf_16;
mod wrong_file_name;

/// Every check: those about bytes and lines first, since mending them changes what the others see.
pub fn checks() -> &'static [Check] {
    &[
        html_body::CHECK,
        utf_16::CHECK,
        no_rules::CHECK,
        wrong_file_name::CHECK,
        file_too_large::CHECK,
        line_too_long::CHECK,
        invisible_character::CHECK,
        misspelt_key::CHECK,
        unknown_line::CHECK,
        joined_lines::CHECK,
        rule_without_group::CHECK,
        agent_name::CHECK,
        misspelt_crawler::CHECK,
        retired_crawler::CHECK,
        ignored_by_crawler::CHECK,
        groups_joined::CHECK,
        hash_in_rule::CHECK,
        url_as_pattern::CHECK,
        missing_slash::CHECK,
        odd_pattern::CHECK,
        pattern_encoding::CHECK,
        block_all_defeated::CHECK,
        group_reopens_path::CHECK,
        site_closed::CHECK,
        site_open::CHECK,
        home_page_closed::CHECK,
        blocks_assets::CHECK,
        blocks_more_than_training::CHECK,
        sensitive_path::CHECK,
        unsupported_directive::CHECK,
        invalid_usage_signal::CHECK,
        relative_sitemap::CHECK,
        sitemap_not_public::CHECK,
        sitemap_closed::CHECK,
        missing_sitemap::CHECK,
        dialects_disagree::CHECK,
        redundant_rule::CHECK,
        final_star::CHECK,
        cms_default::CHECK,
    ]
}

/// The checks that say why crawlers read less of a file than its owner expects.
pub(crate) const OF_FORM: &[Check] = &[
    html_body::CHECK,
    utf_16::CHECK,
    no_rules::CHECK,
    rule_without_group::CHECK,
    file_too_large::CHECK,
];

/// Those that say that a file is no robots.txt at all.
pub(crate) const OF_FOREIGN: &[Check] = &[html_body::CHECK, utf_16::CHECK, no_rules::CHECK];

/// One thing that the linter looks for.
#[derive(Debug)]
pub struct Check {
    kind: &'static Kind,
    is_opt_in: bool,
    pub(crate) run: fn(&File<'_>) -> Vec<Finding>,
    /// Whether findings with the same message have the same cause.
    pub(crate) folds: bool,
    pub(crate) reads_any_form: bool,
    /// What must hold of the file before and after one of its fixes that change verdicts.
    pub(crate) fix_holds: fn(&Robots, &Robots) -> bool,
}

impl Check {
    const fn new(kind: &'static Kind, run: fn(&File<'_>) -> Vec<Finding>) -> Self {
        Check {
            kind,
            is_opt_in: false,
            run,
            folds: true,
            reads_any_form: false,
            fix_holds: |_, _| true,
        }
    }

    const fn with_fixes_proved_by(self, fix_holds: fn(&Robots, &Robots) -> bool) -> Self {
        Check { fix_holds, ..self }
    }

    const fn unfolded(self) -> Self {
        Check { folds: false, ..self }
    }

    const fn on_any_form(self) -> Self {
        Check { reads_any_form: true, ..self }
    }

    const fn opt_in(self) -> Self {
        Check { is_opt_in: true, ..self }
    }

    /// The kind of its findings, which has the words in every language.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// Whether it runs only if [`Options::select`](crate::Options::select) names it.
    pub fn is_opt_in(&self) -> bool {
        self.is_opt_in
    }

    /// Its stable code, such as `hash-in-rule`.
    pub fn code(&self) -> &'static str {
        self.kind.code()
    }

    /// What it finds, in an English sentence.
    pub fn summary(&self) -> &'static str {
        self.kind.summary()
    }

    /// Why that matters, in English Markdown.
    pub fn explanation(&self) -> &'static str {
        self.kind.explanation_in(Language::English).unwrap_or_default()
    }
}
