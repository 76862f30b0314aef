//! Lays out the screen of a match: the boards, the decks and the cards. What matters now gets the most room.
//!
//! A *deck* is the picture of a ship's bow in a bottom corner, on which a side's *figure* stands. A *card* is a panel
//! that floats over the sea. The layout of a wide window is here, and those of a phone are in `phone`.

mod phone;

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};

use super::WindowShape;
use super::touchpad::Touchpad;
use crate::battle::{BySide, Sector};
use crate::game::{Stage, theme};

/// How far down the horizon is. The top bar lies on the sky above it.
const HORIZON: f32 = 112.0;
/// A window that is narrower than this gets narrower cards and panels.
pub const WIDE_WINDOW: f32 = 1150.0;
const MARGIN: f32 = 12.0;

/// The room above a board for its title, and beside it for its numbers.
const TITLE_ROOM: f32 = 34.0;
const AXIS_ROOM: f32 = 30.0;
/// The share of the spare height that goes above the boards.
const SPARE_ABOVE: f32 = 0.2;
/// The most that the large board takes of the width that the two boards share.
const LARGE_BOARD_SHARE: f32 = 0.63;
/// The small board is at most this many times the size of the large one.
const SMALL_TO_LARGE: f32 = 0.66;

const COLUMN_WIDTH: f32 = 244.0;
const NARROW_COLUMN_WIDTH: f32 = 228.0;
/// The least height in which a review fits in one column.
const ONE_COLUMN_HEIGHT: f32 = 425.0;
/// The same in a narrow window, where a second column would cost the boards their size.
const ONE_COLUMN_HEIGHT_IF_NARROW: f32 = 340.0;

const RESULT_CARD_WIDTH: f32 = 330.0;
/// The room on each side of the result's card. The board on its right needs more, for its numbers.
const LEFT_OF_RESULT: f32 = 0.8 * AXIS_ROOM;
const RIGHT_OF_RESULT: f32 = 1.3 * AXIS_ROOM;
/// What each board of the result leaves free: at its two sides together, and under it for a deck.
const BESIDE_RESULT_BOARD: f32 = 2.4 * AXIS_ROOM;
const UNDER_RESULT_BOARD: f32 = 100.0;

/// A deck's picture is this many times as wide as it is high.
const DECK_SHAPE: f32 = 1.6;
/// A deck's picture may be this many times as high as the room for it. In a battle the figure never reaches the top of
/// the picture, so that part may lie over the board above.
pub const DECK_OVERLAP: f32 = 1.2;
/// How far down the player's deck the card for placing ends, and the list of presses begins, as shares of its height.
const PLACING_CARD_END: f32 = 0.16;
const PRESSES_START: f32 = 0.3;
/// The height that the cards on the right need, before the opponent's deck gets what is below them.
const CARDS_HEIGHT: f32 = 405.0;
/// The least height of the opponent's deck. Where there is less room, the cards lie over it.
const LEAST_DECK_HEIGHT: f32 = 150.0;
/// How far behind the middle of its picture the opponent's figure stands, as a share of the picture's height.
const FIGURE_BEHIND_MIDDLE: f32 = 0.2;

/// Which boards are on show, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The player's board alone.
    Placing,
    /// The opponent's board, with the player's small beside it.
    Firing,
    /// As for `Firing`, with a second column of cards if the window is too short for one.
    Review,
    /// Both boards at the same size, with a card between them.
    Result,
}

/// Where each part of a match's screen goes. A part that is not on show has no size.
pub struct Places {
    pub arrangement: Arrangement,
    pub shape: WindowShape,
    /// The whole area that is laid out.
    pub whole: Rect,
    /// How far down it the horizon is.
    pub horizon: f32,
    /// The board that holds each side's fleet.
    pub boards: BySide<Rect>,
    /// The player's deck.
    pub deck: Rect,
    /// The opponent's deck.
    pub their_deck: Rect,
    /// The card that goes with placing, a review or the result. On a phone, the first two are only buttons.
    pub card: Rect,
    /// The column of cards on the right.
    pub side: Rect,
    /// Where swipes make combos, and where the caps of the keys that are tapped lie.
    pub touchpad: Rect,
    pub caps: Rect,
    /// On a phone, the line that says what to do now.
    pub prompt: Rect,
    /// On a phone, the button between the two sides' bars.
    pub menu: Rect,
    /// On a phone, the row of buttons next to the large board, or the timeline of a review.
    pub tools: Rect,
}

impl Places {
    /// Lays out the whole of a window.
    pub fn new(whole: Rect, arrangement: Arrangement) -> Self {
        Self::in_window(WindowShape::of(whole.size()), whole, arrangement)
    }

    /// Lays out the part that panels have left of a window of this shape.
    pub fn in_window(shape: WindowShape, whole: Rect, arrangement: Arrangement) -> Self {
        let mut places = Self {
            arrangement,
            shape,
            whole,
            horizon: HORIZON,
            boards: BySide::both(Rect::ZERO),
            deck: Rect::ZERO,
            their_deck: Rect::ZERO,
            card: Rect::NOTHING,
            side: Rect::NOTHING,
            touchpad: Rect::NOTHING,
            caps: Rect::NOTHING,
            prompt: Rect::NOTHING,
            menu: Rect::NOTHING,
            tools: Rect::NOTHING,
        };
        if places.is_phone() {
            places.arrange_for_phone();
        } else {
            places.arrange_wide();
        }
        places
    }

    pub fn is_phone(&self) -> bool {
        self.shape != WindowShape::Wide
    }

    /// The same layout, less the player's board if the match on the stage has none.
    pub fn suited_to(self, stage: &Stage) -> Self {
        if stage.state.setup.mode.is_hunting() { self.without_own_board() } else { self }
    }

    /// The room of the player's board goes to a deck.
    fn without_own_board(mut self) -> Self {
        match (self.arrangement, self.is_phone()) {
            (Arrangement::Placing, _) => return self,
            (Arrangement::Firing, true) => self.give_small_board_to_their_deck(),
            (Arrangement::Result, true) => {
                let middle = self.boards.player.union(self.boards.opponent).center();
                self.boards.opponent = Rect::from_center_size(middle, self.boards.opponent.size());
            }
            (Arrangement::Firing | Arrangement::Review, false) => {
                let width = self.boards.opponent.left() - self.whole.left() - AXIS_ROOM;
                self.deck = Align2::LEFT_BOTTOM.anchor_size(self.whole.left_bottom(), deck_size(width / DECK_SHAPE));
            }
            (Arrangement::Review, true) | (Arrangement::Result, false) => {}
        }
        self.boards.player = Rect::ZERO;
        self
    }

    fn arrange_wide(&mut self) {
        let whole = self.whole;
        let sea = whole.with_min_y(whole.top() + HORIZON).shrink(MARGIN);
        let is_narrow = whole.width() < WIDE_WINDOW;
        let column_width = if is_narrow { NARROW_COLUMN_WIDTH } else { COLUMN_WIDTH };
        let side = sea.with_min_x(sea.right() - column_width);
        self.side = side;
        match self.arrangement {
            Arrangement::Placing => {
                self.put_boards_left_of(side);
                self.put_own_deck();
                self.put_their_deck_under_cards();
                self.swap_small_board_for_card();
            }
            Arrangement::Firing => {
                self.put_boards_left_of(side);
                self.put_own_deck();
                self.put_their_deck_under_cards();
                self.put_touchpad_on_deck();
            }
            Arrangement::Review => {
                let least_height = if is_narrow { ONE_COLUMN_HEIGHT_IF_NARROW } else { ONE_COLUMN_HEIGHT };
                if side.height() < least_height {
                    self.card = side.translate(vec2(-side.width() - theme::SPACING, 0.0));
                    self.put_boards_left_of(self.card);
                } else {
                    self.put_boards_left_of(side);
                }
                self.put_own_deck();
            }
            Arrangement::Result => {
                self.card = Rect::from_center_size(sea.center(), vec2(RESULT_CARD_WIDTH, sea.height()));
                self.put_boards_around_card();
                self.put_own_deck();
                self.their_deck = Align2::RIGHT_BOTTOM.anchor_size(whole.right_bottom(), self.deck.size());
            }
        }
    }

    /// The part of the column of cards that leaves the opponent's figure in view, as far as there is room.
    pub fn above_their_deck(&self) -> Rect {
        let top_of_figure = self.whole.bottom() - self.their_deck.height() / DECK_OVERLAP;
        let bottom = top_of_figure.max(self.side.top() + CARDS_HEIGHT).min(self.side.bottom());
        self.side.with_max_y(bottom)
    }

    /// The room behind the sailor for the last few presses.
    pub fn inputs(&self) -> Rect {
        let top = self.deck.top() + self.deck.height() * PRESSES_START;
        self.deck.with_min_y(top).shrink2(vec2(MARGIN, MARGIN / 2.0))
    }

    /// The size of the tallest board that fits.
    fn tallest_board(&self) -> f32 {
        self.whole.height() - HORIZON - TITLE_ROOM - AXIS_ROOM
    }

    /// Where the top edge of both boards is, when the larger has this size.
    fn top_of_boards(&self, size: f32) -> f32 {
        self.whole.top() + HORIZON + TITLE_ROOM + (self.tallest_board() - size) * SPARE_ABOVE
    }

    /// The player's board is small, and the opponent's is large.
    fn put_boards_left_of(&mut self, cards: Rect) {
        let room = cards.left() - self.whole.left() - 3.0 * AXIS_ROOM - 2.0 * MARGIN;
        let large = in_whole_sectors(self.tallest_board().min(room * LARGE_BOARD_SHARE));
        let small = in_whole_sectors((room - large).min(large * SMALL_TO_LARGE));
        let left = self.whole.left() + AXIS_ROOM + MARGIN + (room - large - small) / 2.0;
        let top = self.top_of_boards(large);
        self.boards.player = square(left, top, small);
        self.boards.opponent = square(left + small + 2.0 * AXIS_ROOM, top, large);
    }

    fn put_boards_around_card(&mut self) {
        let widest = (self.whole.width() - RESULT_CARD_WIDTH) / 2.0 - BESIDE_RESULT_BOARD;
        let size = in_whole_sectors(widest.min(self.tallest_board() - UNDER_RESULT_BOARD));
        let top = self.top_of_boards(size);
        self.boards.player = square(self.card.left() - LEFT_OF_RESULT - size, top, size);
        self.boards.opponent = square(self.card.right() + RIGHT_OF_RESULT, top, size);
    }

    /// In the corner under the player's board, and left of the opponent's.
    fn put_own_deck(&mut self) {
        let room_down = self.whole.bottom() - self.boards.player.bottom() - AXIS_ROOM;
        let room_across = self.boards.opponent.left() - self.whole.left() - AXIS_ROOM;
        let height = (room_down * DECK_OVERLAP).min(room_across / DECK_SHAPE);
        self.deck = Align2::LEFT_BOTTOM.anchor_size(self.whole.left_bottom(), deck_size(height));
    }

    /// It is all the room under the player's board, with the caps in its corner.
    fn put_touchpad_on_deck(&mut self) {
        let under_board = self.whole.with_min_y(self.boards.player.bottom() + AXIS_ROOM);
        self.touchpad = under_board.with_max_x(self.boards.opponent.left() - AXIS_ROOM);
        let corner = self.touchpad.right_bottom() - vec2(0.0, MARGIN);
        self.caps = Align2::RIGHT_BOTTOM.anchor_size(corner, vec2(Touchpad::span(3), Touchpad::span(1)));
    }

    /// Its figure is centred under the cards, so the stern may run out of the window.
    fn put_their_deck_under_cards(&mut self) {
        let room = (self.whole.bottom() - self.side.top() - CARDS_HEIGHT) * DECK_OVERLAP;
        let height = room.min(self.deck.height()).min(self.side.width()).max(LEAST_DECK_HEIGHT);
        let foot = pos2(self.side.center().x + FIGURE_BEHIND_MIDDLE * height, self.whole.bottom());
        self.their_deck = Align2::CENTER_BOTTOM.anchor_size(foot, deck_size(height));
    }

    /// While ships are placed, the player's board is the large one, and the card has the small one's place.
    fn swap_small_board_for_card(&mut self) {
        let small = self.boards.player;
        let across = small.left() - AXIS_ROOM..=small.right() + theme::SPACING;
        let down = self.side.top()..=self.deck.top() + self.deck.height() * PLACING_CARD_END;
        self.card = Rect::from_x_y_ranges(across, down);
        self.boards.player = self.boards.opponent;
        self.boards.opponent = Rect::ZERO;
    }
}

fn square(left: f32, top: f32, size: f32) -> Rect {
    Rect::from_min_size(pos2(left, top).round(), Vec2::splat(size))
}

fn deck_size(height: f32) -> Vec2 {
    vec2(DECK_SHAPE * height, height)
}

/// The largest size of board, up to this, that gives each sector a whole number of points.
fn in_whole_sectors(size: f32) -> f32 {
    let sectors = f32::from(Sector::SIDE);
    (size / sectors).floor().max(1.0) * sectors
}
