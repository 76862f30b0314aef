//! Invitations from a network with a proxy, with inspection of TLS, or with a name server of its own.
//!
//! Beto's router is the school's. It runs the real programs: tinyproxy, socat and dnsmasq.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;
use test_support::network::{Nat, Router, SERVER, make_certificate};
use test_support::{Process, assert_contains};

use crate::codes::refusal;
use crate::players::{Friends, assert_fair_end};

const ANY_CODE: &str = "ancla-faro-brisa-timon-coral-vela";
const PROXY_PORT: u16 = 3128;
const INSPECTOR_PORT: u16 = 8443;
const DNS_PORT: u16 = 53;

/// A program that runs on the school's router, and the folder of its files.
struct Service {
    _process: Process,
    folder: TempDir,
}

/// From now on only the router's own programs reach the internet.
fn close_firewall(router: &Router) {
    let rule = "table ip school { chain through { type filter hook forward priority filter; drop; }; }";
    router.namespace().nft(rule);
    router.namespace().nft("insert rule ip home own ct state established accept");
}

fn start_proxy(router: &Router, more_settings: &str) -> Service {
    let folder = tempfile::tempdir().unwrap();
    let settings = format!("Listen {}\nPort {PROXY_PORT}\nLogLevel Connect\n{more_settings}\n", router.address());
    fs::write(folder.path().join("settings"), settings).unwrap();
    let mut command = router.namespace().command("tinyproxy");
    command.args(["-d", "-c", "settings"]).current_dir(&folder);
    command.stdout(fs::File::create(folder.path().join("log")).unwrap());
    Service { _process: router.namespace().serve(&mut command, PROXY_PORT), folder }
}

fn proxy_address(router: &Router) -> String {
    format!("{}:{PROXY_PORT}", router.address())
}

fn tunnels_through(proxy: &Service) -> usize {
    fs::read_to_string(proxy.folder.path().join("log")).unwrap().matches("): CONNECT ").count()
}

/// Decrypts all HTTPS on its way to the server, under a certificate of its own that is for `address`.
fn start_inspector(router: &Router, address: &str) -> Service {
    let folder = tempfile::tempdir().unwrap();
    make_certificate(folder.path(), address);
    let hook = "type nat hook prerouting priority dstnat";
    let rule = format!("table ip spy {{ chain in {{ {hook}; tcp dport 443 redirect to {INSPECTOR_PORT}; }}; }}");
    router.namespace().nft(&rule);
    let mut command = router.namespace().command("socat");
    command.arg(format!("OPENSSL-LISTEN:{INSPECTOR_PORT},fork,reuseaddr,cert=default.crt,key=default.key,verify=0"));
    command.arg(format!("OPENSSL:{SERVER}:443,verify=0")).current_dir(&folder).stderr(Stdio::null());
    Service { _process: router.namespace().serve(&mut command, INSPECTOR_PORT), folder }
}

/// Ana invites from her home, and Beto joins from the school.
#[track_caller]
fn play(friends: &Friends, relay: &str) {
    let (mut host, code) = friends.ana.invite(relay, "--auto easy");
    let mut guest = friends.beto.accept(&code, relay);
    assert_fair_end([(&friends.ana, &mut host), (&friends.beto, &mut guest)]);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_host_behind_a_proxy_with_a_password_is_joined() {
    let mut friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay_with_certificate();
    close_firewall(&friends.routers[1]);
    let _proxy = start_proxy(&friends.routers[1], "BasicAuth beto sesame\nConnectPort 443");
    let address = proxy_address(&friends.routers[1]);

    friends.beto.variables.push(("HTTPS_PROXY", address.clone()));
    let said = refusal(&friends.beto, ANY_CODE, &relay.url, 1);
    assert_contains(&said, &format!("A user and a password are needed for the proxy at {address}"));

    friends.beto.variables.push(("HTTPS_PROXY", format!("http://beto:sesame@{address}")));
    let (mut host, code) = friends.beto.invite(&relay.url, "--auto easy");
    let mut guest = friends.ana.accept(&code, &relay.url);
    assert_fair_end([(&friends.beto, &mut host), (&friends.ana, &mut guest)]);
    assert!(!friends.beto.home.log().contains("sesame"));
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_proxy_that_forbids_the_relay_is_named_and_its_exceptions_go_round_it() {
    let mut friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let _proxy = start_proxy(&friends.routers[1], "ConnectPort 443");
    friends.routers[1].namespace().nft("insert rule ip home own ct state established accept");
    let address = proxy_address(&friends.routers[1]);

    friends.beto.variables.push(("http_proxy", format!("http://{address}")));
    let said = refusal(&friends.beto, ANY_CODE, &relay.url, 1);
    assert_contains(&said, &format!("is forbidden by the proxy at {address} (HTTP 403)"));

    friends.beto.variables.push(("no_proxy", "localhost,198.51.100.0/24".into()));
    play(&friends, &relay.url);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_guest_that_waits_for_its_host_stays_on_one_connection_to_the_relay() {
    let mut friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    close_firewall(&friends.routers[1]);
    let proxy = start_proxy(&friends.routers[1], "");
    friends.beto.variables.push(("HTTP_PROXY", proxy_address(&friends.routers[1])));
    let (host, mut guest) = friends.begin(&relay.url);
    drop(host);
    guest.wait_for("was lost");

    // A call lasts 8 s. The first one opens the connection, and three more are to use it.
    sleep(Duration::from_secs(8));
    let before = tunnels_through(&proxy);
    sleep(Duration::from_secs(25));
    assert!(before > 0);
    assert_eq!(tunnels_through(&proxy), before);

    friends.finish(&mut friends.ana.start("resume m.replay"), &mut guest);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_inspection_of_tls_is_passed_once_the_system_trusts_its_certificate() {
    let mut friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay_with_certificate();
    close_firewall(&friends.routers[1]);
    let inspector = start_inspector(&friends.routers[1], SERVER);
    friends.beto.variables.clear();

    let said = refusal(&friends.beto, ANY_CODE, &relay.url, 1);
    assert_contains(&said, "The certificate of the relay at https://198.51.100.1 is not trusted");

    let store = tempfile::tempdir().unwrap();
    fs::copy(inspector.folder.path().join("default.crt"), store.path().join("ca-certificates.crt")).unwrap();
    friends.beto.system_files.push(("/etc/ssl/certs", store.path().into()));
    let said = refusal(&friends.beto, ANY_CODE, &format!("https://{SERVER}00"), 1);
    assert_contains(&said, "is for another name");
    play(&friends, &relay.url);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_relay_is_found_through_a_name_server_with_a_link_local_address() {
    let mut friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let router = friends.routers[1].namespace();
    router.ip("address add fe80::53/64 dev switch nodad");
    friends.beto.computer.ip("address add fe80::10/64 dev cable nodad");
    let mut dnsmasq = router.command("dnsmasq");
    dnsmasq.args(["--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts", "--local=/test/"]);
    dnsmasq.arg(format!("--host-record=relay.test,{SERVER}")).stderr(Stdio::null());
    let _name_server = router.serve(&mut dnsmasq, DNS_PORT);
    let settings = friends.beto.home.path("resolv.conf");
    fs::write(&settings, "nameserver fe80::53%cable\n").unwrap();
    friends.beto.system_files.push(("/etc/resolv.conf", settings));

    let said = refusal(&friends.beto, ANY_CODE, "http://other.test:3340", 1);
    assert_contains(&said, "DNS cannot find the name of the relay at http://other.test:3340");

    let hosts = friends.ana.home.path("hosts");
    fs::write(&hosts, format!("{SERVER} relay.test\n")).unwrap();
    friends.ana.system_files.push(("/etc/hosts", hosts));
    play(&friends, &relay.url.replace(SERVER, "relay.test"));
}
