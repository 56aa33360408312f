//! The cases of one input.

use super::recognise::recognise;
use super::{Options, ReadError};
use crate::error::{locate, locate_notes};
use crate::registry::{AnyPuzzle, Kind};
use crate::text::{Context, ParseError, Side, Source};
use crate::{queens, sumdoku, sumgrid};

#[derive(Clone, Debug, PartialEq)]
pub enum Cases {
    Sumdoku(sumdoku::format::Sets),
    Sumgrid(Vec<sumgrid::format::Case>),
    Queens(Vec<queens::Puzzle>),
}

/// At least one case, all of one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub cases: Cases,
    /// What was assumed or skipped in reading, each with its line. The user must see them.
    pub notes: Vec<String>,
}

impl Batch {
    /// Reads `text` as `options.puzzle` and `options.go_on` say. Bytes go through
    /// [`decode`](super::decode) first.
    pub fn read(text: &str, options: &Options) -> Result<Self, ReadError> {
        let mut context = Context { go_on: options.go_on, ..Context::default() };
        let source = Source::new(text, Side::Input, &mut context);
        let cases = source.data().and_then(|data| read_cases(data, options.puzzle, &mut context));
        let cases = cases.map_err(|error| locate(&source, error))?;
        Ok(Self { cases, notes: locate_notes(&source, context) })
    }

    pub fn kind(&self) -> Kind {
        match self.cases {
            Cases::Sumdoku(_) => Kind::Sumdoku,
            Cases::Sumgrid(_) => Kind::Sumgrid,
            Cases::Queens(_) => Kind::Queens,
        }
    }

    pub fn count(&self) -> usize {
        match &self.cases {
            Cases::Sumdoku(sets) => sets.count(),
            Cases::Sumgrid(cases) => cases.len(),
            Cases::Queens(boards) => boards.len(),
        }
    }

    pub fn puzzle(&self, index: usize) -> AnyPuzzle {
        match &self.cases {
            Cases::Sumdoku(sets) => AnyPuzzle::Sumdoku((&sets.puzzle(index)).into()),
            Cases::Sumgrid(cases) => AnyPuzzle::Sumgrid((&cases[index].puzzle).into()),
            Cases::Queens(boards) => AnyPuzzle::Queens((&boards[index]).into()),
        }
    }

    /// What the input calls a case, besides its place: "set 7", its name, or "N = 8".
    pub fn title(&self, index: usize) -> Option<String> {
        match &self.cases {
            Cases::Sumdoku(sets) => sets.label(index).map(|label| format!("set {label}")),
            Cases::Sumgrid(cases) => cases[index].name.clone(),
            Cases::Queens(boards) => Some(format!("N = {}", boards[index].n())),
        }
    }

    /// Names a case in a message: "case 3", or "case 3 (N = 8)" where that says more.
    pub fn name(&self, index: usize) -> String {
        let place = index + 1;
        match self.title(index).filter(|title| *title != format!("set {place}")) {
            Some(name) if self.kind() == Kind::Sumgrid => {
                format!("case {place} ({})", crate::text::quoted(&name))
            }
            Some(title) => format!("case {place} ({title})"),
            None => format!("case {place}"),
        }
    }
}

fn read_cases(text: &str, kind: Option<Kind>, context: &mut Context) -> Result<Cases, ParseError> {
    Ok(match kind.map_or_else(|| recognise(text), Ok)? {
        Kind::Sumdoku => Cases::Sumdoku(sumdoku::format::read_sets(text, context)?),
        Kind::Sumgrid => Cases::Sumgrid(sumgrid::format::read_cases(text, context)?),
        Kind::Queens => Cases::Queens(queens::format::read_boards(text, context)?),
    })
}
