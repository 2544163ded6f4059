//! Where bytes go: standard output, a device, or a file that is replaced only when whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::interrupt;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// An open destination. A file appears only with [`commit`](Self::commit).
pub enum Sink {
    /// Standard output.
    Stdout(io::Stdout),
    /// A device or a pipe, which is written as it stands.
    Device(File),
    /// A regular file. Dropping this leaves the target as it was.
    Replacement {
        /// The new file, under a hidden name.
        draft: NamedTempFile,
        /// The name that it will take.
        target: PathBuf,
    },
}

impl Sink {
    /// Opens `path`, through any symbolic links.
    pub fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        // `/dev/stdout` is a link to a regular file when the shell redirects it.
        let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
            .iter()
            .any(|prefix| path.starts_with(prefix));
        if is_descriptor || existing.as_ref().is_some_and(|file| !file.is_file()) {
            return File::options().append(true).open(path).map(Self::Device);
        }
        let target = follow_links(path)?;
        let directory = target.parent().filter(|parent| parent != &Path::new(""));
        let draft = interrupt::temporary_file(directory.unwrap_or(Path::new(".")))?;
        if let Some(existing) = existing {
            // Renaming would get round the write protection of the file itself.
            File::options().append(true).open(&target)?;
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::Replacement { draft, target })
    }

    /// Writes `bytes` at once.
    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Stdout(stdout) => stdout.write_all(bytes),
            Self::Device(file) => file.write_all(bytes),
            Self::Replacement { draft, .. } => draft.as_file_mut().write_all(bytes),
        }
    }

    /// Ends the writing, and puts a file in its place.
    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Stdout(mut stdout) => stdout.flush(),
            Self::Device(_) => Ok(()),
            Self::Replacement { draft, target } => {
                draft.persist(target).map(drop).map_err(|failed| failed.error)
            }
        }
    }
}

/// Copies a file to a new one with `.orig` after its name, as often as it takes to be new.
pub fn keep_copy(path: &Path) -> io::Result<PathBuf> {
    let mut copy = path.with_added_extension("orig");
    while copy.symlink_metadata().is_ok() {
        copy.add_extension("orig");
    }
    fs::copy(path, &copy).map(|_| copy)
}

/// The file that `path` leads to, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(link);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
