//! The forms for playing a friend, and a student's program that never answers. Nothing here leaves loopback.

use bevy::prelude::*;
use bnv2::battle::Side;
use bnv2::duel::Phase;
use bnv2::game::Screen;
use bnv2::game::messages::StartMatch;
use bnv2::session::Against;
use test_support::{Socket, free_port};

use crate::rig::{Rig, sector, text};

#[test]
fn a_code_is_the_first_way_to_invite() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("menu-invite-friend");
    rig.assert_sees(&text("host-invite"));
    rig.assert_does_not_see("7420");
    rig.click("host-by-address");
    rig.assert_sees("7420");
}

#[test]
fn a_mistyped_word_is_named_once_the_code_is_whole() {
    let mut rig = Rig::new(Screen::Menu);
    rig.click("menu-join");
    rig.write("ancla faro brisa tinon");
    rig.assert_does_not_see("timon");
    rig.write(" coral vela");
    rig.until_seen("timon");
}

#[test]
fn a_peer_that_never_answers_gets_advice_and_a_trace() {
    let mut rig = Rig::new(Screen::Menu);
    let local_port = free_port();
    let (_silent_peer, remote_port) = Socket::listen();
    rig.send(StartMatch(Against::Classic { figures: default(), local_port, host: "127.0.0.1".into(), remote_port }));
    rig.until_phase(Phase::is_placing);
    rig.start_battle();
    rig.click_sector(Side::Opponent, sector(3, 4), MouseButton::Left);
    rig.until_seen("--framing");
    rig.click("trace-panel");
    rig.until_seen(r"Disparo:3:4\n");
}
