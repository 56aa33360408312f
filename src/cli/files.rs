//! Writing files without losing any that are there.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn cannot_write(path: &Path, reason: impl Display) -> String {
    format!("cannot write {}: {reason}", path.display())
}

/// Overwrites `path`, which the user must have named for this purpose.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), String> {
    fs::write(path, contents).map_err(|error| cannot_write(path, error))
}

/// Writes all of the files or none, and replaces nothing.
pub fn create_all(files: &[(PathBuf, &[u8])]) -> Result<(), String> {
    let mut created = Vec::new();
    for (path, contents) in files.iter().filter(|(path, contents)| !holds(path, contents)) {
        if let Err(error) = create(path, contents) {
            for path in created {
                _ = fs::remove_file(path);
            }
            return Err(cannot_write(path, error));
        }
        created.push(path);
    }
    Ok(())
}

pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(contents);
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// The first of the files whose name is taken by something else, even by a broken link.
pub fn first_taken<'a>(files: &'a [(PathBuf, &[u8])]) -> Option<&'a Path> {
    let taken = files.iter().find(|(path, contents)| exists(path) && !holds(path, contents));
    taken.map(|(path, _)| path.as_path())
}

/// Unlike `Path::exists`, it counts a broken link.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Whether it is a device or a pipe, where writing replaces nothing.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
}

fn holds(path: &Path, contents: &[u8]) -> bool {
    let size = contents.len() as u64;
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == size)
        && fs::read(path).is_ok_and(|bytes| bytes == contents)
}

/// Whether both paths lead to one regular file, however they are spelt or linked.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    first.is_file() && identity(first).is_some_and(|first| Some(first) == identity(second))
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
}
