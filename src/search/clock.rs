//! The only code that reads the time. It decides when a search stops, never what it does next.

use super::{Search, Unwatched};

/// Measures the time since it was started.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    #[cfg(not(target_arch = "wasm32"))]
    started: std::time::Instant,
    #[cfg(target_arch = "wasm32")]
    started: f64,
}

#[cfg(not(target_arch = "wasm32"))]
impl Stopwatch {
    pub fn start() -> Self {
        Self { started: std::time::Instant::now() }
    }

    pub fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}

#[cfg(target_arch = "wasm32")]
impl Stopwatch {
    pub fn start() -> Self {
        Self { started: Self::milliseconds() }
    }

    pub fn seconds(&self) -> f64 {
        (Self::milliseconds() - self.started) / 1000.0
    }

    fn milliseconds() -> f64 {
        use wasm_bindgen::JsCast;
        thread_local! {
            // Read from the global object, which a window, a worker and Node all have.
            static PERFORMANCE: web_sys::Performance =
                js_sys::Reflect::get(&js_sys::global(), &"performance".into())
                    .unwrap_or_default()
                    .unchecked_into();
        }
        PERFORMANCE.with(web_sys::Performance::now)
    }
}

/// Calls `spend` with budgets of work until it returns `true` or about `seconds` have passed, and
/// says whether it did return `true`. Budgets adapt so that the clock is read about twice a
/// millisecond, whatever a unit of work costs.
pub fn spend_for(seconds: f64, mut spend: impl FnMut(u64) -> bool) -> bool {
    const STRIDE_SECONDS: f64 = 0.000_5;
    let stopwatch = Stopwatch::start();
    let mut budget: u64 = 64;
    let mut before = 0.0;
    while !spend(budget) {
        let now = stopwatch.seconds();
        if now >= seconds {
            return false;
        }
        budget = if now - before < STRIDE_SECONDS { budget * 2 } else { budget / 2 };
        // The cap guards against browsers whose clock ticks only every few milliseconds.
        budget = budget.clamp(1, 1 << 18);
        before = now;
    }
    true
}

/// Advances `search` for about `seconds`, and says whether it is finished.
pub fn run_for(search: &mut impl Search, seconds: f64) -> bool {
    search.is_finished()
        || spend_for(seconds, |budget| {
            search.advance(budget, &mut Unwatched);
            search.is_finished()
        })
}
