//! What the judge reports. No sentence here names an option, since the page shows them too.

use super::rules::TestInfo;
use serde::{Serialize, Serializer};
use std::fmt;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "JudgeEvent"))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    /// The tests, and the limits of one run.
    Started {
        tests: Vec<TestInfo>,
        seconds: f64,
        megabytes: Option<u32>,
    },
    /// The tests after one on which the program had to be stopped are not run, and get no event.
    Tested {
        index: usize,
        result: TestResult,
    },
    Shrinking {
        test: &'static str,
        cases: usize,
    },
}

/// Whether a test was passed, and if not, how it was failed. It serialises as it is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum TestStatus {
    #[serde(rename = "accepted")]
    Accepted,
    #[serde(rename = "wrong answer")]
    WrongAnswer,
    #[serde(rename = "unreadable")]
    Unreadable,
    #[serde(rename = "time limit")]
    TimeLimit,
    #[serde(rename = "memory limit")]
    MemoryLimit,
    #[serde(rename = "crashed")]
    Crashed,
}

impl TestStatus {
    pub(super) fn is_bad_output(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::Unreadable)
    }

    pub(super) fn is_over_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    /// One mistake can read as a wrong answer in one input and be unreadable in another.
    pub(super) fn is_like(self, other: Self) -> bool {
        self == other || self.is_bad_output() && other.is_bad_output()
    }
}

impl fmt::Display for TestStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Of a test of several runs: the longest time, and the most memory.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TestResult {
    pub status: TestStatus,
    pub seconds: f64,
    pub peak_bytes: u64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Conclusion {
    /// That of the first test that failed.
    pub status: TestStatus,
    /// How many tests.
    pub passed: usize,
    pub total: usize,
    /// One line, which starts with the status.
    pub summary: String,
    /// Missing if no case is at fault.
    pub failure: Option<Failure>,
    /// What makes it fail.
    pub sentences: Vec<String>,
    pub remedy: Option<Remedy>,
    /// The scored suite or the given input, if the program ended well on it.
    pub transcript: Option<Transcript>,
}

/// The smallest input that was found to fail.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TestFailure"))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    /// A sentence that introduces the input.
    pub heading: String,
    pub input: String,
    #[serde(serialize_with = "as_text")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub output: Vec<u8>,
    /// The end of the program's standard error.
    pub stderr: String,
    /// Without capital or full stop.
    pub reason: String,
    pub cases: usize,
    /// The first case with a bad answer, from 0, if the program ended well.
    pub failing_case: Option<usize>,
    /// Which of the session's runs it was, from 0.
    pub run: usize,
}

/// A change of settings under which the program may pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Remedy {
    LongerTime,
    MoreMemory,
    KattisForm,
    ContestForm,
    /// Compiling with the macro that judges define.
    OnlineJudge,
}

/// What the program read and printed in one run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Transcript {
    pub input: String,
    pub output: String,
    pub seconds: f64,
    pub cores: usize,
}

fn as_text<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&String::from_utf8_lossy(bytes))
}
