//! A running browser, to which several commands can be under way at once.
//!
//! This uses chromiumoxide's connection, and not its `Browser`. That intercepts requests page by page,
//! and so misses those of workers and of frames in other processes.

use std::collections::HashMap;

use chromiumoxide::cdp::browser_protocol::target::SessionId;
use chromiumoxide::error::CdpError;
use chromiumoxide::types::{CdpJsonEventMessage as Event, Message, MethodId};
use chromiumoxide::{Command, Connection};
use futures_util::StreamExt;
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};

use super::chromium::{Chromium, Process};
use crate::Error;

/// The browser refused a command, or is gone.
#[derive(Debug)]
pub(super) struct Lost;

struct Call {
    method: MethodId,
    session: Option<SessionId>,
    parameters: Value,
    result: oneshot::Sender<Value>,
}

pub(super) struct Browser {
    pub commands: Commands,
    pub events: mpsc::UnboundedReceiver<Event>,
    _process: Process,
}

/// Sends commands to the browser, or to one of its pages.
#[derive(Clone)]
pub(super) struct Commands {
    calls: mpsc::UnboundedSender<Call>,
    session: Option<SessionId>,
}

impl Browser {
    pub async fn start(chromium: &Chromium) -> Result<Self, Error> {
        let (process, address) = chromium.start().await?;
        let connection = Connection::connect(address).await;
        let connection = connection.map_err(|cause| Error::Browser { cause: cause.to_string() })?;
        let ((calls, waiting), (happened, events)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        tokio::spawn(relay(connection, waiting, happened));
        Ok(Browser { commands: Commands { calls, session: None }, events, _process: process })
    }
}

impl Commands {
    pub fn of_session(&self, session: SessionId) -> Self {
        Commands { calls: self.calls.clone(), session: Some(session) }
    }

    pub async fn call<C: Command>(&self, command: C) -> Result<C::Response, Lost> {
        let (result, awaited) = oneshot::channel();
        let parameters = serde_json::to_value(&command).map_err(|_| Lost)?;
        let call = Call {
            method: command.identifier(),
            session: self.session.clone(),
            parameters,
            result,
        };
        self.calls.send(call).map_err(|_| Lost)?;
        C::response_from_value(awaited.await.map_err(|_| Lost)?).map_err(|_| Lost)
    }
}

/// Passes commands, results and events on, until either side is gone.
async fn relay(
    mut connection: Connection<Event>,
    mut calls: mpsc::UnboundedReceiver<Call>,
    events: mpsc::UnboundedSender<Event>,
) -> Option<()> {
    let mut under_way = HashMap::new();
    loop {
        tokio::select! {
            call = calls.recv() => {
                let Call { method, session, parameters, result } = call?;
                under_way.insert(connection.submit_command(method, session, parameters).ok()?, result);
            }
            message = connection.next() => match message? {
                Ok(Message::Response(response)) => {
                    let caller = under_way.remove(&response.id).zip(response.result);
                    let _ = caller.map(|(caller, result)| caller.send(result));
                }
                Ok(Message::Event(event)) => events.send(event).ok()?,
                // A page can put text that is no Unicode into an event.
                Err(CdpError::InvalidMessage(..)) => {}
                Err(_) => return None,
            },
        }
    }
}
