//! The menu of a live match, and the question that comes before resigning.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Pos2, Ui};
use web_time::Instant;

use crate::battle::Mode;
use crate::duel::Intent;
use crate::game::messages::{Back, PlayerIntent};
use crate::game::network::Live;
use crate::game::page::{Layer, Page};
use crate::game::widgets::{Controls, KeyboardFocus, Sizing, Steady, panels};
use crate::game::{Clock, Overlay, Screen, theme};
use crate::text::tr;

const WIDTH: f32 = 320.0;
/// A click this soon after the one on "Resign", and within this many points of it, makes a double click.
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

impl ResignClick {
    /// Whether the click of this frame is the second half of a double click on "Resign", and so no answer.
    fn is_being_doubled(&self, ui: &Ui, clock: &Clock) -> bool {
        let is_click = ui.input(|input| input.pointer.any_released());
        let Some(then) = self.place else { return false };
        let Some(now) = ui.input(|input| input.pointer.interact_pos()) else { return false };
        is_click && then.distance(now) < DOUBLE_CLICK_REACH && clock.since(self.time) < DOUBLE_CLICK_TIME
    }
}

fn show(mut page: Page, live: If<Res<Live>>, clock: Res<Clock>) {
    let mode = live.state.setup.mode;
    let is_over = live.state.ending.is_some();
    panels::dialog(&page.context(), "pause", &tr!("menu"), WIDTH, |ui| {
        page.on(ui.primary(tr!("pause-resume")).default_focus(), Back);
        if ui.is_phone() && ui.plain(tr!("battle-details")).clicked() {
            page.navigator.open(Overlay::More);
        }
        for (name, overlay) in [(tr!("help"), Overlay::Help), (tr!("settings"), Overlay::Settings)] {
            if ui.plain(name).clicked() {
                page.navigator.open(overlay);
            }
        }
        ui.changing(|ui| {
            if mode != Mode::Classic && live.state.ready && !is_over {
                resign_button(ui, &mut page, &clock);
            }
        });
        if ui.plain(tr!("pause-leave")).clicked() {
            page.navigator.go(Screen::Menu);
        }
        // What leaving would do to the match.
        if is_over || live.state.shots.is_empty() {
            return;
        }
        match mode {
            Mode::Classic => ui.note(tr!("pause-classic")),
            Mode::Voyage(_) => ui.note(tr!("voyage-pause-kept")),
            _ if live.recording.is_some() => ui.note(tr!("pause-resumable")),
            _ => ui.note(tr!("pause-unrecorded")),
        }
    });
}

fn resign_button(ui: &mut Ui, page: &mut Page, clock: &Clock) {
    let button = ui.plain(tr!("pause-resign"));
    if button.clicked() {
        page.commands.insert_resource(ResignClick { time: clock.now(), place: button.interact_pointer_pos() });
        ui.ctx().request_repaint();
    }
}

fn show_resign(mut page: Page, first: Res<ResignClick>, clock: Res<Clock>) {
    panels::dialog(&page.context(), "resign", &tr!("pause-resign-title"), panels::QUESTION_WIDTH, |ui| {
        let consequence = match page.stage.state.setup.mode {
            Mode::Voyage(_) => tr!("voyage-resign-final"),
            Mode::Hunt(_) => tr!("hunt-resign-final"),
            _ => tr!("pause-resign-final"),
        };
        ui.paragraph(consequence, theme::TEXT);
        let Some(resigns) = panels::confirm(ui, tr!("pause-resign-sure"), tr!("pause-resign-no")) else { return };
        if first.is_being_doubled(ui, &clock) {
            return;
        }
        if resigns {
            page.send(PlayerIntent(Intent::Resign));
        }
        page.navigator.close();
    });
}
