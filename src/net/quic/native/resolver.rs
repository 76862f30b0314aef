//! Looks names up as every other program on this computer does.
//!
//! iroh's own resolver speaks to name servers itself. It cannot use one with a link-local address,
//! and knows nothing of `.local` names or of the system's other sources.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use iroh::dns::{BoxIter, DnsError, Resolver, TxtRecordData};
use n0_future::boxed::BoxFuture;

type Lookup<T> = BoxFuture<Result<BoxIter<T>, DnsError>>;

#[derive(Debug)]
pub struct SystemResolver;

impl Resolver for SystemResolver {
    fn lookup_ipv4(&self, host: String) -> Lookup<Ipv4Addr> {
        look_up(host, |address| match address {
            IpAddr::V4(address) => Some(address),
            IpAddr::V6(_) => None,
        })
    }

    fn lookup_ipv6(&self, host: String) -> Lookup<Ipv6Addr> {
        look_up(host, |address| match address {
            IpAddr::V4(_) => None,
            IpAddr::V6(address) => Some(address),
        })
    }

    /// Only iroh's search for peers by DNS needs these, and invitations do not use it.
    fn lookup_txt(&self, _host: String) -> Lookup<TxtRecordData> {
        Box::pin(async { Err(no_answer()) })
    }

    /// The system keeps the cache.
    fn clear_cache(&self) {}

    fn reset(&self) -> Box<dyn Resolver> {
        Box::new(Self)
    }
}

/// The addresses of `host` that `pick` keeps. An empty list is made an error, because iroh would take it for a success
/// and not wait for the lookup of the other IP version.
fn look_up<T: Send + 'static>(host: String, pick: fn(IpAddr) -> Option<T>) -> Lookup<T> {
    Box::pin(async move {
        let found = tokio::net::lookup_host((host, 0)).await.map_err(|_| no_answer())?;
        let picked: Vec<T> = found.filter_map(|address| pick(address.ip())).collect();
        if picked.is_empty() {
            return Err(no_answer());
        }
        Ok(Box::new(picked.into_iter()) as BoxIter<T>)
    })
}

fn no_answer() -> DnsError {
    DnsError::NoResponse { meta: Default::default() }
}
