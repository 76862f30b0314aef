//! The forms for hosting and joining an online match.

use bevy::prelude::*;
use bevy_egui::egui::{TextEdit, Ui, vec2};

use super::form::{form, port, wide_form};
use super::rules;
use crate::battle::NAME_LIMIT;
use crate::game::idle::Waker;
use crate::game::messages::StartMatch;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, Lead};
use crate::game::{Background, Profile, Screen, theme};
use crate::net::{Browser, Code, DEFAULT_PORT, Destination, Found};
use crate::protocol::Route;
use crate::sentences::Describe;
use crate::session::{Against, SessionError};
use crate::text::{Language, tr};

/// More matches than this would push the form out of the window.
const MOST_LISTED: usize = 20;
/// Room for a whole mail, because an invitation that is cut short could lose its relay.
const PASTE_LIMIT: usize = 10_000;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Join), browse)
        .add_systems(OnExit(Screen::Join), stop_browsing)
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

/// Ending the search waits for its thread.
fn stop_browsing(world: &mut World) {
    let search = world.remove_resource::<Search>();
    world.resource::<Background>().dispose_of(search);
}

fn ask_password(ui: &mut Ui, password: &mut String, hint: String) -> Option<String> {
    ui.caption(&tr!("setup-password"));
    let edit = TextEdit::singleline(password).password(true).hint_text(hint).margin(vec2(10.0, 7.0));
    let field = ui.add(edit.id("password".into()).desired_width(f32::INFINITY));
    ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(tr!("setup-password")));
    // egui makes a space of a line end that is pasted.
    Some(password.trim().to_owned()).filter(|password| !password.is_empty())
}

/// The name that the friend will see. It is kept in the settings, unless the command line gave one.
fn ask_name(ui: &mut Ui, profile: &mut ResMut<Profile>) {
    let mut name = profile.overrides.name.clone().unwrap_or_else(|| profile.settings.name.clone());
    ui.caption(&tr!("settings-name"));
    if ui.field(&mut name, &tr!("setup-name-hint"), NAME_LIMIT).changed() {
        match &mut profile.overrides.name {
            Some(given) => *given = name,
            None => profile.settings.name = name,
        }
    }
}

/// Says so if the game was started with `--plain`, which holds for every match by address until it is closed.
fn warn_if_plain(ui: &mut Ui, profile: &Profile) {
    if profile.overrides.plain {
        ui.paragraph(tr!("setup-plain"), theme::ALARM);
    }
}

#[derive(Default)]
struct Hosting {
    /// On a port of this computer, and not by a code.
    by_address: bool,
    port: Option<String>,
    password: String,
}

fn show_host(mut page: Page, mut profile: ResMut<Profile>, mut hosting: Local<Hosting>) {
    let mut rules = profile.settings.rules;
    let start = if hosting.by_address { tr!("host-start") } else { tr!("host-invite") };
    wide_form(&mut page, tr!("menu-host"), start, |ui, _| {
        rules::choose(ui, &mut rules);
        ui.columns_const(|[left, right]| {
            left.caption(&tr!("host-how"));
            left.choice(&mut hosting.by_address, &[false, true], |by_address| {
                if by_address { tr!("host-by-address") } else { tr!("host-by-code") }
            });
            ask_name(right, &mut profile);
        });
        if !hosting.by_address {
            ui.note(tr!("host-code-about"));
            let code = Code::random(Language::current()).map_err(|error| SessionError::NoEntropy(error).to_string())?;
            return Ok(Against::Invite { code, rules });
        }
        let Hosting { port: typed_port, password: typed_password, .. } = &mut *hosting;
        let typed_port = typed_port.get_or_insert_with(|| DEFAULT_PORT.to_string());
        let password = ui.columns_const(|[left, right]| {
            left.caption(&tr!("host-port"));
            left.field(typed_port, "", 5);
            ask_password(right, typed_password, tr!("host-password-hint"))
        });
        warn_if_plain(ui, &profile);
        Ok(Against::Host { port: port(typed_port)?, password, rules })
    });
    if rules != profile.settings.rules {
        profile.settings.rules = rules;
    }
}

fn show_join(
    mut page: Page,
    search: Res<Search>,
    mut profile: ResMut<Profile>,
    mut address: Local<String>,
    mut typed: Local<String>,
) {
    form(&mut page, tr!("menu-join"), tr!("join-start"), |ui, page| {
        ui.caption(&tr!("join-address"));
        let is_typing = ui.field(&mut address, &tr!("join-address-hint"), PASTE_LIMIT).lead().has_focus();
        let is_address =
            !address.trim().is_empty() && matches!(Destination::read(&address), Ok(Destination::Address(_)));
        let password = if is_address { ask_password(ui, &mut typed, tr!("join-password-hint")) } else { None };
        let join = |address: &str| Against::Join { address: address.trim().into(), password: password.clone() };
        ask_name(ui, &mut profile);
        warn_if_plain(ui, &profile);

        ui.caption(&tr!("join-nearby"));
        let matches: Vec<Found> = search.0.as_ref().map(Browser::matches).unwrap_or_default();
        if matches.is_empty() {
            ui.note(search.0.as_ref().err().cloned().unwrap_or_else(|| tr!("join-searching")));
        }
        for found in matches.into_iter().take(MOST_LISTED) {
            let name = if found.name.is_empty() { tr!("lan-nameless") } else { found.name };
            let lock = match (found.plain, found.locked) {
                (true, _) => Route::Plain.describe(),
                (false, true) => tr!("setup-password"),
                (false, false) => String::new(),
            };
            let cells = [
                (&*name, theme::TEXT, 0.5),
                (&found.rules.describe(), theme::QUIET, 0.22),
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
        match Against::joining(&address, password) {
            _ if address.trim().is_empty() => Err(String::new()),
            // Half a code is no mistake yet.
            Err(_)
                if is_typing
                    && address.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).count() < 6 =>
            {
                Err(String::new())
            }
            joining => joining.map_err(|error| error.to_string()),
        }
    });
}
