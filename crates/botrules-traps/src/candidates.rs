//! Writes the rules that might close a trap: for each wasted URL, several from wide to narrow.
//!
//! None needs to be safe, since each is matched against all of the site's URLs afterwards.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use crate::facets::{DEEP, List, Place, Run};
use crate::names::Proof;
use crate::signs::{Calendar, Cause, Clue, Date, Detector, Sign};
use crate::standing::Waste;
use crate::template::start;
use crate::url::{Parameter, extension};
use crate::{Anatomy, Trap};

/// Nobody would write a longer pattern.
const LENGTH_LIMIT: usize = 80;
/// So many candidates are tried for each cause, and so many causes.
const PER_CAUSE: usize = 40;
const CAUSES: usize = 40;
/// Where the shallowest rule would close a kept URL, one that asks for so many more facets may not.
const FURTHER_FACETS: [usize; 4] = [0, 1, 2, 4];

/// A `Disallow` rule, with the `Allow` rules that belong to it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub trap: Trap,
    pub pattern: String,
    pub exceptions: Vec<String>,
    /// From 0 to 1: how surely it spares the good URLs that the log does not show.
    pub trust: f64,
}

/// The candidates for each cause that is worth a rule. `least` is the fewest requests that are.
pub(crate) fn all(
    causes: &HashMap<Cause, Waste<'_>>,
    detector: &Detector,
    least: u64,
) -> Vec<Candidate> {
    let mut causes =
        Vec::from_iter(causes.iter().filter(|(_, waste)| waste.is_worth_a_rule(least)));
    causes.sort_unstable_by_key(|&(cause, waste)| (Reverse(waste.requests), *cause));
    let each =
        causes.into_iter().take(CAUSES).flat_map(|(cause, it)| of_cause(*cause, it, detector));
    let mut seen = HashSet::default();
    each.filter(|candidate| seen.insert(candidate.pattern.clone())).collect()
}

impl Waste<'_> {
    pub(crate) fn is_worth_a_rule(&self, least: u64) -> bool {
        self.urls >= 3 && self.requests >= least && self.moved <= 2 * self.requests
    }
}

fn of_cause(cause: Cause, waste: &Waste<'_>, detector: &Detector) -> Vec<Candidate> {
    let (mut anatomy, mut signs) = (Anatomy::default(), Vec::new());
    let mut counted = HashMap::<String, (usize, Candidate)>::default();
    for (_, target) in &waste.examples {
        detector.site.dissect(target, &mut anatomy);
        detector.find(&anatomy, &mut signs);
        let mut writer = Writer { anatomy: &anatomy, trap: cause.0, candidates: Vec::new() };
        signs
            .iter()
            .filter(|sign| sign.cause() == cause)
            .for_each(|sign| writer.write(sign, detector));
        let mut seen = HashSet::default();
        for candidate in writer.candidates.into_iter().filter(|it| seen.insert(it.pattern.clone()))
        {
            counted.entry(candidate.pattern.clone()).or_insert((0, candidate)).0 += 1;
        }
    }
    // A pattern that fits only one URL names that URL, not its trap.
    let mut counted = Vec::from_iter(counted.into_values().filter(|(urls, _)| *urls > 1));
    let merit = |(urls, it): &(usize, Candidate)| *urls as f64 * it.trust;
    counted
        .sort_by(|a, b| merit(b).total_cmp(&merit(a)).then_with(|| a.1.pattern.cmp(&b.1.pattern)));
    counted.into_iter().take(PER_CAUSE).map(|(_, candidate)| candidate).collect()
}

/// A pattern for the path of a URL and of others like it.
struct Scope {
    pattern: String,
    /// Whether it is for the whole site.
    is_everywhere: bool,
    trust: f64,
}

impl Scope {
    /// Its trust for a rule that may meet something else in other parts of the site.
    fn narrow_trust(&self) -> f64 {
        let depth = self.pattern.matches('/').count() as f64;
        match self.pattern.find('*') {
            None => 1.0,
            Some(_) => self.trust * (0.9 + 0.02 * depth),
        }
    }

    /// The pattern with `text` somewhere in the query.
    fn in_query(&self, text: &str) -> String {
        format!("{}?*{text}", self.pattern)
    }

    /// The pattern with `text` at the start of a parameter that has this `place`.
    fn with_parameter(&self, place: usize, text: &str) -> String {
        match place {
            0 => format!("{}?{text}", self.pattern),
            _ if self.pattern.ends_with('*') => format!("{}&{text}", self.pattern),
            _ => self.in_query(&format!("&{text}")),
        }
    }
}

/// Writes the candidates for one URL.
struct Writer<'w, 'a> {
    anatomy: &'w Anatomy<'a>,
    trap: Trap,
    candidates: Vec<Candidate>,
}

impl Writer<'_, '_> {
    fn write(&mut self, sign: &Sign<'_>, detector: &Detector) {
        match sign.clue {
            Clue::Parameter(parameter, proof) => self.parameter(parameter, proof),
            Clue::Mark(mark) => self.mark(mark),
            Clue::Start(start, word) => {
                self.add(start.into(), 1.0);
                self.add(format!("/*{word}"), 0.8);
            }
            Clue::FacetParameters => self.facet_parameters(),
            Clue::FacetList(list) => self.facet_list(list),
            Clue::FacetRun(run) => self.facet_run(run),
            Clue::MixedFacets => self.mixed_facets(),
            Clue::Date(date) => {
                detector.calendars.get(&date).into_iter().for_each(|it| self.calendar(date, it));
            }
            Clue::Repeat(segment) => self.repeat(segment),
        }
    }

    fn add(&mut self, pattern: String, trust: f64) {
        self.add_with(pattern, Vec::new(), trust);
    }

    fn add_with(&mut self, pattern: String, exceptions: Vec<String>, trust: f64) {
        let fits =
            botrules::engine::matches(pattern.as_bytes(), self.anatomy.url.target.as_bytes());
        if fits && pattern.len() <= LENGTH_LIMIT && !pattern.contains(['#', '$']) {
            self.candidates.push(Candidate { trap: self.trap, pattern, exceptions, trust });
        }
    }

    /// The starts of the path up to each of its first folders before the segment `limit`.
    fn folders(&self, limit: usize) -> impl Iterator<Item = (String, f64)> + use<> {
        let (path, template) = (self.anatomy.url.path, &*self.anatomy.template);
        let depths = (1..=limit.min(3)).filter(|&depth| path.matches('/').count() > depth);
        let folders = depths.flat_map(|depth| {
            let (own, alike) = (start(path, depth), start(template, depth));
            let trust = 1.0 - 0.01 * depth as f64;
            let has_name = alike.contains('*') && !alike.ends_with("*/");
            [Some((own.to_owned(), trust)), has_name.then(|| (alike.to_owned(), 0.9 * trust))]
        });
        Vec::from_iter(folders.flatten()).into_iter()
    }

    fn scopes(&self) -> Vec<Scope> {
        let url = self.anatomy.url;
        let scope = |pattern, trust| Scope { pattern, is_everywhere: false, trust };
        let mut scopes = vec![Scope { pattern: "/*".into(), is_everywhere: true, trust: 1.0 }];
        scopes.extend(self.folders(usize::MAX).map(|(folder, trust)| scope(folder + "*", trust)));
        scopes.push(scope(url.path.into(), 0.96));
        scopes.extend(extension(url.last_segment()).map(|it| scope(format!("/*.{it}"), 0.9)));
        scopes
    }

    fn parameter(&mut self, Parameter { name, value, place }: Parameter<'_>, proof: Proof) {
        let is_search = self.trap == Trap::Search;
        for scope in self.scopes() {
            let trust = match (proof, scope.is_everywhere) {
                // A search has its own page, which a person would name.
                (Proof::Name | Proof::Form, true) if is_search => 0.7,
                (Proof::Name, _) | (Proof::Form, false) => 1.0,
                (Proof::Form, true) => 0.85,
                (Proof::Value, false) => 0.65,
                (Proof::Value, true) => 0.4,
            };
            let trust = trust * if is_search { scope.narrow_trust() } else { scope.trust };
            self.add(scope.with_parameter(place, &format!("{name}=")), trust);
            if proof == Proof::Value {
                self.add(
                    scope.with_parameter(place, &format!("{name}={value}")),
                    0.99 * scope.trust,
                );
            }
            // This saves a line, but also matches a longer name that ends the same.
            if proof == Proof::Name {
                self.add(scope.in_query(&format!("{name}=")), 0.3 * trust);
            }
        }
    }

    fn mark(&mut self, mark: &str) {
        let url = self.anatomy.url;
        let before = &url.target[..url.offset(mark)];
        self.add(format!("{before}{mark}"), 1.0);
        for scope in self.scopes() {
            let gap = if mark.starts_with(';') || scope.pattern.ends_with('*') { "" } else { "*" };
            self.add(format!("{}{gap}{mark}", scope.pattern), 0.98 * scope.trust);
        }
        // One line for all of a wiki's special pages.
        if let Some((namespace, _)) = mark.split_once(':') {
            self.add(format!("{before}{namespace}:"), 0.45);
        }
    }

    /// A rule that only counts separators may meet anything elsewhere on the site.
    fn counting_scopes(&self) -> impl Iterator<Item = (Scope, f64)> + use<> {
        self.scopes().into_iter().map(|it| {
            let trust = if it.is_everywhere || it.pattern.starts_with("/*.") {
                0.45
            } else {
                it.narrow_trust()
            };
            (it, trust)
        })
    }

    fn facet_parameters(&mut self) {
        for (scope, trust) in self.counting_scopes() {
            let counting =
                |further: usize| scope.in_query(&vec!["&"; DEEP - 1 + further].join("*"));
            for further in FURTHER_FACETS {
                self.add(counting(further), trust);
            }
            // These spare a URL whose many parameters are for tracking.
            let names = Vec::from_iter(self.anatomy.parameter_names().skip(DEEP - 1));
            for name in names {
                self.add(format!("{}{name}=", counting(0)), 0.95 * scope.trust);
            }
        }
    }

    fn facet_list(&mut self, list: List<'_>) {
        let url = self.anatomy.url;
        let mut starts = Vec::new();
        match list.place {
            Place::Segment(place) => {
                // A folder further up may hold pages with commas in their titles.
                let parent = start(&self.anatomy.template, place);
                let is_near = |folder: &str| {
                    parent
                        .split('/')
                        .skip(folder.matches('/').count())
                        .all(|it| matches!(it, "*" | ""))
                };
                starts.extend(
                    self.folders(place)
                        .map(|(it, trust)| (it.clone(), if is_near(&it) { trust } else { 0.4 })),
                );
                starts.push((start(url.path, place).into(), if place == 0 { 0.45 } else { 0.96 }));
            }
            Place::Parameter(Parameter { name, place, .. }) => {
                for (scope, trust) in self.counting_scopes() {
                    starts.push((
                        scope.with_parameter(place, &format!("{name}=")),
                        scope.narrow_trust(),
                    ));
                    starts.push((format!("{}?", scope.pattern), 0.7 * trust));
                }
            }
        }
        // One line for `/filter/a,b`, `/m/filter/a,b` and `/filter?f=a,b`.
        if let Some(word) =
            url.segments().find(|it| it.len() > 1 && crate::names::announces_facets(it))
        {
            starts.push((url.path[..url.offset(word) + word.len()].into(), 0.5));
            starts.push((format!("/*{word}"), 0.25));
        }
        for (start, trust) in starts {
            for further in FURTHER_FACETS {
                let items = format!("*{}", list.separator).repeat(DEEP - 1 + further);
                self.add(format!("{start}{items}"), trust);
            }
        }
    }

    fn facet_run(&mut self, run: Run) {
        let segments = Vec::from_iter(self.anatomy.url.segments());
        let mark =
            segments[run.first].chars().find(|it| "-_:=".contains(*it)).filter(|_| run.step == 1);
        for (folder, trust) in self.folders(run.first).chain([("/".into(), 0.45)]) {
            let before = "*/".repeat(run.first + 1 - folder.matches('/').count());
            for facets in FURTHER_FACETS.map(|further| DEEP + further) {
                let length = facets * run.step;
                // Without a slash at its end, a path has one less than it has segments.
                let is_bare =
                    run.first + length == segments.len() || !self.anatomy.url.path.ends_with('/');
                let slashes = "*/".repeat(length - usize::from(is_bare));
                self.add(format!("{folder}{before}{slashes}"), trust);
                // This spares `page/2`, which makes a path as deep as two more facets do.
                if let Some(mark) = mark {
                    let marked = vec![format!("*{mark}"); facets].join("*/");
                    self.add(format!("{folder}{before}{marked}"), 0.9 * trust);
                }
            }
        }
    }

    /// For lists in several parameters, such as `?colour=red,blue&size=s,m,l`.
    fn mixed_facets(&mut self) {
        let Some(List { separator, place: Place::Parameter(_), .. }) = self.anatomy.facets.list
        else {
            return;
        };
        for (scope, trust) in self.counting_scopes() {
            for separators in [2, 3] {
                self.add(scope.in_query(&vec![separator; separators].join("*")), 0.7 * trust);
            }
        }
    }

    fn calendar(&mut self, date: Date<'_>, calendar: &Calendar) {
        let starts = match date.place {
            Ok(place) => [self.anatomy.url.path, &self.anatomy.template]
                .map(|it| start(it, place).to_owned())
                .into(),
            Err(Parameter { name, place, .. }) => {
                let scopes = self.scopes().into_iter().filter(|it| !it.is_everywhere);
                Vec::from_iter(scopes.map(|it| it.with_parameter(place, &format!("{name}="))))
            }
        };
        let year = format!("{:04}", date.year);
        for start in starts {
            // A parameter holds nothing but dates, while a folder may have pages with names too.
            for digits in usize::from(date.place.is_ok())..=year.len() {
                let open = calendar.open_years.iter().map(|open| format!("{open:04}"));
                let mut open =
                    Vec::from_iter(open.filter(|open| open.starts_with(&year[..digits])));
                // Past a few years, their decades are opened whole.
                if open.len() > 4 {
                    open.iter_mut().for_each(|year| year.truncate(3));
                    open.dedup();
                }
                // Of two with the same exceptions, the wider may save a line.
                let doubt = if open.is_empty() { year.len() - digits } else { digits };
                let exceptions = open.into_iter().map(|open| format!("{start}{open}")).collect();
                let pattern = format!("{start}{}", &year[..digits]);
                self.add_with(pattern, exceptions, 1.0 - 0.01 * doubt as f64);
            }
        }
    }

    fn repeat(&mut self, segment: &str) {
        for (start, trust) in [("/*/", 1.0), ("/", 1.0), ("/*", 0.6)] {
            self.add(format!("{start}{segment}/{segment}/"), trust);
            self.add(format!("{start}{segment}/{segment}"), 0.7 * trust);
            self.add(format!("{start}{segment}/*/{segment}/"), trust);
            self.add(format!("{start}{segment}/*{segment}/"), 0.7 * trust);
            self.add(format!("{start}{segment}/*{segment}/*{segment}/"), 0.95);
        }
        // Where several links are broken, the depth is all that their URLs share.
        for (folder, trust) in self.folders(1).chain([("/".into(), 0.5)]) {
            for depth in [6, 8] {
                self.add(format!("{folder}{}", "*/".repeat(depth)), 0.4 * trust);
            }
        }
    }
}
