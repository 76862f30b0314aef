use bnv2_rules::battle::{BySide, Level, Loadout, Ruleset, Weapon};
use bnv2_rules::computer::Arena;
#[test]
#[ignore]
fn tuning() {
    let var = |n: &str| std::env::var(n).unwrap_or_default();
    let lo = |s: &str| {
        Loadout::new(
            &s.split(',')
                .filter(|s| !s.is_empty())
                .map(|s| {
                    let (id, c) = s.split_once(':').unwrap_or((s, ""));
                    let w = Weapon::named(id).unwrap();
                    c.parse().map_or(w, |c| w.with_cost(c))
                })
                .collect::<Vec<_>>(),
        )
        .unwrap()
    };
    for l in var("L").split(' ') {
        let against = match &*var("VS") {
            "hard" => Some(Level::HARD),
            "normal" => Some(Level::NORMAL),
            _ => None,
        };
        let t = std::time::Instant::now();
        let level = if var("ME") == "normal" { Level::NORMAL } else { Level::HARD };
        let tally = Arena { against, ..Arena::new(level, Ruleset::ARCADE, var("N").parse().unwrap(), 1) }
            .run_with(&BySide { player: lo(l), opponent: lo(&var("O")) });
        println!(
            "{l:30} turns {:.2} wins {:.3} {:?} {:.1?}",
            tally.turns.mean(),
            tally.win_share(),
            lo(l).iter().map(|&w| (tally.weapon_share(w) * 100.0) as u8).collect::<Vec<_>>(),
            t.elapsed()
        );
    }
}
