//! What a contestant's output says about one case.

use super::loose_json::{Node, Records};
use super::{Context, Cursor, ParseError, counted};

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
    /// The offset at which it starts.
    pub at: usize,
    pub claim: Claim<T>,
    /// Why it is wrong whatever it claims, such as another set's number.
    pub objection: Option<String>,
    pub form: Form,
}

/// How an answer was written.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Plain,
    /// Some numbers were printed rounded, and have been replaced by the puzzle's own.
    Rounded,
    /// Clear to a person but not to a judge, who would reject what is named here.
    OtherNotation(String),
    /// Reading stopped within it. The claim holds what was given, to be shown but not judged.
    CutShort,
}

impl Form {
    /// The form of an answer. Each of `faults` says whether the answer has it, and names it.
    pub fn with_faults<const N: usize>(faults: [(bool, &str); N]) -> Self {
        let named: Vec<_> = faults.iter().filter(|fault| fault.0).map(|fault| fault.1).collect();
        if named.is_empty() { Self::Plain } else { Self::OtherNotation(named.join(" and ")) }
    }

    /// Adds something else that a judge would reject.
    pub fn reject(&mut self, what: &str) {
        match self {
            Self::Plain | Self::Rounded => *self = Self::OtherNotation(what.to_owned()),
            Self::OtherNotation(others) => *others = format!("{what} and {others}"),
            Self::CutShort => {}
        }
    }
}

impl<T> From<Claim<T>> for Reply<T> {
    fn from(claim: Claim<T>) -> Self {
        Self { at: 0, claim, objection: None, form: Form::Plain }
    }
}

impl<T> Reply<T> {
    pub fn cut_short(at: usize, given: T) -> Self {
        Self { at, form: Form::CutShort, ..Claim::Solution(given).into() }
    }

    /// Reads what `solve --json` prints into `replies`, as far as it can be read. `read_solution`
    /// is given each case's index.
    pub fn read_json(
        text: &str,
        cases: usize,
        replies: &mut Vec<Self>,
        context: &mut Context,
        mut read_solution: impl FnMut(usize, Node) -> Result<Self, ParseError>,
    ) -> Result<(), ParseError> {
        let mut records = Records::new(text);
        while let Some(record) = records.read()? {
            if replies.len() == cases {
                return Err(ParseError::new(record.at, no_more_after(cases), "an object"));
            }
            let ([solution, status, case], _) =
                record.fields([&["solution"], &["status"], &["case"]])?;
            if status.is_none() {
                context.reject("the JSON");
            }
            if let Some(case) = case.filter(|case| case.whole() != Ok(replies.len() as i64 + 1)) {
                return Err(case.error(format!("case {} next", replies.len() + 1)));
            }
            let reply = match (solution, status.and_then(Node::word).map(|word| word.text)) {
                (Some(solution), _) => read_solution(replies.len(), solution)?,
                (None, Some("no-solution")) => Claim::NoSolution.into(),
                (None, Some("gave-up")) => Claim::GaveUp.into(),
                _ => return Err(ParseError::new(record.at, "a field \"solution\" here", "none")),
            };
            replies.push(Self { at: record.at, ..reply });
        }
        require_all(text, replies.len(), cases)
    }
}

/// What is expected once every case has its answer.
pub fn no_more_after(cases: usize) -> String {
    format!("no more after {}", counted(cases, "answer"))
}

/// Refuses a `text` that ended after `answers` answers, if there are more cases.
pub fn require_all(text: &str, answers: usize, cases: usize) -> Result<(), ParseError> {
    if answers < cases {
        Err(Cursor::at_end(text).error(format!("an answer to case {}", answers + 1)))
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
                    ahead.eat(word) && !ahead.sees(|byte| byte.is_ascii_alphanumeric())
                });
                is_next.then(|| {
                    *cursor = ahead;
                    claim
                })
            },
        )
    }
}
