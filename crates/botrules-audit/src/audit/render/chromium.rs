//! Finds Chromium, starts it without a network of its own, and ends it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::Error;

const NAMES: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

const FLAGS: [&str; 24] = [
    "--headless",
    "--remote-debugging-port=0",
    // The audit answers each request of a page. What it is not asked about, such as a WebSocket, must
    // find no way out: it goes to a proxy whose name, like every other, does not resolve.
    "--proxy-server=http://nowhere.invalid:1",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-component-extensions-with-background-pages",
    "--disable-sync",
    "--disable-breakpad",
    "--disable-features=MediaRouter,OptimizationHints,Prerender2,Translate,HttpsUpgrades",
    "--no-first-run",
    "--password-store=basic",
    "--use-mock-keychain",
    "--disable-gpu",
    "--mute-audio",
    "--hide-scrollbars",
    "--disable-background-timer-throttling",
    // A page that eats memory then crashes by itself, and takes nothing else with it.
    "--js-flags=--max-old-space-size=1024",
];

const START_LIMIT: Duration = Duration::from_mins(1);
const END_LIMIT: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(20);

/// A Chromium or Chrome to render pages in.
#[derive(Clone, Debug)]
pub struct Chromium {
    program: PathBuf,
}

impl Chromium {
    /// The program at `path`, or else the first that is found on `PATH`.
    pub fn find(path: Option<&Path>) -> Result<Self, Error> {
        let program = match path {
            Some(path) => which::which(path).ok(),
            None => NAMES.iter().find_map(|name| which::which(name).ok()),
        };
        program.map(|program| Chromium { program }).ok_or(Error::NoChromium)
    }

    /// Whether it runs in its sandbox, which it refuses to do for root.
    pub fn has_sandbox(&self) -> bool {
        #[cfg(unix)]
        return !rustix::process::geteuid().is_root();
        #[cfg(not(unix))]
        return true;
    }

    /// The running browser, and the address of its DevTools.
    pub(super) async fn start(&self) -> Result<(Process, String), Error> {
        let failed = |cause: &dyn ToString| Error::Browser { cause: cause.to_string() };
        let mut process = self.spawn().map_err(|cause| failed(&cause))?;
        let start = Instant::now();
        loop {
            let told = fs::read_to_string(process.folder.path().join("DevToolsActivePort"));
            if let Some((port, path)) = told.unwrap_or_default().split_once("\n/") {
                return Ok((process, format!("ws://127.0.0.1:{port}/{}", path.trim())));
            }
            let status = process.child.try_wait().map_err(|cause| failed(&cause))?;
            if status.is_some() || start.elapsed() > START_LIMIT {
                let log = fs::read_to_string(process.folder.path().join("log")).unwrap_or_default();
                let fatal = log.lines().find(|line| line.contains("FATAL"));
                let said = fatal.or(log.lines().rfind(|line| !line.trim().is_empty()));
                let ending = status.map_or("no answer in a minute".to_owned(), |it| it.to_string());
                return Err(failed(&format!("{:.400}", said.unwrap_or(&ending))));
            }
            tokio::time::sleep(POLL).await;
        }
    }

    fn spawn(&self) -> std::io::Result<Process> {
        let folder = tempfile::Builder::new().prefix("botrules-").tempdir()?;
        let mut profile = std::ffi::OsString::from("--user-data-dir=");
        profile.push(folder.path());
        let mut command = self.command();
        command.args(FLAGS).args((!self.has_sandbox()).then_some("--no-sandbox")).arg(profile);
        // Crash reports, caches and sockets would otherwise be left elsewhere.
        command.envs(["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TMPDIR"].map(|it| (it, folder.path())));
        let log = File::create(folder.path().join("log"))?;
        let child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log).spawn()?;
        Ok(Process { child, folder })
    }

    /// Chromium quits when its debugging pipe closes. That pipe is our end of its standard input, so it
    /// ends even if we are killed. A process group of its own lets us end all its helpers.
    #[cfg(unix)]
    fn command(&self) -> Command {
        let mut command = Command::new("/bin/sh");
        let script = r#"exec "$0" --remote-debugging-pipe "$@" 3<&0 4>/dev/null </dev/null"#;
        command.args(["-c", script]).arg(&self.program);
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
    }

    #[cfg(not(unix))]
    fn command(&self) -> Command {
        Command::new(&self.program)
    }
}

/// A running browser, which ends when this is dropped.
pub(super) struct Process {
    child: Child,
    /// Its profile.
    folder: TempDir,
}

impl Drop for Process {
    fn drop(&mut self) {
        // If it quits by itself, it also takes its files and its crash handler along.
        drop(self.child.stdin.take());
        let start = Instant::now();
        while cfg!(unix) && matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < END_LIMIT
        {
            std::thread::sleep(POLL);
        }
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = (self.child.kill(), self.child.wait());
        // A helper may write to the profile for a moment longer.
        while fs::remove_dir_all(self.folder.path()).is_err() && start.elapsed() < 2 * END_LIMIT {
            std::thread::sleep(POLL);
        }
    }
}
