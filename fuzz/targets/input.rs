//! Any bytes are read or refused, and whatever is read can be printed and read back.
#![no_main]

use gridwright::internal::batch::{Batch, Cases, decode};
use gridwright::{Kind, Options};
use gridwright::internal::{queens, sumdoku, sumgrid};

fn print(cases: &Cases) -> String {
    match cases {
        Cases::Sumdoku(sets) => {
            let mut text = sets.label(0).map_or(String::new(), |_| format!("{}\n", sets.count()));
            for index in 0..sets.count() {
                sumdoku::format::print_set(&mut text, sets.label(index), &sets.puzzle(index));
            }
            text
        }
        Cases::Sumgrid(cases) => cases.iter().map(sumgrid::format::print_json).collect(),
        Cases::Queens(boards) => boards.iter().map(queens::format::print_board).collect(),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    for puzzle in [None, Some(Kind::Sumdoku), Some(Kind::Sumgrid), Some(Kind::Queens)] {
        let mut options = Options::default();
        (options.puzzle, options.go_on) = (puzzle, puzzle.is_some());
        match Batch::read(&text, &options) {
            Ok(batch) => {
                let again = Batch::read(&print(&batch.cases), &Options::default());
                assert_eq!(again.map(|again| again.cases), Ok(batch.cases));
            }
            Err(error) => assert!(error.line <= text.split(['\n', '\r']).count()),
        }
    }
});
