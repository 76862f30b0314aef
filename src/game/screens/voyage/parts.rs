//! The pieces that the voyage's panels share: a heading, a captain, the notes on its habits, and a weapon or a reward.

use bevy_egui::egui::{self, Align, Align2, Color32, Layout, Painter, Rect, Response, RichText, Sense, Ui, Vec2, vec2};

use crate::battle::{Captain, Weapon};
use crate::game::character::Character;
use crate::game::combo_style::ComboStyle;
use crate::game::theme;
use crate::game::widgets::faces::Mood;
use crate::game::widgets::{Controls, Fit, Sizing, pictures};
use crate::sentences::Describe;
use crate::sentences::voyage::{self as words, HabitNotes, Occasion};
use crate::text::tr;
use crate::voyage::{Effect, Outfit};

const HEADING_SIZE: f32 = 24.0;
const PORTRAIT_RADIUS: f32 = 38.0;
const PHONE_PORTRAIT_RADIUS: f32 = 30.0;
const MAIN_BUTTON_HEIGHT: f32 = 48.0;
const TILE_PADDING: f32 = 8.0;
const PICTURE_SIZE: f32 = 44.0;
/// The height of the first line of a tile, which holds its name and its kind.
const TILE_NAME_HEIGHT: f32 = 21.0;
/// The share of that line that the name may take.
const TILE_NAME_SHARE: f32 = 0.62;

pub fn heading(ui: &mut Ui, text: &str) {
    let label = egui::Label::new(RichText::new(text).font(theme::loud(HEADING_SIZE)).color(theme::ACCENT)).wrap();
    ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(label));
}

/// The large button that leads on.
pub fn main_button(ui: &mut Ui, text: &str) -> Response {
    ui.hero(text, MAIN_BUTTON_HEIGHT)
}

/// The captain's portrait and name, and what it says on this occasion.
pub fn captain(ui: &mut Ui, captain: Captain, occasion: Occasion) {
    let mood = match occasion {
        Occasion::Greeting => Mood::Calm,
        Occasion::SankAShip | Occasion::Won => Mood::Glad,
        Occasion::LostAShip | Occasion::Lost => Mood::Hurt,
    };
    let radius = if ui.is_phone() { PHONE_PORTRAIT_RADIUS } else { PORTRAIT_RADIUS };
    ui.horizontal_top(|ui| {
        let (area, _) = ui.allocate_exact_size(Vec2::splat(2.0 * radius), Sense::hover());
        Character::Captain(captain.face()).portrait(ui.painter(), area.center(), radius, mood);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(captain.describe()).font(theme::loud(20.0)).color(theme::TEXT));
            ui.note(words::line_of(captain, occasion));
        });
    });
}

/// What is known of where a captain hides and where it fires.
pub fn habits(ui: &mut Ui, notes: HabitNotes) {
    labelled(ui, &tr!("voyage-hides"), &notes.hiding);
    labelled(ui, &tr!("voyage-fires"), &notes.firing);
}

/// A paragraph that begins with a few words in bold.
pub fn labelled(ui: &mut Ui, label: &str, text: &str) {
    let mut job = egui::text::LayoutJob::default();
    job.append(&format!("{label}: "), 0.0, egui::TextFormat::simple(theme::bold(13.0), theme::ACCENT));
    job.append(text, 0.0, egui::TextFormat::simple(theme::regular(13.0), theme::TEXT));
    ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(egui::Label::new(job).wrap()));
}

/// The player's weapons, and what each change and each perk does.
pub fn outfit(ui: &mut Ui, outfit: &Outfit) {
    ui.caption(&tr!("voyage-your-outfit"));
    ui.paragraph(words::priced_weapons(outfit.weapons()), theme::TEXT);
    for &reward in outfit.rewards() {
        if !matches!(reward.effect(), Effect::Weapon(_)) {
            labelled(ui, &reward.describe(), &words::reward_effect(reward));
        }
    }
}

/// A button for a reward or a weapon, as tall as its text needs.
pub struct Tile {
    /// The weapon to draw. A perk has none, and is drawn as a medal.
    pub weapon: Option<Weapon>,
    pub name: String,
    pub kind: String,
    pub about: String,
    /// A last line that is set off from the rest.
    pub remark: Option<String>,
}

impl Tile {
    pub fn show(self, ui: &mut Ui) -> Response {
        let text_start = PICTURE_SIZE + 2.0 * TILE_PADDING;
        let room = ui.available_width() - text_start - TILE_PADDING;
        let mut paragraphs = vec![ui.painter().layout(self.about.clone(), theme::regular(13.0), theme::TEXT, room)];
        if let Some(remark) = &self.remark {
            paragraphs.push(ui.painter().layout(remark.clone(), theme::bold(13.0), theme::GOOD, room));
        }
        let text_height = TILE_NAME_HEIGHT + paragraphs.iter().map(|lines| lines.size().y).sum::<f32>();
        let height = text_height.max(PICTURE_SIZE) + 2.0 * TILE_PADDING;
        let colour = self.weapon.map_or(theme::ACCENT, |weapon| ComboStyle::from(weapon).colour());

        let spoken = format!("{}. {}. {} {}", self.name, self.kind, self.about, self.remark.unwrap_or_default());
        ui.tile(false, height, spoken.trim_end(), |painter, area| {
            let left = area.left_center() + vec2(TILE_PADDING, 0.0);
            let picture = Align2::LEFT_CENTER.anchor_size(left, Vec2::splat(PICTURE_SIZE));
            match self.weapon {
                Some(weapon) => pictures::weapon(painter, picture, weapon, colour),
                None => medal(painter, picture, colour),
            }
            let mut corner = area.left_top() + vec2(text_start, TILE_PADDING);
            let name_room = room * TILE_NAME_SHARE;
            let name = painter.fitted(corner, Align2::LEFT_TOP, &self.name, theme::loud(16.0), colour, name_room);
            let line_end = egui::pos2(corner.x + room, name.center().y);
            let kind_room = room - name.width() - theme::SPACING;
            painter.fitted(line_end, Align2::RIGHT_CENTER, &self.kind, theme::regular(11.0), theme::QUIET, kind_room);
            corner.y += TILE_NAME_HEIGHT;
            for lines in paragraphs {
                let next = corner + vec2(0.0, lines.size().y);
                painter.galley(corner, lines, theme::TEXT);
                corner = next;
            }
        })
    }
}

/// A disc that hangs from two ribbons.
fn medal(painter: &Painter, area: Rect, colour: Color32) {
    let at = |across: f32, down: f32| area.lerp_inside(vec2(across, down));
    let disc = at(0.5, 0.66);
    for top in [at(0.28, 0.06), at(0.72, 0.06)] {
        painter.line_segment([top, disc], (area.width() * 0.2, theme::PRESS));
    }
    painter.circle_filled(disc, area.width() * 0.28, colour);
    painter.circle_stroke(disc, area.width() * 0.15, (1.5, theme::BACKGROUND));
}
