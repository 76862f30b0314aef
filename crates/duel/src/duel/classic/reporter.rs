//! Tells the player what is seen of a peer: each thing once, and only so many of a kind.

use std::mem::discriminant;

use crate::duel::live::LiveMatch;
use crate::duel::{Notice, Observation};

const MOST_OF_A_KIND: usize = 10;

#[derive(Default)]
pub struct Reporter {
    /// Whether it also reports remarks: observations that describe the peer, and are not faults.
    includes_remarks: bool,
    reported: Vec<Observation>,
}

impl Reporter {
    pub fn new(includes_remarks: bool) -> Self {
        Self { includes_remarks, reported: Vec::new() }
    }

    pub fn report(&mut self, observation: Observation, live: &mut LiveMatch) {
        let is_wanted = self.includes_remarks || !observation.is_remark();
        if !is_wanted || self.reported.contains(&observation) {
            return;
        }
        let kind = discriminant(&observation);
        let of_this_kind = self.reported.iter().filter(|earlier| discriminant(*earlier) == kind).count();
        if of_this_kind == MOST_OF_A_KIND {
            live.warn_once(Notice::Peer(Observation::TooMany));
            return;
        }
        self.reported.push(observation.clone());
        live.warn(Notice::Peer(observation));
    }
}
