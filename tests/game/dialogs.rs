//! A dialog keeps the keyboard to itself.

use bevy::prelude::KeyCode::{ArrowDown, ArrowRight, Enter, Escape, Tab};
use bnv2::battle::Ruleset;

use crate::rig::{Rig, text};

#[test]
fn an_arrow_towards_a_button_behind_a_dialog_leaves_the_focus_where_it_is() {
    let mut rig = Rig::solo(Ruleset::ARCADE);
    rig.start_battle();
    // From "Resume" down to "How to play". The weapons' buttons lie to the right, and Tab goes on to "Settings".
    for key in [Escape, ArrowDown, ArrowRight, Tab, Enter] {
        rig.tap(key);
    }
    assert!(rig.sees(&text("settings-calm")), "{:?}", rig.texts());
}
