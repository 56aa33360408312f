//! How an output, or our own search, does on each case.

use crate::console::{Failure, name_of, read_bytes, tell, tell_notes, text_of};
use crate::progress::Progress;
use gridwright::internal::batch::Submission;
use gridwright::internal::batch::compare::CaseResult;
use gridwright::{Batch, Options, Ruling, Status, Verdict};
use std::ops::ControlFlow;
use std::path::Path;

pub struct Results {
    pub name: String,
    pub cases: Vec<Case>,
}

#[derive(Clone, Copy)]
pub struct Case {
    pub ruling: Ruling,
    pub error: Option<f64>,
}

impl Case {
    /// An undecided case has none, so it is neither better nor worse than another.
    pub fn result(self) -> Option<CaseResult> {
        let passed = self.ruling == Ruling::Accepted;
        let result = CaseResult { passed, error: self.error, seconds: None };
        (self.ruling != Ruling::Undecided).then_some(result)
    }
}

impl Results {
    /// Refuses a file that is no output for `batch`. One that only has bad answers gets a note.
    pub fn of_output(batch: &Batch, path: &Path, options: &Options) -> Result<Self, Failure> {
        let name = name_of(path);
        let bytes = read_bytes(path)?;
        let text = text_of(path, &bytes, false)?;
        let submission = Submission::read(&batch.cases, &text, false);
        let verdicts = verdicts(batch, &submission, options)?;
        let failures = verdicts.iter().filter(|verdict| !verdict.is_accepted()).count();
        let first_failure = verdicts.iter().position(|verdict| !verdict.is_accepted());
        let failure = first_failure.map(|at| format!("{}: {}", batch.name(at), verdicts[at]));
        let has_no_pass = failures == verdicts.len();
        match failure {
            Some(failure) if has_no_pass && !submission.looks_like_output(&text) => {
                return Err(format!("{name} is no output for this input; {failure}").into());
            }
            Some(failure) if has_no_pass && failures > 1 => tell(&format!(
                "note: {name} fails every case, so it may be for another input; {failure}"
            )),
            Some(failure) => tell(&format!("note: {name} first fails {failure}")),
            None => {}
        }
        tell_notes(path, &submission.notes);
        let case = |verdict: Verdict| {
            let error = verdict.scores.error.filter(|_| verdict.is_accepted());
            Case { ruling: verdict.ruling, error }
        };
        Ok(Self { name, cases: verdicts.into_iter().map(case).collect() })
    }

    pub fn ours(batch: &Batch, options: &Options) -> Result<Self, Failure> {
        let progress = Progress::new(batch.case_count(), None);
        let mut cases = Vec::new();
        batch.solve(options, |part| {
            progress.set_done(part.end());
            for answer in part.results {
                let gave_up = answer.status == Status::GaveUp;
                let ruling = if gave_up { Ruling::Undecided } else { Ruling::Accepted };
                cases.push(Case { ruling, error: answer.solution.and_then(|scores| scores.error) });
            }
            ControlFlow::Continue(())
        })?;
        Ok(Self { name: "ours".to_owned(), cases })
    }
}

fn verdicts(
    batch: &Batch,
    submission: &Submission,
    options: &Options,
) -> Result<Vec<Verdict>, Failure> {
    // The rules settle a scored case, and our search for its error need run only once.
    if batch.cases.is_scored() {
        let verdict = |index| submission.verdict_by_rules(index, options.any);
        return Ok((0..batch.case_count()).map(verdict).collect());
    }
    let mut verdicts = Vec::new();
    submission.check(options, &mut |part| {
        verdicts.extend(part.results);
        ControlFlow::Continue(())
    })?;
    Ok(verdicts)
}
