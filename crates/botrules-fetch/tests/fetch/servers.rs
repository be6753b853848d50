//! Against nginx with TLS, an FTP server and Valkey.

use std::fs;

use botrules_fetch::store::Redis;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use testkit::Daemon;

use crate::*;

#[tokio::test]
#[ignore = "needs nginx"]
async fn tls_needs_a_trusted_authority() {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, "Test authority");
    let authority = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let certificate =
        CertificateParams::new(["127.0.0.1".into()]).unwrap().signed_by(&key, &authority).unwrap();
    let (pem, port) = (tempfile::NamedTempFile::new().unwrap(), testkit::free_port());
    fs::write(&pem, certificate.pem() + &key.serialize_pem()).unwrap();
    let nginx = Daemon::nginx(&format!(
        "listen 127.0.0.1:{port} ssl http2; ssl_certificate {0}; ssl_certificate_key {0};
        gzip on; gzip_types text/plain; gzip_min_length 1;
        if ($scheme = http) {{ return 301 https://127.0.0.1:{port}$request_uri; }}",
        pem.path().display()
    ));
    nginx.put("/robots.txt", RULES);

    let trusting = fetcher().ca_cert(authority.pem()).build().unwrap();
    let fetched = trusting.fetch(&Origin::of(&nginx.url("/")).unwrap()).await;
    assert_eq!(
        (fetched.body(), fetched.header("Content-Encoding")),
        (Some(RULES.as_bytes()), Some("gzip"))
    );
    let verdict = client().check(&nginx.url("/open")).await.unwrap();
    assert!(
        !verdict.is_allowed() && verdict.failure().unwrap().contains("certificate"),
        "{verdict:?}"
    );
}

#[tokio::test]
#[ignore = "needs pyftpdlib"]
async fn ftp_gives_the_file_or_its_absence() {
    let server = Daemon::ftp();
    let origin = format!("ftp://127.0.0.1:{}", server.port());
    assert_eq!(access(&client(), &origin).await, "all");
    server.put("/robots.txt", RULES);
    assert_eq!(access(&client(), &origin).await, "rules");
    server.put("/robots.txt", RULES.repeat(100_000));
    assert_eq!(access(&client(), &origin).await, "rules");
}

#[tokio::test]
#[ignore = "needs Valkey"]
async fn a_fleet_shares_one_fetch_and_outlives_its_store() {
    let valkey = Daemon::valkey();
    let url = format!("redis://127.0.0.1:{}", valkey.port());
    stores::share_one_fetch(|| Redis::new(&url).unwrap()).await;

    let client = builder().store(Redis::new(&url).unwrap()).build().unwrap();
    assert_eq!(access(&client, &Script::fixed(404, &[], "").url("")).await, "all");
    drop(valkey);
    for (status, expected) in [(200, "rules"), (503, "nothing")] {
        let server = Script::fixed(status, &[], RULES);
        assert_eq!(access(&client, &server.url("")).await, expected);
        assert!(client.check(&server.url("/")).await.unwrap().store_error().is_some());
    }
}
