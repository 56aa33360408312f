//! `gridwright generate`.

use crate::args::Generate;
use crate::console::{Failure, Output};
use crate::progress::Progress;
use gridwright::GenerateOptions;
use gridwright::internal::batch::Generator;

pub fn run(args: Generate) -> Result<u8, Failure> {
    let mut options = GenerateOptions::default();
    (options.count, options.seed) = (Some(args.count), args.seed);
    (options.unique, options.difficulty) = (args.unique, args.difficulty);
    (options.family, options.order) = (args.family, args.order);
    (options.sizes, options.placed) = (args.sizes, args.placed);
    let generator = Generator::new(args.puzzle, &options)?;
    let progress = Progress::new(generator.count(), None);
    let mut output = Output::new(&progress);
    generator.run(&mut |(done, text)| {
        progress.set_done(done);
        output.write(text.as_bytes())
    });
    output.finish()?;
    Ok(0)
}
