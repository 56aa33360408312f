//! Finding the smallest input on which a program still fails in the same way.

use super::events::TestStatus;
use super::judge::Judge;
use super::pattern::describe_sizes;
use super::trial::Trial;
use crate::error::Error;
use crate::puzzle::Sizes;
use crate::text::counted;

/// A failure that needs many cases cannot be shrunk much, however long one tries.
const MOST_REMOVALS: usize = 200;
/// Looking for a pattern ends after this share of the budget, once it has this many sizes to show.
const PATTERN_SHARE: f64 = 1.0 / 6.0;
const PATTERN_SIZES: usize = 6;
/// It also ends when the program had to be stopped this often.
const PATTERN_STOPS: usize = 3;
/// Pairs are tried among this many of the smallest sizes.
const PAIRED_SIZES: usize = 6;

pub(super) struct Shrinker<'a> {
    pub judge: &'a mut Judge,
    /// The smallest failing trial so far.
    pub best: Trial,
    removals: usize,
    /// Whether a trial was left out, or cut short, for lack of time.
    is_out_of_time: bool,
}

impl<'a> Shrinker<'a> {
    pub fn new(judge: &'a mut Judge, failed: Trial) -> Self {
        Self { judge, best: failed, removals: 0, is_out_of_time: false }
    }

    /// Keeps only the first case, if that fails alone.
    pub async fn fails_on_first_case(&mut self) -> Result<bool, Error> {
        Ok(self.count() == 1 || self.keep_range(0, 1).await?)
    }

    /// Returns sentences on what makes the program fail.
    pub async fn shrink(&mut self, sizes: Option<&Sizes>) -> Result<Vec<String>, Error> {
        if self.is_slow() {
            self.halve().await?;
        } else {
            self.cut_after_failing_case().await?;
            self.remove_cases().await?;
        }
        let mut sentences = Vec::new();
        match (sizes, self.count()) {
            (Some(sizes), 1) if self.best.status.is_over_limit() => {
                sentences.extend(self.find_first_size(sizes).await?);
            }
            (Some(sizes), 1) => sentences.extend(self.scan_sizes(sizes).await?),
            (Some(sizes), 2) if !self.is_slow() => self.try_small_pairs(sizes).await?,
            _ => {}
        }
        sentences.extend(self.why_several());
        // One more try shows whether the failure repeats, where there is time for it.
        if !self.is_slow() && !self.keep(self.best.cases.clone()).await? && !self.is_out_of_time {
            sentences = vec!["It does not fail every time: it passed this input once.".to_owned()];
        }
        Ok(sentences)
    }

    fn count(&self) -> usize {
        self.best.cases.len()
    }

    fn is_slow(&self) -> bool {
        self.best.status == TestStatus::TimeLimit
    }

    /// The trial on `cases`, if it fails as the best one does.
    async fn failure_on(&mut self, cases: Vec<String>) -> Result<Option<Trial>, Error> {
        let limit = self.judge.seconds;
        let left = self.judge.seconds_left();
        // Only a run with the whole limit can show that the program is too slow.
        self.is_out_of_time |= left <= if self.is_slow() { limit } else { 0.0 };
        if self.is_out_of_time {
            return Ok(None);
        }
        let trial = self.judge.try_on(cases, limit.min(left)).await?;
        self.is_out_of_time = left < limit && trial.status == TestStatus::TimeLimit;
        Ok(trial.status.is_like(self.best.status).then_some(trial))
    }

    /// Goes on with `cases` if they fail, and says whether they do.
    async fn keep(&mut self, cases: Vec<String>) -> Result<bool, Error> {
        let Some(trial) = self.failure_on(cases).await? else { return Ok(false) };
        self.best = trial;
        Ok(true)
    }

    async fn keep_range(&mut self, start: usize, end: usize) -> Result<bool, Error> {
        Ok(end - start < self.count() && self.keep(self.best.cases[start..end].to_vec()).await?)
    }

    /// Each failure costs the whole time limit, so only halves are tried.
    async fn halve(&mut self) -> Result<(), Error> {
        while let count @ 2.. = self.count() {
            if !self.keep_range(0, count / 2).await? && !self.keep_range(count / 2, count).await? {
                break;
            }
        }
        Ok(())
    }

    /// Finds the first case that fails, and tries it alone, then after the case before it, then
    /// after all the cases before it.
    async fn cut_after_failing_case(&mut self) -> Result<(), Error> {
        if self.best.failing_case.is_none() {
            let mut passing = 0;
            while passing + 1 < self.count() {
                let middle = passing.midpoint(self.count());
                if !self.keep_range(0, middle).await? {
                    passing = middle;
                }
            }
        }
        let end = self.best.failing_case.map_or(self.count(), |index| index + 1);
        if self.keep_range(end - 1, end).await? || end > 2 && self.keep_range(end - 2, end).await? {
            return Ok(());
        }
        if end > 1 {
            self.keep_range(0, end).await?;
        }
        Ok(())
    }

    /// Leaves out ever shorter stretches of cases, down to single ones.
    async fn remove_cases(&mut self) -> Result<(), Error> {
        let mut length = self.count();
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < self.count() && length < self.count() && self.removals < MOST_REMOVALS {
                let mut rest = self.best.cases.clone();
                rest.drain(start..(start + length).min(rest.len()));
                self.removals += 1;
                if !self.keep(rest).await? {
                    start += length;
                }
            }
        }
        Ok(())
    }

    /// Keeps the smallest size that goes over the limit. Which larger ones do is partly chance, so
    /// no pattern is sought.
    async fn find_first_size(&mut self, sizes: &Sizes) -> Result<Option<String>, Error> {
        let mut largest_passing = None;
        for size in sizes.range.clone() {
            let cases = vec![(sizes.case)(size)];
            if cases == self.best.cases || self.keep(cases).await? {
                let sentence = format!("N = {size} is the smallest size that goes over the limit.");
                return Ok(largest_passing.map(|_| sentence));
            }
            if self.is_out_of_time {
                break;
            }
            largest_passing = Some(size);
        }
        Ok(largest_passing.map(|size| format!("Alone, each N up to {size} keeps to the limit.")))
    }

    /// Tries each size alone, keeps the smallest that fails, and says which others do.
    async fn scan_sizes(&mut self, sizes: &Sizes) -> Result<Option<String>, Error> {
        let mut failing = Vec::new();
        let mut last = 0;
        let mut stops = 0;
        let mut started = 0.0;
        for size in sizes.range.clone() {
            let has_enough = failing.len() >= PATTERN_SIZES
                && self.judge.share_spent() - started > PATTERN_SHARE;
            if has_enough || stops == PATTERN_STOPS {
                break;
            }
            let failure = self.failure_on(vec![(sizes.case)(size)]).await?;
            if self.is_out_of_time {
                break;
            }
            last = size;
            let Some(trial) = failure else { continue };
            stops += usize::from(trial.execution.ending.was_stopped());
            if failing.is_empty() {
                self.best = trial;
                started = self.judge.share_spent();
            }
            failing.push(size);
        }
        let untried = if last < *sizes.range.end() { " Larger ones were not tried." } else { "" };
        let sentence = || format!("It fails for {}.{untried}", describe_sizes(&failing, last));
        let has_several_tries = last > *sizes.range.start();
        Ok((has_several_tries && !failing.is_empty()).then(sentence))
    }

    async fn try_small_pairs(&mut self, sizes: &Sizes) -> Result<(), Error> {
        let small: Vec<String> = sizes.range.clone().take(PAIRED_SIZES).map(sizes.case).collect();
        for (index, larger) in small.iter().enumerate() {
            for smaller in &small[..=index] {
                if self.keep(vec![smaller.clone(), larger.clone()]).await?
                    || self.keep(vec![larger.clone(), smaller.clone()]).await?
                {
                    // One of the two may fail by itself.
                    return self.remove_cases().await;
                }
            }
        }
        Ok(())
    }

    /// Why more than one case is left.
    fn why_several(&self) -> Option<String> {
        let Trial { failing_case, status, .. } = &self.best;
        let name = |index| self.best.title(index);
        let cases = counted(self.count(), "case");
        Some(match self.count() {
            1 => return None,
            _ if self.is_out_of_time || self.removals == MOST_REMOVALS => {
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
