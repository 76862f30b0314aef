//! The ten keys in a battle: the cursor, the actions, and combos that never cost a turn.

use std::collections::VecDeque;

use super::{Duel, Intent, Output, Phase};
use crate::battle::{Event, Position, Sector, Side};
use crate::keys::{COMBO_WINDOW, ComboBook, Key, KeyClock, KeyEvent, Recogniser};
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
    epoch: Millis,
    clock: Option<KeyClock>,
    last_press: Millis,
    /// The presses that may yet turn out to be part of a combo.
    run: VecDeque<Stroke>,
    /// When the run can no longer become one.
    stale_at: Millis,
}

struct Stroke {
    key: Key,
    /// Where the cursor was before it.
    cursor: Sector,
    /// Whether its action is being held back.
    held_back: bool,
}

impl Controls {
    pub fn new(book: ComboBook, epoch: Millis) -> Self {
        let (recogniser, down) = (Recogniser::new(book.clone()), Default::default());
        Self { book, recogniser, down, epoch, clock: None, last_press: 0, run: VecDeque::new(), stale_at: 0 }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.run.iter().any(|stroke| stroke.held_back).then_some(self.stale_at)
    }
}

impl Duel {
    pub(super) fn key(&mut self, key: Key, down: bool, at: Millis, clock: KeyClock) {
        if !self.table.has_begun() {
            if down && key == Key::Enter {
                self.table.push(Output::Pause);
            }
            return;
        }
        if self.controls.epoch != self.epoch() {
            self.controls = Controls::new(self.controls.book.clone(), self.epoch());
        }
        // Auto-repeat, or the release of a key that was pressed elsewhere.
        if std::mem::replace(&mut self.controls.down[key as usize], down) == down {
            return;
        }
        let at = at.min(self.table.now).saturating_sub(self.epoch()).max(self.controls.last_press);
        if self.controls.clock.replace(clock) != Some(clock) {
            self.table.push(Output::Key(Timed { at, what: KeyEvent::Clock(clock) }));
        }
        let what = if down { KeyEvent::Down(key) } else { KeyEvent::Up(key) };
        self.table.push(Output::Key(Timed { at, what }));
        if down {
            self.press(key, at);
        }
    }

    pub(super) fn act_on_stale_keys(&mut self) {
        if self.controls.deadline().is_some_and(|stale_at| stale_at <= self.table.now) {
            self.release_held_back(usize::MAX);
        }
    }

    fn press(&mut self, key: Key, at: Millis) {
        if at - std::mem::replace(&mut self.controls.last_press, at) > COMBO_WINDOW {
            self.release_held_back(usize::MAX);
        }
        if self.controls.run.len() == PRESSES_KEPT {
            self.release_held_back(1);
            self.controls.run.pop_front();
        }
        let (cursor, placing) = (self.state().cursor, self.status().phase.is_placing());
        let moves_only = matches!(key, Key::W | Key::A | Key::S | Key::D | Key::Shift) || key == Key::Space && !placing;
        self.controls.run.push_back(Stroke { key, cursor, held_back: !moves_only });
        self.controls.stale_at = self.table.now + COMBO_WINDOW + GRACE;
        let combo = self.controls.recogniser.press(key, at).map(|combo| (combo.name.clone(), combo.keys.len()));
        if let Some((name, presses)) = combo {
            return self.perform(name, presses, at);
        }
        if !self.controls.recogniser.is_midway() {
            self.release_held_back(usize::MAX);
            self.controls.run.clear();
        }
        if moves_only {
            self.act(key, cursor);
        }
    }

    /// The last `presses` presses made a combo, so they do nothing else.
    fn perform(&mut self, name: String, presses: usize, at: Millis) {
        let before = self.controls.run.len().saturating_sub(presses);
        let began_at = self.controls.run.get(before).map(|stroke| stroke.cursor);
        self.release_held_back(before);
        self.controls.run.clear();
        let what = KeyEvent::Combo { name: name.clone(), presses: presses.try_into().unwrap_or(u8::MAX) };
        self.table.push(Output::Key(Timed { at, what }));
        if let (Some(sector), false) = (began_at, self.table.is_over()) {
            self.table.aim(sector);
            self.table.emit(Event::Charged(name));
        }
    }

    /// Lets the first `count` presses of the run act, each where the cursor was at the time.
    fn release_held_back(&mut self, count: usize) {
        for index in 0..count.min(self.controls.run.len()) {
            let stroke = &mut self.controls.run[index];
            if std::mem::take(&mut stroke.held_back) {
                let (key, then, now) = (stroke.key, stroke.cursor, self.state().cursor);
                self.act(key, then);
                self.obey(Intent::Aim(now));
                self.advance();
            }
        }
    }

    fn act(&mut self, key: Key, cursor: Sector) {
        let stride = if self.controls.down[Key::Shift as usize] { STRIDE } else { 1 };
        let step = |dx: i8, dy: i8| Intent::Aim(cursor.wrapping_offset(dx * stride, dy * stride));
        let (state, phase) = (self.state(), self.status().phase);
        let intent = match (key, phase.is_placing()) {
            (Key::Shift, _) => return,
            (Key::Enter, _) => return self.table.push(Output::Pause),
            (Key::W, _) => step(0, 1),
            (Key::A, _) => step(-1, 0),
            (Key::S, _) => step(0, -1),
            (Key::D, _) => step(1, 0),
            (Key::J, true) if phase == Phase::Confirming => Intent::Ready,
            (Key::J, true) => {
                let refusal = self.put_down(Position { sector: cursor, direction: state.direction }).err();
                return refusal.into_iter().for_each(|refusal| self.table.push(Output::Refused(refusal)));
            }
            (Key::K, true) => Intent::Turn,
            (Key::L, true) => match state.fleet.at(cursor).or(state.fleet.placements().last()) {
                Some(placement) => Intent::Touch(placement.origin()),
                None => return,
            },
            (Key::Space, true) => Intent::Shuffle,
            (Key::J, false) => Intent::Fire(cursor),
            (Key::K, false) => return,
            (Key::L, false) => Intent::Pencil(cursor),
            (Key::Space, false) => {
                let fired = |sector| state.shots_by(Side::Player).any(|shot| shot.target == sector);
                Intent::Aim(sectors_after(cursor).find(|&sector| !fired(sector)).unwrap_or(cursor))
            }
        };
        self.obey(intent);
    }
}

/// The other sectors as a page is read, from `start` on and round again.
fn sectors_after(start: Sector) -> impl Iterator<Item = Sector> {
    let next = |sector: &Sector| Some(sector.wrapping_offset(1, if sector.x() == Sector::SIDE - 1 { -1 } else { 0 }));
    std::iter::successors(Some(start), next).take(Sector::COUNT).skip(1)
}
