//! Where Esc and the "Back" buttons lead.

use bevy::prelude::*;

use crate::battle::Mode;
use crate::game::dojo::{DojoRequest, Lesson, Practice};
use crate::game::messages::Back;
use crate::game::navigation::Navigator;
use crate::game::playback::Playback;
use crate::game::{Overlay, Screen, Stage, Step};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, go_back.in_set(Step::Act));
}

fn go_back(
    mut backs: MessageReader<Back>,
    mut navigator: Navigator,
    mut requests: MessageWriter<DojoRequest>,
    overlay: Res<State<Overlay>>,
    stage: Res<Stage>,
    practice: Res<Practice>,
    playback: Option<Res<Playback>>,
) {
    if backs.read().count() == 0 {
        return;
    }
    let screen = navigator.screen();
    match **overlay {
        Overlay::Settings | Overlay::Help if screen == Screen::Battle => navigator.open(Overlay::Pause),
        Overlay::DeleteCombo => navigator.open(Overlay::Trials),
        Overlay::None => match screen {
            Screen::Menu => {}
            Screen::Battle if stage.state.ending.is_none() => navigator.open(Overlay::Pause),
            Screen::Battle if matches!(stage.state.setup.mode, Mode::Voyage(_)) => navigator.go(Screen::Voyage),
            // From a trial, or from teaching a new combo, it leads to free practice.
            Screen::Dojo if !matches!(practice.lesson, Lesson::Free) => {
                requests.write(DojoRequest::Free);
            }
            Screen::ClassicSetup | Screen::KeyFileForm => navigator.go(Screen::Students),
            Screen::Dojo | Screen::Hunts | Screen::Library | Screen::Record | Screen::Students => {
                navigator.go(Screen::MoreMenu);
            }
            _ => navigator.go(playback.map_or(Screen::Menu, |playback| playback.back)),
        },
        _ => navigator.close(),
    }
}
