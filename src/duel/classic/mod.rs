//! A classic peer as the opponent: shots may cross, since nobody is named to start.
//!
//! `docs/classic-protocol.md` gives these rules in words.

mod links;

use std::collections::VecDeque;

use links::Links;

use super::live::LiveMatch;
use super::opponent::Opponent;
use super::{Link, Notice, Output, Phase, Status};
use crate::Millis;
use crate::battle::{Answer, Ending, Event, Match, Sector, Side};
use crate::protocol::classic::Message;
use crate::protocol::{Conn, Traffic};

const MOST_WAITING: usize = 100;
/// How long a winner waits for a shot that crossed its last.
const CROSSING: Millis = 1000;
/// How long a sunk player waits for the answer to its last shot.
const LAST_ANSWER: Millis = 10_000;

#[derive(Default)]
pub struct Classic {
    links: Links,
    /// Incoming shots whose turn has not come, and where each came from.
    waiting: VecDeque<(Sector, Conn)>,
    latest: Option<(Sector, Conn)>,
    /// The connection that last carried our unanswered shot.
    carrier: Option<Conn>,
    /// Whether the peer has shown that it reads only what we dial.
    reads_only_dialled: bool,
    /// The answers written on accepted connections, in case it turns out to.
    maybe_unread: Vec<Message>,
    /// Answers that have no connection to go on yet.
    unsent: Vec<Message>,
    /// The connection that the winning answer came on.
    won_on: Option<Conn>,
    /// When the match ends at the latest, once a fleet is sunk.
    ends_by: Option<Millis>,
}

impl Classic {
    fn take_shot(&mut self, target: Sector, conn: Conn, live: &mut LiveMatch) {
        if self.won_on == Some(conn) {
            return;
        }
        let previous = self.latest.replace((target, conn));
        let is_resend = previous.is_some_and(|(sector, from)| sector == target && from != conn);
        match self.waiting.back_mut() {
            Some(last) if is_resend => last.1 = conn,
            None if is_resend => self.reply(Message::Answer(target, live.state().fleet.answer(target)), conn, live),
            _ => self.waiting.push_back((target, conn)),
        }
    }

    fn take_answer(&mut self, target: Sector, answer: Answer, conn: Conn, live: &mut LiveMatch) {
        let chart = live.state().chart(Side::Player);
        let Some(carrier) = self.carrier.take_if(|_| live.state().pending(Side::Player) == Some(target)) else {
            // The same answer again is what a resent shot earns.
            if chart.answer(target) != Some(answer) {
                live.warn_once(Notice::StrayAnswer);
            }
            return;
        };
        if !chart.admits(target, answer) {
            return end(Ending::ImpossibleAnswers, live);
        }
        live.emit(Event::Answered(Side::Player, answer));
        if carrier.is_dialled() && !conn.is_dialled() {
            self.reads_only_dialled = true;
            self.unsent.append(&mut self.maybe_unread);
        }
        self.won_on = live.state().is_sunk(Side::Opponent).then_some(conn);
    }

    fn reply(&mut self, answer: Message, conn: Conn, live: &mut LiveMatch) {
        if self.reads_only_dialled {
            if !self.unsent.contains(&answer) {
                self.unsent.push(answer);
            }
            return;
        }
        // If it has closed, the peer will send its shot again. An answer on any other connection
        // would pass this side off as one that reads only what the peer dials.
        if self.links.is_open(conn) {
            live.push(Output::Send(conn, answer.to_bytes()));
        }
        if !conn.is_dialled() && !self.maybe_unread.contains(&answer) {
            self.maybe_unread.push(answer);
        }
    }

    /// Writes the answers that lacked a connection, and then our shot if it does.
    fn send_what_is_owed(&mut self, live: &mut LiveMatch) {
        let Some(route) = self.links.route() else { return };
        for answer in self.unsent.drain(..) {
            live.push(Output::Send(route, answer.to_bytes()));
        }
        if let Some(target) = live.state().pending(Side::Player)
            && !self.shot_is_under_way()
            && !live.state().is_sunk(Side::Player)
        {
            self.carrier = Some(route);
            live.push(Output::Send(route, Message::Shot(target).to_bytes()));
        }
    }

    fn shot_is_under_way(&self) -> bool {
        self.carrier.is_some_and(|conn| self.links.is_open(conn))
    }

    fn play(&mut self, live: &mut LiveMatch) {
        if live.is_over() {
            return;
        }
        // Our shot goes first, since answering a waiting one may sink us.
        self.send_what_is_owed(live);
        while let Some((target, conn)) = self.waiting.pop_front_if(|_| may_answer(live.state())) {
            live.emit(Event::Fired(Side::Opponent, target));
            let answer = live.answer(target);
            self.reply(Message::Answer(target, answer), conn, live);
        }
        self.send_what_is_owed(live);
        if self.waiting.len() > MOST_WAITING {
            end(Ending::Flooded, live);
        } else if let Some(ending) = live.state().sinking() {
            let (expects_more, patience) = match ending {
                Ending::Sunk(Side::Opponent) => (lead(live.state()) > 0 && !self.links.all_closed(), CROSSING),
                _ => (self.shot_is_under_way(), LAST_ANSWER),
            };
            let out_of_time = *self.ends_by.get_or_insert(live.now + patience) <= live.now;
            if out_of_time || !expects_more && self.unsent.is_empty() {
                end(ending, live);
            }
        }
    }
}

impl Opponent for Classic {
    fn advance(&mut self, live: &mut LiveMatch) {
        if live.is_over() {
            // Nothing is left to wait for.
            *self = Self::default();
            return;
        }
        self.links.redial(live);
        self.play(live);
        if live.state().sinking().is_none() && !live.is_over() {
            self.links.watch(live);
        }
    }

    fn deadlines(&self) -> Vec<Millis> {
        self.links.deadlines().chain(self.ends_by).collect()
    }

    fn status(&self, live: &LiveMatch) -> Status {
        Status { link: if live.is_over() { Link::Closed } else { self.links.health() }, ..Status::default() }
    }

    fn holds_up(&self, live: &LiveMatch) -> Option<Phase> {
        let is_unsent = live.state().pending(Side::Player).is_some() && self.links.health() == Link::Connecting;
        is_unsent.then_some(Phase::AwaitingOpponent)
    }

    fn hear(&mut self, traffic: Traffic, live: &mut LiveMatch) {
        for (conn, message) in self.links.hear(traffic, live) {
            match message {
                _ if live.is_over() => return,
                Message::Shot(target) => self.take_shot(target, conn, live),
                Message::Answer(target, answer) => self.take_answer(target, answer, conn, live),
            }
            self.play(live);
        }
    }
}

/// How many more shots we have fired than answered.
fn lead(state: &Match) -> isize {
    state.shots.iter().map(|shot| if shot.by == Side::Player { 1 } else { -1 }).sum()
}

fn may_answer(state: &Match) -> bool {
    let may_fall_behind = state.pending(Side::Player).is_none() && !state.is_sunk(Side::Opponent);
    state.ready && !state.is_sunk(Side::Player) && (lead(state) > 0 || lead(state) == 0 && may_fall_behind)
}

fn end(ending: Ending, live: &mut LiveMatch) {
    live.emit(Event::Ended(ending));
    live.push(Output::HangUp);
}
