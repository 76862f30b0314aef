//! Paints a ship from its figure, which is a list of strokes. One unit is one sector.
//!
//! A closed stroke that lies in no other is a hull. One inside it is something on deck, such as a cabin.

use bevy::prelude::*;

use super::canvas::{Canvas, paint};
use crate::figure::Figure;
use crate::game::theme::hex;

/// Above this many points that can be told apart, a figure is drawn in plain thin lines. Filling a
/// tangle takes time that grows with the square of its size.
const DETAIL_LIMIT: usize = 3000;
/// The most line that is drawn for a figure, in sectors. It would cover a ship's whole picture several times over.
const INK_LIMIT: f32 = 5000.0;
/// How much shorter and narrower a figure is than the sectors that it lies on.
const INSET: Vec2 = Vec2::new(0.12, 0.2);
/// Pixels for each sector. The wake is blurred, so it needs fewer.
const HULL_DENSITY: f32 = 128.0;
const WAKE_DENSITY: f32 = 48.0;

const LIGHT_LINE: u32 = 0xD9DDDD;
const DARK_LINE: u32 = 0x26323E;
/// The rim of the hull.
const GUNWALE: u32 = 0xE9E2D2;
const SHADOW: u32 = 0x04101C;
const FOAM: u32 = 0xDDEEF6;
/// Each of these is two colours: that of the edge furthest from the viewer, and that of the nearest. A fitting is
/// something on deck.
const DECK: [u32; 2] = [0xC9BFAE, 0x6F7C88];
const DARK_FITTING: [u32; 2] = [0x7C8894, 0x465463];
const LIGHT_FITTING: [u32; 2] = [0xF1EBDD, 0xA3AEB8];

/// The pictures of a ship that lies along `x`.
pub struct ShipArt {
    /// As long as the ship, and one sector high.
    pub hull: Image,
    /// Its shadow and its line of foam, which reach [`Self::MARGIN`] further.
    pub wake: Image,
}

impl ShipArt {
    pub const MARGIN: f32 = 0.6;

    pub fn new(figure: &Figure, length: u8) -> Self {
        let size = vec2(length.max(1).into(), 1.0);
        let room = size - INSET;
        let strokes: Vec<Vec<Vec2>> = figure.fitted(room.x, room.y).iter().map(|stroke| thinned(stroke)).collect();
        let point_count: usize = strokes.iter().map(Vec::len).sum();
        if point_count > DETAIL_LIMIT {
            Self::sketched(&within_ink_limit(strokes), size)
        } else {
            Self::solid(&strokes, size)
        }
    }

    /// With its closed strokes filled and shaded.
    fn solid(strokes: &[Vec<Vec2>], size: Vec2) -> Self {
        // For each stroke, how many of those before it enclose it.
        let nestings: Vec<usize> = (0..strokes.len())
            .map(|index| strokes[..index].iter().filter(|outline| encloses(outline, &strokes[index])).count())
            .collect();
        let hull = paint(size, HULL_DENSITY, |canvas| {
            for (stroke, &nesting) in strokes.iter().zip(&nestings) {
                draw_stroke(canvas, stroke, nesting);
            }
        });
        let wake = paint(size + Self::MARGIN, WAKE_DENSITY, |canvas| {
            for (stroke, &nesting) in strokes.iter().zip(&nestings) {
                if nesting == 0 {
                    draw_wake(canvas, stroke);
                }
            }
        });
        Self { hull, wake }
    }

    /// In lines one pixel wide, and with nothing in its wake.
    fn sketched(strokes: &[Vec<Vec2>], size: Vec2) -> Self {
        let hull = paint(size, HULL_DENSITY, |canvas| {
            for stroke in strokes {
                match stroke[..] {
                    [point] => canvas.line(&[point, point + 0.01], 0.0, hex(LIGHT_LINE)),
                    _ => canvas.line(stroke, 0.0, hex(LIGHT_LINE)),
                }
            }
        });
        Self { hull, wake: paint(size + Self::MARGIN, WAKE_DENSITY, |_| {}) }
    }
}

/// Draws a stroke that lies within `nesting` others.
fn draw_stroke(canvas: &mut Canvas, stroke: &[Vec2], nesting: usize) {
    let light = hex(LIGHT_LINE);
    let dark = hex(DARK_LINE);
    let is_outermost = nesting == 0;
    if let &[point] = stroke {
        canvas.disc(point, 0.05, if is_outermost { light } else { dark });
    } else if !is_closed(stroke) {
        let width = if is_outermost { 0.045 } else { 0.03 };
        canvas.shifted(vec2(0.01, -0.025), |canvas| canvas.line(stroke, width, dark.with_alpha(0.6)));
        canvas.line(stroke, width, light);
    } else if is_outermost {
        // The side of the hull shows below its deck.
        canvas.shifted(vec2(0.0, -0.05), |canvas| {
            canvas.polygon(stroke, dark);
            canvas.line(stroke, 0.04, dark);
        });
        let [far, near] = DECK.map(hex);
        canvas.shaded(stroke, [(0.35, far), (-0.35, near)]);
        canvas.line(stroke, 0.03, hex(GUNWALE));
    } else {
        // Fittings are dark and light in turn, so that each stands out from the one under it.
        let colours = if nesting % 2 == 1 { DARK_FITTING } else { LIGHT_FITTING };
        let [far, near] = colours.map(hex);
        canvas.shifted(vec2(0.02, -0.04), |canvas| canvas.polygon(stroke, dark.with_alpha(0.55)));
        canvas.shaded(stroke, [(0.25, far), (-0.25, near)]);
        canvas.line(stroke, 0.012, dark);
    }
}

fn draw_wake(canvas: &mut Canvas, outline: &[Vec2]) {
    canvas.shifted(vec2(0.06, -0.17), |canvas| {
        if is_closed(outline) {
            canvas.polygon(outline, hex(SHADOW).with_alpha(0.4));
        }
        canvas.line(outline, 0.12, hex(SHADOW).with_alpha(0.18));
    });
    canvas.shifted(vec2(0.0, -0.03), |canvas| {
        for (width, opacity) in [(0.34, 0.025), (0.22, 0.05), (0.12, 0.3)] {
            canvas.line(outline, width, hex(FOAM).with_alpha(opacity));
        }
    });
}

/// The stroke without the points that would fall on the same pixel as the one before.
fn thinned(stroke: &[[f32; 2]]) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = stroke.iter().copied().map(Vec2::from).collect();
    points.dedup_by(|next, last| next.distance(*last) < 0.005);
    points
}

/// The strokes or, if they are longer in all than [`INK_LIMIT`], an even sample of their segments.
fn within_ink_limit(strokes: Vec<Vec<Vec2>>) -> Vec<Vec<Vec2>> {
    let segments = || strokes.iter().flat_map(|stroke| stroke.windows(2));
    let ink: f32 = segments().map(|ends| ends[0].distance(ends[1])).sum();
    let keep_one_in = (ink / INK_LIMIT).ceil() as usize;
    if keep_one_in <= 1 {
        return strokes;
    }
    segments().step_by(keep_one_in).map(<[Vec2]>::to_vec).collect()
}

/// Whether a stroke ends where it began, and has something inside it to fill.
fn is_closed(stroke: &[Vec2]) -> bool {
    let [first, _, .., last] = stroke else { return false };
    // A line that is drawn there and back has no area.
    let area = stroke.windows(2).map(|ends| ends[0].perp_dot(ends[1])).sum::<f32>().abs() / 2.0;
    first.distance(*last) < 0.01 && area > 1e-4
}

/// Whether the middle of `inner` lies within the closed stroke `outline`.
fn encloses(outline: &[Vec2], inner: &[Vec2]) -> bool {
    let point = inner.iter().sum::<Vec2>() / inner.len() as f32;
    // A ray to the right from a point inside crosses the outline an odd number of times.
    let crosses_ray = |&&[a, b]: &&[Vec2; 2]| {
        let spans_its_height = (a.y > point.y) != (b.y > point.y);
        spans_its_height && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    is_closed(outline) && outline.array_windows().filter(crosses_ray).count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alphas(strokes: Vec<Vec<[f64; 2]>>) -> Vec<u8> {
        let image = ShipArt::new(&Figure::new(strokes).unwrap(), 1).hull;
        image.data.unwrap().into_iter().skip(3).step_by(4).take(128 * 128).collect()
    }

    #[test]
    fn only_a_closed_outline_is_filled() {
        let middle = 64 * 128 + 64;
        let open = vec![[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        assert_eq!(alphas(vec![open.clone()])[middle], 0);
        assert_eq!(alphas(vec![[open, vec![[0.0, 0.0]]].concat()])[middle], 255);
    }

    #[test]
    fn a_scribble_is_drawn_with_no_more_ink_than_the_limit() {
        let scribble = vec![[Vec2::ZERO, Vec2::X].repeat(250_000)];
        assert_eq!(within_ink_limit(scribble).len(), INK_LIMIT as usize);
    }

    #[test]
    fn odd_figures_still_draw() {
        let tangle = (0..20_000).map(|i| [f64::from(i * 7919 % 1009), f64::from(i * 104_729 % 997)]).collect();
        for stroke in
            [vec![[3.0, 3.0]], vec![[0.0, 1.0], [5.0, 1.0], [0.0, 1.0]], vec![[-1e308, 0.0], [1e308, 1e308]], tangle]
        {
            assert!(alphas(vec![stroke]).iter().any(|&alpha| alpha > 128));
        }
    }
}
