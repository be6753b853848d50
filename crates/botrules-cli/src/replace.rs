//! Changes a file so that the web server can still read it: a 403 for robots.txt allows everything.

use std::fs::{self, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::error::Error;
use crate::language::say;
use crate::{files, output};

/// Makes a file or replaces its content. Its owner, group, mode, attributes and links all stay.
///
/// That is atomic where a new file can be given all of those, and otherwise done in place.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let replace = || -> io::Result<()> {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = path.metadata().ok();
        // A device such as /dev/null is written to, never replaced.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes);
        }
        if old.as_ref().is_some_and(has_further_names) {
            overwrite(&path, bytes)?;
            output::note(say!("cli-file.hard-links", name = files::name(&path)));
            return Ok(());
        }
        match successor(&path) {
            Ok(mut file) => file.write_all(bytes).and_then(|()| file.commit()),
            Err(error) if old.is_some() && error.kind() == io::ErrorKind::PermissionDenied => {
                overwrite(&path, bytes)
            }
            Err(error) => Err(error),
        }
    };
    replace().map_err(|cause| Error::Replace { name: files::name(path), cause })
}

/// An empty file that is like the old one. Where the system allows, it has no name until it is
/// committed, so that a killed process leaves nothing behind in a site's folder.
fn successor(path: &Path) -> io::Result<AtomicWriteFile> {
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    atomic_write_file::unix::OpenOptionsExt::preserve_owner(&mut options, true);
    let file = options.open(path)?;
    // Access control lists and SELinux's labels are kept in these.
    #[cfg(unix)]
    for name in xattr::list(path).into_iter().flatten() {
        if let Some(value) = xattr::get(path, &name)? {
            xattr::FileExt::set_xattr(file.as_file(), name, &value)?;
        }
    }
    Ok(file)
}

fn has_further_names(about: &fs::Metadata) -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::nlink(about) > 1;
    #[cfg(not(unix))]
    return false;
}

/// The file is never emptied first, and gets its old content back if the new does not fit.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (old, mut file) = (fs::read(path)?, OpenOptions::new().write(true).open(path)?);
    let mut fill = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    fill(bytes).or_else(|error| fill(&old).and(Err(error)))
}
