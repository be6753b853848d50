//! Serves the dashboard and the metrics. It only reads.

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use botrules_report::Language;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use crate::{Error, State, metrics, write_report};

/// Connections must not use up the file descriptors that the sites need.
const CONNECTION_LIMIT: usize = 64;
const CONNECTION_TIME: Duration = Duration::from_mins(1);
/// A page that is left open must not stay green.
const REFRESH_SECONDS: u32 = 300;

struct Server {
    state: PathBuf,
    language: Language,
    every: Duration,
    is_on_loopback: bool,
    /// One page is made at a time, which bounds the memory.
    turn: Semaphore,
}

/// Serves the state at this path, which a watcher renews `every` so often.
pub async fn serve(
    listener: TcpListener,
    state: PathBuf,
    language: Language,
    every: Duration,
) -> Infallible {
    let is_on_loopback = listener.local_addr().is_ok_and(|it| it.ip().is_loopback());
    let server =
        Arc::new(Server { state, language, every, is_on_loopback, turn: Semaphore::new(1) });
    let slots = Arc::new(Semaphore::new(CONNECTION_LIMIT));
    loop {
        let slot = Arc::clone(&slots).acquire_owned().await;
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let server = Arc::clone(&server);
        tokio::spawn(async move {
            let service = service_fn(|request| Arc::clone(&server).answer(request));
            let connection = http1::Builder::new()
                .keep_alive(false)
                .serve_connection(TokioIo::new(stream), service);
            let _ = (tokio::time::timeout(CONNECTION_TIME, connection).await, slot);
        });
    }
}

impl Server {
    async fn answer(
        self: Arc<Self>,
        request: Request<Incoming>,
    ) -> hyper::http::Result<Response<String>> {
        let (mut status, mut kind) = (StatusCode::OK, "text/plain; charset=utf-8");
        let is_metrics = request.uri().path() == "/metrics";
        let mut body = String::new();
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            status = StatusCode::METHOD_NOT_ALLOWED;
        } else if self.is_on_loopback && !is_addressed_locally(&request) {
            status = StatusCode::MISDIRECTED_REQUEST;
            body =
                "Ask for localhost or an IP address. A proxy must put that into the Host header.\n"
                    .into();
        } else if !is_metrics && request.uri().path() != "/" {
            status = StatusCode::NOT_FOUND;
        } else {
            let (_turn, server) = (self.turn.acquire().await, Arc::clone(&self));
            match tokio::task::spawn_blocking(move || server.page(is_metrics)).await {
                Ok(Ok(page)) if is_metrics => {
                    (kind, body) = ("text/plain; version=0.0.4; charset=utf-8", page);
                }
                Ok(Ok(page)) => (kind, body) = ("text/html; charset=utf-8", page),
                Ok(Err(error)) => {
                    (status, body) = (StatusCode::INTERNAL_SERVER_ERROR, error.to_string());
                }
                Err(_) => status = StatusCode::INTERNAL_SERVER_ERROR,
            }
        }
        Response::builder()
            .status(status)
            .header("Content-Type", kind)
            .header("Allow", "GET, HEAD")
            .header("Refresh", REFRESH_SECONDS)
            .header("Cache-Control", "no-store")
            .header("X-Content-Type-Options", "nosniff")
            .header("X-Frame-Options", "DENY")
            .body(body)
    }

    fn page(&self, is_metrics: bool) -> Result<String, Error> {
        let state = State::read(&self.state)?;
        if is_metrics {
            return metrics::metrics(&state);
        }
        Ok(String::from_utf8_lossy(&write_report(&state, self.language, Some(self.every))?)
            .into_owned())
    }
}

/// Another site can point its own name at this machine, and then have a visitor's browser read the page.
fn is_addressed_locally(request: &Request<Incoming>) -> bool {
    let host = request.headers().get("host").and_then(|it| it.to_str().ok()).unwrap_or("localhost");
    let host = url::Url::parse(&format!("http://{host}"));
    host.is_ok_and(|url| {
        url.domain().is_none_or(|name| name == "localhost" || name.ends_with(".localhost"))
    })
}
