//! Which earlier answers rule a new one out.

use bnv2_rules::battle::{Answer, Chart, Match, Sector, Side};

use crate::protocol::classic::Message;

/// Earlier answers that no fleet could give along with this one. None of them can be left out.
pub fn contradicted(state: &Match, target: Sector, answer: Answer) -> Vec<Message> {
    let mut needed: Vec<(Sector, Answer)> = state.answers(Side::Player).collect();
    // Misses are dropped first, since hits make the shorter proof.
    let mut candidates = needed.clone();
    candidates.sort_by_key(|(_, answer)| answer.is_hit());
    for candidate in candidates {
        let mut chart = Chart::blank(state.setup.rules);
        for &(sector, answer) in needed.iter().filter(|&&earlier| earlier != candidate) {
            chart.mark(sector, answer);
        }
        if !chart.admits(target, answer) {
            needed.retain(|&earlier| earlier != candidate);
        }
    }
    needed.into_iter().map(|(sector, answer)| Message::Answer(sector, answer)).collect()
}
