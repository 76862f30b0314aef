//! The values inside a record, as bytes and back.

use bnv2_rules::battle::{
    Action, Answer, Captain, Cheat, Costs, Day, Direction, Encounter, Ending, FleetKind, HuntRole, HuntSetup, Larger,
    Level, Loadout, Mode, Offset, Perk, Perks, Placement, Ruleset, Sector, Ship, Side, Turns, Verdict, Weapon,
    WeaponKind, WeaponParts,
};
use bnv2_rules::figure::Figure;
use bnv2_rules::keys::KeyClock;
use bnv2_rules::untrusted::tidy;

use crate::hunt::CODE_LIMIT;

/// A value that is stored as its place in a list. Files depend on these lists: only ever append.
pub trait Coded: Copy + PartialEq + 'static {
    const CODES: &[Self];

    fn code(self) -> u8 {
        Self::CODES.iter().position(|&value| value == self).map_or(u8::MAX, |code| code as u8)
    }
}

impl Coded for bool {
    const CODES: &[Self] = &[false, true];
}

impl Coded for KeyClock {
    const CODES: &[Self] = &[Self::Frame, Self::X11, Self::Browser];
}

impl Coded for Side {
    const CODES: &[Self] = &[Self::Player, Self::Opponent];
}

impl Coded for Direction {
    const CODES: &[Self] = &[Self::Horizontal, Self::Vertical];
}

/// Only the older form of a match's first record stores its rules as a code, and it has just these two. The newer
/// form spells any rules out: see [`ruleset`].
impl Coded for Ruleset {
    const CODES: &[Self] = &[Self::CLASSIC, Self::GRAND];
}

impl Coded for FleetKind {
    const CODES: &[Self] = &[Self::Classic, Self::Grand, Self::Paper];
}

impl Coded for Turns {
    const CODES: &[Self] = &[Self::Alternate, Self::Again, Self::Salvo];
}

impl Coded for WeaponKind {
    const CODES: &[Self] = &[Self::Fire, Self::Scan, Self::Guard];
}

impl Coded for Ship {
    const CODES: &[Self] = &[
        Self::Carrier,
        Self::Battleship,
        Self::Cruiser,
        Self::Submarine,
        Self::Destroyer,
        Self::Paper(0),
        Self::Paper(1),
        Self::Paper(2),
        Self::Paper(3),
        Self::Paper(4),
        Self::Paper(5),
        Self::Paper(6),
        Self::Paper(7),
        Self::Paper(8),
        Self::Paper(9),
    ];
}

impl Coded for HuntRole {
    const CODES: &[Self] = &[Self::RacingComputer, Self::RacingFriend, Self::Hiding];
}

impl Coded for Perk {
    const CODES: &[Self] = &Self::ALL;
}

impl Coded for Ending {
    const CODES: &[Self] = &[
        Self::Sunk(Side::Player),
        Self::Sunk(Side::Opponent),
        Self::BothSunk,
        Self::Resigned(Side::Player),
        Self::Resigned(Side::Opponent),
        Self::Forfeit,
        Self::ImpossibleAnswers,
        Self::Flooded,
    ];
}

// The modes that are not solo. Each level has its own code in `assets/opponents.toml`.
const CLASSIC: u8 = 0;
const ONLINE: u8 = 1;
/// One more byte follows this one: the [`HuntRole`].
const HUNT: u8 = 0x80;
/// Three more bytes follow this one: the captain, the port and the rank.
const VOYAGE: u8 = 0x81;

/// The code of any weapon but the standard ones. Its id then ends the payload.
const OTHER_WEAPON: u8 = 0xFF;

/// The costs that stand for a ruleset with no weapons.
const NO_WEAPONS: [u8; Costs::STANDARD_WEAPONS] = [0; _];
/// The number that stands for a hunt that is no day's.
const NO_DAY: i32 = -1;
/// The seconds that stand for a ruleset with no clock.
const NO_CLOCK: u16 = 0;

/// The cost that stands for a weapon with no larger shape.
const NO_LARGER_SHAPE: u8 = 0;

// The answers that name no ship. The others have the code of their ship.
const WATER: u8 = 0xFF;
const UNNAMED_HIT: u8 = 0xFE;
const UNNAMED_SUNK: u8 = 0xFD;

pub fn sector(sector: Sector) -> [u8; 2] {
    [sector.x(), sector.y()]
}

pub fn answer(answer: Answer) -> u8 {
    match answer {
        Answer::Water => WATER,
        Answer::Hit(ship) => ship.code(),
        Answer::Unnamed { sunk: false } => UNNAMED_HIT,
        Answer::Unnamed { sunk: true } => UNNAMED_SUNK,
    }
}

pub fn mode(mode: Mode) -> Vec<u8> {
    match mode {
        Mode::Classic => vec![CLASSIC],
        Mode::Online => vec![ONLINE],
        Mode::Solo(level) => vec![level.code()],
        Mode::Hunt(role) => vec![HUNT, role.code()],
        Mode::Voyage(Encounter { captain, port, rank }) => vec![VOYAGE, captain.code(), port, rank],
    }
}

pub fn hunt(hunt: &HuntSetup) -> Vec<u8> {
    let mut bytes = hunt.day.map_or(NO_DAY, Day::number).to_be_bytes().to_vec();
    bytes.extend(hunt.try_number.to_be_bytes());
    bytes.extend([hunt.is_first_try.code(), hunt.par]);
    bytes.extend(hunt.code.bytes());
    bytes
}

/// The code of each perk, followed by its amount.
pub fn perks(perks: Perks) -> Vec<u8> {
    perks.iter().flat_map(|(perk, amount)| [perk.code(), amount]).collect()
}

pub fn ruleset(rules: Ruleset) -> Vec<u8> {
    let mut bytes = vec![rules.fleet.code(), rules.turns.code(), rules.apart.code()];
    bytes.extend(rules.weapons.map_or(NO_WEAPONS, Costs::each));
    bytes.extend(rules.clock.unwrap_or(NO_CLOCK).to_be_bytes());
    bytes
}

/// The code of a weapon, and the bytes that must end the payload: none for a standard weapon, and otherwise its id.
pub fn weapon(weapon: &Weapon) -> (u8, &[u8]) {
    match Weapon::usual().place_of(*weapon) {
        Some(place) if place < Costs::STANDARD_WEAPONS => (place as u8, &[]),
        _ => (OTHER_WEAPON, weapon.id().as_bytes()),
    }
}

/// How much a record says of each weapon of a loadout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LoadoutForm {
    /// Every weapon fires, and has one shape.
    FiresOnly,
    /// Each is followed by its kind and its larger shape.
    WithKinds,
}

impl LoadoutForm {
    /// The shortest form that holds this loadout.
    pub fn of(loadout: &Loadout) -> Self {
        let are_plain_fires = loadout.iter().all(|weapon| weapon.fires() && weapon.larger().is_none());
        if are_plain_fires { Self::FiresOnly } else { Self::WithKinds }
    }
}

/// Each weapon with its whole definition. A weapon's limits keep every length and count within a byte.
pub fn loadout(loadout: &Loadout, form: LoadoutForm) -> Vec<u8> {
    let mut bytes = Vec::new();
    for weapon in loadout.iter().map(Weapon::parts) {
        for word in [weapon.id, weapon.look] {
            bytes.push(word.len() as u8);
            bytes.extend(word.bytes());
        }
        bytes.extend([weapon.cost, weapon.stops_at_a_hit.code()]);
        bytes.extend(offsets(weapon.offsets));
        if form == LoadoutForm::WithKinds {
            let larger = weapon.larger.unwrap_or(Larger { cost: NO_LARGER_SHAPE, extra: &[] });
            bytes.extend([weapon.kind.code(), larger.cost]);
            bytes.extend(offsets(larger.extra));
        }
    }
    bytes
}

/// How many there are, and then each of them.
fn offsets(offsets: &[Offset]) -> Vec<u8> {
    let mut bytes = vec![offsets.len() as u8];
    for &(right, up) in offsets {
        bytes.extend([right.cast_unsigned(), up.cast_unsigned()]);
    }
    bytes
}

pub fn placement(placement: Placement) -> [u8; 4] {
    let [x, y] = sector(placement.origin());
    [placement.ship().code(), x, y, placement.direction().code()]
}

/// The code of the verdict, and the number of the shot that was lied about, or 0.
pub fn verdict(verdict: Verdict) -> [u8; 2] {
    match verdict {
        Verdict::Unchecked => [0, 0],
        Verdict::Honest => [1, 0],
        Verdict::Withheld => [2, 0],
        Verdict::Cheated(Cheat::FalseAnswer { shot }) => [3, shot],
        Verdict::Cheated(Cheat::BrokenCommitment) => [4, 0],
        Verdict::Cheated(Cheat::IllegalFleet) => [5, 0],
        Verdict::Cheated(Cheat::ChangedHistory) => [6, 0],
        Verdict::Cheated(Cheat::IllegalAction) => [7, 0],
    }
}

pub fn figure(figure: &Figure) -> Vec<u8> {
    let mut bytes = Vec::new();
    for stroke in figure.strokes() {
        bytes.extend((stroke.len() as u32).to_be_bytes());
        bytes.extend(stroke.as_flattened().iter().flat_map(|value| value.to_be_bytes()));
    }
    bytes
}

/// What is left of a payload. Each method takes one value, or fails if it is missing or out of range.
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn coded<T: Coded>(&mut self) -> Option<T> {
        T::CODES.get(usize::from(self.byte()?)).copied()
    }

    pub fn sector(&mut self) -> Option<Sector> {
        Sector::new(self.byte()?, self.byte()?)
    }

    pub fn answer(&mut self) -> Option<Answer> {
        Some(match self.byte()? {
            WATER => Answer::Water,
            UNNAMED_HIT => Answer::Unnamed { sunk: false },
            UNNAMED_SUNK => Answer::Unnamed { sunk: true },
            code => Answer::Hit(Ship::ALL.into_iter().find(|ship| ship.code() == code)?),
        })
    }

    pub fn mode(&mut self) -> Option<Mode> {
        Some(match self.byte()? {
            CLASSIC => Mode::Classic,
            ONLINE => Mode::Online,
            HUNT => Mode::Hunt(self.coded()?),
            VOYAGE => Mode::Voyage(self.encounter()?),
            code => Mode::Solo(*Level::all().iter().find(|level| level.code() == code)?),
        })
    }

    fn encounter(&mut self) -> Option<Encounter> {
        let [code, port, rank] = self.bytes()?;
        let captain = *Captain::all().iter().find(|captain| captain.code() == code)?;
        Some(Encounter { captain, port, rank })
    }

    /// All the rest, as the setup of a hunt.
    pub fn hunt(mut self) -> Option<HuntSetup> {
        let day = Day::numbered(i32::from_be_bytes(self.bytes()?));
        let try_number = u32::from_be_bytes(self.bytes()?);
        let is_first_try = self.coded()?;
        let par = self.byte()?;
        Some(HuntSetup { day, is_first_try, try_number, par, code: self.text(CODE_LIMIT) })
    }

    /// All the rest, as the perks of one side.
    pub fn perks(mut self) -> Option<Perks> {
        let mut perks = Perks::default();
        while !self.0.is_empty() {
            perks.add(self.coded()?, self.byte()?);
        }
        Some(perks)
    }

    pub fn ruleset(&mut self) -> Option<Ruleset> {
        let fleet = self.coded()?;
        let turns = self.coded()?;
        let apart = self.coded()?;
        let costs = self.bytes()?;
        let seconds = u16::from_be_bytes(self.bytes()?);
        let weapons = (costs != NO_WEAPONS).then(|| Costs::new(costs));
        let clock = (seconds != NO_CLOCK).then_some(seconds);
        Ruleset { fleet, turns, apart, weapons, clock }.checked().ok()
    }

    /// The weapon of `loadout` that has this code. Unless it is a standard weapon, the rest of the payload is its id.
    pub fn weapon(self, code: u8, loadout: &Loadout) -> Option<Weapon> {
        if code == OTHER_WEAPON {
            return loadout.find(str::from_utf8(self.0).ok()?);
        }
        let standard = Weapon::all()[..Costs::STANDARD_WEAPONS].get(usize::from(code))?;
        loadout.find(standard.id())
    }

    /// All the rest, as the weapons of one side.
    pub fn loadout(self, form: LoadoutForm) -> Option<Loadout> {
        Loadout::new(&self.many(|fields| fields.weapon_in_full(form))?)
    }

    fn weapon_in_full(&mut self, form: LoadoutForm) -> Option<Weapon> {
        let id = self.word()?;
        let look = self.word()?;
        let cost = self.byte()?;
        let stops_at_a_hit = self.coded()?;
        let offsets = &self.offsets()?;
        let fire = WeaponParts { id, kind: WeaponKind::Fire, cost, offsets, larger: None, stops_at_a_hit, look };
        if form == LoadoutForm::FiresOnly {
            return Weapon::new(fire).ok();
        }
        let kind = self.coded()?;
        let larger_cost = self.byte()?;
        let extra = &self.offsets()?;
        let larger = (larger_cost != NO_LARGER_SHAPE).then_some(Larger { cost: larger_cost, extra });
        Weapon::new(WeaponParts { kind, larger, ..fire }).ok()
    }

    fn offsets(&mut self) -> Option<Vec<Offset>> {
        let mut offsets = Vec::new();
        for _ in 0..self.byte()? {
            let [right, up] = self.bytes()?;
            offsets.push((right.cast_signed(), up.cast_signed()));
        }
        Some(offsets)
    }

    /// A byte for its length, and then a short text.
    fn word(&mut self) -> Option<&'a str> {
        let length = usize::from(self.byte()?);
        str::from_utf8(self.0.split_off(..length)?).ok()
    }

    /// All the rest, as the sectors of a salvo. The largest is one shot for each ship of the paper fleet.
    pub fn salvo(self) -> Option<Action> {
        let targets = self.many(Self::sector)?;
        if targets.is_empty() || targets.len() > Ship::PAPER.len() {
            return None;
        }
        Some(Action::Salvo(targets))
    }

    pub fn placement(&mut self, rules: Ruleset) -> Option<Placement> {
        Placement::new(rules, self.coded()?, self.sector()?, self.coded()?).ok()
    }

    pub fn verdict(&mut self) -> Option<Verdict> {
        Some(match self.bytes()? {
            [0, _] => Verdict::Unchecked,
            [1, _] => Verdict::Honest,
            [2, _] => Verdict::Withheld,
            [3, shot] => Verdict::Cheated(Cheat::FalseAnswer { shot }),
            [4, _] => Verdict::Cheated(Cheat::BrokenCommitment),
            [5, _] => Verdict::Cheated(Cheat::IllegalFleet),
            [6, _] => Verdict::Cheated(Cheat::ChangedHistory),
            [7, _] => Verdict::Cheated(Cheat::IllegalAction),
            _ => return None,
        })
    }

    /// All the rest, as values of one kind.
    pub fn many<T>(mut self, mut read_one: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut values = Vec::new();
        while !self.0.is_empty() {
            values.push(read_one(&mut self)?);
        }
        Some(values)
    }

    /// All the rest, as text that is safe to show.
    pub fn text(self, limit: usize) -> String {
        tidy(&String::from_utf8_lossy(self.0), limit)
    }

    /// All the rest, as a figure.
    pub fn figure(self) -> Option<Figure> {
        Figure::new(self.many(Self::stroke)?)
    }

    /// How many points it has, which is never 0, and then each of them.
    fn stroke(&mut self) -> Option<Vec<[f64; 2]>> {
        let count = u32::from_be_bytes(self.bytes()?);
        if count == 0 {
            return None;
        }
        let mut points = Vec::new();
        for _ in 0..count {
            let x = f64::from_be_bytes(self.bytes()?);
            let y = f64::from_be_bytes(self.bytes()?);
            points.push([x, y]);
        }
        Some(points)
    }
}
