//! The address of the game's page, which links are made from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use url::{Host, Url};

use super::relays::Relays;
use super::target::Target;
use super::{Invite, Joining};
use crate::text::{tidy, tr};

/// A longer address would make a QR code too dense to scan.
const LENGTH_LIMIT: usize = 500;

/// Where the page is served. A site's *own relays* are those that its page uses unless a link names others: the site
/// itself if `bnv2-server` serves it, and otherwise the public ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Site {
    /// It has no `?` or `#` part, and ends in a slash or in the name of a page.
    url: Url,
    /// Only a page knows these, and only of its own site.
    own_relays: Option<Relays>,
}

/// This is not an `http` or `https` address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSite(String);

impl fmt::Display for BadSite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!("site-bad-url", url = tidy(&self.0, 100)))
    }
}

impl std::error::Error for BadSite {}

impl Site {
    /// The site of the page itself or, on a desktop, the one that the release was built with.
    pub fn built_in() -> Option<Self> {
        #[cfg(target_family = "wasm")]
        return crate::net::page_site();
        #[cfg(not(target_family = "wasm"))]
        return option_env!("BNV2_SITE_URL")?.parse().ok();
    }

    /// The same site, known to be a relay too or known not to be.
    pub fn with_own_relay(self, is_relay: bool) -> Self {
        let relays = if is_relay { self.possible_relay() } else { Relays::default() };
        Self { own_relays: Some(relays), ..self }
    }

    /// Its own relays, if they are known.
    pub fn own_relays(&self) -> Option<&Relays> {
        self.own_relays.as_ref()
    }

    /// The relay that this site is, if `bnv2-server` serves it.
    pub fn possible_relay(&self) -> Relays {
        let mut origin = self.url.clone();
        origin.set_path("/");
        Relays::only(origin)
    }

    pub fn has_address_of(&self, other: &Self) -> bool {
        self.url == other.url
    }

    pub fn is_https(&self) -> bool {
        self.url.scheme() == "https"
    }

    /// Whether the address leads each computer to itself, so that a link to it is of no use on another.
    pub fn is_loopback(&self) -> bool {
        match self.url.host() {
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            None => false,
        }
    }

    /// The link that opens `target` on this site.
    pub fn link(&self, target: &Target) -> String {
        format!("{}#{target}", self.url)
    }

    /// The link for the guest of `invite`. It names the host's relays unless they are the site's own.
    pub fn invitation(&self, invite: &Invite) -> String {
        let are_own = invite.site.is_some() || self.uses(&invite.relays);
        let relays = (!are_own).then(|| invite.relays.clone());
        self.link(&Target::Join(Joining { code: invite.code, relays, site: None }))
    }

    /// Whether `relays` are the site's own. Where those are not known, a site without `https` is taken to be
    /// `bnv2-server` on a local network, and so not to use the public ones.
    fn uses(&self, relays: &Relays) -> bool {
        match &self.own_relays {
            Some(own) => own == relays,
            None if relays.is_public() => self.is_https(),
            None => *relays == self.possible_relay(),
        }
    }
}

impl FromStr for Site {
    type Err = BadSite;

    fn from_str(text: &str) -> Result<Self, BadSite> {
        let text = text.trim();
        let bad = || BadSite(text.to_owned());
        let mut url = Url::parse(text).map_err(|_| bad())?;
        url.set_query(None);
        url.set_fragment(None);
        if !matches!(url.scheme(), "http" | "https") || url.as_str().len() > LENGTH_LIMIT {
            return Err(bad());
        }
        // A link is for sending to others, so it must not hold a password.
        url.set_username("").and_then(|()| url.set_password(None)).map_err(|()| bad())?;
        let path = url.path().trim_end_matches("index.html");
        let is_whole = path.ends_with('/') || path.ends_with(".html");
        let path = if is_whole { path.to_owned() } else { format!("{path}/") };
        url.set_path(&path);
        Ok(Self { url, own_relays: None })
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.url.as_str())
    }
}

impl From<Site> for String {
    fn from(site: Site) -> Self {
        site.to_string()
    }
}

impl TryFrom<String> for Site {
    type Error = BadSite;

    fn try_from(text: String) -> Result<Self, BadSite> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Code;
    use crate::protocol::proof::Role;

    const CODE: &str = "ancla-faro-brisa-timon-coral-vela";

    fn site(text: &str) -> Site {
        text.parse().unwrap()
    }

    /// What follows the code in the link of a host who waits at `relays`.
    fn after_code(site: &Site, relays: &str) -> String {
        let code = Code::try_from(CODE.to_owned()).unwrap();
        let invite = Invite { role: Role::Host, code, relays: relays.parse().unwrap(), site: None, bind: None };
        site.invitation(&invite).strip_prefix(&format!("{site}#join={CODE}")).unwrap().to_owned()
    }

    #[test]
    fn a_site_is_an_address_with_nothing_private_or_passing_in_it() {
        for given in [
            " https://games.example/bnv2 ",
            "https://games.example/bnv2/index.html",
            "HTTPS://ana:secret@Games.Example/bnv2/?from=chat#daily",
        ] {
            assert_eq!(site(given).link(&Target::Daily), "https://games.example/bnv2/#daily");
        }
        let too_long = format!("https://games.example/{}", "a".repeat(LENGTH_LIMIT));
        for bad in ["", "games.example", "javascript:alert(1)", "file:///game/index.html", &too_long] {
            assert_eq!(bad.parse::<Site>(), Err(BadSite(bad.into())));
        }
    }

    #[test]
    fn an_invitation_names_its_relay_unless_that_is_the_sites_own() {
        let server = site("http://192.0.2.1:8080");
        assert_eq!(after_code(&server, "http://192.0.2.1:8080"), "");
        assert_eq!(after_code(&server, "https://relay.example"), "&relay=https://relay.example");
        assert_eq!(after_code(&server, ""), "&relay=public");
        assert_eq!(after_code(&server.with_own_relay(false), ""), "");

        let published = site("https://games.example/bnv2/");
        assert_eq!(after_code(&published, ""), "");
        assert_eq!(after_code(&published.clone().with_own_relay(true), "https://games.example"), "");
        let without_relay = published.with_own_relay(false);
        assert_eq!(after_code(&without_relay, "https://games.example"), "&relay=https://games.example");
    }
}
