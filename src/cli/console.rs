//! Files and the standard streams.

use crate::progress::Progress;
pub use crate::progress::tell;
use gridwright::internal::sumgrid::format::mat_file;
use gridwright::internal::text::{MAX_BYTES, decode};
use gridwright::{Batch, Error, Options};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;

pub enum Failure {
    /// The reader of standard output has closed it, as `head` does.
    ClosedPipe,
    Message(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Message(message.to_owned())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Message(error.to_string())
    }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, String> {
    let limit = MAX_BYTES as u64;
    let read = || {
        let mut bytes = Vec::new();
        let too_large = io::Error::other(format!("it is larger than {} MB", limit >> 20));
        if is_standard_input(path) {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
                tell(&format!("Type or paste the text, then press {key}."));
            }
            io::stdin().lock().take(limit + 1).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            if size > limit {
                return Err(too_large);
            }
            bytes.reserve_exact(size as usize + 1);
            file.take(limit + 1).read_to_end(&mut bytes)?;
        }
        if bytes.len() > MAX_BYTES { Err(too_large) } else { Ok(bytes) }
    };
    read().map_err(|error| format!("cannot read {}: {error}", name_of(path)))
}

/// The text of the file at `path`, which may be a MAT-file. With `is_strict`, a byte-order mark
/// has no meaning, as on a judge.
pub fn text_of<'a>(path: &Path, bytes: &'a [u8], is_strict: bool) -> Result<Cow<'a, str>, String> {
    if mat_file::is_mat_file(bytes) {
        let text = mat_file::to_text(bytes);
        text.map(Cow::Owned).map_err(|error| format!("cannot read {}: {error}", name_of(path)))
    } else {
        Ok(if is_strict { String::from_utf8_lossy(bytes) } else { decode(bytes) })
    }
}

pub fn read_batch(path: &Path, options: &Options) -> Result<Batch, Failure> {
    let bytes = read_bytes(path)?;
    let text = text_of(path, &bytes, options.strict)?;
    let is_mat_file = mat_file::is_mat_file(&bytes);
    let batch = Batch::read(&text, options).map_err(|error| {
        let name = name_of(path);
        match text.lines().nth(error.line - 1).and_then(|line| line.split_once(" = ")) {
            // A MAT-file has no lines, so the message names the variable.
            Some((variable, _)) if is_mat_file => {
                format!("{name}, at {variable}: expected {}, found {}", error.expected, error.found)
            }
            _ => match error.go_on_with {
                Some(count) => {
                    format!("{name}, {error}\nAdd --go-on to go on with the {count} given.")
                }
                None => format!("{name}, {error}"),
            },
        }
    })?;
    tell_notes(path, &batch.notes);
    Ok(batch)
}

pub fn tell_notes(path: &Path, notes: &[String]) {
    notes.iter().for_each(|note| tell(&format!("note: {}, {note}", name_of(path))));
}

/// Standard output, which keeps clear of the progress bar and remembers its first error.
pub struct Output<'a> {
    progress: &'a Progress,
    error: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        Self { progress, error: None }
    }

    /// Writes whole lines. Returns `Break` once writing has failed.
    pub fn write(&mut self, text: &[u8]) -> ControlFlow<()> {
        if self.error.is_none() {
            self.error = self.progress.clear_for_output(|| io::stdout().write_all(text)).err();
        }
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.error.map_or_else(|| io::stdout().flush(), Err).map_err(output_failure)
    }
}

/// Writes whole lines to standard output, where there is no progress bar.
pub fn write_output(text: &str) -> Result<(), Failure> {
    io::stdout().write_all(text.as_bytes()).map_err(output_failure)
}

fn output_failure(error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => format!("cannot write the output: {error}").into(),
    }
}
