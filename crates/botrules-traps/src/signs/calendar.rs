//! Endless calendars. An archive ends today, but a calendar has pages for years that are far off.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use crate::template::start;
use crate::url::{DEPTH_LIMIT, Parameter, Place, is_number};
use crate::{Anatomy, Visit, hash, is_among};

const YEAR_NAMES: &str = "year y yr jahr annee anno ano cal_year calyear";
/// In a name with one of these, or under such a folder, even `203105` is a date.
const DATE_WORDS: [&str; 11] = [
    "date", "datum", "year", "month", "day", "week", "cal", "event", "agenda", "kalender", "termin",
];
/// Events are planned fewer years ahead.
const FAR_AHEAD: u16 = 4;
/// No site's own archive is older.
const FIRST_WEB_YEAR: u16 = 1990;

/// The date in a URL.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Date<'a> {
    /// The same for all dates in this place of the site.
    pub calendar: u64,
    pub year: u16,
    pub place: Place<'a>,
    /// A pattern for the day and the month, if they stand before the year.
    pub lead: &'static str,
    /// The four digits of the year, or the first four of the seconds.
    pub digits: &'a str,
    /// Whether it is written as the seconds since 1970.
    pub is_seconds: bool,
}

/// Whether `rest` is a month after a year, perhaps with a day: `-05`, `/5/12/` or `-W20`.
fn is_month(rest: &str) -> bool {
    let rest = rest.trim_end_matches(".html").replace("%2F", "/");
    let Some(rest) = rest.strip_prefix(['-', '/', '_', '.']) else { return false };
    let mut parts = rest.trim_end_matches('/').split(['-', '/', '_', '.']);
    let is_first =
        |it: &str| it.strip_prefix('W').map_or(is_up_to(it, 12), |week| is_up_to(week, 53));
    parts.next().is_some_and(is_first)
        && parts.next().is_none_or(|day| is_up_to(day, 31))
        && parts.next().is_none()
}

fn is_up_to(part: &str, most: u8) -> bool {
    part.parse().is_ok_and(|it: u8| (1..=most).contains(&it))
}

fn has_date_word(text: &str) -> bool {
    let text = text.to_lowercase();
    DATE_WORDS.iter().any(|word| text.contains(word))
}

/// Whether `rest` is the month or the day of `20310512`, or nothing.
fn is_packed(rest: &str) -> bool {
    matches!(rest.len(), 0 | 2 | 4) && rest.bytes().all(|it| it.is_ascii_digit())
}

impl<'a> Date<'a> {
    /// The date that has its year at the start of `text`, and what follows the year.
    fn from_year(text: &'a str, place: Place<'a>, calendar: u64) -> Option<(Self, &'a str)> {
        let (digits, rest) = text.split_at_checked(4).filter(|(digits, _)| is_number(digits))?;
        let year = digits.parse().ok()?;
        Some((Date { calendar, year, place, lead: "", digits, is_seconds: false }, rest))
    }

    fn of_parameter(parameter: Parameter<'a>, anatomy: &Anatomy<'a>) -> Option<Self> {
        let Parameter { name, value, .. } = parameter;
        value.bytes().next().filter(u8::is_ascii_digit)?;
        let calendar = hash(anatomy.section()) ^ hash(name);
        let from_year = |text| Date::from_year(text, Place::Parameter(parameter), calendar);
        let day_first = [(".", "*."), ("-", "*-"), ("/", "*/"), ("%2F", "*%2F")].iter().find_map(
            |&(mark, lead)| {
                let (before, year) = value.rsplit_once(mark)?;
                let (date, rest) = from_year(year)?;
                (rest.is_empty() && before.split(mark).all(|it| is_up_to(it, 31)))
                    .then_some(Date { lead, ..date })
            },
        );
        day_first.or_else(|| {
            let (date, rest) = from_year(value)?;
            if matches!(value.len(), 9 | 10) && is_number(value) && has_date_word(anatomy.url.path)
            {
                let year = u16::try_from(1970 + value.parse::<u64>().ok()? / 31_556_952).ok()?;
                let is_time =
                    name.contains("time") || has_date_word(name) && !name.contains("event");
                return is_time.then_some(Date { year, is_seconds: true, ..date });
            }
            let is_year = rest.is_empty() && is_among(name, YEAR_NAMES);
            (is_month(rest) || is_year || is_packed(rest) && has_date_word(name)).then_some(date)
        })
    }

    /// A date with a title after it is an article's, and does not count.
    fn of_path(anatomy: &Anatomy<'a>) -> Option<Self> {
        let url = anatomy.url;
        url.segments().take(DEPTH_LIMIT).enumerate().find_map(|(place, segment)| {
            let (before, after) = url.path.split_at(url.offset(segment));
            let (date, rest) = Date::from_year(after, Place::Segment(place), 0)?;
            let is_date =
                is_month(rest) || is_packed(rest.trim_end_matches('/')) && has_date_word(before);
            is_date.then(|| Date { calendar: hash(start(&anatomy.template, place)), ..date })
        })
    }

    fn of(anatomy: &Anatomy<'a>) -> Option<Self> {
        let mut parameters = anatomy.parameters.iter();
        parameters
            .find_map(|&(it, _)| Date::of_parameter(it, anatomy))
            .or_else(|| Date::of_path(anatomy))
    }
}

/// One endless calendar.
#[derive(Debug)]
pub(crate) struct Calendar {
    /// The years that must stay open: the present one, its neighbours, and those that may have content.
    pub open_years: BTreeSet<u16>,
}

pub(crate) struct Calendars(HashMap<u64, Calendar>);

impl Calendars {
    pub(super) fn lessons() -> Lessons {
        Lessons(HashMap::default())
    }

    pub fn get(&self, date: &Date<'_>) -> Option<&Calendar> {
        self.0.get(&date.calendar)
    }

    pub(super) fn far_date<'a>(&self, anatomy: &Anatomy<'a>) -> Option<Date<'a>> {
        let date = (!self.0.is_empty()).then(|| Date::of(anatomy))??;
        self.get(&date).filter(|it| !it.open_years.contains(&date.year)).map(|_| date)
    }
}

/// By each place with dates.
pub(super) struct Lessons(HashMap<u64, Pages>);

#[derive(Default)]
struct Pages {
    /// The sizes of each year's pages.
    years: BTreeMap<u16, Vec<u32>>,
    /// Whether a word in the URL says that it is a calendar.
    is_named: bool,
}

impl Lessons {
    pub fn add(&mut self, anatomy: &Anatomy<'_>, visit: &Visit<'_>) {
        if let Some(date) = Date::of(anatomy).filter(|_| visit.is_served) {
            let pages = self.0.entry(date.calendar).or_default();
            pages.years.entry(date.year).or_default().push(visit.size);
            pages.is_named |= has_date_word(anatomy.url.target);
        }
    }

    pub fn conclude(self, now: Option<u16>) -> Calendars {
        let calendars =
            self.0.into_iter().filter_map(|(key, it)| Some((key, calendar(&it, now?)?)));
        Calendars(calendars.collect())
    }
}

/// The size up to which a page is empty, if the pages of these far years are alike in size.
fn empty_size<'y>(years: impl Iterator<Item = (&'y u16, &'y Vec<u32>)> + Clone) -> Option<u32> {
    let mut sizes =
        Vec::from_iter(years.clone().flat_map(|(_, sizes)| sizes).copied().filter(|&it| it > 0));
    sizes.sort_unstable();
    if years.count() < 2 || sizes.len() < 10 {
        return None;
    }
    let (small, large) = (sizes[sizes.len() / 10], sizes[sizes.len() * 9 / 10]);
    (large - small <= large / 8)
        .then(|| large.saturating_add(large - small).saturating_add(large / 200))
}

fn calendar(Pages { years, is_named }: &Pages, now: u16) -> Option<Calendar> {
    let horizon = now.saturating_add(FAR_AHEAD);
    let near = now.saturating_sub(1)..=now.saturating_add(1);
    let Some(empty) =
        empty_size(years.range(horizon..)).or_else(|| empty_size(years.range(..FIRST_WEB_YEAR)))
    else {
        // Where sizes tell nothing, only a name and a great many years show a trap, and the past may be an archive.
        let past = years.range(FIRST_WEB_YEAR..horizon.max(FIRST_WEB_YEAR)).map(|(year, _)| *year);
        return years
            .range(horizon..)
            .nth(19)
            .filter(|_| *is_named)
            .map(|_| Calendar { open_years: past.chain(near).collect() });
    };
    let has_content = |(_, sizes): &(&u16, &Vec<u32>)| {
        sizes.iter().filter(|&&it| it > empty).count() * 4 > sizes.len()
    };
    let with_content = years.range(..horizon).filter(has_content).map(|(year, _)| *year);
    Some(Calendar { open_years: with_content.chain(near).collect() })
}
