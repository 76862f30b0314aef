//! The marks on the cells: hits, misses, sectors that the rules show to be empty, and the player's own crosses.

use bevy::prelude::*;

use super::grid::Cell;
use super::space::{DrawBoards, depth};
use crate::Millis;
use crate::battle::{Answer, Sector, Side};
use crate::game::Stage;
use crate::game::art::{Shape, ShapeAtlas};
use crate::game::theme::{self, for_sprite};

/// How long a new marker takes to grow to its size.
const POP_TIME: Millis = 300;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (follow_stage, show, pop_in).chain().in_set(DrawBoards));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Miss,
    Hit,
    /// A sector beside a sunk ship, under rules that keep ships apart.
    KnownWater,
    /// A cross that the player has put on a sector as a note. It has no effect on the match.
    Pencil,
}

/// The mark on a cell, if it has one.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marking(pub Option<Mark>);

/// The sprite that shows a mark. It is a child of the cell that has the mark.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub shooter: Side,
    pub sector: Sector,
    pub mark: Mark,
}

impl Marker {
    fn sprite(self, shapes: &ShapeAtlas) -> Sprite {
        let water_colour = for_sprite(theme::marker(self.shooter, Answer::Water));
        match self.mark {
            Mark::Miss => shapes.sprite(Shape::Miss, Vec2::splat(0.5), water_colour),
            Mark::Hit => shapes.sprite(Shape::Hit, Vec2::splat(0.5), Color::WHITE),
            Mark::KnownWater => shapes.sprite(Shape::Disc, Vec2::splat(0.15), water_colour),
            Mark::Pencil => shapes.sprite(Shape::Cross, Vec2::splat(0.34), for_sprite(theme::TEXT).with_alpha(0.75)),
        }
    }
}

fn follow_stage(stage: Res<Stage>, cells: Query<(&Cell, &mut Marking)>) {
    for (cell, mut marking) in cells {
        marking.set_if_neq(Marking(mark_at(&stage, cell.owner.other(), cell.sector)));
    }
}

fn mark_at(stage: &Stage, shooter: Side, sector: Sector) -> Option<Mark> {
    let chart = stage.chart(shooter);
    if chart.struck().contains(sector) {
        Some(Mark::Hit)
    } else if chart.fired().contains(sector) {
        Some(Mark::Miss)
    } else if chart.known_water().contains(sector) {
        Some(Mark::KnownWater)
    } else if shooter == Side::Player && stage.view.pencilled.contains(sector) {
        Some(Mark::Pencil)
    } else {
        None
    }
}

/// Replaces the marker of each cell whose mark has changed.
fn show(
    mut commands: Commands,
    shapes: Res<ShapeAtlas>,
    changed_cells: Query<(Entity, &Cell, &Marking, Option<&Children>), Changed<Marking>>,
    markers: Query<Entity, With<Marker>>,
) {
    for (entity, cell, marking, children) in changed_cells {
        for old_marker in markers.iter_many(children.into_iter().flatten()) {
            commands.entity(old_marker).despawn();
        }
        if let Marking(Some(mark)) = *marking {
            let marker = Marker { shooter: cell.owner.other(), sector: cell.sector, mark };
            let place = Transform::from_xyz(0.0, 0.0, depth::MARKER);
            commands.spawn((marker, marker.sprite(&shapes), place, ChildOf(entity)));
        }
    }
}

/// Makes the marker of a shot that has just landed grow, overshoot a little, and settle.
fn pop_in(stage: Res<Stage>, markers: Query<(&Marker, &mut Transform)>) {
    let mut growing = Vec::new();
    for (shot, answer) in stage.landed() {
        if let Some(progress) = stage.hit_progress(answer.at, POP_TIME) {
            growing.push((shot, EaseFunction::BackOut.sample_clamped(progress)));
        }
    }
    for (marker, transform) in markers {
        let growth = growing.iter().find(|(shot, _)| shot.by == marker.shooter && shot.target == marker.sector);
        let scale = growth.map_or(1.0, |&(_, scale)| scale);
        transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(vec3(scale, scale, 1.0));
    }
}
