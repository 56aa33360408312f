//! Reads a table's fields as cells, one line at a time, with decimal points or decimal commas.

use super::fields::{
    Fields, Lines, Split, is_grouped, is_grouped_by_spaces, is_word, looks_numeric,
};
use super::number::Number;
use crate::text::{Context, ParseError, Word, quoted};

/// No grid lies further to the right, so the cells beyond matter only as numbers of the list.
const MAX_COLUMNS: usize = 256;
/// More numbers than the largest grid has, with its rows and columns numbered.
pub const GRID_ROOM: usize = 1000;
/// How many fields are searched for a number that shows the decimal mark.
const MARK_SEARCH: usize = 5_000;

#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    Empty,
    Number(Number),
    Label(Word<'a>),
}

impl Cell<'_> {
    /// Its number within a grid, where an empty cell is 0.
    pub fn number(self) -> Result<Number, ParseError> {
        match self {
            Self::Empty => Ok(Number::exact(0.0)),
            Self::Number(number) => Ok(number),
            Self::Label(word) => Err(word.error("a number")),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Line<'a> {
    pub at: usize,
    /// None at all on a blank line.
    pub cells: Vec<Cell<'a>>,
    pub numbers: Vec<Number>,
    /// From its first word to its last.
    pub label: Option<Word<'a>>,
    /// The first dash or dot that stands for an empty cell.
    placeholder: Option<Word<'a>>,
}

impl Line<'_> {
    /// The columns that hold numbers.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| matches!(self.cells[column], Cell::Number(_)))
    }

    /// Refuses text that is neither a title, nor one label before the numbers.
    #[cold]
    fn check_words(&mut self, is_spaced: bool) -> Result<(), ParseError> {
        let words = self.cells.iter().filter_map(|cell| match cell {
            Cell::Label(word) => Some(*word),
            _ => None,
        });
        let is_label = |&word: &Word| is_word(word) || word.text.ends_with(':') || word.is("=");
        let stray = if self.has_numbers() {
            // Among spaces, one label may be several words.
            let second = words.clone().nth(1).filter(|_| !is_spaced);
            words.clone().find(|word| !is_label(word)).or(second)
        } else if words.clone().any(is_word) {
            None
        } else {
            words.clone().next()
        };
        if let Some(word) = stray {
            return Err(word.real().err().unwrap_or_else(|| word.error("a number")));
        } else if !self.has_numbers() {
            self.placeholder = None;
        } else if is_spaced {
            self.cells.retain(|cell| !matches!(cell, Cell::Label(_)));
        }
        Ok(())
    }

    /// Only a grid has empty cells. Elsewhere a dash may be a minus sign, or a zero in accounts.
    #[inline]
    pub fn require_no_placeholder(&self) -> Result<(), ParseError> {
        match self.placeholder {
            Some(dash) if dash.is("-") => Err(dash.error("a number right after the minus sign")),
            Some(dot) => Err(dot.error("a number")),
            None => Ok(()),
        }
    }

    pub fn has_numbers(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn word_count(&self) -> usize {
        self.cells.iter().filter(|cell| matches!(cell, Cell::Label(_))).count()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }
}

pub struct Sheet<'a> {
    lines: Lines<'a>,
    /// How many more numbers the caller can use. Reading ends after one more than that.
    room: Option<usize>,
    /// The decimal mark, and the number that showed it.
    mark: Option<(u8, Word<'a>)>,
    /// Whether the point in 1.500 is the decimal mark, if no other number shows what it is.
    has_decimal_points: bool,
    /// Whether a number was grouped in thousands.
    has_grouped: bool,
    /// A buffer for a number without its grouping, and with a decimal point.
    plain: String,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, room: usize) -> Self {
        let lines = Lines::new(text);
        Self {
            lines,
            room: Some(room),
            mark: None,
            has_decimal_points: !lines.may_group_with_points(),
            has_grouped: false,
            plain: String::new(),
        }
    }

    /// Reads 1.500 as a decimal. That is safe in an answer, whose numbers must be the puzzle's.
    pub fn with_decimal_points(self) -> Self {
        Self { has_decimal_points: true, ..self }
    }

    /// Whether the text has more numbers than there was room for.
    pub fn is_overfull(&self) -> bool {
        self.room.is_none()
    }

    /// Reads the next line into `line`, and says whether there was one.
    pub fn read(&mut self, line: &mut Line<'a>, context: &mut Context) -> Result<bool, ParseError> {
        let from_here = self.lines;
        let Some((text, split)) = self.room.and_then(|_| self.lines.next()) else {
            return Ok(false);
        };
        line.at = text.at;
        line.label = None;
        line.placeholder = None;
        line.cells.clear();
        line.numbers.clear();
        let Split::Fields(fields) = split else {
            let title = Word { text: text.text.trim_ascii(), ..text };
            context.note(title.at, format!("skipped the line {}", quoted(title.text)));
            line.label = Some(title);
            line.cells.push(Cell::Label(title));
            return Ok(true);
        };
        for field in fields {
            let cell = self.cell(field, &fields, from_here, context)?;
            match cell {
                Cell::Empty if field.text.is_empty() => {}
                Cell::Empty => _ = line.placeholder.get_or_insert(field),
                Cell::Number(number) => {
                    line.numbers.push(number);
                    self.room = self.room.and_then(|room| room.checked_sub(1));
                    if self.is_overfull() {
                        break;
                    }
                }
                // A label may head a row, but not stand among its numbers.
                Cell::Label(word) if line.has_numbers() => return Err(word.error("a number")),
                Cell::Label(word) => {
                    let at = line.label.map_or(word.at, |label| label.at);
                    let span = at - text.at..word.span().end - text.at;
                    line.label = Some(Word { at, text: &text.text[span] });
                }
            }
            if line.cells.len() < MAX_COLUMNS {
                line.cells.push(cell);
            }
        }
        if line.label.is_some() {
            line.check_words(fields.is_spaced())?;
        }
        Ok(true)
    }

    #[inline]
    fn cell(
        &mut self,
        field: Word<'a>,
        row: &Fields,
        lines: Lines<'a>,
        context: &mut Context,
    ) -> Result<Cell<'a>, ParseError> {
        if matches!(field.text, "" | "." | "-" | "_") {
            return Ok(Cell::Empty);
        } else if !looks_numeric(field.text) || field.text.ends_with(':') {
            return Ok(Cell::Label(field));
        }
        let has_points = matches!(self.mark, Some((b'.', _)));
        let is_plain = |byte| byte != b',' && byte != b' ' && (byte != b'.' || has_points);
        if field.text.bytes().all(is_plain) {
            return Number::parse(field).map(Cell::Number);
        }
        let may_group =
            || is_grouped_by_spaces(field.text) && (self.has_grouped || row.has_cells_apart());
        if field.text.contains(' ') && !may_group() {
            return Err(field.error("one number without spaces, or a divider between several"));
        }
        self.marked_number(field, lines, context).map(Cell::Number)
    }

    /// Reads a number whose points, commas or spaces may be a decimal mark or may group thousands.
    #[inline]
    fn marked_number(
        &mut self,
        field: Word<'a>,
        lines: Lines<'a>,
        context: &mut Context,
    ) -> Result<Number, ParseError> {
        let (mark, example) = match self.mark {
            Some(found) => found,
            None => self.find_mark(field, lines)?,
        };
        let grouping = other_mark(mark);
        self.plain.clear();
        for character in field.text.chars().filter(|&c| c != ' ' && c != char::from(grouping)) {
            self.plain.push(if character == ',' { '.' } else { character });
        }
        if self.plain.len() < field.text.len() {
            if shows_mark(field.text, grouping) {
                let expected =
                    format!("a number with the decimal mark of {}", example.text.escape_debug());
                return Err(field.error(format!("{expected:.60}")));
            } else if !self.has_grouped {
                self.has_grouped = true;
                context
                    .note(field.at, format!("read {} as grouped in thousands", quoted(field.text)));
            }
        }
        let number = Number::parse(Word { text: &self.plain, ..field });
        number.map_err(|error| field.error(error.expected))
    }

    /// Finds the decimal mark from the first number in which it cannot be grouping thousands.
    #[cold]
    fn find_mark(
        &mut self,
        first: Word<'a>,
        lines: Lines<'a>,
    ) -> Result<(u8, Word<'a>), ParseError> {
        let fields = lines.filter_map(|(_, split)| match split {
            Split::Fields(fields) => Some(fields),
            Split::Title => None,
        });
        let numbers =
            fields.flatten().filter(|field| field.at >= first.at && looks_numeric(field.text));
        let numbers = numbers.take(MARK_SEARCH);
        let holding = |mark: char| numbers.clone().find(|field| field.text.contains(mark));
        let example = numbers.clone().find_map(|field| {
            b".,".iter().find(|&&mark| shows_mark(field.text, mark)).map(|&mark| (mark, field))
        });
        if example.is_none() {
            if let Some(comma) = holding(',') {
                let expected = "a number that cannot be read two ways: use a decimal point, and no \
                                comma for thousands";
                return Err(comma.error(expected));
            }
            if let Some(point) = holding('.').filter(|_| !self.has_decimal_points) {
                let expected = "a number that cannot be read two ways: write no point for \
                                thousands, and two or four decimals";
                return Err(point.error(expected));
            }
        }
        Ok(*self.mark.insert(example.unwrap_or((b'.', first))))
    }
}

fn other_mark(mark: u8) -> u8 {
    if mark == b'.' { b',' } else { b'.' }
}

/// Whether `text` has `mark` where it cannot be grouping thousands, as it can in "12.345.678,9".
fn shows_mark(text: &str, mark: u8) -> bool {
    let other = char::from(other_mark(mark));
    let mark = char::from(mark);
    let digits = text.trim_start_matches(['-', '+']);
    let could_group = !digits.starts_with('0') && is_grouped(digits, mark, &[other]);
    text.contains(mark) && !could_group
}
