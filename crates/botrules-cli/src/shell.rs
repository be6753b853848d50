//! `botrules completions` and `botrules man`

use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::error::{Error, unless_pipe_closed};
use crate::{Cli, Status, files, output};

/// Print a shell's completions
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0; 2 for an unknown shell.

Examples:
  botrules completions bash > ~/.local/share/bash-completion/completions/botrules
  botrules completions fish > ~/.config/fish/completions/botrules.fish")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// Write the man pages
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0; 2 if the folder cannot be written.

Example:
  botrules man ~/.local/share/man/man1")]
pub struct Man {
    /// The folder for a page on each command, which is made if need be [default: print the main page]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

pub fn completions(args: &Completions) -> Result<Status, Error> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "botrules", &mut script);
    unless_pipe_closed(output::file(&script)).map(|()| Status::Good)
}

pub fn man(args: &Man) -> Result<Status, Error> {
    let mut main = Cli::command().disable_help_subcommand(true);
    main.build();
    let Some(folder) = &args.folder else {
        return unless_pipe_closed(output::file(&page(&main)?)).map(|()| Status::Good);
    };
    std::fs::create_dir_all(folder)
        .map_err(|cause| Error::Replace { name: files::name(folder), cause })?;
    for command in main.get_subcommands().chain([&main]) {
        let name = command.get_display_name().unwrap_or(command.get_name());
        files::replace(&folder.join(format!("{name}.1")), &page(command)?)?;
    }
    Ok(Status::Good)
}

fn page(command: &clap::Command) -> std::io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let source = concat!("botrules ", env!("CARGO_PKG_VERSION"));
    // The default synopsis lists every flag, and none's value.
    let usage = command.clone().render_usage().to_string();
    let command = command.clone().override_usage(usage.trim_start_matches("Usage: ").to_owned());
    clap_mangen::Man::new(command).source(source).render(&mut page).map(|()| page)
}
