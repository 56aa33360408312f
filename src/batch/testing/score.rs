//! A program's errors on the scored suite, beside ours.

use super::events::Conclusion;
use crate::batch::{Cases, Options, Submission, Summary, Timing, Weights};
use crate::error::Error;
use crate::outcome::Verdict;
use std::ops::ControlFlow;

pub struct SuiteScore {
    /// Each case's name and verdict.
    pub cases: Vec<(String, Verdict)>,
    pub summary: Summary,
}

impl SuiteScore {
    /// Runs our own search. There is no score without a suite, or if any answer was bad.
    pub fn of(
        conclusion: &Conclusion,
        options: &Options,
        weights: Option<Weights>,
    ) -> Result<Option<Self>, Error> {
        let (None, Some(suite)) = (&conclusion.failure, &conclusion.transcript) else {
            return Ok(None);
        };
        let (batch, _) = Cases::read(&suite.input, options)?;
        let mut cases = Vec::new();
        Submission::read(&batch, &suite.output, true).check(options, &mut |part| {
            cases.extend((part.first..).map(|index| batch.name(index)).zip(part.results));
            ControlFlow::Continue(())
        })?;
        let scores: Vec<_> = cases.iter().map(|(_, verdict)| verdict.scores).collect();
        let timing = Timing { seconds: suite.seconds, cores: suite.cores };
        Ok(Some(Self { cases, summary: Summary::new(&scores, Some(timing), weights) }))
    }
}
