//! MAT-files, which the page turns into text as they arrive.

use super::refuse;
use crate::sumgrid::format::mat_file;
use wasm_bindgen::prelude::*;

/// MATLAB text with the variables of a MAT-file. Other bytes are taken for UTF-8 text.
#[wasm_bindgen(js_name = matFileText)]
pub fn mat_file_text(bytes: &[u8]) -> Result<String, JsError> {
    if mat_file::is_mat_file(bytes) {
        mat_file::to_text(bytes).map_err(refuse)
    } else {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}
