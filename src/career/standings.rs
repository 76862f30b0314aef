//! The totals of the record's matches: by rules and level, and by human or classic opponent.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::played::{Opponent, Played};
use crate::battle::{Costs, Level, Outcome, Ruleset};
use crate::sentences::Describe;
use crate::text::tr;

/// How many of the latest matches a trend covers. A trend lists the player's judgement in each, which is the review's
/// score for their decisions, from 0 to 100.
const TREND_LENGTH: usize = 20;

/// How some matches went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Score {
    pub played: usize,
    pub won: usize,
    pub lost: usize,
    /// The wins since the last match that was not won.
    pub streak: usize,
    pub longest_streak: usize,
}

/// The matches under one set of rules against one level of the computer, or against people.
#[derive(Clone, Debug)]
pub struct Standing<'a> {
    /// The rules without their clock and with the current costs of weapons, so that matches which differ only in those
    /// stand together.
    pub rules: Ruleset,
    /// There is none for matches against people.
    pub level: Option<Level>,
    /// In the order in which they ended.
    pub matches: Vec<&'a Played>,
}

/// The matches against one person, under any rules. All classic peers count as one, since they give no name.
#[derive(Clone, Debug)]
pub struct Friend<'a> {
    /// The opponent of the latest match, so the name is spelt as they last wrote it.
    pub opponent: &'a Opponent,
    /// In the order in which they ended.
    pub matches: Vec<&'a Played>,
}

impl Score {
    /// `matches` come in the order in which they ended.
    pub fn of<'a>(matches: impl IntoIterator<Item = &'a Played>) -> Self {
        let mut score = Self::default();
        for played in matches {
            score.played += 1;
            if played.result == Outcome::Won {
                score.won += 1;
                score.streak += 1;
            } else {
                score.streak = 0;
            }
            if played.result == Outcome::Lost {
                score.lost += 1;
            }
            score.longest_streak = score.longest_streak.max(score.streak);
        }
        score
    }
}

impl<'a> Standing<'a> {
    /// Groups the matches. The presets come first, in the order of the menu, and then other rules. Within a ruleset the
    /// levels come first, and then people.
    pub(super) fn all(matches: &'a [Played]) -> Vec<Self> {
        let mut standings = BTreeMap::new();
        for played in matches {
            let rules =
                Ruleset { clock: None, weapons: played.rules.weapons.and(Some(Costs::CURRENT)), ..played.rules };
            let level = played.opponent.level();
            let sort_key = (rules.preset().is_none(), rules.preset(), rules.id(), level.is_none(), level);
            standings
                .entry(sort_key)
                .or_insert_with(|| Self { rules, level, matches: Vec::new() })
                .matches
                .push(played);
        }
        standings.into_values().collect()
    }

    pub fn score(&self) -> Score {
        Score::of(self.matches.iter().copied())
    }

    pub fn opponent(&self) -> String {
        self.level.map_or_else(|| tr!("record-people"), |level| level.describe())
    }

    /// The first match in which the player sank a fleet in the fewest turns, and then with the fewest shots.
    pub fn best(&self) -> Option<&'a Played> {
        let sinkings = self.matches.iter().copied().filter(|played| played.is_won_by_sinking());
        sinkings.min_by_key(|played| (played.turns, played.shots))
    }

    /// The judgement of each recent match, oldest first.
    pub fn trend(&self) -> Vec<f64> {
        self.in_trend().iter().filter_map(|played| played.accuracy).collect()
    }

    /// The matches that the trend covers, whether or not they have been reviewed.
    pub(super) fn in_trend(&self) -> Vec<&'a Played> {
        let mut judged: Vec<&Played> = self.matches.iter().copied().filter(|played| played.shows_judgement()).collect();
        judged.split_off(judged.len().saturating_sub(TREND_LENGTH))
    }
}

impl<'a> Friend<'a> {
    /// The one who was played last comes first. "Ana" and "ana" are one friend.
    pub(super) fn all(matches: &'a [Played]) -> Vec<Self> {
        let mut by_name: BTreeMap<_, (usize, Self)> = BTreeMap::new();
        for (index, played) in matches.iter().enumerate() {
            let opponent = &played.opponent;
            if opponent.level().is_some() {
                continue;
            }
            let key = (*opponent == Opponent::Classic, opponent.name().to_lowercase());
            let (latest, friend) = by_name.entry(key).or_insert((index, Self { opponent, matches: Vec::new() }));
            *latest = index;
            friend.opponent = opponent;
            friend.matches.push(played);
        }
        let mut friends: Vec<_> = by_name.into_values().collect();
        friends.sort_by_key(|(latest, _)| Reverse(*latest));
        friends.into_iter().map(|(_, friend)| friend).collect()
    }

    pub fn score(&self) -> Score {
        Score::of(self.matches.iter().copied())
    }
}
