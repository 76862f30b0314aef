//! Tells what is seen of a peer: each thing once, and only so many of a kind.

use std::mem::discriminant;

use crate::duel::live::LiveMatch;
use crate::duel::{Notice, Observation};

const MOST_OF_A_KIND: usize = 10;

#[derive(Default)]
pub struct Observer {
    /// Whether what is no fault is told too.
    remarks: bool,
    told: Vec<Observation>,
}

impl Observer {
    pub fn new(remarks: bool) -> Self {
        Self { remarks, told: Vec::new() }
    }

    pub fn tell(&mut self, observation: Observation, live: &mut LiveMatch) {
        if observation.is_remark() && !self.remarks || self.told.contains(&observation) {
            return;
        }
        let alike = self.told.iter().filter(|told| discriminant(*told) == discriminant(&observation)).count();
        if alike == MOST_OF_A_KIND {
            return live.warn_once(Notice::Peer(Observation::TooMany));
        }
        self.told.push(observation.clone());
        live.warn(Notice::Peer(observation));
    }
}
