//! Boards with queens placed or squares blocked.

use super::QueenTotal;
use crate::queens::{Puzzle, Square};
use crate::text::loose_json::{Node, Record, Records};
use crate::text::{Cursor, MAX_CASES, ParseError, Word, opening};

const PLACED: &[&str] = &["queens", "init"];
const BLOCKED: &[&str] = &["blocked", "blocks"];
/// CSPLib's problem 79 has a second kind of board, which has these in place of `init`.
const DIAGONALS: &[&str] = &["numdiags", "diags"];

pub fn read_json(text: &str, total: &mut QueenTotal) -> Result<Vec<Puzzle>, ParseError> {
    let mut records = Records::new(text);
    let mut boards = Vec::new();
    while let Some(record) = records.read()? {
        boards.push(from_json(&record, total)?);
    }
    Ok(boards)
}

fn from_json(record: &Record<'_>, total: &mut QueenTotal) -> Result<Puzzle, ParseError> {
    let ([n, queens, blocked, _], others) = record.fields([&["n"], PLACED, BLOCKED, &["name"]])?;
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

/// Whether `text` is written in Essence, the language of CSPLib's files. Some leave out "letting".
pub fn is_param(text: &str) -> bool {
    let mut cursor = Cursor::new(opening(text));
    let mut next_name = || {
        let name = next_letting(&mut cursor).ok()??;
        Node::read(&mut cursor).ok().map(|_| name)
    };
    let is_ours = |name: Word| [PLACED, BLOCKED, DIAGONALS].iter().any(|names| name.is_any(names));
    opening(text).contains("letting ")
        || opening(text).contains("letting\t")
        || next_name().is_some_and(|name| name.is("n")) && next_name().is_some_and(is_ours)
}

/// Reads one `.param` file, or several that were joined.
pub fn read_param(text: &str, total: &mut QueenTotal) -> Result<Vec<Puzzle>, ParseError> {
    let mut cursor = Cursor::new(text);
    let mut boards = Vec::new();
    let mut lettings = Lettings::default();
    let mut opens_with_n = None;
    while let Some(name) = next_letting(&mut cursor)? {
        let value = Node::read(&mut cursor)?;
        let opens_with_n = *opens_with_n.get_or_insert(name.is("n"));
        if name.is("n") && lettings.n.is_some() {
            if !opens_with_n {
                let expected = "one board, or several that each start with their n";
                return Err(ParseError::new(name.at, expected, "a second n"));
            }
            if boards.len() + 1 == MAX_CASES {
                return Err(ParseError::too_many_cases(name.at));
            }
            boards.push(std::mem::take(&mut lettings).board(total)?);
        }
        let slot = match name {
            _ if name.is("n") => &mut lettings.n,
            _ if name.is_any(PLACED) => &mut lettings.placed,
            _ if name.is("blocks") => &mut lettings.blocked,
            _ if name.is("blocked") => {
                return Err(name.error("blocks, counted from 1, or JSON's \"blocked\", from 0"));
            }
            _ if name.is_any(DIAGONALS) => {
                let expected =
                    "an N-Queens board with placed queens (init) or blocked squares (blocks)";
                return Err(ParseError::new(
                    name.at,
                    expected,
                    "excluded diagonals, which are not read",
                ));
            }
            _ => return Err(name.error("n, init or blocks")),
        };
        if slot.replace(value).is_some() {
            return Err(ParseError::new(name.at, format!("one \"letting {}\"", name.text), "two"));
        }
    }
    boards.push(lettings.board(total)?);
    Ok(boards)
}

/// Steps to the value of the next statement, and returns its name.
fn next_letting<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Word<'a>>, ParseError> {
    cursor.skip_white_space();
    while cursor.eat_any(&["$", "language "]) {
        let line = cursor.take_line();
        if let Some(letting) = line.text.find("letting ").filter(|_| is_one_line(*cursor)) {
            // The line break that ended the comment was lost.
            cursor.at = line.at + letting;
        }
        cursor.skip_white_space();
    }
    if cursor.is_at_end() {
        return Ok(None);
    }
    cursor.eat("letting");
    cursor.skip_white_space();
    let name = cursor.take_name();
    cursor.skip_white_space();
    if cursor.eat_any(&["=", "be"]) { Ok(Some(name)) } else { Err(cursor.error("= or \"be\"")) }
}

/// Whether the line that ends at `cursor` is the whole text.
fn is_one_line(cursor: Cursor) -> bool {
    cursor.is_at_end() && !cursor.before().trim_ascii_start().contains('\n')
}

impl Lettings<'_> {
    fn board(self, total: &mut QueenTotal) -> Result<Puzzle, ParseError> {
        let n = self.n.ok_or_else(|| ParseError::new(0, "\"letting n = …\"", "none"))?;
        let n = size(n, total)?;
        // CSPLib's problem 79 counts from 0, and its problem 80 from 1.
        Ok(board(n, squares(self.placed, n, 0)?, squares(self.blocked, n, 1)?))
    }
}

fn board(n: u32, queens: Vec<Square>, blocked: Vec<Square>) -> Puzzle {
    Puzzle::new(n, queens, blocked).expect("the size and the squares were checked")
}

fn size(node: Node, total: &mut QueenTotal) -> Result<u32, ParseError> {
    total.add(node.word().ok_or_else(|| node.error("a board size"))?)
}

/// `[row, column]` pairs whose first row and column are numbered `first`.
fn squares(node: Option<Node<'_>>, n: u32, first: u32) -> Result<Vec<Square>, ParseError> {
    let Some(node) = node else { return Ok(Vec::new()) };
    let line = |node: Node, noun| {
        let value = node.word().and_then(|word| u32::try_from(word.whole()?).ok());
        let line = value.and_then(|value| value.checked_sub(first)).filter(|&line| line < n);
        line.ok_or_else(|| node.error(format!("a {noun} from {first} to {}", n - 1 + first)))
    };
    let mut squares = Vec::new();
    node.each_item("an array of [row, column] pairs", |pair| {
        let mut lines = [0; 2];
        pair.each_of(2, "a [row, column] pair", |index, item| {
            lines[index] = line(item, ["row", "column"][index])?;
            Ok(())
        })?;
        squares.push(Square { row: lines[0], column: lines[1] });
        Ok(())
    })?;
    Ok(squares)
}
