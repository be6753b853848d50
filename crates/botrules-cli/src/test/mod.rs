//! `botrules test`

mod views;

use std::cell::RefCell;
use std::io::Write;
use std::path::{Path, PathBuf};

use botrules_reason::{Expectations, Status as Kept};
use botrules_report::promises::{PromisesHtml, Totals};
use botrules_report::{Text, text};

use crate::error::{Error, unless_pipe_closed};
use crate::language::{said, say};
use crate::network::Network;
use crate::{Status, agents, files, letterhead, output};

/// Prove that robots.txt keeps your promises
#[derive(clap::Args)]
#[command(after_help = r#"An expectations file:

  version = 1

  [[expect]]
  everyone = true            # or agents = ["Googlebot"], or purposes = ["ai-training"]
  open = ["/", "/shop/"]     # single URLs; likewise `closed`
  all-closed = ["/admin/"]   # every URL that matches; likewise `all-open`
  except = ["/admin/help/"]

Exit status: 0 if every promise is kept; 1 if one is broken; 2 if a file cannot be read or the
answer is undecided.

Example:
  botrules test robots.txt expectations.toml"#)]
pub struct Args {
    /// The robots.txt file, `-` for standard input, or a site's URL
    robots: PathBuf,

    /// The TOML file with the promises
    expectations: PathBuf,

    /// The output's format
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,

    /// Let `everyone` and `purposes` take in the community-listed names too
    #[arg(long)]
    community: bool,
    #[command(flatten)]
    reading: agents::Reading,

    #[command(flatten)]
    letterhead: letterhead::Args,
    #[command(flatten)]
    network: Network,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// One object
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// One self-contained page
    Html,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    files::one_stdin([&*args.robots, &args.expectations])?;
    let is_html = args.format == Format::Html;
    let letterhead = args.letterhead.letterhead(is_html)?;
    let report_outage = |error: &Error| letterhead::report_outage(is_html, &letterhead, error);
    let input = files::robots(&args.robots, &args.network).inspect_err(report_outage)?;
    let robots = &input.content;
    let expectations = read(&args.expectations)?;
    // A slip that the file shares is the worst: the promise is kept, and binds nobody.
    args.reading.warn_of_unknown(expectations.agents(), &[]);
    let reading = args.reading.everyone().community(args.community);
    let results = || expectations.results(robots, &reading);
    // A site may really serve such a thing. A file on disk is more likely the wrong one.
    let is_wrong_file = robots.is_foreign() && files::site(&args.robots).is_none();
    if (is_wrong_file || input.is_refused()) && results().all(|it| it.result == Kept::Kept) {
        let name = files::name(&args.robots);
        let cause = if is_wrong_file {
            say!("test-view.wrong-file", name)
        } else {
            say!("test-view.refused", name)
        };
        return Err(Error::usage(cause, "botrules test ROBOTS EXPECTATIONS"));
    }

    // The results of a large file would fill gigabytes, so each is written and dropped.
    let (mut out, totals) = (output::stdout(), RefCell::new(Totals::default()));
    let mut results = results().inspect(|result| totals.borrow_mut().add(result));
    let file = files::name(&args.expectations);
    let written = match args.format {
        Format::Text => (results.try_for_each(|result| views::text(&mut out, &result, &file)))
            .and_then(|()| views::totals(&mut out, &totals.borrow())),
        Format::Json => views::json(&mut out, &mut results, &totals),
        Format::Github => {
            let is_file = !files::is_stdin(&args.robots) && files::site(&args.robots).is_none();
            let robots = is_file.then(|| files::name(&args.robots));
            (results
                .try_for_each(|result| views::github(&mut out, &result, &file, robots.as_deref())))
            .and_then(|()| views::totals(&mut out, &totals.borrow()))
        }
        Format::Html => {
            let mut page = PromisesHtml::default();
            results.by_ref().for_each(|result| page.add(&result));
            let names = [&args.robots, &args.expectations].map(|path| letterhead::short_name(path));
            let gap = |it: &botrules_lint::Finding| {
                text!("diff-view.file-fault", file = &names[0], fault = it.text())
            };
            let gaps = crate::lint::form_findings(&input).iter().map(gap).collect();
            let site = letterhead::site(&[(&args.robots, robots)]);
            page.write(&letterhead, site, names, gaps, &totals.borrow(), &mut out)
        }
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    // The exit status is for all promises, also if nobody reads on.
    results.for_each(drop);
    let totals = totals.into_inner();
    if !totals.undecided().is_empty() {
        output::undecided(&said(Text::crawlers(totals.undecided(), 5)));
    }
    Ok(match totals.worst() {
        Kept::Kept => Status::Good,
        Kept::Broken => Status::Bad,
        Kept::Undecided => Status::Failed,
    })
}

fn read(path: &Path) -> Result<Expectations, Error> {
    let (name, text) = (files::name(path), files::toml(path, &say!("test-view.the-expectations"))?);
    if botrules::Robots::parse(&text).groups().len() > 0 && !text.contains(['"', '\'']) {
        return Err(Error::usage(
            say!("test-view.swapped", name),
            "botrules test ROBOTS EXPECTATIONS",
        ));
    }
    Expectations::parse(&text).map_err(|cause| Error::Expectations { name, cause })
}
