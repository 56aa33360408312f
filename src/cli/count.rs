//! `gridwright count`.

use crate::args::Count;
use crate::console::{Failure, Output, read_batch};
use crate::progress::Progress;
use gridwright::internal::sumdoku::contest::DEFAULT_CAP;

pub fn run(args: &Count) -> Result<u8, Failure> {
    let mut options = args.input.reading.options();
    options.cap = args.cap;
    let batch = read_batch(&args.input.file, &options)?;
    let progress = Progress::new(batch.case_count(), Some("--cap N stops each count at N"));
    let mut output = Output::new(&progress);
    let mut gave_up = false;
    batch.count(
        &options,
        |share| progress.set_share(share),
        |part| {
            for (index, count) in (part.first..).zip(&part.results) {
                if count.is_some() {
                    continue;
                }
                let name = batch.name(index);
                progress.tell(&format!(
                    "{name}: over {DEFAULT_CAP} solutions; --cap sets another limit"
                ));
                gave_up = true;
            }
            progress.set_done(part.end());
            output.write(part.text.as_bytes())
        },
    )?;
    output.finish()?;
    Ok(u8::from(gave_up))
}
