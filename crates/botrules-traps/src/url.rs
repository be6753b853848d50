//! The parts of a URL's path and query.

use crate::is_among;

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

/// As [`str::split`] for one ASCII byte. On a few dozen bytes, a plain loop is three times as fast.
pub(crate) fn split(text: &str, separator: u8) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (piece, after) = split_once(rest?, separator);
        rest = after;
        Some(piece)
    })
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

/// What follows the last dot of a segment, if that looks like a type of file.
pub(crate) fn extension(segment: &str) -> Option<&str> {
    let name = split_once(segment, b';').0;
    let length = name.bytes().rev().take(6).position(|byte| byte == b'.')?;
    let extension = &name[name.len() - length..];
    let is_word = extension.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (length > 1 && is_word && !is_number(extension)).then_some(extension)
}

impl<'a> Url<'a> {
    /// Splits `target`.
    pub fn new(target: &'a str) -> Self {
        let (path, query) = split_once(target, b'?');
        Url { target, path, query: query.unwrap_or_default() }
    }

    /// The parts of the path. After a slash at its end comes an empty one.
    pub(crate) fn segments(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        split(self.path, b'/').skip(1)
    }

    /// The parameters that have a name.
    pub fn parameters(&self) -> impl Iterator<Item = Parameter<'a>> + Clone + use<'a> {
        let parameter = |(place, pair)| {
            let (name, value) = split_once(pair, b'=');
            Parameter { name, value: value.unwrap_or_default(), place }
        };
        split(self.query, b'&').enumerate().map(parameter).filter(|it| !it.name.is_empty())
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
        let is_file = |name: &str| extension(name).is_some_and(is_resource_type);
        let is_asked_for = |it: Parameter<'_>| match it.name {
            "ctype" | "callback" | "ajax" | "wc-ajax" | "rest_route" | "_rsc" => true,
            "format" | "output" => is_among(it.value, "json css js jpg jpeg png webp avif"),
            "src" | "url" | "file" | "image" | "img" | "media" => is_file(it.value),
            _ => false,
        };
        is_file(self.last_segment())
            || self.is_in_resource_folder()
            || self.parameters().any(is_asked_for)
            || ["w", "h"]
                .iter()
                .all(|name| self.parameters().any(|it| it.name == *name && is_number(it.value)))
    }

    /// Whether the path marks resources whose names need not say what they are.
    fn is_in_resource_folder(&self) -> bool {
        let is_script = matches!(
            self.last_segment(),
            "admin-ajax.php"
                | "load.php"
                | "api.php"
                | "rest.php"
                | "css.php"
                | "js.php"
                | "thumb.php"
        );
        // Deeper down, as in `/tag/css/`, such a word is a topic. A language may come before it.
        let first = self.segments().find(|segment| segment.len() != 2 || *segment == "js");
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
