//! The buttons of the weapons that can answer a puzzle. Here each has only one price.

use bevy_egui::egui::{Align2, Painter, Rect, Ui, Vec2, vec2};

use crate::battle::{Armed, Side};
use crate::duel::Intent;
use crate::game::combo_style::ComboStyle;
use crate::game::messages::PlayerIntent;
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::sizing::FINGER_TARGET;
use crate::game::widgets::{Controls, Fit, Sizing, panels, pictures};
use crate::puzzles::Attempt;
use crate::sentences::weapon_name;
use crate::text::tr;

/// On a phone the buttons share a row, as long as each can be this wide.
const LEAST_PHONE_WIDTH: f32 = 90.0;
const PADDING: Vec2 = vec2(5.0, 5.0);
const PICTURE_SIZE: f32 = 24.0;

pub fn show(ui: &mut Ui, page: &mut Page, attempt: &Attempt) {
    let weapons: Vec<Armed> = attempt.weapons().collect();
    let least_width = if ui.is_phone() { LEAST_PHONE_WIDTH } else { ui.available_width() };
    panels::grid(ui, weapons.len(), least_width, |ui, index| button(ui, page, attempt, weapons[index]));
}

fn button(ui: &mut Ui, page: &mut Page, attempt: &Attempt, carried: Armed) {
    // The armed weapon may be this one's larger shape, which has a price of its own.
    let armed = attempt.view().armed.filter(|armed| armed.weapon.id() == carried.weapon.id());
    let shown = armed.unwrap_or(carried);
    let is_paid_for = shown.price() <= attempt.position().meter(Side::Player);
    let mut details = tr!("weapon-cost", cost = shown.price());
    let name = format!("{}, {details}", weapon_name(shown.weapon));
    if !ui.is_phone()
        && !page.bindings.is_touch()
        && let Some(key) = page.bindings.weapon_label(carried.weapon, attempt.position().loadout(Side::Player))
    {
        details = format!("{details} · {}", tr!("weapon-click-or-key", key = key));
    }
    let paint = |painter: &Painter, area| paint_face(painter, area, shown, &details, is_paid_for);
    let button = ui.tile(armed.is_some(), FINGER_TARGET, &name, paint);
    page.on(
        button.on_hover_text(tr!("weapon-effect", weapon = carried.weapon.id())),
        PlayerIntent(Intent::Arm(carried.weapon)),
    );
}

fn paint_face(painter: &Painter, area: Rect, armed: Armed, details: &str, is_paid_for: bool) {
    let lit = |colour| if is_paid_for { colour } else { theme::QUIET.gamma_multiply(0.8) };
    let colour = lit(ComboStyle::from(armed.weapon).colour());
    let inside = area.shrink2(PADDING);
    let picture = Align2::LEFT_CENTER.anchor_size(inside.left_center(), Vec2::splat(PICTURE_SIZE));
    pictures::weapon(painter, picture, armed.weapon, colour);

    let text = inside.with_min_x(picture.right() + PADDING.x);
    painter.fitted(
        text.left_top(),
        Align2::LEFT_TOP,
        &weapon_name(armed.weapon),
        theme::loud(14.0),
        colour,
        text.width(),
    );
    let ink = lit(theme::TEXT);
    painter.fitted(text.left_bottom(), Align2::LEFT_BOTTOM, details, theme::regular(11.0), ink, text.width());
}
