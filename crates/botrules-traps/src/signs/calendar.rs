//! Endless calendars. An archive ends today, but a calendar has pages for years that are far off.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use crate::template::start;
use crate::url::{Parameter, is_number};
use crate::{Anatomy, Visit, hash, is_among};

const YEAR_NAMES: &str = "year y yr jahr annee anno ano cal_year calyear";
/// In a name with one of these, or under such a folder, even `203105` is a date.
const DATE_WORDS: [&str; 9] =
    ["date", "month", "day", "week", "cal", "event", "agenda", "kalender", "termin"];

/// The date in a URL.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Date<'a> {
    /// The same for all dates in this place of the site.
    pub calendar: u64,
    pub year: u16,
    /// The number of the segment with the year, or else its parameter.
    pub place: Result<usize, Parameter<'a>>,
}

/// The year with which `text` starts, and what follows it.
fn year(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at_checked(4).filter(|(digits, _)| is_number(digits))?;
    Some((digits.parse().ok()?, rest))
}

/// Whether `rest` is a month after a year, perhaps with a day: `-05`, `/5/12/` or `-W20`.
fn is_month(rest: &str) -> bool {
    let rest = rest.trim_end_matches(".html").replace("%2F", "/");
    let Some(rest) = rest.strip_prefix(['-', '/', '_', '.']) else { return false };
    let mut parts = rest.trim_end_matches('/').split(['-', '/', '_', '.']);
    let is_up_to = |part: &str, most| part.parse().is_ok_and(|it: u8| (1..=most).contains(&it));
    let is_first =
        |it: &str| it.strip_prefix('W').map_or(is_up_to(it, 12), |week| is_up_to(week, 53));
    parts.next().is_some_and(is_first)
        && parts.next().is_none_or(|day| is_up_to(day, 31))
        && parts.next().is_none()
}

fn date<'a>(anatomy: &Anatomy<'a>) -> Option<Date<'a>> {
    let url = anatomy.url;
    let has_date_word =
        |text: &str| DATE_WORDS.iter().any(|word| text.to_lowercase().contains(word));
    let is_packed =
        |rest: &str| matches!(rest.len(), 0 | 2 | 4) && rest.bytes().all(|it| it.is_ascii_digit());
    let in_query = anatomy.parameters.iter().find_map(|&(parameter, _)| {
        let (year, rest) = year(parameter.value)?;
        let is_date = is_month(rest)
            || rest.is_empty() && is_among(parameter.name, YEAR_NAMES)
            || is_packed(rest) && has_date_word(parameter.name);
        let calendar = hash(anatomy.section()) ^ hash(parameter.name);
        is_date.then_some(Date { calendar, year, place: Err(parameter) })
    });
    // A date with a title after it is an article's.
    in_query.or_else(|| {
        url.segments().enumerate().find_map(|(place, segment)| {
            year(segment)?;
            let (before, after) = url.path.split_at(url.offset(segment));
            let (year, rest) = year(after)?;
            let is_date =
                is_month(rest) || is_packed(rest.trim_end_matches('/')) && has_date_word(before);
            let calendar = hash(start(&anatomy.template, place));
            is_date.then_some(Date { calendar, year, place: Ok(place) })
        })
    })
}

/// One endless calendar.
#[derive(Debug)]
pub(crate) struct Calendar {
    /// The years that must stay open: the present one, its neighbours, and those with content.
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
        let date = (!self.0.is_empty()).then(|| date(anatomy))??;
        self.get(&date).filter(|it| !it.open_years.contains(&date.year)).map(|_| date)
    }
}

/// For each place with dates, the sizes of each year's pages.
pub(super) struct Lessons(HashMap<u64, BTreeMap<u16, Vec<u32>>>);

impl Lessons {
    pub fn add(&mut self, anatomy: &Anatomy<'_>, visit: &Visit<'_>) {
        if let Some(date) = date(anatomy).filter(|_| visit.is_served) {
            self.0.entry(date.calendar).or_default().entry(date.year).or_default().push(visit.size);
        }
    }

    pub fn conclude(self, now: Option<u16>) -> Calendars {
        let calendars = self.0.into_iter().filter_map(|(key, it)| Some((key, calendar(it, now?)?)));
        Calendars(calendars.collect())
    }
}

fn calendar(mut years: BTreeMap<u16, Vec<u32>>, now: u16) -> Option<Calendar> {
    // Events are planned a few years ahead at most, so the pages beyond show what an empty one is like.
    let far = years.range(now.saturating_add(4)..);
    let mut empty = Vec::from_iter(far.clone().flat_map(|(_, sizes)| sizes).copied());
    if far.count() < 2 || empty.len() < 5 {
        return None;
    }
    empty.sort_unstable();
    let largest = u64::from(empty[empty.len() * 19 / 20]) * 11 / 10;
    years.retain(|_, sizes| {
        let full = sizes.iter().filter(|&&size| u64::from(size) > largest).count();
        full * 4 > sizes.len()
    });
    let with_content = years.into_keys().filter(|&year| year < now.saturating_add(4));
    let near = now.saturating_sub(1)..=now.saturating_add(1);
    Some(Calendar { open_years: with_content.chain(near).collect() })
}
