//! What the screen of a match shows only in a battle of a voyage: the captain's habits, its lines, and the perks.

use bevy_egui::egui::Ui;

use super::{OpenLogbook, parts};
use crate::Millis;
use crate::battle::{Captain, Encounter, Match, Mode, Outcome, Side};
use crate::duel::Phase;
use crate::game::network::Live;
use crate::game::widgets::Controls;
use crate::game::widgets::hud::Prompt;
use crate::game::{Profile, Stage, theme};
use crate::sentences::Describe;
use crate::sentences::voyage::{self as words, HabitNotes, Occasion};
use crate::text::tr;
use crate::voyage::PORTS;

/// How long a captain's line stays up, and the name of a perk that has just done something.
const LINE_TIME: Millis = 3500;
const PERK_TIME: Millis = 2000;

impl OpenLogbook {
    /// They are only hints while the logbook has not been read, as when a battle is resumed from its recording.
    fn notes_on(&self, captain: Captain) -> HabitNotes {
        let is_studied = self.logbook.as_ref().is_some_and(|logbook| logbook.unlocks().has_studied(captain));
        HabitNotes::on(captain, is_studied)
    }
}

/// The [`notes`] behind a header, once the fleet is placed. It shows nothing in any other kind of match.
pub fn folded_notes(ui: &mut Ui, state: &Match, logbook: &OpenLogbook) {
    if let Mode::Voyage(Encounter { captain, .. }) = state.setup.mode
        && state.ready
    {
        ui.collapsing(captain.describe(), |ui| notes(ui, captain, state, logbook));
    }
}

/// What is known of the captain, and both sides' perks.
pub fn notes(ui: &mut Ui, captain: Captain, state: &Match, logbook: &OpenLogbook) {
    parts::habits(ui, logbook.notes_on(captain));
    parts::labelled(ui, &tr!("voyage-their-weapons"), &words::priced_weapons(state.loadout(Side::Opponent)));
    for (side, title) in [(Side::Player, tr!("voyage-your-perks")), (Side::Opponent, tr!("voyage-their-perks"))] {
        let perks = state.perks.of(side);
        if perks.iter().next().is_some() {
            ui.caption(&title);
        }
        for (perk, amount) in perks.iter() {
            let effect = if side == Side::Player { words::perk_effect } else { words::captains_perk_effect };
            ui.paragraph(format!("{}: {}", perk.describe(), effect(perk, amount)), theme::TEXT);
        }
    }
}

/// The words on the button that leads on from a finished battle.
pub fn way_on(encounter: Encounter, outcome: Outcome) -> String {
    let has_reward = outcome == Outcome::Won && usize::from(encounter.port) < PORTS;
    if has_reward { tr!("voyage-choose-reward") } else { tr!("voyage-to-chart") }
}

/// Lets the captain and the perks speak under the prompt, unless that has advice on a weapon or an alarm to give. In
/// between it recalls the habit that matters now, to a player who has no more need of the first match's hints.
pub fn add_to_prompt(prompt: &mut Prompt, stage: &Stage, live: &Live, logbook: &OpenLogbook, profile: &Profile) {
    let Mode::Voyage(Encounter { captain, .. }) = stage.state.setup.mode else { return };
    let has_advice = stage.view.armed.is_some() || live.status.combo_note.is_some();
    let has_news = crate::game::screens::battle::news(stage).is_some();
    if stage.ending().is_none() && (prompt.is_alarm || has_advice || has_news) {
        return;
    }
    if let Some(remark) = remark(captain, stage) {
        prompt.hint = remark;
    } else if !profile.settings.hints {
        match live.status.phase {
            Phase::Placing(_) => {}
            Phase::Confirming => prompt.hint = logbook.notes_on(captain).firing,
            _ => prompt.hint = logbook.notes_on(captain).hiding,
        }
    }
}

/// What there is to say at this moment: a perk that has just done something, or else a line of the captain's.
fn remark(captain: Captain, stage: &Stage) -> Option<String> {
    if let Some(ending) = stage.ending() {
        let occasion = if ending.what.outcome() == Outcome::Won { Occasion::Lost } else { Occasion::Won };
        return Some(said_by(captain, occasion));
    }
    fresh_perks(stage).or_else(|| Some(said_by(captain, fresh_occasion(stage)?)))
}

fn said_by(captain: Captain, occasion: Occasion) -> String {
    format!("{}: {}", captain.describe(), words::line_of(captain, occasion))
}

/// A captain speaks at its first sinking and at its first loss, since it has one line for each.
fn fresh_occasion(stage: &Stage) -> Option<Occasion> {
    let first_sinking = |side| stage.landed().find(|(shot, _)| shot.by == side && shot.sank);
    let (shot, answer) = Side::BOTH.into_iter().filter_map(first_sinking).max_by_key(|(_, answer)| answer.at)?;
    (stage.now < answer.at + LINE_TIME).then(|| Occasion::of_sinking_by(shot.by))
}

/// Names the perks that the latest shots to land have set off.
fn fresh_perks(stage: &Stage) -> Option<String> {
    let has_just_landed = |shot: usize| {
        let flown = stage.flown().nth(shot);
        flown.is_some_and(|(_, flight)| (flight.arrives..flight.arrives + PERK_TIME).contains(&stage.now))
    };
    let uses = stage.state.perks.uses();
    let latest = uses.iter().rfind(|used| has_just_landed(used.shot))?;
    let names: Vec<String> = uses.iter().filter(|used| used.shot == latest.shot).map(Describe::describe).collect();
    Some(names.join(" "))
}
