//! Which sites are watched, and who is told: from a list of URLs, or from a TOML file.

use std::collections::{BTreeMap, HashMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use botrules::Origin;
use botrules_reason::Expectations;
use botrules_report::{Language, Text, text};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Spanned, Table, Value};
use url::Url;

use crate::{Channel, ChannelSettings, Error};

const VERSION: i64 = 1;
/// Each is requested in each round.
const KEY_URL_LIMIT: usize = 100;

/// One origin that is watched.
pub struct Site {
    pub(crate) origin: Origin,
    /// Its name, or else its origin.
    pub(crate) name: String,
    /// What an alert starts with.
    pub(crate) label: String,
    pub(crate) language: Language,
    /// With the text that they were read from.
    pub(crate) expectations: Option<(Expectations, String)>,
    pub(crate) key_urls: Vec<Url>,
    pub(crate) headers: Vec<(String, String)>,
    /// The names of its channels, if it does not have all.
    channels: Option<Vec<String>>,
}

impl Site {
    fn new(origin: Origin, url: &str, language: Language) -> Self {
        let name = origin.to_string();
        let label = name.split_once("://").map_or(&*name, |(_, host)| host).to_owned();
        let login = Url::parse(url).ok().and_then(|url| login(&url));
        let headers = Vec::from_iter(login.map(|login| ("Authorization".to_owned(), login)));
        Site {
            origin,
            name,
            label,
            language,
            expectations: None,
            key_urls: Vec::new(),
            headers,
            channels: None,
        }
    }

    pub(crate) fn is_told_through(&self, channel: &Channel) -> bool {
        let is_chosen = |names: &Vec<String>| names.iter().any(|name| name == channel.name());
        channel.is_for_all || self.channels.as_ref().is_none_or(is_chosen)
    }
}

/// All sites and channels. It is not `Debug`, since it holds secrets.
#[derive(Default)]
pub struct Sites {
    pub(crate) sites: Vec<Site>,
    pub(crate) channels: Vec<Channel>,
    /// How many rows or tables are left out.
    pub left_out: usize,
    /// What is wrong with each such table.
    pub faults: Vec<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    lang: Option<String>,
    #[serde(default)]
    site: Vec<Spanned<Table>>,
    #[serde(default)]
    channel: Vec<Spanned<Table>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct SiteSettings {
    url: String,
    name: Option<String>,
    lang: Option<String>,
    /// A file's path, or the tables of such a file.
    expect: Option<Value>,
    #[serde(default)]
    key_urls: Vec<String>,
    #[serde(default)]
    headers: BTreeMap<String, String>,
    channels: Option<Vec<String>>,
}

impl Sites {
    /// The sites of these different origins, each with a URL that may have its login.
    pub fn of(origins: impl IntoIterator<Item = (Origin, String)>, language: Language) -> Self {
        let sites = origins.into_iter().map(|(it, url)| Site::new(it, &url, language)).collect();
        Sites { sites, ..Sites::default() }.with_distinct_labels()
    }

    /// Whether `text` is meant as a file of settings, and not as a list.
    pub fn is_toml(text: &str) -> bool {
        text.lines().any(|line| matches!(line.trim(), "[[site]]" | "[[channel]]" | "version = 1"))
    }

    /// Reads a file of settings. `read` gives the text of a file that it names.
    ///
    /// A faulty site is left out. A faulty channel is an error, since its alerts would be lost.
    pub fn from_toml(
        toml: &str,
        language: Language,
        read: impl Fn(&str) -> Result<String, Text>,
    ) -> Result<Self, Error> {
        let at = |offset: usize, fault: Text| {
            let line =
                toml.as_bytes().iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1;
            text!("watch-sites.at", line, fault)
        };
        let broken = |cause: toml::de::Error| {
            Error::Settings(at(cause.span().map_or(0, |span| span.start), without_values(&cause)))
        };
        // The version comes first, so that the keys of a later format are not taken for typos.
        if toml.parse::<Table>().map_err(broken)?.get("version") != Some(&VERSION.into()) {
            return Err(Error::Settings(text!("watch-sites.version")));
        }
        let file: File = toml::from_str(toml).map_err(broken)?;
        let language = language_of(file.lang.as_deref(), language).map_err(Error::Settings)?;
        let mut all = Sites::default();
        for table in file.channel {
            let start = table.span().start;
            let settings = settings(table, &["to"]);
            let channel = settings.and_then(|it: ChannelSettings| Channel::new(it.expanded()?));
            let added = channel.and_then(|channel| all.add_channel(channel));
            added.map_err(|fault| Error::Settings(at(start, fault)))?;
        }
        let (mut origins, mut names) = (HashSet::new(), HashSet::new());
        for table in file.site {
            let start = table.span().start;
            let settings = settings(table, &["key-urls", "channels"]);
            match settings.and_then(|settings| all.site(settings, language, &read)) {
                Ok(site) if origins.contains(&site.origin) || !names.insert(site.name.clone()) => {
                    all.faults.push(at(start, text!("watch-sites.twice", name = site.name)));
                }
                Ok(site) => {
                    origins.insert(site.origin.clone());
                    all.sites.push(site);
                }
                Err(fault) => all.faults.push(at(start, fault)),
            }
        }
        Ok(Sites { left_out: all.faults.len(), ..all }.with_distinct_labels())
    }

    fn site(
        &self,
        settings: SiteSettings,
        language: Language,
        read: impl Fn(&str) -> Result<String, Text>,
    ) -> Result<Site, Text> {
        let SiteSettings { url, name, lang, expect, key_urls, headers, channels } = settings;
        let url = expand(&url)?;
        let root = Url::parse(&url).ok().filter(|it| botrules_fetch::is_web(it.scheme()));
        let (root, origin) = root.zip(Origin::of(&url).ok()).ok_or(text!("watch-sites.no-url"))?;
        let mut site = Site::new(origin, &url, language_of(lang.as_deref(), language)?);
        if let Some(name) = name.filter(|name| !name.trim().is_empty()) {
            (site.label, site.name) = (name.clone(), name);
        }
        if key_urls.len() > KEY_URL_LIMIT {
            return Err(text!("watch-sites.many-urls", limit = KEY_URL_LIMIT));
        }
        for text in &key_urls {
            let url = root.join(text).ok().filter(|it| it.origin() == root.origin());
            let url = url
                .map(botrules_fetch::as_requested)
                .ok_or(text!("watch-sites.foreign-url", text))?;
            site.key_urls.extend((!site.key_urls.contains(&url)).then_some(url));
        }
        for (name, value) in headers {
            let value = expand(&value)?;
            if !botrules_fetch::is_header(&name, &value) {
                return Err(text!("watch-sites.header", name));
            }
            site.headers.push((name, value));
        }
        let is_unknown = |name: &&String| self.channels.iter().all(|it| it.name() != *name);
        if let Some(name) = channels.iter().flatten().find(is_unknown) {
            return Err(text!("watch-sites.no-channel", name));
        }
        site.channels = channels;
        site.expectations = expect.map(|expect| expectations(expect, read)).transpose()?;
        Ok(site)
    }

    /// Adds a channel, unless one has its name.
    pub fn add_channel(&mut self, channel: Channel) -> Result<(), Text> {
        if self.channels.iter().any(|it| it.name() == channel.name()) {
            return Err(text!("watch-sites.channel-twice", name = channel.name()));
        }
        self.channels.push(channel);
        Ok(())
    }

    /// The channels.
    pub fn channels(&self) -> &[Channel] {
        &self.channels
    }

    /// Whether there is no site.
    pub fn is_empty(&self) -> bool {
        self.sites.is_empty()
    }

    /// Where one host is watched with two schemes, the labels get those.
    fn with_distinct_labels(mut self) -> Self {
        let mut counts = HashMap::<_, usize>::new();
        self.sites.iter().for_each(|site| *counts.entry(site.label.clone()).or_default() += 1);
        for site in self.sites.iter_mut().filter(|site| counts[&site.label] > 1) {
            site.label.clone_from(&site.name);
        }
        self
    }
}

/// Reads a table, in which one text may stand for a list under the keys `lists`.
fn settings<T: DeserializeOwned>(table: Spanned<Table>, lists: &[&str]) -> Result<T, Text> {
    let listed = |(key, value): (String, Value)| match lists.contains(&&*key) && value.is_str() {
        true => (key, Value::Array(vec![value])),
        false => (key, value),
    };
    let table = Table::from_iter(table.into_inner().into_iter().map(listed));
    table.try_into().map_err(|cause| without_values(&cause))
}

/// The `Authorization` header for the user name and password in `url`.
pub(crate) fn login(url: &Url) -> Option<String> {
    (!url.username().is_empty() || url.password().is_some()).then(|| {
        let login = format!("{}:{}", url.username(), url.password().unwrap_or_default());
        format!("Basic {}", BASE64_STANDARD.encode(Vec::from_iter(percent_decode_str(&login))))
    })
}

fn expectations(
    expect: Value,
    read: impl Fn(&str) -> Result<String, Text>,
) -> Result<(Expectations, String), Text> {
    let (source, path) = match expect {
        Value::String(path) => (read(&path)?, Some(path)),
        tables => {
            let file = [("version".to_owned(), 1.into()), ("expect".to_owned(), tables)];
            (Table::from_iter(file).to_string(), None)
        }
    };
    let parsed = Expectations::parse(&source).map_err(|cause| match path {
        Some(path) => Text::from(format!("{path}: {cause}")),
        None => Text::from(format!("expect: {}", cause.message)),
    })?;
    Ok((parsed, source))
}

fn language_of(code: Option<&str>, usual: Language) -> Result<Language, Text> {
    code.map_or(Ok(usual), |code| {
        Language::from_name(&code.to_lowercase()).ok_or(text!("watch-sites.language", code))
    })
}

/// The parser's message without the string that it may quote, which could be a secret.
fn without_values(cause: &toml::de::Error) -> Text {
    match cause.message().split_once("string \"") {
        Some((start, rest)) => {
            format!("{start}string{}", rest.rsplit('"').next().unwrap_or_default()).into()
        }
        None => cause.message().into(),
    }
}

/// `text` with the value of the environment's variable for each `${NAME}`.
pub(crate) fn expand(text: &str) -> Result<String, Text> {
    let (mut whole, mut rest) = (String::new(), text);
    while let Some((before, (name, after))) =
        rest.split_once("${").and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        let value = std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        whole.extend([before, value.ok_or(text!("watch-sites.no-variable", name))?.trim()]);
        rest = after;
    }
    Ok(whole + rest)
}
