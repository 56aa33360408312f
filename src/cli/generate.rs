//! `gridwright generate`.

use crate::args::Generate;
use crate::console::{Failure, Output};
use crate::progress::Progress;
use gridwright::{Batch, GenerateOptions};

pub fn run(args: Generate) -> Result<u8, Failure> {
    let mut options = GenerateOptions::default();
    options.count = Some(args.count);
    options.seed = args.seed;
    options.unique = args.unique;
    options.difficulty = args.difficulty;
    options.family = args.family;
    options.order = args.order;
    options.sizes = args.sizes;
    options.placed = args.placed;
    let progress = Progress::new(args.count, None);
    let mut output = Output::new(&progress);
    Batch::generate(args.puzzle, &options, |part| {
        progress.set_done(part.end());
        output.write(part.text.as_bytes())
    })?;
    output.finish()?;
    Ok(0)
}
