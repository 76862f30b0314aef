//! What the player does on the boards that is no part of the match.

use super::{Armed, Direction, Event, Sector, Sectors, Side};
use crate::{Millis, Timed};

/// The cursor and the marks. It follows the same events as the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// It is on the player's own board until the fleet is final, and then on the board that the player fires at.
    pub cursor: Sector,
    /// The direction of the ship that is being placed.
    pub direction: Direction,
    /// The sectors that the player has crossed out as not worth a shot.
    pub pencilled: Sectors,
    /// The weapon that the next click, or press of the fire key J, fires instead of a plain shot.
    pub armed: Option<Armed>,
    /// The sectors of the next salvo, so far.
    pub chosen: Sectors,
    /// When the player's fleet became final, or when the toss decided who starts, whichever was later.
    pub ready_at: Option<Millis>,
}

impl View {
    pub fn apply(&mut self, event: &Timed<Event>) {
        match event.what {
            Event::Began(_) => *self = Self { cursor: Sector::MIDDLE, ..Self::default() },
            Event::Ready | Event::Tossed(_) => self.ready_at = Some(event.at),
            Event::Aimed(sector) => self.cursor = sector,
            Event::Turned(direction) => self.direction = direction,
            Event::Pencilled(sector, true) => self.pencilled |= sector.into(),
            Event::Pencilled(sector, false) => self.pencilled = self.pencilled - sector.into(),
            Event::Armed(armed) => self.armed = armed,
            Event::Chosen(sector, true) => self.chosen |= sector.into(),
            Event::Chosen(sector, false) => self.chosen = self.chosen - sector.into(),
            Event::Declared(Side::Player, _) => {
                self.armed = None;
                self.chosen = Sectors::NONE;
            }
            _ => {}
        }
    }
}
