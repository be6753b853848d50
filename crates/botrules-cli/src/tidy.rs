//! `botrules tidy`

use std::path::PathBuf;

use botrules_write::{minimize, tidy};

use crate::error::{Error, unless_pipe_closed};
use crate::language::{say, word};
use crate::network::Network;
use crate::{Status, causes, files, output};

/// Print robots.txt in a regular form, proved to mean the same
#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 on success; 1 if --check finds the file untidy; 2 if it cannot be \
read, or tidying would change what crawlers read.

Example:
  botrules tidy robots.txt --minimize --write"
)]
pub struct Args {
    /// The file, `-` for standard input, or a site's URL
    robots: PathBuf,

    /// Also drop the rules that provably change no verdict
    #[arg(long)]
    minimize: bool,

    /// Change the file in place
    #[arg(long, conflicts_with = "check")]
    write: bool,

    /// Only say whether the file would change
    #[arg(long)]
    check: bool,

    #[command(flatten)]
    network: Network,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    if args.write {
        files::ensure_replaceable(&args.robots)?;
    }
    let name = files::name(&args.robots);
    let files::Input { content: bytes, status } = files::whole_robots(&args.robots, &args.network)?;
    if status.is_some() && args.check {
        return Err(Error::usage(say!("tidy.no-file", name), word!("tidy.no-file-help")));
    }
    if bytes.len() > botrules::SIZE_LIMIT && files::site(&args.robots).is_some() {
        return Err(Error::usage(say!("tidy.too-large", name), word!("tidy.too-large-help")));
    }
    files::warn_of_form(&name, &botrules::Robots::parse(&bytes));
    let tidied = if args.minimize { minimize(&bytes) } else { tidy(&bytes) };
    let tidied = tidied.map_err(|cause| {
        let (name, cause) = (files::shown(&name), causes::of_tidy(&cause));
        Error::usage(say!("tidy.refused", name, cause), word!("cli-file.see-lint"))
    })?;
    if args.check || args.write {
        files::ensure_robots(&args.robots, &bytes)?;
    }
    if args.check && tidied != bytes {
        output::note(say!("tidy.untidy", name = files::shown(&name)));
        return Ok(Status::Bad);
    } else if args.write && tidied != bytes {
        files::replace(&args.robots, &tidied)?;
    } else if !args.write && !args.check {
        unless_pipe_closed(output::file(&tidied))?;
    }
    Ok(Status::Good)
}
