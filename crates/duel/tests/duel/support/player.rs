//! A duel with a clock that the test moves, and everything that has come out of it.

use bnv2_duel::duel::{Duel, Fault, Input, Intent, Notice, Options, Output, Phase, Ticket};
use bnv2_duel::protocol::{Conn, Traffic};
use bnv2_duel::replay::{self, Format, Replay};
use bnv2_rules::battle::{Ending, Event, Match, Position, Refusal};
use bnv2_rules::keys::{ComboBook, KeyTrack};
use bnv2_rules::{Millis, Timed};

use super::fleet;

pub struct Player {
    pub duel: Duel,
    pub now: Millis,
    /// The events of the current match.
    pub events: Vec<Timed<Event>>,
    pub keys: KeyTrack,
    pub ticket: Option<Ticket>,
    pub notices: Vec<Notice>,
    pub refusals: Vec<Refusal>,
    pub fault: Option<Fault>,
    pub pauses: usize,
    /// What it has asked of the network, and the test has not taken yet.
    pub orders: Vec<Output>,
}

impl Player {
    pub fn new(duel: Duel) -> Self {
        let mut player = Self {
            now: duel.now(),
            duel,
            events: Vec::new(),
            keys: KeyTrack::default(),
            ticket: None,
            notices: Vec::new(),
            refusals: Vec::new(),
            fault: None,
            pauses: 0,
            orders: Vec::new(),
        };
        player.handle(Input::Tick);
        player
    }

    /// The player that a new process would make from the recording and the ticket.
    pub fn restarted(&self, options: Options) -> Self {
        self.restarted_without(0, options)
    }

    /// The same, from a recording that has lost its last events. A final fleet is never lost.
    pub fn restarted_without(&self, lost: usize, options: Options) -> Self {
        let Replay { mut events, duration, .. } = self.recording();
        let synced = events.iter().position(|event| event.what == Event::Ready).map_or(events.len(), |at| at + 1);
        events.truncate(events.len().saturating_sub(lost).max(synced));
        let ticket: Ticket = serde_json::from_value(serde_json::to_value(&self.ticket).unwrap()).unwrap();
        let mut player = Self::new(Duel::resume(&events, ticket.clone(), duration, options).unwrap());
        player.events.splice(..0, events);
        player.ticket.get_or_insert(ticket);
        player
    }

    /// The match so far, written to the bytes of a file and read back.
    pub fn recording(&self) -> Replay {
        let duration = self.now - self.duel.epoch();
        let replay = Replay { duration, date: None, keys: self.keys.clone(), events: self.events.clone() };
        let bytes = replay::encode(&replay, Format::Recording).unwrap();
        replay::decode(&bytes, &ComboBook::built_in()).unwrap().replay
    }

    pub fn handle(&mut self, input: Input) {
        self.duel.handle(input, self.now);
        while let Some(output) = self.duel.poll() {
            match output {
                Output::Event(event) => {
                    if let Event::Began(_) = event.what {
                        self.events.clear();
                    }
                    self.events.push(event);
                }
                Output::Key(event) => self.keys.apply(&event),
                Output::Refused(refusal) => self.refusals.push(refusal),
                Output::Notice(notice) => self.notices.push(notice),
                Output::OpenPauseMenu => self.pauses += 1,
                Output::Failed(fault) => self.fault = Some(fault),
                Output::Keep(ticket) => self.ticket = Some(*ticket),
                order => self.orders.push(order),
            }
        }
    }

    /// How long until its next deadline.
    pub fn rest(&self) -> Option<Millis> {
        self.duel.next_deadline().map(|deadline| deadline.saturating_sub(self.now))
    }

    /// Lets time pass, with a tick at each deadline.
    pub fn wait(&mut self, time: Millis) {
        let end = self.now + time;
        while let Some(rest) = self.rest().filter(|rest| self.now + rest <= end) {
            self.now += rest;
            self.handle(Input::Tick);
        }
        self.now = end;
    }

    pub fn ask(&mut self, intent: Intent) {
        self.handle(Input::Intent(intent));
    }

    /// Places the fleet that `text` describes, which makes it final.
    pub fn place(&mut self, text: &str) {
        for ship in fleet(text).placements() {
            self.ask(Intent::Place(Position { sector: ship.origin(), direction: ship.direction() }));
        }
    }

    pub fn traffic(&mut self, traffic: Traffic) {
        self.handle(Input::Traffic(traffic));
    }

    pub fn hear(&mut self, conn: Conn, bytes: impl AsRef<[u8]>) {
        self.traffic(Traffic::Received(conn, bytes.as_ref().to_vec()));
    }

    /// Takes what it has written on one connection.
    pub fn sent(&mut self, conn: Conn) -> String {
        let writes = self.orders.extract_if(.., |order| matches!(order, Output::Send(on, _) if *on == conn));
        let mut text = String::new();
        for write in writes {
            if let Output::Send(_, bytes) = write {
                text += str::from_utf8(&bytes).unwrap_or_default();
            }
        }
        text
    }

    /// Takes the latest dial that it has asked for.
    pub fn dial(&mut self) -> Conn {
        match self.orders.extract_if(.., |order| matches!(order, Output::Dial(_))).last() {
            Some(Output::Dial(conn)) => conn,
            _ => panic!("it has not dialled"),
        }
    }

    pub fn has_closed(&self, conn: Conn) -> bool {
        self.orders.contains(&Output::Close(conn))
    }

    pub fn state(&self) -> &Match {
        self.duel.state()
    }

    pub fn phase(&self) -> Phase {
        self.duel.status().phase
    }

    pub fn ending(&self) -> Option<Ending> {
        self.state().ending.map(|ending| ending.what)
    }
}
