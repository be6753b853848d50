//! Every example in the help and in the manual is a valid command line.

use std::fs;

use clap::{CommandFactory, Parser};

use crate::Cli;

/// Parses each `botrules` command among the lines, and says how many there are.
fn parse_all<'a>(place: &str, lines: impl Iterator<Item = &'a str>) -> usize {
    let parts = lines.flat_map(|line| line.split(" | ")).map(str::trim);
    let commands = parts.filter(|part| part.starts_with("botrules ") && !part.contains('['));
    let parse = |command: &&str| {
        let words = shlex::split(command).expect("the quotes are closed").into_iter();
        let words = words.take_while(|word| !word.starts_with(['>', '|', '&']));
        if let Err(error) = Cli::try_parse_from(words) {
            panic!("{place}: {command}\n{error}");
        }
    };
    commands.inspect(parse).count()
}

#[test]
fn each_help_has_valid_examples_and_its_exit_statuses() {
    let main = Cli::command();
    for command in main.get_subcommands().chain([&main]) {
        let (name, text) = (command.get_name(), command.get_after_help().map(ToString::to_string));
        let text = text.unwrap_or_default();
        assert!(parse_all(name, text.lines()) > 0 && text.contains("Exit status"), "{name}");
    }
}

#[test]
fn the_commands_in_the_manual_are_valid() -> std::io::Result<()> {
    let (root, mut count) = (concat!(env!("CARGO_MANIFEST_DIR"), "/../.."), 0);
    let pages = fs::read_dir(format!("{root}/docs"))?.flatten().map(|entry| entry.path());
    for page in pages.chain([format!("{root}/README.md").into()]) {
        let text = String::from_utf8_lossy(&fs::read(&page)?).replace("\\\n", "");
        let blocks = text.split("```sh\n").skip(1).flat_map(|rest| rest.split("```").next());
        count += parse_all(&page.display().to_string(), blocks.flat_map(str::lines));
    }
    assert!(count >= 15);
    Ok(())
}
