//! What changes between two files, and for whom.

use std::collections::{BTreeSet, HashMap};

use botrules::Robots;
use botrules_reason::{Audience, Change, Decision, Diff, Equivalence, Tally};
use botrules_report::diff::{DiffCsv, DiffHtml, DiffView, words as said};
use botrules_report::html::site_of;
use botrules_report::{Finding, Language, crawlers_among};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::list::{self, ListReport};
use crate::paging::Page;
use crate::words::{self, Pieces, ShownFinding};
use crate::{Json, describe, to_json};

/// The proof about two files. The page keeps it while the user pages through its tables.
#[wasm_bindgen]
pub struct Comparison {
    diff: Diff,
    site: Option<String>,
    /// For each file, why crawlers read less than all of it. A change in such a part shows no difference.
    unread: [Vec<Finding>; 2],
    has_rules: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    result: Equivalence,
    no_robots_txt: bool,
    has_rules: bool,
    headline: Vec<Pieces>,
    /// Whether search crawlers lose the whole site.
    is_harmful: bool,
    causes: Vec<ShownCause>,
    records: Vec<Pieces>,
    unread: [Vec<ShownFinding>; 2],
}

#[derive(Serialize)]
struct ShownCause {
    opens: bool,
    sentence: Pieces,
}

/// A URL whose verdict turns.
#[derive(Serialize)]
struct Turn {
    url: String,
    whom: Pieces,
    old: Decision,
    new: Decision,
}

#[derive(Serialize)]
struct Flips {
    page: Page<Turn>,
    tally: Pieces,
    list: ListReport,
}

#[wasm_bindgen]
impl Comparison {
    /// Compares the files for every crawler.
    #[wasm_bindgen(constructor)]
    pub fn new(old: &[u8], new: &[u8]) -> Comparison {
        let [old, new] = [old, new].map(Robots::parse);
        Comparison {
            diff: Diff::new(&old, &new, &Audience::everyone()),
            site: site_of(&new).or_else(|| site_of(&old)),
            unread: [&old, &new].map(botrules_lint::form_findings),
            has_rules: old.groups().chain(new.groups()).any(|group| group.rules().next().is_some()),
        }
    }

    /// The answer, and its causes: the closings first, and among them the most harmful.
    pub fn summary(&self, language: &str) -> Json {
        let (diff, language) = (&self.diff, words::language(language)?);
        let mut causes = diff.causes();
        causes.sort_by_cached_key(|cause| cause.opens);
        let headline = said::for_search(diff, &causes).into_iter().chain([said::headline(diff)]);
        let records = Vec::from_iter(diff.records().iter().map(|it| said::record(diff, it, 10)));
        to_json(Summary {
            result: diff.result(),
            no_robots_txt: diff.has_no_robots_txt(),
            has_rules: self.has_rules,
            headline: words::sentences(&Vec::from_iter(headline), language),
            is_harmful: causes.iter().any(botrules_reason::Cause::hides_site),
            causes: Vec::from_iter(causes.iter().map(|cause| ShownCause {
                opens: cause.opens,
                sentence: said::cause(diff, cause, 5).sentence_pieces(language),
            })),
            records: words::sentences(&records, language),
            unread: self.unread.each_ref().map(|findings| ShownFinding::all(findings, language)),
        })
    }

    /// A page of all changes, each with an example URL. The closings come first.
    pub fn changes(&self, window: &str, language: &str) -> Json {
        let language = words::language(language)?;
        // A block list has the same rule on another line for each crawler, which is still one change.
        let (mut places, mut changes) = (HashMap::new(), Vec::<(&Change, BTreeSet<usize>)>::new());
        let cohorts = self.diff.cohorts();
        for (cohort, change) in
            cohorts.iter().enumerate().flat_map(|(i, it)| it.all_changes().map(move |it| (i, it)))
        {
            let wording = (&change.witness, &change.old.rule, &change.new.rule);
            let place = *places.entry(wording).or_insert(changes.len());
            if place == changes.len() {
                changes.push((change, BTreeSet::new()));
            }
            changes[place].1.insert(cohort);
        }
        changes.sort_by_cached_key(|(change, _)| change.new.is_allowed());

        let mut page = Page::new(serde_json::from_str(window)?);
        for (Change { witness, old, new, .. }, of_cohorts) in changes {
            let agents = || of_cohorts.iter().flat_map(|&i| &cohorts[i].agents).map(String::as_str);
            let rules = [old, new].into_iter().filter_map(|it| it.rule.as_deref());
            if page.admits([&**witness].into_iter().chain(rules).chain(agents())) {
                page.add(|| self.turn(witness, &Vec::from_iter(agents()), [old, new], language));
            }
        }
        to_json(page)
    }

    /// A page of the list's URLs that turn. The closings come first.
    pub fn flips(&self, list: &[u8], layout: &str, window: &str, language: &str) -> Json {
        let language = words::language(language)?;
        let (mut page, mut tally) = (Page::new(serde_json::from_str(window)?), Tally::default());
        // The list is read once for each direction, so that no row needs to be kept.
        let [list, _] = [false, true].map(|opens| {
            tally = Tally::default();
            list::read(list, layout, language, &mut |url, split| {
                let flips = self.diff.flips(split);
                tally.add(&flips);
                for flip in flips.iter().filter(|flip| flip.new.is_allowed() == opens) {
                    if page.admits([url].into_iter().chain(flip.agents.iter().copied())) {
                        page.add(|| self.turn(url, &flip.agents, [&flip.old, &flip.new], language));
                    }
                }
            })
        });
        to_json(Flips { page, tally: said::tally(tally).pieces(language), list: list? })
    }

    /// The flips on all pages, as `botrules diff --urls --format csv` gives them.
    #[wasm_bindgen(js_name = flipsCsv)]
    pub fn flips_csv(&self, list: &[u8], layout: &str, window: &str) -> Result<Vec<u8>, JsError> {
        let page = Page::new(serde_json::from_str(window)?);
        self.write(&mut DiffCsv { has_list: true }, list, layout, Some(&page))
    }

    /// The report of `botrules diff --format html`. An empty `list` is none.
    pub fn html(
        &self,
        old_name: String,
        new_name: String,
        list: &[u8],
        layout: &str,
        language: &str,
        now: f64,
    ) -> Result<Vec<u8>, JsError> {
        let site = self.site.clone().unwrap_or_else(|| new_name.clone());
        let [old, new] = self.unread.clone();
        let files = [(old_name, old), (new_name, new)];
        self.write(
            &mut DiffHtml::new(describe::letterhead(language, now)?, site, files),
            list,
            layout,
            None,
        )
    }
}

impl Comparison {
    fn turn(
        &self,
        url: &str,
        agents: &[&str],
        [old, new]: [&Decision; 2],
        language: Language,
    ) -> Turn {
        let whom = crawlers_among(agents, self.diff.agents(), 4).pieces(language);
        Turn { url: url.to_owned(), whom, old: old.clone(), new: new.clone() }
    }

    fn write(
        &self,
        view: &mut dyn DiffView<Vec<u8>>,
        list: &[u8],
        layout: &str,
        filter: Option<&Page<()>>,
    ) -> Result<Vec<u8>, JsError> {
        let (diff, mut out, mut tally) = (&self.diff, Vec::new(), Tally::default());
        let mut written = view.proof(&mut out, diff);
        let report = list::read(list, layout, Language::English, &mut |url, split| {
            let flips = diff.flips(split);
            tally.add(&flips);
            for flip in &flips {
                let texts = [url].into_iter().chain(flip.agents.iter().copied());
                if written.is_ok() && filter.is_none_or(|page| page.admits(texts)) {
                    written = view.flip(&mut out, diff, url, flip);
                }
            }
        })?;
        written?;
        view.list_gaps(report.gaps());
        view.finish(&mut out, diff, report.is_whole().then_some(tally))?;
        Ok(out)
    }
}
