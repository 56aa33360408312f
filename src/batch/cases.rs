//! The cases of one input.

use super::case_search::default_answer;
use super::options::Options;
use crate::error::{ReadError, locate, locate_notes};
use crate::outcome::Status;
use crate::puzzle::Puzzle;
use crate::registry::{Cases, read_any, with_cases, with_kind};
use crate::text::{Context, Side, Source};

impl Cases {
    /// Reads `text` as `options` say. Also returns the notes on what was assumed or skipped, which
    /// the user must see.
    pub fn read(text: &str, options: &Options) -> Result<(Self, Vec<String>), ReadError> {
        let Options { go_on, strict, .. } = *options;
        let mut context = Context { go_on: go_on && !strict, strict, ..Context::default() };
        let source = Source::new(text, Side::Input, &mut context);
        let cases = source.data().and_then(|data| match options.puzzle {
            Some(kind) => Self::read_as(kind, data, &mut context),
            None => read_any(data, &mut context),
        });
        Ok((cases.map_err(|error| locate(&source, error))?, locate_notes(&source, context)))
    }

    /// Whether `text` is neither input nor data, such as a damaged input or an output would be.
    pub fn is_stray(text: &str) -> bool {
        /// A date or a telephone number has fewer digits.
        const LEAST_DATA_IN_A_LINE: usize = 16;
        let letters = text.matches(char::is_alphabetic).count();
        let data = text.matches(|c: char| c.is_ascii_digit() || "<=>".contains(c)).count();
        let has_lines = text.trim().contains('\n');
        let is_data = data > letters && (has_lines || data >= LEAST_DATA_IN_A_LINE);
        !is_data && Self::read(text, &Options::default()).is_err()
    }

    /// Whether answers have an error, and a suite a summary.
    pub fn is_scored(&self) -> bool {
        with_kind!(self.kind(), P => P::IS_SCORED)
    }

    pub fn count(&self) -> usize {
        with_cases!(self, P, cases => P::case_count(cases))
    }

    /// Input that holds case `index` alone.
    pub fn input_text(&self, index: usize) -> String {
        with_cases!(self, P, cases => P::case(cases, index).print())
    }

    /// What the input calls a case, besides its place: "set 7", its name, or "N = 8".
    pub fn title(&self, index: usize) -> Option<String> {
        with_cases!(self, P, cases => P::title(cases, index))
    }

    /// Names a case in a message: "case 3", or "case 3 (N = 8)" where that says more.
    pub fn name(&self, index: usize) -> String {
        match with_cases!(self, P, cases => P::title_in_message(cases, index)) {
            Some(title) => format!("case {} ({title})", index + 1),
            None => format!("case {}", index + 1),
        }
    }

    /// How our own search ends on case `index`.
    pub(super) async fn status(&self, index: usize) -> Status {
        with_cases!(self, P, cases => default_answer(&*P::case(cases, index)).await.status)
    }

    /// A fuller reason why case `index` has no solution, which may take another search.
    pub fn explain(&self, index: usize) -> Option<String> {
        with_cases!(self, P, cases => P::case(cases, index).explain())
    }
}
