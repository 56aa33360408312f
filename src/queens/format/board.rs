//! Boards with queens placed or squares blocked.

use super::Total;
use crate::queens::{Puzzle, Square};
use crate::text::tree::Node;
use crate::text::{Context, Cursor, MAX_CASES, ParseError, Word};

const PLACED: &[&str] = &["queens", "init"];
const BLOCKED: &[&str] = &["blocked", "blocks"];

/// A comment that settles how a `.param` file counts its placed queens.
const FROM_ZERO: &str = "$ counted from 0";

pub fn from_json(record: &Node, total: &mut Total) -> Result<Puzzle, ParseError> {
    let ([n, queens, blocked, _], others) =
        record.fields([&["n"], &PLACED[..1], &BLOCKED[..1], &["name"]])?;
    // Skipping a misspelt field would solve an easier board than the one meant.
    if let Some(other) = others.first() {
        return Err(other.error(r#"the field "n", "queens" or "blocked""#));
    }
    let n = n.ok_or_else(|| ParseError::new(record.at, r#"a field "n" in this object"#, "none"))?;
    let n = size(n, total)?;
    Ok(board(n, squares(queens, n, 0)?, squares(blocked, n, 0)?))
}

/// The `letting` statements of one board.
#[derive(Default)]
struct Lettings<'a> {
    n: Option<Node<'a>>,
    placed: Option<Node<'a>>,
    blocked: Option<Node<'a>>,
}

/// Reads one `.param` file, or several that were joined.
pub fn read_param(
    text: &str,
    total: &mut Total,
    context: &mut Context,
) -> Result<Vec<Puzzle>, ParseError> {
    let says_from_zero = text.contains(FROM_ZERO);
    let mut cursor = Cursor::new(text);
    let (mut boards, mut lettings) = (Vec::new(), Lettings::default());
    while let Some(name) = next_letting(&mut cursor)? {
        let value = Node::read(&mut cursor)?;
        if name.is("n") && lettings.n.is_some() {
            if boards.len() + 1 == MAX_CASES {
                return Err(ParseError::too_many_cases(name.at, "more"));
            }
            boards.push(std::mem::take(&mut lettings).board(says_from_zero, total, context)?);
        }
        let slot = match name {
            _ if name.is("n") => &mut lettings.n,
            _ if name.is_any(PLACED) => &mut lettings.placed,
            _ if name.is_any(BLOCKED) => &mut lettings.blocked,
            _ => return Err(name.error("n, init or blocks")),
        };
        if slot.replace(value).is_some() {
            return Err(ParseError::new(name.at, format!("one \"letting {}\"", name.text), "two"));
        }
    }
    boards.push(lettings.board(says_from_zero, total, context)?);
    Ok(boards)
}

/// Steps to the value of the next statement, and returns its name.
fn next_letting<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Word<'a>>, ParseError> {
    cursor.skip_white_space();
    while cursor.eat_any(&["$", "language "]) {
        let line = cursor.take_line();
        if let Some(letting) = line.text.find("letting ").filter(|_| cursor.is_at_end()) {
            // The line break that ended the remark was lost.
            cursor.at = line.at + letting;
        }
        cursor.skip_white_space();
    }
    if cursor.is_at_end() {
        return Ok(None);
    }
    if !cursor.eat("letting") {
        return Err(cursor.error("\"letting\""));
    }
    cursor.skip_white_space();
    let name = cursor.take_name();
    cursor.skip_white_space();
    if cursor.eat_any(&["=", "be"]) { Ok(Some(name)) } else { Err(cursor.error("= or \"be\"")) }
}

impl Lettings<'_> {
    fn board(
        self,
        says_from_zero: bool,
        total: &mut Total,
        context: &mut Context,
    ) -> Result<Puzzle, ParseError> {
        let n =
            size(&self.n.ok_or_else(|| ParseError::new(0, "\"letting n = …\"", "none"))?, total)?;
        let blocked = squares(self.blocked.as_ref(), n, 1)?;
        let Some(placed) = &self.placed else { return Ok(board(n, Vec::new(), blocked)) };
        // The generator of CSPLib's problem 79 counts from 0, unlike the files of problem 80.
        let queens = match (squares(Some(placed), n, 0), squares(Some(placed), n, 1)) {
            (from_zero, _) if says_from_zero => from_zero?,
            (Ok(from_zero), Err(_)) => {
                context.note(placed.at, "these queens include a 0, so they are counted from 0");
                from_zero
            }
            (Ok(_), Ok(from_one)) if !from_one.is_empty() => {
                let advice = format!("add the line \"{FROM_ZERO}\" if they are not");
                context.note(placed.at, format!("read these queens as counted from 1; {advice}"));
                from_one
            }
            (_, from_one) => from_one?,
        };
        Ok(board(n, queens, blocked))
    }
}

fn board(n: u32, queens: Vec<Square>, blocked: Vec<Square>) -> Puzzle {
    Puzzle::new(n, queens, blocked).expect("the size and the squares were checked")
}

fn size(node: &Node, total: &mut Total) -> Result<u32, ParseError> {
    total.add(node.word().ok_or_else(|| node.error("a board size"))?)
}

/// `[row, column]` pairs whose first row and column are numbered `first`.
fn squares(node: Option<&Node>, n: u32, first: u32) -> Result<Vec<Square>, ParseError> {
    let Some(node) = node else { return Ok(Vec::new()) };
    let line = |node: &Node, noun| {
        let value = node.word().and_then(|word| u32::try_from(word.whole()?).ok());
        let line = value.and_then(|value| value.checked_sub(first)).filter(|&line| line < n);
        line.ok_or_else(|| node.error(format!("a {noun} from {first} to {}", n - 1 + first)))
    };
    let square = |pair: &Node| match pair.list("a [row, column] pair")? {
        [row, column] => Ok(Square { row: line(row, "row")?, column: line(column, "column")? }),
        _ => Err(pair.error("a [row, column] pair")),
    };
    node.list("an array of [row, column] pairs")?.iter().map(square).collect()
}
