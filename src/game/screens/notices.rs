//! Tells the player things: in passing, or in a dialog when something could not be done.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{AddPage, Layer, Page};
use crate::cli::output;
use crate::game::input::Back;
use crate::game::navigation::Navigator;
use crate::game::rest::{Job, Waker};
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Frame, Overlay, theme};
use crate::text::tr;

const MOST_TOASTS: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_message::<Tell>()
        .init_resource::<Notices>()
        .add_systems(Update, gather.after(Frame::Drive))
        .add_systems(EguiPrimaryContextPass, show_toasts.in_set(Layer::Notices))
        .add_dialog(Overlay::Problem, show_problem);
}

#[derive(Message, Clone, Debug)]
pub enum Tell {
    News(String),
    Warning(String),
    /// What the player asked for could not be done.
    Problem(String),
}

#[derive(Resource, Default)]
struct Notices {
    toasts: Vec<Toast>,
    problem: String,
}

struct Toast {
    text: String,
    colour: egui::Color32,
    timer: Job<()>,
}

fn gather(mut tells: MessageReader<Tell>, mut notices: ResMut<Notices>, mut navigator: Navigator, waker: Res<Waker>) {
    notices.toasts.retain_mut(|toast| toast.timer.poll().is_none());
    for tell in tells.read() {
        let (text, colour) = match tell.clone() {
            Tell::News(text) => (text, theme::GRID),
            Tell::Warning(text) => (text, theme::ACCENT),
            Tell::Problem(text) => {
                output::warn(&text);
                notices.toasts.clear();
                notices.problem = text;
                navigator.open(Overlay::Problem);
                continue;
            }
        };
        if notices.toasts.iter().all(|toast| toast.text != text) {
            let reading = Duration::from_millis(3500 + 50 * text.len().min(300) as u64);
            notices.toasts.push(Toast { text, colour, timer: waker.timer(reading) });
        }
    }
    let excess = notices.toasts.len().saturating_sub(MOST_TOASTS);
    notices.toasts.drain(..excess);
}

/// Clicks go through a toast, which may lie over a board.
fn show_toasts(mut page: Page, notices: Res<Notices>) {
    if notices.toasts.is_empty() {
        return;
    }
    let area = egui::Area::new("toasts".into()).order(egui::Order::Tooltip).interactable(false).fade_in(false);
    let shown = area.anchor(egui::Align2::CENTER_BOTTOM, [0.0, -10.0]).show(&page.context(), |ui| {
        ui.set_width(620.0);
        for toast in &notices.toasts {
            let frame = egui::Frame::NONE.fill(theme::CONTROL).stroke((1.0, toast.colour)).corner_radius(8);
            frame.inner_margin(egui::Margin::symmetric(14, 9)).show(ui, |ui| {
                ui.take_available_width();
                ui.paragraph(&toast.text, theme::TEXT);
            });
        }
    });
    panels::settle(&shown.response);
}

fn show_problem(mut page: Page, notices: Res<Notices>) {
    panels::dialog(&page.context(), &tr!("problem"), 480.0, |ui| {
        ui.paragraph(&notices.problem, theme::TEXT);
        ui.add_space(6.0);
        page.on(ui.primary(tr!("close")).lead(), Back);
    });
}
