//! Reads files and archives on all cores.

use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use botrules::{Form, Robots, SIZE_LIMIT};
use botrules_input::{Item, decode_text, read_urls};
use flate2::read::MultiGzDecoder;
use rayon::iter::{ParallelBridge, ParallelIterator};
use walkdir::{DirEntry, WalkDir};

use crate::Skipped;
use crate::ledger::{Entry, Reply};
use crate::warc::{self, Capture, Captures};

/// An entry with its key, or what stands in its place.
pub(crate) type Found<F> = Result<(String, Entry<F>), Skipped>;

/// Says what to keep of a file's bytes.
pub(crate) type Keep<'a, F> = &'a (dyn Fn(&[u8]) -> F + Sync);

/// Hands on all that is under `paths`, until `each` returns `None`.
pub(crate) fn read<F>(
    paths: &[PathBuf],
    keep: Keep<'_, F>,
    each: &(impl Fn(Found<F>) -> Option<()> + Sync),
) {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = |path| WalkDir::new(path).follow_links(true).into_iter().filter_entry(is_shown);
    paths.iter().flat_map(walk).par_bridge().try_for_each(|entry| match entry {
        // A pipe is read only where it is named, since it may never end.
        Ok(entry)
            if entry.file_type().is_file() || entry.depth() == 0 && !entry.path().is_dir() =>
        {
            file(entry.path(), keep, each)
                .unwrap_or_else(|cause| each(Err(Skipped::new(entry.path(), &cause))))
        }
        Ok(_) => Some(()),
        Err(cause) => each(Err(Skipped::new(cause.path().unwrap_or(Path::new("")), &cause))),
    });
}

fn file<F>(
    path: &Path,
    keep: Keep<'_, F>,
    each: &(impl Fn(Found<F>) -> Option<()> + Sync),
) -> io::Result<Option<()>> {
    let (mut file, mut head) = (File::open(path)?, Vec::with_capacity(8 << 10));
    file.by_ref().take(SIZE_LIMIT as u64 + 1).read_to_end(&mut head)?;
    let mut unpacked = Vec::new();
    let is_packed = head.starts_with(b"\x1F\x8B");
    let unpacking = is_packed.then(|| {
        MultiGzDecoder::new(&*head).take(SIZE_LIMIT as u64 + 1).read_to_end(&mut unpacked)
    });
    let bytes = if is_packed { &unpacked } else { &head };

    let name = path.to_string_lossy();
    let is_named_archive =
        [".warc", ".warc.gz"].iter().any(|end| name.ends_with(end)) || name.contains(".warc.gz.");
    if is_named_archive || bytes.trim_ascii_start().starts_with(b"WARC/") {
        let captures = lots(Captures::new(Cursor::new(head).chain(file)));
        return Ok(captures.par_bridge().flatten_iter().try_for_each(|capture| {
            each(capture.map(|it| entry(it, keep)).map_err(|cause| Skipped::new(path, &cause)))
        }));
    }
    unpacking.transpose()?;
    if let Some(cause) = other_content(bytes) {
        return Err(io::Error::other(cause));
    }
    let reply = Reply::File(keep(bytes));
    let entry = Entry {
        site: Some(name.to_string()),
        date: None,
        status: None,
        reply,
        payload_names: Vec::new(),
    };
    // No URL starts with a space, so no redirect leads to a file.
    Ok(each(Ok((format!(" {name}"), entry))))
}

/// Runs of captures. Threads that took them one by one would wait for each other, and a survey
/// without lint would take an eighth longer.
fn lots<R: Read>(
    mut captures: Captures<R>,
) -> impl Iterator<Item = Vec<Result<Capture, warc::Error>>> {
    const LOT_BYTES: usize = 256 << 10;
    std::iter::from_fn(move || {
        let (mut lot, mut bytes) = (Vec::new(), 0);
        while bytes < LOT_BYTES
            && let Some(capture) = captures.next()
        {
            let reply = capture.as_ref().map(|it| &it.reply);
            bytes += 1024 + if let Ok(warc::Reply::File(file)) = reply { file.len() } else { 0 };
            lot.push(capture);
        }
        (!lot.is_empty()).then_some(lot)
    })
}

/// What a file is, if it is plainly no site's answer. It would count as one site that closes nothing.
fn other_content(bytes: &[u8]) -> Option<&'static str> {
    let controls = bytes.iter().take(512).filter(|byte| matches!(byte, 0..9 | 14..27)).count();
    if bytes.starts_with(b"filedesc://") {
        Some(cause!("survey-skip.arc"))
    } else if bytes.starts_with(b"PK\x03\x04") || bytes.get(257..262) == Some(b"ustar") {
        Some(cause!("survey-skip.packed"))
    } else if !Robots::parse(bytes).is_foreign() {
        None
    } else if is_url_list(bytes) {
        Some(cause!("survey-skip.url-list"))
    } else {
        let is_binary = controls > 8 && Robots::parse(bytes).form() != Form::Utf16;
        is_binary.then_some(cause!("survey-skip.binary"))
    }
}

/// Whether most rows are URLs or host names, in whichever form of list.
fn is_url_list(bytes: &[u8]) -> bool {
    let is_host = |text: &str| {
        let is_name = |label: &str| label.chars().all(|c| c.is_alphanumeric() || c == '-');
        let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
        text.split('.').all(is_name) && ending.len() >= 2 && ending.chars().all(char::is_alphabetic)
    };
    let (mut sites, mut others) = (0, 0);
    let mut count = |is_site| *if is_site { &mut sites } else { &mut others } += 1;
    let read = read_urls(bytes, &Default::default(), |item| {
        match item {
            Item::Url { url, .. } => count(!url.starts_with('/')),
            Item::NotUrl { text, .. } => count(is_host(text.trim_end_matches('/'))),
            _ => {}
        }
        Ok(())
    });
    // A ranking has no column of URLs, but one of hosts.
    if let Err(botrules_input::Error::NoUrlColumn) = read {
        let text = decode_text(bytes);
        text.lines().for_each(|line| count(line.split([',', ';', '\t']).any(is_host)));
    }
    sites > others
}

fn entry<F>(capture: Capture, keep: Keep<'_, F>) -> (String, Entry<F>) {
    let site = capture.origin().map(|origin| origin.to_string());
    let reply = match capture.reply {
        warc::Reply::File(bytes) => Reply::File(keep(&bytes)),
        warc::Reply::Redirect(to) => Reply::Redirect(to),
        warc::Reply::Revisit => Reply::Revisit,
        warc::Reply::Unavailable => Reply::Unavailable,
        warc::Reply::Unreachable => Reply::Unreachable,
    };
    let hash = |name| BuildHasherDefault::<DefaultHasher>::new().hash_one(name);
    let payload_names = capture.payload_names.iter().map(hash).collect();
    (
        capture.url,
        Entry { site, date: capture.date, status: Some(capture.status), reply, payload_names },
    )
}
