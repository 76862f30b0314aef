//! Sends whatever of the round the wire has not carried yet.

use std::mem::replace;

use bnv2_rules::battle::{Side, Verdict};

use super::history::History;
use super::state::Online;
use crate::duel::Output;
use crate::duel::live::LiveMatch;
use crate::protocol::online::Note;

impl Online {
    pub(super) fn tell(&mut self, live: &mut LiveMatch) {
        let lines = [self.opening(live), self.moves(live), self.closing(live)].concat().concat();
        let Some(wire) = &mut self.wire else { return };
        if !lines.is_empty() {
            live.push(Output::Send(wire.conn, lines));
        }
        self.chat.send(wire, live);
        wire.ping_when_due(live);
    }

    fn opening(&mut self, live: &LiveMatch) -> Vec<Vec<u8>> {
        let Some(wire) = &mut self.wire else { return Vec::new() };
        let (state, round, mut lines) = (live.state(), &self.agreement.round, Vec::new());
        if is_first_time(state.ready, &mut wire.told.commit) {
            lines.extend(self.agreement.commitment(state).map(|commitment| Note::Commit(commitment).to_bytes()));
        }
        if is_first_time(state.ready && round.their_commitment.is_some(), &mut wire.told.toss) {
            lines.push(Note::Toss { coin: round.coin }.to_bytes());
        }
        lines
    }

    /// Each of our moves follows its seal, so that the peer never holds one that it could not hand back.
    fn moves(&mut self, live: &LiveMatch) -> Vec<Vec<u8>> {
        let Some(wire) = &mut self.wire else { return Vec::new() };
        let (history, told, mut lines) = (History::of(live.state()), &mut wire.told, Vec::new());
        let key = self.agreement.round.seal_key;
        let mut seal = |count: usize| {
            let is_news = replace(&mut told.sealed, count) != count;
            key.filter(|_| is_news).map(|key| Note::Seal { tag: history.seal(count, key) }.to_bytes())
        };
        // A peer that has caught up has our moves, but not their seal.
        lines.extend(seal(history.up_to_last_by(Side::Player, told.moves)));
        for (index, (by, step)) in history.0.iter().enumerate().skip(told.moves) {
            if *by == Side::Player {
                lines.extend(seal(index + 1));
                lines.push(step.to_bytes());
            }
        }
        told.moves = history.0.len();
        lines
    }

    fn closing(&mut self, live: &LiveMatch) -> Vec<Vec<u8>> {
        let state = live.state();
        let (is_decided, has_proof) = (self.agreement.decision(state).is_some(), self.has_proof(state));
        // A side that resigned while the peer was away has ended the round without its fleet.
        let needs_nothing = has_proof || live.is_over() && state.verdict == Verdict::Unchecked;
        let reveal = (is_decided && state.ready).then(|| self.reveal(state));
        let Some(wire) = &mut self.wire else { return Vec::new() };
        let (told, ours) = (&mut wire.told, Side::Player as usize);
        let notes = [
            is_first_time(self.agreement.round.resigned[ours], &mut told.resign).then_some(Note::Resign),
            reveal.filter(|_| is_first_time(true, &mut told.reveal)),
            is_first_time(is_decided && needs_nothing, &mut told.checked).then_some(Note::Checked),
            is_first_time(live.is_over(), &mut told.done).then_some(Note::Done),
            is_first_time(self.aftermath.rematch[ours], &mut told.rematch).then_some(Note::Rematch),
        ];
        notes.iter().flatten().map(Note::to_bytes).collect()
    }
}

fn is_first_time(is_due: bool, has_been_told: &mut bool) -> bool {
    is_due && !replace(has_been_told, true)
}
