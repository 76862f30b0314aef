//! The end of a match: how the two sides compare, its best moment, and what to do next.

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::{self, Align2, Color32, FontId, Response, Sense, Ui};

use super::opponent;
use crate::Millis;
use crate::battle::{BySide, Level, Mode, Outcome, Verdict};
use crate::computer::{Margin, MatchReview, Moment};
use crate::duel::{Intent, Rematch};
use crate::game::background::Background;
use crate::game::flight::SLOW_MOTION;
use crate::game::messages::{Download, PlayerIntent, StartMatch};
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::screens::dialogs::Save;
use crate::game::screens::{puzzles, voyage};
use crate::game::stage::AFTERMATH;
use crate::game::widgets::{Controls, Fit, KeyboardFocus, Sizing, Steady, log, panels};
use crate::game::{Profile, Screen, Step, Watch, theme};
use crate::platform::IS_BROWSER;
use crate::sentences;
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::{clock, tr};
use crate::work;

/// How much of what led to the best moment is replayed with it.
const RUN_UP: Millis = 900;
const MOST_COMBOS_LISTED: usize = 50;
const MAIN_BUTTON_HEIGHT: f32 = 48.0;
const LINE_HEIGHT: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, start_or_drop_comparison.after(Step::Drive));
}

/// Both sides' reviews, once they have been worked out. It lasts as long as the finished match.
#[derive(Resource)]
pub struct Comparison {
    review: Option<MatchReview>,
    _task: Task<()>,
}

fn start_or_drop_comparison(
    mut commands: Commands,
    live: Option<Res<Live>>,
    comparison: Option<Res<Comparison>>,
    background: Res<Background>,
) {
    let finished = live.filter(|live| live.state.ending.is_some());
    match (finished, comparison) {
        (Some(live), None) => {
            let state = live.state.clone();
            let store = |comparison: &mut Comparison, review| comparison.review = Some(review);
            let _task = background.run_async(async move { work::review(&state).await }, store);
            commands.insert_resource(Comparison { review: None, _task });
        }
        (None, Some(_)) => commands.remove_resource::<Comparison>(),
        _ => {}
    }
}

pub fn show(ui: &mut Ui, page: &mut Page, live: &Live, comparison: Option<&Comparison>) {
    let review = comparison.and_then(|comparison| comparison.review.as_ref());
    ui.changing(|ui| play_again_buttons(ui, page, live));
    panels::side_by_side(ui, |[left, right]| {
        if left.plain(tr!("result-watch")).clicked() {
            page.send(watch(live));
        }
        if right.plain(tr!("pause-leave")).clicked() {
            page.navigator.go(Screen::Menu);
        }
    });
    puzzles::offer(ui, page, live);
    table(ui, live, review);
    ui.changing(|ui| {
        // What was left of the winner's fleet.
        if let Some(margin) = Margin::of(&live.state) {
            ui.paragraph(margin.describe(), theme::TEXT);
        }
    });
    ui.changing(|ui| {
        if let Some(moment) = review.and_then(|review| review.moment.as_ref()) {
            best_moment(ui, page, live, moment);
        }
    });
    if live.state.setup.mode == Mode::Online {
        verdict(ui, live.state.verdict);
        ui.changing(|ui| opponent::link(ui, live));
    }
    if !live.keys.combos().is_empty() {
        ui.collapsing(tr!("combos"), |ui| combos(ui, page, live));
    }
    match &live.recording {
        _ if IS_BROWSER => {
            if ui.plain(tr!("download-recording")).clicked() {
                page.send(Download::Shown(Box::new(watch(live))));
            }
        }
        Some(path) => _ = ui.collapsing(tr!("result-saved"), |ui| ui.path(path)),
        None => ui.note(tr!("result-not-saved")),
    }
    super::trace::show(ui, live);
}

/// Says whether the opponent proved that its answers were honest.
fn verdict(ui: &mut Ui, verdict: Verdict) {
    let colour = match verdict {
        Verdict::Honest => theme::GOOD,
        Verdict::Unchecked => theme::QUIET,
        Verdict::Cheated(_) | Verdict::Withheld => theme::ALARM,
    };
    ui.paragraph(verdict.describe(), colour);
}

pub fn watch(live: &Live) -> Watch {
    Watch { path: live.recording.clone(), ..Watch::new(live.replay()) }
}

/// The buttons that start another match.
fn play_again_buttons(ui: &mut Ui, page: &mut Page, live: &Live) {
    match (live.state.setup.mode, live.status.rematch) {
        (Mode::Solo(level), _) => {
            if let Some(level) = choose_next_level(ui, page, level, live.state.outcome()) {
                page.commands.queue(move |world: &mut World| world.resource_mut::<Profile>().settings.level = level);
                page.start_with_random_fleet(Against::Computer { level, rules: live.state.setup.rules });
            }
        }
        (Mode::Classic, _) => {
            if main_button(ui, page, tr!("result-again")).clicked() {
                page.send(StartMatch(live.plan.against.clone()));
            }
        }
        (Mode::Online, Rematch::Open | Rematch::OfferedByOpponent) => {
            let words = if live.status.rematch == Rematch::Open { tr!("rematch-offer") } else { tr!("rematch-accept") };
            if main_button(ui, page, words).clicked() {
                page.send(PlayerIntent(Intent::Rematch));
            }
        }
        (Mode::Online, Rematch::OfferedByPlayer) => ui.note(tr!("console-rematch-offered")),
        (Mode::Online, Rematch::Unavailable) | (Mode::Hunt(_), _) => {}
        (Mode::Voyage(encounter), _) => {
            if main_button(ui, page, voyage::battle::way_on(encounter, live.state.outcome())).clicked() {
                page.navigator.go(Screen::Voyage);
            }
        }
    }
}

/// Offers the level that was just played, and after a win the one above it first. It gives the one that was clicked.
fn choose_next_level(ui: &mut Ui, page: &Page, played: Level, outcome: Outcome) -> Option<Level> {
    let harder = played.next();
    let mut chosen = None;
    if outcome == Outcome::Won
        && let Some(harder) = harder
    {
        if main_button(ui, page, tr!("result-next-level", level = harder.describe())).clicked() {
            chosen = Some(harder);
        }
        if ui.plain(tr!("result-again")).clicked() {
            chosen = Some(played);
        }
    } else if main_button(ui, page, tr!("result-again")).clicked() {
        chosen = Some(played);
    }
    chosen
}

/// The large button that starts another match. It takes the keyboard's focus only after a moment, so that a key that
/// was meant for the battle does not press it.
fn main_button(ui: &mut Ui, page: &Page, words: String) -> Response {
    let button = ui.hero(&words, MAIN_BUTTON_HEIGHT);
    if page.stage.is_just_over() { button } else { button.default_focus() }
}

/// A table of the two sides' statistics, with the player's on the left. Judgement is the review's score for a side's
/// decisions, from 0 to 100.
fn table(ui: &mut Ui, live: &Live, review: Option<&MatchReview>) {
    let state = &live.state;
    let shots = BySide::from_fn(|side| state.answers(side).count() as f64);
    let hits = BySide::from_fn(|side| state.answers(side).filter(|(_, answer)| answer.is_hit()).count() as f64);
    let judgement = review.map(|review| BySide::from_fn(|side| review.side(side).accuracy));
    let luck = review.map(|review| BySide::from_fn(|side| review.side(side).luck));
    let whole_number = |figure: f64| format!("{figure:.0}");

    let names = BySide::from_fn(|side| Cell {
        text: log::who(side).to_uppercase(),
        font: theme::bold(12.0),
        ink: theme::QUIET,
    });
    line(ui, "", names);
    // Firing more shots is no merit, so neither side's count is highlighted.
    line(ui, &tr!("result-shots"), shots.map(|count| Cell::figure(whole_number(count))));
    line(ui, &tr!("result-hits"), compared(Some(hits), whole_number));
    line(ui, &tr!("judgement"), compared(judgement, whole_number)).on_hover_text(tr!("judgement-hint"));
    let luck = compared(luck, sentences::review::luck_in_shots);
    line(ui, &tr!("result-luck"), luck).on_hover_text(tr!("result-luck-hint"));
    // A finger cannot hover.
    if ui.is_touch() {
        ui.collapsing(tr!("touch-explain"), |ui| {
            ui.note(format!("{}: {}", tr!("judgement"), tr!("judgement-hint")));
            ui.note(format!("{}: {}", tr!("result-luck"), tr!("result-luck-hint")));
        });
    }
}

/// What a line of the table says of one side.
struct Cell {
    text: String,
    font: FontId,
    ink: Color32,
}

impl Cell {
    fn figure(text: String) -> Self {
        Self { text, font: theme::loud(20.0), ink: theme::TEXT }
    }
}

/// The cells for two numbers, with the higher one highlighted. There are dots while they are being worked out.
fn compared(figures: Option<BySide<f64>>, write: impl Fn(f64) -> String) -> BySide<Cell> {
    BySide::from_fn(|side| {
        let Some(figures) = figures else { return Cell::figure("…".into()) };
        let mut cell = Cell::figure(write(figures[side]));
        if figures[side].round() > figures[side.other()].round() {
            cell.ink = theme::ACCENT;
        }
        cell
    })
}

fn line(ui: &mut Ui, name: &str, cells: BySide<Cell>) -> Response {
    let (area, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), LINE_HEIGHT), Sense::hover());
    let third = area.width() / 3.0;
    ui.painter().fitted(area.center(), Align2::CENTER_CENTER, name, theme::regular(13.0), theme::QUIET, third);
    for (cell, across) in [(&cells.player, -third), (&cells.opponent, third)] {
        let at = area.center() + egui::vec2(across, 0.0);
        ui.painter().fitted(at, Align2::CENTER_CENTER, &cell.text, cell.font.clone(), cell.ink, third);
    }
    let spoken = || format!("{name} {}, {}", cells.player.text, cells.opponent.text);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, spoken()));
    response
}

fn best_moment(ui: &mut Ui, page: &mut Page, live: &Live, moment: &Moment) {
    ui.caption(&tr!("result-moment"));
    ui.paragraph(moment.describe(), theme::ACCENT);
    if ui.plain(tr!("result-moment-watch")).clicked() {
        let stretch = Some((moment.from.saturating_sub(RUN_UP), moment.to + SLOW_MOTION + AFTERMATH));
        page.send(Watch { stretch, ..watch(live).then_return() });
    }
}

fn combos(ui: &mut Ui, page: &mut Page, live: &Live) {
    for combo in live.keys.combos().iter().take(MOST_COMBOS_LISTED) {
        ui.paragraph(format!("{} · {}", combo.name, clock(combo.at)), theme::ACCENT);
        panels::side_by_side(ui, |[left, right]| {
            if left.plain(tr!("watch")).clicked() {
                page.send(Watch::new(live.replay().excerpt(combo)));
            }
            if right.plain(tr!("save-as")).clicked() {
                page.send(Save::new(live.replay().excerpt(combo), &combo.name));
            }
        });
    }
}
