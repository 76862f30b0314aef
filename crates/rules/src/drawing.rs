//! A drawing made of strokes, wherever it came from.

/// The most points in a figure.
pub const POINT_LIMIT: usize = 500_000;

/// What `plot "FILE" with lines` would draw. It has at least one point, and every point is finite.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Figure {
    strokes: Vec<Vec<[f64; 2]>>,
}

impl Figure {
    pub fn new(mut strokes: Vec<Vec<[f64; 2]>>) -> Option<Self> {
        strokes.retain(|stroke| !stroke.is_empty());
        let figure = Self { strokes };
        let finite = figure.points().flatten().all(f64::is_finite);
        (finite && (1..=POINT_LIMIT).contains(&figure.points().count())).then_some(figure)
    }

    /// The lines, as read and before any scaling.
    pub fn strokes(&self) -> &[Vec<[f64; 2]>] {
        &self.strokes
    }

    pub fn points(&self) -> impl Iterator<Item = [f64; 2]> {
        self.strokes.iter().flatten().copied()
    }

    /// The least and the greatest value, of `x` and then of `y`.
    pub fn bounds(&self) -> [[f64; 2]; 2] {
        let widen = |[least, most]: [f64; 2], value: f64| [least.min(value), most.max(value)];
        [0, 1].map(|axis| self.points().map(|point| point[axis]).fold([f64::MAX, f64::MIN], widen))
    }

    /// The lines, as large as fits a box around 0,0 with their proportions kept.
    pub fn fitted(&self, width: f32, height: f32) -> Vec<Vec<[f32; 2]>> {
        // Distances from the middle never overflow, and as shares of the greatest they never underflow.
        let axes = self.bounds().map(|[least, most]| {
            let middle = least.midpoint(most);
            (middle, f64::max(most - middle, middle - least))
        });
        let [(middle_x, reach_x), (middle_y, reach_y)] = axes;
        let reach = reach_x.max(reach_y);
        if reach == 0.0 {
            return self.strokes.iter().map(|stroke| vec![[0.0; 2]; stroke.len()]).collect();
        }
        let scale = f64::min(f64::from(width) / (reach_x / reach), f64::from(height) / (reach_y / reach)) / 2.0;
        let fit = |&[x, y]: &[f64; 2]| [x - middle_x, y - middle_y].map(|offset| (offset / reach * scale) as f32);
        self.strokes.iter().map(|stroke| stroke.iter().map(fit).collect()).collect()
    }
}
