//! The screen of the voyage: a sea chart, and beside it whatever the voyage waits for.
//!
//! That is the `briefing` for a battle, the choice of `rewards`, or the `ending`. A `battle` of the voyage is played on
//! the usual screen, which takes a few pieces from here.

pub mod battle;
mod briefing;
mod chart;
mod ending;
mod parts;
mod rewards;

use bevy::prelude::*;

use crate::game::background::Background;
use crate::game::messages::{Alert, Back};
use crate::game::page::{AddPage, Page};
use crate::game::widgets::{Controls, panels};
use crate::game::{Profile, Screen, Step};
use crate::logbook::{Logbook, VoyageError};
use crate::session::SessionError;
use crate::storage::{DataFile, Folders, Repair};
use crate::text::tr;
use crate::voyage::{Choice, Kit, Rank, Reward, Voyage, VoyagePhase};

pub fn plugin(app: &mut App) {
    app.add_message::<VoyageRequest>()
        .init_resource::<OpenLogbook>()
        .add_systems(OnEnter(Screen::Voyage), enter)
        .add_systems(Update, carry_out_request.in_set(Step::Act))
        .add_screen(Screen::Voyage, show);
}

/// The logbook as it was last read, and what the player is in the middle of.
#[derive(Resource, Default)]
pub struct OpenLogbook {
    /// There is none until it has been read.
    logbook: Option<Logbook>,
    /// Whether a request is being carried out. Any other is dropped meanwhile, so that a double click is one step.
    is_busy: bool,
    /// The reward that has been picked, while the player is asked which weapon to drop for it.
    needs_room: Option<Reward>,
}

/// A step that the player asks for.
#[derive(Message, Clone)]
enum VoyageRequest {
    /// Shows the latest voyage. One that is over gives way to a new one, unless the player comes from its last battle.
    Show { is_after_battle: bool },
    /// Gives the voyage that is still in its harbour this rank and these weapons.
    FitOut(Rank, Kit),
    /// Takes a reward of the offer that this voyage has.
    Choose(Voyage, Choice),
}

impl VoyageRequest {
    /// `seed` is the one for a new voyage, if the command line gave one.
    fn carry_out(
        self,
        seed: Option<u64>,
        folders: &Folders,
        repairs: &mut Vec<Repair>,
    ) -> Result<Logbook, SessionError> {
        let logbook = match self {
            Self::Show { is_after_battle } => {
                let logbook = Logbook::read(folders, repairs).map_err(VoyageError::from)?;
                if logbook.latest().is_some_and(|logged| is_after_battle || !logged.voyage.is_over()) {
                    return Ok(logbook);
                }
                let seed = seed.map_or_else(getrandom::u64, Ok).map_err(SessionError::NoEntropy)?;
                Logbook::take_step(folders, repairs, |logbook| {
                    logbook.prepare_voyage(seed);
                    Ok(())
                })
            }
            Self::FitOut(rank, kit) => Logbook::take_step(folders, repairs, |logbook| {
                let seed = logbook.latest().ok_or(VoyageError::MovedOn)?.voyage.seed();
                logbook.fit_out(seed, rank, kit)
            }),
            Self::Choose(seen, choice) => Logbook::take_step(folders, repairs, |logbook| logbook.choose(&seen, choice)),
        };
        Ok(logbook?)
    }
}

fn enter(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut open: ResMut<OpenLogbook>,
    mut requests: MessageWriter<VoyageRequest>,
) {
    let previous = transitions.read().last().and_then(|transition| transition.exited);
    let is_after_battle = previous.is_some_and(|screen| screen == Screen::Battle || screen.is_theatre());
    *open = OpenLogbook::default();
    requests.write(VoyageRequest::Show { is_after_battle });
}

fn carry_out_request(
    mut requests: MessageReader<VoyageRequest>,
    mut open: ResMut<OpenLogbook>,
    profile: Res<Profile>,
    background: Res<Background>,
) {
    let Some(request) = requests.read().last().cloned() else { return };
    if open.is_busy {
        return;
    }
    open.is_busy = true;
    let folders = profile.folders.clone();
    let seed = profile.overrides.seed;
    let work = move || {
        let mut repairs = Vec::new();
        let logbook = request.carry_out(seed, &folders, &mut repairs);
        (logbook, repairs)
    };
    background.queue_infallible(work, |world, (logbook, repairs)| {
        world.write_message_batch(repairs.iter().map(Alert::warning));
        let logbook = logbook.inspect_err(|error| {
            world.write_message(Alert::problem(error));
            // The screen would show a voyage that is no longer true. It is read again when it is next opened.
            if **world.resource::<State<Screen>>() == Screen::Voyage {
                world.resource_mut::<NextState<Screen>>().set(Screen::Menu);
            }
        });
        world.insert_resource(OpenLogbook { logbook: logbook.ok(), ..default() });
    });
}

fn show(mut page: Page, mut open: ResMut<OpenLogbook>) {
    let ui = &mut page.window();
    let OpenLogbook { logbook, needs_room, .. } = &mut *open;
    let latest = logbook.as_ref().and_then(|logbook| Some((logbook, logbook.latest()?)));
    panels::left_unscrolled(ui, |ui| {
        let Some((logbook, logged)) = latest else { return };
        let voyage = &logged.voyage;
        // Each step has a scroll position and a focus of its own, and so starts at the top.
        let step = (voyage.seed(), voyage.battles().len(), voyage.choices().len(), needs_room.is_some());
        ui.push_id(step, |ui| {
            panels::scrolling(ui, |ui| {
                match voyage.phase() {
                    VoyagePhase::Battle => briefing::show(ui, &mut page, logbook, logged),
                    VoyagePhase::Reward => rewards::show(ui, &mut page, logbook, voyage, needs_room),
                    VoyagePhase::Won | VoyagePhase::Lost => ending::show(ui, &mut page, logbook, logged),
                }
                ui.add_space(panels::ABOVE_LAST_BUTTONS);
                page.on(ui.plain(tr!("voyage-to-menu")), Back);
            });
        });
    });
    page.sea(ui);
    if let Some((_, logged)) = latest {
        chart::show(ui, ui.available_rect_before_wrap(), &logged.voyage);
    }
}
