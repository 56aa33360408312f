//! What a reader reports: errors, which stop it, and notes, which say what it skipped.

use std::fmt;

/// The most cases in one input.
pub const MAX_CASES: usize = 1_000_000;

/// Why a text cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// A byte offset into the text that the reader was given.
    pub at: usize,
    pub expected: String,
    pub found: Found,
    /// How many whole cases there are, when only the announced count is wrong.
    pub go_on_with: Option<usize>,
}

/// What stands where something else was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// A piece of the user's text, which is shown in quotes and can be underlined.
    Excerpt(String),
    Description(String),
}

impl Found {
    /// The start of `text`, with control characters escaped so that no terminal obeys them.
    pub fn excerpt(text: &str) -> Self {
        const MOST: usize = 32;
        let mut shown = String::new();
        for character in text.chars().take(MOST) {
            if character.is_control() {
                shown.extend(character.escape_default());
            } else {
                shown.push(character);
            }
        }
        if text.chars().nth(MOST).is_some() {
            shown.push('…');
        }
        Self::Excerpt(shown)
    }
}

impl<T: Into<String>> From<T> for Found {
    fn from(description: T) -> Self {
        Self::Description(description.into())
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Excerpt(text) => write!(f, "\"{text}\""),
            Self::Description(text) => f.write_str(text),
        }
    }
}

impl ParseError {
    #[cold]
    pub fn new(at: usize, expected: impl Into<String>, found: impl Into<Found>) -> Self {
        Self { at, expected: expected.into(), found: found.into(), go_on_with: None }
    }

    /// There are more than `most` of `what`.
    #[cold]
    pub fn too_many(at: usize, most: usize, what: &str) -> Self {
        Self::new(at, format!("at most {most} {what}"), "more")
    }

    #[cold]
    pub fn too_many_cases(at: usize) -> Self {
        Self::too_many(at, MAX_CASES, "cases")
    }
}

/// Something that was assumed or left out, which the user must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub at: usize,
    pub text: String,
}

/// What a reader may assume, and what it did assume.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// Take the cases that are there when another count was announced.
    pub go_on: bool,
    /// Mend and skip nothing, as on a judge. Input must keep to the contest's limits.
    pub strict: bool,
    /// A heading said that the sample's output comes straight after its input.
    pub output_follows: bool,
    /// How many numbers were spelt out from shorthand such as `1:81`.
    pub expanded: usize,
    /// How many variables, fields and elements were read.
    pub values: usize,
    pub notes: Vec<Note>,
    /// What a judge would reject in an output as a whole, though its answers can be read.
    pub rejected: Option<String>,
}

impl Context {
    /// Adds a note, unless it repeats one or there are too many to read already.
    pub fn note(&mut self, at: usize, text: impl Into<String>) {
        const MOST: usize = 10;
        let text = text.into();
        if self.notes.len() < MOST && self.notes.iter().all(|note| note.text != text) {
            self.notes.push(Note { at, text });
        }
    }

    /// Allows `count` more numbers from shorthand, so that a short text cannot ask for gigabytes.
    pub fn expand(&mut self, at: usize, count: usize) -> Result<(), ParseError> {
        const MOST: usize = 1_000_000;
        self.expanded = self.expanded.saturating_add(count);
        if self.expanded > MOST {
            return Err(ParseError::too_many(at, MOST, "numbers from all ranges"));
        }
        Ok(())
    }

    /// Allows `count` more variables, fields or elements, each of which takes memory.
    pub fn count_values(&mut self, at: usize, count: usize) -> Result<(), ParseError> {
        /// Room for the most cases, each a struct with a few fields.
        const MOST: usize = 8 * MAX_CASES;
        self.values += count;
        if self.values > MOST {
            return Err(ParseError::too_many(at, MOST, "variables, fields and elements"));
        }
        Ok(())
    }

    /// Records something that a judge would reject. Only the first is kept.
    pub fn reject(&mut self, what: impl Into<String>) {
        self.rejected.get_or_insert_with(|| what.into());
    }

    /// Compares the count announced at `at` with the number of cases given.
    pub fn match_count(
        &mut self,
        at: usize,
        announced: usize,
        given: usize,
        noun: &str,
    ) -> Result<(), ParseError> {
        if announced == given {
            return Ok(());
        }
        let announced = counted(announced, noun);
        if self.go_on && given > 0 {
            self.note(at, format!("{announced} announced; going on with the {given} given"));
            return Ok(());
        }
        let error =
            ParseError::new(at, format!("{announced}, as announced here"), given.to_string());
        Err(ParseError { go_on_with: (given > 0).then_some(given), ..error })
    }
}

/// "1 set", "3 sets".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A piece of the user's text for a message: an [excerpt](Found::excerpt) in quotes.
pub fn quoted(text: &str) -> String {
    Found::excerpt(text).to_string()
}
