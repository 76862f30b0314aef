//! What the screen of a match shows only in a hunt: the turn against par, and how the race stands.

use bevy_egui::egui::Ui;

use crate::battle::Side;
use crate::game::widgets::{Controls, log, turn_marks};
use crate::game::{Stage, theme};
use crate::hunt::{self, Ghost};
use crate::keys::KeyTrack;
use crate::sentences::battle::opponent_title;
use crate::sentences::hunt::explain_hunt;
use crate::text::tr;

/// The prompt's title in a hunt. While a shell is in the air, the next turn would give its answer away.
pub fn title(stage: &Stage) -> Option<String> {
    let par = stage.state.hunt.as_ref()?.par;
    let turn = stage.in_the_air().next().map_or(stage.state.coming_turn(), |shot| shot.turn);
    Some(tr!("hunt-turn-and-par", turn = turn, par = par))
}

/// What there is to say in place of how to fire: the goal at first, and later that the ghost has finished.
pub fn news(stage: &Stage) -> Option<String> {
    let ghost = stage.ghost.as_ref()?;
    if stage.state.shots.is_empty() {
        return Some(tr!("hunt-explain-goal"));
    }
    let news = || tr!("hunt-ghost-has-won", ghost = opponent_title(&stage.state), turns = ghost.turn_count());
    ghost.has_finished(stage.now).then(news)
}

/// Each hunter's turns so far or, before the first shot, the rules. It shows nothing in any other kind of match.
pub fn standing(ui: &mut Ui, stage: &Stage) {
    let (Some(setup), Some(ghost)) = (&stage.state.hunt, &stage.ghost) else { return };
    ui.caption(&hunt::title(&stage.state));
    if stage.state.shots.is_empty() {
        for line in explain_hunt().into_iter().skip(1) {
            ui.paragraph(line, theme::TEXT);
        }
        return;
    }
    let own = Ghost::of(&stage.state, &KeyTrack::default());
    let first_unseen = stage.in_the_air().next().map_or(usize::MAX, |shot| shot.action_number as usize - 1);
    let seen = &own.moves()[..first_unseen.min(own.moves().len())];
    turn_marks::named(ui, &log::who(Side::Player), seen, setup.par);
    turn_marks::named(ui, &opponent_title(&stage.state), ghost.landed(stage.now), setup.par);
}
