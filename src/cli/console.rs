//! Files and the standard streams.

use crate::progress::Progress;
pub use crate::progress::tell;
use gridwright::internal::batch::{Batch, decode};
use gridwright::internal::text::MAX_BYTES;
use gridwright::{Error, Options};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;

pub enum Failure {
    /// Whoever reads the output has seen enough.
    ClosedPipe,
    Message(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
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

pub fn read_batch(path: &Path, options: &Options) -> Result<Batch, Failure> {
    let batch = Batch::read(&decode(&read_bytes(path)?), options).map_err(|error| {
        let advice =
            error.go_on_with.map(|count| format!("\nAdd --go-on to go on with the {count} given."));
        format!("{}, {error}{}", name_of(path), advice.unwrap_or_default())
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

    /// Writes whole lines, and says whether there is any point in writing more.
    pub fn write(&mut self, text: &[u8]) -> ControlFlow<()> {
        let write = || io::stdout().write_all(text).err();
        self.error = self.error.take().or_else(|| self.progress.clear_for_output(write));
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self.error.map_or_else(|| io::stdout().flush(), Err) {
            Ok(()) => Ok(()),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Failure::ClosedPipe),
            Err(error) => Err(format!("cannot write the output: {error}").into()),
        }
    }
}
