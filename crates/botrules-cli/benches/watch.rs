//! A round of `botrules watch` over 10,000 unchanged sites, beside merely fetching their files.
//! It needs nginx, which is the one proxy for all of them, and GNU time.

use std::error::Error;
use std::fs;

use botrules::Origin;
use futures_util::{StreamExt, stream};
use testkit::{Daemon, measure};

const SITES: usize = 10_000;
/// The default of `watch`.
const CONCURRENCY: usize = 64;

fn site(number: usize) -> String {
    format!("http://site{number}.test")
}

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().any(|it| it == "fetch") {
        return fetch();
    }
    // Each site has a file of its own, of the average size of real ones.
    let rules = String::from_iter((0..80).map(|n| format!(r"Disallow: /a-closed-folder-{n}/\n")));
    let proxy = Daemon::nginx(&format!(
        r#"access_log off; return 200 "User-agent: *\n{rules}Sitemap: http://$host/map.xml\n";"#
    ));
    let folder = tempfile::tempdir()?;
    let [list, state] = ["sites", "state"].map(|it| folder.path().join(it).display().to_string());
    fs::write(&list, Vec::from_iter((0..SITES).map(site)).join("\n"))?;
    let (variable, own) = (format!("http_proxy={}", proxy.url("")), std::env::current_exe()?);
    let through_proxy = ["env", "-u", "NO_PROXY", "-u", "no_proxy", "-u", "HTTP_PROXY", &variable];
    let watch = [env!("CARGO_BIN_EXE_botrules"), "watch", &list, "--state", &state, "--once"];
    let watch = [&through_proxy[..], &watch].concat();
    let own = own.to_string_lossy();

    measure("the first round", &watch, 1)?;
    let size = fs::metadata(&state)?.len();
    let watching = measure("an unchanged round", &watch, 7)?;
    let fetching = measure("fetching alone", &[&through_proxy[..], &[&own, "fetch"]].concat(), 7)?;
    println!("a round takes {:.2}× as long as fetching", watching / fetching);
    println!("the state has {size} bytes, and then {}", fs::metadata(&state)?.len());
    // A site that has never answered would make the round look quick.
    let last = botrules_watch::State::read(state.as_ref())?;
    assert_eq!(last.history(Some(&site(SITES - 1)))?.versions.len(), 1);
    Ok(())
}

fn fetch() -> Result<(), Box<dyn Error>> {
    let fetcher = &botrules_fetch::Fetcher::builder("bench").build()?;
    let origins = (0..SITES).map(|it| Origin::of(&site(it))).collect::<Result<Vec<_>, _>>()?;
    let fetches = stream::iter(&origins).map(|origin| fetcher.fetch(origin));
    let all = fetches.buffer_unordered(CONCURRENCY).all(async |it| it.status() == Some(200));
    assert!(tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(all));
    Ok(())
}
