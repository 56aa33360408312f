//! Hints that teach: where to look, why, and then the move.

use super::mistake;
use crate::search::Search;
use crate::sumdoku::logic::chain::{Survey, effort};
use crate::sumdoku::logic::reason::explain;
use crate::sumdoku::logic::wording::box_list;
use crate::sumdoku::logic::{Board, Cells, Deduction, Digits, Effect, Pattern, Reason};
use crate::sumdoku::logic::{cell_list, digit_list};
use crate::sumdoku::solver::engine::TrueCandidates;
use crate::sumdoku::{CELL_COUNT, Grid, Puzzle, SHAPE};

/// A longer argument is split over several hints, which pass their results on as pencil marks.
const LONGEST_HINT: usize = 7;
/// A hint that places a digit pencils what else it found only in cells with this few candidates.
const FEW_CANDIDATES: usize = 3;

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub puzzle: Puzzle,
    /// The player's digits. One in a given cell is ignored.
    pub entered: Grid,
    /// The candidates that the player has pencilled in; an empty set says nothing.
    pub marks: [Digits; CELL_COUNT],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintKind {
    /// Something that the player wrote is in no solution.
    Mistake,
    Deduction,
    /// Several solutions remain, and they agree on no empty cell.
    Choice,
    /// A digit that the solver can prove but no short argument does.
    Reveal,
    Solved,
    Unsolvable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub kind: HintKind,
    pub title: &'static str,
    /// Where to look, in words that give little away.
    pub look: String,
    pub region: Cells,
    pub reasons: Vec<Reason>,
    /// The move, as a command: "Put 5 in R1C1".
    pub action: String,
    /// The digits to write, where 0 erases.
    pub digits: Vec<(usize, u8)>,
    /// The pencil marks to replace.
    pub marks: Vec<(usize, Digits)>,
}

impl Position {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, entered: [0; CELL_COUNT], marks: [Digits::NONE; CELL_COUNT] }
    }

    /// The puzzle with the player's digits as givens.
    pub fn filled(&self) -> Puzzle {
        let digit = |cell| match self.puzzle.digits[cell] {
            0 => self.entered[cell],
            given => given,
        };
        Puzzle { digits: std::array::from_fn(digit), ..self.puzzle }
    }

    pub fn apply(&mut self, hint: &Hint) {
        hint.digits.iter().for_each(|&(cell, digit)| self.entered[cell] = digit);
        hint.marks.iter().for_each(|&(cell, digits)| self.marks[cell] = digits);
    }

    /// The next thing to learn. Applying hints again and again solves any puzzle that can be solved.
    pub fn hint(&self) -> Hint {
        let filled = self.filled();
        let truth = true_candidates(&filled);
        if truth[0].is_empty() {
            return mistake::in_digits(self);
        }
        let mut board = Board::new(&filled);
        if let Some(hint) = mistake::in_marks(self, &board, &truth) {
            return hint;
        }
        // Marks that favour one solution over another are the player's choice, not a premise.
        for cell in board.open().iter().filter(|&cell| !self.marks[cell].is_empty()) {
            let digits = Digits::ALL - self.marks[cell] - truth[cell];
            board.apply(Effect::Remove { cells: Cells::only(cell), digits });
        }
        let fewest = |&cell: &usize| (truth[cell].len(), board.candidates(cell).len());
        let Some(cell) = board.open().iter().min_by_key(fewest) else {
            return Hint::new(HintKind::Solved, "Solved", "The puzzle is solved.".into());
        };
        if truth[cell].len() > 1 {
            return self.choice(cell, truth[cell]);
        }
        let survey = Survey::new(&board);
        match survey.to_digit().or_else(|| survey.to_dead_end()) {
            Some(chain) => self.lesson(&board, &chain),
            None => reveal(cell, truth[cell]),
        }
    }

    fn lesson(&self, start: &Board, chain: &[Pattern]) -> Hint {
        let supposition = |(at, pattern): (usize, &Pattern)| match *pattern {
            Pattern::Suppose { cell, digit } => Some((at, cell, digit)),
            _ => None,
        };
        let trial = chain.iter().enumerate().find_map(supposition);
        let groundwork = trial.map_or(chain.len() - 1, |(at, ..)| at);
        let shown = match trial {
            _ if chain.len() <= LONGEST_HINT || groundwork == 0 => chain.len(),
            Some(_) => groundwork.min(LONGEST_HINT),
            // Even parts, so that the last is not a lone step.
            None => chain.len().div_ceil(chain.len().div_ceil(LONGEST_HINT)),
        };
        let (mut reasons, deductions) = explain(start, &chain[..shown]);
        // A sum that names the digit needs no second sentence to say so.
        if let [.., Pattern::Sum { cell, link }, Pattern::LastDigit { .. }] = chain[..shown]
            && trial.is_none()
            && start.candidates(cell).partners(start.glyph(link.edge)).len() == 1
        {
            reasons.pop();
        }
        let mut board = start.clone();
        for deduction in deductions.iter().take(groundwork) {
            board.apply(deduction.effect);
        }
        let mut hint = match (trial, deductions.last()) {
            (Some((_, cell, digit)), _) if shown == chain.len() => {
                board.apply(Effect::Remove {
                    cells: Cells::only(cell),
                    digits: Digits::only(digit),
                });
                trial_hint(cell, digit)
            }
            (_, Some(&Deduction { pattern, effect: Effect::Place { cell, digit } })) => {
                placing_hint(pattern, cell, digit)
            }
            _ => narrowing_hint(&reasons),
        };
        if trial.is_none_or(|_| shown < chain.len()) {
            hint.title = title_of(&deductions);
        }
        for cell in start.open().iter() {
            let (left, marked) = (board.candidates(cell), self.marks[cell]);
            let is_placed = hint.digits.iter().any(|&(placed, _)| placed == cell);
            let is_wanted = hint.digits.is_empty() || left.len() <= FEW_CANDIDATES;
            if left != start.candidates(cell) && !is_placed && (is_wanted || !marked.is_empty()) {
                hint.marks.push((cell, if marked.is_empty() { left } else { left & marked }));
            }
        }
        Hint { reasons, ..hint }
    }

    fn choice(&self, cell: usize, options: Digits) -> Hint {
        let digit = (options & self.marks[cell]).lowest().or(options.lowest()).unwrap_or(0);
        let name = SHAPE.cell_name(cell);
        let look = format!(
            "From here there are several solutions, and logic cannot choose between them. Any of \
             them wins. Look at {name}."
        );
        let why = format!(
            "{name} can be {}: each leads to a solution, so take your pick.",
            digit_list(options, "or")
        );
        Hint::new(HintKind::Choice, "Your choice", look)
            .about(cell, why, options)
            .placing(cell, digit)
    }
}

impl Hint {
    pub(super) fn new(kind: HintKind, title: &'static str, look: String) -> Self {
        let (reasons, digits, marks) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            kind,
            title,
            look,
            region: Cells::NONE,
            reasons,
            action: String::new(),
            digits,
            marks,
        }
    }

    fn about(self, cell: usize, sentence: String, digits: Digits) -> Self {
        let region = Cells::only(cell);
        let reason =
            Reason { candidates: vec![(cell, digits, digits)], ..Reason::new(sentence, region) };
        Self { region, reasons: vec![reason], ..self }
    }

    fn placing(self, cell: usize, digit: u8) -> Self {
        let action = format!("Put {digit} in {}", SHAPE.cell_name(cell));
        Self { action, digits: vec![(cell, digit)], ..self }
    }
}

/// The digits that some solution has in each cell.
pub(super) fn true_candidates(puzzle: &Puzzle) -> [Digits; CELL_COUNT] {
    let mut search = TrueCandidates::new(puzzle);
    search.finish();
    search.masks().map(Digits)
}

/// The name of the hardest technique in a chain.
fn title_of(deductions: &[Deduction]) -> &'static str {
    let hardest = deductions.iter().rev().max_by_key(|step| effort(&step.pattern));
    hardest.map_or("", Deduction::title)
}

fn placing_hint(pattern: Pattern, cell: usize, digit: u8) -> Hint {
    let (look, region) = match pattern {
        Pattern::LastPlace { unit, .. } => {
            (format!("Where can {digit} go in {unit}?"), Cells::of(unit))
        }
        _ => (format!("Which digits can {} still be?", SHAPE.cell_name(cell)), Cells::only(cell)),
    };
    Hint { region, ..Hint::new(HintKind::Deduction, "", look) }.placing(cell, digit)
}

fn narrowing_hint(reasons: &[Reason]) -> Hint {
    let region = reasons.iter().fold(Cells::NONE, |all, reason| all | reason.spotlight.targets);
    let place = if region.len() <= 3 { cell_list(region, "and") } else { box_list(region) };
    let look = format!("No digit comes at once. First narrow down the candidates in {place}.");
    Hint {
        region,
        action: "Pencil in what is left".into(),
        ..Hint::new(HintKind::Deduction, "", look)
    }
}

fn trial_hint(cell: usize, digit: u8) -> Hint {
    let name = SHAPE.cell_name(cell);
    let look = format!("Suppose that {name} were {digit}, and follow what that forces.");
    let action = format!("Rule out {digit} in {name}");
    Hint { region: Cells::only(cell), action, ..Hint::new(HintKind::Deduction, "Trial", look) }
}

fn reveal(cell: usize, digit: Digits) -> Hint {
    let name = SHAPE.cell_name(cell);
    let look =
        format!("No short argument gives a digit here. Try the candidates of {name} in turn.");
    let why = format!(
        "A full search shows that only {} in {name} leads to a solution.",
        digit_list(digit, "or")
    );
    let hint = Hint::new(HintKind::Reveal, "Search", look).about(cell, why, digit);
    hint.placing(cell, digit.lowest().unwrap_or(0))
}
