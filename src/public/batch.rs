//! The many cases of one input, worked through as the command line does it.

use crate::batch::{Cases, Generator, Options, Part, Submission, Summary};
use crate::error::{Error, ReadError};
use crate::options::GenerateOptions;
use crate::outcome::{Answer, Scores, Verdict};
use crate::registry::Kind;
use std::ops::ControlFlow;

/// The cases of one input: at least one, all of one puzzle.
///
/// Its methods work on all cores, and hand each [`Part`] to `deliver` in order, as soon as it is
/// done. They stop when it returns `Break`.
///
/// ```
/// use gridwright::{Batch, Options};
/// use std::ops::ControlFlow;
///
/// let options = Options::default();
/// let mut counts = Vec::new();
/// Batch::read("2\n6\n8\n", &options)?.count(&options, |_| {}, |part| {
///     counts.extend(part.results);
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(counts, [Some(4), Some(92)]);
/// # Ok::<(), gridwright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Batch {
    /// What was assumed or skipped in reading, each with its line.
    pub notes: Vec<String>,
    /// For the command line. It is not part of the public API.
    #[doc(hidden)]
    pub cases: Cases,
}

impl Batch {
    /// Reads any of the input formats, as `puzzle`, `go_on` and `strict` of `options` say.
    pub fn read(text: &str, options: &Options) -> Result<Self, ReadError> {
        Cases::read(text, options).map(|(cases, notes)| Self { notes, cases })
    }

    /// Makes the text of an input.
    pub fn generate(
        puzzle: Kind,
        options: &GenerateOptions,
        mut deliver: impl FnMut(Part<()>) -> ControlFlow<()> + Send,
    ) -> Result<(), Error> {
        Generator::new(puzzle, options).map(|generator| generator.run(&mut deliver))
    }

    /// Which puzzle it holds.
    pub fn kind(&self) -> Kind {
        self.cases.kind()
    }

    /// How many cases it holds.
    pub fn case_count(&self) -> usize {
        self.cases.count()
    }

    /// Names case `index`, from 0, for a message: "case 3", or "case 3 (N = 8)".
    ///
    /// # Panics
    ///
    /// If there is no such case.
    pub fn name(&self, index: usize) -> String {
        self.cases.name(index)
    }

    /// Solves every case. The solutions are in the text, and an answer holds their scores. A suite
    /// of sum-grids ends with a part of no cases, whose text is the comments on its errors.
    pub fn solve(
        &self,
        options: &Options,
        mut deliver: impl FnMut(Part<Answer<Scores>>) -> ControlFlow<()> + Send,
    ) -> Result<(), Error> {
        let has_comments = self.cases.is_scored() && !options.json;
        let mut scores = Vec::new();
        self.cases.solve(options, &mut |part| {
            let is_last = part.end() == self.case_count();
            if has_comments {
                scores.extend(part.results.iter().filter_map(|answer| answer.solution));
            }
            deliver(part)?;
            if is_last && scores.len() > 1 {
                let text = Summary::new(&scores, None, None).comments;
                deliver(Part { first: self.case_count(), text, results: Vec::new() })?;
            }
            ControlFlow::Continue(())
        })
    }

    /// Judges `output` as the answer to every case, and returns the notes on reading it. Output
    /// that cannot be read is a ruling, not an error.
    pub fn check(
        &self,
        output: &str,
        options: &Options,
        mut deliver: impl FnMut(Part<Verdict>) -> ControlFlow<()> + Send,
    ) -> Result<Vec<String>, Error> {
        let submission = Submission::read(&self.cases, output, options.strict);
        submission.check(options, &mut deliver)?;
        Ok(submission.notes)
    }

    /// Counts each case's solutions, as [`count`](crate::count) does. `on_progress` hears the share
    /// of one long count that is done.
    pub fn count(
        &self,
        options: &Options,
        on_progress: impl Fn(f64) + Sync,
        mut deliver: impl FnMut(Part<Option<u64>>) -> ControlFlow<()> + Send,
    ) -> Result<(), Error> {
        self.cases.count_solutions(options.cap, &on_progress, &mut deliver)
    }
}
