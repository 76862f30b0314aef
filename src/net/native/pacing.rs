//! Slows the *calls*, or incoming connections, from an address that has given a wrong password.
//!
//! The delay comes before a call is taken. Delaying the refusal would be no use, because a guesser would take any slow
//! answer for a no and try the next password.

use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// The time between two calls from one slowed address.
const GAP: Duration = Duration::from_millis(300);
/// The most calls in one queue. A guest any further back would give up before its turn, so further calls are dropped.
const MOST_WAITING: usize = 22;
/// Once so many addresses have a queue, all others share one.
const MOST_QUEUES: usize = 8;

/// Calls take turns with those of their own address, so that a guesser holds up no guest from elsewhere.
pub struct Pacer<Call> {
    /// `None` stands for all other addresses.
    queues: HashMap<Option<IpAddr>, Queue<Call>>,
}

struct Queue<Call> {
    calls: VecDeque<Call>,
    next_turn: Instant,
}

impl<Call> Pacer<Call> {
    pub fn new() -> Self {
        Self { queues: HashMap::new() }
    }

    /// Makes further calls from `address` take turns.
    pub fn slow_down(&mut self, address: IpAddr, now: Instant) {
        let source = Some(source_of(address));
        let has_own_queue = self.queues.contains_key(&source) || self.queues.len() < MOST_QUEUES;
        let owner = if has_own_queue { source } else { None };
        self.queues.entry(owner).or_insert(Queue { calls: VecDeque::new(), next_turn: now + GAP });
    }

    /// Gives the call back if it need not wait.
    pub fn admit(&mut self, address: IpAddr, call: Call) -> Option<Call> {
        let source = Some(source_of(address));
        let owner = if self.queues.contains_key(&source) { source } else { None };
        let Some(queue) = self.queues.get_mut(&owner) else { return Some(call) };
        if queue.calls.len() < MOST_WAITING {
            queue.calls.push_back(call);
        }
        None
    }

    /// When the next waiting call has its turn.
    pub fn deadline(&self) -> Option<Instant> {
        self.queues.values().filter(|queue| !queue.calls.is_empty()).map(|queue| queue.next_turn).min()
    }

    /// A call whose turn has come.
    pub fn take_due(&mut self, now: Instant) -> Option<Call> {
        let queue = self.queues.values_mut().find(|queue| queue.next_turn <= now && !queue.calls.is_empty())?;
        queue.next_turn = now + GAP;
        queue.calls.pop_front()
    }
}

/// The address that a caller is counted under. For IPv6 that is its /64 prefix, since one home has all of those
/// addresses to call from.
fn source_of(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_from_a_slowed_address_take_turns_and_others_do_not_wait() {
        let (mut pacer, start) = (Pacer::new(), Instant::now());
        let [guesser, same_home, guest] = ["2001:db8::1", "2001:db8::2", "192.0.2.1"].map(|ip| ip.parse().unwrap());
        pacer.slow_down(guesser, start);
        for call in 0..100 {
            assert_eq!(pacer.admit(same_home, call), None);
        }
        assert_eq!((pacer.admit(guest, 100), pacer.take_due(start)), (Some(100), None));
        for call in 0..22 {
            let turn = start + Duration::from_millis(300) * (call + 1);
            assert_eq!((pacer.deadline(), pacer.take_due(turn), pacer.take_due(turn)), (Some(turn), Some(call), None));
        }
        assert_eq!(pacer.deadline(), None);
    }

    #[test]
    fn changing_address_buys_a_guesser_only_a_few_tries() {
        let (mut pacer, now) = (Pacer::new(), Instant::now());
        let mut tries = 0;
        for last in 0..=255 {
            let address = IpAddr::from([192, 0, 2, last]);
            if pacer.admit(address, ()).is_some() {
                tries += 1;
                pacer.slow_down(address, now);
            }
        }
        assert_eq!(tries, MOST_QUEUES + 1);
    }
}
