//! Options that are chosen by name.

use crate::Error;
use crate::text::quoted;

/// The one of `choices` that is called `name`.
pub fn choose<T: Copy>(name: &str, choices: &[(&str, T)], what: &str) -> Result<T, Error> {
    let choice = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    choice.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        Error::Invalid(format!("expected {what} ({}), found {}", names.join(", "), quoted(name)))
    })
}
