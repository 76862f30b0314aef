//! The actions of a match so far, in order, with its shots, scans and guards together.

use super::{Chart, FreeAction, Match, Shot, Side};

/// One action that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PastAction<'a> {
    /// A plain shot, a salvo or a weapon that fires. There is at least one shot.
    Shots(&'a [Shot]),
    Free(&'a FreeAction),
}

impl<'a> PastAction<'a> {
    /// A scan or a guard has none.
    pub fn shots(self) -> &'a [Shot] {
        match self {
            Self::Shots(shots) => shots,
            Self::Free(_) => &[],
        }
    }

    pub fn by(self) -> Side {
        match self {
            Self::Shots(shots) => shots[0].by,
            Self::Free(free) => free.by,
        }
    }

    /// Its number, counting both sides' actions from 1.
    pub fn number(self) -> u32 {
        match self {
            Self::Shots(shots) => shots[0].action_number,
            Self::Free(free) => free.action_number,
        }
    }

    /// The number of its turn, counted likewise.
    pub fn turn(self) -> u32 {
        match self {
            Self::Shots(shots) => shots[0].turn,
            Self::Free(free) => free.turn,
        }
    }

    /// Its side's meter before it was paid for.
    pub fn meter(self) -> u8 {
        match self {
            Self::Shots(shots) => shots[0].meter_before,
            Self::Free(free) => free.meter_before,
        }
    }

    pub fn cost(self) -> u8 {
        match self {
            Self::Shots(shots) => shots[0].part_of.cost(),
            Self::Free(free) => free.weapon.price(free.by_combo),
        }
    }

    /// Notes its answers on the chart of its side.
    pub fn mark_on(self, chart: &mut Chart) {
        match self {
            Self::Shots(shots) => {
                for shot in shots {
                    if let Some(answer) = shot.answer {
                        chart.mark(shot.target, answer.what);
                    }
                }
            }
            Self::Free(free) => {
                if let Some(scan) = free.scan() {
                    chart.add_scan(scan);
                }
            }
        }
    }
}

impl Match {
    /// Both sides' actions, oldest first.
    pub fn history(&self) -> Vec<PastAction<'_>> {
        let fired = self.shots.chunk_by(|one, next| one.action_number == next.action_number).map(PastAction::Shots);
        let mut history: Vec<PastAction> = fired.chain(self.free_actions.iter().map(PastAction::Free)).collect();
        history.sort_by_key(|action| action.number());
        history
    }

    /// What `side` knew before the action of this number.
    pub fn chart_before(&self, side: Side, number: u32) -> Chart {
        let mut chart = Chart::blank(self.setup.rules);
        for action in self.history() {
            if action.by() == side && action.number() < number {
                action.mark_on(&mut chart);
            }
        }
        chart
    }
}
