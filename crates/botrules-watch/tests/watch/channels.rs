//! What each channel is sent, and when.

use std::sync::Mutex;

use base64::prelude::{BASE64_STANDARD, Engine};
use botrules_watch::Outbox;
use hmac::{KeyInit, Mac};
use serde_json::Value;
use testkit::Script;

use crate::*;

/// The target, the values of the `webhook-` headers, and the body of each request.
type Posts = Arc<Mutex<Vec<(String, [String; 3], String)>>>;

fn receiver(status: fn(usize) -> u16) -> (Script, Posts) {
    let posts = Posts::default();
    let kept = Arc::clone(&posts);
    let script = Script::new(move |reply| {
        let headers = ["id", "timestamp", "signature"]
            .map(|it| reply.header(&format!("webhook-{it}")).to_owned());
        kept.lock().unwrap().push((reply.path.clone(), headers, reply.body.clone()));
        reply.send(status(reply.number), &[], "");
    });
    (script, posts)
}

async fn deliver(run: &Run, sites: &Sites) -> Vec<u32> {
    let fetcher = &Fetcher::builder("test").proxy_from_env(false).build().unwrap();
    let left =
        Outbox { fetcher, state: &run.state, channels: sites.channels() }.deliver_once().await;
    left.unwrap().iter().map(|it| it.alerts).collect()
}

#[tokio::test]
async fn a_webhook_gets_each_alert_signed_in_order_and_under_one_id() {
    let (script, posts) = receiver(|number| if number == 0 { 500 } else { 204 });
    let key = BASE64_STANDARD.encode("a key of twenty-four bytes");
    let sites = sites(&format!(
        "[[site]]\nurl = 'https://a.test'\n[[site]]\nurl = 'https://b.test'\nchannels = []
        [[channel]]\ntype = 'webhook'\nurl = '{}'\nsecret = 'whsec_{key}'\nleast-rank = 'high'",
        script.url("/hook")
    ));
    let files = [SHOP, &format!("{SHOP}Crawl-delay: 1"), STAGING, SHOP].map(str::to_owned);
    let run = run(&sites, 4, move |_, round, _| (200, files[round].clone())).await;
    assert_eq!(deliver(&run, &sites).await, [2]);
    assert!(deliver(&run, &sites).await.is_empty() && deliver(&run, &sites).await.is_empty());

    let posts = posts.lock().unwrap();
    let wanted = run.alerts().into_iter().filter(|it| it.site == "https://a.test").skip(1);
    let [first, second] = Vec::from_iter(wanted.map(|it| &it.id))[..] else { panic!() };
    assert_eq!(Vec::from_iter(posts.iter().map(|(_, [id, ..], _)| id)), [first, first, second]);
    for (_, [id, time, signature], body) in posts.iter() {
        let mac =
            hmac::Hmac::<sha2::Sha256>::new_from_slice(b"a key of twenty-four bytes").unwrap();
        let mac = mac.chain_update(format!("{id}.{time}.{body}")).finalize().into_bytes();
        assert_eq!(*signature, format!("v1,{}", BASE64_STANDARD.encode(mac)));
        assert!(body.contains(r#""type":"robots.changed""#) && !id.contains('.'));
    }
    let state = std::fs::read(run.folder.path().join("state")).unwrap();
    assert!(![&key, "/hook"].iter().any(|secret| String::from_utf8_lossy(&state).contains(secret)));
}

#[tokio::test]
async fn a_site_s_text_stays_text_and_fits() {
    let (script, posts) = receiver(|_| 200);
    let channel = |kind: &str| {
        format!("[[channel]]\ntype = '{kind}'\nurl = '{}'\n", script.url(&format!("/x/{kind}")))
    };
    let sites = sites(&format!(
        "[[site]]\nurl = 'https://a.test'\n{}",
        ["slack", "discord", "teams", "ntfy"].map(channel).concat()
    ));
    let rule = |n| {
        format!(
            "Disallow: /{n}<!channel>@everyone```[a](b)=?utf-8?q?a?=\u{1B}{}\n",
            "&\"😀".repeat(200)
        )
    };
    let evil = format!("User-agent: *\n{}", String::from_iter((0..100).map(rule)));
    let run = run(&sites, 2, move |_, round, _| {
        (200, if round == 0 { String::new() } else { evil.clone() })
    })
    .await;
    assert!(deliver(&run, &sites).await.is_empty());

    let posts = posts.lock().unwrap();
    let sent = |target: &str| {
        let (_, _, body) = posts.iter().find(|(own, ..)| own == target).unwrap();
        assert!(body.contains("@everyone") && !body.contains("\\u001b"));
        (body.len(), serde_json::from_str::<Value>(body).unwrap())
    };
    let (_, slack) = sent("/x/slack");
    for block in slack["blocks"].as_array().unwrap() {
        assert!(
            block["text"]["type"] == "plain_text"
                && block["text"]["text"].as_str().unwrap().chars().count() <= 3_000
        );
    }
    assert!(!slack.to_string().contains('<') && slack["mrkdwn"] == false);
    let (_, discord) = sent("/x/discord?wait=true");
    let content = discord["content"].as_str().unwrap();
    assert!(content.encode_utf16().count() <= 2_000 && content.matches("``").count() == 2);
    assert_eq!(discord["allowed_mentions"], serde_json::json!({"parse": []}));
    let (bytes, teams) = sent("/x/teams");
    assert!(bytes < 28_000 && !teams.to_string().contains("\"TextBlock\""));
    let (bytes, ntfy) = sent("/x/");
    assert!(
        bytes < 8_000 && ntfy["message"].as_str().unwrap().len() < 4_096 && ntfy["topic"] == "ntfy"
    );
    assert!(!ntfy["title"].as_str().unwrap().contains("=?"));
}
