//! What JavaScript sees. `web/src/worker.ts` is the other side.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::Playground;
use crate::session::Progress;

#[wasm_bindgen]
extern "C" {
    /// With no row if the run is not being traced.
    #[wasm_bindgen(js_name = tellProgress)]
    fn tell_progress(row: Option<String>);
}

#[wasm_bindgen]
pub struct Machine(Playground);

#[wasm_bindgen]
impl Machine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Playground::new(|progress| match progress {
            Progress::Row(row) => tell_progress(Some(row.to_string())),
            Progress::Steps(_) => tell_progress(None),
        }))
    }

    /// From JSON to JSON.
    #[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen takes no optional slice")]
    pub fn answer(&mut self, request: &str, template: Option<Vec<u8>>) -> Result<String, JsError> {
        let answer = self.0.answer(serde_json::from_str(request)?, template.as_deref());
        Ok(serde_json::to_string(&answer)?)
    }

    /// Empty unless the last request was for a download.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0.file)
    }
}
