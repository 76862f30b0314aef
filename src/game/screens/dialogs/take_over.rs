//! "Play from here": the computer takes the opponent's place in a replay.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Response, Ui, vec2};

use crate::battle::{Level, Mode};
use crate::game::character::Character;
use crate::game::messages::StartMatch;
use crate::game::page::{AddPage, Page};
use crate::game::playback::Playback;
use crate::game::widgets::faces::Mood;
use crate::game::widgets::panels::{self, AheadOrBack, Clicked};
use crate::game::widgets::{Controls, Fit};
use crate::game::{Overlay, theme};
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::tr;

const WIDTH: f32 = 880.0;
const NARROWEST_CARD: f32 = 205.0;
const CARD_HEIGHT: f32 = 84.0;
const CARD_PADDING: f32 = 8.0;
const PORTRAIT_RADIUS: f32 = 30.0;

pub fn plugin(app: &mut App) {
    app.add_dialog(Overlay::TakeOver, show);
}

/// Shows a card for each of the computer's levels. A click on one sets `chosen`.
pub fn choose_level(ui: &mut Ui, chosen: &mut Level) {
    ui.caption(&tr!("setup-level"));
    panels::grid(ui, Level::all().len(), NARROWEST_CARD, |cell, index| {
        let level = Level::all()[index];
        if card(cell, level, *chosen == level).clicked() {
            *chosen = level;
        }
    });
}

fn card(ui: &mut Ui, level: Level, is_chosen: bool) -> Response {
    let name = level.describe();
    let about = tr!("level-about", level = level.id());
    let mood = if is_chosen { Mood::Glad } else { Mood::Calm };
    let ink = if is_chosen { theme::ACCENT } else { theme::TEXT };
    ui.tile(is_chosen, CARD_HEIGHT, &format!("{name}. {about}"), |painter, area| {
        let to_portrait = CARD_PADDING + PORTRAIT_RADIUS;
        let face = Character::Computer(level.face());
        face.portrait(painter, area.left_center() + vec2(to_portrait, 0.0), PORTRAIT_RADIUS, mood);
        let corner = area.left_top() + vec2(2.0 * to_portrait, CARD_PADDING);
        let room = area.right() - corner.x - 6.0;
        let written = painter.fitted(corner, Align2::LEFT_TOP, &name, theme::loud(16.0), ink, room);
        let lines = painter.layout(about.clone(), theme::regular(12.0), theme::TEXT, room);
        painter.galley(written.left_bottom(), lines, theme::TEXT);
    })
}

fn show(mut page: Page, playback: If<Res<Playback>>, mut chosen: Local<Option<Level>>) {
    let end = playback.timeline.end();
    let level_of_replay = if let Mode::Solo(level) = end.setup.mode { level } else { default() };
    let level = chosen.get_or_insert(level_of_replay);
    panels::dialog_unscrolled(&page.context(), "take over", &tr!("take-over"), WIDTH, |ui| {
        panels::scrolling_above_buttons(ui, |ui| {
            ui.note(if end.opponent_fleet.is_some() { tr!("take-over-known") } else { tr!("take-over-unknown") });
            choose_level(ui, level);
        });
        // The pair of buttons at the foot: one goes ahead and starts the match, and the other goes back.
        let buttons = AheadOrBack { ahead: &tr!("setup-start"), may_go_ahead: true, takes_focus: true };
        match buttons.show(ui) {
            Some(Clicked::Ahead) => {
                let events = playback.source.replay.events.clone();
                let shots = page.stage.state.shots.len();
                page.send(StartMatch(Against::TakeOver { events, shots, level: *level }));
            }
            Some(Clicked::Back) => page.navigator.close(),
            None => {}
        }
    });
}
