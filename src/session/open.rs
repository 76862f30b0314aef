//! From a plan to a session: everything that can be refused is refused here, before any file is touched.

use std::path::Path;

use super::driver::{Driver, seat_of};
use super::plan::next_seed;
use super::store::{Practice, Store};
use super::tickets::NoTicket;
use super::{Against, Plan, Session, SessionError, Update, tickets};
use crate::Timed;
use crate::battle::{Level, Match, Mode, Side};
use crate::career::{Repair, rival};
use crate::computer::Habits;
use crate::duel::{Duel, Options};
use crate::keys::{ComboBook, Key, KeyEvent};
use crate::net::{Endpoint, Invite, NetError, Relays, Seat, Transport};
use crate::protocol::proof::{Role, Token};
use crate::replay::Replay;
use crate::replay_files::{self, Recorder, ReplayError};
use crate::text::tr;

impl Session {
    /// It never waits on the network: an unknown host is found out later.
    pub fn open(plan: Plan, combos: ComboBook) -> Result<Self, SessionError> {
        let seed = plan.seed.map_or_else(getrandom::u64, Ok).map_err(SessionError::NoEntropy)?;
        // A match that is taken over may be in the memory already, with the very fleet that the rival must not see.
        let is_rival = matches!(plan.against, Against::Computer { level: Level::Rival, .. });
        let mut repairs = Vec::new();
        let habits = habits_if(is_rival, &plan, &mut repairs)?;
        let entropy = random_token()?;
        let outdated_refusal = tr!("refuse-outdated");
        let options =
            Options { name: plan.name.clone(), auto: plan.auto, seed, entropy, combos, habits, outdated_refusal };
        let bind = plan.bind;
        let invite = |role, code| {
            let relays = relays(&plan)?.unwrap_or_default();
            Ok::<_, NetError>(Endpoint::Invite(Invite { role, code, relays, bind }))
        };
        let (mut duel, endpoint) = match plan.against.clone() {
            Against::Resume(path) => return Self::resume(&path, plan, options),
            Against::Computer { level, rules } => (Duel::solo(level, rules, options), None),
            Against::TakeOver { events, shots, level } => {
                (Duel::take_over(&events, shots, level, options).ok_or(SessionError::CannotTakeOver)?, None)
            }
            Against::Classic { figures, local_port, host, remote_port } => (
                Duel::classic(&figures, plan.peer, options),
                Some(Endpoint::Classic { bind, local_port, host, remote_port }),
            ),
            Against::Host { port, password, rules } => (
                Duel::host(rules, password.as_deref(), options),
                Some(Endpoint::Host { bind, port, plain: plan.plain }),
            ),
            Against::Join { address, password } => {
                (Duel::join(password.as_deref(), options), Some(Endpoint::Guest { address, plain: plan.plain }))
            }
            Against::Invite { code, rules } => (Duel::host(rules, None, options), Some(invite(Role::Host, code)?)),
            Against::Accept { code, .. } => (Duel::join(None, options), Some(invite(Role::Guest, code)?)),
        };
        duel.prefer(plan.preferences);
        if matches!((&plan.against, plan.starter), (Against::Computer { .. }, Side::Opponent)) {
            duel.let_opponent_start();
        }
        plan.record.check().map_err(SessionError::File)?;
        let transport = endpoint.clone().map(|endpoint| Transport::open(endpoint, Seat::Open)).transpose()?;
        let practice =
            Practice { taken_over: matches!(plan.against, Against::TakeOver { .. }), auto: plan.auto.is_some() };
        let mut store = Store::new(plan.record.clone(), plan.folders.clone(), endpoint, random_token()?, practice);
        store.report(&repairs);
        let prints_trace = plan.peer.trace;
        let again = again(Plan { record: plan.record.next(), ..plan }, duel.state());
        Ok(Self { driver: Driver::new(duel, transport, store, Vec::new()), again, prints_trace })
    }

    fn resume(path: &Path, plan: Plan, options: Options) -> Result<Self, SessionError> {
        if Recorder::is_in_use(path) {
            return Err(ReplayError::InUse(path.to_owned()).into());
        }
        let replay = replay_files::open(path, &options.combos)?.replay;
        let (state, file) = (Match::after(&replay.events), || path.to_owned());
        let (ticket_path, mut stored) = match state.setup.mode {
            _ if replay.events.is_empty() => return Err(SessionError::NoMatch(file())),
            _ if state.ending.is_some() => return Err(SessionError::Finished(file())),
            Mode::Classic => return Err(SessionError::Classic(file())),
            _ => tickets::find(&plan.folders, path, &replay).map_err(|reason| match reason {
                NoTicket::Missing => SessionError::NoTicket(file()),
                NoTicket::Bad(ticket) => SessionError::BadTicket(file(), ticket),
                NoTicket::CutTooEarly => SessionError::CutTooEarly(file()),
            })?,
        };
        if let Some(Endpoint::Host { bind, .. }) = &mut stored.endpoint {
            *bind = plan.bind.or(*bind);
        }
        if let Some(Endpoint::Invite(invite)) = &mut stored.endpoint {
            invite.bind = plan.bind.or(invite.bind);
            invite.relays = relays(&plan)?.unwrap_or_else(|| invite.relays.clone());
        }
        let mut repairs = Vec::new();
        let habits =
            habits_if(state.setup.mode == Mode::Solo(Level::Rival) && !stored.taken_over, &plan, &mut repairs)?;
        let options = Options { name: state.setup.player.clone(), habits, ..options };
        let duel = Duel::resume(&replay.events, stored.ticket.clone(), replay.duration, options);
        let mut duel = duel.ok_or_else(|| SessionError::Unplayable(file()))?;
        duel.prefer(plan.preferences);
        let seat = seat_of(&stored.ticket);
        let mut endpoint = stored.endpoint.clone();
        if let Some(Endpoint::Host { plain, .. } | Endpoint::Guest { plain, .. }) = &mut endpoint {
            *plain |= plan.plain;
        }
        let transport = endpoint.clone().map(|endpoint| Transport::open(endpoint, seat)).transpose()?;
        // Reopening changes the file, so it comes last.
        let (recorder, _) = Recorder::reopen(path)?;
        let mut store =
            Store::resume(recorder, &replay, plan.folders.clone(), ticket_path, stored, plan.auto.is_some());
        store.report(&repairs);
        let again = again(Plan { record: store.record().clone(), ..plan }, &state);
        let mut driver = Driver::new(duel, transport, store, retell(replay));
        driver.endpoint = endpoint;
        Ok(Self { driver, again, prints_trace: false })
    }
}

fn relays(plan: &Plan) -> Result<Option<Relays>, NetError> {
    plan.relay.as_deref().map(str::parse).transpose().map_err(NetError::Relay)
}

fn again(plan: Plan, state: &Match) -> Option<Plan> {
    let against = match state.setup.mode {
        Mode::Solo(level) => Against::Computer { level, rules: state.setup.rules },
        _ if matches!(plan.against, Against::Classic { .. }) => plan.against.clone(),
        _ => return None,
    };
    let starter = state.starter.unwrap_or(Side::Player).other();
    Some(Plan { against, starter, seed: plan.seed.map(next_seed), ..plan })
}

/// A recording's events and keys, as the updates that once told of them.
fn retell(Replay { events, keys, duration, .. }: Replay) -> Vec<Update> {
    // A key that was down at the crash is not down any more.
    let down = Key::ALL.into_iter().filter(|&key| keys.is_down(key));
    let releases = down.map(|key| Timed { at: duration, what: KeyEvent::Up(key) });
    let keys = keys.events(0..keys.presses().len()).into_iter().chain(releases).map(Update::Key);
    events.into_iter().map(Update::Event).chain(keys).collect()
}

fn habits_if(is_rival: bool, plan: &Plan, repairs: &mut Vec<Repair>) -> Result<Habits, SessionError> {
    if is_rival { rival::habits(&plan.folders, repairs).map_err(SessionError::Rival) } else { Ok(Habits::default()) }
}

fn random_token() -> Result<Token, SessionError> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(SessionError::NoEntropy)?;
    Ok(Token::from_bytes(bytes))
}
