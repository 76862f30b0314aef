//! The ten keys in a battle: they move the cursor, act on it, and make combos.
//!
//! The cursor is always where the keys moved it. A combo whose weapon the meter can pay for arms that
//! weapon there, and its keys do nothing else. The keys of any other combo do what they always do.
//!
//! The keys are W, A, S and D, which move, and J, K, L, SPACE, SHIFT and ENTER. A combo also *charges* the next shot
//! with its *look*, which changes only how that shot is drawn. A weapon has two prices: one when it is armed by its
//! combo, and one when it is armed by its button on the screen. A long hold of the combo's last key gives the weapon its
//! larger shape.

use bnv2_rules::battle::{Armed, Event, Refusal, Sector, Side};
use bnv2_rules::keys::{
    COMBO_WINDOW, Combo, ComboBook, Key, KeyClock, KeyEvent, LAST_KEY_GRACE, LONG_HOLD, Recogniser,
};
use bnv2_rules::{Millis, Timed};

use super::player::Player;
use super::{ComboNote, Intent, Output, Phase, shooting};

/// How long after it happened a press may still be on its way here.
const DELIVERY_DELAY: Millis = 100;
/// Sectors that the cursor moves while SHIFT is held.
const RUNNING_STRIDE: i8 = 3;

/// Records the keys, recognises combos, and turns the presses into what the player asks for.
pub struct Controls {
    book: ComboBook,
    recogniser: Recogniser,
    /// Whether each [`Key`] is held.
    down: [bool; Key::ALL.len()],
    /// When the match began that all of this is about. A rematch has another epoch, and starts afresh.
    epoch: Option<Millis>,
    /// The source of the keys' times (the frame, or the X11 server), as it was last written to the recording.
    clock: Option<KeyClock>,
    last_press: Millis,
    /// How many presses this match has had.
    presses: usize,
    /// Presses that wait to see whether they are part of a combo that arms a weapon, oldest first.
    held_back: Vec<HeldBack>,
    /// When it is too late for any press to finish the combo that `held_back` waits for.
    give_up_at: Millis,
    /// Whether the latest press may do what its key does outside a combo.
    may_act: bool,
    /// The latest press, while it is down and would do something as a long hold.
    awaited_hold: Option<AwaitedHold>,
}

#[derive(Clone, Copy)]
struct AwaitedHold {
    key: Key,
    /// When it becomes a long hold.
    due: Millis,
    /// Whether it then gives the armed weapon its larger shape. Otherwise it is a combo by itself.
    enlarges: bool,
}

/// A press or a release.
pub struct KeyChange {
    pub key: Key,
    pub down: bool,
    pub at: Millis,
    pub clock: KeyClock,
    /// Whether it may be part of a combo.
    pub may_combine: bool,
    /// Whether it may do what its key does outside a combo. A swipe may not, since a finger aims on the board itself.
    pub may_act: bool,
}

/// A press that does not act until it is known to be no part of a combo.
struct HeldBack {
    key: Key,
    /// Which press of the match it was, counted from 1.
    number: usize,
    /// Where the cursor was at the time.
    cursor: Sector,
}

impl Controls {
    pub fn new(book: ComboBook) -> Self {
        Self {
            recogniser: Recogniser::new(book.clone()),
            book,
            down: Default::default(),
            epoch: None,
            clock: None,
            last_press: 0,
            presses: 0,
            held_back: Vec::new(),
            give_up_at: 0,
            may_act: true,
            awaited_hold: None,
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match self.awaited_hold {
            Some(hold) => Some(hold.due),
            None => (!self.held_back.is_empty()).then_some(self.give_up_at),
        }
    }

    /// Records a press or a release, and acts on a press.
    pub fn key(&mut self, change: KeyChange, player: &mut Player) {
        let KeyChange { key, down, at, clock, may_combine, may_act } = change;
        if !player.live().has_begun() {
            if down && key == Key::Enter {
                player.live_mut().push(Output::OpenPauseMenu);
            }
            return;
        }
        if self.epoch != Some(player.live().epoch()) {
            self.begin_match(player);
        }
        // This is an auto-repeat, or the release of a key that was pressed elsewhere.
        if self.down[key as usize] == down {
            return;
        }
        self.down[key as usize] = down;

        // In the recording, a key is never in the future, and never before the last press.
        let since_match_began = at.min(player.live().now()).saturating_sub(player.live().epoch());
        let at = since_match_began.max(self.last_press);
        if self.clock != Some(clock) {
            self.clock = Some(clock);
            player.live_mut().push(Output::Key(Timed { at, what: KeyEvent::Clock(clock) }));
        }
        if !down {
            player.live_mut().push(Output::Key(Timed { at, what: KeyEvent::Up(key) }));
            self.release(key, at, player);
            return;
        }
        self.end_awaited_hold(at, player);
        player.live_mut().push(Output::Key(Timed { at, what: KeyEvent::Down(key) }));
        self.presses += 1;
        self.may_act = may_act;
        if may_combine && player.preferences().combos && player.live().state().ready {
            self.press(key, at, player);
        } else {
            self.act_alone(key, player);
        }
        self.last_press = at;
    }

    /// Moves the cursor one more step, for a direction key that is being held.
    pub fn step(&mut self, key: Key, player: &mut Player) {
        if key.is_direction() {
            self.give_up(player);
            self.act(key, player.live().view().cursor, player);
        }
    }

    /// Acts on a key that has become a long hold, or else on the presses that can no longer become a combo.
    pub fn act_when_due(&mut self, player: &mut Player) {
        let now = player.live().now();
        if self.deadline().is_none_or(|at| now < at) {
            return;
        }
        if self.awaited_hold.is_some() {
            self.end_awaited_hold(now.saturating_sub(player.live().epoch()), player);
        } else {
            self.give_up(player);
        }
    }

    /// Stops waiting for the quick presses so far to become a combo.
    fn give_up(&mut self, player: &mut Player) {
        self.recogniser.forget_quick_presses();
        self.release_held_back(player);
    }

    fn release(&mut self, key: Key, at: Millis, player: &mut Player) {
        if self.awaited_hold.is_some_and(|hold| hold.key == key) {
            self.end_awaited_hold(at, player);
        }
        self.recogniser.release(key, at);
    }

    /// Starts to wait for the press of `key` at the match's time `at` to become a long hold.
    fn await_hold(&mut self, key: Key, at: Millis, enlarges: bool, player: &Player) {
        self.awaited_hold = Some(AwaitedHold { key, due: player.live().epoch() + at + LONG_HOLD, enlarges });
    }

    /// Stops waiting for a long hold at the match's time `at`, and acts on it if it had become one by then.
    fn end_awaited_hold(&mut self, at: Millis, player: &mut Player) {
        let Some(AwaitedHold { key, due, enlarges }) = self.awaited_hold.take() else { return };
        if enlarges {
            let is_long = player.live().epoch() + at >= due;
            if is_long
                && !player.live().is_over()
                && let Err(refusal) = shooting::enlarge(player.live_mut())
            {
                player.live_mut().push(Output::Refused(refusal));
            }
        } else if let Some(combo) = self.recogniser.hold(at) {
            self.perform_hold(&combo, key, at, player);
        } else if !self.may_arm(player) {
            self.release_held_back(player);
        }
    }

    /// Whether the last presses are the beginning of a combo whose weapon the meter can pay for.
    fn may_arm(&self, player: &Player) -> bool {
        self.recogniser.under_way().any(|combo| affordable_weapon(combo, true, player).is_some())
    }

    fn begin_match(&mut self, player: &Player) {
        *self = Self { epoch: Some(player.live().epoch()), ..Self::new(self.book.clone()) };
        if player.live().state().setup.rules.weapons.is_some() {
            // With weapons there is one more combo, the quarter circle: S, D and J, rolled one into the next.
            let loadout = player.live().state().loadout(Side::Player);
            self.recogniser = Recogniser::with_quarter_circle(self.book.with_weapons(loadout));
        }
    }

    /// Acts on a key that is part of no combo, and that ends any which had begun.
    fn act_alone(&mut self, key: Key, player: &mut Player) {
        self.recogniser.interrupt();
        self.release_held_back(player);
        self.act(key, player.live().view().cursor, player);
    }

    /// Takes a press that may be part of a combo.
    fn press(&mut self, key: Key, at: Millis, player: &mut Player) {
        let missed = self.recogniser.missed_by(key, at).cloned();
        let performed = self.recogniser.press(key, at);
        if let Some(combo) = performed {
            self.perform(&combo, key, at, player);
            return;
        }
        if let Some(combo) = missed
            && self.arm_late(&combo, key, player)
        {
            return;
        }
        if at - self.last_press > COMBO_WINDOW {
            self.release_held_back(player);
        }
        let may_arm = self.may_arm(player);
        if !may_arm {
            self.release_held_back(player);
        }
        let may_be_long_hold = self.recogniser.awaited_hold().is_some();
        if may_be_long_hold {
            self.await_hold(key, at, false, player);
        }
        self.give_up_at = player.live().now() + COMBO_WINDOW + LAST_KEY_GRACE + DELIVERY_DELAY;
        let cursor = player.live().view().cursor;
        if (may_arm || may_be_long_hold) && self.may_act && !only_moves(key) {
            self.held_back.push(HeldBack { key, number: self.presses, cursor });
        } else {
            self.act(key, cursor, player);
        }
    }

    /// The press of `last` has completed this combo.
    fn perform(&mut self, combo: &Combo, last: Key, at: Millis, player: &mut Player) {
        record(combo, at, player);
        if let Some(armed) = affordable_weapon(combo, true, player) {
            self.arm(combo, armed, last, player);
            if armed.weapon.fires() {
                charge(combo, player);
            }
            if armed.weapon.larger().is_some() {
                self.await_hold(last, at, true, player);
            }
            return;
        }
        self.release_held_back(player);
        let shortfall = shortfall(combo, player);
        let cursor = player.live().view().cursor;
        // J fires, so the combo's look must be there before it acts. K undoes, so the look must come after.
        if last == Key::J {
            charge(combo, player);
            self.act(last, cursor, player);
        } else {
            self.act(last, cursor, player);
            charge(combo, player);
        }
        player.set_combo_note(shortfall);
    }

    /// The long hold of `key` has made this combo. It does nothing else, even if its weapon is refused.
    fn perform_hold(&mut self, combo: &Combo, key: Key, at: Millis, player: &mut Player) {
        record(combo, at, player);
        if let Some(weapon) = combo.weapon {
            let armed = Armed::from_loadout(player.live().state().loadout(Side::Player), weapon, true);
            self.arm(combo, armed, key, player);
        }
    }

    /// Arms the weapon of a combo whose last key came late, if the meter can pay its button's price.
    fn arm_late(&mut self, combo: &Combo, last: Key, player: &mut Player) -> bool {
        // With a weapon armed already, keys this slow are the player aiming it, and not a late combo.
        if player.live().view().armed.is_some() {
            return false;
        }
        let Some(armed) = affordable_weapon(combo, player.preferences().same_price, player) else { return false };
        self.recogniser.interrupt();
        self.arm(combo, armed, last, player);
        player.set_combo_note(Some(ComboNote::Late(armed.weapon)));
        true
    }

    /// The combo's own presses do nothing but move the cursor. Earlier ones that were held back act now.
    fn arm(&mut self, combo: &Combo, armed: Armed, last: Key, player: &mut Player) {
        let first_of_combo = self.presses + 1 - combo.keys.len();
        self.held_back.retain(|press| press.number < first_of_combo);
        self.release_held_back(player);
        if only_moves(last) {
            self.act(last, player.live().view().cursor, player);
        }
        player.set_combo_note(None);
        if !player.live().is_over()
            && let Err(refusal) = shooting::arm(armed, player.phase(), player.live_mut())
        {
            player.live_mut().push(Output::Refused(refusal));
        }
    }

    /// Lets each press that was held back act, where the cursor was when it was made.
    fn release_held_back(&mut self, player: &mut Player) {
        for HeldBack { key, cursor, .. } in std::mem::take(&mut self.held_back) {
            let cursor_now = player.live().view().cursor;
            self.act(key, cursor, player);
            player.carry_out(Intent::Aim(cursor_now));
            player.advance();
        }
    }

    /// Does what `key` does outside a combo, with the cursor at `cursor`.
    fn act(&self, key: Key, cursor: Sector, player: &mut Player) {
        let intent = match key {
            _ if !self.may_act => None,
            Key::Shift => None,
            Key::Enter => {
                player.live_mut().push(Output::OpenPauseMenu);
                None
            }
            Key::W | Key::A | Key::S | Key::D => {
                let stride = if self.down[Key::Shift as usize] { RUNNING_STRIDE } else { 1 };
                let (dx, dy) = key.direction();
                Some(Intent::Aim(cursor.wrapping_offset(dx * stride, dy * stride)))
            }
            _ if player.phase().is_placing() => while_placing(key, cursor, player),
            _ => while_firing(key, cursor, player),
        };
        if let Some(intent) = intent {
            player.carry_out(intent);
        }
    }
}

fn record(combo: &Combo, at: Millis, player: &mut Player) {
    let presses = combo.keys.len().try_into().unwrap_or(u8::MAX);
    player.live_mut().push(Output::Key(Timed { at, what: KeyEvent::Combo { name: combo.name.clone(), presses } }));
}

fn while_placing(key: Key, cursor: Sector, player: &Player) -> Option<Intent> {
    let fleet = &player.live().state().fleet;
    match key {
        Key::J if player.phase() == Phase::Confirming => Some(Intent::Ready),
        Key::J => Some(Intent::PutDown(cursor)),
        Key::K => Some(Intent::Turn),
        Key::L => {
            let ship = fleet.at(cursor).or(fleet.placements().last())?;
            Some(Intent::Lift(ship.origin()))
        }
        Key::Space => Some(Intent::Shuffle),
        _ => None,
    }
}

fn while_firing(key: Key, cursor: Sector, player: &Player) -> Option<Intent> {
    match key {
        Key::J => Some(Intent::Fire(cursor)),
        Key::K => Some(Intent::Undo),
        Key::L => Some(Intent::Pencil(cursor)),
        Key::Space => next_untried(cursor, player).map(Intent::Aim),
        _ => None,
    }
}

/// The next sector that may be fired at, going on from `cursor` as a page is read.
fn next_untried(cursor: Sector, player: &Player) -> Option<Sector> {
    let state = player.live().state();
    let awaiting_answer = state.pending(Side::Player).into_iter().collect();
    let untried = state.chart(Side::Player).open() - player.live().view().chosen - awaiting_answer;
    let mut sector = cursor;
    for _ in 1..Sector::COUNT {
        let ends_its_row = sector.x() == Sector::SIDE - 1;
        sector = sector.wrapping_offset(1, if ends_its_row { -1 } else { 0 });
        if untried.contains(sector) {
            return Some(sector);
        }
    }
    None
}

/// The combo's weapon, if it has one and the meter can pay for it: at the combo's price if `by_combo`, and otherwise at
/// the button's.
fn affordable_weapon(combo: &Combo, by_combo: bool, player: &Player) -> Option<Armed> {
    let loadout = player.live().state().loadout(Side::Player);
    let armed = Armed::from_loadout(loadout, combo.weapon?, by_combo);
    player.live().state().check_meter(Side::Player, armed).ok()?;
    Some(armed)
}

/// What to tell a player whose combo would have armed a weapon, with more in the meter.
fn shortfall(combo: &Combo, player: &Player) -> Option<ComboNote> {
    let loadout = player.live().state().loadout(Side::Player);
    let armed = Armed::from_loadout(loadout, combo.weapon?, true);
    match player.live().state().check_meter(Side::Player, armed) {
        Err(Refusal::LowMeter { weapon, cost, .. }) => Some(ComboNote::Unpaid { weapon, cost }),
        _ => None,
    }
}

/// Gives the next shot the combo's look.
fn charge(combo: &Combo, player: &mut Player) {
    if !player.live().is_over() {
        player.live_mut().emit(Event::Charged(combo.name.clone()));
    }
}

/// Whether the key does nothing but move the cursor, and so need never be held back.
fn only_moves(key: Key) -> bool {
    key.is_direction() || matches!(key, Key::Shift | Key::Space)
}
