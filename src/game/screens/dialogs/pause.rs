//! The menu of a live match. The match itself runs on behind it.

use bevy::prelude::*;

use crate::battle::Mode;
use crate::duel::Intent;
use crate::game::messages::{Back, PlayerIntent};
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Overlay, Screen};
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.init_resource::<Resigning>()
        .add_systems(OnEnter(Overlay::Pause), |mut resigning: ResMut<Resigning>| resigning.0 = false)
        .add_dialog(Overlay::Pause, show);
}

/// "Resign" has been clicked once.
#[derive(Resource, Default)]
struct Resigning(bool);

fn show(mut page: Page, live: If<Res<Live>>, mut resigning: ResMut<Resigning>) {
    let (mode, is_over) = (live.state.setup.mode, live.state.ending.is_some());
    let title = if resigning.0 { tr!("pause-resign-title") } else { tr!("menu") };
    panels::dialog(&page.context(), &title, 320.0, |ui| {
        page.on(ui.primary(tr!("pause-resume")).lead(), Back);
        for (name, overlay) in [(tr!("help"), Overlay::Help), (tr!("settings"), Overlay::Settings)] {
            if ui.plain(name).clicked() {
                page.navigator.open(overlay);
            }
        }
        if mode != Mode::Classic && live.state.ready && !is_over {
            // The second click of a double click lands on "no".
            resigning.0 ^= ui.plain(if resigning.0 { tr!("pause-resign-no") } else { tr!("pause-resign") }).clicked();
        } else {
            resigning.0 = false;
        }
        // One takes the other's place, so that nothing moves under the pointer.
        match resigning.0 {
            true if ui.toggle(true, tr!("pause-resign-sure")).clicked() => {
                page.send(PlayerIntent(Intent::Resign));
                page.navigator.close();
            }
            false if ui.plain(tr!("pause-leave")).clicked() => page.navigator.go(Screen::Menu),
            _ => {}
        }
        match mode {
            _ if is_over || live.state.shots.is_empty() => {}
            _ if resigning.0 => ui.note(tr!("pause-resign-final")),
            Mode::Classic => ui.note(tr!("pause-classic")),
            _ if live.recording.is_some() => ui.note(tr!("pause-resumable")),
            _ => ui.note(tr!("pause-unrecorded")),
        }
    });
}
