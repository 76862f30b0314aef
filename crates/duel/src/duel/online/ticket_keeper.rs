//! Makes every change to the [`Agreement`] of an online match, and asks for the ticket to be saved.
//!
//! Before a round, each side sends a *commitment*: the hashes of its fleet and of its *coin*, a random value. It then
//! shows the coin. The two coins make the *toss*, which decides who fires first.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Cheat, Side};

use super::history;
use super::incoming::accuse;
use crate::duel::live::LiveMatch;
use crate::duel::ticket::{Round, TokenSource};
use crate::duel::{Agreement, Fault, Notice, Output, Ticket};
use crate::protocol::online::{Commitment, SyncState};
use crate::protocol::proof::{Role, Secret, Token};

/// How long after a shot the ticket counts it. The delay keeps the disk from holding up the answer to that shot.
const COUNT_DELAY: Millis = 20;

pub struct TicketKeeper {
    agreement: Agreement,
    /// When the latest shots are to be counted.
    count_due: Option<Millis>,
}

impl TicketKeeper {
    pub fn new(agreement: Agreement) -> Self {
        Self { agreement, count_due: None }
    }

    pub fn agreement(&self) -> &Agreement {
        &self.agreement
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.count_due
    }

    /// Asks for the ticket to be saved. A round that is over cannot be resumed, and has none.
    pub fn save(&self, live: &mut LiveMatch) {
        if !live.is_over() {
            let ticket = Ticket::Online(Box::new(self.agreement.clone()));
            live.push(Output::Keep(Box::new(ticket)));
        }
    }

    /// Gives a seal key to a stored ticket that has none.
    pub fn add_missing_seal_key(&mut self, tokens: &mut TokenSource, live: &mut LiveMatch) {
        if self.agreement.round.seal_key.is_none() {
            self.agreement.round.seal_key = Some(tokens.token());
            self.save(live);
        }
    }

    /// Keeps what a guest learns from the host's first `welcome`: the id of the match (`table`), and the shared secret.
    pub fn take_welcome(&mut self, table: Token, secret: Secret, live: &mut LiveMatch) {
        self.agreement.table = table;
        self.agreement.secret = Some(secret);
        self.save(live);
    }

    /// The match has its two players. From now on they prove themselves by the secret, and not by the password.
    pub fn meet(&mut self, secret: Secret, live: &mut LiveMatch) {
        self.agreement.first_meeting = None;
        self.agreement.secret = Some(secret);
        self.save(live);
    }

    pub fn take_commitment(&mut self, theirs: Commitment, live: &mut LiveMatch) {
        if let Some(earlier) = self.agreement.round.their_commitment {
            // A second, different commitment is no proof of cheating: a full disk may have lost the first.
            if earlier != theirs {
                live.fail(Fault::Diverged);
            }
            return;
        }
        let ours = self.agreement.commitment(live.state());
        let is_copied = ours.is_some_and(|ours| ours.fleet == theirs.fleet || ours.coin == theirs.coin);
        if is_copied {
            accuse(Cheat::BrokenCommitment, live);
        } else {
            self.agreement.round.their_commitment = Some(theirs);
            self.save(live);
        }
    }

    /// Takes the peer's half of the toss, which must be the one that it committed to.
    pub fn take_coin(&mut self, coin: Token, live: &mut LiveMatch) {
        let their_role = self.agreement.role.other();
        let round = &mut self.agreement.round;
        let (Some(secret), Some(commitment)) = (self.agreement.secret, round.their_commitment) else { return };
        if secret.coin_commitment(their_role, round.number, coin) != commitment.coin {
            accuse(Cheat::BrokenCommitment, live);
        } else if round.their_coin.is_none() {
            round.their_coin = Some(coin);
            self.save(live);
        }
    }

    pub fn resign(&mut self, side: Side, live: &mut LiveMatch) {
        if !self.agreement.round.resigned[side] {
            self.agreement.round.resigned[side] = true;
            self.save(live);
        }
    }

    pub fn add_win(&mut self, winner: Side) {
        self.agreement.score[winner] = self.agreement.score[winner].saturating_add(1);
    }

    pub fn take_back_win(&mut self, winner: Side) {
        self.agreement.score[winner] = self.agreement.score[winner].saturating_sub(1);
    }

    /// The first turn of a rematch goes to the side that did not have it in the last round.
    pub fn begin_next_round(&mut self, tokens: &mut TokenSource, live: &mut LiveMatch) {
        let starts = self.agreement.first_role().map(Role::other);
        let number = self.agreement.round.number.saturating_add(1);
        self.agreement.round = Round { starts, ..Round::new(number, tokens) };
        self.save(live);
    }

    /// Keeps count of the shots in the ticket. That is how a recording is later seen to have lost some.
    pub fn save_shot_count_when_due(&mut self, live: &mut LiveMatch) {
        let shots = live.state().shots.len();
        if shots <= self.agreement.round.shots_fired || live.is_over() {
            self.count_due = None;
            return;
        }
        let due = *self.count_due.get_or_insert(live.now() + COUNT_DELAY);
        if due <= live.now() {
            self.count_due = None;
            self.agreement.round.shots_fired = shots;
            self.save(live);
        }
    }

    /// After a resume, warns if the ticket has counted shots that neither side's recording has.
    pub fn warn_of_lost_shots(&mut self, theirs: &SyncState, live: &mut LiveMatch) {
        let round = &mut self.agreement.round;
        let in_their_recording = if theirs.round == round.number { history::count_shots(&theirs.history) } else { 0 };
        let recorded = live.state().shots.len().max(in_their_recording);
        if recorded < round.shots_fired {
            live.warn(Notice::ShotsLost(round.shots_fired - recorded));
            round.shots_fired = recorded;
        }
        self.save(live);
    }
}
