//! `wasm-bindgen --out-dir=FOLDER --out-name=NAME FILE`, always for the web and without TypeScript.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut bindgen, mut folder) = (Bindgen::new(), None);
    bindgen.web(true)?.typescript(false).omit_default_module_path(false);
    for word in std::env::args().skip(1) {
        match word.split_once('=').unwrap_or((&word, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            ("--out-dir", path) => folder = Some(path.to_owned()),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--target", "web") | ("--no-typescript", _) => {}
            (option, _) if option.starts_with('-') => return Err(format!("{word} is not supported").into()),
            _ => _ = bindgen.input_path(&word),
        }
    }
    Ok(bindgen.generate(folder.ok_or("--out-dir is missing")?)?)
}
