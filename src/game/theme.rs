//! The colours and the typeface.

use std::num::NonZeroUsize;

use bevy::color::Color;
use bevy_egui::egui::{self, Color32, FontData, FontFamily, FontId, Stroke, TextStyle, Vec2, vec2};

use crate::battle::{Answer, Side};

pub const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

/// The darkest surface, and the colour of text that lies on [`ACCENT`].
pub const BACKGROUND: Color32 = rgb(0x0B1622);
pub const PANEL: Color32 = rgb(0x12222F);
/// A button at rest.
pub const CONTROL: Color32 = rgb(0x1D3446);
pub const SEA: Color32 = rgb(0x123A56);
/// The lines of a chart or a small picture, a dialog's edge, and a button under the pointer.
pub const GRID: Color32 = rgb(0x2A5875);
pub const TEXT: Color32 = rgb(0xE8EEF2);
/// Text that matters less.
pub const QUIET: Color32 = rgb(0x8FA6B5);
/// The gold of whatever is chosen, or should be noticed first.
pub const ACCENT: Color32 = rgb(0xF2B544);
/// The marker of the player's miss.
pub const BLUE: Color32 = rgb(0x3D9BFF);
/// The marker of the opponent's miss.
pub const GREEN: Color32 = rgb(0x3FCB7E);
/// The marker of a hit.
pub const RED: Color32 = rgb(0xF0484D);
/// Words that tell of a fault. It is paler than [`RED`], to be legible on a panel.
pub const ALARM: Color32 = rgb(0xFFA59B);
/// Words that tell of something good. Only markers are as strong as [`GREEN`].
pub const GOOD: Color32 = rgb(0xA5DDB8);
/// A press that is part of no combo.
pub const PRESS: Color32 = rgb(0x6FA8CF);
/// What lies behind selected text, and fills a slider.
const SELECTION: Color32 = rgb(0x3D7FAD);
/// The shadow of text that lies on the sea or the sky.
pub const SHADOW: Color32 = Color32::from_black_alpha(210);
pub const SHADOW_OFFSET: Vec2 = vec2(0.5, 1.0);

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");

/// The radius of a control's corners.
pub const ROUNDING: u8 = 5;
/// The radius of the corners of a card or a dialog.
pub const CARD_ROUNDING: u8 = 10;
/// The usual room between two widgets.
pub const SPACING: f32 = 8.0;

/// A colour for sprites, from its sRGB digits.
pub fn hex(digits: u32) -> Color {
    for_sprite(rgb(digits))
}

/// One of the opaque colours above, for a sprite.
pub fn for_sprite(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

/// The colour of the marker for an answer to a shot by `shooter`.
pub fn marker(shooter: Side, answer: Answer) -> Color32 {
    match (answer, shooter) {
        (Answer::Hit(_) | Answer::Unnamed { .. }, _) => RED,
        (Answer::Water, Side::Player) => BLUE,
        (Answer::Water, Side::Opponent) => GREEN,
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The heavy italic lettering of combos, results and titles.
pub fn loud(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("loud".into()))
}

pub fn apply(context: &egui::Context) {
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(style);
    context.options_mut(|options| {
        // With one pass a frame, a click cannot be acted on twice.
        options.max_passes = NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
    });
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let faces: [(FontId, &'static [u8]); 3] = [
        (regular(1.0), REGULAR),
        (bold(1.0), include_bytes!("../../assets/fonts/Inter-SemiBold.otf")),
        (loud(1.0), include_bytes!("../../assets/fonts/Inter-BlackItalic.otf")),
    ];
    for (FontId { family, .. }, bytes) in faces {
        fonts.font_data.insert(family.to_string(), FontData::from_static(bytes).into());
        fonts.families.insert(family.clone(), [vec![family.to_string()], fallbacks.clone()].concat());
    }
    // The page's download leaves out egui's own typefaces, so it has no other for columns of digits.
    fonts.families.entry(FontFamily::Monospace).or_default().push(FontFamily::Proportional.to_string());
    fonts
}

fn style(style: &mut egui::Style) {
    style.text_styles.extend([
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Heading, bold(20.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]);
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = Vec2::splat(SPACING);
    style.spacing.button_padding = vec2(12.0, 6.0);
    style.spacing.icon_width = 18.0;
    style.spacing.icon_width_inner = 10.0;
    style.spacing.scroll = egui::style::ScrollStyle { bar_width: 6.0, ..egui::style::ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    // A blink would keep the loop awake.
    visuals.text_cursor.blink = false;
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.window_stroke = Stroke::new(1.0, GRID);
    visuals.extreme_bg_color = BACKGROUND;
    visuals.weak_text_color = Some(QUIET.gamma_multiply(0.7));
    visuals.slider_trailing_fill = true;
    visuals.selection = egui::style::Selection { bg_fill: SELECTION, stroke: Stroke::new(1.5, ACCENT) };
    let widgets = &mut visuals.widgets;
    for (look, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, Stroke::new(1.0, CONTROL)),
        (&mut widgets.inactive, CONTROL, Stroke::NONE),
        (&mut widgets.open, CONTROL, Stroke::NONE),
        (&mut widgets.hovered, GRID, Stroke::NONE),
        (&mut widgets.active, GRID, Stroke::new(1.5, ACCENT)),
    ] {
        look.bg_fill = fill;
        look.weak_bg_fill = fill;
        look.bg_stroke = edge;
        look.fg_stroke.color = TEXT;
        look.corner_radius = ROUNDING.into();
        look.expansion = 0.0;
    }
}
