//! The panel after a win: the three rewards, and for a fourth weapon, which one to drop.

use bevy_egui::egui::Ui;

use super::VoyageRequest;
use super::parts::{self, Tile};
use crate::game::page::Page;
use crate::game::widgets::{Controls, KeyboardFocus};
use crate::logbook::Logbook;
use crate::sentences::voyage::{self as words, HabitNotes};
use crate::sentences::{Describe, weapon_effect, weapon_name};
use crate::text::tr;
use crate::voyage::{Choice, Reward, Voyage};

/// `needs_room` is the reward that has been picked, while the player is asked which weapon to drop for it.
pub fn show(ui: &mut Ui, page: &mut Page, logbook: &Logbook, voyage: &Voyage, needs_room: &mut Option<Reward>) {
    if let Some(reward) = *needs_room {
        ask_what_to_drop(ui, page, voyage, reward);
        if ui.plain(tr!("voyage-other-reward")).default_focus().clicked() {
            *needs_room = None;
        }
        return;
    }

    let outfit = voyage.outfit();
    parts::heading(ui, &tr!("voyage-choose-reward"));
    for &reward in voyage.offer() {
        let tile = Tile {
            weapon: outfit.weapon_after(reward),
            name: reward.describe(),
            kind: words::reward_kind(reward),
            about: words::reward_effect(reward),
            remark: words::good_with(reward, &outfit),
        };
        if !tile.show(ui).default_focus().clicked() {
            continue;
        }
        if outfit.needs_room_for(reward) {
            *needs_room = Some(reward);
        } else {
            page.send(VoyageRequest::Choose(voyage.clone(), Choice { reward, dropped: None }));
        }
    }
    // Which shape serves best depends on how the next captain hides.
    let next = voyage.captain();
    let hiding = HabitNotes::on(next, logbook.unlocks().has_studied(next)).hiding;
    parts::labelled(ui, &tr!("voyage-next-captain", captain = next.describe()), &hiding);
    parts::outfit(ui, &outfit);
}

fn ask_what_to_drop(ui: &mut Ui, page: &mut Page, voyage: &Voyage, reward: Reward) {
    let outfit = voyage.outfit();
    parts::heading(ui, &tr!("voyage-drop"));
    ui.note(tr!("voyage-drop-why", reward = reward.describe()));
    for (index, &weapon) in outfit.weapons().iter().enumerate() {
        let changes: Vec<String> = outfit.changes_to(weapon).map(|change| change.describe()).collect();
        let tile = Tile {
            weapon: Some(weapon),
            name: weapon_name(weapon),
            kind: tr!("reward-kind-weapon", cost = weapon.cost()),
            about: weapon_effect(weapon),
            remark: (!changes.is_empty()).then(|| tr!("voyage-drop-changes", changes = changes.join(", "))),
        };
        page.on(tile.show(ui), VoyageRequest::Choose(voyage.clone(), Choice { reward, dropped: Some(index) }));
    }
}
