//! `botrules ip-ranges`

use std::io::Write;
use std::path::PathBuf;

use botrules_logs::{download_list, list_sources};
use futures_util::future::join_all;

use crate::error::{Error, unless_pipe_closed};
use crate::language::{say, word};
use crate::network::{self, Network};
use crate::output::{self, PLAIN};
use crate::table::Table;
use crate::{Status, causes, files};

/// Download the address lists that crawlers' operators publish, for `logs --ip-ranges`
#[derive(clap::Args)]
#[command(after_help = "A list that cannot be had leaves its old file as it is.

Exit status: 0 if every list was saved; 2 if one was not.

Example:
  botrules ip-ranges ranges/")]
pub struct Args {
    /// The folder, which is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[command(flatten)]
    network: Network,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let fetcher = args.network.fetcher()?;
    std::fs::create_dir_all(&args.folder)
        .map_err(|cause| Error::Replace { name: files::name(&args.folder), cause })?;
    let results =
        network::block_on(join_all(list_sources().map(|(_, url)| download_list(&fetcher, url))))?;
    let mut out = output::stdout();
    let mut table = Table::new([
        word!("ip-ranges-table.list"),
        word!("ip-ranges-table.date"),
        word!("ip-ranges-table.ranges"),
    ]);
    let mut status = Status::Good;
    for ((name, url), result) in list_sources().zip(results) {
        match result {
            Ok((list, bytes)) => {
                files::replace(&args.folder.join(name), &bytes)?;
                let date = list.date.as_deref().unwrap_or(word!("ip-ranges-table.undated"));
                let cells = [name, date, &list.ranges.to_string()];
                table.row(&mut out, cells.map(|cell| (PLAIN, cell)))?;
            }
            Err(cause) => {
                let cause = causes::of_stored(&cause.to_string());
                output::error(say!("cli-network.unreachable", url, cause));
                status = Status::Failed;
            }
        }
    }
    unless_pipe_closed(table.finish(&mut out).and_then(|()| out.flush())).map(|()| status)
}
