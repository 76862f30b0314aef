//! Which screen is showing, what lies over it, and what is drawn behind it.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Overlay>().add_computed_state::<Scenery>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Before the first screen has been chosen.
    #[default]
    Blank,
    Menu,
    /// The menu's second page.
    MoreMenu,
    /// The form for a match against the computer.
    SoloSetup,
    /// The page of tools for the classroom, which leads to `ClassicSetup` and `KeyFileForm`.
    Students,
    ClassicSetup,
    /// Where a key file is made by typing its keys.
    KeyFileForm,
    HostSetup,
    Join,
    /// The chart of the voyage, between its battles.
    Voyage,
    /// The calendar of daily hunts, and the other ways to start one.
    Hunts,
    Battle,
    /// The score of a finished hunt, beside the replay of its race.
    HuntResult,
    /// A replay of a match.
    Theatre,
    /// A replay that holds only keys.
    KeyTheatre,
    Dojo,
    Library,
    /// The player's wins and losses.
    Record,
}

impl Screen {
    pub fn is_theatre(self) -> bool {
        matches!(self, Self::Theatre | Self::KeyTheatre)
    }
}

/// A dialog over the screen. While one is open it has the keyboard and the mouse.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Overlay {
    #[default]
    None,
    Pause,
    /// Holds what a phone has no room for on the screen itself. Each screen fills it in its own way.
    More,
    /// The chat, on a phone.
    Chat,
    /// The review of a replay, on a phone.
    Review,
    /// What can be done with one recording of the library, on a phone.
    Recording,
    /// Gives a hunt's link or code, to send to a friend.
    Challenge,
    Settings,
    Help,
    /// Tells why something could not be done.
    Problem,
    /// Asks for a file.
    Picker,
    /// Saves keys as a file.
    Save,
    /// Saves a replay as a GIF.
    Export,
    /// "Play from here": goes on with the match of a replay, against the computer.
    TakeOver,
    /// Chooses a combo or a file for the player to copy in the dojo, for a score.
    Trials,
    DeleteCombo,
    /// Renames a recording.
    Rename,
    /// Deletes a recording.
    Delete,
}

/// What Bevy draws behind the panels. Its sprites are spawned when it comes on, and despawned when it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenery {
    Boards,
    Deck,
}

impl ComputedStates for Scenery {
    type SourceStates = Screen;

    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        match screen {
            Screen::Battle | Screen::HuntResult | Screen::Theatre => Some(Self::Boards),
            Screen::Blank | Screen::KeyFileForm => None,
            _ => Some(Self::Deck),
        }
    }
}

/// Moves between screens and dialogs.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Navigator<'w> {
    screen: Res<'w, State<Screen>>,
    overlay: Res<'w, State<Overlay>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    next_overlay: ResMut<'w, NextState<Overlay>>,
}

impl Navigator<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    pub fn overlay(&self) -> Overlay {
        **self.overlay
    }

    pub fn go(&mut self, screen: Screen) {
        self.next_screen.set(screen);
        self.close();
    }

    pub fn open(&mut self, overlay: Overlay) {
        self.next_overlay.set(overlay);
    }

    /// Closes the dialog, if one is open.
    pub fn close(&mut self) {
        self.open(Overlay::None);
    }
}
