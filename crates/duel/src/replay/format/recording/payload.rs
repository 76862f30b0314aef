//! The types of record, and the payload of each.

use std::sync::Arc;

use bnv2_rules::battle::{Action, Armed, BySide, CHAT_LIMIT, Event, Fleet, Loadout, NAME_LIMIT, Ruleset, Setup, Side};
use bnv2_rules::keys::{COMBO_NAME_LIMIT, Key, KeyEvent};

use super::field::{self, Coded, Fields, LoadoutForm};

// Each constant is the byte that gives a record its type. The first two are about the file itself.
const DATE: u8 = 0x01;
/// The last record of a recording that was finished properly.
pub const CLOSING: u8 = 0x02;

// These hold a `KeyEvent`.
const DOWN: u8 = 0x10;
const UP: u8 = 0x11;
const COMBO: u8 = 0x12;
const CLOCK: u8 = 0x13;

// The rest hold an `Event` of the match, which explains each name. `read_event` pairs them up.
/// Begins a match under the classic or the grand preset. Only older files have it: new ones have [`BEGAN_WITH_RULES`].
const BEGAN: u8 = 0x20;
const MET: u8 = 0x21;
const DRAWN: u8 = 0x22;
const AIMED: u8 = 0x23;
const TURNED: u8 = 0x24;
const PLACED: u8 = 0x25;
const LIFTED: u8 = 0x26;
const READY: u8 = 0x27;
const PENCILLED: u8 = 0x28;
const CHARGED: u8 = 0x29;
const FIRED: u8 = 0x2A;
const ANSWERED: u8 = 0x2B;
const SAID: u8 = 0x2C;
const REVEALED: u8 = 0x2D;
const CHECKED: u8 = 0x2E;
const ENDED: u8 = 0x2F;
const TOSSED: u8 = 0x30;
const DISCHARGED: u8 = 0x31;
const BEGAN_WITH_RULES: u8 = 0x32;
const ARMED: u8 = 0x33;
const DISARMED: u8 = 0x34;
const CHOSEN: u8 = 0x35;
const WEAPON: u8 = 0x36;
const SALVO: u8 = 0x37;
const SEALED: u8 = 0x38;
const TIME_LEFT: u8 = 0x39;
const EQUIPPED: u8 = 0x3A;
/// As [`EQUIPPED`], for a loadout with a scan, a guard or a larger shape.
const EQUIPPED_WITH_KINDS: u8 = 0x3B;
const COUNTED: u8 = 0x3C;
/// As [`ARMED`], for a weapon at its larger size.
const ARMED_LARGER: u8 = 0x3D;
/// As [`WEAPON`], for a weapon at its larger size.
const WEAPON_LARGER: u8 = 0x3E;

const GRANTED: u8 = 0x40;

const HUNTED: u8 = 0x44;

/// What earlier records said about the match, which later ones need in order to be read.
#[derive(Default)]
pub struct MatchSoFar {
    pub rules: Ruleset,
    pub loadouts: BySide<Loadout>,
}

/// What one record holds.
pub enum Payload {
    Date(i64),
    Key(KeyEvent),
    Event(Event),
    /// A type from a later version, to be skipped.
    Unknown,
}

impl Payload {
    /// Reads the payload of a record of this type. It is `None` if it holds a value that no match could have.
    pub fn read(kind: u8, payload: &[u8], so_far: &MatchSoFar) -> Option<Self> {
        let mut fields = Fields(payload);
        Some(match kind {
            DATE => Self::Date(i64::from_be_bytes(fields.bytes()?)),
            DOWN => Self::Key(KeyEvent::Down(Key::from_byte(fields.byte()?)?)),
            UP => Self::Key(KeyEvent::Up(Key::from_byte(fields.byte()?)?)),
            COMBO => Self::Key(KeyEvent::Combo { presses: fields.byte()?, name: fields.text(COMBO_NAME_LIMIT) }),
            CLOCK => Self::Key(KeyEvent::Clock(fields.coded()?)),
            BEGAN..=WEAPON_LARGER => Self::Event(read_event(kind, fields, so_far)?),
            GRANTED => Self::Event(Event::Granted(fields.coded()?, fields.perks()?)),
            HUNTED => Self::Event(Event::Hunted(fields.hunt()?)),
            _ => Self::Unknown,
        })
    }
}

fn read_event(kind: u8, mut fields: Fields, so_far: &MatchSoFar) -> Option<Event> {
    Some(match kind {
        BEGAN => Event::Began(Setup { mode: fields.mode()?, rules: fields.coded()?, player: fields.text(NAME_LIMIT) }),
        MET => Event::Met(fields.text(NAME_LIMIT)),
        DRAWN => Event::Drawn(fields.coded()?, Arc::new(fields.figure()?)),
        AIMED => Event::Aimed(fields.sector()?),
        TURNED => Event::Turned(fields.coded()?),
        PLACED => Event::Placed(fields.placement(so_far.rules)?),
        LIFTED => Event::Lifted(fields.coded()?),
        READY => Event::Ready,
        PENCILLED => Event::Pencilled(fields.sector()?, fields.coded()?),
        CHARGED => Event::Charged(fields.text(COMBO_NAME_LIMIT)),
        FIRED => Event::Fired(fields.coded()?, fields.sector()?),
        ANSWERED => Event::Answered(fields.coded()?, fields.answer()?),
        SAID => Event::Said(fields.coded()?, fields.text(CHAT_LIMIT)),
        REVEALED => Event::Revealed(Box::new(read_fleet(fields, so_far.rules)?)),
        CHECKED => Event::Checked(fields.verdict()?),
        ENDED => Event::Ended(fields.coded()?),
        TOSSED => Event::Tossed(fields.coded()?),
        DISCHARGED => Event::Discharged,
        BEGAN_WITH_RULES => {
            Event::Began(Setup { mode: fields.mode()?, rules: fields.ruleset()?, player: fields.text(NAME_LIMIT) })
        }
        ARMED | ARMED_LARGER => read_armed(fields, &so_far.loadouts[Side::Player], kind == ARMED_LARGER)?,
        DISARMED => Event::Armed(None),
        CHOSEN => Event::Chosen(fields.sector()?, fields.coded()?),
        WEAPON | WEAPON_LARGER => read_weapon_fired(fields, &so_far.loadouts, kind == WEAPON_LARGER)?,
        SALVO => Event::Declared(fields.coded()?, fields.salvo()?),
        SEALED => Event::Sealed(fields.bytes()?),
        TIME_LEFT => Event::TimeLeft(u32::from_be_bytes(fields.bytes()?)),
        EQUIPPED => Event::Equipped(fields.coded()?, fields.loadout(LoadoutForm::FiresOnly)?),
        EQUIPPED_WITH_KINDS => Event::Equipped(fields.coded()?, fields.loadout(LoadoutForm::WithKinds)?),
        COUNTED => Event::Counted(fields.coded()?, fields.byte()?),
        _ => return None,
    })
}

/// A whole fleet, with one placement for each ship.
fn read_fleet(mut fields: Fields, rules: Ruleset) -> Option<Fleet> {
    let mut fleet = Fleet::empty(rules);
    for _ in rules.ships() {
        fleet.place(fields.placement(rules)?).ok()?;
    }
    fleet.is_complete().then_some(fleet)
}

fn read_armed(mut fields: Fields, loadout: &Loadout, is_larger: bool) -> Option<Event> {
    let code = fields.byte()?;
    let by_combo = fields.coded()?;
    let carried = fields.weapon(code, loadout)?;
    let weapon = if is_larger { carried.larger()? } else { carried };
    Some(Event::Armed(Some(Armed { weapon, by_combo })))
}

fn read_weapon_fired(mut fields: Fields, loadouts: &BySide<Loadout>, is_larger: bool) -> Option<Event> {
    let side: Side = fields.coded()?;
    let code = fields.byte()?;
    let by_combo = fields.coded()?;
    let aim = fields.sector()?;
    let carried = fields.weapon(code, &loadouts[side])?;
    let weapon = if is_larger { carried.larger()? } else { carried };
    Some(Event::Declared(side, Action::Weapon { weapon, aim, by_combo }))
}

/// Writes the payload of a date, and gives its type.
pub fn put_date(date: i64, out: &mut Vec<u8>) -> u8 {
    put(out, DATE, &[&date.to_be_bytes()])
}

/// Writes the payload of a key event, and gives its type.
pub fn put_key(event: &KeyEvent, out: &mut Vec<u8>) -> u8 {
    match event {
        KeyEvent::Down(key) => put(out, DOWN, &[&[key.byte()]]),
        KeyEvent::Up(key) => put(out, UP, &[&[key.byte()]]),
        KeyEvent::Combo { name, presses } => put(out, COMBO, &[&[*presses], name.as_bytes()]),
        KeyEvent::Clock(clock) => put(out, CLOCK, &[&[clock.code()]]),
    }
}

/// Writes the payload of an event of the match, and gives its type.
pub fn put_event(event: &Event, out: &mut Vec<u8>) -> u8 {
    match event {
        Event::Began(Setup { mode, rules, player }) => {
            put(out, BEGAN_WITH_RULES, &[&field::mode(*mode), &field::ruleset(*rules), player.as_bytes()])
        }
        Event::Granted(side, perks) => put(out, GRANTED, &[&[side.code()], &field::perks(*perks)]),
        Event::Equipped(side, loadout) => {
            let form = LoadoutForm::of(loadout);
            let kind = if form == LoadoutForm::FiresOnly { EQUIPPED } else { EQUIPPED_WITH_KINDS };
            put(out, kind, &[&[side.code()], &field::loadout(loadout, form)])
        }
        Event::Hunted(hunt) => put(out, HUNTED, &[&field::hunt(hunt)]),
        Event::Met(name) => put(out, MET, &[name.as_bytes()]),
        Event::Drawn(ship, figure) => put(out, DRAWN, &[&[ship.code()], &field::figure(figure)]),
        Event::Aimed(sector) => put(out, AIMED, &[&field::sector(*sector)]),
        Event::Turned(direction) => put(out, TURNED, &[&[direction.code()]]),
        Event::Placed(placement) => put(out, PLACED, &[&field::placement(*placement)]),
        Event::Lifted(ship) => put(out, LIFTED, &[&[ship.code()]]),
        Event::Ready => READY,
        Event::Pencilled(sector, is_crossed) => put(out, PENCILLED, &[&field::sector(*sector), &[is_crossed.code()]]),
        Event::Charged(combo) => put(out, CHARGED, &[combo.as_bytes()]),
        Event::Discharged => DISCHARGED,
        Event::Armed(Some(Armed { weapon, by_combo })) => {
            let (code, id) = field::weapon(weapon);
            let record = if weapon.is_larger() { ARMED_LARGER } else { ARMED };
            put(out, record, &[&[code, by_combo.code()], id])
        }
        Event::Armed(None) => DISARMED,
        Event::Chosen(sector, is_in) => put(out, CHOSEN, &[&field::sector(*sector), &[is_in.code()]]),
        Event::Declared(side, Action::Weapon { weapon, aim, by_combo }) => {
            let (code, id) = field::weapon(weapon);
            let record = if weapon.is_larger() { WEAPON_LARGER } else { WEAPON };
            put(out, record, &[&[side.code(), code, by_combo.code()], &field::sector(*aim), id])
        }
        Event::Declared(side, Action::Shot(target)) => put(out, SALVO, &[&[side.code()], &field::sector(*target)]),
        Event::Declared(side, Action::Salvo(targets)) => {
            put(out, SALVO, &[&[side.code()], &Vec::from_iter(targets.iter().copied().flat_map(field::sector))])
        }
        Event::Fired(side, sector) => put(out, FIRED, &[&[side.code()], &field::sector(*sector)]),
        Event::Answered(side, answer) => put(out, ANSWERED, &[&[side.code(), field::answer(*answer)]]),
        Event::Counted(side, count) => put(out, COUNTED, &[&[side.code(), *count]]),
        Event::Sealed(seal) => put(out, SEALED, &[seal]),
        Event::TimeLeft(left) => put(out, TIME_LEFT, &[&left.to_be_bytes()]),
        Event::Said(side, text) => put(out, SAID, &[&[side.code()], text.as_bytes()]),
        Event::Revealed(fleet) => put(out, REVEALED, &[&Vec::from_iter(fleet.placements().flat_map(field::placement))]),
        Event::Checked(verdict) => put(out, CHECKED, &[&field::verdict(*verdict)]),
        Event::Tossed(side) => put(out, TOSSED, &[&[side.code()]]),
        Event::Ended(ending) => put(out, ENDED, &[&[ending.code()]]),
    }
}

/// Writes the fields one after another, and returns `kind`, the type of the record.
fn put(out: &mut Vec<u8>, kind: u8, fields: &[&[u8]]) -> u8 {
    out.extend(fields.iter().copied().flatten());
    kind
}
