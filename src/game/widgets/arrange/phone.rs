//! Lays out the screen of a match on a phone, where the board in play gets all the room that it can use.
//!
//! Both sides' bars run along the top. The *dock* holds all that is not the large board or the prompt: a row of
//! buttons, and under it the deck and the small board. Upright, the dock lies under the large board. On its side, the
//! prompt and the dock lie to the left of it.

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};

use super::{Arrangement, DECK_OVERLAP, DECK_SHAPE, Places, deck_size, in_whole_sectors, square};
use crate::game::widgets::WindowShape;
use crate::game::widgets::sizing::FINGER_TARGET;
use crate::game::widgets::touchpad::Touchpad;

const MARGIN: f32 = 6.0;
const GAP: f32 = 4.0;
/// The height of the faces and the bars at the top.
const BARS_HEIGHT: f32 = 50.0;
/// Upright, the horizon lies under the prompt's title.
const UPRIGHT_HORIZON: f32 = 72.0;
/// A review's prompt is taller, since it comments on a decision.
const PROMPT_HEIGHT: f32 = 58.0;
const REVIEW_PROMPT_HEIGHT: f32 = 70.0;

/// The room above a board for its title, and beside and under it for its numbers.
const TITLE_ROOM: f32 = 14.0;
const AXIS_ROOM: f32 = 14.0;
const SMALLEST_LARGE_BOARD: f32 = 100.0;
/// The most that the large board takes of the width of a phone on its side.
const LARGE_BOARD_SHARE: f32 = 0.48;
/// The most that the small board takes of the width of the dock.
const SMALL_BOARD_SHARE: f32 = 0.42;

/// In a short window, the large board shrinks to leave the dock this height.
const LEAST_DOCK_HEIGHT: f32 = 124.0;
const LEAST_REVIEW_DOCK_HEIGHT: f32 = 150.0;
const TIMELINE_HEIGHT: f32 = 50.0;
const START_BUTTON: Vec2 = vec2(160.0, 56.0);
/// A deck's stern may run out of the window, as long as the room for it is this many times as wide as it is high.
const CROPPED_DECK_SHAPE: f32 = 1.3;
/// A deck with less height than this is left out.
const LEAST_DECK_HEIGHT: f32 = 60.0;

/// The most of an upright window's height that the result's boards take, and the height that its card wants.
const RESULT_BOARD_SHARE: f32 = 0.28;
const RESULT_CARD_HEIGHT: f32 = 420.0;
/// The share of the width that the result's card takes on a phone on its side.
const RESULT_CARD_SHARE: f32 = 0.48;

impl Places {
    pub(super) fn arrange_for_phone(&mut self) {
        let whole = self.whole;
        let is_upright = self.shape == WindowShape::Upright;
        self.horizon = if is_upright { UPRIGHT_HORIZON } else { BARS_HEIGHT };
        self.menu = Align2::CENTER_TOP.anchor_size(whole.center_top() + vec2(0.0, 3.0), Vec2::splat(FINGER_TARGET));
        let under_bars = whole.shrink2(vec2(MARGIN, 0.0)).with_min_y(whole.top() + BARS_HEIGHT);
        match (self.arrangement, is_upright) {
            (Arrangement::Result, true) => self.put_result_upright(under_bars),
            (Arrangement::Result, false) => self.put_result_sideways(under_bars),
            (_, true) => self.put_board_above_dock(under_bars),
            (_, false) => self.put_board_beside_dock(under_bars),
        }
    }

    /// Puts the prompt at the top of `area`, and gives what is left under it.
    fn put_prompt(&mut self, area: Rect) -> Rect {
        let height = if self.arrangement == Arrangement::Review { REVIEW_PROMPT_HEIGHT } else { PROMPT_HEIGHT };
        let (prompt, rest) = area.split_top_bottom_at_y(area.top() + height);
        self.prompt = prompt;
        rest
    }

    fn put_board_above_dock(&mut self, area: Rect) {
        let rest = self.put_prompt(area);
        let least_dock =
            if self.arrangement == Arrangement::Review { LEAST_REVIEW_DOCK_HEIGHT } else { LEAST_DOCK_HEIGHT };
        let widest = self.whole.width() - AXIS_ROOM - GAP;
        let tallest = rest.height() - TITLE_ROOM - AXIS_ROOM - least_dock;
        let size = in_whole_sectors(widest.min(tallest).max(SMALLEST_LARGE_BOARD));
        let left = self.whole.left() + AXIS_ROOM + (widest - size) / 2.0;
        let board = square(left, rest.top() + TITLE_ROOM, size);
        self.fill_dock(board, rest.with_min_y(board.bottom() + AXIS_ROOM + 2.0));
    }

    fn put_board_beside_dock(&mut self, area: Rect) {
        let tallest = area.height() - TITLE_ROOM - AXIS_ROOM;
        let size = in_whole_sectors(tallest.min(self.whole.width() * LARGE_BOARD_SHARE));
        let board = square(area.right() - size, area.top() + TITLE_ROOM + (tallest - size) / 2.0, size);
        let beside = area.with_max_x(board.left() - AXIS_ROOM - GAP).with_min_y(area.top() + GAP);
        let dock = self.put_prompt(beside);
        self.fill_dock(board, dock);
    }

    fn fill_dock(&mut self, large_board: Rect, dock: Rect) {
        let tools_height = if self.arrangement == Arrangement::Review { TIMELINE_HEIGHT } else { FINGER_TARGET };
        self.tools = dock.with_max_y(dock.top() + tools_height);
        let rest = dock.with_min_y(self.tools.bottom() + GAP);
        if self.arrangement == Arrangement::Placing {
            self.boards.player = large_board;
            self.card = Align2::RIGHT_BOTTOM.anchor_size(rest.right_bottom() - vec2(0.0, MARGIN), START_BUTTON);
            self.put_deck_in(rest.with_max_x(self.card.left() + START_BUTTON.x / 4.0));
            return;
        }

        let size = in_whole_sectors((rest.height() - TITLE_ROOM).min(rest.width() * SMALL_BOARD_SHARE));
        let small_board = square(rest.right() - size, rest.top() + TITLE_ROOM - 2.0, size);
        self.boards.opponent = large_board;
        self.boards.player = small_board;
        let beside_board = rest.with_max_x(small_board.left() - MARGIN);
        if self.arrangement == Arrangement::Review {
            self.card = beside_board.with_max_y(rest.top() + Touchpad::span(2));
            self.put_deck_in(beside_board.with_min_y(self.card.bottom()));
        } else {
            self.put_deck_in(beside_board);
            self.touchpad = rest;
            self.caps = room_for_caps(rest, small_board);
        }
    }

    /// The bow must end within `room`, since a deck is drawn over the boards.
    fn put_deck_in(&mut self, room: Rect) {
        let room = room.with_min_x(self.whole.left());
        let height = (room.height() * DECK_OVERLAP).min(room.width() / CROPPED_DECK_SHAPE);
        if height >= LEAST_DECK_HEIGHT {
            let bow = room.right().min(room.left() + height * DECK_SHAPE);
            self.deck = Align2::RIGHT_BOTTOM.anchor_size(pos2(bow, self.whole.bottom()), deck_size(height));
        }
    }

    /// Puts both boards at the top of `area`, side by side, and gives what is left under them.
    fn put_equal_boards(&mut self, area: Rect, largest: f32) -> Rect {
        let size = in_whole_sectors(largest.min(area.width() / 2.0 - GAP));
        let gap = (area.width() - 2.0 * size) / 3.0;
        let top = area.top() + TITLE_ROOM;
        self.boards.player = square(area.left() + gap, top, size);
        self.boards.opponent = square(area.right() - gap - size, top, size);
        area.with_min_y(top + size + MARGIN)
    }

    fn put_result_upright(&mut self, area: Rect) {
        let under_prompt = self.put_prompt(area);
        let rest = self.put_equal_boards(under_prompt, self.whole.height() * RESULT_BOARD_SHARE);
        let deck_height = (rest.height() - RESULT_CARD_HEIGHT).min(self.whole.width() / 2.0 / DECK_SHAPE);
        self.card = rest.with_max_y(rest.bottom() - MARGIN);
        if deck_height >= LEAST_DECK_HEIGHT {
            self.card.max.y -= deck_height / DECK_OVERLAP;
            self.deck = Align2::LEFT_BOTTOM.anchor_size(self.whole.left_bottom(), deck_size(deck_height));
            self.their_deck = Align2::RIGHT_BOTTOM.anchor_size(self.whole.right_bottom(), deck_size(deck_height));
        }
    }

    fn put_result_sideways(&mut self, area: Rect) {
        let area = area.with_min_y(area.top() + GAP);
        let (beside, card) = area.split_left_right_at_x(area.right() - self.whole.width() * RESULT_CARD_SHARE);
        self.card = card.with_max_y(card.bottom() - MARGIN);
        let under_prompt = self.put_prompt(beside.with_max_x(beside.right() - GAP));
        let rest = self.put_equal_boards(under_prompt, under_prompt.height() - TITLE_ROOM - MARGIN);
        self.put_deck_in(rest);
    }

    /// The opponent's deck takes the small board's corner, and the caps move out of its way.
    pub(super) fn give_small_board_to_their_deck(&mut self) {
        let small_board = self.boards.player;
        let mut room = self.whole.with_min_x(small_board.left()).with_min_y(small_board.top());
        if self.shape == WindowShape::Upright {
            let height = (room.height() * DECK_OVERLAP).min(room.width());
            // Its stern runs out of the window, which keeps its figure in the room that there is.
            let bow = pos2(room.right() - height * CROPPED_DECK_SHAPE, room.bottom());
            self.their_deck = Align2::LEFT_BOTTOM.anchor_size(bow, deck_size(height));
        } else {
            // The large board lies to its right, so the whole deck must fit.
            room.max.x = small_board.right();
            let size = deck_size(room.width() / DECK_SHAPE);
            self.their_deck = Align2::RIGHT_BOTTOM.anchor_size(room.right_bottom(), size);
        }
        if self.touchpad.is_positive() {
            self.caps = room_for_caps(self.touchpad, room);
        }
    }
}

/// The caps lie in a row under the small board if they fit there, and otherwise to the left of it.
fn room_for_caps(touchpad: Rect, small_board: Rect) -> Rect {
    let corner = touchpad.right_bottom() - vec2(0.0, GAP);
    let one_row = vec2(Touchpad::span(3), Touchpad::span(1));
    if corner.y - one_row.y >= small_board.bottom() + GAP {
        return Align2::RIGHT_BOTTOM.anchor_size(corner, one_row);
    }
    let two_rows = Vec2::splat(Touchpad::span(2));
    let size = if touchpad.height() >= two_rows.y + GAP { two_rows } else { one_row };
    Align2::RIGHT_BOTTOM.anchor_size(pos2(small_board.left() - MARGIN, corner.y), size)
}
