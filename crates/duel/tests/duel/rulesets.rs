//! Random rulesets, played online under cut links, crashes and recordings that lose their end.
//!
//! `BNV2_SIMULATIONS` sets how many are played. A failure names its seed.

use bnv2_duel::duel::{Duel, Input, Intent, Notice, Phase};
use bnv2_rules::battle::{Action, Costs, Event, FleetKind, Match, Outcome, Ruleset, Side, Turns, Verdict};
use bnv2_rules::battle::{Armed, Shot, Weapon};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt, SeedableRng};

use crate::support::{Player, World, assert_agreed, options, simulate};

#[test]
fn both_sides_and_their_replays_agree_at_every_step_under_any_rules() {
    assert_eq!(simulate(100, play), [Outcome::Won, Outcome::Lost].into());
}

fn random_rules(rng: &mut impl Rng) -> Ruleset {
    loop {
        let rules = Ruleset {
            fleet: *FleetKind::ALL.choose(rng).unwrap(),
            turns: *Turns::ALL.choose(rng).unwrap(),
            apart: rng.random(),
            weapons: rng.random::<bool>().then(|| Costs::new([(); 3].map(|()| rng.random_range(1..=6)))),
            clock: rng.random_ratio(1, 3).then(|| rng.random_range(1..=2)),
        };
        if let Ok(rules) = rules.checked() {
            return rules;
        }
    }
}

fn play(seed: u64) -> Outcome {
    let person = |name, life: u64| options(name, None, seed << 8 | life);
    let rules = random_rules(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let duels = [Duel::host(rules, None, person("Ana", 0)), Duel::join(None, person("Bruno", 1))];
    let mut world = World::new(duels.map(Player::new), seed);
    world.longest_delay = *[0, 5, 400].choose(&mut world.rng).unwrap();
    // If both lost moves, nobody would have them.
    let (mut mishaps, forgetful) = (world.rng.random_range(0..=6), world.rng.random_range(0..2));
    let mut watchers = [Watcher::default(), Watcher::default()];
    while world.step() {
        for (watcher, player) in watchers.iter_mut().zip(&world.players) {
            watcher.follow(player);
        }
        let [host, guest] = world.players.each_ref().map(Player::state);
        assert_in_step(host, guest);
        let side = world.rng.random_range(0..2);
        let phase = world.players[side].phase();
        if !world.running[side] {
            continue;
        } else if world.players[side].duel.is_settled() {
            world.players[side].handle(Input::Leave { for_good: true });
            world.stop(side);
        } else if phase.awaits_player() && world.rng.random_ratio(2, 3) {
            act(&mut world, side);
        } else if mishaps > 0 && !world.players[side].state().shots.is_empty() && world.rng.random_ratio(1, 120) {
            mishaps -= 1;
            let (outage, sides_are_told) = (world.rng.random_range(0..2000), world.rng.random_ratio(3, 4));
            world.cut(outage, sides_are_told);
            if world.players[side].ending().is_none() && world.rng.random() {
                world.stop(side);
                let may_lose = side == forgetful && world.players[1 - side].ending().is_none();
                let lost = if may_lose { world.rng.random_range(0..30) } else { 0 };
                let next = world.players[side].restarted_without(lost, person("", 2 + mishaps));
                world.start(side, next, world.now + outage);
                watchers[side] = Watcher::default();
            }
        }
    }
    for (own, other) in [(&world.players[0], &world.players[1]), (&world.players[1], &world.players[0])] {
        assert_eq!(&Match::after(&own.recording().events), own.state());
        assert_eq!((own.state().setup.rules, own.state().verdict), (rules, Verdict::Honest));
        assert_eq!(own.state().opponent_fleet.as_ref(), Some(&other.state().fleet));
        let is_expected = |notice: &Notice| {
            matches!(
                notice,
                Notice::LinkLost | Notice::LinkRestored | Notice::CaughtUp | Notice::ShotsLost(_) | Notice::TimeUp
            )
        };
        assert!(own.notices.iter().all(is_expected), "{:?}", own.notices);
    }
    assert_agreed(world.players[0].state(), world.players[1].state());
    world.players[0].state().outcome()
}

/// Plays as a person does, a click at a time. It peeks at the other fleet, so that matches are short.
fn act(world: &mut World, side: usize) {
    let (own, other) = (world.players[side].state(), world.players[1 - side].state());
    let (open, wants_hit) = (own.chart(Side::Player).open().iter(), world.rng.random_ratio(2, 3));
    let likely = open.clone().filter(|&target| other.fleet.at(target).is_some() == wants_hit).choose(&mut world.rng);
    let target = likely.or(open.choose(&mut world.rng)).unwrap();
    let weapon = *Weapon::usual().choose(&mut world.rng).unwrap();
    let armed = Armed { weapon, by_combo: false };
    let intent = match world.players[side].phase() {
        Phase::Placing(_) => Intent::Shuffle,
        Phase::Confirming => Intent::Ready,
        _ if own.check_meter(Side::Player, armed).is_ok() && world.rng.random_ratio(1, 3) => {
            let by_combo = Intent::Act(Action::Weapon { weapon, aim: target, by_combo: true });
            if world.rng.random() { Intent::Arm(weapon) } else { by_combo }
        }
        _ => Intent::Fire(target),
    };
    world.players[side].ask(intent);
    assert_eq!(world.players[side].refusals, []);
}

/// One side may be ahead, but as far as both have got, they hold the same match.
fn assert_in_step(host: &Match, guest: &Match) {
    let answer = |shot: &Shot| shot.answer.map(|answer| answer.what);
    for (one, other) in host.shots.iter().zip(&guest.shots) {
        assert_eq!((one.by, one.target, &one.part_of), (other.by.other(), other.target, &other.part_of));
        assert_eq!(
            (one.turn, one.action_number, one.meter_before),
            (other.turn, other.action_number, other.meter_before)
        );
        assert!(answer(one).zip(answer(other)).is_none_or(|(one, other)| one == other));
    }
}

/// Plays a side's events back as they come, and holds each action to the rules.
#[derive(Default)]
struct Watcher {
    state: Match,
    seen: usize,
}

impl Watcher {
    fn follow(&mut self, player: &Player) {
        assert_eq!(player.fault, None);
        if self.seen == player.events.len() {
            return;
        }
        for event in &player.events[self.seen..] {
            match &event.what {
                Event::Declared(side, action) => assert!(self.state.check(*side, action).is_ok()),
                &Event::Fired(side, target) if self.state.under_way().is_none() => {
                    assert!(self.state.check(side, &Action::Shot(target)).is_ok());
                }
                _ => {}
            }
            self.state.apply(event);
        }
        self.seen = player.events.len();
        assert_eq!(&self.state, player.state());
    }
}
