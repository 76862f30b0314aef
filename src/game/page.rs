//! What every screen and dialog is drawn with.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::camera::Layout;
use super::input::Bindings;
use super::navigation::Navigator;
use super::widgets::{banners, boards, keys};
use super::{Overlay, Screen, Stage};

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

    /// Fills the rest of `ui` with the boards, and under them, if `in_full`, the fleets and the keys.
    pub fn boards(&mut self, ui: &egui::Ui, in_full: bool) {
        let (area, stage) = (ui.available_rect_before_wrap(), &*self.stage);
        let painter = &ui.painter_at(area);
        let cards = boards::fleets_height(stage);
        let places = boards::arrange(area, if in_full { cards + keys::STRIP } else { 0.0 });
        self.layout.boards = places;
        if in_full {
            boards::fleets(painter, places, stage);
            let top = places[0].bottom() + cards + 34.0;
            let across = egui::Rangef::new(
                places[0].left().min(area.center().x - 330.0),
                places[1].right().max(area.center().x + 330.0),
            );
            keys::strip(painter, egui::Rect::from_x_y_ranges(across, top..=top + keys::STRIP), stage, &self.bindings);
        }
        boards::label(painter, places, stage);
        banners::combo(
            painter,
            places[0].center() - egui::vec2(0.0, places[0].height() * 0.3),
            places[0].width(),
            stage,
        );
        banners::result(painter, egui::Rect::from_x_y_ranges(area.x_range(), places[0].y_range()), stage);
    }

    /// Fills the rest of `ui` with the deck.
    pub fn deck(&mut self, ui: &egui::Ui) {
        let area = ui.available_rect_before_wrap();
        self.layout.deck = area;
        banners::combo(ui.painter(), area.center_top() + egui::vec2(0.0, 44.0), area.width() - 40.0, &self.stage);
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
