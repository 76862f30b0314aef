//! The frame of a screen: its bars, panels and dialogs.

use bevy_egui::egui::{
    self, Align, Align2, Color32, Frame, Layout, Margin, Modal, Panel, Rect, RichText, ScrollArea, Sense, Ui,
    UiBuilder, Vec2, vec2,
};

use super::arrange::WIDE_WINDOW;
use super::{Controls, Fit, KeyboardFocus, Sizing, Steady, WindowShape, focus, spoken};
use crate::game::theme;
use crate::text::tr;

const TOP_HEIGHT: f32 = 60.0;
/// The width that the top bar's title leaves free for the screen's name and the button, at its two ends.
const TOP_ENDS: f32 = 280.0;
/// The further width that it leaves for the sign that keys are being recorded.
const RECORDING_SIGN: f32 = 120.0;
const RECORDING_DOT: f32 = 10.0;
const LEFT_WIDTH: f32 = 380.0;
/// The least height of the top bar on a phone, and the room there for its button, and for the sign of a recording.
const PHONE_TOP_HEIGHT: f32 = 52.0;
const PHONE_TOP_BUTTON: f32 = 84.0;
const PHONE_RECORDING_SIGN: f32 = 24.0;
/// The room between the edge of a panel or a dialog and what it holds, on a phone.
const PHONE_PADDING: i8 = 12;
const SIDEWAYS_LEFT_WIDTH: f32 = 340.0;
/// The share of an upright window's height that shows the deck above the menu's panel, and the most that the panel has.
const UPRIGHT_DECK_SHARE: f32 = 0.26;
const TALLEST_UPRIGHT_PANEL: f32 = 600.0;
const SIDE_WIDTH: f32 = 272.0;
const NARROW_SIDE_WIDTH: f32 = 240.0;
pub const CARD_PADDING: i8 = 12;
/// The room above and below what the bottom panel holds.
pub const BOTTOM_PADDING: i8 = 10;
/// The width of a dialog that only asks for a yes or a no.
pub const QUESTION_WIDTH: f32 = 400.0;
const DIALOG_PADDING: i8 = 22;
/// The least room between a dialog and the edge of the window.
const DIALOG_MARGIN: f32 = 7.0;
/// What dims the screen behind a dialog.
const BACKDROP: Color32 = Color32::from_black_alpha(170);
/// The extra room above the buttons that end a dialog or a form.
pub const ABOVE_LAST_BUTTONS: f32 = 6.0;

/// What the top bar says.
pub struct Heading {
    /// The name of the screen.
    pub name: String,
    pub title: String,
    /// What to do now.
    pub hint: String,
    pub is_recording: bool,
}

impl Heading {
    pub fn new(name: impl Into<String>, title: String, hint: String) -> Self {
        Self { name: name.into(), title, hint, is_recording: false }
    }
}

/// The background of a panel, with this much padding across and down.
fn padded(across: i8, down: i8) -> Frame {
    Frame::NONE.fill(theme::PANEL).inner_margin(Margin::symmetric(across, down))
}

fn fixed(panel: Panel, size: f32, frame: Frame) -> Panel {
    panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
}

/// Draws the top bar, and says whether its button was clicked.
pub fn top(ui: &mut Ui, heading: &Heading, button: Option<String>) -> bool {
    spoken::announce(ui, "heading", || spoken::title_and_hint(&heading.title, &heading.hint));
    if ui.is_phone() {
        return phone_top(ui, heading, button);
    }
    let mut is_clicked = false;
    fixed(Panel::top("top"), TOP_HEIGHT, padded(20, 0)).show(ui, |ui| {
        write_heading(ui, heading);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(text) = button {
                is_clicked = ui.plain(text).clicked();
            }
            if heading.is_recording {
                recording_sign(ui);
            }
        });
    });
    is_clicked
}

/// On a phone the title is at the left, and the bar grows to hold the hint on several lines.
fn phone_top(ui: &mut Ui, heading: &Heading, button: Option<String>) -> bool {
    let mut room = ui.available_width() - 2.0 * f32::from(PHONE_PADDING) - PHONE_TOP_BUTTON;
    if heading.is_recording {
        room -= PHONE_RECORDING_SIGN;
    }
    let title = ui.painter().fitting(&heading.title, theme::bold(17.0), theme::ACCENT, room);
    let hint = ui.painter().layout(heading.hint.clone(), theme::regular(12.0), theme::QUIET, room);
    let text_height = title.size().y + hint.size().y;
    let height = (text_height + theme::SPACING).max(PHONE_TOP_HEIGHT);
    let mut is_clicked = false;
    fixed(Panel::top("top"), height, padded(PHONE_PADDING, 0)).show(ui, |ui| {
        let corner = ui.max_rect().left_center() - vec2(0.0, text_height / 2.0);
        ui.painter().galley(corner + vec2(0.0, title.size().y), hint, theme::QUIET);
        ui.painter().galley(corner, title, theme::ACCENT);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(text) = button {
                is_clicked = ui.plain(text).clicked();
            }
            if heading.is_recording {
                recording_dot(ui);
            }
        });
    });
    is_clicked
}

fn write_heading(ui: &Ui, heading: &Heading) {
    let bar = ui.max_rect();
    let painter = ui.painter();
    painter.text(bar.left_center(), Align2::LEFT_CENTER, &heading.name, theme::bold(16.0), theme::TEXT);

    let mut room = bar.width() - TOP_ENDS;
    if heading.is_recording {
        room -= RECORDING_SIGN;
    }
    let upper = bar.center() - vec2(0.0, 9.0);
    let lower = bar.center() + vec2(0.0, 14.0);
    painter.fitted(upper, Align2::CENTER_CENTER, &heading.title, theme::bold(18.0), theme::ACCENT, room);
    painter.fitted(lower, Align2::CENTER_CENTER, &heading.hint, theme::regular(13.0), theme::QUIET, room);
}

/// The sign that keys are being recorded, in a row that runs from right to left.
pub fn recording_sign(ui: &mut Ui) {
    ui.add_space(4.0);
    ui.label(RichText::new(tr!("recording")).size(13.0).color(theme::QUIET));
    recording_dot(ui);
}

fn recording_dot(ui: &mut Ui) {
    let (dot, _) = ui.allocate_exact_size(Vec2::splat(RECORDING_DOT), Sense::hover());
    ui.painter().circle_filled(dot.center(), RECORDING_DOT / 2.0, theme::ALARM);
}

/// The background and the edge of a card.
pub fn card_frame() -> Frame {
    Frame::NONE.fill(theme::PANEL).stroke((1.0, theme::CONTROL)).corner_radius(theme::CARD_ROUNDING)
}

/// A card that floats over the scenery, at the top of `area`. It gives the part of `area` that is left below it.
pub fn card(ui: &mut Ui, id: &str, area: Rect, content: impl FnOnce(&mut Ui)) -> Rect {
    let mut ui = ui.new_child(ui.named_child(id).max_rect(area).layout(Layout::top_down(Align::Min)));
    let shown = card_frame().inner_margin(CARD_PADDING).show(&mut ui, |ui| {
        ui.take_available_width();
        content(ui);
    });
    area.with_min_y(shown.response.rect.bottom() + theme::SPACING)
}

/// Room for widgets that lie straight on the scenery, and fill the width of `area`.
pub fn within(ui: &mut Ui, id: impl egui::AsIdSalt, area: Rect) -> Ui {
    let filling = Layout::top_down(Align::Center).with_cross_justify(true);
    let mut within = ui.new_child(ui.named_child(id).max_rect(area).layout(filling));
    within.spacing_mut().button_padding.x = 2.0;
    within
}

/// The panel on the right.
pub fn side(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let width = if ui.available_width() < WIDE_WINDOW { NARROW_SIDE_WIDTH } else { SIDE_WIDTH };
    let frame = if ui.is_phone() { padded(PHONE_PADDING, 6) } else { padded(16, 12) };
    fixed(Panel::right("side"), width, frame).show(ui, content);
}

/// The panel of the menu and its forms. In an upright window it lies at the bottom, and leaves the top to the deck.
pub fn left(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    left_unscrolled(ui, |ui| scrolling(ui, content));
}

/// The same panel, for content that sees to its own scrolling.
pub fn left_unscrolled(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    left_panel(ui, TALLEST_UPRIGHT_PANEL).show(ui, content);
}

/// The same panel, for content that needs no more than this `height` in an upright window.
pub fn short_left(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    left_panel(ui, height).show(ui, |ui| scrolling(ui, content));
}

fn left_panel(ui: &Ui, tallest_upright: f32) -> Panel {
    match ui.window_shape() {
        WindowShape::Wide => fixed(Panel::left("left"), LEFT_WIDTH, padded(32, 20)),
        WindowShape::Sideways => fixed(Panel::left("left"), SIDEWAYS_LEFT_WIDTH, padded(PHONE_PADDING, 8)),
        WindowShape::Upright => {
            let height = (ui.available_height() * (1.0 - UPRIGHT_DECK_SHARE)).min(tallest_upright);
            fixed(Panel::bottom("under the deck"), height.round(), padded(16, PHONE_PADDING))
        }
    }
}

/// How much taller the window is than content of this height. A panel puts a share of that above its content. A phone
/// has none to spare.
pub fn spare_height(ui: &Ui, content_height: f32) -> f32 {
    if ui.is_phone() {
        return 0.0;
    }
    (ui.ctx().viewport_rect().height() - content_height).max(0.0)
}

pub fn bottom(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let across = if ui.is_phone() { PHONE_PADDING } else { 20 };
    fixed(Panel::bottom("bottom"), height, padded(across, BOTTOM_PADDING)).show(ui, content);
}

/// The last `height` points of a panel.
pub fn foot(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.inner_margin(Margin { top: theme::SPACING as i8, ..Margin::ZERO });
    fixed(Panel::bottom("foot"), height + theme::SPACING, frame).show(ui, |ui| ui.vertical_centered_justified(content));
}

/// Fills the room that the other panels have left.
pub fn middle(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let padding = if ui.is_phone() { PHONE_PADDING } else { 20 };
    egui::CentralPanel::default().frame(Frame::NONE.inner_margin(padding)).show(ui, content);
}

/// A column of widgets that take its whole width, and that scrolls if it must.
pub fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .auto_shrink([false, true])
        .min_scrolled_height(0.0)
        .show(ui, |ui| ui.vertical_centered_justified(content));
}

/// The same, leaving room under it for one row of buttons, which so stay in view.
pub fn scrolling_above_buttons(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .auto_shrink([false, true])
        .min_scrolled_height(0.0)
        .max_height(height_above_buttons(ui))
        .show(ui, |ui| ui.vertical_centered_justified(content));
}

/// The height that is left, once room has been kept for the row of buttons that ends a dialog or a form.
pub fn height_above_buttons(ui: &Ui) -> f32 {
    ui.available_height() - ui.spacing().item_spacing.y - ABOVE_LAST_BUTTONS - ui.button_height()
}

/// Lays out `count` cells in rows, with as many in a row as can have `least_width` each. `cell` fills the one with the
/// index that it is given.
pub fn grid(ui: &mut Ui, count: usize, least_width: f32, mut cell: impl FnMut(&mut Ui, usize)) {
    let gap = ui.spacing().item_spacing.x;
    let fitting = ((ui.available_width() + gap) / (least_width + gap)) as usize;
    // The rows are evened out, so that four cells never lie as three and one.
    let rows = count.div_ceil(fitting.max(1)).max(1);
    let in_a_row = count.div_ceil(rows);
    for row in 0..rows {
        let indices = row * in_a_row..count;
        if indices.is_empty() {
            break;
        }
        ui.columns(in_a_row, |columns| {
            for (column, index) in columns.iter_mut().zip(indices) {
                cell(column, index);
            }
        });
    }
}

/// `N` columns of equal width, whose widgets fill them.
pub fn side_by_side<const N: usize>(ui: &mut Ui, content: impl FnOnce(&mut [Ui; N])) {
    let filling = Layout::top_down(Align::Center).with_cross_justify(true);
    ui.columns_const(|columns: &mut [Ui; N]| {
        let mut cells = columns.each_mut().map(|column| column.new_child(UiBuilder::new().layout(filling)));
        for cell in &mut cells {
            // A narrow button needs its room for its words.
            cell.spacing_mut().button_padding.x = 2.0;
        }
        content(&mut cells);
        for (column, cell) in columns.iter_mut().zip(cells) {
            column.advance_cursor_after_rect(cell.min_rect());
        }
    });
}

/// A dialog in the middle of the window, which has the mouse and the keyboard to itself. It is narrower than `width` if
/// the window is.
pub fn dialog(context: &egui::Context, id: &str, title: &str, width: f32, content: impl FnOnce(&mut Ui)) {
    dialog_unscrolled(context, id, title, width, |ui| scrolling(ui, content));
}

/// A dialog that ends with "Close", which stays in view while the rest scrolls. It says whether that was clicked.
pub fn closable_dialog(
    context: &egui::Context,
    id: &str,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let mut is_closed = false;
    dialog_unscrolled(context, id, title, width, |ui| {
        scrolling_above_buttons(ui, content);
        is_closed = close_button(ui).clicked();
    });
    is_closed
}

/// The button that ends a dialog which asks nothing.
pub fn close_button(ui: &mut Ui) -> egui::Response {
    ui.add_space(ABOVE_LAST_BUTTONS);
    ui.vertical_centered_justified(|ui| ui.primary(tr!("close"))).inner.default_focus()
}

/// A dialog whose content sees to its own scrolling.
pub fn dialog_unscrolled(context: &egui::Context, id: &str, title: &str, width: f32, content: impl FnOnce(&mut Ui)) {
    let padding = if context.is_phone() { PHONE_PADDING } else { DIALOG_PADDING };
    let frame = card_frame().stroke((1.0, theme::GRID)).inner_margin(padding);
    let room = context.viewport_rect().shrink(DIALOG_MARGIN).size() - frame.total_margin().sum();
    let modal = Modal::new(egui::Id::new(("dialog", id))).frame(frame).backdrop_color(BACKDROP);
    let shown = modal.show(context, |ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        ui.heading(title);
        content(ui);
    });
    focus::keep_off_the_screen_behind(context);
    repaint_if_moved(&shown.response);
}

/// egui places a floating area by the size that it had a frame ago, so a change needs another frame.
pub fn repaint_if_moved(area: &egui::Response) {
    let before = area.ctx.data(|data| data.get_temp::<Rect>(area.id));
    if before != Some(area.rect) {
        area.ctx.data_mut(|data| data.insert_temp(area.id, area.rect));
        area.ctx.request_repaint();
    }
}

/// The two buttons that end a dialog or a form: one that goes ahead, and "Back".
pub struct AheadOrBack<'a> {
    /// The words on the first button.
    pub ahead: &'a str,
    pub may_go_ahead: bool,
    /// Whether the first button takes the focus while nothing else has it.
    pub takes_focus: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clicked {
    Ahead,
    Back,
}

impl AheadOrBack<'_> {
    pub fn show(self, ui: &mut Ui) -> Option<Clicked> {
        ui.add_space(ABOVE_LAST_BUTTONS);
        // Other words make it another button, so that a press of "Save" is never taken for one of "Replace".
        ui.scope_builder(ui.named_child(self.ahead), |ui| self.buttons(ui)).inner
    }

    fn buttons(self, ui: &mut Ui) -> Option<Clicked> {
        let mut clicked = None;
        side_by_side(ui, |[left, right]| {
            if !self.may_go_ahead {
                left.disable();
            }
            let mut ahead = left.primary(self.ahead);
            if self.takes_focus {
                ahead = ahead.default_focus();
            }
            if ahead.clicked() {
                clicked = Some(Clicked::Ahead);
            }
            if right.plain(tr!("back")).clicked() {
                clicked = Some(Clicked::Back);
            }
        });
        clicked
    }
}

/// The answer to a question about something that cannot be undone, once one is given. Enter says no.
pub fn confirm(ui: &mut Ui, yes: String, no: String) -> Option<bool> {
    let mut answer = None;
    ui.add_space(ABOVE_LAST_BUTTONS);
    side_by_side(ui, |[left, right]| {
        if left.plain(yes).clicked() {
            answer = Some(true);
        }
        if right.primary(no).default_focus().clicked() {
            answer = Some(false);
        }
    });
    answer
}
