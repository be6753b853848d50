//! The parts of a URL's path and query.

use std::ops::Range;

use crate::is_among;
use crate::search::Search;

/// Lists, dates and repeats are looked for in so many segments. No real path has them deeper.
pub(crate) const DEPTH_LIMIT: usize = 40;

/// What follows the host of a URL.
#[derive(Clone, Copy, Debug)]
pub struct Url<'a> {
    /// All of it.
    pub target: &'a str,
    /// What stands before the `?`.
    pub path: &'a str,
    /// What follows it.
    pub query: &'a str,
}

/// One `name=value` of a query.
#[derive(Clone, Copy, Debug)]
pub struct Parameter<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// How many stand before it.
    pub place: usize,
}

/// A part of a URL.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place<'a> {
    /// The segment with this number.
    Segment(usize),
    Parameter(Parameter<'a>),
}

/// The place of the `?` in `target`, or else its length.
#[inline]
pub fn path_end(target: &[u8]) -> usize {
    Search::new(target, 0..target.len(), b"?").next().unwrap_or(target.len())
}

/// Where the name and the value of each `name=value` stand in `target`, whose path ends at `path_end`.
#[inline]
pub fn pairs(target: &[u8], path_end: usize) -> impl Iterator<Item = [Range<usize>; 2]> + Clone {
    let (mut start, len) = (path_end + 1, target.len());
    let mut search = Search::new(target, start.min(len)..len, b"&=");
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let name_end = (start < len).then(|| search.next().unwrap_or(len))?;
            let mut end = name_end;
            while target.get(end) == Some(&b'=') {
                end = search.next().unwrap_or(len);
            }
            Some([std::mem::replace(&mut start, end + 1)..name_end, end.min(name_end + 1)..end])
        },
    )
}

pub(crate) fn split_once(text: &str, separator: u8) -> (&str, Option<&str>) {
    match text.bytes().position(|byte| byte == separator) {
        Some(at) => (&text[..at], Some(&text[at + 1..])),
        None => (text, None),
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A segment without its own parameters, such as `;jsessionid=1A2B`.
pub(crate) fn name(segment: &str) -> &str {
    split_once(segment, b';').0
}

/// What follows the last dot of a segment, if that looks like a type of file.
pub(crate) fn extension(segment: &str) -> Option<&str> {
    extension_of_name(name(segment))
}

/// As [`extension`], for a segment's [`name`].
pub(crate) fn extension_of_name(name: &str) -> Option<&str> {
    let length = name.bytes().rev().take(6).position(|byte| byte == b'.')?;
    let extension = &name[name.len() - length..];
    let is_word = extension.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (length > 1 && is_word && !is_number(extension)).then_some(extension)
}

impl<'a> Url<'a> {
    /// Splits `target`.
    pub fn new(target: &'a str) -> Self {
        let (path, rest) = target.split_at(path_end(target.as_bytes()));
        Url { target, path, query: rest.get(1..).unwrap_or_default() }
    }

    /// The parts of the path. After a slash at its end comes an empty one.
    pub(crate) fn segments(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let (path, len) = (self.path, self.path.len());
        let mut slashes = Search::new(self.target.as_bytes(), 0..len, b"/");
        let mut last = slashes.next();
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let start = last? + 1;
                last = slashes.next();
                Some(&path[start..last.unwrap_or(len)])
            },
        )
    }

    /// The parameters that have a name.
    pub fn parameters(&self) -> impl Iterator<Item = Parameter<'a>> + Clone + use<'a> {
        let target = self.target;
        let parameter = move |(place, [name, value]): (usize, [Range<usize>; 2])| Parameter {
            name: &target[name],
            value: &target[value],
            place,
        };
        let all = pairs(target.as_bytes(), self.path.len()).enumerate().map(parameter);
        all.filter(|it| !it.name.is_empty())
    }

    /// Whether any of `bytes` stands in the `span` of the target.
    #[inline(always)]
    pub(crate) fn has_any<const N: usize>(&self, span: Range<usize>, bytes: &[u8; N]) -> bool {
        Search::new(self.target.as_bytes(), span, bytes).next().is_some()
    }

    pub(crate) fn last_segment(&self) -> &'a str {
        &self.path[self.path.bytes().rposition(|byte| byte == b'/').map_or(0, |at| at + 1)..]
    }

    /// Where `part`, which is a slice of the target, starts.
    pub(crate) fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.target.as_ptr().addr()
    }

    /// Whether it is no page, but an image, a style, a script, a sitemap or data that a page loads.
    pub fn is_resource(&self) -> bool {
        let segments = Vec::from_iter(self.segments());
        is_resource(&segments, extension(self.last_segment()), self.parameters())
    }
}

/// As [`Url::is_resource`], for a URL that is taken apart already.
pub(crate) fn is_resource<'a>(
    segments: &[&str],
    own_extension: Option<&str>,
    mut parameters: impl Iterator<Item = Parameter<'a>>,
) -> bool {
    let (mut has_width, mut has_height) = (false, false);
    let is_asked_for = |it: Parameter<'_>| match it.name {
        "ctype" | "callback" | "ajax" | "wc-ajax" | "rest_route" | "_rsc" => true,
        "format" | "output" => is_among(it.value, "json css js jpg jpeg png webp avif"),
        "src" | "url" | "file" | "image" | "img" | "media" => {
            extension(it.value).is_some_and(is_resource_type)
        }
        "w" | "h" => {
            *(if it.name == "w" { &mut has_width } else { &mut has_height }) |= is_number(it.value);
            has_width && has_height
        }
        _ => false,
    };
    own_extension.is_some_and(is_resource_type)
        || is_in_resource_folder(segments)
        || parameters.any(is_asked_for)
}

/// Whether a path marks resources whose names need not say what they are.
fn is_in_resource_folder(segments: &[&str]) -> bool {
    let is_script = matches!(
        segments.last().copied().unwrap_or_default(),
        "admin-ajax.php" | "load.php" | "api.php" | "rest.php" | "css.php" | "js.php" | "thumb.php"
    );
    // Deeper down, as in `/tag/css/`, such a word is a topic. A language may come before it.
    let first = segments.iter().copied().find(|segment| segment.len() != 2 || *segment == "js");
    is_script
        || matches!(
            first.unwrap_or_default(),
            "api"
                | "ajax"
                | "graphql"
                | "wp-json"
                | "_next"
                | "_nuxt"
                | "_image"
                | "cdn-cgi"
                | "static"
                | "assets"
                | "image"
                | "img"
                | "css"
                | "js"
                | "fonts"
                | "_api"
                | "thumb"
                | "thumbnail"
                | "resize"
        )
}

fn is_resource_type(extension: &str) -> bool {
    let mut lower = [0; 5];
    lower.iter_mut().zip(extension.bytes()).for_each(|(to, byte)| *to = byte.to_ascii_lowercase());
    matches!(
        str::from_utf8(&lower[..extension.len().min(5)]).unwrap_or_default(),
        "css"
            | "js"
            | "mjs"
            | "map"
            | "json"
            | "wasm"
            | "xml"
            | "txt"
            | "gz"
            | "axd"
            | "jpg"
            | "jpeg"
            | "png"
            | "gif"
            | "webp"
            | "avif"
            | "svg"
            | "ico"
            | "bmp"
            | "tif"
            | "tiff"
            | "woff"
            | "woff2"
            | "ttf"
            | "otf"
            | "eot"
            | "mp4"
            | "webm"
            | "mp3"
            | "ogg"
            | "m3u8"
    )
}

#[test]
fn a_url_falls_into_the_parts_that_plain_splitting_gives() {
    // Every text of up to six of these, alone and across the end of a block of the search.
    let texts = (1..6_usize.pow(6)).map(|number| {
        let digits = std::iter::successors(Some(number), |it| Some(it / 6).filter(|&it| it > 0));
        String::from_iter(digits.map(|it| ['é', 'a', '/', '?', '&', '='][it % 6]))
    });
    let starts = [String::new(), "/".repeat(61), format!("/?{}", "a".repeat(61))];
    for target in texts.flat_map(|text| starts.clone().map(|start| start + &text)) {
        let (url, (path, query)) =
            (Url::new(&target), target.split_once('?').unwrap_or((&target, "")));
        assert_eq!((url.path, url.query), (path, query));
        assert!(url.segments().eq(path.split('/').skip(1)), "{target}");
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let named = pairs.enumerate().filter(|(_, (name, _))| !name.is_empty());
        assert!(url.parameters().map(|it| (it.place, (it.name, it.value))).eq(named), "{target}");
    }
}
