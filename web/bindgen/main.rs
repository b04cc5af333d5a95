//! Usage: `bindgen WASM FOLDER`. Writes `core.js`, its types and `core_bg.wasm`.
//!
//! With `KEEP_NAMES` set, a profiler can name the functions.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (wasm, folder) = arguments.next().zip(arguments.next()).ok_or("usage: bindgen WASM FOLDER")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("core").web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen
        .remove_name_section(std::env::var_os("KEEP_NAMES").is_none())
        .remove_producers_section(true)
        .generate(folder)?)
}
