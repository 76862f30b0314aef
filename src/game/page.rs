//! What every screen and dialog is drawn with.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Rect;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::input::Bindings;
use super::navigation::Navigator;
use super::widgets::arrange::{Focus, HORIZON, Places};
use super::widgets::hud::{self, Call};
use super::widgets::{banners, boards, calls, spoken};
use super::{Layout, Overlay, Screen, Stage, dojo};
use crate::battle::Side;

pub fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialog, Layer::Notices).chain());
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
    overlay: Res<'w, State<Overlay>>,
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
        let whole = if **self.overlay == Overlay::Picker { whole.disabled() } else { whole };
        egui::Ui::new(context, egui::Id::new(self.navigator.screen()), whole)
    }

    /// Sends a message, and asks for the frame that will read it.
    pub fn send(&mut self, message: impl Message) {
        self.commands.write_message(message).write_message(RequestRedraw);
    }

    /// Sends a message if the button was clicked.
    pub fn on(&mut self, button: egui::Response, message: impl Message) {
        if button.clicked() {
            self.send(message);
        }
    }

    /// Puts the sea, the boards and the bow in their places, and letters them.
    pub fn boards(&mut self, ui: &egui::Ui, places: &Places, call: &Call) {
        let (whole, stage) = (places.whole, &*self.stage);
        let between = places.boards.iter().map(|board| board.left()).fold(0.0, f32::max) - 32.0;
        let sea = whole.with_min_y(whole.top() + HORIZON);
        let is_opponent_here = stage.is_set() && !stage.is_opponent_absent;
        let their_deck = if is_opponent_here { places.their_deck } else { Rect::ZERO };
        *self.layout = Layout {
            boards: places.boards,
            deck: places.deck,
            their_deck,
            sea,
            sun: between.min(whole.width() * 0.36),
            far_ship: (is_opponent_here && !their_deck.is_positive()).then_some(whole.width() * 0.73),
            sky_scale: 0.4,
        };

        let painter = &ui.painter_at(whole);
        hud::show(painter, whole, stage, call);
        boards::label(painter, places.boards, stage);
        for side in Side::BOTH {
            let deck = self.layout.deck_of(side).intersect(whole);
            if deck.is_positive() {
                let size = (deck.height() / 8.0).round();
                banners::special(
                    painter,
                    deck.center_bottom() - egui::vec2(0.0, size * 0.7),
                    size,
                    deck.width() * 0.7,
                    side,
                    stage,
                );
            }
        }
        calls::show(painter, places.boards, stage);
        if places.focus != Focus::Result {
            banners::knockout(painter, places.boards[0].union(places.boards[1]), stage);
        }
        spoken::announce(ui, "call", || format!("{}. {}", call.title, call.hint));
        spoken::boards(ui, stage);
    }

    /// Fills the rest of `ui` with the deck.
    pub fn deck(&mut self, ui: &egui::Ui) {
        self.deck_with_card(ui, 0.0);
    }

    /// The same, with a combo's name kept clear of a card of this width on the left.
    pub fn deck_with_card(&mut self, ui: &egui::Ui, card_width: f32) {
        let area = ui.available_rect_before_wrap();
        dojo::fill(&mut self.layout, area, ui.ctx().viewport_rect());
        let sky = area.with_min_x(area.left() + card_width);
        let at = sky.center_top() + egui::vec2(0.0, 44.0);
        banners::special(ui.painter(), at, 48.0, sky.width() - 40.0, Side::Player, &self.stage);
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
