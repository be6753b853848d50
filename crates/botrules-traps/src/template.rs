//! Learns which segments of a site's paths are fixed, and which vary: `/product/*/reviews`.

use foldhash::HashMap;

use crate::hash;
use crate::names::is_token;
use crate::url::{Url, is_number, name, split_once};

/// Deeper segments all count as varying.
const DEPTH_LIMIT: usize = 12;
/// With at most so many different segments in a place, all are fixed. The root has more room.
const FEW: [usize; 2] = [30, 8];

/// The segments that may follow some start of a path.
#[derive(Debug, Default)]
pub(crate) struct Templates {
    /// By their hashes. To compare the texts took 4% of the report on a log.
    fixed: HashMap<u64, Templates>,
    varying: Option<Box<Templates>>,
}

/// What is left of a path: the segments after a slash, or `None` at its end.
type Rest<'a> = Option<&'a str>;

impl Templates {
    pub fn learn<'a>(urls: impl Iterator<Item = Url<'a>>) -> Self {
        Self::of_rests(&Vec::from_iter(urls.filter_map(|url| url.path.get(1..))), 0)
    }

    fn of_rests(rests: &[&str], depth: usize) -> Self {
        let mut by_segment = HashMap::<_, Vec<Rest<'_>>>::default();
        for rest in rests.iter().filter(|_| depth < DEPTH_LIMIT) {
            let (segment, rest) = split_once(rest, b'/');
            by_segment.entry(name(segment)).or_default().push(rest);
        }
        let mut sizes = Vec::from_iter(by_segment.values().map(Vec::len));
        sizes.sort_unstable();
        let median = sizes.get(sizes.len() / 2).copied().unwrap_or(0);
        let words = by_segment.keys().filter(|segment| !is_id(segment)).count();
        let is_few = words <= FEW[usize::from(depth > 0)] && words * 2 >= sizes.len().min(4);
        // Among many, a segment is fixed if it stands out. At the root, so is any real folder.
        let stands_out = |size: usize| match depth {
            0 => size >= 5 && (size >= 10 * median || size * 200 >= rests.len()),
            _ => size >= 10 * median && size * 50 >= rests.len(),
        };
        let (mut templates, mut varying) = (Templates::default(), Vec::new());
        for (segment, after) in by_segment {
            if segment.is_empty() || !is_id(segment) && (is_few || stands_out(after.len())) {
                let after = Self::of_rests(&Vec::from_iter(after.into_iter().flatten()), depth + 1);
                templates.fixed.insert(hash(segment), after);
            } else {
                varying.extend(after.into_iter().flatten());
            }
        }
        templates.varying =
            (!varying.is_empty()).then(|| Self::of_rests(&varying, depth + 1).into());
        templates
    }

    /// Writes the template of a path whose segments have these [names](name). It has one segment for each.
    pub fn write<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        extension: Option<&str>,
        template: &mut String,
    ) {
        let mut place = Some(self);
        template.clear();
        for segment in names {
            template.push('/');
            if let Some(fixed) = place.and_then(|it| it.fixed.get(&hash(segment))) {
                template.push_str(segment);
                place = Some(fixed);
            } else if !segment.is_empty() {
                template.push('*');
                place = place.and_then(|it| it.varying.as_deref());
            }
        }
        if let Some(extension) = extension.filter(|_| template.ends_with('*')) {
            template.extend([".", extension]);
        }
    }
}

fn is_id(segment: &str) -> bool {
    let mut digits = segment.split(|c: char| !c.is_ascii_digit());
    is_number(segment) || is_token(segment) || digits.any(|run| run.len() >= 4)
}

/// The start of a template or a path, up to the slash before its segment number `place`.
pub(crate) fn start(path: &str, place: usize) -> &str {
    let mut slashes = path.bytes().enumerate().filter(|(_, byte)| *byte == b'/');
    slashes.nth(place).map_or(path, |(at, _)| &path[..=at])
}
