//! How a match starts in a page without the menu: from a link, from pasted text, or from where the page was left.

use std::path::Path;

use bevy::prelude::*;
use crossbeam_channel::{Receiver, Sender, unbounded};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};
use wasm_bindgen_futures::spawn_local;

use super::{Live, Starting};
use crate::game::idle::Waker;
use crate::game::messages::{Alert, FollowLink, StartMatch};
use crate::game::{Overlay, Profile, Screen, Step};
use crate::log::OrLog;
use crate::logbook::Logbook;
use crate::net::{Destination, LinkError, PASTE_LIMIT, Target};
use crate::session::{self, Against, Bookmark};
use crate::storage::{self, DataFile, Folders, Health};

#[wasm_bindgen(raw_module = "./links.js")]
extern "C" {
    #[wasm_bindgen(js_name = linkInAddress)]
    fn link_in_address() -> Option<String>;

    #[wasm_bindgen(js_name = removeFromAddress)]
    fn remove_from_address(link: &str);

    #[wasm_bindgen(js_name = watchAddress)]
    fn watch_address(follow: JsValue);

    #[wasm_bindgen(js_name = watchPasting)]
    fn watch_pasting(read: JsValue);
}

pub fn plugin(app: &mut App) {
    let (sender, arrivals) = unbounded();
    let waker = app.world().resource::<Waker>();
    watch_address(listener(Arrival::Link, &sender, waker));
    watch_pasting(listener(Arrival::Pasted, &sender, waker));

    let bookmark = SavedBookmark(Bookmark::load(&app.world().resource::<Profile>().folders));
    app.insert_resource(Arrivals(arrivals))
        .insert_resource(bookmark)
        .add_systems(Startup, open_page)
        .add_systems(Update, take_arrivals.before(Step::Act))
        .add_systems(Update, mark_match.after(Step::Drive).run_if(resource_exists_and_changed::<Live>))
        .add_systems(Update, mark_menu.after(mark_match).run_if(resource_removed::<Live>))
        .add_systems(OnEnter(Overlay::Problem), mark_menu)
        .add_systems(OnEnter(Screen::Menu), mark_menu.run_if(resource_exists::<HasOpened>));
}

/// Text that has come from outside the game.
enum Arrival {
    /// The page's address, which has a `#` part.
    Link(String),
    Pasted(String),
}

#[derive(Resource)]
struct Arrivals(Receiver<Arrival>);

/// The bookmark that is in storage.
#[derive(Resource)]
struct SavedBookmark(Bookmark);

/// Exists once the bookmark from the last visit has been followed.
#[derive(Resource)]
struct HasOpened;

impl SavedBookmark {
    fn set(&mut self, bookmark: Bookmark, folders: &Folders) {
        if self.0 != bookmark {
            // The storage itself tells the player if it is full or refused.
            bookmark.save(folders).or_log("keep a bookmark");
            self.0 = bookmark;
        }
    }
}

/// A JavaScript function that passes its text on to the next frame.
fn listener(arrival: fn(String) -> Arrival, sender: &Sender<Arrival>, waker: &Waker) -> JsValue {
    let sender = sender.clone();
    let wake = waker.callback();
    let listen = Closure::<dyn Fn(String)>::new(move |text| {
        _ = sender.send(arrival(text));
        wake();
    });
    listen.into_js_value()
}

/// Follows the link that the page was opened with, or else goes back to where it was left.
fn open_page(world: &mut World) {
    world.insert_resource(HasOpened);
    let folders = world.resource::<Profile>().folders.clone();
    let recording = match (link_in_address(), world.resource::<SavedBookmark>().0.clone()) {
        (Some(link), _) | (None, Bookmark::Link(link)) => {
            follow_link(world, link);
            None
        }
        (None, Bookmark::Invitation(code)) => session::unfinished_by_invitation(&folders, code),
        (None, Bookmark::Recording(path)) => can_go_on(&path, &folders).then_some(path),
        (None, Bookmark::Menu) => None,
    };
    if let Some(recording) = recording {
        world.write_message(StartMatch(Against::Resume(recording)));
    }
    if !world.resource::<Messages<StartMatch>>().is_empty() {
        // The menu must not show meanwhile, or an early key would press one of its buttons.
        world.resource_mut::<NextState<Screen>>().set(Screen::Blank);
    }
}

/// Whether the recording is of the newest unfinished match, or of the voyage's battle under way.
fn can_go_on(recording: &Path, folders: &Folders) -> bool {
    // A logbook that is damaged is left for the menu to repair, and to tell of.
    let logbook = Logbook::read_if_sound(folders).ok().flatten();
    let of_the_voyage = logbook.and_then(|logbook| logbook.latest()?.journal.as_ref()?.recording());
    [session::unfinished(folders), of_the_voyage].iter().flatten().any(|unfinished| unfinished == recording)
}

fn take_arrivals(arrivals: Res<Arrivals>, starting: Option<Res<Starting>>, mut commands: Commands) {
    // A match that is asked for while another is being opened would be dropped.
    if starting.is_some() {
        return;
    }
    match arrivals.0.try_iter().last() {
        Some(Arrival::Link(link)) => commands.queue(move |world: &mut World| follow_link(world, link)),
        Some(Arrival::Pasted(text)) => commands.queue(move |world: &mut World| read_pasted(world, &text)),
        None => {}
    }
}

/// Opens what a link leads to, and takes the link out of the address bar once it is stored.
fn follow_link(world: &mut World, link: String) {
    let target = Target::find(&link).unwrap_or(Err(LinkError::Unknown));
    if target.is_ok() {
        let folders = world.resource::<Profile>().folders.clone();
        world.resource_mut::<SavedBookmark>().set(Bookmark::Link(link.clone()), &folders);
    }
    spawn_local(async move {
        if storage::committed().await == Health::Good {
            remove_from_address(&link);
        }
    });
    open_target(world, target);
}

fn open_target(world: &mut World, target: Result<Target, LinkError>) {
    match target {
        Ok(Target::Join(joining)) => _ = world.write_message(StartMatch(joining.into())),
        Ok(target) => _ = world.write_message(FollowLink(target)),
        Err(error) => _ = world.write_message(Alert::Problem(error.to_string())),
    }
}

/// Follows a link or a code in pasted text, unless that would interrupt a match. Any other text is passed over.
fn read_pasted(world: &mut World, text: &str) {
    let is_playing = |live: &Live| live.state.ending.is_none() && !live.is_opponent_absent();
    if text.chars().count() > PASTE_LIMIT || world.get_resource::<Live>().is_some_and(is_playing) {
        return;
    }
    if let Some(target) = Target::find(text) {
        open_target(world, target);
        return;
    }
    match Destination::read(text) {
        Ok(Destination::Code { code, relay }) => {
            world.write_message(StartMatch(Against::Accept { code, relay, site: None }));
        }
        Ok(_) => {}
        Err(error) => _ = world.write_message(Alert::Warning(error.to_string())),
    }
}

fn mark_match(live: Res<Live>, profile: Res<Profile>, mut saved: ResMut<SavedBookmark>) {
    let bookmark = match (&live.accepted, live.code(), &live.recording) {
        // A guest has no ticket to resume from until the host has welcomed it.
        (Some(invite), ..) if !live.has_begun() => {
            let Some(site) = invite.site.clone().or_else(|| profile.site()) else { return };
            Bookmark::Link(site.invitation(invite))
        }
        (_, Some(code), _) => Bookmark::Invitation(code),
        (_, None, Some(path)) => Bookmark::Recording(path.clone()),
        (_, None, None) => return,
    };
    saved.set(bookmark, &profile.folders);
}

/// The player has left the match, or a link has led to none.
fn mark_menu(live: Option<Res<Live>>, profile: Res<Profile>, mut saved: ResMut<SavedBookmark>) {
    if live.is_none() {
        saved.set(Bookmark::Menu, &profile.folders);
    }
}
