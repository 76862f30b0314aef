//! What is on screen: a match, some keys, and the time.
//!
//! A live match, a replay, the dojo and an export each fill the stage. Everything that draws or
//! sounds is a function of it, and does not know which of them did.

use std::ops::Range;

use bevy::prelude::*;

use super::combo_style::ComboStyle;
use super::flight::{Flight, flights};
use super::ghost_act::GhostAct;
use super::swell::Swell;
use crate::battle::{
    Answer, BySide, Chart, Ending, FULL_METER, Fleet, FreeAction, Match, Outcome, Sector, Ship, Shot, Side, View,
    Weapon,
};
use crate::computer::GradedShot;
use crate::keys::{Key, KeyTrack, PerformedCombo, Press};
use crate::{Millis, Timed};

/// How long after a shell lands everything is still again.
pub const AFTERMATH: Millis = 1500;
/// How long after the last ship sinks the "K.O." banner gives way to the result.
pub const KNOCKOUT: Millis = 1700;
/// How long the end of a match is celebrated.
pub const CELEBRATION: Millis = 4000;
/// For this long after a match ends, a key chooses no button, since it may have been meant for the battle.
const KEY_GRACE: Millis = KNOCKOUT + 400;
/// How long the animation of a hit freezes on its first frame, as in a fighting game.
const HIT_STOP: Millis = 70;
/// How long a combo's name stays up.
pub const SHOUT: Millis = 1000;
/// Presses from further back than this many no longer move anything.
const RECENT_PRESSES: usize = 128;
/// A replay keeps drawing frames if its next press is due within this time.
const PRESS_LOOKAHEAD: Millis = 50;

#[derive(Resource, Default)]
pub struct Stage {
    pub state: Match,
    pub view: View,
    /// The player's presses and combos. In a replay they include those that come after `now`.
    pub keys: KeyTrack,
    /// How long each press was held is a guess, because the file does not say.
    pub holds_guessed: bool,
    /// The time in the match or the replay. Set it with [`Self::set_time`].
    pub now: Millis,
    /// The clock of the waves, which runs only for a while after something is done.
    pub swell: Swell,
    /// Time stands still.
    pub paused: bool,
    /// The player asked for things to be shown where they end up, without moving there.
    pub reduced_motion: bool,
    /// The player asked for sectors to be called A1 to J10.
    pub letters: bool,
    /// The player is waiting for an opponent to come.
    pub is_opponent_absent: bool,
    /// The opponent's fleet, where it is to be shown.
    pub shown_opponent_fleet: Option<Fleet>,
    /// The shot under review.
    pub graded: Option<GradedShot>,
    /// The ghost that the player races in a hunt. It stands in for the opponent.
    pub ghost: Option<GhostAct>,
    /// When each of the match's shots leaves and arrives on screen, in the order of the shots.
    flights: Vec<Flight>,
    /// For each side, what its shots that have landed found.
    charts: BySide<Chart>,
}

impl Stage {
    /// Empties the stage for something else.
    pub fn clear(&mut self) {
        *self = Self { reduced_motion: self.reduced_motion, letters: self.letters, ..default() };
    }

    /// Works out what has landed by `now`. Whoever fills the stage ends with this.
    pub fn set_time(&mut self, now: Millis) {
        self.now = now;
        self.flights = flights(&self.state, self.has_motion());
        let mut charts = BySide::both(Chart::blank(self.state.setup.rules));
        for (shot, answer) in self.landed() {
            charts[shot.by].mark(shot.target, answer.what);
        }
        for Timed { what: free, .. } in self.free_actions() {
            let chart = &mut charts[free.by];
            if let Some(scan) = free.scan() {
                chart.add_scan(scan.left_after(chart.fired(), chart.struck()));
            }
        }
        self.charts = charts;
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.state, &self.flights);
        }
    }

    /// Whether a match has begun. Until then not even its rules are known.
    pub fn has_match(&self) -> bool {
        self.state != Match::default()
    }

    /// Whether things move, or are simply shown where they end up.
    pub fn has_motion(&self) -> bool {
        !self.paused && !self.reduced_motion
    }

    /// How far through an animation that began at `start` we are, from 0 to 1, while it runs.
    pub fn progress(&self, start: Millis, length: Millis) -> Option<f32> {
        let age = self.now.checked_sub(start)?;
        (age < length && self.has_motion()).then(|| age as f32 / length as f32)
    }

    /// The same for a hit, which stands still for a moment before it unfolds.
    pub fn hit_progress(&self, start: Millis, length: Millis) -> Option<f32> {
        let is_standing_still = self.progress(start, HIT_STOP).is_some();
        if is_standing_still { Some(0.0) } else { self.progress(start + HIT_STOP, length) }
    }

    /// The time that waves, flames and smoke go by, in seconds.
    pub fn sea_time(&self) -> f32 {
        if self.reduced_motion { 0.0 } else { self.swell.seconds(self.now) }
    }

    /// Every shot with its flight, oldest first.
    pub fn flown(&self) -> impl DoubleEndedIterator<Item = (&Shot, &Flight)> {
        self.state.shots.iter().zip(&self.flights)
    }

    /// The latest shot of `shooter` that is on its way or has come down.
    pub fn last_to_leave(&self, shooter: Side) -> Option<(&Shot, &Flight)> {
        self.flown().rfind(|(shot, flight)| shot.by == shooter && flight.leaves <= self.now)
    }

    /// The shots whose answers show by now, oldest first, each with the moment that it came down.
    pub fn landed(&self) -> impl DoubleEndedIterator<Item = (&Shot, Timed<Answer>)> {
        self.flown().filter_map(|(shot, flight)| {
            let answer = shot.answer?;
            let at = answer.at.max(flight.arrives);
            (at <= self.now).then_some((shot, Timed { at, ..answer }))
        })
    }

    /// The scans and guards that show by now, oldest first. Each waits for the shot before it to come down.
    pub fn free_actions(&self) -> impl DoubleEndedIterator<Item = Timed<&FreeAction>> {
        self.state.free_actions.iter().filter_map(|free| {
            let shots_before = self.state.shots.partition_point(|shot| shot.action_number < free.action_number);
            let last_flight = self.flights.iter().take(shots_before).next_back();
            let at = free.at.max(last_flight.map_or(0, |flight| flight.arrives));
            (at <= self.now).then_some(Timed { at, what: free })
        })
    }

    /// Whether `side` looks to have a guard up. It does until the last shell that it faced has come down.
    pub fn is_guarded(&self, side: Side) -> bool {
        match self.in_the_air().next() {
            Some(shot) if shot.by != side => shot.faced_a_guard,
            _ => self.state.is_guarded(side) && self.ending().is_none(),
        }
    }

    /// The shots of the latest turn of `shooter` that have landed, newest first.
    pub fn last_turn(&self, shooter: Side) -> impl Iterator<Item = (&Shot, Timed<Answer>)> {
        let mut landed = self.landed().rev().filter(move |(shot, _)| shot.by == shooter).peekable();
        let turn = landed.peek().map(|(shot, _)| shot.turn);
        landed.take_while(move |(shot, _)| Some(shot.turn) == turn)
    }

    /// The best result among the latest action's shots that have landed: a sinking, or else a hit, or else a miss. Of
    /// equal ones it is the last.
    pub fn best_of_last_action(&self) -> Option<(&Shot, Timed<Answer>)> {
        let (last, _) = self.landed().next_back()?;
        let action = self.landed().filter(|(shot, _)| shot.action_number == last.action_number);
        action.max_by_key(|(shot, answer)| (shot.sank, answer.what.is_hit()))
    }

    /// The side that has won, or that has just scored a hit.
    pub fn glad_side(&self) -> Option<Side> {
        match self.ending().map(|ending| ending.what.outcome()) {
            Some(Outcome::Won) => Some(Side::Player),
            Some(Outcome::Lost) => Some(Side::Opponent),
            Some(Outcome::Draw | Outcome::Unfinished) => None,
            None => {
                let (shot, answer) = self.landed().rfind(|(_, answer)| answer.what.is_hit())?;
                (self.now < answer.at + AFTERMATH).then_some(shot.by)
            }
        }
    }

    /// Whether a match has ended so lately that a key may still have been meant for the battle.
    pub fn is_just_over(&self) -> bool {
        self.state.ending.is_some() && self.ending().is_none_or(|ending| self.now <= ending.at + KEY_GRACE)
    }

    /// The shots that have yet to come down, oldest first.
    pub fn in_the_air(&self) -> impl DoubleEndedIterator<Item = &Shot> {
        self.flown().filter(|(_, flight)| self.now < flight.arrives).map(|(shot, _)| shot)
    }

    /// Whose turn it looks to be. While a shell is in the air, the next turn would give its answer away.
    pub fn acting(&self) -> Option<Side> {
        self.in_the_air().next_back().map(|shot| shot.by).or(self.state.turn().side())
    }

    /// A side's meter, without what the shells in the air will bring it.
    pub fn meter(&self, side: Side) -> u8 {
        if let Some(ghost) = self.ghost_on(side) {
            return ghost.meter(self.now);
        }
        // Nobody fires back in a hunt, so nothing but the action in the air has changed the meter since it began.
        if self.state.setup.mode.is_hunting()
            && let Some(shot) = self.in_the_air().find(|shot| shot.by == side)
        {
            return shot.meter_before.saturating_sub(shot.part_of.cost());
        }
        let meter = self.state.meter(side);
        // A full meter may have been full before the shells were fired, so nothing can be taken off it.
        if meter == FULL_METER {
            return meter;
        }
        // A side gains a point for each hit that it takes, and one when its turn ends.
        let is_hit_on_it = |shot: &&Shot| shot.by != side && shot.answer.is_some_and(|answer| answer.what.is_hit());
        let unseen_hits = self.in_the_air().filter(is_hit_on_it).count() as u8;
        let has_turn_ended_unseen = self.acting() == Some(side) && self.state.turn().side() == Some(side.other());
        meter.saturating_sub(unseen_hits + u8::from(has_turn_ended_unseen))
    }

    /// The ghost, if that is who plays this side.
    fn ghost_on(&self, side: Side) -> Option<&GhostAct> {
        self.ghost.as_ref().filter(|_| side == Side::Opponent)
    }

    /// What the shots of `shooter` that have landed found.
    pub fn chart(&self, shooter: Side) -> &Chart {
        &self.charts[shooter]
    }

    /// How many of the hits that have landed are known to be on this ship of `owner`.
    /// Under the paper rules an answer names no ship, so a hidden ship shows no hits until it sinks.
    pub fn known_hits(&self, owner: Side, ship: Ship) -> usize {
        if let Some(ghost) = self.ghost_on(owner.other()) {
            return ghost.hits_on(ship, self.now);
        }
        let chart = self.chart(owner.other());
        let fleet = if owner == Side::Player { Some(&self.state.fleet) } else { self.shown_opponent_fleet.as_ref() };
        match fleet.and_then(|fleet| fleet.get(ship)) {
            Some(placement) => (placement.sectors() & chart.struck()).len(),
            None => chart.hits(ship).len(),
        }
    }

    /// The ending, once the last shell has come down.
    pub fn ending(&self) -> Option<Timed<Ending>> {
        let ending = self.state.ending?;
        let at = ending.at.max(self.flights.last().map_or(0, |flight| flight.arrives));
        (at <= self.now).then_some(Timed { at, ..ending })
    }

    /// What a sector is called on screen.
    pub fn name(&self, sector: Sector) -> String {
        if self.letters { self.column(sector) + &self.row(sector) } else { sector.to_string() }
    }

    pub fn column(&self, sector: Sector) -> String {
        if self.letters { char::from(b'A' + sector.x()).to_string() } else { sector.x().to_string() }
    }

    pub fn row(&self, sector: Sector) -> String {
        (sector.y() + u8::from(self.letters)).to_string()
    }

    /// This side's latest special move by the time `then`: a combo that it performed, or a weapon that it fired.
    pub fn special(&self, side: Side, then: Millis) -> Option<Timed<ComboStyle>> {
        let combo = self.last_combo(side, then);
        let combo = combo.map(|combo| Timed { at: combo.completed_at(), what: ComboStyle::of(&combo.name) });
        let weapon = self.last_weapon(side).filter(|weapon| weapon.at <= then);
        let weapon = weapon.map(|weapon| Timed { at: weapon.at, what: weapon.what.into() });
        combo.into_iter().chain(weapon).max_by_key(|special| special.at)
    }

    /// This side's keys. Of the opponent's, only a ghost's are known.
    fn keys_of(&self, side: Side) -> Option<&KeyTrack> {
        if side == Side::Player { Some(&self.keys) } else { self.ghost.as_ref().map(GhostAct::keys) }
    }

    /// The last combo that this side had completed by the time `then`.
    pub fn last_combo(&self, side: Side, then: Millis) -> Option<&PerformedCombo> {
        let combos = self.keys_of(side)?.combos();
        let begun = &combos[..combos.partition_point(|combo| combo.at <= then)];
        begun.iter().rfind(|combo| combo.completed_at() <= then)
    }

    /// This side's presses that may still be held or moving something.
    pub fn presses_of(&self, side: Side) -> &[Press] {
        let presses = self.keys_of(side).map_or(&[][..], KeyTrack::presses);
        let end = presses.partition_point(|press| press.at <= self.now);
        &presses[end.saturating_sub(RECENT_PRESSES)..end]
    }

    /// The last weapon that this side used, of any kind.
    pub fn last_weapon(&self, by: Side) -> Option<Timed<Weapon>> {
        if let Some(ghost) = self.ghost_on(by) {
            return ghost.last_weapon(self.now);
        }
        let free = self.free_actions().rfind(|free| free.what.by == by);
        let free = free.map(|free| Timed { at: free.at, what: free.what.weapon });
        free.into_iter().chain(self.weapon_launched(by)).max_by_key(|weapon| weapon.at)
    }

    /// The last weapon that left this side's gun.
    fn weapon_launched(&self, by: Side) -> Option<Timed<Weapon>> {
        // A flight with a `from` is a weapon going on from an earlier sector, so it does not leave a gun.
        let mut launches = self.flown().rev().filter(|(shot, flight)| shot.by == by && flight.from.is_none());
        launches.find_map(|(shot, flight)| {
            let (what, _) = shot.part_of.weapon()?;
            (flight.leaves <= self.now).then_some(Timed { at: flight.leaves, what })
        })
    }

    /// How many presses have begun by `now`.
    pub fn presses_so_far(&self) -> usize {
        self.keys.presses().partition_point(|press| press.at <= self.now)
    }

    /// The indices of the last `count` presses up to `now`.
    pub fn recent(&self, count: usize) -> Range<usize> {
        let end = self.presses_so_far();
        end.saturating_sub(count)..end
    }

    /// The player's presses that may still be held or moving something.
    pub fn recent_presses(&self) -> &[Press] {
        self.presses_of(Side::Player)
    }

    /// How long a press has been held so far.
    pub fn held(&self, press: &Press) -> Millis {
        self.now.saturating_sub(press.at).min(press.held.unwrap_or(Millis::MAX))
    }

    pub fn is_down(&self, key: Key) -> bool {
        let last = self.recent_presses().iter().rfind(|press| press.key == key);
        last.is_some_and(|press| press.held.is_none_or(|held| self.now < press.at + held))
    }

    /// The combos performed so far.
    pub fn combos(&self) -> &[PerformedCombo] {
        let combos = self.keys.combos();
        &combos[..combos.partition_point(|combo| combo.at <= self.now)]
    }

    /// The last combo, if it is less than `age` old.
    pub fn fresh_combo(&self, age: Millis) -> Option<&PerformedCombo> {
        self.combos().last().filter(|combo| self.now - combo.at < age)
    }

    /// Whether a key is down, is about to be, or was less than `age` ago.
    pub fn keys_active(&self, age: Millis) -> bool {
        let next_press = self.keys.presses().get(self.presses_so_far());
        let is_one_coming = next_press.is_some_and(|next| next.at < self.now + PRESS_LOOKAHEAD);
        is_one_coming || self.recent_presses().iter().any(|press| self.now <= press.at + self.held(press) + age)
    }
}
