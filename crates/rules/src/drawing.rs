//! A drawing made of strokes, wherever it came from.

/// The most points in a figure.
pub const POINT_LIMIT: usize = 500_000;

/// `[x, y]`, with `x` rightwards and `y` upwards.
pub type Point = [f64; 2];

/// What gnuplot's `plot "FILE" with lines` would draw: *strokes*, each a run of points joined by lines.
/// It has at least one point, and every point is finite.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Figure {
    strokes: Vec<Vec<Point>>,
}

impl Figure {
    /// It is `None` if there are no points or too many, or if one is not finite.
    pub fn new(mut strokes: Vec<Vec<Point>>) -> Option<Self> {
        strokes.retain(|stroke| !stroke.is_empty());
        let figure = Self { strokes };
        let is_finite = figure.points().flatten().all(f64::is_finite);
        let is_within_limit = (1..=POINT_LIMIT).contains(&figure.points().count());
        (is_finite && is_within_limit).then_some(figure)
    }

    /// The strokes as they were read, before any scaling.
    pub fn strokes(&self) -> &[Vec<Point>] {
        &self.strokes
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.strokes.iter().flatten().copied()
    }

    /// The least and the greatest `x`, and then the least and the greatest `y`.
    pub fn bounds(&self) -> [[f64; 2]; 2] {
        [least_and_greatest(self.points().map(|[x, _]| x)), least_and_greatest(self.points().map(|[_, y]| y))]
    }

    /// The strokes, as large as fits a box around 0,0 with their proportions kept.
    pub fn fitted(&self, width: f32, height: f32) -> Vec<Vec<[f32; 2]>> {
        // Coordinates may be huge or tiny. Distances from the middle never overflow, and once they are divided by
        // the greatest of them they never underflow.
        let [across, up] = self.bounds().map(Extent::between);
        let radius = across.radius.max(up.radius);
        if radius == 0.0 {
            return self.strokes.iter().map(|stroke| vec![[0.0, 0.0]; stroke.len()]).collect();
        }
        let scale_for_width = f64::from(width) / (across.radius / radius) / 2.0;
        let scale_for_height = f64::from(height) / (up.radius / radius) / 2.0;
        let scale = scale_for_width.min(scale_for_height);
        let scaled = |distance: f64| (distance / radius * scale) as f32;
        let fit = |&[x, y]: &Point| [scaled(x - across.middle), scaled(y - up.middle)];
        self.strokes.iter().map(|stroke| stroke.iter().map(fit).collect()).collect()
    }
}

/// Where a figure lies along one axis.
struct Extent {
    middle: f64,
    /// The distance from the middle to either end.
    radius: f64,
}

impl Extent {
    fn between([least, greatest]: [f64; 2]) -> Self {
        let middle = least.midpoint(greatest);
        Self { middle, radius: f64::max(greatest - middle, middle - least) }
    }
}

fn least_and_greatest(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let mut least = f64::MAX;
    let mut greatest = f64::MIN;
    for value in values {
        least = least.min(value);
        greatest = greatest.max(value);
    }
    [least, greatest]
}
