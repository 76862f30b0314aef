//! The end of a match: how the two sides compare, its best moment, and what to do next.

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::{self, Align2, Sense, Ui};

use super::opponent;
use crate::Millis;
use crate::battle::{Level, Mode, Outcome, Side, Verdict};
use crate::computer::{Margin, MatchReview, Moment};
use crate::duel::{Intent, Rematch};
use crate::game::background::Background;
use crate::game::flight::SLOW_MOTION;
use crate::game::messages::{PlayerIntent, StartMatch};
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::screens::dialogs::Save;
use crate::game::stage::AFTERMATH;
use crate::game::widgets::{Controls, Fit, Lead, log, panels};
use crate::game::{Profile, Screen, Step, Watch, theme};
use crate::sentences;
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::{clock, tr};

/// How much of what led to the best moment is replayed with it.
const RUN_UP: Millis = 900;
const MOST_COMBOS: usize = 50;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, compare.after(Step::Drive));
}

/// Both sides' reviews, once they have been worked out. It lasts as long as the finished match.
#[derive(Resource)]
pub struct Comparison {
    review: Option<MatchReview>,
    _task: Task<()>,
}

fn compare(
    mut commands: Commands,
    live: Option<Res<Live>>,
    comparison: Option<Res<Comparison>>,
    background: Res<Background>,
) {
    match (live.filter(|live| live.state.ending.is_some()), comparison) {
        (Some(live), None) => {
            let state = live.state.clone();
            let _task =
                background.run(move || MatchReview::of(&state), |it: &mut Comparison, review| it.review = Some(review));
            commands.insert_resource(Comparison { review: None, _task });
        }
        (None, Some(_)) => commands.remove_resource::<Comparison>(),
        _ => {}
    }
}

pub fn show(ui: &mut Ui, page: &mut Page, live: &Live, comparison: Option<&Comparison>) {
    let review = comparison.and_then(|comparison| comparison.review.as_ref());
    again(ui, page, live);
    panels::split::<2>(ui, |ui, index| match index {
        0 if ui.plain(tr!("result-watch")).clicked() => page.send(watch(live)),
        1 if ui.plain(tr!("pause-leave")).clicked() => page.navigator.go(Screen::Menu),
        _ => {}
    });
    table(ui, live, review);
    if let Some(margin) = Margin::of(&live.state) {
        ui.paragraph(margin.describe(), theme::TEXT);
    }
    if let Some(moment) = review.and_then(|review| review.moment.as_ref()) {
        best_moment(ui, page, live, moment);
    }
    if live.state.setup.mode == Mode::Online {
        let colour = match live.state.verdict {
            Verdict::Honest => theme::GOOD,
            Verdict::Unchecked => theme::QUIET,
            Verdict::Cheated(_) | Verdict::Withheld => theme::ALARM,
        };
        ui.paragraph(live.state.verdict.describe(), colour);
        opponent::link(ui, live);
    }
    if !live.keys.combos().is_empty() {
        ui.collapsing(tr!("combos"), |ui| combos(ui, page, live));
    }
    match &live.recording {
        Some(path) => _ = ui.collapsing(tr!("result-saved"), |ui| ui.path(path)),
        None => ui.note(tr!("result-not-saved")),
    }
    super::trace::show(ui, live);
}

fn watch(live: &Live) -> Watch {
    Watch { path: live.recording.clone(), ..Watch::new(live.replay()) }
}

/// The buttons that start another match. After a win, the next level comes first.
fn again(ui: &mut Ui, page: &mut Page, live: &Live) {
    let rules = live.state.setup.rules;
    let start_solo = |page: &mut Page, level: Level| {
        page.commands.queue(move |world: &mut World| world.resource_mut::<Profile>().settings.level = level);
        page.send(StartMatch(Against::Computer { level, rules }));
        page.send(PlayerIntent(Intent::Shuffle));
    };
    match (live.state.setup.mode, live.status.rematch) {
        (Mode::Solo(level), _) => match Level::ALL.into_iter().find(|&next| next > level) {
            Some(next) if live.state.outcome() == Outcome::Won => {
                if is_chosen(ui, page, tr!("result-next-level", level = next.describe())) {
                    start_solo(page, next);
                }
                if ui.plain(tr!("result-again")).clicked() {
                    start_solo(page, level);
                }
            }
            _ if is_chosen(ui, page, tr!("result-again")) => start_solo(page, level),
            _ => {}
        },
        (Mode::Classic, _) => {
            if is_chosen(ui, page, tr!("result-again")) {
                page.send(StartMatch(live.plan.against.clone()));
            }
        }
        (Mode::Online, Rematch::Open | Rematch::OfferedByOpponent) => {
            let words = if live.status.rematch == Rematch::Open { tr!("rematch-offer") } else { tr!("rematch-accept") };
            if is_chosen(ui, page, words) {
                page.send(PlayerIntent(Intent::Rematch));
            }
        }
        (Mode::Online, Rematch::OfferedByPlayer) => ui.note(tr!("console-rematch-offered")),
        (Mode::Online, Rematch::Unavailable) => {}
    }
}

/// Shows the card's main button. It takes the keyboard only once no key can still be meant for the battle.
fn is_chosen(ui: &mut Ui, page: &Page, words: String) -> bool {
    let mut button = ui.hero(&words, 48.0);
    if !page.stage.is_just_over() {
        button = button.lead();
    }
    button.clicked()
}

/// A line for each figure, with the player's on the left and the better of the two lit.
fn table(ui: &mut Ui, live: &Live, review: Option<&MatchReview>) {
    let count = |hits_only: bool| {
        Side::BOTH
            .map(|side| live.state.answers(side).filter(|(_, answer)| !hits_only || answer.is_hit()).count() as f64)
    };
    let reviewed = |figure: fn(&crate::computer::Review) -> f64| {
        review.map(|review| Side::BOTH.map(|side| figure(review.side(side))))
    };
    line(ui, "", Side::BOTH.map(|side| log::who(side).to_uppercase()), None, "");
    let rows: [(String, Option<[f64; 2]>, fn(f64) -> String, String); 4] = [
        (tr!("result-shots"), Some(count(false)), |shots| format!("{shots:.0}"), String::new()),
        (tr!("result-hits"), Some(count(true)), |hits| format!("{hits:.0}"), String::new()),
        (tr!("judgement"), reviewed(|it| it.accuracy), |score| format!("{score:.0}"), tr!("judgement-hint")),
        (tr!("result-luck"), reviewed(|it| it.luck), sentences::review::luck_in_shots, tr!("result-luck-hint")),
    ];
    for (index, (name, figures, show, about)) in rows.into_iter().enumerate() {
        let ahead = figures.filter(|[own, theirs]| index > 0 && own.round() != theirs.round());
        let ahead = ahead.map(|[own, theirs]| if own > theirs { Side::Player } else { Side::Opponent });
        line(ui, &name, figures.map_or_else(|| ["…".into(), "…".into()], |figures| figures.map(show)), ahead, &about);
    }
}

fn line(ui: &mut Ui, name: &str, figures: [String; 2], ahead: Option<Side>, about: &str) {
    let (area, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 20.0), Sense::hover());
    let third = area.width() / 3.0;
    ui.painter().fitted(area.center(), Align2::CENTER_CENTER, name, theme::regular(13.0), theme::QUIET, third);
    for ((side, figure), across) in Side::BOTH.into_iter().zip(&figures).zip([-third, third]) {
        let (font, ink) = match ahead {
            _ if name.is_empty() => (theme::bold(12.0), theme::QUIET),
            Some(ahead) if ahead == side => (theme::loud(20.0), theme::ACCENT),
            _ => (theme::loud(20.0), theme::TEXT),
        };
        ui.painter().fitted(area.center() + egui::vec2(across, 0.0), Align2::CENTER_CENTER, figure, font, ink, third);
    }
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Label, true, format!("{name} {}", figures.join(", ")))
    });
    if !about.is_empty() {
        response.on_hover_text(about);
    }
}

fn best_moment(ui: &mut Ui, page: &mut Page, live: &Live, moment: &Moment) {
    ui.caption(&tr!("result-moment"));
    ui.paragraph(moment.describe(), theme::ACCENT);
    if ui.plain(tr!("result-moment-watch")).clicked() {
        let stretch = Some((moment.from.saturating_sub(RUN_UP), moment.to + SLOW_MOTION + AFTERMATH));
        page.send(Watch { stretch, ..watch(live).briefly() });
    }
}

fn combos(ui: &mut Ui, page: &mut Page, live: &Live) {
    for combo in live.keys.combos().iter().take(MOST_COMBOS) {
        ui.paragraph(format!("{} · {}", combo.name, clock(combo.at)), theme::ACCENT);
        panels::split::<2>(ui, |ui, index| match index {
            0 if ui.plain(tr!("watch")).clicked() => page.send(Watch::new(live.replay().excerpt(combo))),
            1 if ui.plain(tr!("save-as")).clicked() => page.send(Save::new(live.replay().excerpt(combo), &combo.name)),
            _ => {}
        });
    }
}
