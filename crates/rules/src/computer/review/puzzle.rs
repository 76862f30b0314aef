//! A costly decision of the player's, set up to be made again.

use super::decision::{Better, Decision};
use super::grade::Grade;
use super::judge::{Answered, Judge};
use super::side::Review;
use crate::Timed;
use crate::battle::{Action, Answer, Event, Match, Refusal, Sector, Sectors, Side, Turn, Turns};

/// The most puzzles that one match gives.
const PUZZLES_PER_MATCH: usize = 3;
/// How often the review's advice is followed in search of a solution. A salvo is mended one shot at a time.
const MOST_CORRECTIONS: usize = 10;
/// A salvo is several choices at once, so it need not have the best grade to solve a puzzle.
const SOLVING_SALVO_MERIT: f64 = 0.85;

/// A match up to one of the player's mistakes. It holds nothing that the player did not know at the time.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The last one begins the mistake.
    events: Vec<Timed<Event>>,
    /// The match just before that.
    position: Match,
    mistake: Action,
}

impl Puzzle {
    /// There is none unless the last event begins a legal shot, salvo or firing weapon of the player's.
    pub fn new(events: Vec<Timed<Event>>) -> Option<Self> {
        let (last, earlier) = events.split_last()?;
        let mistake = match &last.what {
            &Event::Fired(Side::Player, target) => Action::Shot(target),
            Event::Declared(Side::Player, action) if !action.is_free() => action.clone(),
            _ => return None,
        };
        let position = Match::after(earlier);
        position.check(Side::Player, &mistake).ok()?;
        Some(Self { events, position, mistake })
    }

    /// The puzzles of a match, the costliest first. `review` is that of the player's side of these events.
    ///
    /// Each takes some work, which is done as the iterator comes to it.
    pub fn of_match<'a>(events: &'a [Timed<Event>], review: &Review) -> impl Iterator<Item = Self> + use<'a> {
        let mistakes = distinct_mistakes(&Match::after(events), review);
        let puzzles = mistakes.into_iter().filter_map(|mistake| Self::ending_with(events, mistake.action_number));
        puzzles.filter(|puzzle| puzzle.solution().is_some()).take(PUZZLES_PER_MATCH)
    }

    /// Cuts a match off as the action of this number begins.
    fn ending_with(events: &[Timed<Event>], action_number: u32) -> Option<Self> {
        let mut state = Match::default();
        let mut kept = Vec::new();
        for event in events.iter().filter(|event| shapes_the_position(&event.what)) {
            state.apply(event);
            kept.push(Timed { at: 0, what: event.what.clone() });
            if state.action_count() == action_number {
                return Self::new(kept);
            }
        }
        None
    }

    /// What [`Self::new`] makes this puzzle of.
    pub fn events(&self) -> &[Timed<Event>] {
        &self.events
    }

    /// The match as it stood when the player had to choose.
    pub fn position(&self) -> &Match {
        &self.position
    }

    /// What the player chose in the match.
    pub fn mistake(&self) -> &Action {
        &self.mistake
    }

    /// Compares `choice` with the best one, and does the same for the mistake. With no choice, the player gave up.
    ///
    /// A choice that [`Match::check`] refuses, or that fires nothing, counts as none.
    pub fn compare(&self, choice: Option<&Action>) -> Comparison {
        let judge = self.judge();
        let is_gradable = |choice: &&Action| self.check(choice).is_ok() && !choice.is_free();
        Comparison {
            new_choice: choice.filter(is_gradable).map(|choice| self.grade(&judge, choice)),
            old_choice: self.grade(&judge, &self.mistake),
        }
    }

    /// An action that solves it, found by following the review's advice.
    pub fn solution(&self) -> Option<Action> {
        let judge = self.judge();
        let mut action = self.mistake.clone();
        for _ in 0..MOST_CORRECTIONS {
            let decision = self.grade(&judge, &action);
            if solves(&decision) {
                return Some(action);
            }
            action = self.corrected(&action, decision.better?);
            self.check(&action).ok()?;
        }
        None
    }

    fn check(&self, action: &Action) -> Result<Vec<Sector>, Refusal> {
        self.position.check(Side::Player, action)
    }

    fn judge(&self) -> Judge {
        Judge::new(*self.position.chart(Side::Player), self.position.loadout(Side::Player).clone())
    }

    /// The judge takes only answered shots, though the answers play no part in a grade. So each is given as water.
    fn grade(&self, judge: &Judge, action: &Action) -> Decision {
        let mut state = self.position.clone();
        let mut next = action.clone().by(Side::Player);
        loop {
            state.apply(&Timed { at: 0, what: next });
            next = match state.turn() {
                Turn::Fire(Side::Player, target) => Event::Fired(Side::Player, target),
                Turn::Answer(Side::Player, _) => Event::Answered(Side::Player, Answer::Water),
                _ => break,
            };
        }
        let fired = &state.shots[self.position.shots.len()..];
        let shots: Vec<Answered> = fired.iter().filter_map(|shot| Some((shot, shot.answer?))).collect();
        judge.decision(&shots)
    }

    fn corrected(&self, action: &Action, better: Better) -> Action {
        let is_salvo = self.position.setup.rules.turns == Turns::Salvo;
        match better {
            Better::Shot { sector, replaces, .. } if is_salvo => {
                let targets = action.sectors(self.position.chart(Side::Player)).into_iter();
                Action::Salvo(targets.map(|target| if target == replaces { sector } else { target }).collect())
            }
            Better::Shot { sector, .. } | Better::KeepMeter(sector) => Action::Shot(sector),
            Better::Weapon(advice) | Better::SpendFullMeter(advice) => {
                Action::Weapon { weapon: advice.weapon, aim: advice.aim, by_combo: true }
            }
        }
    }
}

/// How an answer to a puzzle compares with the mistake. Nothing is really fired, so the shots' answers mean nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The new choice. There is none if the player gave up.
    pub new_choice: Option<Decision>,
    /// The choice that was made in the match.
    pub old_choice: Decision,
}

impl Comparison {
    pub fn is_solved(&self) -> bool {
        self.new_choice.as_ref().is_some_and(solves)
    }
}

/// A good grade is not enough, since on many boards most sectors earn that.
fn solves(decision: &Decision) -> bool {
    let is_salvo = matches!(&decision.action, Action::Salvo(targets) if targets.len() > 1);
    decision.grade == Grade::Best || (is_salvo && decision.merit >= SOLVING_SALVO_MERIT)
}

/// Whether an event is needed to set a position up. Chat, aiming and the opponent's fleet are not.
fn shapes_the_position(event: &Event) -> bool {
    use Event::*;
    let is_setup = matches!(event, Began(_) | Equipped(..) | Granted(..) | Met(_) | Tossed(_));
    let is_placing = matches!(event, Placed(_) | Lifted(_) | Ready);
    let is_firing = matches!(event, Declared(..) | Fired(..) | Answered(..) | Counted(..));
    is_setup || is_placing || is_firing
}

/// A decision that was neither the best nor a good one.
struct Mistake {
    action_number: u32,
    better: Better,
    /// The hits on ships that were still afloat.
    open_hits: Sectors,
}

impl Mistake {
    fn of(decision: &Decision, state: &Match) -> Option<Self> {
        let first_target = decision.shots.first()?.target;
        let action_number = state.shots_by(Side::Player).find(|shot| shot.target == first_target)?.action_number;
        let chart = state.chart_before(Side::Player, action_number);
        Some(Self { action_number, better: decision.better?, open_hits: chart.struck() - chart.wrecks() })
    }

    /// A player who overlooks something usually does so for several turns, and one puzzle is enough for that.
    fn repeats(&self, other: &Self) -> bool {
        let has_same_open_hits = !self.open_hits.is_empty() && self.open_hits == other.open_hits;
        match (self.better, other.better) {
            (Better::SpendFullMeter(_), Better::SpendFullMeter(_)) => true,
            (Better::Shot { .. }, Better::Shot { .. }) if has_same_open_hits => true,
            _ => self.better_aim() == other.better_aim(),
        }
    }

    fn better_aim(&self) -> Sector {
        match self.better {
            Better::Shot { sector, .. } | Better::KeepMeter(sector) => sector,
            Better::Weapon(advice) | Better::SpendFullMeter(advice) => advice.aim,
        }
    }
}

/// The mistakes of a match, the costliest first, without those that repeat a costlier one.
fn distinct_mistakes(state: &Match, review: &Review) -> Vec<Mistake> {
    let is_mistake = |decision: &&Decision| matches!(decision.grade, Grade::Wasteful | Grade::Blunder);
    let mut decisions: Vec<&Decision> = review.decisions.iter().filter(is_mistake).collect();
    decisions.sort_by(|one, other| other.turns_lost.total_cmp(&one.turns_lost));
    let mut mistakes: Vec<Mistake> = Vec::new();
    for mistake in decisions.into_iter().filter_map(|decision| Mistake::of(decision, state)) {
        if !mistakes.iter().any(|costlier| mistake.repeats(costlier)) {
            mistakes.push(mistake);
        }
    }
    mistakes
}
