//! Each way in which a code fails has its own message.

use std::time::{Duration, Instant};

use test_support::network::{Nat, SERVER};
use test_support::{assert_contains, game_path};

use crate::players::{Friends, Player, assert_fair_end, code_of};

/// A player is promised a message within this time, which a timer and not the computer's speed decides.
const PROMISED: Duration = Duration::from_secs(15);

/// What `join` says when it gives up, which it does in time and without leaving a recording.
#[track_caller]
pub fn refusal(player: &Player, code: &str, relay: &str, status: i32) -> String {
    let started = Instant::now();
    let mut guest = player.start(&format!("join {code} --relay {relay} --record refused.replay"));
    guest.expect_exit(status);
    assert!(started.elapsed() < PROMISED);
    assert!(!player.home.path("refused.replay").exists());
    guest.stderr()
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_wrong_code_and_a_mistyped_word_leave_the_host_waiting() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let (mut host, code) = friends.ana.invite(&relay.url, "--auto easy");

    let said = refusal(&friends.beto, "ancla-faro-brisa-timon-coral-vela", &relay.url, 1);
    assert_contains(&said, "Nobody is waiting with that code");
    let said = refusal(&friends.beto, "ancla-faro-brisa-tinon-coral-vela", &relay.url, 2);
    assert_contains(&said, "“tinon” is not a word of a code. Did you mean “timon”?");

    assert_fair_end([(&friends.ana, &mut host), (&friends.beto, &mut friends.beto.accept(&code, &relay.url))]);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_code_admits_one_guest_even_while_that_guest_is_away() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let (mut host, guest) = friends.begin(&relay.url);
    let third = Player::at(friends.routers[1].add_computer(), &friends.internet);

    let said = refusal(&third, &code_of(&host), &relay.url, 1);
    assert_contains(&said, "That code has already been used");
    host.wait_for("A third player was turned away");
    drop(guest);
    assert_eq!(refusal(&third, &code_of(&host), &relay.url, 1), said);

    friends.finish(&mut host, &mut friends.beto.start("resume m.replay --auto easy"));
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_with_no_relay_in_reach_both_say_so_and_the_code_works_at_home() {
    let friends = Friends::behind(Nat::Steady);
    // Nothing listens on the first, and the router of the other home swallows what is sent to the second.
    for (relay, fault) in [
        (format!("http://{SERVER}:3340"), "The connection was refused by"),
        (format!("https://{SERVER}2"), "There is no answer from"),
    ] {
        let [ana, brother] = [(); 2].map(|()| Player::at(friends.routers[0].add_computer(), &friends.internet));
        let (mut host, code) = ana.invite(&relay, "--auto easy");

        let said = refusal(&friends.ana, "ancla-faro-brisa-timon-coral-vela", &relay, 1);
        let cause = format!("{fault} the relay at {relay}.");
        assert_contains(&said, &cause);
        assert_contains(&said, "Nobody on your local network");
        host.wait_for("the code works only on your local network");
        assert_contains(&host.stderr(), &cause);

        let mut guest = brother.accept(&code, &relay);
        assert_fair_end([(&ana, &mut host), (&brother, &mut guest)]);
        assert_contains(&guest.stdout(), "encrypted and direct");
    }
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_relay_whose_certificate_is_not_trusted_is_not_used() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay_with_certificate();
    let mut wary = friends.ana.computer.command(game_path());
    wary.env_remove("SSL_CERT_FILE");
    friends.ana.home.start_through(wary, &format!("host --invite --relay {}", relay.url)).wait_for("is not trusted");
}
