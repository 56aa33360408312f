//! `gridwright compare`.

mod json;
mod results;
mod table;
mod text;

use crate::args::{Baseline, Compare};
use crate::console::{Failure, is_standard_input, read_batch, write_output};
use gridwright::Batch;
use gridwright::internal::batch::compare::{Comparison, Entry, Scoreboard};
use results::Results;

pub fn run(args: &Compare) -> Result<u8, Failure> {
    let paths = args.outputs.iter().chain([&args.input]);
    if paths.filter(|path| is_standard_input(path)).count() > 1 {
        return Err("standard input can be read only once".into());
    }
    let is_alone = args.outputs.len() == 1;
    let shown = args.against.unwrap_or(if is_alone { Baseline::Ours } else { Baseline::Before });
    if is_alone && shown != Baseline::Ours {
        return Err("one output can be compared only with ours; name a second".into());
    }
    let mut options = args.reading.options();
    options.seed = args.effort.seed;
    options.seconds = args.effort.time;
    options.any = args.any;
    let batch = read_batch(&args.input, &options)?;
    // A bad file is reported before our own search takes its time.
    let outputs = args.outputs.iter().map(|path| Results::of_output(&batch, path, &options));
    let outputs = outputs.collect::<Result<_, _>>()?;
    let ours = Results::ours(&batch, &options)?;
    let field = Field::new(batch, outputs, ours);
    write_output(&if args.json { json::print(&field) } else { text::print(&field, shown) })?;
    Ok(0)
}

/// Everything that is compared.
struct Field {
    batch: Batch,
    /// The outputs, and then ours. The scoreboard has the same order.
    entries: Vec<Results>,
    board: Scoreboard,
}

/// The last output beside another entry.
struct Pairing {
    baseline: Baseline,
    other: usize,
    comparison: Comparison,
}

impl Field {
    fn new(batch: Batch, mut entries: Vec<Results>, ours: Results) -> Self {
        let entry = |results: &Results| {
            let cases = results.cases.iter().map(|case| case.result()).collect();
            Entry { cases, seconds: None }
        };
        let board = Scoreboard::new(entries.iter().map(entry).collect(), Some(entry(&ours)));
        entries.push(ours);
        Self { batch, entries, board }
    }

    fn last_output(&self) -> usize {
        self.entries.len() - 2
    }

    /// One for each baseline that exists.
    fn pairings(&self) -> Vec<Pairing> {
        let last = self.last_output();
        let title = |index| self.batch.cases.title(index).unwrap_or_default();
        let titles: Vec<String> = (0..self.batch.case_count()).map(title).collect();
        let others = [
            (Baseline::Before, last.checked_sub(1)),
            (Baseline::Best, self.board.best_other_than(last)),
            (Baseline::Ours, Some(last + 1)),
        ];
        let pairing = |(baseline, other): (Baseline, Option<usize>)| {
            let other = other?;
            Some(Pairing { baseline, other, comparison: self.board.compare(last, other, &titles) })
        };
        others.into_iter().filter_map(pairing).collect()
    }
}
