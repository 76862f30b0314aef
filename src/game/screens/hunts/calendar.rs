//! One month of daily hunts, with the score of each day that has one.

use bevy_egui::egui::{Align2, Color32, Sense, StrokeKind, Ui, Vec2, vec2};
use jiff::civil::Date;

use crate::battle::Day;
use crate::game::hunt::Hunts;
use crate::game::theme;
use crate::game::widgets::{Controls, Fit, Sizing, panels};
use crate::hunt::calendar::{date_of, day_in_words, day_of, month_in_words};
use crate::hunt::{FirstTry, TryOutcome};
use crate::text::tr;

const DAYS_IN_A_WEEK: usize = 7;
const CELL_HEIGHT: f32 = 34.0;
const WEEKDAYS_HEIGHT: f32 = 18.0;
/// How far above the middle of a cell its date is, and how far below its score, where it has both.
const HALF_LINE: f32 = 7.0;

#[derive(Default)]
pub struct Calendar {
    /// The first day of the month on show. There is none while that is the current month.
    month: Option<Date>,
}

impl Calendar {
    /// Shows the month, and gives the day that was clicked. Days to come cannot be.
    pub fn show(&mut self, ui: &mut Ui, hunts: &Hunts) -> Option<Day> {
        let current = date_of(hunts.today()).first_of_month();
        let month = self.month.unwrap_or(current);
        ui.caption(&month_in_words(month));
        let clicked = ui.scope(|ui| days(ui, month, hunts)).inner;
        panels::side_by_side(ui, |[left, right]| {
            let earlier = day_of(month).and_then(Day::previous).map(|day| date_of(day).first_of_month());
            if left.add_enabled_ui(earlier.is_some(), |ui| ui.plain(tr!("hunt-earlier"))).inner.clicked() {
                self.month = earlier;
            }
            if right.add_enabled_ui(month < current, |ui| ui.plain(tr!("hunt-later"))).inner.clicked() {
                self.month = month.last_of_month().tomorrow().ok().filter(|&later| later < current);
            }
        });
        ui.note(tr!("hunt-calendar-about", days = hunts.dailies().longest_streak()));
        clicked
    }
}

/// The weeks of a month, from Monday to Sunday, as far as the one that has today.
fn days(ui: &mut Ui, month: Date, hunts: &Hunts) -> Option<Day> {
    // The cells touch, so that each is as wide as a finger needs.
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    weekdays(ui);
    let blanks = month.weekday().to_monday_zero_offset() as usize;
    let mut cells: Vec<Option<Day>> = vec![None; blanks];
    let dates = std::iter::successors(Some(month), |date| date.tomorrow().ok());
    cells.extend(dates.take(month.days_in_month() as usize).map(day_of));

    let mut clicked = None;
    for week in cells.chunks(DAYS_IN_A_WEEK) {
        if week.iter().flatten().all(|&day| day > hunts.today()) {
            break;
        }
        ui.columns(DAYS_IN_A_WEEK, |columns| {
            for (column, &day) in columns.iter_mut().zip(week) {
                if let Some(day) = day
                    && cell(column, day, hunts)
                {
                    clicked = Some(day);
                }
            }
        });
    }
    clicked
}

fn weekdays(ui: &mut Ui) {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), WEEKDAYS_HEIGHT), Sense::hover());
    let width = area.width() / DAYS_IN_A_WEEK as f32;
    for (index, name) in tr!("hunt-weekdays").split_whitespace().enumerate() {
        let at = area.left_top() + vec2(width * (index as f32 + 0.5), 0.0);
        ui.painter().fitted(at, Align2::CENTER_TOP, name, theme::regular(12.0), theme::QUIET, width);
    }
}

/// Shows one day, and says whether it was clicked.
fn cell(ui: &mut Ui, day: Day, hunts: &Hunts) -> bool {
    let height = ui.control_size(CELL_HEIGHT);
    let number = date_of(day).day().to_string();
    if day > hunts.today() {
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().text(area.center(), Align2::CENTER_CENTER, number, theme::regular(13.0), theme::GRID);
        return false;
    }
    let is_today = day == hunts.today();
    let first = hunts.dailies().first_try(day);
    let name = format!("{}. {}", day_in_words(day), hunts.day_in_a_line(day));
    let response = ui.tile(is_today, height, &name, |painter, area| {
        if !is_today {
            painter.rect_stroke(area, theme::ROUNDING, (1.0, theme::PANEL), StrokeKind::Inside);
        }
        let write = |drop: f32, text: &str, font, ink| {
            painter.fitted(area.center() + vec2(0.0, drop), Align2::CENTER_CENTER, text, font, ink, area.width());
        };
        match first {
            Some(first) => {
                write(-HALF_LINE, &number, theme::regular(11.0), theme::QUIET);
                write(HALF_LINE, &short_score(first), theme::bold(13.0), ink(first));
            }
            None => write(0.0, &number, theme::regular(13.0), theme::TEXT),
        }
    });
    response.on_hover_text(name).clicked()
}

/// The turns against par, as in golf.
fn short_score(first: &FirstTry) -> String {
    match first.outcome {
        TryOutcome::Open => "…".to_owned(),
        TryOutcome::Spent => "×".to_owned(),
        TryOutcome::Sunk(turns) if turns == first.par => tr!("hunt-par"),
        TryOutcome::Sunk(turns) => format!("{:+}", i16::from(turns) - i16::from(first.par)).replace('-', "−"),
    }
}

fn ink(first: &FirstTry) -> Color32 {
    if first.adds_to_streak() { theme::ACCENT } else { theme::TEXT }
}
