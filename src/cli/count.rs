//! `gridwright count`.

use crate::args::Count;
use crate::console::{Failure, Output, read_batch};
use crate::progress::Progress;
use gridwright::internal::sumdoku::contest::DEFAULT_CAP;
use gridwright::internal::text::{GAVE_UP, push_whole};

pub fn run(args: &Count) -> Result<u8, Failure> {
    let batch = read_batch(&args.input.file, &args.input.reading.options())?;
    let progress = Progress::new(batch.count(), Some("--cap N stops each count at N"));
    let mut output = Output::new(&progress);
    let mut gave_up = false;
    batch.count_solutions(args.cap, &|share| progress.set_share(share), &mut |(
        first,
        counts,
    )| {
        let mut text = Vec::new();
        for (index, &count) in (first..).zip(&counts) {
            if let Some(count) = count {
                push_whole(&mut text, count, 1);
            } else {
                let name = batch.name(index);
                progress.tell(&format!(
                    "{name}: over {DEFAULT_CAP} solutions; --cap sets another limit"
                ));
                text.extend(GAVE_UP.bytes());
                gave_up = true;
            }
            text.push(b'\n');
        }
        progress.set_done(first + counts.len());
        output.write(&text)
    })?;
    output.finish()?;
    Ok(u8::from(gave_up))
}
