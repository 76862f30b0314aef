//! The egui screens and dialogs. They draw, and send messages: the other plugins do the work.

mod back;
mod battle;
mod captions;
mod dialogs;
mod dojo;
mod generator;
mod library;
mod menu;
mod notices;
mod theatre;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

pub use captions::plugin as captions;
pub use notices::Tell;

use super::camera::Layout;
use super::input::Bindings;
use super::navigation::Navigator;
use super::{Overlay, Screen, Stage};

pub fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialog, Layer::Notices).chain()).add_plugins((
        back::plugin,
        battle::plugin,
        dialogs::plugin,
        dojo::plugin,
        generator::plugin,
        library::plugin,
        menu::plugin,
        notices::plugin,
        theatre::plugin,
    ));
}

/// What egui draws, back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Screen,
    Dialog,
    Notices,
}

/// What every screen and dialog needs.
#[derive(SystemParam)]
struct Page<'w, 's> {
    egui: Single<'w, 's, &'static mut EguiContext>,
    commands: Commands<'w, 's>,
    stage: Res<'w, Stage>,
    bindings: Res<'w, Bindings>,
    layout: ResMut<'w, Layout>,
    navigator: Navigator<'w>,
    overlay: Res<'w, State<Overlay>>,
}

impl Page<'_, '_> {
    fn context(&mut self) -> egui::Context {
        self.egui.get_mut().clone()
    }

    /// The whole window, for panels to share out.
    fn window(&mut self) -> egui::Ui {
        let context = self.context();
        let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        // The file picker holds the mouse as a dialog does, but not the keyboard.
        let whole = if **self.overlay == Overlay::Picker { whole.disabled() } else { whole };
        egui::Ui::new(context, egui::Id::new(self.navigator.screen()), whole)
    }

    /// Sends a message, and asks for the frame that will read it.
    fn send(&mut self, message: impl Message) {
        self.commands.write_message(message).write_message(RequestRedraw);
    }

    /// Sends a message if the button was clicked.
    fn on(&mut self, button: egui::Response, message: impl Message) {
        if button.clicked() {
            self.send(message);
        }
    }
}

/// Adds the system that draws a screen or a dialog.
trait AddPage {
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
