//! `gridwright list`.

use crate::args::List;
use crate::console::{Failure, Output, read_batch};
use crate::progress::Progress;
use gridwright::Status;
use gridwright::internal::batch::Cases;
use gridwright::internal::puzzle::Puzzle as _;
use gridwright::internal::sumdoku::contest::answer_of;
use gridwright::internal::sumdoku::solver::engine::solutions;
use gridwright::internal::sumdoku::{Puzzle, rows_of};
use gridwright::internal::text::push_json_line;
use serde::Serialize;
use std::ops::ControlFlow;

const BUFFER_BYTES: usize = 1 << 15;

#[derive(Serialize)]
struct Line {
    case: usize,
    status: Status,
    solution: Option<[[u8; 9]; 9]>,
}

pub fn run(args: &List) -> Result<u8, Failure> {
    let batch = read_batch(&args.input.file, &args.input.reading.options())?;
    let Cases::Sumdoku(sets) = &batch.cases else {
        return Err("only a Sumdoku's solutions can be listed".into());
    };
    let progress = Progress::new(batch.case_count(), None);
    let mut output = Output::new(&progress);
    let mut text = Vec::new();
    let mut is_any_unsolved = false;
    let mut print = |index: usize, grid| {
        let answer = answer_of(grid);
        if args.json {
            let solution = answer.solution.as_ref().map(rows_of);
            push_json_line(&mut text, &Line { case: index + 1, status: answer.status, solution });
        } else {
            Puzzle::print_answer(sets, index, &answer, &mut text);
        }
        if text.len() > BUFFER_BYTES {
            output.write(&std::mem::take(&mut text))
        } else {
            ControlFlow::Continue(())
        }
    };
    _ = (0..sets.count()).try_for_each(|index| {
        progress.set_done(index);
        let mut grids = solutions(&sets.puzzle(index)).peekable();
        if grids.peek().is_none() {
            is_any_unsolved = true;
            return print(index, None);
        }
        (0..args.cap).zip(&mut grids).try_for_each(|(_, grid)| print(index, Some(grid)))?;
        if grids.next().is_some() {
            let name = batch.name(index);
            progress.tell(&format!(
                "{name}: stopped at {} solutions; --cap sets another limit",
                args.cap
            ));
        }
        ControlFlow::Continue(())
    });
    _ = output.write(&text);
    output.finish()?;
    Ok(u8::from(is_any_unsolved))
}
