//! Finds which of the peer's earlier answers rule a new one out, so that the player can be shown them.

use bnv2_rules::battle::{Answer, Chart, Match, Sector, Side};

use crate::protocol::classic::Message;

/// If no fleet could give this `answer` at `target`, gives a minimal set of the earlier answers that it contradicts:
/// with any one of them left out, it would be possible.
pub fn find(state: &Match, target: Sector, answer: Answer) -> Option<Vec<Message>> {
    if state.chart(Side::Player).admits(target, answer) {
        return None;
    }
    let mut needed: Vec<(Sector, Answer)> = state.answers(Side::Player).collect();
    // Each answer is tried for leaving out. Misses are tried first, since hits make the shorter proof.
    let mut candidates = needed.clone();
    candidates.sort_by_key(|(_, earlier)| earlier.is_hit());
    for candidate in candidates {
        let others: Vec<(Sector, Answer)> = needed.iter().copied().filter(|&earlier| earlier != candidate).collect();
        let mut chart = Chart::blank(state.setup.rules);
        for &(sector, earlier) in &others {
            chart.mark(sector, earlier);
        }
        if !chart.admits(target, answer) {
            needed = others;
        }
    }
    Some(needed.into_iter().map(|(sector, earlier)| Message::Answer(sector, earlier)).collect())
}
