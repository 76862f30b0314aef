//! The ship that a character stands on.
//!
//! Shown alone, it is a long deck of planks with a rail, right across the window. Beside the boards it is a ship's bow.
//! `FAR_EDGE` is the height in the picture of the edge that is furthest from the viewer.

use bevy::prelude::*;

use super::space::{Deck, FAR_EDGE, FOREGROUND, IN_VIEW, SpawnDecks};
use crate::game::art::{Canvas, paint_area, sprite_of_area};
use crate::game::navigation::Scenery;
use crate::game::particles::scatter;
use crate::game::theme::hex;

/// The long deck is one picture, repeated this many times to each side of the middle.
const SECTIONS_EACH_WAY: i8 = 3;
const SECTION_LENGTH: f32 = 1008.0;
const POST_SPACING: f32 = 84.0;
const RAIL_HEIGHT: f32 = 50.0;
/// Where the bow comes to its point.
const BOW_TIP: Vec2 = Vec2::new(340.0, -16.0);
/// The heights of the lines between the planks, which widen towards the viewer.
const SEAMS: [f32; 8] = [FAR_EDGE, 28.0, 19.0, 9.0, -2.0, -14.0, -28.0, -44.0];

/// Only what can be seen is painted: from just under the edge of the window to just over the rail.
const BOTTOM: f32 = -FOREGROUND - 6.0;
const TOP: f32 = FAR_EDGE + RAIL_HEIGHT + 6.0;
const SECTION_AREA: Rect = Rect { min: vec2(-SECTION_LENGTH / 2.0, BOTTOM), max: vec2(SECTION_LENGTH / 2.0, TOP) };
const BOW_AREA: Rect = Rect { min: vec2(-IN_VIEW.x / 2.0 - 10.0, BOTTOM), max: vec2(BOW_TIP.x + 26.0, TOP) };

const STEEL: u32 = 0x4B5563;
const DARK_STEEL: u32 = 0x3C4756;
const BRIGHT_STEEL: u32 = 0x9AA3AE;
const SUNLIGHT: u32 = 0xE2B48C;
const FOAM: u32 = 0xDDEEF6;
const FAR_WOOD: u32 = 0x7A573C;
const NEAR_WOOD: u32 = 0x3E2D24;
const TAR: u32 = 0x2A1E18;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scenery::Deck), spawn_long_deck.after(SpawnDecks))
        .add_systems(OnEnter(Scenery::Boards), spawn_bows.after(SpawnDecks));
}

fn spawn_long_deck(mut commands: Commands, deck: Single<Entity, With<Deck>>, mut images: ResMut<Assets<Image>>) {
    let image = images.add(paint_area(SECTION_AREA, 2.0, draw_section));
    for section in -SECTIONS_EACH_WAY..=SECTIONS_EACH_WAY {
        let place = Transform::from_xyz(f32::from(section) * SECTION_LENGTH, 0.0, 0.0);
        commands.spawn((sprite_of_area(image.clone(), SECTION_AREA), place, ChildOf(*deck)));
    }
}

fn spawn_bows(mut commands: Commands, decks: Query<Entity, With<Deck>>, mut images: ResMut<Assets<Image>>) {
    let image = images.add(paint_area(BOW_AREA, 1.5, draw_bow));
    for deck in decks {
        commands.spawn((sprite_of_area(image.clone(), BOW_AREA), ChildOf(deck)));
    }
}

fn draw_section(canvas: &mut Canvas) {
    rail(canvas, SECTION_LENGTH);
    planks(canvas, |_| SECTION_LENGTH);
    canvas.line(&[vec2(-SECTION_LENGTH, FAR_EDGE), vec2(SECTION_LENGTH, FAR_EDGE)], 5.0, hex(STEEL));
}

fn draw_bow(canvas: &mut Canvas) {
    // The ship's side runs along the far edge, round the tip, and out of the bottom of the picture.
    let mut side = vec![vec2(-SECTION_LENGTH, FAR_EDGE)];
    for step in 0..24u8 {
        let height = FAR_EDGE - 4.0 * f32::from(step);
        side.push(vec2(bow_reach(height), height));
    }
    for (width, opacity) in [(44.0, 0.08), (30.0, 0.16), (18.0, 0.4)] {
        canvas.line(&side, width, hex(FOAM).with_alpha(opacity));
    }
    rail(canvas, bow_reach(FAR_EDGE));
    planks(canvas, bow_reach);
    canvas.line(&side, 9.0, hex(DARK_STEEL));
    canvas.line(&side, 3.0, hex(BRIGHT_STEEL));
}

/// How far forward the bow reaches at this height of the picture.
fn bow_reach(height: f32) -> f32 {
    BOW_TIP.x - 0.075 * (height - BOW_TIP.y).powi(2)
}

/// A rail along the far edge, which ends at its last post before `limit`.
fn rail(canvas: &mut Canvas, limit: f32) {
    let start = POST_SPACING / 2.0 - SECTION_LENGTH;
    let mut end = start;
    while end + POST_SPACING < limit {
        end += POST_SPACING;
        canvas.line(&[vec2(end, FAR_EDGE), vec2(end, FAR_EDGE + RAIL_HEIGHT)], 4.5, hex(STEEL));
    }
    for height in [FAR_EDGE + RAIL_HEIGHT / 2.0, FAR_EDGE + RAIL_HEIGHT] {
        canvas.line(&[vec2(start, height), vec2(end, height)], 4.0, hex(STEEL));
        canvas.line(&[vec2(start, height + 1.5), vec2(end, height + 1.5)], 1.0, hex(SUNLIGHT));
    }
}

/// Rows of planks, each as far forward as `reach` allows at its height.
fn planks(canvas: &mut Canvas, reach: impl Fn(f32) -> f32) {
    let plank_length = SECTION_LENGTH / 4.0;
    for (row, &[top, bottom]) in (0..).zip(SEAMS.array_windows()) {
        let darkness = row as f32 / 7.0 + 0.2 * scatter(row);
        let upper_edge = [vec2(-SECTION_LENGTH, top), vec2(reach(top), top)];
        let lower_edge = [vec2(reach(bottom), bottom), vec2(-SECTION_LENGTH, bottom)];
        canvas.polygon(&[upper_edge, lower_edge].concat(), hex(FAR_WOOD).mix(&hex(NEAR_WOOD), darkness));
        canvas.line(&upper_edge, 1.4, hex(TAR));

        // The planks of each row meet at places of their own.
        let stagger = scatter(row + 20);
        for plank in -2..2i8 {
            let joint = (f32::from(plank) + stagger) * plank_length;
            if joint < reach(top).min(reach(bottom)) {
                canvas.line(&[vec2(joint, top), vec2(joint, bottom)], 1.2, hex(TAR));
            }
        }
    }
}
