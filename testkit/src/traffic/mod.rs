//! Access logs of invented sites, in which each URL is labelled as waste or as one to keep.

mod sites;

use std::io::{self, Write};

use fastrand::Rng;

pub use self::sites::SITES;

/// What should happen to a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// A rule should close it.
    Waste,
    /// No rule may close it.
    Keep,
    /// That is disputable.
    Either,
}

/// A kind of URL: its pattern, label and status, and how often it is requested by crawlers,
/// by people who come from search, and by other people.
pub type Kind = (&'static str, Label, u16, [u32; 3]);

/// An invented site.
#[derive(Clone, Copy)]
pub struct Site {
    /// What it is.
    pub name: &'static str,
    /// Its URLs.
    pub kinds: &'static [Kind],
}

/// One line of a log.
pub struct Request {
    /// Its path and query.
    pub url: String,
    /// What should happen to it.
    pub label: Label,
    /// Whether a crawler made it.
    pub is_crawler: bool,
}

const CRAWLERS: [&str; 3] = [
    "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)",
    "Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)",
    "Mozilla/5.0 (compatible; AhrefsBot/7.0; +http://ahrefs.com/robot/)",
];
const BROWSER: &str = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
const WORDS: &str = "amber basil cedar delta ember fern grove harbor iris juniper kite lemon maple \
    north olive pepper quartz river sage thyme umber violet willow yarrow zinc anchor breeze canyon \
    dune echo flint glacier heron island jade kelp lagoon meadow nectar orchid";

impl Site {
    /// The site with this name.
    pub fn named(name: &str) -> Site {
        *SITES.iter().find(|site| site.name == name).unwrap()
    }

    /// Writes a log of the first week of May 2026, and calls `each` with its requests.
    pub fn write(
        &self,
        out: impl Write,
        lines: usize,
        seed: u64,
        mut each: impl FnMut(Request),
    ) -> io::Result<()> {
        let (mut out, mut rng) = (io::BufWriter::new(out), Rng::with_seed(seed));
        let cases = self.kinds.iter().flat_map(|kind| {
            (0..3).flat_map(move |client| (0..kind.3[client]).map(move |_| (kind, client)))
        });
        let cases = Vec::from_iter(cases);
        for line in 0..lines {
            let (&(pattern, label, status, _), client) = cases[rng.usize(..cases.len())];
            let url = expand(pattern, &mut rng);
            let (network, referrer, agent) = match client {
                0 => ("192.0.2", "-", CRAWLERS[rng.usize(..5) % 3]),
                1 => ("198.51.100", "https://www.google.com/", BROWSER),
                _ => ("198.51.100", "https://site.example/", BROWSER),
            };
            // An empty month of a calendar is smaller than one with events.
            let size =
                if label == Label::Waste { rng.u32(9_000..9_200) } else { rng.u32(12_000..60_000) };
            let (host, time) = (rng.u8(1..), line * 7 * 86_400 / lines);
            let [day, hour, minute, second] =
                [1 + time / 86_400, time / 3_600 % 24, time / 60 % 60, time % 60];
            writeln!(
                out,
                "{network}.{host} - - [{day:02}/May/2026:{hour:02}:{minute:02}:{second:02} +0000] \"GET {url} HTTP/1.1\" {status} {size} \"{referrer}\" \"{agent}\""
            )?;
            each(Request { url, label, is_crawler: client == 0 });
        }
        out.flush()
    }
}

/// A URL for `pattern`, in which each of these is replaced:
///
/// - `{1..9}` by a number, and `{01..12}` by one with two digits
/// - `{a b c}` by one of these, where `~` is the empty text
/// - `{word}` by one of 40 words, and `{hex}` by 32 hex digits
/// - `[4..7 , a b c]` by so many of these, joined by `,`; with `..=`, they keep their order
fn expand(pattern: &str, rng: &mut Rng) -> String {
    let number = |range: &str, rng: &mut Rng| {
        let (low, high) = range.split_once("..")?;
        Some((
            rng.usize(low.parse::<usize>().ok()?..=high.trim_start_matches('=').parse().ok()?),
            low.len(),
        ))
    };
    let pick = |words: &str, rng: &mut Rng| {
        rng.choice(Vec::from_iter(words.split_whitespace())).unwrap().replace('~', "")
    };
    if let Some((before, rest)) = pattern.split_once('[') {
        let (list, after) = rest.split_once(']').unwrap();
        let mut words = list.split_whitespace();
        let (range, separator) = (words.next().unwrap(), words.next().unwrap());
        let mut items = Vec::from_iter(words.enumerate());
        rng.shuffle(&mut items);
        items.truncate(number(range, rng).unwrap().0);
        if range.contains('=') {
            items.sort_unstable();
        }
        let items = Vec::from_iter(items.into_iter().map(|(_, item)| item)).join(separator);
        return expand(&format!("{before}{items}{after}"), rng);
    }
    let mut pieces = pattern.split(['{', '}']);
    let mut url = pieces.next().unwrap().to_owned();
    while let Some((choice, text)) = pieces.next().zip(pieces.next()) {
        url += &match (choice, number(choice, rng)) {
            (_, Some((number, width))) => format!("{number:0width$}"),
            ("word", _) => pick(WORDS, rng),
            ("hex", _) => format!("{:032x}", rng.u128(..)),
            _ => pick(choice, rng),
        };
        url += text;
    }
    url
}
