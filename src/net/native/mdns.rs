//! An mDNS daemon that withdraws its announcements when it is dropped.

use std::net::IpAddr;
use std::time::Duration;

use mdns_sd::{IfKind, Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::log::OrLog;

/// How long a daemon is given to withdraw what it announced.
const FAREWELL: Duration = Duration::from_millis(500);

pub struct Daemon {
    daemon: ServiceDaemon,
    bind: Option<IpAddr>,
}

impl Daemon {
    /// Starts on the interface that has the address `bind`, or else on all.
    pub fn start(bind: Option<IpAddr>) -> mdns_sd::Result<Self> {
        let started = Self { daemon: ServiceDaemon::new()?, bind };
        match bind {
            Some(ip) if !ip.is_unspecified() => {
                started.daemon.disable_interface(IfKind::All)?;
                started.daemon.enable_interface(ip)?;
            }
            Some(IpAddr::V4(_)) => started.daemon.disable_interface(IfKind::IPv6)?,
            _ => {}
        }
        Ok(started)
    }

    /// Announces a service. Its `name` is used as the computer's name too, so that the real one is not given away.
    pub fn announce(&self, service: &str, name: &str, port: u16, text: &[(&str, &str)]) -> mdns_sd::Result<()> {
        let host_name = format!("{name}.local.");
        let info_at = |addresses: &[IpAddr]| ServiceInfo::new(service, name, &host_name, addresses, port, text);
        let info = match self.bind {
            Some(ip) if !ip.is_unspecified() => info_at(&[ip])?,
            _ => info_at(&[])?.enable_addr_auto(),
        };
        self.daemon.register(info)
    }

    /// The events end when the daemon is dropped.
    pub fn browse(&self, service: &str) -> mdns_sd::Result<Receiver<ServiceEvent>> {
        self.daemon.browse(service)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Some(stopped) = self.daemon.shutdown().or_log("stop mDNS") {
            stopped.recv_timeout(FAREWELL).or_log("wait for mDNS to stop");
        }
    }
}
