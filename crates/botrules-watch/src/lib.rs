//! Watches the robots.txt of many sites, keeps their history, and alerts when a change matters.
//!
//! This crate serves the `botrules` command, and is not a stable interface.
//!
//! 1. `look` fetches a site's file and key URLs, and `round` does so for all, twice if something changed.
//! 2. `judge` turns what was seen into events, with the help of `flapping`. `tell` words them.
//! 3. `state` stores each event together with its pending alerts.
//! 4. `outbox` delivers those through each `channel`.
//! 5. `dashboard`, `metrics` and `history` only read the state.

mod channel;
mod dashboard;
mod error;
mod event;
mod flapping;
mod history;
mod judge;
mod look;
mod metrics;
mod outbox;
mod record;
mod round;
mod serve;
mod sites;
mod state;
mod tell;

pub use crate::channel::{Channel, ChannelSettings, ChannelType};
pub use crate::dashboard::{health_name, write_report};
pub use crate::error::Error;
pub use crate::event::{Event, Kind, Rank};
pub use crate::history::{History, Version};
pub use crate::outbox::{Outbox, Undelivered};
pub use crate::record::Health;
pub use crate::round::{Options, Round, SiteHealth, Watcher};
pub use crate::serve::serve;
pub use crate::sites::{Site, Sites};
pub use crate::state::State;
pub use crate::tell::{changed_lines, time};
