//! What all HTML reports share: their flags, their names for sites and files, and the one on an outage.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use botrules::{Origin, Robots};
use botrules_report::html::{Letterhead, Logo, site_of};
use botrules_report::write_outage_html;

use crate::error::Error;
use crate::language::{language, say};
use crate::{causes, files, output};

const LOGO_LIMIT: usize = 5 << 20;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "With --format html")]
pub struct Args {
    /// The report's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// An image beside the title: PNG, JPEG, GIF, WebP or SVG, up to 5 MiB
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    /// The site's name [default: its host where the input has one, or else the file's name]
    #[arg(long, value_name = "TEXT")]
    site_name: Option<String>,
}

impl Args {
    /// Call this before the job starts, so that a wrong logo does not cost a long crawl.
    pub fn letterhead(&self, is_html: bool) -> Result<Letterhead, Error> {
        if !is_html && (self.title.is_some() || self.logo.is_some() || self.site_name.is_some()) {
            return Err(Error::usage(say!("letterhead.needs-html"), say!("letterhead.add-html")));
        }
        let logo = |path: &PathBuf| {
            let bytes = files::read(path, &say!("letterhead.the-logo"), LOGO_LIMIT)?;
            let name = files::name(path);
            let logo = match bytes.len() {
                ..=LOGO_LIMIT => Logo::new(&bytes).ok_or_else(|| say!("letterhead.no-image", name)),
                _ => Err(say!("letterhead.too-large", name)),
            };
            logo.map_err(|cause| Error::usage(cause, say!("letterhead.give-image")))
        };
        Ok(Letterhead {
            title: self.title.clone().filter(|title| !title.trim().is_empty()),
            site: self.site_name.clone().filter(|name| !name.trim().is_empty()),
            logo: self.logo.as_ref().map(logo).transpose()?,
            ..Letterhead::new(language(), SystemTime::now())
        })
    }
}

/// Writes a report if `error` is that a site's robots.txt is unreachable. The command fails, but an
/// outage is what a client most needs to hear of.
pub fn report_outage(is_html: bool, letterhead: &Letterhead, error: &Error) {
    let (true, Error::Unreachable { url, cause }) = (is_html, error) else { return };
    let site = Origin::of(url).map_or_else(|_| url.clone(), |origin| origin.host().to_owned());
    let mut out = output::stdout();
    let written = write_outage_html(&mut out, letterhead, site, url, causes::of_stored(cause));
    if let Err(cause) = written.and_then(|()| out.flush()) {
        Error::Write(cause).report();
    }
}

/// What a report calls the site that some `ROBOTS` arguments belong to: the host of a URL among them,
/// or else that of their sitemaps, or else the first one's name.
pub fn site(inputs: &[(&Path, &Robots)]) -> String {
    let of_url = inputs.iter().find_map(|(path, _)| Some(files::site(path)?.host().to_owned()));
    let of_sitemaps = || inputs.iter().find_map(|(_, robots)| site_of(robots));
    of_url.or_else(of_sitemaps).or_else(|| Some(short_name(inputs.first()?.0))).unwrap_or_default()
}

/// What a report calls a file. Its folder means nothing to the reader, and may be private.
pub fn short_name(path: &Path) -> String {
    match (files::site(path), path.file_name()) {
        (Some(origin), _) => origin.robots_url(),
        (None, Some(name)) if !files::is_stdin(path) => name.to_string_lossy().into(),
        _ => files::name(path),
    }
}

/// As [`short_name`] for each of `paths`, but with their folders where two would be called the same.
pub fn short_names<'a>(paths: impl Iterator<Item = &'a Path> + Clone) -> Vec<String> {
    let names = Vec::from_iter(paths.clone().map(short_name));
    let are_distinct = std::collections::HashSet::<_>::from_iter(&names).len() == names.len();
    if are_distinct { names } else { paths.map(files::name).collect() }
}
