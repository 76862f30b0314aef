//! What `replay info --json` prints. The names and values are the same in every language.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::Millis;
use crate::battle::{self, Captain, Encounter, Loadout, Match, Mode, Outcome, Ruleset, Sector, Side, Weapon};
use crate::hunt::calendar;
use crate::keys::{Key, KeyClock, KeyTrack};
use crate::replay::{Checksum, Opened};
use crate::sentences::Describe;

#[derive(Serialize)]
pub struct Info<'a> {
    format: &'static str,
    version: u8,
    duration_ms: Millis,
    complete: bool,
    warnings: Vec<String>,
    date: Option<i64>,
    checksum: Option<Checksum>,
    /// What timed the presses: the frame, or the system's own event times.
    key_clock: Option<KeyClock>,
    #[serde(serialize_with = "presses")]
    presses: &'a KeyTrack,
    #[serde(serialize_with = "combos")]
    combos: &'a KeyTrack,
    r#match: Option<Battle<'a>>,
}

#[derive(Serialize)]
struct Press {
    key: Key,
    at_ms: Millis,
    held_ms: Option<Millis>,
}

/// Writes the presses one by one, since there may be millions.
fn presses<S: Serializer>(keys: &KeyTrack, json: S) -> Result<S::Ok, S::Error> {
    json.collect_seq(keys.presses().iter().map(|press| Press { key: press.key, at_ms: press.at, held_ms: press.held }))
}

fn combos<S: Serializer>(keys: &KeyTrack, json: S) -> Result<S::Ok, S::Error> {
    json.collect_seq(keys.combos().iter().map(|combo| Combo {
        name: &combo.name,
        at_ms: combo.at,
        from_ms: keys.presses()[combo.presses.start].at,
    }))
}

#[derive(Serialize)]
struct Combo<'a> {
    name: &'a str,
    at_ms: Millis,
    /// The time of its first press.
    from_ms: Millis,
}

#[derive(Serialize)]
struct Battle<'a> {
    result: Outcome,
    mode: &'static str,
    level: Option<&'static str>,
    fleet: &'static str,
    rules: Rules,
    /// The sectors of each of the player's ships.
    ships: Vec<Vec<[u8; 2]>>,
    player: &'a str,
    opponent: &'a str,
    fired: Vec<Shot<'a>>,
    received: Vec<Shot<'a>>,
    /// Both sides' scans and guards.
    free_actions: Vec<FreeAction>,
    /// What is known of the opponent's honesty.
    opponent_check: &'static str,
    /// Only a battle of a voyage has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    voyage: Option<VoyageBattle>,
    hunt: Option<Hunt>,
}

#[derive(Serialize)]
struct FreeAction {
    by_player: bool,
    weapon: Weapon,
    at_ms: Millis,
    turn: u32,
    action: u32,
    cost: u8,
    /// The sectors that a scan covered, and how many of them held a ship.
    sectors: Vec<[u8; 2]>,
    count: Option<u8>,
}

impl FreeAction {
    fn of(free: &battle::FreeAction) -> Self {
        Self {
            by_player: free.by == Side::Player,
            weapon: free.weapon,
            at_ms: free.at,
            turn: free.turn,
            action: free.action_number,
            cost: free.to_action().cost(),
            sectors: free.area.iter().map(pair).collect(),
            count: free.count,
        }
    }
}

#[derive(Serialize)]
struct Hunt {
    /// The date of a daily hunt.
    day: Option<String>,
    first_try: bool,
    par: u8,
    turns: usize,
}

impl Hunt {
    fn of(end: &Match) -> Option<Self> {
        let setup = end.hunt.as_ref()?;
        let day = setup.day.map(|day| calendar::date_of(day).to_string());
        Some(Self { day, first_try: setup.is_first_try, par: setup.par, turns: end.turns_of(Side::Player) })
    }
}

#[derive(Serialize)]
struct VoyageBattle {
    captain: Captain,
    port: u8,
    rank: u8,
    /// The amount of each of the player's perks, by its id.
    perks: BTreeMap<&'static str, u8>,
}

impl VoyageBattle {
    fn of(end: &Match) -> Option<Self> {
        let Mode::Voyage(Encounter { captain, port, rank }) = end.setup.mode else { return None };
        let perks = end.perks.of(Side::Player).iter().map(|(perk, amount)| (perk.id(), amount)).collect();
        Some(Self { captain, port, rank, perks })
    }
}

#[derive(Serialize)]
struct Rules {
    fleet: &'static str,
    turns: &'static str,
    /// Whether ships may not touch.
    apart: bool,
    clock_s: Option<u16>,
    weapons: Option<WeaponCosts>,
}

/// The cost of each weapon by its id, in the order of the loadout.
struct WeaponCosts(Loadout);

impl Serialize for WeaponCosts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|weapon| (weapon.id(), weapon.cost())))
    }
}

#[derive(Serialize)]
struct Shot<'a> {
    x: u8,
    y: u8,
    at_ms: Millis,
    /// What was hit. There is none for water.
    hit: Option<&'static str>,
    combo: Option<&'a str>,
    /// The numbers of its turn and of its action, counting both sides' from 1.
    turn: u32,
    action: u32,
    weapon: Option<Weapon>,
    /// Where its weapon was aimed.
    aim: Option<[u8; 2]>,
    cost: u8,
    sunk: bool,
}

impl<'a> Info<'a> {
    /// `end` is the match after its last event, if the file holds one.
    pub fn new(opened: &'a Opened, end: Option<&'a Match>) -> Self {
        let keys = &opened.replay.keys;
        Self {
            format: opened.format.id(),
            version: opened.version,
            duration_ms: opened.replay.duration,
            complete: opened.complete,
            warnings: opened.warnings.iter().map(Describe::describe).collect(),
            date: opened.replay.date,
            checksum: opened.checksum(),
            key_clock: keys.clock(),
            presses: keys,
            combos: keys,
            r#match: end.map(Battle::new),
        }
    }
}

impl<'a> Battle<'a> {
    fn new(end: &'a Match) -> Self {
        let rules = end.setup.rules;
        let answered = |side| end.shots_by(side).filter_map(Shot::answered);
        let (mode, level) = match end.setup.mode {
            Mode::Solo(level) => ("solo", Some(level.id())),
            Mode::Classic => ("classic", None),
            Mode::Online => ("online", None),
            Mode::Voyage(_) => ("voyage", None),
            Mode::Hunt(_) => ("hunt", None),
        };
        Self {
            result: end.outcome(),
            mode,
            level,
            fleet: rules.fleet.id(),
            rules: Rules::new(rules, end.loadout(Side::Player)),
            ships: end.fleet.placements().map(|ship| ship.sectors().iter().map(pair).collect()).collect(),
            player: &end.setup.player,
            opponent: &end.opponent,
            fired: answered(Side::Player).collect(),
            received: answered(Side::Opponent).collect(),
            free_actions: end.free_actions.iter().map(FreeAction::of).collect(),
            opponent_check: end.verdict.id(),
            voyage: VoyageBattle::of(end),
            hunt: Hunt::of(end),
        }
    }
}

impl Rules {
    fn new(Ruleset { fleet, turns, apart, weapons, clock }: Ruleset, loadout: &Loadout) -> Self {
        let weapons = weapons.is_some().then(|| WeaponCosts(loadout.clone()));
        Self { fleet: fleet.id(), turns: turns.id(), apart, clock_s: clock, weapons }
    }
}

impl<'a> Shot<'a> {
    fn answered(shot: &'a battle::Shot) -> Option<Self> {
        let (weapon, aim) = shot.part_of.weapon().unzip();
        Some(Self {
            x: shot.target.x(),
            y: shot.target.y(),
            at_ms: shot.fired_at,
            hit: shot.answer?.what.wire_name(),
            combo: shot.charge.as_deref(),
            turn: shot.turn,
            action: shot.action_number,
            weapon,
            aim: aim.map(pair),
            cost: shot.part_of.cost(),
            sunk: shot.sank,
        })
    }
}

fn pair(sector: Sector) -> [u8; 2] {
    [sector.x(), sector.y()]
}
