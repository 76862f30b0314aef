//! The console's own copy of the match. Each event is applied to it, and narrated.

use super::boards::Boards;
use super::hunt;
use super::printer::Printer;
use super::{narrator, voyage};
use crate::Timed;
use crate::battle::{Event, Match, Mode, Ruleset, View};

pub struct Story {
    state: Match,
    view: View,
    /// There are none beside a window, which draws its own.
    boards: Option<Boards>,
    /// Whether the boards have changed since they were last drawn.
    boards_changed: bool,
}

impl Story {
    pub fn new(draws_boards: bool) -> Self {
        let boards = draws_boards.then(Boards::new);
        Self { state: Match::default(), view: View::default(), boards, boards_changed: false }
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// Takes an event in, and says what happened.
    pub fn tell(&mut self, event: &Timed<Event>, printer: &mut Printer) {
        self.state.apply(event);
        self.view.apply(event);
        if matches!(event.what, Event::Began(_) | Event::Placed(_) | Event::Answered(..) | Event::Counted(..)) {
            self.boards_changed = true;
        }
        match event.what {
            Event::Began(_) => self.introduce(printer),
            Event::Ended(_) => self.draw_boards(printer),
            _ => {}
        }
        if let Some(line) = narrator::tell(&event.what, &self.state) {
            printer.say(&line);
        }
        if let Some(line) = hunt::tell(&event.what, &self.state) {
            printer.say(&line);
        }
        for line in voyage::commentary(&event.what, &self.state) {
            printer.say(&line);
        }
    }

    /// Draws the boards, if they have changed.
    pub fn draw_boards(&mut self, printer: &mut Printer) {
        if let Some(boards) = &self.boards
            && self.boards_changed
        {
            self.boards_changed = false;
            boards.draw(&self.state, printer.pending());
        }
    }

    /// Explains the rules, unless they are the usual ones, and the signs on the boards.
    fn introduce(&self, printer: &mut Printer) {
        let setup = &self.state.setup;
        // `ORIGINAL` is the classic and the grand rules. Online, even those are explained: a guest did not choose them.
        let is_unusual = setup.mode == Mode::Online || !Ruleset::ORIGINAL.contains(&setup.rules);
        // A voyage introduces its battles itself.
        let is_voyage = matches!(setup.mode, Mode::Voyage(_));
        if matches!(setup.mode, Mode::Hunt(_)) {
            printer.say(&hunt::rules(&self.state));
        } else if is_unusual && !is_voyage {
            printer.say(&narrator::rules(setup.rules));
        }
        if let Some(boards) = &self.boards {
            printer.say(&boards.legend(&self.state));
        }
    }
}
