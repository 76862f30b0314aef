//! What is said of a finished hunt, and what the player can share of it.

use super::{Challenge, Ghost, Move, calendar};
use crate::battle::{Day, HuntRole, HuntSetup, Match, Mode, Side};
use crate::computer::Review;
use crate::keys::KeyTrack;
use crate::net::{Site, Target};
use crate::sentences::battle::opponent_title;
use crate::sentences::hunt::score;
use crate::sentences::review::luck_in_shots;
use crate::text::tr;

/// A hunt that has ended, by a sinking or because the player gave up.
#[derive(Clone, Debug)]
pub struct Summary {
    pub title: String,
    pub setup: HuntSetup,
    /// What the player did.
    pub own: Ghost,
    pub is_sunk: bool,
    /// The ghost that the player raced.
    pub ghost: Ghost,
    ghost_title: String,
    /// What the player can send to a friend.
    pub challenge: Challenge,
}

/// The most that one turn did. It says nothing of where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnMark {
    Water,
    Hit,
    Sinking,
}

impl TurnMark {
    pub fn of(turn: &[Move]) -> Self {
        if turn.iter().any(|made| made.ships_sunk > 0) {
            Self::Sinking
        } else if turn.iter().any(|made| made.hits().next().is_some()) {
            Self::Hit
        } else {
            Self::Water
        }
    }

    fn emoji(self) -> char {
        match self {
            Self::Water => '🟦',
            Self::Hit => '🟨',
            Self::Sinking => '💥',
        }
    }
}

impl Summary {
    /// There is none unless `state` is a hunt that has ended. `keys` are its presses.
    pub fn of(state: &Match, keys: &KeyTrack) -> Option<Self> {
        Some(Self {
            title: title(state),
            setup: state.hunt.clone()?,
            own: Ghost::of(state, keys),
            is_sunk: state.is_sunk(Side::Opponent),
            ghost: Ghost::raced_in(state)?,
            ghost_title: opponent_title(state),
            challenge: Challenge::after_hunt(state, keys)?,
        })
    }

    /// The turns against par.
    pub fn score(&self) -> String {
        let turns = self.own.turn_count();
        if self.is_sunk {
            score(turns, self.setup.par)
        } else {
            tr!("hunt-gave-up", turns = turns, par = self.setup.par)
        }
    }

    /// How the race against the ghost went.
    pub fn race(&self) -> String {
        let ghost = self.ghost_title.as_str();
        let own = self.own.turn_count();
        let theirs = self.ghost.turn_count();
        if !self.is_sunk || own > theirs {
            tr!("hunt-race-lost", ghost = ghost, turns = theirs)
        } else if own == theirs {
            tr!("hunt-race-tied", ghost = ghost)
        } else {
            tr!("hunt-race-won", ghost = ghost, turns = theirs)
        }
    }

    /// The day whose first try this was. There is none for any other hunt.
    pub fn counted_day(&self) -> Option<Day> {
        self.setup.day.filter(|_| self.setup.is_first_try)
    }

    /// A few lines to paste in a chat. They give no position away. `streak` is left out unless this hunt is today's
    /// first try.
    pub fn to_share(&self, review: &Review, streak: usize, site: Option<&Site>) -> String {
        let mut lines = vec![format!("Batalla Naval · {}", self.title), self.score()];
        if self.own.turn_count() > 0 {
            lines.push(self.own.turns().map(|turn| TurnMark::of(turn).emoji()).collect());
            let luck = luck_in_shots(review.luck);
            lines.push(tr!("hunt-judgement-and-luck", judgement = review.accuracy.round(), luck = luck));
        }
        let today = Some(calendar::today());
        if self.counted_day() == today && streak > 0 {
            lines.push(tr!("hunt-streak", days = streak));
        }
        if let Some(site) = site
            && self.setup.day == today
        {
            lines.push(site.link(&Target::Daily));
        }
        lines.join("\n")
    }
}

/// What a hunt is called: by its day, or by who sent it.
pub fn title(state: &Match) -> String {
    if let Some(HuntSetup { day: Some(day), is_first_try, .. }) = state.hunt {
        let date = calendar::day_in_words(day);
        return if is_first_try {
            tr!("hunt-title-daily", date = date)
        } else {
            tr!("hunt-title-practice", date = date)
        };
    }
    let name = Challenge::hunted_in(state).map(|challenge| challenge.name).unwrap_or_default();
    if name.is_empty() {
        tr!("hunt-title")
    } else if state.setup.mode == Mode::Hunt(HuntRole::RacingFriend) {
        tr!("hunt-title-challenge", name = name)
    } else {
        tr!("hunt-title-hidden", name = name)
    }
}

/// The command by which a friend plays the challenge that has this code.
pub fn challenge_command(code: &str) -> String {
    format!("bnv2 hunt {code}")
}
