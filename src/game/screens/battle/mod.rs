//! The screen of a live match.

mod chat;
mod hints;
mod hunt;
mod invitation;
mod opponent;
mod phone;
mod placing;
mod prompt;
mod result;
mod tools;
mod trace;
mod weapons;

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui};

use crate::battle::{Ending, Mode, Side};
use crate::game::hunt::ShowHuntResult;
use crate::game::input::Finger;
use crate::game::network::Live;
use crate::game::page::{AddPage, Page};
use crate::game::screens::voyage::{self, OpenLogbook};
use crate::game::stage::KNOCKOUT;
use crate::game::widgets::arrange::{Arrangement, Places};
use crate::game::widgets::touchpad::{self, FIGHTING_KEYS, Touchpad};
use crate::game::widgets::{Controls, Sizing, Steady, finger_aim, keys, log, panels};
use crate::game::{Overlay, Profile, Screen, Stage};
use crate::text::tr;
use chat::Chat;
use invitation::Invitation;
pub(super) use prompt::news;
use result::Comparison;

/// The height of the line at the top of the touchpad, which shows the last presses.
const PRESSES_HEIGHT: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, result::plugin)).add_screen(Screen::Battle, show);
}

/// What the screen remembers from frame to frame.
#[derive(Default)]
struct Panels {
    chat: Chat,
    invitation: Invitation,
    /// On a phone, the stage of the match at which the invitation last opened by itself.
    invited_at: Option<Arrangement>,
    /// The player skipped the K.O., the banner that is shown when a fleet is sunk.
    has_skipped_knockout: bool,
}

fn show(
    mut page: Page,
    live: If<Res<Live>>,
    profile: Res<Profile>,
    comparison: Option<Res<Comparison>>,
    logbook: Res<OpenLogbook>,
    mut finger: ResMut<Finger>,
    mut panel_state: Local<Panels>,
) {
    let ui = &mut page.window();
    let mut arrangement = panel_state.arrangement(ui, &page.stage, &live);
    if arrangement == Arrangement::Result && live.state.setup.mode.is_hunting() {
        // The result of a hunt has a screen of its own.
        page.send(ShowHuntResult(result::watch(&live)));
        arrangement = Arrangement::Firing;
    }
    let places = Places::new(ui.max_rect(), arrangement).suited_to(&page.stage);
    let mut prompt = prompt::now(&live, &page.stage, &page.bindings);
    if places.is_phone() {
        phone::add_to_prompt(&mut prompt, &page, &live, &profile);
    }
    voyage::battle::add_to_prompt(&mut prompt, &page.stage, &live, &logbook, &profile);
    if finger.has_pencil && !prompt.is_alarm {
        prompt.hint = tr!("touch-pencilling");
    }
    page.boards(ui, &places, &prompt);
    show_touch(ui, &mut page, &places, &finger);

    let mut battle = Battle {
        live: &live,
        profile: &profile,
        comparison: comparison.as_deref(),
        logbook: &logbook,
        finger: &mut finger,
    };
    if places.is_phone() {
        panel_state.show_on_phone(ui, &mut page, &places, &mut battle);
    } else {
        panel_state.show_cards(ui, &mut page, &places, &mut battle);
    }
}

/// What the cards and the buttons are about.
struct Battle<'a> {
    live: &'a Live,
    profile: &'a Profile,
    comparison: Option<&'a Comparison>,
    logbook: &'a OpenLogbook,
    finger: &'a mut Finger,
}

impl Battle<'_> {
    fn has_chat(&self) -> bool {
        self.live.state.setup.mode == Mode::Online && !opponent::is_alone(self.live)
    }
}

/// Shows where a finger aims, the last presses, and the touchpad on which fingers make combos.
fn show_touch(ui: &Ui, page: &mut Page, places: &Places, finger: &Finger) {
    if let Some(aim) = finger.aim() {
        let board = if places.arrangement == Arrangement::Placing { Side::Player } else { Side::Opponent };
        finger_aim::show(ui, places.boards[board], aim, &page.stage);
    }
    if !places.is_phone() && places.arrangement != Arrangement::Result {
        keys::column(ui.painter(), places.inputs(), &page.stage, &page.bindings);
    }
    if !places.touchpad.is_positive() {
        return;
    }
    page.touchpad(ui, Touchpad::new(places.touchpad).with_caps(&FIGHTING_KEYS, places.caps));
    let mut line = places.touchpad.with_max_x(places.deck.right()).with_max_y(places.touchpad.top() + PRESSES_HEIGHT);
    if !places.is_phone() {
        line.min.x = places.inputs().left();
    }
    if page.stage.recent(1).is_empty() && ui.is_touch() {
        touchpad::invite(ui.painter(), line);
    } else if places.is_phone() {
        keys::row(ui.painter(), line, &page.stage, &page.bindings);
    }
}

fn result_card(ui: &mut Ui, page: &mut Page, area: Rect, battle: &Battle) {
    panels::card(ui, "result", area, |ui| {
        panels::scrolling(ui, |ui| result::show(ui, page, battle.live, battle.comparison))
    });
}

/// The shots so far, and the trace of a classic battle.
fn logs(ui: &mut Ui, page: &Page, live: &Live) {
    ui.changing(|ui| {
        if page.stage.landed().next().is_some() {
            let header = egui::CollapsingHeader::new(tr!("log")).default_open(ui.is_phone());
            header.show(ui, |ui| log::shots(ui, &page.stage, usize::MAX));
        }
    });
    trace::show(ui, live);
}

impl Panels {
    /// The cards of a wide window.
    fn show_cards(&mut self, ui: &mut Ui, page: &mut Page, places: &Places, battle: &mut Battle) {
        let Battle { live, profile, .. } = *battle;
        if places.arrangement == Arrangement::Result {
            let area = if battle.has_chat() { self.chat.show(ui, places.card, page, live) } else { places.card };
            return result_card(ui, page, area, battle);
        }
        if places.arrangement == Arrangement::Placing {
            panels::card(ui, "placing", places.card, |ui| {
                panels::scrolling(ui, |ui| placing::show(ui, page, live, battle.logbook))
            });
        }
        let area =
            if battle.has_chat() { self.chat.show(ui, places.above_their_deck(), page, live) } else { places.side };
        panels::card(ui, "side", area, |ui| {
            menu_button(ui, page, live);
            panels::scrolling(ui, |ui| {
                self.show_connection(ui, page, live);
                if !opponent::is_alone(live) && !live.state.setup.mode.is_hiding() {
                    weapons::show(ui, page, profile);
                    ui.changing(|ui| hunt::standing(ui, &page.stage));
                    if ui.is_touch() && live.state.ready {
                        tools::pencil_button(ui, page, battle.finger);
                    }
                    ui.changing(|ui| hints::show(ui, page, live, profile));
                }
                voyage::battle::folded_notes(ui, &live.state, battle.logbook);
                logs(ui, page, live);
            });
        });
    }

    /// Shows the invitation until the opponent has come, and afterwards the state of the link.
    fn show_connection(&mut self, ui: &mut Ui, page: &mut Page, live: &Live) {
        ui.changing(|ui| {
            self.invitation.show(ui, page, live);
            opponent::link(ui, live);
        });
    }

    /// Chooses the layout for this stage of the match. After a sinking that ends it, the boards stay as they are while
    /// the K.O. banner shows, unless a click or a key skips that.
    fn arrangement(&mut self, ui: &Ui, stage: &Stage, live: &Live) -> Arrangement {
        let Some(ending) = stage.ending() else {
            self.has_skipped_knockout = false;
            return if stage.has_match() && !live.state.ready { Arrangement::Placing } else { Arrangement::Firing };
        };
        let is_press = |event: &egui::Event| matches!(event, egui::Event::Key { pressed: true, repeat: false, .. });
        if ui.input(|input| input.pointer.any_released() || input.events.iter().any(is_press)) {
            self.has_skipped_knockout = true;
        }
        let is_knockout = matches!(ending.what, Ending::Sunk(_) | Ending::BothSunk) && stage.now < ending.at + KNOCKOUT;
        if is_knockout && !self.has_skipped_knockout { Arrangement::Firing } else { Arrangement::Result }
    }
}

fn menu_button(ui: &mut Ui, page: &mut Page, live: &Live) {
    ui.horizontal(|ui| {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if ui.plain(tr!("menu")).clicked() {
                page.navigator.open(Overlay::Pause);
            }
            if live.recording.is_some() {
                panels::recording_sign(ui);
            }
        });
    });
}
