//! A running browser, to which several commands of the DevTools protocol can be under way at once.
//!
//! The browser libraries intercept requests page by page, and so miss those of workers and of frames in
//! other processes. Their types for the whole protocol also take minutes to compile, and a dozen
//! commands are needed here.

use std::collections::HashMap;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::chromium::{Chromium, Process};
use crate::Error;

/// The browser refused a command, or is gone.
#[derive(Debug)]
pub(super) struct Lost;

struct Call {
    message: Value,
    result: oneshot::Sender<Value>,
}

/// The response to the command with an `id`, or else an event.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Message {
    id: Option<u64>,
    result: Option<Value>,
    pub method: String,
    pub params: Value,
}

pub(super) struct Browser {
    pub commands: Commands,
    pub events: mpsc::UnboundedReceiver<Message>,
    _process: Process,
}

/// Sends commands to the browser, or to one of its pages.
#[derive(Clone)]
pub(super) struct Commands {
    calls: mpsc::UnboundedSender<Call>,
    session: Option<String>,
}

impl Browser {
    pub async fn start(chromium: &Chromium) -> Result<Self, Error> {
        let (process, address) = chromium.start().await?;
        // A page or a screenshot comes in one message.
        let config = WebSocketConfig::default().max_message_size(None).max_frame_size(None);
        let connection = connect_async_with_config(address, Some(config), true).await;
        let (socket, _) =
            connection.map_err(|cause| Error::Browser { cause: cause.to_string() })?;
        let ((calls, waiting), (happened, events)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        tokio::spawn(relay(socket, waiting, happened));
        Ok(Browser { commands: Commands { calls, session: None }, events, _process: process })
    }
}

impl Commands {
    pub fn of_session(&self, session: String) -> Self {
        Commands { calls: self.calls.clone(), session: Some(session) }
    }

    pub async fn call(&self, method: &str, params: Value) -> Result<Value, Lost> {
        let mut message = json!({ "method": method });
        message["params"] = params;
        if let Some(session) = &self.session {
            message["sessionId"] = json!(session);
        }
        let (result, awaited) = oneshot::channel();
        self.calls.send(Call { message, result }).map_err(|_| Lost)?;
        awaited.await.map_err(|_| Lost)
    }

    /// The text that the command's result has under `key`.
    pub async fn ask(&self, method: &str, params: Value, key: &str) -> Result<String, Lost> {
        self.call(method, params).await?[key].as_str().map(String::from).ok_or(Lost)
    }
}

/// Passes commands, results and events on, until either side is gone.
async fn relay(
    mut socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    mut calls: mpsc::UnboundedReceiver<Call>,
    events: mpsc::UnboundedSender<Message>,
) -> Option<()> {
    let (mut under_way, mut ids) = (HashMap::new(), 0_u64..);
    loop {
        tokio::select! {
            call = calls.recv() => {
                let (Call { mut message, result }, id) = call.zip(ids.next())?;
                message["id"] = id.into();
                under_way.insert(id, result);
                socket.send(message.to_string().into()).await.ok()?;
            }
            frame = socket.next() => match serde_json::from_slice(&frame?.ok()?.into_data()) {
                Ok(Message { id: Some(id), result, .. }) => {
                    let caller = under_way.remove(&id).zip(result);
                    let _ = caller.map(|(caller, result)| caller.send(result));
                }
                Ok(event) => events.send(event).ok()?,
                // A page can put text that is no Unicode into an event.
                Err(_) => {}
            },
        }
    }
}
