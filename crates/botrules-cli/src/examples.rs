//! Every example in the help and the manual, and every flag that the catalogue advises, is valid.

use std::fs;

use botrules_report::Language;
use botrules_report::words::ENTRIES;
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

/// The long flags in `text`, without their dashes.
fn flags(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words
        .filter_map(|word| word.strip_prefix("--"))
        .filter(|name| name.starts_with(char::is_alphabetic))
}

/// Why `text` gives advice that cannot be followed in one of the `commands` that show it.
fn wrong_advice(main: &clap::Command, text: &str, commands: &[&str]) -> Option<String> {
    text.split('`').find_map(|piece| {
        let named = piece.strip_prefix("botrules ").and_then(|rest| rest.split(' ').next());
        let commands = named.as_ref().map_or(commands, std::slice::from_ref);
        if let Some(flag) = flags(piece).next().filter(|_| commands.is_empty()) {
            return Some(format!("it names --{flag}, but not the commands that show it"));
        }
        commands.iter().filter(|&&name| name != "…").find_map(|name| {
            let Some(command) = main.find_subcommand(name) else {
                return Some(format!("there is no command {name}"));
            };
            let lacks = |flag: &&str| command.get_arguments().all(|it| it.get_long() != Some(flag));
            flags(piece).find(lacks).map(|flag| format!("{name} has no --{flag}"))
        })
    })
}

#[test]
fn every_flag_in_the_catalogue_exists_where_it_is_advised() {
    let mut main = Cli::command();
    main.build();
    assert!(wrong_advice(&main, "give --intent", &["lint", "audit"]).is_some());
    assert!(wrong_advice(&main, "run `botrules audit --intent`", &["lint"]).is_some());
    let mut faults = Vec::new();
    for entry in ENTRIES {
        // The page, Python and other commands show these too, so no flag can be advised in them.
        let is_on_page = entry.kind.is_some()
            && entry.shown_by.iter().any(|name| ["lint", "generate"].contains(name))
            && !entry.id.ends_with(".command-line");
        for text in Language::ALL.iter().flat_map(|&language| entry.message.templates(language)) {
            let on_page = flags(text)
                .next()
                .filter(|_| is_on_page)
                .map(|flag| format!("the page has no --{flag}"));
            let fault = on_page.or_else(|| wrong_advice(&main, text, entry.shown_by));
            faults.extend(fault.map(|fault| format!("{}: {fault}", entry.id)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
