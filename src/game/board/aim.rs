//! What points at cells: the cursor, a weapon's shape, a salvo, the opponent's last turn and a review's advice.

use bevy::prelude::*;

use super::grid::Cell;
use super::space::{DrawBoards, depth};
use crate::battle::{Sector, Side, Weapon};
use crate::game::Stage;
use crate::game::art::{Shape, ShapeAtlas};
use crate::game::combo_style::ComboStyle;
use crate::game::theme::{self, for_sprite};

/// The corners that frame a cell stand a little outside it.
const CORNERS_SIZE: f32 = 1.08;
/// The opacity of a weapon's shape on a sector that it would not fire at.
const SKIPPED_OPACITY: f32 = 0.15;
/// How much fainter each sector is than the one before, for a weapon that may stop before it gets there.
const FADE_PER_SECTOR: f32 = 0.07;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (follow_stage, show).chain().in_set(DrawBoards));
}

/// The signs on a cell, back to front.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Aim(pub Vec<Sign>);

/// One reason to point a cell out. The sprite that shows it has it too, and is a child of the cell.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Cursor,
    /// The player has performed a combo of this colour, whose look the next shot will have.
    Charged(Color),
    /// The armed weapon, which has this colour, covers the sector.
    InReach(Color),
    /// The sector is chosen for the next salvo.
    InSalvo,
    /// The opponent fired here in its latest turn.
    JustShot {
        is_hit: bool,
    },
    /// The decision under review fired here.
    UnderReview,
    /// A better decision would have fired here.
    Better,
}

impl Sign {
    fn sprite(self, shapes: &ShapeAtlas) -> Sprite {
        let accent = for_sprite(theme::ACCENT);
        let plain = for_sprite(theme::TEXT);
        let (shape, size, colour) = match self {
            Self::Cursor => (Shape::Corners, CORNERS_SIZE, accent),
            Self::Charged(colour) => (Shape::Glow, 2.0, colour.with_alpha(0.7)),
            Self::InReach(colour) => (Shape::Highlight, 1.0, colour),
            Self::InSalvo => (Shape::Sight, 0.8, accent),
            Self::JustShot { is_hit: true } => (Shape::Highlight, 1.0, plain.with_alpha(0.6)),
            Self::JustShot { is_hit: false } => (Shape::Highlight, 1.0, plain.with_alpha(0.45)),
            Self::UnderReview => (Shape::Corners, CORNERS_SIZE, plain),
            Self::Better => (Shape::Highlight, 1.0, accent.with_alpha(0.8)),
        };
        shapes.sprite(shape, Vec2::splat(size), colour)
    }
}

fn follow_stage(stage: Res<Stage>, cells: Query<(&Cell, &mut Aim)>) {
    let signs = all_signs(&stage);
    for (cell, mut aim) in cells {
        let here = signs.iter().filter(|(place, _)| place == cell);
        aim.set_if_neq(Aim(here.map(|&(_, sign)| sign).collect()));
    }
}

/// Replaces the sprites of each cell whose signs have changed.
fn show(
    mut commands: Commands,
    shapes: Res<ShapeAtlas>,
    changed_cells: Query<(Entity, &Aim, Option<&Children>), Changed<Aim>>,
    sign_sprites: Query<Entity, With<Sign>>,
) {
    for (entity, Aim(signs), children) in changed_cells {
        for old_sprite in sign_sprites.iter_many(children.into_iter().flatten()) {
            commands.entity(old_sprite).despawn();
        }
        for (layer, &sign) in signs.iter().enumerate() {
            let place = Transform::from_xyz(0.0, 0.0, depth::AIM + layer as f32);
            commands.spawn((sign, sign.sprite(&shapes), place, ChildOf(entity)));
        }
    }
}

/// Every sign on the two boards, back to front, with the cell that it is on.
fn all_signs(stage: &Stage) -> Vec<(Cell, Sign)> {
    let mut signs = Vec::new();
    // There are none before a match has begun, or after it has ended.
    if !stage.has_match() || stage.ending().is_some() {
        return signs;
    }
    for (shot, answer) in stage.last_turn(Side::Opponent) {
        let cell = Cell { owner: Side::Player, sector: shot.target };
        signs.push((cell, Sign::JustShot { is_hit: answer.what.is_hit() }));
    }
    // The player points at their own board while they place their fleet.
    let owner = if stage.state.ready { Side::Opponent } else { Side::Player };
    for (sector, sign) in player_signs(stage) {
        signs.push((Cell { owner, sector }, sign));
    }
    signs
}

/// Where the player is aiming or, in a review, where they aimed and should have.
fn player_signs(stage: &Stage) -> Vec<(Sector, Sign)> {
    let mut signs = Vec::new();
    if let Some(graded) = &stage.graded {
        signs.extend(graded.better.iter().map(|sector| (sector, Sign::Better)));
        signs.extend(graded.chosen.iter().map(|sector| (sector, Sign::UnderReview)));
        return signs;
    }
    let cursor = stage.view.cursor;
    signs.extend(stage.view.chosen.iter().map(|sector| (sector, Sign::InSalvo)));
    if let Some(armed) = stage.view.armed {
        signs.extend(weapon_signs(stage, armed.weapon, cursor));
    } else if let Some(combo) = &stage.state.charge {
        signs.push((cursor, Sign::Charged(for_sprite(ComboStyle::of(combo).colour()))));
    }
    signs.push((cursor, Sign::Cursor));
    signs
}

/// The shape of `weapon` when it is aimed at `aim`.
fn weapon_signs(stage: &Stage, weapon: Weapon, aim: Sector) -> Vec<(Sector, Sign)> {
    let colour = for_sprite(ComboStyle::from(weapon).colour());
    let still_to_fire_at = stage.state.chart(Side::Player).open();
    let mut signs = Vec::new();
    for (index, sector) in weapon.shape(aim).enumerate() {
        let fade = if weapon.stops_at_a_hit() { FADE_PER_SECTOR * index as f32 } else { 0.0 };
        let opacity = if still_to_fire_at.contains(sector) { 1.0 - fade } else { SKIPPED_OPACITY };
        signs.push((sector, Sign::InReach(colour.with_alpha(opacity))));
    }
    signs
}
