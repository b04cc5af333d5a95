//! `cubesight::page`, for JavaScript.

use cubesight::page;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Page(page::Page);

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str, catalogue: &str) -> Page {
        Page(page::Page::new(language, catalogue))
    }

    pub fn take(&mut self, now: f64, input: &str) -> String {
        self.0.take(now, input)
    }

    pub fn see(&mut self, now: f64, faces_away: bool, width: u32, height: u32, pixels: &[u8]) -> String {
        self.0.see(now, faces_away, width, height, pixels)
    }

    #[wasm_bindgen(js_name = addPhoto)]
    pub fn add_photo(&mut self, name: &str, width: u32, height: u32, pixels: &[u8]) {
        self.0.add_photo(name, width, height, pixels);
    }

    #[wasm_bindgen(js_name = addVideoFrame)]
    pub fn add_video_frame(&mut self, at: f64, width: u32, height: u32, pixels: &[u8]) {
        self.0.add_video_frame(at, width, height, pixels);
    }
}

#[wasm_bindgen(js_name = loadFinder)]
pub fn load_finder(weights: &[u8]) {
    page::load_finder(weights);
}

#[wasm_bindgen]
pub fn search(width: u32, height: u32, pixels: &[u8], times: u32) -> usize {
    page::search(width, height, pixels, times)
}
