//! The two stored formats: the file of sites, and the state.

use std::fs;

use botrules_watch::Error;

use crate::*;

#[test]
fn version_1_of_the_settings_opens() {
    let read = |_: &str| Ok("version = 1\n[[expect]]\neveryone = true\nopen = ['/']".to_owned());
    let sites = Sites::from_toml(include_str!("version-1.toml"), Language::English, read).unwrap();
    assert_eq!((sites.faults.len(), sites.is_empty(), sites.channels().len()), (0, false, 2));
}

#[test]
fn version_1_of_the_state_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("state");
    fs::write(&path, include_bytes!("version-1.db")).unwrap();
    let state = State::open(&path).unwrap();
    let history = state.history(Some("Shop")).unwrap();
    let kinds = Vec::from_iter(history.versions.iter().map(|it| &*it.kind));
    assert_eq!(kinds, ["new", "edited", "changed", "gone"]);
    assert_eq!(history.file(&history.versions[2]).unwrap().as_bytes(), STAGING.as_bytes());
    let page =
        String::from_utf8(botrules_watch::write_report(&state, Language::English, None).unwrap())
            .unwrap();
    for part in [
        "the whole site is now closed",
        "promise broken",
        "have not yet reached the channel webhook",
    ] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn a_faulty_site_is_named_and_a_faulty_channel_is_an_error_without_its_secret() {
    for (fault, said) in [
        ("url = 'shop.example'", "must start with http"),
        ("url = 'https://a.test'", "is there twice"),
        ("url = 'https://b.test'\nkey_urls = []", "unknown field `key_urls`"),
        ("url = 'https://b.test'\nkey-urls = ['https://c.test/']", "not on the site's origin"),
        (
            "url = 'https://b.test'\nheaders = { A = '${NO_SUCH_VARIABLE}' }",
            "NO_SUCH_VARIABLE is not set",
        ),
        ("url = 'https://b.test'\nheaders = 'hunter2'", "expected a map"),
        ("url = 'https://b.test'\nchannels = ['ops']", "no channel has the name ops"),
    ] {
        let sites = sites(&format!("[[site]]\nurl = 'https://a.test'\n[[site]]\n{fault}"));
        let fault = sites.faults[0].render(Language::English);
        assert!(
            fault.starts_with("line 4: ") && fault.contains(said) && !fault.contains("hunter2"),
            "{fault}"
        );
        assert!(!sites.is_empty());
    }
    for channel in [
        "type = 'slack'\nurl = 'hunter2'",
        "type = 'webhook'\nurl = 'https://a.test'\nsecret = 'hunter2!'",
        "url = hunter2",
    ] {
        let toml = format!("version = 1\n[[channel]]\n{channel}");
        let error = Sites::from_toml(&toml, Language::English, |_| Err("".into()))
            .err()
            .unwrap()
            .to_string();
        assert!(error.starts_with("line ") && !error.contains("hunter2"), "{error}");
    }
}

#[test]
fn a_state_that_cannot_be_used_is_refused_and_left_as_it_is() {
    let (folder, sound) = (tempfile::tempdir().unwrap(), include_bytes!("version-1.db"));
    let path = folder.path().join("state");
    let with = |at: std::ops::Range<usize>, byte: u8| {
        let mut bytes = sound.to_vec();
        bytes[at].fill(byte);
        bytes
    };
    type Test = fn(&Error) -> bool;
    let cases: [(Vec<u8>, Test); 5] = [
        (b"https://a.test\n".to_vec(), |it| matches!(it, Error::NotState { .. })),
        (with(68..72, 1), |it| matches!(it, Error::NotState { .. })),
        (with(63..64, 9), |it| matches!(it, Error::LaterState { version: 9, .. })),
        (with(8_192..16_384, 0xFF), |it| matches!(it, Error::Damaged { .. })),
        (sound[..sound.len() / 2].to_vec(), |it| matches!(it, Error::Damaged { .. })),
    ];
    for (bytes, is_expected) in cases {
        fs::write(&path, &bytes).unwrap();
        let error = State::open(&path).unwrap_err();
        assert!(is_expected(&error) && fs::read(&path).unwrap() == bytes, "{error}");
    }
    fs::write(&path, sound).unwrap();
    let _first = State::open(&path).unwrap();
    assert!(matches!(State::open(&path), Err(Error::InUse { .. })) && State::read(&path).is_ok());
}
