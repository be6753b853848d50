//! Starts real servers on loopback for the tests. `scripts/test` installs them.
#![allow(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

pub mod incident;
mod measure;
mod script;
pub mod traffic;
pub mod warc;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

pub use crate::measure::{measure, race};
pub use crate::script::{Reply, Script};

/// A running server, which ends when this is dropped.
pub struct Daemon {
    child: Child,
    port: u16,
    folder: TempDir,
}

impl Daemon {
    /// nginx, with `config` in its one `server` block. It serves [`Daemon::root`].
    pub fn nginx(config: &str) -> Self {
        Self::nginx_with("", config)
    }

    /// As [`Daemon::nginx`], with `http` before that block.
    pub fn nginx_with(http: &str, config: &str) -> Self {
        Self::start(&["nginx"], |command, dir, port| {
            let temps = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
            let temps = temps.map(|kind| format!("{kind}_temp_path {dir}/temp;")).concat();
            let config = format!(
                "daemon off; master_process off; pid {dir}/pid; error_log stderr; events {{}}
                http {{ {temps} {http} access_log {dir}/access.log; keepalive_requests 1000000;
                types {{ text/html html; text/css css; text/plain txt; application/xml xml; }}
                server {{ listen 127.0.0.1:{port}; root {dir}/root;\n{config}\n}} }}"
            );
            command.args(["-e", "stderr", "-c", &write_config(dir, &config)]);
        })
    }

    /// Apache, with `config` in its one `<VirtualHost>`.
    pub fn apache(config: &str) -> Self {
        Self::start(&["apache2", "httpd"], |command, dir, port| {
            let modules =
                ["mpm_event", "authz_core", "authz_host", "alias", "rewrite", "headers", "mime"];
            let folders = ["/usr/lib/apache2/modules", "/usr/lib64/httpd/modules"];
            let folder = folders.into_iter().find(|folder| Path::new(folder).is_dir()).unwrap();
            let load =
                modules.map(|name| format!("LoadModule {name}_module {folder}/mod_{name}.so\n"));
            let config = format!(
                "{}ServerName localhost\nListen 127.0.0.1:{port}\nPidFile {dir}/pid\nErrorLog {dir}/output
                TypesConfig /dev/null\nUser #65534\nGroup #65534\nDocumentRoot {dir}/root
                <VirtualHost *:{port}>\n{config}\n</VirtualHost>\n",
                load.concat()
            );
            command.args(["-X", "-d", dir, "-f", &write_config(dir, &config)]);
        })
    }

    /// Caddy, with `config` in its one site block.
    pub fn caddy(config: &str) -> Self {
        Self::start(&["caddy"], |command, dir, port| {
            let config = format!(
                "{{\nadmin off\nauto_https off\n}}\n:{port} {{\nbind 127.0.0.1\nroot * {dir}/root\n{config}\n}}\n"
            );
            command.args([
                "run",
                "--adapter",
                "caddyfile",
                "--config",
                &write_config(dir, &config),
            ]);
            command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, dir)));
        })
    }

    /// HAProxy in front of `backend`, with `config` in its frontend. It logs to [`Daemon::output`].
    pub fn haproxy(config: &str, backend: &Daemon) -> Self {
        Self::start(&["haproxy"], |command, dir, port| {
            let config = format!(
                "global\n log stdout format rfc3164 local0
                defaults\n mode http\n log global\n option httplog\n option dontlognull
                timeout connect 10s\n timeout client 10s\n timeout server 10s
                frontend www\n bind 127.0.0.1:{port}\n {config}\n default_backend site
                backend site\n server web1 127.0.0.1:{}\n",
                backend.port
            );
            command.args(["-db", "-f", &write_config(dir, &config)]);
        })
    }

    /// Traefik in front of `backend`, with these further `flags`. It logs to [`Daemon::output`].
    pub fn traefik(flags: &[&str], backend: &Daemon) -> Self {
        let daemon = Self::start(&["traefik"], |command, dir, port| {
            let routes = format!(
                "[http.routers.site]\nrule = 'PathPrefix(`/`)'\nservice = 'site'
                [[http.services.site.loadBalancer.servers]]\nurl = '{}'\n",
                backend.url("")
            );
            fs::write(format!("{dir}/routes.toml"), routes).unwrap();
            command.args(flags).args([
                "--global.checkNewVersion=false",
                "--global.sendAnonymousUsage=false",
                "--accesslog=true",
                &format!("--log.filePath={dir}/traefik.log"),
                &format!("--entrypoints.web.address=127.0.0.1:{port}"),
                &format!("--providers.file.filename={dir}/routes.toml"),
            ]);
        });
        // It listens before it has read its routes.
        backend.put("/ready", "");
        let mut tries = (0..3_000).inspect(|_| thread::sleep(Duration::from_millis(20)));
        assert!(tries.any(|_| daemon.status("/ready", "probe") == 200));
        daemon
    }

    /// Valkey, or else Redis, without persistence.
    pub fn valkey() -> Self {
        Self::start(&["valkey-server", "redis-server"], |command, dir, port| {
            command.args([
                "--bind",
                "127.0.0.1",
                "--port",
                &port.to_string(),
                "--save",
                "",
                "--dir",
                dir,
            ]);
        })
    }

    /// A DNS server that knows only what these `options` of dnsmasq tell it, and asks no other.
    pub fn dns(options: &[&str]) -> Self {
        Self::start(&["dnsmasq"], |command, _, port| {
            command.args([
                "--no-daemon",
                "--conf-file=/dev/null",
                "--no-resolv",
                "--no-hosts",
                "--bind-interfaces",
            ]);
            command.args(["--listen-address=127.0.0.1", &format!("--port={port}")]).args(options);
        })
    }

    /// An ntfy server with its defaults.
    pub fn ntfy() -> Self {
        Self::start(&["ntfy"], |command, _, port| {
            command.args(["serve", "--listen-http", &format!("127.0.0.1:{port}")]);
        })
    }

    /// Mailpit, which takes mail on the port `smtp`, and shows it by HTTP.
    pub fn mailpit(smtp: u16) -> Self {
        Self::start(&["mailpit"], |command, _, port| {
            command.args(["--disable-version-check", "--smtp-disable-rdns"]);
            command.args([
                "--smtp",
                &format!("127.0.0.1:{smtp}"),
                "--listen",
                &format!("127.0.0.1:{port}"),
            ]);
        })
    }

    /// An FTP server that lets anyone read [`Daemon::root`].
    pub fn ftp() -> Self {
        // The system's own Python is the one that has the system's packages.
        Self::start(&["/usr/bin/python3"], |command, dir, port| {
            command.args([
                "-m",
                "pyftpdlib",
                "-i",
                "127.0.0.1",
                "-p",
                &port.to_string(),
                "-d",
                &format!("{dir}/root"),
            ]);
        })
    }

    fn start(names: &[&str], configure: impl Fn(&mut Command, &str, u16)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
        fs::create_dir(folder.path().join("root")).unwrap();
        let (port, log) = (free_port(), folder.path().join("output"));
        let mut command = Command::new(program(names));
        configure(&mut command, folder.path().to_str().unwrap(), port);
        let output = File::create(&log).unwrap();
        let child = command.stdout(output.try_clone().unwrap()).stderr(output).spawn().unwrap();
        let mut daemon = Daemon { child, port, folder };
        let deadline = Instant::now() + Duration::from_secs(60);
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            let is_running =
                daemon.child.try_wait().unwrap().is_none() && Instant::now() < deadline;
            assert!(is_running, "{names:?} did not start: {}", fs::read_to_string(&log).unwrap());
            thread::sleep(Duration::from_millis(10));
        }
        daemon
    }

    /// The port on 127.0.0.1.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// The URL of `path`, by HTTP.
    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// The folder that a web server serves.
    pub fn root(&self) -> PathBuf {
        self.folder.path().join("root")
    }

    /// The file with what the server has printed.
    pub fn output(&self) -> PathBuf {
        self.folder.path().join("output")
    }

    /// Puts a file at a URL's `path`.
    pub fn put(&self, path: &str, content: impl AsRef<[u8]>) {
        let file = self.root().join(path.trim_start_matches('/'));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
    }

    /// The status of the answer to a GET.
    pub fn status(&self, path: &str, user_agent: &str) -> u16 {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let request =
            format!("GET {path} HTTP/1.0\r\nHost: localhost\r\nUser-Agent: {user_agent}\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        str::from_utf8(&start[9..]).unwrap().parse().unwrap()
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The head and the body of the answer to a GET on loopback, if the port is open.
pub fn get(port: u16, host: &str, path: &str) -> Option<(String, String)> {
    let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", port)).ok()?, String::new());
    stream.write_all(format!("GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").as_bytes()).ok()?;
    stream.read_to_string(&mut answer).ok()?;
    answer.split_once("\r\n\r\n").map(|(head, body)| (head.to_owned(), body.to_owned()))
}

/// A port on which nothing listens now.
pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn write_config(dir: &str, config: &str) -> String {
    let path = format!("{dir}/config");
    fs::write(&path, config).unwrap();
    path
}

fn program(names: &[&str]) -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = env::split_paths(&path).chain(["/usr/sbin".into()]).collect();
    let mut places = names.iter().flat_map(|name| folders.iter().map(move |dir| dir.join(name)));
    let found = places.find(|place| place.is_file());
    found.unwrap_or_else(|| panic!("{} is not installed; scripts/test installs it", names[0]))
}
