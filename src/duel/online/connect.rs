//! Gets a wire to the peer, and another whenever it is cut, while strangers come and go.

use super::Online;
use super::greeting::{Greeting, Peer, Progress};
use super::history;
use super::wire::Wire;
use crate::Millis;
use crate::battle::{Event, Mode, Rules, Setup};
use crate::duel::redial::Outage;
use crate::duel::table::Table;
use crate::duel::{Fault, Notice, Output};
use crate::figure::Figures;
use crate::protocol::online::{Line, Note, Reader, Standing};
use crate::protocol::proof::{Role, Token};
use crate::protocol::{Conn, Traffic, Trouble};

/// After this long, a guest that has got nowhere is told the likely cause.
const STALLED: Millis = 10_000;
const GIVE_UP: Millis = 65_000;
const MOST_GREETINGS: usize = 32;

impl Online {
    pub(super) fn take_traffic(&mut self, traffic: Traffic, table: &mut Table) {
        match traffic {
            Traffic::Opened(conn) => self.adopt(conn, table),
            Traffic::Failed(_, trouble) => (self.dialling, self.trouble) = (false, trouble),
            Traffic::Closed(conn) => self.forget(conn, table.now),
            Traffic::Received(conn, bytes) => {
                if self.greetings.get_mut(&conn).is_some_and(|greeting| !greeting.has_room_for(bytes.len())) {
                    return self.greet(conn, Line::TooLong, table);
                }
                for line in self.readers.get_mut(&conn).map(|reader| reader.feed(&bytes)).unwrap_or_default() {
                    match line {
                        _ if table.has_failed() || !self.readers.contains_key(&conn) => return,
                        line if self.greetings.contains_key(&conn) => self.greet(conn, line, table),
                        Line::TooLong => {
                            table.warn_once(Notice::Rubbish);
                            self.close(conn, table);
                        }
                        line => self.take_line(line, table),
                    }
                    self.referee(table);
                }
            }
        }
    }

    pub(super) fn keep_connected(&mut self, table: &mut Table) {
        let now = table.now;
        let expired = self.greetings.iter().filter(|(_, greeting)| greeting.expires <= now).map(|(&conn, _)| conn);
        let dead = self.wire.as_ref().filter(|wire| wire.is_dead(now)).map(|wire| wire.conn);
        expired.chain(dead).collect::<Vec<_>>().into_iter().for_each(|conn| self.close(conn, table));
        if self.next_dial().is_some_and(|due| due <= now) {
            self.redial.dial(table);
            self.dialling = true;
        }
        let Some(outage) = &mut self.outage else { return };
        let lasted = now - outage.since;
        if !self.pact.has_met() {
            if lasted >= STALLED && !std::mem::replace(&mut self.stalled, true) {
                table.warn(Notice::Stalled(self.trouble));
            }
        } else if !table.is_over() {
            outage.report_when_due(table);
        }
        match self.pact.decision(table.state()) {
            _ if lasted < GIVE_UP => {}
            Some(_) => self.take_farewell(Fault::Gone, table),
            None if table.leisurely => {}
            None if self.pact.has_met() => table.fail(Fault::Gone),
            None => table.fail(Fault::Unreachable(self.trouble)),
        }
    }

    pub(super) fn connection_deadlines(&self) -> impl Iterator<Item = Millis> {
        let outage =
            self.outage.iter().flat_map(|outage| [outage.worry_at(), outage.since + STALLED, outage.since + GIVE_UP]);
        let greetings = self.greetings.values().map(|greeting| greeting.expires);
        self.wire.iter().flat_map(Wire::deadlines).chain(outage).chain(greetings).chain(self.next_dial())
    }

    fn next_dial(&self) -> Option<Millis> {
        (self.pact.role == Role::Guest && !self.dialling && self.readers.is_empty()).then(|| self.redial.due())
    }

    fn adopt(&mut self, conn: Conn, table: &mut Table) {
        (self.dialling, self.trouble) = (false, Trouble::Mute);
        if self.greetings.len() >= MOST_GREETINGS
            && let Some((&idlest, _)) = self.greetings.iter().min_by_key(|(_, greeting)| greeting.steps())
        {
            self.close(idlest, table);
        }
        self.readers.insert(conn, Reader::default());
        self.greetings.insert(conn, Greeting::open(conn, self.pact.role, &mut self.mint, table));
    }

    fn close(&mut self, conn: Conn, table: &mut Table) {
        table.push(Output::Close(conn));
        self.forget(conn, table.now);
    }

    fn forget(&mut self, conn: Conn, now: Millis) {
        self.readers.remove(&conn);
        self.greetings.remove(&conn);
        if self.wire.take_if(|wire| wire.conn == conn).is_some() {
            self.outage = Some(Outage::new(now));
        }
    }

    fn greet(&mut self, conn: Conn, line: Line, table: &mut Table) {
        let Some(greeting) = self.greetings.get_mut(&conn) else { return };
        match greeting.hear(line, &self.pact, &self.name, table) {
            Progress::Pending => {}
            Progress::Welcomed { peer, table: id, rules } => {
                if !table.has_begun() {
                    self.sit_down(peer, id, rules, table);
                }
                self.send_standing(conn, table);
            }
            Progress::Through(peer, standing) => self.connect(conn, peer, &standing, table),
            Progress::TurnedAway(stranger) => {
                table.warn_once(Notice::TurnedAway(stranger));
                self.close(conn, table);
            }
            // Whatever answered in the middle of a match, the host may yet come back.
            Progress::Rebuffed(Fault::NotAHost) if self.pact.has_met() => self.close(conn, table),
            Progress::Rebuffed(fault) => self.take_farewell(fault, table),
        }
    }

    /// The guest's match begins. Its ticket is kept before the host gives it the seat.
    fn sit_down(&mut self, host: Peer, id: Token, rules: Rules, table: &mut Table) {
        (self.pact.table, self.pact.secret) = (id, Some(host.secret));
        table.begin(Setup { mode: Mode::Online, rules, player: self.name.clone() }, &Figures::default());
        table.emit(Event::Met(host.name));
        self.keep(table);
    }

    fn connect(&mut self, conn: Conn, peer: Peer, standing: &Standing, table: &mut Table) {
        self.greetings.remove(&conn);
        // Any other that got this far is a rival for the seat, or would bring an outdated history.
        let admitted = self.greetings.iter().filter(|(_, greeting)| greeting.is_admitted()).map(|(&conn, _)| conn);
        let outdated: Vec<Conn> = admitted.chain(self.wire.as_ref().map(|wire| wire.conn)).collect();
        outdated.into_iter().for_each(|conn| self.close(conn, table));
        if self.pact.invitation.take().is_some() {
            self.pact.secret = Some(peer.secret);
            if self.pact.role == Role::Host {
                table.emit(Event::Met(peer.name));
            }
            self.keep(table);
        }
        if self.pact.role == Role::Host {
            self.send_standing(conn, table);
        }
        if let Some(outage) = self.outage.take() {
            outage.end(table);
        }
        self.redial.hurry();
        self.wire = Some(Wire::new(conn, table.now));
        self.reconcile(standing, table);
    }

    fn send_standing(&self, conn: Conn, table: &mut Table) {
        let standing = Standing { round: self.pact.round.number, history: history::write(table.state()) };
        table.push(Output::Send(conn, Note::Sync(standing).to_bytes()));
    }
}
