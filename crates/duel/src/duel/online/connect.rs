//! Gets a wire to the peer, and another whenever it is cut, while strangers come and go.

use bnv2_rules::Millis;
use bnv2_rules::battle::Figures;
use bnv2_rules::battle::{Event, Mode, Ruleset, Setup};

use super::Online;
use super::greeting::{Greeting, Peer, Progress};
use super::rematch::GONE_BETWEEN_ROUNDS;
use super::wire::Wire;
use crate::duel::live::LiveMatch;
use crate::duel::redial::Outage;
use crate::duel::{Fault, Notice, Output};
use crate::protocol::online::{Line, Reader, Standing};
use crate::protocol::proof::{Role, Token};
use crate::protocol::{Conn, Tls, Traffic, Trouble};

/// After this long, a guest that has got nowhere is told the likely cause.
const STALLED: Millis = 10_000;
const GIVE_UP: Millis = 65_000;
const MOST_GREETINGS: usize = 32;
/// Whoever poses as the host can test one password on each call, so a guest makes only this many such calls.
const MOST_GUESSES_RISKED: u8 = 3;

impl Online {
    pub(super) fn take_traffic(&mut self, traffic: Traffic, live: &mut LiveMatch) {
        match traffic {
            Traffic::Opened(conn) => {
                let greeting =
                    Greeting::open(conn, self.agreement.role, &mut self.tokens, &self.outdated_refusal, live);
                self.adopt(conn, greeting, live);
            }
            Traffic::Tls(conn, Tls::Awaited) => {
                let greeting = Greeting::before_tls(conn, &mut self.tokens, &self.outdated_refusal, live.now);
                self.adopt(conn, greeting, live);
            }
            Traffic::Tls(conn, step) => {
                if let Some(greeting) = self.greetings.get_mut(&conn) {
                    let progress = greeting.hear_tls(step, &self.agreement, live);
                    self.follow_greeting(conn, progress, live);
                }
            }
            Traffic::Failed(_, trouble) => (self.dialling, self.trouble) = (false, trouble),
            Traffic::TurnedAway => {}
            Traffic::Closed(conn) => self.forget(conn, live),
            Traffic::Received(conn, bytes) => self.take_bytes(conn, &bytes, live),
        }
    }

    fn take_bytes(&mut self, conn: Conn, bytes: &[u8], live: &mut LiveMatch) {
        if let Some(greeting) = self.greetings.get_mut(&conn) {
            let progress = greeting.hear_bytes(bytes, &self.agreement, live);
            self.follow_greeting(conn, progress, live);
        }
        let Some(reader) = self.readers.get_mut(&conn) else { return };
        for line in reader.feed(bytes) {
            if live.has_failed() || !self.readers.contains_key(&conn) {
                return;
            }
            if let Some(greeting) = self.greetings.get_mut(&conn) {
                let progress = greeting.hear(line, &self.agreement, &self.name, live);
                self.follow_greeting(conn, progress, live);
            } else if line == Line::TooLong {
                live.warn_once(Notice::Rubbish);
                self.close(conn, live);
            } else {
                self.take_line(line, live);
            }
            self.play(live);
        }
    }

    pub(super) fn keep_connected(&mut self, live: &mut LiveMatch) {
        let now = live.now;
        let expired = self.greetings.iter().filter(|(_, greeting)| greeting.expires <= now).map(|(&conn, _)| conn);
        let dead = self.wire.as_ref().filter(|wire| wire.is_dead(now)).map(|wire| wire.conn);
        for conn in Vec::from_iter(expired.chain(dead)) {
            self.close(conn, live);
        }
        if self.next_dial().is_some_and(|due| due <= now) {
            self.redial.dial(live);
            self.dialling = true;
        }
        let Some(outage) = &mut self.outage else { return };
        let (lasted, is_chosen) = (now - outage.since, outage.is_chosen);
        if !self.agreement.has_met() {
            if lasted >= STALLED && !std::mem::replace(&mut self.stalled, true) {
                live.warn(Notice::Stalled(self.trouble));
            }
        } else if !live.is_over() {
            outage.report_when_due(live);
        }
        if lasted >= GONE_BETWEEN_ROUNDS {
            self.give_up_rematch(live);
        }
        match self.agreement.decision(live.state()) {
            _ if lasted < GIVE_UP || self.closed => {}
            Some(_) => self.take_farewell(Fault::Gone, live),
            None if live.is_played_in_window => {}
            None if is_chosen => live.fail(Fault::StillAway),
            None if self.agreement.has_met() => live.fail(Fault::Gone),
            None => live.fail(Fault::Unreachable(self.trouble)),
        }
    }

    pub(super) fn connection_deadlines(&self) -> impl Iterator<Item = Millis> {
        let outage = self.outage.iter().flat_map(|outage| {
            let limits = [STALLED, GONE_BETWEEN_ROUNDS, GIVE_UP].map(|limit| outage.since + limit);
            limits.into_iter().chain([outage.worry_at(), outage.absent_from()])
        });
        let greetings = self.greetings.values().map(|greeting| greeting.expires);
        self.wire.iter().flat_map(Wire::deadlines).chain(outage).chain(greetings).chain(self.next_dial())
    }

    /// The peer has said that it leaves, and may resume.
    pub(super) fn take_absence(&mut self, conn: Conn, live: &mut LiveMatch) {
        self.close(conn, live);
        // Only a peer that has a ticket says this, so it has begun any rematch.
        self.unanswered_rematch = None;
        if !live.is_over() {
            self.outage = Some(Outage::chosen(live));
        }
    }

    fn next_dial(&self) -> Option<Millis> {
        (self.agreement.role == Role::Guest && !self.dialling && self.readers.is_empty()).then(|| self.redial.due())
    }

    fn adopt(&mut self, conn: Conn, greeting: Greeting, live: &mut LiveMatch) {
        (self.dialling, self.trouble) = (false, Trouble::Mute);
        if self.greetings.len() >= MOST_GREETINGS
            && let Some((&idlest, _)) = self.greetings.iter().min_by_key(|(_, greeting)| greeting.steps())
        {
            self.close(idlest, live);
        }
        self.readers.insert(conn, Reader::default());
        self.greetings.insert(conn, greeting);
    }

    fn close(&mut self, conn: Conn, live: &mut LiveMatch) {
        live.push(Output::Close(conn));
        self.forget(conn, live);
    }

    fn forget(&mut self, conn: Conn, live: &mut LiveMatch) {
        self.readers.remove(&conn);
        let has_risked_a_guess = self.greetings.remove(&conn).is_some_and(|greeting| greeting.has_risked_a_guess());
        if has_risked_a_guess && self.agreement.role == Role::Guest && self.agreement.password_key().is_some() {
            self.guesses_risked += 1;
            if self.guesses_risked >= MOST_GUESSES_RISKED {
                live.fail(Fault::Unproven);
            }
        }
        if self.wire.take_if(|wire| wire.conn == conn).is_some() {
            self.outage = Some(Outage::new(live.now));
            self.drop_peers_offer();
        }
    }

    fn follow_greeting(&mut self, conn: Conn, progress: Progress, live: &mut LiveMatch) {
        let is_unproven = self.greetings.get(&conn).is_some_and(Greeting::is_unproven);
        match progress {
            Progress::Pending => {}
            Progress::Welcomed { peer, table, rules } => {
                if !live.has_begun() {
                    self.sit_down(peer, table, rules, live);
                }
                self.send_standing(conn, live);
            }
            Progress::Through(peer, standing) => self.connect(conn, peer, &standing, live),
            Progress::TurnedAway(stranger) => {
                live.warn_once(Notice::TurnedAway(stranger));
                self.close(conn, live);
            }
            // The round is over on both sides, so there is nothing more to wait for.
            Progress::Rebuffed(_) if live.is_over() && self.aftermath.peer_done => self.part(false, live),
            // Whatever answered in the middle of a match, the host may yet come back.
            Progress::Rebuffed(Fault::NotAHost) if self.agreement.has_met() => self.close(conn, live),
            // Anyone on the path could have said it, so it does not end a match that is being played.
            Progress::Rebuffed(fault) if is_unproven && self.agreement.has_met() && !self.unconfirmed => {
                let is_plain = fault == Fault::HostIsPlain;
                live.warn_once(if is_plain { Notice::HostIsPlain } else { Notice::NotTheHost });
                self.close(conn, live);
            }
            Progress::Rebuffed(fault) if is_unproven || fault == Fault::HostIsEncrypted => live.fail(fault),
            Progress::Rebuffed(fault) => self.take_farewell(fault, live),
        }
    }

    /// The guest's match begins. Its ticket is kept before the host gives it the seat.
    fn sit_down(&mut self, host: Peer, id: Token, rules: Ruleset, live: &mut LiveMatch) {
        (self.agreement.table, self.agreement.secret) = (id, Some(host.secret));
        live.begin(Setup { mode: Mode::Online, rules, player: self.name.clone() }, &Figures::default());
        live.emit(Event::Met(host.name));
        self.keep(live);
    }

    fn connect(&mut self, conn: Conn, peer: Peer, standing: &Standing, live: &mut LiveMatch) {
        self.greetings.remove(&conn);
        // Any other that got this far is a rival for the seat, or would bring an outdated history.
        let admitted = self.greetings.iter().filter(|(_, greeting)| greeting.is_admitted()).map(|(&conn, _)| conn);
        let outdated: Vec<Conn> = admitted.chain(self.wire.as_ref().map(|wire| wire.conn)).collect();
        for conn in outdated {
            self.close(conn, live);
        }
        if self.agreement.invitation.take().is_some() {
            self.agreement.secret = Some(peer.secret);
            if self.agreement.role == Role::Host {
                live.emit(Event::Met(peer.name));
            }
            self.keep(live);
        }
        let Some(shared_moves) = self.reconcile(conn, standing, live) else { return self.close(conn, live) };
        if let Some(outage) = self.outage.take() {
            outage.end(live);
        }
        self.redial.hurry();
        self.chat.send_again();
        self.aftermath.reconnect();
        self.wire = Some(Wire::new(conn, shared_moves, live.now));
    }
}
