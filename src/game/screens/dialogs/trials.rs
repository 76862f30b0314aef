//! The choice of a combo or a file to copy in the dojo.

use bevy::prelude::*;

use super::{AddPage, Page, Pick, Picked, Tell};
use crate::Millis;
use crate::game::dojo::Drill;
use crate::game::playback::Watch;
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Frame, Overlay, Profile, theme};
use crate::replay::Replay;
use crate::text::tr;

/// The time from one press to the next in the model of a combo.
const BEAT: Millis = 140;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, try_file.before(Frame::Act)).add_dialog(Overlay::Trials, show);
}

fn show(mut page: Page, profile: Res<Profile>) {
    panels::dialog(&page.context(), &tr!("trials-title"), 380.0, |ui| {
        ui.note(tr!("trials-about"));
        for combo in profile.combos.iter() {
            let keys = page.bindings.labels(&combo.keys);
            if ui.row(true, &[(&combo.name, theme::TEXT, 0.5), (&keys, theme::ACCENT, 0.5)]).lead().clicked() {
                let model = Replay::spread(&combo.keys, BEAT * combo.keys.len() as Millis, &profile.combos);
                page.send(Drill::Trial(combo.name.clone(), model.into()));
            }
        }
        match panels::decide(ui, &tr!("library-open"), true, false) {
            [true, _] => page.send(Pick::Trial),
            [_, true] => page.navigator.close(),
            _ => {}
        }
    });
}

fn try_file(mut picks: MessageReader<Picked>, mut commands: Commands, profile: Res<Profile>) {
    for Picked { path, .. } in picks.read().filter(|picked| picked.purpose == Pick::Trial) {
        match Watch::open(path, &profile.combos) {
            Ok(watch) => match watch.replay.keys.presses().first() {
                Some(first) => commands
                    .write_message(Drill::Trial(watch.name(), watch.replay.stretch(first.at, Millis::MAX).into())),
                None => commands.write_message(Tell::Problem(tr!("trials-no-keys", name = watch.name()))),
            },
            Err(error) => commands.write_message(Tell::Problem(error.to_string())),
        };
    }
}
