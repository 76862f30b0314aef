//! Each way in which a code fails has its own message.

use std::time::{Duration, Instant};

use crate::players::{Friends, Player, assert_fair_end, code_of};
use crate::rig::{Nat, SERVER};

/// A player is promised a message within this time, which a timer and not the computer's speed decides.
const PROMISED: Duration = Duration::from_secs(15);

/// What `join` says when it gives up, which it does in time and without leaving a recording.
#[track_caller]
pub fn refusal(player: &Player, code: &str, relay: &str, status: i32) -> String {
    let started = Instant::now();
    let mut guest = player.start(&format!("join {code} --relay {relay} --record refused.replay"));
    guest.ends(status);
    assert!(started.elapsed() < PROMISED);
    assert!(!player.home.path("refused.replay").exists());
    guest.err()
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_wrong_code_and_a_mistyped_word_leave_the_host_waiting() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let (mut host, code) = friends.ana.invite(&relay.url, "--auto easy");

    let said = refusal(&friends.beto, "ancla-faro-brisa-timon-coral-vela", &relay.url, 1);
    assert!(said.contains("Nobody is waiting with that code"), "{said}");
    let said = refusal(&friends.beto, "ancla-faro-brisa-tinon-coral-vela", &relay.url, 2);
    assert!(said.contains("“tinon” is not a word of a code. Did you mean “timon”?"), "{said}");

    assert_fair_end([(&friends.ana, &mut host), (&friends.beto, &mut friends.beto.accept(&code, &relay.url))]);
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_code_admits_one_guest_even_while_that_guest_is_away() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay(3340);
    let (mut host, guest) = friends.begin(&relay.url);
    let third = Player::at(friends.routers[1].computer(), &friends.internet);

    let said = refusal(&third, &code_of(&host), &relay.url, 1);
    assert!(said.contains("That code has already been used"), "{said}");
    host.says("A third player was turned away", 1);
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
        let [ana, brother] = [(); 2].map(|()| Player::at(friends.routers[0].computer(), &friends.internet));
        let (mut host, code) = ana.invite(&relay, "--auto easy");

        let said = refusal(&friends.ana, "ancla-faro-brisa-timon-coral-vela", &relay, 1);
        let cause = format!("{fault} the relay at {relay}.");
        assert!(said.contains(&cause) && said.contains("Nobody on your local network"), "{said}");
        host.says("the code works only on your local network", 1);
        assert!(host.err().contains(&cause), "{}", host.err());

        let mut guest = brother.accept(&code, &relay);
        assert_fair_end([(&ana, &mut host), (&brother, &mut guest)]);
        assert!(guest.out().contains("encrypted and direct"), "{}", guest.out());
    }
}

#[test]
#[ignore = "needs root and a relay"]
fn namespaces_a_relay_whose_certificate_is_not_trusted_is_not_used() {
    let friends = Friends::behind(Nat::Steady);
    let relay = friends.internet.relay_with_certificate();
    let mut wary = friends.ana.computer.command(env!("CARGO_BIN_EXE_bnv2"));
    wary.env_remove("SSL_CERT_FILE");
    friends.ana.home.launch(wary, &format!("host --invite --relay {}", relay.url)).says("is not trusted", 1);
}
