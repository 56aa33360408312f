//! `gridwright test --json`: a line for each test that ran, and one for the whole.

use super::saving::Saved;
use gridwright::internal::batch::testing::{Conclusion, Event, SuiteScore, megabytes};
use gridwright::internal::puzzle::Judging;
use gridwright::internal::text::json;
use serde_json::{Value, json};

pub fn event(judging: &Judging, event: &Event) -> String {
    let Event::Tested { index, result } = event else { return String::new() };
    let test = &judging.tests[*index];
    let line = json!({
        "test": test.name,
        "cases": test.count,
        "beyond_judges": test.is_beyond_judges,
        "verdict": result.status,
        "seconds": result.seconds,
        "megabytes": megabytes(result.peak_bytes),
    });
    json(&line) + "\n"
}

pub fn conclusion(
    conclusion: &Conclusion,
    score: Option<&SuiteScore>,
    advice: Option<&str>,
    saved: Option<&Saved>,
) -> String {
    let notes: Vec<&str> = conclusion.sentences.iter().map(String::as_str).chain(advice).collect();
    let failure = conclusion.failure.as_ref().map(|failure| {
        json!({
            "input": failure.input,
            "reason": failure.reason,
            "stderr": failure.stderr,
            "input_file": saved.map(|saved| saved.input.to_string_lossy()),
            "output_file": saved.and_then(|saved| Some(saved.output.as_ref()?.to_string_lossy())),
        })
    });
    let line = json!({
        "verdict": conclusion.status,
        "passed": conclusion.passed,
        "total": conclusion.total,
        "notes": notes,
        "failure": failure,
        "suite": score.map(suite),
    });
    json(&line) + "\n"
}

fn suite(SuiteScore { cases, summary }: &SuiteScore) -> Value {
    let cases: Vec<_> = cases.iter().map(|(_, verdict)| verdict.scores).collect();
    json!({
        "cases": cases,
        "average": summary.average,
        "ours": summary.ours,
        "bound": summary.bound,
        "score": summary.score,
    })
}
