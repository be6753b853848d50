//! Cuts an unpacked archive into records, and finds the next record after a damaged one.

use std::io::{self, Read};

use memchr::memmem;

use super::fields::Fields;
use super::pieces::{Piece, Pieces};
use super::{BETWEEN, HEAD_LIMIT, MAGIC, RECORD_LIMIT};

/// A record's head, and as much of its block as the limit allows.
pub(super) struct Record<'a> {
    pub fields: Fields<'a>,
    pub block: &'a [u8],
}

pub(super) struct Records<R: Read> {
    pieces: Pieces<R>,
    waiting: Option<Piece>,
    bytes: Vec<u8>,
    position: usize,
    /// Whether damage was reported and no record has begun since.
    is_lost: bool,
    /// How many gzip members have started with a record.
    members: usize,
}

impl<R: Read> Records<R> {
    pub fn new(reader: R) -> Self {
        Records {
            pieces: Pieces::new(reader),
            waiting: None,
            bytes: Vec::new(),
            position: 0,
            is_lost: false,
            members: 0,
        }
    }

    pub fn fault(&mut self) -> Option<io::Error> {
        self.pieces.fault()
    }

    /// What `read` makes of the next record, or why that is damaged.
    pub fn next<T>(&mut self, read: impl Fn(Record<'_>) -> T) -> Option<Result<T, &'static str>> {
        loop {
            let rest = self.peek(MAGIC.len());
            let blank = rest.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            let damage = if blank > 0 {
                self.position += blank;
                continue;
            } else if rest.is_empty() {
                match self.waiting.take()? {
                    Piece::Start(bytes) | Piece::More(bytes) => {
                        (self.bytes, self.position, self.members) = (bytes, 0, self.members + 1);
                        continue;
                    }
                    Piece::Gap if self.is_lost => {
                        self.is_lost = false;
                        continue;
                    }
                    Piece::Gap => return Some(Err(cause!("survey-damage.gzip"))),
                }
            } else if rest.starts_with(MAGIC) {
                self.is_lost = false;
                match self.record(&read) {
                    Ok(found) => return Some(Ok(found)),
                    Err(damage) => damage,
                }
            } else {
                cause!("survey-damage.no-magic")
            };
            self.skip_to_next();
            if !std::mem::replace(&mut self.is_lost, true) {
                return Some(Err(damage));
            }
        }
    }

    fn record<T>(&mut self, read: impl Fn(Record<'_>) -> T) -> Result<T, &'static str> {
        let cut = cause!("survey-damage.cut");
        let (fields, after) =
            Fields::split(self.peek(HEAD_LIMIT)).ok_or(cause!("survey-damage.endless-head"))?;
        let after = after.len();
        let len = fields.get("content-length").and_then(|len| len.parse::<usize>().ok());
        let (len, start) =
            (len.ok_or(cause!("survey-damage.no-length"))?, self.peek(0).len() - after);
        let end = start + len.min(RECORD_LIMIT);

        // Where members mark the records, no body can pose as one. Elsewhere, a length that cannot
        // be checked ahead holds only up to the next record.
        let is_unchecked = len > RECORD_LIMIT && self.members < 2;
        let bytes = self.peek(end + 16);
        let next = bytes.get(end..).ok_or(cut)?;
        let next = &next[..next.len().min(16)];
        let is_followed = next.trim_ascii_start().iter().zip(MAGIC).all(|(a, b)| a == b);
        if len <= RECORD_LIMIT && !next.starts_with(b"\r\n\r\n") && !is_followed {
            return Err(cause!("survey-damage.wrong-length"));
        } else if is_unchecked && memmem::find(&bytes[..end], BETWEEN).is_some() {
            return Err(cut);
        }
        let (fields, block) =
            Fields::split(&bytes[..end]).ok_or(cause!("survey-damage.endless-head"))?;
        let found = read(Record { fields, block });

        let mut left = len.saturating_add(start);
        while left > 0 {
            let rest = self.peek(2 * BETWEEN.len());
            let rest = &rest[..rest.len().min(left)];
            if rest.is_empty() || is_unchecked && memmem::find(rest, BETWEEN).is_some() {
                return Err(cut);
            }
            let is_last = rest.len() == left || rest.len() <= BETWEEN.len();
            let step = rest.len() - if is_last { 0 } else { BETWEEN.len() };
            (self.position, left) = (self.position + step, left - step);
        }
        Ok(found)
    }

    /// Moves on, at most to the next line that may start a record.
    fn skip_to_next(&mut self) {
        let rest = self.peek(16);
        let next = memmem::find(rest, b"\nWARC/").map(|at| at + 1);
        let unseen = if rest.len() < 16 { rest.len() } else { rest.len() - 8 };
        self.position += next.unwrap_or(unseen);
    }

    /// At least `len` bytes, unless the input ends first or starts anew.
    fn peek(&mut self, len: usize) -> &[u8] {
        while self.bytes.len() - self.position < len && self.waiting.is_none() {
            match self.pieces.next() {
                Some(Piece::More(bytes)) => {
                    // Not for each piece, or many bad lengths would move the same bytes often.
                    if self.position > self.bytes.len() / 2 {
                        self.bytes.drain(..std::mem::take(&mut self.position));
                    }
                    self.bytes.extend(bytes);
                }
                None => break,
                other => self.waiting = other,
            }
        }
        &self.bytes[self.position..]
    }
}
