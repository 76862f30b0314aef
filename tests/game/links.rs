//! What a host is shown to pass on, and a guest who comes before its host. Nothing here leaves loopback.

use std::net::TcpListener;

use bnv2::battle::Ruleset;
use bnv2::duel::Phase;
use bnv2::game::messages::StartMatch;
use bnv2::game::network::Live;
use bnv2::game::{Profile, Screen};
use bnv2::net::Code;
use bnv2::session::Against;

use crate::rig::{Rig, text};

const CODE: &str = "ancla-faro-brisa-timon-coral-vela";

/// Stands where a relay would, and never answers.
struct SilentRelay(TcpListener);

impl SilentRelay {
    fn new() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    fn url(&self) -> String {
        format!("http://{}", self.0.local_addr().unwrap())
    }
}

fn start_hosting(rig: &mut Rig, relay: &SilentRelay, site: &str) {
    let mut profile = rig.app.world_mut().resource_mut::<Profile>();
    profile.settings.relay = relay.url();
    profile.settings.site = site.into();
    let code = Code::try_from(CODE.to_owned()).unwrap();
    rig.send(StartMatch(Against::Invite { code, rules: Ruleset::CLASSIC }));
}

#[test]
#[ignore = "announces an invitation, so it needs a network of its own"]
fn namespaces_a_host_is_shown_a_link_only_once_a_site_is_known() {
    let relay = SilentRelay::new();
    let mut rig = Rig::new(Screen::Menu);
    start_hosting(&mut rig, &relay, "");
    rig.until_seen(&text("invite-code-about"));
    rig.assert_does_not_see("#join=");

    start_hosting(&mut rig, &relay, "https://games.example/bnv2");
    rig.until_seen(&format!("https://games.example/bnv2/#join={CODE}&relay={}", relay.url()));
    assert!(rig.control(&text("copy-link")).is_some());
}

#[test]
#[ignore = "searches the network, so it needs one of its own"]
fn namespaces_a_guest_goes_on_waiting_after_a_call_that_nobody_answers() {
    let relay = SilentRelay::new();
    let mut rig = Rig::new(Screen::Join);
    rig.write(&format!("https://games.example/#join={CODE}&relay={}", relay.url()));
    rig.click("join-start");
    rig.until_seen(&text("guest-waiting"));
    assert_eq!(rig.get::<Live>().title(), "Batalla Naval");

    rig.until_seen(&text("prompt-no-relay"));
    assert_eq!((rig.screen(), rig.get::<Live>().status.phase), (Screen::Battle, Phase::Joining));
}
