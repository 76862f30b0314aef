//! A ship: a rail and planks across the picture, or beside the boards, its bow.

use bevy::prelude::*;

use super::space::{Deck, EDGE};
use crate::game::art::{Canvas, paint};
use crate::game::navigation::Scenery;
use crate::game::particles::scatter;
use crate::game::theme::hex;

/// The length of rail that one picture covers.
const SECTION: f32 = 1008.0;
const SIZE: Vec2 = Vec2::new(SECTION, 200.0);
/// Where the bow comes to its point.
const STEM: f32 = 340.0;
const POSTS: f32 = 84.0;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn);
}

fn spawn(
    added: On<Add, Deck>,
    decks: Query<&Deck>,
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (picture, sections) = match decks.get(added.entity)?.scenery {
        Scenery::Deck => (paint(SIZE, 2.0, draw_waist), -3..=3i8),
        Scenery::Boards => (paint(SIZE, 1.5, draw_bow), 0..=0),
    };
    let image = images.add(picture);
    for section in sections {
        let place = Transform::from_xyz(f32::from(section) * SECTION, 0.0, 0.0);
        commands.spawn((Sprite { image: image.clone(), ..Sprite::sized(SIZE) }, place, ChildOf(added.entity)));
    }
    Ok(())
}

fn draw_waist(canvas: &mut Canvas) {
    rail(canvas, &[vec2(-SECTION, EDGE), vec2(SECTION, EDGE)]);
    planks(canvas, |_| SECTION);
    canvas.line(&[vec2(-SECTION, EDGE), vec2(SECTION, EDGE)], 5.0, hex(0x4B5563));
}

fn draw_bow(canvas: &mut Canvas) {
    // How far forward the deck reaches at each height of the picture.
    let reach = |height: f32| STEM - 0.075 * (height + 16.0).powi(2);
    let heights = (-25..=9i8).rev().map(|step| f32::from(step) * 4.0);
    let side: Vec<Vec2> = [vec2(-SECTION, EDGE)].into_iter().chain(heights.map(|y| vec2(reach(y), y))).collect();
    for (width, alpha) in [(44.0, 0.08), (30.0, 0.16), (18.0, 0.4)] {
        canvas.line(&side, width, hex(0xDDEEF6).with_alpha(alpha));
    }
    rail(canvas, &side[..2]);
    planks(canvas, reach);
    canvas.line(&side, 9.0, hex(0x3C4756));
    canvas.line(&side, 3.0, hex(0x9AA3AE));
}

fn rail(canvas: &mut Canvas, foot: &[Vec2]) {
    let (steel, lit) = (hex(0x4B5563), hex(0xE2B48C));
    let posts = (-6..6i8).map(|post| (f32::from(post) + 0.5) * POSTS).filter(|&across| across < foot[1].x);
    let mut end = foot[0].x;
    for across in posts {
        canvas.line(&[vec2(across, EDGE), vec2(across, EDGE + 50.0)], 4.5, steel);
        end = if foot[1].x < SECTION { across } else { SECTION };
    }
    for height in [EDGE + 25.0, EDGE + 50.0] {
        canvas.line(&[vec2(foot[0].x, height), vec2(end, height)], 4.0, steel);
        canvas.line(&[vec2(foot[0].x, height + 1.5), vec2(end, height + 1.5)], 1.0, lit);
    }
}

/// Boards that widen towards the viewer, each as far forward as `reach` allows at its height.
fn planks(canvas: &mut Canvas, reach: impl Fn(f32) -> f32) {
    let seams = [EDGE, 28.0, 19.0, 9.0, -2.0, -14.0, -28.0, -44.0, -62.0, -82.0, -100.0];
    for (row, pair) in seams.windows(2).enumerate() {
        let (top, bottom) = (pair[0], pair[1]);
        let wood = hex(0x7A573C).mix(&hex(0x3E2D24), row as f32 / 7.0 + 0.2 * scatter(row as u64));
        let board = [vec2(-SECTION, top), vec2(reach(top), top), vec2(reach(bottom), bottom), vec2(-SECTION, bottom)];
        canvas.polygon(&board, wood);
        canvas.line(&board[..2], 1.4, hex(0x2A1E18));
        let joints = (-2..2i8).map(|joint| (f32::from(joint) + scatter(row as u64 + 20)) * SECTION / 4.0);
        for across in joints.filter(|&across| across < reach(top).min(reach(bottom))) {
            canvas.line(&[vec2(across, top), vec2(across, bottom)], 1.2, hex(0x2A1E18));
        }
    }
}
