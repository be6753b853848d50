//! The `--urls` list.

use std::cell::Cell;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use botrules::{Origin, SplitUrl, UrlError};
use botrules_input::{Item, Note, Options, Origins};
use botrules_report::{Text, text};

use crate::error::Error;
use crate::language::{said, say, word};
use crate::{causes, files, output};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "URL list")]
pub struct Args {
    /// Read URLs from plain lines, CSV, TSV, xlsx or an XML sitemap, gzipped or not; `-` is standard input
    #[arg(long = "urls", id = "list", value_name = "FILE")]
    pub path: Option<PathBuf>,

    /// The column with the URLs, by heading or by number from 1 [default: found by its content]
    #[arg(long, requires = "list")]
    column: Option<String>,

    /// The workbook's sheet with the URLs [default: found by its content]
    #[arg(long, value_name = "NAME", requires = "list")]
    sheet: Option<String>,
}

/// An open list.
pub struct List {
    name: String,
    reader: Box<dyn Read>,
    options: Options,
}

impl Args {
    pub fn open(&self) -> Result<Option<List>, Error> {
        let Some(path) = &self.path else { return Ok(None) };
        let options = Options::default().column(self.column.clone()).sheet(self.sheet.clone());
        List::open(path, options).map(Some)
    }
}

impl List {
    pub fn open(path: &Path, options: Options) -> Result<Self, Error> {
        let name = files::name(path);
        let options = options.file_name(&name);
        Ok(List { name, reader: files::open(path, word!("cli-content.urls"))?, options })
    }

    /// From now on, `is_drained` says whether the last read took all that the source had so far.
    pub fn watched(self, is_drained: Rc<Cell<bool>>) -> Self {
        List { reader: Box::new(Watched { reader: self.reader, is_drained }), ..self }
    }
}

struct Watched {
    reader: Box<dyn Read>,
    is_drained: Rc<Cell<bool>>,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).inspect(|&count| self.is_drained.set(count < buffer.len()))
    }
}

/// Hands URLs on, reports what is none, and warns once if their origins differ.
#[derive(Default)]
pub struct Intake {
    /// How many texts were no URL.
    pub rejected: usize,
    pub is_sitemap_index: bool,
    origins: Origins,
    /// What a report must admit of the list, besides the rejected rows.
    gaps: Vec<Text>,
    takes_any_origin: bool,
}

/// Stops the reading of a list, for a cause of its own or of its consumer.
enum Stop {
    List(botrules_input::Error),
    Consumer(Error),
}

impl From<botrules_input::Error> for Stop {
    fn from(cause: botrules_input::Error) -> Self {
        Stop::List(cause)
    }
}

impl Intake {
    /// For URLs that are judged by the file of `origin`.
    pub fn of(origin: Option<Origin>) -> Self {
        Intake { origins: Origins::expecting(origin), ..Intake::default() }
    }

    /// For URLs that are each judged by their own origin's file.
    pub fn of_any_origin() -> Self {
        Intake { takes_any_origin: true, ..Intake::default() }
    }

    /// Calls `each` with every URL of `given` and then of the list, as written and as split.
    pub fn read(
        &mut self,
        given: &[String],
        list: Option<List>,
        mut each: impl FnMut(&str, SplitUrl<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for text in given {
            self.take(text, || None, &mut each)?;
        }
        let Some(List { name, reader, options }) = list else { return Ok(()) };
        let mut is_empty = true;
        let result = botrules_input::read_urls(reader, &options, |item| match item {
            Item::Url { row, url: text, .. } | Item::NotUrl { row, text, .. } => {
                is_empty = false;
                let place = || Some(text!("url-list.row", name = files::shown(&name), row));
                self.take(text, place, &mut each).map_err(Stop::Consumer)
            }
            Item::Note(note) => {
                self.is_sitemap_index |= note == Note::SitemapIndex;
                self.gaps.extend(botrules_report::list_gap(&note));
                output::warning(said(Text::joined(
                    [files::shown(&name), causes::of_note(&note)],
                    ": ",
                )));
                Ok(())
            }
            _ => Ok(()),
        });
        match result {
            Err(Stop::List(cause)) => return Err(Error::List { name, cause }),
            Err(Stop::Consumer(error)) => return Err(error),
            Ok(()) if is_empty => {
                return Err(Error::usage(
                    say!("url-list.empty", name = files::shown(&name)),
                    word!("url-list.empty-help"),
                ));
            }
            Ok(()) => {}
        }
        if self.rejected > 1 {
            output::error(say!("url-list.rejected", count = self.rejected));
        }
        Ok(())
    }

    /// What was not read of the list, for a report that is handed on.
    pub fn gaps(&self) -> Vec<Text> {
        let rows = (self.rejected > 0).then(|| text!("list-gap.rows", count = self.rejected));
        rows.into_iter().chain(self.gaps.clone()).collect()
    }

    fn take(
        &mut self,
        text: &str,
        place: impl Fn() -> Option<Text>,
        each: &mut impl FnMut(&str, SplitUrl<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let cause = match SplitUrl::parse(text) {
            Ok(url) => {
                self.warn_of_other_origin(url);
                return each(text, url);
            }
            Err(cause) => cause,
        };
        self.rejected += 1;
        let text = output::url_excerpt(text);
        let fault = match cause {
            _ if text.is_empty() => text!("url-list.missing-url"),
            UrlError::MissingScheme => text!("url-list.no-scheme", text),
            _ => text!("url-list.no-url", text, cause = causes::of_url(&cause)),
        };
        output::error(said(Text::joined(place().into_iter().chain([fault]), ": ")));
        Ok(())
    }

    fn warn_of_other_origin(&mut self, url: SplitUrl<'_>) {
        if !self.takes_any_origin
            && let Some([first, second]) = self.origins.notice(url)
        {
            self.gaps.push(text!("list-gap.origins", first = &first, second = &second));
            output::warning(say!("url-list.origins", first, second));
        }
    }
}
