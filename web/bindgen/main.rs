//! `bindgen MODULE FOLDER` writes a WebAssembly module to a folder, with its JavaScript and types.

use std::env::args;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let (module, folder) = args().nth(1).zip(args().nth(2)).ok_or("give a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
