//! The client against the table of answers, to which python/tests holds the other front ends.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::sync::{Arc, LazyLock, OnceLock};

use botrules_fetch::{Client, Fetcher};
use serde_json::{Value, json};
use testkit::Script;

static TABLE: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../testkit/answers.json")).unwrap());

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn bytes(part: &Value) -> Vec<u8> {
    match (part["hex"].as_str(), part["repeat"].as_str()) {
        (Some(hex), _) => {
            let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
            (0..hex.len()).step_by(2).map(byte).collect()
        }
        (_, Some(text)) => text.repeat(part["times"].as_u64().unwrap().try_into().unwrap()).into(),
        _ => part.as_str().unwrap().into(),
    }
}

/// A response as it goes over the wire; nothing, if it has no status.
fn wire(response: &Value, port: &str) -> Vec<u8> {
    let Some(status) = response["status"].as_u64() else { return Vec::new() };
    let parts = response["body"].as_str().map(|name| &TABLE["bodies"][name]);
    let body = Vec::from_iter(parts.into_iter().flat_map(list).flat_map(bytes));
    let mut lines = vec![format!("HTTP/1.1 {status} -"), "Connection: close".into()];
    let headers = &response["headers"];
    for (name, value) in headers.as_object().into_iter().flatten() {
        lines.push(format!("{name}: {}", value.as_str().unwrap().replace("{port}", port)));
    }
    if headers["Content-Length"].is_null() && headers["Transfer-Encoding"].is_null() {
        lines.push(format!("Content-Length: {}", body.len()));
    }
    [lines.join("\r\n").as_bytes(), b"\r\n\r\n", &body].concat()
}

fn serve(case: &'static Value) -> Script {
    let port = Arc::new(OnceLock::<String>::new());
    let own_port = Arc::clone(&port);
    let server = Script::new(move |reply| {
        let is_asked = |response: &&Value| {
            let at = response["at"].as_str().unwrap_or("/robots.txt");
            at.rsplit("{port}").next() == Some(&reply.path)
        };
        let response = list(&case["responses"]).find(is_asked).unwrap();
        reply.raw(wire(response, own_port.wait()));
    });
    port.set(server.port().to_string()).unwrap();
    server
}

#[tokio::test]
async fn each_answer_has_its_meaning() {
    let fetcher = Fetcher::builder("MyBot/1.0").proxy_from_env(false).build().unwrap();
    let client = Client::builder(fetcher).build().unwrap();
    assert_ne!(list(&TABLE["cases"]).count(), 0);
    for case in list(&TABLE["cases"]) {
        let (server, mut allows, mut why) = (serve(case), Vec::new(), "");
        for path in list(&TABLE["paths"]) {
            let verdict = client.check(&server.url(path.as_str().unwrap())).await.unwrap();
            allows.extend(verdict.is_allowed().then_some(path));
            why = verdict.why().name();
        }
        let meant = &TABLE["meanings"][case["means"].as_str().unwrap()];
        assert_eq!(&json!({"why": why, "allows": allows}), meant, "{}", case["name"]);
    }
}
