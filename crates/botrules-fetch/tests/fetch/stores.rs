use std::fs;
use std::path::{Path, PathBuf};

use botrules::access::Policy;
use botrules::{Dialect, SIZE_LIMIT};
use botrules_fetch::store::{Folder, Store};
use futures_util::future::join_all;

use crate::*;

fn on(folder: &Path) -> ClientBuilder {
    builder().store(Folder::open(folder).unwrap())
}

fn records(folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    inside(folder.join("v1")).filter(|path| !path.ends_with("drafts")).flat_map(inside).collect()
}

/// Clients with a store each, as processes would have, ask at once: one fetches for all.
pub async fn share_one_fetch<S: Store>(store: impl Fn() -> S) {
    let server = Script::new(|reply| {
        std::thread::sleep(Duration::from_millis(200));
        reply.send(200, &[], RULES);
    });
    let clients = [0; 5].map(|_| builder().store(store()).build().unwrap());
    let url = server.url("/closed");
    for verdict in join_all(clients.iter().map(|client| client.check(&url))).await {
        let verdict = verdict.unwrap();
        assert!(verdict.rule().is_some() && verdict.store_error().is_none(), "{verdict:?}");
    }
    assert_eq!(server.requests().len(), 1);
}

#[tokio::test]
async fn a_folder_shares_one_fetch() {
    let folder = tempfile::tempdir().unwrap();
    share_one_fetch(|| Folder::open(&folder).unwrap()).await;
}

#[tokio::test]
async fn an_outage_and_its_last_good_copy_outlast_a_restart() {
    // Google reads the line that the size limit cuts, and the standard drops it.
    let file = "\n".repeat(SIZE_LIMIT - RULES.len() + 1) + RULES.trim_end() + "-not";
    let server =
        Script::new(move |reply| reply.send(if reply.number == 0 { 200 } else { 503 }, &[], &file));
    let (folder, clock) = (tempfile::tempdir().unwrap(), Clock::default());
    for (time, agent, expected, requests) in [
        (0, "Googlebot", "rules", 1),
        (HOUR, "Other", "all", 1),
        (DAY, "Googlebot", "nothing", 2),
        (2 * DAY, "Googlebot", "rules", 3),
    ] {
        clock.set(time);
        let client = clock.drive(on(folder.path()).agent(botrules::Agent::new(agent)));
        assert_eq!(
            (access(&client, &server.url("")).await, server.requests().len()),
            (expected, requests)
        );
    }
}

#[tokio::test]
async fn a_corrupt_record_is_reported_and_never_allows() {
    type Damage = fn(Vec<u8>) -> Vec<u8>;
    let damages: [Damage; 3] = [
        |_| Vec::new(),
        |bytes| bytes[..bytes.len() - 18].to_vec(),
        |bytes| String::from_utf8(bytes).unwrap().replace("Disallow", "Xisallow").into(),
    ];
    for damage in damages {
        let server =
            Script::new(|reply| reply.send(if reply.number == 0 { 200 } else { 503 }, &[], RULES));
        let (folder, clock) = (tempfile::tempdir().unwrap(), Clock::default());
        let start = || clock.drive(on(folder.path()).policy(Policy::new(Dialect::Google)));
        assert_eq!(access(&start(), &server.url("")).await, "rules");
        let record = &records(folder.path())[0];
        fs::write(record, damage(fs::read(record).unwrap())).unwrap();

        assert!(start().check(&server.url("/")).await.unwrap().store_error().is_some());
        // Without a copy, Google's policy would now allow everything.
        clock.set(DAY);
        assert_eq!(access(&start(), &server.url("")).await, "nothing");
    }
}

#[tokio::test]
async fn format_1_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("v1/32/7c3fda87ce286848a574982ddd0b7c7487f816");
    fs::create_dir_all(record.parent().unwrap()).unwrap();
    fs::write(record, include_bytes!("version-1.record")).unwrap();
    let (fetcher, clock) =
        (StandIn::fetcher(|_| unreachable!()).build().unwrap(), Clock::default());
    clock.set(2 * DAY);
    let builder = Client::builder(fetcher).policy(Policy::new(Dialect::Google));
    let client = clock.drive(builder.store(Folder::open(&folder).unwrap()));
    assert_eq!(access(&client, "https://example.com").await, "rules");
    assert_eq!(client.check("https://example.com/").await.unwrap().status(), Some(503));
}

/// Two copies of this test write at once and are killed at some point of it.
#[test]
fn a_folder_survives_two_writers_that_are_killed() {
    const NAME: &str = "stores::a_folder_survives_two_writers_that_are_killed";
    let origin = Origin::of("https://example.com").unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    if let Some(path) = std::env::var_os("BOTRULES_TEST_WRITER") {
        let store = Folder::open(path).unwrap();
        // Bounded, in case nobody is left to kill it.
        for byte in (0..=255).cycle().take(50_000) {
            let _lock = runtime.block_on(store.lock(&origin, Duration::MAX)).unwrap();
            runtime.block_on(store.save(&origin, &vec![byte; SIZE_LIMIT])).unwrap();
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let store = Folder::open(&folder).unwrap();
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    command
        .args(["--exact", NAME])
        .env("BOTRULES_TEST_WRITER", folder.path())
        .stdout(std::process::Stdio::null());
    let read = || {
        let record = runtime.block_on(store.load(&origin)).unwrap()?;
        assert!(record == vec![record[0]; SIZE_LIMIT]);
        Some(record[0])
    };
    for _ in 0..5 {
        let (mut writers, mut seen) =
            ([0; 2].map(|_| command.spawn().unwrap()), std::collections::HashSet::new());
        while seen.len() < 10 {
            seen.extend(read());
            assert!(writers[0].try_wait().unwrap().is_none());
        }
        for mut writer in writers {
            writer.kill().and_then(|()| writer.wait()).unwrap();
        }
        assert!(read().is_some());
        assert!(runtime.block_on(store.lock(&origin, Duration::MAX)).unwrap().is_some());
    }
}

#[tokio::test]
async fn a_store_that_was_emptied_takes_nobodys_copy() {
    let server =
        Script::new(|reply| reply.send(if reply.number == 0 { 200 } else { 503 }, &[], RULES));
    let (folder, clock) = (tempfile::tempdir().unwrap(), Clock::default());
    let [old, new] =
        [0; 2].map(|_| clock.drive(on(folder.path()).policy(Policy::new(Dialect::Google))));
    assert_eq!(access(&old, &server.url("")).await, "rules");
    fs::remove_file(&records(folder.path())[0]).unwrap();
    clock.set(DAY);
    assert_eq!(access(&new, &server.url("")).await, "nothing");
    clock.set(2 * DAY);
    assert_eq!(access(&old, &server.url("")).await, "rules");
}
