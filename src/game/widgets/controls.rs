//! Buttons, fields and labels in the game's look.

use std::path::Path;

use bevy_egui::egui::{
    self, Button, Color32, Label, Response, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, vec2,
};

use super::{Fit, Icon};
use crate::game::theme;
use crate::storage::shown;
use crate::text::tr;

/// The height of a button.
pub const HEIGHT: f32 = 32.0;
/// The height of a [row](Controls::row).
pub const ROW: f32 = 30.0;

/// Where the last caption is kept, which a screen reader takes as the name of the field under it.
const LAST_CAPTION: &str = "last caption";

pub trait Controls {
    /// The small capitals that head a section.
    fn caption(&mut self, text: &str);
    /// A paragraph of lesser text.
    fn note(&mut self, text: impl Into<String>);
    fn paragraph(&mut self, text: impl Into<String>, colour: Color32);
    fn plain(&mut self, text: impl Into<String>) -> Response;
    /// The button that most players want.
    fn primary(&mut self, text: impl Into<String>) -> Response;
    /// The one obvious thing on a screen.
    fn hero(&mut self, text: &str, height: f32) -> Response;
    /// A button that stays lit while `on`.
    fn toggle(&mut self, on: bool, text: impl Into<String>) -> Response;
    fn icon(&mut self, icon: Icon, name: String) -> Response;
    fn check(&mut self, on: &mut bool, text: String);
    /// A row of buttons that share the width, of which one is chosen.
    fn choice<T: Copy + PartialEq>(&mut self, chosen: &mut T, options: &[T], name: impl Fn(T) -> String);
    fn field(&mut self, text: &mut String, hint: &str, limit: usize) -> Response;
    /// A file's whole path, which a click copies.
    fn path(&mut self, path: &Path);
    /// A line with a name on the left and its keys on the right.
    fn pair(&mut self, name: &str, keys: &str);
    /// The titles of the columns of the rows below.
    fn headings(&mut self, titles: &[(&str, f32)]);
    /// A row of cells that a click or Enter activates. Each cell has its share of the width.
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
        ringed(self.add(Button::new(text).fill(theme::ACCENT).stroke(Stroke::NONE).min_size(vec2(0.0, HEIGHT))), self)
    }

    fn hero(&mut self, text: &str, height: f32) -> Response {
        let (fill, ink) =
            if self.is_enabled() { (theme::ACCENT, theme::BACKGROUND) } else { (theme::CONTROL, theme::TEXT) };
        self.tile(false, height, text, |painter, area| {
            painter.rect_filled(area, theme::ROUNDING, fill);
            let font = theme::loud((height * 0.42).round());
            painter.fitted(area.center(), egui::Align2::CENTER_CENTER, text, font, ink, area.width() - 24.0);
        })
    }

    fn toggle(&mut self, on: bool, text: impl Into<String>) -> Response {
        let text = RichText::new(text).color(if on { theme::ACCENT } else { theme::TEXT });
        let button = Button::new(text).stroke(Stroke::NONE).min_size(vec2(0.0, HEIGHT));
        ringed(self.add(if on { button.selected(true).fill(theme::GRID) } else { button }), self)
    }

    fn icon(&mut self, icon: Icon, name: String) -> Response {
        let (rect, response) = self.allocate_exact_size(vec2(34.0, HEIGHT), Sense::click());
        let (fill, ink) = match icon {
            Icon::Play | Icon::Pause => (theme::ACCENT, theme::BACKGROUND),
            _ => (self.style().interact(&response).bg_fill, theme::TEXT),
        };
        self.painter().rect_filled(rect, theme::ROUNDING, fill);
        icon.paint(self.painter(), rect.center(), ink);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
        ringed(response.on_hover_text(name), self)
    }

    fn check(&mut self, on: &mut bool, text: String) {
        self.vertical(|ui| {
            let widgets = &mut ui.visuals_mut().widgets;
            widgets.inactive.bg_stroke = Stroke::new(1.0, theme::QUIET);
            for look in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                (look.corner_radius, look.fg_stroke.width) = (3.into(), 2.0);
            }
            ui.checkbox(on, RichText::new(text).size(13.0));
        });
    }

    fn choice<T: Copy + PartialEq>(&mut self, chosen: &mut T, options: &[T], name: impl Fn(T) -> String) {
        self.columns(options.len(), |columns| {
            for (ui, &option) in columns.iter_mut().zip(options) {
                ui.spacing_mut().button_padding.x = 2.0;
                if ui.vertical_centered_justified(|ui| ui.toggle(*chosen == option, name(option))).inner.clicked() {
                    *chosen = option;
                }
            }
        });
    }

    fn field(&mut self, text: &mut String, hint: &str, limit: usize) -> Response {
        let edit = TextEdit::singleline(text).hint_text(hint).char_limit(limit).margin(vec2(10.0, 7.0));
        let response = self.add(edit.desired_width(f32::INFINITY));
        let name = self.data(|data| data.get_temp::<String>(egui::Id::new(LAST_CAPTION))).unwrap_or_default();
        self.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
        response
    }

    fn path(&mut self, path: &Path) {
        let mut job =
            egui::text::LayoutJob::simple(shown(path), theme::regular(12.0), theme::PRESS, self.available_width());
        job.wrap.break_anywhere = true;
        let label = Label::new(self.painter().layout_job(job)).sense(Sense::click());
        let response = self.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| ui.add(label)).inner;
        if ringed(response, self).on_hover_text(tr!("click-to-copy")).clicked() {
            self.ctx().copy_text(path.to_string_lossy().into_owned());
        }
    }

    fn pair(&mut self, name: &str, keys: &str) {
        let line = self.allocate_exact_size(vec2(self.available_width(), 14.0), Sense::hover()).0;
        let (painter, half) = (self.painter(), line.width() / 2.0 - 4.0);
        painter.fitted(line.left_center(), egui::Align2::LEFT_CENTER, name, theme::regular(13.0), theme::TEXT, half);
        painter.fitted(line.right_center(), egui::Align2::RIGHT_CENTER, keys, theme::bold(13.0), theme::ACCENT, half);
    }

    fn headings(&mut self, titles: &[(&str, f32)]) {
        let rect = self.allocate_exact_size(vec2(self.available_width(), 18.0), Sense::hover()).0;
        paint_cells(self, rect, 11.0, titles.iter().map(|&(title, share)| (title, theme::QUIET, share)));
    }

    fn row(&mut self, selected: bool, cells: &[(&str, Color32, f32)]) -> Response {
        let (rect, response) = self.allocate_exact_size(vec2(self.available_width(), ROW), Sense::click());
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
        let (rect, response) = self.allocate_exact_size(vec2(self.available_width(), height), Sense::click());
        let fill = if selected || response.hovered() { theme::GRID } else { theme::CONTROL };
        let edge = if selected { Stroke::new(2.0, theme::ACCENT) } else { Stroke::NONE };
        self.painter().rect(rect, theme::ROUNDING, fill, edge, StrokeKind::Inside);
        paint(self.painter(), rect);
        response
            .widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, self.is_enabled(), selected, name));
        ringed(response, self)
    }
}

fn paint_cells<'a>(ui: &Ui, row: egui::Rect, size: f32, cells: impl Iterator<Item = (&'a str, Color32, f32)>) {
    let mut at = row.left_center() + vec2(10.0, 0.0);
    for (text, colour, share) in cells {
        let width = share * (row.width() - 14.0);
        ui.painter().fitted(at, egui::Align2::LEFT_CENTER, text, theme::regular(size), colour, width - 6.0);
        at.x += width;
    }
}

/// Shows where the keyboard is, and keeps that place in view.
pub(super) fn ringed(response: Response, ui: &Ui) -> Response {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, theme::ROUNDING, Stroke::new(2.0, theme::TEXT), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

pub trait Lead {
    /// Takes the keyboard whenever nothing else has it, so that Enter always does something.
    fn lead(self) -> Self;
    /// Whether Enter was just pressed in this text field.
    fn submitted(&self) -> bool;
}

impl Lead for Response {
    fn lead(self) -> Self {
        let is_free = self.ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(self.layer_id));
        // In the middle of a Tab or a click, the focus is on its way to somewhere else.
        let is_settled = self.ctx.input(|input| input.events.is_empty() && !input.pointer.any_down());
        if is_free && is_settled && self.enabled() {
            self.request_focus();
            self.ctx.request_repaint();
        }
        self
    }

    fn submitted(&self) -> bool {
        self.lost_focus() && self.ctx.input(|input| input.key_pressed(egui::Key::Enter))
    }
}
