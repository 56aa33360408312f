//! What a contestant's output says about one case.

use super::tree::{self, Node};
use super::{Cursor, ParseError, counted};

/// What stands in the output in place of a solution that does not exist.
pub const NO_SOLUTION: &str = "no solution";
/// What stands in the output when a search ended without an answer.
pub const GAVE_UP: &str = "gave up";

#[derive(Clone, Debug, PartialEq)]
pub enum Claim<T> {
    Solution(T),
    NoSolution,
    GaveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply<T> {
    pub claim: Claim<T>,
    /// What makes it wrong whatever it claims, such as another set's number.
    pub objection: Option<String>,
}

impl<T> From<Claim<T>> for Reply<T> {
    fn from(claim: Claim<T>) -> Self {
        Self { claim, objection: None }
    }
}

impl<T> Reply<T> {
    /// Reads what `solve --json` prints into `replies`, as far as it can be read. `read_solution`
    /// is given each case's index.
    pub fn read_json(
        text: &str,
        cases: usize,
        replies: &mut Vec<Self>,
        mut read_solution: impl FnMut(usize, &Node) -> Result<Self, ParseError>,
    ) -> Result<(), ParseError> {
        tree::records(text, |record| {
            if replies.len() == cases {
                return Err(record.error(no_more_after(cases)));
            }
            let ([solution, status], _) = record.fields([&["solution"], &["status"]])?;
            replies.push(match (solution, status.and_then(Node::word).map(|word| word.text)) {
                (Some(solution), _) => read_solution(replies.len(), solution)?,
                (None, Some("no-solution")) => Claim::NoSolution.into(),
                (None, Some("gave-up")) => Claim::GaveUp.into(),
                _ => return Err(ParseError::new(record.at, "a field \"solution\" here", "none")),
            });
            Ok(())
        })?;
        require_all(text, replies.len(), cases)
    }
}

/// What is expected once every case has its answer.
pub fn no_more_after(cases: usize) -> String {
    format!("no more after {}", counted(cases, "answer"))
}

/// Refuses a `text` that ended after `answers` answers, if there are more cases.
pub fn require_all(text: &str, answers: usize, cases: usize) -> Result<(), ParseError> {
    let end = Cursor::new(text).moved_to(text.len());
    if answers < cases {
        Err(end.error(format!("an answer to case {}", answers + 1)))
    } else {
        Ok(())
    }
}

impl<T> Claim<T> {
    /// Reads the words that replace a solution, if they come next.
    pub fn in_words(cursor: &mut Cursor) -> Option<Self> {
        [(NO_SOLUTION, Self::NoSolution), (GAVE_UP, Self::GaveUp)].into_iter().find_map(
            |(words, claim)| {
                let mut ahead = *cursor;
                let is_next = words.split(' ').all(|word| {
                    ahead.skip_white_space();
                    ahead.eat(word)
                });
                is_next.then(|| {
                    *cursor = ahead;
                    claim
                })
            },
        )
    }
}
