//! Notices a file that a program writes in the folder where it runs.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, DirEntry};
use std::time::SystemTime;

/// A listing is made around every run, so a huge folder is seen only in part.
const MOST_FILES: usize = 500;

/// Each file's name, and when it was last written.
pub struct Listing(BTreeSet<(OsString, SystemTime)>);

impl Listing {
    pub fn of_current_folder() -> Self {
        let describe = |entry: DirEntry| {
            let file = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            Some((entry.file_name(), file.modified().ok()?))
        };
        let entries = fs::read_dir(".").into_iter().flatten().flatten();
        Self(entries.take(MOST_FILES).filter_map(describe).collect())
    }

    /// The name of a file that has been made or written since the listing.
    pub fn first_change(&self) -> Option<String> {
        let now = Self::of_current_folder();
        let (name, _) = now.0.difference(&self.0).next()?;
        Some(name.to_string_lossy().replace(char::is_control, " "))
    }
}
