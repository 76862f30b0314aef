//! The functions of `web/storage.js`, where each is described.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    /// Its times are in milliseconds since 1970.
    pub type StoredFile;

    #[wasm_bindgen(method, getter)]
    pub fn length(this: &StoredFile) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn written(this: &StoredFile) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn made(this: &StoredFile) -> f64;
    #[wasm_bindgen(method)]
    pub fn bytes(this: &StoredFile) -> Vec<u8>;

    pub fn find(path: &str) -> Option<StoredFile>;
    #[wasm_bindgen(js_name = pathsIn)]
    pub fn paths_in(folder: &str) -> Vec<String>;
    pub fn write(path: &str, bytes: &[u8]);
    pub fn append(path: &str, bytes: &[u8]);
    pub fn truncate(path: &str, length: f64);
    #[wasm_bindgen(js_name = storeInOnePiece)]
    pub fn store_in_one_piece(path: &str);
    pub fn rename(from: &str, to: &str);
    pub fn remove(path: &str);

    pub async fn committed() -> JsValue;
    #[wasm_bindgen(js_name = watchHealth)]
    pub fn watch_health(listener: JsValue);
    /// A tab is *displaced* when the game is opened in another, which takes the files over.
    #[wasm_bindgen(js_name = setNoticeForDisplacedTab)]
    pub fn set_notice_for_displaced_tab(words: JsValue);
}
