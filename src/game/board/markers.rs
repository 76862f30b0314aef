//! The circles that answers leave, the water that the rules give away, and the player's pencil marks.

use bevy::prelude::*;

use super::space::{Board, DrawBoards, centre, depth};
use crate::battle::{Answer, Sector, Sectors, Side};
use crate::game::Stage;
use crate::game::art::{Art, Shape};
use crate::game::theme::{self, tint};

const POPPING: crate::Millis = 300;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (keep_markers, pop_in).chain().in_set(DrawBoards));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub shooter: Side,
    pub sector: Sector,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Miss,
    Hit,
    /// Beside a sunk ship, where ships are apart.
    KnownWater,
    Pencil,
}

fn mark(stage: &Stage, shooter: Side, sector: Sector) -> Option<Mark> {
    match stage.chart(shooter) {
        chart if chart.struck().contains(sector) => Some(Mark::Hit),
        chart if chart.fired().contains(sector) => Some(Mark::Miss),
        chart if chart.marked().contains(sector) => Some(Mark::KnownWater),
        _ => (shooter == Side::Player && stage.view.pencilled.contains(sector)).then_some(Mark::Pencil),
    }
}

/// Adds the markers that the stage calls for and takes away the rest, whichever way time has gone.
fn keep_markers(
    mut commands: Commands,
    stage: Res<Stage>,
    art: Res<Art>,
    boards: Query<(Entity, &Board)>,
    markers: Query<(Entity, &Marker)>,
) {
    for (board, &Board(owner)) in boards {
        let shooter = owner.other();
        let mut missing = Sectors::ALL;
        for (entity, marker) in markers.iter().filter(|(_, marker)| marker.shooter == shooter) {
            if mark(&stage, shooter, marker.sector) == Some(marker.mark) {
                missing = missing - marker.sector.into();
            } else {
                commands.entity(entity).despawn();
            }
        }
        for sector in missing.iter() {
            let Some(mark) = mark(&stage, shooter, sector) else { continue };
            let water = tint(theme::marker(shooter, Answer::Water));
            let (shape, size, colour) = match mark {
                Mark::Miss => (Shape::Miss, 0.5, water),
                Mark::Hit => (Shape::Hit, 0.5, Color::WHITE),
                Mark::KnownWater => (Shape::Disc, 0.15, water),
                Mark::Pencil => (Shape::Cross, 0.34, tint(theme::TEXT).with_alpha(0.75)),
            };
            commands.spawn((
                Marker { shooter, sector, mark },
                art.sprite(shape, Vec2::splat(size), colour),
                Transform::from_translation(centre(sector).extend(depth::MARKER)),
                ChildOf(board),
            ));
        }
    }
}

fn pop_in(stage: Res<Stage>, markers: Query<(&Marker, &mut Transform)>) {
    let mut grown = [[1.0; Sector::COUNT]; 2];
    for (shot, answer) in stage.landed() {
        if let Some(progress) = stage.hit_progress(answer.at, POPPING) {
            grown[shot.by as usize][shot.target.index()] = EaseFunction::BackOut.sample_clamped(progress);
        }
    }
    for (marker, transform) in markers {
        let scale = Vec2::splat(grown[marker.shooter as usize][marker.sector.index()]).extend(1.0);
        transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(scale);
    }
}
