//! An online peer as the opponent. `docs/online-protocol.md` describes the protocol.
//!
//! The matches that two sides play one after another are the *rounds* of a series. What a side sends in a
//! round follows from its events and its [`Agreement`] alone, so after a cut or a restart it only has to
//! send it all again.
//!
//! Each module below owns one part of the state. [`Online`] passes the peer's lines to them.
//!
//! A connection starts with a *greeting*, which ends with a `sync` from each side: the moves that it has. A *note* is a
//! JSON line of the protocol. Each side binds itself to its fleet with a hash (`commit`), and shows the fleet
//! (`reveal`) once the round is *decided*, by a sunk fleet or a resignation. The round ends when those fleets have been
//! checked.

mod active;
mod admission;
mod chat;
mod connections;
mod greeting;
mod history;
mod incoming;
mod moves;
mod outgoing;
mod rematch;
mod round_end;
mod ticket_keeper;

pub use round_end::LINGER;

use bnv2_rules::Millis;
use bnv2_rules::battle::{Action, Event, Figures, Mode, Ruleset, Setup, Side, Turn, Verdict};

use self::active::ActiveConnection;
use self::chat::Chat;
use self::connections::Connections;
use self::greeting::{Greeting, Introduction, Progress, ProvenPeer};
use self::history::{Comparison, History};
use self::incoming::Objection;
use self::rematch::RematchTracker;
use self::round_end::RoundEnd;
use self::ticket_keeper::TicketKeeper;
use super::live::LiveMatch;
use super::opponent::{Opponent, WaitingHost};
use super::ticket::TokenSource;
use super::{Agreement, Fault, Link, Notice, Options, Output, Phase, Rematch, Status};
use crate::protocol::classic::Message;
use crate::protocol::online::{Line, Note, SyncState};
use crate::protocol::proof::{Role, Token};
use crate::protocol::{Conn, Tls, Traffic};

/// A side has no ticket between two rounds. If it is gone for this long then, it has crashed and cannot come back.
const GIVE_UP_BETWEEN_ROUNDS: Millis = 15_000;
/// How long a peer is waited for at any other time.
const GIVE_UP: Millis = 65_000;

pub struct Online {
    introduction: Introduction,
    /// The source of secret random values.
    tokens: TokenSource,
    ticket: TicketKeeper,
    connections: Connections,
    round_end: RoundEnd,
    rematch: RematchTracker,
    chat: Chat,
    /// Whether the match was resumed from a file, and has not been compared with the peer's yet.
    awaits_comparison: bool,
    /// Whether one side has left for good.
    is_closed: bool,
}

// Starting and leaving.
impl Online {
    pub fn open(role: Role, password: Option<&str>, options: &Options, live: &mut LiveMatch) -> Self {
        let mut tokens = TokenSource::new(options.entropy);
        let agreement = Agreement::new(role, password, &mut tokens);
        let online = Self::new(agreement, tokens, options, live.now());
        // A guest has nothing to resume until a host has welcomed it.
        if role == Role::Host {
            online.ticket.save(live);
        }
        online
    }

    pub fn resume(agreement: Agreement, options: &Options, live: &mut LiveMatch) -> Self {
        let mut online = Self::new(agreement, TokenSource::new(options.entropy), options, live.now());
        online.awaits_comparison = true;
        online.ticket.add_missing_seal_key(&mut online.tokens, live);
        online
    }

    fn new(agreement: Agreement, tokens: TokenSource, options: &Options, now: Millis) -> Self {
        Self {
            introduction: Introduction {
                name: options.name.clone(),
                refusal_for_old_version: options.refusal_for_old_version.clone(),
            },
            tokens,
            connections: Connections::new(&agreement, now),
            ticket: TicketKeeper::new(agreement),
            round_end: RoundEnd::default(),
            rematch: RematchTracker::default(),
            chat: Chat::default(),
            awaits_comparison: false,
            is_closed: false,
        }
    }

    fn agreement(&self) -> &Agreement {
        self.ticket.agreement()
    }

    /// Leaves for good, and says `bye` if the peer is there.
    fn close_for_good(&mut self, live: &mut LiveMatch) {
        self.say_bye(false, live);
    }

    fn say_bye(&mut self, accusing: bool, live: &mut LiveMatch) {
        if let Some(active) = self.connections.active_mut() {
            active.send_bye(accusing, self.ticket.agreement(), live);
        }
        self.connections.hang_up(live);
        self.is_closed = true;
    }

    /// The peer will not be heard again. The player is told of the `fault` only if that leaves the round unfinished.
    fn lose_peer(&mut self, fault: Fault, live: &mut LiveMatch) {
        self.connections.abandon_active();
        self.round_end.end_without_peer(&fault, &mut self.ticket, live);
        if live.is_over() {
            self.close_for_good(live);
        } else {
            live.fail(fault);
        }
    }

    /// Stops waiting for a peer that has been out of reach for too long.
    fn give_up_when_due(&mut self, live: &mut LiveMatch) {
        let Some(outage) = self.connections.outage() else { return };
        let lasted = live.now() - outage.since();
        if lasted >= GIVE_UP_BETWEEN_ROUNDS {
            if self.rematch.is_unconfirmed() {
                live.fail(Fault::LeftBeforeRematch);
            } else if live.is_over() && self.round_end.peer_is_done() {
                self.close_for_good(live);
            }
        }
        if lasted < GIVE_UP || self.is_closed {
            return;
        }
        if self.agreement().is_decided(live.state()) {
            self.lose_peer(Fault::Gone, live);
        } else if !live.is_played_in_window() {
            let fault = if outage.was_announced() {
                Fault::StillAway
            } else if self.agreement().has_met() {
                Fault::Gone
            } else {
                Fault::Unreachable(self.connections.failure())
            };
            live.fail(fault);
        }
    }
}

// From a new connection to the one that the match is played on.
impl Online {
    fn take_traffic(&mut self, traffic: Traffic, live: &mut LiveMatch) {
        match traffic {
            Traffic::Opened(conn) => {
                let mut greeting = self.new_greeting(conn, live);
                greeting.skip_tls(self.agreement().role, live);
                self.connections.add(conn, greeting, live);
            }
            Traffic::Tls(conn, Tls::AwaitingFirstBytes) => {
                let greeting = self.new_greeting(conn, live);
                self.connections.add(conn, greeting, live);
            }
            Traffic::Tls(conn, step) => {
                if let Some(greeting) = self.connections.greeting_mut(conn) {
                    let progress = greeting.hear_tls(step, self.ticket.agreement(), live);
                    self.follow_greeting(conn, progress, live);
                }
            }
            Traffic::Failed(_, failure) => self.connections.dial_failed(failure),
            Traffic::TurnedAway => {}
            Traffic::Closed(conn) => self.connections.forget(conn, live),
            Traffic::Received(conn, bytes) => self.take_bytes(conn, &bytes, live),
        }
    }

    fn new_greeting(&mut self, conn: Conn, live: &LiveMatch) -> Greeting {
        Greeting::new(conn, self.introduction.clone(), &mut self.tokens, live.now())
    }

    fn take_bytes(&mut self, conn: Conn, bytes: &[u8], live: &mut LiveMatch) {
        if let Some(greeting) = self.connections.greeting_mut(conn) {
            let progress = greeting.hear_bytes(bytes, self.ticket.agreement(), live);
            self.follow_greeting(conn, progress, live);
        }
        for line in self.connections.read_lines(conn, bytes) {
            if live.has_failed() || !self.connections.is_open(conn) {
                return;
            }
            if let Some(greeting) = self.connections.greeting_mut(conn) {
                let progress = greeting.hear_line(line, self.ticket.agreement(), live);
                self.follow_greeting(conn, progress, live);
            } else if line == Line::TooLong {
                live.warn_once(Notice::Rubbish);
                self.connections.close(conn, live);
            } else {
                self.take_line(line, live);
            }
            self.play(live);
        }
    }

    fn follow_greeting(&mut self, conn: Conn, progress: Progress, live: &mut LiveMatch) {
        match progress {
            Progress::Pending => {}
            Progress::Welcomed { host, table, rules } => {
                if !live.has_begun() {
                    self.begin_as_guest(host, table, rules, live);
                }
                self.send_sync(conn, live);
            }
            Progress::Complete(peer, theirs) => self.start_playing_on(conn, peer, &theirs, live),
            Progress::TurnedAway(stranger) => {
                live.warn_once(Notice::TurnedAway(stranger));
                self.connections.close(conn, live);
            }
            Progress::CannotJoin(fault) => self.fail_to_join(conn, fault, live),
        }
    }

    /// Begins the match that the host has welcomed us to. `table` is that match's id. The ticket is saved now, because
    /// once the host has our `sync` it admits no other guest.
    fn begin_as_guest(&mut self, host: ProvenPeer, table: Token, rules: Ruleset, live: &mut LiveMatch) {
        let setup = Setup { mode: Mode::Online, rules, player: self.introduction.name.clone() };
        live.begin(setup, &Figures::default());
        live.emit(Event::Met(host.name));
        self.ticket.take_welcome(table, host.secret, live);
    }

    /// Decides whether a guest whose greeting has failed dials again, or stops.
    fn fail_to_join(&mut self, conn: Conn, fault: Fault, live: &mut LiveMatch) {
        let has_met = self.agreement().has_met();
        let may_be_forged = self.connections.greeting_mut(conn).is_some_and(|greeting| greeting.is_tls_peer_unproven());
        if live.is_over() && self.round_end.peer_is_done() {
            // The round is over on both sides, so there is nothing more to wait for.
            self.close_for_good(live);
        } else if fault == Fault::NotAHost && has_met {
            // Another program has the host's port for now, and the host may yet come back.
            self.connections.close(conn, live);
        } else if may_be_forged && has_met && !self.awaits_comparison {
            // Anyone on the path could have sent the refusal, so it does not end a match that is being played.
            let notice = if fault == Fault::HostIsPlain { Notice::HostIsPlain } else { Notice::NotTheHost };
            live.warn_once(notice);
            self.connections.close(conn, live);
        } else if may_be_forged || fault == Fault::HostIsEncrypted {
            live.fail(fault);
        } else {
            self.lose_peer(fault, live);
        }
    }

    /// The greeting on `conn` is complete. The match moves to it if the two sides' histories agree.
    fn start_playing_on(&mut self, conn: Conn, peer: ProvenPeer, theirs: &SyncState, live: &mut LiveMatch) {
        self.connections.finish_greeting(conn, live);
        if !self.agreement().has_met() {
            if self.agreement().role == Role::Host {
                live.emit(Event::Met(peer.name));
            }
            self.ticket.meet(peer.secret, live);
        }
        let Some(shared_moves) = self.reconcile(conn, theirs, live) else {
            self.connections.close(conn, live);
            return;
        };
        self.connections.activate(ActiveConnection::new(conn, shared_moves, live.now()), live);
        self.chat.send_again();
        self.round_end.reconnect();
    }
}

// Bringing the two sides to one history. A history that differs accuses nobody of cheating.
impl Online {
    /// Takes in the peer's `sync`. Gives how many moves need not be sent to it, or `None` if the match cannot go on.
    fn reconcile(&mut self, conn: Conn, theirs: &SyncState, live: &mut LiveMatch) -> Option<usize> {
        let peer_has_begun_next_round = theirs.round.checked_sub(1) == Some(self.agreement().round.number);
        if self.rematch.is_offered() && peer_has_begun_next_round {
            self.begin_rematch(live);
        }
        let shared_moves = match history::compare_rounds(live.state(), &self.agreement().round, theirs) {
            Comparison::Shares(moves) | Comparison::PeerIsBehind(moves) => moves,
            Comparison::CatchUp(events) if !live.is_over() => {
                for event in events {
                    live.emit(event);
                }
                live.warn(Notice::CaughtUp);
                History::of(live.state()).moves().len()
            }
            mismatch => {
                self.stop_at_mismatch(conn, &mismatch, live);
                return None;
            }
        };
        if theirs.round == self.agreement().round.number {
            self.rematch.confirm();
        }
        if self.awaits_comparison {
            self.awaits_comparison = false;
            self.ticket.warn_of_lost_shots(theirs, live);
        }
        if self.agreement().role == Role::Host {
            self.send_sync(conn, live);
        }
        Some(shared_moves)
    }

    /// Stops, and sends the peer what it needs to tell its own player why.
    fn stop_at_mismatch(&mut self, conn: Conn, mismatch: &Comparison, live: &mut LiveMatch) {
        let we_lost_moves = matches!(mismatch, Comparison::BehindWithoutSeal) && self.awaits_comparison;
        if self.agreement().role == Role::Host {
            self.send_sync(conn, live);
        }
        if we_lost_moves {
            live.push(Output::Send(conn, Note::Behind.to_bytes()));
        }
        if live.is_over() {
            self.close_for_good(live);
        } else if we_lost_moves {
            live.fail(Fault::Behind);
        } else {
            live.fail(Fault::Diverged);
        }
    }

    fn send_sync(&self, conn: Conn, live: &mut LiveMatch) {
        let ours = history::sync_state(live.state(), &self.agreement().round);
        live.push(Output::Send(conn, Note::Sync(ours).to_bytes()));
    }
}

// Playing a round.
impl Online {
    /// Takes a line that came on the active connection.
    fn take_line(&mut self, line: Line, live: &mut LiveMatch) {
        let Some(active) = self.connections.active_mut() else { return };
        self.round_end.count_towards_proof_limit(active.last_heard(), live.now());
        active.hear_line(live.now());
        match line {
            Line::Note(note) => self.take_note(note, live),
            Line::Move(_) if live.is_over() => {}
            Line::Move(Message::Shot(target)) => self.take_move(incoming::check_shot(target, live.state()), live),
            Line::Move(Message::Answer(target, answer)) => {
                self.take_move(incoming::check_answer(target, answer, live.state()), live);
            }
            Line::Banner(_) | Line::Unknown | Line::TooLong => live.warn_once(Notice::Rubbish),
        }
    }

    fn take_note(&mut self, note: Note, live: &mut LiveMatch) {
        let Some(active) = self.connections.active_mut() else { return };
        match note {
            Note::Ping { stamp } => active.send(&Note::Pong { stamp }, live),
            // A pong shows that the peer has taken in all that was sent before the time of its ping.
            Note::Pong { stamp } => {
                active.measure_round_trip(live.now().saturating_sub(stamp));
                self.chat.hear_pong(stamp);
                self.rematch.hear_pong(stamp);
                self.round_end.hear_pong(stamp);
            }
            Note::Chat { text, chat_id } => self.chat.hear(&text, chat_id, live),
            Note::Checked => self.round_end.hear_checked(),
            Note::Done => self.round_end.hear_done(),
            Note::Rematch if self.round_end.is_decided() => active.hear_rematch_offer(),
            Note::Bye { accusing: true } => self.lose_peer(Fault::Accused, live),
            Note::Bye { accusing: false } => self.lose_peer(Fault::Left, live),
            Note::Away => {
                self.connections.hear_away(live);
                // Only a peer that has a ticket says this, so it has begun any rematch.
                self.rematch.confirm();
            }
            Note::Behind => live.warn_once(Notice::OpponentBehind),
            Note::Reveal { salt, fleet } => incoming::take_fleet(salt, &fleet, self.agreement(), live),
            // The notes below belong to a round that is being played.
            _ if live.is_over() => {}
            Note::Commit(commitment) => {
                self.rematch.confirm();
                self.ticket.take_commitment(commitment, live);
            }
            Note::Toss { coin } => self.ticket.take_coin(coin, live),
            Note::Seal { tag } => active.take_seal(tag, live),
            Note::Weapon { name, aim, combo } => {
                let action = Action::Weapon { weapon: name, aim: aim.0, by_combo: combo };
                self.take_move(incoming::check_action(action, live.state()), live);
            }
            Note::Salvo { sectors } => {
                let action = Action::Salvo(sectors.iter().map(|sector| sector.0).collect());
                self.take_move(incoming::check_action(action, live.state()), live);
            }
            Note::Resign => self.ticket.resign(Side::Opponent, live),
            _ => {}
        }
    }

    fn take_move(&mut self, checked: Result<Event, Objection>, live: &mut LiveMatch) {
        match checked {
            Ok(event) => {
                if let Some(active) = self.connections.active_mut() {
                    active.hear_move();
                }
                live.emit(event);
            }
            Err(Objection::Stray(notice)) => live.warn_once(notice),
            Err(Objection::Cheat(cheat)) => incoming::accuse(cheat, live),
        }
    }

    /// Does all that the match so far calls for.
    fn play(&mut self, live: &mut LiveMatch) {
        if self.is_closed || live.has_failed() || !live.has_begun() {
            return;
        }
        let awaits_toss = live.state().ready && live.state().turn() == Turn::NotYet;
        if awaits_toss && let Some(starter) = self.agreement().starter() {
            live.emit(Event::Tossed(starter));
        }
        self.round_end.check_answers(&mut self.ticket, live);
        if !self.agreement().is_decided(live.state()) {
            make_forced_move(live);
        }
        let peer_is_absent = self.connections.outage().is_some_and(|outage| outage.absent_from() <= live.now());
        if let Err(fault) = self.round_end.end_when_due(peer_is_absent, &mut self.ticket, live) {
            self.lose_peer(fault, live);
        }
        self.send_what_is_due(live);
        self.leave_or_play_again(live);
    }

    fn send_what_is_due(&mut self, live: &mut LiveMatch) {
        let Some(active) = self.connections.active_mut() else { return };
        active.send_round(self.ticket.agreement(), &self.round_end, self.rematch.is_offered(), live);
        self.chat.send(active, live);
        active.ping_when_due(live);
    }

    /// Leaves a peer that has cheated or withheld its fleet, and begins a rematch that both sides want.
    fn leave_or_play_again(&mut self, live: &mut LiveMatch) {
        let both_want_rematch = self.rematch.is_offered() && self.peer_offers_rematch();
        match live.state().verdict {
            Verdict::Cheated(_) => self.say_bye(true, live),
            Verdict::Withheld if self.round_end.has_lingered(live.now()) => self.close_for_good(live),
            Verdict::Withheld => {}
            _ if live.is_over() && both_want_rematch => self.begin_rematch(live),
            _ => {}
        }
    }

    fn peer_offers_rematch(&self) -> bool {
        self.connections.active().is_some_and(ActiveConnection::peer_offers_rematch)
    }

    fn begin_rematch(&mut self, live: &mut LiveMatch) {
        self.round_end = RoundEnd::default();
        self.rematch.begin(live.now());
        if let Some(active) = self.connections.active_mut() {
            active.begin_round(live.now());
        }
        let setup = live.state().setup.clone();
        let opponent = live.state().opponent.clone();
        live.begin(setup, &Figures::default());
        live.emit(Event::Met(opponent));
        self.ticket.begin_next_round(&mut self.tokens, live);
    }
}

/// Makes a move that needs no choice: an answer, or the next shot of a weapon or a salvo.
fn make_forced_move(live: &mut LiveMatch) {
    match live.state().turn() {
        Turn::Answer(Side::Opponent, target) => _ = live.answer(target),
        Turn::Fire(Side::Player, target) => live.emit(Event::Fired(Side::Player, target)),
        _ => {}
    }
}

impl Opponent for Online {
    fn advance(&mut self, live: &mut LiveMatch) {
        if self.is_closed {
            return;
        }
        self.connections.expire_and_redial(self.ticket.agreement(), live);
        self.give_up_when_due(live);
        self.play(live);
        self.ticket.save_shot_count_when_due(live);
    }

    fn deadlines(&self) -> Vec<Millis> {
        if self.is_closed {
            return Vec::new();
        }
        let mut deadlines = self.connections.deadlines();
        if let Some(outage) = self.connections.outage() {
            deadlines.extend([outage.since() + GIVE_UP_BETWEEN_ROUNDS, outage.since() + GIVE_UP]);
        }
        deadlines.extend(self.round_end.deadline());
        deadlines.extend(self.ticket.deadline());
        deadlines
    }

    fn status(&self, live: &LiveMatch) -> Status {
        let link = if self.is_closed { Link::Closed } else { self.connections.health(self.agreement(), live.now()) };
        let rematch = if self.is_closed || !live.is_over() || live.state().verdict == Verdict::Withheld {
            Rematch::Unavailable
        } else if self.rematch.is_offered() {
            Rematch::OfferedByPlayer
        } else if self.peer_offers_rematch() {
            Rematch::OfferedByOpponent
        } else {
            Rematch::Open
        };
        Status { link, score: self.agreement().score, rematch, ..Status::default() }
    }

    fn forced_phase(&self, live: &LiveMatch) -> Option<Phase> {
        if !live.has_begun() {
            Some(Phase::Joining)
        } else if self.agreement().is_decided(live.state()) {
            Some(Phase::Settling)
        } else if self.awaits_comparison {
            Some(Phase::AwaitingOpponent)
        } else {
            None
        }
    }

    fn hear(&mut self, traffic: Traffic, live: &mut LiveMatch) {
        if !self.is_closed {
            self.take_traffic(traffic, live);
        }
    }

    fn resign(&mut self, live: &mut LiveMatch) {
        if self.agreement().secret.is_none() {
            live.warn(Notice::CannotChatOrResign);
        } else if !self.agreement().is_decided(live.state()) {
            self.ticket.resign(Side::Player, live);
        }
    }

    fn say(&mut self, text: String, live: &mut LiveMatch) {
        if live.has_begun() && !self.is_closed {
            self.chat.say(text, self.tokens.token(), live);
        } else {
            live.warn(Notice::CannotChatOrResign);
        }
    }

    fn offer_rematch(&mut self, live: &mut LiveMatch) {
        if live.is_over() {
            self.rematch.offer();
        }
    }

    fn leave(&mut self, for_good: bool, live: &mut LiveMatch) {
        if for_good && !self.is_closed {
            self.close_for_good(live);
        } else if let Some(active) = self.connections.active() {
            active.send(&Note::Away, live);
        }
    }

    fn waits_for_guest(&self) -> Option<WaitingHost> {
        let agreement = self.agreement();
        let is_waiting = agreement.role == Role::Host && !agreement.has_met();
        is_waiting.then(|| WaitingHost { has_password: agreement.password_key().is_some() })
    }

    fn needs_nothing_more(&self, live: &LiveMatch) -> bool {
        let awaits_fleet = live.state().verdict == Verdict::Withheld;
        let both_are_done = self.round_end.peer_is_done() && !awaits_fleet;
        self.is_closed || both_are_done || self.round_end.has_lingered(live.now())
    }
}
