//! Shares out the sea among the boards, the bow and the cards. What matters now gets the most room.

use bevy_egui::egui::{Align2, Rect, pos2, vec2};

/// How far down the horizon is. The top bar lies on the sky above it.
pub const HORIZON: f32 = 112.0;
/// The room above a board for its title, and beside it for its numbers.
const TITLE: f32 = 34.0;
const AXIS: f32 = 30.0;
const MARGIN: f32 = 12.0;
/// The width of the result's card.
const RESULT: f32 = 330.0;
/// The least height in which a review fits in one column.
const ONE_COLUMN: f32 = 425.0;
/// The same in a window that is narrower than `WIDE`, where a second column would cost the boards their size.
const ONE_COLUMN_IF_NARROW: f32 = 340.0;
const WIDE: f32 = 1150.0;
/// A deck's picture is this many times as wide as it is high.
const DECK_SHAPE: f32 = 1.6;
/// In a battle a figure never reaches the top of its deck's picture, so that may lie over the board above it.
pub const DECK_OVERLAP: f32 = 1.2;
/// The height that the cards on the right need, before the opponent's deck gets what is below them.
const CARDS: f32 = 405.0;
/// The opponent's deck is never lower than this. Where there is not the room, the cards lie over it.
const LEAST_DECK: f32 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The player's board alone.
    Placing,
    /// The opponent's board, with the player's small beside it.
    Firing,
    /// The same, and where the window is low, with a second column of cards.
    Review,
    /// Both alike, with a card between them.
    Result,
}

pub struct Places {
    pub focus: Focus,
    pub whole: Rect,
    /// By the [`Side`](crate::battle::Side) whose fleet it holds.
    pub boards: [Rect; 2],
    pub deck: Rect,
    /// It has no size in a review, where the cards take the whole column.
    pub their_deck: Rect,
    /// The card that goes with placing, a review or the result.
    pub card: Rect,
    /// The column of cards on the right.
    pub side: Rect,
}

impl Places {
    pub fn new(whole: Rect, focus: Focus) -> Self {
        let below = whole.with_min_y(whole.top() + HORIZON).shrink(MARGIN);
        let (column, one_column) =
            if whole.width() < WIDE { (228.0, ONE_COLUMN_IF_NARROW) } else { (244.0, ONE_COLUMN) };
        let side = below.with_min_x(below.right() - column);
        let tall = whole.height() - HORIZON - TITLE - AXIS;
        let square = |left: f32, size: f32, largest: f32| {
            Rect::from_min_size(
                pos2(left, whole.top() + HORIZON + TITLE + (tall - largest) * 0.2).round(),
                vec2(size, size),
            )
        };
        let (boards, card) = if focus == Focus::Result {
            let size = whole_sectors(((whole.width() - RESULT) / 2.0 - 2.4 * AXIS).min(tall - 100.0));
            let card = Rect::from_center_size(below.center(), vec2(RESULT, below.height()));
            ([square(card.left() - 0.8 * AXIS - size, size, size), square(card.right() + 1.3 * AXIS, size, size)], card)
        } else {
            let is_split = focus == Focus::Review && side.height() < one_column;
            let card = if is_split { side.translate(vec2(-side.width() - 8.0, 0.0)) } else { Rect::NOTHING };
            let room = side.left().min(card.left()) - whole.left() - 3.0 * AXIS - 2.0 * MARGIN;
            let large = whole_sectors(tall.min(room * 0.63));
            let small = whole_sectors((room - large).min(large * 0.66));
            let left = whole.left() + AXIS + MARGIN + (room - large - small) / 2.0;
            ([square(left, small, large), square(left + small + 2.0 * AXIS, large, large)], card)
        };
        let room_under = |board: Rect| (whole.bottom() - board.bottom() - AXIS) * DECK_OVERLAP;
        let height = room_under(boards[0]).min((boards[1].left() - whole.left() - AXIS) / DECK_SHAPE);
        let deck = Align2::LEFT_BOTTOM.anchor_size(whole.left_bottom(), vec2(DECK_SHAPE * height, height));
        let their_deck = match focus {
            Focus::Review => Rect::ZERO,
            Focus::Result => Align2::RIGHT_BOTTOM.anchor_size(whole.right_bottom(), deck.size()),
            Focus::Placing | Focus::Firing => under_cards(whole, side, height),
        };
        match focus {
            Focus::Placing => {
                let card = Rect::from_x_y_ranges(
                    boards[0].left() - AXIS..=boards[0].right() + 8.0,
                    below.top()..=deck.top() + height * 0.16,
                );
                Self { focus, whole, boards: [boards[1], Rect::ZERO], deck, their_deck, card, side }
            }
            Focus::Firing | Focus::Review | Focus::Result => {
                Self { focus, whole, boards, deck, their_deck, card, side }
            }
        }
    }

    /// The part of the column of cards that leaves the opponent's figure in view, as far as there is room.
    pub fn above_their_deck(&self) -> Rect {
        let figure = self.whole.bottom() - self.their_deck.height() / DECK_OVERLAP;
        self.side.with_max_y(figure.max(self.side.top() + CARDS).min(self.side.bottom()))
    }

    /// The room behind the sailor for the last few presses.
    pub fn inputs(&self) -> Rect {
        self.deck.with_min_y(self.deck.top() + self.deck.height() * 0.3).shrink2(vec2(MARGIN, 6.0))
    }
}

/// The opponent's deck, at most this high, under the column of cards.
fn under_cards(whole: Rect, column: Rect, highest: f32) -> Rect {
    let room = (whole.bottom() - column.top() - CARDS) * DECK_OVERLAP;
    let height = room.min(highest).min(column.width()).max(LEAST_DECK);
    // The figure stands a little behind the middle of its picture, and the stern may run out of the window.
    let foot = pos2(column.center().x + 0.2 * height, whole.bottom());
    Align2::CENTER_BOTTOM.anchor_size(foot, vec2(DECK_SHAPE * height, height))
}

/// The largest size up to this that gives each sector a whole number of points.
fn whole_sectors(size: f32) -> f32 {
    (size / 10.0).floor().max(1.0) * 10.0
}
