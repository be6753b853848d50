//! Alerts by e-mail.

use std::time::Duration;

use botrules::Origin;
use botrules_audit::causes;
use botrules_fetch::Failure;
use botrules_report::{Text, text};
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, Mailboxes};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use url::Url;

use super::{body, without_encoded_words};
use crate::Event;

pub(super) struct Mail {
    server: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    to: Vec<Mailbox>,
}

impl Mail {
    pub fn new(url: &str, from: Option<&String>, to: &[String]) -> Result<Self, Text> {
        let parse = |text: &String| {
            text.parse::<Mailboxes>().map_err(|_| text!("watch-channel.no-address", text))
        };
        let to = to.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        let to = Vec::from_iter(to.into_iter().flatten());
        let from = from.map(parse).transpose()?.and_then(Mailboxes::into_single);
        let from = from.or_else(|| to.first().cloned()).filter(|_| !to.is_empty());
        let server = with_encryption(url)
            .and_then(|url| AsyncSmtpTransport::<Tokio1Executor>::from_url(&url).ok());
        Ok(Mail {
            from: from.ok_or(text!("watch-channel.no-recipient"))?,
            server: server.ok_or(text!("watch-channel.no-server"))?.build(),
            to,
        })
    }

    pub async fn send(&self, event: &Event, limit: Duration) -> Result<(), Text> {
        let automatic = HeaderName::new_from_ascii_str("Auto-Submitted");
        let message = Message::builder()
            .from(self.from.clone())
            .subject(without_encoded_words(&event.summary))
            .message_id(Some(format!("<{}@{}>", event.id, self.from.email.domain())))
            .raw_header(HeaderValue::new(automatic, "auto-generated".into()))
            .header(ContentType::TEXT_PLAIN);
        let message = self.to.iter().cloned().fold(message, lettre::message::MessageBuilder::to);
        let text = format!("{}\n\n{}\n", event.summary, body(event, usize::MAX, str::len));
        let message = message.body(text).map_err(|cause| Text::from(cause.to_string()))?;
        match tokio::time::timeout(limit, self.server.send(message)).await {
            Ok(Ok(_)) => Ok(()),
            // The server's own words may repeat the login.
            Ok(Err(cause)) if let Some(code) = cause.status() => {
                Err(causes::of_answer(None, Some(code.into())))
            }
            Ok(Err(cause)) => Err(causes::of_system(&cause.to_string())),
            Err(_) => Err(causes::of_failure(&Failure::Timeout(limit))),
        }
    }
}

/// The server's URL as lettre takes it. That sends a password in the clear unless it is told not to.
fn with_encryption(url: &str) -> Option<String> {
    let mut url = Url::parse(url.trim()).ok()?;
    let host = Origin::of(&format!("http://{}", url.host_str()?)).ok()?;
    let is_own = matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]");
    match url.query() {
        Some("tls=none") => url.set_query(None),
        None if url.scheme() == "smtp" && !is_own => url.set_query(Some("tls=required")),
        _ => {}
    }
    Some(url.into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn mail_to_another_machine_is_encrypted_unless_that_is_turned_off() {
        for (given, used) in [
            ("smtp://a:b@mail.example", "smtp://a:b@mail.example?tls=required"),
            ("smtp://mail.example:25?tls=none", "smtp://mail.example:25"),
            ("smtp://localhost", "smtp://localhost"),
            ("smtps://mail.example", "smtps://mail.example"),
        ] {
            assert_eq!(super::with_encryption(given).as_deref(), Some(used));
        }
    }
}
