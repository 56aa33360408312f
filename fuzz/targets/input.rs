//! Any bytes are read or refused, and whatever is read can be printed and read back.
#![no_main]

use gridwright::Batch;
use gridwright::internal::text::decode;
use gridwright::{Kind, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    // What keeps to the statement is read in the same way without being held to it.
    let mut strictly = Options::default();
    strictly.strict = true;
    if let Ok(strict) = Batch::read(&text, &strictly) {
        assert_eq!(
            Batch::read(&text, &Options::default()).map(|batch| batch.cases),
            Ok(strict.cases)
        );
    }
    for puzzle in [None, Some(Kind::Sumdoku), Some(Kind::Sumgrid), Some(Kind::Queens)] {
        let mut options = Options::default();
        options.puzzle = puzzle;
        options.go_on = puzzle.is_some();
        match Batch::read(&text, &options) {
            Ok(batch) => {
                for index in 0..batch.case_count().min(3) {
                    let again = Batch::read(&batch.cases.input_text(index), &Options::default());
                    assert_eq!(
                        again.map(|again| again.cases.puzzle(0)),
                        Ok(batch.cases.puzzle(index))
                    );
                }
            }
            Err(error) => assert!(error.line <= text.split(['\n', '\r']).count()),
        }
    }
});
