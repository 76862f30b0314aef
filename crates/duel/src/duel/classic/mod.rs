//! A classic peer as the opponent. `docs/classic-protocol.md` gives these rules in words.
//!
//! The protocol names nobody to start, so the two first shots may cross, and so may every later pair.
//! It has no way to resume either: after a cut, a side just sends its unanswered shot again.
//!
//! Two shots *cross* when each is sent before the other arrives. A *cut* is a connection that broke, as opposed to one
//! that the peer meant to close.

mod behaviour;
mod connections;
mod contradiction;
mod last_answer;
mod options;
mod outbox;
mod reporter;
mod turn_checker;
mod wait;

pub use options::PeerOptions;

use std::collections::VecDeque;

use bnv2_rules::Millis;
use bnv2_rules::battle::{Answer, Ending, Event, Match, Sector, Side, Turn};

use self::connections::Connections;
use self::last_answer::LastAnswer;
use self::outbox::Outbox;
use self::reporter::Reporter;
use self::turn_checker::TurnChecker;
use self::wait::Wait;
use super::live::LiveMatch;
use super::opponent::Opponent;
use super::{Fault, Link, Observation, Output, Phase, Status};
use crate::protocol::classic::{Heard, Message};
use crate::protocol::{Conn, Traffic};

/// A peer with more shots than this waiting for their turn is flooding us, and the match ends.
const MOST_WAITING_SHOTS: usize = 100;
/// A peer that still opens a new connection for each message after this many shots does so on purpose.
const SHOTS_TO_RULE_OUT_CUTS: usize = 4;
/// How long a winner waits for a shot that crossed its last.
const CROSSING_SHOT_WAIT: Millis = 1000;
/// How long a sunk player waits for the answer to its last shot.
const OWN_ANSWER_WAIT: Millis = 10_000;

#[derive(Default)]
pub struct Classic {
    options: PeerOptions,
    connections: Connections,
    outbox: Outbox,
    turn_checker: TurnChecker,
    reporter: Reporter,
    /// The wait for the peer's next message, while one is due.
    wait: Option<Wait>,
    /// The peer's shots whose turn has not come.
    waiting_shots: VecDeque<Arrival>,
    latest_shot: Option<Arrival>,
    latest_answer: Option<Arrival>,
    win: Option<Win>,
    /// When the match ends at the latest, once a fleet is sunk.
    ends_by: Option<Millis>,
    /// Once the match has ended, the answer that the peer may still ask for.
    last_answer: Option<LastAnswer>,
}

/// A message of the peer's: the sector that it was about, and the connection that it came on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Arrival {
    target: Sector,
    conn: Conn,
}

/// How the answer that sank the peer's fleet arrived.
#[derive(Clone, Copy)]
struct Win {
    conn: Conn,
    /// Whether the connection of our own last answer had been cut by then, so that the peer may lack that answer.
    followed_a_cut: bool,
}

// Taking the peer's messages.
impl Classic {
    pub fn new(options: PeerOptions) -> Self {
        Self {
            options,
            connections: Connections::new(options.wiring),
            outbox: Outbox::new(options),
            reporter: Reporter::new(options.is_check),
            ..Self::default()
        }
    }

    fn take(&mut self, heard: Heard, conn: Conn, live: &mut LiveMatch) {
        match heard {
            Heard::Message(message, text) => {
                if let Some(shot_conn) = self.outbox.shot_conn() {
                    self.turn_checker.note_our_shot(shot_conn);
                }
                match message {
                    Message::Shot(target) => self.take_shot(Arrival { target, conn }, live),
                    Message::Answer(target, answer) => self.take_answer(Arrival { target, conn }, answer, live),
                }
                if text != message.to_string().as_bytes() {
                    self.reporter.report(Observation::Spelling(message, text), live);
                }
            }
            Heard::OffBoard(text) => self.reporter.report(Observation::OffBoard(text), live),
            Heard::LateDigit(message, text) => self.reporter.report(Observation::LateDigit(message, text), live),
            Heard::Rubbish(text) => self.reporter.report(Observation::Malformed(text), live),
        }
    }

    fn take_shot(&mut self, shot: Arrival, live: &mut LiveMatch) {
        if self.is_resend(shot, live.state()) {
            self.take_resent_shot(shot, live);
            return;
        }
        // A shot that follows the winning answer on its connection did not cross ours. It was fired after the end.
        if self.win.is_some_and(|win| win.conn == shot.conn) {
            return;
        }
        let message = Message::Shot(shot.target);
        let skips_answer = self.turn_checker.take_shot(message, shot.conn, self.options.is_check);
        let is_two_ahead = self.turn_checker.shots() > self.shots_written(live.state()) + 1;
        if skips_answer || is_two_ahead || !self.waiting_shots.is_empty() {
            self.reporter.report(Observation::EarlyShot(message), live);
        }
        self.connections.peer_mut().note_move();
        self.latest_shot = Some(shot);
        self.waiting_shots.push_back(shot);
    }

    /// Whether this is the peer's latest shot again, sent on another connection after a cut.
    fn is_resend(&self, shot: Arrival, state: &Match) -> bool {
        let Some(latest) = self.latest_shot else { return false };
        latest.target == shot.target && latest.conn != shot.conn && !self.dials_to_take_its_turn(state)
    }

    /// Whether a shot on a new connection is just this peer's next turn, even if it is at the same sector again.
    fn dials_to_take_its_turn(&self, state: &Match) -> bool {
        let peer = self.connections.peer();
        // Two cuts early in a match look just like a peer that closes after each message, so more is needed.
        // A peer that has answered more shots than it has fired must have had the answer to its own.
        let cuts_are_ruled_out =
            our_lead(state) > 0 || peer.reads_only_dialled() || state.shots.len() > SHOTS_TO_RULE_OUT_CUTS;
        peer.closes_after_each_message() && state.turn() == Turn::Act(Side::Opponent) && cuts_are_ruled_out
    }

    fn take_resent_shot(&mut self, shot: Arrival, live: &mut LiveMatch) {
        self.latest_shot = Some(shot);
        if let Some(unanswered) = self.waiting_shots.back_mut() {
            unanswered.conn = shot.conn;
        } else {
            let answer = Message::Answer(shot.target, live.state().fleet.answer(shot.target));
            self.outbox.reply_again(answer, shot.conn, &mut self.connections, live);
        }
    }

    fn take_answer(&mut self, arrival: Arrival, answer: Answer, live: &mut LiveMatch) {
        let Arrival { target, conn } = arrival;
        let message = Message::Answer(target, answer);
        let awaited = self.written_shot(live.state());
        if awaited != Some(target) {
            if !self.is_harmless_repeat(arrival, answer, live.state()) {
                let observation = match awaited {
                    Some(fired_at) => Observation::WrongSector(message, fired_at),
                    None => Observation::Unasked(message),
                };
                self.reporter.report(observation, live);
            }
            return;
        }

        let contradicted = contradiction::find(live.state(), target, answer);
        live.emit(Event::Answered(Side::Player, answer));
        self.latest_answer = Some(arrival);
        self.outbox.shot_answered(conn, &mut self.connections);
        self.connections.peer_mut().note_move();
        if live.state().is_sunk(Side::Opponent) {
            self.win = Some(Win { conn, followed_a_cut: self.last_answer_was_cut() });
        }
        if let Some(shot) = self.turn_checker.take_answer(conn) {
            self.reporter.report(Observation::EarlyShot(shot), live);
        }
        if let Some(earlier_answers) = contradicted {
            self.reporter.report(Observation::Impossible(message, earlier_answers), live);
            self.end(Ending::ImpossibleAnswers, live);
        }
    }

    /// A peer rightly repeats an answer if we sent the shot again, or if it thinks that we read another connection.
    fn is_harmless_repeat(&self, arrival: Arrival, answer: Answer, state: &Match) -> bool {
        let is_repeat = state.chart(Side::Player).answer(arrival.target) == Some(answer);
        let came_elsewhere = self.outbox.shot_conn() != Some(arrival.conn) && self.latest_answer != Some(arrival);
        is_repeat && (self.outbox.has_resent_a_shot() || came_elsewhere)
    }

    /// Whether the connection that the peer's latest shot came on has closed, from a peer that keeps them open.
    fn last_answer_was_cut(&self) -> bool {
        let has_closed = self.latest_shot.is_some_and(|shot| !self.connections.is_open(shot.conn));
        has_closed && !self.connections.peer().closes_after_each_message()
    }

    /// The sector of our unanswered shot, if that has been written.
    fn written_shot(&self, state: &Match) -> Option<Sector> {
        if self.outbox.shot_conn().is_some() { state.pending(Side::Player) } else { None }
    }

    fn shots_written(&self, state: &Match) -> usize {
        let answered = state.answers(Side::Player).count();
        answered + usize::from(self.outbox.shot_conn().is_some())
    }
}

// Playing, and ending the match.
impl Classic {
    /// Answers and writes what is due, and ends the match if it is over. Says whether a message needs a connection.
    fn play(&mut self, live: &mut LiveMatch) -> bool {
        // Our shot goes first, since answering a waiting one may sink us.
        self.outbox.flush(&mut self.connections, live);
        while may_answer(live.state())
            && let Some(shot) = self.waiting_shots.pop_front()
        {
            self.answer(shot, live);
        }
        let needs_connection = self.outbox.flush(&mut self.connections, live);
        if self.waiting_shots.len() > MOST_WAITING_SHOTS {
            self.end(Ending::Flooded, live);
        } else if let Some(ending) = live.state().sinking() {
            self.end_after_last_exchange(ending, live);
        }
        needs_connection
    }

    fn answer(&mut self, Arrival { target, conn }: Arrival, live: &mut LiveMatch) {
        if live.state().chart(Side::Opponent).fired().contains(target) {
            self.reporter.report(Observation::RepeatedShot(Message::Shot(target)), live);
        }
        live.emit(Event::Fired(Side::Opponent, target));
        let answer = live.answer(target);
        self.outbox.reply(Message::Answer(target, answer), conn, &mut self.connections, live);
    }

    /// A fleet is sunk. The match ends once a shot that crossed the sinking one has its answer, or time is up.
    fn end_after_last_exchange(&mut self, ending: Ending, live: &mut LiveMatch) {
        let has_won = ending == Ending::Sunk(Side::Opponent);
        let usual_wait = if has_won { CROSSING_SHOT_WAIT } else { OWN_ANSWER_WAIT };
        let longest_wait = self.options.timeout.map_or(usual_wait, |timeout| timeout.min(usual_wait));
        let ends_by = *self.ends_by.get_or_insert(live.now() + longest_wait);

        let expects_more = if has_won { self.may_get_crossing_shot(live) } else { self.may_get_own_answer(live) };
        let exchange_is_over = !expects_more && !self.outbox.owes_answers();
        if exchange_is_over || ends_by <= live.now() {
            self.end(ending, live);
        }
    }

    /// Whether the peer may have fired before it learned that it is sunk.
    fn may_get_crossing_shot(&self, live: &LiveMatch) -> bool {
        let is_in_reach = !self.connections.all_closed() || self.connections.peer().closes_after_each_message();
        our_lead(live.state()) > 0 && is_in_reach
    }

    /// Whether a sunk player's last shot may yet be answered. If it sinks the peer too, the match is a draw.
    fn may_get_own_answer(&self, live: &LiveMatch) -> bool {
        let may_be_resent = self.outbox.resends_until().is_some_and(|until| live.now() < until);
        may_be_resent || self.outbox.shot_is_under_way(live.now())
    }

    /// Notices a peer that is gone, late or out of time.
    fn watch_peer(&mut self, live: &mut LiveMatch) {
        let now = live.now();
        self.connections.track_outage(live);
        if self.connections.peer_is_gone_for_good(now) && !live.is_played_in_window() {
            self.fail(Fault::Gone, live);
            return;
        }
        let state = live.state();
        let earlier = self.wait.take();
        let Some(awaited) = wait::awaited(state, &self.options, &self.connections) else { return };
        let wait = self.wait.insert(Wait::update(earlier, awaited, state, &self.outbox, now));
        let stall = wait.describe(now, state, &self.options, &self.connections, &self.outbox);
        if wait.times_out_at(&self.options).is_some_and(|at| at <= now) {
            self.fail(Fault::TimedOut(Box::new(stall)), live);
        } else if wait.late_at().is_some_and(|at| at <= now) && !stall.has_left {
            wait.mark_late(stall);
        }
    }

    fn end(&mut self, ending: Ending, live: &mut LiveMatch) {
        self.report_whole_match(live);
        self.wait = None;
        live.emit(Event::Ended(ending));
        let peer_may_lack_answer = live.state().is_sunk(Side::Player) || self.win.is_some_and(|win| win.followed_a_cut);
        if peer_may_lack_answer {
            self.last_answer = LastAnswer::after(live.state(), live.now());
        }
        if self.last_answer.is_none() {
            live.push(Output::HangUp);
        }
    }

    /// After the end, stays in reach for as long as the peer may lack our last answer.
    fn stay_in_reach(&mut self, live: &mut LiveMatch) {
        if self.last_answer.as_ref().is_some_and(|last| last.kept_until() <= live.now()) {
            self.last_answer = None;
            live.push(Output::HangUp);
        }
        if self.last_answer.is_none() {
            // Forgetting everything leaves no deadline behind.
            *self = Self::default();
            return;
        }
        let needs_connection = self.outbox.flush(&mut self.connections, live);
        self.connections.dial_when_due(needs_connection, live);
    }

    /// After the end, only the last shot that we answered is answered again, and nothing else is reported.
    fn take_after_the_end(&mut self, heard: Heard, conn: Conn, live: &mut LiveMatch) {
        let Heard::Message(Message::Shot(target), _) = heard else { return };
        let Some(last_answer) = &mut self.last_answer else { return };
        if let Some(answer) = last_answer.repeat_for(target, live.now()) {
            self.outbox.reply_again(answer, conn, &mut self.connections, live);
        }
    }

    fn fail(&mut self, fault: Fault, live: &mut LiveMatch) {
        for rest in self.connections.finish_reading() {
            if let Heard::Rubbish(text) = rest {
                self.reporter.report(Observation::Malformed(text), live);
            }
        }
        self.report_whole_match(live);
        self.wait = None;
        live.fail(fault);
    }

    /// Reports the observations that can be made only once the match is over.
    fn report_whole_match(&mut self, live: &mut LiveMatch) {
        let peer = self.connections.peer();
        let observations = [
            self.turn_checker.suspect().map(Observation::EarlyShot),
            peer.framing().map(Observation::Framing),
            peer.summary().map(Observation::Wiring),
        ];
        for observation in observations.into_iter().flatten() {
            self.reporter.report(observation, live);
        }
    }
}

impl Opponent for Classic {
    fn advance(&mut self, live: &mut LiveMatch) {
        let needs_connection = if live.is_over() { false } else { self.play(live) };
        if live.is_over() {
            self.stay_in_reach(live);
            return;
        }
        self.connections.dial_when_due(needs_connection, live);
        // If a dial has just been found to be slow, an accepted connection may be written on now.
        self.outbox.flush(&mut self.connections, live);
        for text in self.connections.take_stalled_text(live.now()) {
            self.reporter.report(Observation::Unfinished(text), live);
        }
        if live.state().sinking().is_some() {
            self.wait = None;
        } else {
            self.watch_peer(live);
        }
    }

    fn deadlines(&self) -> Vec<Millis> {
        let mut deadlines = self.connections.deadlines();
        deadlines.extend(self.outbox.deadlines(&self.connections));
        deadlines.extend(self.ends_by);
        deadlines.extend(self.last_answer.as_ref().map(LastAnswer::kept_until));
        if let Some(wait) = &self.wait {
            deadlines.extend(wait.late_at());
            deadlines.extend(wait.times_out_at(&self.options));
        }
        deadlines
    }

    fn status(&self, live: &LiveMatch) -> Status {
        let link = if live.is_over() { Link::Closed } else { self.connections.health() };
        Status { link, stall: self.wait.as_ref().and_then(Wait::stall), ..Status::default() }
    }

    fn forced_phase(&self, live: &LiveMatch) -> Option<Phase> {
        let is_connecting = self.connections.health() == Link::Connecting;
        match live.state().turn() {
            Turn::Either if self.options.fires_second && !is_connecting => Some(Phase::TheirTurn),
            Turn::Either if self.options.fires_second => Some(Phase::AwaitingOpponent),
            Turn::Answer(Side::Player, _) if is_connecting => Some(Phase::AwaitingOpponent),
            _ => None,
        }
    }

    fn hear(&mut self, traffic: Traffic, live: &mut LiveMatch) {
        if let Traffic::Closed(conn) = traffic {
            self.outbox.write_before_close(conn, live);
        }
        let Some((conn, all_heard)) = self.connections.hear(traffic, live) else { return };
        for heard in all_heard {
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

    fn needs_nothing_more(&self, _live: &LiveMatch) -> bool {
        self.last_answer.is_none()
    }
}

/// How many more shots we have fired than we have answered.
fn our_lead(state: &Match) -> isize {
    state.shots.iter().map(|shot| if shot.by == Side::Player { 1 } else { -1 }).sum()
}

/// Whether the peer's next shot may be answered now. The peer may always catch up with our number of shots. It may get
/// one ahead only if no shot of ours awaits its answer, and we have not won.
fn may_answer(state: &Match) -> bool {
    if !state.ready || state.is_sunk(Side::Player) {
        return false;
    }
    let may_get_ahead = state.pending(Side::Player).is_none() && !state.is_sunk(Side::Opponent);
    let lead = our_lead(state);
    lead > 0 || (lead == 0 && may_get_ahead)
}
