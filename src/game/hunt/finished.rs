//! The hunt whose result is on screen, and the replay of its race, which fills the stage meanwhile.

use bevy::prelude::*;
use bevy::tasks::Task;
use web_time::Instant;

use super::race::Race;
use crate::battle::{Match, Side};
use crate::computer::Review;
use crate::game::idle::redraw;
use crate::game::navigation::Navigator;
use crate::game::playback::prepare;
use crate::game::stage::CELEBRATION;
use crate::game::{Background, Clock, Screen, Stage, Step, Watch};
use crate::hunt::Summary;
use crate::{Millis, work};

pub fn plugin(app: &mut App) {
    let show_race = (present, redraw.run_if(is_racing)).chain();
    let is_shown = in_state(Screen::HuntResult).and_then(resource_exists::<FinishedHunt>);
    app.add_message::<ShowHuntResult>()
        .add_systems(Update, (open.in_set(Step::Act), show_race.in_set(Step::Drive).run_if(is_shown)));
}

/// Shows the result of the finished hunt in this replay.
#[derive(Message)]
pub struct ShowHuntResult(pub Watch);

/// It outlasts its screen, since the theatre comes back to that.
#[derive(Resource)]
pub struct FinishedHunt {
    pub summary: Summary,
    /// The player's own replay.
    pub watch: Watch,
    /// The review, once it has been worked out.
    pub review: Option<Review>,
    _reviewing: Task<()>,
    race: Race,
    /// When the replay of the race was started. There is none once it has been skipped.
    race_started: Option<Instant>,
}

impl FinishedHunt {
    /// Whether the replay of the race has moves left to show.
    pub fn is_racing(&self, clock: &Clock) -> bool {
        self.race_time(clock) < self.race.timeline.replay().duration
    }

    pub fn start_race(&mut self, clock: &Clock) {
        self.race_started = Some(clock.now());
    }

    pub fn skip_race(&mut self) {
        self.race_started = None;
    }

    fn race_time(&self, clock: &Clock) -> Millis {
        let all_still = self.race.timeline.replay().duration + 2 * CELEBRATION;
        self.race_started.map_or(all_still, |start| all_still.min(clock.since(start).as_millis() as Millis))
    }
}

fn open(
    mut requests: ResMut<Messages<ShowHuntResult>>,
    mut commands: Commands,
    mut navigator: Navigator,
    background: Res<Background>,
    clock: Res<Clock>,
) {
    let Some(ShowHuntResult(watch)) = requests.drain().last() else { return };
    let state = Match::after(&watch.replay.events);
    let Some(summary) = Summary::of(&state, &watch.replay.keys) else {
        // Only a forged recording has no summary.
        navigator.go(Screen::Hunts);
        return;
    };
    let race = Race::new(&state, &summary);
    let review = async move { work::review_side(&state, Side::Player).await };
    let _reviewing = background.run_async(review, |hunt: &mut FinishedHunt, review| hunt.review = Some(review));
    let race_started = Some(clock.now());
    commands.insert_resource(FinishedHunt { summary, watch, review: None, _reviewing, race, race_started });
    navigator.go(Screen::HuntResult);
}

fn is_racing(hunt: Option<Res<FinishedHunt>>, clock: Res<Clock>) -> bool {
    hunt.is_some_and(|hunt| hunt.is_racing(&clock))
}

fn present(hunt: Res<FinishedHunt>, screen: Res<State<Screen>>, clock: Res<Clock>, mut stage: ResMut<Stage>) {
    let Race { timeline, ghost } = &hunt.race;
    if screen.is_changed() || hunt.is_changed() {
        stage.clear();
        stage.keys = timeline.replay().keys.clone();
        stage.ghost = Some(ghost.clone());
        stage.swell = prepare::swell(timeline.replay());
        stage.shown_opponent_fleet = timeline.end().opponent_fleet.clone();
    }
    let now = hunt.race_time(&clock);
    (stage.state, stage.view) = timeline.at(now);
    stage.set_time(now);
}
