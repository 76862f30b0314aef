//! When and where our answers and our shot are written.

use std::collections::VecDeque;

use bnv2_rules::Millis;
use bnv2_rules::battle::Side;

use super::last_answer::COMEBACK;
use super::links::{BRIEF, Links};
use super::options::PeerOptions;
use crate::duel::Output;
use crate::duel::live::LiveMatch;
use crate::protocol::Conn;
use crate::protocol::classic::{Message, Wiring};

/// How long it takes to tell a cut, after which a shot is sent again, from a peer that meant to close.
const DOUBT: Millis = 1000;
/// How long a shot that is sent again may take to arrive.
const TRAVEL: Millis = 400;
/// How long a peer that always closes has to answer, before the shot is taken for lost.
const LOST: Millis = 5000;

#[derive(Default)]
pub struct Outbox {
    options: PeerOptions,
    /// Answers that have no connection to go on yet.
    unsent: VecDeque<Message>,
    /// The answers written on accepted connections, in case the peer turns out not to read those.
    maybe_unread: Vec<Message>,
    /// The first answer, until it is known whether the peer stays on its connection to read it.
    held: Option<Held>,
    shot: Option<Sent>,
    /// When the pace lets our next shot go. It is `None` until an answer has been written.
    next_shot_at: Option<Millis>,
    has_resent: bool,
}

#[derive(Clone, Copy)]
struct Held {
    answer: Message,
    conn: Conn,
    since: Millis,
}

/// Our unanswered shot, as it was last written.
#[derive(Clone, Copy)]
struct Sent {
    conn: Conn,
    /// When to send it again, once that connection has closed.
    again_at: Option<Millis>,
}

impl Outbox {
    pub fn new(options: PeerOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Answers a shot that came on `conn`.
    pub fn reply(&mut self, answer: Message, conn: Conn, links: &mut Links, live: &mut LiveMatch) {
        if let Some(held) = self.held.take().filter(|held| held.answer != answer) {
            self.place(held.answer, held.conn, links, live);
        }
        let is_in_doubt = self.options.wiring == Wiring::Auto && self.next_shot_at.is_none() && !conn.is_dialled();
        if is_in_doubt {
            self.held = Some(Held { answer, conn, since: live.now });
            self.release(links, live);
        } else {
            self.place(answer, conn, links, live);
        }
    }

    /// Answers a shot that came again on `conn`, which shows that the peer waits for its answer there.
    pub fn reply_again(&mut self, answer: Message, conn: Conn, links: &mut Links, live: &mut LiveMatch) {
        self.held.take_if(|held| held.answer == answer);
        self.place(answer, conn, links, live);
    }

    /// The peer has ended `conn`. It may have closed only its own half, and still read a held answer there.
    pub fn ending(&self, conn: Conn, live: &mut LiveMatch) {
        if let Some(held) = self.held.filter(|held| held.conn == conn) {
            live.push(Output::Send(conn, self.options.framing.frame(held.answer)));
        }
    }

    /// Takes note that the answer to our shot has come on `conn`.
    pub fn shot_answered(&mut self, conn: Conn, links: &mut Links) {
        let carrier = self.shot.take().map(|sent| sent.conn);
        if carrier == Some(conn) {
            (links.habits.answers_in_place, links.habits.reads_only_dialled) = (true, false);
        } else if carrier.is_some_and(Conn::is_dialled) && !conn.is_dialled() {
            links.habits.reads_only_dialled = true;
            self.unsent.extend(self.maybe_unread.drain(..));
        }
    }

    /// Writes the answers that lacked a connection, and then our shot if it does. Says whether any still lacks one.
    pub fn flush(&mut self, links: &mut Links, live: &mut LiveMatch) -> bool {
        self.release(links, live);
        self.notice_lost_shot(links, live.now);
        while let Some(&answer) = self.unsent.front() {
            let Some(route) = links.route(live.now) else { return true };
            self.unsent.pop_front();
            self.write_answer(answer, route, links, live);
        }
        // A shot that was lost must not wait for a held answer, since the peer may be holding its own for it.
        let is_next = self.held.is_none() || self.shot.is_some();
        let may_go = is_next && self.paced_until() <= live.now && !self.shot_is_under_way(live.now);
        // A sunk player fires no new shot, but does send a lost one again.
        let is_too_late = live.is_over() || live.state().is_sunk(Side::Player) && self.shot.is_none();
        if !may_go || is_too_late {
            return false;
        }
        let Some(target) = live.state().pending(Side::Player) else { return false };
        let Some(route) = links.route(live.now) else { return true };
        self.has_resent |= self.shot.replace(Sent { conn: route, again_at: None }).is_some();
        links.write(route, self.options.framing.frame(Message::Shot(target)), live);
        false
    }

    /// The connection that last carried our unanswered shot.
    pub fn carrier(&self) -> Option<Conn> {
        self.shot.map(|sent| sent.conn)
    }

    /// Whether our shot has been written, and is not taken for lost.
    pub fn shot_is_under_way(&self, now: Millis) -> bool {
        self.shot.is_some_and(|sent| sent.again_at.is_none_or(|at| now < at))
    }

    /// If our shot was lost in a cut, until when a sunk player waits for a connection to send it on again.
    pub fn resends_until(&self) -> Option<Millis> {
        Some(self.shot?.again_at? + COMEBACK)
    }

    pub fn owes_answers(&self) -> bool {
        !self.unsent.is_empty() || self.held.is_some()
    }

    pub fn has_resent(&self) -> bool {
        self.has_resent
    }

    /// Whether an answer went where the peer has not shown that it reads.
    pub fn may_be_unread(&self) -> bool {
        !self.maybe_unread.is_empty()
    }

    pub fn paced_until(&self) -> Millis {
        self.next_shot_at.unwrap_or_default()
    }

    pub fn deadlines(&self, links: &Links) -> impl Iterator<Item = Millis> {
        let held = self.held.and_then(|held| held.until(links));
        [held, self.next_shot_at, self.shot.and_then(|sent| sent.again_at), self.resends_until()].into_iter().flatten()
    }

    /// Lets the held answer go, once the peer has shown where it reads.
    fn release(&mut self, links: &mut Links, live: &mut LiveMatch) {
        let is_known = links.habits.shows_where_it_reads();
        let is_due = |held: &mut Held| is_known || held.until(links).is_some_and(|until| until <= live.now);
        let Some(held) = self.held.take_if(is_due) else { return };
        if !is_known && links.open_since(held.conn).is_none() {
            // It hung up on its own shot, and has not sent it again.
            let habits = &mut links.habits;
            (habits.reads_only_dialled, habits.reads_one_message) = (true, true);
        }
        self.place(held.answer, held.conn, links, live);
    }

    fn place(&mut self, answer: Message, conn: Conn, links: &mut Links, live: &mut LiveMatch) {
        if self.options.wiring != Wiring::Auto || links.habits.reads_only_dialled {
            if !self.unsent.contains(&answer) {
                self.unsent.push_back(answer);
            }
            return;
        }
        // If it has closed, the peer will send its shot again. An answer on any other connection
        // would pass this side off as one that reads only what the peer dials.
        self.write_answer(answer, conn, links, live);
        if !conn.is_dialled() && !self.maybe_unread.contains(&answer) {
            self.maybe_unread.push(answer);
        }
    }

    fn write_answer(&mut self, answer: Message, conn: Conn, links: &mut Links, live: &mut LiveMatch) {
        links.write(conn, self.options.framing.frame(answer), live);
        // The clock counts whole milliseconds, and this one may be nearly over.
        let pace = self.options.pace;
        self.next_shot_at = Some(live.now + pace + Millis::from(pace > 0));
    }

    fn notice_lost_shot(&mut self, links: &Links, now: Millis) {
        let Some(sent) = self.shot.as_mut().filter(|sent| links.open_since(sent.conn).is_none()) else { return };
        let patience = match links.habits.reads_one_message {
            _ if self.options.wiring == Wiring::PerMessage => return,
            true if links.habits.is_per_message() => LOST,
            true => DOUBT,
            false => 0,
        };
        sent.again_at.get_or_insert(now + patience);
    }
}

impl Held {
    /// A peer that was only cut off sends its shot again once it can, so the wait counts only while it is in reach.
    fn until(&self, links: &Links) -> Option<Millis> {
        match links.open_since(self.conn) {
            Some(since) => Some(since + BRIEF),
            None => Some((self.since + TRAVEL).max(links.in_reach_since()?) + DOUBT),
        }
    }
}
