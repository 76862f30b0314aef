//! The form for a classic battle. It asks for what the command line takes as six arguments: the files with the ships'
//! drawings (*figures*), which are optional here, the host, and the two ports.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::form::{Filled, NotReady, PORT_LIMIT, form, port};
use crate::battle::{Figures, Ruleset, Ship};
use crate::figure_file;
use crate::game::messages::Alert;
use crate::game::page::{AddPage, Page};
use crate::game::screens::dialogs::{Pick, Picked};
use crate::game::widgets::{Controls, panels};
use crate::game::{Background, Profile, Screen, Step, theme};
use crate::net::CLASSIC_PORTS;
use crate::protocol::classic::{Framing, Wiring};
use crate::sentences::Describe;
use crate::session::Against;
use crate::storage::shown;
use crate::text::tr;

/// The longest name that a host can have.
const HOST_LIMIT: usize = 253;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fields>()
        .add_systems(Update, open_figures.before(Step::Act))
        .add_screen(Screen::ClassicSetup, show);
}

#[derive(Resource)]
struct Fields {
    host: String,
    local_port: String,
    remote_port: String,
    figures: Figures,
    /// For each ship, the name of the file that its figure came from, unless it has the built-in one.
    files: [Option<String>; Ship::ALL.len()],
}

impl Default for Fields {
    fn default() -> Self {
        let [local_port, remote_port] = CLASSIC_PORTS.map(|port| port.to_string());
        Self { host: "localhost".into(), local_port, remote_port, figures: default(), files: default() }
    }
}

fn open_figures(mut picks: MessageReader<Picked>, background: Res<Background>) {
    for picked in picks.read() {
        let Pick::Figure(ship) = picked.purpose else { continue };
        let path = picked.path.clone();
        let file_name = path.file_name().map(|name| shown(name.as_ref()));
        background.queue(
            move || figure_file::open(&path),
            move |world, opened| match opened {
                Ok((figure, figure_warning)) => {
                    if let Some(figure_warning) = figure_warning {
                        world.write_message(Alert::warning(&figure_warning));
                    }
                    let mut fields = world.resource_mut::<Fields>();
                    fields.figures.set(ship, figure.into());
                    fields.files[ship.index()] = file_name;
                }
                Err(error) => _ = world.write_message(Alert::problem(&error)),
            },
        );
    }
}

fn show(mut page: Page, mut profile: ResMut<Profile>, mut fields: ResMut<Fields>) {
    form(&mut page, tr!("menu-classic"), tr!("setup-start"), |ui, page| {
        fields.ask_address(ui);
        // These options are read only when the match starts, so no system needs to see the profile as changed.
        ui.collapsing(tr!("classic-wiring"), |ui| ask_about_peer(ui, profile.bypass_change_detection()));
        fields.ask_figures(ui, page);
        fields.filled()
    });
}

impl Fields {
    fn ask_address(&mut self, ui: &mut Ui) {
        ui.caption(&tr!("classic-host"));
        ui.field(&mut self.host, "", HOST_LIMIT);
        panels::side_by_side(ui, |[left, right]| {
            left.caption(&tr!("classic-local-port"));
            left.field(&mut self.local_port, "", PORT_LIMIT);
            right.caption(&tr!("classic-remote-port"));
            right.field(&mut self.remote_port, "", PORT_LIMIT);
        });
        if ui.plain(tr!("classic-swap")).clicked() {
            std::mem::swap(&mut self.local_port, &mut self.remote_port);
        }
    }

    fn ask_figures(&self, ui: &mut Ui, page: &mut Page) {
        ui.caption(&tr!("classic-figures"));
        ui.spacing_mut().item_spacing.y = 2.0;
        for &ship in Ruleset::CLASSIC.ships() {
            let file = self.files[ship.index()].clone().unwrap_or_else(|| tr!("classic-built-in"));
            let row = ui.row(true, &[(&ship.describe(), theme::TEXT, 0.4), (&file, theme::PRESS, 0.6)]);
            page.on(row, Pick::Figure(ship));
        }
        ui.spacing_mut().item_spacing.y = theme::SPACING;
    }

    /// The opponent that the fields describe, or the mistake in them.
    fn filled(&self) -> Filled {
        let local_port = port(&self.local_port)?;
        let remote_port = port(&self.remote_port)?;
        let host = self.host.trim();
        if host.is_empty() {
            return Err(NotReady::Mistake(tr!("classic-no-host")));
        }
        Ok(Against::Classic { figures: self.figures.clone(), local_port, host: host.into(), remote_port })
    }
}

/// Asks which connection carries each message (the *wiring*), how a message ends (the *framing*), and who fires first.
fn ask_about_peer(ui: &mut Ui, profile: &mut Profile) {
    let peer = &mut profile.overrides.peer;
    ui.spacing_mut().item_spacing.x = 3.0;
    // They do not fit in one row.
    let (first_row, second_row) = Wiring::ALL.split_at(2);
    ui.choice(&mut peer.wiring, first_row, |wiring| wiring.id().into());
    ui.choice(&mut peer.wiring, second_row, |wiring| wiring.id().into());
    ui.note(peer.wiring.describe());
    ui.choice(&mut peer.framing, &Framing::ALL, |framing| framing.id().into());
    ui.note(peer.framing.describe());
    ui.check(&mut peer.fires_second, tr!("classic-second"));
}
