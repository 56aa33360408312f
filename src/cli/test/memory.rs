//! The memory of the program under test.

use std::time::Duration;

/// The stack's size where the contest had no limit on memory.
#[cfg(unix)]
const DEFAULT_STACK_BYTES: u64 = 1 << 30;
/// A program is stopped only this far over its limit, so that the report can say what it needs.
const RUNAWAY_MARGIN: u64 = 256 << 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Lets the stack of each program that this process starts take up the whole limit, as on a judge.
#[cfg(unix)]
pub fn let_stack_grow(limit: Option<u64>) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Stack);
    // A little more, so that endless recursion goes over the limit before it overflows the stack.
    let wanted = limit.map_or(DEFAULT_STACK_BYTES, |limit| limit + (1 << 20));
    let allowed = wanted.min(maximum.unwrap_or(u64::MAX));
    if current.is_some_and(|current| current < allowed) {
        // If the system refuses, the usual stack will do for most programs.
        _ = setrlimit(Resource::Stack, Rlimit { current: Some(allowed), maximum });
    }
}

/// On Windows a program's stack is fixed when it is linked.
#[cfg(not(unix))]
pub fn let_stack_grow(_: Option<u64>) {}

/// Returns the size of `process`, or of one that it started, once that is far over `limit`. Only
/// Linux tells; elsewhere it never returns, and the peak is judged when the program ends.
pub fn wait_for_runaway(process: u32, limit: u64) -> u64 {
    loop {
        std::thread::sleep(BETWEEN_LOOKS);
        let bytes = largest_in_tree(process);
        if bytes > limit + RUNAWAY_MARGIN {
            return bytes;
        }
    }
}

fn largest_in_tree(process: u32) -> u64 {
    let read = |name: &str| std::fs::read_to_string(format!("/proc/{process}/{name}"));
    let status = read("status").unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kilobytes = resident.and_then(|size| size.split_whitespace().next()?.parse::<u64>().ok());
    let children = read(&format!("task/{process}/children")).unwrap_or_default();
    let children = children.split_whitespace().flat_map(str::parse);
    children.map(largest_in_tree).fold(kilobytes.unwrap_or_default() << 10, u64::max)
}
