//! The door from JavaScript: conversions only. Everything it offers is implemented in `api`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    // Without the hook a panic reaches JavaScript only as "unreachable".
    console_error_panic_hook::set_once();
}
