//! The card that shows what the rival has learnt of the player.

use bevy_egui::egui::{self, Rect, RichText, Sense, Ui, Vec2, vec2};

use crate::battle::Level;
use crate::computer::{Habits, HeatMap};
use crate::game::page::Page;
use crate::game::widgets::{Controls, panels, pictures};
use crate::game::{Profile, theme};
use crate::session::Against;
use crate::storage::DataError;
use crate::storage::without_folders;
use crate::text::tr;

const LARGEST_MAP: f32 = 300.0;

pub struct Memory {
    /// What the rival has learnt, or why its file cannot be read.
    habits: Result<Habits, String>,
    /// "Forget" has been clicked, and waits to be confirmed.
    is_forgetting: bool,
}

impl Memory {
    pub fn new(habits: Result<Habits, DataError>) -> Self {
        Self { habits: habits.map_err(|error| without_folders(&error)), is_forgetting: false }
    }

    pub fn is_empty(&self) -> bool {
        self.habits.as_ref().is_ok_and(|habits| habits.matches() == 0)
    }

    /// A few words for the list.
    pub fn summary(&self) -> String {
        match &self.habits {
            Ok(habits) => tr!("record-studied", matches = habits.matches()),
            Err(_) => tr!("library-bad"),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, page: &mut Page, profile: &Profile) {
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.label(RichText::new(tr!("record-memory")).font(theme::loud(22.0)).color(theme::TEXT));
        });
        match &self.habits {
            Err(error) => ui.paragraph(error, theme::ALARM),
            Ok(habits) => {
                ui.paragraph(tr!("rival-learnt", matches = habits.matches()), theme::TEXT);
                if habits.matches() > 0 {
                    panels::side_by_side(ui, |[left, right]| {
                        heat_map(left, &tr!("rival-ships"), &habits.ships());
                        heat_map(right, &tr!("rival-openings"), &habits.openings());
                    });
                }
                if ui.primary(tr!("record-challenge")).clicked() {
                    page.start_with_random_fleet(Against::Computer {
                        level: Level::RIVAL,
                        rules: profile.settings.rules,
                    });
                }
            }
        }
        if !self.is_empty() {
            self.offer_to_forget(ui, page);
        }
    }

    fn offer_to_forget(&mut self, ui: &mut Ui, page: &mut Page) {
        // "No" takes the place of "Forget", so that a double click cannot erase the memory.
        let words = if self.is_forgetting { tr!("record-forget-no") } else { tr!("record-forget") };
        if ui.plain(words).clicked() {
            self.is_forgetting = !self.is_forgetting;
        }
        if self.is_forgetting && ui.toggle(true, tr!("record-forget-yes")).clicked() {
            self.is_forgetting = false;
            page.commands.run_system_cached(super::forget_memory);
        }
    }
}

fn heat_map(ui: &mut Ui, title: &str, map: &HeatMap) {
    ui.label(RichText::new(title).size(13.0).color(theme::QUIET));
    let side = ui.available_width().min(LARGEST_MAP);
    let room = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover()).0;
    let board = Rect::from_center_size(room.center(), Vec2::splat(side));
    pictures::heat_map(ui.painter(), board, |sector| (map.at(sector) / map.peak()) as f32);
}
