//! `botrules describe`

use std::io::{self, Write};
use std::path::PathBuf;

use botrules::Robots;
use botrules_report::{Description, Extent, Text, text, write_json_pretty};
use unicode_width::UnicodeWidthStr;

use crate::error::{Error, unless_pipe_closed};
use crate::language::language;
use crate::network::Network;
use crate::output::{self, BOLD, DIM, paint, wrapped};
use crate::{Status, files, letterhead};

/// Say in plain words what a robots.txt does
#[derive(clap::Args)]
#[command(
    after_help = "Each statement is proved for every URL, and for every crawler that is known \
or that the file names.

Exit status: 0 with a description; 2 if the file cannot be read, the site refuses to show it, or it is \
too complex to prove everything.

Examples:
  botrules describe robots.txt
  botrules describe https://example.com --lang de --format html --logo logo.png > bericht.html"
)]
pub struct Args {
    /// The file, `-` for standard input, or a site's URL
    robots: PathBuf,
    /// Show all of each list, as HTML and JSON always do
    #[arg(long)]
    details: bool,
    /// The output's format
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    letterhead: letterhead::Args,
    #[command(flatten)]
    network: Network,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// For a ticket or a wiki
    Markdown,
    /// One self-contained page
    Html,
    /// The sentences, and the facts behind them
    Json,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let is_html = args.format == Format::Html;
    let letterhead = args.letterhead.letterhead(is_html)?;
    let report_outage = |error: &Error| letterhead::report_outage(is_html, &letterhead, error);
    let input = files::whole_robots(&args.robots, &args.network).inspect_err(report_outage)?;
    let robots = Robots::parse(&input.content);
    let findings =
        botrules_lint::lint(&input.content, &crate::lint::options_for(&args.robots, input.status));
    let description = Description::new(&robots, findings, input.status);

    let (mut out, name) = (output::stdout(), letterhead::short_name(&args.robots));
    let extent = if args.details { Extent::Full } else { Extent::Brief };
    let written = match args.format {
        Format::Text => text(&mut out, &description, extent),
        Format::Markdown => description.write_markdown(&mut out, &name, extent, language()),
        Format::Html => {
            let site = letterhead::site(&[(&args.robots, &robots)]);
            description.write_html(&mut out, &letterhead, site, &name)
        }
        Format::Json => write_json_pretty(&mut out, &description.json(language())),
    };
    unless_pipe_closed(written.and_then(|()| out.flush()))?;
    Ok(if description.is_complete() && !input.is_refused() { Status::Good } else { Status::Failed })
}

/// The headings stand in a column of their own, which saves a line for each.
fn text(out: &mut impl Write, description: &Description, extent: Extent) -> io::Result<()> {
    let plain = |text: &Text| text.plain(language());
    let verdict = description.verdict();
    for line in verdict.iter().flat_map(|sentence| wrapped("", &plain(sentence))) {
        writeln!(out, "{}", paint(BOLD, &line))?;
    }
    writeln!(out)?;
    let sections = description.sections(extent);
    let width = sections.iter().map(|it| plain(&it.title).width() + 2).max().unwrap_or_default();
    for section in &sections {
        let mut title = plain(&section.title);
        for sentence in &section.sentences {
            // A sentence's further lines are indented, so that the next sentence stands out.
            let words = if section.topic == "problems" {
                sentence.render(language())
            } else {
                plain(sentence)
            };
            for (i, line) in wrapped(&" ".repeat(width + 2), &words).iter().enumerate() {
                let padding = " ".repeat(width - title.width() + if i > 0 { 2 } else { 0 });
                writeln!(
                    out,
                    "{}{padding}{}",
                    paint(BOLD, &title),
                    paint(output::PLAIN, line.trim_start())
                )?;
                title.clear();
            }
        }
    }
    out.write_all(if sections.is_empty() { b"" } else { b"\n" })?;
    let hint =
        (extent == Extent::Brief && description.has_more()).then(|| text!("describe.details"));
    let end = description.not_checked().into_iter().chain(hint);
    end.flat_map(|it| wrapped("", &it.render(language())))
        .try_for_each(|line| writeln!(out, "{}", paint(DIM, &line)))
}
