//! The client for programs without `async`.
//!
//! ```no_run
//! let client = botrules_fetch::blocking::Client::new("MyBot/1.0")?;
//! assert!(client.check("https://example.com/")?.is_allowed());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::{Arc, mpsc};

use tokio::runtime::{self, Handle};

use crate::{BuildError, CheckError, Verdict};

/// A [`Client`](crate::Client) with a thread of its own. Cheap to clone, and to share among threads.
#[derive(Clone, Debug)]
pub struct Client {
    inner: crate::Client,
    handle: Handle,
    _runtime: Arc<Runtime>,
}

/// Unlike a bare runtime, it may be dropped inside another.
#[derive(Debug)]
struct Runtime(Option<runtime::Runtime>);

impl Drop for Runtime {
    fn drop(&mut self) {
        self.0.take().map(runtime::Runtime::shutdown_background).unwrap_or_default();
    }
}

impl Client {
    /// A client with the defaults, for the crawler that sends this User-Agent.
    pub fn new(user_agent: &str) -> Result<Self, BuildError> {
        Self::wrap(crate::Client::new(user_agent)?)
    }

    /// The blocking form of a client with other settings.
    pub fn wrap(inner: crate::Client) -> Result<Self, BuildError> {
        let runtime = runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(BuildError::Setup)?;
        Ok(Client {
            inner,
            handle: runtime.handle().clone(),
            _runtime: Arc::new(Runtime(Some(runtime))),
        })
    }

    /// As [`crate::Client::check`].
    pub fn check(&self, url: &str) -> Result<Verdict, CheckError> {
        if let Some(verdict) = self.inner.check_cached(url) {
            return Ok(verdict);
        }
        let (client, url) = (self.inner.clone(), url.to_owned());
        self.wait(async move { client.check(&url).await })
    }

    /// As [`crate::Client::check_paced`].
    pub fn check_paced(&self, url: &str) -> Result<Verdict, CheckError> {
        let (client, url) = (self.inner.clone(), url.to_owned());
        self.wait(async move { client.check_paced(&url).await })
    }

    fn wait(
        &self,
        check: impl Future<Output = Result<Verdict, CheckError>> + Send + 'static,
    ) -> Result<Verdict, CheckError> {
        let (sender, receiver) = mpsc::channel();
        self.handle.spawn(async move { sender.send(check.await) });
        receiver.recv().unwrap_or(Err(CheckError::Interrupted))
    }
}
