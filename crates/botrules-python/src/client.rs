use std::io;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::Duration;

use botrules_fetch::store::{Folder, Redis};
use botrules_fetch::{CheckError, Fetcher};
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use tokio::runtime::{Builder, Runtime};
use tokio::task::{AbortHandle, spawn_blocking};
use tokio::time::timeout;

use crate::access::Policy;
use crate::agent::Agent;
use crate::convert::{duration, timestamp, url_error, value_error};
use crate::robots::Robots;

/// How long Ctrl-C may go unnoticed.
const NAP: Duration = Duration::from_millis(100);

/// The attributes of `botrules.Client`.
#[derive(FromPyObject)]
struct Settings<'py> {
    user_agent: String,
    agent: Option<Bound<'py, PyAny>>,
    policy: Option<Policy>,
    store: Option<PathBuf>,
    timeout: f64,
    headers: std::collections::BTreeMap<String, String>,
    ca_cert: Option<PathBuf>,
    proxy_from_env: bool,
    allow_private_redirects: bool,
    memory_limit: usize,
    least_delay: f64,
    most_delay: f64,
}

/// The fields of `botrules.SiteVerdict`.
#[derive(IntoPyObject)]
struct Verdict {
    allowed: bool,
    why: &'static str,
    line: Option<usize>,
    rule: Option<String>,
    crawl_delay: Option<f64>,
    robots: Option<Robots>,
    status: Option<u16>,
    final_url: Option<String>,
    failure: Option<String>,
    store_error: Option<String>,
    next_fetch: f64,
}

#[pyclass(module = "botrules._native", frozen)]
pub struct Client {
    inner: botrules_fetch::Client,
    /// `None` only while it is dropped.
    runtime: Option<Runtime>,
}

/// A plain drop would wait for look-ups that nobody needs any more.
impl Drop for Client {
    fn drop(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

#[pymethods]
impl Client {
    #[new]
    fn new(settings: Settings<'_>) -> PyResult<Self> {
        let mut fetcher = Fetcher::builder(&settings.user_agent)
            .timeout(duration("timeout", settings.timeout)?)
            .proxy_from_env(settings.proxy_from_env)
            .allow_private_redirects(settings.allow_private_redirects);
        for (name, value) in &settings.headers {
            fetcher = fetcher.header(name, value);
        }
        if let Some(path) = settings.ca_cert {
            fetcher = fetcher.ca_cert(std::fs::read(&path).map_err(naming(&path))?);
        }
        let least = duration("least_delay", settings.least_delay)?;
        let mut client = botrules_fetch::Client::builder(fetcher.build().map_err(value_error)?)
            .memory_limit(settings.memory_limit)
            .delay_between(least, duration("most_delay", settings.most_delay)?);
        if let Some(agent) = &settings.agent {
            client = client.agent(Agent::of(agent)?);
        }
        if let Some(policy) = settings.policy {
            client = client.policy(policy.inner);
        }
        if let Some(store) = settings.store {
            client = match store.to_str().filter(|store| store.contains("://")) {
                Some(url) => client.store(Redis::new(url).map_err(value_error)?),
                None => client.store(Folder::open(&store).map_err(naming(&store))?),
            };
        }
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        Ok(Client { inner: client.build().map_err(value_error)?, runtime: Some(runtime) })
    }

    fn check(&self, py: Python<'_>, url: &str, paced: bool) -> PyResult<Verdict> {
        let (runtime, mut check) = (self.runtime()?, pin!(check(&self.inner, url, paced)));
        loop {
            match py.detach(|| runtime.block_on(async { timeout(NAP, &mut check).await })) {
                Ok(verdict) => return verdict,
                Err(_) => py.check_signals()?,
            }
        }
    }

    /// Starts a check that waits on no thread, and ends by settling a `concurrent.futures.Future`.
    fn start(&self, url: String, paced: bool, future: Py<PyAny>) -> PyResult<Check> {
        let client = self.inner.clone();
        let task = self.runtime()?.spawn(async move {
            let verdict = check(&client, &url, paced).await;
            // The wait for the GIL must not hold up other fetches.
            spawn_blocking(move || Python::try_attach(|py| settle(future.bind(py), verdict)));
        });
        Ok(Check(task.abort_handle()))
    }
}

impl Client {
    fn runtime(&self) -> PyResult<&Runtime> {
        self.runtime.as_ref().ok_or_else(|| value_error("the client is closed"))
    }
}

/// A check that is under way.
#[pyclass(module = "botrules._native", frozen)]
pub struct Check(AbortHandle);

#[pymethods]
impl Check {
    fn cancel(&self) {
        self.0.abort();
    }
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |cause| io::Error::new(cause.kind(), format!("{}: {cause}", path.display()))
}

fn settle(future: &Bound<'_, PyAny>, verdict: PyResult<Verdict>) -> PyResult<()> {
    if future.call_method0("set_running_or_notify_cancel")?.is_truthy()? {
        match verdict {
            Ok(verdict) => future.call_method1("set_result", (verdict,))?,
            Err(error) => future.call_method1("set_exception", (error,))?,
        };
    }
    Ok(())
}

async fn check(client: &botrules_fetch::Client, url: &str, paced: bool) -> PyResult<Verdict> {
    let verdict = if paced { client.check_paced(url).await } else { client.check(url).await };
    let verdict = verdict.map_err(|cause| match cause {
        CheckError::Interrupted => PyRuntimeError::new_err(cause.to_string()),
        CheckError::Local(_) => PyOSError::new_err(cause.to_string()),
        _ => url_error(url, cause),
    })?;
    Ok(Verdict {
        allowed: verdict.is_allowed(),
        why: verdict.why().name(),
        line: verdict.rule().map(|rule| rule.line()),
        rule: verdict.rule().map(|rule| rule.text().into()),
        crawl_delay: verdict.crawl_delay().map(|delay| delay.as_secs_f64()),
        robots: verdict.robots().cloned().map(Robots::from),
        status: verdict.status(),
        final_url: verdict.final_url().map(String::from),
        failure: verdict.failure().map(String::from),
        store_error: verdict.store_error().map(ToString::to_string),
        next_fetch: timestamp(verdict.next_fetch()),
    })
}
