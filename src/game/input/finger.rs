//! A finger on a board. It aims while it is down, acts where it lifts, and does nothing if it lifts off the board.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::Pos2;

use super::grip::Grip;
use super::pointing::{Pointing, PressElsewhere};
use crate::battle::{Placement, Sector};
use crate::duel::Intent;
use crate::game::messages::PlayerIntent;
use crate::game::{Clock, Screen, Stage, Step};

/// How far apart the two halves of a double tap may land.
const DOUBLE_TAP_REACH: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Finger>().add_systems(Update, follow_finger.in_set(Step::Capture));
}

#[derive(Resource, Default)]
pub struct Finger {
    /// The touch that came down on the board, until it lifts.
    touch: Option<Touch>,
    /// The last touch that was not meant for the board.
    elsewhere: Option<PressElsewhere>,
    /// Whether the player has picked the pencil up, so that a touch marks a sector and does not fire.
    pub has_pencil: bool,
}

/// Where a finger that aims is now.
#[derive(Clone, Copy)]
pub struct FingerAim {
    pub at: Pos2,
    /// There is none while it is off the board.
    pub sector: Option<Sector>,
}

struct Touch {
    id: u64,
    aim: FingerAim,
    /// Whether it has left the sector that it came down on.
    has_slid: bool,
    ship: Option<DraggedShip>,
}

/// A ship that the finger picked up as it came down.
#[derive(Clone, Copy)]
struct DraggedShip {
    grip: Grip,
    /// Where it lay.
    placement: Placement,
}

impl Finger {
    pub fn aim(&self) -> Option<FingerAim> {
        self.touch.as_ref().map(|touch| touch.aim)
    }

    /// A finger comes down. It is followed from now on if it was meant for the board.
    fn land(&mut self, id: u64, aim: FingerAim, stage: &Stage, clock: &Clock) -> Option<Intent> {
        let Some(sector) = aim.sector else {
            self.elsewhere = Some(PressElsewhere { time: clock.now(), place: aim.at });
            return None;
        };
        if self.elsewhere.as_ref().is_some_and(|first| first.is_doubled_at(aim.at, DOUBLE_TAP_REACH, clock)) {
            return None;
        }
        let ship = DraggedShip::take(sector, stage);
        self.touch = Some(Touch { id, aim, has_slid: false, ship });
        Some(if ship.is_some() { Intent::Lift(sector) } else { Intent::Aim(sector) })
    }

    fn slide(&mut self, aim: FingerAim, stage: &Stage) -> Option<Intent> {
        let touch = self.touch.as_mut()?;
        let is_same_sector = touch.aim.sector == aim.sector;
        touch.aim = aim;
        if is_same_sector {
            return None;
        }
        touch.has_slid = true;
        touch.target(stage).map(Intent::Aim)
    }

    fn lift(&mut self, stage: &Stage) -> Vec<Intent> {
        let Some(target) = self.touch.as_ref().and_then(|touch| touch.target(stage)) else {
            return self.cancel().into_iter().collect();
        };
        match self.touch.take() {
            Some(Touch { ship: Some(ship), has_slid: false, .. }) => ship.turn_in_place(stage),
            _ if !stage.state.ready => vec![Intent::PutDown(target)],
            _ if self.has_pencil => vec![Intent::Pencil(target)],
            _ => vec![Intent::Fire(target)],
        }
    }

    /// Forgets the touch, and puts any ship that it had picked up back where it was.
    fn cancel(&mut self) -> Option<Intent> {
        let ship = self.touch.take()?.ship?;
        Some(Intent::PutDown(ship.placement.origin()))
    }

    /// Keeps up with the match, which answers a moment after it is asked.
    fn follow(&mut self, pointing: &Pointing) {
        let stage = &pointing.stage;
        let is_firing = pointing.screen() == Screen::Battle && stage.state.ready && stage.state.ending.is_none();
        if !is_firing || stage.view.armed.is_some() {
            self.has_pencil = false;
        }
        if let Some(Touch { ship: Some(ship), .. }) = &mut self.touch
            && let Some(grip) = ship.grip.follow(stage)
        {
            ship.grip = grip;
        }
    }
}

impl Touch {
    /// The sector that it means. With a ship in hand, that is where the ship's origin would be.
    fn target(&self, stage: &Stage) -> Option<Sector> {
        let sector = self.aim.sector?;
        let origin = self.ship.and_then(|ship| ship.grip.origin(sector, stage));
        Some(origin.unwrap_or(sector))
    }
}

impl DraggedShip {
    fn take(sector: Sector, stage: &Stage) -> Option<Self> {
        Some(Self { grip: Grip::take(sector, stage)?, placement: stage.state.fleet.at(sector)? })
    }

    /// Turns the ship, and puts it down as near to where it lay as it fits. If it cannot be turned, it is put back.
    fn turn_in_place(self, stage: &Stage) -> Vec<Intent> {
        let ship = self.placement.ship();
        let origin = self.placement.origin();
        let direction = self.placement.direction().turned();
        let mut others = stage.state.fleet.clone();
        others.lift(ship);
        let distance = |sector: &Sector| sector.x().abs_diff(origin.x()) + sector.y().abs_diff(origin.y());
        let fitting = Sector::all().filter(|&sector| others.fit(ship, sector, direction).is_ok());
        let may_turn = others.rules().directions().contains(&direction);
        match fitting.min_by_key(distance) {
            Some(nearest) if may_turn => vec![Intent::Turn, Intent::PutDown(nearest)],
            _ => vec![Intent::PutDown(origin)],
        }
    }
}

/// Reads touches in the order that they came, so that a whole one may fall within a slow frame.
fn follow_finger(
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageWriter<PlayerIntent>,
    mut finger: ResMut<Finger>,
    mut pointing: Pointing,
    clock: Res<Clock>,
) {
    finger.follow(&pointing);
    let mut asked = Vec::new();
    if !pointing.is_in_play() {
        asked.extend(finger.cancel());
    }
    for event in events.read() {
        let WindowEvent::TouchInput(touch) = event else { continue };
        let is_another_finger = finger.touch.as_ref().is_some_and(|followed| followed.id != touch.id);
        if is_another_finger {
            continue;
        }
        let Some(at) = pointing.in_points(touch.position) else { continue };
        let aim = FingerAim { at, sector: pointing.sector(Some(at)) };
        let stage = &pointing.stage;
        match touch.phase {
            TouchPhase::Started => asked.extend(finger.land(touch.id, aim, stage, &clock)),
            TouchPhase::Moved => asked.extend(finger.slide(aim, stage)),
            TouchPhase::Ended => {
                asked.extend(finger.slide(aim, stage));
                asked.extend(finger.lift(stage));
            }
            TouchPhase::Canceled => asked.extend(finger.cancel()),
        }
    }
    intents.write_batch(asked.into_iter().map(PlayerIntent));
}
