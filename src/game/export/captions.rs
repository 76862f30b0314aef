//! The panels of an exported replay, which has no controls.

use bevy::prelude::*;

use crate::battle::Side;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::roll::Roll;
use crate::game::widgets::{keys, log};
use crate::game::{Screen, Stage};
use crate::text::{clock, tr};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Theatre, show_match).add_screen(Screen::KeyTheatre, show_keys);
}

fn progress(stage: &Stage) -> String {
    match (stage.ending(), stage.state.shots_by(Side::Player).count()) {
        (Some(ending), _) => ending.what.outcome().to_string(),
        (None, 0) => tr!("theatre-placing"),
        (None, shot) => tr!("caption-shot", shot = shot),
    }
}

fn show_match(mut page: Page) {
    let ui = &mut page.window();
    panels::top(ui, &Heading::new("Batalla Naval", (progress(&page.stage), log::matchup(&page.stage.state))), None);
    panels::side(ui, |ui| log::shots(ui, &page.stage, 20));
    page.boards(ui, true);
}

fn show_keys(mut page: Page) {
    let ui = &mut page.window();
    panels::top(ui, &Heading::new("Batalla Naval", (tr!("dojo"), clock(page.stage.now))), None);
    panels::bottom(ui, |ui| _ = { Roll::REPLAY }.show(ui, &page.stage, page.stage.now));
    panels::side(ui, |ui| keys::history(ui, &page.stage, &page.bindings));
    page.deck(ui);
}
