//! The end of a hunt: the race is replayed on the two boards, beside the score and what to do next.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::battle::Side;
use crate::game::hunt::{ChallengeToSend, FinishedHunt, Hunts, StartHunt};
use crate::game::messages::Alert;
use crate::game::page::{AddPage, Page};
use crate::game::puzzles::TryMistakes;
use crate::game::widgets::arrange::{Arrangement, Places};
use crate::game::widgets::hud::Prompt;
use crate::game::widgets::{Controls, KeyboardFocus, Steady, log, panels, turn_marks};
use crate::game::{Clock, Overlay, Profile, Screen, theme};
use crate::hunt::Request;
use crate::sentences::battle::opponent_title;
use crate::sentences::review::luck_in_shots;
use crate::text::tr;

const MAIN_BUTTON_HEIGHT: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::HuntResult, show);
}

fn show(
    mut page: Page,
    mut hunt: If<ResMut<FinishedHunt>>,
    hunts: Res<Hunts>,
    profile: Res<Profile>,
    clock: Res<Clock>,
) {
    let ui = &mut page.window();
    let places = Places::new(ui.max_rect(), Arrangement::Result);
    page.boards(ui, &places, &Prompt::new(hunt.summary.score(), hunt.summary.race()));
    panels::card(ui, "result", places.card, |ui| {
        panels::scrolling(ui, |ui| {
            ui.changing(|ui| score(ui, &page, &hunt, &hunts));
            share_buttons(ui, &mut page, &hunt, &hunts, &profile);
            panels::side_by_side(ui, |[left, right]| {
                race_button(left, &mut hunt, &clock);
                page.on(right.plain(tr!("hunt-review")), hunt.watch.clone());
            });
            if hunt.summary.own.turn_count() > 0 && ui.plain(tr!("puzzles")).clicked() {
                page.send(TryMistakes(hunt.watch.replay.events.clone()));
            }
            panels::side_by_side(ui, |[left, right]| {
                page.on(left.plain(tr!("hunt-new")), StartHunt(Request::Random));
                if right.plain(tr!("pause-leave")).clicked() {
                    page.navigator.go(Screen::Menu);
                }
            });
        });
    });
}

fn score(ui: &mut Ui, page: &Page, hunt: &FinishedHunt, hunts: &Hunts) {
    let summary = &hunt.summary;
    ui.caption(&summary.title);
    turn_marks::named(ui, &log::who(Side::Player), summary.own.moves(), summary.setup.par);
    turn_marks::named(ui, &opponent_title(&page.stage.state), summary.ghost.moves(), summary.setup.par);
    let judgement_and_luck = match &hunt.review {
        Some(review) => {
            tr!("hunt-judgement-and-luck", judgement = review.accuracy.round(), luck = luck_in_shots(review.luck))
        }
        None => "…".to_owned(),
    };
    if summary.own.turn_count() > 0 {
        ui.paragraph(judgement_and_luck, theme::TEXT);
    }
    if summary.counted_day() == Some(hunts.today()) && hunts.streak() > 0 {
        ui.paragraph(tr!("hunt-streak-tomorrow", days = hunts.streak()), theme::ACCENT);
    }
}

fn share_buttons(ui: &mut Ui, page: &mut Page, hunt: &FinishedHunt, hunts: &Hunts, profile: &Profile) {
    if ui.hero(&tr!("hunt-challenge"), MAIN_BUTTON_HEIGHT).default_focus().clicked() {
        page.commands.insert_resource(ChallengeToSend(hunt.summary.challenge.clone()));
        page.navigator.open(Overlay::Challenge);
    }
    let copy = ui.add_enabled_ui(hunt.review.is_some(), |ui| ui.plain(tr!("hunt-copy-result"))).inner;
    if copy.clicked()
        && let Some(review) = &hunt.review
    {
        ui.ctx().copy_text(hunt.summary.to_share(review, hunts.streak(), profile.site().as_ref()));
        page.send(Alert::Info(tr!("hunt-result-copied")));
    }
}

/// It skips the race while that is running, and afterwards starts it again. The hunt counts as changed only by a click.
fn race_button(ui: &mut Ui, hunt: &mut ResMut<FinishedHunt>, clock: &Clock) {
    if hunt.is_racing(clock) {
        if ui.plain(tr!("hunt-skip-race")).clicked() {
            hunt.skip_race();
        }
    } else if ui.plain(tr!("hunt-watch-race")).clicked() {
        hunt.start_race(clock);
    }
}
