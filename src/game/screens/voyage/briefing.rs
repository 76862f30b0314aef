//! The panel before a battle: who waits at this port, and in the harbour, the choice of rank and starting weapons.

use bevy_egui::egui::Ui;

use super::{VoyageRequest, parts};
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::{Controls, KeyboardFocus, panels};
use crate::logbook::{Logbook, LoggedVoyage};
use crate::sentences::Describe;
use crate::sentences::voyage::{self as words, HabitNotes, Occasion};
use crate::session::Against;
use crate::text::tr;
use crate::voyage::{Kit, Rank, Unlocks, Voyage};

/// The least width of the button for a rank or for some starting weapons.
const OPTION_WIDTH: f32 = 140.0;

pub fn show(ui: &mut Ui, page: &mut Page, logbook: &Logbook, logged: &LoggedVoyage) {
    let voyage = &logged.voyage;
    let captain = voyage.captain();
    let unlocks = logbook.unlocks();
    parts::heading(ui, &words::whereabouts(voyage));
    if logged.is_practice {
        ui.note(tr!("voyage-practice"));
    } else if logged.is_in_harbour() && logbook.sailed() == 0 {
        ui.note(tr!("voyage-introduction"));
    }
    parts::captain(ui, captain, Occasion::Greeting);
    parts::habits(ui, HabitNotes::on(captain, unlocks.has_studied(captain)));
    let fight = if logged.journal.is_some() { tr!("voyage-go-on") } else { tr!("voyage-fight") };
    if parts::main_button(ui, &fight).default_focus().clicked() {
        page.start_with_random_fleet(Against::Voyage);
    }
    if logged.is_in_harbour() {
        choose_rank(ui, page, voyage, unlocks);
        choose_kit(ui, page, voyage, unlocks);
    } else {
        parts::outfit(ui, &voyage.outfit());
    }
}

/// The ranks that are not open yet are shown too, greyed out.
fn choose_rank(ui: &mut Ui, page: &mut Page, voyage: &Voyage, unlocks: &Unlocks) {
    ui.caption(&tr!("voyage-rank"));
    panels::grid(ui, Rank::all().len(), OPTION_WIDTH, |ui, index| {
        let rank = Rank::all()[index];
        if rank > unlocks.top_rank() {
            ui.disable();
        }
        if option(ui, rank == voyage.rank(), rank.describe()) {
            page.send(VoyageRequest::FitOut(rank, voyage.kit()));
        }
    });
    ui.note(words::about_rank(voyage.rank()));
}

fn choose_kit(ui: &mut Ui, page: &mut Page, voyage: &Voyage, unlocks: &Unlocks) {
    ui.caption(&tr!("voyage-kit"));
    let kits = unlocks.kits();
    if kits.len() > 1 {
        panels::grid(ui, kits.len(), OPTION_WIDTH, |ui, index| {
            if option(ui, kits[index] == voyage.kit(), kits[index].describe()) {
                page.send(VoyageRequest::FitOut(voyage.rank(), kits[index]));
            }
        });
    }
    ui.paragraph(words::priced_weapons(&voyage.kit().weapons()), theme::TEXT);
    if kits.len() < Kit::all().count() {
        ui.note(tr!("voyage-more-kits"));
    }
}

/// A button that fills its cell. It says whether it was clicked.
fn option(ui: &mut Ui, is_chosen: bool, name: String) -> bool {
    ui.spacing_mut().button_padding.x = 2.0;
    ui.vertical_centered_justified(|ui| ui.toggle(is_chosen, name)).inner.clicked()
}
