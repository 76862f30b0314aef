//! A classic peer as the opponent: whose turn it is, when nobody is named to start.
//!
//! `docs/classic-protocol.md` gives these rules in words.

mod links;

use std::collections::VecDeque;

use links::Links;

use super::opponent::Opponent;
use super::table::Table;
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
    fn take_shot(&mut self, target: Sector, conn: Conn, table: &mut Table) {
        if self.won_on == Some(conn) {
            return;
        }
        let previous = self.latest.replace((target, conn));
        let is_resend = previous.is_some_and(|(sector, from)| sector == target && from != conn);
        match self.waiting.back_mut() {
            Some(last) if is_resend => last.1 = conn,
            None if is_resend => self.reply(Message::Answer(target, table.state().fleet.answer(target)), conn, table),
            _ => self.waiting.push_back((target, conn)),
        }
    }

    fn take_answer(&mut self, target: Sector, answer: Answer, conn: Conn, table: &mut Table) {
        let chart = table.state().chart(Side::Player);
        let Some(carrier) = self.carrier.take_if(|_| table.state().pending(Side::Player) == Some(target)) else {
            // The same answer again is what a resent shot earns.
            if chart.answer(target) != Some(answer) {
                table.warn_once(Notice::StrayAnswer);
            }
            return;
        };
        if !chart.admits(target, answer) {
            return end(Ending::ImpossibleAnswers, table);
        }
        table.emit(Event::Answered(Side::Player, answer));
        if carrier.is_dialled() && !conn.is_dialled() {
            self.reads_only_dialled = true;
            self.unsent.append(&mut self.maybe_unread);
        }
        self.won_on = table.state().is_sunk(Side::Opponent).then_some(conn);
    }

    fn reply(&mut self, answer: Message, conn: Conn, table: &mut Table) {
        if self.reads_only_dialled {
            if !self.unsent.contains(&answer) {
                self.unsent.push(answer);
            }
            return;
        }
        // If it has closed, the peer will send its shot again. An answer on any other connection
        // would pass this side off as one that reads only what the peer dials.
        if self.links.is_open(conn) {
            table.push(Output::Send(conn, answer.to_bytes()));
        }
        if !conn.is_dialled() && !self.maybe_unread.contains(&answer) {
            self.maybe_unread.push(answer);
        }
    }

    /// Writes the answers that lacked a connection, and then our shot if it does.
    fn send_what_is_owed(&mut self, table: &mut Table) {
        let Some(route) = self.links.route() else { return };
        self.unsent.drain(..).for_each(|answer| table.push(Output::Send(route, answer.to_bytes())));
        if let Some(target) = table.state().pending(Side::Player)
            && !self.shot_is_under_way()
            && !table.state().is_sunk(Side::Player)
        {
            self.carrier = Some(route);
            table.push(Output::Send(route, Message::Shot(target).to_bytes()));
        }
    }

    fn shot_is_under_way(&self) -> bool {
        self.carrier.is_some_and(|conn| self.links.is_open(conn))
    }

    fn play(&mut self, table: &mut Table) {
        if table.is_over() {
            return;
        }
        // Our shot goes first, since answering a waiting one may sink us.
        self.send_what_is_owed(table);
        while let Some((target, conn)) = self.waiting.pop_front_if(|_| may_answer(table.state())) {
            table.emit(Event::Fired(Side::Opponent, target));
            let answer = table.answer(target);
            self.reply(Message::Answer(target, answer), conn, table);
        }
        self.send_what_is_owed(table);
        if self.waiting.len() > MOST_WAITING {
            end(Ending::Flooded, table);
        } else if let Some(ending) = table.state().sinking() {
            let (expects_more, patience) = match ending {
                Ending::Sunk(Side::Opponent) => (lead(table.state()) > 0 && !self.links.all_closed(), CROSSING),
                _ => (self.shot_is_under_way(), LAST_ANSWER),
            };
            let out_of_time = *self.ends_by.get_or_insert(table.now + patience) <= table.now;
            if out_of_time || !expects_more && self.unsent.is_empty() {
                end(ending, table);
            }
        }
    }
}

impl Opponent for Classic {
    fn advance(&mut self, table: &mut Table) {
        if table.is_over() {
            // Nothing is left to wait for.
            *self = Self::default();
            return;
        }
        self.links.redial(table);
        self.play(table);
        if table.state().sinking().is_none() && !table.is_over() {
            self.links.watch(table);
        }
    }

    fn deadlines(&self) -> Vec<Millis> {
        self.links.deadlines().chain(self.ends_by).collect()
    }

    fn status(&self, table: &Table) -> Status {
        let (state, link) = (table.state(), if table.is_over() { Link::Closed } else { self.links.health() });
        let phase = match state.shots.last() {
            _ if state.sinking().is_some() => Phase::Settling,
            _ if state.pending(Side::Player).is_some() && link == Link::Connecting => Phase::AwaitingOpponent,
            _ if state.pending(Side::Player).is_some() => Phase::AwaitingAnswer,
            Some(shot) if shot.by == Side::Player => Phase::TheirTurn,
            _ => Phase::YourTurn,
        };
        Status { phase, link, ..Status::default() }
    }

    fn hear(&mut self, traffic: Traffic, table: &mut Table) {
        for (conn, message) in self.links.hear(traffic, table) {
            match message {
                _ if table.is_over() => return,
                Message::Shot(target) => self.take_shot(target, conn, table),
                Message::Answer(target, answer) => self.take_answer(target, answer, conn, table),
            }
            self.play(table);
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

fn end(ending: Ending, table: &mut Table) {
    table.emit(Event::Ended(ending));
    table.push(Output::HangUp);
}
