//! Writes the candidates for one sign in one URL.

use super::Candidate;
use super::scope::trust::{FAIR, LAST_RESORT, LIKELY, SECOND, SURE, WIDE};
use super::scope::{Scope, folders};
use crate::facets::{DEEP, List, Run};
use crate::names::{Proof, announces_facets};
use crate::signs::{Calendar, Clue, Date, Detector, Sign};
use crate::template::start;
use crate::url::{Parameter, Place};
use crate::{Anatomy, Trap};

/// Nobody would write a longer pattern.
const LENGTH_LIMIT: usize = 80;
/// Where the shallowest rule would close a kept URL, one that asks for so many more facets may not.
const FURTHER_FACETS: [usize; 4] = [0, 1, 2, 4];

pub(super) fn write(anatomy: &Anatomy<'_>, sign: &Sign<'_>, detector: &Detector) -> Vec<Candidate> {
    let mut writer = Writer { anatomy, trap: sign.trap, candidates: Vec::new() };
    match sign.clue {
        Clue::Parameter(parameter, proof) => writer.parameter(parameter, proof),
        Clue::Mark(mark) => writer.mark(mark),
        Clue::Start(start, word) => {
            writer.add(start.into(), SURE);
            writer.add(format!("/*{word}"), LIKELY);
        }
        Clue::End(end) => writer.end(end),
        Clue::FacetParameters => writer.facet_parameters(),
        Clue::FacetList(list) => writer.facet_list(list),
        Clue::FacetRun(run) => writer.facet_run(run),
        Clue::MixedFacets => writer.mixed_facets(),
        Clue::Date(date) => {
            detector.calendars.get(&date).into_iter().for_each(|it| writer.calendar(date, it));
        }
        Clue::Repeat(segment) => writer.repeat(segment),
    }
    writer.candidates
}

struct Writer<'w, 'a> {
    anatomy: &'w Anatomy<'a>,
    trap: Trap,
    candidates: Vec<Candidate>,
}

impl Writer<'_, '_> {
    fn add(&mut self, pattern: String, trust: f64) {
        self.add_with(pattern, Vec::new(), trust);
    }

    fn add_with(&mut self, pattern: String, exceptions: Vec<String>, trust: f64) {
        let fits =
            botrules::engine::matches(pattern.as_bytes(), self.anatomy.url.target.as_bytes());
        let has_syntax = pattern.strip_suffix('$').unwrap_or(&pattern).contains(['#', '$']);
        if fits && pattern.len() <= LENGTH_LIMIT && !has_syntax {
            self.candidates.push(Candidate {
                trap: self.trap,
                pattern,
                exceptions,
                trust,
                wanted_share: 0.0,
            });
        }
    }

    fn parameter(&mut self, Parameter { name, value, place }: Parameter<'_>, proof: Proof) {
        for scope in Scope::all(self.anatomy) {
            let trust = match proof {
                // A search has its own page, which a person would name.
                _ if self.trap == Trap::Search => scope.trust_by_place(),
                Proof::Name => scope.trust_by_name(),
                Proof::Form if scope.is_wide() => LIKELY,
                Proof::Form => scope.trust_by_name(),
                Proof::Value if scope.is_wide() => LAST_RESORT,
                Proof::Value => FAIR * scope.trust_by_name(),
            };
            self.add(scope.with_parameter(place, &format!("{name}=")), trust);
            if proof == Proof::Value {
                let pair = format!("{name}={value}");
                self.add(scope.with_parameter(place, &pair), SECOND * scope.trust_by_name());
            }
            // One line for both places, which also matches a longer name that ends the same.
            if proof == Proof::Name {
                self.add(scope.in_query(&format!("{name}=")), LAST_RESORT * trust);
            }
        }
    }

    fn mark(&mut self, mark: &str) {
        let url = self.anatomy.url;
        let before = &url.target[..url.offset(mark)];
        self.add(format!("{before}{mark}"), SURE);
        for scope in Scope::all(self.anatomy) {
            let gap = if mark.starts_with(';') || scope.pattern.ends_with('*') { "" } else { "*" };
            self.add(format!("{}{gap}{mark}", scope.pattern), SECOND * scope.trust_by_name());
        }
        // One line for all of a wiki's special pages.
        if let Some((namespace, _)) = mark.split_once(':') {
            self.add(format!("{before}{namespace}:"), WIDE);
        }
    }

    fn end(&mut self, end: &str) {
        let anchor = if end.ends_with('?') { "" } else { "$" };
        for scope in Scope::all(self.anatomy).into_iter().filter(|it| it.pattern.ends_with('*')) {
            self.add(format!("{}{end}{anchor}", scope.pattern), scope.trust_by_place());
        }
    }

    fn facet_parameters(&mut self) {
        for scope in Scope::all(self.anatomy) {
            let counting =
                |further: usize| scope.in_query(&vec!["&"; DEEP - 1 + further].join("*"));
            for further in FURTHER_FACETS {
                self.add(counting(further), scope.trust_by_count());
            }
            // These spare a URL whose many parameters are for tracking.
            for name in self.anatomy.parameter_names().skip(DEEP - 1).take(8) {
                self.add(format!("{}{name}=", counting(0)), LIKELY * scope.trust_by_name());
            }
        }
    }

    fn facet_list(&mut self, list: List<'_>) {
        let (url, mut starts) = (self.anatomy.url, Vec::new());
        match list.place {
            Place::Segment(place) => {
                // A folder further up may hold pages with commas in their titles.
                let nearest = folders(self.anatomy, place).last().map(|(_, depth)| depth);
                let trust = |depth| if Some(depth) == nearest { SURE } else { WIDE };
                starts.extend(
                    folders(self.anatomy, place).map(|(it, depth)| (it.to_owned(), trust(depth))),
                );
                starts.push(("/".into(), LAST_RESORT));
            }
            Place::Parameter(Parameter { name, place, .. }) => {
                for scope in Scope::all(self.anatomy) {
                    starts.push((
                        scope.with_parameter(place, &format!("{name}=")),
                        scope.trust_by_place(),
                    ));
                    starts.push((format!("{}?", scope.pattern), FAIR * scope.trust_by_count()));
                }
            }
        }
        // One line for `/filter/a,b`, `/m/filter/a,b` and `/filter?f=a,b`.
        if let Some(word) = url.segments().find(|it| it.len() > 1 && announces_facets(it)) {
            starts.push((url.path[..url.offset(word) + word.len()].into(), WIDE));
            starts.push((format!("/*{word}"), LAST_RESORT * LIKELY));
        }
        for (start, trust) in starts {
            for further in FURTHER_FACETS {
                let items = format!("*{}", list.separator).repeat(DEEP - 1 + further);
                self.add(format!("{start}{items}"), trust);
            }
        }
    }

    fn facet_run(&mut self, run: Run) {
        let url = self.anatomy.url;
        let first = url.segments().nth(run.first).filter(|_| run.step == 1);
        let mark = first.and_then(|first| first.chars().find(|it| "-_:=".contains(*it)));
        let folders = folders(self.anatomy, run.first).map(|(it, depth)| (it, SECOND.powi(depth)));
        for (folder, trust) in folders.chain([("/", WIDE)]) {
            let before = "*/".repeat(run.first + 1 - folder.matches('/').count());
            for facets in FURTHER_FACETS.map(|further| DEEP + further) {
                // Without a slash at its end, a path has one less than it has segments.
                let slashes =
                    "*/".repeat(facets * run.step - usize::from(!url.path.ends_with('/')));
                self.add(format!("{folder}{before}{slashes}"), trust);
                // This spares `page/2`, which makes a path as deep as two more facets do.
                if let Some(mark) = mark {
                    let marked = vec![format!("*{mark}"); facets].join("*/");
                    self.add(format!("{folder}{before}{marked}"), LIKELY * trust);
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
        for scope in Scope::all(self.anatomy) {
            for separators in [2, 3] {
                let pattern = scope.in_query(&vec![separator; separators].join("*"));
                self.add(pattern, FAIR * scope.trust_by_count());
            }
        }
    }

    fn calendar(&mut self, date: Date<'_>, calendar: &Calendar) {
        let (starts, fewest_digits) = match date.place {
            // A folder may have pages with names too.
            Place::Segment(place) => (vec![start(&self.anatomy.template, place).to_owned()], 1),
            Place::Parameter(Parameter { name, place, .. }) => {
                let scopes = Scope::all(self.anatomy).into_iter();
                let scopes = scopes.filter(|scope| !scope.is_wide());
                (Vec::from_iter(scopes.map(|it| it.with_parameter(place, &format!("{name}=")))), 0)
            }
        };
        for start in starts.into_iter().map(|start| start + date.lead) {
            for digits in
                (fewest_digits.max(usize::from(date.is_seconds))..=4).map(|it| &date.digits[..it])
            {
                let open = calendar.open_years.iter().map(|year| format!("{year:04}"));
                let years =
                    Vec::from_iter(open.filter(|it| !date.is_seconds && it.starts_with(digits)));
                let mut decades = Vec::from_iter(years.iter().map(|year| year[..3].to_owned()));
                decades.dedup();
                // Of two with the same exceptions, the wider may save a line.
                let trust = SECOND.powi(if years.is_empty() {
                    4 - digits.len()
                } else {
                    digits.len()
                } as i32);
                for open in [decades, years].into_iter().filter(|open| open.len() <= 4) {
                    let exceptions =
                        open.into_iter().map(|open| format!("{start}{open}")).collect();
                    self.add_with(format!("{start}{digits}"), exceptions, trust);
                }
            }
        }
    }

    fn repeat(&mut self, segment: &str) {
        for (start, trust) in [("/*/", SURE), ("/", SURE), ("/*", FAIR)] {
            self.add(format!("{start}{segment}/{segment}/"), trust);
            self.add(format!("{start}{segment}/{segment}"), FAIR * trust);
            self.add(format!("{start}{segment}/*/{segment}/"), trust);
            self.add(format!("{start}{segment}/*{segment}/"), FAIR * trust);
            self.add(format!("{start}{segment}/*{segment}/*{segment}/"), LIKELY);
        }
        // Where several links are broken, the depth is all that their URLs share.
        let folders = folders(self.anatomy, 1).map(|(folder, _)| (folder, WIDE));
        for (folder, trust) in folders.chain([("/", WIDE * WIDE)]) {
            for depth in [4, 6, 8] {
                self.add(format!("{folder}{}", "*/".repeat(depth)), trust);
            }
        }
    }
}
