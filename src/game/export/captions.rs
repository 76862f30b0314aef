//! The panels of an exported replay, which has no controls.

use bevy::prelude::*;

use crate::battle::Side;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::arrange::{Arrangement, Places};
use crate::game::widgets::hud::Prompt;
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::roll::Roll;
use crate::game::widgets::{Controls, keys, log};
use crate::game::{Screen, Stage};
use crate::keys::{ComboBook, Key};
use crate::sentences::Describe;
use crate::text::{clock, tr};

/// How many of the latest shots the log lists.
const LOGGED_SHOTS: usize = 12;
/// The height of the bottom panel besides its piano roll, which has a lane for each key and a bar for each press.
const ROLL_MARGIN: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Theatre, show_match).add_screen(Screen::KeyTheatre, show_keys);
}

/// The title: how far the match has got.
fn progress(stage: &Stage) -> String {
    match (stage.ending(), stage.state.shots_by(Side::Player).count()) {
        (Some(ending), _) => ending.what.outcome().describe(),
        (None, 0) => tr!("theatre-placing"),
        (None, shot) => tr!("caption-shot", shot = shot),
    }
}

fn show_match(mut page: Page) {
    let ui = &mut page.window();
    let places = Places::new(ui.max_rect(), Arrangement::Firing).suited_to(&page.stage);
    let about = format!("Batalla Naval · {}", page.stage.state.setup.rules.describe());
    page.boards(ui, &places, &Prompt::new(progress(&page.stage), about));
    keys::column(ui.painter(), places.inputs(), &page.stage, &page.bindings);
    panels::card(ui, "log", places.side, |ui| {
        ui.caption(&tr!("log"));
        log::shots(ui, &page.stage, LOGGED_SHOTS);
    });
}

fn show_keys(mut page: Page) {
    let ui = &mut page.window();
    panels::top(ui, &Heading::new("Batalla Naval", tr!("dojo"), clock(page.stage.now)), None);
    let height = Roll::height(Key::ALL.len()) + ROLL_MARGIN;
    panels::bottom(ui, height, |ui| {
        let mut roll = Roll::REPLAY;
        roll.show(ui, &Key::ALL, &page.stage, page.stage.now);
    });
    panels::side(ui, |ui| keys::history(ui, &page.stage, &page.bindings, &ComboBook::built_in()));
    page.deck(ui);
}
