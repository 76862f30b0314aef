//! A match as it stands after some events.

use std::collections::VecDeque;

use super::perks::PerksInPlay;
use super::progress::Progress;
use super::{
    Action, Answer, BySide, Chart, Ending, Event, Figures, Fleet, HuntSetup, Loadout, Outcome, Scan, Sector, Sectors,
    Setup, Side, Verdict, Weapon, WeaponKind,
};
use crate::{Millis, Timed};

/// Lines of chat that stay on show.
const CHAT_KEPT: usize = 100;
/// How many of the opponent's seals are kept. A seal is sent ahead of its move, so the newest may be for a move
/// that never arrived, and then the one before is needed.
const SEALS_KEPT: usize = 2;

/// A match as it stands. It changes only through [`Match::apply`], live or replayed alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Match {
    pub setup: Setup,
    /// The name that the opponent gave, if any.
    pub opponent: String,
    /// Which hunt it is, if it is one.
    pub hunt: Option<HuntSetup>,
    pub figures: Figures,
    /// The player's fleet.
    pub fleet: Fleet,
    /// Whether that fleet is final.
    pub ready: bool,
    /// Who has the first turn, where a toss or a rematch decided it.
    pub starter: Option<Side>,
    /// The name of the combo that the player performed, in whose style the next shot will be drawn.
    pub charge: Option<String>,
    /// Both sides' shots, in the order they were fired.
    pub shots: Vec<Shot>,
    /// Both sides' scans and guards, in the order they were used.
    pub free_actions: Vec<FreeAction>,
    pub chat: VecDeque<Timed<Remark>>,
    /// The opponent's latest seals, oldest first.
    pub seals: VecDeque<[u8; 32]>,
    /// It is known once the opponent has revealed it.
    pub opponent_fleet: Option<Fleet>,
    /// What is known of the opponent's honesty.
    pub verdict: Verdict,
    pub ending: Option<Timed<Ending>>,
    pub perks: PerksInPlay,
    charts: BySide<Chart>,
    loadouts: BySide<Loadout>,
    pub(super) progress: Progress,
}

/// One shot and what became of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    pub target: Sector,
    pub fired_at: Millis,
    pub answer: Option<Timed<Answer>>,
    /// Whether it sank a ship.
    pub sank: bool,
    /// Whether the other side had a guard up.
    pub faced_a_guard: bool,
    /// The name of the combo in whose style it is drawn.
    pub charge: Option<String>,
    /// The number of its turn, counting both sides' from 1.
    pub turn: u32,
    /// The number of its action, counted likewise.
    pub action_number: u32,
    /// The action that it is a shot of.
    pub part_of: Action,
    /// Its side's meter when that action began.
    pub meter_before: u8,
}

impl Shot {
    /// Whether it hit a side that had a guard up, which ended the turn.
    pub fn was_blocked(&self) -> bool {
        self.faced_a_guard && self.answer.is_some_and(|answer| answer.what.is_hit())
    }
}

/// One use of a scan or a guard. It is *free* in that it does not end the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreeAction {
    pub by: Side,
    pub weapon: Weapon,
    pub aim: Sector,
    pub by_combo: bool,
    pub at: Millis,
    /// The sectors that a scan covered, which were all open. A guard covers none.
    pub area: Sectors,
    /// The answer to a scan, once it has come.
    pub count: Option<u8>,
    /// The number of its turn, as [`Shot::turn`] counts them.
    pub turn: u32,
    /// The number of its action, as [`Shot::action_number`] counts them.
    pub action_number: u32,
    /// Its side's meter before it was paid for.
    pub meter_before: u8,
}

impl FreeAction {
    /// What it told, if it is a scan that has its answer.
    pub fn scan(&self) -> Option<Scan> {
        Some(Scan { area: self.area, count: self.count? })
    }

    pub fn to_action(&self) -> Action {
        Action::Weapon { weapon: self.weapon, aim: self.aim, by_combo: self.by_combo }
    }

    pub(super) fn awaits_its_count(&self) -> bool {
        self.weapon.kind() == WeaponKind::Scan && self.count.is_none()
    }
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub by: Side,
    pub text: String,
}

impl Match {
    /// The match that these events make.
    pub fn after<'a>(events: impl IntoIterator<Item = &'a Timed<Event>>) -> Self {
        let mut state = Self::default();
        for event in events {
            state.apply(event);
        }
        state
    }

    /// Takes one event in. It judges nothing: events are what happened.
    pub fn apply(&mut self, event: &Timed<Event>) {
        let at = event.at;
        match &event.what {
            Event::Began(setup) => {
                *self = Self {
                    setup: setup.clone(),
                    fleet: Fleet::empty(setup.rules),
                    charts: BySide::both(Chart::blank(setup.rules)),
                    loadouts: BySide::both(setup.rules.standard_loadout()),
                    progress: Progress::new(setup.mode),
                    ..Self::default()
                };
            }
            Event::Equipped(side, loadout) => self.loadouts[*side] = loadout.clone(),
            &Event::Granted(side, perks) => self.perks.grant(side, perks, &mut self.progress),
            Event::Hunted(hunt) => self.hunt = Some(hunt.clone()),
            Event::Met(name) => self.opponent.clone_from(name),
            Event::Drawn(ship, figure) => self.figures.set(*ship, figure.clone()),
            // These change only the `View`, or the duel's clock.
            Event::Aimed(_) | Event::Turned(_) | Event::Pencilled(..) | Event::Armed(_) | Event::Chosen(..) => {}
            Event::TimeLeft(_) => {}
            // Only a forged file holds ships that overlap, and then the first one stays.
            Event::Placed(placement) => _ = self.fleet.place(*placement),
            Event::Lifted(ship) => self.fleet.lift(*ship),
            Event::Ready => self.ready = true,
            Event::Tossed(side) => self.starter = Some(*side),
            Event::Charged(combo) => self.charge = Some(combo.clone()),
            Event::Discharged => self.charge = None,
            Event::Declared(by, action) => self.declare(*by, action, at),
            &Event::Fired(by, target) => self.fire(by, target, at),
            &Event::Answered(by, what) => self.answer(by, Timed { at, what }),
            &Event::Counted(by, count) => self.take_count(by, count),
            Event::Sealed(seal) => {
                if self.seals.len() == SEALS_KEPT {
                    self.seals.pop_front();
                }
                self.seals.push_back(*seal);
            }
            Event::Said(by, text) => {
                if self.chat.len() == CHAT_KEPT {
                    self.chat.pop_front();
                }
                self.chat.push_back(Timed { at, what: Remark { by: *by, text: text.clone() } });
            }
            Event::Revealed(fleet) => self.opponent_fleet = Some(Fleet::clone(fleet)),
            Event::Checked(verdict) => self.verdict = *verdict,
            &Event::Ended(what) => self.ending = Some(Timed { at, what }),
        }
    }

    /// What `shooter` has learned of the other fleet.
    pub fn chart(&self, shooter: Side) -> &Chart {
        &self.charts[shooter]
    }

    /// The weapons that `side` carries.
    pub fn loadout(&self, side: Side) -> &Loadout {
        &self.loadouts[side]
    }

    pub fn shots_by(&self, shooter: Side) -> impl DoubleEndedIterator<Item = &Shot> {
        self.shots.iter().filter(move |shot| shot.by == shooter)
    }

    /// How many turns `shooter` has fired in.
    pub fn turns_of(&self, shooter: Side) -> usize {
        let turns = self.shots.chunk_by(|one, next| one.turn == next.turn);
        turns.filter(|turn| turn[0].by == shooter).count()
    }

    /// The shots of `shooter` that have their answers, in order.
    pub fn answers(&self, shooter: Side) -> impl Iterator<Item = (Sector, Answer)> + '_ {
        self.shots_by(shooter).filter_map(|shot| Some((shot.target, shot.answer?.what)))
    }

    /// The shot of `shooter` that awaits its answer.
    pub fn pending(&self, shooter: Side) -> Option<Sector> {
        let last = self.shots_by(shooter).next_back()?;
        last.answer.is_none().then_some(last.target)
    }

    /// Whether every ship of `owner` has been sunk.
    pub fn is_sunk(&self, owner: Side) -> bool {
        self.chart(owner.other()).all_sunk()
    }

    /// The ending that is due because a fleet is sunk. A weapon or a salvo fires all its shots first.
    pub fn sinking(&self) -> Option<Ending> {
        if self.progress.is_in_weapon_or_salvo() {
            return None;
        }
        match (self.is_sunk(Side::Player), self.is_sunk(Side::Opponent)) {
            (true, true) => Some(Ending::BothSunk),
            (true, false) => Some(Ending::Sunk(Side::Player)),
            (false, true) => Some(Ending::Sunk(Side::Opponent)),
            (false, false) => None,
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.ending.map_or(Outcome::Unfinished, |ending| ending.what.outcome())
    }

    fn declare(&mut self, by: Side, declared: &Action, at: Millis) {
        let meter_before = self.meter(by);
        self.progress.begin(by, declared.clone(), &self.charts[by]);
        if let Action::Weapon { weapon, aim, by_combo } = *declared
            && !weapon.fires()
        {
            let area = self.charts[by].reach(weapon, aim);
            let Progress { turn, action_number, .. } = self.progress;
            self.free_actions.push(FreeAction {
                by,
                weapon,
                aim,
                by_combo,
                at,
                area,
                count: None,
                turn,
                action_number,
                meter_before,
            });
        }
    }

    /// Takes in the answer to a scan, if one has just been made.
    fn take_count(&mut self, by: Side, count: u8) {
        let Some(scan) = self.free_actions.last_mut() else { return };
        if scan.by == by && scan.awaits_its_count() && scan.action_number == self.progress.action_number {
            scan.count = Some(count);
            self.charts[by].add_scan(Scan { area: scan.area, count });
        }
    }

    fn fire(&mut self, by: Side, target: Sector, fired_at: Millis) {
        self.progress.fire(by, target, &self.charts[by]);
        let Some(under_way) = &self.progress.under_way else { return };
        let charge = if by == Side::Player { self.charge.take() } else { None };
        self.shots.push(Shot {
            by,
            target,
            fired_at,
            answer: None,
            sank: false,
            faced_a_guard: self.progress.guards[by.other()],
            charge,
            turn: self.progress.turn,
            action_number: self.progress.action_number,
            part_of: under_way.action.clone(),
            meter_before: under_way.meter_before,
        });
    }

    fn answer(&mut self, by: Side, answer: Timed<Answer>) {
        let Some(shot) = self.shots.iter_mut().rfind(|shot| shot.by == by) else { return };
        if shot.answer.is_some() {
            return;
        }
        let chart = &mut self.charts[by];
        // A classic peer may fire at a sector twice. The second shot sinks nothing, and earns nothing.
        let is_new = !chart.fired().contains(shot.target);
        chart.mark(shot.target, answer.what);
        shot.answer = Some(answer);
        shot.sank = is_new && chart.wrecks().contains(shot.target);
        self.progress.answer(by, is_new && answer.what.is_hit(), self.setup.rules);
        self.perks.follow_answer(&self.shots, &mut self.progress, self.setup.rules);
        self.progress.lower_spent_guard(by.other());
    }
}
