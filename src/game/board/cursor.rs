//! The cursor, and the frames that a review puts on the shot fired and the best one.

use bevy::prelude::*;

use super::space::{Board, DrawBoards, centre, depth};
use crate::battle::{Sector, Side};
use crate::game::Stage;
use crate::game::art::{Art, Shape};
use crate::game::stage::ComboStyle;
use crate::game::theme::{self, tint};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(PostUpdate, follow.in_set(DrawBoards));
}

#[derive(Component)]
struct Cursor {
    board: Side,
    role: Role,
}

#[derive(Clone, Copy)]
enum Role {
    Aim,
    /// The glow of a charged shot.
    Charge,
    Best,
}

fn spawn(added: On<Add, Board>, boards: Query<&Board>, art: Res<Art>, mut commands: Commands) -> Result {
    let &Board(board) = boards.get(added.entity)?;
    for (role, shape, size) in
        [(Role::Aim, Shape::Corners, 1.08), (Role::Charge, Shape::Glow, 2.0), (Role::Best, Shape::Ring, 0.96)]
    {
        let sprite = art.sprite(shape, Vec2::splat(size), Color::WHITE);
        commands.spawn((Cursor { board, role }, sprite, Visibility::Hidden, ChildOf(added.entity)));
    }
    Ok(())
}

fn follow(stage: Res<Stage>, cursors: Query<(&Cursor, &mut Sprite, &mut Transform, &mut Visibility)>) {
    let active = if stage.state.ready { Side::Opponent } else { Side::Player };
    for (cursor, sprite, mut transform, mut visibility) in cursors {
        let look =
            look(&stage, cursor.role).filter(|_| cursor.board == active && stage.is_set() && stage.ending().is_none());
        visibility.set_if_neq(if look.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some((sector, colour)) = look {
            transform.set_if_neq(Transform::from_translation(centre(sector).extend(depth::CURSOR)));
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour);
        }
    }
}

fn look(stage: &Stage, role: Role) -> Option<(Sector, Color)> {
    let state = &stage.state;
    match (role, &stage.graded) {
        (Role::Aim, Some(graded)) => Some((graded.target, tint(theme::TEXT))),
        (Role::Best, Some(graded)) => Some((graded.best, tint(theme::GREEN))),
        (Role::Aim, None) => Some((stage.view.cursor, tint(theme::ACCENT))),
        (Role::Charge, None) => {
            Some((stage.view.cursor, ComboStyle::of(state.charge.as_ref()?).colour().with_alpha(0.7)))
        }
        _ => None,
    }
}
