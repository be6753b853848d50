//! The address lists that operators publish.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::path::Path;
use std::{fs, io};

use botrules::registry::{self, Crawler};
use botrules_fetch::Fetcher;
use ipnet::IpNet;
use serde::Serialize;
use serde_json::Value;

use super::{Identity, siblings};

const SIZE_LIMIT: usize = 16 << 20;

/// One operator's list.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AddressList {
    /// The file's name.
    pub name: String,
    /// When it says that it was made.
    pub date: Option<String>,
    /// How many ranges it has.
    pub ranges: usize,
    /// Disjoint, and in order.
    #[serde(skip)]
    nets: Vec<IpNet>,
}

impl AddressList {
    /// Takes every address in the JSON, whatever its shape, since operators differ in that.
    fn parse(name: &str, bytes: &[u8]) -> io::Result<Self> {
        fn gather(value: &Value, nets: &mut Vec<IpNet>) {
            match value {
                Value::String(text) => {
                    let single = || text.trim().parse::<IpAddr>().ok().map(IpNet::from);
                    nets.extend(text.trim().parse().ok().or_else(single));
                }
                Value::Array(items) => items.iter().for_each(|item| gather(item, nets)),
                Value::Object(map) => map.values().for_each(|item| gather(item, nets)),
                _ => {}
            }
        }
        let json: Value = serde_json::from_str(&botrules_input::decode_text(bytes))?;
        let mut nets = Vec::new();
        gather(&json, &mut nets);
        if nets.is_empty() {
            return Err(io::Error::other("it holds no address"));
        }
        let date = json["creationTime"].as_str().map(|time| format!("{time:.10}"));
        Ok(AddressList {
            name: name.to_owned(),
            date,
            ranges: nets.len(),
            nets: IpNet::aggregate(&nets),
        })
    }

    fn contains(&self, address: IpAddr) -> bool {
        let after = self.nets.partition_point(|net| net.network() <= address);
        self.nets[..after].last().is_some_and(|net| net.contains(&address))
    }
}

/// The lists that are at hand. A crawler whose lists are not all here is never called spoofed by them.
#[derive(Clone, Debug, Default)]
pub struct Ranges {
    lists: BTreeMap<&'static str, AddressList>,
    /// The files that are there and cannot be used, with the cause.
    pub(crate) faults: Vec<(String, String)>,
}

fn file_name(url: &str) -> &str {
    url.rsplit('/').next().unwrap_or_default()
}

/// The file's name and the URL of each list in the registry that is JSON rather than a page.
pub fn list_sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    let urls: BTreeSet<_> = registry::crawlers().iter().flat_map(Crawler::address_lists).collect();
    urls.into_iter().map(|&url| (file_name(url), url)).filter(|(name, _)| !name.is_empty())
}

/// A list's bytes, once they are seen to be one.
pub async fn download_list(fetcher: &Fetcher, url: &str) -> io::Result<(AddressList, Vec<u8>)> {
    let page = fetcher.download(url, SIZE_LIMIT).await.map_err(io::Error::other)?;
    match page.status() {
        200 => Ok((AddressList::parse(file_name(url), page.body())?, page.body().to_vec())),
        status => Err(io::Error::other(format!("the server answers {status}"))),
    }
}

impl Ranges {
    /// Reads the lists in a folder, under their operators' own file names.
    pub fn from_folder(folder: &Path) -> io::Result<Self> {
        fs::read_dir(folder)?;
        let mut ranges = Ranges::default();
        for (name, url) in list_sources() {
            // Google's list had another name until March 2026.
            let names =
                [name, if name == "common-crawlers.json" { "googlebot.json" } else { name }];
            let Some(name) = names.into_iter().find(|name| folder.join(name).is_file()) else {
                continue;
            };
            match fs::read(folder.join(name)).and_then(|bytes| AddressList::parse(name, &bytes)) {
                Ok(list) => _ = ranges.lists.insert(url, list),
                Err(cause) => ranges.faults.push((name.to_owned(), cause.to_string())),
            }
        }
        Ok(ranges)
    }

    /// The lists.
    pub fn lists(&self) -> impl Iterator<Item = &AddressList> {
        self.lists.values()
    }

    /// Whether any list at hand has `address`.
    pub(crate) fn contains(&self, address: IpAddr) -> bool {
        self.lists().any(|list| list.contains(address))
    }

    /// Whether a list of any crawler of the same operator has `address`.
    pub(super) fn is_operators(&self, crawler: &Crawler, address: IpAddr) -> bool {
        let is_operators =
            |url: &&str| siblings(crawler).any(|it| it.address_lists().contains(url));
        self.lists.iter().any(|(url, list)| list.contains(address) && is_operators(url))
    }

    pub(super) fn judge(&self, crawler: &Crawler, address: IpAddr) -> Identity {
        let lists = || crawler.address_lists().iter().map(|url| self.lists.get(url));
        // Most runs have no list, and are spared the look-ups.
        if self.lists.is_empty() {
            Identity::Unverified
        } else if lists().flatten().any(|list| list.contains(address)) {
            Identity::Verified
        } else if lists().len() > 0 && lists().all(|list| list.is_some()) {
            Identity::Spoofed
        } else {
            Identity::Unverified
        }
    }
}
