//! Two players, and between them a network that splits, delays and cuts as a seed decides.

use std::collections::{BTreeSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};

use bnv2_duel::duel::{Input, Output};
use bnv2_duel::protocol::{Conn, DialFailure, Traffic};
use bnv2_rules::Millis;
use bnv2_rules::battle::Outcome;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Player;

/// A match that lasts longer is stuck.
const PATIENCE: Millis = 3_600_000;
/// The indexes of the two players.
const SIDES: [usize; 2] = [0, 1];

pub struct World {
    pub players: [Player; 2],
    pub rng: Xoshiro256PlusPlus,
    pub now: Millis,
    pub longest_delay: Millis,
    /// From when each side can be dialled.
    pub listens_from: [Millis; 2],
    /// Whether each side's process is running.
    pub running: [bool; 2],
    /// All that each side has written.
    pub written: [Vec<u8>; 2],
    /// What becomes of each write on its way.
    pub edit: fn(String) -> String,
    links: Vec<Link>,
    accepted: u64,
}

/// One TCP connection.
struct Link {
    conns: [Conn; 2],
    /// What is on its way to each side, and when it is due.
    inbound: [VecDeque<(Millis, Traffic)>; 2],
    is_open: bool,
}

/// The next input for one side: an arrival on a link, or else a tick.
struct Upcoming {
    at: Millis,
    side: usize,
    link: Option<usize>,
}

impl World {
    pub fn new(players: [Player; 2], seed: u64) -> Self {
        Self {
            players,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            now: 0,
            longest_delay: 0,
            listens_from: [0; 2],
            running: [true; 2],
            written: Default::default(),
            edit: |text| text,
            links: Vec::new(),
            accepted: 0,
        }
    }

    /// Moves on to the next arrival or deadline. Gives `false` if there is none.
    pub fn step(&mut self) -> bool {
        for side in SIDES {
            self.carry_out_orders(side);
        }
        self.links.retain(|link| link.is_open || link.inbound.iter().any(|queue| !queue.is_empty()));

        // Of those that are due at the same time, a random one goes first.
        let upcoming = self.upcoming().into_iter();
        let Some(next) = upcoming.min_by_key(|next| (next.at.max(self.now), self.rng.random::<u8>())) else {
            return false;
        };
        let passed = next.at.saturating_sub(self.now);
        self.now += passed;
        assert!(self.now < PATIENCE, "stuck in {:?}", self.players.each_ref().map(Player::phase));
        for player in &mut self.players {
            player.now += passed;
        }
        let arrival = next.link.and_then(|index| self.links[index].inbound[next.side].pop_front());
        let input = arrival.map_or(Input::Tick, |(_, traffic)| Input::Traffic(traffic));
        self.players[next.side].handle(input);
        true
    }

    /// For each side that is running, its next arrival on each link and its next deadline.
    fn upcoming(&self) -> Vec<Upcoming> {
        let mut upcoming = Vec::new();
        for side in SIDES.into_iter().filter(|&side| self.running[side]) {
            for (index, link) in self.links.iter().enumerate() {
                if let Some(&(at, _)) = link.inbound[side].front() {
                    upcoming.push(Upcoming { at, side, link: Some(index) });
                }
            }
            if let Some(rest) = self.players[side].rest() {
                upcoming.push(Upcoming { at: self.now + rest, side, link: None });
            }
        }
        upcoming
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            assert!(self.step(), "stuck in {:?}", self.players.each_ref().map(Player::phase));
        }
    }

    /// Whether any bytes are on their way.
    pub fn is_busy(&self) -> bool {
        let carries = |queue: &VecDeque<_>| queue.iter().any(|(_, traffic)| matches!(traffic, Traffic::Received(..)));
        self.links.iter().any(|link| link.inbound.iter().any(carries))
    }

    /// Cuts one connection at any byte. Both sides are told.
    pub fn cut_one(&mut self) {
        if !self.links.is_empty() {
            let index = self.rng.random_range(0..self.links.len());
            self.cut_link(index, true);
        }
    }

    /// Cuts every connection at any byte, and lets no dial through for a time.
    pub fn cut(&mut self, outage: Millis, sides_are_told: bool) {
        for side in SIDES {
            self.carry_out_orders(side);
        }
        for index in 0..self.links.len() {
            self.cut_link(index, sides_are_told);
        }
        self.listens_from = self.listens_from.map(|from| from.max(self.now + outage));
    }

    /// Ends a side's process. What it wrote is still delivered.
    pub fn stop(&mut self, side: usize) {
        self.carry_out_orders(side);
        self.hang_up(side);
        self.running[side] = false;
    }

    /// Starts a new process for a side that has stopped.
    pub fn start(&mut self, side: usize, player: Player, listens_from: Millis) {
        for link in &mut self.links {
            link.inbound[side].clear();
        }
        self.players[side] = player;
        self.running[side] = true;
        self.listens_from[side] = listens_from;
    }

    fn carry_out_orders(&mut self, side: usize) {
        for order in std::mem::take(&mut self.players[side].orders) {
            let find = |conn| self.links.iter().rposition(|link| link.is_open && link.conns[side] == conn);
            match order {
                Output::Dial(conn) => self.dial(side, conn),
                Output::Send(conn, bytes) => {
                    let text = (self.edit)(String::from_utf8(bytes).unwrap());
                    if let Some(index) = find(conn) {
                        self.send(index, side, text.as_bytes());
                    }
                }
                Output::Close(conn) => {
                    if let Some(index) = find(conn) {
                        self.close(index);
                    }
                }
                Output::SlowDownCaller(_) => {}
                _ => self.hang_up(side),
            }
        }
    }

    fn dial(&mut self, side: usize, conn: Conn) {
        self.accepted += 1;
        let index = self.links.len();
        let is_open = self.listens_from[1 - side] <= self.now;
        let mut conns = [Conn::Accepted(self.accepted); 2];
        conns[side] = conn;
        self.links.push(Link { conns, inbound: Default::default(), is_open });
        if is_open {
            for side in SIDES {
                self.post(index, side, Traffic::Opened(conns[side]));
            }
        } else {
            self.post(index, side, Traffic::Failed(conn, DialFailure::Refused));
        }
    }

    /// Splits a write at random, and may join its first piece to the write before.
    fn send(&mut self, index: usize, from: usize, mut bytes: &[u8]) {
        self.written[from].extend(bytes);
        while !bytes.is_empty() {
            let length = if self.rng.random() { bytes.len() } else { self.rng.random_range(1..=bytes.len()) };
            let piece = bytes.split_off(..length).unwrap();
            let link = &mut self.links[index];
            match (link.inbound[1 - from].back_mut(), link.conns[1 - from]) {
                (Some((_, Traffic::Received(_, earlier))), _) if self.rng.random_ratio(1, 3) => earlier.extend(piece),
                (_, conn) => self.post(index, 1 - from, Traffic::Received(conn, piece.to_vec())),
            }
        }
    }

    fn close(&mut self, index: usize) {
        if std::mem::take(&mut self.links[index].is_open) {
            for side in SIDES {
                self.post(index, side, Traffic::Closed(self.links[index].conns[side]));
            }
        }
    }

    fn hang_up(&mut self, side: usize) {
        self.listens_from[side] = Millis::MAX;
        for index in 0..self.links.len() {
            self.close(index);
            self.links[index].inbound[side].clear();
        }
    }

    fn cut_link(&mut self, index: usize, sides_are_told: bool) {
        for queue in &mut self.links[index].inbound {
            // How many of the bytes on their way still arrive. It is most often few.
            let mut spared = self.rng.random_range(0..200_usize) >> self.rng.random_range(0..6);
            for (_, traffic) in queue {
                if let Traffic::Received(_, bytes) = traffic {
                    bytes.truncate(spared);
                    spared -= bytes.len();
                }
            }
        }
        if sides_are_told { self.close(index) } else { self.links[index].is_open = false }
    }

    fn post(&mut self, index: usize, side: usize, traffic: Traffic) {
        let due = self.now + self.rng.random_range(0..=self.longest_delay);
        self.links[index].inbound[side].push_back((due, traffic));
    }
}

/// Plays one match for each seed, and gives the first side's outcomes. It names every seed that fails.
pub fn simulate(usual_count: u64, play: impl Fn(u64) -> Outcome) -> BTreeSet<Outcome> {
    let count =
        std::env::var("BNV2_SIMULATIONS").map_or(usual_count, |count| count.parse().expect("a number of matches"));
    let mut outcomes = BTreeSet::new();
    let mut failed_seeds = Vec::new();
    for seed in 0..count {
        match catch_unwind(AssertUnwindSafe(|| play(seed))) {
            Ok(outcome) => _ = outcomes.insert(outcome),
            Err(_) => failed_seeds.push(seed),
        }
    }
    assert!(failed_seeds.is_empty(), "{} seeds failed: {failed_seeds:?}", failed_seeds.len());
    outcomes
}
