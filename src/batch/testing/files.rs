//! The tests as files for a judge.

use crate::batch::{Cases, Options};
use crate::error::Error;
use crate::registry::{Kind, judging_of};
use std::ops::ControlFlow;

/// The name and contents of each test's `.in` and `.ans` file.
pub fn test_files(kind: Kind, options: &Options) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let judging = judging_of(kind);
    let mut files = Vec::new();
    for (number, test) in (1..).zip(judging.tests) {
        let input = judging.input(&test.cases());
        let mut answer = Vec::new();
        Cases::read(&input, options)?.0.solve(options, &mut |part| {
            answer.extend(part.text.bytes());
            ControlFlow::Continue(())
        })?;
        files.push((format!("{number}-{}.in", test.name), input.into_bytes()));
        files.push((format!("{number}-{}.ans", test.name), answer));
    }
    Ok(files)
}
