//! The player's own disk, which a page reaches only through a picker, a drop or a download.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use crate::storage::{FileError, name_of};

#[wasm_bindgen(raw_module = "./disk.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    fn open_picker(limit: f64, on_file: JsValue);
    #[wasm_bindgen(js_name = watchDrops)]
    fn listen_for_drops(limit: f64, on_file: JsValue);

    /// Saves a file wherever the browser puts its downloads.
    pub fn download(name: &str, bytes: &[u8]);
}

/// Opens the system's picker. The chosen file can be read under the path that `on_file` gets, until the next one is
/// chosen or dropped. One of more than `limit` bytes is not loaded, and reading it says that it is too large.
pub fn pick_file(limit: u64, on_file: impl Fn(PathBuf) + 'static) {
    open_picker(limit as f64, for_script(on_file));
}

/// The same for each file that is dropped on the page.
pub fn watch_drops(limit: u64, on_file: impl Fn(PathBuf) + 'static) {
    listen_for_drops(limit as f64, for_script(on_file));
}

/// Downloads a file under the name that ends `path`, and gives that name.
pub fn save_for_player(path: &Path, bytes: &[u8]) -> Result<PathBuf, FileError> {
    let name = name_of(path);
    download(&name, bytes);
    Ok(name.into())
}

fn for_script(on_file: impl Fn(PathBuf) + 'static) -> JsValue {
    Closure::<dyn Fn(String)>::new(move |path: String| on_file(path.into())).into_js_value()
}
