//! The ways to tell somebody.

mod chat;
mod mail;

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use botrules_audit::causes;
use botrules_fetch::{Errand, Fetcher};
use botrules_report::{Language, Text, text};
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;
use url::Url;

use self::mail::Mail;
use crate::sites::{expand, login};
use crate::tell::News;
use crate::{Event, Kind, Rank};

/// Which service a channel speaks to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "they are the services' names")]
pub enum ChannelType {
    #[default]
    Webhook,
    Slack,
    Discord,
    Teams,
    Ntfy,
    Email,
}

/// A channel as a user describes it.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ChannelSettings {
    /// Its pending alerts are stored under this, which by default is the type's name.
    pub name: Option<String>,
    /// The service.
    #[serde(rename = "type")]
    pub kind: ChannelType,
    /// The webhook, the ntfy topic or the mail server.
    pub url: String,
    /// A webhook's key for signing, or ntfy's access token.
    pub secret: Option<String>,
    /// Lower events are not sent.
    pub least_rank: Option<Rank>,
    /// The sender of mail.
    pub from: Option<String>,
    /// Its recipients.
    #[serde(default)]
    pub to: Vec<String>,
}

impl ChannelSettings {
    pub(crate) fn expanded(self) -> Result<Self, Text> {
        let (url, secret) = (expand(&self.url)?, self.secret.as_deref().map(expand).transpose()?);
        let to = self.to.iter().map(|it| expand(it)).collect::<Result<_, _>>()?;
        Ok(ChannelSettings {
            url,
            secret,
            to,
            from: self.from.as_deref().map(expand).transpose()?,
            ..self
        })
    }
}

/// One way to tell somebody. It is not `Debug`, and no error quotes it, since even its URL is a secret.
pub struct Channel {
    name: String,
    kind: ChannelType,
    least_rank: Rank,
    route: Route,
    /// Whether it also tells of the sites that choose their channels.
    pub is_for_all: bool,
}

enum Route {
    Post { url: Url, authorization: Option<String>, signer: Option<Box<Hmac<sha2::Sha256>>> },
    Mail(Box<Mail>),
}

/// Why an alert was not delivered.
pub(crate) struct Refusal {
    pub cause: Text,
    pub retry_after: Option<Duration>,
}

impl From<Text> for Refusal {
    fn from(cause: Text) -> Self {
        Refusal { cause, retry_after: None }
    }
}

impl Channel {
    /// Checks the settings, and sends nothing.
    pub fn new(settings: ChannelSettings) -> Result<Self, Text> {
        let ChannelSettings { name, kind, url, secret, least_rank, from, to } = settings;
        let name = name.unwrap_or_else(|| format!("{kind:?}").to_lowercase());
        let has_mail_keys = from.is_some() || !to.is_empty();
        let route = match kind {
            _ if secret.is_some() && !matches!(kind, ChannelType::Webhook | ChannelType::Ntfy) => {
                Err(text!("watch-channel.no-secret"))
            }
            ChannelType::Email => {
                Mail::new(&url, from.as_ref(), &to).map(|mail| Route::Mail(mail.into()))
            }
            _ if has_mail_keys => Err(text!("watch-channel.no-mail")),
            _ => post_route(kind, &url, secret.as_deref()),
        };
        let route = route.map_err(|fault| text!("watch-channel.fault", name = &name, fault))?;
        Ok(Channel {
            name,
            kind,
            least_rank: least_rank.unwrap_or(Rank::Low),
            route,
            is_for_all: false,
        })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn wants(&self, event: &Event) -> bool {
        event.alerts && event.rank >= self.least_rank
    }

    /// How many alerts go into one message, and the time that the service wants between two.
    pub(crate) fn pace(&self) -> (u32, Duration) {
        match self.kind {
            // Past 25 cards in five minutes, Teams accepts them and then drops them.
            ChannelType::Teams => (chat::TEAMS_BATCH, Duration::from_secs(12)),
            ChannelType::Slack | ChannelType::Discord => (1, Duration::from_secs(1)),
            _ => (1, Duration::ZERO),
        }
    }

    /// Sends an alert that says that it is a test.
    pub async fn test(&self, fetcher: &Fetcher, language: Language) -> Result<(), Text> {
        let news = News::new(Kind::Changed, Rank::Low, text!("watch-event.test"));
        let now = Timestamp::now();
        let id = format!("{TEST_ID}{}", now.as_nanosecond());
        let event = Event { id, ..news.own_event(language, now) };
        self.send(fetcher, &[event]).await.map_err(|refusal| refusal.cause)
    }

    /// Sends one message, with as many of `events` as [`pace`](Self::pace) allows.
    pub(crate) async fn send(&self, fetcher: &Fetcher, events: &[Event]) -> Result<(), Refusal> {
        let Some(event) = events.first() else { return Ok(()) };
        let (mut url, authorization, signer) = match &self.route {
            Route::Mail(mail) => return Ok(mail.send(event, fetcher.timeout()).await?),
            Route::Post { url, authorization, signer } => (url.clone(), authorization, signer),
        };
        let body = match self.kind {
            ChannelType::Slack => chat::slack(event),
            ChannelType::Discord => chat::discord(event, &mut url),
            ChannelType::Teams => chat::teams(events),
            ChannelType::Ntfy => chat::ntfy(event, &mut url),
            _ => {
                let kind = if event.id.starts_with(TEST_ID) { "test" } else { event.kind.name() };
                let kind = format!("robots.{}", kind.replace('-', "_"));
                json!({"type": kind, "timestamp": event.time, "data": event})
            }
        }
        .to_string();
        let mut headers = vec![("Content-Type", "application/json".to_owned())];
        headers.extend(authorization.clone().map(|it| ("Authorization", it)));
        if self.kind == ChannelType::Webhook {
            let now = Timestamp::now().as_second().to_string();
            headers.extend(signer.clone().map(|signer| {
                let signed = signer.chain_update(format!("{}.{now}.{body}", event.id)).finalize();
                ("webhook-signature", format!("v1,{}", BASE64_STANDARD.encode(signed.into_bytes())))
            }));
            headers.extend([("webhook-id", event.id.clone()), ("webhook-timestamp", now)]);
        }
        let headers = headers.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        let errand =
            Errand::default().headers(headers).method("POST", body.into()).unwrap_or_default();
        // The answer's body is not read, since it may repeat the URL.
        let page = fetcher
            .send(url.as_str(), errand, |_| 0)
            .await
            .map_err(|it| causes::of_failure(&it))?;
        match page.status() {
            200..300 => Ok(()),
            status => Err(Refusal {
                cause: causes::of_answer(None, Some(status)),
                retry_after: page.retry_after(),
            }),
        }
    }
}

const TEST_ID: &str = "test_";

fn post_route(kind: ChannelType, url: &str, secret: Option<&str>) -> Result<Route, Text> {
    let url = Url::parse(url.trim()).ok().filter(|it| botrules_fetch::is_web(it.scheme()));
    let url = url.ok_or(text!("watch-channel.no-url"))?;
    let login = login(&url);
    if kind == ChannelType::Ntfy {
        let authorization = secret.map(|token| format!("Bearer {}", token.trim())).or(login);
        let is_fit = authorization.as_ref().is_none_or(|it| botrules_fetch::is_header("a", it));
        return match chat::topic(&url).is_some() && is_fit {
            true => Ok(Route::Post { url, authorization, signer: None }),
            false => Err(text!("watch-channel.no-topic")),
        };
    }
    let signer = |secret: &str| {
        let key = BASE64_STANDARD.decode(secret.trim().trim_start_matches("whsec_")).ok();
        let signer =
            key.filter(|key| !key.is_empty()).and_then(|key| Hmac::new_from_slice(&key).ok());
        signer.map(Box::new).ok_or(text!("watch-channel.bad-secret"))
    };
    Ok(Route::Post { url, authorization: login, signer: secret.map(signer).transpose()? })
}

/// The details and the file's lines, one to a line, for as long as their `size` stays within `room`.
fn body(event: &Event, room: usize, size: impl Fn(&str) -> usize) -> String {
    let gap = (!event.details.is_empty() && !event.lines.is_empty()).then_some("");
    let [details, lines] = [&event.details, &event.lines].map(|it| it.iter().map(String::as_str));
    let (mut kept, mut left) = (Vec::new(), room.saturating_sub(8));
    for line in details.chain(gap).chain(lines) {
        let Some(rest) = left.checked_sub(size(line) + 2) else {
            kept.push("…");
            break;
        };
        kept.push(line);
        left = rest;
    }
    kept.join("\n")
}

/// `text` in which mail programs and ntfy find no encoded word, which they would decode.
fn without_encoded_words(text: &str) -> String {
    text.replace("=?", "=\u{200B}?")
}
