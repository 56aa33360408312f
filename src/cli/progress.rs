//! Standard error: messages, and a progress bar on a terminal for work that turns out to be long.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

/// Work that ends within this time shows no bar.
const DELAY: Duration = Duration::from_millis(300);
const FRAME: Duration = Duration::from_millis(100);
/// How long work may go on with nothing to show before the advice is given.
const ADVICE_DELAY: Duration = Duration::from_secs(5);
/// The bar's steps within one case.
const STEPS: u64 = 1000;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
pub fn tell(line: &str) {
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// The bar goes when this is dropped.
pub struct Progress(Arc<Shared>);

struct Shared {
    cases: u64,
    /// The time that all cases share, if they do, and when it began.
    budget: Option<(f64, Instant)>,
    steps: AtomicU64,
    bar: Mutex<Option<ProgressBar>>,
    output_is_terminal: bool,
}

impl Progress {
    /// `advice` is given, on a terminal or not, when one case takes long.
    pub fn new(cases: usize, advice: Option<&'static str>) -> Self {
        Self::start(cases, advice, None)
    }

    /// For cases that share `seconds` and end together. The bar shows the time.
    pub fn timed(cases: usize, seconds: f64) -> Self {
        Self::start(cases, None, Some((seconds, Instant::now())))
    }

    fn start(cases: usize, advice: Option<&'static str>, budget: Option<(f64, Instant)>) -> Self {
        let has_bar = io::stderr().is_terminal();
        let output_is_terminal = has_bar && io::stdout().is_terminal();
        let steps = AtomicU64::new(0);
        let bar = Mutex::new(None);
        let shared =
            Arc::new(Shared { cases: cases as u64, budget, steps, bar, output_is_terminal });
        if has_bar || advice.is_some() {
            let shared = Arc::downgrade(&shared);
            // If the thread cannot start, the work goes on without a bar.
            _ = thread::Builder::new().spawn(move || keep_showing(&shared, has_bar, advice));
        }
        Self(shared)
    }

    pub fn set_done(&self, cases: usize) {
        self.0.steps.store(cases as u64 * STEPS, Relaxed);
    }

    /// Shows that `share` of the case under way is done.
    pub fn set_share(&self, share: f64) {
        let done = self.0.steps.load(Relaxed) / STEPS * STEPS;
        self.0.steps.fetch_max(done + ((share * STEPS as f64) as u64).min(STEPS - 1), Relaxed);
    }

    pub fn tell(&self, line: &str) {
        self.0.clear_for(|| tell(line));
    }

    pub fn clear_for_output<R>(&self, write: impl FnOnce() -> R) -> R {
        if self.0.output_is_terminal { self.0.clear_for(write) } else { write() }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        // The drawing thread may hold the last reference, and would not get to clear the line.
        self.0.bar().get_or_insert_with(ProgressBar::hidden).finish_and_clear();
    }
}

impl Shared {
    fn bar(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn clear_for<R>(&self, write: impl FnOnce() -> R) -> R {
        match &*self.bar() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn draw(&self) {
        let mut bar = self.bar();
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {wide_bar} {msg} {elapsed}");
            ProgressBar::new(self.cases * STEPS).with_style(style.expect("the template is valid"))
        });
        if !bar.is_finished() {
            if let Some((seconds, began)) = self.budget {
                let share = (began.elapsed().as_secs_f64() / seconds).min(1.0);
                bar.set_position((share * (self.cases * STEPS) as f64) as u64);
                bar.set_message(format!("{seconds:.0} s in all"));
            } else {
                let steps = self.steps.load(Relaxed);
                bar.set_position(steps);
                bar.set_message(format!("{}/{} cases", steps / STEPS, self.cases));
            }
            bar.tick();
        }
    }
}

fn keep_showing(shared: &Weak<Shared>, has_bar: bool, mut advice: Option<&str>) {
    thread::sleep(DELAY);
    let mut done = 0;
    let mut waited = DELAY;
    while let Some(shared) = shared.upgrade() {
        if has_bar {
            shared.draw();
        }
        let now_done = shared.steps.load(Relaxed) / STEPS;
        waited = if now_done == done { waited + FRAME } else { Duration::ZERO };
        done = now_done;
        if let Some(advice) = advice.take_if(|_| waited > ADVICE_DELAY) {
            shared.clear_for(|| tell(&format!("note: still at case {}; {advice}", done + 1)));
        }
        drop(shared);
        thread::sleep(FRAME);
    }
}
