//! The values inside a record, as bytes and back.

use bnv2_rules::battle::{Action, Armed, Costs, FleetKind, Turns, Weapon};
use bnv2_rules::battle::{
    Answer, Cheat, Direction, Ending, Level, Mode, Placement, Ruleset, Sector, Ship, Side, Verdict,
};
use bnv2_rules::figure::Figure;
use bnv2_rules::keys::KeyClock;
use bnv2_rules::untrusted::tidy;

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
    const CODES: &[Self] = &[Self::Frame, Self::X11];
}

impl Coded for Side {
    const CODES: &[Self] = &[Self::Player, Self::Opponent];
}

impl Coded for Direction {
    const CODES: &[Self] = &[Self::Horizontal, Self::Vertical];
}

impl Coded for Ruleset {
    const CODES: &[Self] = &[Self::CLASSIC, Self::GRAND];
}

impl Coded for FleetKind {
    const CODES: &[Self] = &[Self::Classic, Self::Grand, Self::Paper];
}

impl Coded for Turns {
    const CODES: &[Self] = &[Self::Alternate, Self::Again, Self::Salvo];
}

impl Coded for Weapon {
    const CODES: &[Self] = &[Self::Shoryuken, Self::Tatsumaki, Self::Hadouken];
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

impl Coded for Mode {
    const CODES: &[Self] = &[
        Self::Classic,
        Self::Online,
        Self::Solo(Level::Easy),
        Self::Solo(Level::Normal),
        Self::Solo(Level::Hard),
        Self::Solo(Level::Rival),
    ];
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

/// Zeros stand for no weapons, and for no clock.
pub fn ruleset(rules: Ruleset) -> Vec<u8> {
    let (costs, clock) = (rules.weapons.map_or([0; 3], |costs| costs.0), rules.clock.unwrap_or(0).to_be_bytes());
    [&[rules.fleet.code(), rules.turns.code(), rules.apart.code()][..], &costs, &clock].concat()
}

pub fn armed(armed: Armed) -> [u8; 2] {
    [armed.kind.code(), armed.by_combo.code()]
}

pub fn placement(placement: Placement) -> [u8; 4] {
    let [x, y] = sector(placement.origin());
    [placement.ship().code(), x, y, placement.direction().code()]
}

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

impl Fields<'_> {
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
            code => Answer::Hit(Fields(&[code]).coded().filter(|ship| Ship::ALL.contains(ship))?),
        })
    }

    pub fn ruleset(&mut self) -> Option<Ruleset> {
        let (fleet, turns, apart) = (self.coded()?, self.coded()?, self.coded()?);
        let weapons = Some(Costs(self.bytes()?)).filter(|costs| costs.0 != [0; 3]);
        let clock = Some(u16::from_be_bytes(self.bytes()?)).filter(|&seconds| seconds > 0);
        Ruleset { fleet, turns, apart, weapons, clock }.checked().ok()
    }

    pub fn armed(&mut self) -> Option<Armed> {
        Some(Armed { kind: self.coded()?, by_combo: self.coded()? })
    }

    /// All the rest, as the sectors of a salvo.
    pub fn salvo(self) -> Option<Action> {
        self.many(Self::sector).filter(|targets| (1..=Ship::PAPER.len()).contains(&targets.len())).map(Action::Salvo)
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
    pub fn many<T>(mut self, mut one: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        std::iter::from_fn(|| (!self.0.is_empty()).then(|| one(&mut self))).collect()
    }

    /// All the rest, as text that is safe to show.
    pub fn text(self, limit: usize) -> String {
        tidy(&String::from_utf8_lossy(self.0), limit)
    }

    /// All the rest, as a figure.
    pub fn figure(self) -> Option<Figure> {
        Figure::new(self.many(|fields| {
            let points = Some(u32::from_be_bytes(fields.bytes()?)).filter(|&points| points > 0)?;
            (0..points).map(|_| Some([fields.bytes()?, fields.bytes()?].map(f64::from_be_bytes))).collect()
        })?)
    }
}
