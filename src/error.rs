//! Why a request cannot be carried out.

use crate::text::{Context, ParseError, Source};
use serde::Serialize;

/// Why a request cannot be carried out.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input text is broken or ambiguous.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// An option or an argument is out of range, or does not fit the puzzle.
    #[error("{0}")]
    Invalid(String),
}

/// The place where a text cannot be read, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[error("line {line}, column {column}: expected {expected}, found {found}")]
#[non_exhaustive]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// Counted in characters from 1.
    pub column: usize,
    /// How many characters are at fault there; at least 1.
    pub length: usize,
    /// What should stand there.
    pub expected: String,
    /// What does stand there.
    pub found: String,
    /// When only the announced count is wrong: how many cases the option to go on would read.
    pub go_on_with: Option<usize>,
}

/// Turns the byte offset of `error` into the line and column of the text that the user gave.
pub fn locate(source: &Source, error: ParseError) -> ReadError {
    let error = source.explain(error);
    let (line, column) = source.place(error.at);
    let length = source.length_of(&error);
    let ParseError { expected, found, go_on_with, .. } = error;
    ReadError { line, column, length, expected, found: found.to_string(), go_on_with }
}

/// The notes of `context`, each with its line.
pub fn locate_notes(source: &Source, context: Context) -> Vec<String> {
    let notes = context.notes.into_iter();
    notes.map(|note| format!("line {}: {}", source.place(note.at).0, note.text)).collect()
}
