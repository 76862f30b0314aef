//! A live match on a phone. The buttons lie on the sea, and what a wide window has on cards is in dialogs.

use bevy_egui::egui::{Rect, Ui};

use super::tools::{self, Tool};
use super::{Battle, Panels, hints, logs, opponent, placing, result_card, weapons};
use crate::duel::Phase;
use crate::game::messages::Back;
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::widgets::arrange::{Arrangement, Places};
use crate::game::widgets::hud::Prompt;
use crate::game::widgets::{Controls, Icon, Steady, panels};
use crate::game::{Overlay, Profile, theme};
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::tr;

const DIALOG_WIDTH: f32 = 420.0;

/// The prompt is the only text that is always in view, so it also gives a first match's hints, and why a match stalls.
pub fn add_to_prompt(prompt: &mut Prompt, page: &Page, live: &Live, profile: &Profile) {
    let has_advice = page.stage.view.armed.is_some() || live.status.combo_note.is_some();
    let is_choosing_salvo = !page.stage.view.chosen.is_empty();
    let has_news = super::prompt::news(&page.stage).is_some();
    if prompt.is_alarm || live.state.ending.is_some() || has_advice || has_news || is_choosing_salvo {
        return;
    }
    if let Some(stall) = live.status.stall {
        prompt.hint = stall.describe();
        prompt.is_alarm = true;
    } else if is_inviting(live) && !live.status.phase.is_placing() {
        prompt.hint = tr!("prompt-invite-short");
    } else if matches!(live.status.phase, Phase::YourTurn | Phase::AwaitingAnswer | Phase::TheirTurn)
        && !live.state.shots.is_empty()
        && let Some(hint) = hints::now(page, live, profile)
    {
        prompt.hint = hint;
    }
}

/// Whether the player is a host, who has yet to be joined.
fn is_inviting(live: &Live) -> bool {
    let is_host = live.invitation.is_some() || matches!(live.plan.against, Against::Host { .. });
    is_host && opponent::is_alone(live)
}

impl Panels {
    pub(super) fn show_on_phone(&mut self, ui: &mut Ui, page: &mut Page, places: &Places, battle: &mut Battle) {
        let live = battle.live;
        if panels::within(ui, "menu", places.menu).icon(Icon::Menu, tr!("menu")).clicked() {
            page.navigator.open(Overlay::Pause);
        }
        self.chat.announce_new_lines(page, live);
        let chat = battle.has_chat().then(|| Tool::Chat { has_unread: self.chat.has_unread(live) });
        match places.arrangement {
            Arrangement::Placing => placing_buttons(ui, page, places, live),
            Arrangement::Result => {
                let mut card = places.card;
                if chat.is_some() {
                    let row = card.with_min_y(card.bottom() - places.menu.height());
                    card.max.y = row.top() - theme::SPACING;
                    tools::show(ui, row, chat.as_slice(), page, battle.profile, battle.finger);
                }
                result_card(ui, page, card, battle);
            }
            _ if is_inviting(live) => invitation_button(ui, page, places.tools),
            _ => {
                let tools = tools::all(ui, page, chat);
                tools::show(ui, places.tools, &tools, page, battle.profile, battle.finger);
            }
        }

        self.offer_invitation(page, places.arrangement, live);
        match page.navigator.overlay() {
            Overlay::More => self.show_details(page, battle),
            Overlay::Chat => self.chat.show_dialog(page, live),
            _ => {}
        }
    }

    /// Opens the invitation for a host, at first and again once the fleet is placed, and closes it when a guest comes.
    fn offer_invitation(&mut self, page: &mut Page, arrangement: Arrangement, live: &Live) {
        let overlay = page.navigator.overlay();
        if !is_inviting(live) {
            if self.invited_at.take().is_some() && overlay == Overlay::More {
                page.navigator.close();
            }
        } else if self.invited_at != Some(arrangement) {
            self.invited_at = Some(arrangement);
            if overlay == Overlay::None {
                page.navigator.open(Overlay::More);
            }
        }
    }

    /// The dialog with the invitation, the state of the link, the weapons or the combos, the log and the rules.
    fn show_details(&mut self, page: &mut Page, battle: &Battle) {
        let Battle { live, profile, .. } = *battle;
        let title = if is_inviting(live) { tr!("menu-host") } else { tr!("battle-about") };
        let is_closed = panels::closable_dialog(&page.context(), "details", &title, DIALOG_WIDTH, |ui| {
            self.show_connection(ui, page, live);
            ui.changing(|ui| super::hunt::standing(ui, &page.stage));
            placing::rules(ui, live, battle.logbook);
            if !opponent::is_alone(live) {
                weapons::show(ui, page, profile);
            }
            logs(ui, page, live);
        });
        if is_closed {
            page.send(Back);
        }
    }
}

fn placing_buttons(ui: &mut Ui, page: &mut Page, places: &Places, live: &Live) {
    placing::start_button(&mut panels::within(ui, "start", places.card), page, live, places.card.height());
    let ui = &mut panels::within(ui, "placing", places.tools);
    ui.spacing_mut().item_spacing.x = tools::GAP;
    let details = if is_inviting(live) { tr!("menu-host") } else { tr!("battle-rules") };
    let mut is_details_clicked = false;
    if placing::may_turn(live) {
        panels::side_by_side(ui, |[left, middle, right]| {
            placing::random_button(left, page);
            placing::turn_button(middle, page, live);
            is_details_clicked = right.plain(details).clicked();
        });
    } else {
        panels::side_by_side(ui, |[left, right]| {
            placing::random_button(left, page);
            is_details_clicked = right.plain(details).clicked();
        });
    }
    if is_details_clicked {
        page.navigator.open(Overlay::More);
    }
}

fn invitation_button(ui: &mut Ui, page: &mut Page, row: Rect) {
    if panels::within(ui, "invitation", row).primary(tr!("menu-host")).clicked() {
        page.navigator.open(Overlay::More);
    }
}
