//! Decodes a body, and stops at a limit that is counted after decoding.

use std::io;
use std::pin::Pin;

use async_compression::tokio::bufread::{
    BrotliDecoder, DeflateDecoder, GzipDecoder, ZlibDecoder, ZstdDecoder,
};
use futures_util::FutureExt;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};

/// What is asked for. Some servers send deflate or zstd unasked, so those are decoded too.
pub(crate) const ACCEPTED: &str = "gzip, br";
/// A proxy may pack what is packed; more layers serve only to make work.
const LAYER_LIMIT: usize = 2;

type Reader<'a> = Pin<Box<dyn AsyncRead + Send + 'a>>;

#[derive(Clone, Copy, Debug)]
enum Coding {
    Brotli,
    Deflate,
    Gzip,
    Zstd,
}

/// How a body is packed, from the inside out.
#[derive(Debug)]
pub struct Codings(Vec<Coding>);

impl Codings {
    /// Reads the values of `Content-Encoding`. An unknown coding is an error, since such a body
    /// would pass for a file without rules.
    pub fn parse<'a>(values: impl IntoIterator<Item = &'a str>) -> io::Result<Self> {
        // Misconfigured servers name their character set here.
        let no_codings = ["identity", "none", "chunked", "utf", "iso-", "windows-"];
        let mut codings = Vec::new();
        for name in values.into_iter().flat_map(|value| value.split(',')) {
            codings.push(match &*name.trim().to_ascii_lowercase() {
                "br" => Coding::Brotli,
                "deflate" => Coding::Deflate,
                "gzip" | "x-gzip" => Coding::Gzip,
                "zstd" => Coding::Zstd,
                "" => continue,
                name if no_codings.iter().any(|start| name.starts_with(start)) => continue,
                name => {
                    return Err(io::Error::other(format!("its encoding `{name:.40}` is unknown")));
                }
            });
        }
        if codings.len() > LAYER_LIMIT {
            return Err(io::Error::other("it is encoded more than twice"));
        }
        Ok(Codings(codings))
    }

    /// Whether the body is not packed at all.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first `limit` bytes of a body that is in memory.
    pub fn decode(&self, body: &[u8], limit: usize) -> io::Result<Vec<u8>> {
        let decoded = self.read(Box::pin(body), limit).now_or_never();
        decoded.unwrap_or_else(|| Err(io::ErrorKind::WouldBlock.into()))
    }

    /// The first `limit` bytes of a body that is still arriving.
    pub(crate) async fn read(&self, mut body: Reader<'_>, limit: usize) -> io::Result<Vec<u8>> {
        for coding in self.0.iter().rev() {
            let mut packed = BufReader::new(body);
            let Some(&first) = packed.fill_buf().await?.first() else { return Ok(Vec::new()) };
            body = match coding {
                Coding::Brotli => Box::pin(BrotliDecoder::new(packed)),
                // The standard asks for zlib's header, and some servers leave it out.
                Coding::Deflate if first & 0x8F == 8 => Box::pin(ZlibDecoder::new(packed)),
                Coding::Deflate => Box::pin(DeflateDecoder::new(packed)),
                Coding::Gzip => {
                    let mut decoder = GzipDecoder::new(packed);
                    decoder.multiple_members(true);
                    Box::pin(decoder)
                }
                Coding::Zstd => {
                    let mut decoder = ZstdDecoder::new(packed);
                    decoder.multiple_members(true);
                    Box::pin(decoder)
                }
            };
        }
        let mut bytes = Vec::new();
        body.take(limit as u64).read_to_end(&mut bytes).await?;
        Ok(bytes)
    }
}
