use std::io;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::Duration;

use botrules_audit::{InspectOptions, Inspector};
use botrules_fetch::store::{Folder, Redis};
use botrules_fetch::{CheckError, Fetcher, Turn};
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;
use tokio::task::{AbortHandle, spawn_blocking};
use tokio::time::{sleep, timeout};

use crate::access::Policy;
use crate::agent::Agent;
use crate::convert::{NAP, all_named, duration, json, named, timestamp, url_error, value_error};
use crate::robots::Robots;

/// A caller that is not awake after so long is taken to be gone, with its event loop.
const LONGEST_TURN: Duration = Duration::from_mins(1);

/// Whether robots.txt is ignored, the signals that are, and the language.
type Options = (bool, Vec<String>, String);

/// It ends with a value, and perhaps an origin's turn, whose delay runs from when it is dropped.
trait Work<T>: Future<Output = PyResult<(T, Option<Turn>)>> + Send + 'static {}

impl<T, W: Future<Output = PyResult<(T, Option<Turn>)>> + Send + 'static> Work<T> for W {}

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
    inspector: Inspector,
    /// `None` only while it is dropped.
    runtime: Option<Runtime>,
    is_closed: watch::Sender<bool>,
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
        let inner = client.build().map_err(value_error)?;
        let inspector = Inspector::new(inner.clone()).map_err(value_error)?;
        Ok(Client {
            inner,
            inspector,
            runtime: Some(runtime),
            is_closed: watch::Sender::new(false),
        })
    }

    /// The verdict, if it takes neither a fetch nor a wait for the origin's turn.
    fn check_cached(&self, url: &str, paced: bool) -> Option<Verdict> {
        let waits = |it: &botrules_fetch::Verdict| {
            paced && it.is_allowed() && !self.inner.delay(it.crawl_delay()).is_zero()
        };
        self.inner.check_cached(url).filter(|it| !waits(it)).map(|it| Verdict::from(&it))
    }

    fn check(&self, py: Python<'_>, url: String, paced: bool) -> PyResult<Verdict> {
        self.wait(py, check(self.inner.clone(), url, paced))
    }

    fn start(&self, url: String, paced: bool, future: Py<PyAny>) -> PyResult<Check> {
        self.spawn(check(self.inner.clone(), url, paced), future)
    }

    fn inspect(&self, py: Python<'_>, url: String, options: Options) -> PyResult<String> {
        self.wait(py, inspect(self.inspector(options)?, url))
    }

    fn start_inspection(
        &self,
        url: String,
        options: Options,
        future: Py<PyAny>,
    ) -> PyResult<Check> {
        self.spawn(inspect(self.inspector(options)?, url), future)
    }

    /// Makes all work that is under way fail.
    fn close(&self) {
        self.is_closed.send_replace(true);
    }
}

impl Client {
    fn runtime(&self) -> PyResult<&Runtime> {
        self.runtime.as_ref().ok_or_else(closed)
    }

    fn inspector(&self, (ignores_robots, ignore, lang): Options) -> PyResult<Inspector> {
        let mut options = InspectOptions::default();
        options.ignores_robots = ignores_robots;
        options.ignored = all_named("a signal", &ignore)?;
        options.language = named("lang", &lang)?;
        Ok(self.inspector.clone().with_options(options))
    }

    fn until_closed<T, W: Work<T>>(&self, work: W) -> impl Work<T> + use<T, W> {
        let mut is_closed = self.is_closed.subscribe();
        async move {
            tokio::select! {
                _ = is_closed.wait_for(|&it| it) => Err(closed()),
                done = work => done,
            }
        }
    }

    fn wait<T: Send>(&self, py: Python<'_>, work: impl Work<T>) -> PyResult<T> {
        let (runtime, mut work) = (self.runtime()?, pin!(self.until_closed(work)));
        loop {
            match py.detach(|| runtime.block_on(async { timeout(NAP, &mut work).await })) {
                Ok(done) => return done.map(|(value, _turn)| value),
                Err(_) => py.check_signals()?,
            }
        }
    }

    /// Starts work that waits on no thread, and ends by settling a `concurrent.futures.Future`.
    fn spawn<T>(&self, work: impl Work<T>, future: Py<PyAny>) -> PyResult<Check>
    where
        T: for<'py> IntoPyObject<'py> + Send + 'static,
    {
        let work = self.until_closed(work);
        let task = self.runtime()?.spawn(async move {
            let (done, turn) = match work.await {
                Ok((value, turn)) => (Ok(value), turn),
                Err(error) => (Err(error), None),
            };
            // The wait for the GIL must not hold up other fetches.
            spawn_blocking(move || Python::try_attach(|py| settle(future.bind(py), done)));
            // A busy event loop wakes its callers late and together. So the turn is held until the
            // caller is awake, and cancels this task.
            if turn.is_some() {
                sleep(LONGEST_TURN).await;
            }
        });
        Ok(Check(task.abort_handle()))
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

fn closed() -> PyErr {
    value_error("the client is closed")
}

fn settle<'py>(future: &Bound<'py, PyAny>, done: PyResult<impl IntoPyObject<'py>>) -> PyResult<()> {
    if future.call_method0("set_running_or_notify_cancel")?.is_truthy()? {
        match done {
            Ok(value) => future.call_method1("set_result", (value,))?,
            Err(error) => future.call_method1("set_exception", (error,))?,
        };
    }
    Ok(())
}

async fn inspect(inspector: Inspector, url: String) -> PyResult<(String, Option<Turn>)> {
    let inspection = inspector.inspect(&url).await.map_err(|cause| match cause {
        botrules_audit::Error::Url { .. } => url_error(&url, "it is no absolute http or https URL"),
        _ => PyOSError::new_err(cause.to_string()),
    })?;
    Ok((json(inspection)?, None))
}

async fn check(
    client: botrules_fetch::Client,
    url: String,
    paced: bool,
) -> PyResult<(Verdict, Option<Turn>)> {
    let checked = match paced {
        true => client.check_in_turn(&url).await,
        false => client.check(&url).await.map(|verdict| (verdict, None)),
    };
    let (verdict, turn) = checked.map_err(|cause| match cause {
        CheckError::Interrupted => PyRuntimeError::new_err(cause.to_string()),
        CheckError::Local(_) => PyOSError::new_err(cause.to_string()),
        _ => url_error(&url, cause),
    })?;
    Ok((Verdict::from(&verdict), turn))
}

impl From<&botrules_fetch::Verdict> for Verdict {
    fn from(verdict: &botrules_fetch::Verdict) -> Self {
        Verdict {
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
        }
    }
}
