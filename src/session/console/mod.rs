//! The console during a battle: typed lines become intents, and updates become printed lines.

mod boards;
mod command;
mod connection;
mod hunt;
mod input;
mod narrator;
mod printer;
mod puzzle;
mod stdin;
mod story;
mod voyage;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use command::{Command, Context};
use connection::ConnectionReport;
use crossbeam_channel::Receiver;
use input::LineInput;
use printer::Printer;
pub use puzzle::{pose_puzzle, show_comparison, wait_for_enter};
pub use stdin::Company;
use story::Story;

use super::Update;
use super::polled::Parting;
use super::runner::ConsoleOptions;
use crate::battle::{Event, Mode, Outcome, Turns};
use crate::career;
use crate::duel::{Duel, Intent, Phase, Rematch, Status};
use crate::net::Endpoint;
use crate::output::{self, Failure};
use crate::sentences::Describe;
use crate::text::tr;

/// Whether there is a person to ask.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Asks a person a question between matches. The end of the input is a no.
pub fn ask_yes(question: &str) -> Result<bool, Failure> {
    output::say(question)?;
    Ok(stdin::lines(Company::Alone).recv().is_ok_and(|line| command::is_yes(&line)))
}

/// Asks between matches for a number from 1 to `most`, and gives it as an index from 0. There is none if the player
/// quits, or the input ends.
pub fn ask_number(question: &str, most: usize) -> Result<Option<usize>, Failure> {
    output::say(question)?;
    for line in stdin::lines(Company::Alone) {
        if command::is_quit(&line) {
            break;
        }
        match line.trim().trim_end_matches('.').parse::<usize>() {
            Ok(number) if (1..=most).contains(&number) => return Ok(Some(number - 1)),
            _ => output::warn(tr!("console-wanted-number", most = most)),
        }
    }
    Ok(None)
}

/// The text interface of one session, with or without a window beside it.
pub struct Console {
    behaviour: Behaviour,
    input: LineInput,
    dialogue: Dialogue,
    /// The console's own copy of the match, which it narrates and draws.
    story: Story,
    connection: ConnectionReport,
    /// The file being recorded, which is named at the end.
    recording: Option<PathBuf>,
    printer: Printer,
}

/// How the console behaves. None of it changes during a session.
#[derive(Clone, Copy)]
struct Behaviour {
    /// Whether a window is open too.
    company: Company,
    /// Whether every read and write on the connections with a classic peer is printed.
    prints_trace: bool,
    /// Whether the computer plays for the player, so that nothing needs asking.
    is_automatic: bool,
    /// The setting by which a weapon costs as little when typed as when armed by its combo, which is otherwise cheaper.
    same_price: bool,
}

/// Where the questions and answers stand.
#[derive(Default)]
struct Dialogue {
    /// What the last line asked of the console itself, such as help.
    request: Option<Command>,
    /// Whether the last intent was typed here, so that its refusal is printed here too.
    has_sent_intent: bool,
    /// The question that was last asked. The same one is not asked twice in a row.
    last_question: Option<Question>,
}

/// What tells one prompt from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Question {
    phase: Phase,
    rematch: Rematch,
    /// The number of shots fired so far, plus the sectors chosen for the next salvo.
    targets: usize,
}

impl Console {
    pub fn new(company: Company, duel: &Duel, endpoint: Option<&Endpoint>, options: &ConsoleOptions) -> Self {
        let prints_trace = options.prints_trace;
        output::print_in_background();
        let mut printer = Printer::default();
        if let Some(directions) =
            endpoint.and_then(|endpoint| narrator::directions(endpoint, duel, options.site.as_ref()))
        {
            printer.say(&directions);
        }
        let is_automatic = duel.is_automatic();
        Self {
            behaviour: Behaviour { company, prints_trace, is_automatic, same_price: duel.preferences().same_price },
            input: LineInput::new(company, is_automatic),
            dialogue: Dialogue::default(),
            story: Story::new(company == Company::Alone),
            connection: ConnectionReport::default(),
            recording: None,
            printer,
        }
    }

    /// Standard input, if another line would be taken now.
    pub fn wanted_lines(&self) -> Option<&'static Receiver<String>> {
        self.input.wanted_lines()
    }

    /// Takes the next line, if it is wanted and has come.
    pub fn listen(&mut self) {
        self.input.listen();
    }

    /// Whether a line has asked for something that the next [`show`](Self::show) will print.
    pub fn has_request(&self) -> bool {
        self.dialogue.request.is_some()
    }

    /// What the next line asks of the duel, once it is due.
    pub fn next_intent(&mut self, status: Status) -> Option<Intent> {
        let confirms_shuffle = self.confirms_shuffle(status);
        self.dialogue.has_sent_intent = false;
        if confirms_shuffle {
            return Some(Intent::Ready);
        }
        let salvo = (self.story.state().setup.rules.turns == Turns::Salvo).then_some(self.story.view().chosen);
        let context = Context { phase: status.phase, salvo, same_price: self.behaviour.same_price };
        let command = Command::read(self.input.line()?, context);
        // A person is answered at once, but a piped line waits for its turn.
        if !self.input.is_terminal() && !command.is_due(status) {
            return None;
        }
        self.input.advance();
        let Command::Do(intent) = command else {
            self.dialogue.request = Some(command);
            return None;
        };
        self.dialogue.has_sent_intent = true;
        Some(intent)
    }

    /// Prints what has happened and what to do now. Gives `true` when the console has no more to do. `is_settled` says
    /// that the match is over and the opponent needs nothing more from this side.
    pub fn show(&mut self, updates: &[Update], status: Status, is_settled: bool) -> Result<bool, Failure> {
        let followed = updates.iter().try_for_each(|update| self.follow(update));
        let is_done = followed.and_then(|()| self.respond(status, is_settled));
        self.printer.flush().and(is_done)
    }

    /// Ends the console: prints the last updates, and says where the recording is.
    pub fn part(mut self, parting: &Parting) -> Result<(), Failure> {
        // Nothing in these can change how the match went.
        _ = parting.updates.iter().try_for_each(|update| self.follow(update));
        if self.offers_puzzles() {
            self.printer.say(&tr!("puzzles-console-offer"));
        }
        if let Some(path) = &self.recording {
            self.printer.say(&narrator::parting(path, parting.is_resumable));
        }
        self.printer.flush()
    }

    /// Whether a person has just finished a match here that may give puzzles. A voyage goes straight on.
    fn offers_puzzles(&self) -> bool {
        let state = self.story.state();
        let is_over = state.outcome() != Outcome::Unfinished && !matches!(state.setup.mode, Mode::Voyage(_));
        let is_own_play = self.recording.as_deref().is_some_and(|path| !career::is_practice(path));
        is_over && is_own_play && self.is_alone() && is_interactive() && !self.behaviour.is_automatic
    }

    /// Whether there is no window.
    fn is_alone(&self) -> bool {
        self.behaviour.company == Company::Alone
    }

    /// Whether the fleet has just been shuffled from here. The console then confirms it without asking.
    fn confirms_shuffle(&self, status: Status) -> bool {
        self.dialogue.has_sent_intent && status.phase == Phase::Confirming
    }

    /// Prints whatever one update calls for.
    fn follow(&mut self, update: &Update) -> Result<(), Failure> {
        match update {
            Update::Event(event) => {
                self.story.tell(event, &mut self.printer);
                if matches!(event.what, Event::Began(_)) {
                    self.welcome();
                }
            }
            Update::Status(status) if self.story.state().setup.mode == Mode::Classic => {
                self.connection.follow_classic(status, &mut self.printer)?;
            }
            Update::Status(status) => self.connection.follow_online(status, &mut self.printer),
            Update::Trace(line) if self.behaviour.prints_trace => self.printer.aside(line)?,
            Update::Refused(refusal) if self.dialogue.has_sent_intent => self.refuse(&refusal.describe())?,
            Update::Notice(notice) => self.printer.warn(&notice.describe())?,
            Update::Recording(path) => self.recording.clone_from(path),
            // A window prints the failure itself, when it shows it.
            Update::Failed(error) if self.is_alone() => return Err(Failure::Cannot(error.to_string())),
            _ => {}
        }
        Ok(())
    }

    /// At the start of a match, points a person at a terminal to the help.
    fn welcome(&mut self) {
        self.dialogue.last_question = None;
        if self.is_alone() && self.input.is_terminal() && !self.behaviour.is_automatic {
            self.printer.say(&tr!("console-see-help"));
        }
    }

    /// Answers the last request, and asks the next question. Gives `true` when there is no more to do here.
    fn respond(&mut self, status: Status, is_settled: bool) -> Result<bool, Failure> {
        match self.dialogue.request.take() {
            Some(Command::Quit) if self.is_alone() => return Ok(true),
            Some(request) => self.answer(request, status)?,
            None => {}
        }
        let is_person_there = self.input.is_terminal() && !self.input.has_ended() && !self.behaviour.is_automatic;
        let offers_rematch = status.phase == Phase::Over && is_person_there && is_interactive();
        if !self.confirms_shuffle(status) {
            self.prompt(status, offers_rematch);
        }
        if !self.is_alone() {
            return Ok(false);
        }

        let lacks_input = status.phase.awaits_player() && !self.behaviour.is_automatic && self.input.has_ended();
        match self.story.state().ending {
            Some(ending) if ending.what.outcome() == Outcome::Unfinished => {
                Err(Failure::Cannot(ending.what.describe()))
            }
            Some(_) if offers_rematch && status.rematch != Rematch::Unavailable => Ok(false),
            None if lacks_input => Err(Failure::Cannot(tr!("console-input-ended"))),
            _ => Ok(is_settled),
        }
    }

    fn answer(&mut self, request: Command, status: Status) -> Result<(), Failure> {
        match request {
            Command::Refused(refusal) => self.refuse(&refusal.describe())?,
            Command::Unknown(word) => self.refuse(&tr!("console-unknown-command", word = word))?,
            Command::Untimely => self.refuse(&tr!("console-untimely"))?,
            Command::Unaimed(weapon) => self.refuse(&tr!("console-unaimed", weapon = weapon.id()))?,
            Command::Rules if matches!(self.story.state().setup.mode, Mode::Hunt(_)) => {
                self.printer.say(&hunt::rules(self.story.state()));
            }
            Command::Rules => self.printer.say(&narrator::rules(self.story.state().setup.rules)),
            Command::Help => self.printer.say(&tr!("console-help")),
            Command::Quit if status.phase != Phase::Over => self.printer.warn(&tr!("console-close-window"))?,
            Command::Quit | Command::Do(_) => {}
        }
        Ok(())
    }

    /// Says what to do now, unless that has been said.
    fn prompt(&mut self, status: Status, offers_rematch: bool) {
        let shots = self.story.state().shots.len();
        let question =
            Question { phase: status.phase, rematch: status.rematch, targets: shots + self.story.view().chosen.len() };
        let last_question = self.dialogue.last_question.replace(question);
        if last_question == Some(question) {
            return;
        }

        let is_person = !self.behaviour.is_automatic;
        let is_players_move = status.phase.awaits_player();
        let is_before_first_shot = shots == 0;
        if last_question.is_none() || is_person && (is_players_move || is_before_first_shot) {
            self.story.draw_boards(&mut self.printer);
        }
        // While the computer plays, only the wait for the opponent to come is worth a line.
        if (is_person || is_before_first_shot && !is_players_move)
            && let Some(prompt) =
                narrator::prompt(status, self.story.state(), self.story.view(), self.behaviour.same_price)
        {
            self.printer.say(&prompt);
        }
        if offers_rematch && self.story.state().setup.mode == Mode::Online {
            self.printer.say(&narrator::rematch(status));
        }
    }

    /// Gives a bad line its reason, and has the question asked again.
    fn refuse(&mut self, reason: &impl std::fmt::Display) -> Result<(), Failure> {
        self.dialogue.last_question = None;
        self.printer.warn(reason)
    }
}
