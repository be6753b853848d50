use base64::prelude::{BASE64_STANDARD, Engine};

use crate::Language;

/// What the sender of a report chooses: its language, title, logo and date.
#[derive(Clone, Debug)]
pub struct Letterhead {
    /// The report's language.
    pub language: Language,
    /// The day on which the report is made.
    pub date: jiff::civil::Date,
    /// In place of the report's own title.
    pub title: Option<String>,
    /// In place of the site's name as the report's input gives it.
    pub site: Option<String>,
    /// Shown beside the title.
    pub logo: Option<Logo>,
}

impl Letterhead {
    /// Without a title, site or logo of the sender's. The date is that of `now` in UTC.
    pub fn new(language: Language, now: std::time::SystemTime) -> Self {
        let now = jiff::Timestamp::try_from(now).unwrap_or_default();
        let date = jiff::tz::Offset::UTC.to_datetime(now).date();
        Letterhead { language, date, title: None, site: None, logo: None }
    }
}

/// The host of the sitemaps that `robots` names, if they all have the same. A file does not otherwise
/// say which site it belongs to.
pub fn site_of(robots: &botrules::Robots) -> Option<String> {
    let mut origins = robots.sitemaps().filter_map(|url| botrules::Origin::of(&url).ok());
    let first = origins.next()?;
    origins.all(|it| it.host() == first.host()).then(|| first.host().to_owned())
}

/// An image as a `data:` URL, so that the report stays one file.
#[derive(Clone, Debug)]
pub struct Logo(pub(super) String);

impl Logo {
    /// `None` unless `bytes` are a PNG, JPEG, GIF, WebP or SVG image. An SVG in an `img` runs no script.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let is_svg = || {
            let text = String::from_utf8_lossy(bytes);
            let is_markup =
                text.trim_start_matches(['\u{FEFF}', ' ', '\t', '\r', '\n']).starts_with('<');
            is_markup
                && text.contains("<svg")
                && text.contains("www.w3.org/2000/svg")
                && !text.contains("<html")
        };
        let kind = match bytes {
            [0x89, b'P', b'N', b'G', ..] => "png",
            [0xFF, 0xD8, 0xFF, ..] => "jpeg",
            [b'G', b'I', b'F', b'8', ..] => "gif",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
            _ if is_svg() => "svg+xml",
            _ => return None,
        };
        Some(Logo(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes))))
    }
}
