//! A small internet: homes behind routers, and a server that runs a real `iroh-relay`.
//!
//! ```text
//! computer 192.168.N.x ── router 198.51.100.1N ── server 198.51.100.1, with the relay
//! ```

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{Namespace, unique_number};
use crate::{Process, run_to_success};

/// The address of the internet's one server.
pub const SERVER: &str = "198.51.100.1";

/// A home router drops whatever was not asked for from inside, and forwards no port.
const ROUTER_RULES: &str = "
table ip home {
    chain out { type nat hook postrouting priority srcnat; oifname wan masquerade PORTS; }
    chain through { type filter hook forward priority filter; iifname wan ct state != established drop; }
    chain own { type filter hook input priority filter; iifname wan drop; }
}";

/// The last number in the address of the first computer of a home.
const FIRST_COMPUTER: u8 = 10;

/// Writes `default.crt`, which signs itself and is for this address, and `default.key`.
pub fn make_certificate(folder: &Path, address: &str) {
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
                   -keyout default.key -out default.crt -addext basicConstraints=critical,CA:FALSE";
    let mut openssl = Command::new("openssl");
    openssl.args(request.split(' ')).current_dir(folder);
    openssl.args(["-subj", &format!("/CN=server {}", unique_number())]);
    openssl.args(["-addext", &format!("subjectAltName=IP:{address}")]);
    run_to_success(&mut openssl);
}

/// How a router chooses the outside port of a flow.
#[derive(Clone, Copy)]
pub enum Nat {
    /// The same port for every destination, as most routers do.
    Steady,
    /// Another port for each destination. No direct link gets through such a router.
    Random,
}

pub struct Internet {
    server: Namespace,
    /// It holds the server's certificate and the settings of its relays.
    folder: TempDir,
    next_router: Cell<u8>,
}

impl Internet {
    pub fn start() -> Self {
        let server = Namespace::new();
        server.add_switch(SERVER);
        let folder = TempDir::new().unwrap();
        make_certificate(folder.path(), SERVER);
        Self { server, folder, next_router: Cell::new(1) }
    }

    pub fn server(&self) -> &Namespace {
        &self.server
    }

    /// Connects the router of a new home.
    pub fn add_router(&self, nat: Nat) -> Router {
        let number = self.next_router.get();
        self.next_router.set(number + 1);
        let router = Router { namespace: Namespace::new(), number, next_computer: Cell::new(FIRST_COMPUTER) };
        let namespace = &router.namespace;
        namespace.plug_into(&self.server, "wan", &format!("{SERVER}{number}"));
        namespace.add_switch(&router.address());
        run_to_success(namespace.command("sh").args(["-c", "echo 1 > /proc/sys/net/ipv4/ip_forward"]));
        let ports = match nat {
            Nat::Steady => "",
            Nat::Random => "fully-random",
        };
        namespace.nft(&ROUTER_RULES.replace("PORTS", ports));
        router
    }

    /// The certificate of [`Self::relay_with_certificate`], for `SSL_CERT_FILE`.
    pub fn certificate(&self) -> PathBuf {
        self.folder.path().join("default.crt")
    }

    /// Starts a relay that only passes packets on.
    pub fn relay(&self, port: u16) -> Relay {
        self.start_relay("http", port, &format!("http_bind_addr = '{SERVER}:{port}'"))
    }

    /// Starts a relay that also tells each computer its outside address.
    pub fn relay_with_certificate(&self) -> Relay {
        let settings = format!(
            "http_bind_addr = '{SERVER}:80'\nenable_quic_addr_discovery = true\ntls = {{ cert_mode = 'Manual' }}"
        );
        self.start_relay("https", 443, &settings)
    }

    fn start_relay(&self, scheme: &str, port: u16, settings: &str) -> Relay {
        let path = self.folder.path().join(format!("{port}.toml"));
        fs::write(&path, format!("enable_metrics = false\n{settings}\n")).unwrap();
        let mut command = self.server.command("iroh-relay");
        command.arg("--config-path").arg(path).current_dir(&self.folder).stdout(Stdio::null());
        let process = self.server.serve(&mut command, port);
        Relay { url: format!("{scheme}://{SERVER}:{port}"), _process: process }
    }
}

/// A running relay, which is killed when it is dropped.
pub struct Relay {
    pub url: String,
    _process: Process,
}

/// The router of one home.
pub struct Router {
    namespace: Namespace,
    number: u8,
    next_computer: Cell<u8>,
}

impl Router {
    pub fn namespace(&self) -> &Namespace {
        &self.namespace
    }

    /// Its address inside the home.
    pub fn address(&self) -> String {
        format!("192.168.{}.1", self.number)
    }

    pub fn add_computer(&self) -> Namespace {
        let computer = Namespace::new();
        self.connect(&computer);
        computer
    }

    /// Gives a computer that has no cable one to this router, and a new address.
    pub fn connect(&self, computer: &Namespace) {
        let number = self.next_computer.get();
        self.next_computer.set(number + 1);
        computer.plug_into(&self.namespace, "cable", &format!("192.168.{}.{number}", self.number));
        computer.ip(&format!("route add default via {}", self.address()));
    }
}
