//! A real host, played by an online guest that says what a test tells it to.

use bnv2_duel::duel::{Duel, Intent, Phase};
use bnv2_duel::protocol::{Conn, Traffic};
use bnv2_rules::Millis;
use bnv2_rules::battle::{Ruleset, Sector, Shot};
use serde_json::{Value, json};

use super::{Client, OURS, Player, THEIRS, answer, options, shot, targets, water};

/// A real host, and the guest that plays it.
pub struct Rival {
    pub host: Player,
    pub client: Client,
    pub conn: Conn,
    /// All that the host has written on `conn`.
    pub heard: String,
    opened: u64,
    fired: usize,
}

impl Rival {
    /// The host has placed [`OURS`], and nobody has connected.
    pub fn new(password: Option<&str>) -> Self {
        let mut host = Player::new(Duel::host(Ruleset::CLASSIC, password, options("Ana", None, 1)));
        host.place(OURS);
        Self::against(host)
    }

    /// The classic fleets under other rules, with the toss done.
    pub fn playing_by(rules: Ruleset) -> Self {
        let mut rival = Self::against(Player::new(Duel::host(rules, None, options("Ana", None, 1))));
        rival.host.place(OURS);
        rival.commit_to(THEIRS);
        rival
    }

    fn against(host: Player) -> Self {
        Self { host, client: Client::default(), conn: Conn::Accepted(0), heard: String::new(), opened: 0, fired: 0 }
    }

    /// The guest has committed to `fleet`, and the toss is done.
    pub fn playing(fleet: &str) -> Self {
        let mut rival = Self::new(None);
        rival.commit_to(fleet);
        rival
    }

    fn commit_to(&mut self, fleet: &str) {
        self.connect("");
        self.note(self.client.commit(fleet));
        self.note(Client::toss());
    }

    /// A new connection, which has said nothing.
    pub fn open(&mut self) -> Conn {
        self.opened += 1;
        self.host.traffic(Traffic::Opened(Conn::Accepted(self.opened)));
        Conn::Accepted(self.opened)
    }

    /// Goes as far as `join` on a new connection.
    pub fn knock(&mut self) {
        self.conn = self.open();
        self.heard.clear();
        self.say(&Client::hello());
        let join = self.client.join(&self.last("challenge").unwrap());
        self.note(join);
    }

    pub fn connect(&mut self, history: &str) {
        self.knock();
        self.note(json!({"type": "sync", "round": 1, "history": history}));
    }

    pub fn say(&mut self, text: &str) {
        self.host.hear(self.conn, text);
        self.heard += &self.host.sent(self.conn);
    }

    pub fn note(&mut self, note: Value) {
        self.say(&format!("{note}\n"));
    }

    /// The host's last note of this type.
    pub fn last(&self, kind: &str) -> Option<Value> {
        self.heard
            .lines()
            .rev()
            .filter_map(|line| serde_json::from_str(line).ok())
            .find(|note: &Value| note["type"] == kind)
    }

    /// Lets the host fire at `target`, after a miss of the guest's if that is due, and says `reply`.
    pub fn take(&mut self, target: Sector, reply: &str) {
        if self.host.phase() == Phase::TheirTurn {
            self.fired += 1;
            self.say(&shot(water().nth(self.fired).unwrap()));
        }
        self.host.ask(Intent::Fire(target));
        assert_eq!(self.host.refusals, []);
        self.say(reply);
    }

    /// Lets the host fire at each of `targets`, and answers as `fleet` would.
    pub fn answer_as(&mut self, fleet: &str, targets: &[Sector]) {
        targets.iter().for_each(|&target| self.take(target, &answer(fleet, target)));
    }

    /// The host's match as a `sync` tells it.
    pub fn history(&self) -> String {
        let spell = |shot: &Shot| {
            let ship = shot.answer.unwrap().what.ship();
            let letter = ship.map_or("w", |ship| &ship.wire_name()[..1]).to_lowercase();
            format!("{}{}{letter}", shot.target.x(), shot.target.y())
        };
        self.host.state().shots.iter().map(spell).collect()
    }

    /// Answers the host's latest ping.
    pub fn pong(&mut self) {
        self.heard += &self.host.sent(self.conn);
        self.note(json!({"type": "pong", "stamp": self.last("ping").unwrap()["stamp"]}));
    }

    /// Sinks the host's fleet, and answers its shots truly.
    pub fn win(&mut self) {
        for (target, miss) in targets(OURS).into_iter().zip(water()) {
            if self.host.phase() == Phase::YourTurn {
                self.take(miss, &answer(THEIRS, miss));
            }
            self.say(&shot(target));
        }
    }

    /// Lets time pass, in which the guest pings the host and shows no sign of hearing it.
    pub fn linger(&mut self, time: Millis) {
        for stamp in 0..time / 1000 {
            self.host.wait(1000);
            self.note(json!({"type": "ping", "stamp": stamp}));
        }
    }
}
