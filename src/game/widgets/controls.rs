//! Buttons, fields and labels in the game's look.

use std::path::Path;

use bevy_egui::egui::{
    self, Button, Color32, Label, Response, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, vec2,
};

use super::focus::ringed;
use super::{Fit, Icon, Sizing, spoken};
use crate::game::theme;
use crate::storage::shown;
use crate::text::tr;

/// The height of a button under a mouse. A screen asks [`Sizing::button_height`], which allows for fingers.
pub const BUTTON_HEIGHT: f32 = 32.0;
/// The same for a [row](Controls::row), and [`Sizing::row_height`].
pub const ROW_HEIGHT: f32 = 30.0;
const ICON_WIDTH: f32 = 34.0;
const PAIR_HEIGHT: f32 = 14.0;
const HEADINGS_HEIGHT: f32 = 18.0;
/// The room between a text field's edge and its text.
const FIELD_MARGIN: Vec2 = vec2(10.0, 7.0);
const LARGE_FIELD_MARGIN: Vec2 = vec2(10.0, 13.0);
/// The height of the letters on a [hero](Controls::hero), as a share of its own.
const HERO_LETTERING: f32 = 0.42;
/// The room before the first cell of a row, after the last, and at the end of each.
const ROW_INDENT: f32 = 10.0;
const ROW_END: f32 = 4.0;
const CELL_GAP: f32 = 6.0;

/// The id under which egui keeps the latest caption. A screen reader takes that as the name of the field below it.
const LAST_CAPTION: &str = "last caption";

/// The game's widgets, as methods of egui's `Ui`.
pub trait Controls {
    /// The small capitals that head a section.
    fn caption(&mut self, text: &str);
    /// A paragraph of lesser text.
    fn note(&mut self, text: impl Into<String>);
    fn paragraph(&mut self, text: impl Into<String>, colour: Color32);
    /// An ordinary button.
    fn plain(&mut self, text: impl Into<String>) -> Response;
    /// The button that most players want.
    fn primary(&mut self, text: impl Into<String>) -> Response;
    /// A large button, for the one thing that a screen is for.
    fn hero(&mut self, text: &str, height: f32) -> Response;
    /// A button that stays lit while `on`.
    fn toggle(&mut self, on: bool, text: impl Into<String>) -> Response;
    /// A button with an icon. `name` is its tooltip, and what a screen reader calls it.
    fn icon(&mut self, icon: Icon, name: String) -> Response;
    /// A button of the whole width with an icon, and with its `name` too if that fits. It stays lit while `on`.
    fn icon_with_name(&mut self, icon: Icon, name: &str, on: bool) -> Response;
    /// A box to tick.
    fn check(&mut self, on: &mut bool, text: String);
    /// A row of buttons that share the width, of which one is chosen.
    fn choice<T: Copy + PartialEq>(&mut self, chosen: &mut T, options: &[T], name: impl Fn(T) -> String);
    /// A line to type up to `limit` characters in. It shows `hint` while it is empty.
    fn field(&mut self, text: &mut String, hint: &str, limit: usize) -> Response;
    /// A field that hides what is typed. Its `id` lets the caller give it the focus.
    #[cfg(not(target_family = "wasm"))]
    fn password(&mut self, id: egui::Id, text: &mut String, hint: &str) -> Response;
    /// A file's whole path, which a click copies.
    fn path(&mut self, path: &Path);
    /// A line with a name on the left and its keys on the right.
    fn pair(&mut self, name: &str, keys: &str);
    /// The titles of the columns of the rows below, each with its share of the width.
    fn headings(&mut self, titles: &[(&str, f32)]);
    /// A row of cells that a click or Enter activates. A cell is its text, its colour and its share of the width.
    fn row(&mut self, selected: bool, cells: &[(&str, Color32, f32)]) -> Response;
    /// A button of this height whose face `paint` draws. `name` is what a screen reader calls it.
    fn tile(
        &mut self,
        selected: bool,
        height: f32,
        name: &str,
        paint: impl FnOnce(&egui::Painter, egui::Rect),
    ) -> Response;
}

impl Controls for Ui {
    fn caption(&mut self, text: &str) {
        self.add_space(6.0);
        self.data_mut(|data| data.insert_temp(egui::Id::new(LAST_CAPTION), text.to_owned()));
        let text = RichText::new(text.to_uppercase()).font(theme::bold(12.0)).extra_letter_spacing(1.0);
        self.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| ui.label(text.color(theme::QUIET)));
    }

    fn note(&mut self, text: impl Into<String>) {
        self.paragraph(text, theme::QUIET);
    }

    fn paragraph(&mut self, text: impl Into<String>, colour: Color32) {
        let label = Label::new(RichText::new(text).size(13.0).color(colour)).wrap();
        self.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| ui.add(label));
    }

    fn plain(&mut self, text: impl Into<String>) -> Response {
        self.toggle(false, text)
    }

    fn primary(&mut self, text: impl Into<String>) -> Response {
        if !self.is_enabled() {
            return self.plain(text);
        }
        let text = RichText::new(text).font(theme::bold(14.0)).color(theme::BACKGROUND);
        let button = Button::new(text).fill(theme::ACCENT).stroke(Stroke::NONE).min_size(least_button(self));
        ringed(self.add(button), self)
    }

    fn hero(&mut self, text: &str, height: f32) -> Response {
        let (fill, ink) =
            if self.is_enabled() { (theme::ACCENT, theme::BACKGROUND) } else { (theme::CONTROL, theme::TEXT) };
        self.tile(false, height, text, |painter, area| {
            painter.rect_filled(area, theme::ROUNDING, fill);
            let font = theme::loud((height * HERO_LETTERING).round());
            painter.fitted(area.center(), egui::Align2::CENTER_CENTER, text, font, ink, area.width() - 24.0);
        })
    }

    fn toggle(&mut self, on: bool, text: impl Into<String>) -> Response {
        let text = RichText::new(text).color(if on { theme::ACCENT } else { theme::TEXT });
        let mut button = Button::new(text).stroke(Stroke::NONE).min_size(least_button(self));
        if on {
            button = button.selected(true).fill(theme::GRID);
        }
        ringed(self.add(button), self)
    }

    fn icon(&mut self, icon: Icon, name: String) -> Response {
        let fills_width = self.layout().horizontal_justify();
        let width = if fills_width { self.available_width() } else { self.control_size(ICON_WIDTH) };
        let (rect, response) = self.allocate_exact_size(vec2(width, self.button_height()), Sense::click());
        let (fill, ink) = match icon {
            Icon::Play | Icon::Pause => (theme::ACCENT, theme::BACKGROUND),
            _ => (self.style().interact(&response).bg_fill, theme::TEXT),
        };
        self.painter().rect_filled(rect, theme::ROUNDING, fill);
        icon.paint(self.painter(), rect.center(), ink);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
        ringed(response.on_hover_text(name), self)
    }

    fn icon_with_name(&mut self, icon: Icon, name: &str, on: bool) -> Response {
        let ink = if on { theme::ACCENT } else { theme::TEXT };
        self.tile(on, BUTTON_HEIGHT, name, |painter, area| {
            let words = painter.layout_no_wrap(name.to_owned(), theme::regular(14.0), ink);
            let width = ICON_WIDTH + words.size().x;
            if width + theme::SPACING > area.width() {
                return icon.paint(painter, area.center(), ink);
            }
            let left = area.center() - vec2((width + theme::SPACING) / 2.0, 0.0);
            icon.paint(painter, left + vec2(ICON_WIDTH / 2.0, 0.0), ink);
            painter.galley(left + vec2(ICON_WIDTH, -words.size().y / 2.0), words, ink);
        })
    }

    fn check(&mut self, on: &mut bool, text: String) {
        self.vertical(|ui| {
            let widgets = &mut ui.visuals_mut().widgets;
            widgets.inactive.bg_stroke = Stroke::new(1.0, theme::QUIET);
            for look in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                look.corner_radius = 3.into();
                look.fg_stroke.width = 2.0;
            }
            ui.checkbox(on, RichText::new(text).size(13.0));
        });
    }

    fn choice<T: Copy + PartialEq>(&mut self, chosen: &mut T, options: &[T], name: impl Fn(T) -> String) {
        self.columns(options.len(), |columns| {
            for (ui, &option) in columns.iter_mut().zip(options) {
                ui.spacing_mut().button_padding.x = 2.0;
                let button = ui.vertical_centered_justified(|ui| ui.toggle(*chosen == option, name(option))).inner;
                if button.clicked() {
                    *chosen = option;
                }
            }
        });
    }

    fn field(&mut self, text: &mut String, hint: &str, limit: usize) -> Response {
        let field = add_field(self, TextEdit::singleline(text).hint_text(hint).char_limit(limit));
        spoken::take_value(field, text, limit)
    }

    #[cfg(not(target_family = "wasm"))]
    fn password(&mut self, id: egui::Id, text: &mut String, hint: &str) -> Response {
        add_field(self, TextEdit::singleline(text).hint_text(hint).password(true).id(id))
    }

    fn path(&mut self, path: &Path) {
        let mut job =
            egui::text::LayoutJob::simple(shown(path), theme::regular(12.0), theme::PRESS, self.available_width());
        job.wrap.break_anywhere = true;
        let button = Button::new(self.painter().layout_job(job)).frame(false);
        let response = self.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| ui.add(button)).inner;
        if ringed(response, self).on_hover_text(tr!("click-to-copy")).clicked() {
            self.ctx().copy_text(path.to_string_lossy().into_owned());
        }
    }

    fn pair(&mut self, name: &str, keys: &str) {
        let line = self.allocate_exact_size(vec2(self.available_width(), PAIR_HEIGHT), Sense::hover()).0;
        let painter = self.painter();
        let half = (line.width() - theme::SPACING) / 2.0;
        painter.fitted(line.left_center(), egui::Align2::LEFT_CENTER, name, theme::regular(13.0), theme::TEXT, half);
        painter.fitted(line.right_center(), egui::Align2::RIGHT_CENTER, keys, theme::bold(13.0), theme::ACCENT, half);
    }

    fn headings(&mut self, titles: &[(&str, f32)]) {
        let rect = self.allocate_exact_size(vec2(self.available_width(), HEADINGS_HEIGHT), Sense::hover()).0;
        paint_cells(self, rect, 11.0, titles.iter().map(|&(title, share)| (title, theme::QUIET, share)));
    }

    fn row(&mut self, selected: bool, cells: &[(&str, Color32, f32)]) -> Response {
        let (rect, response) =
            self.allocate_exact_size(vec2(self.available_width(), self.row_height()), Sense::click());
        if self.is_rect_visible(rect) {
            if selected {
                self.painter().rect_filled(rect, theme::ROUNDING, theme::CONTROL);
            }
            if response.hovered() {
                self.painter().rect_stroke(rect, theme::ROUNDING, (1.0, theme::GRID), StrokeKind::Inside);
            }
            paint_cells(self, rect, 13.0, cells.iter().copied());
        }
        let name = || cells.iter().map(|cell| cell.0).collect::<Vec<&str>>().join(", ");
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, self.is_enabled(), name()));
        ringed(response, self)
    }

    fn tile(
        &mut self,
        selected: bool,
        height: f32,
        name: &str,
        paint: impl FnOnce(&egui::Painter, egui::Rect),
    ) -> Response {
        let size = vec2(self.available_width(), self.control_size(height));
        let (rect, response) = self.allocate_exact_size(size, Sense::click());
        let fill = if selected || response.hovered() { theme::GRID } else { theme::CONTROL };
        let edge = if selected { Stroke::new(2.0, theme::ACCENT) } else { Stroke::NONE };
        self.painter().rect(rect, theme::ROUNDING, fill, edge, StrokeKind::Inside);
        paint(self.painter(), rect);
        response
            .widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, self.is_enabled(), selected, name));
        ringed(response, self)
    }
}

fn least_button(ui: &Ui) -> Vec2 {
    vec2(ui.control_size(0.0), ui.button_height())
}

/// Adds a text field of the whole width, named after the caption above it.
fn add_field(ui: &mut Ui, edit: TextEdit) -> Response {
    let margin = if ui.has_large_controls() { LARGE_FIELD_MARGIN } else { FIELD_MARGIN };
    let response = ui.add(edit.margin(margin).min_size(vec2(0.0, ui.control_size(0.0))).desired_width(f32::INFINITY));
    let name = ui.data(|data| data.get_temp::<String>(egui::Id::new(LAST_CAPTION))).unwrap_or_default();
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

fn paint_cells<'a>(ui: &Ui, row: egui::Rect, size: f32, cells: impl Iterator<Item = (&'a str, Color32, f32)>) {
    let mut at = row.left_center() + vec2(ROW_INDENT, 0.0);
    for (text, colour, share) in cells {
        let width = share * (row.width() - ROW_INDENT - ROW_END);
        ui.painter().fitted(at, egui::Align2::LEFT_CENTER, text, theme::regular(size), colour, width - CELL_GAP);
        at.x += width;
    }
}
