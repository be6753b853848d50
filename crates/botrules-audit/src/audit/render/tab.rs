//! Loads one page in a fresh tab, waits until it has settled, and reads it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};
use url::Url;

use super::devtools::{Browser, Commands, Lost};
use super::network::{Answer, Load, Log, Network, Paused};
use crate::lock;

/// A phone's screen, since Google renders for one.
const SCREEN: [i64; 2] = [412, 732];
/// Google does not scroll. It makes the screen as tall as the page, so that lazy content loads.
const HEIGHT_LIMIT: i64 = 10_000;
const TICK: Duration = Duration::from_millis(50);
/// A page has settled once it has asked for nothing for so long, and has no timer pending.
const QUIET: Duration = Duration::from_millis(300);
/// A page that polls or animates without end gets so much time, not counting its requests.
const IDLE_LIMIT: Duration = Duration::from_secs(6);
/// A browser that takes longer to read a page or to close it hangs.
const ANSWER_LIMIT: Duration = Duration::from_secs(10);

/// A page as the browser shows it.
#[derive(Deserialize)]
pub(super) struct View {
    /// Its address, which a script may have changed.
    pub url: String,
    pub html: String,
    /// The text in `<main>`, and the rest of the content. Menus and dialogs are in neither.
    pub main: String,
    pub rest: String,
    /// A JPEG image in Base64, if one was asked for.
    #[serde(skip)]
    pub screenshot: String,
    /// Whether it had finished loading in time.
    #[serde(skip)]
    pub has_settled: bool,
}

pub(super) enum Fault {
    Hang,
    Crash,
}

impl From<Lost> for Fault {
    fn from(_: Lost) -> Self {
        Fault::Crash
    }
}

/// Counts of the page's requests.
#[derive(Default)]
struct Traffic {
    begun: AtomicUsize,
    ended: AtomicUsize,
}

impl Browser {
    /// From now on, each request of any page, frame or worker waits for an answer from us.
    pub async fn intercept(&self) -> Result<(), Lost> {
        self.commands.call("Fetch.enable", json!({})).await.map(drop)
    }

    /// Renders `url`. After a fault, the browser is of no further use.
    pub async fn render(
        &mut self,
        url: &Url,
        network: &Network<'_>,
        obeys: bool,
        takes_screenshot: bool,
    ) -> (Result<View, Fault>, Log) {
        let mut load = Load { url, main_frame: String::new(), obeys, log: Default::default() };
        let view = async {
            let opened = timeout(3 * ANSWER_LIMIT, open(&self.commands)).await;
            let (context, main_frame, tab) = opened.map_err(|_| Fault::Hang)??;
            load.main_frame = main_frame;
            // These are left from the page before, which is closed.
            while self.events.try_recv().is_ok() {}
            let traffic = Traffic::default();
            let view = tokio::select! {
                fault = self.serve(&tab, network, &load, &traffic) => Err(fault),
                view = visit(&tab, network, &load, &traffic, takes_screenshot) => view,
            }?;
            let context = json!({ "browserContextId": context });
            let close = self.commands.call("Target.disposeBrowserContext", context);
            let _ = timeout(ANSWER_LIMIT, close).await;
            Ok(view)
        }
        .await;
        (view, std::mem::take(&mut lock(&load.log)))
    }

    /// Answers the page's requests and dialogs, until it crashes.
    async fn serve(
        &mut self,
        tab: &Commands,
        network: &Network<'_>,
        load: &Load<'_>,
        traffic: &Traffic,
    ) -> Fault {
        let (commands, mut under_way) = (&self.commands, FuturesUnordered::new());
        loop {
            let event = tokio::select! {
                event = self.events.recv() => event,
                Some(()) = under_way.next() => continue,
            };
            let Some(event) = event else { return Fault::Crash };
            match &*event.method {
                "Inspector.targetCrashed" => return Fault::Crash,
                "Page.javascriptDialogOpening" => {
                    let _ =
                        tab.call("Page.handleJavaScriptDialog", json!({ "accept": false })).await;
                }
                "Fetch.requestPaused" if let Ok(paused) = serde_json::from_value(event.params) => {
                    traffic.begun.fetch_add(1, Ordering::Relaxed);
                    under_way.push(async move {
                        // This fails if the page has given up the request, which is no fault.
                        let _ = reply(commands, &paused, network.answer(&paused, load).await).await;
                        traffic.ended.fetch_add(1, Ordering::Relaxed);
                    });
                }
                _ => {}
            }
        }
    }
}

/// A tab with no cookies and no storage, as a crawler has for each page.
async fn open(commands: &Commands) -> Result<(String, String, Commands), Lost> {
    let context =
        commands.ask("Target.createBrowserContext", json!({}), "browserContextId").await?;
    let downloads = json!({ "behavior": "deny", "browserContextId": context });
    commands.call("Browser.setDownloadBehavior", downloads).await?;
    let blank = json!({ "url": "about:blank", "browserContextId": context });
    let target = commands.ask("Target.createTarget", blank, "targetId").await?;
    let attach = json!({ "targetId": target, "flatten": true });
    let tab =
        commands.of_session(commands.ask("Target.attachToTarget", attach, "sessionId").await?);
    tab.call("Page.enable", json!({})).await?;
    tab.call("Inspector.enable", json!({})).await?;
    let timers = json!({ "source": include_str!("timers.js") });
    tab.call("Page.addScriptToEvaluateOnNewDocument", timers).await?;
    resize(&tab, SCREEN[1]).await?;
    Ok((context, target, tab))
}

async fn resize(tab: &Commands, height: i64) -> Result<(), Lost> {
    let screen =
        json!({ "width": SCREEN[0], "height": height, "deviceScaleFactor": 1, "mobile": true });
    tab.call("Emulation.setDeviceMetricsOverride", screen).await.map(drop)
}

async fn reply(commands: &Commands, paused: &Paused, answer: Answer) -> Result<(), Lost> {
    let id = &paused.request_id;
    let fulfil = match answer {
        Answer::Refusal => {
            let fail = json!({ "requestId": id, "errorReason": "BlockedByClient" });
            return commands.call("Fetch.failRequest", fail).await.map(drop);
        }
        Answer::Stay => json!({ "requestId": id, "responseCode": 204 }),
        Answer::Page(page) => {
            // The body is decoded already.
            let is_kept = |(name, _): &(&str, &str)| {
                !matches!(*name, "content-encoding" | "content-length" | "transfer-encoding")
            };
            let no_forms =
                paused.is_document().then_some(("content-security-policy", "form-action 'none'"));
            let headers = page.header_lines().filter(is_kept).chain(no_forms);
            let headers = headers.map(|(name, value)| json!({ "name": name, "value": value }));
            json!({
                "requestId": id,
                "responseCode": page.status(),
                // Without one, a status that Chromium does not know is refused.
                "responsePhrase": "-",
                "responseHeaders": Value::from_iter(headers),
                "body": BASE64_STANDARD.encode(page.body()),
            })
        }
    };
    commands.call("Fetch.fulfillRequest", fulfil).await.map(drop)
}

async fn visit(
    tab: &Commands,
    network: &Network<'_>,
    load: &Load<'_>,
    traffic: &Traffic,
    takes_screenshot: bool,
) -> Result<View, Fault> {
    let loading = async {
        tab.call("Page.navigate", json!({ "url": load.url.as_str() })).await?;
        settle(tab, traffic).await
    };
    let has_settled = tokio::select! {
        settled = loading => settled.map(|()| true)?,
        () = deadline(network, load) => false,
    };
    let read = async {
        // In a world of its own, the page's scripts cannot have changed the functions that it calls.
        let frame = json!({ "frameId": load.main_frame });
        let world = tab.call("Page.createIsolatedWorld", frame).await?;
        let world = world["executionContextId"].as_i64().ok_or(Lost)?;
        let view = evaluate(tab, include_str!("read.js"), Some(world)).await;
        let mut view = View { has_settled, ..view.ok_or(Lost)? };
        if takes_screenshot {
            resize(tab, SCREEN[1]).await?;
            let jpeg = json!({ "format": "jpeg", "quality": 70 });
            view.screenshot = tab.ask("Page.captureScreenshot", jpeg, "data").await?;
        }
        Ok::<_, Lost>(view)
    };
    Ok(timeout(ANSWER_LIMIT, read).await.map_err(|_| Fault::Hang)??)
}

/// Completes when the page has had as long as one fetch may take, besides waiting for its turns.
async fn deadline(network: &Network<'_>, load: &Load<'_>) {
    let delay = network.sites.iter().map(|site| site.pace.delay).max().unwrap_or_default();
    let start = Instant::now();
    while start.elapsed() < network.fetcher.timeout() + delay * lock(&load.log).paced {
        sleep(TICK).await;
    }
}

async fn settle(tab: &Commands, traffic: &Traffic) -> Result<(), Lost> {
    const STATE: &str = "[document.readyState == 'complete', globalThis.__botrulesTimers | 0, \
                         document.documentElement?.scrollHeight | 0]";
    let (mut quiet, mut idle) = (Duration::ZERO, Duration::ZERO);
    let (mut seen, mut height) = (0, SCREEN[1]);
    let mut resizes = 0;
    loop {
        sleep(TICK).await;
        // There is no state while the page loads itself again.
        let state: Option<(bool, u32, i64)> = evaluate(tab, STATE, None).await;
        let (is_complete, timers, needed) = state.unwrap_or_default();
        let [begun, ended] = [&traffic.begun, &traffic.ended].map(|it| it.load(Ordering::Relaxed));
        let is_idle = is_complete && begun == ended;
        idle += if is_idle { TICK } else { Duration::ZERO };
        quiet = if is_idle && begun == seen && timers == 0 { quiet + TICK } else { Duration::ZERO };
        seen = begun;
        // A page whose height follows the screen's would grow without end.
        if is_idle && needed.min(HEIGHT_LIMIT) > height && resizes < 2 {
            (height, resizes, quiet) = (needed.min(HEIGHT_LIMIT), resizes + 1, Duration::ZERO);
            resize(tab, height).await?;
        } else if quiet >= QUIET || idle >= IDLE_LIMIT {
            return Ok(());
        }
    }
}

async fn evaluate<T: DeserializeOwned>(
    tab: &Commands,
    script: &str,
    world: Option<i64>,
) -> Option<T> {
    let mut params = json!({ "expression": script, "returnByValue": true });
    world.into_iter().for_each(|world| params["contextId"] = world.into());
    let mut evaluated = tab.call("Runtime.evaluate", params).await.ok()?;
    serde_json::from_value(evaluated.pointer_mut("/result/value")?.take()).ok()
}
