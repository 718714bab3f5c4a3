//! This is `wasm-bindgen --out-dir=FOLDER --out-name=NAME FILE`, which always builds for the web.
//! Unlike the whole command, it compiles in under a minute and from a lock file.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    let mut folder = None;
    // The loader passes the wasm's address. A default one in the glue would make an author's bundler look for that file.
    bindgen.web(true)?.typescript(true).omit_default_module_path(true);
    for word in std::env::args().skip(1) {
        match word.split_once('=').unwrap_or((&word, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            ("--out-dir", path) => folder = Some(path.to_owned()),
            ("--out-name", name) => {
                bindgen.out_name(name);
            }
            ("--no-typescript", _) => {
                bindgen.typescript(false);
            }
            ("--target", "web") => {}
            (option, _) if option.starts_with('-') => return Err(format!("{word} is not supported").into()),
            _ => {
                bindgen.input_path(&word);
            }
        }
    }
    Ok(bindgen.generate(folder.ok_or("--out-dir is missing")?)?)
}
