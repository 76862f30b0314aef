//! The dialog that gives a challenge to send to a friend: as a link if a site is known, and otherwise as a command.

use bevy::prelude::*;

use crate::battle::NAME_LIMIT;
use crate::game::hunt::ChallengeToSend;
use crate::game::messages::{Alert, Back};
use crate::game::page::{AddPage, Page};
use crate::game::screens::share;
use crate::game::widgets::{Controls, KeyboardFocus, panels};
use crate::game::{Overlay, Profile, theme};
use crate::hunt::challenge_command;
use crate::net::Target;
use crate::text::tr;

const WIDTH: f32 = 420.0;

pub fn plugin(app: &mut App) {
    app.add_dialog(Overlay::Challenge, show);
}

fn show(mut page: Page, mut to_send: If<ResMut<ChallengeToSend>>, mut profile: ResMut<Profile>) {
    let ChallengeToSend(challenge) = &mut **to_send;
    let is_closed = panels::closable_dialog(&page.context(), "challenge", &tr!("hunt-challenge"), WIDTH, |ui| {
        let about = if challenge.ghost.is_some() { tr!("hunt-challenge-ghost") } else { tr!("hunt-challenge-fleet") };
        ui.paragraph(about, theme::TEXT);
        ui.caption(&tr!("settings-name"));
        if ui.field(&mut challenge.name, &tr!("setup-name-hint"), NAME_LIMIT).changed() {
            profile.settings.name.clone_from(&challenge.name);
        }
        let code = challenge.code();
        match profile.site() {
            Some(site) => share::link(ui, &mut page, &site.link(&Target::Hunt(code))),
            None => {
                if ui.primary(tr!("hunt-copy-code")).default_focus().clicked() {
                    ui.ctx().copy_text(challenge_command(&code));
                    page.send(Alert::Info(tr!("hunt-code-copied")));
                }
                ui.note(challenge_command(&code));
            }
        }
    });
    if is_closed {
        page.send(Back);
    }
}
