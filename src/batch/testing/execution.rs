//! One run of a program: what the judge asks for, and what it is told.

use crate::batch::Timing;
use serde::{Deserialize, Serialize};

/// About ten times the longest right answer.
pub const MAX_OUTPUT_BYTES: usize = 16 << 20;

/// Asks for one run. Whoever runs the program also decides whether it kept to the limits.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunOrder {
    pub input: String,
    pub seconds: f64,
    pub megabytes: Option<u32>,
    pub output_bytes: usize,
}

/// How the program's process ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "RunEnding"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Ending {
    #[default]
    Success,
    /// `how` completes "it ended with …".
    Crash {
        how: String,
    },
    OutOfTime,
    OutOfMemory,
    /// It printed more than [`MAX_OUTPUT_BYTES`].
    TooMuchOutput,
}

impl Ending {
    /// Whether the program would have gone on, had it not been killed.
    pub(super) fn was_stopped(&self) -> bool {
        matches!(self, Self::OutOfTime | Self::TooMuchOutput)
    }
}

/// What was seen of the program on one input.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Execution {
    pub ending: Ending,
    pub seconds: f64,
    /// Missing where it cannot be measured.
    pub processor_seconds: Option<f64>,
    pub peak_bytes: u64,
    /// The end of its standard error.
    pub stderr: String,
    /// Whether it is known to have read none of its standard input.
    pub ignored_input: bool,
    /// Whether it ended with a segmentation fault, whatever `ending` says.
    pub had_segfault: bool,
    /// A file in its folder that changed while it ran.
    pub written_file: Option<String>,
    #[serde(skip)]
    pub output: Vec<u8>,
}

impl Execution {
    pub fn timing(&self) -> Timing {
        Timing { seconds: self.seconds, cores: self.cores() }
    }

    pub(super) fn printed_nothing(&self) -> bool {
        self.output.trim_ascii().is_empty()
    }

    /// How many cores it kept busy.
    fn cores(&self) -> usize {
        // Both allow for the inaccuracy of the clocks.
        const SPARE_SECONDS: f64 = 0.01;
        const SPARE_CORES: f64 = 0.1;
        let busy = self.processor_seconds.unwrap_or_default() / (self.seconds + SPARE_SECONDS);
        (busy - SPARE_CORES).ceil().max(1.0) as usize
    }
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
