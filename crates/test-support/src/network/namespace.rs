//! One made-up computer.

use std::ffi::OsStr;
use std::process::{self, Command};

use super::unique_number;
use crate::{Process, run_to_success, wait_until};

/// A network namespace, which is deleted when it is dropped.
pub struct Namespace {
    name: String,
}

impl Namespace {
    /// One with loopback and no other interface.
    pub(super) fn new() -> Self {
        let name = format!("bnv2-{}-{}", process::id(), unique_number());
        run_to_success(Command::new("ip").args(["netns", "add", &name]));
        let namespace = Self { name };
        namespace.ip("link set lo up");
        namespace
    }

    /// Two computers at these addresses, joined by an interface that each calls `cable`.
    pub fn pair(addresses: [&str; 2]) -> [Self; 2] {
        let pair = [Self::new(), Self::new()];
        pair[0].ip(&format!("link add cable type veth peer name cable netns {}", pair[1].name));
        for (computer, address) in pair.iter().zip(addresses) {
            computer.bring_up("cable", address);
        }
        pair
    }

    /// A command for a program that will run in this namespace.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &self.name]).arg(program);
        // The proxy of whoever runs the tests is not in this network.
        for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
            command.env_remove(name).env_remove(name.to_uppercase());
        }
        command
    }

    /// Starts a server, and waits until it listens on this TCP port.
    #[track_caller]
    pub fn serve(&self, command: &mut Command, port: u16) -> Process {
        let mut server = Process::spawn(command);
        wait_until("the server listens", || {
            assert_eq!(server.exit_status(), None, "{command:?} has ended. Is it in PATH?");
            self.listens_on(port)
        });
        server
    }

    /// Runs `ip` in it, with these arguments.
    #[track_caller]
    pub fn ip(&self, words: &str) {
        run_to_success(Command::new("ip").args(["-netns", &self.name]).args(words.split(' ')));
    }

    /// Gives these rules to its firewall.
    #[track_caller]
    pub fn nft(&self, rules: &str) {
        run_to_success(self.command("nft").arg(rules));
    }

    /// Adds an interface named `switch`, which other namespaces can be plugged into.
    pub(super) fn add_switch(&self, address: &str) {
        self.ip("link add switch type bridge");
        self.bring_up("switch", address);
    }

    /// Joins a new interface of this namespace to the switch of `other`.
    pub(super) fn plug_into(&self, other: &Self, interface: &str, address: &str) {
        let port = format!("port{}", unique_number());
        self.ip(&format!("link add {interface} type veth peer name {port} netns {}", other.name));
        other.ip(&format!("link set {port} master switch up"));
        self.bring_up(interface, address);
    }

    fn bring_up(&self, interface: &str, address: &str) {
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
        let _ = Command::new("ip").args(["netns", "delete", &self.name]).status();
    }
}
