//! The request to show a replay.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::Millis;
use crate::keys::ComboBook;
use crate::replay::Replay;
use crate::replay_files::{self, ReplayError};
use crate::sentences::Describe;
use crate::storage::shown;
use crate::text::tr;

/// Shows a replay in the theatre.
#[derive(Message, Clone)]
pub struct Watch {
    pub replay: Replay,
    /// The file that it came from.
    pub path: Option<PathBuf>,
    /// What was wrong with that file.
    pub warnings: Vec<String>,
    pub speed: f32,
    pub at_end: AtEnd,
    /// Where to start and stop, unless it is all to be played.
    pub stretch: Option<(Millis, Millis)>,
}

/// What the theatre does when the replay ends: stay open, go back to the screen before, or quit the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtEnd {
    Stay,
    GoBack,
    Quit,
}

impl Watch {
    pub fn new(replay: Replay) -> Self {
        Self { replay, path: None, warnings: Vec::new(), speed: 1.0, at_end: AtEnd::Stay, stretch: None }
    }

    pub fn open(path: &Path, combos: &ComboBook) -> Result<Self, ReplayError> {
        let opened = replay_files::open(path, combos)?;
        let warnings = opened.warnings.iter().map(Describe::describe).collect();
        Ok(Self { path: Some(path.to_owned()), warnings, ..Self::new(opened.replay) })
    }

    /// What to call it: its file, or else its first combo.
    pub fn name(&self) -> String {
        let file = self.path.as_ref().and_then(|path| path.file_stem()).map(|stem| shown(stem.as_ref()));
        file.or_else(|| Some(self.replay.keys.combos().first()?.name.clone())).unwrap_or_else(|| tr!("theatre-keys"))
    }

    /// Plays it once and comes back.
    pub fn then_return(self) -> Self {
        Self { at_end: AtEnd::GoBack, ..self }
    }
}
