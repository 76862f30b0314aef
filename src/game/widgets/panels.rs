//! The frame of a screen: its bars, panels and dialogs.

use bevy_egui::egui::{
    self, Align, Align2, Color32, Frame, Layout, Margin, Modal, Panel, Rect, RichText, ScrollArea, Sense, Ui, vec2,
};

use super::{Controls, Fit, Lead};
use crate::game::theme;
use crate::text::tr;

/// What the top bar says.
pub struct Heading {
    /// The name of the screen.
    pub name: String,
    pub title: String,
    /// What to do now.
    pub hint: String,
    pub recording: bool,
}

impl Heading {
    pub fn new(name: impl Into<String>, (title, hint): (String, String)) -> Self {
        Self { name: name.into(), title, hint, recording: false }
    }
}

fn filled(across: i8, down: i8) -> Frame {
    Frame::NONE.fill(theme::PANEL).inner_margin(Margin::symmetric(across, down))
}

fn fixed(panel: Panel, size: f32, frame: Frame) -> Panel {
    panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
}

/// Draws the top bar, and says whether its button was clicked.
pub fn top(ui: &mut Ui, heading: &Heading, button: Option<String>) -> bool {
    let bar = fixed(Panel::top("top"), 60.0, filled(20, 0)).show(ui, |ui| {
        let (area, painter) = (ui.max_rect(), ui.painter());
        super::spoken::announce(ui, "heading", || format!("{}. {}", heading.title, heading.hint));
        let room = area.width() - if heading.recording { 400.0 } else { 280.0 };
        painter.text(area.left_center(), Align2::LEFT_CENTER, &heading.name, theme::bold(16.0), theme::TEXT);
        for (text, font, colour, drop) in [
            (&heading.title, theme::bold(18.0), theme::ACCENT, -9.0),
            (&heading.hint, theme::regular(13.0), theme::QUIET, 14.0),
        ] {
            painter.fitted(area.center() + vec2(0.0, drop), Align2::CENTER_CENTER, text, font, colour, room);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let clicked = button.is_some_and(|text| ui.plain(text).clicked());
            if heading.recording {
                recording(ui);
            }
            clicked
        })
    });
    bar.inner.inner
}

/// The sign that keys are being recorded, in a row that runs from right to left.
pub fn recording(ui: &mut Ui) {
    ui.add_space(4.0);
    ui.label(RichText::new(tr!("recording")).size(13.0).color(theme::QUIET));
    let dot = ui.allocate_exact_size(vec2(10.0, 10.0), Sense::hover()).0;
    ui.painter().circle_filled(dot.center(), 5.0, theme::ALARM);
}

/// A card that floats over the scenery, at the top of `area`. It gives what is left of that.
pub fn card(ui: &mut Ui, name: &str, area: Rect, content: impl FnOnce(&mut Ui)) -> Rect {
    let mut ui = ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(area).layout(Layout::top_down(Align::Min)));
    let frame = Frame::NONE.fill(theme::PANEL).stroke((1.0, theme::CONTROL)).corner_radius(10).inner_margin(12);
    let shown = frame.show(&mut ui, |ui| {
        ui.take_available_width();
        content(ui);
    });
    area.with_min_y(shown.response.rect.bottom() + 8.0)
}

pub fn side(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let width = if ui.available_width() < 1150.0 { 240.0 } else { 272.0 };
    fixed(Panel::right("side"), width, filled(16, 12)).show(ui, content);
}

/// The panel of the menu and its forms.
pub fn left(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    fixed(Panel::left("left"), 380.0, filled(32, 20)).show(ui, |ui| scrolling(ui, content));
}

pub fn bottom(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    fixed(Panel::bottom("bottom"), height, filled(20, 10)).show(ui, content);
}

/// The last `height` points of a panel.
pub fn foot(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.inner_margin(Margin { top: 8, ..Margin::ZERO });
    fixed(Panel::bottom("foot"), height + 8.0, frame).show(ui, |ui| ui.vertical_centered_justified(content));
}

/// Whatever the panels left.
pub fn middle(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    egui::CentralPanel::default().frame(Frame::NONE.inner_margin(20)).show(ui, content);
}

/// A column of widgets that take its whole width, and that scrolls if it must.
pub fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .auto_shrink([false, true])
        .min_scrolled_height(0.0)
        .show(ui, |ui| ui.vertical_centered_justified(content));
}

/// Widgets of equal width, side by side.
pub fn split<const N: usize>(ui: &mut Ui, mut content: impl FnMut(&mut Ui, usize)) {
    ui.columns_const::<N, _>(|columns| {
        for (index, ui) in columns.iter_mut().enumerate() {
            ui.spacing_mut().button_padding.x = 2.0;
            ui.vertical_centered_justified(|ui| content(ui, index));
        }
    });
}

/// A dialog in the middle of the window, which has the mouse and the keyboard to itself.
pub fn dialog(context: &egui::Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.fill(theme::PANEL).stroke((1.0, theme::GRID)).corner_radius(10).inner_margin(22);
    let modal = Modal::new(egui::Id::new(("dialog", width as u32))).frame(frame);
    let shown = modal.backdrop_color(Color32::from_black_alpha(170)).show(context, |ui| {
        ui.set_width(width);
        ui.set_max_height(context.viewport_rect().height() - 60.0);
        ui.heading(title);
        scrolling(ui, content);
    });
    settle(&shown.response);
}

/// A floating area is placed by the size that it had a frame ago, so a change needs another frame.
pub fn settle(area: &egui::Response) {
    let before =
        area.ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(area.id, egui::Rect::ZERO), area.rect));
    if before != area.rect {
        area.ctx.request_repaint();
    }
}

/// The two buttons that end a dialog or a form: whether to go ahead, and whether to go back.
pub fn decide(ui: &mut Ui, ahead: &str, allowed: bool, leads: bool) -> [bool; 2] {
    let mut clicked = [false; 2];
    ui.add_space(6.0);
    split::<2>(ui, |ui, index| {
        clicked[index] = match index {
            0 => {
                if !allowed {
                    ui.disable();
                }
                let button = ui.primary(ahead);
                if leads { button.lead() } else { button }.clicked()
            }
            _ => ui.plain(tr!("back")).clicked(),
        }
    });
    clicked
}

/// The answer to a question about something that cannot be undone. Enter says no.
pub fn confirm(ui: &mut Ui, yes: String, no: String) -> Option<bool> {
    let mut answer = None;
    ui.add_space(6.0);
    split::<2>(ui, |ui, index| match index {
        0 if ui.plain(&yes).clicked() => answer = Some(true),
        1 if ui.primary(&no).lead().clicked() => answer = Some(false),
        _ => {}
    });
    answer
}
