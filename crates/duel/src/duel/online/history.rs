//! The moves of a round as one sequence, and how ours compares with the peer's.
//!
//! On each new connection, the two sides exchange a `sync`: a line that holds the sender's history as text, and the
//! latest seals that it has had from the other. The *toss* decides who fires first.

use bnv2_rules::Timed;
use bnv2_rules::battle::{Action, Event, Match, Side};

use super::moves::Move;
use crate::duel::ticket::Round;
use crate::protocol::classic::Message;
use crate::protocol::online::SyncState;
use crate::protocol::proof::Token;

/// Each move in order, and who made it.
pub struct History(Vec<(Side, Move)>);

/// How the peer's history stands to ours.
pub enum Comparison {
    /// The first so many moves are in both. Any later ones were lost on their way, and their maker sends them again.
    Shares(usize),
    /// The peer has lost moves of its own. It will have this many once it has caught up.
    PeerIsBehind(usize),
    /// We have lost moves of our own. These events bring them back, and our seal shows that we made them.
    CatchUp(Vec<Event>),
    /// The peer has moves of ours that we do not, and no seal to show that we made them.
    BehindWithoutSeal,
    /// The two are not histories of one match.
    Conflicts,
}

impl History {
    pub fn of(state: &Match) -> Self {
        let mut moves = Vec::new();
        let mut last_action = 0;
        for shot in &state.shots {
            let begins_action = shot.action_number != last_action;
            if begins_action && !matches!(shot.part_of, Action::Shot(_)) {
                moves.push((shot.by, Move::Declared(shot.part_of.clone())));
            }
            last_action = shot.action_number;
            moves.push((shot.by, Move::Plain(Message::Shot(shot.target))));
            if let Some(answer) = shot.answer {
                moves.push((shot.by.other(), Move::Plain(Message::Answer(shot.target, answer.what))));
            }
        }
        // A weapon or a salvo may have been announced, and have fired no shot yet.
        if state.action_count() != last_action
            && let Some((by, action)) = state.under_way()
        {
            moves.push((by, Move::Declared(action.clone())));
        }
        Self(moves)
    }

    pub fn moves(&self) -> &[(Side, Move)] {
        &self.0
    }

    /// Our signature on its first `count` moves. Only the holder of `key` can make or check it.
    pub fn seal(&self, count: usize, key: Token) -> Token {
        let we_started = matches!(self.0.first(), Some((Side::Player, _)));
        key.sign(format_args!("seal {we_started} {}", self.text(count)))
    }

    /// How many of its first `count` moves lead up to the last one by `side`, that one included.
    pub fn up_to_last_by(&self, side: Side, count: usize) -> usize {
        let last = self.0.iter().take(count).rposition(|(by, _)| *by == side);
        last.map_or(0, |index| index + 1)
    }

    /// Its first `count` moves, as `sync` writes them.
    fn text(&self, count: usize) -> String {
        self.0.iter().take(count).map(|(_, each)| each.to_string()).collect()
    }

    /// How many of this history's moves `text` begins with, and the rest of `text` after those.
    fn shared_with<'a>(&self, mut text: &'a str) -> (usize, &'a str) {
        let mut shared = 0;
        for (_, each) in &self.0 {
            let Some(rest) = text.strip_prefix(&each.to_string()) else { break };
            text = rest;
            shared += 1;
        }
        (shared, text)
    }
}

/// What we say in our `sync`.
pub fn sync_state(state: &Match, round: &Round) -> SyncState {
    let history = History::of(state);
    SyncState {
        round: round.number,
        history: history.text(history.0.len()),
        seals: state.seals.iter().copied().map(Token::from_bytes).collect(),
        swapped: round.starts.is_some(),
    }
}

/// How many shots the history in a `sync` holds. Each is two digits. Square brackets hold the announcement of a weapon
/// or a salvo, and so are skipped.
pub fn count_shots(history: &str) -> usize {
    let outside_brackets = history.split(['[', ']']).step_by(2);
    let digits = outside_brackets.flat_map(str::chars).filter(char::is_ascii_digit);
    digits.count() / 2
}

/// Compares our `round`, which has come as far as `state`, with what the peer says in its `sync`.
pub fn compare_rounds(state: &Match, round: &Round, theirs: &SyncState) -> Comparison {
    match round.number.checked_sub(theirs.round) {
        Some(0) => compare(state, &theirs.history, &theirs.seals, round.seal_key),
        // The peer missed our `rematch`, so it has nothing of this round. Our own `sync` will tell it.
        Some(1) if theirs.round > 0 => compare(state, "", &[], None),
        _ => Comparison::Conflicts,
    }
}

/// `seals` are those of ours that the peer hands back, and `key` is what we make seals with.
fn compare(state: &Match, theirs: &str, seals: &[Token], key: Option<Token>) -> Comparison {
    let ours = History::of(state);
    let (shared, only_theirs) = ours.shared_with(theirs);
    if only_theirs.is_empty() {
        let made_by_peer = ours.up_to_last_by(Side::Opponent, ours.0.len());
        return if made_by_peer > shared { Comparison::PeerIsBehind(made_by_peer) } else { Comparison::Shares(shared) };
    }
    if shared < ours.0.len() {
        return Comparison::Conflicts;
    }

    // The peer's history is ours and more. If our recording lacks the toss too, either side may have started.
    let toss_is_unknown = state.starter.is_none() && shared == 0;
    let tosses = if toss_is_unknown { vec![Some(Side::Player), Some(Side::Opponent)] } else { vec![None] };
    let mut comparison = Comparison::Conflicts;
    for toss in tosses {
        let Some((mut events, whole)) = play_on(state, toss, only_theirs) else { continue };
        let made_by_us = whole.up_to_last_by(Side::Player, whole.0.len());
        if made_by_us <= shared {
            comparison = Comparison::Shares(shared);
        } else if key.is_some_and(|key| seals.contains(&whole.seal(made_by_us, key))) {
            // The peer will send again whatever follows our last move.
            events.truncate(usize::from(toss.is_some()) + made_by_us - shared);
            return Comparison::CatchUp(events);
        } else {
            comparison = Comparison::BehindWithoutSeal;
        }
    }
    // If our recording lacks even our final fleet, we are behind whatever the peer's moves are.
    if state.ready { comparison } else { Comparison::BehindWithoutSeal }
}

/// The events that the `toss` and the moves in `text` would add to `state`, and the history after them.
fn play_on(state: &Match, toss: Option<Side>, mut text: &str) -> Option<(Vec<Event>, History)> {
    let mut state = state.clone();
    let mut events = Vec::new();
    if let Some(starter) = toss {
        state.apply(&Timed { at: 0, what: Event::Tossed(starter) });
        events.push(Event::Tossed(starter));
    }
    while !text.is_empty() {
        let event = Move::read(&mut text, &state)?;
        state.apply(&Timed { at: 0, what: event.clone() });
        events.push(event);
    }
    Some((events, History::of(&state)))
}
