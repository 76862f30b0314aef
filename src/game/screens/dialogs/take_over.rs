//! "Play from here": the computer takes the opponent's place in a replay.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use crate::battle::{Level, Mode};
use crate::game::character::Character;
use crate::game::messages::StartMatch;
use crate::game::page::{AddPage, Page};
use crate::game::playback::Playback;
use crate::game::widgets::faces::Mood;
use crate::game::widgets::{Controls, Fit, panels};
use crate::game::{Overlay, theme};
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_dialog(Overlay::TakeOver, show);
}

pub fn choose_level(ui: &mut Ui, chosen: &mut Level) {
    ui.caption(&tr!("setup-level"));
    panels::split::<{ Level::ALL.len() }>(ui, |ui, index| {
        let level = Level::ALL[index];
        let about = match level {
            Level::Easy => tr!("setup-level-easy"),
            Level::Normal => tr!("setup-level-normal"),
            Level::Hard => tr!("setup-level-hard"),
            Level::Rival => tr!("setup-level-rival"),
        };
        let card = ui.tile(*chosen == level, 84.0, &format!("{}. {about}", level.describe()), |painter, area| {
            let (mood, ink) = if *chosen == level { (Mood::Glad, theme::ACCENT) } else { (Mood::Calm, theme::TEXT) };
            Character::Computer(level).portrait(painter, area.left_center() + vec2(38.0, 0.0), 30.0, mood);
            let (at, room) = (area.left_top() + vec2(76.0, 8.0), area.width() - 82.0);
            let name = painter.fitted(at, Align2::LEFT_TOP, &level.describe(), theme::loud(16.0), ink, room);
            painter.galley(
                name.left_bottom(),
                painter.layout(about.clone(), theme::regular(12.0), theme::TEXT, room),
                theme::TEXT,
            );
        });
        if card.clicked() {
            *chosen = level;
        }
    });
}

fn show(mut page: Page, playback: If<Res<Playback>>, mut chosen: Local<Option<Level>>) {
    let end = playback.timeline.end();
    let level = chosen.get_or_insert(if let Mode::Solo(level) = end.setup.mode { level } else { default() });
    panels::dialog(&page.context(), &tr!("take-over"), 880.0, |ui| {
        ui.note(if end.opponent_fleet.is_some() { tr!("take-over-known") } else { tr!("take-over-unknown") });
        choose_level(ui, level);
        match panels::decide(ui, &tr!("setup-start"), true, true) {
            [true, _] => {
                let (events, shots) = (playback.source.replay.events.clone(), page.stage.state.shots.len());
                page.send(StartMatch(Against::TakeOver { events, shots, level: *level }));
            }
            [_, true] => page.navigator.close(),
            _ => {}
        }
    });
}
