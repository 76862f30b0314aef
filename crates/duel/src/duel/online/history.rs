//! The moves of an online match as one sequence, and how two accounts of it compare.

use bnv2_rules::Timed;
use bnv2_rules::battle::{Action, Event, Match, Side};

use super::moves::Move;
use crate::protocol::classic::Message;
use crate::protocol::proof::Token;

/// Each move in order, and who made it.
pub struct History(pub Vec<(Side, Move)>);

/// What to do about the peer's account.
pub enum Comparison {
    /// The peer has this many of our moves. The rest of either account was lost on its way.
    Shares(usize),
    /// The peer has lost moves of its own, the last of which is this far into our account.
    PeerIsBehind(usize),
    /// We have lost moves of our own, and our seal vouches for these events that bring them back.
    CatchUp(Vec<Event>),
    /// The peer has moves of ours that we do not, and no seal that vouches for them.
    Behind,
    Conflicts,
}

impl History {
    pub fn of(state: &Match) -> Self {
        let (mut moves, mut action) = (Vec::new(), 0);
        for shot in &state.shots {
            if shot.action != action && !matches!(shot.part_of, Action::Shot(_)) {
                moves.push((shot.by, Move::Declared(shot.part_of.clone())));
            }
            action = shot.action;
            moves.push((shot.by, Move::Plain(Message::Shot(shot.target))));
            if let Some(answer) = shot.answer {
                moves.push((shot.by.other(), Move::Plain(Message::Answer(shot.target, answer.what))));
            }
        }
        if let Some((by, unfired)) = state.under_way().filter(|_| state.actions() != action) {
            moves.push((by, Move::Declared(unfired.clone())));
        }
        Self(moves)
    }

    /// Its first `count` moves, as `sync` writes them.
    pub fn spell(&self, count: usize) -> String {
        self.0.iter().take(count).map(|(_, step)| step.to_string()).collect()
    }

    /// Vouches for its first `count` moves, to whoever holds `key`.
    pub fn seal(&self, count: usize, key: Token) -> Token {
        let has_started = matches!(self.0.first(), Some((Side::Player, _)));
        key.sign(format_args!("seal {has_started} {}", self.spell(count)))
    }

    /// How many of its first `count` moves lead up to the last one by `side`, that one included.
    pub fn up_to_last_by(&self, side: Side, count: usize) -> usize {
        self.0.iter().take(count).rposition(|(by, _)| *by == side).map_or(0, |index| index + 1)
    }
}

/// How many shots a history holds, as `sync` writes it. Each is two digits, outside any square brackets.
pub fn count_shots(history: &str) -> usize {
    let outside_brackets = history.split(['[', ']']).step_by(2);
    outside_brackets.flat_map(str::chars).filter(char::is_ascii_digit).count() / 2
}

/// `seals` are those that the peer hands back, and `key` is what ours are made with.
pub fn compare(state: &Match, theirs: &str, seals: &[Token], key: Option<Token>) -> Comparison {
    let ours = History::of(state);
    let (mut rest, mut shared) = (theirs, 0);
    while let Some(after) = ours.0.get(shared).and_then(|(_, step)| rest.strip_prefix(&step.to_string())) {
        (rest, shared) = (after, shared + 1);
    }
    if rest.is_empty() {
        let theirs_end = ours.up_to_last_by(Side::Opponent, usize::MAX);
        return if theirs_end > shared { Comparison::PeerIsBehind(theirs_end) } else { Comparison::Shares(shared) };
    }
    if shared < ours.0.len() {
        return Comparison::Conflicts;
    }
    // Where the toss was lost too, only the seal tells who started.
    let starters = if state.starter.is_none() && shared == 0 { Side::BOTH.map(Some).to_vec() } else { vec![None] };
    let mut comparison = Comparison::Conflicts;
    for starter in starters {
        let Some((events, whole)) = play_on(state, starter, rest) else { continue };
        let ours_end = whole.up_to_last_by(Side::Player, usize::MAX);
        if ours_end <= shared {
            comparison = Comparison::Shares(shared);
        } else if key.is_some_and(|key| seals.contains(&whole.seal(ours_end, key))) {
            let count = usize::from(starter.is_some()) + ours_end - shared;
            return Comparison::CatchUp(events.into_iter().take(count).collect());
        } else {
            comparison = Comparison::Behind;
        }
    }
    if state.ready { comparison } else { Comparison::Behind }
}

/// The events that the moves in `text` would add to `state`, and the history after them.
fn play_on(state: &Match, starter: Option<Side>, mut text: &str) -> Option<(Vec<Event>, History)> {
    let (mut state, mut events) = (state.clone(), Vec::new());
    let mut next = starter.map(Event::Tossed);
    loop {
        if let Some(what) = next {
            state.apply(&Timed { at: 0, what: what.clone() });
            events.push(what);
        }
        if text.is_empty() {
            return Some((events, History::of(&state)));
        }
        next = Some(Move::read(&mut text, &state)?);
    }
}
