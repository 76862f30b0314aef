//! Shows alerts to the player: as toasts that go away by themselves, or in a dialog when something could not be done.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use web_time::Instant;

use crate::game::idle::Tick;
use crate::game::messages::{Alert, Back};
use crate::game::navigation::Navigator;
use crate::game::page::{AddPage, Layer, Page};
use crate::game::widgets::{Controls, panels, spoken};
use crate::game::{Clock, Overlay, Screen, Step, theme};
use crate::output;
use crate::text::tr;

const MOST_TOASTS: usize = 3;
/// A toast that is younger than this when the screen changes is taken to be about that change, and is kept.
const KEPT_IF_YOUNGER_THAN: Duration = Duration::from_secs(1);
/// A toast stays for this long, and a little longer for each byte of its text, up to a limit.
const TOAST_TIME: Duration = Duration::from_millis(3500);
const READING_TIME_PER_BYTE: Duration = Duration::from_millis(50);
const MOST_BYTES_READ: usize = 300;
const TOAST_WIDTH: f32 = 620.0;
const PROBLEM_WIDTH: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, (clear_on_leaving, gather).chain().after(Step::Drive))
        .add_systems(EguiPrimaryContextPass, show_toasts.in_set(Layer::Notices))
        .add_dialog(Overlay::Problem, show_problem);
}

#[derive(Resource, Default)]
struct Notices {
    toasts: Vec<Toast>,
    /// The text of the dialog that says what could not be done.
    problem: String,
}

/// A line at the foot of the window, which goes away by itself.
struct Toast {
    text: String,
    colour: egui::Color32,
    since: Instant,
    lasts: Duration,
}

/// Removes the toasts of a screen that is left. `Screen::Blank` comes before the first screen, so warnings from the
/// launch are kept.
fn clear_on_leaving(
    mut changes: MessageReader<StateTransitionEvent<Screen>>,
    mut notices: ResMut<Notices>,
    clock: Res<Clock>,
) {
    for change in changes.read() {
        if change.exited.is_some_and(|screen| screen != Screen::Blank) {
            notices.toasts.retain(|toast| clock.since(toast.since) < KEPT_IF_YOUNGER_THAN);
        }
    }
}

/// Turns new alerts into toasts or the problem dialog, and removes the toasts whose time is up.
fn gather(
    mut alerts: MessageReader<Alert>,
    mut notices: ResMut<Notices>,
    mut navigator: Navigator,
    mut ticks: MessageWriter<Tick>,
    clock: Res<Clock>,
) {
    notices.toasts.retain(|toast| clock.since(toast.since) < toast.lasts);
    for alert in alerts.read() {
        let (text, colour) = match alert.clone() {
            Alert::Info(text) => (text, theme::GRID),
            Alert::Warning(text) => (text, theme::ACCENT),
            Alert::Problem(text) => {
                output::warn(&text);
                notices.toasts.clear();
                notices.problem = text;
                navigator.open(Overlay::Problem);
                continue;
            }
        };
        if notices.toasts.iter().all(|toast| toast.text != text) {
            let lasts = TOAST_TIME + READING_TIME_PER_BYTE * text.len().min(MOST_BYTES_READ) as u32;
            notices.toasts.push(Toast { text, colour, since: clock.now(), lasts });
        }
    }
    let excess = notices.toasts.len().saturating_sub(MOST_TOASTS);
    notices.toasts.drain(..excess);
    if !notices.toasts.is_empty() {
        ticks.write(Tick);
    }
}

/// Clicks go through a toast, which may lie over a board.
fn show_toasts(mut page: Page, notices: Res<Notices>) {
    if notices.toasts.is_empty() {
        return;
    }
    let area = egui::Area::new("toasts".into()).order(egui::Order::Tooltip).interactable(false).fade_in(false);
    let shown = area.anchor(egui::Align2::CENTER_BOTTOM, [0.0, -10.0]).show(&page.context(), |ui| {
        ui.set_width(TOAST_WIDTH.min(ui.viewport_rect().width() - 2.0 * theme::SPACING));
        for toast in &notices.toasts {
            let frame = egui::Frame::NONE.fill(theme::CONTROL).stroke((1.0, toast.colour)).corner_radius(8);
            frame.inner_margin(egui::Margin::symmetric(14, 9)).show(ui, |ui| {
                ui.take_available_width();
                ui.paragraph(&toast.text, theme::TEXT);
            });
            spoken::announce(ui, &toast.text, || toast.text.clone());
        }
    });
    panels::repaint_if_moved(&shown.response);
}

fn show_problem(mut page: Page, notices: Res<Notices>) {
    let text = |ui: &mut egui::Ui| {
        ui.paragraph(&notices.problem, theme::TEXT);
        spoken::announce(ui, "problem", || notices.problem.clone());
    };
    if panels::closable_dialog(&page.context(), "problem", &tr!("problem"), PROBLEM_WIDTH, text) {
        page.send(Back);
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    fn toasts_kept_after_leaving(screen: Screen) -> Vec<String> {
        let toast = |text: &str, since| Toast { text: text.into(), colour: theme::GRID, since, lasts: Duration::MAX };
        let mut clock = Clock::stopped();
        let old = clock.now();
        clock.advance(KEPT_IF_YOUNGER_THAN);
        let new = clock.now();
        let mut app = App::new();
        app.insert_resource(clock);
        app.add_plugins(bevy::state::app::StatesPlugin).insert_state(screen).update();
        app.insert_resource(Notices { toasts: vec![toast("old", old), toast("new", new)], ..default() });
        app.insert_resource(NextState::Pending(Screen::Theatre)).update();
        app.world_mut().run_system_once(clear_on_leaving).unwrap();
        app.world().resource::<Notices>().toasts.iter().map(|toast| toast.text.clone()).collect()
    }

    #[test]
    fn a_toast_ends_with_its_screen() {
        assert_eq!(toasts_kept_after_leaving(Screen::Menu), ["new"]);
        assert_eq!(toasts_kept_after_leaving(Screen::Theatre), ["new"], "another replay is another screen");
        assert_eq!(
            toasts_kept_after_leaving(Screen::Blank),
            ["old", "new"],
            "warnings from the launch have yet to be read"
        );
    }
}
