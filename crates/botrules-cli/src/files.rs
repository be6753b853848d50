//! Opens the files that arguments name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use botrules::access::Outcome;
use botrules::{Origin, Robots, SIZE_LIMIT};
use botrules_report::{Text, text};

use crate::error::Error;
use crate::language::{said, say, word};
use crate::network::{self, Network};
use crate::output;
pub use crate::replace::replace;

const STDIN_NAME: &str = "standard input";

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The file's name, which is the same in every language, since JSON and CSV have it too.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { STDIN_NAME.to_owned() } else { path.display().to_string() }
}

/// What messages call the file with this [`name`].
pub fn shown(name: &str) -> Text {
    if name == STDIN_NAME { text!("cli-file.stdin") } else { name.into() }
}

/// Refuses a second use of standard input, which would be read as empty.
pub fn one_stdin<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Result<(), Error> {
    match paths.into_iter().filter(|path| is_stdin(path)).count() {
        0 | 1 => Ok(()),
        _ => Err(Error::usage(word!("cli-file.stdin-twice"), word!("cli-file.stdin-twice-help"))),
    }
}

/// Opens a file that should hold `content`, such as "the URL list". In German, that phrase is in
/// the accusative.
pub fn open(path: &Path, content: &str) -> Result<Box<dyn Read>, Error> {
    let name = name(path);
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    if path.is_dir() {
        return Err(Error::usage(
            say!("cli-file.folder", name = &name),
            say!("cli-file.folder-help", content),
        ));
    }
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(_) if Origin::of(&name).is_ok() => Err(Error::usage(
            say!("cli-file.url", name = &name, content),
            say!("cli-file.url-help", name),
        )),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Err(Error::usage(
            say!("cli-file.missing", name = &name),
            say!("cli-file.missing-help", content),
        )),
        Err(cause) => Err(Error::Read { name, cause }),
    }
}

/// Reads a file, or as much of it as shows that it is longer than `limit`.
pub fn read(path: &Path, content: &str, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let result = open(path, content)?.take(limit as u64 + 1).read_to_end(&mut bytes);
    result.map(|_| bytes).map_err(|cause| Error::Read { name: name(path), cause })
}

/// The origin whose file a `ROBOTS` argument stands for, if it is a URL.
pub fn site(path: &Path) -> Option<Origin> {
    Origin::of(path.to_str()?).ok()
}

/// What a `ROBOTS` argument gave.
pub struct Input<T> {
    /// Empty where there is a `status`.
    pub content: T,
    /// What a site answered in place of a file.
    pub status: Option<u16>,
}

impl<T> Input<T> {
    /// Whether the site would not show its file, which crawlers may get all the same.
    pub fn is_refused(&self) -> bool {
        matches!(self.status.and_then(Outcome::of_status), Some(Outcome::Forbidden))
    }
}

fn robots_bytes(path: &Path, limit: usize, network: &Network) -> Result<Input<Vec<u8>>, Error> {
    let text = path.to_string_lossy();
    if text.contains("://") && !path.exists() {
        let fetched = network.fetch(&text)?;
        let status = fetched.status().filter(|_| !matches!(fetched.outcome(), Outcome::File(_)));
        return Ok(Input { content: network::content(&fetched)?.to_vec(), status });
    }
    if !is_stdin(path) && !path.exists() {
        return Err(Error::usage(
            say!("cli-file.missing", name = text),
            word!("cli-file.missing-robots-help"),
        ));
    }
    Ok(Input { content: read(path, word!("cli-content.robots"), limit)?, status: None })
}

/// Reads all of a robots.txt, past the size limit too, so that writing it back loses nothing.
/// Of a site's file, only what crawlers read is fetched.
pub fn whole_robots(path: &Path, network: &Network) -> Result<Input<Vec<u8>>, Error> {
    const LIMIT: usize = 32 << 20;
    let input = robots_bytes(path, LIMIT, network)?;
    if input.content.len() > LIMIT {
        return Err(Error::usage(
            say!("cli-file.too-large", name = shown(&name(path)), mebibytes = LIMIT >> 20),
            word!("cli-file.too-large-robots-help"),
        ));
    }
    Ok(input)
}

/// Reads a TOML file in any encoding.
pub fn toml(path: &Path, content: &str) -> Result<String, Error> {
    const LIMIT: usize = 4 << 20;
    let bytes = read(path, content, LIMIT)?;
    if bytes.len() > LIMIT {
        return Err(Error::usage(
            say!("cli-file.too-large", name = shown(&name(path)), mebibytes = LIMIT >> 20),
            say!("cli-file.too-large-toml-help", content),
        ));
    }
    Ok(botrules_input::decode_text(&bytes))
}

/// Refuses to change what is no file.
pub fn ensure_replaceable(path: &Path) -> Result<(), Error> {
    if is_stdin(path) || site(path).is_some() {
        return Err(Error::usage(
            say!("cli-file.not-replaceable", name = shown(&name(path))),
            word!("cli-file.not-replaceable-help"),
        ));
    }
    Ok(())
}

/// Refuses an output file that is one of the `inputs`, or that cannot be made. That is found before
/// the job, which may be long.
pub fn ensure_new_output<'a>(
    path: &Path,
    mut inputs: impl Iterator<Item = &'a Path>,
) -> Result<(), Error> {
    let (name, own) = (name(path), path.canonicalize().ok());
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    if own.is_some() && inputs.any(|input| input.canonicalize().ok() == own) {
        Err(Error::usage(say!("cli-file.output-is-input", name), word!("cli-file.output-help")))
    } else if is_stdin(path) || path.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
        let name = path.display().to_string();
        Err(Error::usage(say!("cli-file.bad-output", name), word!("cli-file.output-help")))
    } else {
        Ok(())
    }
}

/// Reads or fetches a robots.txt.
pub fn robots(path: &Path, network: &Network) -> Result<Input<Robots>, Error> {
    let name = name(path);
    let inside = path.join("robots.txt");
    if inside.is_file() {
        return Err(Error::usage(
            say!("cli-file.folder", name = &name),
            say!("cli-file.folder-with-robots-help", path = inside.display().to_string()),
        ));
    }
    let Input { content, status } = robots_bytes(path, SIZE_LIMIT, network)?;
    let content = Robots::parse(content);
    warn_of_form(&name, &content);
    Ok(Input { content, status })
}

/// Refuses to rewrite, or to pass as tidy, what is some other file.
pub fn ensure_robots(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if Robots::parse(bytes).is_foreign() {
        let cause = say!("cli-file.foreign", name = shown(&name(path)));
        return Err(Error::usage(cause, word!("cli-file.see-lint")));
    }
    Ok(())
}

/// Warns where crawlers will read less of a file than its owner expects.
pub fn warn_of_form(name: &str, robots: &Robots) {
    for finding in botrules_lint::form_findings(robots) {
        let line = finding.line.filter(|&line| line > 1).map(|line| Text::lines([line], 1));
        let place = Text::joined([shown(name)].into_iter().chain(line), ", ");
        output::warning(said(Text::joined([place, finding.text()], ": ")));
    }
}
