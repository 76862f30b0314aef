//! Ships afloat, sunk, and in the player's hand.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use bevy::prelude::*;

use super::space::{Board, DrawBoards, centre, depth};
use crate::battle::{Chart, Direction, Sector, Ship, Side};
use crate::figure::Figure;
use crate::game::theme::hex;
use crate::game::{Stage, art};
use crate::ships;

const SINKING: crate::Millis = 1200;

pub fn plugin(app: &mut App) {
    app.add_observer(launch).add_systems(PostUpdate, (paint, place).in_set(DrawBoards));
}

#[derive(Component)]
struct Hull {
    owner: Side,
    ship: Ship,
}

/// Where a ship is drawn, and how.
struct Pose {
    origin: Sector,
    direction: Direction,
    colour: Color,
    /// From 0, afloat, to 1, on the bottom.
    sunk: f32,
    depth: f32,
}

fn launch(added: On<Add, Board>, boards: Query<&Board>, mut commands: Commands) -> Result {
    let &Board(owner) = boards.get(added.entity)?;
    for ship in Ship::ALL {
        commands.spawn((Hull { owner, ship }, Sprite::default(), Visibility::Hidden, ChildOf(added.entity)));
    }
    Ok(())
}

/// Gives each hull its picture, painting one only when its figure or length has changed.
fn paint(
    stage: Res<Stage>,
    hulls: Query<(&Hull, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<[Option<(Arc<Figure>, u8, Handle<Image>)>; Ship::ALL.len()]>,
) {
    let rules = stage.state.setup.rules;
    for (hull, mut sprite) in hulls.into_iter().filter(|(hull, _)| rules.ships().contains(&hull.ship)) {
        let (figure, length) = (ships::figure(&stage.state.figures, rules, hull.ship), rules.length(hull.ship));
        let slot = &mut painted[hull.ship as usize];
        slot.take_if(|old| old.1 != length || !Arc::ptr_eq(&old.0, &figure));
        let (.., image) = slot.get_or_insert_with(|| (figure.clone(), length, images.add(art::ship(&figure, length))));
        if sprite.image != *image {
            (sprite.image, sprite.custom_size) = (image.clone(), Some(vec2(length.into(), 1.0)));
        }
    }
}

fn place(stage: Res<Stage>, hulls: Query<(&Hull, &mut Sprite, &mut Transform, &mut Visibility)>) {
    let damage = Side::BOTH.map(|owner| stage.chart(owner.other()));
    for (hull, sprite, mut transform, mut visibility) in hulls {
        let pose = pose(&stage, hull, &damage[hull.owner as usize]);
        visibility.set_if_neq(if pose.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(pose) = pose else { continue };
        let (heading, angle) = match pose.direction {
            Direction::Horizontal => (Vec2::X, 0.0),
            Direction::Vertical => (Vec2::Y, FRAC_PI_2),
        };
        let middle = centre(pose.origin) + heading * (f32::from(stage.state.setup.rules.length(hull.ship)) - 1.0) / 2.0;
        // It rocks and rolls over as it goes down.
        let rocking = (pose.sunk * 9.0).sin() * 0.07 * (1.0 - pose.sunk);
        transform.set_if_neq(Transform {
            translation: middle.extend(pose.depth),
            rotation: Quat::from_rotation_z(angle + rocking),
            scale: vec3(1.0 - 0.04 * pose.sunk, 1.0 - 0.15 * pose.sunk, 1.0),
        });
        let colour = pose.colour.mix(&hex(0x93AFC4).with_alpha(0.9), pose.sunk);
        sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour);
    }
}

fn pose(stage: &Stage, &Hull { owner, ship }: &Hull, damage: &Chart) -> Option<Pose> {
    let state = &stage.state;
    let is_sunk = state.setup.rules.ships().contains(&ship) && damage.is_sunk(ship);
    let placement = match owner {
        Side::Player if !state.ready && state.fleet.next_ship() == Some(ship) && stage.is_set() => {
            let fits = state.fleet.fit(ship, stage.view.cursor, stage.view.direction).is_ok();
            let colour = if fits { hex(0xFFE2A0) } else { hex(0xFF6A6A) }.with_alpha(0.75);
            return Some(Pose {
                origin: stage.view.cursor,
                direction: stage.view.direction,
                colour,
                sunk: 0.0,
                depth: depth::PREVIEW,
            });
        }
        Side::Player => state.fleet.get(ship),
        Side::Opponent if is_sunk => damage.candidates(ship).next(),
        Side::Opponent => stage.enemy.as_ref()?.get(ship),
    }?;
    let sinking =
        stage.landed().rfind(|(shot, answer)| shot.sank && shot.by != owner && answer.what.ship() == Some(ship));
    let sunk = sinking.map_or(0.0, |(_, answer)| stage.progress(answer.at, SINKING).unwrap_or(1.0));
    Some(Pose {
        origin: placement.origin(),
        direction: placement.direction(),
        colour: Color::WHITE,
        sunk,
        depth: depth::SHIP,
    })
}
