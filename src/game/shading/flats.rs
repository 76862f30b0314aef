//! Takes egui's large flat areas, and paints as little of them as it can.
//!
//! Clearing the window is free, and painting a pixel is not. So the window is cleared to whichever
//! colour shows more, and what remains becomes sprites that do not overlap.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use crate::game::camera::{Layout, to_world};
use crate::game::navigation::Scenery;
use crate::game::{Frame, theme};

/// In square points. Anything smaller may lie over other egui shapes, and is not worth it.
const LEAST_AREA: f32 = 10_000.0;
/// In front of all the scenery.
const DEPTH: f32 = 100.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, take_over.in_set(Frame::Draw).before(EguiPostUpdateSet::ProcessOutput));
}

#[derive(Component)]
struct Flat;

fn take_over(
    mut commands: Commands,
    mut output: Single<&mut EguiFullOutput>,
    mut pool: Query<(&mut Sprite, &mut Transform), With<Flat>>,
    mut clear_colour: ResMut<ClearColor>,
    scenery: Option<Res<State<Scenery>>>,
    layout: Res<Layout>,
) {
    let (cleared, to_hide) = match scenery.as_deref().map(State::get) {
        // The backdrop fills the deck's place exactly, but the sailor can leap up out of it.
        Some(Scenery::Deck) => (theme::PANEL, layout.deck.with_min_y(0.0).with_max_y(layout.deck.top())),
        _ => (theme::BACKGROUND, egui::Rect::NOTHING),
    };
    clear_colour.reborrow().map_unchanged(|clear| &mut clear.0).set_if_neq(theme::tint(cleared));
    let mut flats: Vec<(egui::Rect, Color32)> = Vec::new();
    for shape in output.0.iter_mut().flat_map(|output| &mut output.shapes).map(|clipped| &mut clipped.shape) {
        if let Shape::Rect(flat) = shape
            && flat.fill.is_opaque()
            && flat.corner_radius == egui::CornerRadius::ZERO
            && flat.rect.area() >= LEAST_AREA
        {
            flats =
                flats.into_iter().flat_map(|(area, fill)| around(area, flat.rect).map(move |it| (it, fill))).collect();
            let painted = if flat.fill == cleared { flat.rect.intersect(to_hide) } else { flat.rect };
            flats.extend(painted.is_positive().then_some((painted, flat.fill)));
            *shape = Shape::Noop;
        }
    }
    let mut pool = pool.iter_mut();
    for (area, fill) in flats {
        let place = Transform::from_translation(to_world(area.center()).extend(DEPTH)).with_scale(vec3(
            area.width(),
            area.height(),
            1.0,
        ));
        match pool.next() {
            Some((sprite, mut transform)) => {
                sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(theme::tint(fill));
                transform.set_if_neq(place);
            }
            None => _ = commands.spawn((Flat, Sprite::from_color(theme::tint(fill), Vec2::ONE), place)),
        }
    }
    pool.for_each(|(_, transform)| _ = transform.map_unchanged(|it| &mut it.scale).set_if_neq(Vec3::Z));
}

/// The parts of `area` that `hole` does not cover.
fn around(area: egui::Rect, hole: egui::Rect) -> impl Iterator<Item = egui::Rect> {
    let hole = egui::Rect { min: area.clamp(hole.min), max: area.clamp(hole.max) };
    let beside = area.with_min_y(hole.top()).with_max_y(hole.bottom());
    let parts = [
        area.with_max_y(hole.top()),
        area.with_min_y(hole.bottom()),
        beside.with_max_x(hole.left()),
        beside.with_min_x(hole.right()),
    ];
    parts.into_iter().filter(egui::Rect::is_positive)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_around_a_hole_cover_the_rest_once() {
        let square = |from: f32, to: f32| egui::Rect::from_x_y_ranges(from..=to, from..=to);
        for (hole, left) in [
            (square(2.0, 5.0), 91.0),
            (square(8.0, 20.0), 96.0),
            (square(11.0, 12.0), 100.0),
            (square(-1.0, 11.0), 0.0),
        ] {
            assert_eq!(around(square(0.0, 10.0), hole).map(|part| part.area()).sum::<f32>(), left);
        }
    }
}
