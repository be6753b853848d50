//! A buffered reader that can go back to a mark.

use std::io::{self, BufRead, Read};

const BLOCK: usize = 64 << 10;

pub(super) struct Window<R> {
    reader: Option<R>,
    bytes: Vec<u8>,
    position: usize,
    mark: Option<usize>,
    /// What the reader failed with. A decoder above cannot tell that from damage.
    pub fault: Option<io::Error>,
}

/// One without input.
impl<R> Default for Window<R> {
    fn default() -> Self {
        Window { reader: None, bytes: Vec::new(), position: 0, mark: None, fault: None }
    }
}

impl<R: Read> Window<R> {
    pub fn new(reader: R) -> Self {
        Window { reader: Some(reader), ..Window::default() }
    }

    /// At least `len` bytes, unless the input ends first.
    pub fn peek(&mut self, len: usize) -> &[u8] {
        while self.bytes.len() - self.position < len
            && self.fault.is_none()
            && let Some(reader) = &mut self.reader
        {
            let spent = self.mark.unwrap_or(self.position);
            self.bytes.drain(..spent);
            (self.position, self.mark) = (self.position - spent, self.mark.map(|_| 0));
            match reader.take(BLOCK as u64).read_to_end(&mut self.bytes) {
                Ok(0) => break,
                Ok(_) => {}
                Err(fault) => self.fault = Some(fault),
            }
        }
        &self.bytes[self.position..]
    }

    /// Keeps all from here on, until [`forget_mark`](Self::forget_mark).
    pub fn mark(&mut self) {
        self.mark = Some(self.position);
    }

    pub fn forget_mark(&mut self) {
        self.mark = None;
    }

    /// Goes back to the byte after the mark, if there is one.
    pub fn rewind(&mut self) {
        self.position = self.mark.take().map_or(self.position, |mark| mark + 1);
    }
}

impl<R: Read> BufRead for Window<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        // An endless run of empty blocks must not be kept.
        self.mark.take_if(|mark| self.position - *mark > 2 * super::RECORD_LIMIT);
        Ok(self.peek(1))
    }

    fn consume(&mut self, len: usize) {
        self.position += len;
    }
}

impl<R: Read> Read for Window<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let len = self.fill_buf()?.read(into)?;
        self.consume(len);
        Ok(len)
    }
}
