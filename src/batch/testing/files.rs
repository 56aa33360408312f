//! The tests as files for a judge.

use crate::batch::{Cases, Options, Submission};
use crate::error::Error;
use crate::number::exact;
use crate::puzzle::Judging;
use std::ops::ControlFlow;

/// The name and contents of each test's `.in` and `.ans` file.
pub fn test_files(judging: &Judging, options: &Options) -> Result<Vec<(String, String)>, Error> {
    let mut files = Vec::new();
    for (number, test) in (1..).zip(judging.tests) {
        let cases = test.cases();
        let runs = judging.runs(&cases);
        let has_several = runs.len() > 1;
        for (run, cases) in (1..).zip(runs) {
            let suffix = if has_several { format!("-{run:02}") } else { String::new() };
            let stem = format!("{number}-{}{suffix}", test.name);
            let input = judging.input(cases);
            let answers = answers_to(&input, options)?;
            files.push((format!("{stem}.in"), input));
            files.push((format!("{stem}.ans"), answers));
        }
    }
    Ok(files)
}

/// Our answers, in the form that programs are told to print.
pub(super) fn answers_to(input: &str, options: &Options) -> Result<String, Error> {
    let (batch, _) = Cases::read(input, options)?;
    let mut output = String::new();
    batch.solve(options, &mut |part| {
        output += &part.text;
        ControlFlow::Continue(())
    })?;
    Ok(answer_file(&batch, output))
}

/// Our own `output` in the form that programs are told to print. Scored grids lose their MATLAB.
pub fn answer_file(batch: &Cases, output: String) -> String {
    if !batch.is_scored() {
        return output;
    }
    let ours = Submission::read(batch, &output, false);
    let mut text = String::new();
    for cells in (0..batch.count()).filter_map(|index| ours.values(index)) {
        for row in cells.chunks(cells.len().isqrt()) {
            let numbers: Vec<String> = row.iter().copied().map(exact).collect();
            text += &numbers.join(" ");
            text.push('\n');
        }
    }
    text
}
