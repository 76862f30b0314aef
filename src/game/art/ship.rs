//! A ship's figure as a picture.

use bevy::prelude::*;

use super::canvas::{Canvas, paint};
use crate::figure::Figure;
use crate::game::theme::hex;

/// Above this many points that can be told apart, a figure is drawn in plain thin lines. Filling a
/// tangle takes time that grows with the square of its size.
const DETAIL_LIMIT: usize = 3000;
/// The length of line, in sectors, that covers a ship's whole picture several times over.
const INK_LIMIT: f32 = 5000.0;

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
        let strokes: Vec<Vec<Vec2>> = figure.fitted(size.x - 0.12, 0.8).iter().map(|stroke| thinned(stroke)).collect();
        let is_tangled = strokes.iter().map(Vec::len).sum::<usize>() > DETAIL_LIMIT;
        let strokes = if is_tangled { rationed(strokes) } else { strokes };
        let depth = |i: usize| strokes[..i].iter().filter(|outline| encloses(outline, &strokes[i])).count();
        let depths: Vec<usize> = if is_tangled { Vec::new() } else { (0..strokes.len()).map(depth).collect() };
        let outlines = || strokes.iter().zip(&depths).filter(|(_, depth)| **depth == 0).map(|(stroke, _)| &stroke[..]);
        let hull = paint(size, 128.0, |canvas| {
            for (i, stroke) in strokes.iter().enumerate() {
                draw(canvas, stroke, depths.get(i).copied());
            }
        });
        let wake = paint(size + Self::MARGIN, 48.0, |canvas| {
            for outline in outlines() {
                draw_wake(canvas, outline);
            }
        });
        Self { hull, wake }
    }
}

/// Draws a stroke that lies within `depth` outlines, or with no depth, as a thin line.
fn draw(canvas: &mut Canvas, stroke: &[Vec2], depth: Option<usize>) {
    let (light, edge) = (hex(0xD9DDDD), hex(0x26323E));
    match (stroke, depth) {
        (&[point], None) => canvas.line(&[point, point + 0.01], 0.0, light),
        (&[point], Some(depth)) => canvas.disc(point, 0.05, if depth == 0 { light } else { edge }),
        (_, None) => canvas.line(stroke, 0.0, light),
        (_, Some(0)) if is_closed(stroke) => {
            // The side of the hull shows below its deck.
            canvas.shifted(vec2(0.0, -0.05), |canvas| {
                canvas.polygon(stroke, edge);
                canvas.line(stroke, 0.04, edge);
            });
            canvas.shaded(stroke, [(0.35, hex(0xC9BFAE)), (-0.35, hex(0x6F7C88))]);
            canvas.line(stroke, 0.03, hex(0xE9E2D2));
        }
        (_, Some(depth)) if is_closed(stroke) => {
            let (top, bottom) = if depth % 2 == 1 { (0x7C8894, 0x465463) } else { (0xF1EBDD, 0xA3AEB8) };
            canvas.shifted(vec2(0.02, -0.04), |canvas| canvas.polygon(stroke, edge.with_alpha(0.55)));
            canvas.shaded(stroke, [(0.25, hex(top)), (-0.25, hex(bottom))]);
            canvas.line(stroke, 0.012, edge);
        }
        (_, Some(depth)) => {
            let width = if depth == 0 { 0.045 } else { 0.03 };
            canvas.shifted(vec2(0.01, -0.025), |canvas| canvas.line(stroke, width, edge.with_alpha(0.6)));
            canvas.line(stroke, width, light);
        }
    }
}

fn draw_wake(canvas: &mut Canvas, outline: &[Vec2]) {
    let (shadow, foam) = (hex(0x04101C), hex(0xDDEEF6));
    canvas.shifted(vec2(0.06, -0.17), |canvas| {
        if is_closed(outline) {
            canvas.polygon(outline, shadow.with_alpha(0.4));
        }
        canvas.line(outline, 0.12, shadow.with_alpha(0.18));
    });
    canvas.shifted(vec2(0.0, -0.03), |canvas| {
        for (width, alpha) in [(0.34, 0.025), (0.22, 0.05), (0.12, 0.3)] {
            canvas.line(outline, width, foam.with_alpha(alpha));
        }
    });
}

/// The stroke without the points that would fall on the same pixel as the one before.
fn thinned(stroke: &[[f32; 2]]) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = stroke.iter().copied().map(Vec2::from).collect();
    points.dedup_by(|next, last| next.distance(*last) < 0.005);
    points
}

/// The strokes, or if they are longer in all than anyone could see, an even sample of their segments.
fn rationed(strokes: Vec<Vec<Vec2>>) -> Vec<Vec<Vec2>> {
    let segments = || strokes.iter().flat_map(|stroke| stroke.windows(2));
    match (segments().map(|ends| ends[0].distance(ends[1])).sum::<f32>() / INK_LIMIT).ceil() as usize {
        0 | 1 => strokes,
        step => segments().step_by(step).map(<[Vec2]>::to_vec).collect(),
    }
}

fn is_closed(stroke: &[Vec2]) -> bool {
    // An outline with no area, such as a line drawn there and back, has nothing to fill.
    let area = stroke.windows(2).map(|pair| pair[0].perp_dot(pair[1])).sum::<f32>().abs() / 2.0;
    matches!(stroke, [first, _, .., last] if first.distance(*last) < 0.01) && area > 1e-4
}

/// Whether the middle of `inner` lies within the closed stroke `outline`.
fn encloses(outline: &[Vec2], inner: &[Vec2]) -> bool {
    let point = inner.iter().sum::<Vec2>() / inner.len() as f32;
    let crosses = |pair: &&[Vec2]| {
        let (a, b) = (pair[0], pair[1]);
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    is_closed(outline) && outline.windows(2).filter(crosses).count() % 2 == 1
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
        assert_eq!(rationed(scribble).len(), INK_LIMIT as usize);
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
