//! The proof of honesty: each way to cheat, and what the honest host makes of it.

use bnv2_duel::duel::{Fault, Intent, Notice, Phase};
use bnv2_duel::protocol::Traffic;
use bnv2_rules::battle::BySide;
use bnv2_rules::battle::{Action, Cheat, Costs, Ending, Match, Outcome, Ruleset, Side, Turn, Turns, Verdict};
use serde_json::json;

use crate::support::{Client, OURS, Rival, THEIRS, answer, fleet, sector, shot, targets, water};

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

/// It is the guest's turn, and its meter holds 1 or 2.
fn armed_rival(turns: Turns) -> Rival {
    let weapons = (turns != Turns::Salvo).then_some(Costs::new([4, 2, 6]));
    let mut rival = Rival::playing_by(Ruleset { turns, weapons, ..Ruleset::CLASSIC });
    if rival.host.phase() == Phase::YourTurn && turns == Turns::Salvo {
        let targets: Vec<_> = water().take(3).collect();
        rival.host.ask(Intent::Act(Action::Salvo(targets.clone())));
        rival.say(&targets.into_iter().map(|target| answer(THEIRS, target)).collect::<String>());
    } else if turns != Turns::Salvo {
        rival.answer_as(THEIRS, &[sector(9, 9), sector(8, 9)]);
    }
    assert_eq!(rival.host.phase(), Phase::TheirTurn);
    rival
}

fn weapon(name: &str, aim: [u8; 2]) -> String {
    format!("{}\n", json!({"type": "weapon", "name": name, "aim": aim, "combo": true}))
}

#[test]
fn a_weapon_that_is_paid_for_is_answered_shot_by_shot() {
    let mut rival = armed_rival(Turns::Again);
    let meter = rival.host.state().meter(Side::Opponent);
    rival.say(&(weapon("tatsumaki", [0, 2]) + "Disparo:0:2\nDisparo:1:2\nDisparo:0:3\nDisparo:0:1\n"));
    assert!(rival.heard.contains("Blanco:Porta-avion:1:2") && rival.heard.ends_with("Agua:0:1\n"));
    let state = rival.host.state();
    assert_eq!((state.turn(), state.meter(Side::Opponent)), (Turn::Act(Side::Opponent), meter - 1));
}

#[test]
fn an_action_that_the_rules_refuse_is_caught_and_learns_nothing() {
    let salvo = |sectors: &str| format!("{{\"type\":\"salvo\",\"sectors\":{sectors}}}\nDisparo:1:2\n");
    for (turns, lines) in [
        (Turns::Again, weapon("shoryuken", [1, 2]) + "Disparo:1:2\n"),
        (Turns::Again, weapon("tatsumaki", [5, 5]) + "Disparo:1:2\n"),
        (Turns::Again, "Disparo:0:0\nDisparo:1:2\n".into()),
        (Turns::Again, shot(water().nth(1).unwrap())),
        (Turns::Again, salvo("[[1,2]]")),
        (Turns::Salvo, "Disparo:1:2\n".into()),
        (Turns::Salvo, salvo("[[1,2],[2,2],[3,2],[4,2]]")),
        (Turns::Salvo, salvo("[[1,2],[1,2],[3,2]]")),
        (Turns::Salvo, weapon("tatsumaki", [1, 2]) + "Disparo:1:2\n"),
    ] {
        let mut rival = armed_rival(turns);
        rival.say(&lines);
        assert_caught(&rival, Cheat::IllegalAction);
        assert!(!rival.heard.contains("Blanco"), "{lines}");
    }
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

/// The guest has sunk the host's fleet, has heard of it, and has kept its own to itself.
fn unproven_winner() -> Rival {
    let mut rival = Rival::playing(THEIRS);
    rival.win();
    rival.linger(1000);
    rival.pong();
    rival.linger(9000);
    rival
}

#[test]
fn a_win_that_is_never_proven_is_forfeited() {
    let mut leaver = Rival::playing(THEIRS);
    leaver.win();
    leaver.note(json!({"type": "bye", "accusing": false}));
    for rival in [unproven_winner(), leaver] {
        let recorded = Match::after(&rival.host.recording().events);
        assert_eq!((recorded.verdict, recorded.outcome()), (Verdict::Withheld, Outcome::Won));
        assert_eq!(rival.host.duel.status().score, BySide { player: 1, opponent: 0 });
    }
}

#[test]
fn a_late_fleet_wins_a_forfeited_match_back_only_if_it_is_honest() {
    for (revealed, outcome, score) in [(THEIRS, Outcome::Lost, [0, 1]), (MOVED, Outcome::Won, [1, 0])] {
        let mut rival = unproven_winner();
        rival.note(Client::reveal(revealed));
        let recorded = Match::after(&rival.host.recording().events);
        assert_eq!((recorded.verdict == Verdict::Honest, recorded.outcome()), (revealed == THEIRS, outcome));
        assert_eq!(Vec::from_iter(rival.host.duel.status().score), score);
    }
}

#[test]
fn a_late_fleet_is_still_checked() {
    for (answered_as, verdict) in [(THEIRS, Verdict::Honest), (MOVED, Verdict::Cheated(Cheat::FalseAnswer { shot: 6 }))]
    {
        let mut rival = Rival::playing(THEIRS);
        rival.answer_as(answered_as, &targets(answered_as));
        rival.linger(14_000);
        assert_eq!((rival.host.state().verdict, rival.host.duel.is_settled()), (Verdict::Withheld, false));
        rival.note(Client::reveal(THEIRS));
        assert_eq!(Match::after(&rival.host.recording().events).verdict, verdict);
        assert_eq!(rival.host.duel.status().score, BySide { player: 1, opponent: 0 });
    }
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
