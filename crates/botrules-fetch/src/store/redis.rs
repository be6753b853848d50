use std::hash::{BuildHasher, RandomState};
use std::time::Duration;
use std::{fmt, io};

use botrules::Origin;
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Cmd, FromRedisValue, cmd};
use tokio::sync::OnceCell;

use super::{Lock, Store};
use crate::BoxFuture;

/// Longer than any outage in which a copy matters, and renewed by each fetch.
const KEPT_SECONDS: u64 = 62 * 24 * 60 * 60;
const UNLOCK: &str = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

/// A Redis or Valkey server, through which a fleet of crawlers shares one copy and one fetch.
pub struct Redis {
    client: redis::Client,
    connection: OnceCell<ConnectionManager>,
    prefix: String,
}

impl Redis {
    /// The server at a URL such as `redis://cache:6379/0`. It is connected to when first needed,
    /// and again after a failure.
    pub fn new(url: &str) -> io::Result<Self> {
        if url.starts_with("rediss:") || url.starts_with("valkeys:") {
            let cause = "Redis over TLS is not supported; give a redis:// URL, such as a tunnel's";
            return Err(io::Error::new(io::ErrorKind::Unsupported, cause));
        }
        let client = redis::Client::open(url).map_err(io::Error::other)?;
        Ok(Redis { client, connection: OnceCell::new(), prefix: "botrules".to_owned() })
    }

    /// Starts keys with `prefix` rather than `botrules`, to keep apart crawlers that sites answer
    /// differently.
    #[must_use]
    pub fn prefix(self, prefix: &str) -> Self {
        Redis { prefix: prefix.to_owned(), ..self }
    }

    fn key(&self, kind: &str, origin: &Origin) -> String {
        format!("{}:v1:{kind}:{origin}", self.prefix)
    }

    async fn connection(&self) -> io::Result<ConnectionManager> {
        // Without retries, since a check would wait for them.
        let config =
            ConnectionManagerConfig::new().set_number_of_retries(0).set_response_timeout(None);
        let connect = async || self.client.get_connection_manager_lazy(config);
        self.connection.get_or_try_init(connect).await.cloned().map_err(io::Error::other)
    }

    async fn run<T: FromRedisValue>(&self, command: &Cmd) -> io::Result<T> {
        command.query_async(&mut self.connection().await?).await.map_err(io::Error::other)
    }
}

impl Store for Redis {
    fn load<'a>(&'a self, origin: &'a Origin) -> BoxFuture<'a, io::Result<Option<Vec<u8>>>> {
        Box::pin(async move { self.run(cmd("GET").arg(self.key("record", origin))).await })
    }

    fn save<'a>(&'a self, origin: &'a Origin, record: &'a [u8]) -> BoxFuture<'a, io::Result<()>> {
        Box::pin(async move {
            self.run(cmd("SET").arg((self.key("record", origin), record, "EX", KEPT_SECONDS))).await
        })
    }

    fn lock<'a>(
        &'a self,
        origin: &'a Origin,
        lease: Duration,
    ) -> BoxFuture<'a, io::Result<Option<Lock>>> {
        Box::pin(async move {
            // The token keeps a holder whose lease ran out from ending its successor's.
            let (key, token) = (self.key("lock", origin), RandomState::new().hash_one(origin));
            let lease = lease.as_millis() as u64;
            let is_taken: bool = self.run(cmd("SET").arg((&key, token, "NX", "PX", lease))).await?;
            let connection = self.connection().await?;
            Ok(is_taken.then(|| Box::new(Held { connection, key, token }) as Lock))
        })
    }
}

struct Held {
    connection: ConnectionManager,
    key: String,
    token: u64,
}

/// If this fails, the lease runs out.
impl Drop for Held {
    fn drop(&mut self) {
        let (mut connection, mut unlock) = (self.connection.clone(), cmd("EVAL"));
        unlock.arg((UNLOCK, 1, &self.key, self.token));
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move { unlock.exec_async(&mut connection).await });
        }
    }
}

/// Without the URL, which may hold a password.
impl fmt::Debug for Redis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Redis").field("prefix", &self.prefix).finish_non_exhaustive()
    }
}
