//! What marks a URL as a trap's.

mod calendar;
mod habits;
mod loops;
mod paths;

use botrules_report::{Text, text};

use self::calendar::Calendars;
pub(crate) use self::calendar::{Calendar, Date};
pub(crate) use self::habits::Habits;
use self::loops::Loops;
use crate::facets::{DEEP, List, Run};
use crate::names::{Proof, Role};
use crate::url::{Parameter, Place};
use crate::{Anatomy, Site, Visit, hash};

/// A kind of URL on which crawlers waste their requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Trap {
    /// Combinations of many facets.
    Facets,
    /// The same list in another order.
    Sorting,
    /// The same list as a grid, or with another number of items.
    Layout,
    /// The same page in another theme, or for print.
    Switch,
    /// A link that shares, replies, signs in or fills a cart.
    Action,
    /// The site's own search.
    Search,
    /// A session's id in the URL.
    Session,
    /// The far years of an endless calendar.
    Calendar,
    /// A wiki's histories, revisions and forms.
    History,
    /// Broken relative links, which grow at each step.
    Loop,
}

impl Trap {
    /// Its title, why it is waste, and what to look out for.
    pub fn words(self) -> [Text; 3] {
        macro_rules! words {
            ($title:literal, $reason:literal, $caution:literal) => {
                [text!($title), text!($reason), text!($caution)]
            };
        }
        match self {
            Trap::Facets => {
                words!("trap-facets.title", "trap-facets.reason", "trap-facets.caution")
            }
            Trap::Sorting => {
                words!("trap-sorting.title", "trap-sorting.reason", "trap-sorting.caution")
            }
            Trap::Layout => {
                words!("trap-layout.title", "trap-layout.reason", "trap-layout.caution")
            }
            Trap::Switch => {
                words!("trap-switch.title", "trap-switch.reason", "trap-switch.caution")
            }
            Trap::Action => {
                words!("trap-action.title", "trap-action.reason", "trap-action.caution")
            }
            Trap::Search => {
                words!("trap-search.title", "trap-search.reason", "trap-search.caution")
            }
            Trap::Session => {
                words!("trap-session.title", "trap-session.reason", "trap-session.caution")
            }
            Trap::Calendar => {
                words!("trap-calendar.title", "trap-calendar.reason", "trap-calendar.caution")
            }
            Trap::History => {
                words!("trap-history.title", "trap-history.reason", "trap-history.caution")
            }
            Trap::Loop => words!("trap-loop.title", "trap-loop.reason", "trap-loop.caution"),
        }
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Trap::Facets => "facets",
            Trap::Sorting => "sorting",
            Trap::Layout => "layout",
            Trap::Switch => "theme-switch",
            Trap::Action => "action",
            Trap::Search => "internal-search",
            Trap::Session => "session-id",
            Trap::Calendar => "calendar",
            Trap::History => "page-history",
            Trap::Loop => "link-loop",
        }
    }
}

/// The part of a URL that shows a trap.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clue<'a> {
    Parameter(Parameter<'a>, Proof),
    /// A text that may stand anywhere, such as `;jsessionid=`.
    Mark(&'a str),
    /// The start of the path, up to the end of a word such as `/cart/add`, and that word.
    Start(&'a str, &'a str),
    /// The last segment with its slashes, such as `/print/`, and with the `?` if a query follows.
    End(&'a str),
    FacetParameters,
    FacetList(List<'a>),
    FacetRun(Run),
    /// Many facets, which are spread over several forms.
    MixedFacets,
    Date(Date<'a>),
    /// A segment that comes again and again.
    Repeat(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sign<'a> {
    pub trap: Trap,
    pub clue: Clue<'a>,
}

/// A trap with what tells it from others of its kind, such as the hash of a parameter's name.
pub(crate) type Cause = (Trap, u64);

impl Sign<'_> {
    pub fn cause(&self) -> Cause {
        let key = match self.clue {
            Clue::Parameter(Parameter { name, .. }, _)
            | Clue::Mark(name)
            | Clue::End(name)
            | Clue::Start(_, name) => hash(name),
            Clue::FacetList(list) => {
                hash(list.separator) ^ u64::from(matches!(list.place, Place::Segment(_)))
            }
            Clue::FacetRun(_) => 1,
            Clue::MixedFacets => 2,
            Clue::Date(date) => date.calendar,
            Clue::FacetParameters | Clue::Repeat(_) => 0,
        };
        (self.trap, key)
    }
}

/// Knows the signs of traps on one site.
pub(crate) struct Detector {
    pub site: Site,
    pub calendars: Calendars,
    habits: Habits,
    loops: Loops,
}

impl Detector {
    /// `year` is that of the newest visit.
    pub fn learn(visits: &[Visit<'_>], year: Option<u16>) -> Self {
        let mut sample = Site::sample(visits, |visit| visit.target);
        let site = Site::learn(&sample);
        sample.retain(|visit| visit.requests > 0);
        let mut lessons = (Calendars::lessons(), Habits::lessons(), Loops::lessons());
        let mut anatomy = Anatomy::default();
        for visit in &sample {
            site.dissect(visit.target, &mut anatomy);
            if !anatomy.is_resource {
                lessons.0.add(&anatomy, visit);
                lessons.1.add(&anatomy, visit);
                lessons.2.add(&anatomy);
            }
        }
        let (calendars, habits, loops) = lessons;
        Detector {
            site,
            calendars: calendars.conclude(year),
            habits: habits.conclude(),
            loops: loops.conclude(),
        }
    }

    /// Fills `signs` with those of a URL.
    pub fn find<'a>(&self, anatomy: &Anatomy<'a>, signs: &mut Vec<Sign<'a>>) {
        signs.clear();
        let mut add = |trap, clue| signs.push(Sign { trap, clue });
        self.loops.repeat(anatomy).into_iter().for_each(|it| add(Trap::Loop, Clue::Repeat(it)));
        for &(parameter, role) in &anatomy.parameters {
            if let Role::Trap(trap, proof) = self.habits.role(anatomy, parameter, role) {
                add(trap, Clue::Parameter(parameter, proof));
            }
        }
        let facets = anatomy.facets;
        if facets.total >= DEEP {
            let forms = [
                (facets.parameters >= DEEP).then_some(Clue::FacetParameters),
                facets.list.filter(|list| list.length >= DEEP).map(Clue::FacetList),
                facets.run.filter(|run| run.facets >= DEEP).map(Clue::FacetRun),
            ];
            add(Trap::Facets, forms.into_iter().flatten().next().unwrap_or(Clue::MixedFacets));
        }
        self.calendars
            .far_date(anatomy)
            .into_iter()
            .for_each(|it| add(Trap::Calendar, Clue::Date(it)));
        signs.extend(paths::sign(anatomy.url).or_else(|| self.habits.sign_in_path(anatomy)));
    }

    /// Whether a resource's URL comes from broken relative links, so that no page needs it.
    pub fn is_in_loop(&self, anatomy: &Anatomy<'_>) -> bool {
        self.loops.repeat(anatomy).is_some()
    }
}
