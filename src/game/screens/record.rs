//! The player's record under each preset, and what the rival has learnt.

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::{self, Sense, Ui};
use egui_plot::{Line, Plot, Points};

use crate::career::{self, Standing, rival};
use crate::computer::Habits;
use crate::game::background::Background;
use crate::game::messages::{Alert, Back, Open};
use crate::game::page::{AddPage, Page};
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::{Controls, Lead, pictures};
use crate::game::{Profile, Screen, theme};
use crate::replay::library;
use crate::text::tr;

const SHARES: [f32; 6] = [0.15, 0.16, 0.15, 0.13, 0.15, 0.26];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Record), read)
        .add_systems(OnExit(Screen::Record), |mut commands: Commands| commands.remove_resource::<Record>())
        .add_screen(Screen::Record, show);
}

/// Each part is `None` until it has been read.
#[derive(Resource, Default)]
struct Record {
    standings: Option<Vec<Standing>>,
    habits: Option<Result<Habits, String>>,
    /// The index of the standing whose trend is shown.
    chosen: Option<usize>,
    trend: Option<Vec<f64>>,
    /// "Forget" has been clicked once.
    is_forgetting: bool,
    task: Option<Task<()>>,
}

fn read(mut commands: Commands, profile: Res<Profile>, background: Res<Background>) {
    let (folders, combos) = (profile.folders.clone(), profile.combos.clone());
    let work = move || {
        (
            career::standings(&library::scan(&folders.recordings(), &combos)),
            rival::habits(&folders).map_err(|error| error.to_string()),
        )
    };
    let task = background.run(work, |record: &mut Record, (standings, habits)| {
        (record.standings, record.habits) = (Some(standings), Some(habits))
    });
    commands.insert_resource(Record { task: Some(task), ..default() });
}

fn show(mut page: Page, mut record: ResMut<Record>, profile: Res<Profile>, background: Res<Background>) {
    let ui = &mut page.window();
    if panels::top(ui, &Heading::new("Batalla Naval", (tr!("record-title"), tr!("record-hint"))), Some(tr!("menu"))) {
        page.send(Back);
    }
    panels::side(ui, |ui| panels::scrolling(ui, |ui| record.rival(ui, &mut page, &profile)));
    panels::middle(ui, |ui| match record.standings.clone().as_deref() {
        None => ui.note(tr!("library-reading")),
        Some([]) => ui.placeholder(tr!("record-empty")),
        Some(standings) => {
            let shown = record.chosen.unwrap_or(0);
            panels::foot(ui, 220.0, |ui| trend(ui, &mut page, &standings[shown], record.trend.as_deref()));
            let wanted = table(ui, standings, shown).unwrap_or(shown);
            if record.chosen.replace(wanted) != Some(wanted) {
                let standing = standings[wanted].clone();
                record.trend = None;
                record.task = Some(
                    background.run(move || standing.trend(), |record: &mut Record, trend| record.trend = Some(trend)),
                );
            }
        }
    });
}

/// Gives the row that was clicked.
fn table(ui: &mut Ui, standings: &[Standing], chosen: usize) -> Option<usize> {
    let titles = [
        tr!("record-rules"),
        tr!("record-opponent"),
        tr!("record-won"),
        tr!("record-streak"),
        tr!("record-longest"),
        tr!("record-best"),
    ];
    ui.headings(&titles.iter().map(String::as_str).zip(SHARES).collect::<Vec<(&str, f32)>>());
    let mut clicked = None;
    panels::scrolling(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, standing) in standings.iter().enumerate() {
            let cells = [
                standing.preset.to_string(),
                standing.opponent(),
                format!("{} / {}", standing.won, standing.played),
                standing.streak.to_string(),
                standing.longest_streak.to_string(),
                standing.best.as_ref().map_or("–".into(), ToString::to_string),
            ];
            let cells: Vec<_> = cells.iter().zip(SHARES).map(|(text, share)| (&**text, theme::TEXT, share)).collect();
            if ui.row(index == chosen, &cells).lead().clicked() {
                clicked = Some(index);
            }
        }
    });
    clicked
}

fn trend(ui: &mut Ui, page: &mut Page, standing: &Standing, trend: Option<&[f64]>) {
    ui.caption(&tr!("record-plot", rules = standing.preset.to_string(), opponent = standing.opponent()));
    let points: Vec<[f64; 2]> =
        (1..).zip(trend.unwrap_or_default()).map(|(number, &score)| [f64::from(number), score]).collect();
    let plot =
        Plot::new("trend").height(145.0).show_axes([false, true]).show_grid([false, true]).show_x(false).show_y(false);
    let fixed =
        plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false).sense(Sense::hover());
    fixed.include_y(0.0).include_y(100.0).show(ui, |plot| {
        plot.line(Line::new("", points.clone()).color(theme::ACCENT).width(1.5));
        plot.points(Points::new("", points).color(theme::ACCENT).radius(3.0));
    });
    if let Some(best) = &standing.best {
        page.on(ui.plain(tr!("record-watch-best")), Open(best.path.clone()));
    }
}

impl Record {
    fn rival(&mut self, ui: &mut Ui, page: &mut Page, profile: &Profile) {
        ui.caption(&tr!("level-rival"));
        match &self.habits {
            None => return,
            Some(Err(error)) => ui.paragraph(error, theme::ALARM),
            Some(Ok(habits)) => {
                ui.paragraph(tr!("rival-learnt", matches = habits.matches()), theme::TEXT);
                if habits.matches() == 0 {
                    return;
                }
                for (title, map) in [(tr!("rival-ships"), habits.ships()), (tr!("rival-openings"), habits.openings())] {
                    ui.note(title);
                    let row = ui.allocate_exact_size(egui::vec2(ui.available_width(), 160.0), Sense::hover()).0;
                    let board = egui::Rect::from_center_size(row.center(), egui::Vec2::splat(row.height()));
                    pictures::heat_map(ui.painter(), board, |sector| (map.at(sector) / map.peak()) as f32);
                }
            }
        }
        // The second click of a double click lands on "no".
        self.is_forgetting ^=
            ui.plain(if self.is_forgetting { tr!("record-forget-no") } else { tr!("record-forget") }).clicked();
        if self.is_forgetting && ui.toggle(true, tr!("record-forget-yes")).clicked() {
            self.is_forgetting = false;
            match rival::forget(&profile.folders) {
                Ok(()) => self.habits = Some(Ok(Habits::default())),
                Err(error) => page.send(Alert::Problem(error.to_string())),
            }
        }
    }
}
