//! The row of buttons that a phone has during a battle: the weapons, the pencil, the chat and the log.

use bevy_egui::egui::{Align2, Painter, Rect, Ui, Vec2, vec2};

use crate::battle::{Side, Weapon};
use crate::duel::Intent;
use crate::game::combo_style::ComboStyle;
use crate::game::input::Finger;
use crate::game::messages::PlayerIntent;
use crate::game::page::Page;
use crate::game::widgets::sizing::FINGER_TARGET;
use crate::game::widgets::{Controls, Fit, Icon, Sizing, panels, pictures};
use crate::game::{Overlay, Profile, theme};
use crate::sentences::{weapon_effect, weapon_name};
use crate::text::tr;

/// The room between two buttons.
pub const GAP: f32 = 4.0;
const WEAPON_PADDING: Vec2 = vec2(5.0, 4.0);
const PICTURE_SIZE: f32 = 20.0;
/// A weapon's button that is narrower than this has its picture, but not its name.
const WIDTH_FOR_A_NAME: f32 = 84.0;
/// The room for a price, at the end of its line.
const PRICE_WIDTH: f32 = 12.0;
/// The radius of the dot that tells of a line of chat that has not been read.
const UNREAD_DOT: f32 = 5.0;

#[derive(Clone, Copy)]
pub enum Tool {
    Weapon(Weapon),
    Pencil,
    Chat { has_unread: bool },
    Log,
}

/// The tools for this moment, from left to right. `chat` is the chat's button, if the match has one.
pub fn all(ui: &Ui, page: &Page, chat: Option<Tool>) -> Vec<Tool> {
    let loadout = page.stage.state.loadout(Side::Player);
    let mut tools: Vec<Tool> = loadout.iter().copied().map(Tool::Weapon).collect();
    // A mouse pencils with its right button.
    if ui.is_touch() {
        tools.push(Tool::Pencil);
    }
    tools.extend(chat);
    // The pause menu leads there too.
    if loadout.is_empty() {
        tools.push(Tool::Log);
    }
    tools
}

/// Weapons share the width that the other tools leave them as icons. With no weapons, those have words.
pub fn show(ui: &mut Ui, row: Rect, tools: &[Tool], page: &mut Page, profile: &Profile, finger: &mut Finger) {
    let weapons = tools.iter().filter(|tool| matches!(tool, Tool::Weapon(_))).count();
    let icons = if weapons > 0 { tools.len() - weapons } else { 0 };
    let shared = row.width() - GAP * (tools.len() - 1) as f32 - FINGER_TARGET * icons as f32;
    let mut left = row.left();
    for (index, &tool) in tools.iter().enumerate() {
        let is_icon = icons > 0 && !matches!(tool, Tool::Weapon(_));
        let width = if is_icon { FINGER_TARGET } else { shared / (tools.len() - icons) as f32 };
        let ui = &mut panels::within(ui, ("tool", index), row.with_min_x(left).with_max_x(left + width));
        match tool {
            Tool::Weapon(weapon) => weapon_button(ui, page, profile, weapon),
            Tool::Pencil => pencil_button(ui, page, finger),
            Tool::Chat { has_unread } => chat_button(ui, page, has_unread),
            Tool::Log => {
                if ui.plain(tr!("battle-details")).clicked() {
                    page.navigator.open(Overlay::More);
                }
            }
        }
        left += width + GAP;
    }
}

/// Picks the pencil up, or puts it down. A weapon that is armed is put away.
pub fn pencil_button(ui: &mut Ui, page: &mut Page, finger: &mut Finger) {
    if ui.icon_with_name(Icon::Pencil, &tr!("pencil"), finger.has_pencil).clicked() {
        if page.stage.view.armed.is_some() {
            page.send(PlayerIntent(Intent::Undo));
        }
        finger.has_pencil = !finger.has_pencil;
    }
}

pub fn chat_button(ui: &mut Ui, page: &mut Page, has_unread: bool) {
    let name = if has_unread { tr!("chat-new") } else { tr!("chat") };
    let button = ui.icon_with_name(Icon::Chat, &name, false);
    if has_unread {
        let corner = button.rect.shrink(UNREAD_DOT + 2.0).right_top();
        ui.painter().circle_filled(corner, UNREAD_DOT, theme::ACCENT);
    }
    if button.clicked() {
        page.navigator.open(Overlay::Chat);
    }
}

/// It shows the weapon's shape and name, and under them its combo and the price of a tap.
fn weapon_button(ui: &mut Ui, page: &mut Page, profile: &Profile, weapon: Weapon) {
    // The armed weapon may be this one's larger shape, which has a price of its own.
    let armed = page.stage.view.armed.filter(|armed| armed.weapon.id() == weapon.id());
    let is_armed = armed.is_some();
    let price = armed.map_or(weapon.price(profile.settings.same_price), |armed| armed.price());
    let combo = profile.combos.combo_for(weapon).filter(|_| profile.settings.combos_in_battle);
    let meter = page.stage.meter(Side::Player);
    let face = WeaponFace {
        weapon: armed.map_or(weapon, |armed| armed.weapon),
        keys: combo.as_ref().map(|combo| page.bindings.combo_label(combo)).unwrap_or_default(),
        price,
        is_paid_for: is_armed || price <= meter,
        is_combo_paid_for: combo.is_some() && weapon.price(true) <= meter,
    };
    let name = format!("{}, {}", weapon_name(face.weapon), tr!("weapon-cost", cost = price));
    let button = ui.tile(is_armed, FINGER_TARGET, &name, |painter, area| face.paint(painter, area));
    page.on(button.on_hover_text(weapon_effect(weapon)), PlayerIntent(Intent::Arm(weapon)));
}

struct WeaponFace {
    weapon: Weapon,
    /// The labels of its combo's keys.
    keys: String,
    price: u8,
    is_paid_for: bool,
    is_combo_paid_for: bool,
}

impl WeaponFace {
    fn paint(&self, painter: &Painter, area: Rect) {
        let inside = area.shrink2(WEAPON_PADDING);
        let lit = |is_lit: bool, colour| if is_lit { colour } else { theme::QUIET.gamma_multiply(0.8) };
        let colour = lit(self.is_paid_for || self.is_combo_paid_for, ComboStyle::from(self.weapon).colour());
        let picture = Rect::from_min_size(inside.min, Vec2::splat(PICTURE_SIZE));
        pictures::weapon(painter, picture, self.weapon, colour);

        let mut keys_room = inside.width();
        let mut price_at = inside.right_top() + vec2(0.0, PICTURE_SIZE - 2.0);
        if area.width() >= WIDTH_FOR_A_NAME {
            let at = picture.right_center() + vec2(GAP, 0.0);
            let name = painter.fitting(&weapon_name(self.weapon), theme::loud(12.0), colour, inside.right() - at.x);
            // The picture tells more than half a name does.
            if !name.elided {
                painter.galley(Align2::LEFT_CENTER.anchor_size(at, name.size()).min, name, colour);
            }
            keys_room -= PRICE_WIDTH;
            price_at = inside.right_bottom();
        }
        let ink = lit(self.is_paid_for, theme::ACCENT);
        painter.text(price_at, Align2::RIGHT_BOTTOM, self.price, theme::loud(14.0), ink);
        let ink = lit(self.is_combo_paid_for, theme::TEXT);
        painter.fitted(inside.left_bottom(), Align2::LEFT_BOTTOM, &self.keys, theme::bold(11.0), ink, keys_room);
    }
}
