//! The library's clock, natively and in wasm. A search never reads it: the clock decides only when
//! a search stops, and under a total time which case goes next.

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
