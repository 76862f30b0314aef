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
    /// The player skipped the K.O., the banner that is shown when a fleet is sunk.
    has_skipped_knockout: bool,
}

fn show(
    mut page: Page,
    live: If<Res<Live>>,
    profile: Res<Profile>,
    comparison: Option<Res<Comparison>>,
    mut panel_state: Local<Panels>,
) {
    let ui = &mut page.window();
    let arrangement = panel_state.arrangement(ui, &page.stage, &live);
    let places = Places::new(ui.max_rect(), arrangement);
    page.boards(ui, &places, &prompt::now(&live, &page.stage, &page.bindings));
    let has_chat = live.state.setup.mode == Mode::Online && !opponent::is_alone(&live);
    if arrangement == Arrangement::Result {
        let area = if has_chat { panel_state.chat.show(ui, places.card, &mut page, &live) } else { places.card };
        panels::card(ui, "result", area, |ui| {
            panels::scrolling(ui, |ui| result::show(ui, &mut page, &live, comparison.as_deref()))
        });
        return;
    }
    if arrangement == Arrangement::Placing {
        panels::card(ui, "placing", places.card, |ui| panels::scrolling(ui, |ui| placing::show(ui, &mut page, &live)));
    }
    keys::column(ui.painter(), places.inputs(), &page.stage, &page.bindings);
    let area =
        if has_chat { panel_state.chat.show(ui, places.above_their_deck(), &mut page, &live) } else { places.side };
    panels::card(ui, "side", area, |ui| {
        menu_button(ui, &mut page, &live);
        panels::scrolling(ui, |ui| {
            panel_state.invitation.show(ui, &mut page, &live);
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
    /// Chooses the layout for this stage of the match. After a sinking that ends it, the boards stay as they are while
    /// the K.O. banner shows, unless a click or a key skips that.
    fn arrangement(&mut self, ui: &Ui, stage: &Stage, live: &Live) -> Arrangement {
        let Some(ending) = stage.ending() else {
            self.has_skipped_knockout = false;
            return if stage.is_set() && !live.state.ready { Arrangement::Placing } else { Arrangement::Firing };
        };
        let is_press = |event: &egui::Event| matches!(event, egui::Event::Key { pressed: true, repeat: false, .. });
        if ui.input(|input| input.pointer.any_released() || input.events.iter().any(is_press)) {
            self.has_skipped_knockout = true;
        }
        let is_knockout = matches!(ending.what, Ending::Sunk(_) | Ending::BothSunk) && stage.now < ending.at + KNOCKOUT;
        if is_knockout && !self.has_skipped_knockout { Arrangement::Firing } else { Arrangement::Result }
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
