//! Gets a wire to the peer, and another whenever it is cut, while strangers come and go.

use super::Online;
use super::greeting::{Greeting, Peer, Progress};
use super::wire::Wire;
use crate::Millis;
use crate::battle::Figures;
use crate::battle::{Event, Mode, Ruleset, Setup};
use crate::duel::live::LiveMatch;
use crate::duel::redial::Outage;
use crate::duel::{Fault, Notice, Output};
use crate::protocol::online::{Line, Reader, Standing};
use crate::protocol::proof::{Role, Token};
use crate::protocol::{Conn, Traffic, Trouble};

/// After this long, a guest that has got nowhere is told the likely cause.
const STALLED: Millis = 10_000;
const GIVE_UP: Millis = 65_000;
const MOST_GREETINGS: usize = 32;

impl Online {
    pub(super) fn take_traffic(&mut self, traffic: Traffic, live: &mut LiveMatch) {
        match traffic {
            Traffic::Opened(conn) => self.adopt(conn, live),
            Traffic::Failed(_, trouble) => (self.dialling, self.trouble) = (false, trouble),
            Traffic::TurnedAway => {}
            Traffic::Closed(conn) => self.forget(conn, live.now),
            Traffic::Received(conn, bytes) => {
                if self.greetings.get_mut(&conn).is_some_and(|greeting| !greeting.has_room_for(bytes.len())) {
                    return self.greet(conn, Line::TooLong, live);
                }
                for line in self.readers.get_mut(&conn).map(|reader| reader.feed(&bytes)).unwrap_or_default() {
                    match line {
                        _ if live.has_failed() || !self.readers.contains_key(&conn) => return,
                        line if self.greetings.contains_key(&conn) => self.greet(conn, line, live),
                        Line::TooLong => {
                            live.warn_once(Notice::Rubbish);
                            self.close(conn, live);
                        }
                        line => self.take_line(line, live),
                    }
                    self.play(live);
                }
            }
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
        match self.agreement.decision(live.state()) {
            _ if lasted < GIVE_UP => {}
            Some(_) => self.take_farewell(Fault::Gone, live),
            None if live.is_relaxed => {}
            None if is_chosen => live.fail(Fault::StillAway),
            None if self.agreement.has_met() => live.fail(Fault::Gone),
            None => live.fail(Fault::Unreachable(self.trouble)),
        }
    }

    pub(super) fn connection_deadlines(&self) -> impl Iterator<Item = Millis> {
        let outage = self.outage.iter().flat_map(|outage| {
            [outage.worry_at(), outage.absent_from(), outage.since + STALLED, outage.since + GIVE_UP]
        });
        let greetings = self.greetings.values().map(|greeting| greeting.expires);
        self.wire.iter().flat_map(Wire::deadlines).chain(outage).chain(greetings).chain(self.next_dial())
    }

    /// The peer has said that it leaves, and may resume.
    pub(super) fn take_absence(&mut self, conn: Conn, live: &mut LiveMatch) {
        self.close(conn, live);
        if !live.is_over() {
            self.outage = Some(Outage::chosen(live));
        }
    }

    fn next_dial(&self) -> Option<Millis> {
        (self.agreement.role == Role::Guest && !self.dialling && self.readers.is_empty()).then(|| self.redial.due())
    }

    fn adopt(&mut self, conn: Conn, live: &mut LiveMatch) {
        (self.dialling, self.trouble) = (false, Trouble::Mute);
        if self.greetings.len() >= MOST_GREETINGS
            && let Some((&idlest, _)) = self.greetings.iter().min_by_key(|(_, greeting)| greeting.steps())
        {
            self.close(idlest, live);
        }
        self.readers.insert(conn, Reader::default());
        self.greetings.insert(conn, Greeting::open(conn, self.agreement.role, &mut self.tokens, live));
    }

    fn close(&mut self, conn: Conn, live: &mut LiveMatch) {
        live.push(Output::Close(conn));
        self.forget(conn, live.now);
    }

    fn forget(&mut self, conn: Conn, now: Millis) {
        self.readers.remove(&conn);
        self.greetings.remove(&conn);
        if self.wire.take_if(|wire| wire.conn == conn).is_some() {
            self.outage = Some(Outage::new(now));
        }
    }

    fn greet(&mut self, conn: Conn, line: Line, live: &mut LiveMatch) {
        let Some(greeting) = self.greetings.get_mut(&conn) else { return };
        match greeting.hear(line, &self.agreement, &self.name, live) {
            Progress::Pending => {}
            Progress::Welcomed { peer, table: id, rules } => {
                self.peer_is_revised = peer.is_revised;
                if !live.has_begun() {
                    self.sit_down(peer, id, rules, live);
                }
                self.open_accounts(conn, live);
            }
            Progress::Through(peer, standing) => self.connect(conn, peer, &standing, live),
            Progress::TurnedAway(stranger) => {
                live.warn_once(Notice::TurnedAway(stranger));
                self.close(conn, live);
            }
            // Whatever answered in the middle of a match, the host may yet come back.
            Progress::Rebuffed(Fault::NotAHost) if self.agreement.has_met() => self.close(conn, live),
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
        self.peer_is_revised = peer.is_revised;
        let Some(shared_moves) = self.reconcile(conn, standing, live) else { return self.close(conn, live) };
        if let Some(outage) = self.outage.take() {
            outage.end(live);
        }
        self.redial.hurry();
        self.wire = Some(Wire::new(conn, shared_moves, live.now));
    }
}
