//! The words for the voyage: its captains, its rewards, and where it stands.

use super::{Describe, weapon_effect, weapon_name};
use crate::battle::{Captain, Perk, PerkUse, Side, Weapon};
use crate::text::tr;
use crate::voyage::{BattleReport, Effect, Kit, Opened, Outfit, PORTS, Rank, Reward, Voyage, VoyagePhase};

/// The moments at which a captain speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    SankAShip,
    LostAShip,
    Won,
    Lost,
}

impl Occasion {
    /// The occasion of a sinking by `shooter`.
    pub fn of_sinking_by(shooter: Side) -> Self {
        if shooter == Side::Opponent { Self::SankAShip } else { Self::LostAShip }
    }
}

/// What the captain says, in quotation marks.
pub fn line_of(captain: Captain, occasion: Occasion) -> String {
    let captain = captain.id();
    let line = match occasion {
        Occasion::Greeting => tr!("captain-greeting", captain = captain),
        Occasion::SankAShip => tr!("captain-sank-a-ship", captain = captain),
        Occasion::LostAShip => tr!("captain-lost-a-ship", captain = captain),
        Occasion::Won => tr!("captain-won", captain = captain),
        Occasion::Lost => tr!("captain-lost", captain = captain),
    };
    tr!("captain-quote", line = line)
}

/// What the player is told of a captain's two habits.
pub struct HabitNotes {
    pub hiding: String,
    pub firing: String,
}

impl HabitNotes {
    /// They are only hints, unless the captain `is_studied`.
    pub fn on(captain: Captain, is_studied: bool) -> Self {
        let captain = captain.id();
        if is_studied {
            Self { hiding: tr!("captain-hides", captain = captain), firing: tr!("captain-fires", captain = captain) }
        } else {
            Self {
                hiding: tr!("captain-hiding-hint", captain = captain),
                firing: tr!("captain-firing-hint", captain = captain),
            }
        }
    }
}

impl Describe for Captain {
    fn describe(&self) -> String {
        tr!("captain-name", captain = self.id())
    }
}

impl Describe for Rank {
    fn describe(&self) -> String {
        tr!("rank-name", rank = self.id())
    }
}

/// Says how a rank differs from the one below it.
pub fn about_rank(rank: Rank) -> String {
    tr!("rank-about", rank = rank.id())
}

impl Describe for Kit {
    fn describe(&self) -> String {
        self.0.map_or_else(|| tr!("voyage-usual-kit"), |captain| captain.describe())
    }
}

impl Describe for Perk {
    fn describe(&self) -> String {
        tr!("perk-name", perk = self.id())
    }
}

/// Says what a perk does in this amount.
pub fn perk_effect(perk: Perk, amount: u8) -> String {
    tr!("perk-effect", perk = perk.id(), amount = amount)
}

/// The same for a perk that a captain has.
pub fn captains_perk_effect(perk: Perk, amount: u8) -> String {
    tr!("perk-effect-for-captain", perk = perk.id(), amount = amount)
}

/// Says what a perk has just done.
impl Describe for PerkUse {
    fn describe(&self) -> String {
        let name = self.perk.describe();
        match self.side {
            Side::Player => tr!("perk-used", name = name, perk = self.perk.id()),
            Side::Opponent => tr!("perk-used-by-captain", name = name),
        }
    }
}

impl Describe for Reward {
    fn describe(&self) -> String {
        match self.effect() {
            Effect::Weapon(refit) => weapon_name(refit.original()),
            Effect::Change(_) => tr!("change-name", change = self.id()),
            Effect::Perk { kind, .. } => kind.describe(),
        }
    }
}

/// What kind of reward it is. A weapon's kind comes with its cost.
pub fn reward_kind(reward: Reward) -> String {
    match reward.effect() {
        Effect::Weapon(refit) => tr!("reward-kind-weapon", cost = refit.weapon().cost()),
        Effect::Change(_) => tr!("reward-kind-change"),
        Effect::Perk { .. } => tr!("reward-kind-perk"),
    }
}

pub fn reward_effect(reward: Reward) -> String {
    match reward.effect() {
        Effect::Weapon(refit) => weapon_effect(refit.weapon()),
        Effect::Change(_) => tr!("change-effect", change = reward.id()),
        &Effect::Perk { kind, amount } => perk_effect(kind, amount),
    }
}

/// Names the rewards of `outfit` that `reward` is good with, if there are any.
pub fn good_with(reward: Reward, outfit: &Outfit) -> Option<String> {
    let partners: Vec<String> = outfit.partners_of(reward).map(|partner| partner.describe()).collect();
    (!partners.is_empty()).then(|| tr!("reward-good-with", rewards = partners.join(", ")))
}

/// Each weapon's name and cost, as `Shoryuken (3), Tatsumaki (4)`.
pub fn priced_weapons(weapons: &[Weapon]) -> String {
    let priced = |&weapon: &Weapon| format!("{} ({})", weapon_name(weapon), weapon.cost());
    weapons.iter().map(priced).collect::<Vec<_>>().join(", ")
}

/// `Port 2 of 5 · Ensign`.
pub fn whereabouts(voyage: &Voyage) -> String {
    tr!("voyage-port", port = voyage.port() + 1, ports = PORTS, rank = voyage.rank().describe())
}

/// What a voyage that is under way waits for.
pub fn next_step(voyage: &Voyage) -> String {
    let port = voyage.port() + 1;
    if voyage.phase() == VoyagePhase::Reward {
        tr!("voyage-summary-reward", port = port, ports = PORTS)
    } else {
        tr!("voyage-summary-battle", port = port, ports = PORTS, captain = voyage.captain().describe())
    }
}

/// What to say of the voyage while none is under way, to a player whose hardest win was at `best_rank`.
pub fn invitation(best_rank: Option<Rank>) -> String {
    match best_rank {
        Some(rank) => tr!("voyage-summary-won", rank = rank.describe()),
        None => tr!("voyage-summary-new"),
    }
}

/// How a voyage that is over ended.
pub fn ending(voyage: &Voyage) -> String {
    if voyage.phase() == VoyagePhase::Won { tr!("voyage-won") } else { tr!("voyage-lost", port = voyage.port() + 1) }
}

/// How the battle against this captain went.
pub fn battle_result(captain: Captain, report: BattleReport) -> String {
    let captain = captain.describe();
    if report.is_won {
        tr!("voyage-battle-won", captain = captain, turns = report.turns)
    } else {
        tr!("voyage-battle-lost", captain = captain, margin = report.margin)
    }
}

/// A sentence for each thing that a voyage has opened.
pub fn opened(opened: Opened) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(rank) = opened.rank {
        lines.push(tr!("voyage-opened-rank", rank = rank.describe(), about = about_rank(rank)));
    }
    if let Some(captain) = opened.kit {
        let weapons = priced_weapons(&Kit(Some(captain)).weapons());
        lines.push(tr!("voyage-opened-kit", captain = captain.describe(), weapons = weapons));
    }
    lines
}
