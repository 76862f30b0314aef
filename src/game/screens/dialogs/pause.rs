//! The menu of a live match, and the question that comes before resigning.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Pos2;

use crate::battle::Mode;
use crate::duel::Intent;
use crate::game::messages::{Back, PlayerIntent};
use crate::game::network::Live;
use crate::game::page::{Layer, Page};
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Clock, Overlay, Screen, theme};
use crate::text::tr;

/// A click this soon after the one on "Resign", and this few points from it, is its second half.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(700);
const DOUBLE_CLICK_REACH: f32 = 8.0;

pub fn plugin(app: &mut App) {
    let is_asked = resource_exists::<ResignClick>;
    let dialogs = (show_resign.run_if(is_asked), show.run_if(not(is_asked))).chain();
    app.add_systems(EguiPrimaryContextPass, dialogs.run_if(in_state(Overlay::Pause)).in_set(Layer::Dialog))
        .add_systems(OnExit(Overlay::Pause), |mut commands: Commands| commands.remove_resource::<ResignClick>());
}

/// When "Resign" was chosen, and where, if it was by a click. The question is asked while this exists.
#[derive(Resource)]
struct ResignClick {
    time: Instant,
    place: Option<Pos2>,
}

fn show(mut page: Page, live: If<Res<Live>>, clock: Res<Clock>) {
    let mode = live.state.setup.mode;
    let is_over = live.state.ending.is_some();
    panels::dialog(&page.context(), &tr!("menu"), 320.0, |ui| {
        page.on(ui.primary(tr!("pause-resume")).lead(), Back);
        for (name, overlay) in [(tr!("help"), Overlay::Help), (tr!("settings"), Overlay::Settings)] {
            if ui.plain(name).clicked() {
                page.navigator.open(overlay);
            }
        }
        if mode != Mode::Classic && live.state.ready && !is_over {
            let resign = ui.plain(tr!("pause-resign"));
            if resign.clicked() {
                page.commands.insert_resource(ResignClick { time: clock.now(), place: resign.interact_pointer_pos() });
                ui.ctx().request_repaint();
            }
        }
        if ui.plain(tr!("pause-leave")).clicked() {
            page.navigator.go(Screen::Menu);
        }
        match mode {
            _ if is_over || live.state.shots.is_empty() => {}
            Mode::Classic => ui.note(tr!("pause-classic")),
            _ if live.recording.is_some() => ui.note(tr!("pause-resumable")),
            _ => ui.note(tr!("pause-unrecorded")),
        }
    });
}

fn show_resign(mut page: Page, first: Res<ResignClick>, clock: Res<Clock>) {
    panels::dialog(&page.context(), &tr!("pause-resign-title"), 400.0, |ui| {
        ui.paragraph(tr!("pause-resign-final"), theme::TEXT);
        let Some(resigns) = panels::confirm(ui, tr!("pause-resign-sure"), tr!("pause-resign-no")) else { return };
        let place = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_released()));
        let is_same_place = first.place.zip(place).is_some_and(|(then, now)| then.distance(now) < DOUBLE_CLICK_REACH);
        if is_same_place && clock.since(first.time) < DOUBLE_CLICK_TIME {
            return;
        }
        if resigns {
            page.send(PlayerIntent(Intent::Resign));
        }
        page.navigator.close();
    });
}
