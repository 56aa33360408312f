//! Generates a Sumdoku, follows its hints to the end, and checks the result.
//! Run it with `cargo run --example hints`.

use gridwright::{Error, Level, Sumdoku};

pub fn main() -> Result<(), Error> {
    let puzzle = Sumdoku::generate(Level::Medium, 1)?;
    let mut position = puzzle.digits();
    while let Some(hint) = puzzle.hint(Some(&position))? {
        println!("{}", hint.reason);
        position = hint.position;
    }
    assert!(puzzle.check(&position).is_accepted());
    Ok(())
}
