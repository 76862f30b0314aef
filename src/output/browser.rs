//! Prints to the browser's console.

use std::convert::Infallible;
use std::fmt::Display;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    #[wasm_bindgen(js_name = log)]
    fn print_line(line: &str);
    #[wasm_bindgen(js_name = warn)]
    fn print_warning(words: &str);
    #[wasm_bindgen(js_name = error)]
    fn print_error(words: &str);
}

/// Prints a line. It gives a `Result` because on a desktop it can fail.
pub fn say(line: impl Display) -> Result<(), Infallible> {
    print_line(&line.to_string());
    Ok(())
}

pub fn warn(words: impl Display) {
    print_warning(&words.to_string());
}

pub fn error(words: &str) {
    print_error(words);
}
