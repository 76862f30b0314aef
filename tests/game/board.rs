//! Each board is a grid of sprites: every sector is an entity that shows its own state, and that clicks go through.

use std::collections::HashSet;

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;
use bevy_egui::egui;
use bnv2::battle::{Ruleset, Sector, Side};
use bnv2::game::board::{Cell, Marker, Sign, Surface, cell_size};
use bnv2::game::messages::PlaybackControl;
use bnv2::game::{Layout, Profile, Screen, Stage};

use crate::rig::{Rig, sector};

/// A battle in which nothing moves, so that each state shows as soon as it is reached.
fn still_battle() -> Rig {
    let mut rig = Rig::solo(Ruleset::CLASSIC);
    rig.app.world_mut().resource_mut::<Profile>().settings.reduced_motion = true;
    rig.start_battle();
    rig
}

fn cell_of(rig: &mut Rig, owner: Side, sector: Sector) -> Entity {
    let world = rig.app.world_mut();
    let mut cells = world.query::<(Entity, &Cell)>();
    cells.iter(world).find(|(_, cell)| **cell == Cell { owner, sector }).unwrap().0
}

/// A sprite that the camera draws.
#[derive(Debug, PartialEq)]
struct Drawn {
    /// Its texture, and its place in that texture's atlas.
    picture: (AssetId<Image>, usize),
    colour: Color,
    /// Where it is on screen.
    area: egui::Rect,
}

fn drawn(rig: &Rig, entity: Entity) -> Drawn {
    let world = rig.app.world();
    let (sprite, place, visibility) = world.entity(entity).components::<(&Sprite, &GlobalTransform, &ViewVisibility)>();
    assert!(visibility.get() && sprite.color.alpha() > 0.0, "it is not drawn");
    assert!(rig.get::<Assets<Image>>().contains(&sprite.image));
    let atlas = sprite.texture_atlas.as_ref().unwrap();
    assert!(atlas.texture_rect(rig.get()).is_some());
    let size = sprite.custom_size.unwrap() * place.scale().xy();
    let middle = egui::pos2(place.translation().x, -place.translation().y);
    Drawn {
        picture: (sprite.image.id(), atlas.index),
        colour: sprite.color,
        area: egui::Rect::from_center_size(middle, egui::vec2(size.x, size.y)),
    }
}

/// The children of a cell that pass the filter.
fn children<F: QueryFilter>(rig: &mut Rig, cell: Entity) -> Vec<Entity> {
    let world = rig.app.world_mut();
    let mut children = world.query_filtered::<(Entity, &ChildOf), F>();
    children.iter(world).filter(|(_, child_of)| child_of.parent() == cell).map(|(child, _)| child).collect()
}

fn surface(rig: &Rig, cell: Entity) -> Surface {
    *rig.app.world().get(cell).unwrap()
}

#[test]
fn every_sector_is_a_sprite_in_its_place_and_only_the_opponents_lie_in_mist() {
    let mut rig = still_battle();
    for owner in Side::BOTH {
        for sector in Sector::all() {
            let cell = cell_of(&mut rig, owner, sector);
            let area = drawn(&rig, cell).area;
            assert!(area.center().distance(rig.middle_of(owner, sector)) < 0.01, "{sector} is at {area}");
            if owner == Side::Player {
                assert_eq!(surface(&rig, cell), Surface::Water);
            } else {
                assert!(matches!(surface(&rig, cell), Surface::Mist { .. }));
                assert!((area.width() - cell_size(rig.get::<Layout>().board_of(owner))).abs() < 0.01);
            }
        }
    }
    let world = rig.app.world_mut();
    assert_eq!(world.query::<&Cell>().iter(world).count(), 2 * Sector::COUNT);
    assert_eq!(world.query::<&Mesh2d>().iter(world).count(), 1, "only the sea is not made of sprites");
}

#[test]
fn a_shot_clears_its_own_cell_marks_it_and_thins_the_mist_beside_it() {
    let mut rig = still_battle();
    let [target, beside, far_off] =
        [(2, 2), (3, 2), (7, 7)].map(|(x, y)| cell_of(&mut rig, Side::Opponent, sector(x, y)));
    let own_water = cell_of(&mut rig, Side::Player, sector(2, 2));
    let thick_mist = drawn(&rig, target).picture;
    assert_eq!(drawn(&rig, beside).picture, thick_mist);

    rig.click_sector(Side::Opponent, sector(2, 2), MouseButton::Left);
    rig.until(|rig| !children::<With<Marker>>(rig, target).is_empty());
    assert_eq!(drawn(&rig, target).picture, drawn(&rig, own_water).picture);
    assert_eq!(drawn(&rig, far_off).picture, thick_mist);
    let pictures: HashSet<_> = [target, beside, far_off].map(|cell| drawn(&rig, cell).picture).into();
    assert_eq!(pictures.len(), 3);

    let [marker] = children::<With<Marker>>(&mut rig, target)[..] else { panic!("a cell has one marker") };
    assert!(drawn(&rig, marker).area.contains(rig.middle_of(Side::Opponent, sector(2, 2))));
}

#[test]
fn the_cursor_is_a_sprite_of_the_cell_that_it_is_on() {
    let mut rig = still_battle();
    let start = rig.get::<Stage>().view.cursor;
    let next = start.wrapping_offset(1, 0);
    let [left_behind, reached] = [start, next].map(|sector| cell_of(&mut rig, Side::Opponent, sector));
    assert_eq!(children::<With<Sign>>(&mut rig, left_behind).len(), 1);

    rig.tap(KeyCode::ArrowRight);
    rig.until(|rig| rig.get::<Stage>().view.cursor == next);
    assert_eq!(children::<With<Sign>>(&mut rig, left_behind), []);
    let [cursor] = children::<With<Sign>>(&mut rig, reached)[..] else { panic!("only the cursor is there") };
    assert_eq!(rig.app.world().get(cursor), Some(&Sign::Cursor));
    assert!(drawn(&rig, cursor).area.contains_rect(drawn(&rig, reached).area));
}

#[test]
fn the_heat_map_tints_each_cell_by_its_chance() {
    let mut rig = Rig::new(Screen::Library);
    rig.click("sample-match");
    rig.send(PlaybackControl::StopAt(0));
    rig.tap(KeyCode::ArrowRight);
    rig.until(|rig| rig.get::<Stage>().graded.is_some());

    // Before the first shot, a ship is less likely in a corner than in the middle.
    let [corner, middle] = [sector(0, 0), sector(4, 4)].map(|sector| cell_of(&mut rig, Side::Opponent, sector));
    assert!(matches!(surface(&rig, corner), Surface::Heat(_)));
    assert!(drawn(&rig, corner).colour.luminance() < drawn(&rig, middle).colour.luminance());
}

#[test]
fn a_click_fires_at_the_sector_of_whichever_cell_is_under_it() {
    let mut rig = still_battle();
    let [removed, moved] = [sector(1, 1), sector(8, 6)].map(|sector| cell_of(&mut rig, Side::Opponent, sector));
    let gap = *rig.app.world().get::<Transform>(removed).unwrap();
    rig.app.world_mut().despawn(removed);
    rig.app.world_mut().entity_mut(moved).insert(gap);

    rig.click_sector(Side::Opponent, sector(8, 6), MouseButton::Left);
    assert_eq!(rig.fired(), []);
    rig.click_sector(Side::Opponent, sector(1, 1), MouseButton::Left);
    assert_eq!(rig.fired(), [sector(8, 6)]);
}
