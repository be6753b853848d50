//! `bindings WASM FOLDER` writes the JavaScript binding of a compiled `botrules-wasm`.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: bindings WASM FOLDER".into());
    };
    // The page fetches the module once and hands it to its worker, so the binding needs no path.
    Bindgen::new()
        .input_path(wasm)
        .out_name("botrules")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
