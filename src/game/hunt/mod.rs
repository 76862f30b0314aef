//! Hunts in the window: starting one, how the daily hunts stand, and what follows a hunt's end.

mod finished;
mod race;

use bevy::prelude::*;
use bevy::tasks::Task;

pub use finished::{FinishedHunt, ShowHuntResult};

use super::messages::{Alert, FollowLink, StartMatch};
use super::navigation::Navigator;
use super::network::Live;
use super::{Background, Overlay, Profile, Screen, Step};
use crate::battle::{Day, HuntRole, Mode};
use crate::hunt::{Challenge, Dailies, Request, TryOutcome, calendar};
use crate::net::Target;
use crate::sentences::Describe;
use crate::sentences::hunt::score;
use crate::session::{HuntStart, SessionError};
use crate::storage::{DataFile, without_folders};
use crate::text::tr;

pub fn plugin(app: &mut App) {
    app.add_message::<StartHunt>()
        .init_resource::<Hunts>()
        .add_plugins(finished::plugin)
        .add_systems(
            Update,
            (follow_links, prepare, start, read_dailies).chain().before(Step::Act).after(Step::Capture),
        )
        .add_systems(Update, offer_hidden_fleet.after(Step::Drive).run_if(in_state(Screen::Battle)));
}

/// Leaves the current match, if there is one, and starts this hunt. An open first try at a daily hunt is resumed.
#[derive(Message)]
pub struct StartHunt(pub Request);

/// The challenge that the dialog [`Overlay::Challenge`] offers to send.
#[derive(Resource)]
pub struct ChallengeToSend(pub Challenge);

/// How the daily hunts stand, and the hunt that is being prepared.
#[derive(Resource)]
pub struct Hunts {
    dailies: Dailies,
    /// The date when `dailies` were last read.
    today: Day,
    /// What was wrong with their file, until the player has been told.
    warnings: Vec<String>,
    reading: Option<Task<()>>,
    preparing: Option<Task<()>>,
    prepared: Option<Result<HuntStart, SessionError>>,
}

impl Default for Hunts {
    fn default() -> Self {
        let today = calendar::today();
        Self { dailies: default(), today, warnings: Vec::new(), reading: None, preparing: None, prepared: None }
    }
}

impl Hunts {
    pub fn dailies(&self) -> &Dailies {
        &self.dailies
    }

    pub fn today(&self) -> Day {
        self.today
    }

    pub fn streak(&self) -> usize {
        self.dailies.streak(self.today)
    }

    /// Whether par is being worked out for a hunt that is about to start.
    pub fn is_preparing(&self) -> bool {
        self.preparing.is_some()
    }

    /// Whether today's first try is still to be begun, or to be finished.
    pub fn is_today_open(&self) -> bool {
        self.dailies.first_try(self.today).is_none_or(|first| first.outcome == TryOutcome::Open)
    }

    /// How today's hunt and the streak stand.
    pub fn today_in_a_line(&self) -> String {
        let today = self.day_in_a_line(self.today);
        match self.streak() {
            0 => today,
            days => format!("{today} · {}", tr!("hunt-streak", days = days)),
        }
    }

    /// How the first try at `day` stands.
    pub fn day_in_a_line(&self, day: Day) -> String {
        let Some(first) = self.dailies.first_try(day) else { return tr!("hunt-day-untried") };
        match first.outcome {
            TryOutcome::Open => tr!("hunt-day-open"),
            TryOutcome::Sunk(turns) => score(turns.into(), first.par),
            TryOutcome::Spent => tr!("hunt-day-spent"),
        }
    }
}

fn follow_links(
    mut links: MessageReader<FollowLink>,
    mut starts: MessageWriter<StartHunt>,
    mut alerts: MessageWriter<Alert>,
) {
    for FollowLink(target) in links.read() {
        let request = match target {
            Target::Hunt(text) => Request::read(text),
            Target::Daily => Ok(Request::today()),
            Target::Join(_) => continue,
        };
        match request {
            Ok(request) => _ = starts.write(StartHunt(request)),
            Err(error) => _ = alerts.write(Alert::Problem(error.describe())),
        }
    }
}

/// Prepares the hunt of the latest [`StartHunt`] in the background, in place of any other.
fn prepare(
    mut requests: MessageReader<StartHunt>,
    mut hunts: ResMut<Hunts>,
    profile: Res<Profile>,
    background: Res<Background>,
) {
    let Some(StartHunt(request)) = requests.read().last() else { return };
    let work = HuntStart::prepare(request.clone(), profile.overrides.clone(), profile.folders.clone());
    hunts.preparing = Some(background.run_async(work, |hunts: &mut Hunts, start| hunts.prepared = Some(start)));
}

fn start(mut hunts: ResMut<Hunts>, mut matches: MessageWriter<StartMatch>, mut alerts: MessageWriter<Alert>) {
    let Some(prepared) = hunts.prepared.take() else { return };
    hunts.preparing = None;
    match prepared {
        Ok(HuntStart { against, warnings }) => {
            alerts.write_batch(warnings.into_iter().map(Alert::Warning));
            matches.write(StartMatch(against));
        }
        Err(error) => _ = alerts.write(Alert::problem(&error)),
    }
}

/// Reads the dailies again on coming to a screen that shows them, and there after midnight.
fn read_dailies(
    mut hunts: ResMut<Hunts>,
    mut alerts: MessageWriter<Alert>,
    screen: Res<State<Screen>>,
    profile: Res<Profile>,
    background: Res<Background>,
) {
    alerts.write_batch(hunts.warnings.drain(..).map(Alert::Warning));
    if !matches!(**screen, Screen::Menu | Screen::Hunts | Screen::HuntResult) {
        return;
    }
    let today = calendar::today();
    if !screen.is_changed() && today == hunts.today {
        return;
    }
    let folders = profile.folders.clone();
    let read = move || {
        let mut repairs = Vec::new();
        // A file that cannot be read is told of when a daily hunt is started.
        let dailies = Dailies::read(&folders, &mut repairs).unwrap_or_default();
        (dailies, repairs.iter().map(without_folders).collect::<Vec<String>>())
    };
    let store = |hunts: &mut Hunts, (dailies, warnings)| {
        hunts.dailies = dailies;
        hunts.warnings = warnings;
    };
    hunts.today = today;
    hunts.reading = Some(background.run(read, store));
}

/// Once the fleet that is being hidden for a friend is final, offers to send it.
fn offer_hidden_fleet(live: If<Res<Live>>, mut commands: Commands, mut navigator: Navigator) {
    if live.state.setup.mode == Mode::Hunt(HuntRole::Hiding) && live.state.ready {
        commands.insert_resource(ChallengeToSend(Challenge::after_hiding(&live.state)));
        navigator.go(Screen::Hunts);
        navigator.open(Overlay::Challenge);
    }
}
