//! A match by code goes on, whatever happens to the relay, the network or either program.

use std::thread::sleep;
use std::time::Duration;

use test_support::assert_contains;
use test_support::network::{Nat, SERVER};

use crate::players::{Friends, assert_fair_end, code_of, sweep};

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_match_outlives_a_restart_of_the_relay() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let (mut host, mut guest) = friends.begin(&relay.url);

    drop(relay);
    let relay = friends.internet.relay(3340);
    host.write("0,2\n");
    host.wait_for_times("You fire at", 3);

    // This time it stays away until the link has been given up.
    drop(relay);
    host.wait_for("was lost");
    guest.wait_for("was lost");
    host.wait_for("The connection was refused by the relay");
    let _relay = friends.internet.relay(3340);
    host.wait_for("The relay answers now");
    friends.finish(&mut host, &mut guest);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_guest_finds_its_host_as_soon_as_the_relay_is_back() {
    let friends = Friends::behind(Nat::Steady);
    let url = format!("http://{SERVER}:3340");
    let (mut host, code) = friends.ana.invite(&url, "--auto easy");
    host.wait_for("the code works only on your local network");
    // Left to itself, the host's endpoint tries about every 23 s. This ends soon after one of its tries.
    sleep(Duration::from_secs(25));
    let _relay = friends.internet.relay(3340);
    let mut guest = friends.beto.accept(&code, &url);
    assert_fair_end([(&friends.ana, &mut host), (&friends.beto, &mut guest)]);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_match_outlives_a_change_of_the_guests_address() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay_with_certificate();
    let (mut host, mut guest) = friends.begin(&relay.url);
    guest.wait_for("direct");
    friends.beto.computer.ip("link delete cable");
    let cafe = friends.internet.add_router(Nat::Random);
    cafe.connect(&friends.beto.computer);
    friends.finish(&mut host, &mut guest);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_killed_guest_resumes_from_another_network() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let (mut host, guest) = friends.begin(&relay.url);
    drop(guest);
    friends.beto.computer.ip("link delete cable");
    let cafe = friends.internet.add_router(Nat::Steady);
    cafe.connect(&friends.beto.computer);
    friends.finish(&mut host, &mut friends.beto.start("resume m.replay --auto easy"));
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_killed_host_resumes_and_its_code_stays_used() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay_with_certificate();
    let (host, mut guest) = friends.begin(&relay.url);
    let code = code_of(&host);
    host.wait_for("direct");
    drop(host);
    let mut host = friends.ana.start("resume m.replay");
    let mut latecomer = friends.beto.start(&format!("join {code} --relay {} --no-record", relay.url));
    latecomer.expect_exit(1);
    assert_contains(&latecomer.stderr(), "already been used");
    friends.finish(&mut host, &mut guest);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_both_sides_are_killed_and_resume_at_another_relay() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    drop((friends.begin(&relay.url), relay));
    let relay = friends.internet.relay(3341);
    let mut guest = friends.beto.start(&format!("resume m.replay --auto easy --relay {}", relay.url));
    let mut host = friends.ana.start(&format!("resume m.replay --relay {}", relay.url));
    sweep(&mut host);
    assert_fair_end([(&friends.ana, &mut host), (&friends.beto, &mut guest)]);
}
