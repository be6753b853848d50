//! An HTTP server that answers as a test tells it to, however wrongly.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// A server on loopback, which lives as long as the test's process.
pub struct Script {
    port: u16,
    requests: Arc<Mutex<Vec<String>>>,
}

/// The way back to a client.
pub struct Reply {
    stream: TcpStream,
    /// The request's target, such as `/robots.txt`.
    pub path: String,
    /// How many requests came before this one.
    pub number: usize,
    /// The request's body.
    pub body: String,
    head: Vec<String>,
}

impl Reply {
    /// The value of the request's header with this name, or nothing.
    pub fn header(&self, name: &str) -> &str {
        let mut headers = self.head.iter().filter_map(|line| line.split_once(": "));
        headers.find(|(own, _)| own.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
    }

    /// Sends a whole response. Each of `headers` is as `Name: value`.
    pub fn send(&mut self, status: u16, headers: &[&str], body: impl AsRef<[u8]>) {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let length = body.as_ref().len();
        let head = format!(
            "HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n"
        );
        self.raw([head.as_bytes(), body.as_ref()].concat());
    }

    /// Sends any bytes, and says whether the client still listens.
    pub fn raw(&mut self, bytes: impl AsRef<[u8]>) -> bool {
        self.stream.write_all(bytes.as_ref()).is_ok()
    }
}

impl Script {
    /// Calls `answer` for each request, and then closes the connection.
    pub fn new(answer: impl Fn(&mut Reply) + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let script =
            Script { port: listener.local_addr().unwrap().port(), requests: Arc::default() };
        let (requests, answer) = (Arc::clone(&script.requests), Arc::new(answer));
        let serve = move |stream: TcpStream| {
            let mut reader = BufReader::new(stream.try_clone().unwrap());
            let lines = reader.by_ref().lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return };
            let mut requests = requests.lock().unwrap();
            let (path, number) = (path.to_owned(), requests.len());
            requests.push(head.join("\n"));
            let mut reply = Reply { stream, path, number, head, body: String::new() };
            let length = reply.header("content-length").parse().unwrap_or(0);
            let _ = reader.take(length).read_to_string(&mut reply.body);
            drop(requests);
            answer(&mut reply);
        };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let serve = serve.clone();
                thread::spawn(move || serve(stream));
            }
        });
        script
    }

    /// Gives every request the same response.
    pub fn fixed(status: u16, headers: &[&str], body: impl Into<Vec<u8>>) -> Self {
        let (headers, body) = (Vec::from_iter(headers.iter().map(|&h| h.to_owned())), body.into());
        Script::new(move |reply| {
            reply.send(status, &Vec::from_iter(headers.iter().map(String::as_str)), &body);
        })
    }

    /// The port on 127.0.0.1.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// The URL of `path`.
    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// The head of each request so far.
    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}
