//! From a plan to a session. Everything that can be refused is refused here, before any file is changed.

use std::path::Path;

use super::disk::{DiskStore, NoTicket, PracticeReasons, TicketFile, find_ticket, unfinished_by_invitation};
use super::plan::next_seed;
use super::polled::seat_of;
use super::runner::ConsoleOptions;
use super::voyage_start::{self, VoyageStart};
use super::{Against, Plan, Runner, Session, SessionError, Update};
use crate::Timed;
use crate::battle::{Match, Mode, Side};
use crate::career::{Repair, rival};
use crate::computer::Habits;
use crate::duel::{Duel, Options};
use crate::keys::{ComboBook, Key, KeyEvent};
use crate::net::{Code, Endpoint, Invite, NetError, NetworkTransport, Relays, Seat, Site};
use crate::platform::IS_BROWSER;
use crate::protocol::proof::{Role, Token};
use crate::replay::Replay;
use crate::replay_files::{self, Recorder, ReplayError};
use crate::storage::Folders;
use crate::text::tr;

impl Session<DiskStore, NetworkTransport> {
    /// Opens a session on the disk and the network, inside the runner that will poll it.
    ///
    /// It reads files, but never waits on the network: an unknown host is found out later.
    pub fn open(plan: Plan, combos: ComboBook) -> Result<Runner, SessionError> {
        let options = Options {
            name: plan.name.clone(),
            auto: plan.auto,
            seed: plan.seed.map_or_else(getrandom::u64, Ok).map_err(SessionError::NoEntropy)?,
            entropy: random_token()?,
            combos,
            habits: Habits::default(),
            refusal_for_old_version: tr!("refuse-outdated"),
        };
        begin(plan, options)
    }
}

/// Opens the session that `plan` asks for.
fn begin(plan: Plan, mut options: Options) -> Result<Runner, SessionError> {
    // In a browser, a link is also the way back to its match, for the guest and for the host.
    if IS_BROWSER
        && let Against::Accept { code, .. } = plan.against
        && let Some(path) = unfinished_by_invitation(&plan.folders, code)
    {
        return resume(&path, plan, options);
    }
    let Plan { bind, plain, .. } = plan;
    // Files that turn out to be damaged are noted here, and the player is told of them.
    let mut repairs = Vec::new();
    let (mut duel, endpoint) = match plan.against.clone() {
        Against::Resume(path) => return resume(&path, plan, options),
        Against::Voyage => return voyage_battle(None, plan, options),
        Against::Computer { level, rules } => {
            if level.learns_habits() {
                options.habits = rival_habits(&plan.folders, &mut repairs)?;
            }
            (Duel::solo(level, rules, options), None)
        }
        // The rival is not given the player's habits here. They may have been learned from this very match, and so
        // give away the fleet that it is looking for.
        Against::TakeOver { events, shots, level } => {
            (Duel::take_over(&events, shots, level, options).ok_or(SessionError::CannotTakeOver)?, None)
        }
        Against::Hunt { hunt, is_first_try } => (Duel::hunt(&hunt, is_first_try, options), None),
        Against::Hiding => (Duel::hiding(options), None),
        Against::Classic { figures, local_port, host, remote_port } => {
            let endpoint = Endpoint::Classic { bind, local_port, host, remote_port };
            (Duel::classic(&figures, plan.peer, options), Some(endpoint))
        }
        Against::Host { port, password, rules } => {
            (Duel::host(rules, password.as_deref(), options), Some(Endpoint::Host { bind, port, plain }))
        }
        Against::Join { address, password } => {
            (Duel::join(password.as_deref(), options), Some(Endpoint::Guest { address, plain }))
        }
        Against::Invite { code, rules } => (Duel::host(rules, None, options), Some(invite(Role::Host, code, &plan)?)),
        Against::Accept { code, .. } => (Duel::join(None, options), Some(invite(Role::Guest, code, &plan)?)),
    };
    duel.prefer(plan.preferences);
    if matches!(plan.against, Against::Computer { .. }) && plan.starter == Side::Opponent {
        duel.let_opponent_start();
    }

    plan.record.check().map_err(SessionError::File)?;
    let transport = endpoint.clone().map(|endpoint| NetworkTransport::open(endpoint, Seat::Open)).transpose()?;
    let practice =
        PracticeReasons { taken_over: matches!(plan.against, Against::TakeOver { .. }), auto: plan.auto.is_some() };
    let mut store = DiskStore::new(plan.record.clone(), plan.folders.clone(), endpoint, random_token()?, practice);
    store.report(&repairs);

    let console = ConsoleOptions::of(&plan);
    let again = again(Plan { record: plan.record.next(), ..plan }, duel.state());
    Ok(Runner::new(Session::new(duel, store, transport, Vec::new()), again, console))
}

fn resume(path: &Path, plan: Plan, mut options: Options) -> Result<Runner, SessionError> {
    if Recorder::is_in_use(path) {
        return Err(ReplayError::InUse(path.to_owned()).into());
    }
    let replay = replay_files::open(path, &options.combos)?.replay;
    let state = Match::after(&replay.events);
    check_resumable(path, &replay, &state)?;
    if matches!(state.setup.mode, Mode::Voyage(_)) {
        return voyage_battle(Some(path), plan, options);
    }
    let (ticket_path, mut ticket_file) = find_ticket(&plan.folders, path, &replay).map_err(|reason| match reason {
        NoTicket::Missing => SessionError::NoTicket(path.to_owned()),
        NoTicket::Bad(ticket) => SessionError::BadTicket(path.to_owned(), ticket),
        NoTicket::CutTooEarly => SessionError::CutTooEarly(path.to_owned()),
    })?;
    apply_bind_and_relay(&mut ticket_file, &plan)?;

    let mut repairs = Vec::new();
    if matches!(state.setup.mode, Mode::Solo(level) if level.learns_habits()) && !ticket_file.taken_over {
        options.habits = rival_habits(&plan.folders, &mut repairs)?;
    }
    options.name.clone_from(&state.setup.player);
    let duel = Duel::resume(&replay.events, ticket_file.ticket.clone(), replay.duration, options);
    let mut duel = duel.ok_or_else(|| SessionError::Unplayable(path.to_owned()))?;
    duel.prefer(plan.preferences);

    // `--plain`, which turns encryption off, is given only to the transport for now. It is saved in the ticket once the
    // opponent has been reached that way.
    let mut endpoint = ticket_file.endpoint.clone();
    if let Some(Endpoint::Host { plain, .. } | Endpoint::Guest { plain, .. }) = &mut endpoint {
        *plain |= plan.plain;
    }
    // The seat tells the transport whether the match already has its guest, so that it admits nobody else.
    let seat = seat_of(&ticket_file.ticket);
    let transport = endpoint.map(|endpoint| NetworkTransport::open(endpoint, seat)).transpose()?;

    // Reopening changes the file, so it comes after everything else that can fail.
    let (recorder, _) = Recorder::reopen(path)?;
    let is_auto = plan.auto.is_some();
    let mut store = DiskStore::resume(recorder, &replay, plan.folders.clone(), ticket_path, ticket_file, is_auto);
    store.report(&repairs);

    let console = ConsoleOptions::of(&plan);
    let again = again(Plan { record: store.next_destination().clone(), ..plan }, &state);
    Ok(Runner::new(Session::new(duel, store, transport, retell(replay)), again, console))
}

/// Opens the battle that is due in the voyage. `asked_for` is the recording that the player wants to resume.
fn voyage_battle(asked_for: Option<&Path>, plan: Plan, options: Options) -> Result<Runner, SessionError> {
    let practice = PracticeReasons { taken_over: false, auto: plan.auto.is_some() };
    let mut store = DiskStore::new(plan.record.clone(), plan.folders.clone(), None, random_token()?, practice);
    let VoyageStart { mut duel, recorded } = voyage_start::open(&plan, options, asked_for, &mut store)?;
    duel.prefer(plan.preferences);
    Ok(Runner::new(Session::new(duel, store, None, retell(recorded)), None, ConsoleOptions::of(&plan)))
}

fn check_resumable(path: &Path, replay: &Replay, state: &Match) -> Result<(), SessionError> {
    if replay.events.is_empty() {
        Err(SessionError::NoMatch(path.to_owned()))
    } else if state.ending.is_some() {
        Err(SessionError::Finished(path.to_owned()))
    } else if state.setup.mode == Mode::Classic {
        Err(SessionError::Classic(path.to_owned()))
    } else {
        Ok(())
    }
}

/// Lets `--bind` and `--relay` replace what a match had before it was resumed.
fn apply_bind_and_relay(ticket_file: &mut TicketFile, plan: &Plan) -> Result<(), NetError> {
    match &mut ticket_file.endpoint {
        Some(Endpoint::Host { bind, .. }) => *bind = plan.bind.or(*bind),
        Some(Endpoint::Invite(invite)) => {
            invite.bind = plan.bind.or(invite.bind);
            if let Some(relays) = relays(plan)? {
                invite.relays = relays;
                invite.site = None;
            }
        }
        _ => {}
    }
    Ok(())
}

/// This side of an invitation. Unless the plan names relays, they are those of the link's site or, in a browser, of the
/// page.
fn invite(role: Role, code: Code, plan: &Plan) -> Result<Endpoint, NetError> {
    let mut invite = Invite { role, code, relays: Relays::default(), site: None, bind: plan.bind };
    let page = Site::built_in().filter(|site| site.own_relays().is_some());
    let is_this_page = |site: &Site| page.as_ref().is_some_and(|page| page.has_address_of(site));
    if let Some(relays) = relays(plan)? {
        invite.relays = relays;
    } else if let Against::Accept { site: Some(site), .. } = &plan.against
        && !is_this_page(site)
    {
        invite.site = Some(site.clone());
    } else if let Some(relays) = page.as_ref().and_then(Site::own_relays) {
        invite.relays = relays.clone();
    }
    Ok(Endpoint::Invite(invite))
}

/// The relays that the plan names, if it names any.
fn relays(plan: &Plan) -> Result<Option<Relays>, NetError> {
    plan.relay.as_deref().map(str::parse).transpose().map_err(NetError::Relay)
}

/// The plan for playing again, with the other side starting. An online match has none, since it has its rematch.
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

fn rival_habits(folders: &Folders, repairs: &mut Vec<Repair>) -> Result<Habits, SessionError> {
    rival::habits(folders, repairs).map_err(SessionError::Rival)
}

fn random_token() -> Result<Token, SessionError> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(SessionError::NoEntropy)?;
    Ok(Token::from_bytes(bytes))
}
