//! The battle under way, as the logbook keeps it: the captain's fleet, and every move so far.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::Timed;
use crate::battle::{Event, Fleet, Match, Mode, Side};
use crate::keys::ComboBook;
use crate::protocol::proof::{read_fleet, write_fleet};
use crate::replay::{self, Writer};
use crate::voyage::{Battle, Voyage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    /// The captain's fleet, as [`write_fleet`] writes it.
    fleet: String,
    /// The events that it [keeps](Self::keeps), as a recording in Base64.
    events: String,
    /// Where the battle's whole recording was last seen, if it has one.
    recording: Option<String>,
}

impl Journal {
    /// Whether the course of a battle depends on this event. The others only show what the player was doing.
    pub fn keeps(event: &Event) -> bool {
        let is_pointing = matches!(event, Event::Aimed(_) | Event::Turned(_) | Event::Pencilled(..));
        let is_preparing = matches!(event, Event::Armed(_) | Event::Charged(_) | Event::Discharged);
        !is_pointing && !is_preparing && !matches!(event, Event::Drawn(..))
    }

    pub fn new(fleet: &Fleet, events: &[Timed<Event>], recording: Option<&Path>) -> Self {
        let mut writer = Writer::new(None);
        for event in events {
            writer.event(event);
        }
        writer.close(events.last().map_or(0, |event| event.at));
        Self {
            fleet: write_fleet(fleet),
            events: BASE64_STANDARD.encode(writer.pending),
            recording: recording.map(|path| path.to_string_lossy().into_owned()),
        }
    }

    pub fn recording(&self) -> Option<PathBuf> {
        self.recording.as_ref().map(PathBuf::from)
    }

    /// The battle that is due in `voyage` with the fleet that it began with, and its events. There is nothing if the
    /// journal is damaged, or is not of that battle.
    pub fn open(&self, voyage: &Voyage) -> Option<(Battle, Vec<Timed<Event>>)> {
        let battle = Battle { fleet: read_fleet(Battle::RULES, &self.fleet)?, ..voyage.next_battle()? };
        let bytes = BASE64_STANDARD.decode(&self.events).ok()?;
        let opened = replay::decode(&bytes, &ComboBook::built_in()).ok()?;
        let state = Match::after(&opened.replay.events);

        let is_this_battle = state.setup.mode == Mode::Voyage(battle.encounter);
        let is_under_way = state.ready && state.fleet.is_complete() && state.ending.is_none();
        let captain_was_honest = battle.fleet.first_lie(state.answers(Side::Player)).is_none();
        let player_was_honest = state.fleet.first_lie(state.answers(Side::Opponent)).is_none();
        let is_sound = opened.complete && is_this_battle && is_under_way && captain_was_honest && player_was_honest;
        is_sound.then_some((battle, opened.replay.events))
    }

    /// It grows with each move.
    pub(super) fn length(&self) -> usize {
        self.events.len()
    }
}
