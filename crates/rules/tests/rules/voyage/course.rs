//! A voyage from its first port to its end, and what it opens.

use std::collections::HashSet;

use bnv2_rules::voyage::{
    BadChoice, BattleReport, Choice, Kit, Opened, Outfit, PORTS, Rank, Reward, Unlocks, Voyage, VoyagePhase,
    best_choice,
};

const WIN: BattleReport = BattleReport { is_won: true, turns: 12, margin: 4 };
const LOSS: BattleReport = BattleReport { is_won: false, ..WIN };

fn after_wins(wins: usize, seed: u64, rank: Rank) -> Voyage {
    let mut voyage = Voyage::new(seed, rank, Kit::default());
    for _ in 0..wins {
        voyage.end_battle(WIN);
        assert!(voyage.is_sound());
        if let Some(choice) = best_choice(voyage.offer(), &voyage.outfit()) {
            voyage.choose(choice).unwrap();
        }
    }
    voyage
}

fn taking(id: &str, dropped: Option<usize>) -> Choice {
    Choice { reward: *Reward::all().iter().find(|reward| reward.id() == id).unwrap(), dropped }
}

#[test]
fn a_route_has_five_different_captains_and_only_the_last_is_a_boss() {
    let mut met = HashSet::new();
    for seed in 0..50 {
        let route = *after_wins(0, seed, Rank::FIRST).route();
        assert_eq!(HashSet::from(route).len(), PORTS);
        assert_eq!(route.map(|captain| captain.is_boss()), [false, false, false, false, true]);
        met.extend(route);
    }
    assert!(met.len() >= 8);
}

#[test]
fn each_win_but_the_last_offers_three_rewards_that_can_be_used() {
    let mut offered = HashSet::new();
    for seed in 0..300 {
        let mut voyage = after_wins(seed as usize % (PORTS - 1), seed, Rank::FIRST);
        voyage.end_battle(WIN);
        let ids: HashSet<&str> = voyage.offer().iter().map(|reward| reward.id()).collect();
        assert_eq!(ids.len(), 3);
        assert!(voyage.offer().iter().all(|&reward| voyage.outfit().can_use(reward)));
        assert_eq!(voyage.next_battle(), None);
        offered.extend(ids);
    }
    assert!(offered.len() >= 18);
    let won = after_wins(PORTS, 1, Rank::FIRST);
    assert_eq!((won.phase(), won.offer().len()), (VoyagePhase::Won, 0));
}

#[test]
fn only_a_reward_on_offer_can_be_taken_and_only_once() {
    let mut voyage = after_wins(0, 1, Rank::FIRST);
    voyage.end_battle(WIN);
    let other = *Reward::all().iter().find(|reward| !voyage.offer().contains(reward)).unwrap();
    assert_eq!(voyage.choose(Choice { reward: other, dropped: None }), Err(BadChoice));
    let [first, second] = [0, 1].map(|index| Choice { reward: voyage.offer()[index], dropped: None });
    assert_eq!((voyage.choose(first), voyage.choose(second)), (Ok(()), Err(BadChoice)));
}

#[test]
fn a_fourth_weapon_takes_the_place_of_another_and_of_its_changes() {
    let outfit = Outfit::new(Kit::default()).with(taking("high-shoryuken", None)).unwrap();
    let full = outfit.with(taking("sonar", None)).unwrap();
    assert_eq!(full.weapons()[0].offsets().len(), 5);
    assert_eq!(full.with(taking("torpedo", None)), None);

    let swapped = full.with(taking("torpedo", Some(0))).unwrap();
    let weapons: Vec<&str> = swapped.weapons().iter().map(|weapon| weapon.id()).collect();
    let rewards: Vec<&str> = swapped.rewards().iter().map(|reward| reward.id()).collect();
    assert_eq!((weapons, rewards), (vec!["tatsumaki", "sonar", "torpedo"], vec!["sonar", "torpedo"]));
}

#[test]
fn a_loss_ends_the_voyage_and_tells_that_captains_habits() {
    let mut voyage = after_wins(2, 7, Rank::FIRST);
    voyage.end_battle(LOSS);
    voyage.end_battle(WIN);
    assert_eq!((voyage.phase(), voyage.battles().len(), voyage.next_battle()), (VoyagePhase::Lost, 3, None));

    let mut unlocks = Unlocks::default();
    assert_eq!(unlocks.learn_from(&voyage), Opened::default());
    assert_eq!(voyage.route().map(|captain| unlocks.has_studied(captain)), [false, false, true, false, false]);
}

#[test]
fn each_won_voyage_opens_a_captains_weapons_and_the_next_rank() {
    let mut unlocks = Unlocks::default();
    for (won, &rank) in (1..).zip(Rank::all()) {
        assert_eq!(unlocks.top_rank(), rank);
        let voyage = after_wins(PORTS, 3, rank);
        let opened = unlocks.learn_from(&voyage);
        assert_eq!((opened.rank, opened.kit), (rank.next(), Some(voyage.route()[PORTS - won])));
    }
    unlocks.learn_from(&after_wins(PORTS, 4, Rank::FIRST));
    assert_eq!(unlocks.top_rank().number(), 4);
}
