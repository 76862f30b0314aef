//! The panel of a voyage that is over: how it went, what it taught or opened, and the way to the next.

use bevy_egui::egui::Ui;

use super::{VoyageRequest, parts};
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::{Controls, KeyboardFocus};
use crate::logbook::{Logbook, LoggedVoyage};
use crate::sentences::voyage::{self as words, HabitNotes, Occasion};
use crate::text::tr;
use crate::voyage::VoyagePhase;

pub fn show(ui: &mut Ui, page: &mut Page, logbook: &Logbook, logged: &LoggedVoyage) {
    let voyage = &logged.voyage;
    let is_won = voyage.phase() == VoyagePhase::Won;
    parts::heading(ui, &words::ending(voyage));
    parts::captain(ui, voyage.captain(), if is_won { Occasion::Lost } else { Occasion::Won });
    if logged.is_practice {
        ui.note(tr!("voyage-practice"));
    } else if is_won {
        for line in words::opened(logged.opened) {
            ui.paragraph(line, theme::GOOD);
        }
    } else {
        ui.caption(&tr!("voyage-learned"));
        parts::habits(ui, HabitNotes::on(voyage.captain(), true));
    }
    let again = parts::main_button(ui, &tr!("voyage-again")).default_focus();
    page.on(again, VoyageRequest::Show { is_after_battle: false });

    ui.caption(&tr!("voyage-log"));
    for (&captain, &report) in voyage.route().iter().zip(voyage.battles()) {
        ui.paragraph(words::battle_result(captain, report), if report.is_won { theme::TEXT } else { theme::ALARM });
    }
    if logbook.sailed() > 0 {
        ui.note(tr!("voyage-totals", sailed = logbook.sailed(), won = logbook.won()));
    }
    if !voyage.choices().is_empty() {
        parts::outfit(ui, &voyage.outfit());
    }
}
