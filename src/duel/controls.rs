//! The ten keys in a battle: the cursor, the actions, and combos that never cost a turn.

use std::collections::VecDeque;

use super::player::{Player, Taken};
use super::{Intent, Output, Phase, shooting};
use crate::battle::{Armed, Event, Sector, Side};
use crate::keys::{COMBO_WINDOW, Combo, ComboBook, Key, KeyClock, KeyEvent, Recogniser};
use crate::{Millis, Timed};

/// How much later than it happened the next press of a combo may arrive.
const GRACE: Millis = 100;
/// Sectors that the cursor moves while SHIFT is held.
const STRIDE: i8 = 3;
/// No combo is longer.
const PRESSES_KEPT: usize = u8::MAX as usize;

pub struct Controls {
    book: ComboBook,
    recogniser: Recogniser,
    down: [bool; Key::ALL.len()],
    /// The match that the recogniser, the clock and the last press belong to, by its epoch.
    epoch: Option<Millis>,
    clock: Option<KeyClock>,
    last_press: Millis,
    /// The presses that may yet turn out to be part of a combo.
    run: VecDeque<Stroke>,
    /// When the run can no longer become one.
    stale_at: Millis,
}

/// A press or a release.
pub struct Edge {
    pub key: Key,
    pub down: bool,
    pub at: Millis,
    pub clock: KeyClock,
    /// Whether it may be part of a combo.
    pub may_combine: bool,
}

struct Stroke {
    key: Key,
    /// Where the cursor was before it.
    cursor: Sector,
    /// Whether its action is being held back.
    held_back: bool,
}

impl Controls {
    pub fn new(book: ComboBook) -> Self {
        let (recogniser, down) = (Recogniser::new(book.clone()), Default::default());
        Self { book, recogniser, down, epoch: None, clock: None, last_press: 0, run: VecDeque::new(), stale_at: 0 }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.run.iter().any(|stroke| stroke.held_back).then_some(self.stale_at)
    }

    pub fn key(&mut self, Edge { key, down, at, clock, may_combine }: Edge, player: &mut Player) {
        if !player.live.has_begun() {
            if down && key == Key::Enter {
                player.live.push(Output::Pause);
            }
            return;
        }
        if self.epoch != Some(player.live.epoch()) {
            self.begin_match(player);
        }
        // Auto-repeat, or the release of a key that was pressed elsewhere.
        if std::mem::replace(&mut self.down[key as usize], down) == down {
            return;
        }
        let at = at.min(player.live.now).saturating_sub(player.live.epoch()).max(self.last_press);
        if self.clock.replace(clock) != Some(clock) {
            player.live.push(Output::Key(Timed { at, what: KeyEvent::Clock(clock) }));
        }
        let what = if down { KeyEvent::Down(key) } else { KeyEvent::Up(key) };
        player.live.push(Output::Key(Timed { at, what }));
        if !down {
            self.recogniser.release(key);
        } else if may_combine && player.preferences.combos && player.live.state().ready {
            self.press(key, at, player);
        } else {
            self.last_press = at;
            self.interrupt(player);
            self.act(key, player.live.view().cursor, player);
        }
    }

    /// One more step of a direction that is held.
    pub fn step(&mut self, key: Key, player: &mut Player) {
        if key.direction() != (0, 0) {
            self.interrupt(player);
            self.act(key, player.live.view().cursor, player);
        }
    }

    pub fn act_on_stale_keys(&mut self, player: &mut Player) {
        if self.deadline().is_some_and(|stale_at| stale_at <= player.live.now) {
            self.release_held_back(usize::MAX, player);
        }
    }

    fn begin_match(&mut self, player: &Player) {
        *self = Self { epoch: Some(player.live.epoch()), ..Self::new(self.book.clone()) };
        if player.live.state().setup.rules.weapons.is_some() {
            self.recogniser = Recogniser::with_quarter_circle(self.book.clone());
        }
    }

    /// The presses so far make no combo.
    fn interrupt(&mut self, player: &mut Player) {
        self.recogniser.interrupt();
        self.release_held_back(usize::MAX, player);
        self.run.clear();
    }

    fn press(&mut self, key: Key, at: Millis, player: &mut Player) {
        if at - std::mem::replace(&mut self.last_press, at) > COMBO_WINDOW {
            self.release_held_back(usize::MAX, player);
        }
        if self.run.len() == PRESSES_KEPT {
            self.release_held_back(1, player);
            self.run.pop_front();
        }
        let (cursor, moves_only) = (player.live.view().cursor, moves_only(key));
        self.run.push_back(Stroke { key, cursor, held_back: !moves_only });
        self.stale_at = player.live.now + COMBO_WINDOW + GRACE;
        if let Some(combo) = self.recogniser.press(key, at).cloned() {
            return self.perform(combo, at, player);
        }
        if !self.recogniser.is_midway() {
            self.release_held_back(usize::MAX, player);
            self.run.clear();
        }
        if moves_only {
            self.act(key, cursor, player);
        }
    }

    /// The last presses made a combo, so they do nothing else.
    fn perform(&mut self, combo: Combo, at: Millis, player: &mut Player) {
        let before = self.run.len().saturating_sub(combo.keys.len());
        let began_at = self.run.get(before).map(|stroke| stroke.cursor);
        let last_action = self.run.iter().skip(before).rfind(|stroke| stroke.held_back).or(self.run.back());
        let taken = last_action.map(|stroke| Taken { key: stroke.key, aimed: stroke.cursor });
        self.release_held_back(before, player);
        self.run.clear();
        let presses = combo.keys.len().try_into().unwrap_or(u8::MAX);
        player.live.push(Output::Key(Timed { at, what: KeyEvent::Combo { name: combo.name.clone(), presses } }));
        let (Some(sector), false) = (began_at, player.live.is_over()) else { return };
        player.live.aim(sector);
        player.taken = taken;
        let weapon = self.book.weapon_of(&combo).filter(|_| player.live.state().setup.rules.weapons.is_some());
        match weapon.map_or(Ok(()), |kind| shooting::arm(Armed { kind, by_combo: true }, &mut player.live)) {
            Ok(()) => player.live.emit(Event::Charged(combo.name)),
            Err(refusal) => player.live.push(Output::Refused(refusal)),
        }
    }

    /// Lets the first `count` presses of the run act, each where the cursor was at the time.
    fn release_held_back(&mut self, count: usize, player: &mut Player) {
        for index in 0..count.min(self.run.len()) {
            let stroke = &mut self.run[index];
            if std::mem::take(&mut stroke.held_back) {
                let (key, then, now) = (stroke.key, stroke.cursor, player.live.view().cursor);
                self.act(key, then, player);
                // Undoing a combo is meant to move the cursor.
                if key != Key::K {
                    player.carry_out(Intent::Aim(now));
                }
                player.advance();
            }
        }
    }

    fn act(&mut self, key: Key, cursor: Sector, player: &mut Player) {
        let stride = if self.down[Key::Shift as usize] { STRIDE } else { 1 };
        let (state, phase) = (player.live.state(), player.status().phase);
        let intent = match (key, phase.is_placing()) {
            (Key::Shift, _) => return,
            (Key::Enter, _) => return player.live.push(Output::Pause),
            (Key::W | Key::A | Key::S | Key::D, _) => {
                let (dx, dy) = key.direction();
                Intent::Aim(cursor.wrapping_offset(dx * stride, dy * stride))
            }
            (Key::J, true) if phase == Phase::Confirming => Intent::Ready,
            (Key::J, true) => Intent::PutDown(cursor),
            (Key::K, true) => Intent::Turn,
            (Key::L, true) => match state.fleet.at(cursor).or(state.fleet.placements().last()) {
                Some(placement) => Intent::Lift(placement.origin()),
                None => return,
            },
            (Key::Space, true) => Intent::Shuffle,
            (Key::J, false) => Intent::Fire(cursor),
            (Key::K, false) => Intent::Undo,
            (Key::L, false) => Intent::Pencil(cursor),
            (Key::Space, false) => {
                let mut open = state.chart(Side::Player).open() - player.live.view().chosen;
                open = open - state.pending(Side::Player).into_iter().collect();
                Intent::Aim(sectors_after(cursor).find(|&sector| open.contains(sector)).unwrap_or(cursor))
            }
        };
        player.carry_out(intent);
    }
}

fn moves_only(key: Key) -> bool {
    matches!(key, Key::W | Key::A | Key::S | Key::D | Key::Shift | Key::Space)
}

/// The other sectors as a page is read, from `start` on and round again.
fn sectors_after(start: Sector) -> impl Iterator<Item = Sector> {
    let next = |sector: &Sector| Some(sector.wrapping_offset(1, if sector.x() == Sector::SIDE - 1 { -1 } else { 0 }));
    std::iter::successors(Some(start), next).take(Sector::COUNT).skip(1)
}
