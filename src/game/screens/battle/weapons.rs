//! The weapons' buttons, or where there are no weapons, the list of combos.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::battle::{Costs, Side, Weapon};
use crate::duel::Intent;
use crate::game::combo_style::ComboStyle;
use crate::game::messages::PlayerIntent;
use crate::game::page::Page;
use crate::game::widgets::{Controls, Fit, pictures};
use crate::game::{Profile, theme};
use crate::text::tr;

pub fn show(ui: &mut Ui, page: &mut Page, profile: &Profile) {
    match page.stage.state.setup.rules.weapons {
        Some(costs) => {
            for weapon in Weapon::ALL {
                button(ui, page, profile, weapon, costs);
            }
        }
        None if profile.settings.combos_in_battle => {
            ui.collapsing(tr!("combos"), |ui| {
                for combo in profile.combos.iter() {
                    ui.pair(&combo.name, &page.bindings.labels(&combo.keys));
                }
            });
        }
        None => {}
    }
}

fn button(ui: &mut Ui, page: &mut Page, profile: &Profile, weapon: Weapon, costs: Costs) {
    let (meter, price) = (page.stage.meter(Side::Player), costs.of(weapon, profile.settings.same_price));
    let is_armed = page.stage.view.armed.is_some_and(|armed| armed.kind == weapon);
    let keys = profile.combos.keys_of(weapon).filter(|_| profile.settings.combos_in_battle);
    let combo = keys.map(|keys| {
        (tr!("weapon-combo", keys = page.bindings.labels(keys), cost = costs.of(weapon, true)), costs.of(weapon, true))
    });
    let name = tr!("weapon-spoken", weapon = weapon.to_string(), cost = price, key = weapon as u8 + 1);
    let response = ui.tile(is_armed, 54.0, &name, |painter, area| {
        let lit = |cost: u8, colour| if meter >= cost { colour } else { theme::QUIET.gamma_multiply(0.75) };
        let colour = lit(price, ComboStyle::from(weapon).colour());
        pictures::weapon(
            painter,
            Rect::from_center_size(area.left_center() + vec2(27.0, 0.0), Vec2::splat(36.0)),
            weapon,
            colour,
        );
        let (left, room) = (area.left_center() + vec2(53.0, 0.0), area.width() - 60.0);
        let rise = if combo.is_some() { 9.0 } else { 0.0 };
        painter.fitted(
            left - vec2(0.0, rise),
            Align2::LEFT_CENTER,
            &weapon.to_string(),
            theme::loud(16.0),
            colour,
            room - 24.0,
        );
        painter.text(
            area.right_center() - vec2(10.0, rise),
            Align2::RIGHT_CENTER,
            price,
            theme::loud(18.0),
            lit(price, theme::TEXT),
        );
        if let Some((words, cost)) = &combo {
            painter.fitted(
                left + vec2(0.0, 12.0),
                Align2::LEFT_CENTER,
                words,
                theme::bold(12.0),
                lit(*cost, theme::ACCENT),
                room,
            );
        }
    });
    page.on(response.on_hover_text(format!("{name}\n{}", weapon.reach())), PlayerIntent(Intent::Arm(weapon)));
}
