//! The console during a battle: typed lines become intents, and updates become printed lines.

mod boards;
mod command;
mod narrator;
mod stdin;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use boards::Boards;
use command::{Command, Context};
use crossbeam_channel::{Receiver, TryRecvError};
pub use stdin::Seat;

use super::Update;
use crate::battle::{Event, Match, Mode, Outcome, Ruleset, Turns, View};
use crate::duel::{Duel, Intent, Link, Phase, Rematch, Stall, Status};
use crate::net::Endpoint;
use crate::output::{self, Failure};
use crate::protocol::Route;
use crate::sentences::Describe;
use crate::text::tr;

/// Whether there is a person to ask.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Asks a person a question between matches. The end of the input is a no.
pub fn ask_yes(question: &str) -> Result<bool, Failure> {
    output::say(question)?;
    Ok(stdin::lines(Seat::Alone).recv().is_ok_and(|line| command::is_yes(&line)))
}

pub struct Console {
    seat: Seat,
    pub prints_trace: bool,
    /// Whether the computer plays for the player, so that nothing needs asking.
    automatic: bool,
    at_terminal: bool,
    /// Whether a classic peer has been said to be there.
    has_connected: bool,
    /// The route that an online link has been said to take.
    route: Option<Route>,
    /// The stall that has been told, while it lasts.
    stall: Option<Stall>,
    /// The match as far as it has been told.
    state: Match,
    view: View,
    /// Whether a typed weapon has the price of its combo.
    same_price: bool,
    recording: Option<PathBuf>,
    /// The line that was read, and is not due yet.
    line: Option<String>,
    input_ended: bool,
    /// What a line asked of the console itself.
    request: Option<Command>,
    /// Whether the last intent came from here, so that its refusal belongs here too.
    has_spoken: bool,
    /// What the last prompt was for: the phase, the rematch, and the number of shots fired or chosen.
    prompted: Option<(Phase, Rematch, usize)>,
    boards: Boards,
    /// Whether the boards have changed since they were drawn.
    stale: bool,
    /// The lines to print next, all in one write.
    text: String,
}

impl Console {
    pub fn new(seat: Seat, duel: &Duel, endpoint: Option<&Endpoint>) -> Self {
        output::print_in_background();
        let directions = endpoint.and_then(|endpoint| narrator::directions(endpoint, duel));
        Self {
            seat,
            prints_trace: false,
            automatic: duel.is_automatic(),
            at_terminal: io::stdin().is_terminal(),
            has_connected: false,
            route: None,
            stall: None,
            state: Match::default(),
            view: View::default(),
            same_price: duel.preferences().same_price,
            recording: None,
            line: None,
            input_ended: false,
            request: None,
            has_spoken: false,
            prompted: None,
            boards: Boards::new(),
            stale: false,
            text: directions.map(|lines| lines + "\n").unwrap_or_default(),
        }
    }

    /// Standard input, if another line would be taken now.
    pub fn wanted(&self) -> Option<&'static Receiver<String>> {
        let listens = self.at_terminal || !self.automatic;
        (listens && self.line.is_none() && !self.input_ended).then(|| stdin::lines(self.seat))
    }

    pub fn listen(&mut self) {
        match self.wanted().map(Receiver::try_recv) {
            Some(Ok(line)) => self.line = Some(line),
            Some(Err(TryRecvError::Disconnected)) => self.input_ended = true,
            _ => {}
        }
    }

    /// Whether it has something to show that no update will bring.
    pub fn has_news(&self) -> bool {
        self.request.is_some()
    }

    /// What the next line asks of the duel, once it is due.
    pub fn next_intent(&mut self, status: Status) -> Option<Intent> {
        let phase = status.phase;
        // Shuffling here leaves nothing to confirm, any more than a last position does.
        if std::mem::take(&mut self.has_spoken) && phase == Phase::Confirming {
            return Some(Intent::Ready);
        }
        let salvo = (self.state.setup.rules.turns == Turns::Salvo).then_some(self.view.chosen);
        let command = Command::read(self.line.as_ref()?, Context { phase, salvo, same_price: self.same_price });
        if !self.at_terminal && !command.is_due(status) {
            return None;
        }
        self.line = None;
        let Command::Do(intent) = command else {
            self.request = Some(command);
            return None;
        };
        self.has_spoken = true;
        Some(intent)
    }

    /// Prints what has happened and what to do now. Gives `true` when there is no more to do here.
    pub fn show(&mut self, updates: &[Update], status: Status, is_settled: bool) -> Result<bool, Failure> {
        let followed = updates.iter().try_for_each(|update| self.follow(update));
        let done = followed.and_then(|()| self.conclude(status, is_settled));
        self.flush().and(done)
    }

    /// Says where the recording is.
    pub fn part(mut self, updates: &[Update], resumable: bool) -> Result<(), Failure> {
        // Nothing in these can change how the match went.
        _ = updates.iter().try_for_each(|update| self.follow(update));
        let parting = self.recording.take().map(|path| narrator::parting(&path, resumable));
        self.say(parting);
        self.flush()
    }

    fn follow(&mut self, update: &Update) -> Result<(), Failure> {
        match update {
            Update::Event(event) => {
                self.state.apply(event);
                self.view.apply(event);
                self.stale |= matches!(event.what, Event::Began(_) | Event::Placed(_) | Event::Answered(..));
                match event.what {
                    Event::Began(_) => self.introduce(),
                    Event::Ended(_) => self.draw(),
                    _ => {}
                }
                self.say(narrator::tell(&event.what, &self.state));
            }
            Update::Status(status) if self.state.setup.mode == Mode::Classic => self.follow_peer(status)?,
            Update::Trace(line) if self.prints_trace => {
                self.flush()?;
                output::aside(line);
            }
            &Update::Status(Status { link: Link::Up { round_trip: Some(time) }, route: Some(route), .. }) => {
                let is_news = self.route.replace(route) != Some(route);
                self.say(is_news.then(|| tr!("console-route", route = route.describe(), time = time)));
            }
            Update::Refused(refusal) if self.has_spoken => self.refuse(&refusal.describe())?,
            Update::Notice(notice) => self.warn(&notice.describe())?,
            Update::Recording(path) => self.recording.clone_from(path),
            Update::Failed(error) if self.seat == Seat::Alone => return Err(Failure::Cannot(error.to_string())),
            Update::Failed(error) => self.warn(error)?,
            _ => {}
        }
        Ok(())
    }

    /// Says that a classic peer is there, or that its answer is late.
    fn follow_peer(&mut self, status: &Status) -> Result<(), Failure> {
        if matches!(status.link, Link::Up { .. }) && !std::mem::replace(&mut self.has_connected, true) {
            self.say(Some(tr!("console-connected")));
        }
        let told = std::mem::replace(&mut self.stall, status.stall);
        match status.stall {
            Some(stall) if told != Some(stall) => self.warn(&stall.describe()),
            _ => Ok(()),
        }
    }

    fn conclude(&mut self, status: Status, is_settled: bool) -> Result<bool, Failure> {
        let (over, alone) = (status.phase == Phase::Over, self.seat == Seat::Alone);
        match self.request.take() {
            Some(Command::Quit) if alone => return Ok(true),
            Some(Command::Refused(refusal)) => self.refuse(&refusal.describe())?,
            Some(Command::Unknown(word)) => self.refuse(&tr!("console-unknown-command", word = word))?,
            Some(Command::Untimely) => self.refuse(&tr!("console-untimely"))?,
            Some(Command::Unaimed(weapon)) => self.refuse(&tr!("console-unaimed", weapon = weapon.id()))?,
            Some(Command::Rules) => self.say(Some(narrator::rules(self.state.setup.rules))),
            Some(Command::Help) => self.say(Some(tr!("console-help"))),
            Some(Command::Quit) if !over => self.warn(&tr!("console-close-window"))?,
            _ => {}
        }
        let offers_rematch = over && !self.automatic && !self.input_ended && self.at_terminal && is_interactive();
        // A fleet that was shuffled from here is about to be confirmed.
        if !(self.has_spoken && status.phase == Phase::Confirming) {
            self.prompt(status, offers_rematch);
        }
        let is_starved = status.phase.awaits_player() && !self.automatic && self.input_ended && self.line.is_none();
        match self.state.ending {
            _ if !alone => Ok(false),
            Some(ending) if ending.what.outcome() == Outcome::Unfinished => {
                Err(Failure::Cannot(ending.what.describe()))
            }
            Some(_) if offers_rematch && status.rematch != Rematch::Unavailable => Ok(false),
            None if is_starved => Err(Failure::Cannot(tr!("console-input-ended"))),
            _ => Ok(is_settled),
        }
    }

    /// Says what to do now, unless that has been said.
    fn prompt(&mut self, status: Status, offers_rematch: bool) {
        let moment = (status.phase, status.rematch, self.state.shots.len() + self.view.chosen.len());
        let before = self.prompted.replace(moment);
        if before == Some(moment) {
            return;
        }
        let (is_opening, is_ours) = (self.state.shots.is_empty(), status.phase.awaits_player());
        if before.is_none() || !self.automatic && (is_ours || is_opening) {
            self.draw();
        }
        if !self.automatic || is_opening && !is_ours {
            self.say(narrator::prompt(status, &self.state, &self.view, self.same_price));
        }
        if offers_rematch && self.state.setup.mode == Mode::Online {
            self.say(Some(narrator::rematch(status)));
        }
    }

    fn introduce(&mut self) {
        self.prompted = None;
        let setup = &self.state.setup;
        if setup.mode == Mode::Online || !Ruleset::ORIGINAL.contains(&setup.rules) {
            self.say(Some(narrator::rules(setup.rules)));
        }
        if self.seat == Seat::Alone {
            self.say(Some(self.boards.legend(&self.state)));
            self.say((self.at_terminal && !self.automatic).then(|| tr!("console-see-help")));
        }
    }

    fn draw(&mut self) {
        if std::mem::take(&mut self.stale) && self.seat == Seat::Alone {
            self.boards.draw(&self.state, &mut self.text);
        }
    }

    fn say(&mut self, line: Option<String>) {
        self.text.extend(line.map(|line| line + "\n"));
    }

    /// Gives a bad line its reason, and the question again.
    fn refuse(&mut self, reason: &impl std::fmt::Display) -> Result<(), Failure> {
        self.prompted = None;
        self.warn(reason)
    }

    fn warn(&mut self, words: &impl std::fmt::Display) -> Result<(), Failure> {
        self.flush().map(|()| output::warn(words))
    }

    fn flush(&mut self) -> Result<(), Failure> {
        if self.text.is_empty() { Ok(()) } else { output::print(std::mem::take(&mut self.text)) }
    }
}
