//! The end of a match: the verdict, what to do next, the recording, and the combos performed.

use bevy_egui::egui::Ui;

use crate::Millis;
use crate::battle::{Level, Mode, Side, Verdict};
use crate::duel::{Intent, Rematch};
use crate::game::Watch;
use crate::game::messages::{PlayerIntent, StartMatch};
use crate::game::network::Live;
use crate::game::page::Page;
use crate::game::screens::dialogs::Save;
use crate::game::widgets::{Controls, Lead, panels};
use crate::game::{Screen, theme};
use crate::session::Against;
use crate::text::{clock, tr};

/// Until then, a press of Space or Enter was meant for the battle and must not click a button.
const BREATHER: Millis = 1200;
const MOST_COMBOS: usize = 50;

pub fn show(ui: &mut Ui, page: &mut Page, live: &Live) {
    ui.caption(&tr!("result"));
    let hits = live.state.answers(Side::Player).filter(|(_, answer)| answer.ship().is_some()).count();
    ui.paragraph(tr!("result-shots", shots = live.state.answers(Side::Player).count(), hits = hits), theme::TEXT);
    if live.state.setup.mode == Mode::Online {
        let colour = match live.state.verdict {
            Verdict::Honest => theme::GREEN,
            Verdict::Unchecked => theme::QUIET,
            Verdict::Cheated(_) | Verdict::Withheld => theme::ALARM,
        };
        ui.paragraph(live.state.verdict.to_string(), colour);
    }
    let watch = ui.primary(tr!("result-watch"));
    let is_settled = page.stage.ending().is_some_and(|ending| page.stage.now > ending.at + BREATHER);
    if if is_settled { watch.lead() } else { watch }.clicked() {
        page.send(Watch { path: live.recording.clone(), ..Watch::new(live.replay()) });
    }
    again(ui, page, live);
    if ui.plain(tr!("pause-leave")).clicked() {
        page.navigator.go(Screen::Menu);
    }
    match &live.recording {
        Some(path) => {
            ui.caption(&tr!("result-saved"));
            ui.path(path);
        }
        None => ui.note(tr!("result-not-saved")),
    }
    combos(ui, page, live);
}

fn again(ui: &mut Ui, page: &mut Page, live: &Live) {
    let rules = live.state.setup.rules;
    let solo = |level: Level| Against::Computer { level, rules };
    match (live.state.setup.mode, live.status.rematch) {
        (Mode::Solo(level), _) => page.on(ui.plain(tr!("result-again")), StartMatch(solo(level))),
        (Mode::Classic, _) => page.on(ui.plain(tr!("result-again")), StartMatch(live.plan.against.clone())),
        (Mode::Online, Rematch::Open) => page.on(ui.plain(tr!("rematch-offer")), PlayerIntent(Intent::Rematch)),
        (Mode::Online, Rematch::OfferedByOpponent) => {
            page.on(ui.toggle(true, tr!("rematch-accept")), PlayerIntent(Intent::Rematch))
        }
        (Mode::Online, Rematch::OfferedByPlayer) => ui.note(tr!("console-rematch-offered")),
        (Mode::Online, Rematch::Unavailable) => {}
    }
}

fn combos(ui: &mut Ui, page: &mut Page, live: &Live) {
    if !live.keys.combos().is_empty() {
        ui.caption(&tr!("combos"));
    }
    for combo in live.keys.combos().iter().take(MOST_COMBOS) {
        ui.paragraph(format!("{} · {}", combo.name, clock(combo.at)), theme::ACCENT);
        panels::split::<2>(ui, |ui, index| match index {
            0 if ui.plain(tr!("watch")).clicked() => page.send(Watch::new(live.replay().excerpt(combo))),
            1 if ui.plain(tr!("save-as")).clicked() => page.send(Save::new(live.replay().excerpt(combo), &combo.name)),
            _ => {}
        });
    }
}
