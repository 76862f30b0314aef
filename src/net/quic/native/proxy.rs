//! The proxy that the system names for reaching a relay.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use url::{Host, Url};

use crate::net::invite::Relays;

/// The environment variables that can name a proxy.
const VARIABLES: [&str; 3] = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"];

/// The proxy for these relays, with its user and password if it has them.
///
/// iroh, the library that carries invitations, takes one proxy for all its relays, so the first relay that needs
/// one decides.
pub fn for_relays(relays: &Relays) -> Option<Url> {
    let settings = Matcher::from_system();
    relays.urls().iter().find_map(|relay| for_relay(relay, &settings))
}

/// What to call a proxy in a sentence. It leaves the password out.
pub fn name(proxy: &Url) -> String {
    format!("{}:{}", proxy.host_str().unwrap_or_default(), proxy.port_or_known_default().unwrap_or_default())
}

fn for_relay(relay: &Url, settings: &Matcher) -> Option<Url> {
    // The public relays' names end in a dot, and the exceptions in `NO_PROXY` are written without it.
    let host = relay.host_str()?.trim_end_matches('.');
    let ask = |scheme: &str, host: &str| settings.intercept(&format!("{scheme}://{host}").parse().ok()?);
    // The link to a relay is a WebSocket, which browsers send through the HTTPS proxy even without TLS.
    let find = |host: &str| ask(relay.scheme(), host).or_else(|| ask("https", host));
    // `Matcher` applies the exception `*` to names only, and not to addresses. So a made-up name is tried first: if
    // even that gets no proxy, no host should.
    find("any-name.invalid")?;
    let proxy = url_of(&find(host)?)?;
    if is_this_computer(relay) && !is_this_computer(&proxy) {
        return None;
    }
    Some(proxy)
}

/// The proxy as iroh takes it, with the user and password inside its URL.
fn url_of(found: &Intercept) -> Option<Url> {
    let mut proxy = Url::parse(&found.uri().to_string()).ok()?;
    if !matches!(proxy.scheme(), "http" | "https") {
        tracing::warn!("a SOCKS proxy cannot be used, so the relay is called without it");
        return None;
    }
    // In Windows' settings, `https=HOST:PORT` is a plain proxy for HTTPS, which `Matcher` takes for one with TLS.
    let is_from_environment = || VARIABLES.iter().any(|name| std::env::var_os(name).is_some());
    if cfg!(windows) && !is_from_environment() {
        let port = proxy.port_or_known_default();
        proxy.set_scheme("http").ok()?;
        proxy.set_port(port).ok()?;
    }
    if let Some(header) = found.basic_auth() {
        let decoded = BASE64_STANDARD.decode(header.as_bytes().strip_prefix(b"Basic ")?).ok()?;
        // `Url` percent-encodes the special characters of a user or a password, except `%` itself.
        let escaped = String::from_utf8(decoded).ok()?.replace('%', "%25");
        let (user, password) = escaped.split_once(':')?;
        proxy.set_username(user).ok()?;
        proxy.set_password(Some(password)).ok()?;
    }
    Some(proxy)
}

fn is_this_computer(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "http://proxy.example:3128/";

    fn proxy_for(relay: &str, https_proxy: &str, exceptions: &str) -> Option<String> {
        let settings = Matcher::builder().https(https_proxy).no(exceptions).build();
        for_relay(&relay.parse().unwrap(), &settings).map(String::from)
    }

    #[test]
    fn a_relay_is_reached_through_the_proxy_unless_it_is_an_exception() {
        for (relay, exception) in [
            ("https://euc1-1.relay.example.", "relay.example"),
            ("http://192.0.2.1:3340", "192.0.2.0/24"),
            ("http://192.0.2.1:3340", "*"),
            ("https://[2001:db8::1]", "2001:db8::1"),
        ] {
            assert_eq!(proxy_for(relay, "proxy.example:3128", "other.example").as_deref(), Some(PROXY), "{relay}");
            assert_eq!(proxy_for(relay, PROXY, &format!("other.example, {exception}")), None, "{relay}");
        }
    }

    #[test]
    fn a_proxy_that_cannot_lead_to_the_relay_is_left_out() {
        assert_eq!(proxy_for("http://localhost:3340", PROXY, ""), None);
        assert_eq!(proxy_for("https://relay.example", "socks5://proxy.example:1080", ""), None);
        let local = "http://127.0.0.1:3128/";
        assert_eq!(proxy_for("http://localhost:3340", local, "").as_deref(), Some(local));
    }

    #[test]
    fn a_password_is_passed_on_whole_and_is_no_part_of_the_name() {
        let given = "http://ana%40school:50%25%3A%C3%B1@proxy.example:3128/";
        let found = proxy_for("https://relay.example", given, "").unwrap();
        assert_eq!(found, given);
        assert_eq!(name(&found.parse().unwrap()), "proxy.example:3128");
    }
}
