//! Writes the JavaScript glue for a `.wasm` file. It is all that `scripts/web` needs of `wasm-bindgen-cli`,
//! which takes several times as long to build.
//!
//! It is an example, since `cargo install --git` refuses a repository that has a second package with a binary.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: glue WASM FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindgen.input_path(wasm).web(true)?.remove_name_section(true).generate(folder)?)
}
