//! Two players, and between them a network that splits, delays and cuts as a seed decides.

use std::collections::{BTreeSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};

use bnv2_duel::duel::{Input, Output};
use bnv2_duel::protocol::{Conn, Traffic, Trouble};
use bnv2_rules::Millis;
use bnv2_rules::battle::Outcome;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Player;

/// A match that lasts longer is stuck.
const PATIENCE: Millis = 3_600_000;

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

impl World {
    pub fn new(players: [Player; 2], seed: u64) -> Self {
        let (now, longest_delay, listens_from, written, links, accepted) = Default::default();
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            players,
            rng,
            now,
            longest_delay,
            listens_from,
            running: [true; 2],
            written,
            edit: |text| text,
            links,
            accepted,
        }
    }

    /// Moves on to the next arrival or deadline. Gives `false` if there is none.
    pub fn step(&mut self) -> bool {
        (0..2).for_each(|side| self.carry_out_orders(side));
        self.links.retain(|link| link.is_open || link.inbound.iter().any(|queue| !queue.is_empty()));
        let mut due = Vec::new();
        for side in (0..2).filter(|&side| self.running[side]) {
            let arrivals = self.links.iter().enumerate();
            due.extend(arrivals.filter_map(|(index, link)| Some((link.inbound[side].front()?.0, side, Some(index)))));
            due.extend(self.players[side].rest().map(|rest| (self.now + rest, side, None)));
        }
        let earliest = due.into_iter().min_by_key(|&(at, ..)| (at.max(self.now), self.rng.random::<u8>()));
        let Some((at, side, link)) = earliest else { return false };
        let passed = at.saturating_sub(self.now);
        self.now += passed;
        assert!(self.now < PATIENCE, "stuck in {:?}", self.players.each_ref().map(Player::phase));
        self.players.iter_mut().for_each(|player| player.now += passed);
        let arrival = link.and_then(|index| self.links[index].inbound[side].pop_front());
        self.players[side].handle(arrival.map_or(Input::Tick, |(_, traffic)| Input::Traffic(traffic)));
        true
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
        (0..2).for_each(|side| self.carry_out_orders(side));
        (0..self.links.len()).for_each(|index| self.cut_link(index, sides_are_told));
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
        self.links.iter_mut().for_each(|link| link.inbound[side].clear());
        (self.players[side], self.running[side], self.listens_from[side]) = (player, true, listens_from);
    }

    fn carry_out_orders(&mut self, side: usize) {
        for order in std::mem::take(&mut self.players[side].orders) {
            let find = |conn| self.links.iter().rposition(|link| link.is_open && link.conns[side] == conn);
            match order {
                Output::Dial(conn) => self.dial(side, conn),
                Output::Send(conn, bytes) => {
                    let text = (self.edit)(String::from_utf8(bytes).unwrap());
                    find(conn).into_iter().for_each(|index| self.send(index, side, text.as_bytes()));
                }
                Output::Close(conn) => find(conn).into_iter().for_each(|index| self.close(index)),
                Output::Distrust(_) => {}
                _ => self.hang_up(side),
            }
        }
    }

    fn dial(&mut self, side: usize, conn: Conn) {
        self.accepted += 1;
        let (index, is_open) = (self.links.len(), self.listens_from[1 - side] <= self.now);
        let mut conns = [Conn::Accepted(self.accepted); 2];
        conns[side] = conn;
        self.links.push(Link { conns, inbound: Default::default(), is_open });
        if is_open {
            (0..2).for_each(|side| self.post(index, side, Traffic::Opened(conns[side])));
        } else {
            self.post(index, side, Traffic::Failed(conn, Trouble::Refused));
        }
    }

    /// Splits a write at random, and may join its first piece to the write before.
    fn send(&mut self, index: usize, from: usize, mut bytes: &[u8]) {
        self.written[from].extend(bytes);
        while !bytes.is_empty() {
            let length = if self.rng.random() { bytes.len() } else { self.rng.random_range(1..=bytes.len()) };
            let (piece, link) = (bytes.split_off(..length).unwrap(), &mut self.links[index]);
            match (link.inbound[1 - from].back_mut(), link.conns[1 - from]) {
                (Some((_, Traffic::Received(_, earlier))), _) if self.rng.random_ratio(1, 3) => earlier.extend(piece),
                (_, conn) => self.post(index, 1 - from, Traffic::Received(conn, piece.to_vec())),
            }
        }
    }

    fn close(&mut self, index: usize) {
        if std::mem::take(&mut self.links[index].is_open) {
            (0..2).for_each(|side| self.post(index, side, Traffic::Closed(self.links[index].conns[side])));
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

/// The first side's outcomes over all the seeds.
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
