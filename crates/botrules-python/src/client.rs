use std::path::PathBuf;
use std::pin::pin;
use std::time::Duration;

use botrules_fetch::store::{Folder, Redis};
use botrules_fetch::{CheckError, Fetcher};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use tokio::runtime::{Builder, Runtime};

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
            fetcher = fetcher.ca_cert(std::fs::read(path)?);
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
                None => client.store(Folder::open(store)?),
            };
        }
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        Ok(Client { inner: client.build().map_err(value_error)?, runtime: Some(runtime) })
    }

    fn check(&self, py: Python<'_>, url: &str, paced: bool) -> PyResult<Verdict> {
        let mut check = pin!(async {
            if paced { self.inner.check_paced(url).await } else { self.inner.check(url).await }
        });
        let runtime = self.runtime.as_ref().ok_or_else(|| value_error("the client is closed"))?;
        let verdict = loop {
            match py
                .detach(|| runtime.block_on(async { tokio::time::timeout(NAP, &mut check).await }))
            {
                Ok(Ok(verdict)) => break verdict,
                Ok(Err(cause @ CheckError::Interrupted)) => {
                    return Err(PyRuntimeError::new_err(cause.to_string()));
                }
                Ok(Err(cause)) => return Err(url_error(url, cause)),
                Err(_) => py.check_signals()?,
            }
        };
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
}
