//! Conclusion the smallest input on which a program still fails in the same way.

use super::pattern::describe_sizes;
use super::trial::{Judge, TestStatus, Trial};
use crate::error::Error;
use crate::puzzle::Sizes;
use crate::text::counted;

/// Shrinking stops once the program has run for this long in all.
const BUDGET_SECONDS: f64 = 60.0;
/// A failure that needs many cases cannot be shrunk much, however long one tries.
const MOST_REMOVALS: usize = 200;
/// Looking for a pattern ends after this long, once it has this many sizes to show.
const PATTERN_SECONDS: f64 = 10.0;
const PATTERN_SIZES: usize = 6;
/// It also ends when the program had to be stopped this often.
const PATTERN_STOPS: usize = 3;
/// Pairs are tried among this many of the smallest sizes.
const PAIRED_SIZES: usize = 6;

/// The smallest failing trial that was found, and sentences on what makes it fail.
pub(super) fn shrink(judge: &mut Judge, failed: Trial) -> Result<(Trial, Vec<String>), Error> {
    let sizes = judge.judging.sizes.as_ref();
    let mut shrinker = Shrinker { judge, best: failed, spent: 0.0, removals: 0 };
    let is_slow = shrinker.best.status == TestStatus::TimeLimit;
    if is_slow {
        shrinker.halve()?;
    } else {
        shrinker.cut_after_failing_case()?;
        shrinker.remove_cases()?;
    }
    let mut sentences = Vec::new();
    match (sizes, shrinker.count()) {
        (Some(sizes), 1) => sentences.extend(shrinker.scan_sizes(sizes)?),
        (Some(sizes), 2) if !is_slow => shrinker.try_small_pairs(sizes)?,
        _ => {}
    }
    // One more try shows whether the failure repeats, where there is time for it.
    let skips_retry = is_slow || shrinker.is_out_of_time();
    if skips_retry || shrinker.keep(shrinker.best.cases.clone())? {
        sentences.extend(shrinker.why_several());
    } else {
        sentences = vec!["It does not fail every time: it passed this input once.".to_owned()];
    }
    Ok((shrinker.best, sentences))
}

struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    best: Trial,
    /// The seconds that the program has run for.
    spent: f64,
    removals: usize,
}

impl Shrinker<'_, '_> {
    fn count(&self) -> usize {
        self.best.cases.len()
    }

    fn is_out_of_time(&self) -> bool {
        self.spent > BUDGET_SECONDS
    }

    /// The trial on `cases`, if it fails as the best one does.
    fn failure_on(&mut self, cases: Vec<String>) -> Result<Option<Trial>, Error> {
        if self.is_out_of_time() {
            return Ok(None);
        }
        let trial = self.judge.try_on(cases)?;
        self.spent += trial.execution.seconds;
        Ok(trial.status.is_like(self.best.status).then_some(trial))
    }

    /// Goes on with `cases` if they fail, and says whether they do.
    fn keep(&mut self, cases: Vec<String>) -> Result<bool, Error> {
        let Some(trial) = self.failure_on(cases)? else { return Ok(false) };
        self.best = trial;
        Ok(true)
    }

    fn keep_range(&mut self, start: usize, end: usize) -> Result<bool, Error> {
        Ok(end - start < self.count() && self.keep(self.best.cases[start..end].to_vec())?)
    }

    /// Each failure costs the whole time limit, so only halves are tried.
    fn halve(&mut self) -> Result<(), Error> {
        while let count @ 2.. = self.count() {
            if !self.keep_range(0, count / 2)? && !self.keep_range(count / 2, count)? {
                break;
            }
        }
        Ok(())
    }

    /// Finds the first case that fails, and tries it alone, then after the case before it, then
    /// after all the cases before it.
    fn cut_after_failing_case(&mut self) -> Result<(), Error> {
        if self.best.failing_case.is_none() {
            let mut passing = 0;
            while passing + 1 < self.count() {
                let middle = passing.midpoint(self.count());
                if !self.keep_range(0, middle)? {
                    passing = middle;
                }
            }
        }
        let end = self.best.failing_case.map_or(self.count(), |index| index + 1);
        if self.keep_range(end - 1, end)? || end > 2 && self.keep_range(end - 2, end)? {
            return Ok(());
        }
        if end > 1 {
            self.keep_range(0, end)?;
        }
        Ok(())
    }

    /// Leaves out ever shorter stretches of cases, down to single ones.
    fn remove_cases(&mut self) -> Result<(), Error> {
        let mut length = self.count();
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < self.count() && length < self.count() && self.removals < MOST_REMOVALS {
                let mut rest = self.best.cases.clone();
                rest.drain(start..(start + length).min(rest.len()));
                self.removals += 1;
                if !self.keep(rest)? {
                    start += length;
                }
            }
        }
        Ok(())
    }

    /// Tries each size alone, keeps the smallest that fails, and says which others do.
    fn scan_sizes(&mut self, sizes: &Sizes) -> Result<Option<String>, Error> {
        let mut failing = Vec::new();
        let mut last = 0;
        let mut stops = 0;
        let mut started = 0.0;
        for size in sizes.range.clone() {
            let has_enough =
                failing.len() >= PATTERN_SIZES && self.spent - started > PATTERN_SECONDS;
            if has_enough || stops == PATTERN_STOPS || self.is_out_of_time() {
                break;
            }
            last = size;
            let Some(trial) = self.failure_on(vec![(sizes.case)(size)])? else { continue };
            stops += usize::from(trial.execution.ending.was_stopped());
            if failing.is_empty() {
                self.best = trial;
                started = self.spent;
            }
            failing.push(size);
        }
        let untried = if last < *sizes.range.end() { " Larger ones were not tried." } else { "" };
        let sentence = || format!("It fails for {}.{untried}", describe_sizes(&failing, last));
        Ok((!failing.is_empty()).then(sentence))
    }

    fn try_small_pairs(&mut self, sizes: &Sizes) -> Result<(), Error> {
        let small: Vec<String> = sizes.range.clone().take(PAIRED_SIZES).map(sizes.case).collect();
        for (index, larger) in small.iter().enumerate() {
            for smaller in &small[..=index] {
                if self.keep(vec![smaller.clone(), larger.clone()])?
                    || self.keep(vec![larger.clone(), smaller.clone()])?
                {
                    // One of the two may fail by itself.
                    return self.remove_cases();
                }
            }
        }
        Ok(())
    }

    /// Why more than one case is left.
    fn why_several(&self) -> Option<String> {
        let Trial { batch, failing_case, status, .. } = &self.best;
        let name = |index| batch.title(index).unwrap_or_else(|| batch.name(index));
        let cases = counted(self.count(), "case");
        Some(match self.count() {
            1 => return None,
            _ if self.is_out_of_time() || self.removals == MOST_REMOVALS => {
                format!("Shrinking was stopped at {cases}; fewer may fail too.")
            }
            _ if *status == TestStatus::TimeLimit => {
                format!("Each half of these {cases} is answered in time, but not both together.")
            }
            2 if *failing_case == Some(0) => format!(
                "It fails only when another case follows: {} passes alone, but not before {}.",
                name(0),
                name(1)
            ),
            2 => format!(
                "It fails only after another case: {} passes alone, but not after {}. \
                 Look for something that is not reset between cases.",
                name(1),
                name(0)
            ),
            _ => format!("It takes {cases} to fail. Look for something that fills up."),
        })
    }
}
