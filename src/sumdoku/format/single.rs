//! Which set a single answer is for.

use super::Sets;
use crate::sumdoku::CELL_COUNT;

/// One answer has no more digits than this, even with a row too many.
const MOST_DIGITS: usize = CELL_COUNT + 9;

/// The set that `text` names, if it is one answer that opens with a set's number. If no set has
/// that number, the answer is taken to be for set `open`.
pub fn named_set(text: &str, sets: &Sets, open: usize) -> Option<usize> {
    let open_label = sets.label(open)?;
    let text = text.trim_ascii_start();
    let (number, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let digits = rest.bytes().filter(u8::is_ascii_digit).take(MOST_DIGITS + 1).count();
    // Without its number, a grid opens with nine digits or with one.
    let is_row = digits + number.len() == CELL_COUNT && number.len() == 9;
    let mut lines = rest.lines().map(str::trim_ascii);
    let stands_alone = lines.next() == Some("") && lines.any(|line| line.len() > 1);
    if digits > MOST_DIGITS || is_row || digits != CELL_COUNT && !stands_alone {
        return None;
    }
    let number: u64 = number.parse().ok()?;
    let named = sets.labels.iter().position(|label| label.value == number);
    Some(named.filter(|_| open_label.value != number).unwrap_or(open))
}

/// Set `index` alone, with its number.
pub fn numbered_alone(sets: &Sets, index: usize) -> Sets {
    let mut alone = Sets::of(&sets.puzzle(index));
    alone.labels.extend(sets.label(index));
    alone
}
