//! Parsing a command line that may hold a judge's flags, which keep to other rules than ours.

use crate::args::{Cli, Command};
use clap::Parser;
use std::ffi::OsString;

/// Parses the words of a call of `check`.
pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Cli, clap::Error> {
    // testlib's one flag has a single dash.
    let respelt =
        |word: OsString| if word.eq_ignore_ascii_case("-appes") { "--appes".into() } else { word };
    let words: Vec<OsString> = words.map(respelt).collect();
    Cli::try_parse_from(&words).or_else(|error| match without_foreign_flags(&words) {
        Some(ours) => Cli::try_parse_from(ours),
        None => Err(error),
    })
}

/// Kattis passes on whatever the problem's author wrote, after the feedback folder. This keeps
/// only what we understand of it. It returns `None` unless `words` start with a whole Kattis call.
fn without_foreign_flags(words: &[OsString]) -> Option<Vec<OsString>> {
    let end = (1..words.len()).find(|&end| is_kattis_call(&words[..end]))?;
    let mut ours = words[..end].to_vec();
    let mut flags = &words[end..];
    while !flags.is_empty() {
        // A flag stands alone, or has one value.
        let known = (1..=flags.len().min(2))
            .find(|&length| is_kattis_call(&[&ours, &flags[..length]].concat()));
        ours.extend_from_slice(&flags[..known.unwrap_or(0)]);
        flags = &flags[known.unwrap_or(1)..];
    }
    Some(ours)
}

fn is_kattis_call(words: &[OsString]) -> bool {
    let command = Cli::try_parse_from(words).map(|cli| cli.command);
    matches!(command, Ok(Command::Check(check)) if check.kattis)
}
