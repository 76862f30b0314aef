//! The ways that a duel starts.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::classic::Classic;
use super::controls::Controls;
use super::online::{Online, Pact};
use super::opponent::Opponent;
use super::pilot::Pilot;
use super::solo::Solo;
use super::table::Table;
use super::{Duel, Output, takeover};
use crate::battle::{Event, Fleet, Level, Match, Mode, Rules, Setup, Side};
use crate::figure::Figures;
use crate::keys::ComboBook;
use crate::protocol::proof::{Role, Token, read_fleet, write_fleet};
use crate::{Millis, Timed};

/// What every kind of duel needs to know.
#[derive(Clone)]
pub struct Options {
    pub name: String,
    /// The computer places and fires for the player, at this level.
    pub auto: Option<Level>,
    /// Decides the computer's fleets and shots, and nothing else.
    pub seed: u64,
    /// True randomness, which every secret comes from.
    pub entropy: Token,
    pub combos: ComboBook,
}

/// What resuming a match needs, and a recording must not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ticket {
    /// The computer's fleet.
    Solo(String),
    Online(Box<Pact>),
}

impl Options {
    fn setup(&self, mode: Mode, rules: Rules) -> Setup {
        Setup { mode, rules, player: self.name.clone() }
    }

    /// The two sides draw from streams of their own, so that they do not mirror each other.
    fn rng(&self, side: Side) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(if side == Side::Player { self.seed } else { !self.seed })
    }

    fn table(&self, mode: Mode, rules: Rules, figures: &Figures) -> Table {
        let mut table = Table::default();
        table.begin(self.setup(mode, rules), figures);
        table
    }
}

impl Duel {
    pub fn solo(level: Level, rules: Rules, options: Options) -> Self {
        let table = options.table(Mode::Solo(level), rules, &Figures::default());
        Self::against_computer(table, Fleet::random(rules, &mut options.rng(Side::Opponent)), level, options)
    }

    pub fn classic(figures: &Figures, options: Options) -> Self {
        Self::new(options.table(Mode::Classic, Rules::Classic, figures), Classic::default(), options)
    }

    pub fn host(rules: Rules, password: Option<&str>, options: Options) -> Self {
        let mut table = options.table(Mode::Online, rules, &Figures::default());
        let online = Online::open(Role::Host, password, &options, &mut table);
        Self::new(table, online, options)
    }

    pub fn join(password: Option<&str>, options: Options) -> Self {
        let mut table = Table::default();
        let online = Online::open(Role::Guest, password, &options, &mut table);
        Self::new(table, online, options)
    }

    /// Goes on from `now` with an unfinished match, if the ticket fits it. Its events are not emitted again.
    pub fn resume(events: &[Timed<Event>], ticket: Ticket, now: Millis, options: Options) -> Option<Self> {
        let table = Table::after(events, now);
        let state = table.state();
        match (ticket, state.setup.mode) {
            _ if !takeover::is_playable(state) => None,
            (Ticket::Solo(fleet), Mode::Solo(level)) => {
                let fleet = read_fleet(state.setup.rules, &fleet)?;
                takeover::gave_answers(&fleet, state, Side::Player)
                    .then(|| Self::against_computer(table, fleet, level, options))
            }
            (Ticket::Online(pact), Mode::Online) => {
                Some(Self::new(table, Online::resume(*pact, &options, now), options))
            }
            _ => None,
        }
    }

    /// The computer takes the opponent's place after the first `shots` shots, if they make sense.
    ///
    /// Their events are emitted first, and the duel starts at the time of the last.
    pub fn take_over(events: &[Timed<Event>], shots: usize, level: Level, options: Options) -> Option<Self> {
        let Event::Began(Setup { rules, .. }) = events.first()?.what else { return None };
        let opening = takeover::opening(events, shots, &options.setup(Mode::Solo(level), rules));
        let mut table = Table::after(&opening, opening.last()?.at);
        let (state, known) = (table.state(), Match::after(events).opponent_fleet);
        let fleet = takeover::opponent_fleet(state, known, &mut options.rng(Side::Opponent))?;
        takeover::is_playable(state).then(|| {
            opening.into_iter().for_each(|event| table.push(Output::Event(event)));
            Self::against_computer(table, fleet, level, options)
        })
    }

    /// The latest time that it has been told, or that it starts at.
    pub fn now(&self) -> Millis {
        self.table.now
    }

    fn against_computer(mut table: Table, fleet: Fleet, level: Level, options: Options) -> Self {
        table.push(Output::Keep(Box::new(Ticket::Solo(write_fleet(&fleet)))));
        let pilot = Pilot::new(level, options.rng(Side::Opponent).random());
        Self::new(table, Solo { fleet, pilot }, options)
    }

    /// Nothing moves until the first input.
    fn new(table: Table, opponent: impl Opponent + 'static, options: Options) -> Self {
        let mut rng = options.rng(Side::Player);
        let pilot = options.auto.map(|level| Pilot::new(level, rng.random()));
        let controls = Controls::new(options.combos, table.epoch());
        Self { table, opponent: Box::new(opponent), controls, pilot, rng }
    }
}
