//! A file from the form's wishes, and the rules with which a server enforces it.

use botrules::Robots;
use botrules_write::{Server, Wishes, merge, refuse_closed_crawlers, why_not_refused};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::words::{self, Pieces, ShownFinding};
use crate::{Json, to_json};

/// The outcome of [`generate`].
#[wasm_bindgen(getter_with_clone)]
pub struct Generated {
    /// The file, unless the wishes are refused. It keeps the old file's bytes, in whichever encoding.
    pub bytes: Option<Vec<u8>>,
    /// The findings, as JSON.
    pub findings: String,
}

/// Merges `wishes` into the file `old`, which may be empty.
#[wasm_bindgen]
pub fn generate(old: &[u8], wishes: &str, language: &str) -> Result<Generated, JsError> {
    let (bytes, findings) = match merge(old, &serde_json::from_str::<Wishes>(wishes)?) {
        Ok(file) => (Some(file.bytes), file.findings),
        Err(refusal) => (None, refusal.findings),
    };
    Ok(Generated {
        bytes,
        findings: to_json(ShownFinding::all(&findings, words::language(language)?))?,
    })
}

#[derive(Serialize)]
struct ServerRules {
    config: Option<String>,
    /// Why some blocked crawlers are not refused.
    omissions: Vec<Pieces>,
}

/// The rules with which `server` refuses the crawlers that `file` keeps out.
#[wasm_bindgen(js_name = serverRules)]
pub fn server_rules(file: &[u8], server: &str, language: &str) -> Json {
    let robots = Robots::parse(file);
    to_json(ServerRules {
        config: Server::from_name(server)
            .and_then(|server| refuse_closed_crawlers(&robots, server)),
        omissions: words::sentences(&why_not_refused(&robots), words::language(language)?),
    })
}
