//! A desktop's forms for hosting and joining, by invitation or by address.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{ask_name, new_invitation, read_destination};
use crate::game::idle::Waker;
use crate::game::messages::StartMatch;
use crate::game::page::{AddPage, Page};
use crate::game::screens::menu::form::{PORT_LIMIT, form, port, wide_form};
use crate::game::screens::menu::rules;
use crate::game::widgets::{Controls, KeyboardFocus, Steady};
use crate::game::{Background, Profile, Screen, theme};
use crate::net::{DEFAULT_PORT, Destination, Found, NearbyMatches, PASTE_LIMIT};
use crate::protocol::Route;
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::tr;

/// More matches than this would push the form out of the window.
const MOST_LISTED: usize = 20;
/// The id of the field for a password.
const PASSWORD_FIELD: &str = "password";

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Join), browse)
        .add_systems(OnExit(Screen::Join), stop_browsing)
        .add_screen(Screen::HostSetup, show_host)
        .add_screen(Screen::Join, show_join);
}

/// The search of the local network, or why there is none. It lasts only as long as the join screen.
#[derive(Resource)]
struct NearbySearch(Result<NearbyMatches, String>);

fn browse(mut commands: Commands, profile: Res<Profile>, waker: Res<Waker>) {
    let browser = match profile.overrides.bind {
        Some(bind) if bind.is_loopback() => Err(tr!("join-loopback")),
        _ => NearbyMatches::start(waker.callback()).map_err(|error| error.to_string()),
    };
    commands.insert_resource(NearbySearch(browser));
}

/// Dropping the search waits for its thread to end, so it is dropped in the background.
fn stop_browsing(world: &mut World) {
    let search = world.remove_resource::<NearbySearch>();
    world.resource::<Background>().dispose_of(search);
}

fn ask_password(ui: &mut Ui, password: &mut String, hint: String) -> Option<String> {
    ui.caption(&tr!("setup-password"));
    ui.password(PASSWORD_FIELD.into(), password, &hint);
    // egui turns a pasted line break into a space, which is no part of the password.
    let password = password.trim();
    if password.is_empty() { None } else { Some(password.to_owned()) }
}

/// Warns that matches by address are not encrypted, if the game was started with `--plain`.
fn warn_if_plain(ui: &mut Ui, profile: &Profile) {
    if profile.overrides.plain {
        ui.paragraph(tr!("setup-plain"), theme::ALARM);
    }
}

/// What has been entered in the form for hosting.
struct Hosting {
    /// Whether the guest will join by this computer's address and port, instead of by an invitation's code.
    by_address: bool,
    port: String,
    password: String,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { by_address: false, port: DEFAULT_PORT.to_string(), password: String::new() }
    }
}

fn show_host(mut page: Page, mut profile: ResMut<Profile>, mut hosting: Local<Hosting>) {
    let mut rules = profile.settings.rules;
    let start = match profile.site() {
        _ if hosting.by_address => tr!("host-start"),
        Some(_) => tr!("host-get-link"),
        None => tr!("host-invite"),
    };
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
            return new_invitation(rules);
        }
        let password = ui.columns_const(|[left, right]| {
            left.caption(&tr!("host-port"));
            left.field(&mut hosting.port, "", PORT_LIMIT);
            ask_password(right, &mut hosting.password, tr!("host-password-hint"))
        });
        warn_if_plain(ui, &profile);
        Ok(Against::Host { port: port(&hosting.port)?, password, rules })
    });
    if rules != profile.settings.rules {
        profile.settings.rules = rules;
    }
}

/// What has been entered in the form for joining.
#[derive(Default)]
struct Joining {
    /// An address, a code, or a whole invitation.
    destination: String,
    password: String,
}

fn show_join(mut page: Page, search: Res<NearbySearch>, mut profile: ResMut<Profile>, mut joining: Local<Joining>) {
    let Joining { destination, password } = &mut *joining;
    form(&mut page, tr!("menu-join"), tr!("join-start"), |ui, page| {
        ui.caption(&tr!("join-address"));
        let field = ui.field(destination, &tr!("join-address-hint"), PASTE_LIMIT).default_focus();
        let is_typing = field.has_focus();
        let is_address =
            !destination.trim().is_empty() && matches!(Destination::read(destination), Ok(Destination::Address(_)));
        let password = if is_address { ask_password(ui, password, tr!("join-password-hint")) } else { None };
        // A password goes only to the address that it was typed for.
        let typed_address = destination.trim().to_owned();
        let password_for = |address: &str| if address == typed_address { password.clone() } else { None };
        let join =
            |address: &str| StartMatch(Against::Join { address: address.into(), password: password_for(address) });
        ask_name(ui, &mut profile);
        warn_if_plain(ui, &profile);

        if let Some(found) = ui.changing(|ui| choose_nearby(ui, &search)) {
            *destination = found.address;
            if found.locked && password_for(destination).is_none() {
                ui.memory_mut(|memory| memory.request_focus(PASSWORD_FIELD.into()));
            } else {
                page.send(join(destination));
            }
        }
        if let Some(host) = choose_recent(ui, &profile.settings.recent_hosts) {
            host.clone_into(destination);
            page.send(join(host));
        }
        read_destination(destination, password, is_typing)
    });
}

/// Lists the matches on the local network, and gives the one that was clicked.
fn choose_nearby(ui: &mut Ui, search: &NearbySearch) -> Option<Found> {
    ui.caption(&tr!("join-nearby"));
    let matches = match &search.0 {
        Ok(browser) => browser.matches(),
        Err(why_not) => {
            ui.note(why_not);
            return None;
        }
    };
    if matches.is_empty() {
        ui.note(tr!("join-searching"));
    }
    let mut chosen = None;
    for found in matches.into_iter().take(MOST_LISTED) {
        let name = if found.name.is_empty() { tr!("lan-nameless") } else { found.name.clone() };
        let security = if found.plain {
            Route::Plain.describe()
        } else if found.locked {
            tr!("setup-password")
        } else {
            String::new()
        };
        let cells = [
            (&*name, theme::TEXT, 0.5),
            (&found.rules.describe(), theme::QUIET, 0.22),
            (&security, theme::ACCENT, 0.28),
        ];
        // A press that was meant for a host who has just gone must not join the next in the list.
        let row = ui.push_id(&found.address, |ui| ui.row(true, &cells)).inner;
        if row.on_hover_text(&found.address).clicked() {
            chosen = Some(found);
        }
    }
    chosen
}

/// Lists the hosts that were joined before, and gives the one that was clicked.
fn choose_recent<'a>(ui: &mut Ui, hosts: &'a [String]) -> Option<&'a str> {
    if !hosts.is_empty() {
        ui.caption(&tr!("join-recent"));
    }
    let mut chosen = None;
    for host in hosts {
        if ui.row(true, &[(host, theme::TEXT, 1.0)]).clicked() {
            chosen = Some(host.as_str());
        }
    }
    chosen
}
