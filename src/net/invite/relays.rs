//! The relay servers through which a host and a guest reach each other.

use std::fmt;
use std::str::FromStr;

use iroh::{RelayConfig, RelayMap, RelayMode, RelayUrl};
use serde::{Deserialize, Serialize};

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
    pub fn is_public(&self) -> bool {
        self.0.is_empty()
    }

    /// What `--relay` is to be given, if anything.
    pub fn option(&self) -> Option<String> {
        (!self.is_public()).then(|| self.to_string())
    }

    /// What to call them in a sentence.
    pub fn name(&self) -> String {
        if self.is_public() { tr!("relay-public") } else { tr!("relay-named", url = self.to_string()) }
    }

    pub fn urls(&self) -> Vec<RelayUrl> {
        if self.is_public() { self.map().urls() } else { self.0.clone() }
    }

    /// The relays in the form that iroh is configured with.
    pub fn map(&self) -> RelayMap {
        if self.is_public() {
            return RelayMode::Default.relay_map();
        }
        let config = |url: &RelayUrl| match url.scheme() {
            "https" => RelayConfig::from(url.clone()),
            // A relay tells a computer its public address over QUIC, which needs a certificate. An `http` relay has
            // none, so `None` turns that query off.
            _ => RelayConfig::new(url.clone(), None),
        };
        self.0.iter().map(config).collect()
    }
}

/// URLs with commas between them, or nothing.
impl FromStr for Relays {
    type Err = BadRelay;

    fn from_str(text: &str) -> Result<Self, BadRelay> {
        let mut urls = Vec::new();
        for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            match part.parse::<RelayUrl>() {
                Ok(url) if matches!(url.scheme(), "http" | "https") && url.has_host() => urls.push(url),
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
