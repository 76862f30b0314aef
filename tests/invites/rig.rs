//! A small internet of network namespaces: homes behind NATs, and a real `iroh-relay`.
//!
//! No namespace has a route out of the rig, so nothing here can reach the real network.
//!
//! ```text
//! computer 192.168.N.x ── router 198.51.100.1N ── internet 198.51.100.1, with the relay
//! ```

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU8, AtomicU32, Ordering};

use tempfile::TempDir;

use crate::program::until;

pub const SERVER: &str = "198.51.100.1";

/// It drops whatever was not asked for from inside, and forwards no port.
const ROUTER: &str = "
table ip home {
    chain out { type nat hook postrouting priority srcnat; oifname wan masquerade PORTS; }
    chain through { type filter hook forward priority filter; iifname wan ct state != established drop; }
    chain own { type filter hook input priority filter; iifname wan drop; }
}";

#[track_caller]
pub fn run(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

/// Writes `default.crt`, which signs itself and is for this address, and `default.key`.
pub fn make_certificate(folder: &Path, address: &str) {
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
                   -keyout default.key -out default.crt -addext basicConstraints=critical,CA:FALSE";
    let mut openssl = Command::new("openssl");
    openssl.args(request.split(' ')).current_dir(folder);
    openssl.args(["-subj", &format!("/CN=server {}", fresh()), "-addext", &format!("subjectAltName=IP:{address}")]);
    run(&mut openssl);
}

/// A number that nothing else in this process has.
fn fresh() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// A process that is killed when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Namespace(String);

impl Namespace {
    fn new() -> Self {
        let name = format!("bnv2-{}-{}", std::process::id(), fresh());
        run(Command::new("ip").args(["netns", "add", &name]));
        let namespace = Self(name);
        namespace.ip("link set lo up");
        namespace
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &self.0]).arg(program);
        // The proxy of whoever runs the tests is not in this network.
        for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
            command.env_remove(name).env_remove(name.to_uppercase());
        }
        command
    }

    /// Starts a server, and waits until it listens on this TCP port.
    #[track_caller]
    pub fn serve(&self, command: &mut Command, port: u16) -> Running {
        let mut process = Running(command.spawn().unwrap());
        until(|| {
            assert_eq!(process.0.try_wait().unwrap(), None, "{command:?} must be in PATH");
            self.listens_on(port).then_some(())
        });
        process
    }

    #[track_caller]
    pub fn ip(&self, words: &str) {
        run(Command::new("ip").args(["-netns", &self.0]).args(words.split(' ')));
    }

    fn add_switch(&self, address: &str) {
        self.ip("link add switch type bridge");
        self.ip(&format!("address add {address}/24 dev switch"));
        self.ip("link set switch up");
    }

    /// Joins a new interface of ours to the switch of `other`.
    fn plug(&self, interface: &str, address: &str, other: &Self) {
        let port = format!("port{}", fresh());
        self.ip(&format!("link add {interface} type veth peer name {port} netns {}", other.0));
        other.ip(&format!("link set {port} master switch up"));
        self.ip(&format!("address add {address}/24 dev {interface}"));
        self.ip(&format!("link set {interface} up"));
    }

    fn listens_on(&self, port: u16) -> bool {
        let listed = self.command("ss").args(["-Hltn", &format!("sport = {port}")]).output().unwrap();
        !listed.stdout.is_empty()
    }
}

impl Drop for Namespace {
    fn drop(&mut self) {
        let _ = Command::new("ip").args(["netns", "delete", &self.0]).status();
    }
}

pub struct Internet {
    pub server: Namespace,
    folder: TempDir,
    homes: AtomicU8,
}

/// How a router chooses the outside port of a flow.
#[derive(Clone, Copy)]
pub enum Nat {
    /// The same for every destination, as most do.
    Steady,
    /// Another for each, which no direct link gets through.
    Random,
}

impl Internet {
    pub fn new() -> Self {
        let server = Namespace::new();
        server.add_switch(SERVER);
        let internet = Self { server, folder: tempfile::tempdir().unwrap(), homes: AtomicU8::new(1) };
        make_certificate(internet.folder.path(), SERVER);
        internet
    }

    pub fn home(&self, nat: Nat) -> Router {
        let (namespace, number) = (Namespace::new(), self.homes.fetch_add(1, Ordering::Relaxed));
        namespace.plug("wan", &format!("{SERVER}{number}"), &self.server);
        namespace.add_switch(&format!("192.168.{number}.1"));
        run(namespace.command("sh").args(["-c", "echo 1 > /proc/sys/net/ipv4/ip_forward"]));
        let ports = match nat {
            Nat::Steady => "",
            Nat::Random => "fully-random",
        };
        run(namespace.command("nft").arg(ROUTER.replace("PORTS", ports)));
        Router { namespace, number, computers: AtomicU8::new(10) }
    }

    /// The certificate of [`Self::relay_with_certificate`], for `SSL_CERT_FILE`.
    pub fn certificate(&self) -> PathBuf {
        self.folder.path().join("default.crt")
    }

    /// One that only passes packets on.
    pub fn relay(&self, port: u16) -> Relay {
        self.start_relay("http", port, &format!("http_bind_addr = '{SERVER}:{port}'"))
    }

    /// One that also tells each computer its outside address.
    pub fn relay_with_certificate(&self) -> Relay {
        let config = format!(
            "http_bind_addr = '{SERVER}:80'\nenable_quic_addr_discovery = true\ntls = {{ cert_mode = 'Manual' }}"
        );
        self.start_relay("https", 443, &config)
    }

    fn start_relay(&self, scheme: &str, port: u16, config: &str) -> Relay {
        let path = self.folder.path().join(format!("{port}.toml"));
        fs::write(&path, format!("enable_metrics = false\n{config}\n")).unwrap();
        let mut command = self.server.command("iroh-relay");
        command.arg("--config-path").arg(path).current_dir(&self.folder).stdout(Stdio::null());
        let process = self.server.serve(&mut command, port);
        Relay { url: format!("{scheme}://{SERVER}:{port}"), _process: process }
    }
}

/// Dropping it kills it.
pub struct Relay {
    pub url: String,
    _process: Running,
}

pub struct Router {
    pub namespace: Namespace,
    number: u8,
    computers: AtomicU8,
}

impl Router {
    /// Its address inside the home.
    pub fn address(&self) -> String {
        format!("192.168.{}.1", self.number)
    }

    pub fn computer(&self) -> Namespace {
        let computer = Namespace::new();
        self.take_in(&computer);
        computer
    }

    /// Gives a computer that has no cable one to this router, and a new address.
    pub fn take_in(&self, computer: &Namespace) {
        let address = format!("192.168.{}.{}", self.number, self.computers.fetch_add(1, Ordering::Relaxed));
        computer.plug("cable", &address, &self.namespace);
        computer.ip(&format!("route add default via {}", self.address()));
    }
}
