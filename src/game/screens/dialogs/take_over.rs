//! "Play from here": the computer takes the opponent's place in a replay.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::battle::{Level, Mode};
use crate::game::Overlay;
use crate::game::messages::StartMatch;
use crate::game::page::{AddPage, Page};
use crate::game::playback::Playback;
use crate::game::widgets::{Controls, panels};
use crate::session::Against;
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_dialog(Overlay::TakeOver, show);
}

pub fn choose_level(ui: &mut Ui, level: &mut Level) {
    ui.caption(&tr!("setup-level"));
    ui.choice(level, &Level::ALL, |level| level.to_string());
    ui.note(match level {
        Level::Easy => tr!("setup-level-easy"),
        Level::Normal => tr!("setup-level-normal"),
        Level::Hard => tr!("setup-level-hard"),
    });
}

fn show(mut page: Page, playback: If<Res<Playback>>, mut chosen: Local<Option<Level>>) {
    let end = playback.timeline.end();
    let level = chosen.get_or_insert(if let Mode::Solo(level) = end.setup.mode { level } else { default() });
    panels::dialog(&page.context(), &tr!("take-over"), 420.0, |ui| {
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
