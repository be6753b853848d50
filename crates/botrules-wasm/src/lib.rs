//! The engine of the page in `web/`. Files come as bytes, and all else as JSON, whose types are
//! declared in `web/src/engine/types.ts`.

mod compare;
mod describe;
mod editor;
mod generate;
mod grid;
mod list;
mod paging;
mod simulate;
mod words;

use botrules::{Agent, registry};
use botrules_report::CrawlerFacts;
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Json = Result<String, JsError>;

fn to_json(value: impl Serialize) -> Json {
    Ok(serde_json::to_string(&value)?)
}

/// A file's text, in whichever encoding it is saved.
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> String {
    botrules_input::decode_text(file)
}

/// The registry.
#[wasm_bindgen]
pub fn crawlers() -> Json {
    to_json(Vec::from_iter(registry::crawlers().iter().map(CrawlerFacts::from)))
}

/// The token of the crawler with this name or User-Agent header.
#[wasm_bindgen(js_name = agentName)]
pub fn agent_name(agent: &str) -> String {
    Agent::new(agent).name().to_owned()
}
