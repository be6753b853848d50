//! Unpacks an archive, and finds the next gzip member after a damaged one.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;
use memchr::memmem;

use super::window::Window;
use super::{BETWEEN, MAGIC, RECORD_LIMIT};

const GZIP: &[u8] = b"\x1F\x8B\x08";

pub(super) enum Piece {
    /// A gzip member that starts with a record, whatever length the one before has claimed.
    Start(Vec<u8>),
    More(Vec<u8>),
    /// Bytes are lost.
    Gap,
}

pub(super) struct Pieces<R> {
    /// It holds the input. A new one for each member would make a survey without lint 5% slower.
    decoder: GzDecoder<Window<R>>,
    state: State,
    is_after_gap: bool,
}

enum State {
    Plain,
    BetweenMembers,
    InMember,
}

impl<R: Read> Pieces<R> {
    pub fn new(reader: R) -> Self {
        let mut input = Window::new(reader);
        // The first bytes may be the damaged ones.
        let [record, member] = [MAGIC, GZIP].map(|start| memmem::find(input.peek(1), start));
        let is_plain = member.is_none_or(|member| record.is_some_and(|record| record < member));
        let is_plain = is_plain && !input.peek(1).starts_with(&GZIP[..1]);
        let state = if is_plain { State::Plain } else { State::BetweenMembers };
        // Given the input, `new` would read a header at once.
        let mut decoder = GzDecoder::new(Window::default());
        decoder.reset(input);
        Pieces { decoder, state, is_after_gap: false }
    }

    /// What the reader failed with, if that is why the pieces ended.
    pub fn fault(&mut self) -> Option<io::Error> {
        self.decoder.get_mut().fault.take()
    }

    /// Unpacks a whole member before handing it on, since its checksum comes last. Only a very
    /// long one, such as a file that was gzipped as a whole, goes in parts.
    fn unpack(&mut self, is_first: bool) -> Option<Piece> {
        let mut bytes = Vec::with_capacity(8 << 10);
        let mut read =
            |len: usize, bytes: &mut _| (&mut self.decoder).take(len as u64).read_to_end(bytes);
        let mut result = read(MAGIC.len(), &mut bytes);
        let is_start = is_first && bytes == MAGIC;
        // After a gap, what looks like a member may be chance, or a packed body inside one.
        let is_member = is_start || !self.is_after_gap;
        if result.is_ok() && is_member {
            result = read(RECORD_LIMIT, &mut bytes);
        }
        let is_sound = is_member && result.is_ok();
        let (input, goes_on) = (self.decoder.get_mut(), matches!(result, Ok(RECORD_LIMIT)));
        self.state = if goes_on { State::InMember } else { State::BetweenMembers };
        if is_sound {
            input.forget_mark();
        } else {
            input.rewind();
        }
        self.is_after_gap = !is_sound;
        // Of a cut file that was gzipped as a whole, the first records are still good.
        let is_cut = result.is_err_and(|error| error.kind() == io::ErrorKind::UnexpectedEof);
        if is_cut && let Some(end) = memmem::rfind(&bytes, BETWEEN) {
            bytes.truncate(end + BETWEEN.len());
        } else if !is_sound {
            return is_member.then_some(Piece::Gap);
        }
        Some(if is_start { Piece::Start(bytes) } else { Piece::More(bytes) })
    }
}

impl<R: Read> Iterator for Pieces<R> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        loop {
            let input = self.decoder.get_mut();
            let piece = match self.state {
                State::Plain => {
                    let bytes = input.peek(1).to_vec();
                    input.consume(bytes.len());
                    return (!bytes.is_empty()).then_some(Piece::More(bytes));
                }
                State::InMember => self.unpack(false),
                State::BetweenMembers => {
                    let bytes = input.peek(GZIP.len());
                    if bytes.starts_with(GZIP) {
                        input.mark();
                        // A reset takes a reader, so the decoder gets its own back.
                        let input = std::mem::take(input);
                        self.decoder.reset(input);
                        self.unpack(true)
                    } else {
                        let most = bytes.len().saturating_sub(GZIP.len() - 1).max(1);
                        let junk = bytes.get(..memmem::find(bytes, GZIP).unwrap_or(most));
                        // Tapes and some tools pad with zeros.
                        let junk = junk.map(|junk| (junk.len(), junk.iter().any(|&b| b != 0)));
                        input.consume(junk.map_or(0, |(len, _)| len));
                        let is_new_gap = junk?.1 && !self.is_after_gap;
                        self.is_after_gap |= is_new_gap;
                        is_new_gap.then_some(Piece::Gap)
                    }
                }
            };
            if piece.is_some() {
                return piece;
            }
        }
    }
}
