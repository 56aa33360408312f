//! Editing the givens and the list from what the user typed.

use super::position::SumgridPosition;
use crate::sumgrid::Invalid;
use crate::sumgrid::format::read_numbers;
use crate::sumgrid::play::Position;
use crate::text::{Context, Side, Source, counted};
use serde::Serialize;

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SumgridEdit {
    Done {
        position: SumgridPosition,
        /// What was assumed, and what else had to change.
        notes: Vec<String>,
    },
    Refused {
        message: String,
        /// The line and the column of the fault, counted from 1.
        place: Option<(usize, usize)>,
    },
}

/// Makes the number in `text` the given of `cells`. No number, or 0, empties them.
pub fn edit_givens(
    position: SumgridPosition,
    cells: &[usize],
    text: &str,
) -> Result<SumgridEdit, String> {
    let before = position.validate()?;
    // In a single number, a space after the sign can mean nothing else.
    let signed = text.trim_start().strip_prefix(MINUS_SIGNS);
    let text = signed.map_or(text.to_owned(), |digits| format!("-{}", digits.trim_start()));
    Ok(edit(&text, |numbers| {
        if numbers.len() > 1 {
            return Err(format!("expected one number, found {}", numbers.len()));
        }
        let after = before.with_given(cells, numbers.first().copied().unwrap_or(0.0));
        let after = after.map_err(reason)?;
        let added = after.puzzle().list().len() - before.puzzle().list().len();
        let note = format!(
            "{} joined the list, which needs a number for each empty cell",
            counted(added, "given")
        );
        Ok((after, (added > 0).then_some(note)))
    }))
}

pub fn edit_list(position: SumgridPosition, text: &str) -> Result<SumgridEdit, String> {
    let before = position.validate()?;
    Ok(edit(text, |numbers| {
        let after = before.with_list(numbers).map_err(reason)?;
        let lost = after.holes().count() - before.holes().count();
        let note = format!("{} left the grid with the list", counted(lost, "placed number"));
        Ok((after, (lost > 0).then_some(note)))
    }))
}

fn reason(invalid: Invalid) -> String {
    invalid.to_string()
}

fn edit(
    text: &str,
    change: impl FnOnce(Vec<f64>) -> Result<(Position, Option<String>), String>,
) -> SumgridEdit {
    let (numbers, mut notes) = match read(text) {
        Ok(read) => read,
        Err(refusal) => return refusal,
    };
    match change(numbers) {
        Ok((position, note)) => {
            notes.extend(note);
            SumgridEdit::Done { position: (&position).into(), notes }
        }
        Err(message) => SumgridEdit::Refused { message, place: None },
    }
}

/// The numbers in `text`, and what was assumed in reading them.
fn read(text: &str) -> Result<(Vec<f64>, Vec<String>), SumgridEdit> {
    if text.trim().is_empty() {
        return Ok(Default::default());
    }
    let mut context = Context::default();
    let source = Source::new(text, Side::Input, &mut context);
    match source.data().and_then(|data| read_numbers(data, &mut context)) {
        Ok(numbers) => Ok((numbers, context.notes.into_iter().map(|note| note.text).collect())),
        Err(error) => Err(SumgridEdit::Refused {
            message: format!("expected {}, found {}", error.expected, error.found),
            place: Some(source.place(error.at)),
        }),
    }
}
