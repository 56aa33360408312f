//! Plays a log of steps as a search.

use super::log::{Log, Step};
use super::rules::{Change, Position, Rules};
use crate::search::{Axis, Narrated, Observer, Search, SearchResult, StepKind};
use crate::text::counted;
use std::iter::repeat_n;
use std::rc::Rc;

/// A step that changes more places than this is summed up.
const MOST_DESCRIBED: usize = 2;

/// An event is the index of a step in the log.
#[derive(Clone)]
pub struct ProgramSearch {
    rules: Rc<dyn Rules>,
    log: Rc<Log>,
    steps: usize,
    work: u64,
    position: Vec<Option<f64>>,
    /// Those of the latest step.
    changes: Vec<Change>,
    best: Option<Vec<Option<f64>>>,
}

impl ProgramSearch {
    pub(super) fn new(rules: Rc<dyn Rules>, log: Rc<Log>) -> Self {
        let position = rules.start();
        Self { rules, log, steps: 0, work: 0, position, changes: Vec::new(), best: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    fn step(&mut self) {
        let Step { facts, writes, .. } = self.log.step(self.steps);
        self.changes.clear();
        for &(place, code) in writes {
            let place = usize::from(place);
            let to = self.log.values[usize::from(code)];
            let from = std::mem::replace(&mut self.position[place], to);
            self.changes.push(Change { place, from, to });
        }
        if facts.is_best {
            self.best.get_or_insert_default().clone_from(&self.position);
        }
        self.steps += 1;
        self.work += 1 + writes.len() as u64;
    }

    fn is_answer(&self, position: &Position) -> bool {
        position.iter().all(Option::is_some) && self.rules.fault(position).is_none()
    }

    fn is_solved(&self) -> bool {
        !self.rules.is_scored() && self.is_answer(&self.position)
    }

    fn describe_changes(&self) -> String {
        if self.changes.is_empty() {
            return "Nothing on the board changes.".to_owned();
        }
        if self.changes.len() <= MOST_DESCRIBED {
            let sentences = self.changes.iter().map(|&change| self.rules.describe(change));
            return sentences.collect::<Vec<_>>().join(" ");
        }
        let filled = self.changes.iter().filter(|change| change.from.is_none()).count();
        let emptied = self.changes.iter().filter(|change| change.to.is_none()).count();
        let changed = self.changes.len() - filled - emptied;
        let parts = [(emptied, "empties"), (changed, "changes"), (filled, "fills")].into_iter();
        let parts: Vec<String> = parts
            .filter(|&(count, _)| count > 0)
            .map(|(count, verb)| format!("{verb} {}", counted(count, self.rules.place_noun())))
            .collect();
        format!("The program {}.", parts.join(" and "))
    }
}

impl Search for ProgramSearch {
    type Event = usize;

    fn advance<O: Observer<usize>>(&mut self, budget: u64, observer: &mut O) {
        let limit = self.work.saturating_add(budget);
        while !self.is_finished() && self.work < limit {
            self.step();
            if observer.wants_pause_after(|| self.steps - 1) {
                return;
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.steps == self.log.steps()
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl Narrated for ProgramSearch {
    const IS_DEPTH_PROGRESS: bool = false;

    fn describe(&self, event: Option<&usize>) -> String {
        let Some(&index) = event else {
            return "Each step is a position that your program showed.".to_owned();
        };
        let remark = self.log.step(index).remark;
        let sentence = if remark.is_empty() { self.describe_changes() } else { remark.to_owned() };
        match self.rules.fault(&self.position) {
            Some(fault) => {
                let stop = if sentence.ends_with(['.', '!', '?', '…']) { "" } else { "." };
                format!("{sentence}{stop} Broken rule: {fault}.")
            }
            None if remark.is_empty() && self.is_solved() => format!("{sentence} Solved."),
            None => sentence,
        }
    }

    fn pseudo_code(&self) -> &'static [&'static str] {
        &[]
    }

    fn line(&self, _: Option<&usize>) -> usize {
        0
    }

    fn source_line(&self, &index: &usize) -> Option<u32> {
        Some(self.log.step(index).facts.source_line).filter(|&line| line > 0)
    }

    fn kind(&self, &index: &usize) -> StepKind {
        let facts = self.log.step(index).facts;
        if self.is_finished() && self.is_solved() {
            StepKind::Solution
        } else if self.log.branches && facts.branching.is_dead_end {
            StepKind::DeadEnd
        } else if self.log.branches && facts.branching.is_guess {
            StepKind::Guess
        } else if self.log.branches && facts.branching.taken_back > 0 {
            StepKind::Backtrack
        } else if facts.is_best {
            StepKind::Improvement
        } else {
            StepKind::Plain
        }
    }

    fn kinds(&self, &index: &usize) -> impl Iterator<Item = StepKind> {
        let facts = self.log.step(index).facts;
        let branching = if self.log.branches { facts.branching } else { Default::default() };
        let counts = [
            (StepKind::DeadEnd, branching.is_dead_end.into()),
            (StepKind::Backtrack, branching.taken_back.into()),
            (StepKind::Guess, branching.is_guess.into()),
            (StepKind::Improvement, facts.is_best.into()),
            (StepKind::Solution, (self.is_finished() && self.is_solved()).into()),
        ];
        counts.into_iter().flat_map(|(kind, count)| repeat_n(kind, count))
    }

    fn placements(&self, _: Option<&usize>) -> u64 {
        self.changes.iter().filter(|change| change.to.is_some()).count() as u64
    }

    fn branches(&self) -> bool {
        self.log.branches
    }

    fn guess_label(&self, &index: &usize) -> String {
        let writes = self.log.step(index).writes.iter();
        let mut filled = writes.filter_map(|&(place, code)| {
            Some((usize::from(place), self.log.values[usize::from(code)]?))
        });
        let first = filled.next().map(|(place, value)| self.rules.label(place, value));
        first.unwrap_or_default() + if filled.next().is_some() { "…" } else { "" }
    }

    fn counters(&self) -> Vec<(&'static str, f64)> {
        self.chart()
    }

    fn chart(&self) -> Vec<(&'static str, f64)> {
        self.rules.chart(&self.position, self.best.as_deref())
    }

    fn axis(&self) -> Axis {
        self.rules.axis()
    }

    fn work_unit(&self) -> &'static str {
        "lines and changes replayed"
    }

    fn result(&self) -> SearchResult {
        match &self.best {
            Some(best) if self.is_answer(best) => self.rules.result(best),
            _ => SearchResult::GaveUp,
        }
    }
}
