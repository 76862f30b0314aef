//! The lettering around the scenery that every view of a [`Stage`] shares, and an export's panels.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{AddPage, Page};
use crate::battle::{Match, Side};
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::roll::Roll;
use crate::game::widgets::{banners, boards, keys, log};
use crate::game::{Screen, Stage};
use crate::text::{clock, tr};

/// The panels of an exported replay, which has no controls.
pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Theatre, show_match).add_screen(Screen::KeyTheatre, show_keys);
}

impl Page<'_, '_> {
    /// Fills the rest of `ui` with the boards, and under them, if `in_full`, the fleets and the keys.
    pub(super) fn boards(&mut self, ui: &egui::Ui, in_full: bool) {
        let (area, stage) = (ui.available_rect_before_wrap(), &*self.stage);
        let painter = &ui.painter_at(area);
        let cards = boards::fleets_height(stage);
        let places = boards::arrange(area, if in_full { cards + keys::STRIP } else { 0.0 });
        self.layout.boards = places;
        if in_full {
            boards::fleets(painter, places, stage);
            let top = places[0].bottom() + cards + 34.0;
            let across = egui::Rangef::new(
                places[0].left().min(area.center().x - 330.0),
                places[1].right().max(area.center().x + 330.0),
            );
            keys::strip(painter, egui::Rect::from_x_y_ranges(across, top..=top + keys::STRIP), stage, &self.bindings);
        }
        boards::label(painter, places, stage);
        banners::combo(
            painter,
            places[0].center() - egui::vec2(0.0, places[0].height() * 0.3),
            places[0].width(),
            stage,
        );
        banners::result(painter, egui::Rect::from_x_y_ranges(area.x_range(), places[0].y_range()), stage);
    }

    /// Fills the rest of `ui` with the deck.
    pub(super) fn deck(&mut self, ui: &egui::Ui) {
        let area = ui.available_rect_before_wrap();
        self.layout.deck = area;
        banners::combo(ui.painter(), area.center_top() + egui::vec2(0.0, 44.0), area.width() - 40.0, &self.stage);
    }
}

/// "Ana against Computer, hard".
pub(super) fn matchup(state: &Match) -> String {
    let player = if state.setup.player.is_empty() { tr!("log-you") } else { state.setup.player.clone() };
    tr!("matchup", player = player, opponent = state.opponent_title())
}

fn progress(stage: &Stage) -> String {
    match (stage.ending(), stage.state.shots_by(Side::Player).count()) {
        (Some(ending), _) => ending.what.outcome().to_string(),
        (None, 0) => tr!("theatre-placing"),
        (None, shot) => tr!("caption-shot", shot = shot),
    }
}

fn show_match(mut page: Page) {
    let ui = &mut page.window();
    panels::top(ui, &Heading::new("Batalla Naval", (progress(&page.stage), matchup(&page.stage.state))), None);
    panels::side(ui, |ui| log::shots(ui, &page.stage, 20));
    page.boards(ui, true);
}

fn show_keys(mut page: Page) {
    let ui = &mut page.window();
    panels::top(ui, &Heading::new("Batalla Naval", (tr!("dojo"), clock(page.stage.now))), None);
    panels::bottom(ui, |ui| _ = { Roll::REPLAY }.show(ui, &page.stage, page.stage.now));
    panels::side(ui, |ui| keys::history(ui, &page.stage, &page.bindings));
    page.deck(ui);
}
