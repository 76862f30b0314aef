//! What every screen and dialog is drawn with.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Rect;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::input::Bindings;
use super::messages::{PlayerIntent, StartMatch};
use super::navigation::Navigator;
use super::widgets::arrange::{Arrangement, Places};
use super::widgets::hud::{self, Prompt};
use super::widgets::touchpad::Touchpad;
use super::widgets::{Sizing, WindowShape, banners, boards, calls, sizing, spoken};
use super::{Layout, Overlay, Screen, Stage, dojo};
use crate::battle::Side;
use crate::duel::Intent;
use crate::session::Against;

/// In a match the sun sets this far to the left of the large board, and at most this share of the way across.
const SUN_FROM_BOARD: f32 = 32.0;
const FURTHEST_SUN: f32 = 0.36;
/// The share of the way across at which the opponent's ship lies on the horizon.
const FAR_SHIP: f32 = 0.73;
/// In a match the sky is a narrow strip, so what is in it is drawn small.
const MATCH_SKY_SCALE: f32 = 0.4;
const PHONE_SKY_SCALE: f32 = 0.3;
/// On a phone, the sun and that ship keep clear of the bars and the prompt. Upright they are this far from the edges of
/// the window, and on its side this far from the middle.
const UPRIGHT_SKY_INSET: f32 = 34.0;
const SIDEWAYS_SKY_SPREAD: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialog, Layer::Notices).chain())
        .add_systems(EguiPrimaryContextPass, (fit_style, close_phone_dialogs).before(Layer::Screen));
}

fn fit_style(mut egui: Single<&mut EguiContext>) {
    sizing::fit_style(egui.get_mut());
}

/// A window that has grown wide shows on the screen what these dialogs held.
fn close_phone_dialogs(mut egui: Single<&mut EguiContext>, mut navigator: Navigator) {
    let is_for_phones = matches!(navigator.overlay(), Overlay::More | Overlay::Chat | Overlay::Review);
    if is_for_phones && !egui.get_mut().is_phone() {
        navigator.close();
    }
}

/// What egui draws, back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Screen,
    Dialog,
    Notices,
}

/// What every screen and dialog needs.
#[derive(SystemParam)]
pub struct Page<'w, 's> {
    egui: Single<'w, 's, &'static mut EguiContext>,
    pub commands: Commands<'w, 's>,
    pub stage: Res<'w, Stage>,
    pub bindings: Res<'w, Bindings>,
    pub layout: ResMut<'w, Layout>,
    pub navigator: Navigator<'w>,
}

impl Page<'_, '_> {
    pub fn context(&mut self) -> egui::Context {
        self.egui.get_mut().clone()
    }

    /// The whole window, for panels to share out.
    pub fn window(&mut self) -> egui::Ui {
        let context = self.context();
        let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        // The file picker holds the mouse as a dialog does, but not the keyboard.
        let whole = if self.navigator.overlay() == Overlay::Picker { whole.disabled() } else { whole };
        egui::Ui::new(context, egui::Id::new(self.navigator.screen()), whole)
    }

    /// Sends a message, and asks for the frame that will read it.
    pub fn send(&mut self, message: impl Message) {
        self.commands.write_message(message).write_message(RequestRedraw);
    }

    /// Sends the message if the button was clicked.
    pub fn on(&mut self, button: egui::Response, message: impl Message) {
        if button.clicked() {
            self.send(message);
        }
    }

    /// Starts a match against this opponent, and places the player's fleet at random.
    pub fn start_with_random_fleet(&mut self, against: Against) {
        self.send(StartMatch(against));
        self.send(PlayerIntent(Intent::Shuffle));
    }

    /// Lays out the sea, the boards and the decks, and paints the text over them: the top bar, the boards' labels, the
    /// names of combos, announcements such as a sinking, and the K.O. It also describes them to a screen reader.
    pub fn boards(&mut self, ui: &egui::Ui, places: &Places, prompt: &Prompt) {
        self.place_scenery(places);
        let stage = &*self.stage;
        let painter = &ui.painter_at(places.whole);
        hud::show(painter, places, stage, prompt);
        boards::label(painter, places.boards, stage);
        for side in Side::BOTH {
            let deck = self.layout.deck_of(side).intersect(places.whole);
            if deck.is_positive() {
                let size = (deck.height() / 8.0).round();
                let at_feet = deck.center_bottom() - egui::vec2(0.0, size * 0.7);
                banners::special(painter, at_feet, size, deck.width() * 0.7, side, stage);
            }
        }
        calls::show(painter, places.boards, stage);
        if places.arrangement != Arrangement::Result {
            let both_boards = places.boards.player.union(places.boards.opponent);
            banners::knockout(painter, if places.is_phone() { places.boards.opponent } else { both_boards }, stage);
        }
        spoken::announce(ui, "prompt", || spoken::title_and_hint(&prompt.title, &prompt.hint));
        spoken::boards(ui, stage);
    }

    fn place_scenery(&mut self, places: &Places) {
        let whole = places.whole;
        let large_board_left = places.boards.iter().map(|board| board.left()).fold(0.0, f32::max);
        let is_opponent_here = self.stage.has_match() && !self.stage.is_opponent_absent;
        let their_deck = if is_opponent_here { places.their_deck } else { Rect::ZERO };
        let shows_far_ship = is_opponent_here && !their_deck.is_positive();
        let middle = whole.center().x;
        let (sun, far_ship) = match places.shape {
            WindowShape::Wide => {
                ((large_board_left - SUN_FROM_BOARD).min(whole.width() * FURTHEST_SUN), whole.width() * FAR_SHIP)
            }
            WindowShape::Upright => (whole.left() + UPRIGHT_SKY_INSET, whole.right() - UPRIGHT_SKY_INSET),
            WindowShape::Sideways => (middle - SIDEWAYS_SKY_SPREAD, middle + SIDEWAYS_SKY_SPREAD),
        };
        *self.layout = Layout {
            boards: places.boards,
            deck: places.deck,
            their_deck,
            sea: whole.with_min_y(whole.top() + places.horizon),
            sun,
            far_ship: shows_far_ship.then_some(far_ship),
            sky_scale: if places.is_phone() { PHONE_SKY_SCALE } else { MATCH_SKY_SCALE },
            touchpad: Touchpad::default(),
        };
    }

    /// Says where fingers play the ten keys. Its caps are shown only to a player who is using a finger.
    pub fn touchpad(&mut self, ui: &egui::Ui, touchpad: Touchpad) {
        self.layout.touchpad = if ui.is_touch() { touchpad } else { touchpad.without_caps() };
        self.layout.touchpad.paint_caps(ui.painter(), &self.stage);
    }

    /// Fills the rest of `ui` with the sea, for cards to lie on. The deck is moved out of the window, since the cards
    /// would hide all of the sailor but the legs.
    pub fn sea(&mut self, ui: &egui::Ui) {
        let area = ui.available_rect_before_wrap();
        self.deck(ui);
        self.layout.deck = area.translate(egui::Vec2::X * area.width());
    }

    /// Fills the rest of `ui` with the deck.
    pub fn deck(&mut self, ui: &egui::Ui) {
        self.deck_with_card(ui, 0.0);
    }

    /// The same, but the banner that names a combo is kept clear of a card of this width on the left.
    pub fn deck_with_card(&mut self, ui: &egui::Ui, card_width: f32) {
        let area = ui.available_rect_before_wrap();
        self.deck_with_sky(ui, area.with_min_x(area.left() + card_width));
    }

    /// The same, for a card of this height at the top.
    pub fn deck_under_card(&mut self, ui: &egui::Ui, card_height: f32) {
        let area = ui.available_rect_before_wrap();
        self.deck_with_sky(ui, area.with_min_y(area.top() + card_height));
    }

    /// `sky` is the part of the deck's area in which combos are named.
    fn deck_with_sky(&mut self, ui: &egui::Ui, sky: Rect) {
        dojo::fill(&mut self.layout, ui.available_rect_before_wrap(), ui.ctx().viewport_rect());
        let (drop, size) = if ui.is_phone() { (16.0, 28.0) } else { (44.0, 48.0) };
        let at = sky.center_top() + egui::vec2(0.0, drop);
        banners::special(ui.painter(), at, size, sky.width() - 40.0, Side::Player, &self.stage);
    }
}

/// Adds the system that draws a screen or a dialog.
pub trait AddPage {
    fn add_screen<M>(&mut self, screen: Screen, show: impl IntoSystem<(), (), M>) -> &mut Self;
    fn add_dialog<M>(&mut self, overlay: Overlay, show: impl IntoSystem<(), (), M>) -> &mut Self;
}

impl AddPage for App {
    fn add_screen<M>(&mut self, screen: Screen, show: impl IntoSystem<(), (), M>) -> &mut Self {
        let show = IntoSystem::into_system(show);
        self.add_systems(EguiPrimaryContextPass, show.run_if(in_state(screen)).in_set(Layer::Screen))
    }

    fn add_dialog<M>(&mut self, overlay: Overlay, show: impl IntoSystem<(), (), M>) -> &mut Self {
        let show = IntoSystem::into_system(show);
        self.add_systems(EguiPrimaryContextPass, show.run_if(in_state(overlay)).in_set(Layer::Dialog))
    }
}
