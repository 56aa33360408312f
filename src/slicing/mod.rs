//! Long work that is no search, such as generating, written as an `async fn` which awaits a [`pause`]
//! now and then. A [`Sliced`] runs it a slice of time at a call, and [`finish`] runs it to its end.
//! Nothing here waits for anything, so there is no runtime.

mod stopwatch;

pub use stopwatch::Stopwatch;

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Reading the clock costs more than a step of a tight loop, so such a loop does so only this often.
const STEPS_BETWEEN_LOOKS: usize = 8192;

thread_local! {
    /// The slice under way on this thread, and its length in seconds.
    static SLICE: Cell<Option<(Stopwatch, f64)>> = const { Cell::new(None) };
    static SHARE: Cell<f64> = const { Cell::new(0.0) };
    static LOOKED_AT: Cell<usize> = const { Cell::new(0) };
}

pub struct Sliced<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    /// The share that is done of the stage under way, from 0 to 1.
    pub share: f64,
}

impl<T> Sliced<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self { work: Box::pin(work), share: 0.0 }
    }

    /// Works up to the first pause after `seconds`. It must not be called again after the result.
    pub fn advance(&mut self, seconds: f64) -> Option<T> {
        SHARE.set(self.share);
        let result = poll(self.work.as_mut(), Some((Stopwatch::start(), seconds)));
        self.share = if result.is_some() { 1.0 } else { SHARE.get() };
        result
    }
}

/// Runs `work` without a pause.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    poll(pin!(work), None).expect("only a slice ends in a pause")
}

fn poll<T>(work: Pin<&mut dyn Future<Output = T>>, slice: Option<(Stopwatch, f64)>) -> Option<T> {
    let outer = SLICE.replace(slice);
    let polled = work.poll(&mut Context::from_waker(Waker::noop()));
    SLICE.set(outer);
    match polled {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Of the slice under way. Without one there is no end.
pub fn seconds_left() -> f64 {
    SLICE.get().map_or(f64::INFINITY, |(stopwatch, seconds)| seconds - stopwatch.seconds())
}

/// Says that `share` of the work is done.
pub fn report(share: f64) {
    SHARE.set(share);
}

/// Does `work` as one step of something longer, of which `share` is done.
pub async fn step<T>(share: f64, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    std::future::poll_fn(|context| {
        let polled = work.as_mut().poll(context);
        report(share);
        polled
    })
    .await
}

/// Ends the slice here, if its time is up.
pub fn pause() -> Pause {
    Pause { is_due: seconds_left() <= 0.0 }
}

/// As [`pause`], for a tight loop that has come to step `at` of `length`.
#[inline]
pub fn pause_at(at: usize, length: usize) -> Pause {
    if at.abs_diff(LOOKED_AT.get()) < STEPS_BETWEEN_LOOKS {
        return Pause { is_due: false };
    }
    LOOKED_AT.set(at);
    report(at as f64 / length.max(1) as f64);
    pause()
}

#[must_use = "a pause must be awaited"]
pub struct Pause {
    is_due: bool,
}

impl Future for Pause {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.is_due) { Poll::Pending } else { Poll::Ready(()) }
    }
}
