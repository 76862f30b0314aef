//! The proof of honesty: each way to cheat, and what the honest host makes of it.

use bnv2::battle::{Cheat, Ending, Match, Side, Verdict};
use bnv2::duel::{Fault, Notice, Phase};
use bnv2::protocol::Traffic;
use serde_json::json;

use crate::support::{Client, OURS, Rival, THEIRS, fleet, sector, shot, targets};

/// [`THEIRS`], with its submarine elsewhere.
const MOVED: &str = "Porta-avion:7:7:h,Crucero:0:0:h,Submarino:5:5:h";

#[track_caller]
fn assert_caught(rival: &Rival, cheat: Cheat) {
    let recorded = Match::after(&rival.host.recording().events);
    assert_eq!((recorded.verdict, rival.host.ending()), (Verdict::Cheated(cheat), Some(Ending::Forfeit)));
    assert!(rival.host.duel.is_settled() && rival.host.fault.is_none());
    assert_eq!(rival.last("bye").unwrap()["accusing"], true);
}

#[test]
fn an_honest_client_plays_a_whole_match_and_can_check_the_host() {
    let mut rival = Rival::playing(THEIRS);
    assert_eq!(rival.last("welcome").unwrap()["proof"], rival.client.proof("host", &rival.last("challenge").unwrap()));
    let coin = rival.last("toss").unwrap()["coin"].as_str().unwrap().to_owned();
    let host_starts = u8::from_str_radix(&coin[..2], 16).unwrap().is_multiple_of(2);
    assert_eq!(rival.host.phase(), if host_starts { Phase::YourTurn } else { Phase::TheirTurn });
    rival.answer_as(THEIRS, &targets(THEIRS));
    rival.note(Client::reveal(THEIRS));
    assert_eq!((rival.last("checked").is_some(), rival.host.phase()), (true, Phase::Settling));
    rival.say("{\"type\":\"checked\"}\n{\"type\":\"done\"}\n");

    let state = rival.host.state();
    assert_eq!((state.verdict, &state.opponent_fleet), (Verdict::Honest, &Some(fleet(THEIRS))));
    assert_eq!((rival.host.ending(), rival.host.duel.is_settled()), (Some(Ending::Sunk(Side::Opponent)), true));
    let (commit, reveal) = (rival.last("commit").unwrap(), rival.last("reveal").unwrap());
    assert_eq!(reveal["fleet"], OURS);
    assert_eq!(
        commit["fleet"],
        rival.client.sign(&format!("fleet host 1 {} {OURS}", reveal["salt"].as_str().unwrap()))
    );
    assert_eq!(commit["coin"], rival.client.sign(&format!("coin host 1 {coin}")));
}

#[test]
fn a_false_miss_is_caught_and_its_shot_named() {
    let mut rival = Rival::playing(THEIRS);
    rival.answer_as(MOVED, &[sector(9, 9), sector(4, 3)]);
    rival.answer_as(MOVED, &targets(MOVED));
    rival.note(Client::reveal(THEIRS));
    assert_caught(&rival, Cheat::FalseAnswer { shot: 2 });
}

#[test]
fn a_false_ship_is_caught() {
    let mut rival = Rival::playing(THEIRS);
    rival.take(sector(0, 0), "Blanco:Submarino:0:0\n");
    rival.note(json!({"type": "resign"}));
    rival.note(Client::reveal(THEIRS));
    assert_caught(&rival, Cheat::FalseAnswer { shot: 1 });
}

#[test]
fn a_moved_ship_is_caught() {
    let mut rival = Rival::playing(THEIRS);
    rival.answer_as(MOVED, &targets(MOVED));
    rival.note(Client::reveal(MOVED));
    assert_caught(&rival, Cheat::BrokenCommitment);
}

#[test]
fn an_illegal_fleet_is_caught() {
    for illegal in [
        "Porta-avion:7:7:h,Crucero:0:0:h",
        "Porta-avion:7:7:h,Crucero:0:0:h,Submarino:0:0:h",
        "Porta-avion:8:7:h,Crucero:0:0:h,Submarino:4:3:h",
        "Porta-avion:7:7:v,Crucero:0:0:h,Submarino:4:3:h",
        "Porta-avion:7:7:h,Crucero:0:0:h,Destructor:4:3:h",
        "Porta-avion:7:7:h,Crucero:0:0:h,Submarino:4:3:h,Submarino:5:5:h",
        "",
    ] {
        let mut rival = Rival::playing(illegal);
        rival.note(Client::reveal(illegal));
        assert_caught(&rival, Cheat::IllegalFleet);
    }
}

#[test]
fn a_commitment_copied_from_the_other_side_is_caught() {
    let mut rival = Rival::new(None);
    rival.connect("");
    rival.note(rival.last("commit").unwrap());
    assert_caught(&rival, Cheat::BrokenCommitment);
}

#[test]
fn a_history_changed_on_resume_is_caught() {
    let cut = || {
        let mut rival = Rival::playing(THEIRS);
        rival.answer_as(THEIRS, &[sector(0, 0)]);
        rival.host.traffic(Traffic::Closed(rival.conn));
        rival
    };
    // An answer changed, an answer taken back, a shot moved, and a shot that the host never fired.
    for forged in ["00w", "00", "01w", "00c99w55w"] {
        let mut rival = cut();
        rival.connect(&rival.history().replace("00c", forged));
        assert_caught(&rival, Cheat::ChangedHistory);
    }
    let mut rival = cut();
    rival.connect(&rival.history());
    assert_eq!(
        (rival.host.phase(), &rival.last("sync").unwrap()["history"]),
        (Phase::TheirTurn, &rival.history().into())
    );
    rival.note(rival.client.commit(MOVED));
    assert_caught(&rival, Cheat::ChangedHistory);
}

#[test]
fn a_fleet_never_revealed_is_withheld_after_ten_seconds_on_a_live_link() {
    let mut rival = Rival::playing(THEIRS);
    rival.answer_as(THEIRS, &targets(THEIRS));
    rival.linger(5000);
    rival.host.traffic(Traffic::Closed(rival.conn));
    rival.host.wait(30_000);
    rival.connect(&rival.history());
    rival.linger(4000);
    assert_eq!(rival.host.phase(), Phase::Settling);
    rival.linger(1000);
    assert_eq!(
        (rival.host.state().verdict, rival.host.ending()),
        (Verdict::Withheld, Some(Ending::Sunk(Side::Opponent)))
    );
}

#[test]
fn leaving_withholds_the_fleet_of_a_decided_match_and_leaves_any_other_unfinished() {
    let (mut decided, mut open) = (Rival::playing(THEIRS), Rival::playing(THEIRS));
    decided.answer_as(THEIRS, &targets(THEIRS));
    [&mut decided, &mut open].into_iter().for_each(|rival| rival.note(json!({"type": "bye", "accusing": false})));
    assert_eq!((decided.host.state().verdict, decided.host.fault), (Verdict::Withheld, None));
    assert_eq!((open.host.ending(), open.host.fault), (None, Some(Fault::Left)));
}

#[test]
fn an_impossible_answer_is_caught_at_once() {
    let mut rival = Rival::playing(THEIRS);
    rival.take(sector(0, 0), "Blanco:Crucero:0:0\n");
    rival.take(sector(5, 5), "Blanco:Crucero:5:5\n");
    assert_caught(&rival, Cheat::FalseAnswer { shot: 2 });
}

#[test]
fn an_early_reveal_is_held_against_every_later_answer() {
    let mut rival = Rival::playing(THEIRS);
    rival.note(Client::reveal(THEIRS));
    rival.answer_as(THEIRS, &[sector(0, 0)]);
    assert_eq!(rival.last("reveal"), None);
    rival.take(sector(4, 3), "Agua:4:3\n");
    assert_caught(&rival, Cheat::FalseAnswer { shot: 2 });
}

#[test]
fn a_coin_cannot_be_chosen_after_the_other_is_seen() {
    let mut rival = Rival::new(None);
    rival.connect("");
    assert_eq!(rival.last("toss"), None);
    rival.note(rival.client.commit(THEIRS));
    rival.note(rival.last("toss").unwrap());
    assert_caught(&rival, Cheat::BrokenCommitment);
}

#[test]
fn shots_before_the_toss_or_out_of_turn_learn_nothing() {
    let mut early = Rival::new(None);
    early.connect("");
    early.say(&shot(sector(1, 2)));
    let mut greedy = Rival::playing(THEIRS);
    greedy.answer_as(THEIRS, &[sector(9, 9)]);
    greedy.say("Disparo:0:0\nDisparo:1:2\n");
    for rival in [early, greedy] {
        assert!(!rival.heard.contains("Blanco"));
        assert_eq!(rival.host.notices, [Notice::StrayShot]);
    }
}
