//! Reads a sequence such as `200 with robots.txt, 503 from day 2, 200 again on day 40`.

use std::path::PathBuf;
use std::time::Duration;

use crate::error::Error;
use crate::language::{say, word};

const FILLERS: [&str; 8] = ["again", "and", "at", "from", "on", "then", "this", "file"];

#[derive(Debug, PartialEq, Eq)]
pub struct Event {
    pub start: Duration,
    /// `None` where nothing answers.
    pub status: Option<u16>,
    pub file: Option<PathBuf>,
}

pub fn parse(arguments: &[String]) -> Result<Vec<Event>, Error> {
    let text = arguments.join(" ");
    let mut words = text.split([' ', ',', ';', '@']).filter(|word| !word.is_empty()).peekable();
    let mut events = Vec::<Event>::new();
    while let Some(word) = words.next() {
        let lower = word.to_lowercase();
        let fault = |cause: String| Error::usage(cause, word!("simulate-error.syntax-help"));
        let is_time = words.peek().is_some_and(|next| ["days", "hours"].contains(next));
        let status = lower.replace("5xx", "503").replace("4xx", "404").parse().ok();
        let status = status.filter(|status| (100..1000).contains(status) && !is_time);
        if status.is_some() || ["down", "timeout"].contains(&&*lower) {
            events.push(Event { start: Duration::ZERO, status, file: None });
            continue;
        }
        let before = events.iter().nth_back(1).map(|event| event.start).unwrap_or_default();
        let event =
            events.last_mut().ok_or_else(|| fault(say!("simulate-error.no-status", word)))?;
        let (number, unit) = match &*lower {
            _ if FILLERS.contains(&&*lower) => continue,
            "after" => {
                event.start = before;
                continue;
            }
            "with" => {
                let name =
                    words.next().ok_or_else(|| fault(say!("simulate-error.no-file-name", word)))?;
                event.file = (name != "this").then(|| name.into());
                continue;
            }
            "day" | "hour" => (words.next().unwrap_or_default(), &*lower),
            _ => match lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len())) {
                (number, "") => (number, words.next().unwrap_or_default()),
                parts => parts,
            },
        };
        let seconds = match unit {
            "d" | "day" | "days" => 86_400.0,
            "h" | "hour" | "hours" => 3_600.0,
            _ => return Err(fault(say!("simulate-error.unknown-word", word))),
        };
        let time = number
            .parse::<f64>()
            .ok()
            .and_then(|n| Duration::try_from_secs_f64((n * seconds).round()).ok());
        let time = time.ok_or_else(|| fault(say!("simulate-error.no-number", word)))?;
        event.start = event.start.saturating_add(time);
    }
    Ok(events)
}
