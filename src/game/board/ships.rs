//! Ships afloat, going down, on the bottom, and in the player's hand.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use bevy::prelude::*;

use super::space::{Board, DrawBoards, centre, depth};
use crate::battle::{Direction, Placement, Sector, Ship, Side};
use crate::figure::Figure;
use crate::game::Stage;
use crate::game::art::ShipArt;
use crate::game::stage::AFTERMATH;
use crate::game::theme::hex;
use crate::ships;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(PostUpdate, (paint, place).in_set(DrawBoards));
}

#[derive(Component, Clone, Copy)]
struct ShipPart {
    owner: Side,
    ship: Ship,
    layer: Layer,
}

#[derive(Clone, Copy)]
enum Layer {
    Hull,
    Wake,
}

/// The pictures of one ship, by [`Layer`], and what they were painted from.
struct Painted {
    figure: Arc<Figure>,
    length: u8,
    images: [Handle<Image>; 2],
}

/// Where a ship is drawn, and how.
struct Pose {
    origin: Sector,
    direction: Direction,
    /// The colour of a ship in hand.
    held: Option<Color>,
    /// From 0, afloat, to 1, on the bottom.
    sunk: f32,
}

fn spawn(added: On<Add, Board>, boards: Query<&Board>, mut commands: Commands) -> Result {
    let &Board(owner) = boards.get(added.entity)?;
    for ship in Ship::ALL.into_iter().chain(Ship::PAPER) {
        for layer in [Layer::Hull, Layer::Wake] {
            commands.spawn((
                ShipPart { owner, ship, layer },
                Sprite::default(),
                Visibility::Hidden,
                ChildOf(added.entity),
            ));
        }
    }
    Ok(())
}

/// Gives each part its picture, painting one only when its figure or length has changed.
fn paint(
    stage: Res<Stage>,
    parts: Query<(&ShipPart, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<[Option<Painted>; Ship::COUNT]>,
) {
    let rules = stage.state.setup.rules;
    for (part, mut sprite) in parts.into_iter().filter(|(part, _)| rules.length(part.ship) > 0) {
        let (figure, length) = (ships::figure(&stage.state.figures, rules, part.ship), rules.length(part.ship));
        let slot = &mut painted[part.ship.index()];
        slot.take_if(|old| old.length != length || !Arc::ptr_eq(&old.figure, &figure));
        let painted = slot.get_or_insert_with(|| {
            let ShipArt { hull, wake } = ShipArt::new(&figure, length);
            Painted { figure, length, images: [hull, wake].map(|image| images.add(image)) }
        });
        let image = &painted.images[part.layer as usize];
        if sprite.image != *image {
            let margin = [0.0, ShipArt::MARGIN][part.layer as usize];
            (sprite.image, sprite.custom_size) = (image.clone(), Some(vec2(length.into(), 1.0) + margin));
        }
    }
}

fn place(stage: Res<Stage>, parts: Query<(&ShipPart, &mut Sprite, &mut Transform, &mut Visibility)>) {
    for (&ShipPart { owner, ship, layer }, sprite, mut transform, mut visibility) in parts {
        let length = stage.state.setup.rules.length(ship);
        let pose = (length > 0).then(|| pose(&stage, owner, ship)).flatten();
        visibility.set_if_neq(if pose.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(Pose { origin, direction, held, sunk }) = pose else { continue };

        let angle = if direction == Direction::Vertical { FRAC_PI_2 } else { 0.0 };
        let middle = centre(origin) + Vec2::from_angle(angle) * (f32::from(length) - 1.0) / 2.0;
        let bob = Vec2::from_angle(stage.sea_time() * 1.5 + middle.x + middle.y) * (1.0 - sunk);
        // It lists first, and then goes under.
        let list = EaseFunction::SmoothStep.sample_clamped(sunk * 2.0);
        let under = EaseFunction::SmoothStep.sample_clamped(sunk * 1.6 - 0.6);
        let (colour, depth) = match (layer, held) {
            (Layer::Hull, Some(colour)) => (colour, depth::PREVIEW),
            (Layer::Hull, None) => (Color::WHITE.mix(&hex(0x83A9C2).with_alpha(0.85), under), depth::SHIP),
            (Layer::Wake, _) => (Color::WHITE.with_alpha(if held.is_some() { 0.0 } else { 1.0 - under }), depth::WAKE),
        };
        transform.set_if_neq(Transform {
            translation: (middle + Vec2::Y * bob.y * 0.025).extend(depth),
            rotation: Quat::from_rotation_z(angle + (0.04 * bob.x + 0.55 * list - 0.3 * under) / f32::from(length)),
            scale: vec3(1.0 - 0.05 * under, 1.0 - 0.35 * list + 0.25 * under, 1.0),
        });
        sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour);
    }
}

fn pose(stage: &Stage, owner: Side, ship: Ship) -> Option<Pose> {
    let (state, view) = (&stage.state, &stage.view);
    if owner == Side::Player && !state.ready && state.fleet.next_ship() == Some(ship) && stage.is_set() {
        let fits = state.fleet.fit(ship, view.cursor, view.direction).is_ok();
        let held = Some(if fits { hex(0xFFE2A0) } else { hex(0xFF6A6A) }.with_alpha(0.85));
        return Some(Pose { origin: view.cursor, direction: view.direction, held, sunk: 0.0 });
    }
    let placement = placement(stage, owner, ship)?;
    let mut landings = stage.landed().filter(|(shot, _)| shot.sank && shot.by != owner);
    let last_blow = landings.find(|(shot, _)| placement.sectors().contains(shot.target));
    let sunk = last_blow.map_or(0.0, |(_, answer)| stage.progress(answer.at, AFTERMATH).unwrap_or(1.0));
    Some(Pose { origin: placement.origin(), direction: placement.direction(), held: None, sunk })
}

/// Where a ship lies, if the player may know.
fn placement(stage: &Stage, owner: Side, ship: Ship) -> Option<Placement> {
    let chart = stage.chart(Side::Player);
    match (owner, &stage.enemy) {
        (Side::Player, _) => stage.state.fleet.get(ship),
        (Side::Opponent, Some(fleet)) => fleet.get(ship),
        (Side::Opponent, None) => chart.is_sunk(ship).then(|| chart.candidates(ship).next())?,
    }
}
