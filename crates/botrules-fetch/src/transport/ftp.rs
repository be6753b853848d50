//! Anonymous, passive FTP.
//!
//! Written here because the server is a stranger: its replies are bounded, and the data connection
//! goes to its own address, whichever it names.

use std::io;
use std::net::SocketAddr;

use futures_util::stream;
use percent_encoding::percent_decode_str;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, Take};
use tokio::net::TcpStream;
use tokio_util::io::StreamReader;

use super::{Request, Response, Transport, no_address};
use crate::BoxFuture;

/// For all replies together, greetings included.
const REPLY_LIMIT: u64 = 1 << 16;

pub(crate) struct Ftp;

impl Transport for Ftp {
    fn get<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, io::Result<Response>> {
        Box::pin(retrieve(request))
    }
}

async fn retrieve(request: &Request) -> io::Result<Response> {
    let refusal = |status| Ok(Response::new(status, tokio::io::empty()));
    let path = percent_decode_str(request.url.path().trim_start_matches('/')).decode_utf8_lossy();
    if path.contains(char::is_control) {
        return Err(io::Error::other("the path has a control character"));
    }
    let port = request.url.port().unwrap_or(21);
    let addresses: Vec<_> = request.addresses.iter().map(|&ip| SocketAddr::new(ip, port)).collect();
    if addresses.is_empty() {
        return Err(no_address());
    }
    let stream = TcpStream::connect(&addresses[..]).await?;
    let server = stream.peer_addr()?.ip();
    let mut control = Control(BufReader::new(stream).take(REPLY_LIMIT));

    if control.reply().await?.0 != 220 {
        return refusal(503);
    }
    let login = match control.ask("USER anonymous").await?.0 {
        331 => control.ask("PASS anonymous@").await?.0,
        code => code,
    };
    // 530 may mean "too many clients" as well as "no strangers".
    if !(200..300).contains(&login) {
        return refusal(503);
    }
    control.ask("TYPE I").await?;
    let port = match control.ask("EPSV").await? {
        (229, text) => text.split('|').nth(3).and_then(|port| port.parse().ok()),
        _ => passive_port(&control.ask("PASV").await?.1),
    };
    let port = port.ok_or_else(|| io::Error::other("the FTP server offers no passive mode"))?;
    let data = TcpStream::connect((server, port)).await?;
    match control.ask(&format!("RETR {path}")).await?.0 {
        100..200 => {}
        550 => return refusal(404),
        _ => return refusal(503),
    }
    // Only the last reply tells a whole file from a cut one.
    let end = stream::once(async move {
        match control.reply().await?.0 {
            200..300 => Ok(&[][..]),
            code => Err(io::Error::other(format!("the transfer ended with {code}"))),
        }
    });
    Ok(Response::new(200, data.chain(StreamReader::new(end))))
}

/// From `227 Entering Passive Mode (h1,h2,h3,h4,p1,p2)`.
fn passive_port(reply: &str) -> Option<u16> {
    let numbers = reply.get(4..)?.split(|c: char| !c.is_ascii_digit());
    let mut port = numbers.filter(|number| !number.is_empty()).skip(4).map(str::parse);
    Some(u16::from_be_bytes([port.next()?.ok()?, port.next()?.ok()?]))
}

struct Control(Take<BufReader<TcpStream>>);

impl Control {
    async fn ask(&mut self, command: &str) -> io::Result<(u16, String)> {
        self.0.get_mut().write_all(format!("{command}\r\n").as_bytes()).await?;
        self.reply().await
    }

    /// The code and the last line of the next reply.
    async fn reply(&mut self) -> io::Result<(u16, String)> {
        let mut first_code = None;
        loop {
            let mut line = Vec::new();
            if self.0.read_until(b'\n', &mut line).await? == 0 {
                return Err(io::Error::other("the FTP server's replies are cut or endless"));
            }
            let line = String::from_utf8_lossy(&line);
            let code = line.get(..3).and_then(|code| code.parse().ok());
            first_code = first_code.or(code);
            if let Some(code) = code.filter(|_| code == first_code && line.get(3..4) != Some("-")) {
                return Ok((code, line.into()));
            }
        }
    }
}
