//! The circles that answers leave, and the player's pencil marks.

use bevy::prelude::*;

use super::space::{Board, DrawBoards, centre, depth};
use crate::battle::{Answer, Sector, Sectors, Side};
use crate::game::Stage;
use crate::game::art::{Art, Shape};
use crate::game::theme::{self, tint};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (keep_markers, pop_in).chain().in_set(DrawBoards));
}

/// A mark on a sector: an answer, or with no answer, a pencil mark.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub shooter: Side,
    pub sector: Sector,
    pub answer: Option<Answer>,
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
        let chart = stage.chart(shooter);
        let mut missing = chart.fired() | if shooter == Side::Player { stage.view.pencilled } else { Sectors::NONE };
        for (entity, marker) in markers.iter().filter(|(_, marker)| marker.shooter == shooter) {
            if missing.contains(marker.sector) && marker.answer == chart.answer(marker.sector) {
                missing = missing - marker.sector.into();
            } else {
                commands.entity(entity).despawn();
            }
        }
        for sector in missing.iter() {
            let answer = chart.answer(sector);
            let (shape, size, colour) = match answer {
                Some(Answer::Water) => (Shape::Ring, 0.5, tint(theme::marker(shooter, Answer::Water))),
                Some(Answer::Hit(_)) => (Shape::Hit, 0.6, Color::WHITE),
                None => (Shape::Cross, 0.32, tint(theme::QUIET).with_alpha(0.6)),
            };
            commands.spawn((
                Marker { shooter, sector, answer },
                art.sprite(shape, Vec2::splat(size), colour),
                Transform::from_translation(centre(sector).extend(depth::MARKER)),
                ChildOf(board),
            ));
        }
    }
}

fn pop_in(stage: Res<Stage>, markers: Query<(&Marker, &mut Transform)>) {
    let landing: Vec<(Side, Sector, f32)> = stage
        .landed()
        .filter_map(|(shot, answer)| Some((shot.by, shot.target, stage.progress(answer.at, 300)?)))
        .collect();
    for (marker, transform) in markers {
        let progress = landing.iter().find(|it| (it.0, it.1) == (marker.shooter, marker.sector)).map_or(1.0, |it| it.2);
        let scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(progress)).extend(1.0);
        transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(scale);
    }
}
