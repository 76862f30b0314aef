//! The review of a match, with a pause after each shot.

use super::pause;
use crate::battle::{Match, Side};
use crate::computer::{MatchReview, Review, Reviewer};

pub async fn review(state: &Match) -> MatchReview {
    let player = review_side(state, Side::Player).await;
    let opponent = review_side(state, Side::Opponent).await;
    MatchReview::from_sides(state, player, opponent)
}

pub async fn review_side(state: &Match, side: Side) -> Review {
    let mut reviewer = Reviewer::new(state, side);
    while reviewer.step() {
        pause().await;
    }
    reviewer.finish()
}
