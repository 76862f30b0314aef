//! The screen of the hunts: today's, the calendar, a new one, a friend's code, and hiding a fleet.

mod calendar;
mod challenge;
mod result;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::{Align, Layout, Ui};

use crate::battle::{Day, Match};
use crate::game::hunt::{Hunts, ShowHuntResult, StartHunt};
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, KeyboardFocus, Steady, panels};
use crate::game::{Background, Profile, Screen, Step, Watch, theme};
use crate::hunt::{PASTE_LIMIT, Request, TryOutcome};
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::tr;

use calendar::Calendar;

const TODAY_HEIGHT: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.add_message::<OpenDay>()
        .init_resource::<DayOpening>()
        .add_systems(Update, (open_day, show_opened_day).in_set(Step::Act))
        .add_screen(Screen::Hunts, show)
        .add_plugins((challenge::plugin, result::plugin));
}

/// Shows the result of a day's first try, if that is over and its recording is still there. Otherwise hunts that day.
#[derive(Message)]
pub struct OpenDay(pub Day);

/// The search for the recording of the day that was last opened.
#[derive(Resource, Default)]
struct DayOpening {
    search: Option<Task<()>>,
    found: Option<(Day, Option<Watch>)>,
}

/// What the screen remembers from frame to frame.
#[derive(Default)]
struct Form {
    code: String,
    /// Why `code` is no hunt, once the player has tried it.
    mistake: Option<String>,
    calendar: Calendar,
}

fn show(mut page: Page, hunts: Res<Hunts>, mut form: Local<Form>) {
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        heading(ui, &mut page);
        ui.changing(|ui| today(ui, &mut page, &hunts));
        panels::side_by_side(ui, |[left, right]| {
            page.on(left.plain(tr!("hunt-new")), StartHunt(Request::Random));
            if right.plain(tr!("hunt-hide")).clicked() {
                page.start_with_random_fleet(Against::Hiding);
            }
        });
        ui.changing(|ui| form.friends_code(ui, &mut page));
        if let Some(day) = form.calendar.show(ui, &hunts) {
            page.send(OpenDay(day));
        }
    });
    page.deck(ui);
}

fn heading(ui: &mut Ui, page: &mut Page) {
    ui.horizontal(|ui| {
        ui.heading(tr!("hunts"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| page.on(ui.plain(tr!("back")), Back));
    });
}

fn today(ui: &mut Ui, page: &mut Page, hunts: &Hunts) {
    let words = match hunts.dailies().first_try(hunts.today()).map(|first| first.outcome) {
        _ if hunts.is_preparing() => tr!("hunt-preparing"),
        None => tr!("hunt-today"),
        Some(TryOutcome::Open) => tr!("hunt-today-go-on"),
        Some(TryOutcome::Sunk(_) | TryOutcome::Spent) => tr!("hunt-today-again"),
    };
    page.on(ui.hero(&words, TODAY_HEIGHT).default_focus(), OpenDay(hunts.today()));
    ui.paragraph(hunts.today_in_a_line(), theme::TEXT);
    if hunts.is_today_open() {
        ui.note(tr!("hunt-today-about"));
    }
}

impl Form {
    /// A sound code starts its hunt as soon as it is pasted. What is wrong with any other text is said under it.
    fn friends_code(&mut self, ui: &mut Ui, page: &mut Page) {
        ui.caption(&tr!("hunt-friends-code"));
        let field = ui.field(&mut self.code, &tr!("hunt-friends-code-hint"), PASTE_LIMIT);
        if field.changed() || field.submitted() {
            self.mistake = None;
            match Request::read(&self.code) {
                Ok(request) => {
                    self.code.clear();
                    page.send(StartHunt(request));
                }
                Err(_) if self.code.trim().is_empty() => {}
                Err(error) => self.mistake = Some(error.describe()),
            }
        }
        if let Some(mistake) = &self.mistake {
            ui.paragraph(mistake, theme::ALARM);
        }
    }
}

fn open_day(
    mut requests: MessageReader<OpenDay>,
    mut opening: ResMut<DayOpening>,
    hunts: Res<Hunts>,
    profile: Res<Profile>,
    background: Res<Background>,
) {
    let Some(&OpenDay(day)) = requests.read().last() else { return };
    let first = hunts.dailies().first_try(day).cloned();
    let combos = profile.combos.clone();
    let search = move || {
        let first = first?;
        let watch = Watch::open(&PathBuf::from(first.recording?), &combos).ok()?;
        let state = Match::after(&watch.replay.events);
        let is_that_try = state.hunt.is_some_and(|setup| setup.try_number == first.number);
        (is_that_try && state.ending.is_some()).then_some(watch)
    };
    let store = move |opening: &mut DayOpening, watch| opening.found = Some((day, watch));
    opening.search = Some(background.run(search, store));
}

fn show_opened_day(mut opening: ResMut<DayOpening>, mut commands: Commands) {
    match opening.found.take() {
        Some((_, Some(watch))) => _ = commands.write_message(ShowHuntResult(watch)),
        Some((day, None)) => _ = commands.write_message(StartHunt(Request::Daily(day))),
        None => return,
    }
    commands.write_message(bevy::window::RequestRedraw);
}
