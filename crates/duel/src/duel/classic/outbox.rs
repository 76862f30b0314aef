//! When and where our answers and our shot are written.
//!
//! A *cut* is a connection that broke, as opposed to one that the peer meant to close. The *pace* is the least time
//! between an answer of ours and our next shot. The *wiring* is the user's choice of which connections to write on.

use std::collections::VecDeque;

use bnv2_rules::Millis;
use bnv2_rules::battle::{Sector, Side};

use super::connections::{Connections, ONE_MESSAGE_LIFETIME};
use super::last_answer::TIME_TO_RECONNECT;
use super::options::PeerOptions;
use crate::duel::Output;
use crate::duel::live::LiveMatch;
use crate::protocol::Conn;
use crate::protocol::classic::{Message, Wiring};

/// After a connection has closed, how long it takes to tell a cut from a peer that meant to close.
const TIME_TO_TELL_A_CUT: Millis = 1000;
/// How long a shot that the peer sends again may take to arrive.
const TRAVEL_TIME: Millis = 400;
/// How long a peer that closes after each message has to answer, before our shot is sent again.
const TIME_TO_ANSWER: Millis = 5000;

#[derive(Default)]
pub struct Outbox {
    options: PeerOptions,
    /// Answers that have no connection to go on yet.
    unsent: VecDeque<Message>,
    /// The answers written on accepted connections, in case the peer turns out not to read those.
    maybe_unread: Vec<Message>,
    held: Option<HeldAnswer>,
    shot: Option<SentShot>,
    /// When the pace lets our next shot go. It is `None` until an answer has been written.
    next_shot_at: Option<Millis>,
    has_resent_a_shot: bool,
}

/// Our first answer, held back until it is known whether the peer stays on its connection to read it.
#[derive(Clone, Copy)]
struct HeldAnswer {
    answer: Message,
    /// Where its shot came.
    conn: Conn,
    since: Millis,
}

/// Our unanswered shot, as it was last written.
#[derive(Clone, Copy)]
struct SentShot {
    conn: Conn,
    /// When to send it again, once that connection has closed.
    resend_at: Option<Millis>,
}

impl Outbox {
    pub fn new(options: PeerOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Answers a shot that came on `conn`.
    pub fn reply(&mut self, answer: Message, conn: Conn, connections: &mut Connections, live: &mut LiveMatch) {
        if let Some(held) = self.held.take()
            && held.answer != answer
        {
            self.write_or_queue(held.answer, held.conn, connections, live);
        }
        let is_first_answer = self.next_shot_at.is_none();
        if self.options.wiring == Wiring::Auto && is_first_answer && !conn.is_dialled() {
            self.held = Some(HeldAnswer { answer, conn, since: live.now() });
            self.release_held_when_due(connections, live);
        } else {
            self.write_or_queue(answer, conn, connections, live);
        }
    }

    /// Answers a shot that came again on `conn`, which shows that the peer waits for its answer there.
    pub fn reply_again(&mut self, answer: Message, conn: Conn, connections: &mut Connections, live: &mut LiveMatch) {
        if self.held.is_some_and(|held| held.answer == answer) {
            self.held = None;
        }
        self.write_or_queue(answer, conn, connections, live);
    }

    /// Writes the held answer on `conn`, which the peer has just closed, if its shot came there. The peer may have shut
    /// down only its sending half, and still be reading.
    pub fn write_before_close(&self, conn: Conn, live: &mut LiveMatch) {
        if let Some(held) = self.held
            && held.conn == conn
        {
            live.push(Output::Send(conn, self.options.framing.frame(held.answer)));
        }
    }

    /// Takes note that the answer to our shot has come on `conn`.
    pub fn shot_answered(&mut self, conn: Conn, connections: &mut Connections) {
        let Some(shot) = self.shot.take() else { return };
        if shot.conn == conn {
            connections.peer_mut().note_answer_in_place();
        } else if shot.conn.is_dialled() && !conn.is_dialled() {
            // The peer does not read the connections that it opens, so it has missed what we wrote on those.
            connections.peer_mut().note_answer_on_own_connection();
            self.unsent.extend(self.maybe_unread.drain(..));
        }
    }

    /// Writes the answers that wait, and then our shot if it is due. Says whether any still needs a connection.
    pub fn flush(&mut self, connections: &mut Connections, live: &mut LiveMatch) -> bool {
        self.release_held_when_due(connections, live);
        self.schedule_resend(connections, live.now());
        while let Some(&answer) = self.unsent.front() {
            let Some(conn) = connections.choose_for_writing(live.now()) else { return true };
            self.unsent.pop_front();
            self.write_answer(answer, conn, connections, live);
        }
        if let Some(target) = self.shot_due(live) {
            let Some(conn) = connections.choose_for_writing(live.now()) else { return true };
            if self.shot.is_some() {
                self.has_resent_a_shot = true;
            }
            self.shot = Some(SentShot { conn, resend_at: None });
            connections.write(conn, self.options.framing.frame(Message::Shot(target)), live);
        }
        false
    }

    /// The connection that our unanswered shot was last written on.
    pub fn shot_conn(&self) -> Option<Conn> {
        self.shot.map(|shot| shot.conn)
    }

    /// Whether our shot has been written, and is not taken for lost.
    pub fn shot_is_under_way(&self, now: Millis) -> bool {
        self.shot.is_some_and(|shot| shot.resend_at.is_none_or(|at| now < at))
    }

    /// If our shot was lost in a cut, until when a sunk player waits for a connection to send it on again.
    pub fn resends_until(&self) -> Option<Millis> {
        Some(self.shot?.resend_at? + TIME_TO_RECONNECT)
    }

    pub fn owes_answers(&self) -> bool {
        !self.unsent.is_empty() || self.held.is_some()
    }

    pub fn has_resent_a_shot(&self) -> bool {
        self.has_resent_a_shot
    }

    /// Whether an answer went where the peer has not shown that it reads.
    pub fn answers_may_be_unread(&self) -> bool {
        !self.maybe_unread.is_empty()
    }

    /// The earliest time for our next shot.
    pub fn paced_until(&self) -> Millis {
        self.next_shot_at.unwrap_or_default()
    }

    pub fn deadlines(&self, connections: &Connections) -> impl Iterator<Item = Millis> {
        let release_at = self.held.and_then(|held| held.release_at(connections));
        let resend_at = self.shot.and_then(|shot| shot.resend_at);
        [release_at, self.next_shot_at, resend_at, self.resends_until()].into_iter().flatten()
    }

    /// The sector of our unanswered shot, if that should be written now.
    fn shot_due(&self, live: &LiveMatch) -> Option<Sector> {
        if live.is_over() || live.now() < self.paced_until() || self.shot_is_under_way(live.now()) {
            return None;
        }
        // A new shot follows our held answer, and a sunk player fires none. A lost shot is sent again in
        // both cases: the peer may be holding back its own answer for it.
        let is_new = self.shot.is_none();
        if is_new && (self.held.is_some() || live.state().is_sunk(Side::Player)) {
            return None;
        }
        live.state().pending(Side::Player)
    }

    /// Lets the held answer go, once the peer has shown where it reads or has had the time to.
    fn release_held_when_due(&mut self, connections: &mut Connections, live: &mut LiveMatch) {
        let Some(held) = self.held else { return };
        if !connections.peer().has_shown_where_it_reads() {
            let has_waited = held.release_at(connections).is_some_and(|at| at <= live.now());
            if !has_waited {
                return;
            }
            if !connections.is_open(held.conn) {
                connections.peer_mut().note_hung_up_on_own_shot();
            }
        }
        self.held = None;
        self.write_or_queue(held.answer, held.conn, connections, live);
    }

    /// Writes the answer on `conn`, where its shot came, or queues it if the peer reads elsewhere.
    fn write_or_queue(&mut self, answer: Message, conn: Conn, connections: &mut Connections, live: &mut LiveMatch) {
        if self.options.wiring != Wiring::Auto || connections.peer().reads_only_dialled() {
            if !self.unsent.contains(&answer) {
                self.unsent.push_back(answer);
            }
            return;
        }
        // If `conn` has closed, nothing is written, and the peer will send its shot again. Answering on another
        // connection would make a peer that is also bnv2 think that we never read the ones that we dial.
        self.write_answer(answer, conn, connections, live);
        if !conn.is_dialled() && !self.maybe_unread.contains(&answer) {
            self.maybe_unread.push(answer);
        }
    }

    fn write_answer(&mut self, answer: Message, conn: Conn, connections: &mut Connections, live: &mut LiveMatch) {
        connections.write(conn, self.options.framing.frame(answer), live);
        // The clock counts whole milliseconds, and this one may be nearly over, so one more is added.
        let pause = if self.options.pace == 0 { 0 } else { self.options.pace + 1 };
        self.next_shot_at = Some(live.now() + pause);
    }

    /// Once the connection of our unanswered shot has closed, sets the time to send it again.
    fn schedule_resend(&mut self, connections: &Connections, now: Millis) {
        let Some(shot) = &mut self.shot else { return };
        // Under `PerMessage` we have closed it ourselves.
        if connections.is_open(shot.conn) || self.options.wiring == Wiring::PerMessage {
            return;
        }
        let peer = connections.peer();
        let delay = if !peer.reads_one_message() {
            0
        } else if peer.closes_after_each_message() {
            TIME_TO_ANSWER
        } else {
            TIME_TO_TELL_A_CUT
        };
        shot.resend_at.get_or_insert(now + delay);
    }
}

impl HeldAnswer {
    /// When the peer has had the time to show where it reads.
    fn release_at(&self, connections: &Connections) -> Option<Millis> {
        if let Some(opened_at) = connections.open_since(self.conn) {
            return Some(opened_at + ONE_MESSAGE_LIFETIME);
        }
        // A peer that was only cut off sends its shot again once it can, so the wait counts only while it is in reach.
        let could_have_resent_at = connections.in_reach_since()?.max(self.since + TRAVEL_TIME);
        Some(could_have_resent_at + TIME_TO_TELL_A_CUT)
    }
}
