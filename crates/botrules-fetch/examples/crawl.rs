//! A small polite crawler: `cargo run -p botrules-fetch --example crawl -- https://example.com/`
//!
//! It prints the status of up to 50 pages of one site.

use std::collections::{HashSet, VecDeque};
use std::error::Error;
use std::time::Duration;

use botrules_fetch::{Client, Fetcher};
use reqwest::header::LOCATION;
use url::Url;

const USER_AGENT: &str = "ExampleBot/1.0 (+https://example.com/bot)";
const PAGE_LIMIT: usize = 50;
const BODY_LIMIT: usize = 2 << 20;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let start = Url::parse(&std::env::args().nth(1).ok_or("give a URL to start from")?)?;
    let robots = Client::builder(Fetcher::builder(USER_AGENT).build()?)
        .delay_between(Duration::from_millis(200), Duration::from_secs(30))
        .build()?;
    // A redirect's target is a URL like any other, to be checked before it is requested.
    let http = reqwest::Client::builder()
        .user_agent(USER_AGENT)
        .redirect(reqwest::redirect::Policy::none())
        .timeout(Duration::from_secs(30))
        .build()?;

    let (mut queue, mut seen) = (VecDeque::from([start.clone()]), HashSet::from([start.clone()]));
    while let Some(url) = queue.pop_front() {
        let verdict = robots.check_paced(url.as_str()).await?;
        if !verdict.is_allowed() {
            match verdict.rule() {
                Some(rule) => println!("skip {url} (line {})", rule.line()),
                None => println!("skip {url} (robots.txt: {})", verdict.why()),
            }
            continue;
        }
        let (location, page) = match get(&http, &url).await {
            Ok(answer) => answer,
            Err(error) => {
                println!("fail {url} ({error})");
                continue;
            }
        };
        // A real crawler would use an HTML parser.
        let links = page.split("href=\"").skip(1).filter_map(|rest| rest.split(['"', '#']).next());
        for link in links.chain(location.as_deref()).filter_map(|link| url.join(link).ok()) {
            if link.host() == start.host()
                && link.scheme().starts_with("http")
                && seen.len() < PAGE_LIMIT
                && seen.insert(link.clone())
            {
                queue.push_back(link);
            }
        }
    }
    Ok(())
}

/// Prints the status, and gives where the page redirects to and the start of its text.
async fn get(http: &reqwest::Client, url: &Url) -> reqwest::Result<(Option<String>, String)> {
    let (mut response, mut body) = (http.get(url.clone()).send().await?, Vec::new());
    println!("{}  {url}", response.status().as_u16());
    while body.len() < BODY_LIMIT
        && let Some(chunk) = response.chunk().await?
    {
        body.extend(chunk);
    }
    let location = response.headers().get(LOCATION).and_then(|to| to.to_str().ok());
    Ok((location.map(String::from), String::from_utf8_lossy(&body).into()))
}
