//! The cases of one input.

use super::options::Options;
use crate::error::{ReadError, locate, locate_notes};
use crate::puzzle::Puzzle;
use crate::registry::{AnyPuzzle, Cases, Kind, recognise, with_cases, with_kind};
use crate::text::{Context, ParseError, Side, Source};

/// At least one case, all of one puzzle. A clone shares the cases.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub cases: Cases,
    /// What was assumed or skipped in reading, each with its line. The user must see them.
    pub notes: Vec<String>,
}

impl Batch {
    /// Reads `text` as `options.puzzle` and `options.go_on` say.
    pub fn read(text: &str, options: &Options) -> Result<Self, ReadError> {
        Self::read_in(text, options, Context { go_on: options.go_on, ..Context::default() })
    }

    /// Reads only input that keeps to the form and the limits of the contest's statement.
    pub fn read_strictly(text: &str, options: &Options) -> Result<Self, ReadError> {
        Self::read_in(text, options, Context { strict: true, ..Context::default() })
    }

    fn read_in(text: &str, options: &Options, context: Context) -> Result<Self, ReadError> {
        let (cases, notes) = read_with(text, context, |data, context| {
            Cases::read(options.puzzle.map_or_else(|| recognise(data), Ok)?, data, context)
        })?;
        Ok(Self { cases, notes })
    }

    pub fn kind(&self) -> Kind {
        self.cases.kind()
    }

    /// Whether answers have an error, and a suite a summary.
    pub fn is_scored(&self) -> bool {
        with_kind!(self.kind(), P => P::IS_SCORED)
    }

    pub fn count(&self) -> usize {
        with_cases!(&self.cases, P, cases => P::case_count(cases))
    }

    pub fn puzzle(&self, index: usize) -> AnyPuzzle {
        self.cases.puzzle(index)
    }

    /// A batch of case `index` alone.
    pub fn alone(&self, index: usize) -> Self {
        Self { cases: self.cases.alone(index), notes: Vec::new() }
    }

    /// Input that holds case `index` alone.
    pub fn input_text(&self, index: usize) -> String {
        with_cases!(&self.cases, P, cases => P::case(cases, index).print())
    }

    /// What the input calls a case, besides its place: "set 7", its name, or "N = 8".
    pub fn title(&self, index: usize) -> Option<String> {
        with_cases!(&self.cases, P, cases => P::title(cases, index))
    }

    /// Names a case in a message: "case 3", or "case 3 (N = 8)" where that says more.
    pub fn name(&self, index: usize) -> String {
        match with_cases!(&self.cases, P, cases => P::title_in_message(cases, index)) {
            Some(title) => format!("case {} ({title})", index + 1),
            None => format!("case {}", index + 1),
        }
    }

    /// A fuller reason why case `index` has no solution, which may take another search.
    pub fn explain(&self, index: usize) -> Option<String> {
        with_cases!(&self.cases, P, cases => P::case(cases, index).explain())
    }
}

/// Cleans an input for `read`, and gives its error or its notes their place in `text`.
pub fn read_with<T>(
    text: &str,
    mut context: Context,
    read: impl FnOnce(&str, &mut Context) -> Result<T, ParseError>,
) -> Result<(T, Vec<String>), ReadError> {
    let source = Source::new(text, Side::Input, &mut context);
    let cases = source.data().and_then(|data| read(data, &mut context));
    Ok((cases.map_err(|error| locate(&source, error))?, locate_notes(&source, context)))
}
