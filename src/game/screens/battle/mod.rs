//! The screen of a live match.

mod chat;
mod hints;
mod opponent;
mod placing;
mod prompt;
mod result;
mod trace;
mod weapons;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::battle::{Ending, Mode};
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::stage::KNOCKOUT;
use crate::game::widgets::arrange::{Arrangement, Places};
use crate::game::widgets::{Controls, keys, log, panels};
use crate::game::{Overlay, Profile, Screen, Stage};
use crate::text::tr;
use chat::Chat;
use opponent::Invitation;
use result::Comparison;

pub fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, result::plugin)).add_screen(Screen::Battle, show);
}

/// What the screen remembers from frame to frame.
#[derive(Default)]
struct Panels {
    chat: Chat,
    invitation: Invitation,
    /// The player cut the K.O. short.
    is_hurried: bool,
}

fn show(
    mut page: Page,
    live: If<Res<Live>>,
    profile: Res<Profile>,
    comparison: Option<Res<Comparison>>,
    mut kept: Local<Panels>,
) {
    let ui = &mut page.window();
    let arrangement = kept.arrangement(ui, &page.stage, &live);
    let places = Places::new(ui.max_rect(), arrangement);
    page.boards(ui, &places, &prompt::now(&live, &page.stage, &page.bindings));
    let has_chat = live.state.setup.mode == Mode::Online && !opponent::is_alone(&live);
    if arrangement == Arrangement::Result {
        let area = if has_chat { kept.chat.show(ui, places.card, &mut page, &live) } else { places.card };
        panels::card(ui, "result", area, |ui| {
            panels::scrolling(ui, |ui| result::show(ui, &mut page, &live, comparison.as_deref()))
        });
        return;
    }
    if arrangement == Arrangement::Placing {
        panels::card(ui, "placing", places.card, |ui| panels::scrolling(ui, |ui| placing::show(ui, &mut page, &live)));
    }
    keys::column(ui.painter(), places.inputs(), &page.stage, &page.bindings);
    let area = if has_chat { kept.chat.show(ui, places.above_their_deck(), &mut page, &live) } else { places.side };
    panels::card(ui, "side", area, |ui| {
        menu_button(ui, &mut page, &live);
        panels::scrolling(ui, |ui| {
            kept.invitation.show(ui, &mut page, &live);
            opponent::link(ui, &live);
            if !opponent::is_alone(&live) {
                weapons::show(ui, &mut page, &profile);
                hints::show(ui, &page, &live, &profile);
            }
            if page.stage.landed().next().is_some() {
                ui.collapsing(tr!("log"), |ui| log::shots(ui, &page.stage, usize::MAX));
            }
            trace::show(ui, &live);
        });
    });
}

impl Panels {
    /// After a sinking that ends the match, the boards stay as they are for the K.O., unless a click or a key skips it.
    fn arrangement(&mut self, ui: &Ui, stage: &Stage, live: &Live) -> Arrangement {
        let Some(ending) = stage.ending() else {
            self.is_hurried = false;
            return if stage.is_set() && !live.state.ready { Arrangement::Placing } else { Arrangement::Firing };
        };
        let is_press = |event: &egui::Event| matches!(event, egui::Event::Key { pressed: true, repeat: false, .. });
        if ui.input(|input| input.pointer.any_released() || input.events.iter().any(is_press)) {
            self.is_hurried = true;
        }
        let is_knockout = matches!(ending.what, Ending::Sunk(_) | Ending::BothSunk) && stage.now < ending.at + KNOCKOUT;
        if is_knockout && !self.is_hurried { Arrangement::Firing } else { Arrangement::Result }
    }
}

fn menu_button(ui: &mut Ui, page: &mut Page, live: &Live) {
    ui.horizontal(|ui| {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if ui.plain(tr!("menu")).clicked() {
                page.navigator.open(Overlay::Pause);
            }
            if live.recording.is_some() {
                panels::recording_sign(ui);
            }
        });
    });
}
