//! Runs the built command, as users do.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod audit;
mod check;
mod contract;
mod crawlers;
mod describe;
mod docs;
mod fetch;
mod generate;
mod inspect;
mod lint;
mod logs;
mod proofs;
#[cfg(unix)]
mod replace;
mod reports;
mod survey;
mod watch;

use std::io::Write;
use std::process::{Command, Stdio};
use std::{fmt, thread};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Outcome {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}exit {}", self.stderr, self.stdout, self.status)
    }
}

/// The command in the project's root, with `args` split at spaces.
fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_botrules"));
    command.args(args.split_whitespace()).current_dir(ROOT).env_remove("CLICOLOR_FORCE");
    command.env("NO_PROXY", "*").env_remove("BOTRULES_LANG");
    piped(&mut command);
    command
}

fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

fn finish(command: &mut Command, stdin: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
    // The command need not read all of it.
    thread::spawn(move || pipe.write_all(&stdin));
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Outcome { status: output.status.code().unwrap(), stdout, stderr }
}

fn run(args: &str, stdin: impl AsRef<[u8]>) -> Outcome {
    finish(&mut command(args), stdin)
}

/// What `job` gives for each of the real files in `BOTRULES_DATA`, by its path.
fn on_real_files<T: Send>(job: impl Fn(&str) -> T + Sync) -> Vec<T> {
    let folder = std::env::var("BOTRULES_DATA").expect("BOTRULES_DATA is not set") + "/sites";
    let paths =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path().display().to_string());
    let (paths, job) = (Vec::from_iter(paths), &job);
    assert!(paths.len() > 1000);
    thread::scope(|scope| {
        let halves = paths.chunks(paths.len().div_ceil(2));
        let workers =
            halves.map(|half| scope.spawn(move || Vec::from_iter(half.iter().map(|it| job(it)))));
        Vec::from_iter(workers).into_iter().flat_map(|it| it.join().unwrap()).collect()
    })
}

/// The outcome, with `SITE` in `args` for the server.
fn shown(args: &str, server: &testkit::Script) -> String {
    run(&args.replace("SITE", &server.url("")), "")
        .to_string()
        .replace(&server.url(""), "http://site")
}
