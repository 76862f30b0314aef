//! The weapons' buttons, or where there are no weapons, the list of combos.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Ui, Vec2, vec2};

use crate::battle::{Side, Weapon};
use crate::duel::Intent;
use crate::game::combo_style::ComboStyle;
use crate::game::messages::PlayerIntent;
use crate::game::page::Page;
use crate::game::widgets::{Controls, Fit, pictures};
use crate::game::{Profile, theme};
use crate::sentences::{weapon_effect, weapon_name};
use crate::text::tr;

const BUTTON_HEIGHT: f32 = 58.0;
const PICTURE_SIZE: f32 = 40.0;
/// The height of each line of a button that gives a way to arm the weapon, and its price.
const LINE_HEIGHT: f32 = 14.0;
/// The first of those lines is this far under the top of the weapon's name.
const UNDER_NAME: f32 = 21.0;
/// The room for a price, at the end of its line.
const PRICE_WIDTH: f32 = 52.0;

/// One way to arm a weapon.
struct Way {
    /// What to press.
    how: String,
    cost: u8,
}

pub fn show(ui: &mut Ui, page: &mut Page, profile: &Profile) {
    let loadout = page.stage.state.loadout(Side::Player).clone();
    if !loadout.is_empty() {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for &weapon in loadout.iter() {
                button(ui, page, profile, weapon);
            }
        });
    } else if profile.settings.combos_in_battle {
        ui.collapsing(tr!("combos"), |ui| {
            ui.note(tr!("combos-for-show-here"));
            for combo in profile.combos.iter() {
                ui.pair(&combo.name, &page.bindings.labels(&combo.keys));
            }
        });
    }
}

/// The ways to arm a weapon: by its button or key, and by its combo. A combo has a discount, which the setting
/// `same_price` gives to the button too.
fn ways(page: &Page, profile: &Profile, weapon: Weapon) -> Vec<Way> {
    let how = match page.bindings.weapon_label(weapon, page.stage.state.loadout(Side::Player)) {
        _ if page.bindings.is_touch() => tr!("touch-weapon"),
        Some(key) => tr!("weapon-click-or-key", key = key),
        None => tr!("weapon-click"),
    };
    let mut ways = vec![Way { how, cost: weapon.price(profile.settings.same_price) }];
    if profile.settings.combos_in_battle
        && let Some(combo) = profile.combos.combo_for(weapon)
    {
        ways.push(Way { how: page.bindings.combo_label(&combo), cost: weapon.price(true) });
    }
    ways
}

fn button(ui: &mut Ui, page: &mut Page, profile: &Profile, weapon: Weapon) {
    let meter = page.stage.meter(Side::Player);
    // The armed weapon may be this one's larger shape, which has prices of its own.
    let armed = page.stage.view.armed.filter(|armed| armed.weapon.id() == weapon.id());
    let is_armed = armed.is_some();
    let carried = weapon;
    let weapon = armed.map_or(carried, |armed| armed.weapon);
    let ways = ways(page, profile, weapon);
    let prices: Vec<String> = ways.iter().map(|way| tr!("weapon-way", how = &way.how, cost = way.cost)).collect();
    let name = format!("{}. {}", weapon_name(weapon), prices.join(" "));
    let response = ui.tile(is_armed, BUTTON_HEIGHT, &name, |painter, area| {
        let is_lit = is_armed || ways.iter().any(|way| way.cost <= meter);
        let colour = lit(is_lit, ComboStyle::from(weapon).colour());
        let picture = Align2::LEFT_CENTER.anchor_size(area.left_center() + vec2(8.0, 0.0), Vec2::splat(PICTURE_SIZE));
        pictures::weapon(painter, picture, weapon, colour);

        let text = area.with_min_x(picture.right()).shrink2(vec2(8.0, 4.0));
        painter.fitted(
            text.left_top(),
            Align2::LEFT_TOP,
            &weapon_name(weapon),
            theme::loud(16.0),
            colour,
            text.width(),
        );
        for (index, way) in ways.iter().enumerate() {
            let line = text.with_min_y(text.top() + UNDER_NAME + LINE_HEIGHT * index as f32);
            way.paint(painter, line, way.cost <= meter);
        }
    });
    page.on(response.on_hover_text(weapon_effect(carried)), PlayerIntent(Intent::Arm(carried)));
}

impl Way {
    fn paint(&self, painter: &Painter, line: Rect, is_paid_for: bool) {
        let ink = lit(is_paid_for, theme::TEXT);
        let price = tr!("weapon-cost", cost = self.cost);
        painter.fitted(
            line.left_top(),
            Align2::LEFT_TOP,
            &self.how,
            theme::bold(11.0),
            ink,
            line.width() - PRICE_WIDTH,
        );
        painter.fitted(line.right_top(), Align2::RIGHT_TOP, &price, theme::regular(11.0), ink, PRICE_WIDTH);
    }
}

/// `colour`, or else the grey of what the meter cannot pay for.
fn lit(is_lit: bool, colour: Color32) -> Color32 {
    if is_lit { colour } else { theme::QUIET.gamma_multiply(0.8) }
}
