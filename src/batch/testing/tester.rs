//! All tests in turn, and then the explanation of the first that fails.

use super::causes::{self, Cause};
use super::events::{Conclusion, Event, Remedy, TestResult, TestStatus};
use super::judge::Judge;
use super::rules::{TestInfo, is_scored};
use super::shrink::Shrinker;
use super::trial::Trial;
use crate::batch::{Cases, Options};
use crate::error::Error;
use crate::outcome::Status;
use crate::puzzle::Test;
use crate::slicing;
use crate::text::counted;

/// Runs the puzzle's tests, or one test of the `given` cases.
pub(super) async fn test_program(
    mut judge: Judge,
    mut given: Option<Vec<String>>,
) -> Result<Conclusion, Error> {
    let judging = judge.judging;
    let is_given = given.is_some();
    let tests = match &given {
        Some(cases) => vec![given_test(cases.len())],
        None => judging.tests.iter().map(TestInfo::from).collect(),
    };
    let Judge { seconds, megabytes, .. } = judge;
    judge.mailbox.emit(Event::Started { tests: tests.clone(), seconds, megabytes });

    let mut passed = Vec::new();
    let mut first_failure = None;
    let mut transcript = None;
    for index in 0..tests.len() {
        let cases = match given.take() {
            Some(cases) => cases,
            None => make_cases(&judging.tests[index]).await,
        };
        let (result, trial) = run_test(&mut judge, &cases).await?;
        judge.mailbox.emit(Event::Tested { index, result });
        let is_suite = is_scored(judge.kind) && index + 1 == tests.len();
        if (is_given || is_suite) && trial.cases.len() == cases.len() {
            transcript = trial.transcript(judging);
        }
        let was_stopped = trial.execution.ending.was_stopped();
        if trial.status == TestStatus::Accepted {
            passed.push(index);
        } else {
            first_failure.get_or_insert((index, trial));
        }
        // Later tests are harder, and each would cost the whole limit again.
        if was_stopped {
            break;
        }
    }

    let tally = format!("{} of {} passed", passed.len(), counted(tests.len(), "test"));
    let mut conclusion = Conclusion {
        status: TestStatus::Accepted,
        passed: passed.len(),
        total: tests.len(),
        summary: format!("accepted: {tally}"),
        failure: None,
        sentences: Vec::new(),
        remedy: None,
        transcript,
    };
    let Some((index, failed)) = first_failure else { return Ok(conclusion) };
    let test = tests[index].name;
    conclusion.status = failed.status;
    conclusion.summary = format!("{}: first on the test {test}; {tally}", failed.status);
    if failed.is_disqualified() {
        // No case is at fault, so there is nothing to shrink.
        let sentence = "Its answers are valid, but the contest would disqualify it for its time.";
        conclusion.sentences.push(sentence.to_owned());
        return Ok(conclusion);
    }
    judge.mailbox.emit(Event::Shrinking { test, cases: failed.cases.len() });
    let source = match index {
        _ if is_given => Source::Given,
        0 => Source::Sample,
        _ => Source::LaterTest,
    };
    explain(&mut judge, failed, source, &mut conclusion).await?;
    if (0..tests.len()).all(|index| tests[index].is_beyond_judges || passed.contains(&index)) {
        let sentence = "It fails only beyond the real judges' data, so they may accept it.";
        conclusion.sentences.push(sentence.to_owned());
    }
    Ok(conclusion)
}

fn given_test(count: usize) -> TestInfo {
    TestInfo { name: "input", about: "your own input", count, is_beyond_judges: false }
}

async fn make_cases(test: &Test) -> Vec<String> {
    let mut cases = Vec::new();
    for index in 0..test.count {
        cases.push((test.case)(index));
        slicing::pause().await;
    }
    cases
}

/// Also returns the test's last trial, which is the one that failed, if any did.
async fn run_test(judge: &mut Judge, cases: &[String]) -> Result<(TestResult, Trial), Error> {
    let mut result = TestResult { status: TestStatus::Accepted, seconds: 0.0, peak_bytes: 0 };
    let mut runs = judge.judging.runs(cases);
    loop {
        let cases = runs.next().expect("a test has a case");
        let trial = judge.try_on(cases.to_vec(), judge.seconds).await?;
        result.status = trial.status;
        result.seconds = result.seconds.max(trial.execution.seconds);
        result.peak_bytes = result.peak_bytes.max(trial.execution.peak_bytes);
        if trial.status != TestStatus::Accepted || runs.len() == 0 {
            return Ok((result, trial));
        }
    }
}

/// Where a failing input came from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Sample,
    /// The program has passed the sample, so it starts in time and uses the right streams and form.
    LaterTest,
    /// The user's own input, of which only parts are tried.
    Given,
}

async fn explain(
    judge: &mut Judge,
    failed: Trial,
    source: Source,
    conclusion: &mut Conclusion,
) -> Result<(), Error> {
    judge.start_budget();
    let judging = judge.judging;
    let mut cause = None;
    if source != Source::LaterTest {
        cause = causes::use_of_files(&failed);
    }
    if cause.is_none() && source == Source::Sample {
        cause = causes::other_form(judge).await?;
    }
    let mut shrinker = Shrinker::new(judge, failed);
    // The sample's first case is the smallest of all.
    if source == Source::Sample && shrinker.fails_on_first_case().await? && cause.is_none() {
        cause = causes::start_up(shrinker.judge, &shrinker.best).await;
    }
    let heading = match cause {
        Some(Cause { sentences, remedy }) => {
            conclusion.sentences = sentences;
            conclusion.remedy = remedy;
            "It fails on this input, but no case is to blame.".to_owned()
        }
        None => {
            let sizes = judging.sizes.as_ref().filter(|_| source != Source::Given);
            conclusion.sentences = shrinker.shrink(sizes).await?;
            shrinker.best.heading()
        }
    };
    let mut smallest = shrinker.best;
    if matches!(conclusion.remedy, Some(Remedy::KattisForm | Remedy::ContestForm)) {
        // It misread the input, so a fault in its answer would only mislead.
        smallest.reason = "it expects another form of input".to_owned();
    }
    if source == Source::Given {
        conclusion.sentences.extend(beyond_statement(judge, &smallest).await);
    }
    conclusion.failure = Some(smallest.into_failure(judging, heading));
    Ok(())
}

/// A sentence on an input that no judge would give.
async fn beyond_statement(judge: &Judge, trial: &Trial) -> Option<String> {
    if trial.batch.is_scored() {
        return None;
    }
    let culprit = trial.failing_case.or((trial.cases.len() == 1).then_some(0));
    if let Some(index) = culprit
        && trial.batch.status(index).await == Status::NoSolution
    {
        return Some(format!(
            "There is no solution for {}. No judge gives such a case; here its answer is the \
             words \"no solution\".",
            trial.title(index)
        ));
    }
    let strictly = Options { strict: true, ..Options::for_puzzle(judge.kind) };
    let is_beyond = Cases::read(&judge.judging.input(&trial.cases), &strictly).is_err();
    is_beyond.then(|| "The statement does not allow this input, so no judge gives it.".to_owned())
}
