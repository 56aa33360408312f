//! `gridwright cases`, through which `runcontest.m` reads a suite in any of our formats.

use crate::args::Input;
use crate::console::{Failure, read_batch, write_output};

pub fn run(args: &Input) -> Result<u8, Failure> {
    let cases = read_batch(&args.file, &args.reading.options())?.cases;
    write_output(&(0..cases.count()).map(|index| cases.input_text(index)).collect::<String>())?;
    Ok(0)
}
