//! The relay servers through which a host and a guest reach each other.

use std::fmt;
use std::str::FromStr;

use iroh::{RelayConfig, RelayMap, RelayMode, RelayUrl};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::text::{tidy, tr};

/// The relays that a player has named. With none, iroh's public ones are used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Relays(Vec<RelayUrl>);

/// This is not an `http` or `https` URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRelay(String);

impl fmt::Display for BadRelay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!("relay-bad-url", url = tidy(&self.0, 100)))
    }
}

impl std::error::Error for BadRelay {}

impl Relays {
    pub(super) fn only(url: Url) -> Self {
        Self(vec![url.into()])
    }

    /// These relays and the public ones.
    pub fn and_public(mut self) -> Self {
        self.0.extend(public_urls());
        self
    }

    pub fn is_public(&self) -> bool {
        self.0.is_empty()
    }

    /// What `--relay` is to be given, if anything.
    pub fn option(&self) -> Option<String> {
        (!self.is_public()).then(|| self.to_string())
    }

    /// Whether the public relays are among them.
    pub fn has_public(&self) -> bool {
        self.urls().iter().any(|url| public_urls().contains(url))
    }

    /// Whether all of them are on plain `http`.
    pub fn lacks_https(&self) -> bool {
        self.urls().iter().all(|url| url.scheme() == "http")
    }

    /// What to call them in a sentence. The public ones are left out where there are others.
    pub fn name(&self) -> String {
        let named = Self(self.0.iter().filter(|url| !public_urls().contains(url)).cloned().collect());
        if named.is_public() { tr!("relay-public") } else { tr!("relay-named", url = named.to_string()) }
    }

    pub fn urls(&self) -> Vec<RelayUrl> {
        if self.is_public() { public_urls() } else { self.0.clone() }
    }

    /// The relays in the form that iroh is configured with.
    pub fn map(&self) -> RelayMap {
        let config = |url: &RelayUrl| match url.scheme() {
            "https" => RelayConfig::from(url.clone()),
            // A relay tells a computer its public address over QUIC, which needs a certificate. An `http` relay has
            // none, so `None` turns that query off.
            _ => RelayConfig::new(url.clone(), None),
        };
        self.urls().iter().map(config).collect()
    }
}

fn public_urls() -> Vec<RelayUrl> {
    let urls: Vec<RelayUrl> = RelayMode::Default.relay_map().urls();
    urls.into_iter().map(for_this_platform).collect()
}

/// WebKit will not connect to a name that ends in a dot, as those of the public relays do.
fn for_this_platform(url: RelayUrl) -> RelayUrl {
    if cfg!(target_family = "wasm") { without_final_dot(url) } else { url }
}

fn without_final_dot(relay: RelayUrl) -> RelayUrl {
    let mut url = Url::from(relay.clone());
    match url.set_host(relay.host_str().map(|host| host.trim_end_matches('.'))) {
        Ok(()) => url.into(),
        Err(_) => relay,
    }
}

/// URLs with commas between them, or nothing.
impl FromStr for Relays {
    type Err = BadRelay;

    fn from_str(text: &str) -> Result<Self, BadRelay> {
        let mut urls = Vec::new();
        for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            match part.parse::<RelayUrl>() {
                Ok(url) if matches!(url.scheme(), "http" | "https") && url.has_host() => {
                    urls.push(for_this_platform(url))
                }
                _ => return Err(BadRelay(part.to_owned())),
            }
        }
        Ok(Self(urls))
    }
}

impl fmt::Display for Relays {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let urls: Vec<&str> = self.0.iter().map(|url| url.as_str().trim_end_matches('/')).collect();
        f.pad(&urls.join(","))
    }
}

impl From<Relays> for String {
    fn from(relays: Relays) -> Self {
        relays.to_string()
    }
}

impl TryFrom<String> for Relays {
    type Error = BadRelay;

    fn try_from(text: String) -> Result<Self, BadRelay> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_its_final_dot_and_nothing_else() {
        let relay = "https://relay.example.:8443/path/".parse().unwrap();
        assert_eq!(without_final_dot(relay).as_str(), "https://relay.example:8443/path/");
    }

    #[test]
    fn a_relay_is_an_http_or_https_url() {
        let read = |text: &str| text.parse::<Relays>().map(String::from);
        assert_eq!(read(" http://192.0.2.1:3340/ "), Ok("http://192.0.2.1:3340".into()));
        assert_eq!(read("https://a.example, https://b.example"), Ok("https://a.example,https://b.example".into()));
        assert!("".parse::<Relays>().unwrap().is_public());
        for bad in ["relay.example", "relay.example:3340", "ftp://relay.example", "http://"] {
            assert_eq!(read(bad), Err(BadRelay(bad.into())));
        }
    }
}
