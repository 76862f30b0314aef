//! A classic peer as the opponent: shots may cross, since nobody is named to start.
//!
//! `docs/classic-protocol.md` gives these rules in words.

mod contradiction;
mod debt;
mod habits;
mod last_answer;
mod links;
mod observer;
mod options;
mod order;
mod outbox;

use std::collections::VecDeque;

pub use options::PeerOptions;

use bnv2_rules::Millis;
use bnv2_rules::battle::{Answer, Ending, Event, Match, Sector, Side, Turn};
use debt::Debt;
use last_answer::LastAnswer;
use links::Links;
use observer::Observer;
use order::Order;
use outbox::Outbox;

use super::live::LiveMatch;
use super::opponent::Opponent;
use super::{Fault, Link, Observation, Output, Phase, Status};
use crate::protocol::classic::{Heard, Message};
use crate::protocol::{Conn, Traffic};

const MOST_WAITING: usize = 100;
/// What a peer does for more turns than this is no accident.
const HABIT: usize = 2;
/// How long a winner waits for a shot that crossed its last.
const CROSSING: Millis = 1000;
/// How long a sunk player waits for the answer to its last shot.
const OWN_ANSWER_WAIT: Millis = 10_000;

#[derive(Default)]
pub struct Classic {
    options: PeerOptions,
    links: Links,
    outbox: Outbox,
    order: Order,
    observer: Observer,
    debt: Option<Debt>,
    /// Incoming shots whose turn has not come, and where each came from.
    waiting: VecDeque<(Sector, Conn)>,
    latest: Option<(Sector, Conn)>,
    /// Our latest shot to be answered, and where the answer came.
    answered: Option<(Sector, Conn)>,
    /// The connection that the winning answer came on.
    won_on: Option<Conn>,
    /// When the match ends at the latest, once a fleet is sunk.
    ends_by: Option<Millis>,
    /// Whether the connection of our last answer had been cut by the time that we won.
    won_after_a_cut: bool,
    /// Once the match has ended, the answer that the peer may still ask for.
    last_answer: Option<LastAnswer>,
}

impl Classic {
    pub fn new(options: PeerOptions) -> Self {
        let (links, outbox, observer) =
            (Links::new(options.wiring), Outbox::new(options), Observer::new(options.is_check));
        Self { options, links, outbox, observer, ..Self::default() }
    }

    fn take(&mut self, heard: Heard, conn: Conn, live: &mut LiveMatch) {
        let observation = match heard {
            Heard::Message(message, text) => {
                self.order.follow(self.outbox.carrier());
                match message {
                    Message::Shot(target) => self.take_shot(target, conn, live),
                    Message::Answer(target, answer) => self.take_answer(target, answer, conn, live),
                }
                (text != message.to_string().as_bytes()).then_some(Observation::Spelling(message, text))
            }
            Heard::OffBoard(text) => Some(Observation::OffBoard(text)),
            Heard::LateDigit(message, text) => Some(Observation::LateDigit(message, text)),
            Heard::Rubbish(text) => Some(Observation::Malformed(text)),
        };
        if let Some(observation) = observation {
            self.observer.tell(observation, live);
        }
    }

    fn take_shot(&mut self, target: Sector, conn: Conn, live: &mut LiveMatch) {
        let is_new_turn = self.dials_for_its_turn(live.state());
        let is_resend = self.latest.is_some_and(|(sector, from)| sector == target && from != conn) && !is_new_turn;
        if self.won_on == Some(conn) && !is_resend {
            return;
        }
        self.latest = Some((target, conn));
        match self.waiting.back_mut() {
            Some(last) if is_resend => last.1 = conn,
            None if is_resend => {
                let answer = Message::Answer(target, live.state().fleet.answer(target));
                self.outbox.reply_again(answer, conn, &mut self.links, live);
            }
            _ => {
                let shot = Message::Shot(target);
                let skips_answer = self.order.shot(shot, conn, self.options.is_check);
                let is_ahead = !self.waiting.is_empty() || self.order.shots > self.shots_written(live.state()) + 1;
                if skips_answer || is_ahead {
                    self.observer.tell(Observation::EarlyShot(shot), live);
                }
                self.links.habits.has_gone_on |= self.links.habits.has_closed_after_one;
                self.waiting.push_back((target, conn));
            }
        }
    }

    /// Whether a new connection is how the peer takes its turn, even at the same sector, rather than the sign of a cut.
    fn dials_for_its_turn(&self, state: &Match) -> bool {
        let habits = &self.links.habits;
        // It lets us get ahead only once it has its own answer. Otherwise, two early cuts would look the same.
        let is_certain = lead(state) > 0 || habits.reads_only_dialled || state.shots.len() > 2 * HABIT;
        habits.is_per_message() && state.turn() == Turn::Act(Side::Opponent) && is_certain
    }

    fn take_answer(&mut self, target: Sector, answer: Answer, conn: Conn, live: &mut LiveMatch) {
        let (message, chart) = (Message::Answer(target, answer), live.state().chart(Side::Player));
        let awaited = live.state().pending(Side::Player).filter(|_| self.outbox.carrier().is_some());
        if awaited != Some(target) {
            // The same answer again is what a resent shot earns, or one that the peer thought unread.
            let is_elsewhere = self.outbox.carrier() != Some(conn) && self.answered != Some((target, conn));
            let may_repeat = self.outbox.has_resent() || is_elsewhere;
            if !(may_repeat && chart.answer(target) == Some(answer)) {
                let wrong = |fired| Observation::WrongSector(message, fired);
                self.observer.tell(awaited.map_or(Observation::Unasked(message), wrong), live);
            }
            return;
        }
        let contradicted =
            (!chart.admits(target, answer)).then(|| contradiction::contradicted(live.state(), target, answer));
        live.emit(Event::Answered(Side::Player, answer));
        self.answered = Some((target, conn));
        self.outbox.shot_answered(conn, &mut self.links);
        self.links.habits.has_gone_on |= self.links.habits.has_closed_after_one;
        self.won_on = live.state().is_sunk(Side::Opponent).then_some(conn);
        self.won_after_a_cut = self.won_on.is_some() && self.last_answer_was_cut();
        if let Some(shot) = self.order.answer(conn) {
            self.observer.tell(Observation::EarlyShot(shot), live);
        }
        if let Some(earlier) = contradicted {
            self.observer.tell(Observation::Impossible(message, earlier), live);
            self.end(Ending::ImpossibleAnswers, live);
        }
    }

    /// Whether the connection that the peer's latest shot came on has closed, from a peer that keeps them open.
    fn last_answer_was_cut(&self) -> bool {
        let has_closed = self.latest.is_some_and(|(_, conn)| self.links.open_since(conn).is_none());
        has_closed && !self.links.habits.is_per_message()
    }

    fn shots_written(&self, state: &Match) -> usize {
        state.answers(Side::Player).count() + usize::from(self.outbox.carrier().is_some())
    }

    /// Answers and writes what is due, and ends the match if it is over. Says whether a message lacks a connection.
    fn play(&mut self, live: &mut LiveMatch) -> bool {
        // Our shot goes first, since answering a waiting one may sink us.
        self.outbox.flush(&mut self.links, live);
        while let Some((target, conn)) = self.waiting.pop_front_if(|_| may_answer(live.state())) {
            if live.state().chart(Side::Opponent).fired().contains(target) {
                self.observer.tell(Observation::RepeatedShot(Message::Shot(target)), live);
            }
            live.emit(Event::Fired(Side::Opponent, target));
            let answer = live.answer(target);
            self.outbox.reply(Message::Answer(target, answer), conn, &mut self.links, live);
        }
        let has_mail = self.outbox.flush(&mut self.links, live);
        if self.waiting.len() > MOST_WAITING {
            self.end(Ending::Flooded, live);
        } else if let Some(ending) = live.state().sinking() {
            self.settle(ending, live);
        }
        has_mail
    }

    /// Ends a match in which a fleet is sunk, once the last exchange is over.
    fn settle(&mut self, ending: Ending, live: &mut LiveMatch) {
        let may_call = !self.links.all_closed() || self.links.habits.is_per_message();
        let (expects_more, patience) = match ending {
            Ending::Sunk(Side::Opponent) => (lead(live.state()) > 0 && may_call, CROSSING),
            _ => (self.awaits_own_answer(live), OWN_ANSWER_WAIT),
        };
        let patience = self.options.timeout.map_or(patience, |timeout| timeout.min(patience));
        let out_of_time = *self.ends_by.get_or_insert(live.now + patience) <= live.now;
        if out_of_time || !expects_more && !self.outbox.owes_answers() {
            self.end(ending, live);
        }
    }

    /// Whether a sunk player's last shot may yet be answered. It could draw the match.
    fn awaits_own_answer(&self, live: &LiveMatch) -> bool {
        let may_be_resent = self.outbox.resends_until().is_some_and(|until| live.now < until);
        may_be_resent || self.outbox.shot_is_under_way(live.now)
    }

    /// Notices a peer that is gone, late or out of time.
    fn watch(&mut self, live: &mut LiveMatch) {
        if self.links.watch(live) && !live.is_played_in_window {
            return self.fail(Fault::Gone, live);
        }
        let (state, now, earlier) = (live.state(), live.now, self.debt.take());
        let Some(awaited) = debt::awaited(state, &self.options, &self.links) else { return };
        let debt = self.debt.insert(Debt::update(earlier, awaited, state, &self.outbox, now));
        let stall = debt.describe(now, state, &self.options, &self.links, &self.outbox);
        if debt.ends_at(&self.options).is_some_and(|at| at <= now) {
            self.fail(Fault::TimedOut(Box::new(stall)), live);
        } else if debt.late_at().is_some_and(|at| at <= now) && !stall.has_left {
            debt.stall.get_or_insert(stall);
        }
    }

    fn end(&mut self, ending: Ending, live: &mut LiveMatch) {
        self.sum_up(live);
        self.debt = None;
        live.emit(Event::Ended(ending));
        if live.state().is_sunk(Side::Player) || self.won_after_a_cut {
            self.last_answer = LastAnswer::after(live.state(), live.now);
        }
        if self.last_answer.is_none() {
            live.push(Output::HangUp);
        }
    }

    /// After the end, stays in reach for as long as the peer may lack our last answer.
    fn stay_in_reach(&mut self, live: &mut LiveMatch) {
        if self.last_answer.take_if(|last| last.kept_until() <= live.now).is_some() {
            live.push(Output::HangUp);
        }
        if self.last_answer.is_none() {
            // Nothing is left to wait for.
            *self = Self::default();
            return;
        }
        let lacks_connection = self.outbox.flush(&mut self.links, live);
        self.links.redial(lacks_connection, live);
    }

    /// After the end, only the last shot that we answered is answered, and nothing else is remarked on.
    fn take_after_the_end(&mut self, heard: Heard, conn: Conn, live: &mut LiveMatch) {
        if let (Some(last), Heard::Message(Message::Shot(target), _)) = (&mut self.last_answer, heard)
            && let Some(answer) = last.repeat_for(target, live.now)
        {
            self.outbox.reply_again(answer, conn, &mut self.links, live);
        }
    }

    fn fail(&mut self, fault: Fault, live: &mut LiveMatch) {
        for rest in self.links.finish() {
            if let Heard::Rubbish(text) = rest {
                self.observer.tell(Observation::Malformed(text), live);
            }
        }
        self.sum_up(live);
        self.debt = None;
        live.fail(fault);
    }

    /// Tells what only the whole match shows.
    fn sum_up(&mut self, live: &mut LiveMatch) {
        let habits = &self.links.habits;
        let observations = [
            self.order.unexcused().map(Observation::EarlyShot),
            habits.framing.map(Observation::Framing),
            habits.usage().map(Observation::Wiring),
        ];
        for observation in observations.into_iter().flatten() {
            self.observer.tell(observation, live);
        }
    }
}

impl Opponent for Classic {
    fn advance(&mut self, live: &mut LiveMatch) {
        let has_mail = !live.is_over() && self.play(live);
        if live.is_over() {
            return self.stay_in_reach(live);
        }
        self.links.redial(has_mail, live);
        // A dial that has become slow may have freed an accepted connection.
        self.outbox.flush(&mut self.links, live);
        for text in self.links.unfinished(live.now) {
            self.observer.tell(Observation::Unfinished(text), live);
        }
        if live.state().sinking().is_none() { self.watch(live) } else { self.debt = None }
    }

    fn deadlines(&self) -> Vec<Millis> {
        let mut deadlines = self.links.deadlines();
        deadlines.extend(self.outbox.deadlines(&self.links).chain(self.ends_by));
        deadlines.extend(self.last_answer.as_ref().map(LastAnswer::kept_until));
        if let Some(debt) = &self.debt {
            deadlines.extend(debt.late_at().into_iter().chain(debt.ends_at(&self.options)));
        }
        deadlines
    }

    fn status(&self, live: &LiveMatch) -> Status {
        let link = if live.is_over() { Link::Closed } else { self.links.health() };
        Status { link, stall: self.debt.as_ref().and_then(|debt| debt.stall), ..Status::default() }
    }

    fn holds_up(&self, live: &LiveMatch) -> Option<Phase> {
        let is_connecting = self.links.health() == Link::Connecting;
        match live.state().turn() {
            Turn::Either if self.options.fires_second && !is_connecting => Some(Phase::TheirTurn),
            Turn::Either if self.options.fires_second => Some(Phase::AwaitingOpponent),
            Turn::Answer(Side::Player, _) if is_connecting => Some(Phase::AwaitingOpponent),
            _ => None,
        }
    }

    fn hear(&mut self, traffic: Traffic, live: &mut LiveMatch) {
        if let Traffic::Closed(conn) = traffic {
            self.outbox.ending(conn, live);
        }
        let Some((conn, heard)) = self.links.hear(traffic, live) else { return };
        for heard in heard {
            let is_message = matches!(heard, Heard::Message(..));
            if live.is_over() {
                self.take_after_the_end(heard, conn, live);
            } else {
                self.take(heard, conn, live);
            }
            if is_message && !live.is_over() {
                self.play(live);
            }
        }
    }

    fn is_satisfied(&self, _: &LiveMatch) -> bool {
        self.last_answer.is_none()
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
