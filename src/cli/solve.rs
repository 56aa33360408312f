//! `gridwright solve`.

use crate::args::Solve;
use crate::console::{Failure, Output, read_batch};
use crate::progress::Progress;
use gridwright::internal::batch::{Answer, Batch, Cases, Plan, Summary, stream};
use gridwright::internal::search::Search;
use gridwright::internal::search::clock::Stopwatch;
use gridwright::internal::sumdoku::{self, EDGES, SHAPE};
use gridwright::{Kind, Status};

/// Reasons past this many would bury everything else, unless they were asked for.
const MOST_REASONS: usize = 10;

pub fn run(args: &Solve) -> Result<u8, Failure> {
    let mut options = args.input.reading.options();
    (options.seed, options.seconds) = (args.effort.seed, args.effort.time);
    options.strategy = args.strategy.clone();
    let batch = read_batch(&args.input.file, &options)?;
    let plan = Plan::new(batch.kind(), &options)?;
    if args.weights.is_some() && batch.kind() != Kind::Sumgrid {
        return Err("--weights is only for sum-grid".to_owned().into());
    }
    let may_not_end = options.strategy.is_some() && options.seconds.is_none();
    let progress = Progress::new(batch.count(), may_not_end.then_some("--time sets a limit"));
    let mut output = Output::new(&progress);
    let (stopwatch, mut errors, mut unsolved) = (Stopwatch::start(), Vec::new(), 0);
    stream::solve(&batch, &plan, args.json, &mut |printed| {
        output.write(&printed.text)?;
        progress.set_done(printed.range.end);
        for (index, answer) in printed.range.zip(&printed.answers) {
            errors.extend(answer.error());
            if !answer.status().has_solution() {
                unsolved += 1;
                if args.explain || unsolved <= MOST_REASONS {
                    explain(&batch, index, answer, args.explain)
                        .inspect(|line| progress.tell(line));
                }
            }
        }
        std::ops::ControlFlow::Continue(())
    });
    let is_suite = errors.len() > 1 || args.weights.is_some();
    let summary = Summary::new(errors, stopwatch.seconds(), args.weights);
    if !args.json {
        _ = output.write(summary.comments().as_bytes());
    }
    output.finish()?;
    if is_suite {
        progress.tell(&summary.sentence());
    }
    Ok(u8::from(unsolved > 0))
}

/// Why case `index` has no solution in the output.
fn explain(batch: &Batch, index: usize, answer: &Answer, with_clues: bool) -> Option<String> {
    let reason = match &batch.cases {
        Cases::Sumdoku(sets) if with_clues && answer.status() == Status::NoSolution => {
            clashing_clues(&sets.puzzle(index))
        }
        _ => answer.reason(),
    };
    Some(format!("{}: {}", batch.name(index), reason?))
}

fn clashing_clues(puzzle: &sumdoku::Puzzle) -> Option<String> {
    let mut clash = sumdoku::solver::engine::Clash::new(puzzle);
    clash.finish();
    let clues = clash.clues()?;
    let glyphs = clues.edges.iter().map(|&edge| {
        let [a, b] = EDGES[edge].map(|cell| SHAPE.cell_name(cell));
        format!("{a} + {b} {} 10", puzzle.glyphs[edge].symbol())
    });
    let digit = |&cell: &usize| format!("{} = {}", SHAPE.cell_name(cell), puzzle.digits[cell]);
    let clues: Vec<String> = glyphs.chain(clues.cells.iter().map(digit)).collect();
    Some(format!("these clues cannot all hold: {}", clues.join(", ")))
}
