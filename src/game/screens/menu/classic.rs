//! The form for a three-message battle: the six arguments, with the ships' figures optional.

use bevy::prelude::*;

use super::form::{form, port};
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

pub fn plugin(app: &mut App) {
    app.init_resource::<Fields>()
        .add_systems(Update, open_figures.before(Step::Act))
        .add_screen(Screen::ClassicSetup, show);
}

#[derive(Resource)]
struct Fields {
    /// Ours, and the opponent's.
    ports: [String; 2],
    host: String,
    figures: Figures,
    files: [Option<String>; Ship::ALL.len()],
}

impl Default for Fields {
    fn default() -> Self {
        Self {
            ports: CLASSIC_PORTS.map(|port| port.to_string()),
            host: "localhost".into(),
            figures: default(),
            files: default(),
        }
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
                Ok((figure, doubt)) => {
                    if let Some(doubt) = doubt {
                        world.write_message(Alert::warning(&doubt));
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
    let Fields { ports, host, figures, files } = &mut *fields;
    form(&mut page, tr!("menu-classic"), tr!("setup-start"), |ui, page| {
        ui.caption(&tr!("classic-host"));
        ui.field(host, "", 253);
        let captions = [tr!("classic-local-port"), tr!("classic-remote-port")];
        panels::split::<2>(ui, |ui, index| {
            ui.caption(&captions[index]);
            ui.field(&mut ports[index], "", 5);
        });
        if ui.plain(tr!("classic-swap")).clicked() {
            ports.swap(0, 1);
        }
        ui.collapsing(tr!("classic-wiring"), |ui| {
            let peer = &mut profile.bypass_change_detection().overrides.peer;
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.choice(&mut peer.wiring, &Wiring::ALL[..2], |wiring| wiring.id().into());
            ui.choice(&mut peer.wiring, &Wiring::ALL[2..], |wiring| wiring.id().into());
            ui.note(peer.wiring.describe());
            ui.choice(&mut peer.framing, &Framing::ALL, |framing| framing.id().into());
            ui.note(peer.framing.describe());
            ui.check(&mut peer.fires_second, tr!("classic-second"));
        });
        ui.caption(&tr!("classic-figures"));
        ui.spacing_mut().item_spacing.y = 2.0;
        for &ship in Ruleset::CLASSIC.ships() {
            let file = files[ship.index()].clone().unwrap_or_else(|| tr!("classic-built-in"));
            page.on(
                ui.row(true, &[(&ship.describe(), theme::TEXT, 0.4), (&file, theme::PRESS, 0.6)]),
                Pick::Figure(ship),
            );
        }
        ui.spacing_mut().item_spacing.y = 8.0;
        let (local_port, remote_port) = (port(&ports[0])?, port(&ports[1])?);
        match host.trim() {
            "" => Err(tr!("classic-no-host")),
            host => Ok(Against::Classic { figures: figures.clone(), local_port, host: host.into(), remote_port }),
        }
    });
}
