//! Saves the input on which a program fails, with the program's output beside it.

use crate::args::Test;
use crate::files::{self, cannot_write};
use gridwright::Kind;
use gridwright::internal::registry::KINDS;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Refuses a `--save` that cannot be written, or that would replace what is being tested.
pub fn validate(args: &Test) -> Result<(), String> {
    let Some(path) = &args.save else { return Ok(()) };
    if path.is_dir() || !Path::new(".").join(path).parent().is_some_and(Path::is_dir) {
        Err(cannot_write(path, "expected a file in a folder that exists"))
    } else if possible_files(&args.command).iter().any(|file| files::is_same_file(path, file)) {
        Err(cannot_write(path, "the command under test uses it; give --save another name"))
    } else {
        Ok(())
    }
}

/// Every path that `command` may name: on the `PATH`, as an argument, or within one, as in
/// `sh -c "python3 mine.py"` and `--script=mine.py`.
fn possible_files(command: &[OsString]) -> Vec<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut paths: Vec<PathBuf> = command.iter().map(PathBuf::from).collect();
    paths.extend(env::split_paths(&folders).map(|folder| folder.join(&command[0])));
    for argument in command.iter().filter_map(|argument| argument.to_str()) {
        let words = argument.split(|c: char| c.is_whitespace() || "\"'=;&|<>()".contains(c));
        paths.extend(words.map(PathBuf::from));
    }
    paths
}

/// Where a failing input and the program's output went.
pub struct Saved {
    pub input: PathBuf,
    pub output: Option<PathBuf>,
}

impl Saved {
    /// Says where they are, and how to see them.
    pub fn sentences(&self) -> String {
        let saved = format!("The input is saved as {}", self.input.display());
        match &self.output {
            Some(path) => format!(
                "{saved}, and the program's output as {}.\n\
                 To see them on the board, drop both files on the Gridwright page.",
                path.display()
            ),
            None => format!("{saved}. To see it on the board, paste it on the Gridwright page."),
        }
    }
}

pub fn save(args: &Test, input: &[u8], output: &[u8]) -> Result<Saved, String> {
    Ok(match &args.save {
        Some(path) => Saved { input: path.clone(), output: save_as(path, input, output)? },
        None => {
            let path = save_under_free_name(args.puzzle, input, output)?;
            Saved { output: Some(with_suffix(&path, ".out")), input: path }
        }
    })
}

/// Returns where the output went. Only `path`, which the user named, may be replaced.
fn save_as(path: &Path, input: &[u8], output: &[u8]) -> Result<Option<PathBuf>, String> {
    files::replace(path, input)?;
    // No file is written beside a device or a link.
    if !path.symlink_metadata().is_ok_and(|file| file.is_file()) {
        return Ok(None);
    }
    let beside = |tag: &str| vec![(with_suffix(path, &format!("{tag}.out")), output)];
    create_first_free(beside).map(Some)
}

/// Returns where the input went.
fn save_under_free_name(kind: Kind, input: &[u8], output: &[u8]) -> Result<PathBuf, String> {
    let name = KINDS.iter().find(|named| named.1 == kind).map_or("", |named| named.0);
    create_first_free(|tag| {
        let input_path = PathBuf::from(format!("{name}-failure{tag}.in"));
        let output_path = with_suffix(&input_path, ".out");
        vec![(input_path, input), (output_path, output)]
    })
}

/// Tries the tags "", "-2", "-3" and so on until none of the files' names is taken. Returns the
/// first file's path.
fn create_first_free<'a>(
    files_for: impl Fn(&str) -> Vec<(PathBuf, &'a [u8])>,
) -> Result<PathBuf, String> {
    let mut new_files = files_for("");
    let mut number = 1;
    while files::first_taken(&new_files).is_some() {
        number += 1;
        new_files = files_for(&format!("-{number}"));
    }
    files::create_all(&new_files)?;
    Ok(new_files.swap_remove(0).0)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
