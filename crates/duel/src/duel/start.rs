//! The ways that a duel starts.

use bnv2_rules::battle::{Event, Figures, Fleet, Level, Loadout, Match, Mode, Ruleset, Setup, Side};
use bnv2_rules::computer::hide;
use bnv2_rules::{Millis, Timed};
use rand::RngExt;

use super::auto::AutoPlayer;
use super::classic::{Classic, PeerOptions};
use super::controls::Controls;
use super::live::LiveMatch;
use super::online::Online;
use super::opponent::Opponent;
use super::player::Player;
use super::solo::Solo;
use super::{Duel, Options, Output, Ticket, takeover};
use crate::protocol::proof::{Role, read_fleet, write_fleet};

impl Duel {
    /// A new match against the computer.
    pub fn solo(level: Level, rules: Ruleset, options: Options) -> Self {
        let live = LiveMatch::begun(options.setup(Mode::Solo(level), rules), &Figures::default());
        let fleet = hide(level, &options.habits, rules, &mut options.rng(Side::Opponent));
        Self::against_computer(live, fleet, level, options)
    }

    /// Gives the computer the first turn of a new solo match.
    pub fn let_opponent_start(&mut self) {
        self.player.live_mut().emit(Event::Tossed(Side::Opponent));
    }

    /// Gives one side of a new solo match these weapons, in place of those of `assets/weapons.toml`. The rules must
    /// have weapons.
    pub fn equip(&mut self, side: Side, loadout: Loadout) {
        self.player.live_mut().emit(Event::Equipped(side, loadout));
    }

    /// A new match against a classic peer. `figures` are the player's own drawings of the ships.
    pub fn classic(figures: &Figures, peer: PeerOptions, options: Options) -> Self {
        let live = LiveMatch::begun(options.setup(Mode::Classic, Ruleset::CLASSIC), figures);
        Self::new(live, Classic::new(peer), options)
    }

    pub fn host(rules: Ruleset, password: Option<&str>, options: Options) -> Self {
        let mut live = LiveMatch::begun(options.setup(Mode::Online, rules), &Figures::default());
        let online = Online::open(Role::Host, password, &options, &mut live);
        Self::new(live, online, options)
    }

    pub fn join(password: Option<&str>, options: Options) -> Self {
        let mut live = LiveMatch::default();
        let online = Online::open(Role::Guest, password, &options, &mut live);
        Self::new(live, online, options)
    }

    /// Goes on from `now` with an unfinished match, if the ticket fits it. Its events are not emitted again.
    pub fn resume(events: &[Timed<Event>], ticket: Ticket, now: Millis, options: Options) -> Option<Self> {
        let mut live = LiveMatch::after(events, now);
        if live.state().setup.mode.is_hunting() {
            return Self::resume_hunt(live, options);
        }
        if !takeover::is_playable(live.state()) {
            return None;
        }
        match (ticket, live.state().setup.mode) {
            (Ticket::Solo(fleet), Mode::Solo(level)) => {
                let fleet = read_fleet(live.state().setup.rules, &fleet)?;
                if !takeover::agrees_with_answers(&fleet, live.state(), Side::Player) {
                    return None;
                }
                Some(Self::against_computer(live, fleet, level, options))
            }
            (Ticket::Online(agreement), Mode::Online) => {
                let online = Online::resume(*agreement, &options, &mut live);
                Some(Self::new(live, online, options))
            }
            _ => None,
        }
    }

    /// A solo match that goes on from the first `shots` shots of a recorded one, with the computer in the opponent's
    /// place. It is `None` if those shots break the rules.
    ///
    /// The events up to there are put out first, and the duel starts at the time of the last.
    pub fn take_over(events: &[Timed<Event>], shots: usize, level: Level, options: Options) -> Option<Self> {
        let Event::Began(Setup { rules, .. }) = events.first()?.what else { return None };
        let opening = takeover::opening(events, shots, &options.setup(Mode::Solo(level), rules));
        let mut live = LiveMatch::after(&opening, opening.last()?.at);
        let revealed = Match::after(events).opponent_fleet;
        let fleet = takeover::opponent_fleet(live.state(), revealed, &mut options.rng(Side::Opponent))?;
        if !takeover::is_playable(live.state()) {
            return None;
        }
        for event in opening {
            live.push(Output::Event(event));
        }
        Some(Self::against_computer(live, fleet, level, options))
    }

    fn against_computer(mut live: LiveMatch, fleet: Fleet, level: Level, options: Options) -> Self {
        live.push(Output::Keep(Box::new(Ticket::Solo(write_fleet(&fleet)))));
        let auto = AutoPlayer::new(level, options.rng(Side::Opponent).random()).knowing(&options.habits);
        Self::new(live, Solo::new(fleet, auto), options)
    }

    /// Nothing moves until the first input.
    pub(super) fn new(live: LiveMatch, opponent: impl Opponent + 'static, options: Options) -> Self {
        let mut rng = options.rng(Side::Player);
        let auto = options.auto.map(|level| AutoPlayer::new(level, rng.random()));
        let controls = Controls::new(options.combos);
        Self { player: Player::new(live, Box::new(opponent), auto, rng), controls }
    }
}
