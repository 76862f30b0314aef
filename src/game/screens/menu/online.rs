//! The forms for hosting and joining an online match.

use bevy::prelude::*;
use bevy_egui::egui::{TextEdit, Ui, vec2};

use super::form::{choose_fleet, form, port};
use crate::battle::Ruleset;
use crate::game::idle::Waker;
use crate::game::messages::StartMatch;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Lead};
use crate::game::{Profile, Screen, theme};
use crate::net::{Browser, DEFAULT_PORT, Found};
use crate::session::Against;
use crate::text::tr;

/// More matches than this would push the form out of the window.
const MOST_LISTED: usize = 20;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Join), browse)
        .add_systems(OnExit(Screen::Join), |mut commands: Commands| commands.remove_resource::<Search>())
        .add_screen(Screen::HostSetup, show_host)
        .add_screen(Screen::Join, show_join);
}

/// The search of the local network, or why there is none. It lasts only as long as the join screen.
#[derive(Resource)]
struct Search(Result<Browser, String>);

fn browse(mut commands: Commands, profile: Res<Profile>, waker: Res<Waker>) {
    commands.insert_resource(Search(match profile.overrides.bind {
        Some(bind) if bind.is_loopback() => Err(tr!("join-loopback")),
        _ => Browser::start(waker.callback()).map_err(|error| error.to_string()),
    }));
}

fn ask_password(ui: &mut Ui, password: &mut String, hint: String) -> Option<String> {
    ui.caption(&tr!("setup-password"));
    let edit = TextEdit::singleline(password).password(true).hint_text(hint).margin(vec2(10.0, 7.0));
    ui.add(edit.id("password".into()).desired_width(f32::INFINITY));
    Some(password.clone()).filter(|password| !password.is_empty())
}

fn show_host(
    mut page: Page,
    mut rules: Local<Ruleset>,
    mut typed_port: Local<Option<String>>,
    mut password: Local<String>,
) {
    form(&mut page, tr!("menu-host"), tr!("host-start"), |ui, _| {
        ui.note(tr!("host-about"));
        choose_fleet(ui, &mut rules);
        ui.caption(&tr!("host-port"));
        let typed_port = typed_port.get_or_insert_with(|| DEFAULT_PORT.to_string());
        ui.field(typed_port, "", 5);
        let password = ask_password(ui, &mut password, tr!("host-password-hint"));
        Ok(Against::Host { port: port(typed_port)?, password, rules: *rules })
    });
}

fn show_join(
    mut page: Page,
    search: Res<Search>,
    profile: Res<Profile>,
    mut address: Local<String>,
    mut typed: Local<String>,
) {
    form(&mut page, tr!("menu-join"), tr!("join-start"), |ui, page| {
        ui.caption(&tr!("join-address"));
        ui.field(&mut address, &format!("192.168.1.20:{DEFAULT_PORT}"), 300).lead();
        let password = ask_password(ui, &mut typed, tr!("join-password-hint"));
        let join = |address: &str| Against::Join { address: address.trim().into(), password: password.clone() };

        ui.caption(&tr!("join-nearby"));
        let matches: Vec<Found> = search.0.as_ref().map(Browser::matches).unwrap_or_default();
        if matches.is_empty() {
            ui.note(search.0.as_ref().err().cloned().unwrap_or_else(|| tr!("join-searching")));
        }
        for found in matches.into_iter().take(MOST_LISTED) {
            let name = if found.name.is_empty() { tr!("lan-nameless") } else { found.name };
            let lock = if found.locked { tr!("setup-password") } else { String::new() };
            let cells = [
                (&*name, theme::TEXT, 0.5),
                (&found.rules.to_string(), theme::QUIET, 0.22),
                (&lock, theme::ACCENT, 0.28),
            ];
            if ui.row(true, &cells).on_hover_text(&found.address).clicked() {
                *address = found.address;
                match found.locked && password.is_none() {
                    true => ui.memory_mut(|memory| memory.request_focus("password".into())),
                    false => page.send(StartMatch(join(&address))),
                }
            }
        }
        if !profile.settings.recent_hosts.is_empty() {
            ui.caption(&tr!("join-recent"));
        }
        for host in &profile.settings.recent_hosts {
            if ui.row(true, &[(host, theme::TEXT, 1.0)]).clicked() {
                address.clone_from(host);
                page.send(StartMatch(join(host)));
            }
        }
        if address.trim().is_empty() { Err(String::new()) } else { Ok(join(&address)) }
    });
}
