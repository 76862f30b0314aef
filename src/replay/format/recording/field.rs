//! The values inside a record, as bytes and back.

use crate::battle::{Answer, Cheat, Direction, Ending, Level, Mode, Placement, Ruleset, Sector, Ship, Side, Verdict};
use crate::figure::Figure;
use crate::keys::KeyClock;
use crate::text::tidy;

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

impl Coded for Ship {
    const CODES: &[Self] = &[Self::Carrier, Self::Battleship, Self::Cruiser, Self::Submarine, Self::Destroyer];
}

impl Coded for Mode {
    const CODES: &[Self] =
        &[Self::Classic, Self::Online, Self::Solo(Level::Easy), Self::Solo(Level::Normal), Self::Solo(Level::Hard)];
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

pub fn sector(sector: Sector) -> [u8; 2] {
    [sector.x(), sector.y()]
}

pub fn answer(answer: Answer) -> u8 {
    answer.ship().map_or(WATER, Ship::code)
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
        if self.0.first() == Some(&WATER) { self.byte().map(|_| Answer::Water) } else { self.coded().map(Answer::Hit) }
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
