//! Work that Rust runs to its end, and JavaScript in slices between which it may stop.

use crate::batch::Solving;
use crate::options::Effort;
use crate::outcome::Answer;
use crate::puzzle::Puzzle;
use std::ops::ControlFlow::{self, Break, Continue};

/// Works for about so many seconds, and gives the result or else the share that is done. It is not
/// called again after the result.
pub type Job<T> = Box<dyn FnMut(f64) -> ControlFlow<T, f64>>;

pub fn done<T: 'static>(result: T) -> Job<T> {
    let mut result = Some(result);
    Box::new(move |_| result.take().map_or(Continue(1.0), Break))
}

pub fn map<T: 'static, U>(mut job: Job<T>, change: impl Fn(T) -> U + 'static) -> Job<U> {
    Box::new(move |seconds| job(seconds).map_break(&change))
}

pub fn finish<T>(mut job: Job<T>) -> T {
    loop {
        if let Break(result) = job(f64::INFINITY) {
            return result;
        }
    }
}

pub fn solving<P: Puzzle>(puzzle: &P, effort: &Effort<P::Strategy>) -> Job<Answer<P::Solution>> {
    let mut solving = Solving::new(puzzle, effort);
    Box::new(move |seconds| match solving.advance(seconds) {
        true => Break(solving.answer()),
        false => Continue(solving.progress()),
    })
}
