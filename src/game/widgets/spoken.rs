//! What a screen reader is told of the things that are only painted, and the text that it sets in a field.

use bevy_egui::egui::{Response, Ui, accesskit};

use super::log;
use crate::battle::Side;
use crate::game::Stage;
use crate::sentences::Describe;
use crate::sentences::battle::shot_report;
use crate::sentences::weapons::free_action_report;
use crate::text::tr;

/// A line that is read out whenever it changes. It is worked out only while a screen reader listens.
pub fn announce(ui: &Ui, name: &str, text: impl FnOnce() -> String) {
    let id = ui.id().with(name);
    let is_listening = ui.ctx().accesskit_node_builder(id, |_| ()).is_some();
    if is_listening {
        let text = text();
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(accesskit::Role::Status);
            node.set_live(accesskit::Live::Polite);
            node.set_label(text);
        });
    }
}

/// Joins a title and the hint under it into sentences.
pub fn title_and_hint(title: &str, hint: &str) -> String {
    let title = title.trim_end_matches('…');
    let full_stop = if title.ends_with(['.', '!', '?']) { "" } else { "." };
    format!("{title}{full_stop} {hint}")
}

/// Replaces the `text` of a field, if a screen reader asks to. In a browser, all that is typed comes this way.
pub fn take_value(mut field: Response, text: &mut String, limit: usize) -> Response {
    let asked = field.ctx.input(|input| {
        let last_request = input.accesskit_action_requests(field.id, accesskit::Action::SetValue).last()?;
        last_request.data.clone()
    });
    if let Some(accesskit::ActionData::Value(value)) = asked {
        *text = value.chars().take(limit).collect();
        field.mark_changed();
        field.ctx.accesskit_node_builder(field.id, |node| node.set_value(text.as_str()));
        // The field has been painted with its old text.
        field.ctx.request_repaint();
    }
    field
}

/// The sector under the cursor, the answers to each side's latest turn, and the opponent's latest line of chat.
pub fn boards(ui: &Ui, stage: &Stage) {
    announce(ui, "cursor", || cursor(stage));
    announce(ui, "fired", || answers(stage, Side::Player));
    announce(ui, "received", || answers(stage, Side::Opponent));
    announce(ui, "chat", || last_remark(stage));
    if stage.state.setup.rules.weapons.is_some() {
        let [own, theirs] = Side::BOTH.map(|side| stage.state.meter(side));
        announce(ui, "meters", || tr!("spoken-meters", own = own, theirs = theirs));
        announce(ui, "free action", || last_free_action(stage));
    }
}

fn last_free_action(stage: &Stage) -> String {
    let Some(free) = stage.state.free_actions.last() else { return String::new() };
    format!("{}: {}", log::who(free.by), free_action_report(free))
}

fn cursor(stage: &Stage) -> String {
    let Stage { state, view, .. } = stage;
    let fired_there = stage.landed().find(|(shot, _)| shot.by == Side::Player && shot.target == view.cursor);
    // While the fleet is being placed, the cursor is on the player's own board. After that it is on the opponent's,
    // where a sector may be *marked* as water beside a sunk ship, *chosen* for the next salvo, or *pencilled* out by
    // the player.
    let what = match fired_there {
        _ if !state.ready => match state.fleet.at(view.cursor) {
            Some(placement) => placement.ship().describe(),
            None => tr!("answer-water"),
        },
        Some((shot, _)) => shot_report(shot).unwrap_or_default(),
        None if stage.chart(Side::Player).known_water().contains(view.cursor) => tr!("answer-water"),
        None if view.chosen.contains(view.cursor) => tr!("spoken-chosen"),
        None if view.pencilled.contains(view.cursor) => tr!("spoken-pencilled"),
        None => tr!("spoken-untried"),
    };
    tr!("spoken-sector", sector = stage.name(view.cursor), what = what)
}

fn answers(stage: &Stage, by: Side) -> String {
    let answered = || stage.state.shots_by(by).filter(|shot| shot.answer.is_some());
    let Some(last) = answered().next_back() else { return String::new() };
    let latest = answered().filter(|shot| shot.turn == last.turn);
    let reports: Vec<String> =
        latest.map(|shot| format!("{} {}", stage.name(shot.target), shot_report(shot).unwrap_or_default())).collect();
    format!("{}: {}", log::who(by), reports.join("; "))
}

fn last_remark(stage: &Stage) -> String {
    let Some(remark) = stage.state.chat.iter().rfind(|remark| remark.what.by == Side::Opponent) else {
        return String::new();
    };
    let name = &stage.state.opponent;
    let speaker = if name.is_empty() { log::who(Side::Opponent) } else { name.clone() };
    format!("{speaker}: {}", remark.what.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_ends_in_one_mark_before_its_hint() {
        assert_eq!(title_and_hint("Your turn", "Aim."), "Your turn. Aim.");
        assert_eq!(title_and_hint("Shot away…", "Wait."), "Shot away. Wait.");
        assert_eq!(title_and_hint("Fire again!", "Aim."), "Fire again! Aim.");
    }
}
