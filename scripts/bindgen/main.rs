//! Writes the JavaScript glue and the types for a compiled wasm: `bindgen WASM FOLDER`.

use std::error::Error;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { return Err("usage: bindgen WASM FOLDER".into()) };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    output.emit(folder)?;
    let folder = Path::new(folder);
    std::fs::rename(folder.join("gridwright_bg.wasm"), folder.join("with-library.wasm"))?;

    // The page never calls the npm package's functions, so its copy goes without them.
    let module = output.wasm_mut();
    let of_library = module.exports.iter().filter(|export| export.name.starts_with("library"));
    for id in of_library.map(walrus::Export::id).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    walrus::passes::gc::run(module);
    module.emit_wasm_file(folder.join("gridwright_bg.wasm"))?;
    Ok(())
}
