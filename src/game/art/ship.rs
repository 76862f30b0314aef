//! A ship's figure as a picture.

use bevy::prelude::*;

use super::{Canvas, paint};
use crate::figure::Figure;
use crate::game::theme::hex;

/// Above this many points that can be told apart, a figure is drawn in plain thin lines. Filling a
/// tangle takes time that grows with the square of its size.
const DETAIL_LIMIT: usize = 3000;
/// The length of line, in sectors, that covers a ship's whole picture several times over.
const INK_LIMIT: f32 = 5000.0;

/// The picture of a ship that is `length` sectors long and one high.
pub fn ship(figure: &Figure, length: u8) -> Image {
    let length = f32::from(length.max(1));
    let strokes: Vec<Vec<Vec2>> = figure.fitted(length - 0.12, 0.8).iter().map(|stroke| thinned(stroke)).collect();
    let tangled = strokes.iter().map(Vec::len).sum::<usize>() > DETAIL_LIMIT;
    let strokes = if tangled { rationed(strokes) } else { strokes };
    let depths: Vec<usize> = match tangled {
        true => Vec::new(),
        false => {
            (0..strokes.len()).map(|i| strokes[..i].iter().filter(|it| encloses(it, &strokes[i])).count()).collect()
        }
    };
    paint(vec2(length, 1.0), 128.0, |canvas| {
        for (i, stroke) in strokes.iter().enumerate() {
            draw(canvas, stroke, depths.get(i).copied());
        }
    })
}

/// Draws a stroke that lies within `depth` outlines, or with no depth, as a thin line.
fn draw(canvas: &mut Canvas, stroke: &[Vec2], depth: Option<usize>) {
    let (light, dark, edge) = (hex(0xBCC9D2), hex(0x66798A), hex(0x3B4C5B));
    match (stroke, depth) {
        (&[point], None) => canvas.line(&[point, point + 0.01], 0.0, light),
        (&[point], Some(depth)) => canvas.disc(point, 0.05, if depth % 2 == 0 { light } else { edge }),
        (_, None) => canvas.line(stroke, 0.0, light),
        (_, Some(depth)) if is_closed(stroke) => {
            canvas.polygon(stroke, if depth % 2 == 0 { light } else { dark });
            canvas.line(stroke, if depth == 0 { 0.03 } else { 0.014 }, if depth == 0 { dark } else { edge });
        }
        (_, Some(0)) => canvas.line(stroke, 0.045, light),
        (_, Some(depth)) => canvas.line(stroke, 0.03, if depth % 2 == 0 { Color::WHITE } else { edge }),
    }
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
        let image = ship(&Figure::new(strokes).unwrap(), 1);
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
