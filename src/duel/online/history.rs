//! The shots and answers of an online match as one sequence, and how two accounts of it compare.

use crate::battle::{Answer, Match, Ship, Side};
use crate::protocol::classic::Message;

/// Each move in order, and who made it.
pub fn moves(state: &Match) -> impl Iterator<Item = (Side, Message)> {
    state.shots.iter().flat_map(|shot| {
        let answer = shot.answer.map(|answer| (shot.by.other(), Message::Answer(shot.target, answer.what)));
        std::iter::once((shot.by, Message::Shot(shot.target))).chain(answer)
    })
}

/// Two digits for each shot, and a letter for each answer.
pub fn write(state: &Match) -> String {
    moves(state).map(|(_, message)| spell(message)).collect()
}

pub enum Comparison {
    /// The peer has this many of our moves. The rest of either account was lost on its way.
    Shares(usize),
    /// The peer has moves of ours that we do not.
    Ahead,
    Conflicts,
}

pub fn compare(state: &Match, theirs: &str) -> Comparison {
    let (mut rest, mut shared) = (theirs, 0);
    let mut ours = moves(state).peekable();
    while let Some(after) = ours.peek().and_then(|(_, message)| rest.strip_prefix(&spell(*message))) {
        (rest, shared) = (after, shared + 1);
        ours.next();
    }
    if ours.peek().is_some() {
        let lacks_only_ours = rest.is_empty() && ours.all(|(by, _)| by == Side::Player);
        return if lacks_only_ours { Comparison::Shares(shared) } else { Comparison::Conflicts };
    }
    // Without us, the peer can have added no more than an answer and its next shot.
    let most = match state.shots.last() {
        Some(shot) if shot.by == Side::Opponent => 0,
        Some(shot) if shot.answer.is_none() => 3,
        _ => 2,
    };
    if rest.len() <= most { Comparison::Shares(shared) } else { Comparison::Ahead }
}

fn spell(message: Message) -> String {
    let letter = match message {
        Message::Shot(target) => return format!("{}{}", target.x(), target.y()),
        Message::Answer(_, Answer::Water) => "w",
        Message::Answer(_, Answer::Unnamed { sunk: false } | Answer::Hit(Ship::Paper(_))) => "b",
        Message::Answer(_, Answer::Unnamed { sunk: true }) => "h",
        Message::Answer(_, Answer::Hit(Ship::Carrier)) => "p",
        Message::Answer(_, Answer::Hit(Ship::Battleship)) => "a",
        Message::Answer(_, Answer::Hit(Ship::Cruiser)) => "c",
        Message::Answer(_, Answer::Hit(Ship::Submarine)) => "s",
        Message::Answer(_, Answer::Hit(Ship::Destroyer)) => "d",
    };
    letter.to_owned()
}
